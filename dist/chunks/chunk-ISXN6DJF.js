import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  UNREACHED,
  depthsFrom,
  followRedirects
} from "./chunk-7VQYRDWP.js";
import {
  canonicalOf,
  forwardOf,
  isInSitemap
} from "./chunk-S5YEYJ2V.js";
import {
  eachLink,
  packLinks
} from "./chunk-LAWO2SNL.js";
import {
  compileGlobs
} from "./chunk-CR76N74B.js";
import {
  isCrawlOnly,
  lastFingerprint
} from "./chunk-KDQGFR32.js";
import {
  Refusal
} from "./chunk-BLRPWVGQ.js";
import {
  FAINT,
  FEWEST_BRANCHES,
  SUBSTANTIAL,
  areNeighbours,
  buttonAt,
  foldersAdded,
  isDated,
  isNamedAsSignIn,
  listPathOf,
  saysMore,
  segmentsOf,
  shapeOfPath,
  sharedPhrases,
  weigh,
  withYearsAdded,
  yearOf
} from "./chunk-Y5MGEZYP.js";
import {
  HASH_MASK,
  parseFingerprint
} from "./chunk-RDK4GJQR.js";
import {
  LIKENESS_LENGTH,
  likenessOf
} from "./chunk-NXVS6XDV.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import {
  DAY
} from "./chunk-WPZCLPHM.js";
import {
  MAX_URL_LENGTH,
  crawlUrl,
  decoded,
  folderOfIndex,
  isAddress,
  pageKey,
  pathOf,
  publicUrl,
  queryOf,
  withoutTracking
} from "./chunk-UD4IZX43.js";
import {
  REASONS,
  because
} from "./chunk-6RK5P74Q.js";
import {
  compareText,
  counted,
  detach,
  grouped
} from "./chunk-IRDX3FA4.js";

// src/model/unserved.ts
function unservedMark(address, folderFingerprint) {
  return digest(`${pageKey(address)} ${folderFingerprint}`);
}

// src/stages/verdicts/special-pages.ts
const ERROR_PAGE = /^(?:[a-z]{2}(?:[-_][a-z\d]{2,4}){0,2}\/)?(?:40[0134]|410|50[0234x]|200|_?not-found|_error)(?:\/index\.html?|\.(?:s?html?|php|aspx?)|\/)?$/i;
const OWNERSHIP_PROOF = new RegExp(
  "^(?:google[\\da-f]{16}|yandex_[\\da-f]{16}|naver[\\da-f]{32,40}|(?:mailru-verification|wmail_)[\\da-f]{16,32}|baidu_verify_[\\w-]+|zohoverify/verifyforzoho)(?:\\.html)?/?$"
);
const POSSIBLE_PROOF = /^(?:pinterest-(?=[a-f]*\d)[\da-f]{5}|(?=[a-z]*\d)[a-z\d]{30})(?:\.html)?$/;
const NEIGHBOURS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
function isErrorPage(address, page, { site, table, errorPage }) {
  const hasErrorName = (path2) => ERROR_PAGE.test(path2.slice(site.basePath.length));
  const path = pathOf(address);
  if (address === errorPage) return true;
  if (!hasErrorName(path)) return false;
  const isNumbered = NEIGHBOURS.some((step) => {
    const neighbour = path.replace(/\d{3}(?=\D*$)/, (status) => String(Number(status) + step));
    return !hasErrorName(neighbour) && table.pageAt(table.idOf(neighbour) ?? -1);
  });
  return !isNumbered || /not found/i.test(page.facts.title);
}
function isOwnershipProof(address, page, { site }) {
  const name = address.slice(site.basePath.length);
  return OWNERSHIP_PROOF.test(name) || POSSIBLE_PROOF.test(name) && (name.startsWith("pinterest-") || !page.facts.title);
}
const SPARE_PARTS = {
  fragment: "a piece of HTML with no title, head or body, and nothing links to it",
  template: "a template that was never filled in, and nothing links to it",
  shell: "an offline or fallback shell, and nothing links to it"
};
function applySpareParts({ table, home, given }, { verdicts, sameAs }) {
  const usual = table.pageAt(home)?.facts.spare;
  const spareAt = (id) => {
    const spare = table.pageAt(id)?.facts.spare;
    return spare === usual || given.has(id) ? void 0 : spare;
  };
  const listed = [...verdicts.keys()].filter((id) => verdicts[id]?.status === "listed");
  const suspects = listed.filter(spareAt);
  if (suspects.length === 0 || suspects.length === listed.length) return;
  const depths = depthsFrom(table, [home, ...listed.filter((id) => !spareAt(id))], sameAs);
  for (const id of suspects) {
    if (depths[id] === UNREACHED)
      verdicts[id] = { status: "left-out", reason: "stub", evidence: SPARE_PARTS[spareAt(id) ?? "shell"] };
  }
}

// src/stages/verdicts/judge-alone.ts
const LISTED = { status: "listed", reason: "indexable" };
const GIVEN = { status: "listed", reason: "given" };
const SEEN_BY_CRAWL = { status: "listed", reason: "seen-by-crawl" };
function leftOut(reason, evidence) {
  return { status: "left-out", reason, evidence };
}
function judgeAlone(id, answer, survey, settings, now) {
  switch (answer.kind) {
    case "page":
      return survey.table.forwardOf(id) === void 0 ? judgePage(id, answer, survey, settings, now) : judgeRedirect(id, "a refresh", survey, settings);
    case "redirect":
      return judgeRedirect(id, answer.evidence, survey, settings);
    case "respelling":
      return seenByCrawl(id, survey) ?? leftOut("duplicate", `the same file as ${publicUrl(survey.site, answer.to)}`);
    case "gone":
    case "not-a-page":
      if (isGivenRoute(id, answer, survey)) return GIVEN;
      return seenByCrawl(id, survey) ?? leftOut(answer.kind, answer.evidence);
    case "soft-404":
      return leftOut(answer.kind, answer.evidence);
    case "skipped":
      return leftOut(answer.reason, answer.evidence);
    case "unknown":
      return { status: "unknown", reason: "unreadable", evidence: answer.evidence };
  }
}
function judgePage(id, page, survey, settings, now) {
  const address = survey.table.addressOf(id);
  const { facts, headers } = page;
  const noindex = facts.noindex ?? headers?.noindex;
  const expiry = Math.min(facts.unavailableAfter ?? Infinity, headers?.unavailableAfter ?? Infinity);
  if (isErrorPage(address, page, survey)) return leftOut("error-page");
  if (isOwnershipProof(address, page, survey)) return leftOut("ownership-proof");
  if (noindex !== void 0) return leftOut("noindex", noindex);
  if (facts.stub && !survey.given.has(id)) return leftOut("stub", facts.stub);
  if (expiry < now.getTime()) return leftOut("expired", `unavailable_after: ${new Date(expiry).toISOString()}`);
  if (!facts.document && !settings.fileTypes.includes("html")) return leftOut("not-included", "file-types has no html");
  return LISTED;
}
function judgeRedirect(id, how, { table, site }, { maxRedirects }) {
  const evidence = `${how} to ${publicUrl(site, table.forwardOf(id))}`;
  return leftOut(followRedirects(table, id, maxRedirects).end === void 0 ? "redirect-loop" : "redirect", evidence);
}
function isGivenRoute(id, answer, { kind, given, table }) {
  return kind === "folder" && given.has(id) && (answer.kind === "gone" || !/\.\w+$/.test(pathOf(table.addressOf(id))));
}
function seenByCrawl(id, { kind, before }) {
  return kind === "folder" && isCrawlOnly(before[id]) ? SEEN_BY_CRAWL : void 0;
}

// src/stages/verdicts/canonicals.ts
const LOCAL_HOST = /^https?:\/\/(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])[:/]/;
function applyCanonicals(survey, { verdicts, canonicalFaults }, maxRedirects) {
  const { table, site } = survey;
  const yieldsTo = /* @__PURE__ */ new Map();
  const weigh2 = (id, target) => {
    const named = table.idOf(target);
    if (named === void 0) {
      if (isAddress(target) || LOCAL_HOST.test(target) && !LOCAL_HOST.test(site.url)) return "is no public address";
      return void yieldsTo.set(id, void 0);
    }
    const { end, exit, hops } = followRedirects(table, named, maxRedirects);
    if (end === void 0) return REASONS["redirect-loop"];
    if (end === id && hops > 0) return "redirects back to this page";
    if (end === id)
      return survey.host?.answers(target) === false ? "is a spelling that the host doesn't answer with 200" : void 0;
    const { status, reason = "unreadable" } = verdicts[end] ?? {};
    if (status === "unknown" && survey.before[id]) return void 0;
    const works = exit !== void 0 || status !== "left-out" || ["excluded", "not-included"].includes(reason);
    if (!works) return `is left out (${REASONS[reason]})`;
    return void yieldsTo.set(id, end);
  };
  for (const [id, verdict] of verdicts.entries()) {
    const page = verdict?.status === "listed" ? table.pageAt(id) : void 0;
    const target = page && canonicalOf(page);
    if (target === void 0 || target === table.addressOf(id)) continue;
    const fault = weigh2(id, target);
    if (fault) canonicalFaults.set(id, `its canonical, ${publicUrl(site, target)}, ${fault}`);
  }
  for (const id of idsInLoops(yieldsTo)) {
    yieldsTo.delete(id);
    canonicalFaults.set(id, "its canonical leads in a circle back to it");
  }
  for (const id of yieldsTo.keys()) {
    const page = table.pageAt(id);
    verdicts[id] = leftOut("canonical", publicUrl(site, (page && canonicalOf(page)) ?? ""));
  }
}
function idsInLoops(next) {
  const seen = /* @__PURE__ */ new Set();
  const looping = [];
  for (const start of next.keys()) {
    const trail = [];
    let id = start;
    for (; id !== void 0 && !seen.has(id); id = next.get(id)) {
      seen.add(id);
      trail.push(id);
    }
    const loopStart = id === void 0 ? -1 : trail.indexOf(id);
    if (loopStart >= 0) for (const member of trail.slice(loopStart)) looping.push(member);
  }
  return looping;
}

// src/stages/verdicts/duplicates.ts
function applyDuplicates(survey, judgement) {
  const { table, site, before, kind } = survey;
  const { verdicts, sameAs, copies } = judgement;
  const fingerprintOf = (id) => {
    const status = verdicts[id]?.status;
    if (status === "unknown") return lastFingerprint(before[id]);
    return status === "listed" ? table.pageAt(id)?.facts.fingerprint : void 0;
  };
  const namesItself2 = (id) => {
    const page = table.pageAt(id);
    return page !== void 0 && canonicalOf(page) === table.addressOf(id);
  };
  const demerits = (id) => {
    const address = table.addressOf(id);
    const flaws = [
      !namesItself2(id),
      queryOf(address) !== "",
      folderOfIndex(address) !== void 0,
      // A sitemap in /docs/ may not list /docs.
      !address.startsWith(site.basePath),
      !before[id],
      /[A-Z]/.test(decoded(address))
    ];
    return flaws.reduce((sum, flaw) => sum * 2 + Number(flaw), 0) * 4096 + address.length;
  };
  const bestFirst = (a, b) => demerits(a) - demerits(b) || compareText(table.addressOf(a), table.addressOf(b));
  const drop = (id, kept) => {
    if (verdicts[id]?.status !== "listed") return;
    verdicts[id] = leftOut("duplicate", `the same page as ${publicUrl(site, table.addressOf(kept))}`);
    sameAs.set(id, kept);
  };
  for (const group of groupByLikeness(table.size, fingerprintOf)) {
    const keptBy = /* @__PURE__ */ new Map();
    for (const id of group.sort(bestFirst)) {
      const address = table.addressOf(id);
      const fingerprint = fingerprintOf(id);
      const spelling = pageKey(address.replace(/\/{2,}/g, "/"));
      const content = `${fingerprint} ${pageKey(pathOf(address)).toLowerCase()}`;
      const kept = keptBy.get(spelling) ?? keptBy.get(content);
      if (kept !== void 0) drop(id, kept);
      else if (keptBy.has(fingerprint)) copies.set(id, keptBy.get(fingerprint));
      for (const key of [spelling, content, fingerprint]) if (!keptBy.has(key)) keptBy.set(key, kept ?? id);
    }
  }
  for (const [id, address] of kind === "crawl" ? table.addresses.entries() : []) {
    const folder = table.idOf(folderOfIndex(address));
    if (folder === void 0 || !fingerprintOf(folder) || namesItself2(id)) continue;
    const title = table.pageAt(folder)?.facts.title;
    if (title === void 0 || title === table.pageAt(id)?.facts.title) drop(id, folder);
  }
}
function groupByLikeness(size, fingerprintOf) {
  const firsts = /* @__PURE__ */ new Map();
  const groups = /* @__PURE__ */ new Map();
  for (let id = 0; id < size; id++) {
    const likeness = fingerprintOf(id)?.slice(0, LIKENESS_LENGTH);
    if (!likeness) continue;
    const first = firsts.get(likeness);
    if (first === void 0) firsts.set(likeness, id);
    else if (groups.has(first)) groups.get(first)?.push(id);
    else groups.set(first, [first, id]);
  }
  return groups.values();
}

