import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  addressMark,
  applySpareParts,
  compareWithSiteSitemap,
  countFamilies,
  daysBetween,
  describeCuts,
  judge,
  surveySite,
  unservedMark
} from "./chunk-ISXN6DJF.js";
import {
  UNREACHED,
  depthsFrom,
  fingerprintMethod,
  followRedirects,
  openSource,
  pageCacheKey
} from "./chunk-7VQYRDWP.js";
import {
  isLanguageCode
} from "./chunk-XYKHKXGU.js";
import {
  innerPortFault
} from "./chunk-SXG6SQFQ.js";
import {
  Pacer
} from "./chunk-CH2CXSEY.js";
import {
  builtSitemapOf,
  destinationOf,
  lastHeeded,
  namesAroundFolder
} from "./chunk-QX3JZVXO.js";
import {
  parseRobots
} from "./chunk-C3NMLICM.js";
import {
  isPreview
} from "./chunk-H6SCAHLK.js";
import {
  PageTable,
  canonicalOf,
  emptyPageCache,
  isInSitemap
} from "./chunk-S5YEYJ2V.js";
import {
  eachLink
} from "./chunk-LAWO2SNL.js";
import {
  DoubtList
} from "./chunk-HDMGZDY2.js";
import {
  array,
  gtValue,
  isoTimestamp,
  number,
  object,
  optional,
  pipe,
  startsWith,
  string,
  tuple
} from "./chunk-MDLRBSPH.js";
import {
  MAX_VIDEOS
} from "./chunk-Q7SCELRC.js";
import {
  redact
} from "./chunk-LYGGCJ2F.js";
import {
  echoTestFor,
  hideWhere,
  optionName,
  secretsInHeader
} from "./chunk-NIC3BX5O.js";
import {
  compileGlobs
} from "./chunk-CR76N74B.js";
import {
  MAX_IMAGES,
  NEWS_MILLISECONDS
} from "./chunk-XPYRK7QW.js";
import {
  isCrawlOnly,
  lastFingerprint
} from "./chunk-KDQGFR32.js";
import {
  contains
} from "./chunk-4Z6B2ADM.js";
import {
  Failure,
  Interrupted,
  Refusal,
  codeOf,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  PART_OF_KIND,
  PLAIN_PLACE,
  SPOT_KINDS,
  SPOT_LENGTH,
  amountOf,
  keyOf,
  kindOf,
  placeOf,
  splitSpots
} from "./chunk-Y5MGEZYP.js";
import {
  FINGERPRINT_LENGTH,
  HASH_MASK,
  PAGE_PARTS,
  formatFingerprint,
  formatHash,
  hashText,
  mix,
  parseFingerprint,
  parseHash
} from "./chunk-RDK4GJQR.js";
import {
  LIKENESS_LENGTH,
  likenessOf
} from "./chunk-NXVS6XDV.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import {
  DAY,
  dayOf,
  timestamp
} from "./chunk-WPZCLPHM.js";
import {
  decoded,
  encodeOnce,
  isAddress,
  isWebAddress,
  locate,
  pageKey,
  pathOf,
  publicUrl
} from "./chunk-UD4IZX43.js";
import {
  FINDING_KINDS,
  REASONS,
  because,
  countsAsLeftOut
} from "./chunk-6RK5P74Q.js";
import {
  andMore,
  compareText,
  counted,
  grouped
} from "./chunk-IRDX3FA4.js";

// src/stages/report/write-reports.ts
import path2 from "node:path";

// src/stages/report/report-file.ts
import { constants } from "node:fs";
import { access, mkdir, readFile, stat, writeFile } from "node:fs/promises";
import path from "node:path";
function unwritable(file, cause) {
  return new Failure(
    `${file.option}: "${file.path}" can't be written (${cause}). Give the path of a file in a folder that this run may write to.`
  );
}
async function checkWritable(file) {
  const wanted = path.resolve(file.path);
  if (file.path.endsWith("/")) throw unwritable(file, "it names a folder");
  for (let place = wanted; ; place = path.dirname(place)) {
    try {
      if ((await stat(place)).isDirectory() && place === wanted) throw new Error("it is a folder");
      return await access(place, constants.W_OK);
    } catch (error) {
      if (codeOf(error) !== "ENOENT" || place === path.dirname(place)) throw unwritable(file, messageOf(error));
    }
  }
}
async function holdsSomethingElse(file, opening) {
  const bytes = await readFile(file.path).catch(() => void 0);
  return Boolean(bytes?.length) && !opening.test(String(bytes?.subarray(0, 1024)));
}
async function save(file, content) {
  try {
    await mkdir(path.dirname(file.path), { recursive: true });
    await writeFile(file.path, content);
  } catch (error) {
    throw codeOf(error) ? unwritable(file, messageOf(error)) : error;
  }
}

