import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseRobots
} from "./chunk-C3NMLICM.js";
import {
  siteOf
} from "./chunk-H6SCAHLK.js";
import {
  parseLedger
} from "./chunk-HDMGZDY2.js";
import {
  HEARTBEAT_MS,
  LEASE_MS,
  lockLost,
  waitForLock
} from "./chunk-WPFT2E2T.js";
import {
  changeFinder,
  checkedUpdate,
  confirmExpected,
  plainName
} from "./chunk-U3LBB5XC.js";
import {
  entryNamesOf,
  namesOf,
  ownershipMark,
  spareEntryOf
} from "./chunk-J6GAPXTL.js";
import {
  redact,
  secretsOf
} from "./chunk-LYGGCJ2F.js";
import {
  contains,
  folderPlace,
  placeBelow
} from "./chunk-4Z6B2ADM.js";
import {
  Failure,
  codeOf,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  digest,
  digestOfStream
} from "./chunk-5PJ4NJLX.js";
import {
  decoded,
  encodeFilePath,
  isAddress,
  locate,
  pageKey,
  pathOf
} from "./chunk-UD4IZX43.js";
import {
  compareText
} from "./chunk-IRDX3FA4.js";

// src/services/stores/folder/folder-store.ts
import { createReadStream, existsSync } from "node:fs";
import fs2 from "node:fs/promises";
import path2 from "node:path";