// src/stages/verdicts/families.ts
const MOST_SIGN_IN_PAGES = 3;
const MOST_FAMILIES = 200;
const MOST_CUT_LINES = 8;
const CUT_NAMES = {
  endless: "an endless series",
  combinations: "combinations of filters",
  tools: "tool pages"
};
function applyJunk(survey, { verdicts }, maxRedirects) {
  const { table, home, junk, isWanted } = survey;
  const start = followRedirects(table, home, maxRedirects).end;
  const drop = (id, verdict) => {
    if (verdicts[id]?.status === "listed" && id !== start && !isWanted(id)) verdicts[id] = verdict;
  };
  for (const [id, verdict] of junk) drop(id, verdict);
  const signIns = [];
  for (let id = 0; id < table.size; id++) {
    const purpose = table.pageAt(id)?.facts.purpose;
    if (purpose === "cart") drop(id, leftOut("personal", "a cart, with next to no text"));
    else if (purpose) signIns.push(id);
  }
  const isLayout = new Set(signIns.map((id) => pathOf(table.addressOf(id)))).size > MOST_SIGN_IN_PAGES;
  for (const id of signIns) {
    if (isLayout && !isNamedAsSignIn(table.addressOf(id), table.pageAt(id)?.facts.title ?? "")) continue;
    drop(id, leftOut("personal", "a form that asks for a password, with next to no text"));
  }
}
function countFamilies(survey, judgement) {
  const families = survey.families.map(({ pattern, members, cut }) => ({
    pattern,
    met: members.length,
    fetched: members.filter((id) => survey.table.answers[id]?.kind !== "skipped").length,
    listed: members.filter((id) => isInSitemap(id, survey, judgement)).length,
    ...cut && { cut }
  }));
  return families.filter(({ met, cut }) => cut || met > 1).sort((a, b) => Number(!a.cut) - Number(!b.cut) || b.met - a.met || compareText(a.pattern, b.pattern)).slice(0, MOST_FAMILIES);
}
function describeCuts(families) {
  const lines = families.flatMap(
    ({ pattern, met, fetched, cut }) => cut ? [
      `Cut ${pattern} (${CUT_NAMES[cut.kind]}) after ${grouped(fetched)} of ${grouped(met)} addresses: ${cut.evidence}.`
    ] : []
  );
  if (lines.length === 0) return [];
  const more = lines.length - MOST_CUT_LINES;
  const rest = more > 0 ? `The report has ${counted(more, "more cut")}. ` : "";
  return [...lines.slice(0, MOST_CUT_LINES), `${rest}To overrule a cut, name its addresses in "always-visit".`];
}
function compareWithSiteSitemap(survey, judgement, order) {
  const { table, site, siteSitemap } = survey;
  if (!siteSitemap) return [];
  return order.flatMap((id) => {
    const verdict = judgement.verdicts[id];
    const isNamed = siteSitemap.dates.has(id);
    const isLacking = !isNamed && siteSitemap.isWhole && verdict?.status === "listed";
    if (!verdict || !(isLacking || isNamed && verdict.status === "left-out")) return [];
    const detail = isLacking ? "listed, though the site's own sitemap lacks it" : `in the site's own sitemap, but left out (${because(verdict)})`;
    return [{ kind: "site-sitemap", url: publicUrl(site, table.addressOf(id)), detail }];
  });
}

// src/stages/verdicts/choose-spelling.ts
function lastListed(own, spellings, { table, before }) {
  const keyOf = (id) => pageKey(table.addressOf(id)).toLowerCase();
  const listed = spellings.filter((id) => before[id] && keyOf(id) === keyOf(own));
  return listed.find((id) => before[id]?.folder !== void 0) ?? listed[0];
}
function spellingByCrawl({ last }, { before }) {
  const entry = before[last ?? -1];
  return entry?.hostSpelling || isCrawlOnly(entry) ? last : void 0;
}
function chooseSpelling(file, survey, host, habits) {
  const { table, before } = survey;
  const own = table.addressOf(file.own);
  const page = table.pageAt(file.own);
  const last = file.last === void 0 ? void 0 : table.addressOf(file.last);
  const isOurs = before[file.last ?? -1]?.folder !== void 0;
  const isInDoubt = host.doubt === "outage" || host.doubt === "unclear" && host.answers(last ?? own) !== false;
  if (last && (!page || isOurs && isInDoubt)) return last;
  const canonical = page && canonicalOf(page);
  if (canonical && file.spellings.includes(table.idOf(canonical) ?? -1) && host.answers(canonical) !== false) {
    return canonical;
  }
  if (host.isFixed) return own;
  const isSound = (address, mayDropHtml) => {
    const { layout, spelling } = host.shapeOf(address) ?? {};
    if (address === own) return true;
    if (!layout || layout === "folder" && spelling === "named") return false;
    return host.answers(address) ?? (mayDropHtml && layout === "file" && spelling === "bare");
  };
  const dropsHtml = habits.dropsHtml !== void 0;
  if (last && isSound(last, isOurs || dropsHtml)) return last;
  const usual = habits.usual[host.shapeOf(own)?.layout ?? "file"];
  const byHabit = usual && host.respell(own, usual);
  const linked = file.spellings.filter(habits.isLinked).map((id) => table.addressOf(id));
  const followsHabit = dropsHtml || linked.length === 0 || linked.includes(byHabit ?? "");
  const candidates = byHabit ? followsHabit ? [byHabit, ...linked] : [...linked, byHabit] : linked;
  return candidates.find((address) => isSound(address, dropsHtml)) ?? own;
}

// src/stages/verdicts/link-habits.ts
const NO_HABITS = { isLinked: () => false, usual: {} };
const ENOUGH = { pages: 3, share: 1 / 4, timesTheOthers: 3 };
function linkHabitsOf(table, host) {
  const linked = new Uint8Array(table.size);
  for (let id = 0; id < table.size; id++) {
    const page = table.pageAt(id);
    if (!page) continue;
    const declared = [canonicalOf(page), ...(page.facts.alternates ?? []).map(({ target }) => target)];
    const passedOver = [id, ...declared.map((target) => table.idOf(target))];
    eachLink(table.links[id], (link) => {
      if (!linked[link] && !passedOver.includes(link)) linked[link] = 1;
    });
  }
  const tally = { file: { named: 0, bare: 0, slash: 0 }, folder: { slash: 0, bare: 0, named: 0 } };
  let filePages = 0;
  for (const [id, answer] of table.answers.entries()) {
    const shape = answer?.kind === "page" || answer?.kind === "respelling" ? host.shapeOf(table.addressOf(id)) : void 0;
    if (shape?.layout === "file" && answer?.kind === "page") filePages++;
    if (shape && linked[id] && !table.addressOf(id).includes("?")) tally[shape.layout][shape.spelling]++;
  }
  const isLinked2 = (id) => linked[id] === 1;
  const usual = { file: commonest(tally.file), folder: commonest({ ...tally.folder, named: 0 }) };
  if (host.serving.file) return { isLinked: isLinked2, usual };
  const { bare: without, named } = tally.file;
  const isShown = without > named * ENOUGH.timesTheOthers && without >= Math.min(ENOUGH.pages, filePages * ENOUGH.share);
  return isShown ? { isLinked: isLinked2, usual: { ...usual, file: "bare" }, dropsHtml: { without, named } } : { isLinked: isLinked2, usual: { ...usual, file: void 0 } };
}
function commonest(counts) {
  const [[spelling, count] = []] = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return count ? spelling : void 0;
}

// src/stages/verdicts/spelling-notes.ts
const EXAMPLES = {
  file: { name: "a.html", bare: "/a", slash: "/a/", named: "/a.html" },
  folder: { name: "b/index.html", bare: "/b", slash: "/b/", named: "/b/index.html" }
};
function servingNote({ serving, evidence, doubt, isFixed }, { dropsHtml }) {
  if (isFixed) return [];
  const served = ["file", "folder"].flatMap((layout) => {
    const spellings = serving[layout] ?? (layout === "file" && dropsHtml ? ["bare"] : void 0);
    return spellings ? `${EXAMPLES[layout].name} at ${spellings.map((one) => EXAMPLES[layout][one]).join(" or ")}` : [];
  });
  const links = dropsHtml && `links lead to ${counted(dropsHtml.without, "page")} without .html, and ${grouped(dropsHtml.named)} with`;
  const found = served.length > 0 ? `The host serves ${served.join(", and ")}${serving.lowerCase ? ", in lower case" : ""} (${[evidence, links].filter(Boolean).join("; ")}).` : 'Nothing shows how the host spells addresses, so they follow canonicals and file names. "host" can say.';
  return [doubt === "outage" ? `${found} The live site didn't answer, so listed pages keep their addresses.` : found];
}
function respellingNote(count, [from, to]) {
  if (count === 0) return [];
  return [
    `The address of ${counted(count, "page")} is now spelt differently, such as ${to} for ${from}. Dates are kept.`
  ];
}
function slashNote(count) {
  if (count === 0) return [];
  return [
    `The canonical of ${counted(count, "page")} spells b/index.html as /b, which is listed, though most hosts redirect it to /b/. Set "previous" to live, so that the host is asked, or name it in "host".`
  ];
}

// src/stages/verdicts/spellings.ts
function adoptSpellings(survey) {
  const { table, before, given, host } = survey;
  const hostSpelled = /* @__PURE__ */ new Set();
  if (!host) return { hostSpelled, notes: [] };
  const others = otherSpellings(table);
  const hasChoice = !host.isFixed && [...others.values()].flat().some((id) => !folderOfIndex(table.addressOf(id)));
  const habits = hasChoice ? linkHabitsOf(table, host) : NO_HABITS;
  const files = [...hasChoice ? table.answers.keys() : others.keys()].filter((id) => isRead(table, id));
  let respelled = 0;
  let unproven = 0;
  let example = [];
  for (const own of files) {
    const spellings = [
      own,
      ...(others.get(own) ?? []).sort((a, b) => compareText(table.addressOf(a), table.addressOf(b)))
    ];
    const isBare = habits.usual.file === "bare" && host.shapeOf(table.addressOf(own))?.layout === "file";
    const withheld = isBare ? host.barredAs(table.addressOf(own), "bare") : void 0;
    if (withheld) {
      table.answers[own] = withheld;
      table.links[own] = void 0;
      continue;
    }
    const last = lastListed(own, spellings, survey);
    const file = { own, spellings, last };
    const byFolder = chooseSpelling(file, survey, host, habits);
    const chosen = spellingByCrawl(file, survey) ?? table.add(byFolder);
    if (table.addressOf(chosen) !== byFolder) hostSpelled.add(chosen);
    const hints = spellings.filter((id) => given.has(id)).map((id) => given.get(id));
    if (hints.length > 0) given.set(chosen, Object.assign({}, ...hints.reverse()));
    if (isUnprovenBare(table.addressOf(chosen), host) && !hostSpelled.has(chosen)) unproven++;
    if (chosen !== own) move(table, own, chosen, host);
    if (last === void 0 || before[chosen]) continue;
    before[chosen] = inherited(before[last], table.addressOf(chosen), table.pageAt(chosen)?.facts);
    if (respelled++ === 0 || table.addressOf(last) < (example[0] ?? ""))
      example = [last, chosen].map((id) => table.addressOf(id));
  }
  return {
    hostSpelled,
    notes: [...servingNote(host, habits), ...slashNote(unproven), ...respellingNote(respelled, example)]
  };
}
function inherited(entry, address, facts) {
  const movesLinks = address.lastIndexOf("/") !== entry.address.lastIndexOf("/");
  return movesLinks && facts && entry.folder?.startsWith(likenessOf(facts)) ? { ...entry, folder: facts.fingerprint } : entry;
}
function isUnprovenBare(address, host) {
  if (host.serving.folder) return false;
  const { layout, spelling } = host.shapeOf(address) ?? {};
  return layout === "folder" && spelling === "bare";
}
function isRead(table, id) {
  return table.answers[id]?.kind === "page" || table.answers[id]?.kind === "unknown";
}
function otherSpellings(table) {
  const spellings = /* @__PURE__ */ new Map();
  for (const [id, answer] of table.answers.entries()) {
    if (answer?.kind !== "respelling" || table.addressOf(id).includes("?")) continue;
    const file = table.idOf(answer.to);
    if (!spellings.get(file)?.push(id)) spellings.set(file, [id]);
  }
  return spellings;
}
function move(table, from, to, host) {
  const page = table.pageAt(from);
  const headers = host.headersAt(table.addressOf(to));
  table.answers[to] = page && headers ? { ...page, headers: { ...page.headers, ...headers } } : table.answers[from];
  table.links[to] = table.links[from];
  table.answers[from] = { kind: "respelling", to: table.addressOf(to) };
  table.links[from] = void 0;
}

// src/stages/verdicts/judge.ts
const NOT_INCLUDED = leftOut("not-included", 'no "include" pattern matches');
function judge(survey, unserved, settings, now) {
  const { table } = survey;
  const { hostSpelled, notes } = adoptSpellings(survey);
  const verdicts = table.answers.map((answer, id) => answer && judgeAlone(id, answer, survey, settings, now));
  const judgement = { verdicts, hostSpelled, notes, sameAs: /* @__PURE__ */ new Map(), copies: /* @__PURE__ */ new Map(), canonicalFaults: /* @__PURE__ */ new Map() };
  applyInclude(survey, judgement, settings.include);
  applyCanonicals(survey, judgement, settings.maxRedirects);
  applyDuplicates(survey, judgement);
  applyJunk(survey, judgement, settings.maxRedirects);
  if (survey.kind === "folder" && unserved.length > 0) applyUnserved(survey, judgement, new Set(unserved));
  return judgement;
}
function applyInclude({ table, host }, { verdicts }, include) {
  if (include.length === 0) return;
  const includedBy = compileGlobs(include);
  const isIncluded = (address) => (includedBy(address) ?? (host?.isFixed === false ? includedBy(host.byName(address)) : void 0)) !== void 0;
  for (const [id, verdict] of verdicts.entries()) {
    if (verdict && verdict.status !== "left-out" && !isIncluded(table.addressOf(id))) verdicts[id] = NOT_INCLUDED;
  }
}
function applyUnserved({ table, before }, { verdicts }, unserved) {
  for (const [id, verdict] of verdicts.entries()) {
    if (verdict?.status !== "listed" || before[id]) continue;
    const mark = unservedMark(table.addressOf(id), table.pageAt(id)?.facts.fingerprint ?? "");
    if (unserved.has(mark))
      verdicts[id] = leftOut("unserved", "it is listed again when it is edited, or a crawl finds it");
  }
}

