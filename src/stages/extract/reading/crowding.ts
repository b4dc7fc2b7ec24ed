/** No smaller page can hold enough of anything to matter. */
const LARGE_PAGE = 1_000_000;
const DATA_SCRIPT = /<script\b[^<>]{0,500}ld\+json[^<>]{0,500}>/gi;
const SCRIPT_END = /<\/script/gi;

interface Limit {
  what: string;
  most: number;
  pattern: RegExp;
  /** The fewest characters that one takes. */
  shortest: number;
}

/** Each is several times what the longest one-page manuals hold. */
const TAGS: Limit = { what: 'tags', most: 1_500_000, pattern: /<[a-z]/gi, shortest: 2 };
const LINKS: Limit = { what: 'links and images', most: 200_000, pattern: /[\s"'/](?:href|src)\s{0,9}=/gi, shortest: 5 };
const ENTITIES: Limit = { what: 'character references', most: 1_500_000, pattern: /&[#a-z]/gi, shortest: 2 };
const DATA: Limit = { what: 'values in its JSON-LD', most: 500_000, pattern: /[{[,]/g, shortest: 1 };
const TAGS_IN_A_TREE: Limit = {
  ...TAGS,
  what: 'tags, which is too many for a selector that looks ahead, such as :has or :last-child',
  most: 100_000,
};

/** Memory goes by how many things a page holds, and a few bytes make one. So `max-page-mb` alone doesn't bound it. */
export function refuseIfCrowded(html: string): void {
  if (html.length < LARGE_PAGE) return;
  enforce(TAGS, html);
  enforce(LINKS, html);
  enforce(ENTITIES, html);
  // A rare character is far quicker to look for than every script tag.
  if (/\+json/i.test(html)) enforce(DATA, structuredDataIn(html));
}

export function refuseIfTooLargeForTree(html: string): void {
  enforce(TAGS_IN_A_TREE, html);
}

function enforce({ what, most, pattern, shortest }: Limit, text: string): void {
  if (text.length <= most * shortest) return;
  pattern.lastIndex = 0;
  for (let count = 1; pattern.test(text); count++) {
    if (count > most) throw new RangeError(`more than ${most.toLocaleString('en')} ${what}`);
  }
}

function structuredDataIn(html: string): string {
  const scripts: string[] = [];
  DATA_SCRIPT.lastIndex = 0;
  while (DATA_SCRIPT.test(html)) {
    SCRIPT_END.lastIndex = DATA_SCRIPT.lastIndex;
    const end = SCRIPT_END.exec(html)?.index ?? html.length;
    scripts.push(html.slice(DATA_SCRIPT.lastIndex, end));
    DATA_SCRIPT.lastIndex = end;
  }
  return scripts.join('');
}
