import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  isRedirect
} from "./chunk-BQRHG4ZB.js";
import {
  undeployedBy
} from "./chunk-CIZMRRAI.js";
import {
  fillIn
} from "./chunk-DODZBSS2.js";
import {
  HEADER_LIST,
  regexPattern,
  routePattern,
  translated,
  withoutModifiers
} from "./chunk-BWC6Z56V.js";
import "./chunk-ROUB6S56.js";
import "./chunk-YOVFRMAC.js";
import {
  inShape
} from "./chunk-HA6HWSYY.js";
import "./chunk-TX7ZT67P.js";
import {
  array,
  boolean,
  is,
  literal,
  nullish,
  number,
  object,
  optional,
  record,
  string,
  unknown
} from "./chunk-MDLRBSPH.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-UD4IZX43.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/hosts/vercel-routes.ts
import path from "node:path";
const conditions = optional(array(object({ type: string(), value: optional(unknown()) })), []);
const CONDITIONAL = object({ has: conditions, missing: conditions });
const ROUTE = object({
  ...CONDITIONAL.entries,
  src: optional(string()),
  dest: optional(string()),
  handle: optional(string()),
  methods: optional(array(string()), ["GET"]),
  status: optional(number()),
  headers: optional(record(string(), string()), {})
});
async function meetsCrawler({ has, missing }, hostname) {
  const holds = async ({ type, value }) => {
    if (type !== "host") return false;
    if (typeof value !== "string") return is(object({ eq: literal(hostname) }), value);
    return (await regexPattern(value)).match(hostname) !== void 0;
  };
  return (await Promise.all(has.map(holds))).every(Boolean) && !(await Promise.all(missing.map(holds))).some(Boolean);
}
function routeRules(file, routes, hostname) {
  let isBeforeFiles = true;
  let isForFailures = false;
  return translated({ file, kind: "route" }, routes, async (route, place) => {
    if (route.handle !== void 0) [isBeforeFiles, isForFailures] = [false, route.handle === "error"];
    if (isForFailures || !route.methods.some((method) => /^get$/i.test(method))) return void 0;
    if (route.src === void 0 || !await meetsCrawler(route, hostname)) return void 0;
    const { status = 200, dest = "" } = route;
    const headers = Object.entries(route.headers).map(([name, value]) => ({ name: name.toLowerCase(), value }));
    const to = isRedirect({ status }) ? headers.find(({ name }) => name === "location")?.value ?? dest : dest;
    const forced = isBeforeFiles && status >= 300;
    if (dest !== "" && status < 300) isBeforeFiles = false;
    const rule = { source: `${path.basename(file)}, ${place}`, to, status, forced, toServer: true };
    return { ...await regexPattern(route.src), ...rule, headers: isBeforeFiles ? headers : [] };
  });
}
function settingsIn(routes) {
  const redirects = (from, to) => routes.some((route) => {
    const captures = route.forced && isRedirect(route) && route.match?.(`/any-page${from}`);
    return captures && fillIn(route.to, captures) === `/any-page${to}`;
  });
  return {
    ...(redirects(".html", "") || redirects(".html", "/")) && { cleanUrls: true },
    ...redirects("", "/") && { trailingSlash: true },
    ...redirects("/", "") && { trailingSlash: false }
  };
}

// src/stages/source/folder/hosts/vercel.ts
const sourced = { ...CONDITIONAL.entries, source: string() };
const MOVE = object({
  ...sourced,
  destination: optional(unknown()),
  permanent: optional(boolean()),
  statusCode: optional(number())
});
const VERCEL_JSON = object({
  cleanUrls: optional(boolean()),
  trailingSlash: optional(boolean()),
  redirects: optional(array(MOVE), []),
  rewrites: optional(array(MOVE), []),
  headers: optional(array(object({ ...sourced, headers: HEADER_LIST })), []),
  routes: optional(array(ROUTE), [])
});
const BUILD_OUTPUT = object({
  routes: nullish(array(ROUTE), []),
  overrides: nullish(record(string(), object({ path: optional(string()) })), {})
});
const FRAMEWORK_FOLDER = /^_(?:next|app)\//;
async function profileOf(deployment) {
  const { site, files, config, prebuilt } = deployment;
  const { file, content } = config ?? { file: "", content: {} };
  const json = inShape({ file, content }, VERCEL_JSON);
  const { hostname } = new URL(site.url);
  const patternOf = async (rule) => await meetsCrawler(rule, hostname) ? routePattern(rule.source, true) : void 0;
  const moves = (kind) => translated({ file, kind }, json[`${kind}s`], async (rule, place) => {
    const pattern = await patternOf(rule);
    const forced = kind === "redirect";
    const status = forced ? rule.statusCode ?? (rule.permanent === false ? 307 : 308) : 200;
    const to = typeof rule.destination === "string" ? withoutModifiers(rule.destination) : "/api";
    return pattern && { ...pattern, source: `vercel.json, ${place}`, to, status, forced, toServer: true };
  });
  const headers = await translated({ file, kind: "header rule" }, json.headers, async (rule) => {
    const pattern = await patternOf(rule);
    return pattern && { ...pattern, headers: rule.headers };
  });
  const output = inShape(prebuilt ?? { file, content: {} }, BUILD_OUTPUT);
  const routes = await (prebuilt ? routeRules(prebuilt.file, output.routes, hostname) : routeRules(file, json.routes, hostname));
  const hasOwnRoutes = prebuilt ? routes.some(({ to, status }) => to !== "" && status === 200) : routes.length > 0 || [...files].some((name) => FRAMEWORK_FOLDER.test(name));
  const dropsHtml = Object.entries(output.overrides).some(
    ([name, { path: path2 }]) => !/(?:^|\/)(?:index|\d{3})\.html$/.test(name) && name === `${path2?.replace(/^\/|\/$/g, "")}.html`
  );
  return {
    serving: servingOf({ ...json, ...dropsHtml && { cleanUrls: true }, ...settingsIn(routes) }, hasOwnRoutes),
    redirects: [
      ...await moves("redirect"),
      ...routes.filter(({ to, status }) => to !== "" || status >= 400),
      ...await moves("rewrite")
    ],
    headers: [...headers, ...routes],
    habits: { lastHeaderWins: true },
    // Above the folder, that file is about the sources of a build, and often names the build's own folder.
    whyUndeployed: prebuilt ? void 0 : undeployedBy(".vercelignore", deployment)
  };
}
function servingOf({ cleanUrls, trailingSlash }, hasOwnRoutes) {
  const only = trailingSlash === void 0 ? void 0 : [trailingSlash ? "slash" : "bare"];
  const dotDropsSlash = trailingSlash === true;
  if (cleanUrls) return { file: only ?? ["bare", "slash"], folder: only ?? ["slash", "bare"], dotDropsSlash };
  if (hasOwnRoutes) return { folder: only, dotDropsSlash };
  return { file: ["named"], folder: [...only ?? ["slash", "bare"], "named"], dotDropsSlash };
}
export {
  profileOf
};
