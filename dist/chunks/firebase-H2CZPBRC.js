import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  HEADER_LIST,
  beginningOf,
  regexPattern,
  routePattern,
  translated,
  withoutModifiers
} from "./chunk-BWC6Z56V.js";
import {
  require_picomatch
} from "./chunk-ROUB6S56.js";
import {
  engineFor
} from "./chunk-YOVFRMAC.js";
import {
  inShape
} from "./chunk-HA6HWSYY.js";
import "./chunk-TX7ZT67P.js";
import {
  array,
  boolean,
  number,
  object,
  optional,
  string
} from "./chunk-MDLRBSPH.js";
import "./chunk-BLRPWVGQ.js";
import {
  decoded
} from "./chunk-UD4IZX43.js";
import {
  __toESM
} from "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/hosts/firebase.ts
const import_picomatch = __toESM(require_picomatch(), 1);
import path from "node:path";
const text = optional(string());
const MATCHING = object({ source: text, glob: text, regex: text });
const MOVE = object({ ...MATCHING.entries, destination: text, type: optional(number(), 301) });
const HOSTING = object({
  public: text,
  cleanUrls: optional(boolean()),
  trailingSlash: optional(boolean()),
  ignore: optional(array(string()), []),
  redirects: optional(array(MOVE), []),
  rewrites: optional(array(MOVE), []),
  headers: optional(array(object({ ...MATCHING.entries, headers: optional(HEADER_LIST, []) })), [])
});
async function profileOf({ config }) {
  if (!config) return { serving: {} };
  const { file } = config;
  const hosting = inShape(config, HOSTING);
  const moves = (kind) => translated({ file, kind }, hosting[`${kind}s`], async (rule, place) => ({
    ...await patternOf(rule),
    source: `firebase.json, ${place}`,
    to: withoutModifiers(rule.destination ?? "/__/function"),
    status: kind === "redirect" ? rule.type : 200,
    forced: kind === "redirect",
    toServer: rule.destination === void 0
  }));
  const isIgnored = (0, import_picomatch.default)(
    hosting.ignore.filter((glob) => glob !== "" && !glob.startsWith("!")),
    { dot: true }
  );
  return {
    serving: { ...servingOf(hosting), onlyHtmlIndex: true },
    redirects: [...await moves("redirect"), ...await moves("rewrite")],
    headers: await translated({ file, kind: "header rule" }, hosting.headers, async (rule) => ({
      ...await patternOf(rule),
      headers: rule.headers
    })),
    habits: { lastHeaderWins: true },
    whyUndeployed: (name) => isIgnored(name) ? 'not deployed, by "ignore" in firebase.json' : void 0
  };
}
function servingOf({ cleanUrls, trailingSlash }) {
  const folder = trailingSlash === false ? "bare" : "slash";
  if (cleanUrls) return { file: [trailingSlash ? "slash" : "bare"], folder: [folder] };
  return { file: ["named"], folder: [folder, "named"] };
}
async function patternOf({ source, glob = source, regex }) {
  if (glob === void 0 && regex === void 0) throw new Error("it has no source");
  if (glob === void 0) return regexPattern(regex);
  const isNegated = glob.startsWith("!");
  const rooted = path.posix.join("/", glob.slice(isNegated ? 1 : 0));
  if (/\/:\w/.test(rooted))
    return routePattern(
      rooted.replace(/(:\w+\*?)|\*+/g, (_, name) => name ?? "(.*)"),
      false
    );
  const mayBacktrack = rooted.split(/\*+|\+\(/).length > 4 || /[*+]\(/.test(rooted);
  const exec = await engineFor(import_picomatch.default.makeRe(`top${rooted}`, { strictSlashes: true }).source, { mayBacktrack });
  const matches = (asked) => Boolean(exec(`top${asked}`) ?? exec(`top${asked.replace(/\/$/, "")}`));
  return {
    pattern: isNegated ? "*" : beginningOf(rooted),
    match: (asked) => matches(decoded(asked)) !== isNegated ? {} : void 0,
    matchesMany: isNegated || import_picomatch.default.scan(rooted).isGlob
  };
}
export {
  profileOf
};
