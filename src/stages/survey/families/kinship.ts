// What a link's address has to do with the address of the page that holds it.
import { type Address, decoded, pageKey, pathOf, queryOf } from '../../../model/address.ts';
import type { PageAnswer } from '../../../model/page.ts';
import { canonicalOf } from '../../../model/page-table.ts';
import { areNeighbours, isDated, segmentsOf, shapeOfPath } from '../../../model/series.ts';

export type Kinship =
  /** Nothing that could run away. */
  | 'plain'
  /** The same address with another number or value: the next page, month or item. */
  | 'step'
  /** The same address with more in its query: a filter, an order, a second page or a tool. */
  | 'extension'
  /** Another address that names this page, as `/login?next=/a` and `/edit/a` name `/a`. */
  | 'echo'
  /** Below a page that is served at any depth. */
  | 'nested'
  /** In or beside a page that has sections or filters for folders. */
  | 'branch'
  /** Any other address with a query or a date. */
  | 'onward';

const SCRIPT = /\.(?:php|aspx?|jsp|cgi|pl|cfm)$/;
const LANGUAGE_PAIR = /[?&]((?:lang|language|locale|lng|hl|sprache|langue|idioma)=[\w-]{1,10})(?:&|$)/;
/** A language or a version. */
const EDITION = /\/(?:[a-z]{2}(?:[-_][a-z]{2,4})?|v?\d[\d.x]*)\//i;
const SHORT_WORD = /^[a-z]{3,12}\/?$/;

export function kinshipOf(from: Address, page: PageAnswer, to: Address): Kinship {
  const kinship = to.includes('?') ? withQuery(from, to) : withoutQuery(from, page, to);
  return kinship === 'plain' || isDeclared(page, to) ? 'plain' : kinship;
}

function isDeclared(page: PageAnswer, to: Address): boolean {
  const alternates = [...(page.facts.alternates ?? []), ...(page.headers?.alternates ?? [])];
  return canonicalOf(page) === to || alternates.some(({ target }) => target === to) || !!page.facts.forms?.includes(to);
}

function withQuery(from: Address, to: Address): Kinship {
  if (isTranslation(from, to)) return 'onward';
  if (pathOf(from) === pathOf(to) && extendsQuery(from, to)) return 'extension';
  if (shapeOfPath(from) === shapeOfPath(to) && namesOf(from).join() === namesOf(to).join()) return 'step';
  return pairsOf(to).some(([, value]) => namesPage(value, from)) ? 'echo' : 'onward';
}

/** Where a few pages are translated and the rest are copies, a sample would miss the few. */
function isTranslation(from: Address, to: Address): boolean {
  const pair = LANGUAGE_PAIR.exec(to)?.[1];
  return pair !== undefined && !from.includes(pair) && pathOf(from) === pathOf(to);
}

function withoutQuery(from: Address, { facts }: PageAnswer, to: Address): Kinship {
  if (facts.phrases !== undefined) {
    if (facts.nests && segmentsOf(to).length > segmentsOf(from).length) return 'nested';
    if (areNeighbours(from, to)) return 'step';
    if (isDated(from) && isDated(to)) return 'onward';
    if (facts.branches && isBranch(from, to)) return 'branch';
  }
  return toolPath(from, to) === undefined ? 'plain' : 'echo';
}

function isBranch(from: Address, to: Address): boolean {
  const [ours, theirs] = [segmentsOf(from), segmentsOf(to)];
  return ours[0] === theirs[0] && theirs.length >= ours.length && theirs.length > 1;
}

/** For a tool such as `/edit/a` or `/a/edit`: its path with a star for the linking page. */
function toolPath(from: Address, to: Address): string | undefined {
  const end = from.endsWith('/') ? from.length - 1 : from.length;
  const start = from.lastIndexOf('/', end - 1) + 1;
  if (end <= start) return undefined;
  if (to[end] === '/' && to.startsWith(from.slice(0, end)) && SHORT_WORD.test(to.slice(end + 1)))
    return `${from.slice(0, start)}*${to.slice(end)}`;
  const name = from.slice(start - 1);
  if (!to.endsWith(name) || name.startsWith('/index.') || pageKey(to) === pageKey(from)) return undefined;
  const folder = `${to.slice(0, -name.length)}/`;
  const editionOf = (path: string): string | undefined => EDITION.exec(path)?.[0];
  return editionOf(folder) === editionOf(from.slice(0, start)) ? `${folder}*` : undefined;
}

