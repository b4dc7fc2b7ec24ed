import { publicUrl } from '../../model/address.ts';
import { otherSitemapsOf } from '../../model/built-sitemap.ts';
import type { Caution } from '../../model/caution.ts';
import { Interrupted } from '../../model/failure.ts';
import type { Learnt } from '../../model/learnt.ts';
import type { Source } from '../../model/source.ts';
import type { OutputFile } from '../../model/store.ts';
import { emptyPageCache, type History, type PageCache, type Survey } from '../../model/survey.ts';
import { learnNoise } from '../../stages/changes/noise/learn.ts';
import { withSpotBudget } from '../../stages/changes/noise/spot-budget.ts';
import { drawnSiteWarning } from '../../stages/report/drawn-pages.ts';
import { type SurveyJob, surveySite } from '../../stages/survey/survey.ts';
import { causesOfFewPages } from '../../stages/verdicts/causes.ts';
import { recallCaution, rememberCaution } from './caution.ts';
import { listedWithoutEchoes, openWithoutEchoes } from './echoed-secrets.ts';
import { pacerWithMemory } from './kept-pace.ts';
import { fingerprintMethod, openSource, pageCacheKey } from './open-source.ts';
import { ownFileTest } from './own-files.ts';
import { rulesInForce } from './robots-memory.ts';
import type { Run } from './run.ts';

const MOST_PAGE_WARNINGS = 10;

export interface SiteReading {
  survey: Survey;
  learnt: Learnt;
  caution: Caution;
  /** Closed by now. */
  source: Source;
  /** What the state should keep of it, if that is new. */
  stateFiles: OutputFile[];
}

/** Surveys the site with what the state remembers. If the run is stopped, it leaves a checkpoint there. */
export async function readSite(run: Run, history: History, onRefused?: SurveyJob['onRefused']): Promise<SiteReading> {
  const { settings, context, state } = run;
  const caution = await recallCaution(run, history);
  const keepsState = state !== undefined && !settings.dryRun;
  const pacer = await pacerWithMemory(run);
  const source = await openWithoutEchoes(run, (adaptReader) =>
    openSource({ ...run, listed: history.pages, pacer, adaptReader }),
  );
  const key = pageCacheKey(settings, source.site);
  let cache: PageCache | undefined;
  try {
    source.robots = await rulesInForce(source, run, history);
    const resumed = keepsState ? await state.resume(key, history.ledger) : undefined;
    const recalled = resumed ? undefined : await state?.recall(key);
    cache = resumed ?? recalled ?? emptyPageCache();
    const lists =
      settings.urls.length > 0
        ? (await import('../../stages/source/lists/read-lists.ts')).readLists({ settings, site: source.site, context })
        : undefined;
    const survey = await surveySite({
      source: withSpotBudget(source, history.ledger?.learnt),
      cache,
      listedBefore: history.pages,
      lists: lists && listedWithoutEchoes(lists, run),
      caution,
      siteSitemap: await siteSitemapOf(run, source, history),
      onRefused,
      isOurs: ownFileTest(run, source, history.ledger),
      settings,
      context,
    });
    warnAboutPages(survey, run);
    const method = fingerprintMethod(settings);
    const learnt = await learnNoise({ survey, source, ledger: history.ledger, method, context, notes: run.notes });
    const isNew = keepsState && (!recalled || survey.differsFromCache);
    return { survey, learnt, caution, source, stateFiles: isNew ? [state.pagesFile(survey.table, key)] : [] };
  } catch (error) {
    if (!context.signal.aborted || !cache) throw error;
    if (keepsState) await state.checkpoint(cache, key, history.ledger);
    throw new Interrupted(keepsState, cache.answered.size);
  } finally {
    rememberCaution(run, caution);
    await source.close();
  }
}

async function siteSitemapOf(run: Run, source: Source, { ledger }: History): Promise<SurveyJob['siteSitemap']> {
  const { names, settings, context } = run;
  if (source.kind !== 'crawl' || source.robots.sitemaps.length === 0) return undefined;
  const { readSiteSitemaps } = await import('../../stages/source/lists/site-sitemaps.ts');
  const isOwnChild = (url: string): boolean =>
    ledger?.files[url.replace(names.folderUrl, '')] !== undefined || otherSitemapsOf(ledger?.inherited).includes(url);
  const { pages, isWhole } = readSiteSitemaps({ source, ownUrl: names.sitemapUrl, isOwnChild, settings, context });
  return { pages: listedWithoutEchoes(pages, run), isWhole };
}

function warnAboutPages(survey: Survey, { settings, context }: Run): void {
  const { table, site } = survey;
  const warnings: string[] = [];
  for (let id = 0; id < table.size; id++) {
    const facts = table.pageAt(id)?.facts;
    if (facts?.warning) warnings.push(`${publicUrl(site, table.addressOf(id))}: ${facts.warning}`);
  }
  for (const warning of warnings.sort().slice(0, MOST_PAGE_WARNINGS)) context.warn(warning);
  for (const cause of causesOfFewPages(survey, settings.maxRedirects)) context.warn(cause);
  const drawn = settings.render === 'off' && drawnSiteWarning(survey);
  if (drawn) context.warn(drawn);
}
