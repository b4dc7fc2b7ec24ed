import * as v from 'valibot';
import { formatLedger, parseLedger } from '../../formats/ledger-file.ts';
import type { Context } from '../../model/context.ts';
import { digest } from '../../model/digest.ts';
import { Failure, messageOf } from '../../model/failure.ts';
import type { Ledger } from '../../model/ledger.ts';
import { howToMove, isPastOf, type SiteNames } from '../../model/moves.ts';
import type { PageTable } from '../../model/page-table.ts';
import type { SourceKind } from '../../model/source.ts';
import { type OutputFile, type Store, textFile } from '../../model/store.ts';
import type { PageCache } from '../../model/survey.ts';
import { formatPageCache, type PageCacheHeader, parsePageCache } from './page-cache-file.ts';

const LABEL_FILE = 'state.json';
const FORMAT = 'sitemap-keeper state';
const VERSION = 2;
const Label = v.object({ format: v.literal(FORMAT), version: v.number(), site: v.string() });
/** An older checkpoint would publish a site that has moved on. */
const CHECKPOINT_LIFE_MS = 6 * 3_600_000;

/** The private cache. Damage to it costs work and a warning, never a wrong result. */
export class State {
  #hasCheckpoint = false;
  /** The address in its label. */
  #site = '';
  readonly #remembered = new Map<string, OutputFile>();
  readonly #forCheckpoint = new Map<string, OutputFile>();

  private constructor(
    readonly store: Store,
    private readonly names: SiteNames,
    private readonly kind: SourceKind,
    private readonly context: Context,
  ) {}

  /** Undefined for a dry run after a move, which may not bring the state up to date. */
  static async open(
    store: Store,
    names: SiteNames & { dryRun?: boolean },
    kind: SourceKind,
    context: Context,
  ): Promise<State | undefined> {
    const { siteUrl } = names;
    const state = new State(store, names, kind, context);
    const label = await state.recallJson(LABEL_FILE, Label);
    if (label && !isPastOf(label.site, names)) {
      throw new Failure(
        `The state in ${store.label} belongs to ${label.site}, not to ${siteUrl}. Give each site its own "state". ${howToMove(label.site)}`,
      );
    }
    if (label && label.version > VERSION) {
      throw new Failure(`The state in ${store.label} is from a newer sitemap-keeper. Upgrade this one.`);
    }
    state.#site = label?.site ?? siteUrl;
    return state.#site !== siteUrl && names.dryRun ? undefined : state;
  }

  /** Call before publishing. After a move, what search engines were told is of addresses that are no more. */
  async followMove(): Promise<void> {
    if (this.#site === this.names.siteUrl) return;
    const records = await Promise.all(['announced', 'coverage'].map((prefix) => this.store.list(prefix)));
    await this.store.apply({ files: [], remove: records.flat() });
    this.#site = this.names.siteUrl;
    await this.store.apply({ files: [this.#label()] });
  }

  get #pagesName(): string {
    return `${this.kind}-pages.jsonl.gz`;
  }

  get #checkpointName(): string {
    return `${this.kind}-checkpoint.jsonl.gz`;
  }

  /** What the last run learnt under the same `key`. */
  async recall(key: string): Promise<PageCache | undefined> {
    return this.#readSound(this.#pagesName, (bytes) => parsePageCache(bytes, (header) => header.key === key));
  }

  /** What a stopped run had learnt, less whatever a ledger published since then contradicts. */
  async resume(key: string, ledger: Ledger | undefined): Promise<PageCache | undefined> {
    const isUsable = (header: PageCacheHeader): boolean =>
      header.key === key && this.context.now().getTime() - Date.parse(header.savedAt ?? '') < CHECKPOINT_LIFE_MS;
    const cache = await this.#readSound(this.#checkpointName, (bytes) => {
      this.#hasCheckpoint = true;
      return parsePageCache(bytes, isUsable);
    });
    // A folder may have been built again, and its files are cheap to hash.
    if (this.kind === 'folder') cache?.answered.clear();
    if (!cache || !ledger || cache.header.ledger === digest(formatLedger(ledger))) return cache;
    const agreed = ledger.pages.flatMap(({ address, folder, crawl }) => {
      const id = cache.table.idOf(address) ?? -1;
      const fingerprint = cache.table.pageAt(id)?.facts.fingerprint;
      return fingerprint && cache.answered.has(id) && (fingerprint === folder || fingerprint === crawl) ? [id] : [];
    });
    return { table: cache.table, answered: new Set(agreed) };
  }

  async checkpoint(cache: PageCache, key: string, ledger: Ledger | undefined): Promise<void> {
    const header = { key, savedAt: this.context.now().toISOString(), ledger: ledger && digest(formatLedger(ledger)) };
    await this.store.apply({
      files: [
        this.#label(),
        ...this.#forCheckpoint.values(),
        gzipFile(this.#checkpointName, formatPageCache(cache, header)),
      ],
    });
  }

  /** A small JSON file that an earlier run gave to `remember`. */
  recallJson<Shape extends v.GenericSchema>(name: string, shape: Shape): Promise<v.InferOutput<Shape> | undefined> {
    return this.#readSound(name, (bytes) => v.parse(shape, JSON.parse(bytes.toString())));
  }

  /** Written when the run ends, whether it published or was refused. */
  remember(name: string, value: unknown): void {
    this.#remembered.set(name, textFile(name, 'application/json', `${JSON.stringify(value)}\n`));
  }

  /** As `remember`, and also written if the run is stopped half-way. */
  rememberEvenIfStopped(name: string, value: unknown): void {
    this.remember(name, value);
    this.#forCheckpoint.set(name, this.#remembered.get(name) as OutputFile);
  }

  /** Drops the checkpoint: the next run must look afresh, since the site may have been mended. */
  async endBadly(): Promise<void> {
    if (this.#hasCheckpoint || this.#remembered.size > 0) await this.save([]);
  }

  pagesFile(table: PageTable, key: string): OutputFile {
    return gzipFile(this.#pagesName, formatPageCache({ table, answered: new Set() }, { key }));
  }

  async ledgerCopy(name: string): Promise<{ ledger: Ledger; bytes: Buffer } | undefined> {
    return this.#readSound(name, (bytes) => ({
      ledger: parseLedger(bytes, this.names.siteUrl, 'copy', this.names.movedFrom),
      bytes,
    }));
  }

  /** Ends a run that published. */
  async save(files: OutputFile[]): Promise<void> {
    await this.#tryToApply(
      [this.#label(), ...this.#remembered.values(), ...files],
      this.#hasCheckpoint ? [this.#checkpointName] : [],
    );
  }

  #label(): OutputFile {
    return textFile(
      LABEL_FILE,
      'application/json',
      `${JSON.stringify({ format: FORMAT, version: VERSION, site: this.#site })}\n`,
    );
  }

  async #tryToApply(files: OutputFile[], remove: string[]): Promise<void> {
    await this.store.apply({ files, remove }).catch((error) => {
      this.context.warn(`The state wasn't saved, so the next run does more work. ${messageOf(error)}`);
    });
  }

  async #readSound<Value>(name: string, parse: (bytes: Buffer) => Value | Promise<Value>): Promise<Value | undefined> {
    const file = await this.store.read(name);
    try {
      return file && (await parse(file.bytes));
    } catch {
      this.context.warn(`The state file ${name} in ${this.store.label} is damaged, so this run does without it.`);
      return undefined;
    }
  }
}

function gzipFile(name: string, bytes: Buffer): OutputFile {
  return { name, contentType: 'application/gzip', bytes: () => bytes };
}
