import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/text.ts
function detach(value) {
  return JSON.parse(JSON.stringify(value));
}
function isDigit(code) {
  return code <= 57 && code >= 48;
}
function plainLine(text) {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, " ").replaceAll("##[", "## [").replace(/^(\s*):(?=:)/, "$1. :");
}
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;" };
const MARKUP_OR_ILLEGAL = /[&<>"']|[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
function escapeMarkup(text) {
  return text.replace(MARKUP_OR_ILLEGAL, (character) => ENTITIES[character] ?? "");
}
function grouped(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function counted(count, singular, plural = `${singular}s`) {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}
function compareText(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function andMore(names, total) {
  return names.join(", ") + (total > names.length ? ` and ${grouped(total - names.length)} more` : "");
}

export {
  detach,
  isDigit,
  plainLine,
  escapeMarkup,
  grouped,
  counted,
  compareText,
  andMore
};