// src/stages/survey/families/kinship.ts
const SCRIPT = /\.(?:php|aspx?|jsp|cgi|pl|cfm)$/;
const LANGUAGE_PAIR = /[?&]((?:lang|language|locale|lng|hl|sprache|langue|idioma)=[\w-]{1,10})(?:&|$)/;
const EDITION = /\/(?:[a-z]{2}(?:[-_][a-z]{2,4})?|v?\d[\d.x]*)\//i;
const SHORT_WORD = /^[a-z]{3,12}\/?$/;
function kinshipOf(from, page, to) {
  const kinship = to.includes("?") ? withQuery(from, to) : withoutQuery(from, page, to);
  return kinship === "plain" || isDeclared(page, to) ? "plain" : kinship;
}
function isDeclared(page, to) {
  const alternates = [...page.facts.alternates ?? [], ...page.headers?.alternates ?? []];
  return canonicalOf(page) === to || alternates.some(({ target }) => target === to) || !!page.facts.forms?.includes(to);
}
function withQuery(from, to) {
  if (isTranslation(from, to)) return "onward";
  if (pathOf(from) === pathOf(to) && extendsQuery(from, to)) return "extension";
  if (shapeOfPath(from) === shapeOfPath(to) && namesOf(from).join() === namesOf(to).join()) return "step";
  return pairsOf(to).some(([, value]) => namesPage(value, from)) ? "echo" : "onward";
}
function isTranslation(from, to) {
  const pair = LANGUAGE_PAIR.exec(to)?.[1];
  return pair !== void 0 && !from.includes(pair) && pathOf(from) === pathOf(to);
}
function withoutQuery(from, { facts }, to) {
  if (facts.phrases !== void 0) {
    if (facts.nests && segmentsOf(to).length > segmentsOf(from).length) return "nested";
    if (areNeighbours(from, to)) return "step";
    if (isDated(from) && isDated(to)) return "onward";
    if (facts.branches && isBranch(from, to)) return "branch";
  }
  return toolPath(from, to) === void 0 ? "plain" : "echo";
}
function isBranch(from, to) {
  const [ours, theirs] = [segmentsOf(from), segmentsOf(to)];
  return ours[0] === theirs[0] && theirs.length >= ours.length && theirs.length > 1;
}
function toolPath(from, to) {
  const end = from.endsWith("/") ? from.length - 1 : from.length;
  const start = from.lastIndexOf("/", end - 1) + 1;
  if (end <= start) return void 0;
  if (to[end] === "/" && to.startsWith(from.slice(0, end)) && SHORT_WORD.test(to.slice(end + 1)))
    return `${from.slice(0, start)}*${to.slice(end)}`;
  const name = from.slice(start - 1);
  if (!to.endsWith(name) || name.startsWith("/index.") || pageKey(to) === pageKey(from)) return void 0;
  const folder = `${to.slice(0, -name.length)}/`;
  const editionOf = (path) => EDITION.exec(path)?.[0];
  return editionOf(folder) === editionOf(from.slice(0, start)) ? `${folder}*` : void 0;
}
function namesPage(value, page) {
  const pairs = pairsOf(page);
  const name = pairs.length === 1 ? pairs[0]?.[1] ?? "" : decoded(segmentsOf(page).at(-1) ?? "");
  const bare = value.replace(/\/$/, "");
  return value === decoded(page) || name !== "" && bare.endsWith(name) && /(?:^|[/:])$/.test(bare.slice(0, -name.length));
}
function pairsOf(address) {
  return address.includes("?") ? [...new URLSearchParams(queryOf(address))] : [];
}
function namesOf(address) {
  return pairsOf(address).map(([name]) => name.replace(/\d+/g, "#")).sort();
}
function extendsQuery(shorter, longer) {
  const wordsOf = (address) => pairsOf(address).flatMap(
    ([name, value]) => value.split(new RegExp("[,|;/ ~]|(?<=\\p{L})-(?=\\p{Lu})", "u")).map((word) => `${name}=${word}`)
  );
  const [few, many] = [wordsOf(shorter), wordsOf(longer)];
  return few.length < many.length && few.every((word) => many.includes(word));
}
function changedPair(from, to) {
  const old = pairsOf(from);
  const isNew = ([name, value]) => !old.some((pair) => pair[0] === name && pair[1] === value);
  return pairsOf(to).find(isNew) ?? ["", ""];
}
function familyOf(address) {
  const shape = shapeOfPath(address);
  if (!address.includes("?")) return shape;
  const path = segmentsOf(shape).length > 1 ? withAnyName(shape) : shape;
  return `${path}?${[...new Set(namesOf(address))].join("&")}`;
}
function withAnyName(path) {
  return SCRIPT.test(path) ? path : path.replace(/[^/]+(?=\/?$)/, "*");
}
function toolOf(from, to) {
  if (!to.includes("?")) return toolPath(from, to) ?? to;
  const inherited2 = new URLSearchParams(queryOf(from));
  const pairs = pairsOf(to).map(([name, value]) => {
    const varies = inherited2.has(name, value) || namesPage(value, from) || /\d/.test(value);
    return `${name}=${varies ? "*" : value}`;
  });
  const path = pathOf(from) === pathOf(to) ? withAnyName(shapeOfPath(to)) : shapeOfPath(to);
  return `${path}?${pairs.sort().join("&")}`;
}
const PAGING_NAME = /^(?:paged?|pg|start|offset|seite|pagina)$/i;
const SMALLEST_OFFSET = 5;
function isPaging(name, values) {
  if (!values.every((value) => /^\d+$/.test(value))) return false;
  const numbers = values.map(Number);
  const least = numbers.reduce((a, b) => Math.min(a, b));
  return PAGING_NAME.test(name) || least === 2 || numbers.length > 1 && least >= SMALLEST_OFFSET && numbers.every((n) => n % least === 0);
}
function isDud(address, page) {
  const { facts, headers } = page;
  const unlisted = facts.noindex ?? headers?.noindex ?? facts.purpose ?? facts.refresh;
  return unlisted !== void 0 || (canonicalOf(page) ?? address) !== address;
}

// src/stages/survey/families/read-pages.ts
const SHARED_BY = 3;
function realLinks(id, { table, explorer }) {
  const links = /* @__PURE__ */ new Set();
  eachLink(table.links[id], (link) => explorer.harvest.isReal(link) && links.add(link));
  return links;
}
function countPhrases(pages) {
  const counts = /* @__PURE__ */ new Map();
  for (const { facts } of pages) weigh(facts.phrases, (hash) => !counts.set(hash, (counts.get(hash) ?? 0) + 1));
  return counts;
}

// src/stages/survey/families/items.ts
const FEWEST_ITEMS = 5;
function itemsAmong(lists, exploration) {
  const families = /* @__PURE__ */ new Map();
  for (const [page, list] of lists) {
    const key = `${list.id} ${familyOf(page.address)}`;
    if (!families.get(key)?.push(page)) families.set(key, [page]);
  }
  const areItems = (family) => {
    if (family.length < FEWEST_ITEMS || family.some(({ combined, combines }) => combined || combines)) return false;
    const list = lists.get(family[0]);
    const linkers = new Map([...realLinks(list.id, exploration)].map((id) => [id, 0]));
    const path = `${pathOf(list.address)}?`;
    let choices = 0;
    for (const { id } of family) {
      eachLink(exploration.table.links[id], (link) => {
        if (exploration.table.addressOf(link).startsWith(path)) choices++;
        else if (linkers.has(link)) linkers.set(link, (linkers.get(link) ?? 0) + 1);
      });
    }
    const selects = [...linkers.values()].some((count) => count > 0 && count < family.length);
    return !selects && choices * 2 < family.length ** 2;
  };
  return new Set([...families.values()].filter(areItems).flat());
}

// src/stages/survey/families/views.ts
const LONGEST_LABEL = 30;
const LONGEST_NOTICE = 3 * SUBSTANTIAL;
const MOST_LISTS = 50;
function* viewsIn(group, exploration) {
  const byId = new Map(group.map((page) => [page.id, page]));
  markListedCombinations(group);
  const lists = listsOf(group, byId, exploration);
  if (lists.size === 0) return;
  const laterPages = [...lists.keys()].filter((page) => {
    const first = firstPageOf(page, byId);
    const hasMore = (one, other) => hasOtherItems(one, other, byId, exploration) || saysMore(one.facts.phrases, other.facts.phrases);
    return first && !lists.has(first) && hasMore(page, first) && hasMore(first, page);
  });
  const whole = /* @__PURE__ */ new Set([
    ...lists.values(),
    ...laterPages,
    ...group.filter((page) => !page.address.includes("?") && !lists.has(page))
  ]);
  const ofLists = countPhrases(whole);
  const ofAll = countPhrases(group);
  const isVariant = ({ from = -1, kinship }) => kinship === "extension" && lists.has(byId.get(from));
  const ofFirstViews = countPhrases(withoutLongCopies(group.filter((page) => !isVariant(page))));
  const items = itemsAmong(lists, exploration);
  for (const [page, list] of lists) {
    if (whole.has(page) || items.has(page)) continue;
    const isSelection = hasOtherItems(list, page, byId, exploration);
    const own = weigh(page.facts.phrases, (hash, weight) => {
      if (weight === FAINT && isSelection) return false;
      const holders = weight <= LONGEST_LABEL ? ofAll : ofFirstViews;
      return !ofLists.has(hash) && (holders.get(hash) ?? 0) < SHARED_BY;
    });
    const isOfView = lists.has(firstPageOf(page, byId));
    if (own < (isFiltered(page) || isOfView ? SUBSTANTIAL : 1) && offersChoices(page, exploration)) yield [page, list];
  }
}
function withoutLongCopies(pages) {
  const seen = /* @__PURE__ */ new Set();
  return pages.filter(
    ({ facts }) => weigh(facts.phrases, () => true) < LONGEST_NOTICE || seen.size < seen.add(likenessOf(facts)).size
  );
}
function unfiltered(page, leads) {
  let list = page;
  while (list.kinship === "branch" && (list.combines || list.combined)) list = leads.get(list.from ?? -1);
  return list;
}
function markListedCombinations(group) {
  const filters = group.filter(({ combines, combined }) => combines && !combined).slice(0, MOST_LISTS);
  for (const page of filters.length > 0 ? group : []) {
    if (page.from !== void 0) continue;
    page.combined ||= filters.some(({ address }) => address.includes("?") && extendsQuery(address, page.address));
  }
}
function isFiltered({ combines, combined, paging }) {
  return combines === true || combined === true && !paging;
}
function listsOf(group, byId, { explorer }) {
  const byTitle = /* @__PURE__ */ new Map();
  const plain = new Map(group.map((page) => [page.address, page]));
  const lists = /* @__PURE__ */ new Map();
  for (const page of group) {
    const { title, language } = page.facts;
    const path = pathOf(page.address);
    const key = `${path} ${title}`;
    const alike = byTitle.get(key) ?? [];
    const first = firstPageOf(page, byId);
    const others = isFiltered(page) ? [byId.get(page.from ?? -1), plain.get(path)] : first && lists.has(first) ? [first] : [];
    const list = [...alike, ...others].find(
      (other) => other && other.facts.language === language && pathOf(other.address) === path && extendsQuery(other.address, page.address)
    );
    const above = byId.get(unfiltered(page, explorer.leads).id);
    if (above && above !== page && above.facts.title === title) lists.set(page, above);
    else if (list) lists.set(page, lists.get(list) ?? list);
    else if (alike.length < MOST_LISTS) byTitle.set(key, [...alike, page]);
  }
  return lists;
}
function firstPageOf({ paging, series }, byId) {
  return paging ? byId.get(series?.first ?? -1) : void 0;
}
function hasOtherItems(one, other, byId, exploration) {
  const theirs = realLinks(other.id, exploration);
  const isFellow = (id) => [one, other].some(({ facts }) => byId.get(id)?.facts.title === facts.title);
  return [...realLinks(one.id, exploration)].some((id) => !theirs.has(id) && !isFellow(id));
}
function offersChoices({ id, address }, { table, explorer }) {
  let offers = false;
  eachLink(table.links[id], (link) => {
    offers ||= explorer.harvest.isReal(link) || pathOf(table.addressOf(link)) === pathOf(address);
  });
  return offers;
}

// src/stages/survey/families/junk.ts
function findJunk(exploration, isVouchedFor2) {
  const { table, explorer } = exploration;
  const endless = /* @__PURE__ */ new Set();
  const withViews = /* @__PURE__ */ new Set();
  const listOf = (lead) => listPathOf(table.addressOf(unfiltered(lead, explorer.leads).id));
  for (const lead of explorer.leads.values()) {
    const address = table.addressOf(lead.id);
    const isCut = !explorer.has(lead.id) && lead.ration?.kind === "endless";
    if (isCut || lead.finite && isDated(address))
      endless.add(lead.kinship === "nested" ? "nested" : familyOf(address));
    if (address.includes("?") || lead.combines || lead.combined) withViews.add(listOf(lead));
  }
  if (endless.size + withViews.size === 0) return /* @__PURE__ */ new Map();
  const isInTail = ({ id, from }) => endless.size > 0 && [id, from ?? id].some((one) => endless.has(familyOf(table.addressOf(one))));
  const read = [];
  for (const lead of explorer.leads.values()) {
    const facts = table.pageAt(lead.id)?.facts;
    if (facts?.phrases === void 0 || !explorer.has(lead.id)) continue;
    if (facts.nests || withViews.has(listOf(lead)) || isInTail(lead))
      read.push({ ...lead, address: table.addressOf(lead.id), facts });
  }
  read.sort((a, b) => a.address.length - b.address.length || compareText(a.address, b.address));
  const declared = declaredIn(table);
  const junk = /* @__PURE__ */ new Map();
  const add = (id, reason, evidence) => void (isVouchedFor2(id) || declared.has(table.addressOf(id)) || junk.set(id, { status: "left-out", reason, evidence }));
  const url = ({ address }) => publicUrl(exploration.site, address);
  for (const group of groupsOf(read, listOf)) {
    for (const [view, list] of viewsIn(group, exploration))
      add(view.id, "view", `of ${url(list)}, with no text of its own`);
  }
  for (const { id } of emptyIn(read.filter(isInTail), exploration))
    add(id, "empty", "it has no text or links of its own");
  for (const { id, from = -1, facts } of endless.has("nested") ? read : []) {
    const linker = table.pageAt(from);
    if (facts.nests && linker && (likenessOf(linker.facts) === likenessOf(facts) || !explorer.harvest.isReal(id)))
      add(
        id,
        "empty",
        `a relative link on ${publicUrl(exploration.site, table.addressOf(from))} nests, and gives a copy`
      );
  }
  return junk;
}
function declaredIn(table) {
  const declared = /* @__PURE__ */ new Set();
  for (const [id, address] of table.addresses.entries()) {
    const page = table.pageAt(id);
    for (const form of page?.facts.forms ?? []) declared.add(form);
    const canonical = page && canonicalOf(page);
    if (canonical?.includes("?") && extendsQuery(address, canonical)) declared.add(canonical);
  }
  return declared;
}
function* emptyIn(tails, exploration) {
  const holders = countPhrases(tails);
  const isMute = ({ facts }) => weigh(facts.phrases, (hash) => (holders.get(hash) ?? 0) < SHARED_BY) === 0;
  const mute = new Set(tails.filter(isMute).map(({ id }) => id));
  const linksOf = (id) => [...realLinks(id, exploration)].filter((link) => !mute.has(link));
  const isLastPage = ({ hasText, kinship, from = -1 }) => hasText === true && kinship === "step" && !mute.has(from) && exploration.explorer.leads.get(from)?.hasText === true;
  for (const family of groupsOf(
    tails,
    ({ address }) => address.includes("?") ? pathOf(address) : familyOf(address)
  )) {
    const linkers = /* @__PURE__ */ new Map();
    for (const { id } of family) for (const link of linksOf(id)) linkers.set(link, (linkers.get(link) ?? 0) + 1);
    for (const page of family) {
      const isLinkedAsPage = page.kinship === "plain" && page.from !== void 0;
      const isInFiniteSeries = page.finite && !isDated(page.address);
      if (!mute.has(page.id) || isLinkedAsPage || isInFiniteSeries || page.finds || isLastPage(page)) continue;
      if (linksOf(page.id).every((link) => (linkers.get(link) ?? 0) >= SHARED_BY)) yield page;
    }
  }
}
function groupsOf(pages, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const page of pages) if (!groups.get(keyOf(page))?.push(page)) groups.set(keyOf(page), [page]);
  return [...groups.values()].filter((group) => group.length > 1);
}