/** A page goes by the last part of its path or, behind a script, by its one parameter. */
function namesPage(value: string, page: Address): boolean {
  const pairs = pairsOf(page);
  const name = pairs.length === 1 ? (pairs[0]?.[1] ?? '') : decoded(segmentsOf(page).at(-1) ?? '');
  const bare = value.replace(/\/$/, '');
  return (
    value === decoded(page) || (name !== '' && bare.endsWith(name) && /(?:^|[/:])$/.test(bare.slice(0, -name.length)))
  );
}

export function pairsOf(address: Address): [name: string, value: string][] {
  return address.includes('?') ? [...new URLSearchParams(queryOf(address))] : [];
}

function namesOf(address: Address): string[] {
  return pairsOf(address)
    .map(([name]) => name.replace(/\d+/g, '#'))
    .sort();
}

/** By words, since `?colour=red,blue` extends `?colour=red`. */
export function extendsQuery(shorter: Address, longer: Address): boolean {
  const wordsOf = (address: Address): string[] =>
    pairsOf(address).flatMap(([name, value]) =>
      value.split(/[,|;/ ~]|(?<=\p{L})-(?=\p{Lu})/u).map((word) => `${name}=${word}`),
    );
  const [few, many] = [wordsOf(shorter), wordsOf(longer)];
  return few.length < many.length && few.every((word) => many.includes(word));
}

/** The first parameter of `to` that `from` lacks, or has with another value. */
export function changedPair(from: Address, to: Address): [name: string, value: string] {
  const old = pairsOf(from);
  const isNew = ([name, value]: [string, string]): boolean =>
    !old.some((pair) => pair[0] === name && pair[1] === value);
  return pairsOf(to).find(isNew) ?? ['', ''];
}

/** The shape of the path and the names of the parameters, such as `/c/*?colour&page`. */
export function familyOf(address: Address): string {
  const shape = shapeOfPath(address);
  if (!address.includes('?')) return shape;
  const path = segmentsOf(shape).length > 1 ? withAnyName(shape) : shape;
  return `${path}?${[...new Set(namesOf(address))].join('&')}`;
}

function withAnyName(path: string): string {
  return SCRIPT.test(path) ? path : path.replace(/[^/]+(?=\/?$)/, '*');
}

/** What one tool's addresses share on every page. A word such as `action=edit` tells one tool from another. */
export function toolOf(from: Address, to: Address): string {
  if (!to.includes('?')) return toolPath(from, to) ?? to;
  const inherited = new URLSearchParams(queryOf(from));
  const pairs = pairsOf(to).map(([name, value]) => {
    const varies = inherited.has(name, value) || namesPage(value, from) || /\d/.test(value);
    return `${name}=${varies ? '*' : value}`;
  });
  const path = pathOf(from) === pathOf(to) ? withAnyName(shapeOfPath(to)) : shapeOfPath(to);
  return `${path}?${pairs.sort().join('&')}`;
}

const PAGING_NAME = /^(?:paged?|pg|start|offset|seite|pagina)$/i;
const SMALLEST_OFFSET = 5;

/** Whether a parameter that a list offers with these values turns its pages: from 2 on, or by equal offsets. */
export function isPaging(name: string, values: string[]): boolean {
  if (!values.every((value) => /^\d+$/.test(value))) return false;
  const numbers = values.map(Number);
  const least = numbers.reduce((a, b) => Math.min(a, b));
  return (
    PAGING_NAME.test(name) ||
    least === 2 ||
    (numbers.length > 1 && least >= SMALLEST_OFFSET && numbers.every((n) => n % least === 0))
  );
}

/** A page that no search engine would list at this address. */
export function isDud(address: Address, page: PageAnswer): boolean {
  const { facts, headers } = page;
  const unlisted = facts.noindex ?? headers?.noindex ?? facts.purpose ?? facts.refresh;
  return unlisted !== undefined || (canonicalOf(page) ?? address) !== address;
}
