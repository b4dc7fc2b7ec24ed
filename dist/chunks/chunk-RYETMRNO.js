import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  toLastmod
} from "./chunk-WPZCLPHM.js";
import {
  crawlUrl,
  locate
} from "./chunk-UD4IZX43.js";
import {
  detach
} from "./chunk-IRDX3FA4.js";

// src/formats/signals.ts
function bindsGooglebot(name) {
  return name === "robots" || name === "googlebot";
}
const RULES_WITH_VALUES = /* @__PURE__ */ new Set(["unavailable_after", "max-snippet", "max-image-preview", "max-video-preview"]);
const LABEL = /^([a-z][\w-]*)\s*:\s*/;
const EVIDENCE_LENGTH = 200;
function addRobotsRules(signals, rules, evidence) {
  const items = rules.toLowerCase().split(",");
  let binding = true;
  items.forEach((item, index) => {
    let rule = item.trim();
    const [label, bot = ""] = LABEL.exec(rule) ?? [];
    if (label && !RULES_WITH_VALUES.has(bot)) {
      binding = bindsGooglebot(bot);
      rule = rule.slice(label.length);
    }
    if (!binding) return;
    addExpiry(signals, rule, items.slice(index + 1, index + 3));
    const words = rule.replace(/:\s*[^\s;]*/g, " ").split(/[\s;]+/);
    if (words.includes("noindex") || words.includes("none"))
      signals.noindex ??= detach(evidence.slice(0, EVIDENCE_LENGTH));
    if (words.includes("nofollow") || words.includes("none")) signals.nofollow = true;
    if (words.includes("noimageindex")) signals.noImages = true;
  });
}
function addExpiry(signals, rule, following) {
  const start = /unavailable_after\s*:(.*)/s.exec(rule)?.[1];
  if (start === void 0) return;
  const text = [start, ...following.filter((item) => /^[^:]*\d/.test(item))].join(",");
  const date = toLastmod(
    text.replace(/\b(\d\d?-[a-z]{3}-)(\d\d)\b/, (_, dayAndMonth, year) => `${dayAndMonth}20${year}`)
  );
  if (date) signals.unavailableAfter = Math.min(Date.parse(date), signals.unavailableAfter ?? Infinity);
}
const LONGEST_REDIRECT_SECONDS = 60;
const REFRESH = /^(\d+(?:\.[\d.]*)?|\.[\d.]*)(?:$|(?=[\s;,])\s*[;,]?\s*(?:url\s*=\s*)?(.*))/is;
function refreshHref(content) {
  const [, delay, href = ""] = REFRESH.exec(content.trim()) ?? [];
  if (delay === void 0) return void 0;
  if (Number.parseInt(delay, 10) > LONGEST_REDIRECT_SECONDS) return "";
  const [quote] = href;
  return quote === '"' || quote === "'" ? href.split(quote, 2)[1] ?? "" : href;
}
function addRelations(signals, relations, resolve) {
  const canonicals = /* @__PURE__ */ new Set();
  const alternates = /* @__PURE__ */ new Map();
  for (const { href, rel, hreflang, qualified } of relations) {
    const target = href.trim() === "" ? void 0 : resolve(href);
    if (target === void 0) continue;
    if (rel.includes("canonical") && hreflang === void 0 && !qualified) canonicals.add(target);
    const code = hreflang?.trim();
    if (rel.includes("alternate") && code) alternates.set(`${code} ${target}`, { hreflang: detach(code), target });
  }
  if (canonicals.size === 1) [signals.canonical] = canonicals;
  if (alternates.size > 0) signals.alternates = [...alternates.values()];
}
function tokensOf(list) {
  return list?.toLowerCase().match(/\S+/g) ?? [];
}
const LINK_TOKEN = /<([^<>]*)>|;\s*([\w*-]+)\s*(?:=\s*(?:"((?:[^"\\]|\\.)*)"?|([^;,]*)))?/g;
function parseLinkHeader(header) {
  const links = [];
  for (const [, href, name = "", quoted, bare] of header.matchAll(LINK_TOKEN)) {
    const parameters = links.at(-1)?.parameters;
    if (href !== void 0) links.push({ href, parameters: /* @__PURE__ */ new Map() });
    else if (!parameters?.has(name.toLowerCase())) parameters?.set(name.toLowerCase(), quoted ?? bare ?? "");
  }
  return links.filter(({ parameters }) => !parameters.has("anchor")).map(({ href, parameters }) => ({
    href,
    rel: tokensOf(parameters.get("rel")?.replaceAll("'", "")),
    hreflang: parameters.get("hreflang"),
    qualified: ["lang", "media", "type"].some((name) => parameters.has(name))
  }));
}
function signalsFromHeaders(headers, site, address) {
  if (headers.robots.length + headers.link.length + headers.refresh.length === 0) return void 0;
  const signals = {};
  const resolve = (href2) => locate(site, href2, crawlUrl(site, address));
  for (const rules of headers.robots) addRobotsRules(signals, rules, `X-Robots-Tag: ${rules.trim()}`);
  addRelations(signals, headers.link.flatMap(parseLinkHeader), resolve);
  const href = headers.refresh.map(refreshHref).find((found) => found !== void 0);
  const refresh = href ? resolve(href) : void 0;
  if (refresh !== void 0 && refresh !== address) signals.refresh = refresh;
  return Object.keys(signals).length > 0 ? signals : void 0;
}

export {
  bindsGooglebot,
  addRobotsRules,
  refreshHref,
  addRelations,
  tokensOf,
  signalsFromHeaders
};
