import { type Slowdown, Timings } from './timings.ts';
import { judgeTrial, type Ruling, SURE, staysLost, type Trial } from './trial.ts';

const FIRST_SIZE = 2;
const BOLD_STEP = 2;
const CAREFUL_STEP = 1.4;
/** A host that clearly has room for this many is no small one. */
const LEAP = { from: 16, step: 4 };
/** A size is measured until its time is known this well, or for enough answers. */
const WANTED_ERROR = 0.06;
const ANSWERS = { fewest: 4, enoughToClimb: 11, enough: 55 };
/** What earlier answers still count for, each time that new ones join them. */
const FADING = 0.65;
/** Between trials, in measurements. A rest grows by these factors each time that a size holds. */
const REST = { longest: 32, afterDoubt: 2, afterProof: 4, atTheBound: 16 };
const SUDDEN_CHANGE = Math.log(1.5);

/**
 * Finds how many requests a host works on at once, past which more only queue. Like TCP Vegas it goes by how long
 * answers take. But pages differ in cost far more than packets do, and hosts change, so it keeps no best time to
 * compare with: it tries another size for a moment, and compares with the answers just before. It has no clock.
 */
export class RequestWindow {
  /** How many requests may be under way now. */
  size: number;
  /** Differs from `size` during a trial. */
  #settled: number;
  #usual = new Timings();
  #latest = new Timings();
  #isClimbing = true;
  #growsNext = true;
  #step = BOLD_STEP;
  #restLeft = 0;
  #nextRest = 1;
  /** The trial that ended the climb, until it is checked. */
  #endOfClimb: Trial | undefined;
  #hasClimbedOn = false;

  constructor(private most: number) {
    this.size = this.#settled = Math.min(FIRST_SIZE, most);
  }

  /** Takes an answer that came while the window was full, with how many older requests it overtook, and the waits under way. */
  record(kind: string, milliseconds: number, overtaken: number, outstanding: number): void {
    this.#latest.add(kind, milliseconds, overtaken);
    // Quick answers come first, and would hide that the slow ones are stuck in a queue.
    if (this.#latest.total < outstanding * 2) return;
    if (this.#latest.count < Math.max(ANSWERS.fewest, this.size / 2)) return;
    if (this.size === this.#settled) this.#rest();
    else this.#judge();
  }

  /** The host has said that it is overloaded. */
  halve(): void {
    this.#settleAt(Math.ceil(this.size / 2));
    this.#plan(true, CAREFUL_STEP, 2);
  }

  limitTo(most: number): void {
    this.most = Math.min(this.most, most);
    if (Math.max(this.size, this.#settled) > most) this.#settleAt(Math.min(this.#settled, most));
  }

  get #hasEnough(): boolean {
    const enough = this.#isClimbing ? ANSWERS.enoughToClimb + this.size : ANSWERS.enough;
    return this.#latest.worth >= Math.max(enough, this.size);
  }

  #rest(): void {
    const latest = this.#latest;
    if (!this.#hasEnough && latest.error > WANTED_ERROR) return;
    if (this.#endOfClimb && !staysLost(this.#endOfClimb, latest)) {
      this.#climbOn();
      return;
    }
    this.#endOfClimb = undefined;
    const change = latest.slowdownFrom(this.#usual);
    if (change && this.#callsForTrial(change)) {
      // These very answers may be partly from before the change, so the size is measured afresh.
      this.#settleAt(this.size);
      this.#plan(change.size < 0, BOLD_STEP, 1);
      return;
    }
    latest.absorb(this.#usual, FADING);
    this.#settleAt(this.size, latest);
    if (--this.#restLeft <= 0) this.#beginTrial();
  }

  /** At the bound, quicker answers leave nothing to try. Most often they only follow a pause of our own. */
  #callsForTrial({ size, error }: Slowdown): boolean {
    return (this.size === this.most ? size : Math.abs(size)) - SURE * error > SUDDEN_CHANGE;
  }

  /** The climb ended on a run of slow pages, and not on a queue. */
  #climbOn(): void {
    this.#settleAt(this.size, this.#latest);
    this.#plan(true, BOLD_STEP, 1);
    this.#isClimbing = this.#hasClimbedOn = true;
    this.#beginTrial();
  }

  #beginTrial(): void {
    const settled = this.#settled;
    if (settled === 1 || settled === this.most) this.#growsNext = settled === 1;
    const larger = Math.min(Math.max(Math.round(settled * this.#step), settled + 1), this.most);
    this.size = this.#growsNext ? larger : Math.round(settled / this.#step);
  }

  #judge(): void {
    const [before, during, isClimbing, isOver] = [this.#usual, this.#latest, this.#isClimbing, this.#hasEnough];
    const trial = { from: this.#settled, to: this.size, before, during, isClimbing, isOver };
    const slowdown = during.slowdownFrom(before);
    const ruling = slowdown && judgeTrial(trial, slowdown);
    if (ruling?.size === this.size) this.#keepTrial(ruling);
    else if (ruling) {
      this.#settleAt(ruling.size, before);
      // Fewer requests came no quicker, so the bound holds as well as when it was reached.
      if (ruling.isSure && ruling.size === this.most) this.#nextRest = Math.max(this.#nextRest, REST.atTheBound);
      this.#turnRound(ruling.isSure);
      // A host that never shows a second worker gets one more try, or chance would carry the climb on.
      if (isClimbing && (during.workers > 1 || !this.#hasClimbedOn)) this.#endOfClimb = { ...trial, from: ruling.size };
    } else if (isOver) this.#settleAt(this.#settled);
  }

  #keepTrial({ isSure }: Ruling): void {
    const grew = this.size > this.#settled;
    // While answers come no slower, the earlier ones still say what the host is like with no queue.
    if (grew) this.#latest.absorb(this.#usual, FADING);
    this.#settleAt(this.size, this.#latest);
    this.#step = this.#isClimbing || (isSure && this.#nextRest === 1) ? BOLD_STEP : CAREFUL_STEP;
    if (this.#isClimbing && isSure && this.size >= LEAP.from) this.#step = LEAP.step;
    this.#nextRest = 1;
    if (this.size === 1 || this.size === this.most) {
      if (isSure) this.#nextRest = grew ? REST.atTheBound : REST.afterProof;
      this.#turnRound(false);
    } else if (grew) this.#beginTrial();
  }

  /** The longer a size has held, the less often others are tried. */
  #turnRound(isSure: boolean): void {
    this.#plan(!this.#growsNext, CAREFUL_STEP, this.#nextRest);
    this.#nextRest = Math.min(this.#nextRest * (isSure ? REST.afterProof : REST.afterDoubt), REST.longest);
  }

  #plan(grows: boolean, step: number, rest: number): void {
    this.#isClimbing = false;
    this.#endOfClimb = undefined;
    this.#growsNext = grows;
    this.#step = step;
    this.#restLeft = this.#nextRest = rest;
  }

  #settleAt(size: number, usual = new Timings()): void {
    this.size = this.#settled = size;
    this.#usual = usual;
    this.#latest = new Timings();
  }
}
