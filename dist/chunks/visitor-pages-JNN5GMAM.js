import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ownershipMark
} from "./chunk-J6GAPXTL.js";
import {
  languageTag
} from "./chunk-JYZHA4ID.js";
import {
  Failure,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  inNaturalOrder,
  siteTree,
  tidyTitle,
  withoutSiteName
} from "./chunk-QESPMK4K.js";
import {
  publicUrl
} from "./chunk-UD4IZX43.js";
import {
  escapeMarkup
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/sitemap/html/built-in-template.ts
const BUILT_IN_TEMPLATE = `<!doctype html>
<html lang="{{lang}}" dir="{{dir}}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{title}}</title>
<style>
:root { color-scheme: light dark; --page: #fff; --ink: #1b2330; --soft: #586273; --link: #1757c2; --rule: #dde2ea; --card: #f5f7fa }
@media (prefers-color-scheme: dark) {
  :root { --page: #12161d; --ink: #e6eaf1; --soft: #9fa9b9; --link: #8db8ff; --rule: #2c3442; --card: #1a202a }
}
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 72rem; margin: auto; padding: clamp(1.5rem, 5vw, 4rem) clamp(1.1rem, 4vw, 3rem) }
h1 { margin: 0 0 .5rem; font-size: clamp(1.6rem, 5vw, 2.4rem); line-height: 1.15 }
h2 { margin: 0 0 .6rem; font-size: 1.25rem }
section { margin-top: 1.75rem; padding-top: 1.25rem; border-top: 1px solid var(--rule) }
h3, h4 { margin: 0 0 .3rem; font-size: 1.05rem }
section section { margin-top: 1.25rem; padding-top: 0; padding-inline-start: 1rem; border-top: 0; border-inline-start: 3px solid var(--rule) }
ul, ol { margin: 0; padding: 0; list-style: none }
a, li > bdi { display: inline-block; min-width: 1.5rem; padding-block: .25rem }
a { color: var(--link); text-decoration: none }
a:hover, a:focus-visible { text-decoration: underline }
a:focus-visible { outline: 2px solid; outline-offset: 2px; border-radius: 2px }
small { color: var(--soft); font-size: .85em; font-weight: 400 }
.sitemap-lead { margin: 0; font-size: 1.15rem; font-weight: 600 }
main > div > ul { margin-top: 1.5rem }
.sitemap-pages { columns: 17rem; column-gap: 2.5rem }
.sitemap-pages ul { margin: 0 0 .6rem; margin-inline-start: .3rem; padding-inline-start: .9rem; border-inline-start: 1px solid var(--rule) }
.sitemap-folder { break-inside: avoid }
.sitemap-folder:has(li:nth-child(16)) { break-inside: auto }
.sitemap-folder > :first-child { font-weight: 600; break-after: avoid }
.sitemap-parts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: .6rem }
.sitemap-parts li { position: relative; display: flex; align-items: center; justify-content: space-between; gap: 1rem; padding: .55rem 1rem; border: 1px solid var(--rule); border-radius: .5rem; background: var(--card); font-weight: 600 }
.sitemap-parts li > small { flex: none }
.sitemap-parts a::after { content: ""; position: absolute; inset: 0 }
.sitemap-contents ul { display: flex; flex-wrap: wrap; gap: .4rem; margin-top: 1rem }
.sitemap-contents li { padding: .1rem .75rem; border: 1px solid var(--rule); border-radius: .5rem; background: var(--card) }
.sitemap-trail ol { display: flex; flex-wrap: wrap; margin-bottom: .5rem }
.sitemap-trail li::after { content: "/" / ""; margin-inline: .6rem; color: var(--soft) }
</style>
</head>
<body>
<main>
{{sitemap}}
</main>
</body>
</html>
`;

// src/stages/sitemap/html/languages.ts
const HEADINGS = {
  ar: "\u062E\u0631\u064A\u0637\u0629 \u0627\u0644\u0645\u0648\u0642\u0639",
  bg: "\u041A\u0430\u0440\u0442\u0430 \u043D\u0430 \u0441\u0430\u0439\u0442\u0430",
  bn: "\u09B8\u09BE\u0987\u099F\u09AE\u09CD\u09AF\u09BE\u09AA",
  ca: "Mapa del lloc",
  cs: "Mapa str\xE1nek",
  da: "Sideoversigt",
  de: "Seiten\xFCbersicht",
  el: "\u03A7\u03AC\u03C1\u03C4\u03B7\u03C2 \u03B9\u03C3\u03C4\u03CC\u03C4\u03BF\u03C0\u03BF\u03C5",
  en: "Sitemap",
  es: "Mapa del sitio",
  et: "Sisukaart",
  fa: "\u0646\u0642\u0634\u0647 \u0633\u0627\u06CC\u062A",
  fi: "Sivukartta",
  fr: "Plan du site",
  he: "\u05DE\u05E4\u05EA \u05D4\u05D0\u05EA\u05E8",
  hi: "\u0938\u093E\u0907\u091F\u092E\u0948\u092A",
  hr: "Mapa stranica",
  hu: "Oldalt\xE9rk\xE9p",
  id: "Peta situs",
  it: "Mappa del sito",
  ja: "\u30B5\u30A4\u30C8\u30DE\u30C3\u30D7",
  ko: "\uC0AC\uC774\uD2B8\uB9F5",
  lt: "Svetain\u0117s medis",
  lv: "Lapas karte",
  ms: "Peta laman",
  nb: "Nettstedskart",
  nl: "Siteoverzicht",
  no: "Nettstedskart",
  pl: "Mapa strony",
  pt: "Mapa do site",
  ro: "Harta site-ului",
  ru: "\u041A\u0430\u0440\u0442\u0430 \u0441\u0430\u0439\u0442\u0430",
  sk: "Mapa str\xE1nok",
  sl: "Zemljevid strani",
  sv: "Webbplatskarta",
  th: "\u0E41\u0E1C\u0E19\u0E1C\u0E31\u0E07\u0E40\u0E27\u0E47\u0E1A\u0E44\u0E0B\u0E15\u0E4C",
  tr: "Site haritas\u0131",
  uk: "\u041C\u0430\u043F\u0430 \u0441\u0430\u0439\u0442\u0443",
  ur: "\u0633\u0627\u0626\u0679 \u06A9\u0627 \u0646\u0642\u0634\u06C1",
  vi: "S\u01A1 \u0111\u1ED3 trang web",
  zh: "\u7F51\u7AD9\u5730\u56FE",
  "zh-Hant": "\u7DB2\u7AD9\u5730\u5716"
};
const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"];
function localeOf(tag) {
  return new Intl.Locale(/^[a-z]+(?:-[A-Z][a-z]{3}\b)?(?:-[A-Z]{2}\b)?/.exec(tag)?.[0] ?? "und").maximize();
}
function headingIn(tag) {
  const { language, script } = localeOf(tag);
  return HEADINGS[`${language}-${script}`] ?? HEADINGS[language];
}
function directionOf(tag) {
  return RIGHT_TO_LEFT_SCRIPTS.includes(localeOf(tag).script ?? "") ? "rtl" : "ltr";
}

// src/stages/sitemap/html/paginate.ts
import { hash as hash2 } from "node:crypto";

// src/stages/sitemap/html/outline.ts
const NO_LINES = [];
function outlineOf(entries, site) {
  const root = lineOf(siteTree(pagesOf(entries), site.basePath));
  return { ...root, note: void 0, label: root.label === "/" ? new URL(site.url).host : root.label };
}
function pagesOf(entries) {
  const tags = /* @__PURE__ */ new Map();
  const byLanguage = /* @__PURE__ */ new Map();
  const pages = entries.map(({ address, title, language: declared }) => {
    if (!tags.has(declared)) tags.set(declared, languageTag(declared));
    const page = { address, title: tidyTitle(title), language: tags.get(declared) };
    if (!byLanguage.has(page.language)) byLanguage.set(page.language, []);
    byLanguage.get(page.language)?.push(page);
    return page;
  });
  for (const group of byLanguage.size > 1 ? [pages, ...byLanguage.values()] : [pages]) {
    const titles = withoutSiteName(group.map(({ title }) => title));
    for (const [index, page] of group.entries()) page.title = titles[index] ?? "";
  }
  return pages;
}
function lineOf(branch) {
  const { name, place, page, size } = branch;
  const children = branch.children();
  const fileName2 = tidyTitle(name) || "/";
  return {
    label: page?.title || fileName2,
    note: page?.title ? fileName2 : void 0,
    language: page?.title ? page.language : void 0,
    address: page?.address,
    id: children.length > 0 || !page ? `${place} ` : page.address,
    size,
    children: children.length > 0 ? ordered(children.map(lineOf)) : NO_LINES
  };
}
function byLabel(lines) {
  return inNaturalOrder(lines, ({ label: label2, note }) => `${label2}\0${note ?? ""}`);
}
function ordered(lines) {
  const sorted = byLabel(lines);
  for (const [index, line] of sorted.entries()) {
    if (line.label !== sorted[index - 1]?.label && line.label !== sorted[index + 1]?.label) line.note = void 0;
  }
  return [...sorted.filter(({ size }) => size === 1), ...sorted.filter(({ size }) => size > 1)];
}

// src/stages/sitemap/html/stable-cuts.ts
import { hash } from "node:crypto";
const SCRAP = 0.2;
function stableRuns(items, weightOf, limit) {
  const weightBefore = new Float64Array(items.length + 1);
  for (const [index, item] of items.entries()) weightBefore[index + 1] = (weightBefore[index] ?? 0) + weightOf(item);
  const weigh = (from, to) => (weightBefore[to] ?? 0) - (weightBefore[from] ?? 0);
  const ends = [...cutsOf(items, (from, to) => weigh(from, to) > limit), items.length];
  const starts = [0];
  for (const [index, cut] of ends.slice(0, -1).entries()) {
    const [start = 0, end = 0] = [starts.at(-1), ends[index + 1]];
    const isScrap = Math.min(weigh(start, cut), weigh(cut, end)) < limit * SCRAP;
    if (!isScrap || weigh(start, end) > limit) starts.push(cut);
  }
  return starts.map((start, index) => items.slice(start, starts[index + 1]));
}
function cutsOf(items, isTooHeavy) {
  const cuts = [];
  const open = [];
  for (let gap = 1; gap <= items.length; gap++) {
    const item = items[gap];
    const rank = item ? hash("sha1", item.id) : "";
    for (let last = open.at(-1); last && last.rank > rank; last = open.at(-1)) {
      open.pop();
      if (isTooHeavy(open.at(-1)?.gap ?? 0, gap)) cuts.push(last.gap);
    }
    open.push({ gap, rank });
  }
  return cuts.sort((a, b) => a - b);
}

// src/stages/sitemap/html/paginate.ts
const SMALL_SECTION = 0.025;
const LONGEST_RANGE_END = 40;
function paginate(root, heading, stem, limit) {
  const binder = { stem, limit, sheets: [] };
  addSection(root, heading, void 0, binder);
  return binder.sheets;
}
function addSection(section, link, above, binder) {
  const lead = section.address === void 0 ? void 0 : { ...section, size: 1, children: [] };
  const sheet = { link, above, lead, lines: section.children };
  if (lineCount(section) > binder.limit) {
    const isSmall = (line) => line.size === 1 || lineCount(line) <= binder.limit * SMALL_SECTION;
    const linkTo = (line) => ({
      ...line,
      address: void 0,
      file: fileName(binder.stem, line.id, line.id),
      children: []
    });
    sheet.lines = section.children.map(
      (line) => isSmall(line) ? line : addSection(line, linkTo(line), sheet, binder)
    );
    splitIntoRanges(sheet, binder);
  }
  binder.sheets.push(sheet);
  return link;
}
function splitIntoRanges(sheet, binder) {
  const ends = /* @__PURE__ */ new Map();
  const kept = sectionsToKeep(sheet.lines, binder.limit);
  let moving = byLabel(sheet.lines.filter((line) => !kept.has(line)));
  for (let round = 0; sum(sheet.lines, lineCount) >= binder.limit; round++) {
    moving = stableRuns(moving, lineCount, binder.limit).map((lines, index) => {
      const [first, last] = [lines[0], lines.at(-1)];
      const from = ends.get(first)?.[0] ?? rangeEnd(first);
      const to = ends.get(last)?.[1] ?? rangeEnd(last);
      const id = `${sheet.link.id}
${round}
${index === 0 ? "" : first.id}`;
      const file = fileName(binder.stem, sheet.link.id, id);
      const link = { label: `${from} \u2013 ${to}`, file, id, size: sum(lines, ({ size }) => size), children: [] };
      ends.set(link, [from, to]);
      binder.sheets.push({ link, above: sheet, lines });
      return link;
    });
    sheet.lines = [...kept, ...moving];
  }
}
function sectionsToKeep(lines, limit) {
  const choices = [lines.filter(({ size }) => size > 1), lines.filter(({ file }) => file)];
  return new Set(choices.find((sections) => sum(sections, lineCount) <= limit / 4));
}
function rangeEnd({ label: label2, note }) {
  return note === void 0 ? shortened(label2) : `${shortened(label2)} (${shortened(note)})`;
}
function shortened(text) {
  const letters = [...text];
  return letters.length > LONGEST_RANGE_END ? `${letters.slice(0, LONGEST_RANGE_END).join("")}\u2026` : text;
}
function lineCount(line) {
  return 1 + sum(line.children, lineCount);
}
function sum(lines, amountOf) {
  return lines.reduce((total, line) => total + amountOf(line), 0);
}
function fileName(stem, place, id) {
  return `${nameFor(stem, place, id)}.html`;
}
function nameFor(stem, place, id) {
  const words = place.replace(/%../g, " ").toLowerCase().match(/[a-z\d]+/g) ?? [];
  const readable = words.join("-").slice(0, 40).replace(/-$/, "");
  return [stem, readable, hash2("sha1", id).slice(0, 12)].filter(Boolean).join("-");
}

// src/stages/sitemap/html/markup.ts
const LARGEST_NESTED_FOLDER = 20;
const DEEPEST_HEADING = 4;
const LONG_PAGE = 60;
function sheetMarkup(sheet, places) {
  const { link, lead, above, lines } = sheet;
  const heading = above && lead ? label(lead, places) : `<bdi>${escapeMarkup(link.label)}</bdi>`;
  const parts = lines.filter(({ file }) => file);
  const rest = lines.filter(({ file }) => !file);
  return [
    trail(sheet, places),
    `<h1>${heading}</h1>`,
    !above && lead && `<p class="sitemap-lead">${label(lead, places)}</p>`,
    contents(sheet, rest, places),
    list(parts, places, "sitemap-parts"),
    body(rest, 2, places)
  ].filter(Boolean).join("\n");
}
function trail(sheet, places) {
  const steps = [];
  for (let above = sheet.above; above; above = above.above) steps.unshift(above.link);
  if (!steps[0]) return "";
  const items = steps.map((step) => `<li>${label(step, places)}</li>`).join("");
  return `<nav class="sitemap-trail" aria-label="${escapeMarkup(steps[0].label)}"><ol>${items}</ol></nav>`;
}
function isSectionAt(level) {
  return ({ size }) => level <= DEEPEST_HEADING && size > (level === 2 ? 1 : LARGEST_NESTED_FOLDER);
}
const anchorOf = ({ id }) => nameFor("sitemap", id, id);
function contents({ link }, lines, { names, hasBase }) {
  const top = lines.filter(isSectionAt(2));
  const sections = top.length === 1 ? top.flatMap((only) => [only, ...only.children.filter(isSectionAt(3))]) : top;
  if (sections.length === 0 || lines.reduce((sum2, line) => sum2 + lineCount(line), 0) <= LONG_PAGE) return "";
  const page = hasBase ? names.folderUrl + link.file : "";
  const items = sections.map(
    (line) => `<li>${anchor(line, `${page}#${anchorOf(line)}`)} <small>${line.size}</small></li>`
  );
  return `<nav class="sitemap-contents" aria-label="${escapeMarkup(link.label)}"><ul>${items.join("")}</ul></nav>`;
}
function body(lines, level, places) {
  const isSection = isSectionAt(level);
  const nested = lines.filter((line) => !isSection(line));
  const sections = lines.filter(isSection).map((line) => {
    const heading = `<h${level}>${label(line, places)}</h${level}>`;
    return `
<section id="${anchorOf(line)}">
${heading}
${body(line.children, level + 1, places)}
</section>`;
  });
  return list(nested, places, "sitemap-pages") + sections.join("");
}
function list(lines, places, className) {
  if (lines.length === 0) return "";
  const items = lines.map((line) => {
    const count = line.file ? ` <small>${line.size}</small>` : "";
    const start = line.children.length > 0 ? '<li class="sitemap-folder">' : "<li>";
    return `${start}${label(line, places)}${count}${list(line.children, places)}</li>
`;
  });
  return `<ul${className ? ` class="${className}"` : ""}>
${items.join("")}</ul>`;
}
function label(line, { site, names }) {
  return anchor(line, line.file ? names.folderUrl + line.file : line.address && publicUrl(site, line.address));
}
function anchor(line, href) {
  const text = escapeMarkup(line.label) + (line.note ? ` <small>${escapeMarkup(line.note)}</small>` : "");
  const language = line.language ? ` lang="${line.language}"` : "";
  return href ? `<a href="${escapeMarkup(href)}"${language} dir="auto">${text}</a>` : `<bdi>${text}</bdi>`;
}

// src/stages/sitemap/html/template.ts
import { readFile } from "node:fs/promises";
const PLACEHOLDER = /<!--[\s\S]*?(?:-->|$)|\{\{\s*(sitemap|title|lang|dir)\s*\}\}/gi;
const DECLARED_CHARSET = /(<meta\b[^<>]*?\bcharset\s*=\s*["']?)[\w-]+/i;
const DOCTYPE = /^\s*<!doctype[^>]*>\n?/i;
async function readTemplate(file) {
  const refuse = (problem) => {
    throw new Failure(`html-template: "${file}" ${problem}.`);
  };
  const bytes = await readFile(file).catch(
    (error) => refuse(`can't be read (${messageOf(error)}). Give the path of an HTML file`)
  );
  const { decodeBuffer } = await import("./src-MPXS6O6I.js");
  const text = decodeBuffer(bytes, { defaultEncoding: "utf-8" }).replace(/\r\n?/g, "\n");
  if (/[\ufffd\0]/.test(text)) refuse("is not in the encoding that it declares, or declares none. Save it as UTF-8");
  const places = [...text.matchAll(PLACEHOLDER)].filter(([, name]) => name?.toLowerCase() === "sitemap").length;
  if (places === 0) refuse("has no {{sitemap}} outside comments. Put that where the list of pages should go");
  if (places > 1) refuse(`has {{sitemap}} ${places} times. Keep one, so that each page is listed once`);
  return declaringUtf8(text);
}
function declaringUtf8(html) {
  if (DECLARED_CHARSET.test(html)) return html.replace(DECLARED_CHARSET, "$1utf-8");
  const start = /<head(?:\s[^<>]*)?>/i.exec(html) ?? /<html(?:\s[^<>]*)?>/i.exec(html) ?? DOCTYPE.exec(html);
  return insert(html, start ? start.index + start[0].length : 0, '<meta charset="utf-8">');
}
function fill(template, fillings, mark) {
  const page = template.replace(
    PLACEHOLDER,
    (match, name) => name ? fillings[name.toLowerCase()] : match
  );
  return insert(page, DOCTYPE.exec(page)?.[0].length ?? 0, `${mark}
`);
}
function insert(text, index, addition) {
  return text.slice(0, index) + addition + text.slice(index);
}

// src/stages/sitemap/html/visitor-pages.ts
async function visitorPages({ entries, site, names, settings }) {
  const template = settings.htmlTemplate ? await readTemplate(settings.htmlTemplate) : BUILT_IN_TEMPLATE;
  const hasBase = /<base\s/i.test(template);
  const root = outlineOf(entries, site);
  const { host } = new URL(site.url);
  const lang = settings.htmlLanguage ?? root.language ?? commonestLanguage(entries) ?? "en";
  const dir = directionOf(lang);
  const heading = settings.htmlHeading ?? headingIn(lang) ?? host;
  const top = { label: heading, file: `${names.stem}.html`, id: "", size: root.size, children: [] };
  return paginate(root, top, names.stem, settings.htmlPageSize).map((sheet) => ({
    name: sheet.link.file ?? top.file,
    contentType: "text/html; charset=utf-8",
    bytes() {
      const title = escapeMarkup([.../* @__PURE__ */ new Set([sheet.link.label, heading, host])].join(" \xB7 "));
      const sitemap = `<div class="sitemap" lang="${lang}" dir="${dir}">
${sheetMarkup(sheet, { site, names, hasBase })}
</div>`;
      return Buffer.from(fill(template, { sitemap, title, lang, dir }, ownershipMark(names)));
    }
  }));
}
function commonestLanguage(entries) {
  const counts = /* @__PURE__ */ new Map();
  for (const { language } of entries) if (language) counts.set(language, (counts.get(language) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([language]) => languageTag(language)).find(Boolean);
}
export {
  visitorPages
};
