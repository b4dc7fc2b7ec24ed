import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  MAX_LINE_LENGTH,
  ignoredLinesWarning,
  parseHeadersFile,
  splitPattern,
  wordsOf
} from "./chunk-TT3IURX3.js";

// src/stages/source/folder/hosts/netlify-lines.ts
const PLACE = /^(?:\/|https?:\/\/)/i;
const STATUS = /^[2-5]\d\d!?$/;
function readAsNetlify({ linesIn, warnings }) {
  const lines = linesIn("_redirects");
  const stated = lines.map(ruleOnLine);
  const ignored = lines.filter((_, n) => !stated[n]).map(({ line }) => line);
  warnings.push(...ignoredLinesWarning("_redirects", ignored, '"/from /to 301"'));
  return {
    serving: {},
    redirects: stated.flatMap((rule) => rule ? asSeenByCrawler(rule) : []),
    headers: parseHeadersFile(linesIn("_headers"), warnings),
    habits: { anySlash: true, obeysBasicAuth: true }
  };
}
function ruleOnLine({ text, line }) {
  const [from = "", ...words] = wordsOf(text);
  const end = words.findIndex((word) => PLACE.test(word) || !word.includes("="));
  if (end < 0 || text.length > MAX_LINE_LENGTH) return void 0;
  const rest = words.slice(end);
  const to = PLACE.test(rest[0] ?? "") ? rest.shift() : void 0;
  const status = STATUS.test(rest[0] ?? "") ? rest.shift() : void 0;
  if (to === void 0 && !status?.startsWith("200") || rest.some((word) => !word.includes("="))) return void 0;
  return {
    source: `_redirects, line ${line}`,
    from,
    to,
    status: status === void 0 ? void 0 : Number.parseInt(status, 10),
    force: status?.endsWith("!"),
    parameters: words.slice(0, end).map((word) => word.split("=")),
    conditions: rest.map((word) => word.slice(0, word.indexOf("="))).filter((name) => !/^sign(?:ed)?$/i.test(name))
  };
}
function asSeenByCrawler(rule) {
  const {
    source,
    from,
    to = from.replace(/\*$/, ":splat"),
    status = 301,
    force = false,
    parameters,
    conditions
  } = rule;
  const needsRole = conditions.some((name) => /^role$/i.test(name)) && status === 200 && force;
  if (conditions.length > 0 && !needsRole) return [];
  const toServer = to.startsWith("/.netlify/");
  return [{ source, ...splitPattern(from), parameters, to, status: needsRole ? 404 : status, forced: force, toServer }];
}

export {
  readAsNetlify,
  asSeenByCrawler
};
