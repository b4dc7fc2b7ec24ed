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

const CACHE_BITS = 13;
const LONGEST_CACHED = 1000;
const NO_NAMES: ClassNames = { raw: '', key: 0, hint: Hint.none, all: 0, first: 0 };
/** By the top bits of the key. A newcomer takes the place of whatever had those. */
const cache = new Array<ClassNames>(1 << CACHE_BITS).fill(NO_NAMES);

/** It leaves out the numbers of names such as `post-123`, which differ between pages that are built alike. */
export function hashOfName(name: string): number {
  return hashText(name.replace(/(?<=[-_])\d+/g, ''));
}

/** A site has few different classes, so each is worked out once. */
export function classNamesOf({ attributes }: Element): ClassNames | undefined {
  if (!attributes.has(ATTR.class)) return undefined;
  const key = attributes.hashOf(ATTR.class);
  const slot = key >>> (32 - CACHE_BITS);
  const cached = cache[slot] as ClassNames;
  if (cached.key === key && attributes.hasLength(ATTR.class, cached.raw.length)) return cached;
  const raw = detach(attributes.raw(ATTR.class) ?? '');
  const names = raw.trim().split(/\s+/);
  const hint = names.reduce((most: Hint, name) => Math.max(most, hintOfName(name, false)) as Hint, Hint.none);
  const classNames = { raw, key, hint, all: hashOfName(names.join(' ')), first: hashOfName(names[0] ?? '') };
  if (raw.length < LONGEST_CACHED) cache[slot] = classNames;
  return classNames;
}
