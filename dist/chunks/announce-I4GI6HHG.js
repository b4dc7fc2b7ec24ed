import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseStored
} from "./chunk-DNRB26AF.js";
import {
  challengeIn
} from "./chunk-NN4WQMP5.js";
import {
  download
} from "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import "./chunk-LA5BQO7C.js";
import {
  keyFitsBesideSitemap,
  wantsGoogle
} from "./chunk-NY5CVQX6.js";
import {
  isPreview
} from "./chunk-H6SCAHLK.js";
import {
  headersByName
} from "./chunk-KC3RYIWR.js";
import {
  textFile
} from "./chunk-LBJTOACP.js";
import {
  array,
  boolean,
  literal,
  object,
  optional,
  picklist,
  pipe,
  record,
  regex,
  string
} from "./chunk-MDLRBSPH.js";
import {
  retrying
} from "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-J6GAPXTL.js";
import {
  INDEXNOW_NAME
} from "./chunk-UHAR2VJQ.js";
import {
  redact
} from "./chunk-LYGGCJ2F.js";
import "./chunk-NIC3BX5O.js";
import "./chunk-JYZHA4ID.js";
import "./chunk-VR5C5AB4.js";
import "./chunk-2GDP35TQ.js";
import "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import {
  MAX_BYTES
} from "./chunk-XPYRK7QW.js";
import {
  digestsOf
} from "./chunk-KDQGFR32.js";
import "./chunk-4Z6B2ADM.js";
import {
  Conflict,
  Failure,
  Refusal,
  clauseOf,
  codeOf,
  isConflict,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import "./chunk-WPZCLPHM.js";
import {
  publicUrl
} from "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import {
  counted,
  plainLine
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/notify/job.ts
const waiting = (detail) => ({ outcome: "waiting", detail });
const failed = (detail) => ({ outcome: "failed", detail });

// src/stages/notify/published-version.ts
function publishedVersionOf(ledger, { stem }, ledgerBytes) {
  const entry = [".xml", "_index.xml", "-txt.xml", ".txt", "-news.xml"].map((end) => stem + end).find((name) => ledger.files[name]);
  const ending = entry === `${stem}.xml` || entry === `${stem}_index.xml` ? /\.xml(?:\.gz)?$/ : /\.(?:xml|txt)(?:\.gz)?$/;
  const isCopy = (name) => name.endsWith(".gz") && name.slice(0, -3) in ledger.files;
  const read = Object.entries(ledger.files).filter(
    ([name]) => name.startsWith(stem) && ending.test(name) && !isCopy(name)
  );
  return { ledger, ledgerBytes, entry, files: Object.fromEntries(read.map(([name, { digest: digest2 }]) => [name, digest2])) };
}
function changedFiles({ files }, known) {
  return Object.keys(files).filter((name) => files[name] !== known?.[name]);
}

// src/stages/notify/record.ts
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
const FORMAT = 1;
const CLAIM_LIFE = 1e4;
const CLAIM_POLL = 250;
const ListName = pipe(string(), regex(/^announced-[\w-]+\.gz$/));
const Accepted = object({
  /** The sitemap files as they were then. */
  files: record(string(), string()),
  /** IndexNow only. The files that hold its pages: a full list, then each batch accepted since. */
  lists: optional(array(ListName)),
  /** The file of the last batch sent, if it is not known to have been accepted. */
  unsure: optional(ListName),
  /** The digest of the full list, while no batch follows it. */
  listing: optional(string()),
  /** How far `indexnow-all` has come. */
  all: optional(picklist(["begun", "done"])),
  /** Nothing was ever sent. */
  baseline: optional(boolean())
});
function listsOf({ lists = [], unsure } = {}) {
  return unsure ? [...lists, unsure] : lists;
}
const Stored = object({
  ...Accepted.entries,
  version: literal(FORMAT),
  site: string(),
  /** Set anew with each write while a run is sending, so that an overlapping run holds back. */
  claim: optional(string())
});
const EngineRecord = class {
  constructor(id, site, place) {
    this.id = id;
    this.site = site;
    this.place = place;
    this.name = `announced-${id}.json`;
  }
  id;
  site;
  place;
  accepted;
  damaged = false;
  claimed = false;
  version;
  name;
  async load() {
    const file = await this.place.state?.read(this.name);
    const stored = file && parseStored(this.name, file.bytes, Stored);
    if (stored && stored.site !== this.site) {
      throw new Refusal(
        `${this.place.state?.label} remembers what was announced for ${stored.site}, not ${this.site}. Give each site its own state.`
      );
    }
    this.version = file?.version;
    this.damaged = file !== void 0 && !stored;
    this.claimed = stored?.claim !== void 0;
    this.accepted = stored && acceptedIn(stored);
  }
  /** Waits while another run is sending. If it is alive, it writes meanwhile, and our next write conflicts. */
  async awaitTurn() {
    const { state, context } = this.place;
    for (let waited = 0; this.claimed && waited < CLAIM_LIFE; waited += CLAIM_POLL) {
      await sleep(CLAIM_POLL, void 0, { signal: context.signal });
      const file = await state?.read(this.name);
      this.claimed = file !== void 0 && parseStored(this.name, file.bytes, Stored)?.claim !== void 0;
    }
  }
  newListName() {
    return `announced-${this.id}-${randomUUID()}.gz`;
  }
  async save({ accepted, list }, claim) {
    const { state, dryRun, context } = this.place;
    if (state && !dryRun) await this.write(state, { accepted, list }, claim === "claim" ? randomUUID() : void 0);
    if (this.damaged) {
      context.warn(
        `The record ${this.name} in ${state?.label} is damaged or of another version, so announcing restarts from the previous ledger.`
      );
    }
    this.damaged = false;
    this.claimed = false;
    this.accepted = accepted;
  }
  async write(state, { accepted, list }, claim) {
    const stored = { version: FORMAT, site: this.site, ...accepted, claim };
    const text = `${JSON.stringify(stored)}
`;
    const present = list ? await state.list(`announced-${this.id}-`) : [];
    await state.apply({
      files: [...list ? [list] : [], textFile(this.name, "application/json", text)],
      remove: present.filter((name) => !listsOf(accepted).includes(name)),
      expect: { [this.name]: this.version }
    });
    const written = await state.read(this.name);
    if (written?.bytes.toString() === text) this.version = written.version;
  }
};
function acceptedIn({ files, lists, unsure, listing, all, baseline }) {
  return { files, lists, unsure, listing, all, baseline };
}

// src/stages/notify/delivery.ts
const MAX_CONFLICTS = 5;
const Delivery = class {
  constructor(engine, live, job) {
    this.engine = engine;
    this.live = live;
    this.job = job;
  }
  engine;
  live;
  job;
  urls = 0;
  async run() {
    const { outcome, detail } = await this.deliverNewest().catch((error) => this.setbackOf(error));
    return { engine: this.engine.name, outcome, urls: this.urls, ...detail && { detail } };
  }
  async deliverNewest() {
    const { ledger, ledgerBytes, before, names, state } = this.job;
    const newest = await this.deliver(publishedVersionOf(ledger, names, ledgerBytes));
    if (!newest.notLive || !state || !before || before === ledger) return newest;
    const earlier = await this.deliver(publishedVersionOf(before, names));
    if (earlier.outcome === "sent") return waiting(`The last deploy is announced now. ${newest.detail}`);
    return earlier.outcome === "failed" ? earlier : newest;
  }
  async deliver(version) {
    const policy = { attempts: MAX_CONFLICTS, firstMs: 2, afterError: isConflict };
    return retrying(policy, () => this.attempt(version)).catch((error) => {
      if (!isConflict(error)) throw error;
      return waiting("Another run is announcing at this moment.");
    });
  }
  /** The record is read before the live site, so a run that overtakes us makes our claim conflict. */
  async attempt(version) {
    const { state, context, site, settings } = this.job;
    const record2 = new EngineRecord(this.engine.id, site.url, { state, context, dryRun: settings.dryRun });
    await record2.load();
    const debt = await this.engine.owed(record2, version);
    if (!("steps" in debt)) return debt;
    if (settings.dryRun) return waiting(`A dry run: ${debt.what} would be sent.`);
    const fault = await this.live.awaitEdition(version, debt.accepted.files);
    if (fault) return { ...waiting(`Not live yet: ${fault}.`), notLive: true };
    return await debt.prepare?.(this.live) ?? this.pay(debt, record2);
  }
  async pay({ steps, what, ...debt }, record2) {
    const total = steps.reduce((sum, step) => sum + step.urls, this.urls);
    let { accepted } = debt;
    await record2.awaitTurn();
    for (const step of steps) {
      const unsure = step.during(accepted);
      await record2.save(unsure, "claim");
      const setback = await step.send();
      if (setback) {
        await record2.save({ accepted: unsure.accepted }, "release");
        return setback;
      }
      this.urls += step.urls;
      const progressed = step.after(accepted);
      await record2.save(progressed, step === steps.at(-1) ? "release" : "claim");
      accepted = progressed.accepted;
      if (steps.length > 1) this.job.context.progress({ stage: "notify", done: this.urls, total });
    }
    return { outcome: "sent", detail: what };
  }
  /** The files are published by now, so nothing that goes wrong here may fail the run or another engine. */
  setbackOf(error) {
    const stopped = this.job.context.signal.aborted && !(error instanceof Refusal);
    return stopped ? waiting("The run was stopped.") : failed(messageOf(error));
  }
};

// src/stages/notify/engine.ts
const MAX_REPLY_BYTES = 1e6;
async function ask(job, url, body, judge2) {
  const request = body ? {
    method: "POST",
    headers: { "content-type": "application/json; charset=utf-8" },
    body: JSON.stringify(body),
    redirects: "none"
  } : { redirects: "any" };
  const options = { ...request, signal: job.context.signal, maxBytes: MAX_REPLY_BYTES, retries: 2 };
  const response = await download(url, options).catch((error) => waiting(messageOf(error)));
  if ("outcome" in response) return response;
  const { status, bytes } = response;
  const fields = { ...await new Response(bytes.toString()).json().catch(() => ({})) };
  const words = [fields.errorCode, fields.message, fields.Message].filter((field) => typeof field === "string");
  const said = redact(words.join(": "), job.secrets).slice(0, 200);
  const answer = `It answered HTTP ${status}${said && ` (${said})`}.`;
  return status === 408 || status === 429 || status >= 500 ? waiting(answer) : judge2({ status, fields, answer });
}

// src/stages/notify/live-site.ts
import { setTimeout as sleep2 } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
const DEPLOY_WAIT = 12e4;
const FOLDER_WAIT = 5e3;
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 1e4;
function laterStep({ justPublished, settings }) {
  if (justPublished?.proposed) return "the pull request is merged and deployed";
  return justPublished && settings.dir && writesToFolder(settings) ? "the deploy" : void 0;
}
function writesToFolder({ out, publish }) {
  return publish === "files" && (out?.kind ?? "folder") === "folder";
}
const LiveSite = class {
  constructor(job) {
    this.job = job;
    const usual = job.justPublished && writesToFolder(job.settings) ? FOLDER_WAIT : DEPLOY_WAIT;
    this.deadline = performance.now() + (laterStep(job) ? 0 : job.settings.liveWait ?? usual);
  }
  job;
  deadline;
  looking = /* @__PURE__ */ new Map();
  /** Repeats `check` until it finds no fault or the time is up, and gives the last fault. */
  async until(check) {
    const { context } = this.job;
    for (let pause = FIRST_PAUSE; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      const fault = await check();
      const left = this.deadline - performance.now();
      if (fault === void 0 || left <= 0) return fault;
      context.progress({ stage: "wait", done: 0, total: 1 });
      await sleep2(Math.min(pause, left), void 0, { signal: context.signal });
    }
  }
  /** Waits for the version, and says why it is not live if it never comes. `known` is what was live before. */
  async awaitEdition(version, known) {
    if (this.job.settings.assumeLive) return void 0;
    const changed = changedFiles(version, known);
    const sitemapTells = changed.length > 0 && !this.looksAsBefore(version);
    const unseen = new Set(changed.filter((name) => name !== version.entry));
    return this.until(async () => {
      for (const name of version.entry ? [version.entry, ...unseen] : []) {
        const url = this.job.names.folderUrl + name;
        const seen = await this.look(url, MAX_BYTES);
        if (seen.status === 200 && seen.digest !== version.files[name]) return `${url} serves another version`;
        const walled = seen.status === 401 || seen.status === 403 || seen.challenged;
        if (walled && await this.servesLedger(version)) return void 0;
        if (seen.status !== 200) return `${url} gave ${seen.answer}`;
        unseen.delete(name);
      }
      return sitemapTells ? void 0 : this.ledgerFault(version);
    });
  }
  looksAsBefore(version) {
    const { before } = this.job;
    return before !== void 0 && before !== version.ledger && changedFiles(version, digestsOf(before)).length === 0;
  }
  /** An edit leaves a text sitemap, or one of bare days, as it was. Then only the ledger can tell. */
  async ledgerFault(version) {
    const { names, justPublished } = this.job;
    const served = await this.servesLedger(version);
    if (served === false) return `${names.folderUrl}${names.ledger} serves another version`;
    const surelyAhead = laterStep(this.job) && (justPublished?.proposed || justPublished?.written.length);
    return served || version.ledgerBytes && !surelyAhead ? void 0 : "the files are not deployed";
  }
  /** Undefined where the host serves no ledger. */
  async servesLedger({ ledgerBytes }) {
    if (!ledgerBytes) return void 0;
    const { folderUrl, ledger } = this.job.names;
    const seen = await this.look(folderUrl + ledger, ledgerBytes.length * 2 + MAX_BYTES);
    if (seen.status === 0 || seen.status >= 500) return false;
    return seen.status === 200 && seen.start.startsWith("{") ? seen.digest === textDigest(ledgerBytes) : void 0;
  }
  /** Engines that ask at the same time share one request. */
  look(url, maxBytes) {
    const sighting = this.looking.get(url) ?? this.fetch(url, maxBytes).finally(() => this.looking.delete(url));
    this.looking.set(url, sighting);
    return sighting;
  }
  async fetch(url, maxBytes) {
    const { signal } = this.job.context;
    try {
      const headers = this.accessHeaders(url);
      const reply = await download(url, { signal, maxBytes, headers, redirects: "any", retries: 0 });
      const { status, bytes } = reply;
      const challenge = challengeIn(reply);
      if (challenge) return { status: 0, start: "", answer: challenge.name, challenged: true };
      const packed = bytes[0] === 31 && bytes[1] === 139;
      const content = packed ? gunzipSync(bytes, { maxOutputLength: maxBytes }) : bytes;
      return { status, digest: textDigest(content), start: content.toString("utf8", 0, 200), answer: `HTTP ${status}` };
    } catch (error) {
      signal.throwIfAborted();
      return { status: 0, start: "", answer: `no answer (${clauseOf(error)})` };
    }
  }
  /** They are for the crawled origin, so production gets them only when this run crawled it. */
  accessHeaders(url) {
    const { site, settings, justPublished } = this.job;
    const crawled = justPublished && !settings.dir && !isPreview(site) && new URL(url).origin === site.origin;
    return crawled ? headersByName(settings.header) : {};
  }
};
function textDigest(bytes) {
  const isLedger = bytes[0] === 123;
  if (!isLedger && !bytes.includes(13)) return digest(bytes);
  return digest(new TextDecoder().decode(bytes).replace(isLedger ? /\s+/g : /\r(?=\n)/g, ""));
}

// src/stages/notify/key-file.ts
const MAX_FILE_BYTES = 5e6;
function keyFolders({ settings, names, site }) {
  return [.../* @__PURE__ */ new Set([keyFitsBesideSitemap(settings) ? names.folderUrl : site.url, `${site.origin}/`])];
}
function keyFileChore({ settings, names, site }) {
  if (keyFitsBesideSitemap(settings)) return void 0;
  return `A key file in ${names.folderUrl} can't vouch for ${site.url}, so none is published. Serve one at ${site.url}KEY.txt yourself, with the key as its name and its only content.`;
}
async function findKeyFolder(job, live, key) {
  const folders = keyFolders(job);
  let found = folders[0] ?? job.site.url;
  if (job.settings.assumeLive) return found;
  const check = async () => {
    let setback;
    for (const folder of folders) {
      const { status, start, answer } = await live.look(`${folder}${key}.txt`, MAX_FILE_BYTES);
      if (status === 200 && start.trim() === key) {
        found = folder;
        return void 0;
      }
      const fault = `The key file ${folder}KEY.txt ${status === 200 ? "does not hold the key" : `gave ${answer}`}.`;
      setback ??= status === 0 || status === 429 || status >= 500 ? waiting(fault) : missing(job, key, fault);
    }
    return setback;
  };
  return await (keyFileChore(job) ? check() : live.until(check)) ?? found;
}
function missing(job, key, fault) {
  const chore = keyFileChore(job);
  if (chore) return failed(`${fault} ${chore}`);
  if (laterStep(job) || job.justPublished?.written.includes(`${key}.txt`)) return waiting(fault);
  return failed(
    `${fault} Give "generate" this same indexnow-key, and deploy the file that it writes with the sitemap.`
  );
}

// src/stages/notify/page-lists.ts
import { createHash } from "node:crypto";
import { createGunzip, gzipSync } from "node:zlib";
const GONE = "gone";
const UNSURE = "unsure";
const LINES_AT_ONCE = 1e4;
function inDoubt(pages) {
  return pages.map(({ address }) => ({ address, lastmod: UNSURE }));
}
function* textOf(pages) {
  for (let start = 0; start === 0 || start < pages.length; start += LINES_AT_ONCE) {
    yield pages.slice(start, start + LINES_AT_ONCE).map(({ address, lastmod = "" }) => `${address} ${lastmod}
`).join("");
  }
}
function listingOf(pages) {
  const hash = createHash("sha1");
  for (const text of textOf(pages)) hash.update(text);
  return hash.digest("base64url");
}
function listFile(name, pages) {
  let packed;
  const bytes = () => {
    packed ??= Buffer.concat(Array.from(textOf(pages), (text) => gzipSync(text, { level: 2 })));
    return packed;
  };
  return { name, contentType: "application/gzip", bytes };
}
async function differencesFromLists(state, names, pages, everything) {
  const lists = [];
  for (const name of names) lists.push((await state.read(name))?.bytes ?? Buffer.alloc(0));
  const [full, ...batches] = lists;
  if (!full || lists.some((list) => list.length === 0)) return void 0;
  try {
    const since = /* @__PURE__ */ new Map();
    for (const batch of batches) {
      for await (const part of partsOf(batch))
        for (const { address, lastmod = "" } of part) since.set(address, lastmod);
    }
    return await differences({ full: partsOf(full), since }, pages, everything);
  } catch (error) {
    if (codeOf(error)?.startsWith("Z_")) return void 0;
    throw error;
  }
}
async function* partsOf(list) {
  let rest = "";
  for await (const text of createGunzip({ chunkSize: 2 ** 16 }).end(list).setEncoding("utf8")) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    yield lines.map((line) => {
      const space = line.lastIndexOf(" ");
      return { address: line.slice(0, space), lastmod: line.slice(space + 1) };
    });
  }
}
async function differences({ full, since }, pages, everything) {
  const doubted = [];
  const found = [];
  const unmet = new Map(since);
  const compare = (address, known, lastmod) => {
    const told = since.get(address) ?? known;
    if (told !== lastmod) (told === UNSURE ? doubted : found).push({ address, lastmod });
    unmet.delete(address);
  };
  let next = 0;
  const addUpTo = (limit) => {
    for (let page = pages[next]; page && (limit === void 0 || page.address < limit); page = pages[++next]) {
      compare(page.address, GONE, page.lastmod ?? "");
    }
  };
  for await (const part of full) {
    for (const { address, lastmod = "" } of part) {
      addUpTo(address);
      const current = pages[next]?.address === address ? pages[next++]?.lastmod ?? "" : GONE;
      compare(address, everything ? void 0 : lastmod, current);
    }
  }
  addUpTo();
  for (const address of unmet.keys()) compare(address, GONE, GONE);
  return doubted.concat(found);
}

