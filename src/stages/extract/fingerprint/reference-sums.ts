import { hashText, mix, type PagePart } from '../../../model/fingerprint.ts';
import { SPOT_KINDS, type SpotKind } from '../../../model/spots.ts';
import type { PageLinks } from '../links.ts';
import type { Content } from './content.ts';
import type { SpotSums } from './spot-sums.ts';
import { withoutSpace } from './text-buffer.ts';

/** The part that an address adds to, and the kinds of its spots. */
export interface AddressKinds {
  part: PagePart;
  path: SpotKind;
  host: SpotKind;
  query: SpotKind;
}

const { link, linkHost, linkParameter, image, imageHost, imageParameter } = SPOT_KINDS;
const LINK: AddressKinds = { part: 'links', path: link, host: linkHost, query: linkParameter };
const IMAGE: AddressKinds = { part: 'images', path: image, host: imageHost, query: imageParameter };
const DETAILS = { host: 1, folder: 2 };

const ORIGIN = /^https?:\/\/[^/?]*/;
/** img1.example.com and img2.example.com serve the same files, as a.img.example and b.img.example do. */
const SHARD_NUMBER = /(?:(?<=^https?:\/\/[a-z-]*)\d{1,2}|(?<=^https?:\/\/(?:[a-z]+-)?)[a-z])(?=\.[^.]+\.)/;

/** Adds up the links and images. */
export function addReferences(content: Content, links: PageLinks, sums: SpotSums): void {
  const { references, referencePlaces } = content;
  let sumOfKnown = 0;
  for (let at = content.firstReference; at < references.length; at++) {
    const reference = references[at] as (typeof references)[number];
    const { href, alt } = reference;
    const place = referencePlaces[at] as number;
    if (alt !== undefined) {
      addAddress(links.imageKey(href), alt ? hashText(withoutSpace(alt)) : 0, place, IMAGE, sums);
      continue;
    }
    const key = links.key(reference);
    if (key === '') continue;
    const known = reference.link?.hash;
    if (known !== undefined) {
      sumOfKnown = (sumOfKnown + known) | 0;
      sums.note(place, LINK.path, 0, known, 0);
      continue;
    }
    const hash = addAddress(key, 0, place, LINK, sums);
    if (reference.link && key[0] === '/' && !key.includes('?')) reference.link.hash = hash;
  }
  sums.addWhole(LINK.part, sumOfKnown);
}

/**
 * The host, the path and each parameter are pieces of their own, and so is a file's folder. So a nonce or a signature
 * can be noise while the rest of its address still counts. Returns the hash of the path.
 */
export function addAddress(key: string, salt: number, place: number, kinds: AddressKinds, sums: SpotSums): number {
  const add = (kind: SpotKind, detail: number, hash: number): void => {
    sums.addWhole(kinds.part, hash);
    sums.note(place, kind, detail, hash, 0);
  };
  const isFile = kinds !== LINK;
  const origin = key[0] === '/' ? '' : (ORIGIN.exec(key)?.[0] ?? '');
  const query = key.indexOf('?');
  const end = query < 0 ? key.length : query;
  const name = isFile ? Math.max(origin.length, key.lastIndexOf('/', end - 2)) : origin.length;
  const path = salt ? mix(hashText(key, name, end), salt) : hashText(key, name, end);
  add(kinds.path, 0, path);
  if (name > origin.length) add(kinds.query, DETAILS.folder, mix(path, hashText(key, origin.length, name)));
  if (origin) add(kinds.host, DETAILS.host, mix(path, hashText(isFile ? origin.replace(SHARD_NUMBER, '') : origin)));
  for (const pair of query < 0 ? [] : key.slice(query + 1).split('&'))
    add(kinds.query, hashText(pair, 0, pair.indexOf('=')), mix(path, hashText(pair)));
  return path;
}
