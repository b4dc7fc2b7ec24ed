import { stir } from '../../../model/fingerprint.ts';
import { isDigit } from '../../../model/text.ts';
import { KeptText } from './kept-text.ts';
import type { ShortText } from './short-text.ts';

const isHexLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x66;
/** Colons, full stops and hyphens hold a number together. */
const isOfNumber = (code: number): boolean =>
  isDigit(code) || isHexLetter(code) || code === 0x3a || code === 0x2e || code === 0x2d;

/** A hash of the text, with one mark for each time, IP address or request's id. See `PageFacts.gist`. */
export function gistOf(text: ShortText): string {
  const { units, length } = text;
  const kept = new KeptText(text);
  for (let digit = kept.nextDigit(); digit < length; digit = kept.nextDigit()) {
    let start = digit;
    let end = digit;
    while (start > kept.done && isHexLetter(units[start - 1] as number)) start--;
    while (end < length && isOfNumber(units[end] as number)) end++;
    kept.leaveOut(start, end);
    kept.hash = stir(kept.hash, 0);
  }
  kept.leaveOut(length, length);
  return (kept.hash >>> 0).toString(36);
}
