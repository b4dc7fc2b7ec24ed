import { LIKENESS_LENGTH } from './page.ts';

// A page's fingerprint is its likeness, a hash of its text in order, one sum for each part, and its order. A sum adds up
// the hashes of the part's pieces. So a change that pages share shifts all their sums by the same amount, and a noisy piece
// can be taken out afterwards, with no second reading. Spots under watch may follow: see `spots.ts`.

export const PAGE_PARTS = ['title', 'description', 'text', 'links', 'images', 'data'] as const;
export type PagePart = (typeof PAGE_PARTS)[number];
export type Sums = Record<PagePart, number>;

export interface Fingerprint {
  likeness: string;
  /** Unlike the text's sum, this follows the order of the text, and not the markup that divides it. */
  flow: string;
  sums: Sums;
  /** A sum over the places of how their pieces follow each other. It shows a new order where the flow can't. */
  order: number;
}

/** Hashes and sums are kept to 24 bits, which is four characters. One edit in 16 million goes unseen. */
export const HASH_LENGTH = 4;
export const HASH_MASK = 0xffffff;
export const FINGERPRINT_LENGTH = LIKENESS_LENGTH + HASH_LENGTH * (2 + PAGE_PARTS.length);
export const HASH_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function noSums(): Sums {
  return { title: 0, description: 0, text: 0, links: 0, images: 0, data: 0 };
}

export function formatHash(hash: number): string {
  const digit = (shift: number): number => HASH_DIGITS.charCodeAt((hash >> shift) & 63);
  return String.fromCharCode(digit(18), digit(12), digit(6), digit(0));
}

export function parseHash(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + HASH_LENGTH; at++) hash = (hash << 6) | HASH_DIGITS.indexOf(text.charAt(at));
  return hash;
}

export function formatFingerprint({ likeness, flow, sums, order }: Fingerprint): string {
  const pieces = [likeness, flow];
  for (const part of PAGE_PARTS) pieces.push(formatHash(sums[part]));
  pieces.push(formatHash(order));
  return pieces.join('');
}

/** Undefined for a document's, which is one plain hash. */
export function parseFingerprint(text: string): Fingerprint | undefined {
  if (text.length < FINGERPRINT_LENGTH) return undefined;
  const first = LIKENESS_LENGTH + HASH_LENGTH;
  const sums = noSums();
  for (const [at, part] of PAGE_PARTS.entries()) sums[part] = parseHash(text, first + at * HASH_LENGTH);
  const order = parseHash(text, FINGERPRINT_LENGTH - HASH_LENGTH);
  return { likeness: text.slice(0, LIKENESS_LENGTH), flow: text.slice(LIKENESS_LENGTH, first), sums, order };
}

/** Takes one more character into a running hash, as FNV-1a does. A call into `crypto` for each piece would be slow. */
export function stir(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** The same for 32 bits at once. The shift lets the high ones reach the low end. */
export function stirWord(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export const HASH_SEED = 0x011c9dc5;

/** One hash of two, with its bits spread well enough to be added up. */
export function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ (a >>> 15), 0x85ebca6b) ^ b;
  hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 13), 0x85ebca6b);
  return (hash ^ (hash >>> 16)) & HASH_MASK;
}

export function hashText(text: string, start = 0, end = text.length): number {
  let hash = HASH_SEED;
  for (let at = start; at < end; at++) hash = stir(hash, text.charCodeAt(at));
  return mix(hash, 0);
}