// src/stages/survey/families/path-filters.ts
const PathFilters = class {
  /** By top folder and name: the fewest folders of a page that offers to add it. */
  #offered = /* @__PURE__ */ new Map();
  /** Filters can be applied in any order, so a plainer page offers most of the same ones. Call it on the way down. */
  combines(table, id) {
    const from = table.addressOf(id);
    const added = [];
    eachLink(table.links[id], (link) => added.push(foldersAdded(from, table.addressOf(link)) ?? []));
    const { length, 0: top } = segmentsOf(from);
    const offers = added.flatMap((folders) => folders.at(-1) ?? []).map((name) => `${top}/${name}`);
    const repeated = offers.filter((key) => (this.#offered.get(key) ?? length) < length).length;
    for (const name of added.flat()) {
      const key = `${top}/${name}`;
      this.#offered.set(key, Math.min(length, this.#offered.get(key) ?? length));
    }
    return repeated >= FEWEST_BRANCHES && repeated * 2 > offers.length;
  }
};

// src/stages/survey/families/rations.ts
const LONGEST_RUN = 50;
const STEPS_ON_TRUST = 200;
const SHORTEST_RUN = 3;
const FEWEST_SAMPLED_PAGES = 16;
const SAMPLED_SHARE = 0.05;
const TRIES_PER_FIND = 16;
const ALLOWANCE = {
  tail: 4 * LONGEST_RUN,
  nested: LONGEST_RUN,
  laterPages: 100,
  views: 30,
  filter: 3,
  variant: 16
};
const Ration = class {
  constructor(kind, pattern, allowance) {
    this.kind = kind;
    this.pattern = pattern;
    this.allowance = allowance;
  }
  kind;
  pattern;
  allowance;
  waiting = [];
  #fetched = 0;
  /** For tools: one of them proved to be a page, so all are fetched. */
  proven = false;
  #sampledPages = /* @__PURE__ */ new Set();
  /** A find earns back the empty pages that led to it. */
  reward({ run }) {
    this.allowance += this.kind === "endless" ? run + 2 : TRIES_PER_FIND;
    this.proven = true;
  }
  /** Takes out those whose turn it is. The choice rests on addresses alone, never on the order of answers. */
  next(table, isWaiting) {
    this.waiting = this.waiting.filter(isWaiting);
    const chosen = this.kind === "tools" ? this.#sampleOfPages(table) : this.#nearest(table);
    this.#fetched += chosen.length;
    return chosen;
  }
  #nearest(table) {
    const inReach = this.waiting.filter(({ run }) => run <= LONGEST_RUN);
    const isOwed = ({ run, aside, inChain }) => this.kind === "endless" && inChain === true && run <= SHORTEST_RUN && !aside;
    const owed = inReach.filter(isOwed);
    this.allowance += owed.length;
    if (owed.length > 0 || this.#fetched >= this.allowance) return owed;
    const shuffled = inShuffledOrder(inReach, ({ id }) => table.addressOf(id));
    return shuffled.sort((a, b) => a.run - b.run).slice(0, this.allowance - this.#fetched);
  }
  /** Whole pages are sampled, not addresses: what one page alone offers, such as `/?brand=7`, is always fetched. */
  #sampleOfPages(table) {
    if (this.proven) return this.waiting;
    const sampled = this.#sampledPages;
    const pages = [...new Set(this.waiting.map(({ from }) => from))].filter((page) => !sampled.has(page));
    const room = Math.max(FEWEST_SAMPLED_PAGES, Math.floor((pages.length + sampled.size) * SAMPLED_SHARE)) - sampled.size;
    if (room > 0)
      for (const page of inShuffledOrder(pages, (id) => table.addressOf(id)).slice(0, room)) sampled.add(page);
    return this.waiting.filter(({ from }) => sampled.has(from));
  }
  evidenceFor({ run }) {
    if (this.kind === "tools") return "a sample like it gave only noindex pages, copies, redirects or files";
    if (run > LONGEST_RUN)
      return `${LONGEST_RUN} pages in a row before it had no text of their own and led to no new page`;
    return `those like it that were tried ${this.proven ? "last " : ""}had no text of their own and led to no new page`;
  }
};
function inShuffledOrder(items, addressOf) {
  const keyed = items.map((item) => ({ item, key: digest(addressOf(item)) }));
  return keyed.sort((a, b) => compareText(a.key, b.key)).map(({ item }) => item);
}

// src/stages/survey/families/recent-set.ts
const GENERATION = 25e4;
const RecentSet = class {
  constructor(generation = GENERATION) {
    this.generation = generation;
  }
  generation;
  #young = /* @__PURE__ */ new Set();
  #old = /* @__PURE__ */ new Set();
  /** True if the item is new. */
  add(item) {
    if (this.#young.has(item)) return false;
    const isNew = !this.#old.has(item);
    if (this.#young.add(item).size >= this.generation) [this.#old, this.#young] = [this.#young, /* @__PURE__ */ new Set()];
    return isNew;
  }
};

// src/stages/survey/families/lookahead.ts
const TRIES = 4;
const LONGEST_STRIDE = 20;
const Lookahead = class {
  constructor(table) {
    this.table = table;
  }
  table;
  #seen = new RecentSet();
  #pathFilters = new PathFilters();
  #trials = /* @__PURE__ */ new Map();
  #onTrial = /* @__PURE__ */ new Map();
  /** For a series' next pages: how many steps led to each, and how many of the last showed no text. */
  #walked = /* @__PURE__ */ new Map();
  follow(id, isNew, reach) {
    const { table } = this;
    const [from, page] = [table.addressOf(id), table.pageAt(id)];
    const trial = this.#onTrial.get(id);
    this.#onTrial.delete(id);
    const walked = this.#walked.get(id);
    this.#walked.delete(id);
    if (!page) return;
    const isSound = !isDud(from, page);
    if (trial && isSound) {
      trial.proven = true;
      for (const link of trial.waiting.splice(0)) reach(link);
    }
    const { phrases } = page.facts;
    const hasText = phrases === void 0 || weigh(phrases, (hash) => this.#seen.add(hash)) >= SUBSTANTIAL && isSound;
    const isTree = page.facts.branches && !this.#pathFilters.combines(table, id);
    const steps = [];
    let found = false;
    eachLink(table.links[id], (link) => {
      if (!isNew(link)) return;
      const to = table.addressOf(link);
      const kinship = kinshipOf(from, page, to);
      found ||= kinship === "plain";
      if (kinship === "echo" && !to.includes("?")) this.#try(toolOf(from, to), link, reach);
      else if (kinship === "plain" || isTree && kinship === "branch" || hasText && kinship === "onward")
        reach(link);
      else if (kinship === "step") steps.push(link);
    });
    const length = (walked?.length ?? 0) + 1;
    if (steps.length === 0 || length > STEPS_ON_TRUST) return;
    const stride = hasText ? 0 : (walked?.stride ?? 0) + 1;
    const isFiltered2 = from.includes("&") && steps.length > LONGEST_STRIDE / 4 && !hasText;
    if (!hasText && (!found || stride > LONGEST_STRIDE || isFiltered2)) return;
    for (const link of steps) {
      this.#walked.set(link, { length, stride });
      reach(link);
    }
  }
  #try(tool, link, reach) {
    const trial = this.#trials.get(tool) ?? { tries: 0, proven: false, waiting: [] };
    this.#trials.set(tool, trial);
    if (!trial.proven) this.#onTrial.set(link, trial);
    if (trial.proven || trial.tries++ < TRIES) reach(link);
    else trial.waiting.push(link);
  }
};

// src/stages/survey/families/tally.ts
function closeFamilies({ site, table, explorer }) {
  const families = /* @__PURE__ */ new Map();
  const leads = [...explorer.leads.values()].filter(({ id, ration }) => ration || table.addressOf(id).includes("?")).sort((a, b) => compareText(table.addressOf(a.id), table.addressOf(b.id)));
  for (const lead of leads) {
    const { id, ration } = lead;
    const address = table.addressOf(id);
    const pattern = ration?.pattern ?? familyOf(address);
    const family = families.get(pattern) ?? { pattern, members: [] };
    families.set(pattern, family);
    family.members.push(id);
    if (explorer.has(id) || !ration) continue;
    const evidence = ration.evidenceFor(lead);
    table.answers[id] = { kind: "skipped", reason: "cut", evidence: `${pattern}: ${evidence}` };
    table.links[id] = void 0;
    family.cut ??= { kind: ration.kind, evidence, example: publicUrl(site, address) };
  }
  return [...families.values()];
}

// src/stages/survey/runaway.ts
const FEWEST_COPIES = 10;
function describeRunaway(table, suspects, option) {
  const addresses = suspects.map((id) => table.addressOf(id));
  const example = (addresses.at(-1) ?? "/").slice(0, 200);
  const names = addresses.flatMap((address) => [...new Set(new URLSearchParams(queryOf(address)).keys())]);
  const parameter = majority(names, addresses.length);
  const folder = sharedFolder(addresses.map((address) => decoded(pathOf(address))));
  const place = `mostly ${parameter === void 0 ? "" : `with the parameter "${parameter}" `}under ${folder}, as in ${example}.`;
  if (parameter !== void 0 && changesNothing(parameter, table))
    return `${place} It changes nothing on the pages that were read: drop it with "ignore-parameter: ${parameter}", or raise "${option}".`;
  return `${place} They may be real pages: raise "${option}" to list them all. If the site makes them up without end, mark the links to them rel="nofollow", or name just those addresses in "exclude".`;
}
function changesNothing(parameter, table) {
  const fingerprints = /* @__PURE__ */ new Map();
  let copies = 0;
  for (const [id, address] of table.addresses.entries()) {
    const fingerprint = table.pageAt(id)?.facts.fingerprint;
    if (fingerprint === void 0) continue;
    const plain = withoutTracking(pathOf(address), queryOf(address), [parameter.toLowerCase()]);
    if (!fingerprints.has(plain)) fingerprints.set(plain, fingerprint);
    else if (fingerprints.get(plain) === fingerprint) copies++;
    else return false;
  }
  return copies >= FEWEST_COPIES;
}
const DEEPEST_FOLDER = 3;
function sharedFolder(paths) {
  let folder = "/";
  for (let level = 0; level < DEEPEST_FOLDER; level++) {
    const below = paths.flatMap(
      (path) => path.startsWith(folder) && /^[^/]+\//.exec(path.slice(folder.length)) || []
    );
    const name = majority(below, paths.length);
    if (name === void 0 || /^\d+\/$/.test(name)) break;
    folder += name;
  }
  return folder;
}
function majority(values, outOf) {
  const counts = /* @__PURE__ */ new Map();
  for (const value2 of values) counts.set(value2, (counts.get(value2) ?? 0) + 1);
  const [value, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return count * 2 > outOf ? value : void 0;
}

// src/stages/survey/frontier.ts
const Frontier = class {
  constructor(table, limits, lookahead) {
    this.table = table;
    this.limits = limits;
    this.lookahead = lookahead;
  }
  table;
  limits;
  lookahead;
  roots = [];
  #queue = [];
  #depths = [];
  /** For addresses that only redirects lead to: the fewest in a row. */
  #hops = /* @__PURE__ */ new Map();
  #settled = [];
  #tooDeep = [];
  #taken = 0;
  get total() {
    return this.#queue.length;
  }
  has(id) {
    return (this.#depths[id] ?? UNREACHED) !== UNREACHED;
  }
  isSettled(id) {
    return this.#settled[id] === true;
  }
  addRoot(id) {
    this.roots.push(id);
    this.#reach(id, 0, 0);
  }
  want(id, from) {
    if (!this.has(id)) this.#enter(id, (this.#depths[from ?? -1] ?? 0) + 1, 0);
  }
  take() {
    return this.#taken < this.#queue.length ? this.#queue[this.#taken++] : void 0;
  }
  /** Call once the table holds this run's answer: it queues all that the answer leads to. */
  settle(id) {
    this.#settled[id] = true;
    const depth = this.#depths[id] + 1;
    const reach = (link) => this.#reach(link, depth, 0);
    if (this.lookahead)
      this.lookahead.follow(id, (link) => !this.has(link) || this.#hops.size > 0 && this.#hops.has(link), reach);
    else eachLink(this.table.links[id], reach);
    this.#followRedirect(id);
  }
  /** Call when the queue is empty. A page first met down a long way may have a short one too. */
  reconsiderDeep() {
    if (this.#tooDeep.length === 0) return;
    const { maxDepth } = this.limits;
    const depths = depthsFrom(this.table, this.roots, void 0, (id) => this.isSettled(id));
    const inReach = (id) => depths[id] <= maxDepth;
    if (!this.#tooDeep.some(inReach)) {
      const deepest = this.#queue.filter((id) => depths[id] > maxDepth / 2);
      throw this.#refusal(`goes more than ${grouped(maxDepth)} links deep`, "max-depth", [
        ...deepest,
        ...this.#tooDeep
      ]);
    }
    for (const id of this.#tooDeep.filter(inReach)) {
      this.#depths[id] = depths[id];
      this.#queue.push(id);
    }
    this.#tooDeep = this.#tooDeep.filter((id) => !inReach(id));
  }
  #followRedirect(id) {
    const target = this.table.forwardOf(id);
    const hops = (this.#hops.get(id) ?? 0) + (this.table.answers[id]?.kind === "respelling" ? 0 : 1);
    if (target === void 0 || !isAddress(target) || hops > this.limits.maxRedirects) return;
    this.#reach(this.table.add(target), this.#depths[id], hops);
  }
  #reach(id, depth, hops) {
    if (!this.has(id)) this.#enter(id, depth, hops);
    else if (this.#hops.size > 0 && hops < (this.#hops.get(id) ?? 0)) {
      this.#hops.set(id, hops);
      if (this.isSettled(id)) this.#followRedirect(id);
    }
  }
  #enter(id, depth, hops) {
    while (this.#depths.length <= id) {
      this.#depths.push(UNREACHED);
      this.#settled.push(false);
    }
    this.#depths[id] = depth;
    if (hops > 0) this.#hops.set(id, hops);
    (depth > this.limits.maxDepth ? this.#tooDeep : this.#queue).push(id);
    if (this.total + this.#tooDeep.length > this.limits.maxAddresses) {
      throw this.#refusal(`has more than ${grouped(this.limits.maxAddresses)} addresses`, "max-addresses", this.#queue);
    }
  }
  #refusal(excess, option, suspects) {
    return new Refusal(`The site ${excess}, ${describeRunaway(this.table, suspects.slice(-5e3), option)}`);
  }
};

// src/stages/survey/gate.ts
function createGate(source, settings, isOurs, vouchers) {
  const { site } = source;
  const excludedBy = compileGlobs(settings.exclude);
  const hasCredentials = settings.header.length > 0;
  const pressing = (address) => {
    const button = source.kind === "crawl" ? buttonAt(address, site.basePath, hasCredentials) : void 0;
    if (!button) return void 0;
    const id = vouchers.table.idOf(address);
    const mayBeArticle = button.byPathAlone && !hasCredentials;
    const isPage = id !== void 0 && (vouchers.isWanted(id) || mayBeArticle && (vouchers.isVouchedFor(id) || vouchers.before[id]));
    return isPage ? void 0 : { kind: "skipped", reason: "button", evidence: button.does };
  };
  return (address) => {
    const length = site.origin.length + address.length;
    if (length > MAX_URL_LENGTH)
      return { kind: "skipped", reason: "too-long", evidence: `${grouped(length)} characters` };
    const glob = excludedBy(address);
    if (glob !== void 0) return { kind: "skipped", reason: "excluded", evidence: `exclude: ${glob}` };
    if (isOurs(address)) return { kind: "skipped", reason: "own-file", evidence: "it belongs to sitemap-keeper" };
    const plain = address.includes("?") ? withoutIgnored(address, site) : address;
    if (plain !== address)
      return { kind: "skipped", reason: "ignored-parameter", evidence: `it stands for ${publicUrl(site, plain)}` };
    const rule = source.robots.barredBy(address);
    return rule === void 0 ? pressing(address) : { kind: "skipped", reason: "robots-txt", evidence: rule };
  };
}
function withoutIgnored(address, site) {
  return withoutTracking(pathOf(address), queryOf(address), site.ignoredParameters);
}

// src/stages/survey/missing-page.ts
const MADE_UP_NAME = "sitemap-keeper-checks-a-missing-page";
const LANGUAGE_FOLDER = /^[a-z]{2}(?:[-_][a-z]{2,4})?\/(?=.)/i;
const SAYS_NOT_FOUND = /\b404\b|not found/i;
const MOST_REDIRECTS = 3;
const SOFT_404 = { kind: "soft-404", evidence: "the same page as for a made-up address" };
const ONLY_A_SHELL = { kind: "unknown", evidence: 'only the shell that scripts fill in; set "render"' };
const PLAIN = { overrule: () => void 0, errorPage: () => void 0 };
async function learnMissingPages(probe) {
  const { basePath } = probe.source.site;
  const atRoot = await learnMissingPage(basePath, probe);
  const byLanguage = /* @__PURE__ */ new Map();
  const overrule = (address, page) => {
    const answer = atRoot.overrule(address, page);
    const language = answer ? void 0 : LANGUAGE_FOLDER.exec(address.slice(basePath.length))?.[0];
    if (language === void 0) return answer;
    const inLanguage = byLanguage.get(language) ?? learnMissingPage(basePath + language, probe);
    byLanguage.set(language, inLanguage);
    return inLanguage.then((missing) => missing.overrule(address, page));
  };
  return { overrule, errorPage: atRoot.errorPage, fallback: atRoot.fallback };
}
async function learnMissingPage(root, probe) {
  const { source, table } = probe;
  const madeUp = root + MADE_UP_NAME;
  if (source.robots.barredBy(madeUp) !== void 0) return PLAIN;
  const { address, answer } = await follow({ address: madeUp, answer: (await source.visit(madeUp, {})).answer }, probe);
  if (answer?.kind !== "page" && answer?.kind !== "unknown") return PLAIN;
  const home = await follow(await stopAt(root, probe), probe);
  if (answer.kind !== "page") {
    return home.answer?.kind === "page" ? copiesOf({ address, answer: home.answer }, home, probe) : PLAIN;
  }
  const fallback = { address, facts: answer.facts };
  if (address.includes(MADE_UP_NAME)) return { ...copiesOf({ address, answer }, home, probe), fallback };
  if (pageKey(address) === pageKey(home.address)) return { ...PLAIN, fallback };
  const isError = () => SAYS_NOT_FOUND.test(answer.facts.title) || !(isVouchedFor(address, probe) || isLinked(address, table));
  return { ...PLAIN, fallback, errorPage: () => isError() ? address : void 0 };
}
async function stopAt(address, { source, gate, table, home }) {
  const known = address === source.site.basePath ? table.answers[home] : gate(address);
  return { address, answer: known ?? (await source.visit(address, {})).answer };
}
async function follow(start, probe) {
  let stop = start;
  for (let hops = 0; hops < MOST_REDIRECTS; hops++) {
    const address = forwardOf(stop.answer);
    if (address === void 0 || !isAddress(address)) break;
    stop = await stopAt(address, probe);
  }
  return stop;
}
function copiesOf(missing, home, probe) {
  const { facts } = missing.answer;
  const likeness = likenessOf(facts);
  const { basePath } = probe.source.site;
  const title = SAYS_NOT_FOUND.test(facts.title) ? facts.title : void 0;
  const isHome = home.answer?.kind === "page" && likenessOf(home.answer.facts) === likeness;
  const homes = [basePath, home.address];
  const language = isHome || title ? void 0 : facts.language?.toLowerCase();
  if (language) homes.push(basePath + language, basePath + language.replace(/-.*/, ""));
  const homeKeys = homes.map(pageKey);
  const anyAddressNamesItself = namesItself(missing.address, missing.answer);
  const isShell = facts.drawnByScript && isHome;
  return {
    ...PLAIN,
    overrule(address, page) {
      if (!page.facts.fingerprint.startsWith(likeness) && page.facts.title !== title) return void 0;
      if (homeKeys.includes(pageKey(address))) return void 0;
      if (!isShell || !isVouchedFor(address, probe)) {
        return anyAddressNamesItself || !namesItself(address, page) ? SOFT_404 : void 0;
      }
      const last = lastLikeness(address, probe);
      return last && last !== (lastLikeness(home.address, probe) ?? last) ? ONLY_A_SHELL : void 0;
    }
  };
}
function isVouchedFor(address, { table, given, before }) {
  const id = table.idOf(address) ?? -1;
  return given.has(id) || before[id] !== void 0;
}
function lastLikeness(address, { table, before }) {
  return lastFingerprint(before[table.idOf(address) ?? -1])?.slice(0, LIKENESS_LENGTH);
}
function namesItself(address, page) {
  return canonicalOf(page) === address || (page.facts.alternates ?? []).some(({ target }) => target === address);
}
function isLinked(address, table) {
  const key = pageKey(address);
  const isSame = table.addresses.map((other) => pageKey(other) === key);
  let found = false;
  for (let id = 0; id < table.size && !found; id++) {
    if (!isSame[id]) eachLink(table.links[id], (link) => found ||= isSame[link] === true);
  }
  return found;
}

// src/stages/survey/families/harvest.ts
const MOST_IDLE_PAGES = 500;
const LONGEST_CAPTION = 250;
const Harvest = class {
  constructor(table, leads, onFruitful) {
    this.table = table;
    this.leads = leads;
    this.onFruitful = onFruitful;
  }
  table;
  leads;
  onFruitful;
  #phrases = new RecentSet();
  #likenesses = new RecentSet();
  #dudPhrases = new RecentSet();
  #real = [];
  /** Whether a page that was read can be listed and has content of its own. */
  isReal(id) {
    return this.#real[id] === true;
  }
  /** Gives the page's lead. An ordinary page with ordinary links needs none. */
  reap(id, from, hasSuspects, isVouchedFor2) {
    const { table, leads } = this;
    const page = table.pageAt(id);
    const rationed = leads.get(id);
    const cameByLead = rationed !== void 0 && rationed.from === from;
    const needsLead = rationed || hasSuspects || page?.facts.phrases !== void 0;
    while (this.#real.length <= id) this.#real.push(false);
    if (!needsLead && !leads.has(from ?? -1)) {
      this.#real[id] = page !== void 0 && !isDud(table.addressOf(id), page);
      return void 0;
    }
    const lead = cameByLead ? rationed : { id, from, kinship: "plain", run: 1 };
    if (needsLead) leads.set(id, lead);
    const { isSound, hasText } = page ? this.#examine(page, lead) : { isSound: false, hasText: false };
    const isReal = isSound && (hasText || isVouchedFor2);
    this.#real[id] = isReal;
    if (rationed?.ration?.kind === "tools") {
      const { kind } = table.answers[id] ?? {};
      if (isSound || kind === "unknown" || kind === "gone" || kind === "skipped") rationed.ration.proven = true;
      else if (page && cameByLead && this.#isFilterOf(page, from)) rationed.ration.proven = true;
      else if (cameByLead) lead.aside = true;
    }
    if (isReal) {
      lead.aside = false;
      this.#credit(lead);
    } else if (hasText && !lead.aside && !lead.combined) lead.fruitful = true;
    return needsLead ? lead : void 0;
  }
  /** A filter names its list as its canonical, yet is no copy of it. Another list's may show what nothing else does. */
  #isFilterOf(page, listId) {
    const list = this.table.pageAt(listId ?? -1);
    if (!list || page.facts.noindex || page.headers?.noindex || this.table.idOf(canonicalOf(page)) !== listId)
      return false;
    return page.facts.title === list.facts.title && likenessOf(page.facts) !== likenessOf(list.facts);
  }
  #examine(page, lead) {
    const { id, kinship, combined, aside } = lead;
    const address = this.table.addressOf(id);
    const { phrases } = page.facts;
    const dud = isDud(address, page);
    if (phrases === void 0) return { isSound: !dud, hasText: true };
    const seen = dud ? this.#dudPhrases : this.#phrases;
    let hasNewPicture = false;
    const weight = weigh(phrases, (hash, _, isPicture) => {
      const isNew = seen.add(hash);
      hasNewPicture ||= isNew && isPicture;
      return isNew;
    });
    const isPhotoPage = hasNewPicture && weigh(phrases, (_, __, isPicture) => !isPicture) <= LONGEST_CAPTION;
    const isCopy2 = !this.#likenesses.add(likenessOf(page.facts)) && address.includes("?") && !isPhotoPage;
    lead.aside ||= isCopy2 && kinship === "onward";
    lead.hasText = weight >= SUBSTANTIAL && !dud;
    const isItem = kinship === "onward" && !isDated(address) && !aside && !combined && !dud;
    return { isSound: !dud && !isCopy2, hasText: !isCopy2 && (isItem || weight >= (combined ? SUBSTANTIAL : 1)) };
  }
  /** A find also counts for the list that showed it, and for the month whose day showed it. */
  #credit(found) {
    const finder = found.kinship === "plain" ? this.leads.get(found.from ?? -1) : void 0;
    if (finder) finder.finds = true;
    for (let lead = found; lead && !lead.fruitful; ) {
      lead.fruitful = true;
      lead.ration?.reward(lead);
      if (lead !== found) this.onFruitful(lead);
      lead = lead.kinship === "step" ? void 0 : this.leads.get(lead.from ?? -1);
    }
  }
  /** Whether a page of a series links to real pages that the series hasn't shown, though other lists may have. */
  showsMore({ id, fruitful, series }) {
    if (fruitful || !series) return false;
    series.shown ??= /* @__PURE__ */ new Set();
    const { shown } = series;
    const before = shown.size;
    eachLink(this.table.links[id], (link) => this.isReal(link) && shown.add(link));
    return shown.size > before && series.idle++ < MOST_IDLE_PAGES;
  }
};

// src/stages/survey/families/stretch.ts
const FAR = 900;
const FEWEST_YEARS_IN_A_RUN = 3;
const MORE_DAYS = 100;
function stretchAhead(start, from, to, steps) {
  return isDated(to) ? inYears(start, from, to, steps) : inSteps(start, from, to);
}
function inYears(start, from, to, steps) {
  const span = yearOf(from) - yearOf(start);
  if (!(Math.abs(span) >= FEWEST_YEARS_IN_A_RUN)) return { holds: (_, taken) => taken <= steps + MORE_DAYS };
  return {
    test: { far: withYearsAdded(from, 2 * span), beyond: withYearsAdded(to, 2 * span) },
    holds: (address) => isBetween(yearOf(address), yearOf(from), yearOf(from) + 2 * span)
  };
}
function inSteps(start, from, to) {
  const [before, after] = [from.split(/(\d+)/), to.split(/(\d+)/)];
  const moved = after.flatMap((part, at2) => part === before[at2] ? [] : [at2]);
  const [at = 0] = moved;
  if (moved.length !== 1 || at % 2 === 0) return void 0;
  const first = Number(after[at]);
  const step = first - Number(before[at]);
  const width = after[at]?.startsWith("0") ? after[at]?.length ?? 0 : 0;
  const addressOf = (number) => after.with(at, String(number).padStart(width, "0")).join("");
  if (addressOf(first - LONGEST_RUN * step) !== start) return void 0;
  const last = Math.max(0, first + FAR * step);
  return {
    test: { far: addressOf(last), beyond: addressOf(last + step) },
    holds(address) {
      const number = Number(address.split(/(\d+)/)[at]);
      return isBetween(number, first, last) && addressOf(number) === address;
    }
  };
}
function isBetween(value, one, other) {
  return (value - one) * (value - other) <= 0;
}

// src/stages/survey/families/triage.ts
const MOST_STEPS_IN_CHAIN = 4;
const Triage = class {
  constructor(table) {
    this.table = table;
  }
  table;
  rations = /* @__PURE__ */ new Map();
  /** By path and parameter: the fewest parameters of a page that offers to add it. */
  #offered = /* @__PURE__ */ new Map();
  #pathFilters = new PathFilters();
  decide(source, links, isListOfNews) {
    const from = this.table.addressOf(source.id);
    const paging = this.#pagingNames(from, links);
    const run = source.fruitful || isListOfNews || source.finite ? 0 : source.run;
    const { combined, aside } = source;
    const started = { first: source.id, idle: 0 };
    const hasPathFilters = this.table.pageAt(source.id)?.facts.branches && this.#pathFilters.combines(this.table, source.id);
    source.combines ||= hasPathFilters;
    const isChain = links.filter(([, kinship]) => kinship === "step").length <= MOST_STEPS_IN_CHAIN;
    return links.map(([id, kinship]) => {
      const to = this.table.addressOf(id);
      const lead = {
        id,
        from: source.id,
        kinship,
        run: run + 1,
        combined,
        aside,
        inChain: isChain && kinship === "step"
      };
      const name = changedPair(from, to)[0];
      lead.paging = kinship === "step" ? source.paging && turnsPage(from, to) : kinship === "extension" && paging.has(name);
      if (kinship === "step" || lead.paging) {
        lead.series = kinship === "step" ? source.series ?? started : started;
        lead.steps = (source.steps ?? 0) + 1;
        if (source.stretch)
          [lead.stretch, lead.finite] = [
            source.stretch,
            (isChain || !isDated(to)) && source.stretch.holds(to, lead.steps)
          ];
      }
      if (kinship === "extension" && this.#combines(from, name)) {
        lead.combined = true;
        source.combines ||= !lead.paging;
      }
      if (kinship === "branch") {
        lead.combined = hasPathFilters;
        if (!hasPathFilters) return [lead, true];
      }
      lead.ration = this.#rationFor(source, lead, from, to, name);
      return [lead, isFree(source, lead)];
    });
  }
  #pagingNames(from, links) {
    const values = /* @__PURE__ */ new Map();
    for (const [id, kinship] of links) {
      if (kinship !== "extension") continue;
      const [name, value] = changedPair(from, this.table.addressOf(id));
      if (!values.get(name)?.push(value)) values.set(name, [value]);
    }
    const own = new Set(pairsOf(from).map(([name]) => name));
    return new Set([...values].flatMap(([name, offered]) => !own.has(name) && isPaging(name, offered) ? [name] : []));
  }
  /** Filters can be applied in any order, so a plainer page offers the same one. An item's `id` is offered only once. */
  #combines(from, name) {
    const [key, size] = [`${pathOf(from)}?${name}`, pairsOf(from).length];
    const fewest = Math.min(size, this.#offered.get(key) ?? size);
    this.#offered.set(key, fewest);
    return fewest < size || pairsOf(from).some(([own]) => own === name);
  }
  #rationFor(source, lead, from, to, name) {
    const family = familyOf(to);
    const [path] = family.split("?");
    const { kinship, combined, aside } = lead;
    const below = `/${to.split("/")[1]}/**`;
    if (kinship === "branch") return this.#ration("combinations", below, ALLOWANCE.views, below);
    if (kinship === "nested") return this.#ration("endless", below, ALLOWANCE.nested, below);
    if (lead.paging && combined) return this.#ration("combinations", family, ALLOWANCE.laterPages);
    if (kinship === "extension" && combined) {
      const allowance = source.hasText ? ALLOWANCE.variant : ALLOWANCE.filter;
      return this.#ration("combinations", `${path} ${name} ${allowance}`, allowance, `${path}?\u2026&\u2026`);
    }
    const isView = pathOf(from) === pathOf(to) && (combined || aside && kinship !== "step");
    if (isView) return this.#ration("combinations", `${path}`, ALLOWANCE.views, `${path}?\u2026&\u2026`);
    const isTool = (kinship === "extension" || kinship === "echo") && !lead.paging;
    if (isTool && (lead.run <= 2 || !to.includes("?"))) {
      const tool = toolOf(from, to);
      return this.#ration("tools", tool, 0, to.includes("?") ? void 0 : tool);
    }
    return this.#ration("endless", family, aside && kinship !== "step" ? ALLOWANCE.views : ALLOWANCE.tail);
  }
  #ration(kind, name, allowance, pattern) {
    const key = `${kind} ${name}`;
    const ration = this.rations.get(key) ?? new Ration(kind, pattern, allowance);
    this.rations.set(key, ration);
    return ration;
  }
};
function isFree(source, { kinship, run, paging, combined, aside, ration }) {
  if (combined) return source.fruitful === true && (paging || ration?.kind === "endless");
  if (ration?.kind === "tools") return ration.proven;
  if (ration?.kind === "combinations") return false;
  return run === 1 || kinship === "onward" && run === 2 && !aside;
}
function turnsPage(from, to) {
  const [name, value] = changedPair(from, to);
  const others = (address) => pairsOf(address).filter(([own]) => own !== name).sort().join();
  return /^\d+$/.test(value) && others(from) === others(to);
}

