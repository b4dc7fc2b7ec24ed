import { formatHash, HASH_DIGITS, HASH_MASK, mix, noSums, type PagePart } from '../../../model/fingerprint.ts';
import type { Piece } from '../../../model/page.ts';
import { PLAIN_PLACE, SPOT_KINDS, SPOT_LENGTH, type SpotKind } from '../../../model/spots.ts';

/** Whatever a page has beyond these always counts. */
const MOST_SPOTS = 400;
const DETAIL_MASK = 0xfff;

const DIGITS = Buffer.from(HASH_DIGITS);
// Shared between pages, as only one is summed at a time.
const written = Buffer.alloc(MOST_SPOTS * SPOT_LENGTH);
const amounts = new Int32Array(MOST_SPOTS);

function writeHash(at: number, hash: number, digits: number): void {
  for (let digit = 0; digit < digits; digit++)
    written[at + digit] = DIGITS[(hash >> (6 * (digits - 1 - digit))) & 63] as number;
}

/** Adds up the hashes of a page's pieces, by part and by spot. */
export class SpotSums {
  readonly sums = noSums();
  private readonly numbers = new Map<number, number>();
  /** By place: a running hash of its pieces. It is odd once there are two. */
  private readonly orders = new Map<number, number>();
  private orderPlace = -1;
  private order: number | undefined;

  /** With `names`, which says what each place is called, every piece is also kept by itself. */
  constructor(
    private readonly names: Map<number, string> | undefined,
    readonly pieces: Piece[] | undefined = names && [],
  ) {}

  /** For what can't be noise. */
  addWhole(part: PagePart, hash: number): void {
    this.sums[part] = (this.sums[part] + hash) & HASH_MASK;
  }

  /** The same for the part that most pieces add to. A part that goes by a variable is slow to find. */
  addText(hash: number): void {
    this.sums.text = (this.sums.text + hash) & HASH_MASK;
  }

  name(place: number, name: string): void {
    this.names?.set(place, name);
  }

  /** Puts a piece after those that its place has had. */
  follow(place: number, hash: number): void {
    if (place !== this.orderPlace) this.turnTo(place);
    this.order = this.order === undefined ? (hash << 1) & HASH_MASK : mix(this.order, hash) | 1;
  }

  /** Returns the fingerprint's order. */
  noteOrders(): number {
    this.turnTo(-1);
    let sum = 0;
    for (const [place, order] of this.orders) {
      if (order % 2 === 0 || this.numbers.size === MOST_SPOTS) continue;
      this.addToSpot(place, SPOT_KINDS.order, 0, mix(order, 0));
      sum += mix(order, 0);
    }
    return sum & HASH_MASK;
  }

  private turnTo(place: number): void {
    if (this.order !== undefined) this.orders.set(this.orderPlace, this.order);
    this.orderPlace = place;
    this.order = this.orders.get(place);
  }

  /** Notes where a hash that was added to its part came from. `size` is in bytes of text. */
  note(place: number, kind: SpotKind, detail: number, hash: number, size: number): void {
    this.outline(place, kind, detail, hash, size);
    const alwaysCounts = kind === SPOT_KINDS.wording || kind === SPOT_KINDS.link || kind === SPOT_KINDS.image;
    if (place !== PLAIN_PLACE || !alwaysCounts) this.addToSpot(place, kind, detail, hash);
  }

  /** For a piece that is in no spot, but is evidence of what its place holds. */
  outline(place: number, kind: SpotKind, detail: number, hash: number, size: number): void {
    if (!this.pieces) return;
    const spot = formatHash(place) + kind + formatHash(detail).slice(2) + formatHash(hash);
    const name = this.names?.get(place);
    this.pieces.push({ spot, size, name: name ?? 'a labelled line', isLabelled: !name });
  }

  addToSpot(place: number, kind: SpotKind, detail: number, hash: number): void {
    const code = kind.charCodeAt(0);
    const key = (place ^ Math.imul((code << 12) | (detail & DETAIL_MASK), 0x9e3779b1)) & 0x3fffffff;
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.numbers.size;
      if (number === MOST_SPOTS) return;
      this.numbers.set(key, number);
      amounts[number] = 0;
      writeHash(number * SPOT_LENGTH, place, 4);
      written[number * SPOT_LENGTH + 4] = code;
      writeHash(number * SPOT_LENGTH + 5, detail, 2);
    }
    (amounts[number] as number) += hash;
  }

  /** What was added so far will always count. */
  forgetSpots(): void {
    this.numbers.clear();
    this.pieces?.splice(0);
  }

  spots(): string {
    const count = this.numbers.size;
    for (let number = 0; number < count; number++) writeHash(number * SPOT_LENGTH + 7, amounts[number] as number, 4);
    return written.toString('latin1', 0, count * SPOT_LENGTH);
  }
}
