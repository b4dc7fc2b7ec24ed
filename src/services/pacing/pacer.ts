import { Allowance, type PaceMemory } from './allowance.ts';
import { type Clock, REAL_CLOCK } from './clock.ts';
import { passesQueue } from './clues.ts';
import { RequestWindow } from './window.ts';

const USUAL_BOUND = 64;
const WARY_BOUND = 16;
const SHORTEST_GAP_MS = 20;
const FIRST_GAP_MS = 80;
const LONGEST_GAP_MS = 2000;
/** A timer that fires this much late takes nothing from the rate. */
const TIMER_SLACK_MS = 5;

export interface PaceBounds {
  concurrency?: number | undefined;
  rate?: number | undefined;
}

/** One request's place in the window. */
export interface Turn {
  startedAt: number;
  idleBefore: number;
}

/**
 * Decides when the next request to a host may start. The window says how many may be under way. A host that limits
 * the rate gets gaps between them too: for a while after a 429, and for good after a ban.
 */
export class Pacer {
  readonly allowance: Allowance;
  /** The most requests that can ever be under way. */
  readonly bound: number;
  readonly #window: RequestWindow;
  readonly #waiting: ((turn: Turn) => void)[] = [];
  #gap = 0;
  /** The oldest first. */
  readonly #underWay: Turn[] = [];
  /** Of the requests under way, on the idle clock. */
  #sumOfStarts = 0;
  #lastResize = 0;
  #nextStart = 0;
  #lastCut = 0;
  #lastAnswer = 0;
  #holds = 0;
  #cancelTimer: (() => void) | undefined;
  /** After a change of size, times say nothing until connections are made and the host's queue has filled or drained. */
  #warmUp: { size: number; answersLeft: number; filler?: Turn } | undefined;

  constructor(
    private readonly bounds: PaceBounds,
    memory: PaceMemory = {},
    readonly clock: Clock = REAL_CLOCK,
  ) {
    this.bound = bounds.concurrency ?? USUAL_BOUND;
    this.#window = new RequestWindow(this.bound);
    this.allowance = new Allowance(memory);
  }

