import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  download
} from "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import {
  readSitemaps
} from "./chunk-SUHWMKQ2.js";
import "./chunk-DTVVGKV6.js";
import "./chunk-LA5BQO7C.js";
import {
  headersByName
} from "./chunk-KC3RYIWR.js";
import "./chunk-BJRMSTOH.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import {
  MAX_BYTES
} from "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import {
  clauseOf
} from "./chunk-BLRPWVGQ.js";
import "./chunk-BFY3EFIW.js";
import "./chunk-WPZCLPHM.js";
import {
  crawlUrl,
  isAddress,
  locate,
  withoutCredentials
} from "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/lists/site-sitemaps.ts
const MOST_WARNINGS = 5;
const MOST_FAULTS = 20;
function readSiteSitemaps(job) {
  const { source, context } = job;
  const { site } = source;
  const entries = source.robots.sitemaps.flatMap((line) => URL.parse(line, site.origin)?.href ?? []);
  const ownChildren = /* @__PURE__ */ new Set();
  let faults = 0;
  const warn = (url, fault) => {
    if (url === job.ownUrl || ++faults > MOST_WARNINGS) return;
    context.warn(
      `The site's own sitemap ${withoutCredentials(url)} can't be read in full (${fault}), so pages that nothing links to may be missed.`
    );
  };
  const load = async (url) => {
    const place = ownChildren.has(url) || faults > MOST_FAULTS ? void 0 : onCrawledOrigin(url, site);
    const bytes = place === void 0 ? void 0 : await fetchSitemap(place, job);
    return typeof bytes === "string" ? void warn(url, bytes) : bytes;
  };
  async function* pages() {
    for await (const file of readSitemaps(entries, load, { skipOurs: true })) {
      if (file.isOurs) for (const child of file.children.filter(job.isOwnChild)) ownChildren.add(child);
      if (file.fault) warn(file.url, file.fault);
      for (const { url, lastmod } of file.pages) {
        const address = locate(site, url);
        if (address !== void 0 && isAddress(address)) yield { address, lastmod };
      }
    }
    if (faults > MOST_WARNINGS) context.warn(`More than ${MOST_WARNINGS} of the site's own sitemaps can't be read.`);
  }
  return { pages: pages(), isWhole: () => faults === 0 };
}
function onCrawledOrigin(url, site) {
  const target = locate(site, url);
  if (target !== void 0 && isAddress(target)) return crawlUrl(site, target);
  return URL.parse(url)?.origin === site.crawlOrigin ? url : void 0;
}
async function fetchSitemap(url, { settings, context: { signal } }) {
  try {
    const headers = headersByName(settings.header);
    const { status, bytes } = await download(url, {
      signal,
      headers,
      retries: settings.retries,
      maxBytes: 4 * MAX_BYTES
    });
    return status === 200 ? bytes : `HTTP ${status}`;
  } catch (error) {
    signal.throwIfAborted();
    return clauseOf(error);
  }
}
export {
  readSiteSitemaps
};
