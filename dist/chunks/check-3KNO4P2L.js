import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  besideIndex,
  fetchPlace,
  shownPlace
} from "./chunk-TJTEVSUJ.js";
import {
  RECORD_NAMES,
  childNamed,
  formOf,
  kindOf,
  lineAt,
  linesOf,
  readXml,
  recordOf,
  textOf,
  unpack
} from "./chunk-DTVVGKV6.js";
import {
  isLanguageCode
} from "./chunk-XYKHKXGU.js";
import {
  Pacer
} from "./chunk-CH2CXSEY.js";
import {
  NO_ROBOTS,
  parseRobots
} from "./chunk-C3NMLICM.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-S6FJFCEI.js";
import {
  localPath,
  webAddress
} from "./chunk-VR5C5AB4.js";
import "./chunk-5A2VKKZ7.js";
import {
  MAX_ARTICLES,
  MAX_BYTES,
  MAX_ENTRIES,
  MAX_IMAGES,
  MAX_VIDEO,
  NAMESPACES,
  NEWS_MILLISECONDS
} from "./chunk-XPYRK7QW.js";
import {
  CHANGE_FREQUENCIES
} from "./chunk-KDQGFR32.js";
import "./chunk-4Z6B2ADM.js";
import {
  Failure,
  OptionsError
} from "./chunk-BLRPWVGQ.js";
import {
  getEncoding
} from "./chunk-BFY3EFIW.js";
import {
  DAY,
  toLastmod
} from "./chunk-WPZCLPHM.js";
import {
  MAX_URL_LENGTH,
  encodeOnce,
  isWebAddress
} from "./chunk-UD4IZX43.js";
import {
  because
} from "./chunk-6RK5P74Q.js";
import {
  detach,
  grouped
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/commands/check/children.ts
import path from "node:path";

// src/commands/check/origins.ts
function originOf(href) {
  return href.slice(0, href.indexOf("/", "https://".length));
}
function* originsIn(listing) {
  for (const url of listing.urls()) yield originOf(url);
}
function commonest(texts) {
  const counts = /* @__PURE__ */ new Map();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  let best;
  for (const counted of counts) if (!best || counted[1] > best[1]) best = counted;
  return best?.[0];
}
function commonFolder(urls) {
  let folder = new URL(".", urls[0]).href;
  for (const url of urls) while (!url.startsWith(folder)) folder = new URL("..", folder).href;
  return folder;
}

// src/commands/check/children.ts
async function placesOfChildren(index, children, flag) {
  const isLive = isWebAddress(index);
  const origin = isLive ? new URL(index).origin : commonest(children.map(({ url }) => url.origin));
  const places = /* @__PURE__ */ new Set();
  for (const { url, line } of children) {
    if (url.origin !== origin) flag("child-elsewhere", line, url.href);
    if (isLive && url.origin !== origin) continue;
    const place = isLive ? url.origin + url.pathname + url.search : await besideIndex(index, url.href);
    if (place === void 0) flag("missing-child", line, url.href);
    else if (place === (isLive ? index : path.normalize(index))) flag("index-cycle", line, url.href);
    else if (places.has(place)) flag("duplicate", line, url.href);
    else {
      places.add(place);
      if (isLive && !place.startsWith(new URL(".", index).href)) flag("child-outside-folder", line, url.href);
    }
  }
  return [...places];
}

// src/commands/check/fetcher.ts
function fetcherFor(start, settings, { signal }) {
  const trustedOrigin = isWebAddress(start) ? new URL(start).origin : void 0;
  const { header, retries } = settings;
  const pacer = new Pacer(settings);
  return async (place) => {
    const leave = isWebAddress(place) ? await pacer.lend("file") : void 0;
    return fetchPlace(place, { signal, maxBytes: MAX_BYTES, header, trustedOrigin, retries }).finally(leave);
  };
}
async function* fetchedAhead(places, ahead, fetcher) {
  const pending = /* @__PURE__ */ new Map();
  for (const [position, place] of places.entries()) {
    for (const coming of places.slice(position, position + ahead)) {
      if (pending.has(coming)) continue;
      const fetching = fetcher(coming);
      fetching.catch(() => void 0);
      pending.set(coming, fetching);
    }
    const fetched = await pending.get(place);
    pending.delete(place);
    if (fetched) yield [place, fetched];
  }
}

// src/commands/check/indexable.ts
async function checkIndexable(urls, judge, listing, context) {
  const folder = commonFolder(urls);
  const root = `${originOf(folder)}/`;
  let failure;
  for (const home of /* @__PURE__ */ new Set([root, folder])) {
    try {
      return flagVerdicts(urls, await judge(home, urls), listing);
    } catch (error2) {
      if (context.signal.aborted || !(error2 instanceof Failure)) throw error2;
      failure ??= error2;
    }
  }
  listing.problems.in(root)("site-unreadable", void 0, failure?.message);
}
function flagVerdicts(urls, verdicts, listing) {
  for (const url of urls) {
    const verdict = verdicts.get(url);
    if (!verdict || verdict.status === "listed") continue;
    listing.flag(verdict.status === "unknown" ? "page-unknown" : "not-indexable", url, because(verdict));
  }
}

// src/commands/check/values.ts
const ORIGIN = /^https?:\/\/[^/?#\s\\]+/i;
const FORBIDDEN = /[\s\p{Cc}<>"\\]|%(?![\da-f]{2})/iu;
const LOOSE = /[^!-~]|[[\]|{}^`]/;
const TWICE = /&amp;|%25(?:20|[c-e][\da-f]%25)/i;
function checkUrl(text, line, flag) {
  const origin = ORIGIN.exec(text)?.[0];
  const url = origin && URL.parse(text);
  if (!origin || !url) return void flag("not-absolute", line, text);
  if (text.length > MAX_URL_LENGTH) flag("too-long", line, text);
  if (url.username || url.password) flag("credentials", line, text);
  if (FORBIDDEN.test(text)) flag("unencoded", line, text);
  else if (LOOSE.test(text.slice(origin.length))) flag("loosely-encoded", line, text);
  if (TWICE.test(text)) flag("escaped-twice", line, text);
  return url;
}
const W3C_DATE = /^(\d{4})(?:-(0[1-9]|1[0-2])(?:-(\d\d)(T(?:[01]\d|2[0-3]):[0-5]\d(:[0-5]\d(?:\.\d+)?)?(?:Z|[+-](?:0\d|1[0-4]):[0-5]\d))?)?)?$/;
function checkDate(text, line, flag) {
  const [, year, month, day, time, seconds] = W3C_DATE.exec(text) ?? [];
  const exists = day === void 0 || toLastmod(`${2e3 + Number(year) % 400}-${month}-${day}`) !== void 0;
  if (!year || year === "0000" || !exists) return void flag("date", line, text || "empty");
  if (!day || time && !seconds) flag("partial-date", line, text);
  return Date.parse(text);
}
const GRACE = DAY;
function checkPastDate(text, line, flag, now) {
  const time = checkDate(text, line, flag);
  if (time !== void 0 && time > now + GRACE) flag("future-date", line, text);
  return time;
}
function isDecimalWithin(text, least, most) {
  return /^\+?(?:\d+(?:\.\d*)?|\.\d+)$/.test(text) && Number(text) >= least && Number(text) <= most;
}

// src/commands/check/alternates.ts
const MAX_KNOWN_CODES = 1e4;
const Alternates = class {
  byPage = /* @__PURE__ */ new Map();
  /** The versions of one page have the same set, which is then kept once. */
  sets = /* @__PURE__ */ new Map();
  /** Looking a code up is slow, and a site has few. */
  codes = /* @__PURE__ */ new Map();
  add(page, line, links, flag) {
    const byCode = /* @__PURE__ */ new Map();
    for (const { attributes, line: linkLine } of links) {
      const [rel, code, href] = ["rel", "hreflang", "href"].map((name) => attributes[name]?.value);
      if (code === void 0 && (rel !== "alternate" || attributes.media || !/^https?:|^\//.test(href ?? "/")))
        continue;
      if (rel !== "alternate" || !code || !href) {
        flag("missing-field", linkLine, '<xhtml:link> needs rel="alternate", hreflang and href');
        continue;
      }
      if (!this.isCode(code)) flag("hreflang-code", linkLine, code);
      const target = checkUrl(href, linkLine, flag)?.href;
      if (target === void 0) continue;
      if ((byCode.get(code.toLowerCase()) ?? target) !== target) flag("hreflang-conflict", linkLine, code);
      else byCode.set(code.toLowerCase(), target);
    }
    if (byCode.size === 0) return;
    const targets = this.shared([...byCode.values()]);
    if (!targets.has(page)) flag("hreflang-self", line, page);
    this.byPage.set(page, targets);
  }
  /** The first listed alternate of each page that doesn't name it back. Of one that isn't listed, nothing is known. */
  *oneWayPairs(isListed) {
    for (const [page, targets] of this.byPage) {
      for (const target of targets) {
        if (target === page || !isListed(target) || this.byPage.get(target)?.has(page)) continue;
        yield [page, target];
        break;
      }
    }
  }
  shared(targets) {
    const key = targets.sort().join("\n");
    const set = this.sets.get(key) ?? new Set(key.split("\n"));
    this.sets.set(key, set);
    return set;
  }
  isCode(code) {
    const isKnown = this.codes.get(code) ?? isLanguageCode(code);
    if (this.codes.size < MAX_KNOWN_CODES && code.length < 13) this.codes.set(code, isKnown);
    return isKnown;
  }
};

// src/commands/check/faults.ts
const error = (message, fix) => ({ severity: "error", message, fix });
const warning = (message, fix) => ({ severity: "warning", message, fix });
const FAULTS = {
  unreadable: error(
    "A sitemap can't be read",
    "Publish the file at that address, with no sign-in in front of it. If it has another name, give the one in the site's robots.txt."
  ),
  "empty-file": error("A file is empty", "Generate it again, and look for a failed step before the upload."),
  html: error(
    "An HTML page stands where a sitemap should be",
    "The file is probably missing and the host answers with its fallback page. Deploy the file, and exempt it from the host's rewrites."
  ),
  "damaged-gzip": error("The compressed data is damaged or cut off", "Compress and upload the file again."),
  "not-gzip": warning("A file named .gz isn't compressed", "Compress it with gzip, or drop the ending."),
  "too-large": error("A file is over 50 MiB uncompressed", "Split it, and name the parts in an index."),
  "too-many": error("A file has over 50,000 entries", "Split it, and name the parts in an index."),
  "no-entries": error("A file has no entries", "List at least one, or remove the file and its entry in the index."),
  encoding: error("A file isn't in UTF-8", "Save it as UTF-8, and declare no other encoding."),
  malformed: error("The XML isn't well-formed", "Mend the markup at this line. What follows it was not checked."),
  "leading-space": error("Something stands before the XML declaration", "Make <?xml the first bytes of the file."),
  ampersand: error("An & isn't escaped", "Write it as &amp;."),
  entity: error(
    "An entity is used that XML does not define",
    "Write the character itself. Entities from a DOCTYPE are not expanded."
  ),
  prefix: error("A prefix isn't declared", "Add its xmlns attribute to the root element."),
  "stray-text": error("Text stands outside any field", "Remove it, or put it in a <loc>."),
  root: error("The root element isn't a sitemap's", "Use <urlset> for pages, or <sitemapindex> for other sitemaps."),
  namespace: error(
    "A namespace is missing or misspelt",
    "Declare it exactly as shown: with http, and no slash at its end."
  ),
  "unknown-element": error("An element doesn't belong where it is", "Correct its name, in lower case, or remove it."),
  expires: warning(
    "<expires> is no part of the protocol",
    "Remove it, unless Google's Programmable Search reads this file."
  ),
  "repeated-element": error("An element is repeated in one entry", "Keep one. Each page needs a <url> of its own."),
  order: error(
    "The elements of an entry are out of order",
    "Write loc, lastmod, changefreq and priority, then any extensions."
  ),
  "extension-order": warning(
    "An extension comes before the protocol's own fields",
    "Move it to the end of the entry. Google reads either order, but the schema does not."
  ),
  "no-loc": error("An entry has no address", "Give it a <loc>, or remove it."),
  "not-absolute": error(
    "An address isn't a full one",
    "Write it with http:// or https:// and the host, and nothing else beside it."
  ),
  "too-long": error("An address has 2,048 characters or more", "Shorten it, or leave it out."),
  unencoded: error(
    "An address holds a character that no address may",
    "Percent-encode it: %20 for a space, %25 for a percent sign."
  ),
  "loosely-encoded": warning(
    "An address isn't fully percent-encoded",
    "Encode brackets, bars and characters beyond ASCII, which strict readers reject."
  ),
  "escaped-twice": warning("An address looks escaped twice", "Escape it once: &amp; for &, and %20 for a space."),
  credentials: error("An address holds a name or password", "Remove it, and change the password."),
  fragment: warning("An address has a fragment", "Remove the # and what follows. Search engines drop it."),
  duplicate: warning("An address is listed more than once", "Keep one entry."),
  "other-origin": error(
    "An address has another scheme, host or port than the sitemap",
    "Correct it, or move it to that site's own sitemap. A sitemap hosted elsewhere must be named in its site's robots.txt."
  ),
  "outside-folder": error(
    "An address is outside the sitemap's folder",
    "Serve the sitemap from a folder above all its pages, or name it in robots.txt."
  ),
  date: error("A date isn't a W3C date", "Write 2024-01-31, or 2024-01-31T09:30:00Z with a T and a time zone."),
  "partial-date": warning(
    "A date is in a short form that the schema rejects",
    "Give the day, and with a time the seconds."
  ),
  "future-date": warning("A date is in the future", "Give the time of the last change, or leave it out."),
  changefreq: error(
    "A changefreq isn't valid",
    "Use always, hourly, daily, weekly, monthly, yearly or never, in lower case."
  ),
  priority: error("A priority isn't valid", "Give a number from 0.0 to 1.0, with a point."),
  "missing-child": error(
    "An index names a file that isn't beside it",
    "Put the file there, or take it out of the index."
  ),
  "index-cycle": error(
    "An index names itself",
    "Take that entry out. If it means a file in another folder, that file is missing."
  ),
  "nested-index": error("An index names another index", "Name that one's sitemaps directly. They were not checked."),
  "child-elsewhere": error(
    "An index names a sitemap on another scheme, host or port",
    "Serve them all from one place."
  ),
  "child-outside-folder": warning(
    "An index names a sitemap outside its own folder",
    "Google wants each beside the index or below it."
  ),
  "missing-field": error("An extension lacks a required field", "Add the field, or remove the block."),
  "bad-field": error("A field of an extension is out of bounds", "Bring it within the bound shown."),
  "hreflang-code": error(
    "An hreflang isn't a code that Google takes",
    "Use a language with perhaps a country, such as de or en-GB, or x-default."
  ),
  "hreflang-conflict": error("One hreflang code names two pages", "Keep one page for each code."),
  "hreflang-self": warning(
    "A page isn't among its own alternates",
    "Add a link to the page itself, with its own code."
  ),
  "hreflang-return": warning(
    "An alternate doesn't link back",
    "Give every version the same set of links. A one-way pair is ignored."
  ),
  "too-much-news": error("A file has over 1,000 news articles", "Split it, or keep the newest 1,000."),
  "old-news": warning("A news article is over two days old", "Remove its entry, or just its news block."),
  "served-as-html": error("A sitemap is served as text/html", "Have the host send the type shown."),
  "content-type": warning("A sitemap is served with an unusual content type", "Have the host send the type shown."),
  redirect: warning("A sitemap's address redirects", "Give search engines the address where it ends."),
  "robots-unreadable": error(
    "robots.txt can't be read",
    "Make it answer 200 or 404. Until then, search engines crawl nothing."
  ),
  "robots-line": warning(
    "robots.txt doesn't name the sitemap",
    "Add the line shown, unless it names an index that leads here."
  ),
  "robots-bars-sitemap": error("robots.txt bars the sitemap", "Remove the rule, or add an Allow line for the file."),
  "robots-bars-page": warning("robots.txt bars a listed page", "Remove the rule, or leave the page out."),
  "indexnow-key": error(
    "The IndexNow key file isn't served",
    "Publish a file named after the key, with .txt, holding only the key, at the site's root."
  ),
  "not-indexable": error(
    "A listed page can't be indexed",
    "Mend the page, or list the address that should be indexed in its place."
  ),
  "page-unknown": warning("A listed page couldn't be read", "Check again later, or look at why the host fails it."),
  "site-unreadable": error(
    "The site can't be read, so no entry was judged",
    "See that its home page answers, and give any access header."
  ),
  "not-judged": warning(
    "The entries weren't fetched",
    "Check a copy of the sitemap on disk, or leave out the header option."
  )
};

// src/commands/check/problems.ts
const MAX_OCCURRENCES = 1e3;
const MAX_DETAIL = 300;
const Problems = class {
  byCode = /* @__PURE__ */ new Map();
  in(file) {
    return (code, line, detail) => {
      const problem = this.byCode.get(code) ?? { code, ...FAULTS[code], count: 0, occurrences: [] };
      this.byCode.set(code, problem);
      if (++problem.count > MAX_OCCURRENCES) return;
      problem.occurrences.push({ file, ...line && { line }, ...detail && { detail: shortened(detail) } });
    };
  }
  /** Errors first, and then in the order met. */
  all() {
    const problems = [...this.byCode.values()];
    return ["error", "warning"].flatMap((severity) => problems.filter((problem) => problem.severity === severity));
  }
};
function shortened(detail) {
  const shown = detail.length > MAX_DETAIL ? `${detail.slice(0, MAX_DETAIL)}\u2026` : detail;
  return detach(shown.replace(/\/\/[^/]*@/g, "//\u2026@"));
}

// src/commands/check/listing.ts
const MAX_CHECKED_URLS = 5e6;
const LINES = 2 ** 26;
const Listing = class {
  constructor(now, most = MAX_CHECKED_URLS) {
    this.now = now;
    this.most = most;
  }
  now;
  most;
  problems = new Problems();
  alternates = new Alternates();
  /** Each address, with its file and line as one number, since there may be millions. */
  places = /* @__PURE__ */ new Map();
  /** A news sitemap repeats pages of the others, and rightly so. */
  newsPlaces = /* @__PURE__ */ new Map();
  flags = [];
  /** Addresses added from now on are in this file. */
  begin(file) {
    const flag = this.problems.in(file);
    this.flags.push(flag);
    return flag;
  }
  add(url, line, isNews) {
    const places = isNews ? this.newsPlaces : this.places;
    if (places.has(url)) this.flags.at(-1)?.("duplicate", line, url);
    else places.set(url, (this.flags.length - 1) * LINES + line);
    if (this.places.size + this.newsPlaces.size <= this.most) return;
    throw new Failure(`The sitemap has over ${grouped(this.most)} addresses. Check its files one at a time.`);
  }
  has(url) {
    return this.places.has(url);
  }
  *urls() {
    yield* this.places.keys();
    for (const url of this.newsPlaces.keys()) if (!this.places.has(url)) yield url;
  }
  /** Records a fault at the entry for an address. */
  flag(code, url, note) {
    const place = this.places.get(url) ?? this.newsPlaces.get(url) ?? 0;
    this.flags[Math.floor(place / LINES)]?.(code, place % LINES, note ? `${url} (${note})` : url);
  }
};

// src/commands/check/live.ts
async function scopeOf(spellings, listing, fetcher) {
  const own = originOf(spellings[1]);
  const listed = commonest(originsIn(listing)) ?? own;
  const scopeAt = async (origin) => {
    const fetched = await fetcher(`${origin}/robots.txt`);
    const robots = "bytes" in fetched ? parseRobots(fetched.bytes) : NO_ROBOTS;
    const named = robots.sitemaps.some((line) => spellings.some((url) => isSameSitemap(line, url)));
    const isAbsent = "status" in fetched && fetched.status !== 429 && Math.floor((fetched.status ?? 0) / 100) === 4;
    return { origin, robots, named, fault: "detail" in fetched && !isAbsent ? fetched.detail : void 0 };
  };
  const elsewhere = listed === own ? void 0 : await scopeAt(listed);
  return elsewhere?.named ? elsewhere : scopeAt(own);
}
function isSameSitemap(line, url) {
  return URL.parse(line)?.href.replace(/\.gz$/, "") === url.replace(/\.gz$/, "");
}
function checkScope(scope, files, listing) {
  const { origin, robots, named, fault } = scope;
  const flag = listing.problems.in(`${origin}/robots.txt`);
  if (fault) flag("robots-unreadable", void 0, fault);
  else if (!named) flag("robots-line", void 0, `Sitemap: ${shownPlace(files[0])}`);
  const barredBy = (url) => robots.barredBy(encodeOnce(url.slice(origin.length)));
  for (const file of files) {
    const rule = originOf(file) === origin && barredBy(file);
    if (rule) flag("robots-bars-sitemap", void 0, `${shownPlace(file)} (${rule})`);
  }
  const folder = new URL(".", files[0]).href;
  for (const url of listing.urls()) {
    if (originOf(url) !== origin) continue;
    if (!named && !`${url}/`.startsWith(folder)) listing.flag("outside-folder", url);
    const rule = barredBy(url);
    if (rule) listing.flag("robots-bars-page", url, rule);
  }
}
async function checkIndexNowKey(key, sitemap, origin, listing, fetcher) {
  const folders = /* @__PURE__ */ new Set([...originOf(sitemap) === origin ? [new URL(".", sitemap).href] : [], `${origin}/`]);
  const faults = [];
  for (const folder of folders) {
    const fetched = await fetcher(`${folder}${key}.txt`);
    const text = "bytes" in fetched ? textOf(fetched.bytes) : "";
    if (text.trim() === key) return;
    const content = formOf(text) === "html" ? "an HTML page is served in its place" : "it doesn't hold the key";
    faults.push([`${folder}KEY.txt`, "detail" in fetched ? fetched.detail.replaceAll(key, "KEY") : content]);
  }
  for (const [file, detail] of faults.slice(0, 1)) listing.problems.in(file)("indexnow-key", void 0, detail);
}

// src/commands/check/contents.ts
import { isUtf8 } from "node:buffer";

// src/commands/check/entry.ts
const FIELDS = { urlset: ["loc", "lastmod", "changefreq", "priority"], index: ["loc", "lastmod"] };
function checkEntry(kind, entry, flag, now) {
  if (entry.name !== RECORD_NAMES[kind]) {
    flag("unknown-element", entry.line, `<${entry.name}> in place of <${RECORD_NAMES[kind]}>`);
    return false;
  }
  if (entry.text !== "") flag("stray-text", entry.line, entry.text);
  const fields = FIELDS[kind];
  const seen = /* @__PURE__ */ new Set();
  let reached = 0;
  let afterExtension = false;
  for (const field of entry.children) {
    const { name, line } = field;
    if (field.namespace !== entry.namespace && field.namespace !== "") {
      afterExtension = true;
      continue;
    }
    const position = fields.indexOf(name);
    if (position < 0 && name === "expires") flag("expires", line);
    else if (position < 0) flag("unknown-element", line, `<${name}> in <${entry.name}>`);
    else if (seen.has(name)) flag("repeated-element", line, `<${name}>`);
    else if (position < reached) flag("order", line, `<${name}> comes too late`);
    else if (afterExtension) flag("extension-order", line, `<${name}> comes too late`);
    if (position < 0) continue;
    reached = Math.max(reached, position);
    seen.add(name);
    checkField(field, flag, now);
  }
  return true;
}
function checkField({ name, text, line, children }, flag, now) {
  for (const child of children) flag("unknown-element", child.line, `<${child.name}> in <${name}>`);
  if (name === "lastmod") checkPastDate(text, line, flag, now);
  if (name === "priority" && !isDecimalWithin(text, 0, 1)) flag("priority", line, text || "empty");
  if (name === "changefreq" && !CHANGE_FREQUENCIES.some((known) => known === text))
    flag("changefreq", line, text || "empty");
}

// src/commands/check/extensions.ts
const BLOCKS = { image: "image", video: "video", news: "news", xhtml: "link" };
function checkExtensions(entry, pageUrl, flag, now) {
  const blocks = { image: [], video: [], news: [], xhtml: [] };
  for (const child of entry.children) {
    if (child.namespace !== entry.namespace) sortBlock(child, blocks, flag);
  }
  const { image: images, video: videos, news } = blocks;
  for (const image of images) checkLink(required(image, "loc", flag), flag);
  if (images.length > MAX_IMAGES) flag("bad-field", entry.line, `over ${grouped(MAX_IMAGES)} images on one page`);
  for (const video of videos) checkVideo(video, pageUrl, flag, now);
  for (const story of news) checkNews(story, flag, now);
  if (news[1]) flag("repeated-element", news[1].line, "<news:news>");
  return blocks;
}
function sortBlock(block, blocks, flag) {
  const { name, namespace, line } = block;
  const prefix = Object.keys(BLOCKS).find(
    (key) => namespace.includes(key === "xhtml" ? "/xhtml" : `sitemap-${key}`)
  );
  if (!prefix) return;
  if (namespace !== NAMESPACES[prefix]) flag("namespace", line, `xmlns:${prefix}="${NAMESPACES[prefix]}"`);
  if (name === BLOCKS[prefix]) blocks[prefix].push(block);
  else if (prefix !== "xhtml") flag("unknown-element", line, `<${prefix}:${name}> outside <${prefix}:${prefix}>`);
}
function required(block, name, flag) {
  const field = childNamed(block, name);
  if (field && (field.text !== "" || field.children.length > 0)) return field;
  flag("missing-field", block.line, `<${block.name}> needs <${name}>`);
  return void 0;
}
function checkLink(field, flag) {
  if (field) checkUrl(field.text, field.line, flag);
}
function checkVideo(video, pageUrl, flag, now) {
  checkLink(required(video, "thumbnail_loc", flag), flag);
  for (const name of ["title", "description"]) {
    const field = required(video, name, flag);
    const most = MAX_VIDEO[name];
    if (field && [...field.text.slice(0, 2 * most + 1)].length > most) {
      flag("bad-field", field.line, `a video's ${name} is over ${grouped(most)} characters`);
    }
  }
  const sources = ["content_loc", "player_loc"].flatMap((name) => childNamed(video, name) ?? []);
  if (sources.length === 0) flag("missing-field", video.line, "<video> needs <content_loc> or <player_loc>");
  for (const source of sources) {
    checkLink(source, flag);
    if (source.text === pageUrl) flag("bad-field", source.line, `<${source.name}> must differ from the page's address`);
  }
  for (const field of video.children) checkVideoOption(field, flag, now);
  if (video.children.filter(({ name }) => name === "tag").length > MAX_VIDEO.tags) {
    flag("bad-field", video.line, `a video has over ${MAX_VIDEO.tags} tags`);
  }
}
function checkVideoOption({ name, text, line }, flag, now) {
  const demand = (holds, bound) => {
    if (!holds) flag("bad-field", line, `<${name}> is ${text}, and must be ${bound}`);
  };
  if (name === "duration") {
    demand(
      /^\d+$/.test(text) && isDecimalWithin(text, 1, MAX_VIDEO.seconds),
      `1 to ${MAX_VIDEO.seconds} whole seconds`
    );
  } else if (name === "rating") demand(isDecimalWithin(text, 0, 5), "from 0 to 5");
  else if (["family_friendly", "requires_subscription", "live"].includes(name))
    demand(/^(?:yes|no)$/i.test(text), "yes or no");
  else if (name === "publication_date") checkPastDate(text, line, flag, now);
  else if (name === "expiration_date") checkDate(text, line, flag);
}
function checkNews(news, flag, now) {
  const publication = required(news, "publication", flag);
  if (publication) required(publication, "name", flag);
  const language = publication && required(publication, "language", flag);
  if (language && !/^(?:zh-cn|zh-tw|[a-z]{2,3})$/.test(language.text)) {
    flag("bad-field", language.line, `<language> is ${language.text}, and must be like en, or zh-cn or zh-tw`);
  }
  required(news, "title", flag);
  const date = required(news, "publication_date", flag);
  const time = date && checkPastDate(date.text, date.line, flag, now);
  if (date && time !== void 0 && now - time > NEWS_MILLISECONDS) flag("old-news", date.line, date.text);
}

// src/commands/check/contents.ts
function checkFile(bytes, listing, flag) {
  const file = new FileCheck(listing, flag);
  const unpacked = unpack(bytes, MAX_BYTES);
  if ("fault" in unpacked) flag(unpacked.fault);
  else {
    file.contents.compressed = unpacked.compressed;
    file.read(unpacked.bytes);
  }
  return file.contents;
}
const FileCheck = class {
  constructor(listing, flag) {
    this.listing = listing;
    this.flag = flag;
  }
  listing;
  flag;
  contents = { compressed: false, entries: 0, children: [] };
  isNewsFile = false;
  articles = 0;
  read(bytes) {
    const text = textOf(bytes);
    const form = formOf(text);
    if (form === "blank" || form === "html") {
      this.flag(form === "blank" ? "empty-file" : "html");
      return;
    }
    this.checkEncoding(bytes, text);
    const isWhole = form === "xml" ? this.readXml(text) : this.readText(text);
    if (isWhole && this.contents.entries === 0) this.flag("no-entries");
  }
  checkEncoding(bytes, text) {
    const encoding = getEncoding(bytes, { defaultEncoding: "UTF-8" });
    if (encoding !== "UTF-8") this.flag("encoding", 1, `it is marked as ${encoding}`);
    else if (!isUtf8(bytes)) this.flag("encoding", lineAt(text, text.indexOf("\uFFFD")));
  }
  readText(text) {
    this.contents.kind = "text";
    for (const { line, text: url } of linesOf(text)) {
      if (!this.count(line)) return false;
      this.addAddress(url, line);
    }
    return true;
  }
  /** False if it had to stop early. */
  readXml(text) {
    let kind;
    for (const event of readXml(text)) {
      if (event.kind === "root") kind = this.checkRoot(event.element);
      const goesOn = event.kind === "fault" ? this.noteFault(event) : kind && (event.kind === "root" || this.checkRecord(kind, event.element));
      if (!goesOn) return false;
    }
    return true;
  }
  noteFault({ cause, line, detail }) {
    const isFatal = cause === "syntax" || cause === "limit";
    this.flag(isFatal ? "malformed" : cause, line, detail);
    return !isFatal;
  }
  checkRoot(root) {
    const kind = kindOf(root);
    if (!kind) this.flag("root", root.line, `<${root.name}>`);
    else if ((kind === "urlset" || kind === "index") && root.namespace !== NAMESPACES.sitemap) {
      this.flag("namespace", root.line, `xmlns="${NAMESPACES.sitemap}"`);
    }
    const declared = Object.values(root.attributes).map((attribute) => attribute?.value);
    this.isNewsFile = declared.includes(NAMESPACES.news) && !declared.includes(NAMESPACES.video);
    this.contents.kind = kind;
    return kind;
  }
  checkRecord(kind, element) {
    const { flag, listing } = this;
    const isProtocol = kind === "urlset" || kind === "index";
    if (isProtocol && !checkEntry(kind, element, flag, listing.now)) return true;
    const record = recordOf(kind, element);
    if (!record) return true;
    if (!this.count(element.line)) return false;
    const { news = [], xhtml = [] } = kind === "urlset" ? checkExtensions(element, record.url, flag, listing.now) : {};
    const page = this.addAddress(record.url, record.line, news.length > 0);
    if (news.length > 0 && ++this.articles === MAX_ARTICLES + 1) flag("too-much-news", element.line);
    if (page && xhtml.length > 0) listing.alternates.add(page, record.line, xhtml, flag);
    return true;
  }
  /** False once the file is past the cap, since search engines read no further either. */
  count(line) {
    if (this.contents.entries === MAX_ENTRIES) {
      this.flag("too-many", line, `entry ${grouped(MAX_ENTRIES + 1)}; the rest were not checked`);
      return false;
    }
    this.contents.entries++;
    return true;
  }
  addAddress(text, line, isNews = false) {
    if (text === "") return void this.flag("no-loc", line);
    const url = checkUrl(text, line, this.flag);
    if (!url) return void 0;
    if (text.includes("#")) this.flag("fragment", line, text);
    if (url.username || url.password) return void 0;
    if (this.contents.kind === "index") this.contents.children.push({ url, line });
    else this.listing.add(url.href, line, isNews || this.isNewsFile);
    return url.href;
  }
};

// src/commands/check/served.ts
function checkFetched(place, fetched, listing) {
  const flag = listing.begin(shownPlace(place));
  if ("fault" in fetched) {
    flag(fetched.fault, void 0, "detail" in fetched ? fetched.detail : void 0);
    return { compressed: false, entries: 0, children: [] };
  }
  const contents = checkFile(fetched.bytes, listing, flag);
  if (!contents.kind) return contents;
  if (!isWebAddress(place)) {
    if (place.endsWith(".gz") && !contents.compressed) flag("not-gzip");
    return contents;
  }
  if (fetched.place !== place) flag("redirect", void 0, `to ${shownPlace(fetched.place)}`);
  checkContentType(fetched.contentType, contents, place, flag);
  return contents;
}
function checkContentType(header, { kind, compressed }, place, flag) {
  const type = header?.split(";", 1)[0]?.trim().toLowerCase() || "no type";
  const fitsContent = kind === "text" ? type === "text/plain" : /[/+]xml$/.test(type);
  const fitsPacking = (compressed || /\.gz(?:\?|$)/.test(place)) && /gzip$|octet-stream$/.test(type);
  if (fitsContent || fitsPacking) return;
  const wanted = compressed ? "application/gzip" : kind === "text" ? "text/plain" : "application/xml";
  flag(type === "text/html" ? "served-as-html" : "content-type", void 0, `${type}, where ${wanted} is right`);
}

// src/commands/check/start-place.ts
import { existsSync } from "node:fs";
const SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const HOST = /^(?:(?:[\w-]+\.)+[a-z\d]+|localhost)(?::\d+)?$/i;
const FILE_ENDING = /\.(?:xml|txt|gz|rss|atom|html?)$/i;
function startOf(given) {
  if (given === "") throw new OptionsError(["check: give the file or the address of a sitemap."]);
  const [first = ""] = given.split("/", 1);
  const isHost = HOST.test(first) && !FILE_ENDING.test(first) && !existsSync(first);
  if (!isHost && !SCHEME.test(given)) return localPath.parse(given);
  try {
    const url = webAddress.parse(given);
    return url.endsWith("/") && !/\?|(?:sitemap|feed|rss|atom)[^/]*\/$/i.test(url.slice(new URL(url).origin.length)) ? `${url}sitemap.xml` : url;
  } catch (error2) {
    throw error2 instanceof Failure ? new OptionsError([`check: for the sitemap, ${error2.message}.`]) : error2;
  }
}

// src/commands/check/check.ts
const MOST_FILES_AHEAD = 4;
async function checkSitemap(fileOrUrl, settings, context, judge) {
  const start = startOf(fileOrUrl.trim());
  const fetcher = fetcherFor(start, settings, context);
  const listing = new Listing(context.now().getTime());
  const { files, places } = await readFiles(start, { listing, fetcher, context });
  let origin = commonest(originsIn(listing));
  if (isWebAddress(start) && files[0]?.kind) {
    const scope = await scopeOf([start, places[0]], listing, fetcher);
    origin = scope.origin;
    checkScope(scope, places, listing);
    if (settings.indexnowKey) await checkIndexNowKey(settings.indexnowKey, places[0], origin, listing, fetcher);
  }
  const own = [];
  let urls = 0;
  for (const url of listing.urls()) {
    urls++;
    if (originOf(url) === origin) own.push(url);
    else listing.flag("other-origin", url, `not on ${origin}`);
  }
  for (const [page, other] of listing.alternates.oneWayPairs((url) => listing.has(url))) {
    listing.flag("hreflang-return", page, `${other} doesn't name it`);
  }
  if (settings.indexable && own.length > 0) {
    const wouldLeak = settings.header.length > 0 && isWebAddress(start) && originOf(start) !== origin;
    if (wouldLeak) listing.problems.in(shownPlace(start))("not-judged", void 0, `headers would go to ${origin}`);
    else await checkIndexable(own, judge, listing, context);
  }
  return resultOf(files, urls, listing.problems.all());
}
async function readFiles(start, { listing, fetcher, context }) {
  const first = await fetcher(start);
  if ("detail" in first && !isWebAddress(start)) {
    throw new Failure(`Can't read ${start}: ${first.detail}. Give a sitemap's file, or its address with https://.`);
  }
  const { children, ...entry } = checkFetched(start, first, listing);
  const files = [{ file: shownPlace(start), ...entry }];
  const index = "place" in first ? first.place : start;
  const places = await placesOfChildren(index, children, listing.problems.in(shownPlace(start)));
  for await (const [place, fetched] of fetchedAhead(places, MOST_FILES_AHEAD, fetcher)) {
    const { kind, compressed, entries } = checkFetched(place, fetched, listing);
    if (kind === "index") listing.problems.in(shownPlace(place))("nested-index");
    files.push({ file: shownPlace(place), kind, compressed, entries });
    context.progress({ stage: "check", done: files.length - 1, total: places.length });
  }
  return { files, places: [index, ...places] };
}
function resultOf(files, urls, problems) {
  const [errors = 0, warnings = 0] = ["error", "warning"].map(
    (severity) => problems.reduce((sum, problem) => sum + (problem.severity === severity ? problem.count : 0), 0)
  );
  return { ok: errors === 0, files, urls, errors, warnings, problems };
}

// src/commands/check.ts
function check(sitemap, settings, context) {
  return checkSitemap(
    sitemap,
    settings,
    context,
    async (siteUrl, urls) => (await import("./judge-urls-PVGBEDFD.js")).judgeUrls(urls, { ...settings, siteUrl }, context)
  );
}
export {
  check
};
