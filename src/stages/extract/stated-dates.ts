import { toLastmod } from '../../model/dates.ts';
import { detach } from '../../model/text.ts';
import type { Metadata } from './metadata.ts';
import type { Scan } from './scan.ts';
import { hasType, type Thing, textOf } from './structured-data.ts';

/** Their dates aren't the page's. */
const NOT_THE_PAGE = /(?:WebSite|Organization|Person|Comment|Review|VideoObject|ImageObject|Book|Movie)$/;

/** For each meaning: the meta names that outrank structured data, its property there, and the names that don't. */
const SOURCES = [
  {
    meaning: 'changed',
    early: ['article:modified_time', 'og:updated_time'],
    property: 'dateModified',
    late: ['dcterms.modified', 'dc.date.modified', 'last-modified', 'lastmod', 'revised', 'updated_at'],
  },
  {
    meaning: 'published',
    early: ['article:published_time'],
    property: 'datePublished',
    late: ['dcterms.issued', 'dc.date.issued', 'dcterms.date', 'dc.date'],
  },
] as const;

export function firstDate(texts: (string | undefined)[]): string | undefined {
  for (const text of texts) {
    const date = dateIn(text);
    if (date) return date;
  }
  return undefined;
}

/** Several different values belong to the items of a list, or to comments. */
export function soleMicrodata(metadata: Metadata, name: string): string | undefined {
  const values = metadata.all(`itemprop:${name}`);
  return values.every((value) => value.slice(0, 10) === values[0]?.slice(0, 10)) ? values[0] : undefined;
}

/** When the page says that it last changed, or else that it was published. */
export function statedDate({ metadata, dates, content }: Scan, things: Thing[]): string | undefined {
  for (const { meaning, early, property, late } of SOURCES) {
    const date =
      firstInMeta(metadata, early) ??
      firstDate(things.map((thing) => (hasType(thing, NOT_THE_PAGE) ? undefined : textOf(thing[property])))) ??
      dateIn(dates.hasOwnMicrodata(meaning) ? soleMicrodata(metadata, property.toLowerCase()) : undefined) ??
      firstInMeta(metadata, late) ??
      dateIn(dates.sole(meaning, content.hasMain));
    if (date) return date;
  }
  return undefined;
}

function firstInMeta(metadata: Metadata, names: readonly string[]): string | undefined {
  return firstDate(names.map((name) => metadata.first(name)));
}

function dateIn(text: string | undefined): string | undefined {
  const date = text && toLastmod(text);
  return date ? detach(date) : undefined;
}