// src/stages/survey/families/explorer.ts
const TURNS = ["tools", "endless", "combinations"];
const NOT_TAKEN = -2;
const ROOT = -1;
const Explorer = class {
  constructor(table, fetcher, isVouchedFor2) {
    this.table = table;
    this.fetcher = fetcher;
    this.isVouchedFor = isVouchedFor2;
    this.#triage = new Triage(table);
    this.harvest = new Harvest(table, this.leads, (lead) => this.has(lead.id) && this.#toWeigh.add(lead));
  }
  table;
  fetcher;
  isVouchedFor;
  /** Those that were read, and those that still wait. */
  leads = /* @__PURE__ */ new Map();
  harvest;
  #triage;
  /** By number: the page whose link it was taken from. A column keeps a million pages light. */
  #takenFrom = [];
  #toRead = [];
  /** Read, with suspect links that are still to be weighed. */
  #toWeigh = /* @__PURE__ */ new Set();
  has(id) {
    return id >= 0 && id < this.#takenFrom.length && this.#takenFrom[id] !== NOT_TAKEN;
  }
  /** Takes in these addresses and all that is worth reaching from them. */
  async explore(roots) {
    for (const id of roots) this.#take(id, void 0);
    do {
      while (this.#toRead.length > 0) await this.#readLevel();
      const sources = this.#toWeigh;
      this.#toWeigh = /* @__PURE__ */ new Set();
      for (const source of sources) await this.#weighLinks(source);
    } while (this.#toRead.length > 0 || this.#takeRations());
  }
  #take(id, from) {
    if (this.has(id)) return;
    while (this.#takenFrom.length <= id) this.#takenFrom.push(NOT_TAKEN);
    this.#takenFrom[id] = from ?? ROOT;
    this.#toRead.push(id);
  }
  async #readLevel() {
    const { table } = this;
    const level = this.#toRead.sort((a, b) => compareText(table.addressOf(a), table.addressOf(b)));
    this.#toRead = [];
    const sourceOf = (id) => this.#takenFrom[id] === ROOT ? void 0 : this.#takenFrom[id];
    await this.fetcher.fetch(level, sourceOf);
    for (const id of level) {
      if (this.#isDoubted(id)) await this.#askAgain(id);
      if (this.fetcher.isSettled(id)) this.#read(id, sourceOf(id));
    }
  }
  #read(id, from) {
    const { table, leads } = this;
    const [address, page] = [table.addressOf(id), table.pageAt(id)];
    const target = table.idOf(table.forwardOf(id));
    const movesOn = target !== void 0 && !this.has(target) && this.fetcher.isSettled(target);
    if (movesOn) {
      const lead2 = leads.get(id);
      if (lead2) leads.set(target, { ...lead2, id: target });
      this.#take(target, from);
    }
    let hasSuspects = false;
    eachLink(page && table.links[id], (link) => {
      if (this.has(link) || !page) return;
      const isPlain = kinshipOf(address, page, table.addressOf(link)) === "plain";
      if (isPlain || !leads.has(link) && (this.isVouchedFor(link) || this.fetcher.isBarred(link)))
        this.#take(link, id);
      else hasSuspects = true;
    });
    const lead = this.harvest.reap(id, from, hasSuspects, this.isVouchedFor(id));
    if (lead && hasSuspects) this.#toWeigh.add(lead);
  }
  async #weighLinks(source) {
    const { table } = this;
    const [from, page] = [table.addressOf(source.id), table.pageAt(source.id)];
    if (!page) return;
    const links = [];
    eachLink(
      table.links[source.id],
      (id) => this.has(id) || links.push([id, kinshipOf(from, page, table.addressOf(id))])
    );
    links.sort(([a], [b]) => compareText(table.addressOf(a), table.addressOf(b)));
    const showsMore = this.harvest.showsMore(source);
    const isPastTheEnd = source.combined && source.paging && !source.fruitful && !showsMore;
    for (const [lead, isFree2] of this.#triage.decide(source, links, showsMore && !source.combined)) {
      if (isPastTheEnd && lead.paging) lead.run = LONGEST_RUN + 1;
      else if (lead.run > LONGEST_RUN && lead.kinship === "step" && !lead.stretch) await this.#seekEnd(source, lead);
      const goes = isFree2 || lead.finite;
      const rival = this.leads.get(lead.id);
      if (!goes && rival && rival.run <= lead.run) continue;
      this.leads.set(lead.id, lead);
      if (goes) this.#take(lead.id, source.id);
      else lead.ration?.waiting.push(lead);
    }
  }
  /** Asks far ahead whether the series has an end. */
  async #seekEnd(source, lead) {
    const { table, leads } = this;
    let start = source;
    for (let back = 1; back < LONGEST_RUN; back++) start = leads.get(start?.from ?? -1);
    const stretch = start && stretchAhead(table.addressOf(start.id), table.addressOf(source.id), table.addressOf(lead.id), lead.steps ?? 0);
    if (!stretch) return;
    const { test } = stretch;
    const far = test && await this.fetcher.peek(test.far);
    const isGranted = test ? far === "missing" || far?.links.includes(test.beyond) === false : lead.inChain;
    if (isGranted) [lead.stretch, lead.finite] = [stretch, true];
  }
  /** Random words would carry a series on for ever, so a page that is doubted keeps only what it says twice. */
  #isDoubted(id) {
    const lead = this.leads.get(id);
    if (!lead?.steps) return false;
    const source = this.leads.get(lead.from ?? -1);
    return lead.steps % STEPS_ON_TRUST === 0 || source?.isRandom === true && !source.fruitful;
  }
  async #askAgain(id) {
    const facts = this.table.pageAt(id)?.facts;
    if (facts?.phrases === void 0) return;
    const again = await this.fetcher.peek(this.table.addressOf(id));
    if (again === "missing" || again?.facts.phrases === void 0) return;
    this.leads.get(id).isRandom = facts.phrases !== again.facts.phrases;
    facts.phrases = sharedPhrases(facts.phrases, again.facts.phrases);
  }
  /** False when no family has any more to try. */
  #takeRations() {
    const isWaiting = (lead) => !this.has(lead.id) && this.leads.get(lead.id) === lead;
    return TURNS.some((kind) => {
      for (const ration of this.#triage.rations.values()) {
        if (ration.kind !== kind || ration.waiting.length === 0) continue;
        for (const { id, from } of ration.next(this.table, isWaiting)) this.#take(id, from);
      }
      return this.#toRead.length > 0;
    });
  }
};

