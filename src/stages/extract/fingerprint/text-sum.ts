import { HASH_MASK, mix } from '../../../model/fingerprint.ts';
import { PLAIN_PLACE, SPOT_KINDS } from '../../../model/spots.ts';
import type { Content } from './content.ts';
import { IN_CARD, IN_CODE, IN_PARAGRAPH, INLINE, STARTS_CELL, STARTS_LINE, STARTS_ROW } from './places.ts';
import type { SpotSums } from './spot-sums.ts';
import { isPriceAt } from './units.ts';
import { hashBytes, Wording } from './wording.ts';

// In bytes.
const LONGEST_SHORT_PIECE = 120;
const SHORTEST_PROSE = 240;
const BULK_SHARE = 0.75;
/** "Price: £… incl. VAT" is the page's own price. "Free shipping over £…" may be a banner. */
const LONGEST_PRICE_LABEL = 16;
/** Room for "ago" or "il y a". */
const LONGEST_AGE_LABEL = 4;
/** How much of the text beside a number tells it from others. Prose has more numbers to tell apart. */
const WORD = { inLine: 3, inProse: 5 };
/** This bounds the spots of a page that is full of figures. Further numbers in long pieces always count. */
const MOST_NUMBERS_IN_PROSE = 32;
const AGE = 1;

/**
 * Adds up the text. Each hash takes in the wording of its whole line, so a name or a number that changes inside the
 * pages' own sentences shifts each page by another amount, and is an edit. For the same reason a page's own price takes
 * in `subject`: products that go from £20 to £25 together have each been edited.
 */
export class TextSum {
  private readonly bytes: Uint8Array;
  private readonly wording: Wording;
  private numbersInProse = 0;
  private readonly prosePlaces = new Set([PLAIN_PLACE]);
  /** Stands for the label of the open table row, and for how many cells have followed it. */
  private cell = 0;
  /** The place whose prose is nearly all of the page's text. On other pages it may hold noise, but here it can't. */
  private bulk: number | undefined;
  private headline: number | undefined;
  private hasCards = false;

  constructor(
    private readonly content: Content,
    private readonly sums: SpotSums,
    private readonly subject: number,
  ) {
    this.bytes = content.text.view(0, content.text.length);
    this.wording = new Wording(this.bytes, content.text.traits);
  }

  addAll(): void {
    const { starts, marks } = this.content.places;
    this.findProse();
    let first = 0;
    for (let next = 1; next <= starts.length; next++) {
      if (next < starts.length && ((marks[next] as number) & STARTS_LINE) === 0) continue;
      if ((starts[first] as number) >= this.content.firstText) this.addLine(first, next);
      first = next;
    }
    if (this.hasCards && this.headline) this.sums.addToSpot(PLAIN_PLACE, SPOT_KINDS.headline, 0, this.headline);
  }

  private findProse(): void {
    const { starts, marks } = this.content.places;
    const sizes = new Map<number, number>();
    for (let at = 0; at < starts.length; at++) {
      const size = this.sizeOf(at);
      if (size <= LONGEST_SHORT_PIECE || (starts[at] as number) < this.content.firstText) continue;
      const place = (marks[at] as number) & HASH_MASK;
      if (size >= SHORTEST_PROSE) this.prosePlaces.add(place);
      if (((marks[at] as number) & IN_CARD) === 0) sizes.set(place, (sizes.get(place) ?? 0) + size);
    }
    for (const [place, size] of sizes)
      if (size >= Math.max(SHORTEST_PROSE, this.content.textLength * BULK_SHARE)) this.bulk = place;
  }

  private addLine(first: number, end: number): void {
    const { marks, starts, headline } = this.content.places;
    const starting = marks[first] as number;
    // A value belongs to its row and column, or two that changed places would leave the sum as it was.
    const isValue = (starting & (STARTS_ROW | STARTS_CELL)) === STARTS_CELL;
    if (isValue) this.cell = mix(this.cell, 1);
    let line = isValue && this.sizeOf(first) <= LONGEST_SHORT_PIECE ? this.cell : 0;
    if (end - first > 1) {
      for (let at = first; at < end; at++)
        if (((marks[at] as number) & INLINE) === 0 && this.sizeOf(at) > 0) line = mix(line, this.read(at));
    }
    const before = this.sums.sums.text;
    for (let at = first; at < end; at++) if (this.sizeOf(at) > 0) this.addPiece(at, line);
    if (starts[first] === headline?.byteOffset) this.headline ??= (this.sums.sums.text - before) & HASH_MASK;
    if (starting & STARTS_ROW) {
      // A first cell with numbers may be an age, whose words come and go.
      const label = this.read(first);
      this.cell = this.wording.numbers.length === 0 && this.sizeOf(first) <= LONGEST_SHORT_PIECE ? label : 0;
    }
  }

