import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  assess,
  changesSince,
  checkReportPaths,
  compileReport,
  faultAtStart,
  guardRemovals,
  historyWithoutEchoes,
  keepFingerprints,
  newsName,
  otherSitemapsOf,
  pairUp,
  readSite,
  rememberLost,
  reportRefusal,
  stillDeparted,
  textIndexName,
  withoutLongDeparted,
  writeReports
} from "./chunk-P4RI2PKC.js";
import {
  followRedirects
} from "./chunk-7VQYRDWP.js";
import {
  announceRelease
} from "./chunk-FQLQQOAG.js";
import {
  openRun,
  openSubfolder,
  readHistory
} from "./chunk-QX3JZVXO.js";
import {
  MAX_ROBOTS_BYTES,
  robotsEncoding
} from "./chunk-C3NMLICM.js";
import {
  keyFiles
} from "./chunk-NY5CVQX6.js";
import {
  canonicalOf
} from "./chunk-S5YEYJ2V.js";
import {
  formatLedger,
  isFormatOf
} from "./chunk-HDMGZDY2.js";
import {
  validDetails
} from "./chunk-BJRMSTOH.js";
import {
  isPlainName
} from "./chunk-U3LBB5XC.js";
import {
  retrying
} from "./chunk-4L3ILYGX.js";
import {
  ownershipMark
} from "./chunk-J6GAPXTL.js";
import {
  redactError
} from "./chunk-LYGGCJ2F.js";
import {
  MAX_ARTICLES,
  MAX_BYTES,
  MAX_ENTRIES,
  MAX_IMAGES,
  MAX_VIDEO,
  MEBIBYTE,
  NAMESPACES,
  NEWS_MILLISECONDS
} from "./chunk-XPYRK7QW.js";
import {
  digestsOf,
  lastFingerprint
} from "./chunk-KDQGFR32.js";
import {
  Failure,
  Interrupted,
  Refusal,
  isConflict
} from "./chunk-BLRPWVGQ.js";
import {
  PAGE_PARTS
} from "./chunk-RDK4GJQR.js";
import {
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
  encodeFilePath,
  encodeOnce,
  pageKey,
  pathOf,
  publicUrl
} from "./chunk-UD4IZX43.js";
import {
  REASONS
} from "./chunk-6RK5P74Q.js";
import {
  compareText,
  counted,
  escapeMarkup,
  grouped
} from "./chunk-IRDX3FA4.js";

// src/stages/changes/mass-change.ts
const FEWEST_PAGES = 3;
const NEARLY_ALL = 0.8;
function describeMassChange({ changed, added, parts = {} }, listed) {
  const continuing = listed - added.length;
  if (changed.length < FEWEST_PAGES || changed.length < continuing * NEARLY_ALL) return void 0;
  const each = Object.values(parts);
  const common = PAGE_PARTS.filter((part) => each.filter((one) => one.includes(part)).length * 2 > changed.length);
  return `${grouped(changed.length)} of ${counted(continuing, "page")} changed at once${common.length > 0 ? `, in their ${common.join(" and ")}` : ""}. A small part that changes in three runs in a row stops counting by itself. To leave one out now, name it in "ignore-selector".`;
}

// src/stages/verdicts/guards.ts
const TOLERATED_UNKNOWN = 10;
const REMEDIES = {
  noindex: 'Remove the noindex. If this is a preview, give its address as "crawl-url" and the public one as "site-url".',
  canonical: 'Set "site-url" to the address that the canonicals name, or correct them.',
  "robots-txt": "Allow the pages in robots.txt.",
  redirect: 'Set "site-url" to the address that the site redirects to.',
  excluded: 'Check "exclude": its patterns start at the root of the host.',
  "not-included": 'Check "include" and "file-types": patterns start at the root of the host.'
};
function guardSurvey(survey, judgement, maxRedirects) {
  const { table, home } = survey;
  const homes = [home, followRedirects(table, home, maxRedirects).end ?? home];
  const homeKeys = homes.map((id) => pageKey(table.addressOf(id)));
  const unknown = [];
  let pages = 0;
  let listed = 0;
  let canonicalToHome = 0;
  for (const [id, verdict] of judgement.verdicts.entries()) {
    const page = table.pageAt(id);
    if (verdict?.status === "unknown") unknown.push(id);
    if (verdict?.status === "listed" && verdict.reason !== "seen-by-crawl") listed++;
    if (page && verdict?.reason !== "duplicate") pages++;
    if (page && verdict?.reason === "canonical" && homeKeys.includes(pageKey(canonicalOf(page) ?? ""))) {
      if (!homeKeys.includes(pageKey(pathOf(table.addressOf(id))))) canonicalToHome++;
    }
  }
  guardUnknown(unknown, pages, survey, judgement);
  if (listed === 0)
    throw new Refusal(
      `There are no indexable pages to list. ${faultAtStart(survey, judgement, maxRedirects) ?? explainEmptiness(survey, judgement)}`
    );
  if (canonicalToHome > 1 && canonicalToHome * 2 > pages) {
    throw new Refusal(
      `${grouped(canonicalToHome)} of ${counted(pages, "page")} name the home page as their canonical, which asks search engines to drop them. A shared layout usually does this: give each page its own canonical, or none.`
    );
  }
}
function guardUnknown(ids, pages, survey, judgement) {
  const { table, before } = survey;
  const answerOf = (id) => table.answers[id];
  const hasPast = before.some(Boolean);
  const unknown = ids.filter(
    (id) => answerOf(id).cause !== "doubt" && (hasPast ? before[id] : answerOf(id).cause !== "login")
  );
  const challenged = unknown.filter((id) => answerOf(id).cause === "challenge");
  const total = pages + unknown.length;
  const isWalled = challenged.length > 1 && challenged.length * 2 > total;
  if (!isWalled && (unknown.length <= TOLERATED_UNKNOWN || unknown.length * 10 <= total)) return;
  const remedy = answerOf(challenged[0] ?? unknown[0]).wayIn ?? 'Try again when the site is well, lower "concurrency" if the crawl strains it, or "exclude" pages that need a login.';
  const such = example(challenged.length > 0 ? challenged : unknown, survey, judgement);
  throw new Refusal(
    `${grouped(unknown.length)} of ${counted(total, "page")} could not be read, such as ${such}. ${remedy}`
  );
}
function explainEmptiness(survey, judgement) {
  const byReason = /* @__PURE__ */ new Map();
  for (const [id, verdict] of judgement.verdicts.entries()) {
    if (!verdict || ["gone", "not-a-page", "duplicate", "seen-by-crawl"].includes(verdict.reason)) continue;
    if (!byReason.get(verdict.reason)?.push(id)) byReason.set(verdict.reason, [id]);
  }
  const [reason, ids = []] = [...byReason].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (reason === void 0) {
    return survey.kind === "folder" ? 'The folder holds no HTML: build the site first, and set "dir" to the output.' : "The start page is no HTML page: check the address.";
  }
  return `${counted(ids.length, "address", "addresses")}: ${REASONS[reason]}, such as ${example(ids, survey, judgement)}. ${REMEDIES[reason] ?? ""}`.trim();
}
function example(ids, { table, site }, { verdicts }) {
  const id = ids.reduce((first, next) => table.addressOf(next) < table.addressOf(first) ? next : first);
  const evidence = verdicts[id]?.evidence;
  return publicUrl(site, table.addressOf(id)) + (evidence ? ` (${evidence})` : "");
}

