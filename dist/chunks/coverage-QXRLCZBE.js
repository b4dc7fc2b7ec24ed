import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GoogleRejection,
  openSearchConsole
} from "./chunk-E6LBHJIF.js";
import {
  parseStored
} from "./chunk-DNRB26AF.js";
import "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import {
  GoogleUnavailable
} from "./chunk-HBFWWAWU.js";
import "./chunk-LA5BQO7C.js";
import {
  openRun,
  publishedLedger
} from "./chunk-QX3JZVXO.js";
import "./chunk-C3NMLICM.js";
import "./chunk-H6SCAHLK.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-HDMGZDY2.js";
import "./chunk-BTK7NCKB.js";
import {
  array,
  integer,
  isoTimestamp,
  literal,
  minValue,
  nullable,
  nullish,
  number,
  object,
  optional,
  pipe,
  record,
  safeParse,
  string,
  transform,
  unknown
} from "./chunk-MDLRBSPH.js";
import "./chunk-WPFT2E2T.js";
import "./chunk-U3LBB5XC.js";
import {
  pause,
  retrying
} from "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-J6GAPXTL.js";
import "./chunk-LYGGCJ2F.js";
import "./chunk-NIC3BX5O.js";
import "./chunk-JYZHA4ID.js";
import "./chunk-VR5C5AB4.js";
import "./chunk-2GDP35TQ.js";
import "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import "./chunk-4Z6B2ADM.js";
import {
  Failure,
  Refusal,
  isConflict
} from "./chunk-BLRPWVGQ.js";
import "./chunk-5PJ4NJLX.js";
import {
  DAY
} from "./chunk-WPZCLPHM.js";
import {
  publicUrl
} from "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import {
  compareText,
  counted
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/commands/coverage/inspection.ts
const words = optional(
  pipe(
    nullable(string()),
    transform((value) => value ?? void 0)
  )
);
const IndexStatus = object({
  /** `PASS` means indexed. */
  verdict: words,
  /** Why, as Search Console words it. */
  coverageState: words,
  robotsTxtState: words,
  indexingState: words,
  pageFetchState: words,
  lastCrawlTime: words,
  crawledAs: words,
  googleCanonical: words,
  userCanonical: words,
  referringUrls: nullish(array(string()), [])
});
const Reply = object({ inspectionResult: object({ indexStatusResult: IndexStatus }) });
async function inspect({ call, property }, url) {
  const body = { inspectionUrl: url, siteUrl: property, languageCode: "en-US" };
  const reply = safeParse(
    Reply,
    await call({ method: "POST", path: "v1/urlInspection/index:inspect", body, retries: 0 })
  );
  if (!reply.success) throw new GoogleUnavailable("Google's reply held no index status.");
  return reply.output.inspectionResult.indexStatusResult;
}

// src/commands/coverage/shared-record.ts
import { gzipSync } from "node:zlib";
const FORMAT = 1;
const MOST_ATTEMPTS = 20;
const Envelope = object({ version: literal(FORMAT), site: string(), content: unknown() });
const SharedRecord = class {
  constructor(name, shape, content, keeping) {
    this.name = name;
    this.shape = shape;
    this.content = content;
    this.keeping = keeping;
  }
  name;
  shape;
  content;
  keeping;
  warned = false;
  async read() {
    await this.refresh();
    return this.content;
  }
  /** `change` is called again if another run wrote first. */
  async update(change) {
    const { state, siteUrl } = this.keeping;
    await retrying({ attempts: MOST_ATTEMPTS, firstMs: 2, afterError: isConflict }, async () => {
      const version = await this.refresh();
      const content = change(this.content);
      if (content === this.content) return;
      const bytes = () => gzipSync(JSON.stringify({ version: FORMAT, site: siteUrl, content }));
      const file = { name: this.name, contentType: "application/gzip", bytes };
      await state?.apply({ files: [file], expect: { [this.name]: version } });
      this.content = content;
    });
  }
  async refresh() {
    const { state, siteUrl, context } = this.keeping;
    const file = await state?.read(this.name);
    if (!state || !file) return void 0;
    const envelope = parseStored(this.name, file.bytes, Envelope);
    if (envelope && envelope.site !== siteUrl) {
      throw new Refusal(`${state.label} holds the coverage of ${envelope.site}. Give each site its own state.`);
    }
    const content = safeParse(this.shape, envelope?.content);
    if (content.success) this.content = content.output;
    else if (!this.warned)
      context.warn(`${this.name} in ${state.label} is damaged or of another version, so it starts afresh.`);
    this.warned ||= !content.success;
    return file.version;
  }
};

