/** Added to every time, since a difference of a millisecond is the machine's noise and no visitor would feel it. */
const NOISE_MS = 2;
/** A few answers may agree by chance, so one that is this far off is always imagined among them. */
const DOUBT = 0.1;

interface Sums {
  count: number;
  sum: number;
  squares: number;
}

/** As a natural logarithm, with its standard error. */
export interface Slowdown {
  size: number;
  error: number;
}

/**
 * How long some answers took. Each kind is kept apart, so that a run of 304s is not taken for a quick host. The sums
 * are of square roots: a plain mean follows the odd slow page, and a median misses a queue that only some pages join.
 */
export class Timings {
  count = 0;
  total = 0;
  /** The most that the host was seen to work on at once. An answer overtakes only requests that have a worker too. */
  workers = 1;
  #totalOfSquares = 0;
  readonly #kinds = new Map<string, Sums>();

  add(kind: string, milliseconds: number, overtaken: number): void {
    this.workers = Math.max(this.workers, overtaken + 1);
    const time = milliseconds + NOISE_MS;
    this.#totalOfSquares += time ** 2;
    this.#grow(kind, 1, Math.sqrt(time), time);
  }

  /** Takes in other answers, each counted as `weight` of one. */
  absorb(other: Timings, weight: number): void {
    this.workers = Math.max(this.workers, other.workers);
    for (const [kind, { count, sum, squares }] of other.#kinds) {
      this.#grow(kind, count * weight, sum * weight, squares * weight);
    }
  }

  /** How many answers those that were added count for. Where a few take most of the time, only those few tell. */
  get worth(): number {
    return Math.min(this.count, (1.5 * this.total ** 2) / this.#totalOfSquares);
  }

  /** The standard error of their typical time, as a share of it. */
  get error(): number {
    return (this.slowdownFrom(this)?.error ?? Number.POSITIVE_INFINITY) / Math.SQRT2;
  }

  /** Undefined when most of these answers are of kinds that `before` lacks. */
  slowdownFrom(before: Timings): Slowdown | undefined {
    let [shared, weights, now, then, variance] = [0, 0, 0, 0, 0];
    for (const [kind, ours] of this.#kinds) {
      const theirs = before.#kinds.get(kind);
      if (!theirs) continue;
      const both = ours.count + theirs.count;
      const typical = (ours.sum + theirs.sum) / both;
      const precision = (ours.count * theirs.count) / both;
      // A kind counts by the time that it takes, or the many quick answers of a cache would hide the origin's queue.
      const weight = precision * typical;
      shared += ours.count;
      weights += weight;
      now += (weight * ours.sum) / ours.count;
      then += (weight * theirs.sum) / theirs.count;
      variance +=
        (weight * typical * (scatter(ours) + scatter(theirs) + (DOUBT * typical) ** 2)) / Math.max(both - 2, 1);
    }
    if (weights === 0 || shared * 2 < this.count) return undefined;
    return { size: 2 * Math.log(now / then), error: (4 * Math.sqrt(variance)) / (now + then) };
  }

  #grow(kind: string, count: number, sum: number, squares: number): void {
    const sums = this.#kinds.get(kind) ?? { count: 0, sum: 0, squares: 0 };
    this.#kinds.set(kind, sums);
    this.count += count;
    this.total += squares;
    sums.count += count;
    sums.sum += sum;
    sums.squares += squares;
  }
}

function scatter({ count, sum, squares }: Sums): number {
  return Math.max(squares - sum ** 2 / count, 0);
}
