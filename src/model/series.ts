// Addresses that may be one of an endless series. The extractor and the survey must agree on them.

import { type Address, pathOf } from './address.ts';
import { isDigit } from './text.ts';

const NUMBERS = /\d+|\/$/g;
const YEAR = /(?<![\d%])(?:19|20|21)\d\d(?:[01]\d(?:[0-3]\d)?)?(?!\d)/;
const LATER_PAGE = /\/(?:page|seite|pagina|strona|sida|sayfa)[/-]?\d+\/?$/;
/** A list may count by its items, a hundred to a page. */
const LONGEST_STEP = 100;
const FIRST_TIMESTAMP = 1e8;
const MINUS = 0x2d;

export function isDated(address: Address): boolean {
  return YEAR.test(address);
}

export function yearOf(address: Address): number {
  return Number(YEAR.exec(address)?.[0].slice(0, 4));
}

export function withYearsAdded(address: Address, years: number): Address {
  return address.replace(YEAR, (date) => `${Number(date.slice(0, 4)) + years}${date.slice(4)}`);
}

/** The path with `#` for each number. */
export function shapeOfPath(address: Address): string {
  return pathOf(address).replace(/%[\dA-F]{2}|\d+/g, (match) => (match[0] === '%' ? match : '#'));
}

/** Whether two paths differ only by a date, or by a short step in one number. */
export function areNeighbours(one: Address, other: Address): boolean {
  if (Math.abs(one.length - other.length) > 3 || one === other) return false;
  // This runs for every link of a numbered page, so most are told apart without a pattern.
  let start = 0;
  while (codeAt(one, start) === codeAt(other, start)) start++;
  if (!isDigit(codeAt(one, start)) && !isDigit(codeAt(other, start)) && codeAt(one, start) !== MINUS) return false;
  while (isDigit(codeAt(one, start - 1))) start--;
  if (endsAlike(one, endOfNumber(one, start), other, endOfNumber(other, start))) {
    const from = Number.parseInt(one.slice(start), 10);
    if (Math.abs(from - Number.parseInt(other.slice(start), 10)) <= LONGEST_STEP || from > FIRST_TIMESTAMP) return true;
  }
  return isDated(one) && one.replace(NUMBERS, '') === other.replace(NUMBERS, '');
}

/** Reading past a string's end would throw optimised code away. */
function codeAt(text: string, at: number): number {
  return at >= 0 && at < text.length ? text.charCodeAt(at) : 0;
}

function endOfNumber(address: Address, start: number): number {
  let end = codeAt(address, start) === MINUS ? start + 1 : start;
  while (isDigit(codeAt(address, end))) end++;
  return end;
}

/** From these places on, and but for a last slash. */
function endsAlike(one: Address, from: number, other: Address, otherFrom: number): boolean {
  const lengthOf = (address: Address): number => address.length - (address[address.length - 1] === '/' ? 1 : 0);
  const length = lengthOf(one) - from;
  if (lengthOf(other) - otherFrom !== length) return false;
  for (let at = 0; at < length; at++) if (one.charCodeAt(from + at) !== other.charCodeAt(otherFrom + at)) return false;
  return true;
}

/** The path of a list's first page, where later pages have paths such as `/shop/page/2/`. It has no last slash. */
export function listPathOf(address: Address): string {
  return pathOf(address).replace(LATER_PAGE, '').replace(/\/$/, '');
}

export function isLaterPage(address: Address): boolean {
  return LATER_PAGE.test(address);
}

export function segmentsOf(address: Address): string[] {
  return pathOf(address).split('/').filter(Boolean);
}

/** A list with fewer filters than this has few combinations. */
export const FEWEST_BRANCHES = 4;
/** As in `/filter/colour-red/apply`. */
const MOST_FOLDERS_ADDED = 3;

/** The folders that one path has beyond all of another's, in whatever order. */
export function foldersAdded(from: Address, to: Address): string[] | undefined {
  const [ours, theirs] = [segmentsOf(from), segmentsOf(to)];
  if (ours.length === 0 || ours[0] !== theirs[0] || !ours.every((folder) => theirs.includes(folder))) return undefined;
  const added = theirs.filter((folder) => !ours.includes(folder));
  return added.length > 0 && added.length <= MOST_FOLDERS_ADDED ? added : undefined;
}
