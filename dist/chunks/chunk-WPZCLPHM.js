import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/dates.ts
const DAY = 864e5;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:[.,]\d+)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;
const NAMES_A_MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b/i;
const NAMES_A_ZONE = /\d:\d\d.*(?:GMT|UTC?|Z|[ECMP][SD]T|[+-]\d\d:?\d\d)\b/i;
const FIRST_WEB_YEAR = "1990";
function timestamp(time) {
  return `${time.toISOString().slice(0, 19)}Z`;
}
function dayOf(time) {
  return time.toISOString().slice(0, 10);
}
function toLastmod(text) {
  const trimmed = text.trim();
  if (trimmed.length > 64) return void 0;
  const iso = ISO_DATE.exec(trimmed);
  const lastmod = iso ? fromIso(iso) : fromWords(trimmed);
  return lastmod !== void 0 && /^\d{4}-/.test(lastmod) && lastmod >= FIRST_WEB_YEAR ? lastmod : void 0;
}
function fromIso([, day = "", minutes, seconds = ":00", zone]) {
  if (parsed(day)?.slice(0, 10) !== day) return void 0;
  if (!minutes || !zone) return day;
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : "00"}` : "Z";
  return parsed(`${day}T${minutes}${seconds}${offset}`);
}
function fromWords(text) {
  if (!NAMES_A_MONTH.test(text) || !/\b\d{4}\b/.test(text) || !/\b\d\d?\b/.test(text)) return void 0;
  return NAMES_A_ZONE.test(text) ? parsed(text) : parsed(`${text} UTC`)?.slice(0, 10);
}
function parsed(text) {
  const time = new Date(text);
  return Number.isNaN(time.getTime()) ? void 0 : timestamp(time);
}

export {
  DAY,
  timestamp,
  dayOf,
  toLastmod
};
