import { NameTable, UNKNOWN } from './name-table.ts';

// The groups of https://html.spec.whatwg.org/multipage/parsing.html, as far as they decide where an element ends.
const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const BLOCKS =
  `${HEADINGS} address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure ` +
  'footer form header hgroup hr li listing main menu nav ol p plaintext pre search section summary table ul xmp';
const TABLE_PARTS = 'caption colgroup tbody td tfoot th thead tr';
const SCOPES = 'applet caption marquee noscript object table td template th';
const GROUPS = {
  /** Holds nothing. The document's own three count too, since no end tag closes them. */
  empty:
    'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr html head body',
  heading: HEADINGS,
  /** Ends an open paragraph. */
  block: BLOCKS,
  tablePart: TABLE_PARTS,
  /** Hides the elements around it from the end tags inside it. */
  scope: SCOPES,
  /** Doesn't end with an inline element around it. */
  special: `${BLOCKS} ${TABLE_PARTS} ${SCOPES} button select`,
  /** Its start may end another element. */
  endsOthers: `${BLOCKS} ${TABLE_PARTS} a button option optgroup input textarea select`,
  allowedInHead: 'html head title meta link script style base basefont bgsound noframes noscript template',
  /** Ends SVG or MathML that was left open. */
  leavesForeign:
    `${HEADINGS} b big blockquote body br center code dd div dl dt em embed head hr i img li listing menu meta nobr ` +
    'ol p pre ruby s small span strike strong sub sup table tt u ul var',
  /** In SVG or MathML, it holds HTML again. */
  hostsHtml: 'foreignobject desc title mi mo mn ms mtext',
  /** What follows it is not markup. */
  raw: 'script style title textarea xmp iframe noembed noframes plaintext',
  /** Its text isn't shown to visitors. */
  unseen: 'script style title template noscript noembed noframes desc textarea',
  /** Its class or id may say that it is the site's navigation, footer or the like. */
  container: 'address aside center details div dl footer form header menu ol p section table td ul',
  /** It means something to the extractor by its name alone. */
  telling:
    'a area article aside base blockquote figure footer frame h1 header html iframe img link main meta nav ' +
    'script section source time title video',
};
const PLAIN = 'abbr cite kbd label legend mark path picture q samp time use g font audio svg math';

export type Tag = { name: string; id: number } & Record<keyof typeof GROUPS, boolean>;

const MEMBERS = Object.entries(GROUPS).map(([group, names]) => [group, new Set(names.split(' '))] as const);

function blankTag(name: string, id: number): Tag {
  // One literal for all gives every tag the same shape, which keeps the hot path fast.
  return {
    name,
    id,
    empty: false,
    heading: false,
    block: false,
    tablePart: false,
    scope: false,
    special: false,
    endsOthers: false,
    allowedInHead: false,
    leavesForeign: false,
    hostsHtml: false,
    raw: false,
    unseen: false,
    container: false,
    telling: false,
  };
}

function describeTag(name: string, id: number): Tag {
  const tag = blankTag(name, id);
  for (const [group, names] of MEMBERS) tag[group as keyof typeof GROUPS] = names.has(name);
  return tag;
}

// As keys, the names are interned, so that comparing one with a literal is comparing pointers.
const NAMES = Object.keys(
  Object.fromEntries(
    [...Object.values(GROUPS), PLAIN]
      .join(' ')
      .split(' ')
      .map((name) => [name, 0]),
  ),
);
const KNOWN = NAMES.map(describeTag);
const MOST_OTHER_TAGS = 1000;
const ANY_OTHER = describeTag('*', KNOWN.length);

export const TAG_NAMES = new NameTable(NAMES);
export const KNOWN_TAG_COUNT = KNOWN.length + 1;

export function tagNamed(name: string): Tag {
  return KNOWN.find((tag) => tag.name === name) ?? ANY_OTHER;
}

/** The tags of one page, its custom elements included. */
export class Tags {
  private others: Map<string, Tag> | undefined;

  constructor(private readonly html: string) {}

  /** `known` is what `TAG_NAMES` made of the name between `start` and `end`. */
  of(known: number, start: number, end: number): Tag {
    return known === UNKNOWN ? this.other(this.html.slice(start, end).toLowerCase()) : (KNOWN[known] as Tag);
  }

  private other(name: string): Tag {
    this.others ??= new Map();
    let tag = this.others.get(name);
    if (!tag && this.others.size < MOST_OTHER_TAGS) {
      tag = blankTag(name, KNOWN_TAG_COUNT + this.others.size);
      tag.container = name.includes('-');
      this.others.set(name, tag);
    }
    return tag ?? ANY_OTHER;
  }
}
