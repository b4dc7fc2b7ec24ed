import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/ledger.ts
const CHANGE_FREQUENCIES = ["always", "hourly", "daily", "weekly", "monthly", "yearly", "never"];
function isCrawlOnly(entry) {
  return entry?.crawl !== void 0 && entry.folder === void 0;
}
function lastFingerprint(entry) {
  return entry?.crawl || entry?.folder;
}
function digestsOf(ledger) {
  return Object.fromEntries(Object.entries(ledger?.files ?? {}).map(([name, { digest }]) => [name, digest]));
}

export {
  CHANGE_FREQUENCIES,
  isCrawlOnly,
  lastFingerprint,
  digestsOf
};
