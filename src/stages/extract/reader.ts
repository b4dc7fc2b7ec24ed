import type { ReadPage } from '../../model/page.ts';
import type { PageReader, ReadingRules } from '../../model/source.ts';
import { createExtractor, type Extractor } from './extractor.ts';
import { type ReadResult, type ReadTask, runJob } from './reading/jobs.ts';
import type { Workers } from './reading/workers.ts';

/** Until about here, the spare core is busy compiling this code, and a thread would have to compile it all again. */
const BYTES_WORTH_A_THREAD = 20_000_000;
/** What a page costs apart from its size, in the bytes that could be read in that time. */
const PAGE_OVERHEAD = 2000;
const BATCH_BYTES = 512_000;
const BATCH_PAGES = 24;
/** The main thread also feeds the workers and the network, so it reads only this much before it looks up. */
const TURN_BYTES = 200_000;

interface Waiting {
  job: ReadTask;
  resolve(outcome: ReadResult): void;
  reject(error: unknown): void;
}

/** Reads on the main thread, and on the other cores too once the site proves large. */
export function createPageReader(rules: ReadingRules): PageReader {
  const queue = new ReadingQueue(rules);
  return {
    readBytes: async ({ address, outline, bytes, charset }) =>
      (await queue.read({ address, outline, bytes, charset })).page as ReadPage,
    readFile: (request) => queue.read(request),
    close: () => queue.close(),
  };
}

class ReadingQueue {
  private readonly waiting: Waiting[] = [];
  private loading: Promise<Extractor> | undefined;
  private workers: Workers | undefined;
  private starting: Promise<void> | undefined;
  private bytesRead = 0;
  private pagesRead = 0;
  private isScheduled = false;
  private isClosed = false;

  constructor(private readonly rules: ReadingRules) {}

  async read(job: ReadTask): Promise<ReadResult> {
    this.loading ??= createExtractor(this.rules);
    const extract = await this.loading;
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.schedule(extract);
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.starting;
    await this.workers?.close();
  }

  /** Waiting for the event loop's next turn lets requests gather into batches. */
  private schedule(extract: Extractor): void {
    if (this.isScheduled || this.waiting.length === 0) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      while (this.workers?.hasRoom && this.waiting.length > 0) this.send(this.workers, this.takeBatch(), extract);
      const stop = this.bytesRead + TURN_BYTES;
      while (this.bytesRead < stop && this.waiting.length > 0) this.readHere(this.waiting.shift() as Waiting, extract);
      if (this.bytesRead > BYTES_WORTH_A_THREAD && !this.isClosed) this.starting ??= this.startWorkers();
      this.schedule(extract);
    });
  }

  private takeBatch(): Waiting[] {
    const usualSize = this.bytesRead / this.pagesRead;
    let bytes = 0;
    let count = 0;
    for (const { job } of this.waiting) {
      bytes += 'bytes' in job ? job.bytes.length : usualSize;
      if (++count === BATCH_PAGES || bytes >= BATCH_BYTES) break;
    }
    return this.waiting.splice(0, count);
  }

  private async send(workers: Workers, batch: Waiting[], extract: Extractor): Promise<void> {
    const outcomes = await workers.run(batch.map(({ job }) => job));
    batch.forEach((waiting, index) => {
      const outcome = outcomes[index];
      if (outcome) waiting.resolve(outcome);
      else this.readHere(waiting, extract);
    });
  }

  private readHere({ job, resolve, reject }: Waiting, extract: Extractor): void {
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

  private async startWorkers(): Promise<void> {
    try {
      this.workers = (await import('./reading/workers.ts')).Workers.start(this.rules);
    } catch {
      // Threads may be forbidden here. The main one reads on alone.
    }
  }
}
