import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  counted,
  plainLine
} from "./chunk-IRDX3FA4.js";

// src/stages/notify/describe.ts
const INDEXNOW_NAME = "IndexNow";
function describeNotices(notices) {
  return notices.map((notice) => plainLine(`${notice.engine}: ${describe(notice)}`));
}
function describe({ outcome, urls, detail = "" }) {
  const addresses = counted(urls, "address", "addresses");
  if (outcome === "sent") return `sent ${detail || addresses}`;
  if (outcome === "up-to-date") return "up to date";
  if (outcome === "baseline") return `nothing sent, since the first run is a baseline. ${detail}`.trim();
  return `${outcome}${urls > 0 ? ` after ${addresses}` : ""}. ${detail}`.trim();
}
function failedNotices(notices) {
  return notices.filter(({ outcome }) => outcome === "failed").map(({ engine, detail }) => `${engine}: ${detail}`);
}

export {
  INDEXNOW_NAME,
  describeNotices,
  failedNotices
};
