import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  matchesAroundStars
} from "./chunk-5A2VKKZ7.js";
import {
  encodeOnce
} from "./chunk-UD4IZX43.js";

// src/formats/patterns/rule-index.ts
const KEY_LENGTH = 4;
const KEY_MASK = 2 ** (7 * KEY_LENGTH) - 1;
const FEW_RULES = 16;
function indexRules(rules) {
  if (rules.length <= FEW_RULES) return () => rules;
  const filed = /* @__PURE__ */ new Map();
  const unfiled = [];
  const crowdAt = (key) => filed.get(key)?.length ?? 0;
  for (const rule of rules) {
    const keys = rule.pieces.flatMap(keysIn);
    if (keys.length === 0) {
      unfiled.push(rule);
      continue;
    }
    const key = keys.reduce((best, other) => crowdAt(other) <= crowdAt(best) ? other : best);
    if (!filed.get(key)?.push(rule)) filed.set(key, [rule]);
  }
  return (text) => {
    const keys = new Set(keysIn(text).filter((key) => filed.has(key)));
    return keys.size === 0 ? unfiled : unfiled.concat(...Array.from(keys, (key) => filed.get(key) ?? []));
  };
}
function keysIn(text) {
  const keys = [];
  let key = 0;
  for (let index = 0; index < text.length; index++) {
    key = (key << 7 | text.charCodeAt(index)) & KEY_MASK;
    if (index >= KEY_LENGTH - 1) keys.push(key);
  }
  return keys;
}

// src/formats/patterns/robots.ts
const MAX_ROBOTS_BYTES = 500 * 1024;
const NO_ROBOTS = { barredBy: () => void 0, sitemaps: [] };
const FIELDS = [
  ["user-agent", /^user[- ]?agent/i],
  ["allow", /^allow/i],
  ["disallow", /^(?:diss?all?ow|diasllow|disallaw)/i],
  ["sitemap", /^site-?map/i]
];
function parseRobots(bytes) {
  const lines = linesOf(bytes);
  const google = matcherOf(rulesFor("googlebot", lines) ?? rulesFor("*", lines) ?? []);
  const own = matcherOf(rulesFor("sitemap-keeper", lines) ?? []);
  const imageRules = rulesFor("googlebot-image", lines);
  return {
    ...imageRules && { imageBarredBy: matcherOf(imageRules) },
    barredBy: (address) => address === "/robots.txt" ? void 0 : google(address) ?? own(address),
    ...[google, own].some((matcher) => matcher !== NO_ROBOTS.barredBy) && {
      rules: new TextDecoder(robotsEncoding(bytes)).decode(bytes)
    },
    sitemaps: lines.filter(({ field, value }) => field === "sitemap" && value !== "").map(({ value }) => value)
  };
}
function robotsEncoding(bytes) {
  return { fffe: "utf-16le", feff: "utf-16be" }[Buffer.from(bytes.subarray(0, 2)).toString("hex")] ?? "utf-8";
}
function linesOf(bytes) {
  const texts = new TextDecoder(robotsEncoding(bytes)).decode(bytes.subarray(0, MAX_ROBOTS_BYTES)).split(/\r\n?|\n/);
  if (bytes.length > MAX_ROBOTS_BYTES) texts.pop();
  return texts.flatMap((text, index) => {
    const content = (text.split("#", 1)[0] ?? "").trim();
    const [, name = "", value = ""] = /^([^:]*):(.*)$/s.exec(content) ?? /^(\S+)\s+(\S+)$/.exec(content) ?? [];
    const field = FIELDS.find(([, spelling]) => spelling.test(name))?.[0];
    return field ? [{ field, value: value.trim(), number: index + 1 }] : [];
  });
}
function rulesFor(agent, lines) {
  let rules;
  let applies = false;
  let afterRule = false;
  for (const line of lines) {
    if (line.field === "user-agent") {
      applies = applies && !afterRule || /^(?:\*(?!\S)|[a-z_-]+)/.exec(line.value.toLowerCase())?.[0] === agent;
      afterRule = false;
      if (applies) rules ??= [];
    } else if (line.field !== "sitemap") {
      afterRule = true;
      if (applies) rules?.push(...patternsOf(line).map((pattern) => ruleOf(pattern, line)));
    }
  }
  return rules;
}
function patternsOf({ field, value }) {
  if (value === "") return [];
  const pattern = encodeOnce(value);
  const index = field === "allow" ? pattern.search(/\/index\.htm[^/]*$/) : -1;
  return index < 0 ? [pattern] : [pattern, `${pattern.slice(0, index)}/$`];
}
function ruleOf(pattern, line) {
  const whole = pattern.endsWith("$") ? pattern.slice(0, -1) : `${pattern}*`;
  const rank = pattern.length * 2 + (line.field === "allow" ? 1 : 0);
  return { pieces: whole.split(/\*+/).map(withPlainSpecials), rank, line };
}
function withPlainSpecials(text) {
  return text.includes("%2") ? text.replace(/%2[A47]/g, decodeURIComponent) : text;
}
function matcherOf(rules) {
  if (!rules.some(({ line }) => line.field === "disallow")) return NO_ROBOTS.barredBy;
  const candidatesFor = indexRules(rules);
  return (address) => {
    const text = withPlainSpecials(address);
    let best;
    for (const rule of candidatesFor(text)) {
      if (rule.rank > (best?.rank ?? 0) && matchesAroundStars(rule.pieces, text)) best = rule;
    }
    return best?.line.field === "disallow" ? `Disallow: ${best.line.value} (line ${best.line.number})` : void 0;
  };
}

export {
  MAX_ROBOTS_BYTES,
  NO_ROBOTS,
  parseRobots,
  robotsEncoding
};