  private addPiece(piece: number, line: number): void {
    const { sums, bytes } = this;
    const { numbers } = this.wording;
    const marks = this.content.places.marks[piece] as number;
    const wording = mix(this.read(piece), line);
    const start = this.content.places.starts[piece] as number;
    const size = this.sizeOf(piece);
    let labelSize = size;
    for (let at = 0; at < numbers.length; at += 2) labelSize -= (numbers[at + 1] as number) - (numbers[at] as number);
    const label = this.labelOf(marks, start, size);
    const place = label || this.placeOf(piece, labelSize);
    this.hasCards ||= (marks & IN_CARD) !== 0;
    sums.addText(wording);
    if (place === this.bulk) sums.outline(place, SPOT_KINDS.wording, 0, wording, size);
    else sums.note(place, SPOT_KINDS.wording, 0, wording, size);
    // What follows a label may prove to be noise, so only the label enters the order of the lines around it.
    if (label) sums.follow(marks & HASH_MASK, label);
    else sums.follow(place, wording);
    const isProse = size > LONGEST_SHORT_PIECE;
    for (let at = 0; at < numbers.length; at += 2) {
      const from = numbers[at] as number;
      const to = numbers[at + 1] as number;
      const isPrice = isPriceAt(bytes, from, to);
      const isOwnPrice = isPrice && labelSize <= LONGEST_PRICE_LABEL && (marks & IN_CARD) === 0;
      const hash = mix(hashBytes(bytes, from, to), wording + at + (isOwnPrice ? this.subject : 0));
      sums.addText(hash);
      if (isProse && this.numbersInProse++ >= MOST_NUMBERS_IN_PROSE) continue;
      const reach = isProse && this.wording.isDigit(to - 1) ? WORD.inProse : WORD.inLine;
      const word =
        to < start + size
          ? hashBytes(bytes, to, Math.min(to + reach, start + size))
          : hashBytes(bytes, Math.max(from - reach, start), from);
      sums.note(
        place,
        isPrice || this.wording.hasCents(from, to) ? SPOT_KINDS.price : SPOT_KINDS.number,
        word,
        hash,
        0,
      );
    }
  }

  /**
   * No markup tells one line of prose from the next. So one that has a label, such as "Tip of the day:", is known by
   * that, and a short paragraph by its first words. For the piece that was read last, and 0 if it has neither.
   */
  private labelOf(marks: number, start: number, size: number): number {
    const place = marks & HASH_MASK;
    const isParagraph = (marks & IN_PARAGRAPH) !== 0 && this.prosePlaces.has(place);
    if (!isParagraph && place !== PLAIN_PLACE) return 0;
    const { wording } = this;
    const goesByOpening = isParagraph && size <= LONGEST_SHORT_PIECE && !wording.hasPlainNumbers();
    return wording.label(start, start + size) || (goesByOpening ? wording.opening(start, start + size) : 0);
  }

  /** For the piece that was read last. `labelSize` is its size without its numbers. */
  private placeOf(piece: number, labelSize: number): number {
    const { numbers } = this.wording;
    const { marks, linePlaces } = this.content.places;
    const own = marks[piece] as number;
    const endsInUnit = numbers.length === 2 && !this.wording.isDigit((numbers[1] as number) - 1);
    if (!endsInUnit || labelSize > LONGEST_AGE_LABEL || (own & INLINE) === 0) return own & HASH_MASK;
    // The class of an age often follows its unit, as `age-days` does, so it goes by the line that it is in.
    const place = mix(linePlaces[piece] as number, AGE);
    this.sums.name(place, 'an age such as "3 days"');
    return place;
  }

  private sizeOf(piece: number): number {
    const { starts } = this.content.places;
    return (piece + 1 < starts.length ? (starts[piece + 1] as number) : this.bytes.length) - (starts[piece] as number);
  }

  private read(piece: number): number {
    const { starts, marks } = this.content.places;
    const start = starts[piece] as number;
    const size = this.sizeOf(piece);
    const isListing = size > LONGEST_SHORT_PIECE && ((marks[piece] as number) & IN_CODE) !== 0;
    return isListing ? this.wording.readWhole(start, start + size) : this.wording.read(start, start + size);
  }
}
