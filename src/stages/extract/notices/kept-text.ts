import { HASH_SEED, stir } from '../../../model/fingerprint.ts';
import { isDigit } from '../../../model/text.ts';
import { type ShortText, STRUCK } from './short-text.ts';

/** Goes through a short text from one digit to the next, and sums up what is kept between them. */
export class KeptText {
  hash = HASH_SEED;
  length = 0;
  /** In bytes of UTF-8, where a sign that says more takes more. */
  size = 0;
  /** All before this is kept or passed over. */
  done = 0;

  /** `blank` is a character that is never kept. */
  constructor(
    private readonly text: ShortText,
    private readonly blank = STRUCK,
  ) {}

  /** The text's length if there is none. */
  nextDigit(): number {
    const { units, length } = this.text;
    let at = this.done;
    while (at < length && !isDigit(units[at] as number)) at++;
    return at;
  }

  /** Keeps all up to `start`, and passes over all from there to `end`. */
  leaveOut(start: number, end: number): void {
    const { units } = this.text;
    let { hash, length, size } = this;
    for (let at = this.done; at < start; at++) {
      const code = units[at] as number;
      if (code === STRUCK || code === this.blank) continue;
      hash = stir(hash, code);
      length++;
      size += code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
    }
    this.hash = hash;
    this.length = length;
    this.size = size;
    this.done = end;
  }
}
