import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  version
} from "./chunk-S6FJFCEI.js";

// src/services/http/headers.ts
const USER_AGENT = `sitemap-keeper/${version} (sitemap generator)`;
const REDIRECT_STATUSES = /* @__PURE__ */ new Set([301, 302, 303, 307, 308]);
function headersByName(given) {
  const headers = /* @__PURE__ */ new Map();
  for (const { name, value } of given) {
    const key = name.toLowerCase();
    headers.set(key, headers.has(key) ? `${headers.get(key)}${key === "cookie" ? ";" : ","} ${value}` : value);
  }
  headers.delete("x-vercel-set-bypass-cookie");
  return Object.fromEntries(headers);
}
function firstOf(value) {
  return typeof value === "object" ? value[0] : value;
}
function allOf(value) {
  return typeof value === "string" ? [value] : value ?? [];
}
function locationOf(headers, base) {
  const escaped = firstOf(headers.location)?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  return escaped && URL.parse(escaped, base) || void 0;
}
function retryAfter(headers, now) {
  const value = firstOf(headers["retry-after"])?.trim() ?? "";
  if (/^\d+(?:\.\d+)?$/.test(value)) return Math.ceil(Number(value) * 1e3);
  const hostNow = Date.parse(firstOf(headers.date) ?? "") || Number(now);
  const wait = /\d:\d\d/.test(value) ? Date.parse(value) - hostNow : Number.NaN;
  return Number.isNaN(wait) ? void 0 : Math.max(wait, 0);
}

export {
  USER_AGENT,
  REDIRECT_STATUSES,
  headersByName,
  firstOf,
  allOf,
  locationOf,
  retryAfter
};