  /** Call `leave` when the request ends. */
  enter(isRetry = false): Turn | Promise<Turn> {
    const turn = this.#waiting.length === 0 && this.#admit();
    if (turn) return turn;
    return new Promise((start) => {
      if (isRetry) this.#waiting.unshift(start);
      else this.#waiting.push(start);
      // A page has few tries, so it gets a longer quiet before each.
      if (isRetry && this.#gap > 0) this.pause(this.#gap * 1.5);
      this.#startWaiting();
    });
  }

  leave(turn: Turn): void {
    const at = this.#underWay.indexOf(turn);
    // A turn that `close` gave out was never under way.
    if (at < 0) return;
    this.#underWay.splice(at, 1);
    this.#sumOfStarts -= turn.idleBefore;
    this.#startWaiting();
  }

  /** For a request that others make, such as a browser. Gives the function that ends it, which may be called twice. */
  async lend(kind: string): Promise<() => void> {
    let turn: Turn | undefined = await this.enter();
    return () => {
      if (!turn) return;
      this.answered(turn, kind);
      this.leave(turn);
      turn = undefined;
    };
  }

  /** Comes before `leave`. Answers of one `kind` should cost the host about the same. */
  answered(turn: Turn, kind: string): void {
    this.#lastAnswer = this.clock.now();
    this.allowance.answered(this.#lastAnswer);
    if (turn.startedAt < this.#lastCut) return;
    if (this.#gap > 0) this.#narrowGap(0.95);
    else if (!this.#warmUp) this.#measure(turn, kind);
    else if (turn === this.#warmUp.filler || --this.#warmUp.answersLeft === 0) this.#warmUp = undefined;
  }

  /** Requests that were under way together tell of the same overload, so they count once. */
  overloaded({ startedAt }: Turn, toldToSlow: boolean): void {
    if (startedAt < this.#lastCut) return;
    if (this.#window.size === 1) this.#gap = this.#widerGap(toldToSlow);
    this.#window.halve();
    this.#lastCut = this.clock.now();
  }

  /** A page has failed again and again though it had quiet before each try, so the gaps are not what it needs. */
  failedInQuiet(): void {
    this.#narrowGap(0.7);
  }

  /** For a host that is known to challenge fast clients by itself. */
  beWary(): void {
    this.#window.limitTo(this.bounds.concurrency ?? WARY_BOUND);
  }

  pause(milliseconds: number): void {
    this.#nextStart = Math.max(this.#nextStart, this.clock.now() + milliseconds);
  }

  /** The host has lately said that requests come too fast. */
  get isLimited(): boolean {
    return this.#gap > 0;
  }

  /** The user or an earlier ban has asked for less than the usual bounds. */
  get isRestricted(): boolean {
    return this.bounds.rate !== undefined || this.allowance.rate !== undefined || this.bound < WARY_BOUND;
  }

  get isIdle(): boolean {
    return this.#underWay.length === 0 && this.#waiting.length === 0;
  }

  /** Milliseconds until a pause or a gap ends. */
  get delay(): number {
    return Math.max(this.#nextStart - this.clock.now(), 0);
  }

  /** Nothing starts until `work` ends. */
  async holdFor(work: Promise<void>): Promise<void> {
    this.#holds++;
    await work.finally(() => {
      this.#holds--;
      this.#startWaiting();
    });
  }

  /** Lets all who wait go, to find that the run is over. */
  close(): void {
    this.#cancelTimer?.();
    for (const start of this.#waiting.splice(0)) start({ startedAt: 0, idleBefore: 0 });
  }

  get #isFull(): boolean {
    return this.#underWay.length >= this.#window.size;
  }

  #measure(turn: Turn, kind: string): void {
    const { startedAt, idleBefore } = turn;
    if (!this.#isFull || startedAt < this.#lastResize) return;
    const before = this.#window.size;
    const idle = this.clock.idle();
    const overtaken = passesQueue(kind) ? this.#underWay.indexOf(turn) : 0;
    this.#window.record(kind, idle - idleBefore, overtaken, idle * this.#underWay.length - this.#sumOfStarts);
    const { size } = this.#window;
    if (size === before) return;
    this.#lastResize = this.#lastAnswer;
    this.#warmUp = { size, answersLeft: 3 * Math.max(size, before) };
  }

  #narrowGap(factor: number): void {
    this.#gap = this.#gap > SHORTEST_GAP_MS ? this.#gap * factor : 0;
  }

  /** A 503 may be a rate limit, as nginx's is. But if nothing gets through, the pages are broken and gaps won't help. */
  #widerGap(toldToSlow: boolean): number {
    if (!toldToSlow && this.clock.now() - this.#lastAnswer > LONGEST_GAP_MS * 2) return 0;
    return Math.min(Math.max(this.#gap * (toldToSlow ? 2 : 1.25), FIRST_GAP_MS), LONGEST_GAP_MS);
  }

  #admit(): Turn | undefined {
    if (this.#holds > 0 || this.#isFull) return undefined;
    const now = this.clock.now();
    if (now < this.#nextStart) return undefined;
    const rate = Math.min(
      this.bounds.rate ?? Number.POSITIVE_INFINITY,
      this.allowance.rate ?? Number.POSITIVE_INFINITY,
    );
    const wasDue = this.#waiting.length > 0 && now - this.#nextStart < TIMER_SLACK_MS;
    this.#nextStart = (wasDue ? this.#nextStart : now) + Math.max(this.#gap, 1000 / rate);
    const turn = { startedAt: now, idleBefore: this.clock.idle() };
    this.#sumOfStarts += turn.idleBefore;
    if (this.#underWay.push(turn) === this.#warmUp?.size) this.#warmUp.filler ??= turn;
    return turn;
  }

  #startWaiting(): void {
    while (this.#waiting.length > 0) {
      const turn = this.#admit();
      if (!turn) break;
      this.#waiting.shift()?.(turn);
    }
    if (this.#waiting.length === 0 || this.#cancelTimer || this.#holds > 0 || this.#isFull) return;
    this.#cancelTimer = this.clock.after(this.delay, () => {
      this.#cancelTimer = undefined;
      this.#startWaiting();
    });
  }
}