// src/commands/steps/release.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/stages/changes/merge.ts
import { isDeepStrictEqual } from "node:util";
function mergeLedgers(base, ours, theirs) {
  const theirChanges = /* @__PURE__ */ new Set();
  for (const [last, their] of pairUp(base?.pages ?? [], theirs.pages)) {
    if (!last || !their || last.lastmod !== their.lastmod) theirChanges.add((last ?? their)?.address);
  }
  const methodOf = ({ methods }) => `${methods.folder ?? methods.crawl} ${methods.crawl ?? methods.folder}`;
  const comparison = { kind: "folder", rebasing: methodOf(ours) !== methodOf(theirs) };
  const pages = [];
  for (const [our, their] of pairUp(ours.pages, theirs.pages)) {
    if (!theirChanges.has((our ?? their)?.address)) {
      if (our) pages.push({ ...our, child: their?.child });
    } else if (their) {
      pages.push({ ...their, ...comparison.rebasing && keepFingerprints(their, comparison) });
    }
  }
  const marksBefore = new Set(base?.unserved);
  const unserved = /* @__PURE__ */ new Set([...ours.unserved, ...theirs.unserved.filter((mark) => !marksBefore.has(mark))]);
  const { inherited } = isDeepStrictEqual(ours.inherited, base?.inherited) ? theirs : ours;
  const departed = stillDeparted([...ours.departed ?? [], ...theirs.departed ?? []], pages);
  return { ...ours, departed, inherited, unserved: [...unserved].sort(), pages };
}

// src/stages/changes/moved-pages.ts
const MOST_HOPS = 10;
function movedPages({ table, before, site }, { verdicts }) {
  const moves = before.flatMap((entry, id) => {
    const end = entry && table.forwardOf(id) !== void 0 ? followRedirects(table, id, MOST_HOPS).end : void 0;
    const facts = end !== void 0 && verdicts[end]?.status === "listed" ? table.pageAt(end)?.facts : void 0;
    return entry && facts ? { entry, likeness: likenessOf(facts), isNew: !before[end] } : [];
  });
  const arrivals = /* @__PURE__ */ new Map();
  for (const { likeness } of moves) arrivals.set(likeness, (arrivals.get(likeness) ?? 0) + 1);
  const moved = moves.filter(
    ({ entry, likeness, isNew }) => lastFingerprint(entry)?.startsWith(likeness) || isNew && arrivals.get(likeness) === 1
  );
  return new Set(moved.map(({ entry }) => publicUrl(site, entry.address)));
}

// src/stages/publish/ownership.ts
import { constants, gunzipSync } from "node:zlib";
const OWNED_ENDING = /^(?:-.+)?\.(?:xml|txt|html)(?:\.gz)?$/;
const HEAD_BYTES = 4096;
async function refuseUsersPages(publication, present) {
  for (const { name } of publication.files) {
    if (!name.endsWith(".html") || !present.includes(name) || await ownerOf(name, publication) !== "user") continue;
    throw new Failure(
      `${name} in ${publication.store.label} is a page that sitemap-keeper didn't write, so nothing was changed. Remove that page, take html out of format, or give the files another name with sitemap-url.`
    );
  }
}
async function staleFiles(publication, present) {
  const { names, files, previousFiles, settings } = publication;
  const current = new Set(files.map(({ name }) => name));
  const owned = new Set(previousFiles);
  const stale = /* @__PURE__ */ new Set();
  for (const name of /* @__PURE__ */ new Set([...previousFiles, ...present])) {
    if (current.has(name) || !name.startsWith(names.stem) || !isPlainName(name)) continue;
    const ending = name.slice(names.stem.length);
    const vouchedFor = owned.has(name) && OWNED_ENDING.test(ending) && !name.endsWith(".html");
    const worthReading = owned.has(name) || mayBeLeftover(ending, present.length + owned.size, publication);
    if (vouchedFor || worthReading && await isLeftover(name, publication)) stale.add(name);
  }
  const twins = settings.format.includes("txt") ? [...stale].map((name) => name.replace(/(?<=-\d+)\.xml/, ".txt")) : [];
  const all = /* @__PURE__ */ new Set([...twins.filter((name) => present.includes(name) && !current.has(name)), ...stale]);
  const isChild = (name) => Number(!/^(?:-txt)?\./.test(name.slice(names.stem.length)));
  return [...all].sort((a, b) => isChild(a) - isChild(b));
}
function mayBeLeftover(ending, fileCount, { files, settings }) {
  if (/^(?:(?:-news|-txt)?\.xml(?:\.gz)?|(?:(?:-.+)?-[\da-f]{12})?\.html)$/.test(ending)) return true;
  const [, group, number] = /^-(.+-)?([1-9]\d*)\.xml(?:\.gz)?$/.exec(ending) ?? [];
  return Number(number) <= fileCount + files.length && (!group || settings.splitBy !== void 0);
}
async function isLeftover(name, publication) {
  try {
    return await ownerOf(name, publication) === "us";
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}
async function ownerOf(name, { store, names }) {
  const stored = await store.read(name);
  if (!stored) return void 0;
  return isMarked(name.endsWith(".html") ? String(stored.bytes) : headOf(name, stored.bytes), names) ? "us" : "user";
}
function isMarked(text, names) {
  return text.includes(ownershipMark(names));
}
function headOf(name, bytes) {
  const head = bytes.subarray(0, HEAD_BYTES);
  try {
    return String(name.endsWith(".gz") ? gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }) : head);
  } catch {
    return "";
  }
}

