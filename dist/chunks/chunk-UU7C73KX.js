import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Journal,
  planSites,
  replaceReferences,
  settingsOf
} from "./chunk-QKUB4LUO.js";
import {
  generate
} from "./chunk-ZJSWKSER.js";
import {
  findBrowser
} from "./chunk-WBTPEPJO.js";
import {
  notify
} from "./chunk-FQLQQOAG.js";
import {
  eachInParallel
} from "./chunk-MX744WVC.js";
import {
  keepHeapTight
} from "./chunk-N652O4E2.js";
import {
  failedNotices
} from "./chunk-UHAR2VJQ.js";
import {
  secretsOf
} from "./chunk-LYGGCJ2F.js";
import {
  Failure,
  Interrupted,
  OptionsError,
  Refusal,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  describeRun
} from "./chunk-KSNXWV3M.js";
import {
  grouped
} from "./chunk-IRDX3FA4.js";

// src/shells/lambda/outcome.ts
const LONGEST_ERROR = 2e3;
function failedWith(before, error, message) {
  const outcome = error instanceof Refusal ? "refused" : "failed";
  const cause = error instanceof OptionsError ? `Bad options. ${message}` : message;
  return { ...before, outcome, error: cause.slice(0, LONGEST_ERROR) };
}
function record(result, journal) {
  const { outcome, counts, error, dryRun } = result;
  if (outcome === "unfinished") {
    journal.write("INFO", "Out of time. The next invocation goes on from here.", result);
    return result;
  }
  const succeeded = outcome === "succeeded";
  const pages = counts && { Listed: counts.listed, Changes: counts.added + counts.changed + counts.removed };
  const metrics = !dryRun && journal.metrics({ Succeeded: Number(succeeded), Failed: Number(!succeeded), ...pages });
  journal.write(succeeded ? "INFO" : "ERROR", error ?? "Done.", { ...result, ...metrics });
  return result;
}
function throwUnlessSucceeded(sites) {
  const bad = sites.filter(({ outcome }) => outcome !== "succeeded");
  if (bad.length === 0) return;
  const unfinished = "Out of time, with its progress saved. Invoke the function again to go on.";
  const message = bad.map(({ siteUrl, error = unfinished }) => `${siteUrl}: ${error}`).join("\n");
  throw bad.every(({ outcome }) => outcome === "refused") ? new Refusal(message) : new Failure(message);
}

// src/shells/lambda/time-budget.ts
const READING_SHARE = 2 / 3;
const FINISHING_SHARE = 0.95;
const LONGEST_TIMER = 2 ** 31 - 1;
function startClock(invocation) {
  const controller = new AbortController();
  const remaining = invocation.getRemainingTimeInMillis?.() ?? Number.POSITIVE_INFINITY;
  const after = (share, act) => setTimeout(act, Math.max(0, Math.min(remaining * share, LONGEST_TIMER)));
  let isLate = false;
  let hasReadAll = false;
  const check = () => {
    if (isLate && !hasReadAll) controller.abort();
  };
  const timers = [
    after(READING_SHARE, () => {
      isLate = true;
      check();
    }),
    after(FINISHING_SHARE, () => controller.abort())
  ];
  return {
    signal: controller.signal,
    watch({ stage, done, total }) {
      if (stage !== "read") return;
      hasReadAll = done >= total;
      check();
    },
    stop: () => timers.forEach(clearTimeout)
  };
}

// src/shells/lambda/turn.ts
const MOST_STALLS = 2;
const MOST_TURNS = 80;
async function takeTurn(site, last, invocation) {
  const journal = new Journal(invocation, site.name);
  const clock = startClock(invocation);
  const context = {
    signal: clock.signal,
    onLargeSite: keepHeapTight,
    progress(progress) {
      clock.watch(progress);
      journal.progress(progress);
    },
    warn: (message) => journal.write("WARN", message),
    now: () => /* @__PURE__ */ new Date()
  };
  const before = { ...last, siteUrl: site.name, outcome: "unfinished", turns: (last?.turns ?? 0) + 1 };
  try {
    const settings = await readSettings(site, journal, context.signal);
    if (settings.dryRun) before.dryRun = true;
    const next = before.counts ? withNotices(before, await notify(settings, context)) : await generateOn(before, settings, context, journal);
    return record(next, journal);
  } catch (error) {
    return record(failedWith(before, error, journal.clean(messageOf(error))), journal);
  } finally {
    clock.stop();
  }
}
async function readSettings({ options }, journal, signal) {
  const revealed = await replaceReferences(
    options,
    async (reference, key) => (await import("./read-secret-V3L7C23N.js")).readSecret(reference, key, signal)
  );
  const settings = settingsOf(revealed, process.env.SITEMAP_STATE_BUCKET);
  journal.hide(secretsOf(settings));
  if (settings.render !== "off") findBrowser(settings.browser);
  return settings;
}
async function generateOn(before, settings, context, journal) {
  const canResume = settings.state !== void 0 && !settings.dryRun;
  try {
    const report = await generate(settings, context);
    for (const line of describeRun(report)) journal.write("INFO", line);
    const { siteUrl, outcome, turns, dryRun } = before;
    const { sitemapUrl, changed, counts, notices } = report;
    const published = { siteUrl, outcome, turns, dryRun, sitemapUrl, changed, counts, notices };
    const cutShort = canResume && context.signal.aborted && notices.some((notice) => notice.outcome === "waiting");
    return cutShort ? published : withNotices(published, notices);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    if (canResume) return afterInterruption(before, error.visited);
    throw new Failure(
      'The site takes longer than one invocation, and a dry run or a run with no "state" has no checkpoint to go on from.'
    );
  }
}
function withNotices(published, notices) {
  const faults = failedNotices(notices);
  if (faults.length === 0) return { ...published, outcome: "succeeded", notices };
  const causes = faults.join(" ");
  return failedWith({ ...published, notices }, void 0, `The sitemap is published, but a notice failed. ${causes}`);
}
function afterInterruption(before, visited) {
  const stalls = visited > (before.visited ?? 0) ? 0 : (before.stalls ?? 0) + 1;
  const next = { ...before, visited: visited || before.visited, stalls };
  const read = `${grouped(next.visited ?? 0)} addresses read`;
  if (stalls >= MOST_STALLS) {
    throw new Failure(
      `No progress in ${stalls} invocations in a row, with ${read}. Check that the site answers, or give the function more time or memory.`
    );
  }
  if (before.turns < MOST_TURNS) return next;
  throw new Failure(
    `Not finished after ${MOST_TURNS} invocations, with ${read}. Raise "concurrency" or "rate", or "exclude" part of the site.`
  );
}

// src/shells/lambda/night.ts
const SITES_AT_ONCE = 8;
async function beginNight(event, invocation) {
  try {
    return await planSites(event, process.env);
  } catch (error) {
    new Journal(invocation).write("ERROR", messageOf(error));
    throw error;
  }
}
function endNight(sites) {
  throwUnlessSucceeded(sites);
  return { changed: sites.some(({ changed }) => changed), sites };
}
async function runPlainNight(event, invocation) {
  const sites = await beginNight(event, invocation);
  const results = [];
  await eachInParallel(sites, SITES_AT_ONCE, async (site, at) => {
    results[at] = await takeTurn(site, void 0, invocation);
  });
  return endNight(results);
}

export {
  failedWith,
  record,
  takeTurn,
  SITES_AT_ONCE,
  beginNight,
  endNight,
  runPlainNight
};
