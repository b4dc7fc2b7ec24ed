import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/report.ts
const REASONS = {
  indexable: "answers 200 and nothing rules it out",
  given: "named in an address list, with no file to read",
  "seen-by-crawl": "has no file of its own here, but the last crawl found it",
  noindex: "noindex",
  expired: "past its unavailable_after date",
  "robots-txt": "barred by robots.txt",
  excluded: "excluded",
  "not-included": "not included",
  redirect: "redirects",
  "redirect-loop": "redirects without end",
  gone: "not found",
  "soft-404": "a copy of what the host answers for missing pages",
  canonical: "canonical to another page",
  duplicate: "a second spelling of another page",
  view: "a filtered or re-ordered view of a list",
  empty: "an empty page of an endless series",
  cut: "not fetched, since others like it gave nothing",
  button: "a link that does something, so never asked for",
  personal: "a cart or a sign-in form",
  "ignored-parameter": "has a parameter that is ignored",
  "error-page": "an error page",
  "ownership-proof": "an ownership proof",
  "not-a-page": "not a page",
  omitted: "not in the generator's sitemap, and nothing links to it",
  stub: "a template, shell or stub",
  "own-file": "a sitemap file",
  "too-long": "an address of 2,048 characters or more",
  unserved: "in the folder, but the last crawl found that the host does not serve it",
  unreadable: "could not be read"
};
function countsAsLeftOut({ status, spellingOf }) {
  return status === "left-out" && spellingOf === void 0;
}
const FINDING_KINDS = [
  "broken-link",
  "removed-without-redirect",
  "newly-noindex",
  "unknown",
  "canonical",
  "hreflang",
  "redirect-chain",
  "duplicate",
  "orphan",
  "site-sitemap"
];
function because({ reason, evidence }) {
  return evidence ? `${REASONS[reason]}: ${evidence}` : REASONS[reason];
}

export {
  REASONS,
  countsAsLeftOut,
  FINDING_KINDS,
  because
};
