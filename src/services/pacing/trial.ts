import type { Slowdown, Timings } from './timings.ts';

/** The share of a step that may show as longer answers: 0 is a host with room to spare, and 1 is one that only queues. */
const QUEUEING = { toGrow: 0.4, toShrink: 0.5 };
/** In standard errors, as are all leads. A trial ends early when it is this sure. */
export const SURE = 1.8;
/**
 * The lead that a trial needs. Where pages differ in cost, times say little for a while, but the order of the answers
 * does: a size that the host has shown workers for gets the benefit of the doubt, and one that it hasn't must earn it.
 */
const LEAD_NEEDED = { filled: 0.4, climbing: -1, growing: -0.25, unproven: 0.4, leavesWorkers: 0.6, leavesQueue: -0.2 };
const LEAD_FOR_A_SECOND_TRY = -0.5;
/** A run of quick pages looks like a queue that has gone, so only even pages end a smaller size's trial early. */
const MOST_ERROR_OF_EVEN_PAGES = 0.1;
/** A size is filled once this share of it was seen at work. */
const FILLED = 0.75;
/** Pages that follow each other often cost alike, so fewer slow ones prove nothing. */
const FEWEST_TO_DROP = 5;

/** Another number of requests at once, tried for a moment. */
export interface Trial {
  from: number;
  to: number;
  before: Timings;
  during: Timings;
  /** No size has been too much yet. */
  isClimbing: boolean;
  /** It has had all the answers that it will get. */
  isOver: boolean;
}

export interface Ruling {
  /** The size to keep. */
  size: number;
  isSure: boolean;
}

/** Undefined while it is too early to say. */
export function judgeTrial(trial: Trial, slowdown: Slowdown): Ruling | undefined {
  const lead = leadOf(trial.to, trial, slowdown);
  const isLost = lead < -SURE && trial.during.count >= FEWEST_TO_DROP;
  return (trial.to > trial.from ? judgeLarger : judgeSmaller)(trial, slowdown, lead, isLost);
}

function judgeLarger(trial: Trial, slowdown: Slowdown, lead: number, isLost: boolean): Ruling | undefined {
  const {
    from,
    to,
    during: { workers },
    isClimbing,
    isOver,
  } = trial;
  const hasRoom = workers > from;
  if (lead > (hasRoom && workers >= to * FILLED ? LEAD_NEEDED.filled : SURE)) return { size: to, isSure: true };
  if (!isLost && !isOver) return undefined;
  const needed = hasRoom ? LEAD_NEEDED[isClimbing ? 'climbing' : 'growing'] : LEAD_NEEDED.unproven;
  if (lead > needed) return { size: to, isSure: false };
  // The step went too far, but the workers that it showed may explain its times.
  return { size: hasRoom && leadOf(workers, trial, slowdown) > LEAD_NEEDED.filled ? workers : from, isSure: isLost };
}

function judgeSmaller(trial: Trial, { error }: Slowdown, lead: number, isLost: boolean): Ruling | undefined {
  const { from, to, before, isOver } = trial;
  if (lead > SURE && (isOver || error < MOST_ERROR_OF_EVEN_PAGES)) return { size: to, isSure: true };
  if (!isLost && !isOver) return undefined;
  const needed = before.workers > to ? LEAD_NEEDED.leavesWorkers : LEAD_NEEDED.leavesQueue;
  return { size: lead > needed ? to : from, isSure: isLost };
}

/** Whether a larger size that lost still looks bad beside the answers that came after it. */
export function staysLost(trial: Trial, after: Timings): boolean {
  const slowdown = trial.during.slowdownFrom(after);
  return !slowdown || leadOf(trial.to, trial, slowdown) < LEAD_FOR_A_SECOND_TRY;
}

/** Above 0 when `size` is better than the one before the trial, given that all requests beyond it only queued. */
function leadOf(size: number, { from, to }: Trial, slowdown: Slowdown): number {
  const step = Math.log(size / from);
  const bearable = step * (step > 0 ? QUEUEING.toGrow : QUEUEING.toShrink) + Math.log(to / size);
  return (bearable - slowdown.size) / slowdown.error;
}
