import type { PageFacts, ReadPage } from '../../model/page.ts';
import type { PageRequest, ReadingRules } from '../../model/source.ts';
import { closerLook } from './closer-look.ts';
import type { Content, Selection, Strictness } from './fingerprint/content.ts';
import { fingerprintOf } from './fingerprint/fingerprint.ts';
import { PlaceNames } from './fingerprint/place-names.ts';
import { tidy } from './html/text.ts';
import { LinkCache, type PageLinks } from './links.ts';
import { noteWallSigns } from './notices/wall-signs.ts';
import { type Observer, Scan } from './scan.ts';
import { statedDate } from './stated-dates.ts';
import { placeStreamedParts } from './streamed-parts.ts';
import { mainThings } from './structured-data.ts';
import { noteStub } from './stubs.ts';

export type Extractor = (html: string, request: PageRequest) => ReadPage;

/** What an extension can draw on once the page is read. */
export interface ScannedPage {
  scan: Scan;
  links: PageLinks;
}

/** Watches one page go by, then adds to its facts or links. */
export interface PageAddOn extends Observer {
  finish?(page: ReadPage, scanned: ScannedPage): void;
}

/** Each is tried only if the one before finds nothing, so that no page is blind to edits. */
const STRICTNESS: Strictness[] = [
  { mainOnly: true, dropChrome: true },
  { mainOnly: true, dropChrome: false },
  { mainOnly: false, dropChrome: true },
  { mainOnly: false, dropChrome: false },
];
const LONGEST_TITLE = 300;
/** In characters, without white space: about a sentence, such as "Redirecting to …". */
const NEXT_TO_NO_TEXT = 100;
/** A word or two, such as "Loading…". */
const PLACEHOLDER_TEXT = 24;

/** Loads only the code that the rules call for. */
export async function createExtractor(rules: ReadingRules): Promise<Extractor> {
  const cache = new LinkCache(rules.site);
  const hasSelectors = rules.contentSelector !== undefined || rules.ignoreSelector.length > 0;
  const select = hasSelectors ? await (await import('./fingerprint/selection.ts')).compileSelectors(rules) : undefined;
  const hasExtensions = rules.images || rules.videos || rules.news || rules.forms.length > 0;
  const extensionsFor = hasExtensions
    ? (await import('./extensions/extensions.ts')).compileExtensions(rules)
    : undefined;

  return (streamed, { address, outline }) => {
    const html = placeStreamedParts(streamed);
    const names = outline ? new PlaceNames() : undefined;
    const start = (): PageAddOn[] => [...(extensionsFor?.(address) ?? []), ...(names ? [names] : [])];
    const read = (selection?: Selection) => ({ selection, ...scanForContent(html, selection, start) });
    const { scan, extensions, wasEmpty, selection } = select ? select(html, read) : read();
    const links = cache.forPage(address, scan.metadata.base);
    const isBare = scan.content.textLength < NEXT_TO_NO_TEXT;
    // This resolves the links, which the fingerprint then finds done.
    const addresses = links.addresses(scan.followed);
    const facts: PageFacts = {
      title: tidy(scan.title ?? '', LONGEST_TITLE),
      ...fingerprintOf(scan.counted, scan.content, links, names?.names),
      ...scan.metadata.signals(address, links, isBare && scan.scripts !== 'loaded'),
    };
    if (html !== streamed || wasEmpty) facts.readAnew = true;
    const page = { facts, links: addresses };
    const language = tidy(scan.metadata.language ?? scan.metadata.first('content-language') ?? '', 35);
    if (language) facts.language = language;
    noteWallSigns(facts, scan.content, address, html);
    const date = statedDate(scan, mainThings(scan.data));
    if (date) facts.statedDate = date;
    const isShell = wasEmpty || (isBare && page.links.length === 0) || holdsOnlyAPlaceholder(scan.content);
    if (isShell && scan.scripts !== 'none') facts.drawnByScript = true;
    const hasLinksOrText = page.links.length > 0 || !holdsOnlyAPlaceholder(scan.content);
    if (facts.drawnByScript && !wasEmpty && hasLinksOrText && /<h[12][\s>]/i.test(html)) facts.mayBeWhole = true;
    scan.metadata.addStreamed(facts, streamed, links);
    noteStub(facts, { html, address, textLength: scan.content.textLength, links });
    for (const extension of extensions) extension.finish?.(page, { scan, links });
    const ownText = closerLook(address, rules.site.basePath, html, page, scan.content.textLength);
    if (ownText) scanForContent(html, selection, ownText).extensions[0]?.finish?.(page, { scan, links });
    if (facts.nofollow) page.links = [];
    return page;
  };
}

function scanForContent(
  html: string,
  selection: Selection | undefined,
  startExtensions: () => PageAddOn[],
): { scan: Scan; extensions: PageAddOn[]; wasEmpty: boolean } {
  let hasMain = false;
  for (let attempt = 0; ; attempt++) {
    const extensions = startExtensions();
    const scan = new Scan(html, STRICTNESS[attempt] as Strictness, selection, extensions);
    const { content } = scan;
    // Content that the user's own selectors emptied is meant to be empty.
    const isEmpty = content.textLength === 0 && !content.hasReferences && !content.wasTrimmed;
    // A page with a `main` has said where its content is, so its header and footer never stand in for that.
    hasMain ||= content.hasMain;
    const isLast = !content.leftOut || attempt === STRICTNESS.length - (hasMain ? 2 : 1);
    if (!isEmpty || isLast) return { scan, extensions, wasEmpty: isEmpty || attempt > 0 };
  }
}

function holdsOnlyAPlaceholder(content: Content): boolean {
  return content.textLength < PLACEHOLDER_TEXT && !content.hasReferences;
}
