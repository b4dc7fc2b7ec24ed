import { isDigit } from '../../../model/text.ts';
import { KeptText } from './kept-text.ts';
import { type ShortText, STRUCK } from './short-text.ts';

/** What a text says apart from its figures and ids. */
export interface BareWords {
  /** Zero if little is left. */
  hash: number;
  /** In bytes of UTF-8. */
  size: number;
  /** Figures were left out, and none of them was a random id. */
  hasFigures: boolean;
}

const SLASH = 0x2f;
const UNDERSCORE = 0x5f;
/** In a random id, digits come back after fewer letters than this, and do so twice in a row. */
const TOO_MANY_FOR_AN_ID = 7;
/** What may stand between the digits of an id. Slashes and what was struck out are as good as not there. */
const IS_OF_WORD = new Uint8Array(0x10000);
for (let code = 0; code < 0x80; code++)
  IS_OF_WORD[code] = code === STRUCK || /[\w/-]/.test(String.fromCharCode(code)) ? 1 : 0;

/** The text has no spaces to show where an id ends, so the words around a digit go with it, as far as the line's ends. */
export function bareWordsOf(text: ShortText): BareWords {
  const { units, lineStarts, length } = text;
  const kept = new KeptText(text, SLASH);
  const words = new NumberedWords();
  for (let digit = kept.nextDigit(); digit < length; digit = kept.nextDigit()) {
    let start = digit;
    let end = digit + 1;
    while (start > kept.done && lineStarts[start] === 0 && IS_OF_WORD[units[start - 1] as number] === 1) start--;
    while (end < length && lineStarts[end] === 0 && IS_OF_WORD[units[end] as number] === 1) end++;
    kept.leaveOut(start, end);
    words.add(units, start, end);
  }
  kept.leaveOut(length, length);
  const isEnough = kept.length > 0 && kept.length * 3 >= words.length;
  return {
    hash: isEnough ? kept.hash >>> 2 || 1 : 0,
    size: kept.size,
    hasFigures: words.length > 0 && !words.hasRandomId,
  };
}

/** The words that hold a digit. */
class NumberedWords {
  length = 0;
  hasRandomId = false;

  add(units: Uint16Array, start: number, end: number): void {
    let letters = TOO_MANY_FOR_AN_ID;
    let returns = 0;
    let length = end - start;
    for (let at = start; at < end; at++) {
      const code = units[at] as number;
      if (code > UNDERSCORE) letters++;
      else if (isDigit(code)) {
        if (letters > 0) returns = letters >= TOO_MANY_FOR_AN_ID ? 0 : returns + 1;
        if (returns === 2) this.hasRandomId = true;
        letters = 0;
      } else if (code === STRUCK || code === SLASH) length--;
      else letters += code === UNDERSCORE ? TOO_MANY_FOR_AN_ID : 1;
    }
    this.length += length;
  }
}
