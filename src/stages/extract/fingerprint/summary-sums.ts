import { hashText, mix } from '../../../model/fingerprint.ts';
import { SPOT_KINDS } from '../../../model/spots.ts';
import { type PageLinks, referenceTo } from '../links.ts';
import { DEEPEST_DATA } from '../structured-data.ts';
import { type AddressKinds, addAddress } from './reference-sums.ts';
import type { SpotSums } from './spot-sums.ts';
import { normalised, withoutSpace } from './text-buffer.ts';

/** What the fingerprint covers besides the content. Each is empty if the user ignores it. */
export interface Summary {
  title: string;
  description: string;
  data: unknown[];
}

/** Dates that say when the page was made, which builds often stamp anew. An event's dates are content, and stay. */
const STAMP =
  /^(?:date(?:Modified|Published|Created)|(?:sd|upload)Date\w*|lastReviewed|copyright(?:Year|Notice)|priceValidUntil|@context)$/;
const ISO_DATE = /\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?/g;
const BETWEEN_WORDS = /([|:·•»«–—_｜：・()（）-])|\s+/;
const DESCRIPTION_PLACE = 1;
const { datum } = SPOT_KINDS;
const IN_DATA: AddressKinds = { part: 'data', path: datum, host: datum, query: datum };

/** A title is a sum of its words, so the site's name or release number shifts all titles alike. */
function sumOfWords(title: string, salt: number): number {
  let sum = 0;
  for (const word of normalised(title).split(BETWEEN_WORDS)) if (word) sum = (sum + mix(hashText(word), salt)) | 0;
  return sum;
}

/** `subject` sets this page's prices apart from the same prices on other pages. */
export function addSummary(summary: Summary, subject: number, links: PageLinks, sums: SpotSums): void {
  sums.addWhole('title', sumOfWords(summary.title, 0));
  const description = withoutSpace(summary.description);
  if (description !== '') {
    sums.addWhole('description', hashText(description));
    sums.name(DESCRIPTION_PLACE, 'the description');
    sums.note(DESCRIPTION_PLACE, SPOT_KINDS.description, 0, hashText(description), 0);
  }

  // `holder` is the name of the nearest thing, which ties a value to its own item of a list.
  const addData = (value: unknown, name: string, place: number, holder: number, depth: number): void => {
    if (depth > DEEPEST_DATA) return;
    if (Array.isArray(value)) for (const item of value) addData(item, name, place, holder, depth + 1);
    else if (typeof value === 'object' && value !== null) {
      const { name: own } = value as { name?: unknown };
      const isItem = typeof own === 'string' && depth > 0 && name !== '@graph';
      for (const [key, item] of Object.entries(value)) {
        if (STAMP.test(key)) continue;
        addData(item, key, mix(place, hashText(key)), isItem ? hashText(withoutSpace(own)) : holder, depth + 1);
      }
    } else {
      const text = String(value);
      const isPrice = /price$/i.test(name);
      const salt = place + holder + (isPrice ? subject : 0);
      const isAddress = /^(?:https?:\/)?\/\S*$/.test(text);
      const key = isAddress ? links.key(referenceTo(text)) : withoutSpace(text);
      sums.name(place, `the structured data's ${name.slice(0, 40)}`);
      // The site's own plain addresses are many, and hold no signature.
      if (isAddress && /^h|\?/.test(key)) return void addAddress(key, salt, place, IN_DATA, sums);
      const hash = name === 'name' || name === 'headline' ? sumOfWords(text, salt) : mix(hashText(key), salt);
      sums.addWhole('data', hash);
      sums.note(place, isPrice ? SPOT_KINDS.priceDatum : SPOT_KINDS.datum, 0, hash, 0);
    }
  };
  for (const script of summary.data)
    addData(typeof script === 'string' ? script.replace(ISO_DATE, '') : script, 'text', hashText('data'), 0, 0);
}