// src/stages/survey/reach.ts
async function drainFrontier({ walk, frontier }) {
  for (let total = -1; total !== frontier.total; frontier.reconsiderDeep()) {
    await walk.drain();
    total = frontier.total;
  }
}
async function reachAll(crawl, lost) {
  const { source, table, frontier } = crawl;
  const explorer = source.kind === "crawl" ? explorerOf(crawl) : void 0;
  const isKnown = (id) => explorer ? explorer.has(id) || explorer.leads.has(id) : frontier.has(id);
  await drainFrontier(crawl);
  await explorer?.explore([crawl.home]);
  await explorer?.explore(frontier.roots);
  const guesses = [];
  for (let extra = lost; ; extra = []) {
    const fresh = [...extra, ...foldersOfIndexes(table, explorer)].map((address) => table.add(address)).filter((id) => !isKnown(id));
    if (fresh.length === 0) return { explorer, guesses };
    for (const id of fresh) {
      guesses.push(id);
      frontier.addRoot(id);
    }
    await (explorer ? explorer.explore(fresh) : drainFrontier(crawl));
  }
}
function foldersOfIndexes(table, explorer) {
  if (!explorer) return [];
  return table.addresses.flatMap(
    (address, id) => table.pageAt(id) && explorer.has(id) && folderOfIndex(address) || []
  );
}
function explorerOf(crawl) {
  const { table, frontier, gate } = crawl;
  const fetcher = {
    fetch(ids, sourceOf) {
      for (const id of ids) frontier.want(id, sourceOf(id));
      return drainFrontier(crawl);
    },
    isSettled: (id) => frontier.isSettled(id),
    isBarred: (id) => gate(table.addressOf(id)) !== void 0,
    peek: (address) => peek(address, crawl)
  };
  return new Explorer(table, fetcher, crawl.isVouchedFor);
}
async function peek(address, { source, gate, walk }) {
  if (gate(address)) return void 0;
  const { answer, links = [] } = await source.visit(address, {});
  if (answer.kind !== "page") return answer.kind === "gone" || answer.kind === "redirect" ? "missing" : void 0;
  return (await walk.overrule?.(address, answer))?.kind === "soft-404" ? "missing" : { facts: answer.facts, links };
}

