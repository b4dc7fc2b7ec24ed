import {
  type Address,
  crawlUrl,
  decoded,
  isAddress,
  locate,
  MAX_URL_LENGTH,
  pageKey,
  pathOf,
  type Target,
} from '../../model/address.ts';
import type { Site } from '../../model/site.ts';
import { detach } from '../../model/text.ts';
import { assetKey, isAsset, unwrapImage } from './fingerprint/asset-key.ts';

/** All hrefs that lead to one place share this. */
interface Link {
  /** Undefined for anything that is no web address. */
  target: Target | undefined;
  isInSite: boolean;
  /** The last list of addresses that it was put in. */
  listedIn: number;
  /** What the fingerprint knows it by, once that has been asked for. */
  key: string | undefined;
  /** A hash of a key that is just a path. */
  hash: number | undefined;
}

/** A link or an image on a page. It is resolved at the page's end, since a `base` may come after it. */
export interface PageReference {
  href: string;
  /** An image's text. Links have none. */
  alt: string | undefined;
  link: Link | undefined;
}

export function referenceTo(href: string, alt?: string): PageReference {
  return { href, alt, link: undefined };
}

/** Bounds the cache at a few megabytes. */
const MOST_CACHED_CHARACTERS = 6_000_000;
const ENTRY_OVERHEAD = 60;
const UP = '../';
const DOT = 0x2e;
const HASH = 0x23;
const LETTER_H = 0x68;
const LOWER_CASE = 0x20;
const SLASH = 0x2f;
const QUESTION_MARK = 0x3f;

/** The pages of a site repeat the same hrefs, so each is resolved once for each folder that it appears in. */
export class LinkCache {
  private readonly scopes = new Map<string, Map<string, Link>>();
  private readonly byTarget = new Map<Target | undefined, Link>();
  private characters = 0;
  /** How many lists of addresses were made. */
  lists = 0;

  constructor(readonly site: Site) {}

  forPage(address: Address, baseHref: string | undefined): PageLinks {
    if (this.characters > MOST_CACHED_CHARACTERS) {
      this.scopes.clear();
      this.byTarget.clear();
      this.characters = 0;
    }
    return new PageLinks(this, address, baseHref);
  }

  /** The links whose meaning depends on this much of the base address. */
  scope(prefix: string): Map<string, Link> {
    let links = this.scopes.get(prefix);
    if (!links) {
      links = new Map();
      this.scopes.set(prefix, links);
      this.characters += prefix.length + ENTRY_OVERHEAD;
    }
    return links;
  }

  add(scope: Map<string, Link>, href: string, target: Target | undefined): Link {
    let link = this.byTarget.get(target);
    if (!link) {
      const isInSite = target !== undefined && isAddress(target);
      link = { target, isInSite, listedIn: 0, key: undefined, hash: undefined };
      this.byTarget.set(target, link);
      this.characters += (target?.length ?? 0) + ENTRY_OVERHEAD;
    }
    scope.set(detach(href), link);
    this.characters += href.length + ENTRY_OVERHEAD;
    return link;
  }
}

/** Resolves the hrefs of one page. */
export class PageLinks {
  readonly base: string;
  private readonly ownKey: string;
  private readonly ofOrigin: Map<string, Link>;
  private readonly ofFolder: Map<string, Link>;
  /** For the page's folder and each above it, up to the root. */
  private readonly ofAncestors: Map<string, Link>[] = [];
  private readonly ofPage = new Map<string, Link>();

  constructor(
    private readonly cache: LinkCache,
    address: Address,
    baseHref: string | undefined,
  ) {
    const url = crawlUrl(cache.site, address);
    // One that is too long to be an address would be copied into every link.
    const stated = baseHref === undefined || baseHref.length > MAX_URL_LENGTH ? null : URL.parse(baseHref, url);
    this.base = stated && /^https?:$/.test(stated.protocol) ? stated.origin + stated.pathname + stated.search : url;
    const path = pathOf(this.base);
    const root = path.indexOf('/', 'https://'.length);
    for (let slash = path.lastIndexOf('/'); slash >= root; slash = path.lastIndexOf('/', slash - 1)) {
      this.ofAncestors.push(cache.scope(path.slice(0, slash + 1)));
    }
    this.ofOrigin = cache.scope(path.slice(0, root));
    this.ofFolder = this.ofAncestors[0] as Map<string, Link>;
    this.ownKey = pageKey(address);
  }

  target(href: string): Target | undefined {
    return this.link(href).target;
  }

  /** Each address inside the site, once. */
  addresses(references: PageReference[]): Address[] {
    const found: Address[] = [];
    const list = ++this.cache.lists;
    for (const reference of references) {
      reference.link ??= this.link(reference.href);
      const { link } = reference;
      if (link.isInSite && link.listedIn !== list) found.push(link.target as Address);
      link.listedIn = list;
    }
    return found;
  }

  /** The same for every spelling of one target, and empty for this page itself. */
  key({ href, link = this.link(href) }: PageReference): string {
    const { target } = link;
    if (target === undefined) return /^\s*(?:mailto|tel):/i.test(href) ? decoded(href.trim()) : '';
    link.key ??= isAsset(target) || unwrapImage(target) ? this.imageKey(href) : pageKey(target);
    return link.key === this.ownKey ? '' : link.key;
  }

  imageKey(href: string): string {
    const target = this.target(href);
    if (target === undefined) return '';
    const inner = unwrapImage(target);
    return assetKey((inner && this.target(inner)) || target);
  }

  private link(fullHref: string): Link {
    const fragment = fullHref.indexOf('#');
    // The mark stays, or a space before it would be trimmed.
    const end = fragment < 0 ? fullHref.length : fragment + 1;
    const steps = stepsUp(fullHref);
    // Hrefs that climb to the same folder mean the same from any depth. One step stays, to tell them from those in it.
    const key = fullHref.slice(steps > 0 ? (steps - 1) * UP.length : 0, end);
    const { ofAncestors } = this;
    const scope =
      steps > 0 ? (ofAncestors[Math.min(steps, ofAncestors.length - 1)] as Map<string, Link>) : this.scopeOf(key);
    return scope.get(key) ?? this.cache.add(scope, key, locate(this.cache.site, fullHref, this.base));
  }

  private scopeOf(href: string): Map<string, Link> {
    const first = href.charCodeAt(0);
    if (first === SLASH) return this.ofOrigin;
    // Empty hrefs, bare queries and oddities such as `https:?a` keep the base's file name.
    if (!(first > HASH) || first === QUESTION_MARK) return this.ofPage;
    if ((first | LOWER_CASE) !== LETTER_H || !href.includes(':')) return this.ofFolder;
    return /^https?:\/\//i.test(href) ? this.ofOrigin : this.ofPage;
  }
}

function stepsUp(href: string): number {
  let at = 0;
  while (
    at + 2 < href.length &&
    href.charCodeAt(at) === DOT &&
    href.charCodeAt(at + 1) === DOT &&
    href.charCodeAt(at + 2) === SLASH
  ) {
    at += UP.length;
  }
  return at / UP.length;
}
