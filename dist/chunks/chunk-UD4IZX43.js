import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/parameters.ts
const TRACKING = new RegExp(
  "^(?:utm_\\w+|mtm_\\w+|pk_(?:campaign|kwd|source|medium)|hsa_\\w+|gclid|gclsrc|gad_source|gad_campaignid|dclid|gbraid|wbraid|srsltid|fbclid|igshid|msclkid|yclid|ttclid|twclid|li_fat_id|mc_cid|mc_eid|mkt_tok|_ga|_gl|_hsenc|_hsmi|__hstc|__hssc|__hsfp|phpsessid|jsessionid|aspsessionid\\w*|cfid|cftoken|oscsid|zenid|_vercel_share|x-vercel-protection-bypass|x-vercel-set-bypass-cookie)(?:=|$)",
  "i"
);
const SESSION = /^(?:sid|sessid|session|session_?id)=(?=[a-z]*\d)[a-z\d]{24,}$/i;
function withoutTracking(path, query, alsoIgnored) {
  const bare = path.includes(";") ? path.replace(/(?<!\/\.\.?);jsessionid=[^/]*$/i, "") : path;
  if (query === "") return bare;
  const kept = query.slice(1).split("&").filter((pair) => pair !== "" && !TRACKING.test(pair) && !SESSION.test(pair) && !isNamed(pair, alsoIgnored));
  return kept.length === 0 ? bare : `${bare}?${kept.join("&")}`;
}
function isNamed(pair, names) {
  if (names.length === 0) return false;
  const [name = ""] = new URLSearchParams(pair).keys();
  return names.includes(name.toLowerCase());
}

// src/model/address.ts
const MAX_URL_LENGTH = 2047;
function isAddress(target) {
  return target[0] === "/";
}
function isWebAddress(place) {
  return /^https?:\/\//i.test(place);
}
function locate(site, href, base = site.url) {
  const url = URL.parse(href, base);
  if (!url || url.protocol !== "https:" && url.protocol !== "http:") return void 0;
  const { origin } = url;
  const path = encodeOnce(url.pathname);
  const query = encodeOnce(url.search);
  const sitePath = pathInSite(site, origin, path);
  if (sitePath !== void 0) return withoutTracking(sitePath, query, site.ignoredParameters);
  return (isOn(origin, site.crawlOrigin) ? site.origin : origin) + path + query;
}
function pathInSite(site, origin, path) {
  if (isOn(origin, site.crawlOrigin) && isWithin(path, site.crawlBasePath)) {
    return rebase(path, site.crawlBasePath, site.basePath);
  }
  return isOn(origin, site.origin) && isWithin(path, site.basePath) ? path : void 0;
}
function isOn(origin, siteOrigin) {
  return origin === siteOrigin || origin.replace("http:", "https:") === siteOrigin;
}
function isWithin(path, basePath) {
  return path.startsWith(basePath) || path === basePath.slice(0, -1);
}
function rebase(address, from, to) {
  if (from === to) return address;
  const moved = to.slice(0, -1) + address.slice(from.length - 1);
  return isAddress(moved) ? moved : `/${moved}`;
}
const UNRESERVED = /[\w.~-]/;
const ESCAPE_OR_UNSAFE = /%[\da-fA-F]{2}|[^\w.~!$&'()*+,;=:@/?-]/gu;
function encodeOnce(text) {
  return text.replace(ESCAPE_OR_UNSAFE, (match) => {
    if (match.length < 3) return encodeURIComponent(match.toWellFormed());
    const character = String.fromCharCode(Number.parseInt(match.slice(1), 16));
    return UNRESERVED.test(character) ? character : match.toUpperCase();
  });
}
function encodeFilePath(filePath) {
  return encodeOnce(filePath.replace(/[%?]/g, encodeURIComponent));
}
function publicUrl(site, target) {
  return isAddress(target) ? site.origin + target : target;
}
function crawlPath(site, address) {
  return rebase(address, site.basePath, site.crawlBasePath);
}
function crawlUrl(site, address) {
  return site.crawlOrigin + crawlPath(site, address);
}
function pathOf(address) {
  const mark = address.indexOf("?");
  return mark < 0 ? address : address.slice(0, mark);
}
function queryOf(address) {
  return address.slice(pathOf(address).length);
}
function decoded(text) {
  return text.includes("%") ? new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "" : text;
}
function pageKey(target) {
  return decoded(pathOf(target)).replace(/(?:\/index(?:\.html?|\.php)?|\.html?|\/)$/, "") + queryOf(target);
}
function folderOfIndex(address) {
  const name = /\/index\.(?:html?|php)$/.exec(address);
  return name && !address.includes("?") ? address.slice(0, name.index + 1) : void 0;
}
function withoutCredentials(url) {
  return url.replace(/\?.*/s, "?\u2026").replace(/\/\/[^/]*@/, "//");
}

export {
  withoutTracking,
  MAX_URL_LENGTH,
  isAddress,
  isWebAddress,
  locate,
  rebase,
  encodeOnce,
  encodeFilePath,
  publicUrl,
  crawlPath,
  crawlUrl,
  pathOf,
  queryOf,
  decoded,
  pageKey,
  folderOfIndex,
  withoutCredentials
};
