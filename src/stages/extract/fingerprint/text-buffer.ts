import { decodeHTML } from 'entities/decode';
import { isDigit } from '../../../model/text.ts';
import { codeUnitsOf } from '../html/code-units.ts';
import { isLetter, isStable, LONGEST_PLAIN_ENTITY, signOfEntity } from './characters.ts';

const AMPERSAND = 0x26;
const SEMICOLON = 0x3b;
const SPACE = 0x20;
const LAST_ASCII = 0x7f;
/** The no-break space, the soft hyphen and the zero-width space. */
const isInvisible = (code: number): boolean => code === 0xa0 || code === 0xad || code === 0x200b;

/** Where the digits of Arabic, Persian, Devanagari, Bengali and Thai start, and the full-width ones. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
const zeroByHighByte = new Uint8Array(256);
for (const zero of ZEROS) zeroByHighByte[zero >> 8] = 1;

/** The ASCII digit of the same value, or else the character itself. */
function withPlainDigit(code: number): number {
  if (zeroByHighByte[code >> 8] === 1)
    for (const zero of ZEROS) if (code >= zero && code < zero + 10) return code - zero + 0x30;
  return code;
}

/** ASCII that needs no second thought. */
const IS_PLAIN = new Uint8Array(0x10000).fill(1, 0, LAST_ASCII + 1).fill(0, 0x30, 0x3a);
IS_PLAIN[AMPERSAND] = 0;

const { charCodeAt } = String.prototype;

/** What a byte of the buffer is, where its value alone would mislead. */
export const Trait = {
  none: 0,
  /** Half of a character beyond ASCII. Every kana starts with the byte of "0". */
  half: 1,
  /** A digit inside a word, as in a request's id. With no white space left, nothing else would show that. */
  inWord: 2,
} as const;

function isLetterAt(text: string, at: number): boolean {
  return at >= 0 && at < text.length && isLetter(charCodeAt.call(text, at));
}

/** No character below the accents ever changes, and asking ICU takes longer than looking. */
export function normalised(text: string): string {
  return /[^ -\u02ff]/.test(text) ? text.normalize() : text;
}

export function withoutSpace(text: string): string {
  return normalised(text.replace(/\s+/g, ''));
}

/** The bytes that a buffer holds for this text, one character for each. */
export function asBuffered(text: string): string {
  return withoutSpace(text).replace(/[^ -~]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) >> 8, letter.charCodeAt(0) & 0xff),
  );
}

let shared = new Uint8Array(0);
let sharedTraits = new Uint8Array(0);
/** No byte from here on has a trait. */
let endOfSharedTraits = 0;
const MOST_SHARED_BYTES = 1 << 23;

/**
 * A page's text as bytes to hash, with no white space at all, since minifiers add and remove it between elements.
 * Buffers share their memory, so each is good only until the next is made.
 */
export class TextBuffer {
  length = 0;
  /** Version 1 of the fingerprint kept other scripts' digits as they were. */
  hasOtherDigits = false;
  /** A `Trait` for each byte. */
  readonly traits: Uint8Array;
  private readonly bytes: Uint8Array;
  private readonly units: Uint16Array;

  constructor(private readonly html: string) {
    this.units = codeUnitsOf(html);
    const capacity = 2 * html.length;
    if (shared.length === 0)
      [shared, sharedTraits] = [new Uint8Array(MOST_SHARED_BYTES), new Uint8Array(MOST_SHARED_BYTES)];
    sharedTraits.fill(0, 0, endOfSharedTraits);
    endOfSharedTraits = 0;
    this.bytes = capacity <= MOST_SHARED_BYTES ? shared : new Uint8Array(capacity);
    this.traits = capacity <= MOST_SHARED_BYTES ? sharedTraits : new Uint8Array(capacity);
  }

  /** Takes back all that came after this many bytes. */
  cut(length: number): void {
    if (endOfSharedTraits > length) this.traits.fill(0, length, this.length);
    this.length = length;
  }

  /** Adds part of the page, decoding its entities. */
  addSource(start: number, end: number): void {
    const { html, units, bytes } = this;
    const before = this.length;
    let length = before;
    for (let at = start; at < end; at++) {
      let code = units[at] as number;
      // A space is written and then written over, since a branch that can't be foreseen costs more.
      while (IS_PLAIN[code] === 1) {
        bytes[length] = code;
        length += (SPACE - code) >>> 31;
        if (++at === end) break;
        code = units[at] as number;
      }
      if (at === end) break;
      if (isDigit(code)) {
        this.noteDigit(html, at, length);
        bytes[length++] = code;
        continue;
      }
      if (code === AMPERSAND) {
        const from = at;
        while (at < end - 1 && units[at] !== SEMICOLON && at - from < LONGEST_PLAIN_ENTITY - 1) at++;
        code = units[at] === SEMICOLON ? signOfEntity(html.slice(from, at + 1)) : 0;
      }
      if (code === 0 || !isStable(code)) {
        this.length = length;
        this.cut(before);
        this.add(decodeHTML(html.slice(start, end)).normalize());
        return;
      }
      length = this.put(code, length);
    }
    this.length = length;
  }

  add(text: string): void {
    for (let at = 0, end = text.length; at < end; at++) {
      // Called so, it stays fast on the many kinds of string that decoding gives.
      const code = charCodeAt.call(text, at);
      if (isDigit(code)) this.noteDigit(text, at, this.length);
      this.length = this.put(code, this.length);
    }
  }

  /** Returns the new length. */
  private put(code: number, length: number): number {
    if (code <= SPACE || isInvisible(code)) return length;
    const plain = code > LAST_ASCII ? withPlainDigit(code) : code;
    if (plain <= LAST_ASCII) {
      if (plain !== code) this.hasOtherDigits = true;
      this.bytes[length] = plain;
      return length + 1;
    }
    this.traits[length] = this.traits[length + 1] = Trait.half;
    this.bytes[length] = plain >> 8;
    this.bytes[length + 1] = plain;
    endOfSharedTraits = length + 2;
    return length + 2;
  }

  private noteDigit(text: string, at: number, index: number): void {
    // A unit such as "ms" makes no word of its number.
    if (
      !isLetterAt(text, at - 1) &&
      !(isLetterAt(text, at + 1) && isLetterAt(text, at + 2) && isLetterAt(text, at + 3))
    )
      return;
    this.traits[index] = Trait.inWord;
    endOfSharedTraits = index + 1;
  }

  at(index: number): number {
    return this.bytes[index] as number;
  }

  view(start: number, end: number): Uint8Array {
    return this.bytes.subarray(start, end);
  }
}
