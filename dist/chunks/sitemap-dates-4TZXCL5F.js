import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readSitemaps
} from "./chunk-SUHWMKQ2.js";
import "./chunk-DTVVGKV6.js";
import "./chunk-BJRMSTOH.js";
import "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-BFY3EFIW.js";
import "./chunk-WPZCLPHM.js";
import "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/formats/sitemap-dates.ts
async function readSitemapDates(entryUrl, load) {
  const dates = /* @__PURE__ */ new Map();
  for await (const { pages } of readSitemaps([entryUrl], load)) {
    for (const { url, lastmod } of pages) dates.set(url, lastmod ?? dates.get(url));
  }
  return dates;
}
export {
  readSitemapDates
};
