import { hashText } from '../../../model/fingerprint.ts';
import { detach } from '../../../model/text.ts';
import { ATTR } from '../html/attributes.ts';
import type { Element } from '../html/walker.ts';
import { Hint, hintOfName } from './block-names.ts';

/** All that the fingerprint takes from a `class` attribute. */
export interface ClassNames {
  raw: string;
  /** A hash of `raw`. */
  key: number;
  hint: Hint;
  /** Hashes of all the names, and of the first. */
  all: number;
  first: number;
}

const SLOTS = 1 << 13;
const LONGEST_CACHED = 1000;
const FREE: ClassNames = { raw: '', key: 0, hint: Hint.none, all: 0, first: 0 };
/** Each is in the first free slot from its key on. Nearly every element asks, and a `Map` is slower. */
const cache = new Array<ClassNames>(SLOTS).fill(FREE);
let cached = 0;

/** It leaves out the numbers of names such as `post-123`, which differ between pages that are built alike. */
export function hashOfName(name: string): number {
  return hashText(name.replace(/(?<=[-_])\d+/g, ''));
}

/** A site has few different classes, so each is worked out once. */
export function classNamesOf({ attributes }: Element): ClassNames | undefined {
  if (!attributes.has(ATTR.class)) return undefined;
  const key = attributes.hashOf(ATTR.class);
  let slot = key & (SLOTS - 1);
  for (let found = cache[slot] as ClassNames; found !== FREE; found = cache[slot] as ClassNames) {
    if (found.key === key && attributes.hasLength(ATTR.class, found.raw.length)) return found;
    slot = (slot + 1) & (SLOTS - 1);
  }
  return learn(detach(attributes.raw(ATTR.class) ?? ''), key, slot);
}

function learn(raw: string, key: number, slot: number): ClassNames {
  const names = raw.trim().split(/\s+/);
  const hint = names.reduce((most: Hint, name) => Math.max(most, hintOfName(name, false)) as Hint, Hint.none);
  const classNames = { raw, key, hint, all: hashOfName(names.join(' ')), first: hashOfName(names[0] ?? '') };
  if (raw.length >= LONGEST_CACHED) return classNames;
  cache[slot] = classNames;
  if (++cached > SLOTS * 0.6) {
    cache.fill(FREE);
    cached = 0;
  }
  return classNames;
}
