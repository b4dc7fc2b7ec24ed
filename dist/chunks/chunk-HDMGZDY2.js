import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  howToMove,
  isPastOf
} from "./chunk-BTK7NCKB.js";
import {
  array,
  getDotPath,
  instance,
  is,
  literal,
  maxValue,
  minValue,
  number,
  object,
  objectWithRest,
  optional,
  partial,
  picklist,
  pipe,
  record,
  regex,
  safeInteger,
  safeParse,
  strictObject,
  string
} from "./chunk-MDLRBSPH.js";
import {
  CHANGE_FREQUENCIES
} from "./chunk-KDQGFR32.js";
import {
  Failure,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  pathOf,
  rebase
} from "./chunk-UD4IZX43.js";
import {
  compareText
} from "./chunk-IRDX3FA4.js";

// src/formats/ledger-shape.ts
const text = string();
const matching = (pattern) => pipe(text, regex(pattern));
const date = matching(/^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\dZ)?$/);
const fileName = matching(/^[^/\\.][^/\\]*$/);
const dateFrom = picklist(["page", "list", "git", "old-sitemap", "site-sitemap", "run"]);
const yes = literal(true);
const DoubtList = array(
  object({
    kind: picklist(["folder", "crawl"]),
    page: text,
    since: date,
    ...partial(object({ shown: text, locked: yes, believed: yes })).entries
  })
);
const PAST_FIELDS = {
  lastmod: date,
  dateFrom,
  stated: date,
  folder: text,
  crawl: text,
  altered: yes,
  shifts: array(text),
  missed: yes
};
const Departed = strictObject({ page: text, left: date, ...partial(object(PAST_FIELDS)).entries });
const SECTIONS = {
  revision: optional(pipe(number(), safeInteger())),
  robotsRules: optional(picklist(["folder", "crawl", "none"])),
  unserved: array(text),
  departed: optional(array(Departed)),
  doubts: optional(DoubtList),
  inherited: optional(
    objectWithRest(
      { standIns: optional(array(matching(/^[^/\\.][^/\\]*(?:\/[^/\\.][^/\\]*)*$/))) },
      array(text)
    )
  ),
  learnt: optional(
    object({
      noise: array(matching(/^.{4}/)),
      shifts: array(text),
      watches: record(
        text,
        object({ samples: record(text, text), streaks: record(text, number()), day: optional(text) })
      )
    })
  )
};
const SECTION_NAMES = Object.keys(SECTIONS);
const Head = object({
  methods: record(text, text),
  files: record(fileName, object({ digest: text, lastmod: optional(date) })),
  ...SECTIONS,
  pages: instance(Array)
});
const ENTRY_FIELDS = {
  address: matching(/^\/[\w.~!$&'()*+,;=:@/?%-]*$/),
  ...PAST_FIELDS,
  hostSpelling: yes,
  changefreq: picklist(CHANGE_FREQUENCIES),
  priority: pipe(number(), minValue(0), maxValue(1)),
  title: text,
  language: text,
  alternates: array(object({ hreflang: text, target: text })),
  images: array(text),
  videos: array(
    object({
      thumbnail: text,
      title: text,
      description: text,
      details: optional(array(object({ name: text, text })))
    })
  ),
  article: object({ title: text, published: text }),
  news: object({ title: text, published: date, publication: text, language: text }),
  borrowed: partial(
    object({ hreflang: array(text), images: number(), videos: number(), changefreq: yes, priority: yes })
  ),
  child: fileName
};
function firstFault(data, basePath) {
  const head = safeParse(Head, data, { abortEarly: true });
  if (!head.success) return `"${getDotPath(head.issues[0])}" is missing or wrong`;
  for (const [at, entry] of head.output.pages.entries()) {
    if (!entry || !`${pathOf(String(entry.address))}/`.startsWith(basePath)) return `page ${at + 1} is not in the site`;
    for (const key in entry) {
      const isSound = Object.hasOwn(ENTRY_FIELDS, key) && is(ENTRY_FIELDS[key], entry[key]);
      if (!isSound) return `"${key}" of page ${at + 1} is wrong`;
    }
  }
  return void 0;
}

// src/formats/ledger-file.ts
const FORMAT = "sitemap-keeper ledger";
const VERSION = 2;
const PAGES_PER_CHUNK = 5e3;
function formatLedger(ledger) {
  let size = 0;
  for (const chunk of chunksOf(ledger)) size += chunk.length;
  const bytes = Buffer.allocUnsafe(size);
  let at = 0;
  for (const chunk of chunksOf(ledger)) at += chunk.copy(bytes, at);
  return bytes;
}
function isFormatOf(ledger, bytes) {
  let at = 0;
  for (const chunk of chunksOf(ledger)) {
    if (!chunk.equals(bytes.subarray(at, at + chunk.length))) return false;
    at += chunk.length;
  }
  return at === bytes.length;
}
function* chunksOf(ledger) {
  const { site, methods, files, pages } = ledger;
  const lines = (items) => items.map((item) => `
${item}`).join(",");
  const fileLines = Object.keys(files).sort().map((name) => `${JSON.stringify(name)}:${JSON.stringify(files[name])}`);
  const head = JSON.stringify({ format: FORMAT, version: VERSION, site, methods }).slice(0, -1);
  const sections = SECTION_NAMES.flatMap((name) => {
    const value = ledger[name];
    if (value === void 0) return [];
    const json = Array.isArray(value) ? `[${lines(value.map((item) => JSON.stringify(item)))}
]` : JSON.stringify(value);
    return `"${name}":${json},
`;
  });
  yield Buffer.from(`${head},
"files":{${lines(fileLines)}
},
${sections.join("")}"pages":[`);
  for (let at = 0; at < pages.length; at += PAGES_PER_CHUNK) {
    const chunk = pages.slice(at, at + PAGES_PER_CHUNK).map((entry) => JSON.stringify(entry));
    yield Buffer.from((at > 0 ? "," : "") + lines(chunk));
  }
  yield Buffer.from("\n]}\n");
}
function parseLedger(bytes, siteUrl, place, movedFrom) {
  const damaged = (cause) => new Failure(
    `The ledger ${place} is damaged (${cause}). Restore an earlier copy, or run once with "previous: sitemap", which takes the dates from the published sitemap.`
  );
  let data;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw damaged(
      Buffer.from(bytes).includes("\n<<<<<<<") ? "it holds a merge conflict" : messageOf(error).slice(0, 120)
    );
  }
  if (data?.format !== FORMAT || !Number.isInteger(data.version)) throw damaged("it is not a sitemap-keeper ledger");
  if (data.version > VERSION) {
    throw new Failure(
      `The ledger ${place} has format version ${data.version}, from a newer sitemap-keeper. Upgrade this one.`
    );
  }
  if (typeof data.site !== "string" || !URL.canParse(data.site)) throw damaged("it names no site");
  if (!isPastOf(data.site, { siteUrl, movedFrom })) {
    throw new Failure(
      `The ledger ${place} belongs to ${data.site}, not to ${siteUrl}. Correct "site-url" or "out". ` + howToMove(data.site)
    );
  }
  const [oldPath, newPath] = [data.site, siteUrl].map((url) => new URL(url).pathname);
  if (data.version === 1 && Array.isArray(data.pages)) for (const entry of data.pages) delete entry?.parts;
  const fault = firstFault(data, oldPath);
  if (fault) throw damaged(fault);
  const { site, methods, files, pages } = data;
  if (oldPath !== newPath) for (const entry of pages) entry.address = rebase(entry.address, oldPath, newPath);
  pages.sort((a, b) => compareText(a.address, b.address));
  const repeated = pages.find((entry, at) => entry.address === pages[at - 1]?.address);
  if (repeated) throw damaged(`it holds ${repeated.address} twice`);
  const sections = SECTION_NAMES.filter((name) => name in data).map((name) => [name, data[name]]);
  return { site, methods, files, ...Object.fromEntries(sections), pages };
}

export {
  DoubtList,
  formatLedger,
  isFormatOf,
  parseLedger
};