// src/stages/publish/restating.ts
import { gunzipSync as gunzipSync2 } from "node:zlib";
function withRestating(file, names) {
  const timeless = (bytes) => {
    const text = new TextDecoder().decode(
      file.name.endsWith(".gz") ? gunzipSync2(bytes, { maxOutputLength: MAX_BYTES }) : bytes
    );
    return file.name === names.ledger ? timelessLedger(JSON.parse(text)) : timelessSitemap(text);
  };
  return {
    name: file.name,
    contentType: file.contentType,
    bytes: () => file.bytes(),
    restates(proposed) {
      const ours = timeless(file.bytes());
      try {
        return timeless(proposed) === ours;
      } catch {
        return false;
      }
    }
  };
}
function timelessSitemap(text) {
  return text.replace(/<lastmod>[^<]*/g, (element2) => element2.replace(/\d/g, "0"));
}
function timelessLedger(ledger) {
  const pages = ledger.pages.map((page) => page.dateFrom === "run" ? { ...page, lastmod: "" } : page);
  return JSON.stringify({ ...ledger, files: Object.keys(ledger.files), pages });
}

// src/stages/publish/robots-line.ts
function missingRobotsLine(robots, names, extraSitemapUrl) {
  const named = new Set(robots.sitemaps.map(normalised));
  const wanted = [names.sitemapUrl, extraSitemapUrl ?? []].flat().filter((url) => !url.endsWith(".html"));
  const lines = wanted.filter((url) => !named.has(normalised(url))).map((url) => `Sitemap: ${url}`);
  return lines.join("\n") || void 0;
}
function normalised(address) {
  const url = URL.parse(address);
  return url ? url.origin + encodeOnce(url.pathname + url.search) : void 0;
}
function sitemapsNamedIn(bytes) {
  return linesOf(bytes).flatMap((line) => /^\s*sitemap\s*:([^#]*)/i.exec(line)?.[1]?.trim() ?? []);
}
function withLine(bytes, line) {
  const text = textOf(bytes);
  const encoding = robotsEncoding(bytes);
  if (text.includes("\0") || encoding !== "utf-8" && bytes.length % 2 === 1)
    throw new Failure("It is not plain text: save it as UTF-8.");
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const addition = `${text === "" || /[\r\n]$/.test(text) ? "" : ending}${line.replaceAll("\n", ending)}${ending}`;
  const added = Buffer.from(addition, encoding === "utf-8" ? "utf8" : "utf16le");
  const edited = Buffer.concat([bytes, encoding === "utf-16be" ? added.swap16() : added]);
  if (edited.length > MAX_ROBOTS_BYTES) throw new Failure("Crawlers read only its first 500 KiB: put the line on top.");
  return edited;
}
function linesOf(bytes) {
  return textOf(bytes).split(/[\r\n]/);
}
function textOf(bytes) {
  return new TextDecoder(robotsEncoding(bytes)).decode(bytes);
}

// src/stages/publish/robots-edit.ts
const ROBOTS = "robots.txt";
const ATTEMPTS = 5;
const ALLOW_EVERYTHING = Buffer.from("User-agent: *\nDisallow:\n\n");
const TEMPLATE_TAG = /\{[{%]|<[%?]|\$\{/;
async function planRobotsEdit(publication) {
  const { store, names, site, robots, extraSitemapUrl, settings } = publication;
  const robotsLine = missingRobotsLine(robots, names, extraSitemapUrl);
  if (settings.robotsLine === "off" || names.folderUrl !== `${site.origin}/`) return { robotsLine };
  try {
    const stored = await store.read(ROBOTS);
    if (!stored && settings.robotsLine !== "create") return { robotsLine };
    const before = stored?.bytes ?? ALLOW_EVERYTHING;
    const sitemaps = sitemapsNamedIn(before);
    const line = missingRobotsLine({ sitemaps }, names, extraSitemapUrl);
    if (!line || !robotsLine && sitemaps.some((value) => TEMPLATE_TAG.test(value))) return {};
    const after = withLine(before, line);
    const file = {
      name: ROBOTS,
      contentType: "text/plain; charset=utf-8",
      bytes: () => after,
      edited: true
    };
    return { edit: { files: [file], expect: { [ROBOTS]: stored?.version } } };
  } catch (error) {
    return giveUp(error, publication);
  }
}
async function applyRobotsEdit(publication) {
  return retrying({ attempts: ATTEMPTS, firstMs: 10, afterError: isConflict }, async () => {
    const { edit, robotsLine } = await planRobotsEdit(publication);
    return edit ? publication.store.apply(edit) : { written: [], robotsLine };
  }).catch((error) => ({ written: [], ...giveUp(error, publication) }));
}
function giveUp(error, { robots, names, extraSitemapUrl, context }) {
  if (!(error instanceof Failure)) throw error;
  const robotsLine = missingRobotsLine(robots, names, extraSitemapUrl);
  if (robotsLine) context.warn(`The Sitemap line was not added to robots.txt. ${error.message}`);
  return { robotsLine };
}

// src/stages/publish/stand-ins.ts
const SITEMAP_START = /<(?:urlset|sitemapindex)[\s>]|^\s*https?:\/\//;
function isElsewhere(path, { stem }) {
  return path.includes("/") || !path.startsWith(stem);
}
const StandIns = class {
  constructor(publication, present) {
    this.publication = publication;
    this.present = present;
  }
  publication;
  present;
  /** The paths of files that another tool wrote. */
  foreign = /* @__PURE__ */ new Set();
  /** Those that are written with our own files. A file that the last ledger owned and this one doesn't is stale instead. */
  async beside() {
    const { store, names, files, standIns = [], previousFiles, settings } = this.publication;
    if (settings.dir && this.present.includes(names.entry)) await this.isSitemap(store, names.entry, names.entry);
    const taken = /* @__PURE__ */ new Set([...previousFiles.filter((name) => name.endsWith(".gz")), ...files.map(({ name }) => name)]);
    const isOneCommit = settings.dir !== void 0 && settings.publish !== "files";
    const found = [];
    for (const { path, file } of standIns) {
      const mayBeThere = this.present.includes(path) || isOneCommit && isElsewhere(path, names) && !path.includes("/");
      if (mayBeThere && !taken.has(path) && await this.isSitemap(store, path, path)) found.push(await file());
    }
    return found;
  }
  /** Writes those with other names or in subfolders. Only a build brings them back, and a fault here undoes nothing. */
  async writeElsewhere() {
    const { names, standIns = [], settings, context } = this.publication;
    if (!settings.dir) return [];
    const written = [];
    for (const standIn of standIns.filter(({ path }) => isElsewhere(path, names))) {
      try {
        if (await this.write(standIn)) written.push(standIn.path);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        context.warn(`${standIn.path} still holds the generator's sitemap. ${error.message}`);
      }
    }
    return written;
  }
  /** Says which of the written files were another tool's. */
  describe(written) {
    const replaced = written.filter((path) => this.foreign.has(path));
    if (replaced.length === 0) return void 0;
    const { entry } = this.publication.names;
    const others = replaced.filter((path) => path !== entry);
    const outcome = others.length > 0 ? ` Search engines that start from ${others.join(" or ")} get addresses that agree with ${entry}.` : "";
    return `Replaced the generator's ${replaced.join(", ")}.${outcome}`;
  }
  async write({ path, file: make }) {
    const { store: top, openFolder, settings } = this.publication;
    if (settings.publish !== "files" && !path.includes("/")) return false;
    const store = path.includes("/") ? await openFolder?.(path.slice(0, path.lastIndexOf("/"))) : top;
    const file = await make();
    if (!store || !await this.isSitemap(store, file.name, path)) return false;
    if (settings.publish !== "files") {
      if (!this.foreign.has(path)) return false;
      throw new Failure("A commit changes one folder only. Take its line out of robots.txt, or remove the file.");
    }
    return (await store.apply({ files: [file] })).written.length > 0;
  }
  /** A ledger can come from the network, so its word alone overwrites nothing. */
  async isSitemap(store, name, path) {
    const stored = await store.read(name);
    const head = stored ? headOf(name, stored.bytes) : "";
    if (!SITEMAP_START.test(head)) return false;
    if (!isMarked(head, this.publication.names)) this.foreign.add(path);
    return true;
  }
};

// src/stages/publish/publish.ts
async function publish(publication) {
  const { store, names, ledgerFile, ledgerVersion, summary, settings, context } = publication;
  const present = await store.list(names.stem);
  await refuseUsersPages(publication, present);
  const standIns = new StandIns(publication, present);
  const files = [...publication.files, ...await standIns.beside()];
  const update = {
    files: [...files, ledgerFile].map((file) => withRestating(file, names)),
    remove: await staleFiles({ ...publication, files }, present),
    expect: { [names.ledger]: ledgerVersion },
    summary
  };
  const published = await (settings.publish === "files" ? writeInTurn : writeAsOne)(update, publication);
  published.written.push(...await standIns.writeElsewhere());
  const note = standIns.describe(published.written);
  if (note) publication.notes?.push(note);
  const changed = [...published.written, ...published.removed];
  if (settings.cloudfrontDistribution && changed.length > 0) {
    const { invalidate } = await import("./invalidate-SRU3KHTG.js");
    await invalidate(settings.cloudfrontDistribution, changed, names, context);
  }
  return published;
}
async function writeInTurn(update, publication) {
  const applied = await publication.store.apply(update);
  const { written, robotsLine } = await applyRobotsEdit(publication);
  return { ...applied, written: [...applied.written, ...written], robotsLine };
}
async function writeAsOne(update, publication) {
  const { edit, robotsLine } = await planRobotsEdit(publication);
  const files = [...update.files, ...edit?.files ?? []];
  const applied = await publication.store.apply({ ...update, files, expect: { ...update.expect, ...edit?.expect } });
  return { ...applied, robotsLine };
}

// src/stages/sitemap/lines.ts
const Lines = class {
  buffer = Buffer.allocUnsafe(1024);
  length = 0;
  get bytes() {
    return this.buffer.subarray(0, this.length);
  }
  /** Adds the line, unless all would then come to over `most` bytes. */
  add(line, most = Number.POSITIVE_INFINITY) {
    const length = this.length + Buffer.byteLength(line);
    if (length > most) return false;
    if (length > this.buffer.length) {
      const larger = Buffer.allocUnsafe(2 * length);
      this.bytes.copy(larger);
      this.buffer = larger;
    }
    this.buffer.write(line, this.length);
    this.length = length;
    return true;
  }
};

// src/stages/sitemap/children.ts
const FILL_SHARE = 0.9;
const Filling = class {
  constructor(measure) {
    this.measure = measure;
  }
  measure;
  entries = [];
  lines = new Lines();
  isSorted = true;
  get isEmpty() {
    return this.entries.length === 0;
  }
  admit(entry, share = 1) {
    const { urls, bytes, lineOf } = this.measure;
    if (this.entries.length >= urls || !this.lines.add(lineOf(entry), bytes * (this.isEmpty ? 1 : share))) return false;
    this.isSorted &&= (this.entries.at(-1)?.address ?? "") < entry.address;
    this.entries.push(entry);
    return true;
  }
  sheet() {
    if (this.isSorted) return { entries: this.entries, body: this.lines.bytes };
    return sheetOf(
      this.entries.sort((a, b) => compareText(a.address, b.address)),
      this.measure
    );
  }
};
function sheetOf(entries, measure) {
  const lines = new Lines();
  for (const entry of entries) lines.add(measure.lineOf(entry));
  return { entries, body: lines.bytes };
}
function wholeSheet(entries, measure) {
  const filling = new Filling(measure);
  return entries.length <= measure.urls && entries.every((entry) => filling.admit(entry)) ? filling.sheet() : void 0;
}
function* childSheets(group, measure, isTaken = () => false) {
  const { residents, waiting } = byLastChild(group);
  let placed = 0;
  for (let number = 1; residents.size > 0 || placed < waiting.length; number++) {
    if (isTaken(group.prefix + number)) {
      for (const entry of residents.get(number) ?? []) waiting.push(entry);
      residents.delete(number);
      continue;
    }
    const filling = new Filling(measure);
    const shed = (residents.get(number) ?? []).filter((entry) => !filling.admit(entry));
    residents.delete(number);
    for (let next = waiting[placed]; next && filling.admit(next, FILL_SHARE); next = waiting[placed]) placed++;
    if (filling.isEmpty && placed < waiting.length) throw tooLarge(waiting[placed]);
    for (const entry of shed) waiting.push(entry);
    if (filling.isEmpty) continue;
    const sheet = { ...filling.sheet(), child: group.prefix + number };
    for (const entry of sheet.entries) entry.child = sheet.child;
    yield sheet;
  }
}
function byLastChild({ prefix, entries }) {
  const residents = /* @__PURE__ */ new Map();
  const waiting = [];
  for (const entry of entries) {
    const digits = entry.child?.startsWith(prefix) ? entry.child.slice(prefix.length) : "";
    if (!/^[1-9]\d{0,4}$/.test(digits)) waiting.push(entry);
    else if (!residents.get(Number(digits))?.push(entry)) residents.set(Number(digits), [entry]);
  }
  return { residents, waiting };
}
function tooLarge(entry) {
  return new Failure(
    `The entry for ${entry?.address} is larger than a whole sitemap file may be. Raise max-file-mb, exclude the page, or turn off images and videos.`
  );
}

// src/stages/sitemap/xml.ts
const ALL_EXTENSIONS = ["xhtml", "image", "video", "news"];
const MAX_NEWS_TEXT = 1e3;
function xmlDocument(names, root, extensions, body) {
  const prefixes = extensions.map((prefix) => ` xmlns:${prefix}="${NAMESPACES[prefix]}"`).join("");
  const opening = `<${root} xmlns="${NAMESPACES.sitemap}"${prefixes}>`;
  const head = `<?xml version="1.0" encoding="UTF-8"?>
${ownershipMark(names)}
${opening}
`;
  return Buffer.concat([Buffer.from(head), body, Buffer.from(`</${root}>
`)]);
}
function extensionsOf(entries) {
  const fields = { xhtml: "alternates", image: "images", video: "videos" };
  return ALL_EXTENSIONS.filter(
    (prefix) => entries.some((entry) => prefix === "news" ? entry.news : entry[fields[prefix]]?.length)
  );
}
function element(name, value) {
  return value === void 0 ? "" : `<${name}>${escapeMarkup(String(value))}</${name}>`;
}
function prose(text, most = Number.POSITIVE_INFINITY) {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= most) return line;
  const characters = [...line.slice(0, 2 * most + 1)];
  return characters.length <= most ? line : `${characters.slice(0, most - 1).join("")}\u2026`;
}
function urlLine(entry, site, dateOnly) {
  const url = site.origin + entry.address;
  let line = `<url><loc>${escapeMarkup(url)}</loc>${lastmodElement(entry.lastmod, dateOnly)}`;
  if (entry.changefreq) line += element("changefreq", entry.changefreq);
  if (entry.priority !== void 0) line += element("priority", decimal(entry.priority));
  for (const { hreflang, target } of entry.alternates ?? []) {
    const href = escapeMarkup(publicUrl(site, target));
    line += `<xhtml:link rel="alternate" hreflang="${escapeMarkup(hreflang)}" href="${href}"/>`;
  }
  for (const image of entry.images?.slice(0, MAX_IMAGES) ?? []) {
    line += `<image:image>${element("image:loc", image)}</image:image>`;
  }
  for (const video of entry.videos ?? []) line += videoElement(video, url);
  if (entry.news) line += newsElement(entry.news);
  return `${line}</url>
`;
}
function newsElement({ publication, language, published, title }) {
  const source = element("news:name", prose(publication, MAX_NEWS_TEXT)) + element("news:language", language);
  const story = element("news:publication_date", published) + element("news:title", prose(title, MAX_NEWS_TEXT));
  return `<news:news><news:publication>${source}</news:publication>${story}</news:news>`;
}
function indexLine(url, lastmod, dateOnly = false) {
  return `<sitemap>${element("loc", url)}${lastmodElement(lastmod, dateOnly)}</sitemap>
`;
}
function lastmodElement(lastmod, dateOnly) {
  return element("lastmod", dateOnly ? lastmod?.slice(0, 10) : lastmod);
}
function decimal(priority) {
  return priority.toFixed(6).replace(/0{1,5}$/, "");
}
function videoElement(video, pageUrl) {
  const [content, player] = [video.content, video.player].map((url) => url === pageUrl ? void 0 : url);
  if (!content && !player) return "";
  const seconds = Math.round(video.seconds ?? 0);
  const fields = [
    element("video:thumbnail_loc", video.thumbnail),
    element("video:title", prose(video.title, MAX_VIDEO.title)),
    element("video:description", prose(video.description, MAX_VIDEO.description)),
    element("video:content_loc", content),
    element("video:player_loc", player),
    element("video:duration", seconds >= 1 && seconds <= MAX_VIDEO.seconds ? seconds : void 0),
    ...validDetails([{ name: "publication_date", text: video.published ?? "" }, ...video.details ?? []]).map(
      detailElement
    )
  ];
  return `<video:video>${fields.join("")}</video:video>`;
}
function detailElement({ name, text, relationship }) {
  const attribute = relationship ? ` relationship="${relationship}"` : "";
  return `<video:${name}${attribute}>${escapeMarkup(text)}</video:${name}>`;
}

// src/stages/sitemap/formats.ts
function xmlFormat({ site, names, settings }) {
  const widestEnvelope = xmlDocument(names, "urlset", ALL_EXTENSIONS, Buffer.alloc(0));
  return {
    ending: "xml",
    urls: settings.maxFileUrls,
    bytes: settings.maxFileMb * MEBIBYTE - widestEnvelope.length,
    lineOf: (entry) => urlLine(entry, site, settings.dateOnly),
    document: ({ entries, body }) => xmlDocument(names, "urlset", extensionsOf(entries), body)
  };
}
function textFormat({ site, settings }) {
  return {
    ending: "txt",
    urls: settings.maxFileUrls,
    bytes: settings.maxFileMb * MEBIBYTE,
    lineOf: (entry) => `${site.origin}${entry.address}
`,
    document: ({ body }) => body
  };
}

// src/stages/sitemap/groups.ts
import { hash } from "node:crypto";
const MAX_LABEL = 40;
function groupsOf({ entries, site, settings }) {
  if (!settings.splitBy) return [{ prefix: "", entries }];
  const labelOf = settings.splitBy === "section" ? sectionFinder(entries, site.basePath) : languageOf;
  const prefixes = /* @__PURE__ */ new Map([["", ""]]);
  const groups = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const label = labelOf(entry);
    const prefix = prefixes.get(label) ?? `${safeName(label)}-`;
    const group = groups.get(prefix) ?? { prefix, entries: [] };
    group.entries.push(entry);
    prefixes.set(label, prefix);
    groups.set(prefix, group);
  }
  return [...groups.values()].sort((a, b) => compareText(a.prefix, b.prefix));
}
function languageOf(entry) {
  return entry.language?.toLowerCase().replaceAll("_", "-") ?? "";
}
function sectionFinder(entries, basePath) {
  const segmentsOf = (address) => pathOf(address).slice(basePath.length).split("/", 2);
  const sections = /* @__PURE__ */ new Set();
  for (const { address } of entries) {
    const [folder = "", below = ""] = segmentsOf(address);
    if (below !== "" && below !== "index.html") sections.add(folder);
  }
  return ({ address }) => {
    const [folder = ""] = segmentsOf(address);
    return sections.has(folder) ? folder : "";
  };
}
function safeName(label) {
  const words = decoded(label).normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().match(/[a-z\d_]+(?:\.[a-z\d_]+)*/g);
  const name = words?.join("-").slice(0, MAX_LABEL) ?? "";
  return name === label ? name : `${name}${name && "-"}${hash("sha1", label).slice(0, 8)}`;
}

// src/stages/sitemap/news.ts
const AHEAD_MILLISECONDS = DAY;
function recentStories({ entries, settings, now }) {
  const isRecent = (entry) => {
    if (!entry.article) return false;
    const age = now.getTime() - Date.parse(entry.article.published);
    return age <= NEWS_MILLISECONDS && age >= -AHEAD_MILLISECONDS;
  };
  return entries.filter(isRecent).sort((a, b) => compareText(b.article.published, a.article.published)).slice(0, Math.min(MAX_ARTICLES, settings.maxFileUrls)).sort((a, b) => compareText(a.address, b.address));
}
function newsFile(plan) {
  const stories = recentStories(plan);
  const line = (entry, news = "") => `<url>${element("loc", plan.site.origin + entry.address)}${news}</url>
`;
  const lines = stories.length > 0 ? stories.map((story) => line(story, newsElement(blockOf(story, plan)))) : plan.entries.slice(0, 1).map((entry) => line(entry));
  const bytes = xmlDocument(plan.names, "urlset", ["news"], Buffer.from(lines.join("")));
  const dates = stories.map((story) => story.article.published);
  return { name: newsName(plan.names), bytes, render: () => bytes, dates, plain: true };
}
function blockOf({ article, language }, { site, settings }) {
  return {
    ...article,
    publication: settings.newsPublication ?? article.publication ?? new URL(site.url).hostname,
    language: newsLanguage(language ?? "") ?? newsLanguage(settings.newsLanguage) ?? "en"
  };
}
function newsLanguage(tag) {
  const [language = "", next = ""] = tag.toLowerCase().split(/[-_]/);
  if (language === "zh") return ["hant", "tw", "hk", "mo"].includes(next) ? "zh-tw" : "zh-cn";
  return /^[a-z]{2,3}$/.test(language) ? language : void 0;
}

// src/stages/sitemap/output-files.ts
const OutputFiles = class {
  constructor(plan, compress) {
    this.plan = plan;
    this.compress = compress;
  }
  plan;
  compress;
  files = [];
  owned = {};
  add(file) {
    this.files.push(file);
    this.owned[file.name] = { digest: digest(file.bytes()) };
  }
  /** A file whose address people give out stays plain, and `gzip` puts a copy beside it. */
  addEntryFile(name, bytes) {
    const owned = { digest: digest(bytes) };
    if (this.compress) this.put(`${name}.gz`, () => bytes, owned);
    this.put(name, () => bytes, owned);
  }
  addChild({ name, bytes, render, dates, plain }) {
    const contents = digest(bytes);
    const lastmod = this.dateOf(name, contents, dates);
    const stored = this.compress && !plain ? `${name}.gz` : name;
    this.put(stored, render, { digest: contents, ...lastmod && { lastmod } });
    return { name: stored, lastmod };
  }
  dateOf(name, contents, dates) {
    const { previous, now } = this.plan;
    if (!previous) return dates.reduce((newest, date) => date && date > (newest ?? "") ? date : newest, void 0);
    const before = previous.files[name] ?? previous.files[`${name}.gz`];
    return before?.digest === contents ? before.lastmod : timestamp(now);
  }
  put(name, bytes, owned) {
    this.owned[name] = owned;
    this.files.push(fileOf(name, bytes, this.compress));
  }
};
function fileOf(name, bytes, compress) {
  if (compress && name.endsWith(".gz"))
    return { name, contentType: "application/gzip", bytes: () => compress(bytes()) };
  return { name, contentType: `${name.endsWith(".txt") ? "text/plain" : "application/xml"}; charset=utf-8`, bytes };
}

// src/stages/sitemap/stand-ins.ts
function standInsFor(plan, entry, childUrls) {
  const { names, entries, inherited } = plan;
  const lines = (childUrls.length > 0 ? childUrls : [names.sitemapUrl]).map((url) => indexLine(url));
  const pointer = () => xmlDocument(names, "sitemapindex", [], Buffer.from(lines.join("")));
  const text = textFormat(plan);
  const list = () => sheetOf(entries.slice(0, text.urls), text).body;
  const contents = new Map(
    (inherited?.standIns ?? []).map((name) => {
      const isText = /\.txt(?:\.gz)?$/.test(name);
      return [name, () => pagesBelow(name, plan, isText ? text : xmlFormat(plan)) ?? (isText ? list() : pointer())];
    })
  );
  contents.set(`${names.entry}.gz`, () => entry);
  return [...contents].map(([path, bytes]) => ({
    path,
    async file() {
      const compress = path.endsWith(".gz") ? (await import("./gzip-JIR4MEJQ.js")).gzip : void 0;
      return fileOf(path.replace(/.*\//, ""), bytes, compress);
    }
  }));
}
function pagesBelow(name, { names, entries }, format) {
  if (!name.includes("/")) return void 0;
  const folder = new URL(".", names.folderUrl + encodeFilePath(name)).pathname;
  const below = entries.filter(({ address }) => address.startsWith(folder)).map(({ lastmod: _, ...entry }) => entry);
  const sheet = below.length > 0 ? wholeSheet(below, format) : void 0;
  return sheet && format.document(sheet);
}

// src/stages/sitemap/lay-out.ts
async function layOut(plan) {
  const { format, gzip } = plan.settings;
  const output = new OutputFiles(plan, gzip ? (await import("./gzip-JIR4MEJQ.js")).gzip : void 0);
  const news = plan.settings.news ? [output.addChild(newsFile(plan))] : [];
  let unnamed;
  let standIns = [];
  if (format.includes("xml")) standIns = addXml(plan, output, news);
  else if (format.includes("txt")) unnamed = addTextAlone(plan, output, news);
  else {
    forgetChildren(plan);
    unnamed = news[0];
  }
  if (format.includes("html")) {
    const { visitorPages } = await import("./visitor-pages-JNN5GMAM.js");
    for (const file of await visitorPages(plan)) output.add(file);
  }
  const { files, owned } = output;
  return { files, owned, standIns, ...unnamed && { extraSitemapUrl: plan.names.folderUrl + unnamed.name } };
}
function addXml(plan, output, news) {
  const { entries, names, settings } = plan;
  const xml = xmlFormat(plan);
  const others = otherSitemapsOf(plan.inherited).filter((url) => url !== names.sitemapUrl);
  const whole = settings.splitBy || settings.news || others.length > 0 ? void 0 : wholeSheet(entries, xml);
  if (whole) forgetChildren(plan);
  const parts = whole ? [] : divide(plan, xml, (part, body) => output.addChild(childOf(part, xml, body)));
  if (settings.format.includes("txt")) addText(plan, output, () => parts);
  const listed = [...parts.flatMap((part) => part.listing ?? []), ...news];
  const ownUrls = listed.map(({ name }) => names.folderUrl + name);
  const otherUrls = others.filter((url) => !ownUrls.includes(url));
  const entry = whole ? xml.document(whole) : indexDocument(listed, plan, otherUrls);
  output.addEntryFile(names.entry, entry);
  return standInsFor(plan, entry, [...ownUrls, ...otherUrls]);
}
function addTextAlone(plan, output, news) {
  const listed = addText(plan, output, () => divide(plan, textFormat(plan)));
  if (listed.length === 0) {
    forgetChildren(plan);
    return news[0];
  }
  const name = textIndexName(plan.names);
  output.addEntryFile(name, indexDocument([...listed, ...news], plan));
  return { name };
}
function addText(plan, output, partsOf) {
  const text = textFormat(plan);
  const whole = wholeSheet(plan.entries, text);
  const name = `${plan.names.stem}.txt`;
  const listed = (whole && !plan.settings.splitBy ? [] : partsOf()).map((part, position) => {
    const child = childOf(part, text);
    return output.addChild(whole || position > 0 ? child : { ...child, name, plain: true });
  });
  if (whole) output.addEntryFile(name, text.document(whole));
  return listed;
}
function divide(plan, format, list) {
  const parts = [];
  const { folderUrl, stem } = plan.names;
  const others = new Set(otherSitemapsOf(plan.inherited).map((url) => url.replace(/\.(?:xml|txt)(?:\.gz)?$/, "")));
  const isTaken = (child) => others.has(`${folderUrl}${stem}-${child}`);
  for (const group of groupsOf(plan)) {
    for (const { child, entries, body } of childSheets(group, format, isTaken)) {
      const part = { base: `${plan.names.stem}-${child}`, entries };
      parts.push({ ...part, listing: list?.(part, body) });
    }
  }
  return parts;
}
function childOf({ base, entries }, format, body) {
  const render = () => format.document(sheetOf(entries, format));
  const bytes = body ? format.document({ entries, body }) : render();
  return { name: `${base}.${format.ending}`, bytes, render, dates: entries.map((entry) => entry.lastmod) };
}
function forgetChildren({ entries }) {
  for (const entry of entries) if (entry.child !== void 0) delete entry.child;
}
function indexDocument(children, { names, settings }, otherUrls = []) {
  const lines = [
    ...children.map(({ name, lastmod }) => indexLine(names.folderUrl + name, lastmod, settings.dateOnly)),
    ...otherUrls.map((url) => indexLine(url))
  ];
  const bytes = xmlDocument(names, "sitemapindex", [], Buffer.from(lines.join("")));
  if (lines.length <= MAX_ENTRIES && bytes.length <= MAX_BYTES) return bytes;
  throw new Failure(
    `The sitemap would need ${grouped(lines.length)} files, more than an index may name. Leave out split-by, or raise max-file-urls.`
  );
}

// src/commands/steps/release.ts
const MOST_ATTEMPTS = 8;
async function release(run, assessment, first, robots) {
  const policy = { attempts: MOST_ATTEMPTS, firstMs: 30, signal: run.context.signal, afterError: isConflict };
  return retrying(policy, async (retry) => {
    if (retry === 0) return releaseOnce(run, assessment, first, robots);
    const history = historyWithoutEchoes(await readHistory(run), run);
    const ledger = history.ledger ? mergeLedgers(first.ledger, assessment.ledger, history.ledger) : assessment.ledger;
    return releaseOnce(run, { ...assessment, ledger }, history, robots);
  });
}
async function releaseOnce(run, assessment, history, robots) {
  const { settings, context, names, state } = run;
  const { site } = assessment.survey;
  const previous = history.ledger;
  const changes = changesSince(history, assessment.ledger, assessment.survey, assessment.judgement);
  guardRemovals(changes, history, settings.maxRemoved, () => movedPages(assessment.survey, assessment.judgement));
  const { files, owned, extraSitemapUrl, standIns } = await layOut({
    inherited: assessment.ledger.inherited,
    entries: assessment.ledger.pages,
    previous,
    site,
    names,
    settings,
    now: context.now()
  });
  const draft = { ...assessment.ledger, files: owned, revision: previous?.revision };
  const pagesChanged = changes.added.length + changes.changed.length + changes.removed.length > 0;
  const sitemapChanged = pagesChanged || !isDeepStrictEqual2(digestsOf(draft), previous && digestsOf(previous));
  if (sitemapChanged) draft.doubts = assessment.allDoubts;
  const kept = !sitemapChanged && saysTheSame(draft, history) ? history.bytes : void 0;
  const ledger = kept ? draft : revised(draft, previous, context.now());
  const bytes = kept ?? formatLedger(ledger);
  const known = previous && previous.site !== site.url ? { ...previous, pages: [] } : previous;
  const ledgerFile = { name: names.ledger, contentType: "application/json", bytes: () => bytes };
  const result = { ledger, ledgerFile, before: kept ? ledger : known, changes, sitemapChanged };
  if (settings.dryRun)
    return {
      ...result,
      applied: { written: [], removed: [], robotsLine: missingRobotsLine(robots, names, extraSitemapUrl) }
    };
  context.signal.throwIfAborted();
  if (state) {
    const { rememberBaseline } = await import("./announce-I4GI6HHG.js");
    await state.followMove();
    await rememberBaseline({ before: result.before, ledger, state: state.store, context });
  }
  const applied = await publish({
    store: run.destination,
    files: [...keyFiles(settings), ...files],
    ledgerFile,
    extraSitemapUrl,
    standIns,
    openFolder: (folder) => openSubfolder(folder, run),
    notes: run.notes,
    ledgerVersion: history.version,
    previousFiles: Object.keys(previous?.files ?? {}),
    summary: `${grouped(changes.added.length)} added, ${grouped(changes.changed.length)} changed, ${grouped(changes.removed.length)} removed`,
    names,
    site,
    robots,
    settings,
    context
  });
  return { ...result, applied };
}
function saysTheSame(ledger, { ledger: last, bytes }) {
  return last !== void 0 && bytes !== void 0 && (isFormatOf(ledger, bytes) || isFormatOf(last, formatLedger(ledger)));
}
function revised(ledger, previous, now) {
  return {
    ...ledger,
    revision: previous && (previous.revision ?? 0) + 1,
    departed: withoutLongDeparted(ledger, dayOf(now))
  };
}

// src/commands/generate.ts
async function generate(settings, shell) {
  const startedAt = Date.now();
  await checkReportPaths(settings);
  const run = await openRun(settings, shell);
  const { context, state } = run;
  const progress = {};
  try {
    const history = historyWithoutEchoes(await readHistory(run), run);
    progress.history = history;
    const reading = await readSite(run, history, (survey) => Object.assign(progress, { survey }));
    progress.survey = reading.survey;
    if (history.unproven)
      await (await import("./first-run-ECSP76XB.js")).proveFirstRun(history.unproven, reading.survey, run);
    const assessment = await assess(run, reading, history);
    progress.assessment = assessment;
    guardSurvey(assessment.survey, assessment.judgement, settings.maxRedirects);
    const released = await release(run, assessment, history, reading.source.robots);
    warnOfMassChange(run, released);
    await rememberLost(run, released.changes, released.ledger);
    await saveState(run, reading, released);
    const notices = await announceRelease(run, released);
    const seconds = (Date.now() - startedAt) / 1e3;
    const { report, inventory } = compileReport(run, assessment, released, notices, seconds);
    await writeReports({ report, inventory, settings, context, secrets: run.secrets });
    return report;
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    if (context.signal.aborted) throw new Interrupted(false, 0);
    if (!settings.dryRun) await state?.endBadly();
    if (error instanceof Refusal) await reportRefusal(run, error, progress);
    throw redactError(error, run.secrets);
  }
}
function warnOfMassChange({ context }, { changes, ledger }) {
  const warning = describeMassChange(changes, ledger.pages.length);
  if (warning) context.warn(warning);
}
async function saveState({ settings, state }, { stateFiles }, released) {
  if (settings.dryRun) return;
  await state?.save(released.applied.proposed ? stateFiles : [...stateFiles, released.ledgerFile]);
}

export {
  generate
};