// src/stages/report/write-reports.ts
const FORMATS = {
  report: {
    opening: /<title>Sitemap report for /,
    render: async (report, inventory, now) => (await import("./document-Z4KTKRUN.js")).htmlReport(report, inventory, now)
  },
  reportCsv: {
    opening: /^\ufeff?url,title,status,/,
    render: async (report, inventory) => (await import("./csv-DPZSFS6K.js")).csvReport(report, inventory)
  },
  reportMermaid: {
    opening: /^flowchart LR\s+n0\[/,
    render: async (report, inventory) => (await import("./mermaid-7SA74LVF.js")).mermaidDiagram(report, inventory)
  },
  reportJson: {
    opening: /"sitemapUrl":/,
    render: async (report) => `${JSON.stringify(report, void 0, 2)}
`
  }
};
function filesAskedFor(settings) {
  return Object.keys(FORMATS).flatMap((key) => {
    const file = settings[key];
    return file ? [{ option: optionName(key), path: file, ...FORMATS[key] }] : [];
  });
}
function publishedFolderOf(file, { dir, out }) {
  return [dir, out?.kind === "folder" ? out.label : void 0].find((folder) => folder && contains(folder, file.path));
}
async function checkReportPaths(settings) {
  const files = filesAskedFor(settings);
  for (const file of files) {
    const first = files.find((other) => path2.relative(other.path, file.path) === "");
    if (first !== file)
      throw new Failure(`${first?.option} and ${file.option} both name "${file.path}". Give each its own file.`);
    await checkWritable(file);
    if (publishedFolderOf(file, settings) && await holdsSomethingElse(file, file.opening)) {
      throw new Failure(
        `${file.option}: "${file.path}" is a file of the site, which the report would replace. Give another path.`
      );
    }
  }
}
async function writeReports(request) {
  const { inventory, settings, secrets, context } = request;
  const report = { ...request.report, written: request.report.written.map((name) => redact(name, secrets)) };
  for (const file of filesAskedFor(settings)) {
    const folder = publishedFolderOf(file, settings);
    if (folder && file.option !== "report-mermaid") {
      context.warn(
        `${file.option}: "${file.path}" names unlisted pages and is inside "${folder}", which gets published. Write it somewhere private.`
      );
    }
    await save(file, await file.render(report, inventory, context.now()));
  }
}

// src/commands/steps/lost-pages.ts
const FILE = "lost-pages.json";
const LostPages = array(tuple([pipe(string(), startsWith("/")), string()]));
const DAYS_OF_LOOKING = 30;
const MOST_PAGES = 1e3;
const MAY_PASS = /* @__PURE__ */ new Set([
  "gone",
  "soft-404",
  "redirect",
  "redirect-loop",
  "noindex",
  "canonical",
  "robots-txt",
  "error-page",
  "not-a-page",
  "unreadable"
]);
async function recallLost(run) {
  return (await recent(run)).map(([address]) => address);
}
async function rememberLost(run, { removed }, { pages }) {
  const lost = new Map(await recent(run));
  for (const { url, reason } of removed) {
    const address = locate(run.site, url);
    if (address && isAddress(address) && MAY_PASS.has(reason)) lost.set(address, dayOf(run.context.now()));
  }
  if (lost.size === 0) return;
  for (const { address } of pages) lost.delete(address);
  run.state?.remember(FILE, [...lost].slice(-MOST_PAGES));
}
async function recent({ state, context }) {
  const lost = await state?.recallJson(FILE, LostPages) ?? [];
  const today = dayOf(context.now());
  return lost.filter(([, day]) => daysBetween(day, today) <= DAYS_OF_LOOKING);
}

// src/stages/changes/clock.ts
const OUTVOTING_DAYS = 3;
function refuseSlowClock(ledger, now, hostTime) {
  if (hostTime !== void 0 && Math.abs(hostTime - now.getTime()) < DAY) return;
  const limit = timestamp(new Date(now.getTime() + DAY));
  const days = /* @__PURE__ */ new Set();
  for (const { lastmod, dateFrom } of ledger?.pages ?? [])
    if (lastmod && lastmod > limit && dateFrom !== "list") days.add(lastmod.slice(0, 10));
  const [first] = [...days].sort();
  if (!first || days.size < OUTVOTING_DAYS && Date.parse(first) > (hostTime ?? 0)) return;
  throw new Refusal(
    `This machine's clock says ${timestamp(now)}, but the sitemap has dates from ${first} on. Set the clock. If it is right, run once with "confirm: pages", and those dates are mended.`
  );
}

// src/stages/changes/build-stamps.ts
const FEWEST_PAGES = 3;
const NEARLY_ALL = 0.8;
const FRESH = 2 * DAY;
function buildDayAmong(dates, now) {
  const counts = /* @__PURE__ */ new Map();
  let dated = 0;
  for (const date of dates) {
    if (!date) continue;
    dated++;
    const day = date.slice(0, 10);
    if (now.getTime() - Date.parse(day) <= FRESH) counts.set(day, (counts.get(day) ?? 0) + 1);
  }
  return [...counts].find(([, count]) => count >= Math.max(FEWEST_PAGES, dated * NEARLY_ALL))?.[0];
}
function buildStamps(ids, { table, before, given, siteSitemap }, history, now) {
  const dayOf2 = (dateAt) => buildDayAmong(ids.map(dateAt), now);
  const days = {
    page: dayOf2((id) => table.pageAt(id)?.facts.statedDate),
    list: dayOf2((id) => given.get(id)?.lastmod),
    "site-sitemap": dayOf2((id) => siteSitemap?.dates.get(id)),
    "old-sitemap": history.ledgerIsLost ? void 0 : dayOf2((id) => before[id]?.lastmod)
  };
  return (from, date) => date !== void 0 && date.slice(0, 10) === days[from];
}

// src/stages/changes/departed.ts
const DAYS_REMEMBERED = 90;
function pastEntries(ledger) {
  const departed = new Map(ledger?.departed?.map((page) => [page.page, page]));
  return (address) => {
    const found = departed.size > 0 ? departed.get(addressMark(address)) : void 0;
    if (!found) return void 0;
    const { page: _page, left: _left, ...past } = found;
    return { address, ...past };
  };
}
function departure(entry, today) {
  const { address, lastmod, dateFrom, stated, folder, crawl, altered, shifts, missed } = entry;
  return { page: addressMark(address), left: today, lastmod, dateFrom, stated, folder, crawl, altered, shifts, missed };
}
function stillDeparted(records, arrived) {
  const departed = new Map(records.map((record) => [record.page, record]));
  for (const { address } of departed.size > 0 ? arrived : []) departed.delete(addressMark(address));
  return departed.size > 0 ? [...departed.values()].sort((a, b) => compareText(a.page, b.page)) : void 0;
}
function withoutLongDeparted({ departed }, today) {
  if (!departed) return void 0;
  const kept = departed.map((page) => page.left > today ? { ...page, left: today } : page).filter(({ left }) => daysBetween(left, today) <= DAYS_REMEMBERED);
  return kept.length > 0 ? kept : void 0;
}

// src/model/learnt.ts
const NOTHING_LEARNT = { noise: [], shifts: [], watches: {} };

// src/stages/changes/noise/settle.ts
const RUNS_TO_LEARN = 3;
function rulesFor(spots, noise) {
  return noise.filter((rule) => {
    for (let at = spots.indexOf(rule); at >= 0; at = spots.indexOf(rule, at + 1))
      if (at % SPOT_LENGTH === 0) return true;
    return false;
  });
}
function isCovered(spot, rules) {
  return rules.some((rule) => spot.startsWith(rule));
}
function spotsThatCount(spots, noise) {
  const rules = rulesFor(spots ?? "", noise);
  return splitSpots(spots).filter((spot) => !isCovered(spot, rules));
}
function withoutNoise(fingerprint, spots, noise) {
  const rules = rulesFor(spots, noise);
  const parsed = rules.length > 0 ? parseFingerprint(fingerprint) : void 0;
  if (!parsed) return fingerprint.slice(0, FINGERPRINT_LENGTH);
  const { sums } = parsed;
  let { order: order2 } = parsed;
  let touchesText = false;
  for (const spot of splitSpots(spots)) {
    if (!isCovered(spot, rules)) continue;
    const part = PART_OF_KIND[kindOf(spot)];
    if (part) sums[part] = sums[part] - amountOf(spot) & HASH_MASK;
    else order2 = order2 - amountOf(spot) & HASH_MASK;
    touchesText ||= !part || part === "text";
  }
  if (!touchesText) return formatFingerprint(parsed);
  const flow = flowOfSums({ sums, order: order2 });
  return formatFingerprint({ likeness: digest(`${sums.title} ${flow}`, LIKENESS_LENGTH), flow, sums, order: order2 });
}
function flowOfSums({ sums, order: order2 }) {
  return formatHash(mix(sums.text, order2));
}
function watchedPlaces(watch) {
  const groups = Object.entries(watch?.streaks ?? {}).filter(([, runs]) => runs >= RUNS_TO_LEARN - 1);
  return [...new Set(groups.map(([group]) => placeOf(group)))];
}
function settle(facts, noise, watched) {
  const asRead = facts.fingerprintAsRead ?? facts.fingerprint;
  const { spots = "" } = facts;
  const places = rulesFor(spots, watched);
  const underWatch = places.length > 0 ? spotsThatCount(spots, noise).filter((spot) => isCovered(spot, places)) : [];
  facts.fingerprint = withoutNoise(asRead, spots, noise) + underWatch.join("");
  if (facts.fingerprint !== asRead) facts.fingerprintAsRead = asRead;
  else if (facts.fingerprintAsRead) facts.fingerprintAsRead = void 0;
}

// src/stages/changes/noise/edits.ts
const PART_BITS = 24;
const CONTENT_PARTS = ["text", "links", "images"];
const MOST_COMBINED = 16;
const SHIFT_NAMES = [...PAGE_PARTS, "order"];
const ORDER = PAGE_PARTS.length;
function partOf(shift) {
  return PAGE_PARTS[shift >> PART_BITS] ?? "text";
}
function formatShift(shift) {
  return `${SHIFT_NAMES[shift >> PART_BITS]} ${formatHash(shift)}`;
}
function parseShift(text) {
  const [part = "", amount = ""] = text.split(" ");
  return SHIFT_NAMES.indexOf(part) << PART_BITS | parseHash(amount, 0);
}
function moved(shift, amount) {
  return shift & ~HASH_MASK | shift + amount & HASH_MASK;
}
function textDiffers(before, after) {
  if (before.flow === after.flow) return false;
  return before.flow !== flowOfSums(after) && after.flow !== flowOfSums(before);
}
function shiftsBetween(last, next) {
  const [before, after] = [parseFingerprint(last), parseFingerprint(next)];
  if (!before || !after) return last === next ? [] : void 0;
  return PAGE_PARTS.flatMap((part, at) => {
    const amount = after.sums[part] - before.sums[part] & HASH_MASK;
    const differs = part === "text" ? textDiffers(before, after) : amount !== 0;
    return differs ? [at << PART_BITS | amount] : [];
  });
}
const EditTest = class {
  #noise;
  #shared;
  #newOrders;
  constructor({ noise, shifts }) {
    this.#noise = noise;
    const parsed = shifts.map(parseShift);
    const single = parsed.filter((shift) => shift >> PART_BITS !== ORDER);
    this.#newOrders = new Set(parsed.filter((shift) => shift >> PART_BITS === ORDER));
    this.#shared = new Set(single);
    const few = single.slice(0, MOST_COMBINED);
    for (const a of few) for (const b of few) if (a < b && partOf(a) === partOf(b)) this.#shared.add(moved(a, b));
  }
  isEdit(last, facts, address) {
    if (last === facts.fingerprint) return false;
    if (this.#newOrders.size > 0 && this.#newOrders.has(this.orderShift(last, facts))) return true;
    return this.readings(last, facts).every(
      (shifts) => shifts?.some((shift) => this.#isOwn(shift, facts, address)) ?? true
    );
  }
  /** The shifts since `last`. That may be older than some rules, so there is one reading for each age it may have. */
  readings(last, facts) {
    const before = this.#settled(last);
    const { spots = "", fingerprintAsRead: asRead = facts.fingerprint } = facts;
    const rules = rulesFor(spots, this.#noise);
    return Array.from(
      { length: rules.length + 1 },
      (_, count) => shiftsBetween(before, withoutNoise(asRead, spots, rules.slice(0, count)))
    );
  }
  /** How the text's sum and its order moved, in one. */
  orderShift(last, facts) {
    const now = withoutNoise(facts.fingerprintAsRead ?? facts.fingerprint, facts.spots ?? "", this.#noise);
    const [before, after] = [parseFingerprint(this.#settled(last)), parseFingerprint(now)];
    const by = (sum) => before && after ? sum(after) - sum(before) & HASH_MASK : 0;
    return ORDER << PART_BITS | mix(
      by(({ sums }) => sums.text),
      by(({ order: order2 }) => order2)
    );
  }
  /** The parts in which a page that changed differs from before. */
  partsBetween(last, next) {
    const shifts = shiftsBetween(this.#settled(last), this.#settled(next)) ?? [];
    const own = shifts.filter((shift) => !this.#shared.has(shift));
    return (own.length > 0 ? own : shifts).map(partOf);
  }
  #settled(stored) {
    return withoutNoise(stored, stored.slice(FINGERPRINT_LENGTH), this.#noise);
  }
  #isOwn(shift, facts, address) {
    const part = partOf(shift);
    if (facts.chosen && CONTENT_PARTS.includes(part)) return true;
    if (this.#shared.has(shift)) return false;
    if (address === void 0 || this.#shared.size === 0) return true;
    const self = part === "links" ? hashText(pageKey(address)) : part === "text" ? headlineOf(facts) : 0;
    return !this.#shared.has(moved(shift, self)) && !this.#shared.has(moved(shift, -self));
  }
};
function headlineOf({ spots }) {
  const spot = splitSpots(spots).find((one) => kindOf(one) === SPOT_KINDS.headline);
  return spot ? amountOf(spot) : 0;
}

// src/stages/changes/changed-parts.ts
function changedParts(pairs, { learnt = NOTHING_LEARNT }, site) {
  const edits = new EditTest(learnt);
  const byUrl = {};
  for (const [last, next] of pairs) {
    if (!last || !next || last.lastmod === next.lastmod) continue;
    const inFolder = last.folder !== void 0 && last.folder !== next.folder;
    const [before, after] = inFolder ? [last.folder, next.folder] : [lastFingerprint(last), lastFingerprint(next)];
    const parts = edits.partsBetween(before ?? "", after ?? "");
    if (parts.length > 0) byUrl[publicUrl(site, next.address)] = parts;
  }
  return byUrl;
}

// src/stages/changes/difference.ts
const TOLERATED_REMOVALS = 10;
const JUNK_REASONS = /* @__PURE__ */ new Set(["view", "empty", "button", "personal", "ignored-parameter", "omitted"]);
function* pairUp(left, right) {
  for (let [l, r] = [0, 0]; l < left.length || r < right.length; ) {
    const [a, b] = [left[l], right[r]];
    if (a && b && a.address === b.address) yield [left[l++], right[r++]];
    else if (a && (!b || a.address < b.address)) yield [left[l++], void 0];
    else yield [void 0, right[r++]];
  }
}
function changesSince(history, ledger, { table, site, before }, { verdicts }) {
  const changes = { firstRun: !history.ledger, added: [], changed: [], removed: [] };
  for (const [last, next] of pairUp(history.pages, ledger.pages)) {
    if (next && (!last || changes.firstRun)) changes.added.push(publicUrl(site, next.address));
    else if (next && next.lastmod !== last?.lastmod) changes.changed.push(publicUrl(site, next.address));
    else if (last && !next) {
      const id = table.idOf(last.address) ?? -1;
      const { end = id } = followRedirects(table, id, 0);
      const { status, reason = "gone", evidence } = verdicts[before[end]?.address === last.address ? end : id] ?? {};
      if (status === "listed") continue;
      changes.removed.push({ url: publicUrl(site, last.address), reason, evidence });
    }
  }
  if (changes.changed.length > 0) changes.parts = changedParts(pairUp(history.pages, ledger.pages), ledger, site);
  return changes;
}
function isMissing({ reason }) {
  return reason === "gone" || reason === "soft-404";
}
function guardRemovals({ firstRun, added, removed }, history, allowance, findMoved) {
  if (removed.length <= TOLERATED_REMOVALS) return;
  const respelled = new Set(added.map(pageKey));
  const moved2 = findMoved();
  const isForeign = firstRun && !history.ledgerIsLost;
  const lost = removed.filter(
    (removal) => !JUNK_REASONS.has(removal.reason) && !moved2.has(removal.url) && !respelled.has(pageKey(removal.url)) && (!isForeign || isMissing(removal))
  );
  const total = history.pages.length;
  const allowed = "pages" in allowance ? allowance.pages : total * allowance.percent / 100;
  const [first] = lost;
  if (!first || lost.length <= Math.max(allowed, TOLERATED_REMOVALS)) return;
  const share = Math.ceil(lost.length * 100 / total);
  throw new Refusal(
    `This run would drop ${grouped(lost.length)} of the ${counted(total, "listed page")} (${share}%), such as ${first.url} (${REASONS[first.reason]}). If the build or the site is broken, mend it. If you mean it, run once with "max-removed: ${share}%".`
  );
}

// src/stages/changes/dropped.ts
function droppedEntries(survey, judgement) {
  const dropped = survey.before.flatMap(
    (entry, id) => entry && !isInSitemap(id, survey, judgement) ? [{ entry, reason: judgement.verdicts[id]?.reason ?? "gone" }] : []
  );
  dropped.sort((a, b) => a.entry.address < b.entry.address ? 1 : -1);
  return new Map(dropped.map((one) => [pageKey(one.entry.address), one]));
}
function departures(dropped, { kind }, now) {
  return dropped.filter(({ reason }) => !JUNK_REASONS.has(reason)).map((one) => {
    const missed = kind === "crawl" && one.entry.folder !== void 0 && isMissing(one) ? true : void 0;
    return departure({ ...one.entry, missed }, dayOf(now));
  });
}
function nextUnserved({ survey, judgement, history }, dropped, pages) {
  const { table } = survey;
  if (survey.kind === "folder") {
    const ids = judgement.verdicts.flatMap((verdict, id) => verdict?.reason === "unserved" ? [id] : []);
    return ids.map((id) => unservedMark(table.addressOf(id), table.pageAt(id)?.facts.fingerprint ?? "")).sort();
  }
  const marks = new Set(history.ledger?.unserved);
  for (const { entry, reason } of dropped) {
    const isOwnChoice = ["excluded", "not-included"].includes(reason);
    const hasAnotherTry = isMissing({ reason }) && !entry.missed;
    if (entry.folder !== void 0 && !isOwnChoice && !hasAnotherTry)
      marks.add(unservedMark(entry.address, entry.folder));
  }
  if (marks.size > 0)
    for (const { address, crawl, folder } of pages) marks.delete(unservedMark(address, crawl ?? folder ?? ""));
  return [...marks].sort();
}

// src/stages/changes/fingerprints.ts
const FEWEST_ALTERED = 3;
const MOST_EDITS_AT_UPGRADE = { pages: 5, share: 0.25 };
function compareFingerprint({ folder, crawl }, facts, address, { kind, rebasing, hostAltersPages, trustsLikeness, edits }) {
  const fingerprint = facts?.fingerprint ?? "";
  const isEditSince = (before) => {
    if (!facts) return false;
    return rebasing ? trustsLikeness && isEditSinceVersion1(before, facts) : edits.isEdit(before, facts, address);
  };
  const own = kind === "folder" ? folder : crawl;
  const other = kind === "folder" ? crawl : folder;
  const last = own ?? (hostAltersPages ? "" : other);
  const differs = last ? isEditSince(last) : false;
  if (kind === "crawl") return { folder, crawl: fingerprint === folder ? void 0 : fingerprint, changed: differs };
  if (fingerprint === crawl && fingerprint !== "") return { folder: fingerprint, crawl: void 0, changed: false };
  if (differs && crawl && !isEditSince(crawl))
    return { folder: fingerprint, crawl: rebasing ? "" : crawl, changed: false };
  const crawlIsOutdated = crawl !== void 0 && (differs || rebasing);
  return { folder: fingerprint, crawl: crawlIsOutdated ? "" : crawl, changed: differs };
}
function isEditSinceVersion1(last, facts) {
  return !facts.readAnew && !facts.fingerprintAsRead && !last.startsWith(likenessOf(facts));
}
function keepFingerprints({ folder, crawl }, { kind, rebasing }) {
  if (!rebasing) return { folder, crawl };
  return kind === "crawl" ? { folder, crawl: "" } : { folder: folder && "", crawl: crawl && "" };
}
function lastMethod(ledger, kind) {
  return ledger?.methods[kind] ?? ledger?.methods[kind === "folder" ? "crawl" : "folder"];
}
function planComparison(kind, method, ledger, learnt, pairs) {
  const otherKind = kind === "folder" ? "crawl" : "folder";
  const rebasing = lastMethod(ledger, kind) !== method;
  const isUpgrade = rebasing && lastMethod(ledger, kind) === method.replace(/^\d+/, "1");
  const edits = new EditTest(learnt);
  const other = { compared: 0, altered: 0 };
  const upgrade = { compared: 0, edited: 0 };
  for (const [last, facts] of isUpgrade || ledger?.methods[otherKind] ? pairs : []) {
    const before = last[kind] ?? last[otherKind];
    if (!before) continue;
    upgrade.compared++;
    if (isUpgrade && isEditSinceVersion1(before, facts)) upgrade.edited++;
    if (last[kind] !== void 0 || !ledger?.methods[otherKind]) continue;
    other.compared++;
    if (!isUpgrade && edits.isEdit(before, facts)) other.altered++;
  }
  const { pages, share } = MOST_EDITS_AT_UPGRADE;
  const fewEdits = upgrade.edited <= Math.min(upgrade.compared * share, Math.max(pages, upgrade.compared / 100));
  const hostAltersPages = other.altered >= FEWEST_ALTERED && other.altered * 2 > other.compared;
  return { kind, rebasing, hostAltersPages, trustsLikeness: isUpgrade && fewEdits, edits };
}
function nextMethods(last, kind, method) {
  const { folder, crawl } = { ...last, [kind]: method };
  return { folder, crawl: crawl === folder ? void 0 : crawl };
}

// src/stages/changes/lastmod.ts
const GRACE = DAY;
const Dater = class {
  constructor(now, isBuildStamp) {
    this.isBuildStamp = isBuildStamp;
    this.#now = timestamp(now);
    this.#latestBelievable = timestamp(new Date(now.getTime() + GRACE));
  }
  isBuildStamp;
  #now;
  #latestBelievable;
  /** The first believable of the candidates, or none: a date is never made up. */
  onFirstRun(stated, candidates) {
    const [dateFrom, lastmod] = candidates.find(([from, date]) => this.#believed(date) && !this.isBuildStamp?.(from, date)) ?? [];
    return this.#dating(lastmod, dateFrom, stated);
  }
  forNewPage(stated) {
    return this.#believed(stated) ? this.#dating(stated, "page", stated) : this.#dating(this.#now, "run", stated);
  }
  /** It keeps its date, unless a wrong clock put that in the future. */
  forUnchangedPage(before) {
    const isWrong = before.lastmod !== void 0 && before.dateFrom !== "list" && !this.#believed(before.lastmod);
    return isWrong ? this.#dating(this.#now, "run", before.stated) : before;
  }
  forChangedPage(before, stated) {
    const last = this.#believed(before.lastmod) ? before.lastmod : "";
    const statedMoved = this.#believed(stated) && stated !== before.stated && stated > last;
    if (statedMoved) return this.#dating(stated, "page", stated);
    return this.#dating(last >= this.#now ? timestamp(new Date(Date.parse(last) + 1e3)) : this.#now, "run", stated);
  }
  #believed(date) {
    return date !== void 0 && date <= this.#latestBelievable;
  }
  #dating(lastmod, dateFrom, stated) {
    return { lastmod, dateFrom, stated: stated === lastmod ? void 0 : stated };
  }
};

// src/stages/changes/list-date.ts
function listDating(listed, last, changed) {
  if (listed === void 0) return void 0;
  const sawEdit = changed || last?.dateFrom === "run" || last?.dateFrom === "page";
  const isBehind = last?.lastmod !== void 0 && listed <= last.lastmod;
  return sawEdit && isBehind ? void 0 : { lastmod: listed, dateFrom: "list" };
}

// src/stages/changes/drift.ts
const PAGES_SAMPLED = 2e3;
const FEWEST_PAGES2 = 3;
const TOTALS_PER_PART = 4;
function driftOf(pairs, { kind, edits }) {
  const counts = /* @__PURE__ */ new Map();
  let sampled = 0;
  for (const [entry, facts] of pairs) {
    const last = entry[kind] ?? entry.folder ?? entry.crawl;
    if (!last || last === facts.fingerprint || entry.shifts || edits.isEdit(last, facts)) continue;
    const [before, after] = [parseFingerprint(last), parseFingerprint(facts.fingerprint)];
    for (const part of PAGE_PARTS) {
      const amount = before && after ? after.sums[part] - before.sums[part] : 0;
      if (amount !== 0) counts.set(shiftOf(part, amount), (counts.get(shiftOf(part, amount)) ?? 0) + 1);
    }
    if (++sampled === PAGES_SAMPLED) break;
  }
  const common = [...counts].filter(([, count]) => count >= FEWEST_PAGES2);
  return common.sort((a, b) => b[1] - a[1]).map(([shift]) => shift);
}
function withDrift(missed, drift) {
  if (drift.length === 0) return missed;
  return PAGE_PARTS.flatMap((part) => {
    const amountsIn = (shifts) => shifts.filter((shift) => shift.startsWith(`${part} `)).map((shift) => parseHash(shift, part.length + 1));
    const [earlier, now] = [amountsIn(missed), amountsIn(drift)];
    const totals = [...[...earlier, 0].flatMap((sum) => now.map((amount) => sum + amount)), ...earlier];
    return [...new Set(totals.map((total) => shiftOf(part, total)))].slice(0, TOTALS_PER_PART);
  });
}
function shiftOf(part, amount) {
  return `${part} ${formatHash(amount)}`;
}

// src/stages/changes/page-change.ts
const ChangeTest = class {
  constructor(comparison, around) {
    this.comparison = comparison;
    this.around = around;
    const { ledger, siteUrl, wasCrawled, isPreview: isPreview2 } = around;
    const pages = ledger?.pages ?? [];
    this.#hasMoved = ledger !== void 0 && ledger.site !== siteUrl;
    this.#isFirstCrawl = comparison.kind === "crawl" && !wasCrawled && !isPreview2 && !comparison.rebasing && pages.every(({ crawl }) => crawl === void 0);
    this.#hostAlters = comparison.kind === "folder" && pages.some(({ altered }) => altered);
  }
  comparison;
  around;
  #drift;
  #hasMoved;
  #isFirstCrawl;
  #hostAlters;
  /** There are no `facts` for a route with no file. */
  seen(last, facts, address) {
    const comparison = last?.shifts ? this.#allowingFor(last.shifts) : this.comparison;
    const next = compareFingerprint(last ?? {}, facts, address, comparison);
    if (!facts) return next;
    const isFirstSight = this.#isFirstCrawl && last?.crawl === void 0 || comparison.kind === "crawl" && !comparison.rebasing && last?.crawl === "";
    if (isFirstSight && last?.folder && next.crawl) {
      next.changed &&= parseFingerprint(last.folder)?.sums.title !== parseFingerprint(next.crawl)?.sums.title;
      if (!next.changed) next.altered = true;
    } else if (last?.altered) {
      if (comparison.kind === "folder")
        next.changed ||= compareFingerprint({ folder: last.folder }, facts, address, comparison).changed;
      if (next.crawl !== void 0 && !(comparison.kind === "crawl" && next.changed)) next.altered = true;
    }
    if (this.#hasMoved && lastFingerprint(last)?.startsWith(likenessOf(facts))) next.changed = false;
    if (last?.shifts && comparison.kind === "folder") next.crawl &&= "";
    if (this.#hostAlters && (!last || next.changed)) next.crawl ??= "";
    return next;
  }
  /** For a page that is unknown or has dropped out. It is told what changed on the whole site meanwhile. */
  unseen(last) {
    const shifts = this.comparison.rebasing ? [] : this.#added(last.shifts ?? []);
    return {
      ...keepFingerprints(last, this.comparison),
      altered: last.altered,
      shifts: shifts.length > 0 ? shifts : void 0
    };
  }
  #allowingFor(missed) {
    const { noise, shifts } = this.around.learnt;
    return { ...this.comparison, edits: new EditTest({ noise, shifts: [...this.#added(missed), ...shifts] }) };
  }
  /** Less what the other kind of run has told the page already. */
  #added(missed) {
    const { ledger, pairs } = this.around;
    this.#drift ??= driftOf(pairs(), this.comparison).filter((shift) => !ledger?.learnt?.shifts.includes(shift));
    return withDrift(missed, this.#drift);
  }
};

// src/stages/changes/next-ledger.ts
function nextLedger(job) {
  const { survey, judgement, history, method } = job;
  const ids = job.order.filter((id) => isInSitemap(id, survey, judgement));
  const dropped = droppedEntries(survey, judgement);
  const pastEntryOf = pastEntries(history.ledger);
  const lastEntryOf = (id) => {
    const address = survey.table.addressOf(id);
    return survey.before[id] ?? (dropped.size > 0 ? dropped.get(pageKey(address))?.entry : void 0) ?? pastEntryOf(address);
  };
  function* fingerprintPairs() {
    for (const id of ids) {
      const [last, page] = [lastEntryOf(id), survey.table.pageAt(id)];
      if (last && page) yield [last, page.facts];
    }
  }
  const comparison = planComparison(survey.kind, method, history.ledger, job.learnt, fingerprintPairs());
  const test = new ChangeTest(comparison, {
    ledger: history.ledger,
    siteUrl: survey.site.url,
    learnt: job.learnt,
    pairs: fingerprintPairs,
    wasCrawled: job.hasMemory,
    isPreview: isPreview(survey.site)
  });
  const dater = new Dater(job.now, history.ledger ? void 0 : buildStamps(ids, survey, history, job.now));
  const pages = ids.map((id) => nextEntry(id, lastEntryOf(id), job, test, dater));
  if (dropped.size > 0) for (const { address } of pages) dropped.delete(pageKey(address));
  const away = [...history.ledger?.departed ?? [], ...departures([...dropped.values()], survey, job.now)];
  const arrived = pages.filter((_, at) => !survey.before[ids[at]]);
  return {
    site: survey.site.url,
    methods: nextMethods(history.ledger?.methods, survey.kind, method),
    files: {},
    unserved: nextUnserved(job, [...dropped.values()], pages),
    learnt: job.learnt,
    departed: stillDeparted(
      away.map((page) => ({ ...page, ...test.unseen(page) })),
      arrived
    ),
    pages
  };
}
function nextEntry(id, last, job, test, dater) {
  const { survey, settings } = job;
  const address = survey.table.addressOf(id);
  const facts = survey.table.pageAt(id)?.facts;
  const wasSeen = facts !== void 0 || job.judgement.verdicts[id]?.reason === "given";
  const { folder, crawl, altered, shifts, changed } = wasSeen ? test.seen(last, facts, address) : { ...test.unseen(last ?? {}), changed: false };
  const listed = survey.given.get(id);
  const hints = job.ruleFor(address);
  const dating = listDating(listed?.lastmod, last, changed) ?? dateOf(address, last, facts, changed, job, dater);
  const respelledByCrawl = survey.kind === "crawl" && folder !== void 0 && last?.address !== address;
  const keepsHostSpelling = last?.hostSpelling && last.address === address;
  const shown = facts ?? last;
  const isForVisitors = settings.format.includes("html");
  const needsLanguage = isForVisitors || settings.splitBy === "language" || settings.news && shown?.article !== void 0;
  const entry = { address };
  if (dating.lastmod) entry.lastmod = dating.lastmod;
  if (dating.dateFrom) entry.dateFrom = dating.dateFrom;
  if (dating.stated) entry.stated = dating.stated;
  if (folder !== void 0) entry.folder = folder;
  if (crawl !== void 0) entry.crawl = crawl;
  if (altered) entry.altered = true;
  if (shifts) entry.shifts = shifts;
  if (respelledByCrawl || keepsHostSpelling || job.judgement.hostSpelled.has(id)) entry.hostSpelling = true;
  if (last?.missed && !(survey.kind === "crawl" && facts)) entry.missed = true;
  const changefreq = listed?.changefreq ?? hints?.changefreq;
  if (changefreq) entry.changefreq = changefreq;
  const priority = listed?.priority ?? hints?.priority;
  if (priority !== void 0) entry.priority = priority;
  if (isForVisitors && shown?.title) entry.title = shown.title;
  if (needsLanguage && shown?.language) entry.language = shown.language;
  if (job.alternates.has(id)) entry.alternates = job.alternates.get(id);
  if (settings.images && shown?.images) entry.images = shown.images;
  if (settings.videos && shown?.videos) entry.videos = shown.videos;
  if (settings.news && shown?.article) entry.article = shown.article;
  if (last?.child) entry.child = last.child;
  return last && hasSameFields(last, entry) ? last : entry;
}
function hasSameFields(a, b) {
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return keys.length === others.length && keys.every((key, at) => key === others[at] && a[key] === b[key]);
}
function dateOf(address, last, facts, changed, { history, survey, gitDateOf }, dater) {
  const stated = facts?.statedDate;
  if (history.ledger) {
    if (!last) return dater.forNewPage(stated);
    return changed ? dater.forChangedPage(last, stated) : dater.forUnchangedPage(last);
  }
  const old = ["old-sitemap", last?.lastmod];
  const found = [
    ["page", stated],
    ["git", gitDateOf(address)],
    ["site-sitemap", survey.siteSitemap?.dates.get(survey.table.idOf(address) ?? -1)]
  ];
  return dater.onFirstRun(stated, history.ledgerIsLost ? [old, ...found] : [...found, old]);
}

// src/stages/generator/borrowing.ts
const NONE = [];
function extrasByPage(pages, table, find) {
  const byPage = /* @__PURE__ */ new Map();
  for (const [address, extras] of pages) {
    const id = extras && find(address);
    if (id === void 0 || !extras) continue;
    if (extras.alternates.length === 0) {
      byPage.set(id, extras);
      continue;
    }
    const alternates = extras.alternates.map(({ hreflang, target }) => ({
      hreflang,
      target: table.addresses[find(target) ?? -1] ?? target
    }));
    const page = table.pageAt(id);
    const own = [...page?.facts.alternates ?? [], ...page?.headers?.alternates ?? []];
    const namesItself = (versions) => versions.some(({ target }) => find(target) === id);
    const ownStands = namesItself(own) || !namesItself(alternates);
    const declared = new Set(ownStands ? own.map(({ hreflang }) => hreflang.toLowerCase()) : []);
    byPage.set(id, {
      ...extras,
      alternates: alternates.filter(({ hreflang }) => !declared.has(hreflang.toLowerCase()))
    });
  }
  return byPage;
}
function* borrowedIn(entries) {
  for (const { address, borrowed, alternates, images, videos, changefreq, priority, news } of entries) {
    if (!borrowed && !news) continue;
    yield [
      address,
      {
        alternates: alternates?.filter(({ hreflang }) => borrowed?.hreflang?.includes(hreflang)) ?? NONE,
        images: images?.slice(images.length - (borrowed?.images ?? 0)) ?? NONE,
        videos: videos?.slice(videos.length - (borrowed?.videos ?? 0)) ?? NONE,
        changefreq: borrowed?.changefreq && changefreq,
        priority: borrowed?.priority && priority,
        news
      }
    ];
  }
}
function withExtras(entry, extras, rules, now) {
  const { images: ownImages = [], videos: ownVideos = [], borrowed: _, child, ...rest } = entry;
  const images = joined(ownImages, extras?.images, rules.allowsImage, (url) => [url], MAX_IMAGES);
  const videos = joined(ownVideos, extras?.videos, rules.allowsVideo, addressesOf, MAX_VIDEOS);
  const lent = new Set(extras?.alternates.map(({ hreflang: hreflang2 }) => hreflang2));
  const hreflang = entry.alternates?.map((alternate) => alternate.hreflang).filter((code) => lent.has(code)) ?? [];
  const changefreq = entry.changefreq ? void 0 : extras?.changefreq;
  const priority = entry.priority === void 0 ? extras?.priority : void 0;
  const news = entry.article ? void 0 : extras?.news;
  const borrowed = {
    ...hreflang.length > 0 && { hreflang },
    ...images.added > 0 && { images: images.added },
    ...videos.added > 0 && { videos: videos.added },
    ...changefreq && { changefreq: true },
    ...priority !== void 0 && { priority: true }
  };
  return {
    ...rest,
    ...changefreq && { changefreq },
    ...priority !== void 0 && { priority },
    ...news && now.getTime() - Date.parse(news.published) <= NEWS_MILLISECONDS && { news },
    ...images.all.length > 0 && { images: images.all },
    ...videos.all.length > 0 && { videos: videos.all },
    ...Object.keys(borrowed).length > 0 && { borrowed },
    ...child && { child }
  };
}
function withoutBorrowed(entry, last) {
  const { images = 0, videos = 0 } = last?.borrowed ?? {};
  return {
    ...entry,
    images: entry.images?.slice(0, entry.images.length - images),
    videos: entry.videos?.slice(0, entry.videos.length - videos)
  };
}
function addressesOf({ content, player }) {
  return [content ?? [], player ?? []].flat();
}
function joined(own, offered, isAllowed, urlsOf, most) {
  const all = own.filter(isAllowed);
  const kept = all.length;
  const seen = new Set(offered?.length ? all.flatMap(urlsOf) : []);
  for (const item of offered ?? []) {
    if (all.length >= most || !isAllowed(item) || urlsOf(item).some((url) => seen.has(url))) continue;
    all.push(item);
    for (const url of urlsOf(item)) seen.add(url);
  }
  return { all, added: all.length - kept };
}

// src/stages/generator/media-rules.ts
function mediaRules(page, robots, { origin }) {
  const allows = (url, barredBy2) => !url?.startsWith(`${origin}/`) || barredBy2(url.slice(origin.length)) === void 0;
  const { barredBy, imageBarredBy = barredBy } = robots;
  const barsImages = page?.facts.noImages ?? page?.headers?.noImages;
  return {
    allowsImage: (url) => !barsImages && allows(url, imageBarredBy),
    allowsVideo: ({ thumbnail, content, player }) => allows(thumbnail, imageBarredBy) && allows(content, barredBy) && allows(player, barredBy)
  };
}

// src/stages/generator/omissions.ts
const OMITTED = { status: "left-out", reason: "omitted" };
const LINKS_OF_A_SECTION = 3;
const FEW = 10;
function markOf(address) {
  return digest(pageKey(address), 12);
}
function applyOmissions(built, last, weighing) {
  const { survey, judgement, find, notes } = weighing;
  const named = new Set([...built.pages.keys()].map(find));
  const reachedBefore = new Set(last.reached);
  const missing = listedPages(weighing).filter(
    (id) => !named.has(id) && built.scopes.some((scope) => survey.table.addressOf(id).startsWith(scope))
  );
  const markAt = (id) => markOf(survey.table.addressOf(id));
  const isReached = (id) => isCrawlOnly(survey.before[id]) || reachedBefore.has(markAt(id));
  const unlinked = withoutLinked(new Set(missing.filter((id) => !isReached(id))), weighing);
  if (unlinked.size > Math.max(FEW, named.size)) {
    notes.push(
      `The generator's sitemap covers under half of the build, so what it omits is listed: ${some(missing, survey)}.`
    );
    return {};
  }
  const linked = missing.filter((id) => !unlinked.has(id));
  if (linked.length > 0) {
    notes.push(`Omitted by the generator's sitemap, but linked and so listed: ${some(linked, survey)}.`);
  }
  for (const id of unlinked) judgement.verdicts[id] = OMITTED;
  return { omitted: [...unlinked].map(markAt).sort(), reached: missing.filter(isReached).map(markAt).sort() };
}
function repeatOmissions({ omitted = [], reached }, weighing) {
  const unlinked = withoutLinked(new Set(markedPages(omitted, weighing)), weighing);
  for (const id of unlinked) weighing.judgement.verdicts[id] = OMITTED;
  return { omitted, reached };
}
function noteReached({ omitted = [], reached = [] }, weighing) {
  const found = new Set(markedPages(omitted, weighing).map((id) => markOf(weighing.survey.table.addressOf(id))));
  return { omitted: omitted.filter((mark) => !found.has(mark)), reached: [...reached, ...found].sort() };
}
function markedPages(marks, weighing) {
  if (marks.length === 0) return [];
  const marked = new Set(marks);
  return listedPages(weighing).filter((id) => marked.has(markOf(weighing.survey.table.addressOf(id))));
}
function listedPages({ survey: { table, home, given }, judgement }) {
  return judgement.verdicts.flatMap((verdict, id) => {
    const facts = verdict?.status === "listed" ? table.pageAt(id)?.facts : void 0;
    return facts && !facts.document && id !== home && !given.has(id) ? id : [];
  });
}
function withoutLinked(suspects, { survey, judgement, find }) {
  if (suspects.size === 0) return suspects;
  const { table, home } = survey;
  const roots = [home];
  const linksTo = /* @__PURE__ */ new Map();
  for (const [id, verdict] of judgement.verdicts.entries()) {
    const page = table.pageAt(id);
    if (suspects.has(id)) {
      const targets = /* @__PURE__ */ new Set();
      eachLink(table.links[id], (link2) => targets.add(find(table.addressOf(link2))));
      for (const target of targets) if (target !== id) linksTo.set(target, (linksTo.get(target) ?? 0) + 1);
    } else if (page && (verdict?.status === "listed" || verdict?.reason === "canonical")) {
      const named = [canonicalOf(page) ?? "", ...(page.facts.alternates ?? []).map(({ target }) => target)];
      roots.push(id, ...named.flatMap((target) => find(target) ?? []));
    }
  }
  for (const id of suspects) if ((linksTo.get(id) ?? 0) >= LINKS_OF_A_SECTION) roots.push(id);
  const depths = depthsFrom(table, roots, judgement.sameAs);
  return new Set([...suspects].filter((id) => depths[id] === UNREACHED));
}
function some(ids, { table, site }) {
  const first = ids.map((id) => table.addressOf(id)).sort();
  const urls = first.slice(0, 5).map((address) => publicUrl(site, address));
  return andMore(urls, ids.length);
}

// src/stages/generator/page-finder.ts
function pageFinder(survey, judgement) {
  const { table } = survey;
  let byKey;
  const index = () => {
    const ids = /* @__PURE__ */ new Map();
    for (const [id, address] of table.addresses.entries()) {
      if (!isInSitemap(id, survey, judgement)) continue;
      const other = ids.get(pageKey(address));
      if (other === void 0 || address < table.addressOf(other)) ids.set(pageKey(address), id);
    }
    return ids;
  };
  return (target) => {
    if (!isAddress(target)) return void 0;
    const exact = table.idOf(target);
    if (exact !== void 0 && isInSitemap(exact, survey, judgement)) return exact;
    byKey ??= index();
    return byKey.get(pageKey(target));
  };
}

// src/stages/generator/heed.ts
function heedGenerator(job) {
  const { built, last, survey, judgement, settings, notes } = job;
  const before = last?.inherited ?? {};
  const weighing = { survey, judgement, notes, find: pageFinder(survey, judgement) };
  let inherited = {};
  let offered = [];
  if (typeof built === "object") {
    const children = [...new Set(built.otherChildren)].sort();
    inherited = { children, standIns: standInsOf(built, job, weighing), ...applyOmissions(built, before, weighing) };
    offered = built.pages;
  } else if (built === "replaced" || survey.kind === "crawl") {
    const marks = survey.kind === "crawl" ? noteReached(before, weighing) : repeatOmissions(before, weighing);
    inherited = { children: before.children, standIns: before.standIns, ...marks };
    offered = borrowedIn(last?.pages ?? []);
  }
  const named = settings.otherSitemap.map((given) => urlOf(given, survey.site.url)).sort();
  inherited.namedInFolder = survey.kind === "folder" ? named : before.namedInFolder;
  inherited.namedInCrawl = survey.kind === "crawl" ? named : before.namedInCrawl;
  const extras = extrasByPage(offered, survey.table, pageFinder(survey, judgement));
  return {
    extras,
    complete(ledger) {
      const pages = ledger.pages.map((entry) => completeEntry(entry, extras, job));
      if (typeof built === "object") describe(built, pages, weighing);
      const lists = Object.entries(inherited).filter(([, list]) => list?.length);
      return { ...ledger, pages, ...lists.length > 0 && { inherited: Object.fromEntries(lists) } };
    }
  };
}
function urlOf(given, siteUrl) {
  const { origin, pathname, search } = new URL(given, siteUrl);
  return origin + encodeOnce(pathname + search);
}
function standInsOf({ rivals }, { names, settings }, { find }) {
  if (settings.include.length > 0) return [];
  return [...rivals].filter(([url, pages]) => url.startsWith(names.folderUrl) && pages.some((page) => find(page) !== void 0)).map(([url]) => decoded(url.slice(names.folderUrl.length))).filter((path3) => !/(?:^|\/)[./]|\\/.test(path3)).sort();
}
function completeEntry(entry, extras, { survey, robots, now }) {
  if (extras.size === 0 && !entry.images && !entry.videos) return entry;
  const id = survey.table.idOf(entry.address);
  if (!extras.has(id) && !entry.images && !entry.videos) return entry;
  const page = survey.table.pageAt(id);
  const own = page ? entry : withoutBorrowed(entry, survey.before[id]);
  return withExtras(own, extras.get(id), mediaRules(page, robots, survey.site), now);
}
function describe(built, entries, { survey, judgement, find, notes }) {
  const some2 = (names) => andMore(names.slice(0, 3), names.length);
  const source = `the generator's ${some2(built.files)}`;
  const kept = ["hreflang", "images", "videos", "changefreq", "priority", "news"].flatMap((kind) => {
    const count = entries.filter(({ borrowed, news }) => kind === "news" ? news : borrowed?.[kind]).length;
    return count > 0 ? `${kind} for ${counted(count, "page")}` : [];
  });
  if (built.otherChildren.length > 0) kept.push(`${some2(built.otherChildren)} in the index`);
  if (kept.length > 0) notes.push(`Kept from ${source}: ${kept.join("; ")}.`);
  const absent = [...built.pages.keys()].filter((address) => {
    const id = survey.table.idOf(address);
    return find(address) === void 0 && (id === void 0 || judgement.verdicts[id]?.reason === "gone");
  });
  if (absent.length === 0) return;
  notes.push(
    `The folder has no file for ${some2(absent.map((address) => publicUrl(survey.site, address)))}, named in ${source}. If a server renders such pages, name them in "urls".`
  );
}

// src/stages/sitemap/rules.ts
function compileRules(rules, survey) {
  const compiled = rules.map(({ glob, ...hints }) => ({ matches: compileGlobs([glob]), hints }));
  return (address) => {
    if (compiled.length === 0) return void 0;
    const names = [address, (survey && byFileName(address, survey)) ?? address];
    let merged;
    for (const { matches, hints } of compiled) {
      if (names.some((name) => matches(name) !== void 0)) merged = { ...merged, ...hints };
    }
    return merged;
  };
}
function byFileName(address, { host, table, before }) {
  if (host) return host.isFixed ? void 0 : host.byName(address);
  const { folder, changefreq, priority, borrowed } = before[table.idOf(address) ?? -1] ?? {};
  const hadRule = changefreq && !borrowed?.changefreq || priority !== void 0 && !borrowed?.priority;
  return folder && hadRule ? address.replace(/(?:\/|\.html)?$/, ".html") : void 0;
}

// src/stages/verdicts/hreflang.ts
const MOST_RESPELLINGS = 2;
function checkLanguages(survey, judgement, lent = /* @__PURE__ */ new Map()) {
  const { table, site } = survey;
  const declarations = readDeclarations(survey, judgement, lent);
  const languages = { alternates: /* @__PURE__ */ new Map(), findings: streamedLinks(survey) };
  for (const [id, declaration] of declarations) {
    if (!isInSitemap(id, survey, judgement)) continue;
    const address = table.addressOf(id);
    const faults = [...declaration.faults];
    const declarationAt = (target) => declarations.get(table.idOf(target) ?? -1);
    const kept = declaration.alternates.filter(({ hreflang, target }) => {
      if (!isAddress(target) || declarationAt(target)?.targets.has(address)) return true;
      faults.push(`its ${hreflang} version, ${publicUrl(site, target)}, doesn't link back`);
      return false;
    });
    if (!declaration.targets.has(address) && declaration.alternates.length > 0) {
      faults.push("it doesn't name itself among its versions");
      const ownNames = kept.flatMap(({ target }) => declarationAt(target)?.alternates ?? []);
      const own = ownNames.find(
        ({ target, hreflang }) => target === address && !kept.some((other) => other.hreflang === hreflang)
      );
      if (own) kept.splice(0, kept.length, ...[...kept, own].sort(byCode));
    }
    if (kept.some(({ target }) => target !== address)) {
      const isWhole = faults.length === declaration.faults.length;
      languages.alternates.set(id, isWhole ? declaration.alternates : kept);
    }
    for (const detail of faults) languages.findings.push({ kind: "hreflang", url: publicUrl(site, address), detail });
  }
  return languages;
}
function streamedLinks({ table, site }) {
  const findings = [];
  for (let id = 0; id < table.size; id++) {
    for (const kind of table.pageAt(id)?.facts.streamed ?? []) {
      const detail = `its ${kind} link is streamed into the body, where search engines may ignore it. Send it in the head`;
      findings.push({ kind, url: publicUrl(site, table.addressOf(id)), detail });
    }
  }
  return findings;
}
function readDeclarations(survey, judgement, lent) {
  const declarations = /* @__PURE__ */ new Map();
  const shared = /* @__PURE__ */ new Map();
  const validity = /* @__PURE__ */ new Map();
  const isValid = (code) => validity.get(code) ?? validity.set(code, isLanguageCode(code)).get(code);
  for (let id = 0; id < survey.table.size; id++) {
    if (!isVersion(id, survey, judgement)) continue;
    const page = survey.table.pageAt(id);
    if (page && !page.facts.alternates && !page.headers?.alternates && !lent.has(id)) continue;
    const own = page ? [...page.facts.alternates ?? [], ...page.headers?.alternates ?? []] : keptAlternates(id, survey);
    const added = lent.get(id)?.alternates ?? [];
    const codes = new Set(added.map(({ hreflang }) => hreflang.toLowerCase()));
    const declared = [...own.filter(({ hreflang }) => !codes.has(hreflang.toLowerCase())), ...added];
    if (declared.length === 0) continue;
    const key = JSON.stringify(declared);
    const declaration = shared.get(key) ?? sift(declared, isValid, survey, judgement);
    shared.set(key, declaration);
    declarations.set(id, declaration);
  }
  return declarations;
}
function keptAlternates(id, { before }) {
  const { alternates = [], borrowed } = before[id] ?? {};
  return alternates.filter(({ hreflang }) => !borrowed?.hreflang?.includes(hreflang));
}
function sift(declared, isValid, survey, judgement) {
  const faults = [];
  const byLanguage = /* @__PURE__ */ new Map();
  for (const { hreflang, target: written } of declared) {
    const id = keptSpelling(survey.table.idOf(written), survey, judgement);
    const target = id === void 0 ? written : survey.table.addressOf(id);
    const earlier = byLanguage.get(hreflang.toLowerCase());
    if (!isValid(hreflang)) {
      faults.push(`"${hreflang}" is no language code that Google takes, such as en, en-GB or zh-Hans`);
    } else if (isAddress(target) && (id === void 0 || !isVersion(id, survey, judgement))) {
      const reason = REASONS[judgement.verdicts[id ?? -1]?.reason ?? "gone"];
      faults.push(`its ${hreflang} version, ${publicUrl(survey.site, target)}, isn't listed (${reason})`);
    } else if (!earlier) {
      byLanguage.set(hreflang.toLowerCase(), { hreflang, target });
    } else if (earlier.target !== target) {
      faults.push(`it names two pages for ${hreflang}, and only the first is used`);
    }
  }
  const alternates = [...byLanguage.values()].sort(byCode);
  return { alternates, targets: new Set(alternates.map(({ target }) => target)), faults };
}
function keptSpelling(start, { table }, { verdicts, sameAs }) {
  if (start === void 0) return void 0;
  const respell = (from, named) => {
    const { end = from, hops } = followRedirects(table, named, MOST_RESPELLINGS);
    const isSameFile = hops === 0 && named === from;
    return isSameFile || pageKey(table.addressOf(end)) === pageKey(table.addressOf(from)) ? end : from;
  };
  const served = respell(start, start);
  const page = verdicts[served]?.reason === "canonical" ? table.pageAt(served) : void 0;
  const id = respell(served, table.idOf(page && canonicalOf(page)) ?? served);
  return sameAs.get(id) ?? id;
}
function isVersion(id, survey, judgement) {
  return isInSitemap(id, survey, judgement) || judgement.verdicts[id]?.reason === "not-included";
}
function byCode(a, b) {
  return compareText(a.hreflang, b.hreflang);
}

// src/commands/steps/caution.ts
const Remembered = object({ missingPage: optional(string()), doubts: DoubtList });
const kindOf2 = ({ settings }) => settings.dir ? "folder" : "crawl";
const fileOf = (run) => `public-${kindOf2(run)}-doubts.json`;
async function recallCaution(run, { ledger }) {
  const { settings, state, context, notes } = run;
  const kind = kindOf2(run);
  const remembered = await state?.recallJson(fileOf(run), Remembered);
  const [doubted, unread] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const { page, kind: by, ...doubt } of [...ledger?.doubts ?? [], ...remembered?.doubts ?? []])
    if (by === kind) (doubt.shown ? doubted : unread).set(page, doubt);
  return {
    today: dayOf(context.now()),
    believesAll: settings.confirm === "pages",
    sameMethod: !ledger || lastMethod(ledger, kind) === fingerprintMethod(settings),
    hasMemory: remembered !== void 0,
    doubted,
    unread,
    missingPage: remembered?.missingPage,
    lost: kind === "crawl" ? await recallLost(run) : [],
    notes
  };
}
function rememberCaution(run, caution) {
  run.state?.remember(fileOf(run), { missingPage: caution.missingPage, doubts: listOf(caution, kindOf2(run)) });
}
function doubtsForLedger(run, caution, { ledger }, changesAnyway = false) {
  const kind = kindOf2(run);
  const last = ledger?.doubts ?? [];
  const published = new Set(last.map(({ page }) => page));
  const own = listOf(caution, kind).filter(
    ({ page, shown, locked, believed }) => !believed && (published.has(page) || !caution.hasMemory && (shown || locked || changesAnyway))
  );
  const doubts = [...last.filter((doubt) => doubt.kind !== kind), ...own];
  return doubts.length > 0 ? doubts.sort((a, b) => compareText(a.kind + a.page, b.kind + b.page)) : void 0;
}
function listOf({ doubted, unread }, kind) {
  return [...doubted, ...unread].map(([page, doubt]) => ({ kind, page, ...doubt })).sort((a, b) => compareText(a.page, b.page));
}

// src/commands/steps/robots-memory.ts
const FILE2 = "robots.json";
const Remembered2 = object({ rules: optional(string()), hiddenSince: optional(string()) });
const DAYS_KEPT = 30;
async function rulesInForce({ kind, robots }, run, { ledger }) {
  const { state, settings, context } = run;
  if (kind === "folder") return robots;
  if (!robots.hiddenBy || settings.confirm === "pages") {
    state?.remember(FILE2, { rules: robots.rules && redact(robots.rules, run.secrets) });
    return robots;
  }
  const remedy = 'Make it answer 200 or 404. If its rules are gone for good, run once with "confirm: pages".';
  const remembered = await state?.recallJson(FILE2, Remembered2);
  if (!remembered?.rules) {
    if (!ledger?.robotsRules || ledger.robotsRules === "none") return robots;
    throw new Refusal(`robots.txt had rules, and now answers with ${robots.hiddenBy}. ${remedy}`);
  }
  const today = dayOf(context.now());
  const { rules, hiddenSince = today } = remembered;
  state?.remember(FILE2, { rules, hiddenSince });
  if (daysBetween(hiddenSince, today) >= DAYS_KEPT) return robots;
  run.notes.push(
    `robots.txt answers with ${robots.hiddenBy}, so its last rules hold for up to ${DAYS_KEPT} days. ${remedy}`
  );
  return parseRobots(Buffer.from(rules));
}
function robotsRulesAfter({ kind, robots }, last) {
  if (kind === "crawl") return robots.rules ? last === "folder" ? last : "crawl" : last && "none";
  return robots.rules ? last ?? "folder" : last === "folder" ? void 0 : last;
}

// src/commands/steps/assess.ts
async function assess(run, { survey, source, learnt, caution }, history) {
  const { settings, context } = run;
  const { table } = survey;
  const now = context.now();
  if (!caution.believesAll) refuseSlowClock(history.ledger, now, source.hostTime?.());
  const judgement = judge(survey, history.ledger?.unserved ?? [], settings, now);
  run.notes.unshift(...judgement.notes);
  applySpareParts(survey, judgement);
  run.names = namesAroundFolder(run, history.ledger);
  const [built, last] = [await builtSitemapOf(run), await lastHeeded(run, history.ledger)];
  const generator = heedGenerator({ ...run, built, last, survey, judgement, robots: source.robots, now });
  const { alternates, findings: languageFindings } = checkLanguages(survey, judgement, generator.extras);
  const order2 = [...table.addresses.keys()].filter((id) => table.answers[id]).sort((a, b) => compareText(table.addressOf(a), table.addressOf(b)));
  const dateOfFile = settings.dir && !history.ledger ? await (await import("./git-dates-UJXVKG74.js")).readGitDates(settings.dir, context) : void 0;
  const gitDateOf = (address) => {
    const file = dateOfFile && source.fileOf?.(address);
    return file && dateOfFile?.(file);
  };
  const [method, ruleFor] = [fingerprintMethod(settings), compileRules(settings.rule, survey)];
  const ledger = nextLedger({
    survey,
    judgement,
    order: order2,
    history,
    alternates,
    method,
    learnt,
    hasMemory: caution.hasMemory,
    ruleFor,
    gitDateOf,
    settings,
    now
  });
  ledger.doubts = doubtsForLedger(run, caution, history);
  ledger.robotsRules = robotsRulesAfter(source, history.ledger?.robotsRules);
  const allDoubts = doubtsForLedger(run, caution, history, true);
  return { survey, judgement, order: order2, languageFindings, allDoubts, ledger: generator.complete(ledger) };
}

// src/stages/verdicts/findings.ts
const HOLDERS_SHOWN = 10;
function findFaults(survey, judgement, inventory, maxRedirects) {
  const { table, home, given, before } = survey;
  const findings = [];
  const linkFaults = /* @__PURE__ */ new Map();
  const hasHome = table.pageAt(home) !== void 0 || table.forwardOf(home) !== void 0;
  const add = (kind, id, detail) => void findings.push({ kind, url: inventory.urlOf(id), detail });
  for (const id of inventory.order) {
    const { status, evidence = "" } = judgement.verdicts[id] ?? {};
    if (status === "listed") {
      const isOrphan = hasHome && inventory.depths[id] === UNREACHED && table.pageAt(id) && !given.has(id);
      if (isOrphan) add("orphan", id, "no link leads here from the home page");
    } else if (status === "unknown") {
      add("unknown", id, before[id] ? `${evidence}; its entry stays as it was` : evidence);
    } else {
      if (judgement.sameAs.has(id)) add("duplicate", id, evidence);
      const fault = linkFaultAt(id, survey, judgement, maxRedirects);
      if (fault) linkFaults.set(id, fault);
    }
  }
  for (const [id, original] of judgement.copies)
    add("duplicate", id, `the same content as ${inventory.urlOf(original)}`);
  for (const [id, fault] of judgement.canonicalFaults) add("canonical", id, fault);
  for (const [id, { count, first, onlyErrorPages }] of inventory.linksTo([...linkFaults.keys()], HOLDERS_SHOWN)) {
    if (onlyErrorPages) continue;
    findings.push({
      ...linkFaults.get(id),
      url: inventory.urlOf(id),
      linkedFrom: first,
      linkCount: count
    });
  }
  return findings;
}
function linkFaultAt(id, { table, site }, { verdicts }, maxRedirects) {
  const { end, exit, hops } = followRedirects(table, id, maxRedirects);
  if (end === void 0) return { kind: "broken-link", detail: REASONS["redirect-loop"] };
  const { reason, evidence = "" } = verdicts[end] ?? {};
  const last = exit ?? publicUrl(site, table.addressOf(end));
  if (reason === "gone" || reason === "soft-404" || reason === "error-page" && hops > 0) {
    return {
      kind: "broken-link",
      detail: hops > 0 ? `redirects to ${last} (${evidence || REASONS[reason]})` : evidence
    };
  }
  return hops > 1 ? { kind: "redirect-chain", detail: `${hops} redirects in a row, to ${last}` } : void 0;
}

// src/stages/verdicts/inventory.ts
const SiteInventory = class {
  constructor(survey, judgement, order2, entries) {
    this.survey = survey;
    this.judgement = judgement;
    this.order = order2;
    this.entries = entries;
    this.site = survey.site;
    this.depths = depthsFrom(survey.table, [survey.home], judgement.sameAs);
  }
  survey;
  judgement;
  order;
  entries;
  depths;
  site;
  #foundOn;
  *records() {
    for (const id of this.order) yield this.recordOf(id);
  }
  find(url) {
    const id = this.#idOf(url);
    return id === void 0 || !this.judgement.verdicts[id] ? void 0 : this.recordOf(id);
  }
  linkedFrom(url) {
    const id = this.#idOf(url);
    const spellings = id === void 0 ? [] : this.order.filter((link2) => link2 === id || this.#spellingOf(link2) === id);
    const pages = [...this.linksTo(spellings, Infinity).values()].flatMap(({ first }) => first);
    return [...new Set(pages)].filter((page) => page !== this.urlOf(id)).sort();
  }
  *linkRows() {
    for (const id of this.order) yield [id, this.#linksOn(id)];
  }
  /** For each of `targets` that has links: the pages that hold one, naming the first `most`. */
  linksTo(targets, most) {
    const found = /* @__PURE__ */ new Map();
    const isWanted = new Uint8Array(this.survey.table.size);
    for (const id of targets) isWanted[id] = 1;
    if (targets.length === 0) return found;
    this.#eachEdge((from, to) => {
      if (!isWanted[to]) return;
      const holders = found.get(to) ?? { count: 0, first: [], onlyErrorPages: true };
      if (this.judgement.verdicts[from]?.reason !== "error-page") holders.onlyErrorPages = false;
      if (holders.count++ < most) holders.first.push(this.urlOf(from));
      found.set(to, holders);
    }, false);
    return found;
  }
  urlOf(id) {
    return publicUrl(this.survey.site, this.survey.table.addressOf(id));
  }
  recordOf(id) {
    const { table } = this.survey;
    const entry = this.#entryAt(table.addressOf(id));
    this.#foundOn ??= this.#findParents();
    const [depth, parent] = [this.depths[id], this.#foundOn[id]];
    const [verdict, page] = [this.judgement.verdicts[id], this.#spellingOf(id)];
    return {
      url: this.urlOf(id),
      ...verdict,
      title: table.pageAt(id)?.facts.title || entry?.title,
      depth: depth === UNREACHED ? void 0 : depth,
      foundOn: parent === UNREACHED ? void 0 : this.urlOf(parent),
      lastmod: entry?.lastmod,
      dateFrom: entry?.dateFrom,
      spellingOf: page === void 0 ? void 0 : this.urlOf(page),
      keptEntry: entry && verdict.status === "unknown" || void 0
    };
  }
  /** A host may serve `/a` as a copy of `/a/`, redirect it there, or name that as its canonical. */
  #spellingOf(id) {
    const { table } = this.survey;
    const reason = this.judgement.verdicts[id]?.reason;
    if (reason === "duplicate") return this.judgement.sameAs.get(id) ?? table.idOf(table.forwardOf(id));
    if (reason !== "redirect" && reason !== "canonical") return void 0;
    const page = table.pageAt(id);
    const target = table.forwardOf(id) ?? (page && canonicalOf(page));
    return target !== void 0 && pageKey(target) === pageKey(table.addressOf(id)) ? table.idOf(target) : void 0;
  }
  /** A second spelling holds the same links as the page that is kept. */
  #linksOn(id) {
    return this.judgement.sameAs.has(id) ? "" : this.survey.table.links[id] ?? "";
  }
  #idOf(url) {
    return this.survey.table.idOf(locate(this.survey.site, url));
  }
  #entryAt(address) {
    for (let [low, high] = [0, this.entries.length]; low < high; ) {
      const middle = low + high >>> 1;
      const entry = this.entries[middle];
      if (entry.address === address) return entry;
      if (entry.address < address) low = middle + 1;
      else high = middle;
    }
    return void 0;
  }
  /** The page nearest to home that leads to each address. Of equals the first by address, whatever the crawl's order. */
  #findParents() {
    const parents = new Int32Array(this.survey.table.size).fill(UNREACHED);
    const distances = new Uint32Array(this.depths.buffer);
    this.#eachEdge((from, to) => {
      const parent = parents[to];
      if (parent === UNREACHED || distances[from] < distances[parent]) parents[to] = from;
    }, true);
    parents[this.survey.home] = UNREACHED;
    return parents;
  }
  #eachEdge(visit, withRedirects) {
    const { table } = this.survey;
    let from = 0;
    const step = (to) => {
      if (to !== void 0 && to !== from) visit(from, to);
    };
    for (from of this.order) {
      eachLink(this.#linksOn(from), step);
      if (withRedirects) step(table.idOf(table.forwardOf(from)));
    }
  }
};

// src/commands/steps/compile-report.ts
function compileReport({ settings, site, names, destination, notes, warnings, secrets }, { survey, judgement, order: order2, languageFindings }, { ledger, changes, sitemapChanged, applied }, notices, seconds) {
  const inventory = new SiteInventory(survey, judgement, order2, ledger.pages);
  const findings = [
    ...findFaults(survey, judgement, inventory, settings.maxRedirects),
    ...languageFindings,
    ...lossesIn(changes),
    ...compareWithSiteSitemap(survey, judgement, order2)
  ];
  const families = countFamilies(survey, judgement);
  findings.sort((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind) || compareText(a.url, b.url));
  const unlisted = order2.filter((id) => judgement.verdicts[id]?.status !== "listed").map((id) => inventory.recordOf(id));
  const leftOut = unlisted.filter(countsAsLeftOut);
  const leftOutBy = {};
  for (const { reason } of leftOut) leftOutBy[reason] = (leftOutBy[reason] ?? 0) + 1;
  const report = {
    siteUrl: site.url,
    sitemapUrl: names.sitemapUrl,
    source: survey.kind,
    dryRun: settings.dryRun,
    destination: destination.label,
    path: `${destinationOf(settings).label.replace(/\/+$/, "")}/${names.entry}`.replace(/^\.\//, ""),
    changed: sitemapChanged,
    counts: {
      listed: ledger.pages.length,
      leftOut: leftOut.length,
      unknown: unlisted.filter(({ status }) => status === "unknown").length,
      added: changes.added.length,
      changed: changes.changed.length,
      removed: changes.removed.length,
      brokenLinks: findings.filter(({ kind }) => kind === "broken-link").length
    },
    leftOutBy,
    changes,
    findings,
    unlisted,
    families,
    written: applied.written,
    deleted: applied.removed,
    link: applied.link,
    robotsLine: applied.robotsLine,
    notices,
    notes: [...notes, ...describeCuts(families)].map((note) => redact(note, secrets)),
    warnings,
    seconds
  };
  return { report, inventory };
}
function lossesIn({ removed }) {
  return removed.flatMap((removal) => {
    const finding = { url: removal.url, detail: removal.evidence ?? REASONS[removal.reason] };
    if (removal.reason === "noindex") return [{ kind: "newly-noindex", ...finding }];
    return isMissing(removal) ? [{ kind: "removed-without-redirect", ...finding }] : [];
  });
}

// src/commands/steps/echoed-secrets.ts
const PARAMETER = /(?<=[?&]|&amp;)[\w.-]+=[\w%+/=.~-]+/g;
const PROSE = /* @__PURE__ */ new Set(["title", "description", "evidence", "validator"]);
const REDIRECT_TO_SECRET = {
  kind: "unknown",
  evidence: 'a redirect to an address that holds the value of "header"'
};
function echoTestOf({ settings, secrets, notes }) {
  const tests = settings.header.flatMap(
    (header) => secretsInHeader(header).filter((secret) => secrets.includes(secret)).map((secret) => ({ name: header.name, holds: echoTestFor(header, secret) }))
  );
  if (tests.length === 0) return void 0;
  return (text) => {
    const name = tests.find(({ holds }) => holds(text))?.name;
    const note = `The site repeats the value of the header ${name} in its answers. Parameters that hold it are ignored, and so are links with it in their path.`;
    if (name && !notes.includes(note)) notes.push(note);
    return name !== void 0;
  };
}
async function openWithoutEchoes(run, open) {
  const isEcho = echoTestOf(run);
  if (!isEcho) return open();
  return sourceWithoutEchoes(await open((reader) => readerWithoutEchoes(reader, isEcho, run.secrets)), isEcho);
}
function readerWithoutEchoes(reader, isEcho, secrets) {
  const usualSpellings = [.../* @__PURE__ */ new Set([...secrets, ...secrets.map(encodeURIComponent)])];
  return {
    ...reader,
    readBytes(request) {
      const bytes = Buffer.from(request.bytes.buffer, request.bytes.byteOffset, request.bytes.length);
      if (!usualSpellings.some((spelling) => bytes.includes(spelling))) return reader.readBytes(request);
      const html = bytes.toString("latin1").replace(PARAMETER, (pair) => isEcho(pair) ? "" : pair);
      return reader.readBytes({ ...request, bytes: Buffer.from(html, "latin1") });
    }
  };
}
function sourceWithoutEchoes(source, isEcho) {
  const visit = async (address, options) => {
    let found = await source.visit(address, options);
    if (found.answer.kind === "redirect" && isEcho(found.answer.to) && withoutEcho(found.answer.to, isEcho) === address) {
      found = await source.visit(found.answer.to, options);
    }
    if (found.answer === options.known && !found.links) return found;
    if (!isEcho(JSON.stringify(found))) return found;
    const { answer, links } = cleaned(found, isEcho);
    if (answer.kind === "redirect" && answer.to === void 0) return { answer: REDIRECT_TO_SECRET };
    return { ...found, answer, links: links && [...new Set(links)] };
  };
  return { ...source, robots: robotsWithoutEchoes(source.robots, isEcho), ...source.kind === "crawl" && { visit } };
}
function robotsWithoutEchoes(robots, isEcho) {
  const hidden = (text) => text && hideWhere(isEcho, text);
  return {
    ...robots,
    barredBy: (address) => hidden(robots.barredBy(address)),
    sitemaps: cleaned(robots.sitemaps, isEcho),
    // A rule for an address that is never visited can go. With stars in the secret's place, it would bar others.
    rules: robots.rules?.replace(/^.+/gm, (line) => isEcho(line) ? "" : line)
  };
}
function listedWithoutEchoes(pages, run) {
  const isEcho = echoTestOf(run);
  if (!isEcho) return pages;
  return {
    async *[Symbol.asyncIterator]() {
      for await (const page of pages) {
        const address = withoutEcho(page.address, isEcho);
        if (address !== void 0) yield { ...page, address };
      }
    }
  };
}
function historyWithoutEchoes(history, run) {
  const isEcho = echoTestOf(run);
  if (!isEcho || !history.pages.some((entry) => isEcho(JSON.stringify(entry)))) return history;
  if (history.ledger) {
    run.context.warn(
      'The last sitemap holds the value of a "header". This one leaves it out, but it has been public: replace it.'
    );
  }
  const pages = history.pages.filter(({ address }) => !isEcho(address)).map((entry) => cleaned(entry, isEcho));
  return { ...history, pages, ledger: history.ledger && { ...history.ledger, pages } };
}
function withoutEcho(target, isEcho) {
  if (!isEcho(target)) return target;
  const [, path3 = "", query = ""] = /^([^?]*)\??(.*)$/s.exec(target) ?? [];
  const kept = query.split("&").filter((pair) => pair !== "" && !isEcho(pair));
  const bare = path3.replace(/;[^/;]*/g, (parameter) => isEcho(parameter) ? "" : parameter);
  const rest = kept.length > 0 ? `${bare}?${kept.join("&")}` : bare;
  return isEcho(rest) ? void 0 : rest;
}
function cleaned(value, isEcho) {
  return JSON.parse(JSON.stringify(value), (key, part) => {
    if (Array.isArray(part)) return part.filter((item) => item !== void 0 && !lacksItsAddress(key, item));
    if (typeof part !== "string") return part;
    const isTarget = !PROSE.has(key) && (isAddress(part) || isWebAddress(part));
    return isTarget ? withoutEcho(part, isEcho) : hideWhere(isEcho, part);
  });
}
function lacksItsAddress(list, item) {
  if (list === "videos") return !item.thumbnail || !(item.content || item.player);
  return list === "alternates" && !item.target;
}

// src/model/built-sitemap.ts
function otherSitemapsOf({ children = [], namedInFolder = [], namedInCrawl = [] } = {}) {
  return [.../* @__PURE__ */ new Set([...children, ...namedInFolder, ...namedInCrawl])].sort();
}

// src/stages/changes/noise/rules.ts
var { wording, number: number2, price, link, image, order } = SPOT_KINDS;
const LONGEST_COUNTER = 64;
const SHORTEST_SENTENCE = 40;
const PLAIN = formatHash(PLAIN_PLACE);
const KIND_NAMES = {
  n: "a number in ",
  $: "a price in ",
  l: "the links in ",
  q: "a parameter of the links in ",
  h: "the host of the links in ",
  i: "the images in ",
  j: "a parameter or the folder of the images in ",
  k: "the host of the images in "
};
const sizeOf = (pieces) => pieces.reduce((sum, { size }) => sum + size, 0);
function rulesFrom(evidence) {
  const places = new Set([...evidence.changedKeys].map(placeOf));
  return [...places].flatMap((place) => rulesForPlace(place, evidence));
}
function rulesForPlace(place, { outline, changedKeys, isSteady, isCommon, largestShare }) {
  const pieces = outline.filter(({ spot }) => spot.startsWith(place));
  const name = pieces[0]?.name;
  if (name === void 0) return [];
  const keys = [...changedKeys].filter((key) => key.startsWith(place));
  const changed = new Set(keys.map(kindOf));
  const lines = pieces.filter(({ spot }) => kindOf(spot) === wording);
  const share = sizeOf(lines) / (sizeOf(outline) || 1);
  const text = [wording, number2, order].map((kind) => ({ start: place + kind, name }));
  const rules = [];
  if (changed.has(wording) && place !== PLAIN) {
    if (holdsSteadyText(lines, isSteady)) return [];
    if (changed.has(link) || changed.has(image)) return share <= largestShare.ofCards ? [{ start: place, name }] : [];
    if (share > largestShare.ofProse) return [];
    rules.push(...text);
  } else if (changed.has(number2) && place !== PLAIN && lines.length === 1 && sizeOf(lines) <= LONGEST_COUNTER) {
    if (lines.every(isCommon) && !pieces.some(({ spot }) => kindOf(spot) === price)) rules.push(...text);
  }
  for (const key of keys) {
    const kind = kindOf(key);
    const alike = pieces.filter(({ spot }) => keyOf(spot) === key);
    const isPath = kind === link || kind === image;
    const isTaken = kind === wording || kind === number2 && rules.includes(text[1]);
    const mostSteady = isPath ? alike.length * 2 / 3 : alike.length / 2;
    if (isTaken || alike.length === 0 || alike.filter(isSteady).length > mostSteady) continue;
    rules.push({ start: key, name: (KIND_NAMES[kind] ?? "") + name });
    const dependent = kind === link ? "qh" : kind === image ? "jk" : kind === SPOT_KINDS.imageParameter ? "k" : "";
    for (const other of dependent) rules.push({ start: place + other, name: KIND_NAMES[kind] + name });
  }
  return rules;
}
function holdsSteadyText(lines, isSteady) {
  const uses = /* @__PURE__ */ new Map();
  for (const { spot } of lines) uses.set(spot, (uses.get(spot) ?? 0) + 1);
  const steady = lines.filter((line) => isSteady(line) && uses.get(line.spot) === 1);
  return steady.some(({ size }) => size >= SHORTEST_SENTENCE) || sizeOf(steady) * 2 > sizeOf(lines);
}
function keysThatDiffer(before, after) {
  const [old, now] = [new Set(before), new Set(after)];
  return new Set([...before.filter((spot) => !now.has(spot)), ...after.filter((spot) => !old.has(spot))].map(keyOf));
}

// src/stages/changes/noise/ask-twice.ts
const MOST_ASKS_OF_A_PAGE = 4;
const LARGEST_SHARE = { ofProse: 2 / 3, ofCards: 1 };
async function askTwice(samples, known, ask, isCommon, atOnce) {
  const found = [];
  const noise = [...known];
  const settled = (facts) => withoutNoise(facts.fingerprintAsRead ?? facts.fingerprint, facts.spots ?? "", noise);
  const early = await Promise.all(samples.slice(0, atOnce).map(({ address }) => ask(address, true)));
  for (const [at, { address, facts: first }] of samples.entries()) {
    let before = at < early.length ? early[at] : await ask(address, true);
    for (let asks = 1; before && asks < MOST_ASKS_OF_A_PAGE && settled(before) !== settled(first); asks++) {
      const after = await ask(address);
      if (!after || before.title !== first.title || after.title !== first.title) break;
      for (const rule of rulesBetween(before, after, noise, isCommon))
        if (!isCovered(rule.start, noise)) found.push(rule);
      noise.push(...found.slice(noise.length - known.length).map(({ start }) => start));
      before = after;
    }
  }
  return found;
}
function rulesBetween(before, after, noise, isCommon) {
  const [old = [], outline = []] = [before.outline, after.outline];
  const steady = new Set(old.map(({ spot }) => spot));
  const changedKeys = keysThatDiffer(spotsThatCount(before.spots, noise), spotsThatCount(after.spots, noise));
  const places = new Set(old.map(({ spot }) => placeOf(spot)));
  for (const { spot, isLabelled } of outline)
    if (isLabelled && !places.has(placeOf(spot))) changedKeys.delete(keyOf(spot));
  const rules = rulesFrom({
    isCommon,
    outline,
    changedKeys,
    isSteady: ({ spot }) => steady.has(spot),
    largestShare: LARGEST_SHARE
  });
  const starts = [...noise, ...rules.map(({ start }) => start)];
  return [...rules, ...shuffledPlace(old, outline, starts)];
}
function shuffledPlace(before, after, noise) {
  const linesOf = (outline) => outline.filter(
    ({ spot }) => !isCovered(spot, noise) && !noise.includes(placeOf(spot) + SPOT_KINDS.order) && (kindOf(spot) === SPOT_KINDS.wording || kindOf(spot) === SPOT_KINDS.number)
  );
  const [old, now] = [linesOf(before), linesOf(after)];
  const sorted = (lines) => String(lines.map(({ spot }) => spot).sort());
  const moved2 = sorted(old) === sorted(now) ? now.find(({ spot }, at) => spot !== old[at]?.spot) : void 0;
  return moved2 ? [{ start: placeOf(moved2.spot) + SPOT_KINDS.order, name: `the order of ${moved2.name}` }] : [];
}

// src/stages/changes/noise/seen-pages.ts
const MOST_CANDIDATES = 200;
function seenPages({ table, before, kind, junk }, which) {
  return {
    *[Symbol.iterator]() {
      for (let id = 0; id < table.size; id++) {
        const facts = table.pageAt(id)?.facts;
        const entry = which === "all" ? void 0 : before[id];
        if (!facts || facts.noindex || facts.refresh || which === "known" !== (entry !== void 0)) continue;
        if (junk.has(id)) continue;
        const last = kind === "folder" ? entry?.folder ?? entry?.crawl : entry?.crawl ?? entry?.folder;
        yield { address: table.addressOf(id), facts, last: last || void 0 };
      }
    }
  };
}
function spread(pages) {
  let kept = [];
  let highest = HASH_MASK;
  const trim = () => {
    kept = kept.sort((a, b) => a.rank - b.rank || compareText(a.page.address, b.page.address)).slice(0, MOST_CANDIDATES);
    highest = kept[MOST_CANDIDATES - 1]?.rank ?? HASH_MASK;
  };
  for (const page of pages) {
    const rank = hashText(page.address);
    if (page.facts.spots && rank <= highest && kept.push({ page, rank }) === 2 * MOST_CANDIDATES) trim();
  }
  trim();
  return kept.map(({ page }) => page);
}

// src/stages/changes/noise/samples.ts
const FIRST_TURNS = 4;
function chooseSamples(pages, noise, most, times) {
  const candidates = spread(pages).map((page) => ({ page, keys: spotsThatCount(page.facts.spots, noise).map(keyOf) }));
  const needs = /* @__PURE__ */ new Map();
  const waiting = candidates.map(({ page, keys }) => ({
    page,
    needs: keys.map((key) => {
      const need = needs.get(key) ?? { pages: 0, shown: 0 };
      needs.set(key, need);
      need.pages++;
      return need;
    })
  }));
  const chosen = [];
  for (const wanted of [Math.min(times, FIRST_TURNS), times]) {
    while (chosen.length < most) {
      const worths = waiting.map((one) => worthOf(one.needs.filter(({ shown }) => shown < wanted)));
      const best = Math.max(0, ...worths);
      const [next] = best > 0 ? waiting.splice(worths.indexOf(best), 1) : [];
      if (!next) break;
      for (const need of next.needs) need.shown++;
      chosen.push(next.page);
    }
  }
  return chosen;
}
function worthOf(needs) {
  const counts = needs.map(({ pages }) => pages);
  return Math.max(0, ...counts) + 1 - 1 / counts.reduce((sum, pages) => sum + pages, 1);
}
function commonAmong(pages) {
  let sample;
  return ({ spot }) => {
    sample ??= spread(pages).map(({ facts }) => ({ language: facts.language, spots: splitSpots(facts.spots) }));
    const same = sample.filter(({ spots }) => spots.includes(spot));
    const languages = new Set(same.map(({ language }) => language));
    const alike = sample.filter(
      ({ language, spots }) => languages.has(language) && spots.map(keyOf).includes(keyOf(spot))
    );
    return same.length * 2 > alike.length;
  };
}
const FEWEST_OF_A_LAYOUT = 3;
function newLayouts(added, known, noise) {
  const candidates = spread(added).filter(
    ({ address, facts }) => !address.includes("?") || facts.canonical === address
  );
  if (candidates.length < FEWEST_OF_A_LAYOUT) return [];
  const placesOf = ({ facts }) => spotsThatCount(facts.spots, noise).map(placeOf);
  const familiar = new Set(spread(known).flatMap(placesOf));
  const strangers = candidates.filter((page) => placesOf(page).some((place) => !familiar.has(place)));
  return strangers.length < FEWEST_OF_A_LAYOUT ? [] : chooseSamples(strangers, noise, 2, 1);
}

// src/stages/changes/noise/nights.ts
const FEWEST_WITNESSES = 3;
const SAMPLES = { ofAll: { most: 16, times: 12 }, ofChanged: { most: 8, times: 4 } };
const MOST_OUTLINES = 3;
const MOST_VERSIONS = 3;
const LARGEST_SHARE2 = { ofProse: 1 / 3, ofCards: 1 / 3 };
const NEVER_NOISE = [
  SPOT_KINDS.price,
  SPOT_KINDS.priceDatum,
  SPOT_KINDS.description,
  SPOT_KINDS.order,
  SPOT_KINDS.headline
];
const shareToChange = (key, manyChanged) => kindOf(key) === SPOT_KINDS.number ? manyChanged ? 0.15 : 0.5 : 0.8;
const MANY_CHANGED = 6;
const sampleName = ({ address }) => digest(address, 8);
const groupOf = (key) => placeOf(key) + kindOf(key);
function readsAlike(group, { samples }) {
  const spots = Object.values(samples).flatMap((all) => splitSpots(all).filter((spot) => spot.startsWith(group)));
  const values = new Set(spots);
  return values.size * FEWEST_WITNESSES <= spots.length && values.size <= MOST_VERSIONS * new Set(spots.map(keyOf)).size;
}
const NightWatch = class {
  constructor(last, pages, noise, changedCount) {
    this.last = last;
    const tallies = /* @__PURE__ */ new Map();
    let count = 0;
    for (const page of last ? pages : []) {
      count++;
      const stored = last?.samples[sampleName(page)];
      if (stored === void 0) continue;
      const now = spotsThatCount(page.facts.spots, noise);
      const before = spotsThatCount(stored, noise);
      const changedKeys = keysThatDiffer(before, now);
      this.#samples.push({ page, changedKeys });
      const heldBefore = new Set(before.map(keyOf));
      const placesBefore = new Set(before.filter((spot) => kindOf(spot) === SPOT_KINDS.wording).map(placeOf));
      const wasHeld = (key) => heldBefore.has(key) || kindOf(key) === SPOT_KINDS.number && placesBefore.has(placeOf(key));
      for (const key of now.map(keyOf).filter(wasHeld)) {
        const { held = 0, changed = 0 } = tallies.get(key) ?? {};
        tallies.set(key, { held: held + 1, changed: changed + Number(changedKeys.has(key)) });
      }
    }
    this.#samples.sort((a, b) => a.page.address < b.page.address ? -1 : 1);
    const manyChanged = changedCount >= Math.max(MANY_CHANGED, count / 10);
    this.#restless = [...tallies].filter(
      ([key, { held, changed }]) => changed >= Math.max(FEWEST_WITNESSES, held * shareToChange(key, manyChanged)) && !NEVER_NOISE.includes(kindOf(key))
    ).map(([key]) => key).sort();
    for (const group of this.#restless.map(groupOf)) this.#streaks[group] = (last?.streaks[group] ?? 0) + 1;
  }
  last;
  #samples = [];
  /** The keys that changed on many of the samples. */
  #restless;
  #streaks = {};
  /** Rules for what has now changed in enough runs in a row. */
  async rules(ask, isCommon) {
    const due = new Set(this.#restless.filter((key) => this.#streaks[groupOf(key)] === RUNS_TO_LEARN));
    const rules = [];
    let outlines = 0;
    for (const { page, changedKeys: ofPage } of this.#samples) {
      const changedKeys = new Set([...ofPage].filter((key) => due.delete(key)));
      if (changedKeys.size === 0 || outlines++ >= MOST_OUTLINES) continue;
      const outline = (await ask(page.address))?.outline ?? [];
      rules.push(...rulesFrom({ outline, changedKeys, isSteady: () => false, isCommon, largestShare: LARGEST_SHARE2 }));
    }
    return rules;
  }
  /** What the next run needs. It stays the same while no page changes, so that the ledger does. */
  next(pages, changed, noise, today) {
    const { last } = this;
    if (last && changed.length === 0 && Object.keys(last.streaks).every((group) => readsAlike(group, last)))
      return last;
    const isQuiet = Object.keys(this.#streaks).length === 0;
    const carried = isQuiet && last?.day === today ? last.streaks : this.#streaks;
    const streaks = Object.fromEntries(Object.entries(carried).filter(([, runs]) => runs < RUNS_TO_LEARN));
    const day = Object.keys(streaks).length > 0 ? { day: today } : {};
    if (last && changed.length === 0) return { samples: last.samples, streaks, ...day };
    const { ofAll, ofChanged } = SAMPLES;
    const chosen = changed.length < FEWEST_WITNESSES && this.#samples.length >= FEWEST_WITNESSES ? this.#samples.map(({ page }) => page) : [
      ...chooseSamples(pages, noise, ofAll.most, ofAll.times),
      ...chooseSamples(changed, noise, ofChanged.most, ofChanged.times)
    ];
    const samples = chosen.map((page) => [sampleName(page), spotsThatCount(page.facts.spots, noise).join("")]);
    return { samples: Object.fromEntries(samples.sort()), streaks, ...day };
  }
};

// src/stages/changes/noise/notes.ts
const MOST_NAMES = 6;
function describeRules(rules, evidence) {
  const names = [...new Set(rules.map(({ name }) => name))];
  if (names.length === 0) return [];
  return [
    `Learnt as noise, since it ${evidence}: ${andMore(names.slice(0, MOST_NAMES), names.length)}. It moves no date from now on, unless "content-selector" covers it.`
  ];
}
function describeShifts(shared, changed, noise) {
  if (shared.length === 0) return [];
  const [alone, together] = [[], shared.map(formatShift)].map((shifts) => new EditTest({ noise, shifts }));
  const spared = changed.filter(
    ({ last, facts, address }) => last && alone.isEdit(last, facts) && !together.isEdit(last, facts, address)
  );
  if (spared.length === 0) return [];
  const parts = [...new Set(shared.map(partOf))].join(" and ");
  return [
    `${counted(spared.length, "page")} changed alike, in their ${parts}. It is the site's change, so it moved no date.`
  ];
}

// src/stages/changes/noise/own-values.ts
const MOST_COHORTS = 200;
function withoutOwnValues(cohorts, pages) {
  if (cohorts.length === 0 || cohorts.length > MOST_COHORTS) return [];
  const unchanged = [];
  for (const page of pages) if (page.facts.spots && page.last === page.facts.fingerprint) unchanged.push(page);
  const sample = spread(unchanged);
  const numbers = cohorts.map(commonNumbers);
  return cohorts.filter((cohort, at) => {
    const isKeptByMore = countKeeping(cohort, sample) * unchanged.length > cohort.pages.length * sample.length;
    return !isKeptByMore && !numbers.some((others) => disagree(numbers[at], others));
  });
}
function amountsByPlace(page, part) {
  const amounts = /* @__PURE__ */ new Map();
  for (const spot of splitSpots(page?.facts.spots))
    if (PART_OF_KIND[kindOf(spot)] === part)
      amounts.set(placeOf(spot), (amounts.get(placeOf(spot)) ?? 0) + amountOf(spot) & HASH_MASK);
  return amounts;
}
function countKeeping({ shift, pages }, unchanged) {
  const now = amountsByPlace(spread(pages)[0], partOf(shift));
  if (now.size === 0 || (shift & HASH_MASK) === 0) return 0;
  return unchanged.filter(
    (page) => [...amountsByPlace(page, partOf(shift))].some(
      ([place, amount]) => (amount + shift & HASH_MASK) === now.get(place)
    )
  ).length;
}
function commonNumbers({ shift, pages }) {
  const [first, ...others] = partOf(shift) === "text" ? spread(pages) : [];
  const common = splitSpots(first?.facts.spots).filter(
    (spot) => (kindOf(spot) === SPOT_KINDS.number || kindOf(spot) === SPOT_KINDS.price) && others.every(({ facts }) => facts.spots?.includes(spot))
  );
  return new Map(common.map((spot) => [`${first?.facts.language} ${keyOf(spot)}`, spot]));
}
function disagree(ours, theirs) {
  return [...ours].some(([key, spot]) => (theirs.get(key) ?? spot) !== spot);
}

// src/stages/changes/noise/listed-pages.ts
function cohortOfListedPages({ shift, pages }, small) {
  const part = partOf(shift);
  const [first = [], ...others] = spread(pages).map((page) => amountsByPlace(page, part));
  const blocks = [...first].filter(([place, amount]) => others.every((amounts) => amounts.get(place) === amount));
  const hasOwnVersions = (cohort) => {
    const amounts = cohort.pages.map((page) => amountsByPlace(page, part));
    return blocks.some(([place, usual]) => {
      const versions = amounts.map((ofPage) => ofPage.get(place) ?? usual).filter((amount) => amount !== usual);
      return versions.length >= Math.max(2, amounts.length - 1) && new Set(versions).size === versions.length;
    });
  };
  const [largest, next] = small.filter((cohort) => partOf(cohort.shift) === part && hasOwnVersions(cohort)).sort((a, b) => b.pages.length - a.pages.length);
  return largest?.pages.length === next?.pages.length ? void 0 : largest;
}

// src/stages/changes/noise/new-orders.ts
const NEARLY_ALL2 = 0.75;
const MOST_NEW_ORDERS = 50;
const ordersOf = ({ facts }) => splitSpots(facts.spots).filter((spot) => kindOf(spot) === SPOT_KINDS.order);
function withNewOrders({ shift, pages }, edits) {
  if (partOf(shift) !== "text") return [shift];
  const orderShifts = pages.map(({ last, facts }) => edits.orderShift(last ?? "", facts));
  const usual = orderShifts.toSorted((a, b) => a - b)[pages.length >> 1];
  const usualPages = pages.filter((_, at) => orderShifts[at] === usual);
  if (usualPages.length < pages.length * NEARLY_ALL2) return (shift & HASH_MASK) === 0 ? [] : [shift];
  const sample = spread(usualPages).map(ordersOf);
  const keys = new Set(sample.flat().map(keyOf));
  const common = sample[0]?.filter((spot) => sample.every((orders) => orders.includes(spot))) ?? [];
  const isBuiltAlike = (orders) => orders.every((spot) => keys.has(keyOf(spot))) && common.every((spot) => orders.includes(spot));
  const own = orderShifts.filter((one, at) => one !== usual && isBuiltAlike(ordersOf(pages[at])));
  return [shift, ...[...new Set(own)].sort((a, b) => a - b).slice(0, MOST_NEW_ORDERS)];
}

// src/stages/changes/noise/sections.ts
const FEWEST = { ofLanguage: 4, ofSection: 6 };
const MOST_OF_IT = 2 / 3;
const languageOf = ({ facts }) => `language ${facts.language}`;
function foldersOf({ address }) {
  return [...address.matchAll(/\/(?=.)/g)].map(({ index }) => address.slice(0, index + 1));
}
function groupsOf({ pages }, witnesses) {
  if (witnesses < FEWEST.ofLanguage) return [];
  const [first] = pages;
  const language = pages.every((page) => languageOf(page) === languageOf(first)) && languageOf(first);
  const folder = foldersOf(first).findLast((start) => pages.every(({ address }) => address.startsWith(start)));
  return [
    ...language && first.facts.language ? [language] : [],
    ...folder && witnesses >= FEWEST.ofSection ? [folder] : []
  ];
}
function wholeSections(cohorts, pages, witnessesOf) {
  const groups = cohorts.map((cohort) => groupsOf(cohort, witnessesOf(cohort)));
  const sizes = new Map(groups.flat().map((group) => [group, 0]));
  for (const page of sizes.size > 0 ? pages : [])
    for (const group of [languageOf(page), ...foldersOf(page)])
      if (sizes.has(group)) sizes.set(group, sizes.get(group) + 1);
  return cohorts.filter(
    (cohort, at) => groups[at]?.some((group) => cohort.pages.length >= sizes.get(group) * MOST_OF_IT)
  );
}

// src/stages/changes/noise/shared.ts
const ALWAYS_MANY = 50;
const MOST_SMALL_COHORTS = 200;
function manyOf(pages, shift) {
  return Math.min(
    Math.max(6, Math.min(ALWAYS_MANY, pages / 10)),
    Math.max(partOf(shift) === "title" ? 3 : 4, pages * 2 / 3)
  );
}
function witnessOf({ address, facts }) {
  const [original] = facts.alternates?.map(({ target }) => target).sort(compareText) ?? [];
  return original ?? address.replace(/^\/(?:[a-z]{2}(?:[-_][a-z]{2,4})?|v?\d+(?:\.\w+)+|v\d+)(?=\/)/i, "");
}
function sharedShifts(pages, noise) {
  const edits = new EditTest({ noise, shifts: [] });
  const shiftsOf = ({ last, facts }) => new Set(last && last !== facts.fingerprint ? edits.readings(last, facts).flatMap((shifts) => shifts ?? []) : []);
  const counts = /* @__PURE__ */ new Map();
  for (const page of pages) for (const shift of shiftsOf(page)) counts.set(shift, (counts.get(shift) ?? 0) + 1);
  const witnesses = /* @__PURE__ */ new Map();
  for (const [shift, count] of counts) if (count >= manyOf(0, shift)) witnesses.set(shift, /* @__PURE__ */ new Set());
  if (witnesses.size === 0) return [];
  const enough = { inAll: 10 * ALWAYS_MANY, ofShift: ALWAYS_MANY };
  const all = /* @__PURE__ */ new Set();
  const cohortOf = /* @__PURE__ */ new Map();
  for (const page of pages) {
    if (page.last && all.size < enough.inAll) all.add(witnessOf(page));
    for (const shift of shiftsOf(page)) {
      const those = witnesses.get(shift);
      if (those && those.size < enough.ofShift) those.add(witnessOf(page));
      if (counts.get(shift) === 1) continue;
      const cohort = cohortOf.get(shift) ?? { shift, pages: [] };
      cohortOf.set(shift, cohort);
      cohort.pages.push(page);
    }
  }
  const witnessesOf = ({ shift }) => witnesses.get(shift)?.size ?? 0;
  const isMany = (cohort) => witnessesOf(cohort) >= manyOf(all.size, cohort.shift);
  const cohorts = [...cohortOf.values()].sort((a, b) => a.shift - b.shift);
  const few = cohorts.filter((cohort) => !isMany(cohort));
  const sections = new Set(wholeSections(few, pages, witnessesOf));
  const sites = withoutOwnValues([...cohorts.filter(isMany), ...sections], pages);
  const small = few.filter((cohort) => cohort.pages.length < ALWAYS_MANY && !sections.has(cohort));
  const listed = small.length > MOST_SMALL_COHORTS ? [] : sites.flatMap((cohort) => cohortOfListedPages(cohort, small)?.shift ?? []);
  return [.../* @__PURE__ */ new Set([...sites.flatMap((cohort) => withNewOrders(cohort, edits)), ...listed])];
}

// src/stages/changes/noise/learn.ts
const ASKS = { share: 0.1, shareAtOnce: 0.25, most: 24, afterChanges: 2 };
const MOST_RULES = 500;
const MOST_OLD_SHIFTS = 16;
async function learnNoise(job) {
  const { survey, ledger, context, notes } = job;
  const { kind, table } = survey;
  const last = ledger?.learnt ?? NOTHING_LEARNT;
  const isComparable = lastMethod(ledger, kind) === job.method;
  const pages = seenPages(survey, isComparable ? "known" : "all");
  const borrowed = Object.values(last.watches).map(({ samples: samples2 }) => ({ samples: samples2, streaks: {} }));
  const lastWatch = isComparable ? last.watches[kind] ?? borrowed[0] : void 0;
  let { noise } = last;
  const settleAll = (watched) => {
    for (let id = 0; id < table.size; id++) {
      const facts = table.pageAt(id)?.facts;
      if (facts && (noise.length + watched.length > 0 || facts.fingerprintAsRead)) settle(facts, noise, watched);
    }
  };
  const changedPages = () => {
    const changed2 = [];
    for (const page of pages)
      if (page.last?.slice(0, FINGERPRINT_LENGTH) !== page.facts.fingerprint) changed2.push(page);
    return changed2;
  };
  settleAll([]);
  const changed = isComparable ? changedPages() : void 0;
  let shared = sharedShifts(changed ? pages : [], noise);
  const edits = new EditTest({ noise, shifts: shared.map(formatShift) });
  const unexplained = changed?.filter(({ last: last2, facts, address }) => !last2 || edits.isEdit(last2, facts, address));
  const nights = new NightWatch(lastWatch, changed?.length ? pages : [], noise, changed?.length ?? 0);
  const isCommon = commonAmong(pages);
  const budget = budgetFor(survey, unexplained?.some((page) => page.last) ? ASKS.afterChanges : 0);
  const ask = asker(job, budget);
  const nightly = await nights.rules(ask, isCommon);
  noise = [...noise, ...nightly.map(({ start }) => start)];
  const samples = kind === "crawl" ? chooseSamples(unexplained ?? pages, noise, ASKS.most, 1) : [];
  if (kind === "crawl" && isComparable) samples.push(...newLayouts(seenPages(survey, "new"), pages, noise));
  const unsteady = await askTwice(samples, noise, ask, isCommon, Math.floor(budget * ASKS.shareAtOnce));
  noise = [.../* @__PURE__ */ new Set([...noise, ...unsteady.map(({ start }) => start)])].slice(-MOST_RULES);
  const watch = nights.next(pages, changed ?? [], noise, dayOf(context.now()));
  settleAll(watchedPlaces(watch));
  if (changed && nightly.length + unsteady.length > 0) shared = sharedShifts(pages, noise);
  notes.push(
    ...describeRules(unsteady, "differs between two answers for the same page"),
    ...describeRules(nightly, "changed on many pages in three runs in a row"),
    ...describeShifts(shared, changed ?? [], noise)
  );
  const leftLately = ledger?.departed?.some(({ left }) => context.now().getTime() - Date.parse(left) < 7 * DAY);
  const isBehind = !changed?.length || leftLately || survey.before.some((entry, id) => entry && !table.pageAt(id));
  const shifts = shared.map(formatShift);
  const oldShifts = isBehind ? last.shifts : caughtUpWith(last.shifts, changed, noise);
  return {
    noise,
    shifts: changed?.length ? [.../* @__PURE__ */ new Set([...shifts, ...oldShifts.slice(0, MOST_OLD_SHIFTS)])] : last.shifts,
    watches: changed?.length === 0 && !last.watches[kind] && lastWatch ? last.watches : { ...last.watches, [kind]: watch }
  };
}
function caughtUpWith(shifts, changed, noise) {
  const edits = new EditTest({ noise, shifts: [] });
  const unmet = new Set(shifts);
  for (const { last, facts } of shifts.length > 0 ? changed : [])
    for (const shift of last ? edits.readings(last, facts).flat() : [])
      if (shift !== void 0) unmet.delete(formatShift(shift));
  return shifts.filter((shift) => !unmet.has(shift));
}
function budgetFor({ kind, table }, fewest) {
  const requests = table.answers.reduce((sum, answer) => sum + Number(answer?.kind === "page"), 0);
  return kind === "folder" ? ASKS.most : Math.max(fewest, Math.min(ASKS.most, Math.floor(requests * ASKS.share)));
}
function asker({ source, survey: { table }, context }, budget) {
  let left = budget;
  return async (address, unlessSame) => {
    if (left-- <= 0) return void 0;
    const known = unlessSame ? table.pageAt(table.idOf(address) ?? -1) : void 0;
    const { answer } = await source.visit(address, { outline: true, known });
    context.signal.throwIfAborted();
    if (answer.kind === "unknown") left = 0;
    return answer.kind === "page" ? answer.facts : void 0;
  };
}

// src/stages/changes/noise/spot-budget.ts
const ROOM = 24e6;
const STRING_OVERHEAD = 24;
function withSpotBudget(source, { noise, watches } = NOTHING_LEARNT, room = ROOM) {
  const watch = watches[source.kind];
  const wanted = new Set([...noise, ...Object.keys(watch?.streaks ?? {})].map(placeOf));
  let used = 0;
  const visit = async (address, options) => {
    const visited = await source.visit(address, options);
    const facts = visited.answer.kind === "page" ? visited.answer.facts : void 0;
    if (!facts?.spots) return visited;
    used += facts.spots.length + STRING_OVERHEAD;
    if (used > room)
      facts.spots = splitSpots(facts.spots).filter((spot) => wanted.has(placeOf(spot))).join("") || void 0;
    return visited;
  };
  return Object.assign(Object.create(source), { visit });
}

// src/stages/report/drawn-pages.ts
function drawnSiteWarning({ table, home }) {
  const suspects = [];
  const uses = /* @__PURE__ */ new Map();
  const keys = /* @__PURE__ */ new Set();
  let pages = 0;
  for (let id = 0; id < table.size; id++) {
    const facts = table.pageAt(id)?.facts;
    if (facts) pages++;
    if (!facts?.drawnByScript) continue;
    suspects.push(facts);
    const key = pageKey(pathOf(table.addressOf(id)));
    if (!facts.mayBeWhole || keys.has(key)) continue;
    keys.add(key);
    uses.set(likenessOf(facts), (uses.get(likenessOf(facts)) ?? 0) + 1);
  }
  const isDrawn = (facts) => facts?.drawnByScript === true && (!facts.mayBeWhole || (uses.get(likenessOf(facts)) ?? 0) > 1);
  const homeIsDrawn = isDrawn(table.pageAt(home)?.facts) && table.forwardOf(home) === void 0;
  if (!homeIsDrawn && suspects.filter(isDrawn).length * 2 <= pages) return void 0;
  return `This site's HTML has next to no links or text: scripts draw it, so pages and edits may be missed. Set "render" to run it in a browser, or name its pages in "urls".`;
}

// src/stages/verdicts/causes.ts
function causesOfFewPages(survey, maxRedirects) {
  if (survey.kind !== "crawl") return [];
  return [nofollowStart(survey, maxRedirects), innerRedirects(survey)].filter((cause) => cause !== void 0);
}
function faultAtStart({ table, home, site }, { verdicts }, maxRedirects) {
  const { end = home } = followRedirects(table, home, maxRedirects);
  const verdict = verdicts[end];
  if (end === home || verdict?.status !== "left-out" || verdict.reason === "redirect") return void 0;
  const remedy = verdict.reason === "noindex" ? "Remove the noindex there, or redirect" : "Redirect";
  return `The home page redirects to ${publicUrl(site, table.addressOf(end))}, which is left out (${because(verdict)}). ${remedy} to a page that may be indexed.`;
}
function nofollowStart({ table, home, site }, maxRedirects) {
  const { end = home } = followRedirects(table, home, maxRedirects);
  const page = table.pageAt(end);
  if (!page?.facts.nofollow && !page?.headers?.nofollow) return void 0;
  return `The start page ${publicUrl(site, table.addressOf(end))} says nofollow in its ${page.facts.nofollow ? "robots meta tag" : "X-Robots-Tag header"}, so none of its links is followed. Remove that, or name the pages in "urls".`;
}
function innerRedirects({ table, site }) {
  const leaks = table.answers.flatMap((answer, id) => {
    const fault = answer?.kind === "redirect" && innerPortFault(site, answer.to);
    return fault ? [{ address: table.addressOf(id), fault }] : [];
  });
  const [first] = leaks.sort((a, b) => compareText(a.address, b.address));
  return first && `${counted(leaks.length, "address redirects", "addresses redirect")} off the site, such as ${publicUrl(site, first.address)}, so the pages behind are missed. ${first.fault}`;
}

// src/commands/steps/kept-pace.ts
const KEPT_DAYS = 30;
const KeptPace = object({
  rate: pipe(number(), gtValue(0)),
  bannedAt: pipe(string(), isoTimestamp()),
  /** The `rate` option at the time. Giving another is how a user overrules the pace. */
  option: optional(number())
});
async function pacerWithMemory({ settings, site, state, context, notes }) {
  if (settings.dir) return void 0;
  const file = isPreview(site) ? "public-preview-pace.json" : "public-pace.json";
  const stored = await state?.recallJson(file, KeptPace);
  const isRecent = stored && Math.abs(context.now().getTime() - Date.parse(stored.bannedAt)) < KEPT_DAYS * DAY;
  const kept = isRecent && stored.option === settings.rate ? stored : void 0;
  let noteAt;
  const note = (rate, cause) => {
    noteAt ??= notes.length;
    notes[noteAt] = `The crawl kept to ${Number(rate.toPrecision(2))} requests a second, because ${cause}. Set "rate" to choose another pace.`;
  };
  if (kept) note(kept.rate, `the host banned a faster one on ${kept.bannedAt.slice(0, 10)}`);
  return new Pacer(settings, {
    rate: kept?.rate,
    onLowered(rate, bans) {
      state?.rememberEvenIfStopped(file, { rate, bannedAt: context.now().toISOString(), option: settings.rate });
      note(rate, `the host banned it ${bans === 1 ? "once" : `${bans} times`} for going faster`);
    }
  });
}

// src/commands/steps/own-files.ts
import { existsSync, realpathSync } from "node:fs";

// src/stages/sitemap/own-files.ts
const ENDINGS = {
  xml: /^(?:-(?:[a-z\d_.-]+-)?[1-9]\d*)?\.xml(?:\.gz)?$/,
  txt: /^(?:(?:-(?:[a-z\d_.-]+-)?[1-9]\d*)?\.txt|-txt\.xml)(?:\.gz)?$/,
  html: /^(?:(?:-[a-z\d-]+)?-[\da-f]{12})?\.html$/
};
function newsName(names) {
  return `${names.stem}-news.xml`;
}
function textIndexName(names) {
  return `${names.stem}-txt.xml`;
}
function isOwnFile(name, names, settings) {
  if (!name.startsWith(names.stem)) return false;
  if (name === names.ledger || settings.news && name === newsName(names)) return true;
  return settings.format.some((format) => ENDINGS[format].test(name.slice(names.stem.length)));
}

// src/commands/steps/own-files.ts
function ownFileTest({ names, settings, site }, source, last) {
  const { origin, pathname } = new URL(names.folderUrl);
  const folder = origin === site.origin ? pathname : site.basePath;
  const prefix = folder + names.stem;
  const { htmlTemplate, report, reportCsv, reportJson, reportMermaid } = settings;
  const localFiles = [htmlTemplate, report, reportCsv, reportJson, reportMermaid].flatMap(
    (file) => file && existsSync(file) ? [realpathSync(file)] : []
  );
  const isOurs = (name) => isOwnFile(name, names, settings) || last?.files[name] !== void 0;
  return (address) => {
    if (localFiles.length > 0 && localFiles.includes(source.fileOf?.(address) ?? "")) return true;
    if (!address.startsWith(prefix)) return false;
    const name = address.slice(folder.length);
    return isOurs(name) || isOurs(`${name.replace(/\/$/, "")}.html`);
  };
}

// src/commands/steps/read-site.ts
const MOST_PAGE_WARNINGS = 10;
async function readSite(run, history, onRefused) {
  const { settings, context, state } = run;
  const caution = await recallCaution(run, history);
  const keepsState = state !== void 0 && !settings.dryRun;
  const pacer = await pacerWithMemory(run);
  const source = await openWithoutEchoes(
    run,
    (adaptReader) => openSource({ ...run, listed: history.pages, pacer, adaptReader })
  );
  const key = pageCacheKey(settings, source.site);
  let cache;
  try {
    source.robots = await rulesInForce(source, run, history);
    const resumed = keepsState ? await state.resume(key, history.ledger) : void 0;
    const recalled = resumed ? void 0 : await state?.recall(key);
    cache = resumed ?? recalled ?? emptyPageCache();
    const lists = settings.urls.length > 0 ? (await import("./read-lists-ZUAPZO5Q.js")).readLists({ settings, site: source.site, context }) : void 0;
    const survey = await surveySite({
      source: withSpotBudget(source, history.ledger?.learnt),
      cache,
      listedBefore: history.pages,
      lists: lists && listedWithoutEchoes(lists, run),
      caution,
      siteSitemap: await siteSitemapOf(run, source, history),
      onRefused,
      isOurs: ownFileTest(run, source, history.ledger),
      settings,
      context
    });
    warnAboutPages(survey, run);
    const method = fingerprintMethod(settings);
    const learnt = await learnNoise({ survey, source, ledger: history.ledger, method, context, notes: run.notes });
    const isNew = keepsState && (!recalled || survey.differsFromCache);
    return { survey, learnt, caution, source, stateFiles: isNew ? [state.pagesFile(survey.table, key)] : [] };
  } catch (error) {
    if (!context.signal.aborted || !cache) throw error;
    if (keepsState) await state.checkpoint(cache, key, history.ledger);
    throw new Interrupted(keepsState, cache.answered.size);
  } finally {
    rememberCaution(run, caution);
    await source.close();
  }
}
async function siteSitemapOf(run, source, { ledger }) {
  const { names, settings, context } = run;
  if (source.kind !== "crawl" || source.robots.sitemaps.length === 0) return void 0;
  const { readSiteSitemaps } = await import("./site-sitemaps-LTC6W7MJ.js");
  const isOwnChild = (url) => ledger?.files[url.replace(names.folderUrl, "")] !== void 0 || otherSitemapsOf(ledger?.inherited).includes(url);
  const { pages, isWhole } = readSiteSitemaps({ source, ownUrl: names.sitemapUrl, isOwnChild, settings, context });
  return { pages: listedWithoutEchoes(pages, run), isWhole };
}
function warnAboutPages(survey, { settings, context }) {
  const { table, site } = survey;
  const warnings = [];
  for (let id = 0; id < table.size; id++) {
    const facts = table.pageAt(id)?.facts;
    if (facts?.warning) warnings.push(`${publicUrl(site, table.addressOf(id))}: ${facts.warning}`);
  }
  for (const warning of warnings.sort().slice(0, MOST_PAGE_WARNINGS)) context.warn(warning);
  for (const cause of causesOfFewPages(survey, settings.maxRedirects)) context.warn(cause);
  const drawn = settings.render === "off" && drawnSiteWarning(survey);
  if (drawn) context.warn(drawn);
}

// src/commands/steps/unpublished-report.ts
const NOT_PUBLISHED = { sitemapChanged: false, applied: { written: [], removed: [] } };
function unpublishedReport(run, assessment, history) {
  const { ledger, survey, judgement } = assessment;
  const changes = changesSince(history, ledger, survey, judgement);
  return compileReport(run, assessment, { ...NOT_PUBLISHED, ledger, changes }, [], 0);
}
async function reportRefusal(run, refusal, progress) {
  const { settings, context, secrets } = run;
  if (!(settings.report || settings.reportCsv || settings.reportJson || settings.reportMermaid)) return;
  const { assessment, history } = progress;
  try {
    const { report, inventory } = assessment && history ? unpublishedReport(run, assessment, history) : partialReport(run, progress);
    const refused = redact(refusal.message, secrets);
    const warnings = [`The run was refused, and nothing was published. ${refused}`, ...report.warnings];
    await writeReports({ report: { ...report, refused, warnings }, inventory, settings, context, secrets });
  } catch (error) {
    context.warn(`The reports could not be written: ${messageOf(error)}`);
  }
}
function partialReport(run, { history, survey = emptySurvey(run) }) {
  const { table, site } = survey;
  const judgement = judge(survey, [], run.settings, run.context.now());
  const order2 = [...table.addresses.keys()].filter((id) => table.answers[id]).sort((a, b) => compareText(table.addressOf(a), table.addressOf(b)));
  const pages = order2.filter((id) => judgement.verdicts[id]?.status === "listed").map((id) => survey.before[id] ?? { address: table.addressOf(id) });
  const ledger = { site: site.url, methods: {}, files: {}, unserved: [], pages };
  const changes = { firstRun: history !== void 0 && !history.ledger, added: [], changed: [], removed: [] };
  const assessment = { survey, judgement, order: order2, languageFindings: [], ledger };
  return compileReport(run, assessment, { ...NOT_PUBLISHED, ledger, changes }, [], 0);
}
function emptySurvey({ site, settings }) {
  const table = new PageTable();
  const named = { given: /* @__PURE__ */ new Map(), before: [], isWanted: () => false };
  const kind = settings.dir ? "folder" : "crawl";
  return {
    site,
    kind,
    table,
    home: table.add(site.basePath),
    ...named,
    families: [],
    junk: /* @__PURE__ */ new Map(),
    differsFromCache: false
  };
}

export {
  checkReportPaths,
  writeReports,
  faultAtStart,
  stillDeparted,
  withoutLongDeparted,
  pairUp,
  changesSince,
  guardRemovals,
  keepFingerprints,
  rememberLost,
  assess,
  compileReport,
  historyWithoutEchoes,
  otherSitemapsOf,
  newsName,
  textIndexName,
  readSite,
  unpublishedReport,
  reportRefusal
};
