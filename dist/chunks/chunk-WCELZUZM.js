import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  locate,
  pageKey,
  publicUrl
} from "./chunk-UD4IZX43.js";
import {
  FINDING_TEXTS
} from "./chunk-MXA25M3U.js";
import {
  DATE_SOURCES,
  STATUS_NAMES,
  partsInWords,
  reasonInWords
} from "./chunk-3RMK5GFS.js";
import {
  counted,
  grouped,
  plainLine
} from "./chunk-IRDX3FA4.js";

// src/stages/report/advice.ts
const ADVICE = {
  noindex: "To list it, remove the tag or header that says noindex.",
  expired: "To list it, remove its unavailable_after rule or move the date.",
  "robots-txt": "To list it, remove that rule from robots.txt, or add a longer Allow rule.",
  excluded: 'To list it, narrow the "exclude" option.',
  "not-included": 'To list it, widen the "include" option.',
  redirect: 'A sitemap lists only where a redirect ends. Run "explain" on that address.',
  "redirect-loop": "Make the redirects end at a page.",
  gone: "Restore the page, or redirect the address to the page that took its place.",
  "soft-404": 'To list it, give it content of its own. If scripts draw that content, set "render".',
  canonical: "The page that it names stands for it. To list this one, point its canonical link at itself.",
  duplicate: "The other spelling stands for it. To prefer this one, name it in a canonical link.",
  view: 'The list stands for it. To list it, give it text of its own, or name it in "always-visit".',
  empty: 'To list it, give it content, or name it in "always-visit".',
  cut: 'To have it fetched and judged, name it in "always-visit" or "urls".',
  button: 'If it is a page and asking for it does no harm, name it in "always-visit".',
  personal: 'To list it, name it in "always-visit".',
  "ignored-parameter": "The address without that parameter stands for it.",
  "not-a-page": 'To list files of this kind, add their ending to "file-types".',
  omitted: 'To list it, link to it, have the generator put it in its sitemap, or name it in "urls".',
  stub: 'If it is a real page, give it a title and text of its own, or name it in "urls".',
  "too-long": "To list it, give it a shorter address.",
  unserved: "To list it, have the host serve it. The next crawl will notice.",
  unreadable: "A page that was listed keeps its entry until it can be read again."
};
function adviceForUnmet(url, { siteUrl, source }) {
  if (!`${url}/`.startsWith(siteUrl)) return `It is outside ${siteUrl}, and nothing outside "site-url" is listed.`;
  return source === "folder" ? 'No file in the folder has this address, and no page links to it. Check "url-style", or name it in "urls".' : 'No link that a crawler may follow leads to it. Link to it or name it in "urls". If scripts draw the link, set "render".';
}

// src/stages/report/explanation-rows.ts
const MOST_LINKS_SHOWN = 10;
function explanationRows(explanation, showDate) {
  const { source, record, metAs, change, linkedFrom, way, findings, advice } = explanation;
  const said = (label, ...texts) => texts[0] ? [{ label, texts: texts.filter((text) => text !== void 0) }] : [];
  const parts = partsInWords(explanation.changedParts);
  const changed = said("Change", change && `${change} since the sitemap was last published${parts && `: ${parts}`}`);
  const found = findings.flatMap(
    ({ kind, detail }) => said("Finding", `${FINDING_TEXTS[kind].heading}: ${detail}`, FINDING_TEXTS[kind].fix)
  );
  const see = record?.spellingOf ?? metAs;
  const answer = [...said("Advice", advice), ...see ? [{ label: "See", pages: [see] }] : []];
  if (!record) {
    const unmet = `the run never met this address${metAs ? ", but it met another spelling of it" : ""}`;
    return [...said("Not listed", unmet), ...answer, ...changed, ...found];
  }
  return [
    ...said(STATUS_NAMES[record.status], reasonInWords(record.reason, source)),
    ...said("Evidence", record.evidence),
    ...answer,
    ...said("Title", record.title),
    ...said("Date", describeDate(record, showDate)),
    ...changed,
    ...found,
    depthRow(record, way),
    linkedFrom.length > 0 ? { label: "Linked from", pages: linkedFrom } : { label: "Linked from", texts: ["no page"] }
  ];
}
function describeDate({ status, lastmod, dateFrom }, show) {
  if (lastmod) return dateFrom ? `${show(lastmod)}, ${DATE_SOURCES[dateFrom]}` : show(lastmod);
  return status === "listed" ? "none, since no true one is known. It gets one when it next changes" : void 0;
}
function depthRow({ depth }, way) {
  if (depth === void 0) return { label: "Depth", texts: ["no links lead here from the home page"] };
  if (depth === 0) return { label: "Depth", texts: ["this is the home page"] };
  const pages = way.slice(1, -1);
  const text = `${counted(depth, "link")} from the home page${pages.length > 0 ? ", by way of" : ""}`;
  return { label: "Depth", texts: [text], pages };
}

