import {
  addRelations,
  addRobotsRules,
  bindsGooglebot,
  type Relation,
  refreshHref,
  tokensOf,
} from '../../formats/signals.ts';
import type { Address } from '../../model/address.ts';
import type { PageFacts, Signals } from '../../model/page.ts';
import { ATTR } from './html/attributes.ts';
import { type Element, isInNoscript } from './html/walker.ts';
import type { PageLinks } from './links.ts';

/** Feeds, oEmbed and the like are alternates too, but never pages. */
const PAGE_TYPE = /^$|html|pdf/;

/** The marks of React's Suspense and of Next.js's stream. */
const REACT_STREAM = /<!--\$[?!]?-->|<div hidden(?:="")? id="S:|\$R[CV]\(|self\.__next_f/;

/** What a page says about itself in `html`, `base`, `meta` and `link` elements and in microdata. */
export class Metadata {
  language: string | undefined;
  base: string | undefined;
  /** The values of each meta name or property, in order. Microdata is under `itemprop:NAME`. */
  private readonly values = new Map<string, string[]>();
  private readonly robots: Signals = {};
  private readonly relations: Relation[] = [];
  private readonly bodyRelations: Relation[] = [];
  private refresh: string | undefined;
  private refreshWithoutScript: string | undefined;

  first(name: string): string | undefined {
    return this.values.get(name)?.[0];
  }

  all(name: string): string[] {
    return this.values.get(name) ?? [];
  }

  addMeta(element: Element): void {
    const { attributes } = element;
    const content = attributes.get(ATTR.content);
    if (content === undefined) return;
    const name = attributes.keyword(ATTR.name);
    if (bindsGooglebot(name)) addRobotsRules(this.robots, content, `<meta name="${name}" content="${content}">`);
    const equivalent = attributes.keyword(ATTR['http-equiv']);
    if (equivalent === 'refresh') {
      if (isInNoscript(element)) this.refreshWithoutScript ??= refreshHref(content);
      else this.refresh ??= refreshHref(content);
    }
    const property = attributes.keyword(ATTR.property);
    this.add(name, content);
    if (equivalent !== name) this.add(equivalent, content);
    if (property !== name && property !== equivalent) this.add(property, content);
  }

  /** Returns the href if a crawler follows it. */
  addLink(element: Element): string | undefined {
    const { attributes } = element;
    const href = attributes.get(ATTR.href);
    const rel = tokensOf(attributes.get(ATTR.rel));
    if (href === undefined || rel.includes('stylesheet') || rel.includes('icon')) return undefined;
    const hreflang = attributes.get(ATTR.hreflang);
    const isAlternate = rel.includes('alternate');
    const type = attributes.keyword(ATTR.type);
    if (isAlternate && !PAGE_TYPE.test(type)) return undefined;
    if (!isInNoscript(element) && (isAlternate || rel.includes('canonical'))) {
      const qualified = attributes.has(ATTR.lang) || attributes.has(ATTR.media) || attributes.has(ATTR.type);
      (element.inHead ? this.relations : this.bodyRelations).push({ href, rel, hreflang, qualified });
      if (hreflang && element.inHead) return undefined;
    }
    const leadsOn = isAlternate || rel.includes('next') || rel.includes('prev') || rel.includes('previous');
    return leadsOn && !rel.includes('nofollow') ? href : undefined;
  }

  addMicrodata({ attributes }: Element): void {
    const value = attributes.get(ATTR.content) ?? attributes.get(ATTR.datetime);
    if (value !== undefined)
      for (const name of tokensOf(attributes.get(ATTR.itemprop))) this.add(`itemprop:${name}`, value);
  }

  /** `isStub`: the page is too bare to be anything but a redirect, which its script would then make as well. */
  signals(address: Address, links: PageLinks, isStub: boolean): Signals {
    const signals = { ...this.robots };
    addRelations(signals, this.relations, (href) => links.target(href));
    const href = this.refresh ?? (isStub ? this.refreshWithoutScript : undefined);
    const refresh = href ? links.target(href) : undefined;
    if (refresh !== undefined && refresh !== address) signals.refresh = refresh;
    return signals;
  }

  /**
   * Links in the body count for nothing, unless React streamed them there. It does so only when the server is slow, and
   * moves them to the head in the browser, so those count as they would on a fast night.
   */
  addStreamed(facts: PageFacts, html: string, links: PageLinks): void {
    if (this.bodyRelations.length === 0 || !REACT_STREAM.test(html)) return;
    const late: Signals = {};
    addRelations(late, this.bodyRelations, (href) => links.target(href));
    if (!late.canonical && !late.alternates) return;
    facts.canonical = undefined;
    addRelations(facts, [...this.relations, ...this.bodyRelations], (href) => links.target(href));
    facts.streamed = [
      ...(late.canonical ? (['canonical'] as const) : []),
      ...(late.alternates ? (['hreflang'] as const) : []),
    ];
  }

  private add(name: string, value: string): void {
    if (name === '' || value.trim() === '') return;
    const values = this.values.get(name);
    if (values) values.push(value);
    else this.values.set(name, [value]);
  }
}
