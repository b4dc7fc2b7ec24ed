import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  retrying
} from "./chunk-4L3ILYGX.js";
import {
  Conflict,
  Failure
} from "./chunk-BLRPWVGQ.js";

// src/services/stores/lock.ts
const LEASE_MS = 15e3;
const HEARTBEAT_MS = 2e3;
const LONGEST_WAIT_MS = 10 * 6e4;
async function waitForLock(tryLock, { label, firstMs, context }) {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  const afterResult = (lock2) => !lock2 && performance.now() < deadline;
  const lock = await retrying({ attempts: Infinity, firstMs, signal: context.signal, afterResult }, tryLock);
  if (lock) return lock;
  throw new Failure(`Another run has been writing to ${label} for ten minutes. Let it end, then run this one again.`);
}
function lockLost(label) {
  return new Conflict(`This run stalled or lost its lock while it wrote to ${label}. Run it again.`);
}

export {
  LEASE_MS,
  HEARTBEAT_MS,
  waitForLock,
  lockLost
};
