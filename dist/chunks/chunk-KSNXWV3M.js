import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FINDING_TEXTS,
  findingsByKind
} from "./chunk-MXA25M3U.js";
import {
  clipped,
  partsInWords,
  robotsPlace,
  shortUrl
} from "./chunk-3RMK5GFS.js";
import {
  REASONS,
  because
} from "./chunk-6RK5P74Q.js";
import {
  andMore,
  counted,
  grouped,
  plainLine
} from "./chunk-IRDX3FA4.js";

// src/stages/report/summary.ts
const MOST_LINES = 5;
const MOST_NAMES = 3;
const LONGEST_TEXT = 160;
const SPELT_OUT = ["broken-link", "removed-without-redirect", "newly-noindex", "unknown"];
function describeRun(report) {
  const { origin } = new URL(report.siteUrl);
  const short = (url) => clipped(shortUrl(url, origin), LONGEST_TEXT);
  return [
    ...report.refused ? ["Nothing was published.", ...report.refused.split("\n")] : [],
    `${report.refused ? "Would have listed" : "Listed"} ${counted(report.counts.listed, "page")} of ${report.siteUrl}`,
    ...report.notes,
    ...leftOutLines(report),
    ...changeLines(report, short),
    ...findingLines(report.findings, short),
    ...report.refused ? [] : fileLines(report)
  ].map(plainLine);
}
function leftOutLines({ counts, leftOutBy }) {
  if (counts.leftOut === 0) return [];
  const reasons = Object.entries(leftOutBy).sort((a, b) => b[1] - a[1]);
  const width = grouped(reasons[0]?.[1] ?? 0).length;
  return [
    `Left out ${counted(counts.leftOut, "address", "addresses")}:`,
    ...reasons.map(([reason, count]) => `  ${grouped(count).padStart(width)}  ${REASONS[reason]}`)
  ];
}
function changeLines({ changes: { firstRun, added, changed, parts, removed } }, short) {
  if (firstRun) return ["First run: later runs will show what changed."];
  if (added.length + changed.length + removed.length === 0) return ["No page was added, changed or removed."];
  return [
    ...section("Added", added, short),
    ...section(
      "Changed",
      changed,
      (url) => short(url) + (parts?.[url]?.length ? ` (${partsInWords(parts[url])})` : "")
    ),
    ...section("Removed", removed, (page) => `${short(page.url)} (${clipped(because(page), LONGEST_TEXT)})`),
    ...removed.length > MOST_LINES ? [`  by reason: ${tally(removed)}`] : []
  ];
}
function tally(removed) {
  const counts = /* @__PURE__ */ new Map();
  for (const { reason } of removed) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  return [...counts].map(([reason, count]) => `${REASONS[reason]} (${grouped(count)})`).join(", ");
}
function findingLines(findings, short) {
  const groups = findingsByKind(findings);
  const lines = groups.filter(([kind]) => SPELT_OUT.includes(kind)).flatMap(([kind, group]) => section(FINDING_TEXTS[kind].heading, group, (found) => findingLine(found, short)));
  const others = groups.filter(([kind]) => !SPELT_OUT.includes(kind)).map(([kind, group]) => `${FINDING_TEXTS[kind].heading.toLowerCase()} (${grouped(group.length)})`);
  if (others.length > 0) lines.push(`Also found: ${others.join(", ")}. The "report" option shows each, with its fix.`);
  return lines;
}
function findingLine({ url, detail, linkedFrom = [], linkCount = linkedFrom.length }, short) {
  const holders = andMore(linkedFrom.slice(0, MOST_NAMES).map(short), linkCount);
  return `${short(url)} (${clipped(detail, LONGEST_TEXT)})${linkedFrom.length > 0 ? `, linked from ${holders}` : ""}`;
}
function section(heading, items, describe) {
  if (items.length === 0) return [];
  const lines = items.slice(0, MOST_LINES).map(describe);
  if (items.length > MOST_LINES) lines.push(`and ${grouped(items.length - MOST_LINES)} more`);
  return [`${heading} (${grouped(items.length)}):`, ...lines.map((line) => `  ${line}`)];
}
function fileLines(report) {
  const { written, deleted, destination, link, robotsLine } = report;
  const named = (files) => andMore(files.slice(0, MOST_NAMES), files.length);
  const lines = [];
  if (report.dryRun) lines.push(`Dry run: ${report.path} would ${report.changed ? "change" : "stay as it is"}.`);
  else if (written.length === 0)
    lines.push(`${link ? "The pull request" : report.path} is up to date: nothing was written.`);
  else lines.push(`Wrote ${named(written)} to ${destination === "." ? "the current folder" : destination}`);
  if (!report.dryRun && deleted.length > 0) lines.push(`Deleted ${named(deleted)}`);
  if (link) lines.push(`See ${link}`);
  if (robotsLine)
    lines.push(
      `Add this line to ${robotsPlace(report.siteUrl)}:`,
      ...robotsLine.split("\n").map((line) => `  ${line}`)
    );
  return lines;
}

export {
  describeRun
};
