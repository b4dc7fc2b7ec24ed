// Nearly all text is the same once decoded and normalised. These tell so a character at a time, and remember.
import { decodeHTML } from 'entities/decode';
import { isDigit } from '../../../model/text.ts';

/** Accents and Hangul's vowels and finals join the letter before them. */
const JOINS = /[\p{M}\p{Cs}\u1160-\u11ff]/u;
const Stability = { unknown: 0, stable: 1, unstable: 2 } as const;
const stabilities = new Uint8Array(0x10000);

/** Whether a text that holds only such characters is in Unicode's normal form. */
export function isStable(code: number): boolean {
  if (stabilities[code] === Stability.unknown) {
    const character = String.fromCharCode(code);
    const changes = JOINS.test(character) || character.normalize() !== character;
    stabilities[code] = changes ? Stability.unstable : Stability.stable;
  }
  return stabilities[code] === Stability.stable;
}

export function isLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

/** With its `&` and `;`. A string this short is a copy, and keeps no page alive. */
export const LONGEST_PLAIN_ENTITY = 12;
const MOST_CACHED_ENTITIES = 3000;
const entities = new Map<string, number>();

/** The one stable sign that an entity stands for, or 0. Letters and digits give 0, as they bear on their neighbours. */
export function signOfEntity(entity: string): number {
  let sign = entities.get(entity);
  if (sign === undefined) {
    const text = decodeHTML(entity);
    const code = text.charCodeAt(0);
    sign = text.length === 1 && isStable(code) && !isLetter(code) && !isDigit(code) ? code : 0;
    if (entities.size < MOST_CACHED_ENTITIES) entities.set(entity, sign);
  }
  return sign;
}