// src/services/stores/folder/claim.ts
import { randomBytes } from "node:crypto";
import fs from "node:fs/promises";
import { hostname } from "node:os";
import path from "node:path";
const CLAIM_NAME = /^\.sitemap-keeper-([\w-]{8})-(\d+)-[\da-f]{12}\.tmp$/;
const MACHINE = digest(hostname(), 8);
function isClaim(name) {
  return CLAIM_NAME.test(name);
}
function claimFolder(folder, context) {
  return waitForLock(() => tryClaim(folder), { label: folder, firstMs: 10, context });
}
async function tryClaim(folder) {
  const name = `.sitemap-keeper-${MACHINE}-${process.pid}-${randomBytes(6).toString("hex")}.tmp`;
  const place = path.join(folder, name);
  await fs.mkdir(place);
  const heartbeat = setInterval(() => fs.utimes(place, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => {
  }), HEARTBEAT_MS).unref();
  const release = () => {
    clearInterval(heartbeat);
    return discard(place);
  };
  let alone = false;
  try {
    alone = await clearRivals(folder, name);
    return alone ? { path: place, release } : void 0;
  } finally {
    if (!alone) await release();
  }
}
async function clearRivals(folder, own) {
  for (const name of await fs.readdir(folder)) {
    if (name === own || !isClaim(name)) continue;
    if (await isAlive(folder, name)) return false;
    await discard(path.join(folder, name));
  }
  return true;
}
async function isAlive(folder, name) {
  const [, machine, pid] = CLAIM_NAME.exec(name) ?? [];
  if (machine === MACHINE && !isRunning(Number(pid))) return false;
  const touched = (await fs.stat(path.join(folder, name)).catch(() => void 0))?.mtimeMs ?? 0;
  return Math.abs(Date.now() - touched) < LEASE_MS;
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
function discard(place) {
  return fs.rm(place, { recursive: true, force: true, maxRetries: 3 });
}

// src/services/stores/folder/folder-store.ts
function openFolderStore(folder, purpose, context) {
  const explained = (verb, work) => work.catch((error) => {
    throw explain(error, `Could not ${verb} ${folder}`, purpose);
  });
  return {
    label: folder,
    read: (name) => explained(`read ${name} in`, readFile(folder, name)),
    list: async (prefix) => (await explained("list", fileNames(folder))).filter((name) => name.startsWith(prefix)).sort(),
    apply: async (update) => explained("write to", applyUpdate(folder, checkedUpdate(update), purpose, context))
  };
}
async function fileNames(folder) {
  const entries = await unlessMissing(fs2.readdir(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => entry.isDirectory() ? [] : entry.name);
}
async function readFile(folder, name) {
  const bytes = await unlessMissing(fs2.readFile(path2.join(folder, plainName(name))));
  return bytes && { bytes, version: digest(bytes) };
}
async function versionOf(folder, name) {
  return unlessMissing(
    digestOfStream(createReadStream(path2.join(folder, plainName(name)), { highWaterMark: 2 ** 20 }))
  );
}
async function applyUpdate(folder, update, purpose, context) {
  const bytesIfChanged = changeFinder(digest);
  const confirm = () => confirmExpected(update, folder, (name) => versionOf(folder, name));
  const needed = await hasWork(folder, update, bytesIfChanged);
  await confirm();
  if (!needed) return { written: [], removed: [] };
  await fs2.mkdir(folder, { recursive: true, mode: purpose === "state" ? 448 : void 0 });
  const claim = await claimFolder(folder, context);
  const draftOf = (index) => path2.join(claim.path, `${index}.tmp`);
  try {
    await confirm();
    const written = [];
    for (const file of update.files) {
      const bytes = bytesIfChanged(file, await versionOf(folder, file.name));
      if (!bytes) continue;
      await writeDraft(draftOf(written.length), bytes, { file, target: path2.join(folder, file.name), purpose });
      written.push(file.name);
    }
    for (const [index, name] of written.entries()) await fs2.rename(draftOf(index), path2.join(folder, name));
    const files = new Set(await fileNames(folder));
    const removed = update.remove.filter((name) => files.has(name));
    for (const name of removed) await fs2.rename(path2.join(folder, name), path2.join(claim.path, "removed.tmp"));
    return { written, removed };
  } catch (error) {
    throw existsSync(claim.path) ? error : lockLost(folder);
  } finally {
    await claim.release();
  }
}
async function hasWork(folder, update, bytesIfChanged) {
  const names = new Set(await unlessMissing(fs2.readdir(folder)));
  if ([...names].some(isClaim) || update.remove.some((name) => names.has(name))) return true;
  if (update.files.some(({ name }) => !names.has(name))) return true;
  for (const file of update.files) {
    if (bytesIfChanged(file, await versionOf(folder, file.name))) return true;
  }
  return false;
}
async function writeDraft(draft, bytes, { file, target, purpose }) {
  const old = await unlessMissing(fs2.lstat(target));
  if (file.edited && old?.isSymbolicLink()) throw new Failure(`${target} is a link to another file.`);
  await fs2.writeFile(draft, bytes, { mode: purpose === "state" ? 384 : 438, flush: true });
  if (purpose === "state" || !old?.isFile()) return;
  await fs2.chown(draft, old.uid, old.gid).catch(() => {
  });
  await fs2.chmod(draft, old.mode).catch(() => {
  });
}
function unlessMissing(work) {
  return work.catch((error) => {
    if (codeOf(error) === "ENOENT") return void 0;
    throw error;
  });
}
const DENIED = "permission is denied. Give this user access to it";
const NOT_A_FOLDER = "that path, or a part of it, is a file and not a folder. Move the file";
const FAULTS = {
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: "the file system is read-only. Mount it for writing",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EISDIR: "a folder has the name of one of the files. Move that folder",
  EBUSY: "a file is held open by another program, or mounted by itself. Free it"
};
function explain(error, what, purpose) {
  const code = codeOf(error);
  if (code === void 0) return error;
  return new Failure(
    `${what}: ${FAULTS[code] ?? `${messageOf(error)}. Fix that`}, or set ${purpose} to another folder.`
  );
}

// src/services/stores/open.ts
function destinationOf(settings) {
  const { out, dir, siteUrl } = settings;
  if (out !== void 0 || dir === void 0) return out ?? folderPlace(".");
  const { folderUrl } = namesOf(settings);
  const below = folderUrl.startsWith(siteUrl) ? decoded(folderUrl.slice(siteUrl.length, -1)) : "";
  return below ? placeBelow(folderPlace(dir), below) : folderPlace(dir);
}
async function openDestination(settings, context) {
  const place = destinationOf(settings);
  if (settings.publish === "files") return openPlace(place, "out", settings, context);
  const { openGitHubStore } = await import("./github-store-4765FA3N.js");
  return openGitHubStore(place.label, settings, context);
}
function openState(place, settings, context) {
  return openPlace(place, "state", settings, { ...context, signal: new AbortController().signal });
}
async function openPlace(place, purpose, settings, context) {
  switch (place.kind) {
    case "folder":
      return openFolderStore(place.label, purpose, context);
    case "s3":
      return (await import("./s3-store-KFNGSUES.js")).openS3Store(place, purpose, settings, context);
  }
}

// src/commands/steps/built-sitemap.ts
import { statSync } from "node:fs";
import path4 from "node:path";

// src/stages/generator/build-folder.ts
import { execFile } from "node:child_process";
import fs3 from "node:fs";
import path3 from "node:path";
import { promisify } from "node:util";
const LONGEST_BUILD_MS = 6 * 36e5;
const BuildFolder = class {
  constructor(dir, site) {
    this.site = site;
    this.root = fs3.realpathSync(dir);
  }
  site;
  root;
  /** The name that the host would look for, if the URL is in the site. */
  nameAt(url) {
    const address = locate(this.site, url);
    if (address === void 0 || !isAddress(address) || address.includes("?")) return void 0;
    return decoded(address.slice(this.site.basePath.length));
  }
  urlOf(name) {
    return this.site.url + encodeFilePath(name);
  }
  /** A plain file that lies inside, wherever links or dots in its name lead. */
  has(name) {
    const file = path3.join(this.root, name);
    return fs3.existsSync(file) && contains(this.root, fs3.realpathSync(file)) && fs3.statSync(file).isFile();
  }
  /** A file that can't be read says nothing. */
  async read(name) {
    return name && this.has(name) ? fs3.promises.readFile(path3.join(this.root, name)).catch(() => void 0) : void 0;
  }
  hasPage(address) {
    const stem = pageKey(pathOf(address)).slice(decoded(this.site.basePath).length - 1);
    return ["/index.html", ".html", "", ".htm", "/index.htm", "/index.php"].some((ending) => this.has(stem + ending));
  }
  subfolders() {
    const entries = fs3.readdirSync(this.root, { withFileTypes: true });
    return entries.flatMap((entry) => entry.isDirectory() && !entry.name.startsWith(".") ? entry.name : []).sort();
  }
  /** Whether this build didn't write the file: it is committed, here or in a folder that gets copied here, or it is old. */
  async mayBeStale(name) {
    const timeOf = (file) => fs3.statSync(path3.join(this.root, file)).mtimeMs;
    if (this.has("index.html") && timeOf("index.html") - timeOf(name) > LONGEST_BUILD_MS) return true;
    const git = async (...args) => (await promisify(execFile)("git", args, { cwd: this.root })).stdout;
    const tracked = await git("ls-files", "--stage", "--", `:(top,glob)**/${path3.basename(name)}`).catch(() => "");
    return tracked !== "" && tracked.includes((await git("hash-object", "--", name)).trim());
  }
};

// src/stages/generator/entry-files.ts
async function findEntryFiles(folder, names) {
  const robots = await folder.read("robots.txt");
  const urls = [...entryNamesOf(names.stem).map((name) => names.folderUrl + name)];
  if (robots) urls.push(...parseRobots(robots).sitemaps);
  const advertised = new Set(urls.flatMap((url) => folder.nameAt(url) ?? []).flatMap((name) => [name, `${name}.gz`]));
  const unadvertised = [...entryNamesOf("sitemap"), ...folder.subfolders().map((name) => `${name}/sitemap.xml`)];
  const found = new Set([...advertised, ...unadvertised].filter((name) => folder.has(name)));
  const ourPlace = folder.nameAt(`${names.folderUrl}${names.stem}.xml`);
  const plain = (name) => name.replace(/\.gz$/, "");
  const depthOf = (name) => plain(name) === ourPlace ? 0 : name.split("/").length;
  return [...found].filter((name) => name === plain(name) || !found.has(plain(name))).sort((a, b) => depthOf(a) - depthOf(b)).map((name) => ({ name, isInOurPlace: plain(name) === ourPlace, isAdvertised: advertised.has(name) }));
}

// src/commands/steps/built-sitemap.ts
function builtSitemapOf(run) {
  run.builtSitemap ??= read(run);
  return run.builtSitemap;
}
async function read({ settings: { dir }, site, names, context }) {
  if (dir === void 0 || !isFolder(dir)) return void 0;
  const folder = new BuildFolder(dir, site);
  const entries = await findEntryFiles(folder, names);
  if (entries.length === 0) return void 0;
  return (await import("./read-built-57YLXS2U.js")).readBuiltSitemap(entries, { folder, site, context });
}
async function lastHeeded(run, last) {
  if (last || await builtSitemapOf(run) !== "replaced") return last;
  const stored = await run.destination.read(run.names.ledger);
  try {
    return stored && parseLedger(stored.bytes, run.site.url, run.names.ledger);
  } catch (error) {
    if (error instanceof Failure) return void 0;
    throw error;
  }
}
function namesAroundFolder({ names, settings, notes }, last) {
  const entry = spareEntryOf(names.stem);
  const places = [destinationOf(settings), destinationOf({ ...settings, out: void 0 })].slice(
    0,
    settings.dir ? 2 : 1
  );
  const isTaken = places.some((place) => holdsFolder(place, names.entry));
  if (!names.entry.endsWith(".xml") || !(isTaken || !settings.dir && last?.files[entry])) return names;
  if (isTaken) notes.push(`${names.entry} is a folder, so the sitemap is ${entry}.`);
  return { ...names, entry, sitemapUrl: names.folderUrl + entry };
}
function holdsFolder({ kind, label }, name) {
  return kind === "folder" && isFolder(path4.join(label, name));
}
function isFolder(place) {
  try {
    return statSync(place).isDirectory();
  } catch {
    return false;
  }
}

// src/commands/steps/old-sitemap.ts
async function readOldSitemap(run, readLive2) {
  const { names, settings } = run;
  const entryUrls = entryNamesOf(names.stem).map((name) => names.folderUrl + name);
  const built = await builtSitemapOf(run);
  const others = /* @__PURE__ */ new Set([
    ...typeof built === "object" ? built.otherChildren : [],
    ...settings.otherSitemap.map((given) => new URL(given, run.site.url).href)
  ]);
  for (const read2 of settings.previous === "live" ? [readLive2, readStored] : [readStored]) {
    for (const entryUrl of entryUrls) {
      const entry = await read2(entryUrl, run);
      if (!entry) continue;
      const { readSitemapDates } = await import("./sitemap-dates-4TZXCL5F.js");
      const dates = await readSitemapDates(
        entryUrl,
        async (url) => url === entryUrl ? entry : others.has(url) ? void 0 : read2(url, run)
      );
      return { pages: entriesOf(dates, run), ledgerIsLost: entry.subarray(0, 1024).includes(ownershipMark(names)) };
    }
  }
  return void 0;
}
async function readStored(url, { destination, names, settings, context }) {
  const path5 = URL.parse(url)?.pathname ?? "";
  const name = path5.slice(path5.lastIndexOf("/") + 1);
  const base = new URL(names.folderUrl).pathname;
  const below = path5.startsWith(base) ? path5.slice(base.length, -name.length) : "";
  if (name === "" || holdsFolder(destinationOf(settings), below + name)) return void 0;
  const store = below ? await openState(placeBelow(destinationOf(settings), below.slice(0, -1)), settings, context) : destination;
  return (await store.read(name))?.bytes;
}
function openSubfolder(folder, { settings, context }) {
  return openDestination({ ...settings, out: placeBelow(destinationOf(settings), folder) }, context);
}
function entriesOf(dates, { site }) {
  const entries = /* @__PURE__ */ new Map();
  for (const [url, lastmod] of dates) {
    const address = locate(site, url);
    if (address !== void 0 && isAddress(address)) entries.set(address, { address, lastmod });
  }
  return [...entries.values()].sort((a, b) => compareText(a.address, b.address));
}

// src/commands/steps/history.ts
const LARGE_LEDGER_BYTES = 8e6;
async function readHistory(run) {
  const { previous } = run.settings;
  const stored = await run.destination.read(run.names.ledger);
  const none = { ledger: void 0, pages: [], ledgerIsLost: false, version: stored?.version };
  if (previous === "none") return none;
  if (previous === "sitemap") return { ...none, ...await publishedDates(run) };
  const own = inDestination(stored, run);
  const { found, fallback } = own ? { found: own } : await elsewhere(run, previous === "live");
  if (found) return { ...none, ...found, pages: found.ledger.pages };
  let unproven = fallback;
  const old = await readOldSitemap(run, async (url) => {
    const bytes = await readLive(url, run);
    if (bytes) unproven = void 0;
    return bytes;
  });
  return { ...none, ...old, unproven };
}
async function publishedLedger(run) {
  const { destination, names } = run;
  const found = inDestination(await destination.read(names.ledger), run) ?? (await elsewhere(run, run.settings.previous === "live")).found ?? (run.settings.previous === "live" ? void 0 : (await elsewhere(run, true)).found);
  if (found) return found;
  throw new Failure(
    `There is no ${names.ledger} in ${destination.label} or at ${names.folderUrl}. Run "generate" first, and give the same "out" and "sitemap-url" here.`
  );
}
async function publishedDates(run) {
  const stored = await readOldSitemap(run, readLive);
  if (stored?.ledgerIsLost) return stored;
  return readOldSitemap({ ...run, settings: { ...run.settings, previous: "live" } }, readLive);
}
async function elsewhere(run, readsLive) {
  const copy = await run.state?.ledgerCopy(run.names.ledger);
  if (!readsLive) return { found: copy };
  const url = run.names.folderUrl + run.names.ledger;
  const { bytes, fallback } = await readLiveLedger(url, run).catch((error) => {
    if (!(error instanceof Failure) || !copy) throw error;
    run.context.warn(`${url} can't be read, so the state's copy of it is used.`);
    return {};
  });
  if (!bytes || copy?.bytes.equals(bytes)) return { found: copy, fallback };
  const live = parsed(bytes, url, run);
  return { found: copy && isNewer(copy.ledger, live.ledger) ? copy : live };
}
async function readLiveLedger(url, run) {
  const { readLiveFile } = await import("./live-files-PLFGK3VX.js");
  const { movedFrom, siteUrl } = run.settings;
  const here = await readLiveFile(url, run);
  if (here.bytes || !url.startsWith(siteUrl)) return here;
  const there = movedFrom && await readLiveFile(movedFrom + url.slice(siteUrl.length), run);
  if (there) return there.bytes ? there : here;
  if (!/^https?:\/\/www\./.test(url)) return here;
  const quiet = { ...run, context: { ...run.context, warn() {
  } } };
  return readLiveFile(url.replace("//www.", "//"), quiet).then((bare) => bare.bytes && parsed(bare.bytes, url, run) ? bare : here).catch(() => here);
}
function isNewer(a, b) {
  const latest = ({ pages }) => pages.reduce((date, { lastmod = "" }) => lastmod > date ? lastmod : date, "");
  return a.revision === b.revision ? latest(a) > latest(b) : (a.revision ?? 0) > (b.revision ?? 0);
}
function parsed(bytes, place, { settings, context }) {
  if (bytes.length > LARGE_LEDGER_BYTES) context.onLargeSite?.();
  return { ledger: parseLedger(bytes, settings.siteUrl, place, settings.movedFrom), bytes };
}
function inDestination(stored, run) {
  return stored && parsed(stored.bytes, `${run.names.ledger} in ${run.destination.label}`, run);
}
async function readLive(url, run) {
  if (!url.startsWith(new URL("/", run.names.folderUrl).href)) return void 0;
  return (await (await import("./live-files-PLFGK3VX.js")).readLiveFile(url, run)).bytes;
}

// src/commands/steps/run.ts
async function openRun(settings, shell) {
  const secrets = secretsOf(settings);
  const warnings = [];
  const context = {
    ...shell,
    warn(message) {
      const warning = redact(message, secrets);
      if (warnings.includes(warning)) return;
      warnings.push(warning);
      shell.warn(warning);
    }
  };
  const site = siteOf(settings);
  const destination = await openDestination(settings, context);
  const state = settings.state === void 0 ? void 0 : await stateAt(settings.state, settings, context);
  return { settings, context, site, names: namesOf(settings), destination, state, secrets, notes: [], warnings };
}
async function stateAt(place, settings, context) {
  const [{ State }, store] = await Promise.all([
    import("./state-SY2H3T2G.js"),
    openState(place, settings, context)
  ]);
  return State.open(store, settings, settings.dir ? "folder" : "crawl", context);
}

export {
  destinationOf,
  builtSitemapOf,
  lastHeeded,
  namesAroundFolder,
  openSubfolder,
  readHistory,
  publishedLedger,
  openRun
};
