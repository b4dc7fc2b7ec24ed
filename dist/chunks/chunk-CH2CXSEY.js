import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  firstOf
} from "./chunk-KC3RYIWR.js";

// src/services/pacing/allowance.ts
const BURST_MS = 1e3;
const MARGIN = 0.7;
const FEWEST_ANSWERS = 20;
const MEMORY_MS = 6e4;
const LOWEST_RATE = 0.2;
const MOMENT_MS = 50;
const MOST_MOMENTS = 200;
const Allowance = class {
  constructor(memory) {
    this.memory = memory;
    this.rate = memory.rate;
  }
  memory;
  /** Undefined until a ban sets it. */
  rate;
  #bans = 0;
  #answers = 0;
  #since;
  /** The time before `since` in which the firewall's allowance built up. */
  #quiet = BURST_MS;
  #ban;
  /** Before the first ban: how many answers had come at each of the last moments. */
  #moments = [];
  #allAnswers = 0;
  answered(now) {
    this.#since ??= now;
    if (this.#bans === 0) this.#mark(now);
    this.#answers++;
    this.#allAnswers++;
    if (this.#ban) this.#lower(this.#ban);
    if (now - this.#since < MEMORY_MS * 2) return;
    this.#answers /= 2;
    this.#since += MEMORY_MS;
  }
  banned(now) {
    this.#bans++;
    this.#ban = { since: now, rate: this.rate };
    this.#lower(this.#ban);
  }
  lifted(now) {
    if (this.#ban && this.rate !== void 0) this.#quiet = Math.max(now - this.#ban.since, BURST_MS);
    this.#ban = void 0;
    this.#since = now;
    this.#answers = 0;
  }
  /** A limit that is counted by the minute shows at the second ban, as few answers for a long wait. */
  #lower({ since, rate = Number.POSITIVE_INFINITY }) {
    const isFirst = this.#bans === 1;
    if (isFirst && this.#answers < FEWEST_ANSWERS) return;
    const overall = this.#answers * 1e3 / (Math.max(since - (this.#since ?? since), 0) + this.#quiet);
    const allowed = isFirst ? Math.max(overall, this.#inBusiestStretch(since)) : overall;
    this.rate = Math.max(Math.min(allowed, rate) * MARGIN, LOWEST_RATE);
    this.memory.onLowered?.(this.rate, this.#bans);
  }
  #mark(time) {
    if (time - (this.#moments.at(-1)?.time ?? -MOMENT_MS) < MOMENT_MS) return;
    if (this.#moments.push({ time, answers: this.#allAnswers }) > MOST_MOMENTS) this.#moments.shift();
  }
  /** A crawl starts slowly, and that part says nothing of the limit. */
  #inBusiestStretch(now) {
    const rates = this.#moments.map(
      ({ time, answers }) => (this.#allAnswers - answers) * 1e3 / (now - time + BURST_MS)
    );
    return Math.max(0, ...rates);
  }
};

// src/services/pacing/clock.ts
import { performance } from "node:perf_hooks";
var { nodeTiming } = performance;
const REAL_CLOCK = {
  now: () => performance.now(),
  idle: () => nodeTiming.idleTime,
  after(milliseconds, act) {
    const timer = setTimeout(act, Math.max(Math.ceil(milliseconds), 1));
    return () => clearTimeout(timer);
  }
};

// src/services/pacing/clues.ts
const CACHE_HEADERS = ["cf-cache-status", "x-vercel-cache", "x-cache", "x-cache-status", "x-litespeed-cache"];
function costKindOf({ status, headers }, connected) {
  const isCached = Number(headers.age) > 0 || CACHE_HEADERS.some((name) => /hit/i.test(firstOf(headers[name]) ?? ""));
  return `${status}${isCached ? " cached" : ""}${connected ? " connected" : ""}`;
}
function passesQueue(kind) {
  return /^(?:200|304)(?! cached)/.test(kind);
}
function challengesFastClients(headers) {
  return headers["x-vercel-id"] !== void 0 || headers.server === "Vercel";
}

// src/services/pacing/timings.ts
const NOISE_MS = 2;
const DOUBT = 0.1;
const Timings = class {
  count = 0;
  total = 0;
  /** The most that the host was seen to work on at once. An answer overtakes only requests that have a worker too. */
  workers = 1;
  #totalOfSquares = 0;
  #kinds = /* @__PURE__ */ new Map();
  add(kind, milliseconds, overtaken) {
    this.workers = Math.max(this.workers, overtaken + 1);
    const time = milliseconds + NOISE_MS;
    this.#totalOfSquares += time ** 2;
    this.#grow(kind, 1, Math.sqrt(time), time);
  }
  /** Takes in other answers, each counted as `weight` of one. */
  absorb(other, weight) {
    this.workers = Math.max(this.workers, other.workers);
    for (const [kind, { count, sum, squares }] of other.#kinds) {
      this.#grow(kind, count * weight, sum * weight, squares * weight);
    }
  }
  /** How many answers those that were added count for. Where a few take most of the time, only those few tell. */
  get worth() {
    return Math.min(this.count, 1.5 * this.total ** 2 / this.#totalOfSquares);
  }
  /** The standard error of their typical time, as a share of it. */
  get error() {
    return (this.slowdownFrom(this)?.error ?? Number.POSITIVE_INFINITY) / Math.SQRT2;
  }
  /** Undefined when most of these answers are of kinds that `before` lacks. */
  slowdownFrom(before) {
    let [shared, weights, now, then, variance] = [0, 0, 0, 0, 0];
    for (const [kind, ours] of this.#kinds) {
      const theirs = before.#kinds.get(kind);
      if (!theirs) continue;
      const both = ours.count + theirs.count;
      const typical = (ours.sum + theirs.sum) / both;
      const precision = ours.count * theirs.count / both;
      const weight = precision * typical;
      shared += ours.count;
      weights += weight;
      now += weight * ours.sum / ours.count;
      then += weight * theirs.sum / theirs.count;
      variance += weight * typical * (scatter(ours) + scatter(theirs) + (DOUBT * typical) ** 2) / Math.max(both - 2, 1);
    }
    if (weights === 0 || shared * 2 < this.count) return void 0;
    return { size: 2 * Math.log(now / then), error: 4 * Math.sqrt(variance) / (now + then) };
  }
  #grow(kind, count, sum, squares) {
    const sums = this.#kinds.get(kind) ?? { count: 0, sum: 0, squares: 0 };
    this.#kinds.set(kind, sums);
    this.count += count;
    this.total += squares;
    sums.count += count;
    sums.sum += sum;
    sums.squares += squares;
  }
};
function scatter({ count, sum, squares }) {
  return Math.max(squares - sum ** 2 / count, 0);
}

// src/services/pacing/trial.ts
const QUEUEING = { toGrow: 0.4, toShrink: 0.5 };
const SURE = 1.8;
const LEAD_NEEDED = { filled: 0.4, climbing: -1, growing: -0.25, unproven: 0.4, leavesWorkers: 0.6, leavesQueue: -0.2 };
const LEAD_FOR_A_SECOND_TRY = -0.5;
const MOST_ERROR_OF_EVEN_PAGES = 0.1;
const FILLED = 0.75;
const FEWEST_TO_DROP = 5;
function judgeTrial(trial, slowdown) {
  const lead = leadOf(trial.to, trial, slowdown);
  const isLost = lead < -SURE && trial.during.count >= FEWEST_TO_DROP;
  return (trial.to > trial.from ? judgeLarger : judgeSmaller)(trial, slowdown, lead, isLost);
}
function judgeLarger(trial, slowdown, lead, isLost) {
  const {
    from,
    to,
    during: { workers },
    isClimbing,
    isOver
  } = trial;
  const hasRoom = workers > from;
  if (lead > (hasRoom && workers >= to * FILLED ? LEAD_NEEDED.filled : SURE)) return { size: to, isSure: true };
  if (!isLost && !isOver) return void 0;
  const needed = hasRoom ? LEAD_NEEDED[isClimbing ? "climbing" : "growing"] : LEAD_NEEDED.unproven;
  if (lead > needed) return { size: to, isSure: false };
  return { size: hasRoom && leadOf(workers, trial, slowdown) > LEAD_NEEDED.filled ? workers : from, isSure: isLost };
}
function judgeSmaller(trial, { error }, lead, isLost) {
  const { from, to, before, isOver } = trial;
  if (lead > SURE && (isOver || error < MOST_ERROR_OF_EVEN_PAGES)) return { size: to, isSure: true };
  if (!isLost && !isOver) return void 0;
  const needed = before.workers > to ? LEAD_NEEDED.leavesWorkers : LEAD_NEEDED.leavesQueue;
  return { size: lead > needed ? to : from, isSure: isLost };
}
function staysLost(trial, after) {
  const slowdown = trial.during.slowdownFrom(after);
  return !slowdown || leadOf(trial.to, trial, slowdown) < LEAD_FOR_A_SECOND_TRY;
}
function leadOf(size, { from, to }, slowdown) {
  const step = Math.log(size / from);
  const bearable = step * (step > 0 ? QUEUEING.toGrow : QUEUEING.toShrink) + Math.log(to / size);
  return (bearable - slowdown.size) / slowdown.error;
}

// src/services/pacing/window.ts
const FIRST_SIZE = 2;
const BOLD_STEP = 2;
const CAREFUL_STEP = 1.4;
const LEAP = { from: 16, step: 4 };
const WANTED_ERROR = 0.06;
const ANSWERS = { fewest: 4, enoughToClimb: 11, enough: 55 };
const FADING = 0.65;
const REST = { longest: 32, afterDoubt: 2, afterProof: 4, atTheBound: 16 };
const SUDDEN_CHANGE = Math.log(1.5);
const RequestWindow = class {
  constructor(most) {
    this.most = most;
    this.size = this.#settled = Math.min(FIRST_SIZE, most);
  }
  most;
  /** How many requests may be under way now. */
  size;
  /** Differs from `size` during a trial. */
  #settled;
  #usual = new Timings();
  #latest = new Timings();
  #isClimbing = true;
  #growsNext = true;
  #step = BOLD_STEP;
  #restLeft = 0;
  #nextRest = 1;
  /** The trial that ended the climb, until it is checked. */
  #endOfClimb;
  #hasClimbedOn = false;
  /** Takes an answer that came while the window was full, with how many older requests it overtook, and the waits under way. */
  record(kind, milliseconds, overtaken, outstanding) {
    this.#latest.add(kind, milliseconds, overtaken);
    if (this.#latest.total < outstanding * 2) return;
    if (this.#latest.count < Math.max(ANSWERS.fewest, this.size / 2)) return;
    if (this.size === this.#settled) this.#rest();
    else this.#judge();
  }
  /** The host has said that it is overloaded. */
  halve() {
    this.#settleAt(Math.ceil(this.size / 2));
    this.#plan(true, CAREFUL_STEP, 2);
  }
  limitTo(most) {
    this.most = Math.min(this.most, most);
    if (Math.max(this.size, this.#settled) > most) this.#settleAt(Math.min(this.#settled, most));
  }
  get #hasEnough() {
    const enough = this.#isClimbing ? ANSWERS.enoughToClimb + this.size : ANSWERS.enough;
    return this.#latest.worth >= Math.max(enough, this.size);
  }
  #rest() {
    const latest = this.#latest;
    if (!this.#hasEnough && latest.error > WANTED_ERROR) return;
    if (this.#endOfClimb && !staysLost(this.#endOfClimb, latest)) {
      this.#climbOn();
      return;
    }
    this.#endOfClimb = void 0;
    const change = latest.slowdownFrom(this.#usual);
    if (change && this.#callsForTrial(change)) {
      this.#settleAt(this.size);
      this.#plan(change.size < 0, BOLD_STEP, 1);
      return;
    }
    latest.absorb(this.#usual, FADING);
    this.#settleAt(this.size, latest);
    if (--this.#restLeft <= 0) this.#beginTrial();
  }
  /** At the bound, quicker answers leave nothing to try. Most often they only follow a pause of our own. */
  #callsForTrial({ size, error }) {
    return (this.size === this.most ? size : Math.abs(size)) - SURE * error > SUDDEN_CHANGE;
  }
  /** The climb ended on a run of slow pages, and not on a queue. */
  #climbOn() {
    this.#settleAt(this.size, this.#latest);
    this.#plan(true, BOLD_STEP, 1);
    this.#isClimbing = this.#hasClimbedOn = true;
    this.#beginTrial();
  }
  #beginTrial() {
    const settled = this.#settled;
    if (settled === 1 || settled === this.most) this.#growsNext = settled === 1;
    const larger = Math.min(Math.max(Math.round(settled * this.#step), settled + 1), this.most);
    this.size = this.#growsNext ? larger : Math.round(settled / this.#step);
  }
  #judge() {
    const [before, during, isClimbing, isOver] = [this.#usual, this.#latest, this.#isClimbing, this.#hasEnough];
    const trial = { from: this.#settled, to: this.size, before, during, isClimbing, isOver };
    const slowdown = during.slowdownFrom(before);
    const ruling = slowdown && judgeTrial(trial, slowdown);
    if (ruling?.size === this.size) this.#keepTrial(ruling);
    else if (ruling) {
      this.#settleAt(ruling.size, before);
      if (ruling.isSure && ruling.size === this.most) this.#nextRest = Math.max(this.#nextRest, REST.atTheBound);
      this.#turnRound(ruling.isSure);
      if (isClimbing && (during.workers > 1 || !this.#hasClimbedOn)) this.#endOfClimb = { ...trial, from: ruling.size };
    } else if (isOver) this.#settleAt(this.#settled);
  }
  #keepTrial({ isSure }) {
    const grew = this.size > this.#settled;
    if (grew) this.#latest.absorb(this.#usual, FADING);
    this.#settleAt(this.size, this.#latest);
    this.#step = this.#isClimbing || isSure && this.#nextRest === 1 ? BOLD_STEP : CAREFUL_STEP;
    if (this.#isClimbing && isSure && this.size >= LEAP.from) this.#step = LEAP.step;
    this.#nextRest = 1;
    if (this.size === 1 || this.size === this.most) {
      if (isSure) this.#nextRest = grew ? REST.atTheBound : REST.afterProof;
      this.#turnRound(false);
    } else if (grew) this.#beginTrial();
  }
  /** The longer a size has held, the less often others are tried. */
  #turnRound(isSure) {
    this.#plan(!this.#growsNext, CAREFUL_STEP, this.#nextRest);
    this.#nextRest = Math.min(this.#nextRest * (isSure ? REST.afterProof : REST.afterDoubt), REST.longest);
  }
  #plan(grows, step, rest) {
    this.#isClimbing = false;
    this.#endOfClimb = void 0;
    this.#growsNext = grows;
    this.#step = step;
    this.#restLeft = this.#nextRest = rest;
  }
  #settleAt(size, usual = new Timings()) {
    this.size = this.#settled = size;
    this.#usual = usual;
    this.#latest = new Timings();
  }
};

// src/services/pacing/pacer.ts
const USUAL_BOUND = 64;
const WARY_BOUND = 16;
const SHORTEST_GAP_MS = 20;
const FIRST_GAP_MS = 80;
const LONGEST_GAP_MS = 2e3;
const TIMER_SLACK_MS = 5;
const Pacer = class {
  constructor(bounds, memory = {}, clock = REAL_CLOCK) {
    this.bounds = bounds;
    this.clock = clock;
    this.bound = bounds.concurrency ?? USUAL_BOUND;
    this.#window = new RequestWindow(this.bound);
    this.allowance = new Allowance(memory);
  }
  bounds;
  clock;
  allowance;
  /** The most requests that can ever be under way. */
  bound;
  #window;
  #waiting = [];
  #gap = 0;
  /** The oldest first. */
  #underWay = [];
  /** Of the requests under way, on the idle clock. */
  #sumOfStarts = 0;
  #lastResize = 0;
  #nextStart = 0;
  #lastCut = 0;
  #lastAnswer = 0;
  #holds = 0;
  #cancelTimer;
  /** After a change of size, times say nothing until connections are made and the host's queue has filled or drained. */
  #warmUp;
  /** Call `leave` when the request ends. */
  enter(isRetry = false) {
    const turn = this.#waiting.length === 0 && this.#admit();
    if (turn) return turn;
    return new Promise((start) => {
      if (isRetry) this.#waiting.unshift(start);
      else this.#waiting.push(start);
      if (isRetry && this.#gap > 0) this.pause(this.#gap * 1.5);
      this.#startWaiting();
    });
  }
  leave(turn) {
    const at = this.#underWay.indexOf(turn);
    if (at < 0) return;
    this.#underWay.splice(at, 1);
    this.#sumOfStarts -= turn.idleBefore;
    this.#startWaiting();
  }
  /** For a request that others make, such as a browser. Gives the function that ends it, which may be called twice. */
  async lend(kind) {
    let turn = await this.enter();
    return () => {
      if (!turn) return;
      this.answered(turn, kind);
      this.leave(turn);
      turn = void 0;
    };
  }
  /** Comes before `leave`. Answers of one `kind` should cost the host about the same. */
  answered(turn, kind) {
    this.#lastAnswer = this.clock.now();
    this.allowance.answered(this.#lastAnswer);
    if (turn.startedAt < this.#lastCut) return;
    if (this.#gap > 0) this.#narrowGap(0.95);
    else if (!this.#warmUp) this.#measure(turn, kind);
    else if (turn === this.#warmUp.filler || --this.#warmUp.answersLeft === 0) this.#warmUp = void 0;
  }
  /** Requests that were under way together tell of the same overload, so they count once. */
  overloaded({ startedAt }, toldToSlow) {
    if (startedAt < this.#lastCut) return;
    if (this.#window.size === 1) this.#gap = this.#widerGap(toldToSlow);
    this.#window.halve();
    this.#lastCut = this.clock.now();
  }
  /** A page has failed again and again though it had quiet before each try, so the gaps are not what it needs. */
  failedInQuiet() {
    this.#narrowGap(0.7);
  }
  /** For a host that is known to challenge fast clients by itself. */
  beWary() {
    this.#window.limitTo(this.bounds.concurrency ?? WARY_BOUND);
  }
  pause(milliseconds) {
    this.#nextStart = Math.max(this.#nextStart, this.clock.now() + milliseconds);
  }
  /** The host has lately said that requests come too fast. */
  get isLimited() {
    return this.#gap > 0;
  }
  /** The user or an earlier ban has asked for less than the usual bounds. */
  get isRestricted() {
    return this.bounds.rate !== void 0 || this.allowance.rate !== void 0 || this.bound < WARY_BOUND;
  }
  get isIdle() {
    return this.#underWay.length === 0 && this.#waiting.length === 0;
  }
  /** Milliseconds until a pause or a gap ends. */
  get delay() {
    return Math.max(this.#nextStart - this.clock.now(), 0);
  }
  /** Nothing starts until `work` ends. */
  async holdFor(work) {
    this.#holds++;
    await work.finally(() => {
      this.#holds--;
      this.#startWaiting();
    });
  }
  /** Lets all who wait go, to find that the run is over. */
  close() {
    this.#cancelTimer?.();
    for (const start of this.#waiting.splice(0)) start({ startedAt: 0, idleBefore: 0 });
  }
  get #isFull() {
    return this.#underWay.length >= this.#window.size;
  }
  #measure(turn, kind) {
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
  #narrowGap(factor) {
    this.#gap = this.#gap > SHORTEST_GAP_MS ? this.#gap * factor : 0;
  }
  /** A 503 may be a rate limit, as nginx's is. But if nothing gets through, the pages are broken and gaps won't help. */
  #widerGap(toldToSlow) {
    if (!toldToSlow && this.clock.now() - this.#lastAnswer > LONGEST_GAP_MS * 2) return 0;
    return Math.min(Math.max(this.#gap * (toldToSlow ? 2 : 1.25), FIRST_GAP_MS), LONGEST_GAP_MS);
  }
  #admit() {
    if (this.#holds > 0 || this.#isFull) return void 0;
    const now = this.clock.now();
    if (now < this.#nextStart) return void 0;
    const rate = Math.min(
      this.bounds.rate ?? Number.POSITIVE_INFINITY,
      this.allowance.rate ?? Number.POSITIVE_INFINITY
    );
    const wasDue = this.#waiting.length > 0 && now - this.#nextStart < TIMER_SLACK_MS;
    this.#nextStart = (wasDue ? this.#nextStart : now) + Math.max(this.#gap, 1e3 / rate);
    const turn = { startedAt: now, idleBefore: this.clock.idle() };
    this.#sumOfStarts += turn.idleBefore;
    if (this.#underWay.push(turn) === this.#warmUp?.size) this.#warmUp.filler ??= turn;
    return turn;
  }
  #startWaiting() {
    while (this.#waiting.length > 0) {
      const turn = this.#admit();
      if (!turn) break;
      this.#waiting.shift()?.(turn);
    }
    if (this.#waiting.length === 0 || this.#cancelTimer || this.#holds > 0 || this.#isFull) return;
    this.#cancelTimer = this.clock.after(this.delay, () => {
      this.#cancelTimer = void 0;
      this.#startWaiting();
    });
  }
};

export {
  costKindOf,
  challengesFastClients,
  Pacer
};