// src/commands/coverage/quota.ts
const Usage = object({ day: string(), used: pipe(number(), integer(), minValue(0)) });
const RESERVED_AT_ONCE = 50;
var pacificDate;
function quotaDay(time) {
  pacificDate ??= new Intl.DateTimeFormat("sv", { timeZone: "America/Los_Angeles" });
  return pacificDate.format(time);
}
const Quota = class {
  constructor(limit, keeping) {
    this.limit = limit;
    this.keeping = keeping;
    this.usage = new SharedRecord("coverage-quota.json.gz", Usage, { day: "", used: 0 }, keeping);
  }
  limit;
  keeping;
  usage;
  reserved = { day: "", count: 0 };
  async left() {
    return Math.max(0, this.limit - usedOn(this.today(), await this.usage.read()));
  }
  /** Takes one inspection, of the `wanted` that the run still needs. False when none is left. */
  async take(wanted) {
    const day = this.today();
    if (this.reserved.count === 0 || this.reserved.day !== day) {
      let count = 0;
      await this.usage.update((usage) => {
        const used = usedOn(day, usage);
        count = Math.max(0, Math.min(wanted, RESERVED_AT_ONCE, this.limit - used));
        return count === 0 ? usage : { day, used: used + count };
      });
      this.reserved = { day, count };
    }
    if (this.reserved.count === 0) return false;
    this.reserved.count--;
    return true;
  }
  async returnUnused() {
    const { day, count } = this.reserved;
    if (count === 0) return;
    await this.usage.update((usage) => usage.day === day ? { day, used: Math.max(0, usage.used - count) } : usage);
    this.reserved.count = 0;
  }
  today() {
    return quotaDay(this.keeping.context.now());
  }
};
function usedOn(day, usage) {
  return usage.day === day ? usage.used : 0;
}

// src/commands/coverage/inspections.ts
const Moment = pipe(string(), isoTimestamp());
const Inspection = object({
  /** The last try, which may have failed. */
  askedAt: Moment,
  last: optional(object({ at: Moment, status: IndexStatus }))
});
const TWO_DAYS = 2 * DAY;
const Inspections = class {
  constructor(listed, keeping) {
    this.listed = listed;
    this.record = new SharedRecord("coverage-pages.json.gz", record(string(), Inspection), {}, keeping);
  }
  listed;
  record;
  known = {};
  unsaved = false;
  async load() {
    this.known = { ...await this.record.read() };
  }
  get(address) {
    return this.known[address];
  }
  /** Pages never asked about, then the longest ago. One that was answered today is not asked again. */
  due(now) {
    const today = quotaDay(now);
    const isFresh = (at) => now.getTime() - Date.parse(at) < TWO_DAYS && quotaDay(new Date(at)) === today;
    const askedAt = (address) => this.known[address]?.askedAt ?? "";
    return this.listed.filter((address) => {
      const last = this.known[address]?.last;
      return !last || !isFresh(last.at);
    }).sort((a, b) => compareText(askedAt(a), askedAt(b)));
  }
  /** A failed try counts too, so that a page that always fails can't stay at the head of the queue. */
  note(address, now, status) {
    const askedAt = now.toISOString();
    this.known[address] = { askedAt, last: status ? { at: askedAt, status } : this.known[address]?.last };
    this.unsaved = true;
  }
  /** Keeps what an overlapping run learnt meanwhile, and drops the pages that are no longer listed. */
  async save() {
    if (!this.unsaved) return;
    this.unsaved = false;
    await this.record.update((stored) => {
      const merged = {};
      for (const address of this.listed) {
        const [ours, theirs] = [this.known[address], stored[address]];
        const newer = theirs && theirs.askedAt > (ours?.askedAt ?? "") ? theirs : ours;
        if (newer) merged[address] = newer;
      }
      return merged;
    });
  }
};

// src/services/waiting/spacing.ts
function spacedAt(perSecond = Number.POSITIVE_INFINITY, signal) {
  let nextTurn = 0;
  return async () => {
    const now = performance.now();
    const turn = Math.max(now, nextTurn);
    nextTurn = turn + 1e3 / perSecond;
    if (turn > now) await pause(turn - now, signal);
  };
}