// src/stages/report/explain.ts
const LABEL_WIDTH = 13;
function explainUrl(typed, inventory, report) {
  const url = fullUrl(typed.trim(), inventory.site);
  const record = inventory.find(url);
  const metAs = record ? void 0 : otherSpelling(url, inventory);
  return {
    url,
    source: report.source,
    record,
    metAs,
    change: changeOf(url, report),
    changedParts: report.changes.parts?.[url],
    linkedFrom: record ? inventory.linkedFrom(url) : [],
    way: wayTo(record, inventory),
    findings: report.findings.filter((finding) => finding.url === url),
    advice: record ? ADVICE[record.reason] : metAs ? void 0 : adviceForUnmet(url, report),
    notes: report.notes
  };
}
function startsWithHost(typed, { origin }) {
  const bare = (text) => text.toLowerCase().replace(/^www\./, "");
  return bare(typed.split(/[/?#]/, 1)[0] ?? "") === bare(new URL(origin).host);
}
function fullUrl(typed, site) {
  const target = locate(site, startsWithHost(typed, site) ? typed.replace(/^[^/?#]*/, site.origin) : typed);
  return target === void 0 ? typed : publicUrl(site, target);
}
function otherSpelling(url, inventory) {
  const records = ["", "/", ".html", "/index.html"].map((ending) => inventory.find(pageKey(url) + ending));
  const found = records.find(Boolean);
  return found?.spellingOf ?? found?.url;
}
function changeOf(url, { changes }) {
  if (changes.firstRun) return void 0;
  if (changes.added.includes(url)) return "added";
  if (changes.changed.includes(url)) return "changed";
  return changes.removed.some((removal) => removal.url === url) ? "removed" : void 0;
}
function wayTo(record, inventory) {
  const way = /* @__PURE__ */ new Set();
  let step = record;
  while (step?.depth !== void 0 && !way.has(step.url)) {
    way.add(step.url);
    step = step.depth > 0 && step.foundOn ? inventory.find(step.foundOn) : void 0;
  }
  return [...way].reverse();
}
function describeExplanation(explanation) {
  const rows = explanationRows(explanation, (date) => date).flatMap(({ label, texts = [], pages = [] }) => {
    const more = pages.length - MOST_LINKS_SHOWN;
    return row(label, [
      ...texts,
      ...pages.slice(0, MOST_LINKS_SHOWN),
      ...more > 0 ? [`and ${grouped(more)} more`] : []
    ]);
  });
  return [explanation.url, ...rows, ...row("This run", explanation.notes)].map(plainLine);
}
function row(label, values) {
  return values.map((value, index) => `  ${(index ? "" : `${label}:`).padEnd(LABEL_WIDTH)}${value}`);
}

export {
  explainUrl,
  startsWithHost,
  fullUrl,
  describeExplanation
};
