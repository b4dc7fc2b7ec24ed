import { decodeHTMLAttribute } from 'entities/decode';
import { HASH_SEED, stirWord } from '../../../model/fingerprint.ts';
import { codeUnitsOf } from './code-units.ts';
import { NameTable, UNKNOWN } from './name-table.ts';

const NAMES = [
  ...['href', 'rel', 'hreflang', 'media', 'type', 'lang', 'name', 'property', 'content', 'http-equiv'],
  ...['id', 'class', 'role', 'hidden', 'itemprop', 'datetime', 'shadowrootmode', 'data-cfemail'],
  ...['src', 'srcset', 'alt', 'width', 'height', 'data-src', 'data-srcset', 'data-lazy-src', 'data-lazy-srcset'],
  ...['data-original', 'data-lazy', 'poster', 'title', 'aria-label', 'autoplay', 'controls', 'loop'],
  ...['videoid', 'data-videoid', 'data-video-id', 'data-id', 'playlabel', 'videotitle', 'data-title', 'data-poster'],
  ...['itemscope', 'itemtype'],
  ...['action', 'method', 'form', 'formaction', 'formmethod', 'value', 'checked', 'disabled', 'required', 'multiple'],
] as const;

export type Attribute = number & { attribute: true };

/** The attributes that anything asks for. All others are passed over. */
export const ATTR = Object.fromEntries(NAMES.map((name, index) => [name, index])) as Record<
  (typeof NAMES)[number],
  Attribute
>;

export const ATTRIBUTE_NAMES = new NameTable(NAMES);

// Shared between pages, as only one is read at a time.
const starts = new Int32Array(NAMES.length);
const ends = new Int32Array(NAMES.length);

/** The attributes of the current start tag, as places in the page. A value becomes a string only when asked for. */
export class Attributes {
  /** Where the name of the last attribute starts, known or not. */
  lastNameAt = 0;
  private tagStart = 0;
  private readonly units: Uint16Array;

  constructor(private readonly html: string) {
    this.units = codeUnitsOf(html);
    starts.fill(0);
  }

  has(attribute: Attribute): boolean {
    // Nothing is cleared between tags: what lies before this tag belongs to an earlier one.
    return (starts[attribute] as number) > this.tagStart;
  }

  get(attribute: Attribute): string | undefined {
    const raw = this.raw(attribute);
    return raw?.includes('&') ? decodeHTMLAttribute(raw) : raw;
  }

  /** With its entities as written. */
  raw(attribute: Attribute): string | undefined {
    return this.has(attribute) ? this.html.slice(starts[attribute], ends[attribute]) : undefined;
  }

  startsWith(attribute: Attribute, character: string): boolean {
    return this.has(attribute) && this.units[starts[attribute] as number] === character.charCodeAt(0);
  }

  /** Lets a cache be asked for a value without making a string of it. */
  hashOf(attribute: Attribute): number {
    const { units } = this;
    const end = ends[attribute] as number;
    let at = starts[attribute] as number;
    let hash = stirWord(HASH_SEED, end - at);
    for (; at < end - 1; at += 2) hash = stirWord(hash, (units[at] as number) | ((units[at + 1] as number) << 16));
    return at < end ? stirWord(hash, units[at] as number) : hash;
  }

  hasLength(attribute: Attribute, length: number): boolean {
    return (ends[attribute] as number) - (starts[attribute] as number) === length;
  }

  /** For values that are keywords. Empty when absent. */
  keyword(attribute: Attribute): string {
    return this.get(attribute)?.trim().toLowerCase() ?? '';
  }

  /** The start tag as written, for the rare element whose attributes have names that can't be foreseen. */
  source(): string {
    return this.html.slice(this.tagStart, this.html.indexOf('>', this.tagStart));
  }

  beginTag(start: number): void {
    this.tagStart = start;
  }

  /** `attribute` is an index into the known names, and `start` and `end` are the value's. */
  add(attribute: number, nameAt: number, start: number, end: number): void {
    this.lastNameAt = nameAt;
    // Of two with one name, the first counts.
    if (attribute === UNKNOWN || this.has(attribute as Attribute)) return;
    starts[attribute] = start;
    ends[attribute] = end;
  }
}