// src/stages/notify/indexnow.ts
const INDEXNOW_ID = "indexnow";
const BATCH_SIZE = 1e4;
function recordOf(ledger, record2, rest) {
  const list = listFile(record2.newListName(), ledger.pages);
  return { list, accepted: { ...rest, lists: [list.name], listing: listingOf(ledger.pages) } };
}
function saveBaseline(record2, before, ledger) {
  return record2.save(recordOf(before ?? ledger, record2, { files: digestsOf(before), baseline: true }), "release");
}
function indexNow(job, key) {
  const { settings } = job;
  return {
    name: INDEXNOW_NAME,
    id: INDEXNOW_ID,
    async owed(record2, version) {
      const { pages } = version.ledger;
      const all = record2.accepted?.all;
      const everything = settings.indexnowAll ? all !== "done" : all === "begun";
      if (!everything && record2.accepted?.listing === listingOf(pages)) return settled(job, record2);
      const changes = await unheard(job, record2, pages, everything);
      if (!changes) return nothingToCompare(job);
      if (changes.length === 0) return settled(job, record2);
      const accepted = { files: {}, ...record2.accepted, ...everything && { all: "begun" } };
      return debtOf(job, key, { changes, accepted, record: record2, version });
    }
  };
}
function nothingToCompare({ state }) {
  const cause = state ? 'The state has no usable record from "generate", so' : "With no state,";
  return failed(
    `${cause} this step cannot know which pages changed, and none was sent. Give "generate" and "notify" the same state, or send every page with indexnow-all.`
  );
}
function settled(job, { accepted }) {
  if (job.before || !accepted?.baseline) return { outcome: "up-to-date" };
  const detail = "Changes are announced from here on; indexnow-all sends every page.";
  return { outcome: "baseline", detail: `${detail} ${keyFileChore(job) ?? ""}`.trim() };
}
async function unheard(job, record2, pages, everything) {
  const { state, before, ledger } = job;
  const changes = state && await differencesFromLists(state, listsOf(record2.accepted), pages, everything);
  if (changes) return changes;
  record2.damaged ||= record2.accepted !== void 0;
  await saveBaseline(record2, before, ledger);
  if (!job.justPublished && !before && !everything) return void 0;
  return differences({ full: [(before ?? ledger).pages], since: /* @__PURE__ */ new Map() }, pages, everything);
}
function debtOf(job, key, { changes, accepted, record: record2, version }) {
  let keyFolder = "";
  const stepAt = (start) => {
    const batch = changes.slice(start, start + BATCH_SIZE);
    return {
      urls: batch.length,
      send: () => ask(job, job.settings.indexnowEndpoint, notice(job, key, keyFolder, batch), judge),
      during({ files, lists, all }) {
        const list = listFile(record2.newListName(), inDoubt(batch));
        return { list, accepted: { files, all, lists, unsure: list.name } };
      },
      after({ files, lists = [], all }) {
        const isLast = start + BATCH_SIZE >= changes.length;
        if (isLast) return recordOf(version.ledger, record2, { files: version.files, all: all && "done" });
        const list = listFile(record2.newListName(), batch);
        return { list, accepted: { files, all, lists: [...lists, list.name] } };
      }
    };
  };
  return {
    what: counted(changes.length, "address", "addresses"),
    accepted,
    steps: Array.from({ length: Math.ceil(changes.length / BATCH_SIZE) }, (_, n) => stepAt(n * BATCH_SIZE)),
    async prepare(live) {
      const found = await findKeyFolder(job, live, key);
      if (typeof found !== "string") return found;
      keyFolder = found;
      return void 0;
    }
  };
}
function notice({ site }, key, keyFolder, batch) {
  const urls = batch.map(({ address }) => publicUrl(site, address)).map((url) => `${url}/` === keyFolder ? keyFolder : url);
  return {
    host: new URL(site.url).host,
    key,
    ...keyFolder !== `${site.origin}/` && { keyLocation: `${keyFolder}${key}.txt` },
    urlList: [...new Set(urls)]
  };
}
function judge({ status, fields, answer }) {
  if (status < 300) return void 0;
  if (fields.errorCode === "SiteVerificationNotCompleted") {
    return waiting("It is still verifying the key, which can take some hours.");
  }
  if (status === 403) {
    return failed(
      `${answer} It does not accept the key. Check that no firewall keeps crawlers from the key file, or publish a new indexnow-key.`
    );
  }
  if (status === 422) return failed(`${answer} Check that site-url is the host that serves the key file, www or not.`);
  return failed(`${answer} Check that indexnow-endpoint is an IndexNow address, which ends in /indexnow.`);
}

