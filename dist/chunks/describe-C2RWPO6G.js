import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  counted,
  grouped,
  plainLine
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/commands/coverage/describe.ts
const PAGES_SHOWN = 10;
const REFERRERS_SHOWN = 3;
const STOPS = {
  quota: "The day's quota is used up; it starts again at midnight Pacific time.",
  "max-inspections": "Stopped at max-inspections.",
  interrupted: "Interrupted.",
  "google-fault": "Stopped, since Google keeps failing."
};
function describeCoverage(result) {
  const { listed, indexed, notIndexed, notInspected } = result.counts;
  const rest = notInspected > 0 ? `, ${grouped(notInspected)} not inspected yet` : "";
  return [
    `Of ${counted(listed, "listed page")} of ${result.siteUrl}: ${grouped(indexed)} indexed by Google, ${grouped(notIndexed)} not indexed${rest}.`,
    ...groupsOf(result.pages).flatMap(describeGroup),
    "",
    ...describeProgress(result)
  ].map(plainLine);
}
function groupsOf(pages) {
  const groups = /* @__PURE__ */ new Map();
  for (const page of pages) {
    const heading = `${page.indexed ? "Indexed" : "Not indexed"}: ${page.coverageState ?? "Google gives no reason"}`;
    const group = groups.get(heading) ?? [];
    group.push(page);
    groups.set(heading, group);
  }
  return [...groups].sort(([, a], [, b]) => Number(a[0]?.indexed) - Number(b[0]?.indexed) || b.length - a.length);
}
function describeGroup([heading, pages]) {
  const hidden = pages.length - PAGES_SHOWN;
  return [
    "",
    `${heading} (${grouped(pages.length)})`,
    ...pages.slice(0, PAGES_SHOWN).flatMap(describePage),
    ...hidden > 0 ? [`  and ${grouped(hidden)} more; --json gives them all`] : []
  ];
}
function describePage({ url, lastCrawlTime, googleCanonical, referringUrls }) {
  const hidden = referringUrls.length - REFERRERS_SHOWN;
  const referrers = referringUrls.slice(0, REFERRERS_SHOWN).join(", ") + (hidden > 0 ? ` and ${hidden} more` : "");
  return [
    `  ${url}  ${lastCrawlTime ? `last crawled ${lastCrawlTime.slice(0, 10)}` : "never crawled"}`,
    ...googleCanonical && googleCanonical !== url ? [`    Google's canonical: ${googleCanonical}`] : [],
    ...referrers ? [`    linked from ${referrers}`] : []
  ];
}
function describeProgress({ inspectedNow, quotaLeft, stopped, remembered }) {
  const inspected = `Inspected ${counted(inspectedNow, "page")} in this run.`;
  if (!stopped) return [remembered ? `${inspected} ${grouped(quotaLeft)} of today's inspections are left.` : inspected];
  const next = remembered ? "The next run goes on from here." : "With no state, the next run starts over: set state to go on from here.";
  return [`${inspected} ${STOPS[stopped]} ${next}`];
}
export {
  describeCoverage
};
