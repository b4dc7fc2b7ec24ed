import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readSitemaps
} from "./chunk-SUHWMKQ2.js";
import "./chunk-DTVVGKV6.js";
import {
  completeVideo,
  isFetchable,
  isPrivate
} from "./chunk-Q7SCELRC.js";
import "./chunk-BJRMSTOH.js";
import {
  entryNamesOf
} from "./chunk-J6GAPXTL.js";
import {
  MAX_VIDEO
} from "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-BFY3EFIW.js";
import {
  toLastmod
} from "./chunk-WPZCLPHM.js";
import {
  isAddress,
  isWebAddress,
  locate,
  publicUrl
} from "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/generator/built-for.ts
const SAMPLE_SIZE = 200;
function sampleOf(items) {
  const step = Math.ceil(items.length / SAMPLE_SIZE);
  return items.filter((_, at) => at % step === 0);
}
function builtElsewhere(urls, entryName, folder, site) {
  if (urls.some((url) => isAddress(locate(site, url) ?? ""))) return void 0;
  const sample = sampleOf(urls).flatMap((url) => URL.parse(url) ?? []);
  const [shortest] = sample.toSorted((a, b) => a.pathname.length - b.pathname.length);
  if (!shortest) return void 0;
  const isHere = (url, candidate) => {
    const address = locate(candidate, url.href) ?? "";
    return isAddress(address) && folder.hasPage(address) && folder.nameAt(site.origin + address) !== entryName;
  };
  const firstFolder = /^\/[^/]*\//.exec(`${shortest.pathname}/`)?.[0] ?? "/";
  return [site.basePath, "/", firstFolder].map((crawlBasePath) => ({ ...site, crawlOrigin: shortest.origin, crawlBasePath })).find((candidate) => sample.filter((url) => isHere(url, candidate)).length * 2 > sample.length);
}

// src/stages/generator/written-extras.ts
function checkedExtras(written, pageUrl, site) {
  const { alternates, images, videos } = written;
  if (alternates.length + images.length + videos.length === 0) return written;
  const targetOf = (href) => href ? locate(site, href, pageUrl) : void 0;
  const urlOf = (href) => {
    const url = publicUrl(site, targetOf(href) ?? "");
    return isFetchable(url, site) && url !== pageUrl ? url : void 0;
  };
  return {
    ...written,
    alternates: alternates.flatMap(({ hreflang, href }) => {
      const target = targetOf(href);
      return target === void 0 ? [] : { hreflang, target };
    }),
    images: images.flatMap((href) => urlOf(href) ?? []),
    videos: videos.flatMap((video) => {
      const parts = {
        thumbnail: urlOf(video.thumbnail),
        title: video.title?.slice(0, MAX_VIDEO.description),
        description: (video.description || video.title)?.slice(0, 2 * MAX_VIDEO.description),
        content: urlOf(video.content),
        player: urlOf(video.player),
        published: toLastmod(video.published ?? "")
      };
      const complete = completeVideo(parts, video.duration);
      return complete ? { ...complete, ...video.details.length > 0 && { details: video.details } } : [];
    })
  };
}

// src/stages/generator/read-built.ts
async function readBuiltSitemap(entries, reading) {
  const { folder, site } = reading;
  const built = { files: [], pages: /* @__PURE__ */ new Map(), scopes: [], otherChildren: [], rivals: /* @__PURE__ */ new Map() };
  let holdsOurs = false;
  for (const entry of entries) {
    const { name, isInOurPlace, isAdvertised } = entry;
    const scope = new URL(".", folder.urlOf(name)).pathname;
    if (holdsOurs && built.files.length === 0 && !isInOurPlace && scope !== site.basePath) break;
    const tree = await readTree(entry, reading);
    holdsOurs ||= tree.isOurs && isAdvertised;
    if (tree.isOurs || tree.pages.size === 0 && !isInOurPlace) continue;
    if (isAdvertised && !isInOurPlace) {
      const pages = [...tree.pages.keys()];
      for (const twin of [name, `${name}.gz`]) if (folder.has(twin)) built.rivals.set(folder.urlOf(twin), pages);
    }
    if (!tree.isXml) continue;
    built.files.push(name);
    for (const [address, extras] of tree.pages) built.pages.set(address, built.pages.get(address) ?? extras);
    if (isAdvertised) built.otherChildren = built.otherChildren.concat(tree.otherChildren);
    if (tree.pages.size > 0 && !tree.isDoubtful && !await folder.mayBeStale(name)) built.scopes.push(scope);
  }
  if (holdsOurs && built.files.length === 0) return "replaced";
  return built.files.length + built.rivals.size > 0 ? built : void 0;
}
async function readTree({ name, isInOurPlace }, given) {
  const reading = { ...given };
  const { folder, context } = reading;
  const tree = { isOurs: false, isXml: false, isDoubtful: false, pages: /* @__PURE__ */ new Map(), otherChildren: [] };
  const entryUrl = folder.urlOf(name);
  const load = (url) => folder.read(folder.nameAt(publicUrl(given.site, addressOf(url, reading.site) ?? url)));
  for await (const file of readSitemaps([entryUrl], load, { skipOurs: true })) {
    context.signal.throwIfAborted();
    const isEntry = file.url === entryUrl;
    if (isEntry && file.isOurs) return { ...tree, isOurs: true };
    if (isEntry) tree.isXml = file.kind === "urlset" || file.kind === "index";
    if (isEntry && entryNamesOf("sitemap").includes(name.replace(/\.gz$/, ""))) {
      const urls = [...file.children, ...file.pages.map(({ url }) => url)];
      reading.site = builtElsewhere(urls, name, folder, given.site) ?? given.site;
      tree.isDoubtful = reading.site !== given.site;
    }
    if (file.fault && file.kind !== "none") {
      context.warn(`${folder.nameAt(file.url)} is damaged (${file.fault}), so what it omits is listed all the same.`);
    }
    tree.isDoubtful ||= file.fault !== void 0;
    if (file.kind === "index" || file.kind === "none" || file.isOurs) continue;
    if (isEntry && isInOurPlace || listsThisBuild(file, reading)) addPages(tree, file, reading.site);
    else if (!isEntry && isWorthKeeping(file, given)) tree.otherChildren.push(file.url);
  }
  return tree;
}
function listsThisBuild({ kind, pages, hasNews }, { folder, site }) {
  if (kind !== "urlset" && kind !== "text" || hasNews) return false;
  const sample = sampleOf(pages).map(({ url }) => addressOf(url, site));
  return sample.filter((address) => address && folder.hasPage(address)).length * 2 >= sample.length;
}
function isWorthKeeping({ url }, { folder, site }) {
  if (!isWebAddress(url) || isPrivate(url, site)) return false;
  const { origin, pathname } = new URL(url);
  const namesake = origin === site.origin || folder.nameAt(url) ? void 0 : folder.nameAt(site.origin + pathname);
  return !namesake || namesake === "sitemap.xml" || !folder.has(namesake);
}
function addPages({ pages }, file, site) {
  for (const { url, extras } of file.pages) {
    const address = addressOf(url, site);
    if (address)
      pages.set(address, extras ? checkedExtras(extras, publicUrl(site, address), site) : pages.get(address));
  }
}
function addressOf(url, site) {
  const target = locate(site, url);
  return target !== void 0 && isAddress(target) ? target : void 0;
}
export {
  readBuiltSitemap
};