// src/stages/notify/submitters.ts
function submitter(job, name, id, submit) {
  const { state, before, names } = job;
  return {
    name,
    id,
    async owed(record2, version) {
      if (!version.entry) return failed("A page for visitors is no sitemap to submit. Add xml to format.");
      const files = state ? record2.accepted?.files : digestsOf(before);
      if (changedFiles(version, files).length === 0) return { outcome: "up-to-date" };
      const sitemapUrl = names.folderUrl + version.entry;
      const step = {
        urls: 1,
        send: () => submit(sitemapUrl),
        during: () => ({ accepted: { files: {} } }),
        after: () => ({ accepted: { files: version.files } })
      };
      return { what: sitemapUrl, accepted: { files: files ?? {} }, steps: [step] };
    }
  };
}
function idOf(kind, ...place) {
  return `${kind}-${Buffer.from(digest(place.join(" "), 8), "base64url").toString("hex")}`;
}
function google(job) {
  const { settings, names, context } = job;
  const id = idOf("google", names.folderUrl, settings.googleProperty ?? "auto");
  return submitter(job, "Google", id, async (sitemapUrl) => {
    const { openSearchConsole } = await import("./console-ZRZODVLE.js");
    const { GoogleUnavailable } = await import("./auth-OX6A6UK5.js");
    try {
      const { property, call } = await openSearchConsole(settings, "write", context.signal);
      const path = `webmasters/v3/sites/${encodeURIComponent(property)}/sitemaps/${encodeURIComponent(sitemapUrl)}`;
      await call({ method: "PUT", path, retries: 2 });
      return void 0;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return error instanceof GoogleUnavailable ? waiting(error.message) : failed(error.message);
    }
  });
}
function bing(job, apiKey) {
  const siteUrl = job.settings.bingSite ?? job.site.url;
  const url = withParameter(job.settings.bingEndpoint, "apikey", apiKey);
  const judge2 = ({ status, fields, answer }) => {
    if (status < 300 && !fields.ErrorCode) return void 0;
    if (/Throttle|InternalError|UnknownError/.test(answer)) return waiting(answer);
    if (/InvalidApiKey/.test(answer) || status === 401) {
      return failed(`${answer} Copy bing-api-key from Settings > API access in Bing Webmaster Tools.`);
    }
    return failed(
      `${answer} Verify ${siteUrl} in the key's Bing Webmaster account, or give its spelling as bing-site.`
    );
  };
  const id = idOf("bing", job.names.folderUrl, siteUrl);
  return submitter(job, "Bing", id, (feedUrl) => ask(job, url, { siteUrl, feedUrl }, judge2));
}
const RETIRED = [
  {
    host: /(?:^|\.)google\.(?:com?\.)?[a-z]+$/,
    news: "Google retired it in 2023. Use google-credentials, which submits through Search Console, or robots.txt's Sitemap line"
  },
  { host: /(?:^|\.)bing\.com$/, news: "Bing retired it in 2022. Use indexnow-key or bing-api-key" }
];
function ping(job, endpoint) {
  const { host, hostname, pathname } = new URL(endpoint);
  const name = `Ping ${host}${pathname}`;
  const id = idOf("ping", job.names.folderUrl, endpoint);
  const retired = RETIRED.find((known) => known.host.test(hostname.replace(/\.$/, "")));
  if (retired) return { name, id, owed: async () => failed(`${retired.news}, and take this address out of ping.`) };
  const judge2 = ({ status, answer }) => status < 300 ? void 0 : failed(`${answer} Check the address. Most engines now take indexnow-key instead of pings.`);
  return submitter(
    job,
    name,
    id,
    (sitemapUrl) => ask(job, withParameter(endpoint, "sitemap", sitemapUrl), void 0, judge2)
  );
}
function withParameter(endpoint, name, value) {
  const url = new URL(endpoint);
  url.search += `${url.search && "&"}${name}=${encodeURIComponent(value)}`;
  return url.href;
}

