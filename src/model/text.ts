/** A compact copy, for keeping. A slice keeps its whole page alive, and a joined string each of its parts. */
export function detach<Value extends string | object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export function isDigit(code: number): boolean {
  return code <= 0x39 && code >= 0x30;
}

/** One line for a terminal or CI log: no control or direction characters, and no runner command. */
export function plainLine(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1. :');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };
// XML 1.0 can't hold the characters of the second class, even escaped.
const MARKUP_OR_ILLEGAL = /[&<>"']|[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Text for XML or HTML, in an element or a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(MARKUP_OR_ILLEGAL, (character) => ENTITIES[character] ?? '');
}

/** `1234567` as `1,234,567`. Intl would add 10 ms to start-up. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** Order by code unit, which is the same on every machine, unlike `localeCompare`. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** `a, b and 7 more`, for the first few of `total` names. */
export function andMore(names: readonly string[], total: number): string {
  return names.join(', ') + (total > names.length ? ` and ${grouped(total - names.length)} more` : '');
}
