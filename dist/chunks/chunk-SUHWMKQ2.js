import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  childNamed,
  formOf,
  kindOf,
  linesOf,
  readXml,
  recordOf,
  textOf,
  unpack
} from "./chunk-DTVVGKV6.js";
import {
  validDetails
} from "./chunk-BJRMSTOH.js";
import {
  MAX_BYTES,
  MAX_ENTRIES
} from "./chunk-XPYRK7QW.js";
import {
  CHANGE_FREQUENCIES
} from "./chunk-KDQGFR32.js";
import {
  toLastmod
} from "./chunk-WPZCLPHM.js";
import {
  isWebAddress
} from "./chunk-UD4IZX43.js";
import {
  detach
} from "./chunk-IRDX3FA4.js";

// src/formats/sitemap-extras.ts
const HINTS_ALONE = /* @__PURE__ */ new Map();
function extrasOf(record) {
  const named = (name) => record.children.filter((child) => child.name === name);
  const alternates = named("link").flatMap(
    ({ attributes: { hreflang, href } }) => hreflang && href ? { hreflang: hreflang.value.trim(), href: href.value } : []
  );
  const images = named("image").flatMap((image) => childNamed(image, "loc")?.text || []);
  const videos = named("video").map(videoOf);
  const news = named("news").map(newsOf)[0];
  const extras = { alternates, images, videos, news, ...hintsOf(record) };
  if (news || alternates.length + images.length + videos.length > 0) return detach(extras);
  if (extras.changefreq === void 0 && extras.priority === void 0) return void 0;
  const key = `${extras.changefreq} ${extras.priority}`;
  if (!HINTS_ALONE.has(key)) HINTS_ALONE.set(key, extras);
  return HINTS_ALONE.get(key);
}
function hintsOf(record) {
  const frequency = childNamed(record, "changefreq")?.text.toLowerCase();
  const priority = Number(childNamed(record, "priority")?.text || Number.NaN);
  return {
    changefreq: CHANGE_FREQUENCIES.find((known) => known === frequency),
    priority: priority >= 0 && priority <= 1 ? Math.round(priority * 1e3) / 1e3 : void 0
  };
}
function newsOf(news) {
  const source = childNamed(news, "publication");
  const [publication, language] = ["name", "language"].map((name) => childNamed(source, name)?.text);
  const title = childNamed(news, "title")?.text;
  const published = toLastmod(childNamed(news, "publication_date")?.text ?? "");
  return title && published && publication && language ? { title, published, publication, language } : void 0;
}
function videoOf(video) {
  const text = (name) => childNamed(video, name)?.text;
  return {
    thumbnail: text("thumbnail_loc"),
    title: text("title"),
    description: text("description"),
    content: text("content_loc"),
    player: text("player_loc"),
    duration: text("duration"),
    published: text("publication_date"),
    details: validDetails(
      video.children.filter(({ name }) => name !== "publication_date").map(({ name, text: text2, attributes }) => ({ name, text: text2, relationship: attributes.relationship?.value }))
    )
  };
}

// src/formats/sitemap-reader.ts
const MAX_READ_BYTES = 4 * MAX_BYTES;
const MAX_PAGES = 5e6;
const OUR_MARK = /<!-- sitemap-keeper: \S+ -->/;
async function* readSitemaps(entryUrls, load, { skipOurs = false } = {}) {
  const urls = new Set(entryUrls);
  let room = MAX_PAGES;
  for (const url of urls) {
    const file = parseSitemap(url, await load(url), skipOurs);
    for (const child of file.children) if (urls.size <= MAX_ENTRIES) urls.add(child);
    yield file;
    room -= file.pages.length;
    if (room <= 0) return;
  }
}
function parseSitemap(url, bytes, skipOurs) {
  const file = { url, kind: bytes ? "none" : "missing", isOurs: false, pages: [], children: [] };
  if (!bytes) return file;
  const unpacked = unpack(bytes, MAX_READ_BYTES, { salvage: true });
  if ("fault" in unpacked)
    return { ...file, fault: unpacked.fault === "too-large" ? "it is too large" : "its compression is damaged" };
  const head = textOf(unpacked.bytes.subarray(0, 1024));
  file.isOurs = OUR_MARK.test(head);
  if (file.isOurs && skipOurs && head.includes("<urlset")) return { ...file, kind: "urlset" };
  const text = textOf(unpacked.bytes);
  const start = formOf(text) === "xml" ? 0 : text.search(/<(?:urlset|sitemapindex)[\s>]/);
  if (start >= 0) addRecords(file, text.slice(start));
  else if (formOf(text) === "text") addLines(file, text);
  if (file.kind === "none") file.fault = "it is no sitemap";
  return file;
}
function addLines(file, text) {
  for (const line of linesOf(text)) {
    if (isWebAddress(line.text) && file.pages.push({ url: detach(line.text) }) === MAX_PAGES) break;
  }
  if (file.pages.length > 0) file.kind = "text";
}
function addRecords(file, xml) {
  let kind;
  for (const event of readXml(xml)) {
    if (event.kind === "fault") {
      if (event.cause === "syntax" || event.cause === "limit")
        file.fault ??= `line ${event.line}: ${event.detail.slice(0, 120)}`;
    } else if (event.kind === "root") {
      kind = kindOf(event.element);
      file.kind = kind ?? "none";
    } else {
      const { url, lastmod = "" } = (kind && recordOf(kind, event.element)) ?? {};
      if (!url) continue;
      file.hasNews ||= event.element.children.some(({ name }) => name === "news");
      if (kind === "index") file.children.push(...[URL.parse(url, file.url)?.href ?? []].flat());
      else file.pages.push({ url: detach(url), lastmod: toLastmod(lastmod), extras: extrasOf(event.element) });
    }
  }
}

export {
  readSitemaps
};
