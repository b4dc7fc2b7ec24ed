import { isAddress, locate } from '../../model/address.ts';
import type { Context } from '../../model/context.ts';
import type { Verdict } from '../../model/report.ts';
import { siteOf } from '../../model/site.ts';
import type { Source } from '../../model/source.ts';
import { emptyPageCache } from '../../model/survey.ts';
import type { Settings } from '../../options/table.ts';
import { surveySite } from '../../stages/survey/survey.ts';
import { judge } from '../../stages/verdicts/judge.ts';
import { openSource } from './open-source.ts';

/** The usual verdicts for just these URLs. Canonicals and redirects are followed, links aren't. */
export async function judgeUrls(urls: string[], settings: Settings, context: Context): Promise<Map<string, Verdict>> {
  const site = siteOf(settings);
  const crawl = await openSource({ settings, site, context });
  const addresses = urls.map((url) => locate(site, url) ?? '');
  const source: Source = {
    kind: crawl.kind,
    site: crawl.site,
    get robots() {
      return crawl.robots;
    },
    capacity: crawl.capacity,
    seeds: addresses.filter(isAddress),
    visit: async (address) => ({ answer: (await crawl.visit(address, {})).answer }),
    close: () => crawl.close(),
  };
  const run = {
    source,
    cache: emptyPageCache(),
    listedBefore: [],
    lists: undefined,
    isOurs: () => false,
    settings,
    context,
  };
  const survey = await surveySite(run).finally(() => source.close());
  const { verdicts } = judge(survey, [], settings, context.now());
  return new Map(
    urls.flatMap((url, at) => {
      const verdict = verdicts[survey.table.idOf(addresses[at]) ?? -1];
      return verdict ? [[url, verdict] as const] : [];
    }),
  );
}
