import type { Context } from '../../model/context.ts';
import { digest } from '../../model/digest.ts';
import type { LedgerEntry } from '../../model/ledger.ts';
import type { Site } from '../../model/site.ts';
import type { PageReader, ReadingRules, Source } from '../../model/source.ts';
import { choicesThatShape, type Settings } from '../../options/table.ts';
import { Pacer } from '../../services/pacing/pacer.ts';
import { FINGERPRINT_VERSION } from '../../stages/extract/fingerprint/version.ts';
import { createPageReader } from '../../stages/extract/reader.ts';

interface SourceJob {
  settings: Settings;
  site: Site;
  context: Context;
  /** The pages of the last sitemap. */
  listed?: LedgerEntry[];
  pacer?: Pacer;
  adaptReader?(reader: PageReader): PageReader;
}

export async function openSource(job: SourceJob): Promise<Source> {
  const { settings, site, context, listed, pacer = new Pacer(settings), adaptReader = (reader) => reader } = job;
  let reader: PageReader | undefined;
  const readerFor = (settled: Site): PageReader => {
    reader = adaptReader(createPageReader(readingRules(settings, settled)));
    return reader;
  };
  const open = settings.dir
    ? (await import('../../stages/source/folder/folder-source.ts')).openFolder
    : (await import('../../stages/source/crawl/crawl-source.ts')).openCrawl;
  const opening = { settings, site, listed, readerFor, context, pacer };
  const source = await open(opening);
  if (settings.render === 'off') return source;
  try {
    const { withRendering } = await import('../../stages/source/render/render-source.ts');
    return await withRendering(source, { settings, reader: reader as PageReader, context, pacer });
  } catch (error) {
    await source.close();
    throw error;
  }
}

export function readingRules(settings: Settings, site: Site): ReadingRules {
  const { contentSelector, ignoreSelector, images, videos, news, forms, maxFormChoices } = settings;
  return { site, contentSelector, ignoreSelector, images, videos, news, forms, maxFormChoices };
}

/** Names all that shapes a fingerprint. */
export function fingerprintMethod(settings: Settings): string {
  return `${FINGERPRINT_VERSION}-${digest(JSON.stringify(choicesThatShape('fingerprint', settings)), 8)}`;
}

/** Names all that shapes a page's facts and links, so that remembered ones are used only where they still hold. */
export function pageCacheKey(settings: Settings, site: Site): string {
  const choices = [site, choicesThatShape('facts', settings)];
  return `${fingerprintMethod(settings)}-${digest(JSON.stringify(choices))}`;
}
