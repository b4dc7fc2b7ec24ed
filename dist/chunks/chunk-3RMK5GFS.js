import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  REASONS
} from "./chunk-6RK5P74Q.js";

// src/stages/report/wording.ts
const STATUS_NAMES = { listed: "Listed", "left-out": "Left out", unknown: "Unknown" };
const DATE_SOURCES = {
  page: "the date that the page states",
  list: "the date that an address list gives",
  git: "the file's last commit in git",
  "old-sitemap": "the date in the sitemap that was there before",
  "site-sitemap": "the date in the site's own sitemap",
  run: "the time of the run that found the page new or changed"
};
function reasonInWords(reason, source) {
  return reason === "indexable" && source === "folder" ? "is in the build and nothing rules it out" : REASONS[reason];
}
function partsInWords(parts = []) {
  return parts.map((part) => part === "data" ? "structured data" : part).join(", ");
}
function shortUrl(url, origin) {
  return url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
}
function robotsPlace(siteUrl) {
  const { origin, pathname } = new URL(siteUrl);
  return pathname === "/" ? "robots.txt" : `${origin}/robots.txt`;
}
function clipped(text, most) {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function readableDate(lastmod) {
  const hasTime = lastmod.includes("T");
  const style = { dateStyle: "long", timeStyle: hasTime ? "short" : void 0, timeZone: "UTC" };
  return new Date(lastmod).toLocaleString("en-GB", style) + (hasTime ? " UTC" : "");
}

export {
  STATUS_NAMES,
  DATE_SOURCES,
  reasonInWords,
  partsInWords,
  shortUrl,
  robotsPlace,
  clipped,
  readableDate
};
