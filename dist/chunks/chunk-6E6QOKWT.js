import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ATTR
} from "./chunk-RDK4GJQR.js";
import {
  toLastmod
} from "./chunk-WPZCLPHM.js";
import {
  detach
} from "./chunk-IRDX3FA4.js";

// src/stages/extract/image-source.ts
const LAZY_SOURCES = [ATTR["data-src"], ATTR["data-lazy-src"], ATTR["data-original"], ATTR["data-lazy"]];
const SOURCE_SETS = [ATTR["data-srcset"], ATTR["data-lazy-srcset"], ATTR.srcset];
const CANDIDATE = /([^\s,]\S*)(?:(?<=,)|\s*([^,]*))/g;
function isReal(href) {
  return href !== void 0 && !/^\s*(?:$|#|data:|blob:|about:)/i.test(href);
}
function plainSource(attributes) {
  return lazySource(attributes) ?? [attributes.get(ATTR.src)].find(isReal);
}
function lazySource(attributes) {
  return LAZY_SOURCES.map((name) => attributes.get(name)).find(isReal);
}
function lazySources(attributes) {
  return [largestSource(attributes, SOURCE_SETS.slice(0, -1)), lazySource(attributes)].filter(isReal);
}
function eagerSources(attributes) {
  return [largestSource(attributes, SOURCE_SETS.slice(-1)), attributes.get(ATTR.src)].filter(isReal);
}
function largestSource(attributes, sets = SOURCE_SETS) {
  for (const name of sets) {
    let largest;
    for (const [, address = "", descriptor = ""] of attributes.get(name)?.matchAll(CANDIDATE) ?? []) {
      const size = Number.parseFloat(descriptor) || 1;
      const href = address.endsWith(",") ? address.slice(0, -1) : address;
      if (isReal(href) && size > (largest?.size ?? 0)) largest = { href, size };
    }
    if (largest) return largest.href;
  }
  return void 0;
}
function isNoLargerThan(attributes, pixels) {
  const sizes = [attributes.get(ATTR.width), attributes.get(ATTR.height)].filter((size) => size !== void 0);
  return sizes.length > 0 && sizes.every((size) => /^\s*\d+(?:px)?\s*$/.test(size) && Number.parseInt(size, 10) <= pixels);
}

// src/stages/extract/structured-data.ts
const DEEPEST_DATA = 32;
function parseJsonLd(script) {
  const start = script.search(/\{|\[\s*\{/);
  const end = Math.max(
    script.lastIndexOf("}"),
    script[start] === "[" ? script.replace(/\]\]>/g, "   ").lastIndexOf("]") : 0
  );
  try {
    return JSON.parse(script.slice(start, end + 1).replace(/[\t\n\r]/g, " "));
  } catch {
    return script;
  }
}
function isThing(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function listOf(value) {
  return Array.isArray(value) ? value : [value];
}
function mainThings(data) {
  const within = (things, key) => things.flatMap((thing) => [thing, ...listOf(thing[key]).filter(isThing)]);
  return within(within(data.flat().filter(isThing), "@graph"), "mainEntity");
}
function allThings(value, depth = 0) {
  if (typeof value !== "object" || value === null || depth > DEEPEST_DATA) return [];
  const inner = Object.values(value).flatMap((item) => allThings(item, depth + 1));
  return isThing(value) ? [value, ...inner] : inner;
}
function hasType(thing, type) {
  return listOf(thing["@type"]).some((name) => typeof name === "string" && type.test(name));
}
function textOf(value, ...keys) {
  const [first] = listOf(value);
  const candidates = isThing(first) ? ["@value", ...keys].map((key) => first[key]) : [first];
  return candidates.find((text) => typeof text === "string" && text.trim() !== "");
}

// src/stages/extract/html/text.ts
function tidy(text, most) {
  const line = text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
  if (line.length <= most) return detach(line);
  return detach(`${line.slice(0, most - 1).replace(/[ \ud800-\udbff]$/, "")}\u2026`);
}

// src/stages/extract/extensions/embeds.ts
const YOUTUBE_PLAYER = /^\s*(?:https?:)?\/\/(?:www\.)?(?:youtube(?:-nocookie)?\.com\/(?:embed\/|v\/|watch\?v=)|youtu\.be\/)(?!videoseries|live_stream)([\w-]{11})(?![\w-])/;
const VIMEO_PLAYER = /^\s*(?:https?:)?\/\/player\.vimeo\.com\/video\/(\d+)(?:\?(?:.*&)?(h=\w+))?/;
const ID_ATTRIBUTES = [ATTR.videoid, ATTR["data-videoid"], ATTR["data-video-id"], ATTR["data-id"]];
function embeddedVideo({ tag, attributes }) {
  const source = tag.name === "iframe" || attributes.has(ATTR["data-src"]) ? plainSource(attributes) : void 0;
  const playing = source && videoAt(source);
  if (playing) return playing;
  const holder = ID_ATTRIBUTES.find((name) => attributes.has(name));
  if (holder === void 0) return void 0;
  const names = `${tag.name} ${attributes.keyword(ATTR.class)}`;
  const id = attributes.get(holder)?.trim() ?? "";
  if (names.includes("vimeo")) return /^\d+$/.test(id) ? videoAt(`//player.vimeo.com/video/${id}`) : void 0;
  return /youtube|(?:^|[\s_-])yt(?:$|[\s_-])/.test(names) ? videoAt(`//youtube.com/embed/${id}`) : void 0;
}
function videoAt(href) {
  const [, id] = YOUTUBE_PLAYER.exec(href) ?? [];
  if (id)
    return { player: `https://www.youtube.com/embed/${id}`, thumbnail: `https://i.ytimg.com/vi/${id}/hqdefault.jpg` };
  const [, number, key] = VIMEO_PLAYER.exec(href) ?? [];
  return number ? { player: `https://player.vimeo.com/video/${number}${key ? `?${key}` : ""}` } : void 0;
}

// src/stages/extract/stated-dates.ts
const NOT_THE_PAGE = /(?:WebSite|Organization|Person|Comment|Review|VideoObject|ImageObject|Book|Movie)$/;
const SOURCES = [
  {
    meaning: "changed",
    early: ["article:modified_time", "og:updated_time"],
    property: "dateModified",
    late: ["dcterms.modified", "dc.date.modified", "last-modified", "lastmod", "revised", "updated_at"]
  },
  {
    meaning: "published",
    early: ["article:published_time"],
    property: "datePublished",
    late: ["dcterms.issued", "dc.date.issued", "dcterms.date", "dc.date"]
  }
];
function firstDate(texts) {
  for (const text of texts) {
    const date = dateIn(text);
    if (date) return date;
  }
  return void 0;
}
function soleMicrodata(metadata, name) {
  const values = metadata.all(`itemprop:${name}`);
  return values.every((value) => value.slice(0, 10) === values[0]?.slice(0, 10)) ? values[0] : void 0;
}
function statedDate({ metadata, dates, content }, things) {
  for (const { meaning, early, property, late } of SOURCES) {
    const date = firstInMeta(metadata, early) ?? firstDate(things.map((thing) => hasType(thing, NOT_THE_PAGE) ? void 0 : textOf(thing[property]))) ?? dateIn(dates.hasOwnMicrodata(meaning) ? soleMicrodata(metadata, property.toLowerCase()) : void 0) ?? firstInMeta(metadata, late) ?? dateIn(dates.sole(meaning, content.hasMain));
    if (date) return date;
  }
  return void 0;
}
function firstInMeta(metadata, names) {
  return firstDate(names.map((name) => metadata.first(name)));
}
function dateIn(text) {
  const date = text && toLastmod(text);
  return date ? detach(date) : void 0;
}

export {
  plainSource,
  lazySources,
  eagerSources,
  largestSource,
  isNoLargerThan,
  DEEPEST_DATA,
  parseJsonLd,
  isThing,
  mainThings,
  allThings,
  hasType,
  textOf,
  tidy,
  embeddedVideo,
  videoAt,
  firstDate,
  soleMicrodata,
  statedDate
};
