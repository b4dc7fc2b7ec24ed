/** A firewall is taken to allow at least a second's requests in one burst. */
const BURST_MS = 1000;
const MARGIN = 0.7;
/** A first ban that comes sooner than this is more likely a wall that would have come at any pace. */
const FEWEST_ANSWERS = 20;
const MEMORY_MS = 60_000;
const LOWEST_RATE = 0.2;
/** The last few seconds are known in steps of this length. */
const MOMENT_MS = 50;
const MOST_MOMENTS = 200;

/** What outlasts a run. Rates are in requests a second. */
export interface PaceMemory {
  rate?: number | undefined;
  onLowered?(rate: number, bans: number): void;
}

interface Ban {
  since: number;
  /** The one that led to it. */
  rate: number | undefined;
}

/** Works out, from how many requests a firewall let through before each ban, a rate that it will put up with. */
export class Allowance {
  /** Undefined until a ban sets it. */
  rate: number | undefined;
  #bans = 0;
  #answers = 0;
  #since: number | undefined;
  /** The time before `since` in which the firewall's allowance built up. */
  #quiet = BURST_MS;
  #ban: Ban | undefined;
  /** Before the first ban: how many answers had come at each of the last moments. */
  readonly #moments: { time: number; answers: number }[] = [];
  #allAnswers = 0;

  constructor(private readonly memory: PaceMemory) {
    this.rate = memory.rate;
  }

  answered(now: number): void {
    this.#since ??= now;
    if (this.#bans === 0) this.#mark(now);
    this.#answers++;
    this.#allAnswers++;
    // Requests that got in before the ban are still being answered.
    if (this.#ban) this.#lower(this.#ban);
    if (now - this.#since < MEMORY_MS * 2) return;
    this.#answers /= 2;
    this.#since += MEMORY_MS;
  }

  banned(now: number): void {
    this.#bans++;
    this.#ban = { since: now, rate: this.rate };
    this.#lower(this.#ban);
  }

  lifted(now: number): void {
    if (this.#ban && this.rate !== undefined) this.#quiet = Math.max(now - this.#ban.since, BURST_MS);
    this.#ban = undefined;
    this.#since = now;
    this.#answers = 0;
  }

  /** A limit that is counted by the minute shows at the second ban, as few answers for a long wait. */
  #lower({ since, rate = Number.POSITIVE_INFINITY }: Ban): void {
    const isFirst = this.#bans === 1;
    if (isFirst && this.#answers < FEWEST_ANSWERS) return;
    const overall = (this.#answers * 1000) / (Math.max(since - (this.#since ?? since), 0) + this.#quiet);
    const allowed = isFirst ? Math.max(overall, this.#inBusiestStretch(since)) : overall;
    this.rate = Math.max(Math.min(allowed, rate) * MARGIN, LOWEST_RATE);
    this.memory.onLowered?.(this.rate, this.#bans);
  }

  #mark(time: number): void {
    if (time - (this.#moments.at(-1)?.time ?? -MOMENT_MS) < MOMENT_MS) return;
    if (this.#moments.push({ time, answers: this.#allAnswers }) > MOST_MOMENTS) this.#moments.shift();
  }

  /** A crawl starts slowly, and that part says nothing of the limit. */
  #inBusiestStretch(now: number): number {
    const rates = this.#moments.map(
      ({ time, answers }) => ((this.#allAnswers - answers) * 1000) / (now - time + BURST_MS),
    );
    return Math.max(0, ...rates);
  }
}
