import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CHANGE_FREQUENCIES
} from "./chunk-KDQGFR32.js";
import {
  DAY
} from "./chunk-WPZCLPHM.js";

// src/formats/sitemap-protocol.ts
const MAX_ENTRIES = 5e4;
const MEBIBYTE = 2 ** 20;
const MAX_BYTES = 50 * MEBIBYTE;
const MAX_IMAGES = 1e3;
const MAX_ARTICLES = 1e3;
const NEWS_MILLISECONDS = 2 * DAY;
const MAX_VIDEO = { title: 100, description: 2048, seconds: 28800, tags: 32 };
const NAMESPACES = {
  sitemap: "http://www.sitemaps.org/schemas/sitemap/0.9",
  xhtml: "http://www.w3.org/1999/xhtml",
  image: "http://www.google.com/schemas/sitemap-image/1.1",
  video: "http://www.google.com/schemas/sitemap-video/1.1",
  news: "http://www.google.com/schemas/sitemap-news/0.9"
};
const FREQUENCY_REMEDY = `choose one of ${CHANGE_FREQUENCIES.join(", ")}`;
const PRIORITY_REMEDY = "give a number from 0.0 to 1.0";
function toChangefreq(text) {
  const name = text.toLowerCase();
  return CHANGE_FREQUENCIES.find((frequency) => frequency === name);
}
function toPriority(text) {
  const [, digits, percent] = /^\+?((?:\d{1,3}(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d\d?)?)\s?(%)?$/i.exec(text) ?? [];
  const priority = Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
  return priority <= 1 ? Number(priority.toFixed(6)) : void 0;
}

export {
  MAX_ENTRIES,
  MEBIBYTE,
  MAX_BYTES,
  MAX_IMAGES,
  MAX_ARTICLES,
  NEWS_MILLISECONDS,
  MAX_VIDEO,
  NAMESPACES,
  FREQUENCY_REMEDY,
  PRIORITY_REMEDY,
  toChangefreq,
  toPriority
};