// src/commands/coverage/round.ts
const PER_SECOND = 9.5;
const AT_ONCE = 32;
const SAVE_EVERY = 1e4;
const MAX_FAULTS_IN_A_ROW = 10;
const Round = class {
  constructor(queue, parts) {
    this.queue = queue;
    this.parts = parts;
  }
  queue;
  parts;
  inspected = 0;
  stop;
  underWay = /* @__PURE__ */ new Set();
  faults = 0;
  faultsInARow = 0;
  lastFault = "";
  fatal;
  /** However it ends, what was learnt is saved first. */
  async run() {
    const { answers, quota, context } = this.parts;
    try {
      await this.startAll();
    } finally {
      await Promise.all(this.underWay);
      await answers.save();
      await quota.returnUnused();
    }
    if (context.signal.aborted) this.stop = "interrupted";
    if (this.fatal) throw this.fatal;
    if (this.faults === 0) return;
    const trouble = `${counted(this.faults, "inspection")} failed, and a later run tries again. ${this.lastFault}`;
    if (this.inspected === 0 && this.stop === "google-fault") throw new Failure(trouble);
    context.warn(trouble);
  }
  async startAll() {
    const { answers, quota, context } = this.parts;
    const turn = spacedAt(PER_SECOND);
    let savedAt = performance.now();
    for (const [position, address] of this.queue.entries()) {
      while (this.underWay.size >= (position === 1 ? 1 : AT_ONCE)) await Promise.race(this.underWay);
      await turn();
      if (this.stop || this.fatal || context.signal.aborted) return;
      if (!await quota.take(this.queue.length - position)) {
        this.stop = "quota";
        return;
      }
      const request = this.ask(address).finally(() => this.underWay.delete(request));
      this.underWay.add(request);
      if (performance.now() - savedAt < SAVE_EVERY) continue;
      await answers.save();
      savedAt = performance.now();
    }
  }
  async ask(address) {
    const { searchConsole, answers, context } = this.parts;
    try {
      const status = await inspect(searchConsole, publicUrl(this.parts, address));
      answers.note(address, context.now(), status);
      this.faultsInARow = 0;
      context.progress({ stage: "coverage", done: ++this.inspected, total: this.queue.length });
    } catch (error) {
      if (!context.signal.aborted) this.noteFault(address, error);
    }
  }
  noteFault(address, error) {
    if (error instanceof GoogleUnavailable && error.outOfQuota) {
      this.stop = "quota";
    } else if (error instanceof GoogleUnavailable || error instanceof GoogleRejection) {
      this.parts.answers.note(address, this.parts.context.now(), void 0);
      this.faults++;
      this.lastFault = `The last was ${publicUrl(this.parts, address)}: ${error.message}`;
      if (++this.faultsInARow >= Math.min(MAX_FAULTS_IN_A_ROW, Math.max(2, this.queue.length)))
        this.stop = "google-fault";
    } else {
      this.fatal ??= error;
    }
  }
};

// src/commands/coverage/coverage.ts
async function inspectCoverage({ ledger, state, site, settings, context }) {
  const keeping = { state, siteUrl: site.url, context };
  const listed = ledger.pages.map(({ address }) => address);
  const answers = new Inspections(listed, keeping);
  const quota = new Quota(settings.dailyQuota, keeping);
  await answers.load();
  const due = answers.due(context.now());
  const left = await quota.left();
  const queue = due.slice(0, Math.min(left, settings.maxInspections ?? left));
  let round;
  if (queue.length > 0) {
    const searchConsole = await openSearchConsole(settings, "read", context.signal);
    round = new Round(queue, { searchConsole, quota, answers, origin: site.origin, context });
    await round.run();
  }
  const pages = listed.flatMap((address) => {
    const last = answers.get(address)?.last;
    if (!last) return [];
    const indexed2 = last.status.verdict === "PASS" || last.status.verdict === "PARTIAL";
    return [{ url: publicUrl(site, address), indexed: indexed2, inspectedAt: last.at, ...last.status }];
  });
  const indexed = pages.filter((page) => page.indexed).length;
  const bound = queue.length === left ? "quota" : "max-inspections";
  return {
    siteUrl: site.url,
    counts: {
      listed: listed.length,
      indexed,
      notIndexed: pages.length - indexed,
      notInspected: listed.length - pages.length
    },
    inspectedNow: round?.inspected ?? 0,
    quotaLeft: await quota.left(),
    stopped: round?.stop ?? (queue.length < due.length ? bound : void 0),
    remembered: state !== void 0,
    pages
  };
}

// src/commands/coverage.ts
async function coverage(settings, shell) {
  const run = await openRun(settings, shell);
  const { ledger } = await publishedLedger(run);
  return inspectCoverage({ ...run, state: run.state?.store, ledger });
}
export {
  coverage
};