// src/stages/notify/announce.ts
async function announce(job) {
  const live = new LiveSite(job);
  const notices = await Promise.all(enginesOf(job).map((engine) => new Delivery(engine, live, job).run()));
  const secrets = job.secrets;
  const shown = (text) => plainLine(redact(text, secrets));
  return notices.map((notice2) => ({
    ...notice2,
    engine: shown(notice2.engine),
    ...notice2.detail && { detail: shown(`${notice2.detail} ${whatNext(job, notice2)}`.trim()) }
  }));
}
function enginesOf(job) {
  const { indexnowKey, bingApiKey, ping: endpoints } = job.settings;
  return [
    ...indexnowKey ? [indexNow(job, indexnowKey)] : [],
    ...wantsGoogle(job.settings) ? [google(job)] : [],
    ...bingApiKey ? [bing(job, bingApiKey)] : [],
    ...[...new Set(endpoints)].map((endpoint) => ping(job, endpoint))
  ];
}
function whatNext(job, { outcome }) {
  if (outcome !== "waiting" && outcome !== "failed" || job.settings.dryRun) return "";
  const later = outcome === "waiting" && laterStep(job);
  if (job.state) {
    if (later)
      return `Run "sitemap-keeper notify" (in the Action, "command: notify") with the same state after ${later}, or leave it to the next run.`;
    return outcome === "waiting" ? "The next run catches up." : "";
  }
  if (!job.justPublished) return outcome === "waiting" ? "Run it again later." : "";
  const remedy = later ? `Set state, and run "sitemap-keeper notify" after ${later}.` : "Set state to keep it.";
  return `With no state, no later run can catch up on what was not sent. ${remedy}`;
}
async function rememberBaseline({ before, ledger, state, context }) {
  const record2 = new EngineRecord(INDEXNOW_ID, ledger.site, { state, context });
  await record2.load();
  if (record2.accepted) return;
  try {
    await saveBaseline(record2, before, ledger);
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
  }
}
export {
  announce,
  rememberBaseline
};
