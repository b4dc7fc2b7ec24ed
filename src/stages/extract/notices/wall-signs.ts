import { type Address, pathOf } from '../../../model/address.ts';
import type { PageFacts } from '../../../model/page.ts';
import type { Content } from '../fingerprint/content.ts';
import { withoutSpace } from '../fingerprint/text-buffer.ts';
import { bareWordsOf } from './bare-words.ts';
import { gistOf } from './gist.ts';
import { LONGEST_SHORT_TEXT, ShortText } from './short-text.ts';

/** Error and maintenance pages say less than this, in bytes without white space. */
const LONGEST_GIST = 2500;
/** A page with more links is no notice, and is spared the search. */
const MOST_REFERENCES = 40;
/** Less is a label, such as "Sold out", that many real pages may come to share. */
const SHORTEST_NOTICE = 20;
/** In characters: two or three sentences. */
const LONGEST_BRIEF_TEXT = 250;
/** A minifier may leave out the end tags of `html` and `body`, but none of these. */
const CONTAINER_TAG = /<(\/?)(?:div|main|article|section)[\s>]/gi;

/** Sets what shows a page up as a notice or a part of itself, once it is compared with others. */
export function noteWallSigns(facts: PageFacts, content: Content, address: Address, html: string): void {
  if (isCutShort(html, content)) facts.cutShort = true;
  const { textLength, references, firstReference } = content;
  const hasFewLinks = references.length - firstReference <= MOST_REFERENCES;
  if (textLength > (hasFewLinks ? LONGEST_SHORT_TEXT : LONGEST_GIST)) return;
  const text = new ShortText(content);
  strikeAddress(text, address);
  // Pictures may be all that tells pages with no text apart.
  if (textLength === 0 && !content.hasReferences) facts.gist = '';
  else if (textLength > 0 && textLength <= LONGEST_GIST) facts.gist = gistOf(text);
  if (hasFewLinks) noteWording(facts, text);
}

function strikeAddress(text: ShortText, address: Address): void {
  const path = pathOf(address);
  if (path === '/') return;
  if (text.whole.includes('/')) for (const spelling of [address, path]) text.strike(spelling);
  if (text.whole.includes('%')) text.strike(encodeURIComponent(path));
}

function noteWording(facts: PageFacts, text: ShortText): void {
  const { whole, headline } = text;
  if (whole.length <= LONGEST_BRIEF_TEXT) facts.brief = true;
  const title = withoutSpace(facts.title);
  text.strike(headline, 1);
  text.strike(title, 1);
  const { hash, size, hasFigures } = bareWordsOf(text);
  facts.wording = hash;
  const namesItself = (): boolean =>
    title !== '' && (whole.includes(title) || (headline !== '' && title.includes(headline)));
  if (size < SHORTEST_NOTICE && namesItself()) facts.onlyALabel = true;
  else if (hasFigures) facts.hasFigures = true;
}

function isCutShort(html: string, { textLength }: Content): boolean {
  if (/<\/(?:html|body)>/i.test(html.slice(-200)) || /<\/(?:html|body)>/i.test(html) || !/<html[\s>]/i.test(html))
    return false;
  if (html.lastIndexOf('<') > html.lastIndexOf('>')) return true;
  if (textLength === 0 && /<head[\s>]/i.test(html) && !/<\/head>|<body/i.test(html)) return true;
  let open = 0;
  for (const [, slash] of html.matchAll(CONTAINER_TAG)) open += slash ? -1 : 1;
  return open > 0;
}
