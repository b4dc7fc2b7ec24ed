// What themes put inside the content, and which differs from page to page, so that no comparison of pages shows it.

import { isDigit } from '../../../model/text.ts';
import { UPDATE_PHRASES } from '../date-phrases.ts';
import { ATTR } from '../html/attributes.ts';
import type { Element } from '../html/walker.ts';
import { asBuffered, type TextBuffer } from './text-buffer.ts';

const SITE_RELATION = /(?:^|\s)(?:prev|previous|next|edit)(?:\s|$)/i;
const NEIGHBOUR_CLASS =
  /(?:^|\s)(?:(?:nav|pager|pagination|post|page)[-_]+)?(?:prev|previous|next)(?:[-_]+(?:page|post|link))?(?:\s|$)/;
/** The editors of GitHub, GitLab, Gitea and MediaWiki. */
const EDITOR = /^https:\/\/[^/]+\/.+\/_?edit\/[^/]+\/.+\.\w+$|[?&;]action=edit(?:&|$)/;

/** A link to the previous or the next page, or to this page's editor. */
export function isSiteLink({ attributes }: Element): boolean {
  if (attributes.has(ATTR.rel) && SITE_RELATION.test(attributes.raw(ATTR.rel) ?? '')) return true;
  if (attributes.has(ATTR.class) && NEIGHBOUR_CLASS.test(attributes.raw(ATTR.class) ?? '')) return true;
  const href = attributes.startsWith(ATTR.href, 'h') || attributes.startsWith(ATTR.href, '/');
  const target = href ? (attributes.raw(ATTR.href) ?? '') : '';
  return target.length < 300 && target.includes('edit') && EDITOR.test(target);
}

const LONGEST_DATE = 32;

/** Whether the text from `start` on is too short to be more than a date or two, and holds a year. */
export function isJustADate(text: TextBuffer, start: number): boolean {
  return (
    text.length - start <= LONGEST_DATE &&
    /20[0-4]\d/.test(Buffer.from(text.view(start, text.length)).toString('latin1'))
  );
}

const SHORTEST_LINE = 8;
const LONGEST_LINE = 100;
/** Room for a month, a weekday and an author, but not for a sentence. */
const MOST_LETTERS_AFTER = 28;
const PHRASES = UPDATE_PHRASES.map((phrase) => asBuffered(phrase).toLowerCase());
/** Every block's end asks, so most are turned away by a small hash of their first four letters. */
const openingOf = (a = 0, b = 0, c = 0, d = 0): number =>
  ((a & 31) << 11) ^ ((b & 31) << 7) ^ ((c & 31) << 3) ^ (d & 31);
const OPENINGS = new Uint8Array(1 << 16);
for (const phrase of UPDATE_PHRASES) OPENINGS[openingOf(...Buffer.from(asBuffered(phrase), 'latin1'))] = 1;

/** Whether the text from `start` on is a line such as "Last updated on 3 March 2026". */
export function isUpdateLine(text: TextBuffer, start: number): boolean {
  const size = text.length - start;
  if (size < SHORTEST_LINE || size > LONGEST_LINE) return false;
  if (OPENINGS[openingOf(text.at(start), text.at(start + 1), text.at(start + 2), text.at(start + 3))] === 0)
    return false;
  const bytes = text.view(start, text.length);
  if (!bytes.some(isDigit)) return false;
  const line = Buffer.from(bytes).toString('latin1').toLowerCase();
  return PHRASES.some((phrase) => {
    const rest = line.startsWith(phrase) ? line.slice(phrase.length) : '';
    return /20\d\d|^\D{0,3}\d/.test(rest) && rest.replace(/[\d\W]/g, '').length <= MOST_LETTERS_AFTER;
  });
}