// src/stages/survey/vouchers.ts
const Vouchers = class {
  constructor(table, alwaysVisit) {
    this.table = table;
    this.#globOf = compileGlobs(alwaysVisit);
  }
  table;
  given = /* @__PURE__ */ new Map();
  before = [];
  siteSitemap;
  #globOf;
  /** By the user. */
  isWanted = (id) => this.given.has(id) || this.#globOf(this.table.addressOf(id)) !== void 0;
  /** By the user or the site. The last sitemap doesn't count, since it may hold an earlier release's junk. */
  isVouchedFor = (id) => this.isWanted(id) || this.siteSitemap?.dates.has(id) === true;
};

// src/stages/survey/walk.ts
const LARGE_SITE = 1e5;
const Walk = class {
  constructor(source, cache, frontier, gate, context) {
    this.source = source;
    this.cache = cache;
    this.frontier = frontier;
    this.gate = gate;
    this.context = context;
    this.#table = cache.table;
  }
  source;
  cache;
  frontier;
  gate;
  context;
  differsFromCache = false;
  overrule;
  /** True if the page's links must wait. Whoever says so settles it later. */
  holds;
  #table;
  #done = 0;
  /** Resolves when the frontier is empty. Rejects at once when the run is stopped. */
  drain() {
    const { signal } = this.context;
    const stopped = () => fail(signal.reason);
    let fail;
    return new Promise((resolve, reject) => {
      let underWay = 0;
      let failed = false;
      fail = (error) => {
        failed = true;
        reject(error);
      };
      const fill = () => {
        while (!failed && underWay < this.source.capacity) {
          const id = this.frontier.take();
          if (id === void 0) break;
          if (this.#settleWithoutVisit(id)) continue;
          underWay++;
          this.visit(id).then(finish).catch(fail);
        }
        if (underWay === 0) resolve();
      };
      const finish = () => {
        underWay--;
        fill();
      };
      signal.throwIfAborted();
      signal.addEventListener("abort", stopped);
      fill();
    }).finally(() => signal.removeEventListener("abort", stopped));
  }
  async visit(id) {
    const known = this.#table.pageAt(id);
    const address = this.#table.addressOf(id);
    const visit = await this.source.visit(address, { known });
    const overruling = visit.answer.kind === "page" && await this.overrule?.(address, visit.answer);
    this.context.signal.throwIfAborted();
    this.record(id, overruling ? { answer: overruling } : visit);
  }
  record(id, { answer, links }) {
    const table = this.#table;
    const was = table.pageAt(id);
    if (answer !== table.answers[id]) {
      this.differsFromCache ||= answer.kind === "page" || table.pageAt(id) !== void 0;
      table.answers[id] = detach(answer);
      table.links[id] = answer.kind === "page" ? this.#pack(answer, links ?? []) : void 0;
    }
    if (!this.holds?.(id, was)) this.frontier.settle(id);
    if (++this.#done === LARGE_SITE) this.context.onLargeSite?.();
    this.context.progress({ stage: "read", done: this.#done, total: this.frontier.total });
  }
  #settleWithoutVisit(id) {
    const answer = this.gate(this.#table.addressOf(id)) ?? (this.cache.answered.has(id) && this.#table.answers[id]);
    if (answer) this.record(id, { answer });
    return Boolean(answer);
  }
  #pack(page, links) {
    const followed = page.headers?.nofollow ? [] : links;
    const alternates = [...page.facts.alternates ?? [], ...page.headers?.alternates ?? []];
    const declared = [canonicalOf(page) ?? "", ...alternates.map(({ target }) => target)].filter(isAddress);
    const ids = new Uint32Array(followed.length + declared.length);
    let count = 0;
    for (const address of followed) ids[count++] = this.#table.add(address);
    for (const address of declared) ids[count++] = this.#table.add(address);
    return packLinks(ids);
  }
};

// src/model/caution.ts
const HOW_TO_CONFIRM = 'If the pages are meant to be so, run once with "confirm: pages".';
function addressMark(address) {
  return digest(pageKey(address), 12);
}
const LONGEST_GAP = 365;
function daysBetween(earlier, later) {
  const days = Math.floor((Date.parse(later) - Date.parse(earlier)) / DAY);
  return days > 0 && days <= LONGEST_GAP ? days : 0;
}
function doubtedSince(earlier, today) {
  return earlier && daysBetween(earlier.since, today) > 0 ? earlier.since : today;
}

// src/stages/survey/walls/suspect.ts
const FEWEST_ALIKE = 3;
function isEnough(count, { listed }) {
  return count >= Math.max(2, Math.min(FEWEST_ALIKE, listed));
}
function isMost(count, { listed }) {
  return count * 2 > listed;
}
function lastLikenessOf(entry) {
  return lastFingerprint(entry)?.slice(0, LIKENESS_LENGTH) || void 0;
}
function groupsBy(ids, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const id of ids) {
    const key = keyOf(id);
    if (key !== void 0 && !groups.get(key)?.push(id)) groups.set(key, [id]);
  }
  return groups;
}
function titled(title) {
  return title ? ` titled "${title.slice(0, 80)}"` : "";
}

// src/stages/survey/walls/alike.ts
const MEASURES = [
  {
    now: (facts) => `same ${likenessOf(facts)}`,
    before: (_facts, { last }) => last,
    says: ({ title }) => `the same page${titled(title)}`
  },
  {
    // An error inside the site's own layout leaves each page its title.
    now: ({ gist, fingerprint }) => {
      const now = parseFingerprint(fingerprint);
      return gist === "" || !now ? void 0 : `words ${now.flow} ${gist ?? `${now.sums.text} ${now.sums.images}`}`;
    },
    before: (_facts, { fingerprint = "" }) => parseFingerprint(fingerprint)?.flow,
    says: () => "the same words"
  },
  {
    now: ({ gist }) => gist === void 0 ? void 0 : `text ${gist}`,
    before: ({ gist, onlyALabel, title }, { last, was }) => was && was.gist !== gist && !(onlyALabel && was.title === title) ? was.gist ?? last : void 0,
    says: ({ gist }) => gist ? "the same few words" : "no text"
  },
  {
    now: ({ gist, title }) => gist === void 0 ? void 0 : `title ${title}`,
    before: ({ gist, title }, { was }) => was && was.gist !== gist && was.title !== title ? was.title : void 0,
    says: ({ title }) => `a short page${titled(title)}`
  },
  {
    // A notice of any length may keep each page's heading, and quote its address or an id.
    now: ({ wording, onlyALabel, title }) => wording ? `wording ${wording} ${onlyALabel ? title.replace(/(?<!\S)[^\s\d]*\d\S*/g, "") : ""}` : void 0,
    before: (facts, { last, was, fingerprint = "" }) => {
      if (was && facts.onlyALabel && was.title === facts.title) return void 0;
      if (was) return was.wording === facts.wording ? void 0 : String(was.wording ?? last);
      const [then, now] = [parseFingerprint(fingerprint)?.sums, parseFingerprint(facts.fingerprint)?.sums];
      if (!then || !now || (facts.hasFigures || facts.onlyALabel) && then.title === now.title) return void 0;
      return String(now.text - then.text & HASH_MASK);
    },
    says: ({ title }) => `nearly the same text, as on the one${titled(title) || " with no title"}`
  },
  {
    // The ledger alone can't tell that pages were nearly alike all along, so this measure is the last resort.
    now: ({ gist, title, drawnByScript }) => {
      if (gist === void 0 || drawnByScript) return void 0;
      return gist ? `near ${gist} ${title}` : "no text";
    },
    before: (_facts, { last, was, sameMethod }) => !was && sameMethod ? last : void 0,
    says: ({ gist, title }) => gist ? `nearly the same page${titled(title)}` : "no text"
  }
];
const FLAWS = [
  { fact: "failed", evidence: "React marks a part as having failed on the server" },
  { fact: "cutShort", evidence: "the HTML breaks off" }
];
function signsOf(facts) {
  return [
    ...MEASURES.flatMap((measure) => measure.now(facts) ?? []),
    ...FLAWS.flatMap(({ fact }) => facts[fact] ? fact : [])
  ];
}
function findAlike(changed, scene, sameMethod) {
  const { table, before } = scene;
  const factsOf = (id) => table.pageAt(id)?.facts;
  const candidates = [...changed.keys()].filter((id) => before[id] && !repeatsItsPath(id, scene));
  const found = MEASURES.flatMap(
    (measure) => [...groupsBy(candidates, (id) => measure.now(factsOf(id)))].flatMap(([sign, alike]) => {
      if (alike.length < 2) return [];
      const ids = withoutOwnPictures(alike, scene);
      const presumed = (id) => isMost(ids.length, scene) && !factsOf(id).drawnByScript ? table.addressOf(id) : void 0;
      const pasts = groupsBy(ids, (id) => {
        const last = lastLikenessOf(before[id]) ?? presumed(id);
        return last && measure.before(factsOf(id), {
          last,
          fingerprint: sameMethod ? lastFingerprint(before[id]) : void 0,
          was: changed.get(id),
          sameMethod
        });
      });
      if (!isEnough(pasts.size, scene)) return [];
      const says = measure.says(factsOf(ids[0]));
      return { ids, sign, evidence: `pages that differed now show ${says}` };
    })
  );
  const comparable = sameMethod ? candidates.filter((id) => lastLikenessOf(before[id])) : [];
  const blank = comparable.filter((id) => isBlank(factsOf(id)));
  const flawed = FLAWS.map(({ fact, evidence }) => {
    const ids = comparable.filter((id) => factsOf(id)[fact] && !changed.get(id)?.[fact]);
    const isChronic = ids.length > 0 && before.some((_, id) => id !== scene.home && !changed.has(id) && table.pageAt(id)?.facts[fact]);
    return { ids: isChronic ? ids.filter((id) => changed.get(id)) : ids, sign: fact, evidence };
  });
  return [{ ids: blank, sign: "no text", evidence: "the page is empty" }, ...flawed, ...found];
}
function withoutOwnPictures(ids, { table, before }) {
  const picturesIn = (fingerprint = "") => parseFingerprint(fingerprint)?.sums.images;
  const groups = groupsBy(ids, (id) => String(picturesIn(table.pageAt(id)?.facts.fingerprint)));
  return [...groups].flatMap(([pictures, group]) => {
    const last = group.length === 1 && picturesIn(lastFingerprint(before[group[0]]));
    return last && String(last) === pictures ? [] : group;
  });
}
function isBlank({ title, gist, drawnByScript }) {
  return title === "" && gist === "" && !drawnByScript;
}
function repeatsItsPath(id, { table }) {
  const bare = table.idOf(pathOf(table.addressOf(id))) ?? id;
  return bare !== id && table.pageAt(bare)?.facts.fingerprint === table.pageAt(id)?.facts.fingerprint;
}

// src/stages/survey/walls/vanished.ts
const MOST_HOPS = 10;
function findFallen(changed, scene, { fallback, isUsual }) {
  const { table, before, home } = scene;
  if (!fallback || isUsual) return [];
  const ids = [...before.keys()].filter((id) => before[id] && table.answers[id]?.kind === "soft-404");
  const { title } = fallback.facts;
  const homeFellToo = changed.has(home) && table.pageAt(home)?.facts.title === title;
  if (homeFellToo && isMost(ids.length + 1, scene)) ids.push(home);
  const isWall = isUsual === false || isEnough(ids.length, scene) && isMost(ids.length, scene);
  const evidence = `listed pages and made-up addresses now show the same page${titled(title)}`;
  return isWall ? [{ ids, sign: "fallen", evidence }] : [];
}
function findUnpaged(scene) {
  const { table, before } = scene;
  const groups = groupsBy(before.keys(), (id) => {
    const answer = table.answers[id];
    const wasHtml = answer?.kind === "not-a-page" && parseFingerprint(lastFingerprint(before[id]) ?? "");
    return wasHtml ? answer.evidence : void 0;
  });
  return [...groups].flatMap(
    ([answer, ids]) => isEnough(ids.length, scene) ? { ids, sign: "unpaged", evidence: `pages now answer with no HTML: ${answer}` } : []
  );
}
function findFunnelled(scene, { fallback, isUsual }) {
  const { table, before, site } = scene;
  const redirected = [...before.keys()].filter((id) => before[id] && table.forwardOf(id) !== void 0);
  const groups = groupsBy(redirected, (id) => {
    const end = endOf(id, scene);
    const page = table.pageAt(table.idOf(end) ?? -1);
    const hasMoved = page && likenessOf(page.facts) === lastLikenessOf(before[id]);
    return hasMoved ? void 0 : end && (isTemporary(id, scene) ? pathOf(end) : end);
  });
  let linked;
  return [...groups].flatMap(([end, ids]) => {
    const isKnown = ids.every((id) => lastLikenessOf(before[id]));
    const pasts = new Set(ids.map((id) => lastLikenessOf(before[id]) ?? id));
    if (!isEnough(pasts.size, scene) || end === fallback?.address && isUsual) return [];
    const takesAnyAddress = end === fallback?.address;
    const isWhole = isMost(ids.length, scene);
    if (!isWhole && (!isKnown || takesAnyAddress && isUsual === void 0)) return [];
    linked ??= linkedPages(scene);
    const target = table.idOf(end) ?? -1;
    const isPlace = isAddress(end) ? before[target] !== void 0 || linked.has(target) : !isWhole;
    const isTidy = !isWhole || !(takesAnyAddress || ids.some((id) => id === scene.home || linked?.has(id)));
    if (isPlace && isTidy && !ids.some((id) => isTemporary(id, scene))) return [];
    return { ids, sign: "funnelled", evidence: `pages that differed now lead to ${publicUrl(site, pathOf(end))}` };
  });
}
function endOf(id, { table }) {
  const { end, exit } = followRedirects(table, id, MOST_HOPS);
  return exit ?? (end === void 0 ? void 0 : table.addressOf(end));
}
function isTemporary(id, { table }) {
  const answer = table.answers[id];
  return answer?.kind === "redirect" && answer.temporary === true;
}
function linkedPages({ table, before }) {
  const linked = /* @__PURE__ */ new Set();
  for (const id of before.keys()) if (before[id]) eachLink(table.links[id], (link) => linked.add(link));
  return linked;
}

// src/stages/survey/walls/lone-page.ts
const FEWEST_LINKS = 3;
function refuseLonePage(scene, fallback) {
  const { table, site } = scene;
  const start = table.idOf(endOf(scene.home, scene)) ?? scene.home;
  const facts = table.pageAt(start)?.facts;
  if (!facts || facts.drawnByScript) return;
  let back = 0;
  let onward = 0;
  eachLink(table.links[start], (link) => {
    const answer = table.answers[link];
    const end = table.idOf(endOf(link, scene)) ?? link;
    if (answer?.kind === "soft-404" || answer?.kind === "redirect" && answer.temporary && end === start) back++;
    else if (end !== start && table.pageAt(end)) onward++;
  });
  const atHome = table.answers[scene.home];
  const takesAll = atHome?.kind === "redirect" && atHome.temporary && fallback?.address === table.addressOf(start);
  const isNotice = facts.brief && fallback?.facts.brief && isCopy(fallback.facts, facts) && isOnlyPage(start, scene);
  if (onward > 0 || back < FEWEST_LINKS && !takesAll && !isNotice) return;
  throw new Refusal(
    `${crawlUrl(site, site.basePath)} shows one page${titled(facts.title)} at every address, as a maintenance page or a login does. Try again when the site is well, or send what lets the crawler through with "header". ${HOW_TO_CONFIRM}`
  );
}
function isCopy(a, b) {
  return a.title === b.title || Boolean(a.wording) && a.wording === b.wording;
}
function isOnlyPage(start, { table }) {
  const facts = table.pageAt(start)?.facts;
  return table.answers.every(
    (answer) => answer?.kind !== "page" || answer.facts.refresh || isCopy(answer.facts, facts)
  );
}

// src/stages/survey/walls/unread.ts
const DAYS_UNREAD = 30;
function ageUnread({ table, before }, caution) {
  const unread = /* @__PURE__ */ new Map();
  for (const id of before.keys()) {
    const answer = table.answers[id];
    if (!before[id] || answer?.kind !== "unknown" || answer.cause === "doubt") continue;
    const mark = addressMark(table.addressOf(id));
    const since = doubtedSince(caution.unread.get(mark), caution.today);
    unread.set(mark, answer.cause === "login" ? { since, locked: true } : { since });
    if (daysBetween(since, caution.today) >= DAYS_UNREAD)
      table.answers[id] = { kind: "skipped", reason: "unreadable", evidence: `${answer.evidence}, since ${since}` };
  }
  caution.unread = unread;
}

// src/stages/survey/walls/wall-watch.ts
const DAYS_OF_DOUBT = 3;
const DAYS_OF_DOUBT_FOR_ALL = 6;
const WallWatch = class {
  constructor(scene, caution) {
    this.scene = scene;
    this.caution = caution;
  }
  scene;
  caution;
  held = /* @__PURE__ */ new Map();
  /** The signs of the walls that were found. Undefined before the review. */
  #signs;
  #fallback;
  /** Call when a page's answer is in the table, with the one that it replaced. True if its links must wait. */
  holds(id, was) {
    const { table, before, listed } = this.scene;
    const page = table.pageAt(id);
    if (!page || page.facts.document || table.forwardOf(id) !== void 0) return false;
    if (this.#signs) {
      const isWall = this.#signs.size > 0 && !before[id] && signsOf(page.facts).some((sign) => this.#signs?.has(sign));
      if (isWall) this.#wallOff(id, "it shows the same as other pages that are in doubt");
      return false;
    }
    const likeness = likenessOf(page.facts);
    if (listed === 0 || [before[id]?.crawl, before[id]?.folder].some((last) => last?.startsWith(likeness)))
      return false;
    this.held.set(id, was === page ? void 0 : was?.facts);
    return true;
  }
  /** Makes the walled pages unknown, or refuses the run if they are most of the site. Gives those that were held. */
  review(fallback) {
    const { scene, caution, held } = this;
    this.#fallback = fallback;
    const missingPage = fallback ? digest(fallback.facts.title, 8) : "";
    const isUsual = caution.missingPage === void 0 ? void 0 : caution.missingPage === missingPage;
    const missing = { fallback, isUsual };
    const groups = findAlike(held, scene, caution.sameMethod);
    if (scene.kind === "crawl")
      groups.push(...findFallen(held, scene, missing), ...findFunnelled(scene, missing), ...findUnpaged(scene));
    const suspects = new Map(this.#stillAsDoubted());
    for (const group of groups.toReversed()) for (const id of group.ids) suspects.set(id, group);
    if (suspects.size === 0 || caution.believesAll) caution.missingPage = missingPage;
    const isWhole = isMost(suspects.size, scene);
    const walled = this.#doubt(suspects, isWhole ? DAYS_OF_DOUBT_FOR_ALL : DAYS_OF_DOUBT);
    const refusing = isWhole || scene.kind === "crawl" && walled.has(scene.home);
    if (refusing && walled.size > 0) throw this.#refusal(walled);
    this.#signs = new Set([...walled.values()].map(({ sign }) => sign));
    const ends = [...walled].map(([id, group]) => [scene.table.idOf(endOf(id, scene)) ?? id, group]);
    for (const [id, { evidence }] of [...walled, ...ends.filter(([end]) => held.has(end) && !scene.before[end])])
      this.#wallOff(id, evidence);
    const ids = [...held.keys()].sort((a, b) => a - b);
    for (const id of ids) this.holds(id, void 0);
    held.clear();
    return ids;
  }
  /** Call when the whole site is read. */
  finish() {
    const { scene, caution } = this;
    if (scene.kind === "folder") return;
    if (scene.listed === 0 && !caution.believesAll) refuseLonePage(scene, this.#fallback);
    ageUnread(scene, caution);
  }
  /** A wall that has shrunk, or whose pages' past is forgotten, is still the wall that it was. */
  *#stillAsDoubted() {
    const { table, before } = this.scene;
    for (const id of this.caution.doubted.size > 0 ? this.held.keys() : []) {
      const doubt = before[id] && this.caution.doubted.get(addressMark(table.addressOf(id)));
      const shown = !doubt?.believed && doubt?.shown;
      const facts = table.pageAt(id)?.facts;
      const sign = shown && facts && signsOf(facts).find((one) => digest(one, 8) === shown);
      if (sign) yield [id, { ids: [id], sign, evidence: "it still shows what put it in doubt" }];
    }
  }
  /** Notes each suspect for later runs, and gives those that are not believed yet. */
  #doubt(suspects, days) {
    const { caution, scene } = this;
    const doubted = /* @__PURE__ */ new Map();
    const walled = /* @__PURE__ */ new Map();
    for (const [id, group] of caution.believesAll ? [] : suspects) {
      const mark = addressMark(scene.table.addressOf(id));
      const since = doubtedSince(caution.doubted.get(mark), caution.today);
      const isOver = daysBetween(since, caution.today) >= days;
      doubted.set(mark, { since, shown: digest(group.sign, 8), ...isOver && { believed: true } });
      if (!isOver) walled.set(id, group);
    }
    caution.doubted = doubted;
    if (walled.size > 0) {
      const kept = `Kept as they were, for up to ${days} days: ${this.#describe(walled)}`;
      caution.notes.push(`${kept}. ${HOW_TO_CONFIRM}`);
    } else if (doubted.size > 0) {
      caution.notes.push(`Believed after ${days} days: ${this.#describe(suspects)}.`);
    }
    return walled;
  }
  #describe(suspects) {
    const { table, site } = this.scene;
    const first = [...suspects.keys()].reduce((a, b) => table.addressOf(b) < table.addressOf(a) ? b : a);
    const example = publicUrl(site, table.addressOf(first));
    return `${counted(suspects.size, "page")}, such as ${example} (${suspects.get(first)?.evidence})`;
  }
  #refusal(walled) {
    const what = this.scene.kind === "folder" ? "The build looks broken or half written" : "The site seems to be behind a maintenance page, an error page or a login";
    const remedy = this.scene.kind === "folder" ? "Build it again." : 'Try again when it is well, or send what lets the crawler through with "header".';
    return new Refusal(`${what}: ${this.#describe(walled)}. ${remedy} ${HOW_TO_CONFIRM}`);
  }
  #wallOff(id, evidence) {
    this.scene.table.answers[id] = { kind: "unknown", cause: "doubt", evidence };
    this.scene.table.links[id] = void 0;
  }
};

