import { decodeHTML } from 'entities/decode';
import { ATTR, Attributes } from './attributes.ts';
import { OpenElements } from './open-elements.ts';
import type { MarkupListener } from './tag-assembler.ts';
import { type Tag, Tags, tagNamed } from './tags.ts';
import { tokenize } from './tokenizer.ts';

/** The element that has just started. It is one object for the whole page, so keep values and not the object. */
export interface Element {
  readonly tag: Tag;
  readonly attributes: Attributes;
  /** Of its `<` in the page. */
  readonly offset: number;
  readonly depth: number;
  readonly inHead: boolean;
  /** It is SVG or MathML, whatever its name. */
  readonly foreign: boolean;
  isWithin(tag: Tag): boolean;
}

/** Every `open` gets its `close`, innermost first. Nothing in a `template` is reported. */
export interface HtmlVisitor {
  open(element: Element): void;
  close(tag: Tag, depth: number): void;
  /** Entities in it are not decoded yet. */
  text(start: number, end: number): void;
  /** Each `</form>` as written, whether or not it closes anything. */
  endForm?(): void;
}

const FORM = tagNamed('form');
const HEAD = tagNamed('head');
const IFRAME = tagNamed('iframe');
const MATH = tagNamed('math');
const NOSCRIPT = tagNamed('noscript');
const SVG = tagNamed('svg');
const TEMPLATE = tagNamed('template');

/** Streams a page's elements and text, nested as a browser would nest them, without building a tree. */
export function walk(html: string, visitor: HtmlVisitor): void {
  const walker = new Walker(html, visitor);
  tokenize(html, walker);
  walker.end();
}

class Walker implements MarkupListener, Element {
  tag = HEAD;
  offset = 0;
  depth = 0;
  inHead = true;
  foreign = false;
  readonly attributes: Attributes;
  readonly tags: Tags;
  private readonly elements = new OpenElements(this);
  /** The depth of the outermost open template, or 0. */
  private template = 0;

  constructor(
    private readonly html: string,
    private readonly visitor: HtmlVisitor,
  ) {
    this.attributes = new Attributes(html);
    this.tags = new Tags(html);
  }

  isWithin(tag: Tag): boolean {
    return this.elements.depthOf(tag) > 0;
  }

  close(tag: Tag, depth: number): void {
    if (depth === this.template) this.template = 0;
    if (this.template === 0) this.visitor.close(tag, depth);
  }

  openTag(tag: Tag, offset: number, selfClosing: boolean): void {
    const { elements } = this;
    this.tag = tag;
    this.offset = offset;
    if (tag.leavesForeign) elements.leaveForeign();
    if (this.inHead && !tag.allowedInHead && elements.depth === 0) this.inHead = false;
    const foreign = elements.top.foreign || tag === SVG || tag === MATH;
    if (tag.endsOthers && !foreign) {
      if (tag.tablePart && !elements.isInTable()) return;
      elements.makeWayFor(tag);
    }
    elements.push(tag, foreign && !tag.hostsHtml);
    this.depth = elements.depth;
    this.foreign = foreign;
    if (this.template === 0) {
      this.visitor.open(this);
      // A declarative shadow root is part of the page.
      if (tag === TEMPLATE && !foreign && !this.attributes.has(ATTR.shadowrootmode)) this.template = this.depth;
    }
    if (foreign ? selfClosing : tag.empty) elements.closeFrom(this.depth);
  }

  closeTag(tag: Tag): void {
    if (this.inHead && this.elements.depth === 0 && /^(?:body|html|br)$/.test(tag.name)) this.inHead = false;
    if (this.elements.top.foreign && (tag.name === 'p' || tag.name === 'br')) this.elements.leaveForeign();
    this.elements.end(tag);
    if (tag === FORM && this.template === 0) this.visitor.endForm?.();
  }

  text(start: number, end: number): void {
    if (this.template !== 0 || this.elements.top.tag === IFRAME) return;
    if (this.inHead && this.elements.depth === 0) {
      if (!/[^\t\n\f\r ]/.test(decodeHTML(this.html.slice(start, end)))) return;
      this.inHead = false;
    }
    this.visitor.text(start, end);
  }

  end(): void {
    this.elements.closeFrom(1);
  }

  isInForeignContext(): boolean {
    return this.elements.top.foreign;
  }
}

export function isInNoscript(element: Element): boolean {
  return element.isWithin(NOSCRIPT);
}
