import type { TokenizerCallbacks } from 'htmlparser2';
import { ATTRIBUTE_NAMES, type Attributes } from './attributes.ts';
import { TAG_NAMES, type Tag, type Tags } from './tags.ts';

/** Hears of whole tags, and of the text between them. */
export interface MarkupListener {
  readonly tags: Tags;
  /** Filled in before `openTag` is called. */
  readonly attributes: Attributes;
  openTag(tag: Tag, offset: number, selfClosing: boolean): void;
  closeTag(tag: Tag): void;
  /** Entities in it are not decoded yet. */
  text(start: number, end: number): void;
  /** In SVG or MathML, no element holds raw text. */
  isInForeignContext(): boolean;
}

/** Puts the tokenizer's pieces together into whole tags. */
export class TagAssembler implements TokenizerCallbacks {
  private name = 0;
  private nameEnd = 0;
  private attribute = 0;
  private attributeName = 0;
  private value = 0;
  private valueEnd = 0;

  constructor(
    readonly units: Uint16Array,
    readonly listener: MarkupListener,
  ) {}

  onopentagname(start: number, end: number): void {
    this.name = start;
    this.nameEnd = end;
    this.listener.attributes.beginTag(start);
  }

  onattribname(start: number, end: number): void {
    this.attribute = ATTRIBUTE_NAMES.find(this.units, start, end);
    this.attributeName = start;
    this.value = this.valueEnd = end;
  }

  onattribdata(start: number, end: number): void {
    this.value = start;
    this.valueEnd = end;
  }

  onattribend(): void {
    this.listener.attributes.add(this.attribute, this.attributeName, this.value, this.valueEnd);
  }

  onopentagend(): void {
    this.listener.openTag(this.tagAt(this.name, this.nameEnd), this.name - 1, false);
  }

  onselfclosingtag(): void {
    this.listener.openTag(this.tagAt(this.name, this.nameEnd), this.name - 1, true);
  }

  onclosetag(start: number, end: number): void {
    this.listener.closeTag(this.tagAt(start, end));
  }

  ontext(start: number, end: number): void {
    // A tag that the end of the page cut off is reported as text that starts at -1.
    if (start >= 0) this.listener.text(start, end);
  }

  isInForeignContext(): boolean {
    return this.listener.isInForeignContext();
  }

  private tagAt(start: number, end: number): Tag {
    return this.listener.tags.of(TAG_NAMES.find(this.units, start, end), start, end);
  }

  onattribentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
}
