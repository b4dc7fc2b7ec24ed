import type { Content } from '../fingerprint/content.ts';
import { STARTS_LINE } from '../fingerprint/places.ts';
import { Trait } from '../fingerprint/text-buffer.ts';

/** In bytes without white space. A page with more text is no notice. */
export const LONGEST_SHORT_TEXT = 8000;
/** Stands for a character that was struck out. No text holds it. */
export const STRUCK = 0;

// Shared between pages, as only one is read at a time.
const units = new Uint16Array(LONGEST_SHORT_TEXT);
const unitBytes = Buffer.from(units.buffer);
const lineStarts = new Uint8Array(LONGEST_SHORT_TEXT + 1);

/** A short page's text as characters with no white space, from which what names the page can be struck out. */
export class ShortText {
  readonly units = units;
  readonly lineStarts = lineStarts;
  readonly length: number;
  /** As it was before anything was struck out. */
  readonly whole: string;
  readonly headline: string;

  constructor({ text, firstText, places: { starts, marks, headline } }: Content) {
    const { traits } = text;
    const bytes = text.view(0, text.length);
    const headlineStart = headline?.byteOffset ?? -1;
    const headlineEnd = headlineStart + (headline?.length ?? 0);
    let count = 0;
    let from = 0;
    let to = 0;
    lineStarts.fill(0, 0, text.length - firstText);
    for (let piece = 0; piece < starts.length; piece++) {
      const start = Math.max(starts[piece] as number, firstText);
      const end = piece + 1 < starts.length ? (starts[piece + 1] as number) : text.length;
      if ((marks[piece] as number) & STARTS_LINE) lineStarts[count] = 1;
      if (start === headlineStart) from = count;
      for (let at = start; at < end; at++) {
        const byte = bytes[at] as number;
        units[count++] = traits[at] === Trait.half ? (byte << 8) | (bytes[++at] as number) : byte;
      }
      if (end === headlineEnd) to = count;
    }
    this.length = count;
    this.whole = unitBytes.toString('utf16le', 0, 2 * count);
    this.headline = headlineStart < firstText ? '' : this.whole.slice(from, to);
  }

  /** Strikes out the first `most` occurrences that are still there. */
  strike(words: string, most = Number.POSITIVE_INFINITY): void {
    let at = words === '' ? -1 : this.whole.indexOf(words);
    for (let left = most; at >= 0 && left > 0; at = this.whole.indexOf(words, at + words.length)) {
      if (units[at] === STRUCK && units[at + words.length - 1] === STRUCK) continue;
      units.fill(STRUCK, at, at + words.length);
      left--;
    }
  }
}
