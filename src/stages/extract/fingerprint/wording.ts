import { HASH_SEED, mix, stir, stirWord } from '../../../model/fingerprint.ts';
import { isDigit } from '../../../model/text.ts';
import { Trait } from './text-buffer.ts';
import { lengthOfTimeUnitAt } from './units.ts';

// In bytes.
const LONGEST_LABEL = 32;
const OPENING = 8;
const COLON = 0x3a;
const WIDE_COLON = [0xff, 0x1a] as const;
/** What holds the digits of an amount, a date or a time together. */
const JOINERS = new Set(Buffer.from('.,:-/T'));
const DECIMAL_MARKS = new Set(Buffer.from('.,'));

export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = HASH_SEED;
  for (let at = start; at < end; at++) hash = stir(hash, bytes[at] as number);
  return hash;
}

/** Whether any of four bytes is from 0x30 to 0x3f. */
function mayHoldADigit(word: number): boolean {
  const others = (word ^ 0x30303030) & 0xf0f0f0f0;
  return ((others - 0x01010101) & ~others & 0x80808080) !== 0;
}

/** Tells the words in a `TextBuffer`'s bytes from its numbers. */
export class Wording {
  /** The start and end of each number in the piece that was read last. */
  readonly numbers: number[] = [];
  private readonly words: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly traits: Uint8Array,
  ) {
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** A hash of a piece with its numbers left blank. */
  read(start: number, end: number): number {
    const { bytes, traits, numbers, words } = this;
    // Setting the length would call into the engine, and give up the array's memory.
    while (numbers.length > 0) numbers.pop();
    let hash = HASH_SEED;
    for (let at = start; at < end; at++) {
      for (; at + 4 < end; at += 4) {
        const word = words.getInt32(at, true);
        if (mayHoldADigit(word)) break;
        hash = stirWord(hash, word);
      }
      const byte = bytes[at] as number;
      if (!isDigit(byte) || traits[at] === Trait.half) {
        hash = stir(hash, byte);
        continue;
      }
      const from = at;
      at = this.endOfNumber(from, end) - 1;
      numbers.push(from, at + 1);
      hash = stir(hash, 0x30);
    }
    return hash;
  }

  /** A hash of a piece whose numbers are of no interest. */
  readWhole(start: number, end: number): number {
    while (this.numbers.length > 0) this.numbers.pop();
    return hashBytes(this.bytes, start, end);
  }

  isDigit(at: number): boolean {
    return isDigit(this.bytes[at] as number) && this.traits[at] !== Trait.half;
  }

  /** Whether the piece that was read last has numbers, and they all stand by themselves. */
  hasPlainNumbers(): boolean {
    const { numbers, traits } = this;
    for (let at = numbers[0] ?? 0, end = numbers.at(-1) ?? 0; at < end; at++)
      if (traits[at] === Trait.inWord) return false;
    return numbers.length > 0;
  }

  /** Whether a number is written as prices are, such as 19,99, whatever its currency. A date has more marks. */
  hasCents(start: number, end: number): boolean {
    if (end - start < 4 || !DECIMAL_MARKS.has(this.bytes[end - 3] as number) || !this.isDigit(end - 1)) return false;
    for (let at = Math.max(start, end - 6); at < end - 3; at++) if (!this.isDigit(at)) return false;
    return true;
  }

  /** A hash of the few words before a colon, or 0. */
  label(start: number, end: number): number {
    const { bytes, traits } = this;
    for (
      let at = start;
      at < Math.min(end, start + LONGEST_LABEL) && !this.isDigit(at);
      at += traits[at] === Trait.half ? 2 : 1
    ) {
      const isColon = traits[at] ? bytes[at] === WIDE_COLON[0] && bytes[at + 1] === WIDE_COLON[1] : bytes[at] === COLON;
      if (isColon) return mix(hashBytes(bytes, start, at), 0);
    }
    return 0;
  }

  /** A hash of the first word or two, or 0 if nothing follows them. */
  opening(start: number, end: number): number {
    return end - start > OPENING ? mix(hashBytes(this.bytes, start, start + OPENING), 1) : 0;
  }

  private endOfNumber(start: number, end: number): number {
    const { bytes, traits } = this;
    let at = start + 1;
    for (; at < end; at++) {
      if (this.isDigit(at)) continue;
      if (at + 1 === end || !this.isDigit(at + 1) || traits[at] === Trait.half || !JOINERS.has(bytes[at] as number))
        break;
    }
    return Math.min(at + lengthOfTimeUnitAt(bytes, at), end);
  }
}
