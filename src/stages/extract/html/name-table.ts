const ALPHABET = 'abcdefghijklmnopqrstuvwxyz123456-';
const WIDTH = 64;
/** White space, `/`, `=` and `>` end a name, and so does the zero after the page's last character. */
const END = WIDTH - 1;
/** Each character's column, in either case. Column 0 leads nowhere. */
const COLUMNS = new Uint8Array(0x10000);
for (const [at, character] of [...ALPHABET].entries())
  COLUMNS[character.charCodeAt(0)] = COLUMNS[character.toUpperCase().charCodeAt(0)] = at + 1;
for (const character of '\0\t\n\f\r /=>') COLUMNS[character.charCodeAt(0)] = END;
const ROOT = 1;

export const UNKNOWN = -1;

/** Finds known names where they stand in the page. It is a trie, so that no name is sliced, lower-cased or hashed. */
export class NameTable {
  /** Where the name that was read last ends. */
  end = 0;
  private readonly next: Int16Array;

  constructor(names: readonly string[]) {
    const next = new Int16Array(names.reduce((nodes, name) => nodes + name.length, ROOT + 1) * WIDTH);
    let nodes = ROOT + 1;
    for (const [index, name] of names.entries()) {
      let node = ROOT;
      for (const character of name) {
        const slot = node * WIDTH + ALPHABET.indexOf(character) + 1;
        next[slot] ||= nodes++;
        node = next[slot] as number;
      }
      next[node * WIDTH + END] = index + 1;
    }
    this.next = next;
  }

  /** The index of the name that starts here, or `UNKNOWN`. */
  read(units: Uint16Array, start: number): number {
    const { next } = this;
    let node = ROOT;
    for (let at = start; ; at++) {
      const column = COLUMNS[units[at] as number] as number;
      node = next[node * WIDTH + column] as number;
      if (column !== END) continue;
      this.end = at;
      return node - 1;
    }
  }

  /** For a name whose end is known. */
  find(units: Uint16Array, start: number, end: number): number {
    const index = this.read(units, start);
    return this.end === end ? index : UNKNOWN;
  }
}
