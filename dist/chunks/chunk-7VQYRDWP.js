import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Pacer
} from "./chunk-CH2CXSEY.js";
import {
  eachLink
} from "./chunk-LAWO2SNL.js";
import {
  choicesThatShape
} from "./chunk-NIC3BX5O.js";
import {
  createExtractor,
  runJob
} from "./chunk-Y5MGEZYP.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";

// src/model/link-graph.ts
const UNREACHED = -1;
function depthsFrom(table, roots, sameAs, isAnswered = () => true) {
  const depths = new Int32Array(table.size).fill(UNREACHED);
  const queue = [];
  let depth = 0;
  const reach = (first) => {
    for (let id = first; id !== void 0 && depths[id] === UNREACHED; ) {
      depths[id] = depth;
      if (!isAnswered(id)) return;
      queue.push(id);
      id = sameAs?.get(id) ?? table.idOf(table.forwardOf(id));
    }
  };
  for (const root of roots) reach(root);
  for (const id of queue) {
    depth = depths[id] + 1;
    eachLink(table.links[id], reach);
  }
  return depths;
}
function followRedirects(table, start, maxRedirects) {
  let id = start;
  for (let hops = 0, steps = 0; hops <= maxRedirects && steps < 3 * (maxRedirects + 1); steps++) {
    const target = table.forwardOf(id);
    if (target === void 0) return { end: id, hops };
    const next = table.idOf(target);
    if (table.answers[id]?.kind !== "respelling") hops++;
    if (next === void 0) return target.startsWith("/") ? { end: void 0, hops } : { end: id, exit: target, hops };
    id = next;
  }
  return { end: void 0, hops: maxRedirects + 1 };
}

// src/stages/extract/reader.ts
const BYTES_WORTH_A_THREAD = 2e7;
const PAGE_OVERHEAD = 2e3;
const BATCH_BYTES = 512e3;
const BATCH_PAGES = 24;
const TURN_BYTES = 2e5;
function createPageReader(rules) {
  const queue = new ReadingQueue(rules);
  return {
    readBytes: async ({ address, outline, bytes, charset }) => (await queue.read({ address, outline, bytes, charset })).page,
    readFile: (request) => queue.read(request),
    close: () => queue.close()
  };
}
const ReadingQueue = class {
  constructor(rules) {
    this.rules = rules;
  }
  rules;
  waiting = [];
  loading;
  workers;
  starting;
  bytesRead = 0;
  pagesRead = 0;
  isScheduled = false;
  isClosed = false;
  async read(job) {
    this.loading ??= createExtractor(this.rules);
    const extract = await this.loading;
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.schedule(extract);
    });
  }
  async close() {
    this.isClosed = true;
    await this.starting;
    await this.workers?.close();
  }
  /** Waiting for the event loop's next turn lets requests gather into batches. */
  schedule(extract) {
    if (this.isScheduled || this.waiting.length === 0) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      while (this.workers?.hasRoom && this.waiting.length > 0) this.send(this.workers, this.takeBatch(), extract);
      const stop = this.bytesRead + TURN_BYTES;
      while (this.bytesRead < stop && this.waiting.length > 0) this.readHere(this.waiting.shift(), extract);
      if (this.bytesRead > BYTES_WORTH_A_THREAD && !this.isClosed) this.starting ??= this.startWorkers();
      this.schedule(extract);
    });
  }
  takeBatch() {
    const usualSize = this.bytesRead / this.pagesRead;
    let bytes = 0;
    let count = 0;
    for (const { job } of this.waiting) {
      bytes += "bytes" in job ? job.bytes.length : usualSize;
      if (++count === BATCH_PAGES || bytes >= BATCH_BYTES) break;
    }
    return this.waiting.splice(0, count);
  }
  async send(workers, batch, extract) {
    const outcomes = await workers.run(batch.map(({ job }) => job));
    batch.forEach((waiting, index) => {
      const outcome = outcomes[index];
      if (outcome) waiting.resolve(outcome);
      else this.readHere(waiting, extract);
    });
  }
  readHere({ job, resolve, reject }, extract) {
    this.pagesRead++;
    this.bytesRead += PAGE_OVERHEAD;
    try {
      const outcome = runJob(job, extract);
      this.bytesRead += outcome.size;
      resolve(outcome);
    } catch (error) {
      reject(error);
    }
  }
  async startWorkers() {
    try {
      this.workers = (await import("./workers-EK6Z3T2L.js")).Workers.start(this.rules);
    } catch {
    }
  }
};

// src/stages/extract/fingerprint/version.ts
const FINGERPRINT_VERSION = 3;

// src/commands/steps/open-source.ts
async function openSource(job) {
  const { settings, site, context, listed, pacer = new Pacer(settings), adaptReader = (reader2) => reader2 } = job;
  let reader;
  const readerFor = (settled) => {
    reader = adaptReader(createPageReader(readingRules(settings, settled)));
    return reader;
  };
  const open = settings.dir ? (await import("./folder-source-TUURKZEL.js")).openFolder : (await import("./crawl-source-KL526N3Y.js")).openCrawl;
  const opening = { settings, site, listed, readerFor, context, pacer };
  const source = await open(opening);
  if (settings.render === "off") return source;
  try {
    const { withRendering } = await import("./render-source-MFPXTNXO.js");
    return await withRendering(source, { settings, reader, context, pacer });
  } catch (error) {
    await source.close();
    throw error;
  }
}
function readingRules(settings, site) {
  const { contentSelector, ignoreSelector, images, videos, news, forms, maxFormChoices } = settings;
  return { site, contentSelector, ignoreSelector, images, videos, news, forms, maxFormChoices };
}
function fingerprintMethod(settings) {
  return `${FINGERPRINT_VERSION}-${digest(JSON.stringify(choicesThatShape("fingerprint", settings)), 8)}`;
}
function pageCacheKey(settings, site) {
  const choices = [site, choicesThatShape("facts", settings)];
  return `${fingerprintMethod(settings)}-${digest(JSON.stringify(choices))}`;
}

export {
  UNREACHED,
  depthsFrom,
  followRedirects,
  createPageReader,
  openSource,
  readingRules,
  fingerprintMethod,
  pageCacheKey
};
