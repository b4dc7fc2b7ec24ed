import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FINDING_KINDS
} from "./chunk-6RK5P74Q.js";

// src/stages/report/findings.ts
const FINDING_TEXTS = {
  "broken-link": {
    heading: "Broken links",
    fix: "Correct or remove the link on each page that holds it, or redirect the missing address to the page that took its place."
  },
  "removed-without-redirect": {
    heading: "Removed without a redirect",
    fix: "If the page moved, add a permanent redirect to its new address, so that it keeps its visitors and its ranking. If it is gone for good, nothing is needed."
  },
  "newly-noindex": {
    heading: "Newly noindex",
    fix: "Search engines will drop these pages. If that is a mistake, remove the robots meta tag or the X-Robots-Tag header."
  },
  unknown: {
    heading: "Could not be read",
    fix: "A page that was listed keeps its entry. If the fault comes back, look for the address in the logs of the server or its firewall."
  },
  canonical: {
    heading: "Canonical faults",
    fix: "Point each canonical link straight at a page that answers 200, may be indexed and is canonical to itself. If only a final slash differs, change your generator's setting for trailing slashes."
  },
  hreflang: {
    heading: "hreflang faults",
    fix: "Have each language version name itself and all the others, with a valid code and the address of a listed page."
  },
  "redirect-chain": {
    heading: "Redirect chains",
    fix: "Link to the final address, and send the first redirect straight there."
  },
  duplicate: {
    heading: "Duplicates",
    fix: "Choose one address for the content, and give the others a canonical link or a redirect to it."
  },
  "site-sitemap": {
    heading: "Differences from the site's own sitemap",
    fix: "Take the addresses that are left out off that sitemap, or switch it off and let this one stand in its place."
  },
  orphan: {
    heading: "Orphans",
    fix: "Link to each from a related page, or remove it if it is no longer wanted. Search engines give little weight to a page that nothing links to."
  }
};
function findingsByKind(findings) {
  const groups = new Map(FINDING_KINDS.map((kind) => [kind, []]));
  for (const finding of findings) groups.get(finding.kind)?.push(finding);
  return [...groups].filter(([, group]) => group.length > 0);
}

export {
  FINDING_TEXTS,
  findingsByKind
};
