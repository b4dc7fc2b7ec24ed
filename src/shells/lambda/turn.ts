import { generate } from '../../commands/generate.ts';
import { notify } from '../../commands/notify.ts';
import type { Context } from '../../model/context.ts';
import { Failure, Interrupted, messageOf } from '../../model/failure.ts';
import type { Notice } from '../../model/report.ts';
import { grouped } from '../../model/text.ts';
import { secretsOf } from '../../options/secrets.ts';
import type { Settings } from '../../options/table.ts';
import { failedNotices } from '../../stages/notify/describe.ts';
import { describeRun } from '../../stages/report/summary.ts';
import { findBrowser } from '../../stages/source/render/find-browser.ts';
import { keepHeapTight } from '../heap.ts';
import { Journal } from './journal.ts';
import { failedWith, record, type SiteResult } from './outcome.ts';
import { replaceReferences } from './references.ts';
import { settingsOf } from './settings.ts';
import type { PlannedSite } from './sites.ts';
import { type LambdaInvocation, startClock } from './time-budget.ts';

/** One turn without progress may be a host's bad quarter of an hour. */
const MOST_STALLS = 2;
/** Of 15 minutes at most, so a run ends before its execution times out and before the next night's starts. */
export const MOST_TURNS = 80;

/** One site's share of one invocation. Whatever happens is in the result, not thrown. */
export async function takeTurn(
  site: PlannedSite,
  last: SiteResult | undefined,
  invocation: LambdaInvocation,
): Promise<SiteResult> {
  const journal = new Journal(invocation, site.name);
  const clock = startClock(invocation);
  const context: Context = {
    signal: clock.signal,
    onLargeSite: keepHeapTight,
    progress(progress) {
      clock.watch(progress);
      journal.progress(progress);
    },
    warn: (message) => journal.write('WARN', message),
    now: () => new Date(),
  };
  const before: SiteResult = { ...last, siteUrl: site.name, outcome: 'unfinished', turns: (last?.turns ?? 0) + 1 };
  try {
    const settings = await readSettings(site, journal, context.signal);
    if (settings.dryRun) before.dryRun = true;
    const next = before.counts
      ? withNotices(before, await notify(settings, context))
      : await generateOn(before, settings, context, journal);
    return record(next, journal);
  } catch (error) {
    return record(failedWith(before, error, journal.clean(messageOf(error))), journal);
  } finally {
    clock.stop();
  }
}

async function readSettings({ options }: PlannedSite, journal: Journal, signal: AbortSignal): Promise<Settings> {
  const revealed = await replaceReferences(options, async (reference, key) =>
    (await import('./read-secret.ts')).readSecret(reference, key, signal),
  );
  const settings = settingsOf(revealed, process.env.SITEMAP_STATE_BUCKET);
  journal.hide(secretsOf(settings));
  if (settings.render !== 'off') findBrowser(settings.browser);
  return settings;
}

async function generateOn(
  before: SiteResult,
  settings: Settings,
  context: Context,
  journal: Journal,
): Promise<SiteResult> {
  const canResume = settings.state !== undefined && !settings.dryRun;
  try {
    const report = await generate(settings, context);
    for (const line of describeRun(report)) journal.write('INFO', line);
    const { siteUrl, outcome, turns, dryRun } = before;
    const { sitemapUrl, changed, counts, notices } = report;
    const published = { siteUrl, outcome, turns, dryRun, sitemapUrl, changed, counts, notices };
    const cutShort = canResume && context.signal.aborted && notices.some((notice) => notice.outcome === 'waiting');
    return cutShort ? published : withNotices(published, notices);
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    if (canResume) return afterInterruption(before, error.visited);
    throw new Failure(
      'The site takes longer than one invocation, and a dry run or a run with no "state" has no checkpoint to go on from.',
    );
  }
}

/** The sitemap stays published, but a notice that failed needs the user, and so an alarm. */
function withNotices(published: SiteResult, notices: Notice[]): SiteResult {
  const faults = failedNotices(notices);
  if (faults.length === 0) return { ...published, outcome: 'succeeded', notices };
  const causes = faults.join(' ');
  return failedWith({ ...published, notices }, undefined, `The sitemap is published, but a notice failed. ${causes}`);
}

/** `visited` is 0 for a turn that was stopped before or after it read, and so left the checkpoint as it was. */
function afterInterruption(before: SiteResult, visited: number): SiteResult {
  const stalls = visited > (before.visited ?? 0) ? 0 : (before.stalls ?? 0) + 1;
  const next = { ...before, visited: visited || before.visited, stalls };
  const read = `${grouped(next.visited ?? 0)} addresses read`;
  if (stalls >= MOST_STALLS) {
    throw new Failure(
      `No progress in ${stalls} invocations in a row, with ${read}. Check that the site answers, or give the ` +
        'function more time or memory.',
    );
  }
  if (before.turns < MOST_TURNS) return next;
  throw new Failure(
    `Not finished after ${MOST_TURNS} invocations, with ${read}. Raise "concurrency" or "rate", or "exclude" part of the site.`,
  );
}
