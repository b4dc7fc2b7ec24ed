import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  piecesOf
} from "./chunk-ECE2KNSI.js";
import {
  emptyPageCache
} from "./chunk-S5YEYJ2V.js";
import {
  eachLink,
  packLinks
} from "./chunk-LAWO2SNL.js";
import {
  formatLedger,
  parseLedger
} from "./chunk-HDMGZDY2.js";
import {
  textFile
} from "./chunk-LBJTOACP.js";
import {
  howToMove,
  isPastOf
} from "./chunk-BTK7NCKB.js";
import {
  literal,
  number,
  object,
  parse,
  string
} from "./chunk-MDLRBSPH.js";
import "./chunk-KDQGFR32.js";
import {
  Failure,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/services/state/page-cache-file.ts
import { constants, createGunzip, gzipSync } from "node:zlib";
const ROWS_PER_BLOCK = 2e3;
function formatPageCache({ table, answered }, header) {
  const isAnswered = (id) => answered.has(id) && (table.answers[id]?.kind ?? "unknown") !== "unknown" && table.answers[id]?.kind !== "skipped";
  const isKept = (id) => table.pageAt(id)?.validator !== void 0 || isAnswered(id);
  const ids = usedIds(table, isKept);
  const renumber = renumbering(table.size, ids);
  const rowOf = (id) => {
    if (!isKept(id)) return [table.addressOf(id)];
    const row = [table.addressOf(id), table.answers[id], renumber(table.links[id] ?? "")];
    if (isAnswered(id)) row.push(1);
    return row;
  };
  const line = (value) => gzipSync(`${JSON.stringify(value)}
`, { level: constants.Z_BEST_SPEED });
  const blocks = [line({ ...header, rows: ids.length })];
  for (let at = 0; at < ids.length; at += ROWS_PER_BLOCK)
    blocks.push(line(ids.slice(at, at + ROWS_PER_BLOCK).map(rowOf)));
  return Buffer.concat(blocks);
}
async function parsePageCache(bytes, wanted) {
  const input = createGunzip({ chunkSize: 1 << 16 }).end(bytes);
  const cache = emptyPageCache();
  let header;
  for await (const line of piecesOf(input, "\n")) {
    if (!header) {
      header = JSON.parse(line);
      if (!wanted(header)) return void 0;
      continue;
    }
    for (const [address, answer, links, answered] of JSON.parse(line)) {
      const id = cache.table.append(address, answer, links);
      if (answered) cache.answered.add(id);
    }
  }
  if (header?.rows !== cache.table.size) throw new Error("it is cut short");
  return { ...cache, header };
}
function usedIds(table, isKept) {
  const all = [...table.addresses.keys()];
  const used = Uint8Array.from(all, (id) => Number(isKept(id)));
  if (!used.includes(0)) return all;
  const use = (id) => {
    used[id] = 1;
  };
  for (const id of all) if (isKept(id)) eachLink(table.links[id], use);
  return all.filter((id) => used[id]);
}
function renumbering(size, ids) {
  if (ids.at(-1) === ids.length - 1) return (links) => links;
  const newIds = new Uint32Array(size);
  for (const [newId, id] of ids.entries()) newIds[id] = newId;
  return (links) => {
    const moved = [];
    eachLink(links, (id) => moved.push(newIds[id]));
    return packLinks(Uint32Array.from(moved));
  };
}

// src/services/state/state.ts
const LABEL_FILE = "state.json";
const FORMAT = "sitemap-keeper state";
const VERSION = 2;
const Label = object({ format: literal(FORMAT), version: number(), site: string() });
const CHECKPOINT_LIFE_MS = 6 * 36e5;
const State = class _State {
  constructor(store, names, kind, context) {
    this.store = store;
    this.names = names;
    this.kind = kind;
    this.context = context;
  }
  store;
  names;
  kind;
  context;
  #hasCheckpoint = false;
  /** The address in its label. */
  #site = "";
  #remembered = /* @__PURE__ */ new Map();
  #forCheckpoint = /* @__PURE__ */ new Map();
  /** Undefined for a dry run after a move, which may not bring the state up to date. */
  static async open(store, names, kind, context) {
    const { siteUrl } = names;
    const state = new _State(store, names, kind, context);
    const label = await state.recallJson(LABEL_FILE, Label);
    if (label && !isPastOf(label.site, names)) {
      throw new Failure(
        `The state in ${store.label} belongs to ${label.site}, not to ${siteUrl}. Give each site its own "state". ${howToMove(label.site)}`
      );
    }
    if (label && label.version > VERSION) {
      throw new Failure(`The state in ${store.label} is from a newer sitemap-keeper. Upgrade this one.`);
    }
    state.#site = label?.site ?? siteUrl;
    return state.#site !== siteUrl && names.dryRun ? void 0 : state;
  }
  /** Call before publishing. After a move, what search engines were told is of addresses that are no more. */
  async followMove() {
    if (this.#site === this.names.siteUrl) return;
    const records = await Promise.all(["announced", "coverage"].map((prefix) => this.store.list(prefix)));
    await this.store.apply({ files: [], remove: records.flat() });
    this.#site = this.names.siteUrl;
    await this.store.apply({ files: [this.#label()] });
  }
  get #pagesName() {
    return `${this.kind}-pages.jsonl.gz`;
  }
  get #checkpointName() {
    return `${this.kind}-checkpoint.jsonl.gz`;
  }
  /** What the last run learnt under the same `key`. */
  async recall(key) {
    return this.#readSound(this.#pagesName, (bytes) => parsePageCache(bytes, (header) => header.key === key));
  }
  /** What a stopped run had learnt, less whatever a ledger published since then contradicts. */
  async resume(key, ledger) {
    const isUsable = (header) => header.key === key && this.context.now().getTime() - Date.parse(header.savedAt ?? "") < CHECKPOINT_LIFE_MS;
    const cache = await this.#readSound(this.#checkpointName, (bytes) => {
      this.#hasCheckpoint = true;
      return parsePageCache(bytes, isUsable);
    });
    if (this.kind === "folder") cache?.answered.clear();
    if (!cache || !ledger || cache.header.ledger === digest(formatLedger(ledger))) return cache;
    const agreed = ledger.pages.flatMap(({ address, folder, crawl }) => {
      const id = cache.table.idOf(address) ?? -1;
      const fingerprint = cache.table.pageAt(id)?.facts.fingerprint;
      return fingerprint && cache.answered.has(id) && (fingerprint === folder || fingerprint === crawl) ? [id] : [];
    });
    return { table: cache.table, answered: new Set(agreed) };
  }
  async checkpoint(cache, key, ledger) {
    const header = { key, savedAt: this.context.now().toISOString(), ledger: ledger && digest(formatLedger(ledger)) };
    await this.store.apply({
      files: [
        this.#label(),
        ...this.#forCheckpoint.values(),
        gzipFile(this.#checkpointName, formatPageCache(cache, header))
      ]
    });
  }
  /** A small JSON file that an earlier run gave to `remember`. */
  recallJson(name, shape) {
    return this.#readSound(name, (bytes) => parse(shape, JSON.parse(bytes.toString())));
  }
  /** Written when the run ends, whether it published or was refused. */
  remember(name, value) {
    this.#remembered.set(name, textFile(name, "application/json", `${JSON.stringify(value)}
`));
  }
  /** As `remember`, and also written if the run is stopped half-way. */
  rememberEvenIfStopped(name, value) {
    this.remember(name, value);
    this.#forCheckpoint.set(name, this.#remembered.get(name));
  }
  /** Drops the checkpoint: the next run must look afresh, since the site may have been mended. */
  async endBadly() {
    if (this.#hasCheckpoint || this.#remembered.size > 0) await this.save([]);
  }
  pagesFile(table, key) {
    return gzipFile(this.#pagesName, formatPageCache({ table, answered: /* @__PURE__ */ new Set() }, { key }));
  }
  async ledgerCopy(name) {
    return this.#readSound(name, (bytes) => ({
      ledger: parseLedger(bytes, this.names.siteUrl, "copy", this.names.movedFrom),
      bytes
    }));
  }
  /** Ends a run that published. */
  async save(files) {
    await this.#tryToApply(
      [this.#label(), ...this.#remembered.values(), ...files],
      this.#hasCheckpoint ? [this.#checkpointName] : []
    );
  }
  #label() {
    return textFile(
      LABEL_FILE,
      "application/json",
      `${JSON.stringify({ format: FORMAT, version: VERSION, site: this.#site })}
`
    );
  }
  async #tryToApply(files, remove) {
    await this.store.apply({ files, remove }).catch((error) => {
      this.context.warn(`The state wasn't saved, so the next run does more work. ${messageOf(error)}`);
    });
  }
  async #readSound(name, parse2) {
    const file = await this.store.read(name);
    try {
      return file && await parse2(file.bytes);
    } catch {
      this.context.warn(`The state file ${name} in ${this.store.label} is damaged, so this run does without it.`);
      return void 0;
    }
  }
};
function gzipFile(name, bytes) {
  return { name, contentType: "application/gzip", bytes: () => bytes };
}
export {
  State
};
