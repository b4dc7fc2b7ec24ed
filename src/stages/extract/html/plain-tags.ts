import { ATTRIBUTE_NAMES } from './attributes.ts';
import type { MarkupListener } from './tag-assembler.ts';
import { TAG_NAMES } from './tags.ts';

// Nearly every tag is as plain as `<a href="/">` or `</a>`. Taking those in one go, and not a character for each turn of
// the tokenizer's loop, saves a third of all reading. Anything else is left to the tokenizer.

const NEW_LINE = 0x0a;
const SPACE = 0x20;
const QUOTE = 0x22;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const LESS_THAN = 0x3c;
const EQUALS = 0x3d;
const GREATER_THAN = 0x3e;

/** Reports the plain tags from `start` on, and the text before each. Returns where the first other thing starts. */
export function readPlainTags(html: string, units: Uint16Array, start: number, listener: MarkupListener): number {
  const { tags, attributes } = listener;
  for (let text = start; ; ) {
    let offset = text;
    if (units[offset] !== LESS_THAN) {
      offset = offset < html.length && units[offset + 1] === LESS_THAN ? offset + 1 : html.indexOf('<', offset);
      if (offset < 0) return text;
      listener.text(text, offset);
    }
    const closes = units[offset + 1] === SLASH;
    const name = offset + (closes ? 2 : 1);
    const initial = (units[name] as number) | 0x20;
    if (initial < 0x61 || initial > 0x7a) return offset;
    const known = TAG_NAMES.read(units, name);
    let at = TAG_NAMES.end;
    let code = units[at] as number;
    if (code !== GREATER_THAN && (closes || (code !== SPACE && code !== NEW_LINE && code !== SLASH))) return offset;
    const tag = tags.of(known, name, at);
    text = at + 1;
    if (closes) {
      listener.closeTag(tag);
      continue;
    }
    if (tag.raw) return offset;

    attributes.beginTag(name);
    while (code !== GREATER_THAN && code !== SLASH) {
      if (code === SPACE || code === NEW_LINE) {
        code = units[++at] as number;
        continue;
      }
      const nameAt = at;
      const attribute = ATTRIBUTE_NAMES.read(units, nameAt);
      at = ATTRIBUTE_NAMES.end;
      if (at === nameAt) return offset;
      let value = at;
      let end = at;
      if (units[at] === EQUALS) {
        const quote = units[++value] as number;
        if (quote === QUOTE || quote === APOSTROPHE) {
          end = html.indexOf(quote === QUOTE ? '"' : "'", ++value);
          at = end + 1;
        } else at = end = endOfBareValue(units, value);
        if (end < 0) return offset;
      }
      code = units[at] as number;
      // White space may yet be followed by an equals sign and a value.
      if (value === end && code <= SPACE && !startsName(units, at)) return offset;
      attributes.add(attribute, nameAt, value, end);
    }
    if (code === SLASH && units[++at] !== GREATER_THAN) return offset;
    text = at + 1;
    listener.openTag(tag, offset, code === SLASH);
  }
}

/** Below 0 if the value is empty, or doesn't end plainly. */
function endOfBareValue(units: Uint16Array, start: number): number {
  let at = start;
  while ((units[at] as number) > SPACE && units[at] !== GREATER_THAN) at++;
  return at > start && (units[at] === SPACE || units[at] === NEW_LINE || units[at] === GREATER_THAN) ? at : -1;
}

/** Whether one space stands here, with no equals sign after it. */
function startsName(units: Uint16Array, at: number): boolean {
  return units[at] === SPACE && (units[at + 1] as number) > SPACE && units[at + 1] !== EQUALS;
}
