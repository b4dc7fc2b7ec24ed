import * as v from 'valibot';
import { DAY } from '../../model/dates.ts';
import { isPreview } from '../../model/site.ts';
import { Pacer } from '../../services/pacing/pacer.ts';
import type { Run } from './run.ts';

/** Firewalls change, so the host's limit is then found again. */
const KEPT_DAYS = 30;
const KeptPace = v.object({
  rate: v.pipe(v.number(), v.gtValue(0)),
  bannedAt: v.pipe(v.string(), v.isoTimestamp()),
  /** The `rate` option at the time. Giving another is how a user overrules the pace. */
  option: v.optional(v.number()),
});

/** A crawl's pacer, which starts at the pace that the last ban taught, and keeps what the next one does. */
export async function pacerWithMemory({ settings, site, state, context, notes }: Run): Promise<Pacer | undefined> {
  if (settings.dir) return undefined;
  const file = isPreview(site) ? 'public-preview-pace.json' : 'public-pace.json';
  const stored = await state?.recallJson(file, KeptPace);
  const isRecent = stored && Math.abs(context.now().getTime() - Date.parse(stored.bannedAt)) < KEPT_DAYS * DAY;
  const kept = isRecent && stored.option === settings.rate ? stored : undefined;
  let noteAt: number | undefined;
  const note = (rate: number, cause: string): void => {
    noteAt ??= notes.length;
    notes[noteAt] =
      `The crawl kept to ${Number(rate.toPrecision(2))} requests a second, because ${cause}. Set "rate" to choose another pace.`;
  };
  if (kept) note(kept.rate, `the host banned a faster one on ${kept.bannedAt.slice(0, 10)}`);
  return new Pacer(settings, {
    rate: kept?.rate,
    onLowered(rate, bans) {
      // A run that resumes from a checkpoint must not meet the same ban.
      state?.rememberEvenIfStopped(file, { rate, bannedAt: context.now().toISOString(), option: settings.rate });
      note(rate, `the host banned it ${bans === 1 ? 'once' : `${bans} times`} for going faster`);
    },
  });
}
