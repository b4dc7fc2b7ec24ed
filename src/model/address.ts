import { withoutTracking } from './parameters.ts';
import type { Site } from './site.ts';

/** A place inside the site: its normalised path and query from the host's root, such as `/docs/a%20b?page=2`. */
export type Address = string;

/** Where a link leads: an address, or the full URL of something outside the site. */
export type Target = string;

/** The protocol wants a `loc` of under 2,048 characters. */
export const MAX_URL_LENGTH = 2047;

export function isAddress(target: Target): boolean {
  return target[0] === '/';
}

export function isWebAddress(place: string): boolean {
  return /^https?:\/\//i.test(place);
}

/** The one place where links are resolved and normalised. Undefined for anything that is no web address. */
export function locate(site: Site, href: string, base: string = site.url): Target | undefined {
  const url = URL.parse(href, base);
  if (!url || (url.protocol !== 'https:' && url.protocol !== 'http:')) return undefined;
  const { origin } = url;
  const path = encodeOnce(url.pathname);
  const query = encodeOnce(url.search);
  const sitePath = pathInSite(site, origin, path);
  if (sitePath !== undefined) return withoutTracking(sitePath, query, site.ignoredParameters);
  // The preview's address must appear in nothing that is published.
  return (isOn(origin, site.crawlOrigin) ? site.origin : origin) + path + query;
}

function pathInSite(site: Site, origin: string, path: string): string | undefined {
  if (isOn(origin, site.crawlOrigin) && isWithin(path, site.crawlBasePath)) {
    return rebase(path, site.crawlBasePath, site.basePath);
  }
  return isOn(origin, site.origin) && isWithin(path, site.basePath) ? path : undefined;
}

/** An http link on an https site is an old spelling of the same page. */
function isOn(origin: string, siteOrigin: string): boolean {
  return origin === siteOrigin || origin.replace('http:', 'https:') === siteOrigin;
}

/** Some hosts serve the home of `/docs/` at `/docs`, so that counts as inside. */
function isWithin(path: string, basePath: string): boolean {
  return path.startsWith(basePath) || path === basePath.slice(0, -1);
}

export function rebase(address: string, from: string, to: string): string {
  if (from === to) return address;
  const moved = to.slice(0, -1) + address.slice(from.length - 1);
  return isAddress(moved) ? moved : `/${moved}`;
}

const UNRESERVED = /[\w.~-]/;
const ESCAPE_OR_UNSAFE = /%[\da-fA-F]{2}|[^\w.~!$&'()*+,;=:@/?-]/gu;

/** RFC 3986's normal form. `URL` alone leaves brackets, bars and stray percent signs, which validators reject. */
export function encodeOnce(text: string): string {
  return text.replace(ESCAPE_OR_UNSAFE, (match) => {
    // Half of a surrogate pair would throw.
    if (match.length < 3) return encodeURIComponent(match.toWellFormed());
    const character = String.fromCharCode(Number.parseInt(match.slice(1), 16));
    return UNRESERVED.test(character) ? character : match.toUpperCase();
  });
}

/** The address path for a file's path, in which `%`, `?` and `#` are ordinary characters. */
export function encodeFilePath(filePath: string): string {
  return encodeOnce(filePath.replace(/[%?]/g, encodeURIComponent));
}

export function publicUrl(site: Pick<Site, 'origin'>, target: Target): string {
  return isAddress(target) ? site.origin + target : target;
}

/** The path and query to ask `crawlOrigin` for. */
export function crawlPath(site: Site, address: Address): string {
  return rebase(address, site.basePath, site.crawlBasePath);
}

export function crawlUrl(site: Site, address: Address): string {
  return site.crawlOrigin + crawlPath(site, address);
}

export function pathOf(address: Address): string {
  const mark = address.indexOf('?');
  return mark < 0 ? address : address.slice(0, mark);
}

/** With its question mark, or empty. */
export function queryOf(address: Address): string {
  return address.slice(pathOf(address).length);
}

export function decoded(text: string): string {
  // Unlike decodeURIComponent it never throws, and unlike node:querystring it also runs in the HTML report.
  return text.includes('%')
    ? (new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? '')
    : text;
}

/** What the spellings of one page share: `/a`, `/a/`, `/a.html` and `/a/index.html` all give `/a`. */
export function pageKey(target: Target): string {
  return decoded(pathOf(target)).replace(/(?:\/index(?:\.html?|\.php)?|\.html?|\/)$/, '') + queryOf(target);
}

/** `/a/` for `/a/index.html`. Undefined for an address that is no index file. */
export function folderOfIndex(address: Address): Address | undefined {
  const name = /\/index\.(?:html?|php)$/.exec(address);
  return name && !address.includes('?') ? address.slice(0, name.index + 1) : undefined;
}

/** For messages: a URL without its name and password, or its query, which may hold a token. */
export function withoutCredentials(url: string): string {
  return url.replace(/\?.*/s, '?…').replace(/\/\/[^/]*@/, '//');
}
