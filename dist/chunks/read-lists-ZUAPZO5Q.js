import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  besideIndex,
  fetchPlace,
  shownPlace
} from "./chunk-TJTEVSUJ.js";
import {
  formOf,
  kindOf,
  lineAt,
  linesOf,
  occurrences,
  readXml,
  recordOf,
  startOfLine,
  textOf,
  unpack
} from "./chunk-DTVVGKV6.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-S6FJFCEI.js";
import {
  FREQUENCY_REMEDY,
  MAX_ENTRIES,
  MEBIBYTE,
  PRIORITY_REMEDY,
  toChangefreq,
  toPriority
} from "./chunk-XPYRK7QW.js";
import {
  CHANGE_FREQUENCIES
} from "./chunk-KDQGFR32.js";
import {
  Failure,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import "./chunk-BFY3EFIW.js";
import {
  DAY,
  dayOf,
  toLastmod
} from "./chunk-WPZCLPHM.js";
import {
  crawlUrl,
  isAddress,
  isWebAddress,
  locate,
  withoutCredentials
} from "./chunk-UD4IZX43.js";
import {
  counted,
  grouped
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/lists/row.ts
const FIELDS = ["url", "lastmod", "changefreq", "priority"];
const List = class {
  constructor(label, warn) {
    this.label = label;
    this.warn = warn;
  }
  label;
  warn;
  /** What `Row.number` counts. */
  unit = "line";
  /** Written by a program that the user may not control, so a bad hint costs only itself. */
  isFeed = false;
  at(number) {
    return number === void 0 ? this.label : `${this.label}, ${this.unit} ${number}`;
  }
  failure(problem, number) {
    return new Failure(`urls: ${this.at(number)}: ${problem}`);
  }
};
const NAMES = {
  url: ["url", "loc", "urls", "pageurl", "permalink", "link", "address", "path", "href", "uri", "location", "route"].concat(["page", "pages", "toppages", "landingpage", "targetpage", "pagepath", "fullurl", "webaddress"]).concat(["pageaddress", "pagelink", "links", "paths", "addresses", "canonicalurl", "canonical", "slug"]),
  lastmod: ["lastmod", "lastmodified", "datemodified", "modifiedat", "modified", "updatedat", "lastupdated", "updated"].concat(["lastmodifieddate", "lastmoddate", "modifieddate", "modificationdate", "lastmodification", "modifiedon"]).concat(["lastupdate", "dateupdated", "updateddate", "updatedon", "lastchanged", "lastchange", "lastedited"]).concat(["date", "datepublished", "publishedat", "published", "pubdate"]),
  changefreq: ["changefreq", "changefrequency", "frequency", "updatefrequency", "freq"],
  priority: ["priority", "prio", "sitemappriority"]
};
function positionsOf(field, names) {
  const plain = names.map(
    (name) => name.slice(0, 100).normalize("NFKC").toLowerCase().replace(/\([^()]*\)|[^\p{L}]/gu, "")
  );
  return NAMES[field].map((name) => plain.indexOf(name)).filter((position) => position >= 0);
}
function isBlank(text) {
  return /^(?:|[-–—]|#?n\/a|na|null|none|nan|undefined|\\N)$/i.test(text);
}
function quoted(text) {
  return `"${text.length > 120 ? `${text.slice(0, 120)}\u2026` : text}"`;
}

// src/stages/source/lists/addresses.ts
const PAGE_ENDING = /\.(?:[sx]?html?|php|aspx?|jsp|pdf)(?:[?#]|$)/i;
const HOST = new RegExp("^(?:(?:[\\p{L}\\d-]{1,63}\\.){1,10}\\p{L}{2,63}|localhost|[\\d.]{7,15})(?::\\d+)?(?=[/?#]|$)", "u");
const MAX_TEXT = 16384;
function unwrapped(text) {
  return text.replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "").normalize("NFC").trim().replace(/^["'“‘<](.*)["'”’>]$/, "$1");
}
function plainLink(text, site) {
  if (/^(?:https?:\/\/|\/)/i.test(text)) return text;
  const host = HOST.exec(text)?.[0];
  return host && !PAGE_ENDING.test(host) ? `${new URL(site.url).protocol}//${text}` : void 0;
}
function targetOf(given, site) {
  if (given.length > MAX_TEXT) return void 0;
  const text = unwrapped(given);
  const link = plainLink(text, site);
  if (link) return locate(site, link);
  return isRelativePath(text) ? locate(site, text) : void 0;
}
function isRelativePath(text) {
  if (/[\s"{<]|^[^/]*:|^https?\/|^#/i.test(text) || isBlank(text) || !new RegExp("\\p{L}", "u").test(text)) return false;
  return /[/\\]/.test(text) || PAGE_ENDING.test(text);
}
function pageLikeness(text, site) {
  const target = targetOf(text, site);
  if (target === void 0) return 0;
  if (!isAddress(target)) return text.includes("/") ? 1 : 0;
  return plainLink(unwrapped(text), site) ? 3 : 2;
}

// src/stages/source/lists/feed.ts
function* feedRows(text, list, onChild) {
  list.isFeed = true;
  let kind;
  for (const event of readXml(text)) {
    if (event.kind === "fault") judgeFault(event, list);
    else if (event.kind === "root") {
      kind = kindOf(event.element);
      if (!kind)
        throw list.failure(`its root is <${event.element.name.slice(0, 60)}>. Give a sitemap, an index, RSS or Atom.`);
    } else {
      const record = kind && recordOf(kind, event.element);
      if (!record) continue;
      const row = { ...record, number: record.line };
      if (kind === "index") onChild(row);
      else yield row;
    }
  }
}
function judgeFault({ cause, detail, line, within }, list) {
  if (cause === "syntax" || cause === "limit") {
    throw list.failure(`the XML can't be read: ${detail.slice(0, 120)}. Mend the file, or download it again.`, line);
  }
  if (cause === "entity" && /^(?:loc|link|guid)$/.test(within ?? "")) {
    throw list.failure("the address holds an entity that XML does not define. Write the character itself.", line);
  }
}

// src/stages/source/lists/objects.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof URL);
}
function itemReader() {
  let last;
  return (item, number) => {
    if (!isObject(item)) return { number, url: textOf2(item) ?? "" };
    const names = Object.keys(item);
    const signature = names.join();
    if (last?.signature !== signature) last = { signature, keys: keysAmong(names) };
    const { keys } = last;
    const [url = "", lastmod, changefreq, priority] = FIELDS.map(
      (field) => [...keys[field] ?? [], field].map((key) => textOf2(item[key])).find(Boolean)
    );
    return { number, url, lastmod, changefreq, priority };
  };
}
function keysAmong(names) {
  return Object.fromEntries(FIELDS.map((field) => [field, positionsOf(field, names).map((at) => names[at])]));
}
function textOf2(value) {
  if (value === void 0 || value === null) return void 0;
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (value instanceof URL) return value.href;
  if (Array.isArray(value)) return "[\u2026]";
  return typeof value === "object" ? "{\u2026}" : String(value);
}

// src/stages/source/lists/plain-list.ts
function isComment(line) {
  return /^(?:#|\/\/(?:\s|$)|```)/.test(line);
}
const BULLET = /^(?:[-*•]|\d{1,7}[.)])\s+/;
const DATED = /^(\S+) +(\d{4}-\d\d-\d\d(?: \d\d?:\d\d)?\S*(?: (?:UTC|GMT|[+-]\d\d:?\d\d))?)(?: +([a-z]+))?(?: +([\d.]+))?$/i;
const UNDATED = new RegExp(`^(\\S+)()(?: +(${CHANGE_FREQUENCIES.join("|")}))?(?: +([01]\\.\\d+))?$`, "i");
function* plainRows(text) {
  for (const { line: number, text: line } of linesOf(text)) {
    if (isComment(line) || /^[,;\s]+$/.test(line)) continue;
    const content = (line.split(/\s#/, 1)[0] ?? "").replace(BULLET, "");
    if (!content.includes("/") && positionsOf("url", [content]).length > 0) continue;
    const gap = content.startsWith("/") ? /\s(?=https?:\/\/|\/\S)/ : /\s(?=https?:\/\/)/;
    for (const piece of content.split(gap)) yield rowOf(piece.trim(), number);
  }
}
function rowOf(text, number) {
  const [, url = text, lastmod, changefreq, priority] = DATED.exec(text) ?? UNDATED.exec(text) ?? [];
  return { number, url: unquoted(url), lastmod, changefreq, priority };
}
function unquoted(text) {
  const bare = text.replace(/[,;]{1,50}$/, "");
  return /^".*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"') : bare;
}

// src/stages/source/lists/json.ts
const NOT_PAGES = /^_?(?:authors?|hubs|images|assets|errors|warnings|meta|pagination|excluded?)$/i;
const NEXT_PAGE = ["next", "next_url", "nextUrl", "next_page", "nextPage", "next_cursor", "nextPageToken"];
const MAX_JSON_CONTAINERS = 5e6;
const MAX_DEPTH = 6;
const SAMPLE_ITEMS = 100;
function jsonIn(text) {
  for (const { line, text: first } of linesOf(text)) {
    if (isComment(first)) continue;
    if (!/^(?:\{|\[\s*(?:["{[\]/]|$))/.test(first)) return void 0;
    const body = text.slice(startOfLine(text, line)).trimEnd();
    return "\n".repeat(line - 1) + (body.endsWith("```") ? body.slice(0, -3) : body);
  }
  return void 0;
}
function* jsonRows(text, site, list) {
  if (occurrences(text, "{") + occurrences(text, "[") > MAX_JSON_CONTAINERS) {
    throw list.failure(
      `it has over ${grouped(MAX_JSON_CONTAINERS)} objects and arrays. Export only the pages' own fields.`
    );
  }
  const rowOf2 = itemReader();
  if (isJsonLines(text)) {
    for (const { line, text: value2 } of linesOf(text)) yield rowOf2(parsed(value2, list, line), line);
    return;
  }
  const value = parsed(text, list);
  const arrays = Array.isArray(value) ? [value] : arraysIn(value, site, 0);
  if (isObject(value)) inspectEnvelope(value, arrays, list);
  list.unit = "item";
  let number = 0;
  for (const items of arrays) for (const item of items) yield rowOf2(item, ++number);
}
function isJsonLines(text) {
  const [first, second] = linesOf(text);
  return Boolean(first?.text.startsWith("{") && first.text.endsWith("}") && second?.text.startsWith("{"));
}
function parsed(text, list, line) {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1]);
    const found = position >= 0 ? lineAt(text, position) : void 0;
    const cause = messageOf(error).replace(/ (?:in JSON )?at position.*| is not valid JSON$/s, "").replace(/\s+/g, " ");
    throw list.failure(
      `it isn't valid JSON (${cause}). Look for a comment, a last comma or a cut-off end.`,
      line ?? found
    );
  }
}
function arraysIn(value, site, depth) {
  const rowOf2 = itemReader();
  const isPage = (item) => pageLikeness(rowOf2(item, 0).url, site) > 0;
  if (Array.isArray(value)) return value.length === 0 || value.slice(0, SAMPLE_ITEMS).some(isPage) ? [value] : [];
  if (!isObject(value) || depth === MAX_DEPTH) return [];
  const members = Object.entries(value);
  if (pageLikeness(members[0]?.[0] ?? "", site) === 3) {
    return [members.map(([url, hints]) => isObject(hints) ? { ...hints, url } : url)];
  }
  const arrays = members.flatMap(([key, member]) => NOT_PAGES.test(key) ? [] : arraysIn(member, site, depth + 1));
  return depth === 0 && !arrays.some((items) => items.length > 0) && "url" in value && isPage(value) && !("status" in value) ? [[value]] : arrays;
}
function inspectEnvelope(value, arrays, list) {
  if ([value.error, value.errors].flat().some((error) => error && JSON.stringify(error) !== "{}")) {
    throw list.failure("the JSON reports an error in place of a whole list. Check the service that gave it.");
  }
  if (arrays.length === 0) {
    throw list.failure('the JSON holds no list of pages. Give an array of addresses, or of objects with a "url".');
  }
  if (NEXT_PAGE.some((key) => value[key])) {
    list.warn(
      `${list.label}: this is one page of a longer answer, and the rest isn't read. Ask for all of it at once.`
    );
  }
}

// src/stages/source/lists/table.ts
import { Readable } from "node:stream";

// node_modules/csv-parse/lib/index.js
import { Transform } from "stream";

// node_modules/csv-parse/lib/utils/is_object.js
var is_object = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-parse/lib/api/CsvError.js
var CsvError = class _CsvError extends Error {
  constructor(code, message, options, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ").trim();
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString(options.encoding) : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = function(columns) {
  const normalizedColumns = [];
  for (let i = 0, l = columns.length; i < l; i++) {
    const column = columns[i];
    if (column === void 0 || column === null || column === false) {
      normalizedColumns[i] = { disabled: true };
    } else if (typeof column === "string" || typeof column === "number") {
      normalizedColumns[i] = { name: `${column}` };
    } else if (is_object(column)) {
      if (typeof column.name !== "string") {
        throw new CsvError("CSV_OPTION_COLUMNS_MISSING_NAME", [
          "Option columns missing name:",
          `property "name" is required at position ${i}`,
          "when column is an object literal"
        ]);
      }
      normalizedColumns[i] = column;
    } else {
      throw new CsvError("CSV_INVALID_COLUMN_DEFINITION", [
        "Invalid column definition:",
        "expect a string or a literal object,",
        `got ${JSON.stringify(column)} at position ${i}`
      ]);
    }
  }
  return normalizedColumns;
};

// node_modules/csv-parse/lib/utils/ResizeableBuffer.js
var ResizeableBuffer = class {
  constructor(size = 100) {
    this.size = size;
    this.length = 0;
    this.buf = Buffer.allocUnsafe(size);
  }
  prepend(val) {
    if (Buffer.isBuffer(val)) {
      const length = this.length + val.length;
      if (length >= this.size) {
        this.resize();
        if (length >= this.size) {
          throw Error("INVALID_BUFFER_STATE");
        }
      }
      const buf = this.buf;
      this.buf = Buffer.allocUnsafe(this.size);
      val.copy(this.buf, 0);
      buf.copy(this.buf, val.length);
      this.length += val.length;
    } else {
      const length = this.length++;
      if (length === this.size) {
        this.resize();
      }
      const buf = this.clone();
      this.buf[0] = val;
      buf.copy(this.buf, 1, 0, length);
    }
  }
  append(val) {
    const length = this.length++;
    if (length === this.size) {
      this.resize();
    }
    this.buf[length] = val;
  }
  clone() {
    return Buffer.from(this.buf.slice(0, this.length));
  }
  resize() {
    const length = this.length;
    this.size = this.size * 2;
    const buf = Buffer.allocUnsafe(this.size);
    this.buf.copy(buf, 0, 0, length);
    this.buf = buf;
  }
  toString(encoding) {
    if (encoding) {
      return this.buf.toString(encoding, 0, this.length);
    } else {
      return Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
    }
  }
  toJSON() {
    return this.toString("utf8");
  }
  reset() {
    this.length = 0;
  }
};
var ResizeableBuffer_default = ResizeableBuffer;

// node_modules/csv-parse/lib/api/init_state.js
var init_state = function(options) {
  const timchars = [
    // Basic Latin
    32,
    // [Space](https://www.fileformat.info/info/unicode/char/0020/index.htm)
    9,
    // [CHARACTER TABULATION (HT)](https://www.fileformat.info/info/unicode/char/0009/index.htm)
    10,
    // [LINE FEED (LF)](https://www.fileformat.info/info/unicode/char/000a/index.htm)
    13,
    // [CARRIAGE RETURN (CR)](https://www.fileformat.info/info/unicode/char/000d/index.htm)
    12,
    // [FORM FEED (FF)](https://www.fileformat.info/info/unicode/char/000c/index.htm)
    11,
    // [LINE TABULATION (VT)](https://www.fileformat.info/info/unicode/char/000b/index.htm)
    // Latin-1 Supplement
    160,
    // [NO-BREAK SPACE (NBSP)](https://www.fileformat.info/info/unicode/char/00a0/index.htm)
    // Ogham
    5760,
    // [OGHAM SPACE MARK](https://www.fileformat.info/info/unicode/char/1680/index.htm)
    // General Punctuation
    8192,
    // [EN QUAD](https://www.fileformat.info/info/unicode/char/2000/index.htm)
    8193,
    // [EM QUAD](https://www.fileformat.info/info/unicode/char/2001/index.htm)
    8194,
    // [EN SPACE](https://www.fileformat.info/info/unicode/char/2002/index.htm)
    8195,
    // [EM SPACE](https://www.fileformat.info/info/unicode/char/2003/index.htm)
    8196,
    // [THREE-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2004/index.htm)
    8197,
    // [FOUR-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2005/index.htm)
    8198,
    // [SIX-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2006/index.htm)
    8199,
    // [FIGURE SPACE](https://www.fileformat.info/info/unicode/char/2007/index.htm)
    8200,
    // [PUNCTUATION SPACE](https://www.fileformat.info/info/unicode/char/2008/index.htm)
    8201,
    // [THIN SPACE](https://www.fileformat.info/info/unicode/char/2009/index.htm)
    8202,
    // [HAIR SPACE](https://www.fileformat.info/info/unicode/char/200a/index.htm)
    8232,
    // [LINE SEPARATOR](https://www.fileformat.info/info/unicode/char/2028/index.htm)
    8233,
    // [PARAGRAPH SEPARATOR](https://www.fileformat.info/info/unicode/char/2029/index.htm)
    8239,
    // [NARROW NO-BREAK SPACE (NNBSP)](https://www.fileformat.info/info/unicode/char/202f/index.htm)
    8287,
    // [MEDIUM MATHEMATICAL SPACE (MMSP)](https://www.fileformat.info/info/unicode/char/205f/index.htm)
    12288,
    // [IDEOGRAPHIC SPACE](https://www.fileformat.info/info/unicode/char/3000/index.htm)
    65279
    // [ZERO WIDTH NO-BREAK SPACE (BOM)](https://www.fileformat.info/info/unicode/char/feff/index.htm)
  ].reduce((acc, codepoint) => {
    const encoded = Buffer.from(
      String.fromCharCode(codepoint),
      options.encoding
    );
    if (codepoint !== 63 && encoded.length === 1 && encoded[0] === 63) {
      return acc;
    }
    acc.push(encoded);
    return acc;
  }, []);
  const timcharFirstBytes = new Uint8Array(256);
  for (const t of timchars) timcharFirstBytes[t[0]] = 1;
  return {
    bomSkipped: false,
    bufBytesStart: 0,
    castField: options.cast_function,
    commenting: false,
    delimiterBufPrevious: void 0,
    delimiterDiscovered: false,
    // Current error encountered by a record
    error: void 0,
    enabled: options.from_line === 1,
    escaping: false,
    escapeIsQuote: Buffer.isBuffer(options.escape) && Buffer.isBuffer(options.quote) && Buffer.compare(options.escape, options.quote) === 0,
    // columns can be `false`, `true`, `Array`
    expectedRecordLength: Array.isArray(options.columns) ? options.columns.length : void 0,
    field: new ResizeableBuffer_default(20),
    firstLineToHeaders: options.cast_first_line_to_header,
    needMoreDataSize: Math.max(
      // Skip if the remaining buffer smaller than comment
      options.comment !== null ? options.comment.length : 0,
      ...options.delimiter ? options.delimiter.map((delimiter) => delimiter.length) : [],
      // Auto discovery of delimiter is limited to 1 character
      options.delimiter_auto ? 1 : 0,
      // Skip if the remaining buffer can be escape sequence
      options.quote !== null ? options.quote.length : 0,
      ...timchars.map((t) => t.length)
    ),
    previousBuf: void 0,
    quoting: false,
    stop: false,
    rawBuffer: new ResizeableBuffer_default(100),
    record: [],
    recordHasError: false,
    record_length: 0,
    recordDelimiterMaxLength: options.record_delimiter.length === 0 ? 0 : Math.max(...options.record_delimiter.map((v) => v.length)),
    trimChars: [
      Buffer.from(" ", options.encoding)[0],
      Buffer.from("	", options.encoding)[0]
    ],
    wasQuoting: false,
    wasRowDelimiter: false,
    timchars,
    timcharFirstBytes
  };
};

// node_modules/csv-parse/lib/utils/underscore.js
var underscore = function(str) {
  return str.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-parse/lib/api/normalize_options.js
var normalize_options = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  if (options.encoding === void 0 || options.encoding === true) {
    options.encoding = "utf8";
  } else if (options.encoding === null || options.encoding === false) {
    options.encoding = null;
  } else if (typeof options.encoding !== "string" && options.encoding !== null) {
    throw new CsvError(
      "CSV_INVALID_OPTION_ENCODING",
      [
        "Invalid option encoding:",
        "encoding must be a string or null to return a buffer,",
        `got ${JSON.stringify(options.encoding)}`
      ],
      options
    );
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_BOM",
      [
        "Invalid option bom:",
        "bom must be true,",
        `got ${JSON.stringify(options.bom)}`
      ],
      options
    );
  }
  options.cast_function = null;
  if (options.cast === void 0 || options.cast === null || options.cast === false || options.cast === "") {
    options.cast = void 0;
  } else if (typeof options.cast === "function") {
    options.cast_function = options.cast;
    options.cast = true;
  } else if (options.cast !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST",
      [
        "Invalid option cast:",
        "cast must be true or a function,",
        `got ${JSON.stringify(options.cast)}`
      ],
      options
    );
  }
  if (options.cast_date === void 0 || options.cast_date === null || options.cast_date === false || options.cast_date === "") {
    options.cast_date = false;
  } else if (options.cast_date === true) {
    options.cast_date = function(value) {
      const date = Date.parse(value);
      return !isNaN(date) ? new Date(date) : value;
    };
  } else if (typeof options.cast_date !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST_DATE",
      [
        "Invalid option cast_date:",
        "cast_date must be true or a function,",
        `got ${JSON.stringify(options.cast_date)}`
      ],
      options
    );
  }
  options.cast_first_line_to_header = void 0;
  if (options.columns === true) {
    options.cast_first_line_to_header = void 0;
  } else if (typeof options.columns === "function") {
    options.cast_first_line_to_header = options.columns;
    options.columns = true;
  } else if (Array.isArray(options.columns)) {
    options.columns = normalize_columns_array(options.columns);
  } else if (options.columns === void 0 || options.columns === null || options.columns === false) {
    options.columns = false;
  } else {
    throw new CsvError(
      "CSV_INVALID_OPTION_COLUMNS",
      [
        "Invalid option columns:",
        "expect an array, a function or true,",
        `got ${JSON.stringify(options.columns)}`
      ],
      options
    );
  }
  if (options.group_columns_by_name === void 0 || options.group_columns_by_name === null || options.group_columns_by_name === false) {
    options.group_columns_by_name = false;
  } else if (options.group_columns_by_name !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "expect an boolean,",
        `got ${JSON.stringify(options.group_columns_by_name)}`
      ],
      options
    );
  } else if (options.columns === false) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "the `columns` mode must be activated."
      ],
      options
    );
  }
  if (options.comment === void 0 || options.comment === null || options.comment === false || options.comment === "") {
    options.comment = null;
  } else {
    if (typeof options.comment === "string") {
      options.comment = Buffer.from(options.comment, options.encoding);
    }
    if (!Buffer.isBuffer(options.comment)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_COMMENT",
        [
          "Invalid option comment:",
          "comment must be a buffer or a string,",
          `got ${JSON.stringify(options.comment)}`
        ],
        options
      );
    }
  }
  if (options.comment_no_infix === void 0 || options.comment_no_infix === null || options.comment_no_infix === false) {
    options.comment_no_infix = false;
  } else if (options.comment_no_infix !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_COMMENT",
      [
        "Invalid option comment_no_infix:",
        "value must be a boolean,",
        `got ${JSON.stringify(options.comment_no_infix)}`
      ],
      options
    );
  }
  if (options.delimiter_auto === void 0 || options.delimiter_auto === null || options.delimiter_auto === false) {
    options.delimiter_auto = false;
  } else if (options.delimiter_auto === true) {
    options.delimiter_auto = {};
  } else if (!is_object(options.delimiter_auto)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_DELIMITER_AUTO",
      [
        "Invalid option delimiter_auto:",
        "delimiter_auto must be a boolean or a configuration object,",
        `got ${JSON.stringify(options.delimiter_auto)}`
      ],
      options
    );
  }
  if (options.delimiter_auto) {
    if (options.delimiter_auto.preferred === void 0)
      options.delimiter_auto.preferred = {
        [",".charCodeAt(0)]: 1.8,
        ["	".charCodeAt(0)]: 1.8,
        [";".charCodeAt(0)]: 1.6,
        [" ".charCodeAt(0)]: 1.6,
        [":".charCodeAt(0)]: 1.5,
        [".".charCodeAt(0)]: 1.4,
        ["/".charCodeAt(0)]: 1.4
      };
    else if (!is_object(options.delimiter_auto.preferred)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "preferred must be an object,",
          `got ${JSON.stringify(options.delimiter_auto.preferred)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.score === void 0)
      options.delimiter_auto.score = (info, options2) => {
        return (info.total - info.std) * (options2.preferred[info.char_code] || 1);
      };
    else if (typeof options.delimiter_auto.score !== "function") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "score must be a function,",
          `got ${JSON.stringify(options.delimiter_auto.score)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.size === void 0)
      options.delimiter_auto.size = 2048;
    else if (typeof options.delimiter_auto.size !== "number") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "size must be a number,",
          `got ${JSON.stringify(options.delimiter_auto.size)}`
        ],
        options
      );
    }
  }
  const delimiter_json = JSON.stringify(options.delimiter);
  if (options.delimiter_auto !== false) {
    options.delimiter = [];
  }
  if (!Array.isArray(options.delimiter)) {
    if (options.delimiter === void 0 || options.delimiter === null || options.delimiter === false) {
      options.delimiter = Buffer.from(",", options.encoding);
    }
    options.delimiter = [options.delimiter];
  }
  options.delimiter = options.delimiter.map(function(delimiter) {
    if (typeof delimiter === "string") {
      delimiter = Buffer.from(delimiter, options.encoding);
    }
    if (!Buffer.isBuffer(delimiter) || delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER",
        [
          "Invalid option delimiter:",
          "delimiter must be a non empty string or buffer or array of string|buffer,",
          `got ${delimiter_json}`
        ],
        options
      );
    }
    return delimiter;
  });
  if (options.escape === void 0 || options.escape === true) {
    options.escape = Buffer.from('"', options.encoding);
  } else if (typeof options.escape === "string") {
    options.escape = Buffer.from(options.escape, options.encoding);
  } else if (options.escape === null || options.escape === false) {
    options.escape = null;
  }
  if (options.escape !== null) {
    if (!Buffer.isBuffer(options.escape)) {
      throw new Error(
        `Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(options.escape)}`
      );
    }
  }
  if (options.from === void 0 || options.from === null) {
    options.from = 1;
  } else {
    if (typeof options.from === "string" && /\d+/.test(options.from)) {
      options.from = parseInt(options.from);
    }
    if (Number.isInteger(options.from)) {
      if (options.from < 0) {
        throw new Error(
          `Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from must be an integer, got ${JSON.stringify(options.from)}`
      );
    }
  }
  if (options.from_line === void 0 || options.from_line === null) {
    options.from_line = 1;
  } else {
    if (typeof options.from_line === "string" && /\d+/.test(options.from_line)) {
      options.from_line = parseInt(options.from_line);
    }
    if (Number.isInteger(options.from_line)) {
      if (options.from_line <= 0) {
        throw new Error(
          `Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`
      );
    }
  }
  if (options.ignore_last_delimiters === void 0 || options.ignore_last_delimiters === null) {
    options.ignore_last_delimiters = false;
  } else if (typeof options.ignore_last_delimiters === "number") {
    options.ignore_last_delimiters = Math.floor(options.ignore_last_delimiters);
    if (options.ignore_last_delimiters === 0) {
      options.ignore_last_delimiters = false;
    }
  } else if (typeof options.ignore_last_delimiters !== "boolean") {
    throw new CsvError(
      "CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",
      [
        "Invalid option `ignore_last_delimiters`:",
        "the value must be a boolean value or an integer,",
        `got ${JSON.stringify(options.ignore_last_delimiters)}`
      ],
      options
    );
  }
  if (options.ignore_last_delimiters === true && options.columns === false) {
    throw new CsvError(
      "CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",
      [
        "The option `ignore_last_delimiters`",
        "requires the activation of the `columns` option"
      ],
      options
    );
  }
  if (options.info === void 0 || options.info === null || options.info === false) {
    options.info = false;
  } else if (options.info !== true) {
    throw new Error(
      `Invalid Option: info must be true, got ${JSON.stringify(options.info)}`
    );
  }
  if (options.max_record_size === void 0 || options.max_record_size === null || options.max_record_size === false) {
    options.max_record_size = 0;
  } else if (Number.isInteger(options.max_record_size) && options.max_record_size >= 0) {
  } else if (typeof options.max_record_size === "string" && /\d+/.test(options.max_record_size)) {
    options.max_record_size = parseInt(options.max_record_size);
  } else {
    throw new Error(
      `Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`
    );
  }
  if (options.objname === void 0 || options.objname === null || options.objname === false) {
    options.objname = void 0;
  } else if (Buffer.isBuffer(options.objname)) {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty buffer`);
    }
    if (options.encoding === null) {
    } else {
      options.objname = options.objname.toString(options.encoding);
    }
  } else if (typeof options.objname === "string") {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty string`);
    }
  } else if (typeof options.objname === "number") {
  } else {
    throw new Error(
      `Invalid Option: objname must be a string or a buffer, got ${options.objname}`
    );
  }
  if (options.objname !== void 0) {
    if (typeof options.objname === "number") {
      if (options.columns !== false) {
        throw Error(
          "Invalid Option: objname index cannot be combined with columns or be defined as a field"
        );
      }
    } else {
      if (options.columns === false) {
        throw Error(
          "Invalid Option: objname field must be combined with columns or be defined as an index"
        );
      }
    }
  }
  if (options.on_record === void 0 || options.on_record === null) {
    options.on_record = void 0;
  } else if (typeof options.on_record !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_ON_RECORD",
      [
        "Invalid option `on_record`:",
        "expect a function,",
        `got ${JSON.stringify(options.on_record)}`
      ],
      options
    );
  }
  if (options.on_skip !== void 0 && options.on_skip !== null && typeof options.on_skip !== "function") {
    throw new Error(
      `Invalid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`
    );
  }
  if (options.quote === null || options.quote === false || options.quote === "") {
    options.quote = null;
  } else {
    if (options.quote === void 0 || options.quote === true) {
      options.quote = Buffer.from('"', options.encoding);
    } else if (typeof options.quote === "string") {
      options.quote = Buffer.from(options.quote, options.encoding);
    }
    if (!Buffer.isBuffer(options.quote)) {
      throw new Error(
        `Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(options.quote)}`
      );
    }
  }
  if (options.raw === void 0 || options.raw === null || options.raw === false) {
    options.raw = false;
  } else if (options.raw !== true) {
    throw new Error(
      `Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`
    );
  }
  if (options.record_delimiter === void 0) {
    options.record_delimiter = [];
  } else if (typeof options.record_delimiter === "string" || Buffer.isBuffer(options.record_delimiter)) {
    if (options.record_delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer,",
          `got ${JSON.stringify(options.record_delimiter)}`
        ],
        options
      );
    }
    options.record_delimiter = [options.record_delimiter];
  } else if (!Array.isArray(options.record_delimiter)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_RECORD_DELIMITER",
      [
        "Invalid option `record_delimiter`:",
        "value must be a string, a buffer or array of string|buffer,",
        `got ${JSON.stringify(options.record_delimiter)}`
      ],
      options
    );
  }
  options.record_delimiter = options.record_delimiter.map(function(rd, i) {
    if (typeof rd !== "string" && !Buffer.isBuffer(rd)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a string, a buffer or array of string|buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    } else if (rd.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    }
    if (typeof rd === "string") {
      rd = Buffer.from(rd, options.encoding);
    }
    return rd;
  });
  if (typeof options.relax_column_count === "boolean") {
  } else if (options.relax_column_count === void 0 || options.relax_column_count === null) {
    options.relax_column_count = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`
    );
  }
  if (typeof options.relax_column_count_less === "boolean") {
  } else if (options.relax_column_count_less === void 0 || options.relax_column_count_less === null) {
    options.relax_column_count_less = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(options.relax_column_count_less)}`
    );
  }
  if (typeof options.relax_column_count_more === "boolean") {
  } else if (options.relax_column_count_more === void 0 || options.relax_column_count_more === null) {
    options.relax_column_count_more = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`
    );
  }
  if (typeof options.relax_quotes === "boolean") {
  } else if (options.relax_quotes === void 0 || options.relax_quotes === null) {
    options.relax_quotes = false;
  } else {
    throw new Error(
      `Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`
    );
  }
  if (typeof options.skip_empty_lines === "boolean") {
  } else if (options.skip_empty_lines === void 0 || options.skip_empty_lines === null) {
    options.skip_empty_lines = false;
  } else {
    throw new Error(
      `Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`
    );
  }
  if (typeof options.skip_records_with_empty_values === "boolean") {
  } else if (options.skip_records_with_empty_values === void 0 || options.skip_records_with_empty_values === null) {
    options.skip_records_with_empty_values = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`
    );
  }
  if (typeof options.skip_records_with_error === "boolean") {
  } else if (options.skip_records_with_error === void 0 || options.skip_records_with_error === null) {
    options.skip_records_with_error = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(options.skip_records_with_error)}`
    );
  }
  if (options.rtrim === void 0 || options.rtrim === null || options.rtrim === false) {
    options.rtrim = false;
  } else if (options.rtrim !== true) {
    throw new Error(
      `Invalid Option: rtrim must be a boolean, got ${JSON.stringify(options.rtrim)}`
    );
  }
  if (options.ltrim === void 0 || options.ltrim === null || options.ltrim === false) {
    options.ltrim = false;
  } else if (options.ltrim !== true) {
    throw new Error(
      `Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`
    );
  }
  if (options.trim === void 0 || options.trim === null || options.trim === false) {
    options.trim = false;
  } else if (options.trim !== true) {
    throw new Error(
      `Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`
    );
  }
  if (options.trim === true && opts.ltrim !== false) {
    options.ltrim = true;
  } else if (options.ltrim !== true) {
    options.ltrim = false;
  }
  if (options.trim === true && opts.rtrim !== false) {
    options.rtrim = true;
  } else if (options.rtrim !== true) {
    options.rtrim = false;
  }
  if (options.to === void 0 || options.to === null) {
    options.to = -1;
  } else if (options.to !== -1) {
    if (typeof options.to === "string" && /\d+/.test(options.to)) {
      options.to = parseInt(options.to);
    }
    if (Number.isInteger(options.to)) {
      if (options.to <= 0) {
        throw new Error(
          `Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(opts.to)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`
      );
    }
  }
  if (options.to_line === void 0 || options.to_line === null) {
    options.to_line = -1;
  } else if (options.to_line !== -1) {
    if (typeof options.to_line === "string" && /\d+/.test(options.to_line)) {
      options.to_line = parseInt(options.to_line);
    }
    if (Number.isInteger(options.to_line)) {
      if (options.to_line <= 0) {
        throw new Error(
          `Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`
      );
    }
  }
  return options;
};

// node_modules/csv-parse/lib/utils/delimiter_discover.js
var delimiter_discover = function(records, options) {
  if (!options) {
    ({ delimiter_auto: options } = normalize_options({ delimiter_auto: true }));
  }
  if (typeof records === "string") {
    records = Buffer.from(records);
  }
  if (Buffer.isBuffer(records)) {
    records = ((data) => {
      const records2 = [];
      const parser = transform({ delimiter: [] });
      const push = (record) => records2.push(record);
      const close = () => {
      };
      const error = parser.parse(data, true, push, close);
      if (error !== void 0) throw error;
      return records2;
    })(records);
  }
  const info = Array(127).fill().map(() => ({ lines: [] }));
  records.map(([record], line) => {
    for (let i = 0, l = record.length; i < l; i++) {
      const code = record.charCodeAt(i);
      if (info[code].lines[line] === void 0) info[code].lines[line] = 0;
      info[code].lines[line]++;
    }
  });
  info.map((info2, i) => {
    info2.char_code = i;
    info2.std = std(info2.lines);
    info2.total = info2.lines.reduce((acc, val) => acc + val, 0);
    info2.preferred = !!options.preferred[i];
    info2.score = options.score(info2, options);
  });
  const result = info.reduce(
    (acc, info2) => acc.score > info2.score ? acc : info2,
    {}
  );
  return String.fromCharCode(result.char_code);
};
var std = function(array) {
  const n = array.length;
  if (n === 0) return 0;
  const mean = array.reduce((a, b) => a + b) / n;
  return Math.sqrt(
    array.map((x) => Math.pow(x - mean, 2)).reduce((a, b) => a + b) / n
  );
};

// node_modules/csv-parse/lib/api/index.js
var isRecordEmpty = function(record) {
  return record.every(
    (field) => field == null || field.toString && field.toString().trim() === ""
  );
};
var cr = 13;
var nl = 10;
var boms = {
  // Note, the following are equals:
  // Buffer.from("\ufeff")
  // Buffer.from([239, 187, 191])
  // Buffer.from('EFBBBF', 'hex')
  utf8: Buffer.from([239, 187, 191]),
  // Note, the following are equals:
  // Buffer.from "\ufeff", 'utf16le
  // Buffer.from([255, 254])
  utf16le: Buffer.from([255, 254])
};
var transform = function(original_options = {}) {
  const info = {
    bytes: 0,
    bytes_records: 0,
    comment_lines: 0,
    empty_lines: 0,
    invalid_field_length: 0,
    lines: 1,
    records: 0
  };
  const options = normalize_options(original_options);
  return {
    info,
    original_options,
    options,
    state: init_state(options),
    __needMoreData: function(i, bufLen, end) {
      if (end) return false;
      const { encoding, escape, quote } = this.options;
      const { quoting, needMoreDataSize, recordDelimiterMaxLength } = this.state;
      const numOfCharLeft = bufLen - i - 1;
      const requiredLength = Math.max(
        needMoreDataSize,
        // Skip if the remaining buffer smaller than record delimiter
        // If "record_delimiter" is yet to be discovered:
        // 1. It is equals to `[]` and "recordDelimiterMaxLength" equals `0`
        // 2. We set the length to windows line ending in the current encoding
        // Note, that encoding is known from user or bom discovery at that point
        // recordDelimiterMaxLength,
        recordDelimiterMaxLength === 0 ? Buffer.from("\r\n", encoding).length : recordDelimiterMaxLength,
        // Skip if remaining buffer can be an escaped quote
        quoting ? (escape === null ? 0 : escape.length) + quote.length : 0,
        // Skip if remaining buffer can be record delimiter following the closing quote
        quoting ? quote.length + recordDelimiterMaxLength : 0
      );
      return numOfCharLeft < requiredLength;
    },
    // Central parser implementation
    parse: function(nextBuf, end, push, close) {
      const {
        bom,
        comment_no_infix,
        delimiter_auto,
        encoding,
        from_line,
        ltrim,
        max_record_size,
        raw,
        relax_quotes,
        rtrim,
        skip_empty_lines,
        to,
        to_line
      } = this.options;
      let { comment, escape, quote, record_delimiter } = this.options;
      const {
        bomSkipped,
        delimiterDiscovered,
        delimiterBufPrevious,
        rawBuffer,
        escapeIsQuote
      } = this.state;
      if (!delimiterDiscovered && delimiter_auto) {
        let delimiterBuf;
        if (delimiterBufPrevious === void 0) {
          delimiterBuf = nextBuf;
        } else if (delimiterBufPrevious !== void 0 && nextBuf === void 0) {
          delimiterBuf = delimiterBufPrevious;
        } else {
          delimiterBuf = Buffer.concat([delimiterBufPrevious, nextBuf]);
        }
        nextBuf = void 0;
        if (end || delimiterBuf.length > delimiter_auto.size) {
          this.options.delimiter = [
            Buffer.from(
              delimiter_discover(delimiterBuf, this.options.delimiter_auto)
            )
          ];
          this.state.previousBuf = delimiterBuf;
          this.state.delimiterBufPrevious = void 0;
          this.state.delimiterDiscovered = true;
        } else {
          this.state.delimiterBufPrevious = delimiterBuf;
          return;
        }
      }
      const { previousBuf } = this.state;
      let buf;
      if (previousBuf === void 0) {
        if (nextBuf === void 0) {
          close();
          return;
        } else {
          buf = nextBuf;
        }
      } else if (previousBuf !== void 0 && nextBuf === void 0) {
        buf = previousBuf;
      } else {
        buf = Buffer.concat([previousBuf, nextBuf]);
      }
      if (bomSkipped === false) {
        if (bom === false) {
          this.state.bomSkipped = true;
        } else if (buf.length < 3) {
          if (end === false) {
            this.state.previousBuf = buf;
            return;
          }
        } else {
          for (const encoding2 in boms) {
            if (boms[encoding2].compare(buf, 0, boms[encoding2].length) === 0) {
              const bomLength = boms[encoding2].length;
              this.state.bufBytesStart += bomLength;
              buf = buf.slice(bomLength);
              const options2 = normalize_options({
                ...this.original_options,
                encoding: encoding2
              });
              for (const key in options2) {
                this.options[key] = options2[key];
              }
              ({ comment, escape, quote } = this.options);
              break;
            }
          }
          this.state.bomSkipped = true;
        }
      }
      const bufLen = buf.length;
      let pos;
      for (pos = 0; pos < bufLen; pos++) {
        if (this.__needMoreData(pos, bufLen, end)) {
          break;
        }
        if (this.state.wasRowDelimiter === true) {
          this.info.lines++;
          this.state.wasRowDelimiter = false;
        }
        if (to_line !== -1 && this.info.lines > to_line) {
          this.state.stop = true;
          close();
          return;
        }
        if (this.state.quoting === false && record_delimiter.length === 0) {
          const record_delimiterCount = this.__autoDiscoverRecordDelimiter(
            buf,
            pos
          );
          if (record_delimiterCount) {
            record_delimiter = this.options.record_delimiter;
          }
        }
        const chr = buf[pos];
        if (raw === true) {
          rawBuffer.append(chr);
        }
        if ((chr === cr || chr === nl) && this.state.wasRowDelimiter === false) {
          this.state.wasRowDelimiter = true;
        }
        if (this.state.escaping === true) {
          this.state.escaping = false;
        } else {
          if (escape !== null && this.state.quoting === true && this.__isEscape(buf, pos, chr) && pos + escape.length < bufLen) {
            if (escapeIsQuote) {
              if (this.__isQuote(buf, pos + escape.length)) {
                this.state.escaping = true;
                pos += escape.length - 1;
                continue;
              }
            } else {
              this.state.escaping = true;
              pos += escape.length - 1;
              continue;
            }
          }
          if (this.state.commenting === false && this.__isQuote(buf, pos)) {
            if (this.state.quoting === true) {
              const nextChr = buf[pos + quote.length];
              const isNextChrTrimable = rtrim && this.__isCharTrimable(buf, pos + quote.length);
              const isNextChrComment = comment !== null && this.__compareBytes(comment, buf, pos + quote.length, nextChr);
              const isNextChrDelimiter = this.__isDelimiter(
                buf,
                pos + quote.length,
                nextChr
              );
              const isNextChrRecordDelimiter = record_delimiter.length === 0 ? this.__autoDiscoverRecordDelimiter(buf, pos + quote.length) : this.__isRecordDelimiter(nextChr, buf, pos + quote.length);
              if (escape !== null && this.__isEscape(buf, pos, chr) && this.__isQuote(buf, pos + escape.length)) {
                pos += escape.length - 1;
              } else if (!nextChr || isNextChrDelimiter || isNextChrRecordDelimiter || isNextChrComment || isNextChrTrimable) {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                pos += quote.length - 1;
                continue;
              } else if (relax_quotes === false) {
                const err = this.__error(
                  new CsvError(
                    "CSV_INVALID_CLOSING_QUOTE",
                    [
                      "Invalid Closing Quote:",
                      `got "${String.fromCharCode(nextChr)}"`,
                      `at line ${this.info.lines}`,
                      "instead of delimiter, record delimiter, trimable character",
                      "(if activated) or comment"
                    ],
                    this.options,
                    this.__infoField()
                  )
                );
                if (err !== void 0) return err;
              } else {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                this.state.field.prepend(quote);
                pos += quote.length - 1;
              }
            } else {
              if (this.state.field.length !== 0) {
                if (relax_quotes === false) {
                  const info2 = this.__infoField();
                  const bom2 = Object.keys(boms).map(
                    (b) => boms[b].equals(this.state.field.toString()) ? b : false
                  ).filter(Boolean)[0];
                  const err = this.__error(
                    new CsvError(
                      "INVALID_OPENING_QUOTE",
                      [
                        "Invalid Opening Quote:",
                        `a quote is found on field ${JSON.stringify(info2.column)} at line ${info2.lines}, value is ${JSON.stringify(this.state.field.toString(encoding))}`,
                        bom2 ? `(${bom2} bom)` : void 0
                      ],
                      this.options,
                      info2,
                      {
                        field: this.state.field
                      }
                    )
                  );
                  if (err !== void 0) return err;
                }
              } else {
                this.state.quoting = true;
                pos += quote.length - 1;
                continue;
              }
            }
          }
          if (this.state.quoting === false) {
            const recordDelimiterLength = this.__isRecordDelimiter(
              chr,
              buf,
              pos
            );
            if (recordDelimiterLength !== 0) {
              const skipCommentLine = this.state.commenting && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0;
              if (skipCommentLine) {
                this.info.comment_lines++;
              } else {
                if (this.state.enabled === false && this.info.lines + (this.state.wasRowDelimiter === true ? 1 : 0) >= from_line) {
                  this.state.enabled = true;
                  this.__resetField();
                  this.__resetRecord();
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                if (skip_empty_lines === true && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0) {
                  this.info.empty_lines++;
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                this.info.bytes = this.state.bufBytesStart + pos;
                const errField = this.__onField();
                if (errField !== void 0) return errField;
                this.info.bytes = this.state.bufBytesStart + pos + recordDelimiterLength;
                const errRecord = this.__onRecord(push);
                if (errRecord !== void 0) return errRecord;
                if (to !== -1 && this.info.records >= to) {
                  this.state.stop = true;
                  close();
                  return;
                }
              }
              this.state.commenting = false;
              pos += recordDelimiterLength - 1;
              continue;
            }
            if (this.state.commenting) {
              continue;
            }
            if (comment !== null && (comment_no_infix === false || this.state.record.length === 0 && this.state.field.length === 0)) {
              const commentCount = this.__compareBytes(comment, buf, pos, chr);
              if (commentCount !== 0) {
                this.state.commenting = true;
                continue;
              }
            }
            const delimiterLength = this.__isDelimiter(buf, pos, chr);
            if (delimiterLength !== 0) {
              this.info.bytes = this.state.bufBytesStart + pos;
              const errField = this.__onField();
              if (errField !== void 0) return errField;
              pos += delimiterLength - 1;
              continue;
            }
          }
        }
        if (this.state.commenting === false) {
          if (max_record_size !== 0 && this.state.record_length + this.state.field.length > max_record_size) {
            return this.__error(
              new CsvError(
                "CSV_MAX_RECORD_SIZE",
                [
                  "Max Record Size:",
                  "record exceed the maximum number of tolerated bytes",
                  `of ${max_record_size}`,
                  `at line ${this.info.lines}`
                ],
                this.options,
                this.__infoField()
              )
            );
          }
        }
        const lappend = ltrim === false || this.state.quoting === true || this.state.field.length !== 0 || !this.__isCharTrimable(buf, pos);
        const rappend = rtrim === false || this.state.wasQuoting === false;
        if (lappend === true && rappend === true) {
          this.state.field.append(chr);
        } else if (rtrim === true && !this.__isCharTrimable(buf, pos)) {
          return this.__error(
            new CsvError(
              "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",
              [
                "Invalid Closing Quote:",
                "found non trimable byte after quote",
                `at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
        } else {
          if (lappend === false) {
            pos += this.__isCharTrimable(buf, pos) - 1;
          }
          continue;
        }
      }
      if (end === true) {
        if (this.state.quoting === true) {
          const err = this.__error(
            new CsvError(
              "CSV_QUOTE_NOT_CLOSED",
              [
                "Quote Not Closed:",
                `the parsing is finished with an opening quote at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
          if (err !== void 0) return err;
        } else {
          if (this.state.wasQuoting === true || this.state.record.length !== 0 || this.state.field.length !== 0) {
            this.info.bytes = this.state.bufBytesStart + pos;
            const errField = this.__onField();
            if (errField !== void 0) return errField;
            const errRecord = this.__onRecord(push);
            if (errRecord !== void 0) return errRecord;
          } else if (this.state.wasRowDelimiter === true) {
            this.info.empty_lines++;
          } else if (this.state.commenting === true) {
            this.info.comment_lines++;
          }
        }
      } else {
        this.state.bufBytesStart += pos;
        this.state.previousBuf = buf.slice(pos);
      }
      if (this.state.wasRowDelimiter === true) {
        this.info.lines++;
        this.state.wasRowDelimiter = false;
      }
    },
    __onRecord: function(push) {
      const {
        columns,
        group_columns_by_name,
        encoding,
        info: info2,
        from,
        relax_column_count,
        relax_column_count_less,
        relax_column_count_more,
        raw,
        skip_records_with_empty_values
      } = this.options;
      const { enabled, record } = this.state;
      if (enabled === false) {
        return this.__resetRecord();
      }
      const recordLength = record.length;
      if (columns === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record);
      }
      if (columns === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err = columns === false ? new CsvError(
          "CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",
          [
            "Invalid Record Length:",
            `expect ${this.state.expectedRecordLength},`,
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        ) : new CsvError(
          "CSV_RECORD_INCONSISTENT_COLUMNS",
          [
            "Invalid Record Length:",
            `columns length is ${columns.length},`,
            // rename columns
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record
          }
        );
        if (relax_column_count === true || relax_column_count_less === true && recordLength < this.state.expectedRecordLength || relax_column_count_more === true && recordLength > this.state.expectedRecordLength) {
          this.info.invalid_field_length++;
          this.state.error = err;
        } else {
          const finalErr = this.__error(err);
          if (finalErr) return finalErr;
        }
      }
      if (skip_records_with_empty_values === true && isRecordEmpty(record)) {
        this.__resetRecord();
        return;
      }
      if (this.state.recordHasError === true) {
        this.__resetRecord();
        this.state.recordHasError = false;
        return;
      }
      this.info.records++;
      if (from === 1 || this.info.records >= from) {
        const { objname } = this.options;
        if (columns !== false) {
          const obj = {};
          for (let i = 0, l = record.length; i < l; i++) {
            if (columns[i] === void 0 || columns[i].disabled) continue;
            if (group_columns_by_name === true && Object.hasOwn(obj, columns[i].name)) {
              if (Array.isArray(obj[columns[i].name])) {
                obj[columns[i].name] = obj[columns[i].name].concat(record[i]);
              } else {
                obj[columns[i].name] = [obj[columns[i].name], record[i]];
              }
            } else {
              Object.defineProperty(obj, columns[i].name, {
                value: record[i],
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
          }
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: obj },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [obj[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? obj : [obj[objname], obj],
              push
            );
            if (err) {
              return err;
            }
          }
        } else {
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [record[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? record : [record[objname], record],
              push
            );
            if (err) {
              return err;
            }
          }
        }
      }
      this.__resetRecord();
    },
    __firstLineToColumns: function(record) {
      const { firstLineToHeaders } = this.state;
      try {
        const headers = firstLineToHeaders === void 0 ? record : firstLineToHeaders.call(null, record);
        if (!Array.isArray(headers)) {
          return this.__error(
            new CsvError(
              "CSV_INVALID_COLUMN_MAPPING",
              [
                "Invalid Column Mapping:",
                "expect an array from column function,",
                `got ${JSON.stringify(headers)}`
              ],
              this.options,
              this.__infoField(),
              {
                headers
              }
            )
          );
        }
        const normalizedHeaders = normalize_columns_array(headers);
        this.state.expectedRecordLength = normalizedHeaders.length;
        this.options.columns = normalizedHeaders;
        this.__resetRecord();
        return;
      } catch (err) {
        return err;
      }
    },
    __resetRecord: function() {
      if (this.options.raw === true) {
        this.state.rawBuffer.reset();
      }
      this.state.error = void 0;
      this.state.record = [];
      this.state.record_length = 0;
    },
    __onField: function() {
      const { cast, encoding, rtrim, max_record_size } = this.options;
      const { enabled, wasQuoting } = this.state;
      if (enabled === false) {
        return this.__resetField();
      }
      let field = this.state.field.toString(encoding);
      if (rtrim === true && wasQuoting === false) {
        field = field.trimRight();
      }
      if (cast === true) {
        const [err, f] = this.__cast(field);
        if (err !== void 0) return err;
        field = f;
      }
      this.state.record.push(field);
      if (max_record_size !== 0 && typeof field === "string") {
        this.state.record_length += field.length;
      }
      this.__resetField();
    },
    __resetField: function() {
      this.state.field.reset();
      this.state.wasQuoting = false;
    },
    __push: function(record, push) {
      const { on_record } = this.options;
      if (on_record !== void 0) {
        const info2 = this.__infoRecord();
        try {
          record = on_record.call(null, record, info2);
        } catch (err) {
          return err;
        }
        if (record === void 0 || record === null) {
          return;
        }
      }
      this.info.bytes_records += this.info.bytes;
      push(record);
    },
    // Return a tuple with the error and the casted value
    __cast: function(field) {
      const { columns, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns);
      if (isColumns === true && relax_column_count && this.options.columns.length <= this.state.record.length) {
        return [void 0, void 0];
      }
      if (this.state.castField !== null) {
        try {
          const info2 = this.__infoField();
          return [void 0, this.state.castField.call(null, field, info2)];
        } catch (err) {
          return [err];
        }
      }
      if (this.__isFloat(field)) {
        return [void 0, parseFloat(field)];
      } else if (this.options.cast_date !== false) {
        const info2 = this.__infoField();
        return [void 0, this.options.cast_date.call(null, field, info2)];
      }
      return [void 0, field];
    },
    __compareBytes: function(sourceBuf, targetBuf, targetPos, firstByte) {
      if (sourceBuf[0] !== firstByte) return 0;
      const sourceLength = sourceBuf.length;
      for (let i = 1; i < sourceLength; i++) {
        if (sourceBuf[i] !== targetBuf[targetPos + i]) return 0;
      }
      return sourceLength;
    },
    // Helper to test if a character is trimable
    __isCharTrimable: function(buf, pos) {
      const { timchars, timcharFirstBytes } = this.state;
      const first = buf[pos];
      if (first === void 0 || timcharFirstBytes[first] === 0) return 0;
      loop1: for (let i = 0; i < timchars.length; i++) {
        const timchar = timchars[i];
        for (let j = 0; j < timchar.length; j++) {
          if (timchar[j] !== buf[pos + j]) continue loop1;
        }
        return timchar.length;
      }
      return 0;
    },
    __isDelimiter: function(buf, pos, chr) {
      const { delimiter, ignore_last_delimiters } = this.options;
      if (ignore_last_delimiters === true && this.state.record.length === this.options.columns.length - 1) {
        return 0;
      } else if (ignore_last_delimiters !== false && typeof ignore_last_delimiters === "number" && this.state.record.length === ignore_last_delimiters - 1) {
        return 0;
      }
      loop1: for (let i = 0; i < delimiter.length; i++) {
        const del = delimiter[i];
        if (del[0] === chr) {
          for (let j = 1; j < del.length; j++) {
            if (del[j] !== buf[pos + j]) continue loop1;
          }
          return del.length;
        }
      }
      return 0;
    },
    __isEscape: function(buf, pos, chr) {
      const { escape } = this.options;
      if (escape === null) return false;
      const l = escape.length;
      if (escape[0] === chr) {
        for (let i = 0; i < l; i++) {
          if (escape[i] !== buf[pos + i]) {
            return false;
          }
        }
        return true;
      }
      return false;
    },
    __isFloat: function(value) {
      return value - parseFloat(value) + 1 >= 0;
    },
    // Keep it in case we implement the `cast_int` option
    // __isInt(value){
    //   // return Number.isInteger(parseInt(value))
    //   // return !isNaN( parseInt( obj ) );
    //   return /^(\-|\+)?[1-9][0-9]*$/.test(value)
    // }
    __isQuote: function(buf, pos) {
      const { quote } = this.options;
      if (quote === null) return false;
      const l = quote.length;
      for (let i = 0; i < l; i++) {
        if (quote[i] !== buf[pos + i]) {
          return false;
        }
      }
      return true;
    },
    __isRecordDelimiter: function(chr, buf, pos) {
      const { record_delimiter } = this.options;
      const recordDelimiterLength = record_delimiter.length;
      loop1: for (let i = 0; i < recordDelimiterLength; i++) {
        const rd = record_delimiter[i];
        const rdLength = rd.length;
        if (rd[0] !== chr) {
          continue;
        }
        for (let j = 1; j < rdLength; j++) {
          if (rd[j] !== buf[pos + j]) {
            continue loop1;
          }
        }
        return rd.length;
      }
      return 0;
    },
    __autoDiscoverRecordDelimiter: function(buf, pos) {
      const { encoding } = this.options;
      const rds = [
        // Important, the windows line ending must be before mac os 9
        Buffer.from("\r\n", encoding),
        Buffer.from("\n", encoding),
        Buffer.from("\r", encoding)
      ];
      loop: for (let i = 0; i < rds.length; i++) {
        const l = rds[i].length;
        for (let j = 0; j < l; j++) {
          if (rds[i][j] !== buf[pos + j]) {
            continue loop;
          }
        }
        this.options.record_delimiter.push(rds[i]);
        this.state.recordDelimiterMaxLength = rds[i].length;
        return rds[i].length;
      }
      return 0;
    },
    __error: function(msg) {
      const { encoding, raw, skip_records_with_error } = this.options;
      const err = typeof msg === "string" ? new Error(msg) : msg;
      if (skip_records_with_error) {
        this.state.recordHasError = true;
        if (this.options.on_skip !== void 0) {
          try {
            this.options.on_skip(
              err,
              raw ? this.state.rawBuffer.toString(encoding) : void 0
            );
          } catch (err2) {
            return err2;
          }
        }
        return void 0;
      } else {
        return err;
      }
    },
    __infoDataSet: function() {
      return {
        ...this.info,
        columns: this.options.columns
      };
    },
    __infoRecord: function() {
      const { columns, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : void 0
      };
    },
    __infoField: function() {
      const { columns } = this.options;
      const isColumns = Array.isArray(columns);
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records,
        column: isColumns === true ? columns.length > this.state.record.length ? columns[this.state.record.length].name : null : this.state.record.length,
        quoting: this.state.wasQuoting
      };
    }
  };
};

// node_modules/csv-parse/lib/index.js
var Parser = class extends Transform {
  constructor(opts = {}) {
    super({ ...{ readableObjectMode: true }, ...opts, encoding: null });
    this.api = transform({
      on_skip: (err, chunk) => {
        this.emit("skip", err, chunk);
      },
      ...opts
    });
    this.state = this.api.state;
    this.options = this.api.options;
    this.info = this.api.info;
  }
  // Implementation of `Transform._transform`
  _transform(buf, _, callback) {
    if (this.state.stop === true) {
      return;
    }
    const err = this.api.parse(
      buf,
      false,
      (record) => {
        this.push(record);
      },
      () => {
        this.push(null);
        this.end();
        this.on("end", this.destroy);
      }
    );
    if (err !== void 0) {
      this.state.stop = true;
    }
    callback(err);
  }
  // Implementation of `Transform._flush`
  _flush(callback) {
    if (this.state.stop === true) {
      return;
    }
    const err = this.api.parse(
      void 0,
      true,
      (record) => {
        this.push(record);
      },
      () => {
        this.push(null);
        this.on("end", this.destroy);
      }
    );
    callback(err);
  }
};
var parse = function() {
  let data, options, callback;
  for (const i in arguments) {
    const argument = arguments[i];
    const type = typeof argument;
    if (data === void 0 && (typeof argument === "string" || Buffer.isBuffer(argument))) {
      data = argument;
    } else if (options === void 0 && is_object(argument)) {
      options = argument;
    } else if (callback === void 0 && type === "function") {
      callback = argument;
    } else {
      throw new CsvError(
        "CSV_INVALID_ARGUMENT",
        ["Invalid argument:", `got ${JSON.stringify(argument)} at index ${i}`],
        options || {}
      );
    }
  }
  const parser = new Parser(options);
  if (callback) {
    const records = options === void 0 || options.objname === void 0 ? [] : /* @__PURE__ */ Object.create(null);
    parser.on("readable", function() {
      let record;
      while ((record = this.read()) !== null) {
        if (options === void 0 || options.objname === void 0) {
          records.push(record);
        } else {
          Object.assign(records, {
            [record[0]]: record[1]
            // writable: true,
            // enumerable: true,
            // configurable: true
          });
        }
      }
    });
    parser.on("error", function(err) {
      callback(err, void 0, parser.api.__infoDataSet());
    });
    parser.on("end", function() {
      callback(void 0, records, parser.api.__infoDataSet());
    });
  }
  if (data !== void 0) {
    const writer = function() {
      parser.write(data);
      parser.end();
    };
    if (typeof setImmediate === "function") {
      setImmediate(writer);
    } else {
      setTimeout(writer, 0);
    }
  }
  return parser;
};

// node_modules/csv-parse/lib/sync.js
var parse2 = function(data, opts = {}) {
  if (typeof data === "string") {
    data = Buffer.from(data);
  }
  const records = opts && opts.objname ? /* @__PURE__ */ Object.create(null) : [];
  const parser = transform(opts);
  const push = (record) => {
    if (parser.options.objname === void 0) records.push(record);
    else {
      records[record[0]] = record[1];
    }
  };
  const close = () => {
  };
  const error = parser.parse(data, true, push, close);
  if (error !== void 0) throw error;
  return records;
};

// src/stages/source/lists/list-dates.ts
const YEAR_FIRST = /^(\d{4})[/.-](\d\d?)[/.-](\d\d?)(,?[ T].*)?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([/.-]) ?(\d\d?)[/.-] ?(\d{4}|\d\d)(,? .*)?$/;
const PLACEHOLDER = /^(?:0$|(?:000[01]|1899|1900|1969|1970)-)/;
const SPREADSHEET_EPOCH = -25569 * DAY;
function readDate(text, order) {
  if (PLACEHOLDER.test(text)) return { lastmod: void 0 };
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) return fromYearLast(yearLast, order);
  const [, year, month = "", day = "", time] = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? [];
  if (year) return fromParts(year, month, day, time);
  return checked(/^\d+(?:\.\d+)?$/.test(text) ? fromNumber(Number(text)) : text);
}
function fromYearLast(match, order) {
  const [, first = "", separator, second = "", year = "", time] = match;
  const [a, b] = [Number(first), Number(second)];
  const evident = a > 12 || a === b || separator === "." && b <= 12 ? "day-first" : b > 12 && "month-first";
  const chosen = order ?? (year.length === 4 && evident);
  if (!chosen) return { fault: "ambiguous" };
  const [month, day] = chosen === "day-first" ? [second, first] : [first, second];
  return fromParts(year.padStart(4, "20"), month, day, time);
}
function fromParts(year, month, day, time = "") {
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const lastmod = toLastmod(date + time);
  if (lastmod) return { lastmod };
  return /^,? \d\d?[:.]\d\d(?::\d\d)?(?:\s?[ap]m)?$/i.test(time) ? checked(date) : { fault: "invalid" };
}
function fromNumber(value) {
  if (value >= 32874 && value < 73051) return dayOf(new Date(SPREADSHEET_EPOCH + value * DAY));
  const milliseconds = value < 1e10 ? value * 1e3 : value;
  return milliseconds < 42e11 ? new Date(milliseconds).toISOString() : "";
}
function checked(text) {
  const lastmod = toLastmod(text);
  return lastmod ? { lastmod } : { fault: "invalid" };
}

// src/stages/source/lists/table-shape.ts
const CSV_OPTIONS = {
  relax_column_count: true,
  relax_quotes: true,
  // Columns past this many count as one cell, and so towards the limit on a row's size.
  ignore_last_delimiters: 2e4,
  record_delimiter: "\n",
  ltrim: true
};
const DELIMITERS = ["	", ";", ",", "|"];
const SAMPLE = { characters: 2 ** 20, records: 200, columns: 2e3 };
function shapeOf(text, site, isCsv) {
  const sample = text.length > SAMPLE.characters ? text.slice(0, text.lastIndexOf("\n", SAMPLE.characters) + 1) : text;
  const shapes = DELIMITERS.filter((delimiter) => sample.includes(delimiter)).flatMap((delimiter) => {
    return shapeWith(delimiter, sampleOf(sample, delimiter), site, isCsv) ?? [];
  });
  const merit = ({ columns, hasHeadings }) => Object.keys(columns).length + (hasHeadings ? 10 : 0);
  return shapes.sort((a, b) => merit(b) - merit(a))[0];
}
function sampleOf(text, delimiter) {
  const sample = { records: [], ends: [] };
  parse2(text, {
    ...CSV_OPTIONS,
    delimiter,
    to: SAMPLE.records,
    skip_empty_lines: true,
    skip_records_with_error: true,
    on_record(record, { lines }) {
      sample.records.push(record.slice(0, SAMPLE.columns).map((cell) => cell.trim()));
      sample.ends.push(lines);
      return null;
    }
  });
  return sample;
}
function shapeWith(delimiter, { records, ends }, site, isCsv) {
  const hasPage = (record) => !isComment(record[0] ?? "") && record.some((cell) => pageLikeness(cell, site) > 0);
  const skip = firstPageRecord(records, hasPage);
  const data = records.slice(skip).filter(hasPage);
  const width = Math.max(...data.map((record) => record.length));
  const above = records.slice(0, skip).reverse();
  const headings = above.find(namesAnAddress) ?? above.find((record) => isHeading(record, data)) ?? [];
  if (headings.length === 1) return void 0;
  const values = Array.from(
    { length: Math.max(width, headings.length) },
    (_, column) => data.map((record) => record[column] ?? "").filter((cell) => !isBlank(cell))
  );
  const url = urlColumn(values, headings, site);
  if (url === void 0) return void 0;
  const firstLine = (ends[skip - 1] ?? 0) + 1;
  const shape = { delimiter, firstLine, hasHeadings: headings.length > 0, ...hintColumns(values, headings, url) };
  if (shape.hasHeadings) return { ...shape, width: headings.length };
  if (delimiter === "	" || Object.keys(shape.columns).length > 1) return { ...shape, width: Number.POSITIVE_INFINITY };
  const narrowest = Math.min(...data.map((record) => record.length));
  return width > 1 && (isCsv || url > 0 && narrowest > 1) ? { ...shape, width: narrowest } : void 0;
}
function namesAnAddress(record) {
  const named = FIELDS.filter((field) => positionsOf(field, record).length > 0);
  return named[0] === "url" && (named.length > 1 || !isRemark(record));
}
function isRemark([first = ""]) {
  return first !== "#" && isComment(first);
}
function isHeading(record, data) {
  const alike = data.filter((row) => row.length === record.length);
  return alike.length * 2 > data.length && record.filter(Boolean).length > 1 && !isRemark(record);
}
function firstPageRecord(records, hasPage) {
  const pages = records.map(hasPage);
  const first = pages.indexOf(true);
  if (first < 0) return records.findIndex(namesAnAddress) + 1;
  const heading = records.findIndex((record, at) => !pages[at] && namesAnAddress(record) && pages.includes(true, at));
  const isTitle = heading > first && pages.slice(0, heading).filter(Boolean).length <= 2 && !namesAnAddress(records[first - 1] ?? []);
  return isTitle || heading >= 0 && heading < first ? heading + 1 : first;
}
function urlColumn(values, headings, site) {
  const scores = values.map((cells) => cells.reduce((sum, cell) => sum + pageLikeness(cell, site), 0));
  const named = positionsOf("url", headings);
  const best = Math.max(...scores);
  return named.find((column) => (scores[column] ?? 0) * 4 > best) ?? (best > 0 ? scores.indexOf(best) : named[0]);
}
function hintColumns(values, headings, url) {
  const holding = (test) => {
    const column = values.findIndex((cells, at) => at !== url && cells.filter(test).length * 2 > cells.length);
    return column < 0 ? void 0 : column;
  };
  const dates = holding(isDate);
  const guessed = headings.length === 0;
  const found = {
    lastmod: guessed ? dates : positionsOf("lastmod", headings)[0],
    changefreq: positionsOf("changefreq", headings)[0] ?? holding((cell) => toChangefreq(cell) !== void 0),
    priority: guessed ? holding(isPriority) : positionsOf("priority", headings)[0]
  };
  const columns = { url, ...Object.fromEntries(Object.entries(found).filter(([, column]) => column !== void 0)) };
  const heading = found.lastmod === void 0 ? headings[dates ?? -1] : void 0;
  return { columns, unreadDates: heading && !/crawl/i.test(heading) ? heading : void 0 };
}
function isDate(cell) {
  if (/^[\d,]*\.?\d*$/.test(cell)) return false;
  const date = readDate(cell, void 0);
  return !("fault" in date) || date.fault === "ambiguous";
}
function isPriority(cell) {
  return /^[01][.,]\d\d?$/.test(cell) && toPriority(cell) !== void 0;
}

// src/stages/source/lists/table.ts
const CHUNK = 65536;
const MAX_ROW_BYTES = 2 ** 22;
async function* tableRows(text, shape, list) {
  const { delimiter, columns, width, firstLine, unreadDates } = shape;
  if (unreadDates) {
    list.warn(
      `${list.label}: the dates under ${quoted(unreadDates)} aren't used. To use them, head the column lastmod.`
    );
  }
  const parser = parse({ ...CSV_OPTIONS, delimiter, max_record_size: MAX_ROW_BYTES });
  const records = Readable.from(chunksOf(text, startOfLine(text, firstLine))).pipe(parser);
  const positions = FIELDS.map((field) => columns[field] ?? -1);
  let nextLine = firstLine;
  try {
    for await (const record of records) {
      const number = nextLine;
      nextLine += record.reduce((lines, cell) => lines + occurrences(cell, "\n"), 1);
      const cells = record.findLastIndex((cell) => cell.trim() !== "") + 1;
      if (cells === 0 || columns.url === 0 && isComment(record[0] ?? "")) continue;
      if (cells > width) throw list.failure(tooWide(delimiter), number);
      const [url = "", lastmod, changefreq, priority] = positions.map((at) => at < 0 ? void 0 : record[at]);
      yield { number, url, lastmod, changefreq, priority };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === "CSV_MAX_RECORD_SIZE" ? "a row is over 4 MB" : "a quoted cell never ends";
    throw list.failure(`from here on it can't be read as a table: ${cause}. Check its quotation marks.`, nextLine);
  }
}
function tooWide(delimiter) {
  return `it has more cells than the table has columns. Put quotes around any that holds a "${delimiter}", or give each column a heading.`;
}
function* chunksOf(text, from) {
  for (let start = from; start < text.length; ) {
    const end = text.indexOf("\n", start + CHUNK) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
}

// src/stages/source/lists/documents.ts
const MAX_LIST_BYTES = 200 * MEBIBYTE;
const MAX_LIST_LINES = 5e6;
const MAX_INDEX_DEPTH = 5;
async function* documentsAt(start, reading, warn) {
  const depths = /* @__PURE__ */ new Map([[start, 0]]);
  for (const [place, depth] of depths) {
    const list = new List(shownPlace(place), warn);
    const document = await load(place, list, reading);
    const children = [];
    const onChild = (child) => {
      if (depth === MAX_INDEX_DEPTH)
        throw list.failure(`indexes are nested over ${MAX_INDEX_DEPTH} deep. Name an inner one.`);
      if (depths.size + children.push(child) > MAX_ENTRIES + 1) {
        throw list.failure(`the index leads to over ${grouped(MAX_ENTRIES)} files. Name the ones that you need.`);
      }
    };
    yield { list, rows: rowsOf(document, list, reading.site, onChild) };
    for (const child of children) {
      const found = await placeOfChild(child, document.place, list, reading.site);
      if (!depths.has(found)) depths.set(found, depth + 1);
    }
  }
}
async function load(place, list, { settings, site, context }) {
  const access = {
    signal: context.signal,
    maxBytes: MAX_LIST_BYTES,
    header: settings.header,
    retries: settings.retries,
    trustedOrigin: site.crawlOrigin
  };
  const fetched = await fetchPlace(place, access);
  if ("detail" in fetched)
    throw list.failure(
      `${fetched.detail}. Mend it, or take it out of urls, which names lists of pages and not the pages themselves.`
    );
  const unpacked = "fault" in fetched ? fetched : unpack(fetched.bytes, MAX_LIST_BYTES);
  if ("fault" in unpacked || "fault" in fetched) {
    const isDamaged = "fault" in unpacked && unpacked.fault === "damaged-gzip";
    const tooLarge = `it is over ${MAX_LIST_BYTES / MEBIBYTE} MB unpacked. Split it into several lists.`;
    throw list.failure(isDamaged ? "its compressed data is damaged or cut off. Save it again." : tooLarge);
  }
  const isCsv = /\.[ct]sv(?:\.gz)?(?:\?|$)/i.test(place) || /csv/i.test(fetched.contentType ?? "");
  return { place: fetched.place, text: textOf(unpacked.bytes), isCsv };
}
function rowsOf({ text, isCsv }, list, site, onChild) {
  const form = formOf(text);
  if (form === "xml") return feedRows(text, list, onChild);
  if (form === "html")
    throw list.failure(
      'this is an HTML page, not a list. Is it a sign-in or "not found" page? Give the address of the data itself.'
    );
  if (form === "blank")
    throw list.failure(
      "it is empty, as after a failed export. If it is meant to be, put a line starting with # in it."
    );
  if (text.includes("\0"))
    throw list.failure("it isn't text. Unzip it if it is an archive, and save a workbook as CSV UTF-8.");
  const json = jsonIn(text);
  if (json !== void 0) return jsonRows(json, site, list);
  if (occurrences(text, "\n") > MAX_LIST_LINES) {
    throw list.failure(`it has over ${grouped(MAX_LIST_LINES)} lines. Split it into several lists.`);
  }
  const shape = shapeOf(text, site, isCsv);
  return shape ? tableRows(text, shape, list) : plainRows(text);
}
async function placeOfChild({ url, number }, index, list, site) {
  if (url === "") throw list.failure("this entry of the index has no <loc>. Add one.", number);
  const isLocal = !isWebAddress(index);
  const beside = isLocal ? await besideIndex(index, url) : void 0;
  if (beside) return beside;
  const child = URL.parse(url, isLocal ? site.url : index);
  const indexOrigin = isLocal ? void 0 : new URL(index).origin;
  if (child && isWebAddress(child.href)) {
    if (child.origin === indexOrigin) return child.href;
    const target = locate(site, child.href) ?? "";
    if (indexOrigin === site.crawlOrigin && isAddress(target)) return crawlUrl(site, target);
    if (child.origin === site.origin) return child.href;
  }
  const problem = `${quoted(shownPlace(url))} is neither beside the index nor on the site. To read it, name it in urls.`;
  throw list.failure(problem, number);
}

// src/stages/source/lists/hints.ts
const GRACE = DAY;
const AMBIGUOUS = "can be read in more than one way. Write it as YYYY-MM-DD, or set date-order to day-first or month-first.";
function hintsOf(row, list, dateOrder, now) {
  const read = (field, parse3, remedy) => {
    const text = row[field]?.trim() ?? "";
    if (isBlank(text)) return void 0;
    const value = parse3(text.normalize("NFKC"));
    if (value !== void 0) return value;
    const problem = `${quoted(text)} is no ${field}; ${remedy}.`;
    if (!list.isFeed) throw list.failure(problem, row.number);
    list.warn(`${list.at(row.number)}: ${problem} The page is read without it.`);
    return void 0;
  };
  const date = (text) => {
    const result = readDate(text, dateOrder);
    if (!("fault" in result)) return result;
    if (result.fault === "ambiguous") throw list.failure(`the date ${quoted(text)} ${AMBIGUOUS}`, row.number);
    return void 0;
  };
  let lastmod = read("lastmod", date, "write a date such as 2024-01-31")?.lastmod;
  if (lastmod && Date.parse(lastmod) > now.getTime() + GRACE) {
    list.warn(`${list.at(row.number)}: ${lastmod} is in the future, so it is no lastmod. The page is read without it.`);
    lastmod = void 0;
  }
  const changefreq = read("changefreq", toChangefreq, FREQUENCY_REMEDY);
  const priority = read("priority", toPriority, PRIORITY_REMEDY);
  if (!lastmod && !changefreq && priority === void 0) return void 0;
  return {
    ...lastmod && { lastmod },
    ...changefreq && { changefreq },
    ...priority !== void 0 && { priority }
  };
}

// src/stages/source/lists/read-lists.ts
const MAX_WARNINGS = 20;
async function* readLists(reading) {
  const { settings, site, context } = reading;
  let warnings = 0;
  const warn = (message) => {
    if (++warnings <= MAX_WARNINGS) context.warn(`urls: ${message}`);
  };
  for await (const { list, rows } of openLists(reading, warn)) {
    let hasAddress = false;
    let firstStray;
    for await (const row of rows) {
      context.signal.throwIfAborted();
      if (row.url.includes("\uFFFD"))
        throw list.failure(`${quoted(row.url)} isn't in UTF-8. Save the file as UTF-8.`, row.number);
      const target = targetOf(row.url, site);
      if (target === void 0) firstStray ??= row;
      else hasAddress = true;
      if (target !== void 0 && isAddress(target)) {
        const hints = hintsOf(row, list, settings.dateOrder, context.now());
        yield hints ? { address: target, hints } : { address: target };
      } else warn(`${list.at(row.number)}: ${whyLeftOut(row.url.trim(), target !== void 0, site)}`);
    }
    if (firstStray && !hasAddress) {
      throw list.failure(
        `it holds no address at all. Here, ${whyLeftOut(firstStray.url.trim(), false, site)}`,
        firstStray.number
      );
    }
  }
  if (warnings > MAX_WARNINGS) context.warn(`urls: and ${counted(warnings - MAX_WARNINGS, "more line")} like these.`);
}
function whyLeftOut(text, isLink, site) {
  if (text === "") return 'no address is given. Give one under the name "url".';
  const shown = quoted(withoutCredentials(text));
  if (!isLink) return `${shown} is not an address. Write it in full, or as a path that starts with a slash.`;
  const note = /^\/(?!\/)/.test(text) ? " A path that starts with a slash is read from the host's root." : "";
  return `${shown} is outside ${site.url}, so it is left out.${note}`;
}
async function* openLists(reading, warn) {
  const given = [];
  for (const source of reading.settings.urls) {
    if (typeof source === "string") yield* documentsAt(source, reading, warn);
    else given.push(source);
  }
  const list = new List("the pages given by the program", warn);
  list.unit = "item";
  yield { list, rows: givenRows(given, list) };
}
async function* givenRows(given, list) {
  const rowOf2 = itemReader();
  let number = 0;
  try {
    for (const source of given) {
      const isIterable = Symbol.asyncIterator in source || Symbol.iterator in source;
      for await (const item of isIterable ? source : [source]) yield rowOf2(item, ++number);
    }
  } catch (cause) {
    throw new Failure(`urls: ${list.label} failed after ${counted(number, "item")}: ${messageOf(cause)}`, { cause });
  }
}
export {
  readLists
};
