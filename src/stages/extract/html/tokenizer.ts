import { Tokenizer } from 'htmlparser2';
import { codeUnitsOf } from './code-units.ts';
import { readPlainTags } from './plain-tags.ts';
import { type MarkupListener, TagAssembler } from './tag-assembler.ts';

/** The library's own fields, which its types keep private. The tests check that they are still there. */
interface Cursor {
  buffer: string;
  index: number;
  sectionStart: number;
  cbs: TagAssembler;
}

const LESS_THAN = 0x3c;
const { stateText } = Tokenizer.prototype as unknown as { stateText(this: Cursor, code: number): void };

/** Takes plain tags in one go, and skips through scripts and attribute values with the engine's own search. */
class SkippingTokenizer extends Tokenizer {}

Object.assign(SkippingTokenizer.prototype, {
  stateText(this: Cursor): void {
    const { buffer, cbs } = this;
    // After a `<` that opened no tag, the text has begun before the index.
    if (this.sectionStart === this.index)
      this.sectionStart = this.index = readPlainTags(buffer, cbs.units, this.index, cbs.listener);
    const found = buffer.indexOf('<', this.index);
    this.index = found < 0 ? buffer.length - 1 : found;
    if (found >= 0) stateText.call(this, LESS_THAN);
  },
  fastForwardTo(this: Cursor, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  },
});

/** Entities are left as they are: the tokenizer can skip ahead only when it needn't look for them. */
export function tokenize(html: string, listener: MarkupListener): void {
  const tokenizer = new SkippingTokenizer({ decodeEntities: false }, new TagAssembler(codeUnitsOf(html), listener));
  tokenizer.write(html);
  tokenizer.end();
}