// src/stages/survey/survey.ts
async function surveySite(job) {
  const { source, cache, settings, context } = job;
  const { site, kind, host } = source;
  const { table } = cache;
  const frontier = new Frontier(table, settings, kind === "crawl" ? new Lookahead(table) : void 0);
  const vouchers = new Vouchers(table, settings.alwaysVisit);
  const gate = createGate(source, settings, job.isOurs, vouchers);
  const walk = new Walk(source, cache, frontier, gate, context);
  const home = table.add(site.basePath);
  const crawl = { source, table, home, frontier, gate, walk, isVouchedFor: vouchers.isVouchedFor };
  const soFar = (explorer) => {
    const forgotten = forgetUnreached(table, (id) => frontier.isSettled(id) && (explorer?.has(id) ?? true));
    const { given, before, siteSitemap, isWanted, isVouchedFor: isVouchedFor2 } = vouchers;
    const junk = explorer ? findJunk({ site, table, explorer }, isVouchedFor2) : /* @__PURE__ */ new Map();
    const families = explorer ? closeFamilies({ site, table, explorer }) : [];
    const differsFromCache = walk.differsFromCache || forgotten;
    return { site, kind, host, table, home, given, before, siteSitemap, isWanted, families, junk, differsFromCache };
  };
  let walls;
  try {
    await addRoots(job, frontier, vouchers);
    const { given, before } = vouchers;
    walls = job.caution && new WallWatch({ site, kind, table, home, before, listed: job.listedBefore.length }, job.caution);
    walk.holds = walls?.holds.bind(walls);
    await visitHome(job, walk, frontier, gate);
    const missingPages = await learnMissingPages({ source, gate, table, home, given, before });
    walk.overrule = missingPages.overrule;
    await walk.drain();
    for (const id of walls?.review(missingPages.fallback) ?? []) frontier.settle(id);
    const { explorer, guesses } = await reachAll(crawl, job.caution?.lost ?? []);
    refuseIfUnreadable(source, table, followRedirects(table, home, settings.maxRedirects).end ?? home);
    walls?.finish();
    const survey = soFar(explorer);
    for (const id of guesses) if (!table.pageAt(id)) table.answers[id] = void 0;
    return { ...survey, errorPage: missingPages.errorPage() };
  } catch (error) {
    if (error instanceof Refusal && !context.signal.aborted) job.onRefused?.(soFar());
    throw error;
  } finally {
    if (context.signal.aborted) markAnswered(cache, frontier, walls);
  }
}
async function addRoots(job, frontier, vouchers) {
  const { table } = job.cache;
  const addRoot = (address) => {
    const id = table.add(address);
    frontier.addRoot(id);
    return id;
  };
  for (const address of [job.source.site.basePath].concat(job.source.seeds)) addRoot(address);
  const { given } = vouchers;
  for await (const { address, hints } of job.lists ?? []) {
    job.context.signal.throwIfAborted();
    const id = addRoot(address);
    given.set(id, hints ? { ...given.get(id), ...hints } : given.get(id));
  }
  const dates = /* @__PURE__ */ new Map();
  for await (const { address, lastmod } of job.siteSitemap?.pages ?? []) {
    const id = addRoot(address);
    dates.set(id, lastmod ?? dates.get(id));
  }
  if (job.siteSitemap && dates.size > 0) vouchers.siteSitemap = { dates, isWhole: job.siteSitemap.isWhole() };
  const ids = job.listedBefore.map((entry) => {
    const id = addRoot(entry.address);
    if (entry.address.includes("?")) addRoot(withoutIgnored(entry.address, job.source.site));
    entry.address = table.addressOf(id);
    const facts = table.pageAt(id)?.facts;
    const last = lastFingerprint(entry);
    if (facts && facts.fingerprint === last) facts.fingerprint = last;
    return id;
  });
  vouchers.before = new Array(table.size);
  for (const [at, id] of ids.entries()) vouchers.before[id] = job.listedBefore[at];
}
async function visitHome({ source, cache }, walk, frontier, gate) {
  const home = frontier.take();
  const barred = gate(cache.table.addressOf(home));
  if (barred) return walk.record(home, { answer: barred });
  await walk.visit(home);
  refuseIfUnreadable(source, cache.table, home);
}
function refuseIfUnreadable({ kind, site }, table, start) {
  const answer = table.answers[start];
  if (kind !== "crawl" || answer?.kind !== "unknown" && answer?.kind !== "gone") return;
  throw new Refusal(
    `The start page ${crawlUrl(site, table.addressOf(start))} can't be read (${answer.evidence}). Check the address, and that the site is up.`
  );
}
function forgetUnreached(table, isReached) {
  let forgotten = false;
  for (let id = 0; id < table.size; id++) {
    if (isReached(id)) continue;
    forgotten ||= table.pageAt(id) !== void 0;
    table.answers[id] = void 0;
    table.links[id] = void 0;
  }
  return forgotten;
}
function markAnswered({ table, answered }, frontier, walls) {
  for (let id = 0; id < table.size; id++) if (frontier.isSettled(id) || walls?.held.has(id)) answered.add(id);
}

export {
  addressMark,
  daysBetween,
  unservedMark,
  applySpareParts,
  countFamilies,
  describeCuts,
  compareWithSiteSitemap,
  judge,
  surveySite
};
