import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Tinypool } from 'tinypool';
import type { ReadingRules } from '../../../model/source.ts';
import type { Batch } from '../page-worker.ts';
import type { ReadResult, ReadTask } from './jobs.ts';

/** The main thread can't hand out and take in pages faster than this many read them. */
const MOST_THREADS = 3;
/** One being read and others waiting, so that a thread isn't idle while the main one is busy with a page. */
const BATCHES_PER_THREAD = 3;
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 384 };

/** Copies are moved, since the bytes may share their memory with others, and are needed again if the thread fails. */
function withBytesCopied(jobs: ReadTask[]): { copies: ReadTask[]; memory: ArrayBuffer } {
  const all = Buffer.allocUnsafeSlow(jobs.reduce((size, job) => size + ('bytes' in job ? job.bytes.length : 0), 0));
  let end = 0;
  const copies = jobs.map((job) => {
    if (!('bytes' in job)) return job;
    all.set(job.bytes, end);
    end += job.bytes.length;
    return { ...job, bytes: all.subarray(end - job.bytes.length, end) };
  });
  return { copies, memory: all.buffer as ArrayBuffer };
}

/** Threads that read pages. Idle ones don't keep the process alive. */
export class Workers {
  private underWay = 0;
  private usable = false;

  private constructor(
    private readonly pool: Tinypool,
    private readonly threads: number,
    private readonly rules: ReadingRules,
  ) {
    pool.on('error', () => this.close());
    // Work is handed out only once an empty batch has come back from each.
    const probes = Array.from({ length: threads }, () => pool.run({ rules, jobs: [] } satisfies Batch));
    Promise.all(probes).then(
      () => {
        this.usable = this.closing === undefined;
      },
      () => this.close(),
    );
  }

  private closing: Promise<void> | undefined;

  /** Undefined with no core to spare, or no worker's file, as when run from source or bundled again by a user. */
  static start(rules: ReadingRules): Workers | undefined {
    const threads = Math.min(availableParallelism() - 1, MOST_THREADS);
    const filename = path.join(path.dirname(fileURLToPath(import.meta.url)), 'page-worker.js');
    if (threads < 1 || !existsSync(filename)) return undefined;
    const pool = new Tinypool({
      filename,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: BATCHES_PER_THREAD,
      resourceLimits: HEAP_LIMITS,
      execArgv: [],
    });
    return new Workers(pool, threads, rules);
  }

  get hasRoom(): boolean {
    return this.usable && this.underWay < this.threads * BATCHES_PER_THREAD;
  }

  /** Never rejects: a job that a thread couldn't do, for lack of memory say, has no outcome. */
  async run(jobs: ReadTask[]): Promise<(ReadResult | undefined)[]> {
    const { copies, memory } = withBytesCopied(jobs);
    this.underWay++;
    try {
      return await this.pool.run({ rules: this.rules, jobs: copies } satisfies Batch, { transferList: [memory] });
    } catch {
      return [];
    } finally {
      this.underWay--;
    }
  }

  close(): Promise<void> {
    this.usable = false;
    this.closing ??= this.pool.destroy().catch(() => {});
    return this.closing;
  }
}
