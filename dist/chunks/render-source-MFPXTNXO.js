import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  download
} from "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import "./chunk-LA5BQO7C.js";
import {
  findBrowser
} from "./chunk-WBTPEPJO.js";
import {
  USER_AGENT,
  headersByName
} from "./chunk-KC3RYIWR.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import {
  Failure,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  likenessOf
} from "./chunk-NXVS6XDV.js";
import {
  crawlPath,
  crawlUrl,
  decoded,
  isAddress,
  locate,
  pathOf,
  publicUrl,
  queryOf
} from "./chunk-UD4IZX43.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/render/render-source.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/stages/source/render/relay.ts
async function relay({ request }, url, headers, signal) {
  const given = Object.entries(request.headers).filter(([name]) => /^(?:accept|content-type|x-.*)$/i.test(name));
  const reply = await download(url, {
    signal,
    method: request.method,
    body: request.postData,
    headers: { ...Object.fromEntries(given), ...headers },
    retries: 0
  });
  const kept = ["content-type", "cache-control", "location"].filter((name) => reply.headers[name] !== void 0);
  return {
    status: reply.status,
    headers: Object.fromEntries(kept.map((name) => [name, String(reply.headers[name])])),
    body: reply.bytes
  };
}

// src/stages/source/render/crawl-network.ts
function crawlNetwork(site, settings, pacer, signal) {
  const access = headersByName(settings.header);
  const headers = settings.header.length > 0 ? access : void 0;
  const throttled = pacer.isRestricted;
  const production = site.origin === site.crawlOrigin ? [] : [site.origin];
  async function fromPreview(paused, { pathname, search }) {
    if (paused.request.method !== "GET" || !pathname.startsWith(site.basePath)) return {};
    const url = site.crawlOrigin + crawlPath(site, pathname + search);
    const leave = await pacer.lend("relayed");
    const reply = await relay(paused, url, access, signal).finally(leave);
    const previewLacksIt = reply.status === 404 || reply.headers["content-type"]?.startsWith("text/html");
    if (previewLacksIt && reply.status < 500) return {};
    reply.headers["access-control-allow-origin"] = site.crawlOrigin;
    reply.headers["access-control-allow-credentials"] = "true";
    return { reply };
  }
  return {
    origins: [...headers || throttled ? [site.crawlOrigin] : [], ...production],
    async handle(paused, load) {
      const url = new URL(paused.request.url);
      if (url.origin !== site.crawlOrigin) return url.origin === site.origin ? fromPreview(paused, url) : {};
      const { networkId, requestId, resourceType } = paused;
      if (throttled || resourceType === "Document")
        await load.queue(networkId ?? requestId, () => pacer.lend(resourceType));
      return { headers };
    }
  };
}

// src/stages/source/render/looks.ts
const SHORT_TEXT = 500;
const LOADING = /\b(?:loading|please wait|cargando|carregando|chargement|caricamento|wird geladen)\s*(?:\.{3}|…|$)|読み込み中|加载中/i;
const FAILING = /\berror\b|went wrong|failed to|unable to|could(?: not|n['’]t) (?:be )?load|try again/i;
const NOT_FOUND = new RegExp(
  [
    "\\b404\\b|not (?:be )?found|no such|(?:does not|doesn['\u2019]t|no longer) exist|(?:could ?n|can)(?:not|ot|['\u2019]t) find",
    "nicht gefunden|introuvable|non trouv|no encontrad|n\xE3o encontrad|non trovat|niet gevonden|nie znaleziono",
    "hittades inte|bulunamad\u0131|\u043D\u0435 \u043D\u0430\u0439\u0434\u0435\u043D|\u898B\u3064\u304B\u308A\u307E\u305B\u3093|\u672A\u627E\u5230|\u627E\u4E0D\u5230|\u4E0D\u5B58\u5728|\uCC3E\uC744 \uC218 \uC5C6"
  ].join("|"),
  "i"
);
function isShort({ text }) {
  return text.length < SHORT_TEXT;
}
function looksBlank({ text, hasObjects }) {
  return text === "" && !hasObjects;
}
function looksUnfinished(page) {
  return looksBlank(page) || isShort(page) && (page.busy || LOADING.test(page.text));
}
function looksFailed(page) {
  return isShort(page) && FAILING.test(page.text);
}
function saysNotFound(page, name) {
  const words = `${page.title} ${page.text}`;
  return isShort(page) && NOT_FOUND.test(NOT_FOUND.test(name) ? words.replaceAll(name, "") : words);
}

// src/stages/source/render/traffic.ts
const AWAITED = /* @__PURE__ */ new Set(["Document", "Script", "Stylesheet", "XHR", "Fetch"]);
function kindOfRequest(url) {
  return url.replace(/\d{10,}|0\.\d+/g, "0");
}
const Traffic = class {
  constructor(onAnswered) {
    this.onAnswered = onAnswered;
  }
  onAnswered;
  requests = /* @__PURE__ */ new Map();
  /** Requests begun, and those of them that the page had made before. */
  begun = 0;
  repeats = 0;
  waiting = /* @__PURE__ */ new Map();
  kinds = /* @__PURE__ */ new Set();
  wake;
  get pending() {
    return [...this.waiting.values()];
  }
  /** Resolves when nothing is pending, or after `limit` milliseconds. */
  async idle(limit) {
    if (this.waiting.size === 0) return;
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, limit);
      this.wake = () => resolve(clearTimeout(timer));
    });
  }
  sent({ requestId, request, type = "Other", loaderId }) {
    if (!AWAITED.has(type) || loaderId === "") return;
    const record = { url: request.url, method: request.method, type, loaderId };
    const kind = kindOfRequest(`${request.url} ${request.postData ?? ""}`);
    this.begun++;
    if (this.kinds.has(kind)) this.repeats++;
    this.kinds.add(kind);
    this.requests.set(requestId, record);
    this.waiting.set(requestId, record);
  }
  answered({ requestId, response }) {
    this.onAnswered(requestId);
    const request = this.requests.get(requestId);
    if (request) request.status = response.status;
    if (request?.type === "Fetch") this.finished({ requestId });
  }
  failed({ requestId, errorText, canceled, blockedReason }) {
    const request = this.requests.get(requestId);
    const onPurpose = canceled || blockedReason || errorText.includes("BLOCKED_BY_CLIENT");
    if (request && !onPurpose) request.error = errorText;
    this.finished({ requestId });
  }
  /** The requests of a document that has been replaced are never reported as ended. */
  keepOnly(loaderId) {
    for (const [requestId, request] of this.requests) {
      if (request.loaderId === loaderId) continue;
      this.requests.delete(requestId);
      this.finished({ requestId });
    }
  }
  finished({ requestId }) {
    this.onAnswered(requestId);
    if (this.waiting.delete(requestId) && this.waiting.size === 0) this.wake?.();
  }
};
function withoutQuery(url) {
  return url.replace(/[?#].*/s, "").slice(0, 200);
}

// src/stages/source/render/faults.ts
function faultOf({ ending, requests, pending }, site) {
  if (ending.kind === "hung" || ending.kind === "failed") return ending.evidence;
  const recovered = new Set(requests.filter((request) => !wentWrong(request)).map(({ url }) => url));
  const failures = requests.filter((request) => wentWrong(request) && !recovered.has(request.url));
  const vital = failures.find((request) => isVital(request, site));
  if (vital) return describe(vital);
  if (ending.kind !== "settled") return void 0;
  const lost = failures.find((request) => isOutage(request) && isData(request));
  if (lost?.method === "GET" && ending.snapshot.error) return describe(lost);
  const suspect = lost ?? pending[0];
  return suspect && looksBroken(ending.snapshot) ? describe(suspect) : void 0;
}
function emptinessOf({ requests }, snapshot) {
  const failure2 = requests.find(wentWrong);
  if (failure2 && (looksUnfinished(snapshot) || looksFailed(snapshot) && isData(failure2))) return describe(failure2);
  return snapshot.error && looksUnfinished(snapshot) ? `a script failed (${snapshot.error})` : void 0;
}
function looksBroken(snapshot) {
  return looksUnfinished(snapshot) || looksFailed(snapshot) || saysNotFound(snapshot, "");
}
function wentWrong({ status = 0, error }) {
  return status >= 400 || error !== void 0;
}
function isData({ type }) {
  return type === "Fetch" || type === "XHR";
}
function isOutage({ status = 0, error }) {
  return status >= 500 || status === 429 || status === 408 || status < 400 && error !== void 0;
}
function isVital(request, site) {
  const { type, method, url, status = 0 } = request;
  if (type === "Document") return true;
  if (type === "Stylesheet" || !isOutage(request)) return false;
  if (status >= 400 && isData(request) && method === "GET") return true;
  return [site.origin, site.crawlOrigin].some((origin) => domainOf(origin) === domainOf(url));
}
function domainOf(url) {
  return new URL(url).hostname.split(".").slice(-2).join(".");
}
function describe({ url, status = 0, error }) {
  return `in the browser, ${withoutQuery(url)} gave ${status >= 400 ? `HTTP ${status}` : error ?? "no answer"}`;
}

// src/stages/source/render/folder-network.ts
import { readFile } from "node:fs/promises";

// node_modules/mrmime/index.mjs
var mimes = {
  "3g2": "video/3gpp2",
  "3gp": "video/3gpp",
  "3gpp": "video/3gpp",
  "3mf": "model/3mf",
  "aac": "audio/aac",
  "ac": "application/pkix-attr-cert",
  "adp": "audio/adpcm",
  "adts": "audio/aac",
  "ai": "application/postscript",
  "aml": "application/automationml-aml+xml",
  "amlx": "application/automationml-amlx+zip",
  "amr": "audio/amr",
  "apng": "image/apng",
  "appcache": "text/cache-manifest",
  "appinstaller": "application/appinstaller",
  "appx": "application/appx",
  "appxbundle": "application/appxbundle",
  "asc": "application/pgp-keys",
  "atom": "application/atom+xml",
  "atomcat": "application/atomcat+xml",
  "atomdeleted": "application/atomdeleted+xml",
  "atomsvc": "application/atomsvc+xml",
  "au": "audio/basic",
  "avci": "image/avci",
  "avcs": "image/avcs",
  "avif": "image/avif",
  "aw": "application/applixware",
  "bdoc": "application/bdoc",
  "bin": "application/octet-stream",
  "bmp": "image/bmp",
  "bpk": "application/octet-stream",
  "btf": "image/prs.btif",
  "btif": "image/prs.btif",
  "buffer": "application/octet-stream",
  "ccxml": "application/ccxml+xml",
  "cdfx": "application/cdfx+xml",
  "cdmia": "application/cdmi-capability",
  "cdmic": "application/cdmi-container",
  "cdmid": "application/cdmi-domain",
  "cdmio": "application/cdmi-object",
  "cdmiq": "application/cdmi-queue",
  "cer": "application/pkix-cert",
  "cgm": "image/cgm",
  "cjs": "application/node",
  "class": "application/java-vm",
  "coffee": "text/coffeescript",
  "conf": "text/plain",
  "cpl": "application/cpl+xml",
  "cpt": "application/mac-compactpro",
  "crl": "application/pkix-crl",
  "css": "text/css",
  "csv": "text/csv",
  "cu": "application/cu-seeme",
  "cwl": "application/cwl",
  "cww": "application/prs.cww",
  "davmount": "application/davmount+xml",
  "dbk": "application/docbook+xml",
  "deb": "application/octet-stream",
  "def": "text/plain",
  "deploy": "application/octet-stream",
  "dib": "image/bmp",
  "disposition-notification": "message/disposition-notification",
  "dist": "application/octet-stream",
  "distz": "application/octet-stream",
  "dll": "application/octet-stream",
  "dmg": "application/octet-stream",
  "dms": "application/octet-stream",
  "doc": "application/msword",
  "dot": "application/msword",
  "dpx": "image/dpx",
  "drle": "image/dicom-rle",
  "dsc": "text/prs.lines.tag",
  "dssc": "application/dssc+der",
  "dtd": "application/xml-dtd",
  "dump": "application/octet-stream",
  "dwd": "application/atsc-dwd+xml",
  "ear": "application/java-archive",
  "ecma": "application/ecmascript",
  "elc": "application/octet-stream",
  "emf": "image/emf",
  "eml": "message/rfc822",
  "emma": "application/emma+xml",
  "emotionml": "application/emotionml+xml",
  "eps": "application/postscript",
  "epub": "application/epub+zip",
  "exe": "application/octet-stream",
  "exi": "application/exi",
  "exp": "application/express",
  "exr": "image/aces",
  "ez": "application/andrew-inset",
  "fdf": "application/fdf",
  "fdt": "application/fdt+xml",
  "fits": "image/fits",
  "g3": "image/g3fax",
  "gbr": "application/rpki-ghostbusters",
  "geojson": "application/geo+json",
  "gif": "image/gif",
  "glb": "model/gltf-binary",
  "gltf": "model/gltf+json",
  "gml": "application/gml+xml",
  "gpx": "application/gpx+xml",
  "gram": "application/srgs",
  "grxml": "application/srgs+xml",
  "gxf": "application/gxf",
  "gz": "application/gzip",
  "h261": "video/h261",
  "h263": "video/h263",
  "h264": "video/h264",
  "heic": "image/heic",
  "heics": "image/heic-sequence",
  "heif": "image/heif",
  "heifs": "image/heif-sequence",
  "hej2": "image/hej2k",
  "held": "application/atsc-held+xml",
  "hjson": "application/hjson",
  "hlp": "application/winhlp",
  "hqx": "application/mac-binhex40",
  "hsj2": "image/hsj2",
  "htm": "text/html",
  "html": "text/html",
  "ics": "text/calendar",
  "ief": "image/ief",
  "ifb": "text/calendar",
  "iges": "model/iges",
  "igs": "model/iges",
  "img": "application/octet-stream",
  "in": "text/plain",
  "ini": "text/plain",
  "ink": "application/inkml+xml",
  "inkml": "application/inkml+xml",
  "ipfix": "application/ipfix",
  "iso": "application/octet-stream",
  "its": "application/its+xml",
  "jade": "text/jade",
  "jar": "application/java-archive",
  "jhc": "image/jphc",
  "jls": "image/jls",
  "jp2": "image/jp2",
  "jpe": "image/jpeg",
  "jpeg": "image/jpeg",
  "jpf": "image/jpx",
  "jpg": "image/jpeg",
  "jpg2": "image/jp2",
  "jpgm": "image/jpm",
  "jpgv": "video/jpeg",
  "jph": "image/jph",
  "jpm": "image/jpm",
  "jpx": "image/jpx",
  "js": "text/javascript",
  "json": "application/json",
  "json5": "application/json5",
  "jsonld": "application/ld+json",
  "jsonml": "application/jsonml+json",
  "jsx": "text/jsx",
  "jt": "model/jt",
  "jxl": "image/jxl",
  "jxr": "image/jxr",
  "jxra": "image/jxra",
  "jxrs": "image/jxrs",
  "jxs": "image/jxs",
  "jxsc": "image/jxsc",
  "jxsi": "image/jxsi",
  "jxss": "image/jxss",
  "kar": "audio/midi",
  "ktx": "image/ktx",
  "ktx2": "image/ktx2",
  "less": "text/less",
  "lgr": "application/lgr+xml",
  "list": "text/plain",
  "litcoffee": "text/coffeescript",
  "log": "text/plain",
  "lostxml": "application/lost+xml",
  "lrf": "application/octet-stream",
  "m1v": "video/mpeg",
  "m21": "application/mp21",
  "m2a": "audio/mpeg",
  "m2t": "video/mp2t",
  "m2ts": "video/mp2t",
  "m2v": "video/mpeg",
  "m3a": "audio/mpeg",
  "m4a": "audio/mp4",
  "m4p": "application/mp4",
  "m4s": "video/iso.segment",
  "ma": "application/mathematica",
  "mads": "application/mads+xml",
  "maei": "application/mmt-aei+xml",
  "man": "text/troff",
  "manifest": "text/cache-manifest",
  "map": "application/json",
  "mar": "application/octet-stream",
  "markdown": "text/markdown",
  "mathml": "application/mathml+xml",
  "mb": "application/mathematica",
  "mbox": "application/mbox",
  "md": "text/markdown",
  "mdx": "text/mdx",
  "me": "text/troff",
  "mesh": "model/mesh",
  "meta4": "application/metalink4+xml",
  "metalink": "application/metalink+xml",
  "mets": "application/mets+xml",
  "mft": "application/rpki-manifest",
  "mid": "audio/midi",
  "midi": "audio/midi",
  "mime": "message/rfc822",
  "mj2": "video/mj2",
  "mjp2": "video/mj2",
  "mjs": "text/javascript",
  "mml": "text/mathml",
  "mods": "application/mods+xml",
  "mov": "video/quicktime",
  "mp2": "audio/mpeg",
  "mp21": "application/mp21",
  "mp2a": "audio/mpeg",
  "mp3": "audio/mpeg",
  "mp4": "video/mp4",
  "mp4a": "audio/mp4",
  "mp4s": "application/mp4",
  "mp4v": "video/mp4",
  "mpd": "application/dash+xml",
  "mpe": "video/mpeg",
  "mpeg": "video/mpeg",
  "mpf": "application/media-policy-dataset+xml",
  "mpg": "video/mpeg",
  "mpg4": "video/mp4",
  "mpga": "audio/mpeg",
  "mpp": "application/dash-patch+xml",
  "mrc": "application/marc",
  "mrcx": "application/marcxml+xml",
  "ms": "text/troff",
  "mscml": "application/mediaservercontrol+xml",
  "msh": "model/mesh",
  "msi": "application/octet-stream",
  "msix": "application/msix",
  "msixbundle": "application/msixbundle",
  "msm": "application/octet-stream",
  "msp": "application/octet-stream",
  "mtl": "model/mtl",
  "mts": "video/mp2t",
  "musd": "application/mmt-usd+xml",
  "mxf": "application/mxf",
  "mxmf": "audio/mobile-xmf",
  "mxml": "application/xv+xml",
  "n3": "text/n3",
  "nb": "application/mathematica",
  "nq": "application/n-quads",
  "nt": "application/n-triples",
  "obj": "model/obj",
  "oda": "application/oda",
  "oga": "audio/ogg",
  "ogg": "audio/ogg",
  "ogv": "video/ogg",
  "ogx": "application/ogg",
  "omdoc": "application/omdoc+xml",
  "onepkg": "application/onenote",
  "onetmp": "application/onenote",
  "onetoc": "application/onenote",
  "onetoc2": "application/onenote",
  "opf": "application/oebps-package+xml",
  "opus": "audio/ogg",
  "otf": "font/otf",
  "owl": "application/rdf+xml",
  "oxps": "application/oxps",
  "p10": "application/pkcs10",
  "p7c": "application/pkcs7-mime",
  "p7m": "application/pkcs7-mime",
  "p7s": "application/pkcs7-signature",
  "p8": "application/pkcs8",
  "pdf": "application/pdf",
  "pfr": "application/font-tdpfr",
  "pgp": "application/pgp-encrypted",
  "pkg": "application/octet-stream",
  "pki": "application/pkixcmp",
  "pkipath": "application/pkix-pkipath",
  "pls": "application/pls+xml",
  "png": "image/png",
  "prc": "model/prc",
  "prf": "application/pics-rules",
  "provx": "application/provenance+xml",
  "ps": "application/postscript",
  "pskcxml": "application/pskc+xml",
  "pti": "image/prs.pti",
  "qt": "video/quicktime",
  "raml": "application/raml+yaml",
  "rapd": "application/route-apd+xml",
  "rdf": "application/rdf+xml",
  "relo": "application/p2p-overlay+xml",
  "rif": "application/reginfo+xml",
  "rl": "application/resource-lists+xml",
  "rld": "application/resource-lists-diff+xml",
  "rmi": "audio/midi",
  "rnc": "application/relax-ng-compact-syntax",
  "rng": "application/xml",
  "roa": "application/rpki-roa",
  "roff": "text/troff",
  "rq": "application/sparql-query",
  "rs": "application/rls-services+xml",
  "rsat": "application/atsc-rsat+xml",
  "rsd": "application/rsd+xml",
  "rsheet": "application/urc-ressheet+xml",
  "rss": "application/rss+xml",
  "rtf": "text/rtf",
  "rtx": "text/richtext",
  "rusd": "application/route-usd+xml",
  "s3m": "audio/s3m",
  "sbml": "application/sbml+xml",
  "scq": "application/scvp-cv-request",
  "scs": "application/scvp-cv-response",
  "sdp": "application/sdp",
  "senmlx": "application/senml+xml",
  "sensmlx": "application/sensml+xml",
  "ser": "application/java-serialized-object",
  "setpay": "application/set-payment-initiation",
  "setreg": "application/set-registration-initiation",
  "sgi": "image/sgi",
  "sgm": "text/sgml",
  "sgml": "text/sgml",
  "shex": "text/shex",
  "shf": "application/shf+xml",
  "shtml": "text/html",
  "sieve": "application/sieve",
  "sig": "application/pgp-signature",
  "sil": "audio/silk",
  "silo": "model/mesh",
  "siv": "application/sieve",
  "slim": "text/slim",
  "slm": "text/slim",
  "sls": "application/route-s-tsid+xml",
  "smi": "application/smil+xml",
  "smil": "application/smil+xml",
  "snd": "audio/basic",
  "so": "application/octet-stream",
  "spdx": "text/spdx",
  "spp": "application/scvp-vp-response",
  "spq": "application/scvp-vp-request",
  "spx": "audio/ogg",
  "sql": "application/sql",
  "sru": "application/sru+xml",
  "srx": "application/sparql-results+xml",
  "ssdl": "application/ssdl+xml",
  "ssml": "application/ssml+xml",
  "stk": "application/hyperstudio",
  "stl": "model/stl",
  "stpx": "model/step+xml",
  "stpxz": "model/step-xml+zip",
  "stpz": "model/step+zip",
  "styl": "text/stylus",
  "stylus": "text/stylus",
  "svg": "image/svg+xml",
  "svgz": "image/svg+xml",
  "swidtag": "application/swid+xml",
  "t": "text/troff",
  "t38": "image/t38",
  "td": "application/urc-targetdesc+xml",
  "tei": "application/tei+xml",
  "teicorpus": "application/tei+xml",
  "text": "text/plain",
  "tfi": "application/thraud+xml",
  "tfx": "image/tiff-fx",
  "tif": "image/tiff",
  "tiff": "image/tiff",
  "toml": "application/toml",
  "tr": "text/troff",
  "trig": "application/trig",
  "ts": "video/mp2t",
  "tsd": "application/timestamped-data",
  "tsv": "text/tab-separated-values",
  "ttc": "font/collection",
  "ttf": "font/ttf",
  "ttl": "text/turtle",
  "ttml": "application/ttml+xml",
  "txt": "text/plain",
  "u3d": "model/u3d",
  "u8dsn": "message/global-delivery-status",
  "u8hdr": "message/global-headers",
  "u8mdn": "message/global-disposition-notification",
  "u8msg": "message/global",
  "ubj": "application/ubjson",
  "uri": "text/uri-list",
  "uris": "text/uri-list",
  "urls": "text/uri-list",
  "vcard": "text/vcard",
  "vrml": "model/vrml",
  "vtt": "text/vtt",
  "vxml": "application/voicexml+xml",
  "war": "application/java-archive",
  "wasm": "application/wasm",
  "wav": "audio/wav",
  "weba": "audio/webm",
  "webm": "video/webm",
  "webmanifest": "application/manifest+json",
  "webp": "image/webp",
  "wgsl": "text/wgsl",
  "wgt": "application/widget",
  "wif": "application/watcherinfo+xml",
  "wmf": "image/wmf",
  "woff": "font/woff",
  "woff2": "font/woff2",
  "wrl": "model/vrml",
  "wsdl": "application/wsdl+xml",
  "wspolicy": "application/wspolicy+xml",
  "x3d": "model/x3d+xml",
  "x3db": "model/x3d+fastinfoset",
  "x3dbz": "model/x3d+binary",
  "x3dv": "model/x3d-vrml",
  "x3dvz": "model/x3d+vrml",
  "x3dz": "model/x3d+xml",
  "xaml": "application/xaml+xml",
  "xav": "application/xcap-att+xml",
  "xca": "application/xcap-caps+xml",
  "xcs": "application/calendar+xml",
  "xdf": "application/xcap-diff+xml",
  "xdssc": "application/dssc+xml",
  "xel": "application/xcap-el+xml",
  "xenc": "application/xenc+xml",
  "xer": "application/patch-ops-error+xml",
  "xfdf": "application/xfdf",
  "xht": "application/xhtml+xml",
  "xhtml": "application/xhtml+xml",
  "xhvml": "application/xv+xml",
  "xlf": "application/xliff+xml",
  "xm": "audio/xm",
  "xml": "text/xml",
  "xns": "application/xcap-ns+xml",
  "xop": "application/xop+xml",
  "xpl": "application/xproc+xml",
  "xsd": "application/xml",
  "xsf": "application/prs.xsf+xml",
  "xsl": "application/xml",
  "xslt": "application/xml",
  "xspf": "application/xspf+xml",
  "xvm": "application/xv+xml",
  "xvml": "application/xv+xml",
  "yaml": "text/yaml",
  "yang": "application/yang",
  "yin": "application/yin+xml",
  "yml": "text/yaml",
  "zip": "application/zip"
};
function lookup(extn) {
  let tmp = ("" + extn).trim().toLowerCase();
  let idx = tmp.lastIndexOf(".");
  return mimes[!~idx ? tmp : tmp.substring(++idx)];
}

// src/stages/source/render/folder-network.ts
const CACHE_CONTROL = "max-age=86400";
function shellFor(folder, address) {
  const { file, routing } = folder.serve(address);
  if (file) return lookup(file)?.includes("html") ? file : void 0;
  const type = lookup(pathOf(address).replace(/^[^.]*$/, ""));
  if (routing || type && type !== "text/html") return void 0;
  return folder.fileOf(`${folder.site.basePath}200.html`) ?? folder.fileOf(folder.site.basePath);
}
function folderNetwork(folder, context) {
  const { site } = folder;
  let warned = false;
  function missing(address, { resourceType }) {
    if (!warned && /XHR|Fetch/.test(resourceType) && !/\.\w+$/.test(pathOf(address))) {
      warned = true;
      context.warn(
        `Pages ask for ${pathOf(address)}, which is not in the folder. If a server answers it, crawl the site instead, or proxy it with a 200 rule in _redirects.`
      );
    }
    return { reply: { status: 404, headers: {}, body: Buffer.alloc(0) } };
  }
  return {
    origins: [site.origin],
    localOrigin: site.origin,
    async handle(paused) {
      const address = locate(site, paused.request.url) ?? "";
      if (!isAddress(address)) return {};
      const { file, routing } = folder.serve(address);
      const isDocument = paused.resourceType === "Document";
      const sent = isDocument ? shellFor(folder, address) : file;
      const getsShell = !isDocument && routing?.catchAll && lookup(sent ?? "") === "text/html";
      if (sent && !getsShell) return { reply: await fileReply(sent) };
      if (routing?.to && routing.status >= 300 && routing.status < 400) {
        const location2 = publicUrl(site, routing.to);
        return { reply: { status: routing.status, headers: { location: location2 }, body: Buffer.alloc(0) } };
      }
      if (routing?.status !== 200 || !routing.to || isAddress(routing.to)) return missing(address, paused);
      return { reply: await relay(paused, routing.to, {}, context.signal) };
    }
  };
}
async function fileReply(file) {
  const type = lookup(file) ?? "application/octet-stream";
  const body = await readFile(file);
  const namesCharset = type.includes("html") && /<meta[^>]+charset/i.test(body.toString("latin1", 0, 1024));
  const contentType = type.startsWith("text/") && !namesCharset ? `${type}; charset=utf-8` : type;
  return { status: 200, headers: { "content-type": contentType, "cache-control": CACHE_CONTROL }, body };
}

// src/stages/source/render/not-found.ts
const OWN_NAME = /(?<=[/=])[^/=?&]+?(?=(?:\.html?|\/)?$)/;
const MADE_UP = { number: "987654321", name: "sitemap-keeper-no-such-page" };
function nameOf(address) {
  return OWN_NAME.exec(address)?.[0] ?? "";
}
function isDataOf(address, url) {
  const name = decoded(nameOf(address));
  const parts = url.replace(/^\w+:\/\/[^/]*/, "").split(/[/?&=]/);
  return name !== "" && parts.some((part) => decoded(part).replace(/\.(?:json|mdx?|html|txt)$/, "") === name);
}
async function notFoundEvidence(address, snapshot, requests, viewAt) {
  if (snapshot.matchesNotFound) return "it matches not-found-selector";
  if (snapshot.statedStatus === 404 || snapshot.statedStatus === 410) return `it states ${snapshot.statedStatus}`;
  const name = decoded(nameOf(address));
  const says = saysNotFound(snapshot, name) || looksBlank(snapshot) && !snapshot.error;
  const lacksData = requests.some(
    ({ url, status, type }) => (status === 404 || status === 410) && type !== "Script" && isDataOf(address, url)
  );
  if (says && lacksData) return "its data was not found";
  if (name === "" || !says && !lacksData) return void 0;
  const madeUp = /^\d+$/.test(name) ? MADE_UP.number : MADE_UP.name;
  const other = await viewAt(address.replace(OWN_NAME, madeUp));
  const same = other && wordsOf(other).replaceAll(madeUp, () => name) === wordsOf(snapshot);
  return same ? "in the browser, a made-up address beside it looks the same" : void 0;
}
function wordsOf({ title, text }) {
  return decoded(`${title}
${text}`);
}

// src/stages/source/render/judge-rendering.ts
async function judgeRendering(address, rendering, judging) {
  const { site } = judging;
  const { ending } = rendering;
  const fault = faultOf(rendering, site);
  if (fault || "evidence" in ending) return { kind: "unknown", evidence: fault ?? "" };
  const to = locate(site, ending.kind === "left" ? ending.url : ending.snapshot.url);
  if (to === void 0) return { kind: "unknown", evidence: "a script left it for something that is no web page" };
  if (to !== address || ending.kind === "left") return { kind: "redirect", to, evidence: "in the browser" };
  return judgeView(address, rendering, ending.snapshot, judging);
}
async function judgeView(address, rendering, view, { site, maxPageMb, madeUpView }) {
  const isHome = address === site.basePath;
  const missing = isHome ? void 0 : await notFoundEvidence(address, view, rendering.requests, madeUpView);
  if (missing) return { kind: "soft-404", evidence: missing };
  const emptiness = emptinessOf(rendering, view);
  if (emptiness) return { kind: "unknown", evidence: emptiness };
  const html = view.html?.replaceAll(site.crawlOrigin + site.crawlBasePath, () => site.url);
  return html ?? { kind: "unknown", evidence: `larger than ${maxPageMb} MB (max-page-mb)` };
}

// src/stages/source/render/renderer.ts
import { availableParallelism } from "node:os";

// src/stages/source/render/interception.ts
const UNWANTED_TYPES = ["Image", "Font", "Media", "Ping"];
const COUNTERS = ["google-analytics.com/", "analytics.google.com/", "doubleclick.net/", "plausible.io/api/event"];
async function intercept(browser, network, blocked, loadIn) {
  const unwanted = [...COUNTERS, ...blocked];
  function isAllowed({ request, resourceType }, load) {
    if (resourceType === "Document") return load.mayNavigate(request.url, request.method);
    const isUnwanted = UNWANTED_TYPES.some((type) => type === resourceType);
    return !isUnwanted && !unwanted.some((text) => request.url.includes(text));
  }
  async function answer(paused) {
    const { requestId, request, resourceType } = paused;
    const load = loadIn(paused.frameId);
    if (!load || load.over || !isAllowed(paused, load)) {
      const errorReason = resourceType === "Document" ? "Aborted" : "BlockedByClient";
      return browser.send("Fetch.failRequest", { requestId, errorReason });
    }
    const handling = await network.handle(paused, load);
    if (!("reply" in handling)) {
      const headers2 = handling.headers && entriesOf({ ...request.headers, ...handling.headers });
      return browser.send("Fetch.continueRequest", { requestId, headers: headers2 });
    }
    const { status, headers, body } = handling.reply;
    const reply = { responseCode: status, responseHeaders: entriesOf(headers), body: body.toString("base64") };
    return browser.send("Fetch.fulfillRequest", { requestId, responsePhrase: "OK", ...reply });
  }
  browser.on("Fetch.requestPaused", (paused) => {
    answer(paused).catch(() => browser.send("Fetch.failRequest", { requestId: paused.requestId, errorReason: "Failed" })).catch(() => {
    });
  });
  await browser.send("Fetch.enable", {
    patterns: [
      ...["Document", ...UNWANTED_TYPES].map((resourceType) => ({ resourceType })),
      ...unwanted.map((text) => ({ urlPattern: `*${text.replace(/[*?\\]/g, "\\$&")}*` })),
      ...network.origins.map((origin) => ({ urlPattern: `${origin}/*` }))
    ]
  });
}
function entriesOf(headers) {
  return [...new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), { name, value }])).values()];
}

// src/stages/source/render/launch.ts
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
const SWITCHES = [
  "--disable-component-update",
  "--disable-domain-reliability",
  "--no-pings",
  "--no-startup-window",
  "--lang=en-US",
  "--disable-gpu",
  "--disable-remote-fonts",
  "--blink-settings=imagesEnabled=false",
  `--disable-features=${[
    // Each of these builds a new frame or process for every page, or keeps the last page alive.
    "BackForwardCache",
    "RenderDocument",
    "ProactivelySwapBrowsingInstance",
    "SpareRendererForSitePerProcess",
    "PaintHolding",
    // These ask for things that no page asked for.
    "HttpsUpgrades",
    "AutofillServerCommunication",
    "NetworkTimeServiceQuerying",
    // Parts of the window that nobody sees, each with a process of its own.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "InitialWebUI",
    "PreloadTopChromeWebUI"
  ].join(",")}`
];
const PREFERENCES = { net: { network_prediction_options: 2 } };
const TRIAL_LIMIT = { timeout: 1e4, killSignal: "SIGKILL" };
async function launch(executable, context) {
  const switches = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  try {
    return await start(executable, switches);
  } catch (error) {
    const complaint = await complaintOf(executable, switches);
    const sandboxFailed = switches.length === 0 && /sandbox|namespace/i.test(complaint);
    if (!sandboxFailed) throw cannotStart(executable, complaint || messageOf(error));
    context.warn("This machine does not allow the browser's sandbox, so pages are rendered without it.");
    return start(executable, ["--no-sandbox"]).catch((again) => {
      throw cannotStart(executable, messageOf(again));
    });
  }
}
async function start(executablePath, switches) {
  const { launch: launchChrome } = await import("./puppeteer-core-WWFQKQBA.js");
  const profile = createProfile();
  const launching = launchChrome({
    executablePath,
    userDataDir: profile.folder,
    args: [...SWITCHES, ...switches],
    ignoreDefaultArgs: ["--disable-popup-blocking"],
    // With a pipe no port is open to others, and the browser ends when we do.
    pipe: true,
    // Puppeteer's own Page would listen to far more than a sitemap needs.
    targetFilter: (target) => target.type() === "browser",
    waitForInitialPage: false,
    protocolTimeout: 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false
  });
  launching.then((browser) => browser.process()?.once("exit", profile.remove), profile.remove);
  return launching;
}
function createProfile() {
  const folder = mkdtempSync(path.join(tmpdir(), "sitemap-keeper-browser-"));
  mkdirSync(path.join(folder, "Default"));
  writeFileSync(path.join(folder, "Default", "Preferences"), JSON.stringify(PREFERENCES));
  const remove = () => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
    }
  };
  return { folder, remove };
}
function complaintOf(executable, switches) {
  const profile = createProfile();
  const trial = ["--headless", "--disable-background-networking", `--user-data-dir=${profile.folder}`, "--dump-dom"];
  return new Promise((resolve) => {
    execFile(executable, [...SWITCHES, ...switches, ...trial, "about:blank"], TRIAL_LIMIT, (_error, _out, stderr) => {
      profile.remove();
      resolve(stderr.trim());
    });
  });
}
function cannotStart(executable, cause) {
  const gist = cause.replace(/\s+/g, " ").trim().slice(0, 400);
  return new Failure(
    `render: "${executable}" did not start (${gist}). Give a working Chrome or Chromium as "browser".`
  );
}

// src/stages/source/render/in-page/activity.ts
function watchActivity() {
  const activity = { changes: 0, started: 0, pending: 0, opaque: false, needsFrames: false };
  new MutationObserver(() => activity.changes++).observe(document, {
    childList: true,
    characterData: true,
    subtree: true
  });
  window.addEventListener("error", ({ message }) => {
    activity.error ??= message;
  });
  window.addEventListener("unhandledrejection", ({ reason }) => {
    activity.error ??= String(reason);
  });
  function onUse(owner, names, notice) {
    for (const name of names) {
      const original = owner && Reflect.get(owner, name);
      if (!owner || typeof original !== "function") continue;
      const handler = {
        apply: (...call) => notice(Reflect.apply(...call)),
        construct: (...call) => notice(Reflect.construct(...call))
      };
      Reflect.set(owner, name, new Proxy(original, handler));
    }
  }
  const awaited = (result) => {
    activity.started++;
    activity.pending++;
    return result.finally(() => activity.pending--);
  };
  const noting = (note) => (result) => Object.assign(activity, note()) && result;
  const started = noting(() => ({ started: activity.started + 1 }));
  const opaque = noting(() => ({ opaque: true }));
  const needsFrames = noting(() => ({ needsFrames: true }));
  onUse(Response.prototype, ["json", "text", "arrayBuffer", "blob", "bytes", "formData"], awaited);
  onUse(Blob.prototype, ["text", "arrayBuffer"], awaited);
  onUse(ReadableStreamDefaultReader.prototype, ["read"], awaited);
  onUse(WebAssembly, ["compile", "compileStreaming", "instantiate", "instantiateStreaming"], awaited);
  onUse(window.crypto.subtle, ["digest", "importKey", "decrypt", "verify"], awaited);
  onUse(window.caches, ["open", "match"], awaited);
  onUse(window, ["fetch"], started);
  onUse(XMLHttpRequest.prototype, ["send"], started);
  onUse(window, ["WebSocket", "EventSource", "Worker", "SharedWorker"], opaque);
  onUse(IDBFactory.prototype, ["open"], opaque);
  onUse(IntersectionObserver.prototype, ["observe"], needsFrames);
  onUse(ResizeObserver.prototype, ["observe"], needsFrames);
  onUse(Document.prototype, ["startViewTransition"], needsFrames);
  return activity;
}

// src/stages/source/render/in-page/clock.ts
function installClock() {
  const after = setTimeout.bind(window);
  const frame = requestAnimationFrame.bind(window);
  const realNow = performance.now.bind(performance);
  const timers = /* @__PURE__ */ new Map();
  const retired = /* @__PURE__ */ new Set();
  let lastId = 0;
  let frames = 0;
  let time = 0;
  function add(handler, delay, repeats, values) {
    const wait = Math.max(Number(delay) || 0, time < 50 ? 1 : 4);
    const run = () => (typeof handler === "function" ? handler : Function(handler)).apply(window, values());
    const kind = `${Number(delay) || 0} ${String(handler).slice(0, 200)}`;
    if (!retired.has(kind)) timers.set(lastId + 1, { due: time + wait, run, kind, every: repeats ? wait : void 0 });
    return ++lastId;
  }
  function next() {
    let first;
    for (const entry of timers) if (!first || entry[1].due < first[1].due) first = entry;
    return first;
  }
  const cancel = (id) => void timers.delete(id);
  Object.assign(window, {
    setTimeout: (handler, delay, ...rest) => add(handler, delay, false, () => rest),
    setInterval: (handler, delay, ...rest) => add(handler, delay, true, () => rest),
    // An endless animation gets a few frames a second.
    requestAnimationFrame: (handler) => add(handler, ++frames <= 30 ? 16 : 250, false, () => [performance.now()]),
    requestIdleCallback: (handler) => add(handler, 10, false, () => [{ didTimeout: false, timeRemaining: () => 50 }]),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    cancelIdleCallback: cancel
  });
  const started = Date.now() - realNow();
  const now = () => Math.floor(started + performance.now());
  performance.now = () => realNow() + time;
  Date.now = now;
  window.Date = new Proxy(Date, {
    construct: (target, values, subclass) => Reflect.construct(target, values.length > 0 ? values : [now()], subclass)
  });
  return {
    after: (milliseconds, task) => void after(task, milliseconds),
    frame: (task) => void frame(task),
    wait(horizon) {
      const due = next()?.[1].due;
      return due === void 0 || due > horizon ? void 0 : due - time;
    },
    fire() {
      const [id, timer] = next();
      time = timer.due;
      if (timer.every === void 0) timers.delete(id);
      else timer.due += Math.max(timer.every, 4);
      try {
        timer.run();
      } catch (error) {
        reportError(error);
      }
      return timer.kind;
    },
    retire(kind) {
      retired.add(kind);
      for (const [id, timer] of timers) if (timer.kind === kind) timers.delete(id);
    }
  };
}

// src/stages/source/render/in-page/first-visit.ts
function actAsFirstVisit() {
  const [navigation] = performance.getEntriesByType("navigation");
  if (navigation?.type !== "reload" && !document.referrer) {
    window.name = "";
    if (window.origin !== "null") sessionStorage.clear();
  }
  for (const event of ["beforeunload", "pagehide", "unload", "visibilitychange"]) {
    window.addEventListener(event, (leaving) => leaving.stopImmediatePropagation(), true);
  }
  window.open = () => null;
  window.print = () => {
  };
  navigator.sendBeacon = () => true;
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register = () => Promise.reject(new DOMException("Rejected", "SecurityError"));
  }
  let seed = 20270102;
  Math.random = () => {
    seed = seed * 48271 % 2147483647;
    return seed / 2147483647;
  };
}

// src/stages/source/render/in-page/snapshot.ts
function takeSnapshot(orders, error) {
  const ENOUGH_TEXT = 2e3;
  const FRAME = "nav, aside, :is(header, footer):not(main *, article *), [role=navigation], [role=banner]";
  const UNREAD = 'noscript, style, script:not([type*="ld+json" i])';
  const copy = document.implementation.createHTMLDocument();
  const main = document.querySelector("main, [role=main]") ?? document.body;
  const seen = { text: "", hasObjects: false, busy: false };
  function childrenOf(element) {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes;
  }
  function look(element) {
    const shown = element.checkVisibility() || getComputedStyle(element).display === "contents";
    if (!shown || element.matches(FRAME)) return false;
    seen.hasObjects ||= element.matches("a[href], img, canvas, video, iframe, object, embed, input, button");
    seen.busy ||= element.matches("[aria-busy=true], [role=progressbar]:not([aria-valuenow])");
    return true;
  }
  function flatten(node, into, inContent) {
    if (node instanceof Text) {
      if (inContent && seen.text.length < ENOUGH_TEXT) seen.text += node.data.replace(/\s+/g, " ");
      into.appendChild(copy.importNode(node));
    } else if (node instanceof Element && !node.matches(UNREAD)) {
      const twin = into.appendChild(copy.importNode(node));
      const counts = (node === main || inContent) && seen.text.length < ENOUGH_TEXT && look(node);
      for (const child of childrenOf(node)) flatten(child, twin, counts);
      if (counts && !seen.text.endsWith(" ")) seen.text += " ";
    }
  }
  copy.documentElement.remove();
  if (document.documentElement) flatten(document.documentElement, copy, false);
  const html = `<!doctype html>${copy.documentElement?.outerHTML ?? ""}`;
  const holds = (selector) => Boolean(selector && copy.querySelector(selector));
  return {
    ...seen,
    url: location.href,
    html: html.length <= orders.maxLength ? html : void 0,
    title: document.title.slice(0, ENOUGH_TEXT),
    text: seen.text.trim().slice(0, ENOUGH_TEXT),
    lacksAwaited: orders.waitFor !== void 0 && !holds(orders.waitFor),
    matchesNotFound: holds(orders.notFound),
    statedStatus: Number(copy.querySelector("meta[name=prerender-status-code]")?.getAttribute("content")) || void 0,
    error: error?.slice(0, 200)
  };
}

// src/stages/source/render/in-page/stepper.ts
function createStepper(clock, activity) {
  const HORIZON = 5500;
  const STRIDE = 50;
  const OPAQUE_QUIET = 500;
  const OPAQUE_ROUNDS = 6;
  const { scheduler } = window;
  const sleep3 = (milliseconds) => new Promise((wake) => clock.after(milliseconds, wake));
  const mark = () => activity.changes + activity.started;
  let framedAt = -1;
  let frames = 0;
  let listenedAt = -1;
  let opaqueRounds = 0;
  async function drain(turns) {
    for (let turn = 0; turn < turns; turn++) {
      await Promise.race([scheduler.postTask(() => {
      }, { priority: "background" }), sleep3(1e3)]);
    }
  }
  async function waitInRealTime() {
    for (const animation of document.getAnimations()) {
      const ends = animation.playbackRate > 0 && Number.isFinite(animation.effect?.getComputedTiming().endTime);
      if (ends && animation.playState === "running") animation.finish();
    }
    if (activity.needsFrames && framedAt !== mark() && frames++ < 10) {
      framedAt = mark();
      await Promise.race([new Promise((drawn) => clock.frame(() => clock.frame(drawn))), sleep3(1e3)]);
      return true;
    }
    if (activity.opaque && listenedAt !== mark() && opaqueRounds++ < OPAQUE_ROUNDS) {
      listenedAt = mark();
      await sleep3(OPAQUE_QUIET);
      return true;
    }
    return false;
  }
  async function runTimers() {
    const { started } = activity;
    let fired;
    let passed = 0;
    for (let wait = clock.wait(HORIZON); wait !== void 0; wait = clock.wait(HORIZON)) {
      passed += wait;
      if (fired && (passed > STRIDE || started !== activity.started)) break;
      fired = clock.fire();
      await drain(1);
    }
    return fired;
  }
  return async ({ advance, retire, impatient }) => {
    if (retire) clock.retire(retire);
    const fired = advance ? await runTimers() : void 0;
    await drain(3);
    if (!impatient && (activity.pending > 0 || document.readyState !== "complete")) await sleep3(5);
    else if (!await waitInRealTime()) return { state: clock.wait(HORIZON) === void 0 ? "settled" : "idle", fired };
    return { state: "busy", fired };
  };
}

// src/stages/source/render/in-page/script.ts
const CONTROLS = "window[Symbol.for('sitemap-keeper')]";
const PAGE_SCRIPT = `if (window === top) {
  const __name = (named) => named;
  const activity = (${watchActivity})();
  ${CONTROLS} = {
    step: (${createStepper})((${installClock})(), activity),
    snapshot: (orders) => (${takeSnapshot})(orders, activity.error),
    stop: stop.bind(window),
  };
  (${actAsFirstVisit})();
}`;

// src/stages/source/render/tab.ts
const VIEWPORT = { width: 1280, height: 4e3, deviceScaleFactor: 1, mobile: false };
const STORAGE = "local_storage,indexeddb,cache_storage,file_systems";
const Tab = class _Tab {
  constructor(id, contextId, session) {
    this.id = id;
    this.contextId = contextId;
    this.session = session;
    session.on("Network.requestWillBeSent", (event) => this.load?.traffic.sent(event));
    session.on("Network.responseReceived", (event) => this.load?.traffic.answered(event));
    session.on("Network.loadingFinished", (event) => this.load?.traffic.finished(event));
    session.on("Network.loadingFailed", (event) => this.load?.traffic.failed(event));
    session.on("Page.frameNavigated", ({ frame }) => frame.id === id && this.load?.traffic.keepOnly(frame.loaderId));
    session.on("Page.javascriptDialogOpening", ({ type }) => {
      session.send("Page.handleJavaScriptDialog", { accept: type === "beforeunload" }).catch(() => {
      });
    });
    session.on("Inspector.targetCrashed", () => {
      this.crashed = true;
      this.load?.end({ kind: "failed", evidence: "the tab crashed" });
    });
  }
  id;
  contextId;
  session;
  load;
  crashed = false;
  static async open(browser, { userAgent, localOrigin }) {
    const { browserContextId } = await browser.send("Target.createBrowserContext");
    await browser.send("Browser.setDownloadBehavior", { behavior: "deny", browserContextId });
    if (localOrigin) await allowLoopback(browser, browserContextId, localOrigin);
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank", browserContextId });
    const { targetInfo } = await browser.send("Target.getTargetInfo", { targetId });
    const session = await browser.connection()?.createSession(targetInfo);
    await Promise.all([
      session.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
      session.send("Page.enable"),
      session.send("Page.addScriptToEvaluateOnNewDocument", { source: PAGE_SCRIPT }),
      session.send("Emulation.setUserAgentOverride", { userAgent }),
      session.send("Emulation.setDeviceMetricsOverride", VIEWPORT),
      // Dates in a page's text must not depend on the machine.
      session.send("Emulation.setTimezoneOverride", { timezoneId: "UTC" }),
      session.send("Emulation.setLocaleOverride", { locale: "en-US" })
    ]);
    return new _Tab(targetId, browserContextId, session);
  }
  /** Resolves once the document has begun to arrive, or with why it didn't. */
  async navigate(load) {
    if (this.crashed) return "the tab crashed";
    if (this.load) {
      await this.call("stop").catch(() => {
      });
      await Promise.all([
        this.session.send("Network.clearBrowserCookies"),
        this.session.send("Storage.clearDataForOrigin", { origin: new URL(load.url).origin, storageTypes: STORAGE })
      ]);
    }
    this.load = load;
    return (await this.session.send("Page.navigate", { url: load.url })).errorText;
  }
  call = async (name, ...orders) => {
    const expression = `${CONTROLS}.${name}(...${JSON.stringify(orders)})`;
    const reply = await this.session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (!reply.exceptionDetails) return reply.result.value;
    const [cause = ""] = (reply.exceptionDetails.exception?.description ?? "").split("\n", 1);
    const selector = /'(.*)' is not a valid selector/.exec(cause.replace(/.*?: '/, "'"))?.[1];
    if (selector) throw new Failure(`render-wait-for or not-found-selector: "${selector}" is no CSS selector.`);
    throw new Error(cause.slice(0, 200));
  };
};
async function allowLoopback(browser, browserContextId, origin) {
  const grant = (name) => browser.send("Browser.setPermission", { permission: { name }, setting: "granted", origin, browserContextId });
  await grant("loopback-network").catch(() => grant("local-network-access")).catch(() => {
  });
}

// src/stages/source/render/chrome.ts
const STUCK = 1e4;
const Chrome = class _Chrome {
  constructor(browser, session, tabOptions) {
    this.browser = browser;
    this.session = session;
    this.tabOptions = tabOptions;
    browser.once("disconnected", () => {
      for (const { load } of this.tabs.values()) load?.end({ kind: "failed", evidence: "the browser crashed" });
    });
  }
  browser;
  session;
  tabOptions;
  tabs = /* @__PURE__ */ new Map();
  idle = [];
  static async start({ executable, network, blocked, context }) {
    const browser = await launch(executable, context);
    try {
      const session = await browser.target().createCDPSession();
      const userAgent = `${await browser.userAgent()} ${USER_AGENT}`;
      const chrome = new _Chrome(browser, session, { userAgent, localOrigin: network.localOrigin });
      await intercept(session, network, blocked, (frameId) => chrome.tabs.get(frameId)?.load);
      return chrome;
    } catch (error) {
      await browser.close();
      throw cannotStart(executable, messageOf(error));
    }
  }
  get running() {
    return this.browser.connected;
  }
  async takeTab() {
    const tab = this.idle.pop() ?? await this.unlessStuck(Tab.open(this.session, this.tabOptions), 6 * STUCK);
    this.tabs.set(tab.id, tab);
    return tab;
  }
  reuse(tab) {
    this.idle.push(tab);
  }
  /** Ends the tab's process, even one in an endless loop. */
  async discard(tab) {
    this.tabs.delete(tab.id);
    const closing = this.session.send("Target.disposeBrowserContext", { browserContextId: tab.contextId });
    await this.unlessStuck(closing, STUCK).catch(() => {
    });
  }
  async close() {
    await this.unlessStuck(this.browser.close(), STUCK).catch(() => {
    });
  }
  /** Killing a stuck browser fails whatever waits for it, and the next page starts another. */
  async unlessStuck(work, limit) {
    const timer = setTimeout(() => this.browser.process()?.kill("SIGKILL"), limit);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
    }
  }
};

// src/stages/source/render/page-load.ts
const MOST_LOADS = 3;
const LONGEST_HOLD = 5e3;
const DOWNLOAD = /\.(?:zip|[tx]?gz|xz|bz2|7z|tar|exe|msi|dmg|pkg|deb|rpm|apk|appimage|iso|jar|csv|bin)$/i;
const PageLoad = class {
  constructor(address, url, site) {
    this.address = address;
    this.url = url;
    this.site = site;
    this.ending = new Promise((resolve) => {
      this.resolve = resolve;
    });
  }
  address;
  url;
  site;
  traffic = new Traffic((requestId) => this.places.get(requestId)?.());
  /** How many documents it has been allowed to load. */
  loads = 0;
  over = false;
  ending;
  resolve = () => {
  };
  places = /* @__PURE__ */ new Map();
  started = performance.now();
  queued = { count: 0, since: 0, total: 0 };
  /** The first ending counts. */
  end(ending) {
    this.over = true;
    for (const leave of this.places.values()) leave();
    this.resolve(ending);
  }
  /** Time spent waiting for the pacer isn't the page's fault. */
  elapsed() {
    const { count, since, total } = this.queued;
    return (count > 0 ? since : performance.now()) - this.started - total;
  }
  /** Holds a place in the pacer's window until the request is answered. */
  async queue(requestId, entering) {
    this.places.get(requestId)?.();
    if (this.queued.count++ === 0) this.queued.since = performance.now();
    const leave = await entering();
    if (--this.queued.count === 0) this.queued.total += performance.now() - this.queued.since;
    this.places.set(requestId, leave);
    if (this.over) leave();
    else setTimeout(leave, LONGEST_HOLD).unref();
  }
  /** The tab may load this page and no other. Where the page wants to go instead is its answer. */
  mayNavigate(url, method) {
    const { origin, pathname } = new URL(url);
    if (this.over || method !== "GET") return false;
    if (this.loads > 0 && locate(this.site, url) !== this.address) {
      if (!DOWNLOAD.test(pathname)) this.end({ kind: "left", url });
      return false;
    }
    if (origin !== this.site.crawlOrigin) return false;
    if (++this.loads > MOST_LOADS) this.end({ kind: "hung", evidence: "it reloads itself without end" });
    return !this.over;
  }
};

// src/stages/source/render/settle.ts
import { setTimeout as sleep } from "node:timers/promises";
const SHORT_PATIENCE = 1e3;
const LAST_CHANCE = 2e3;
const POLLS_TO_RETIRE = 3;
const RECHECK = 100;
async function settle(settling) {
  const { call, traffic, orders, elapsed } = settling;
  let quietSince;
  for (; ; ) {
    await runOut(settling);
    const { begun } = traffic;
    const snapshot = await call("snapshot", orders);
    if (traffic.begun !== begun && !isImpatient(settling)) continue;
    if (snapshot.matchesNotFound || snapshot.statedStatus) return snapshot;
    quietSince = traffic.pending.length > 0 ? void 0 : quietSince ?? elapsed();
    const hadLastChance = quietSince !== void 0 && elapsed() - quietSince > LAST_CHANCE;
    if (!snapshot.lacksAwaited && (hadLastChance || !looksUnfinished(snapshot))) return snapshot;
    await sleep(RECHECK);
  }
}
async function runOut(settling) {
  const { call, traffic } = settling;
  const polls = /* @__PURE__ */ new Map();
  let retire;
  let advance = false;
  for (; ; ) {
    await traffic.idle(RECHECK);
    if (settling.isOver()) throw new Error("the page has been left");
    const impatient = isImpatient(settling);
    if (traffic.pending.length > 0 && !impatient) continue;
    const { begun, repeats } = traffic;
    const { state, fired } = await call("step", { advance, retire, impatient });
    const quiet = impatient || traffic.begun === begun;
    if (quiet && state === "settled") return;
    advance = quiet && state === "idle";
    const onlyPolled = traffic.begun > begun && traffic.begun - begun === traffic.repeats - repeats;
    if (fired && onlyPolled) polls.set(fired, (polls.get(fired) ?? 0) + 1);
    retire = fired && polls.get(fired) === POLLS_TO_RETIRE ? fired : void 0;
  }
}
function isImpatient({ traffic: { pending }, elapsed, patience, endless, isOwnData }) {
  if (pending.some(({ url, type }) => type === "Document" || isOwnData(url))) return false;
  const allEndless = pending.length > 0 && pending.every(({ url }) => endless.has(kindOfRequest(url)));
  return elapsed() > (allEndless ? Math.min(SHORT_PATIENCE, patience) : patience);
}

// src/stages/source/render/tab-limit.ts
const TabLimit = class {
  constructor(free) {
    this.free = free;
  }
  free;
  queue = [];
  async through(task) {
    if (this.free > 0) this.free--;
    else await new Promise((admit) => this.queue.push(admit));
    try {
      return await task();
    } finally {
      const admit = this.queue.shift();
      if (admit) admit();
      else this.free++;
    }
  }
};

// src/stages/source/render/renderer.ts
const TABS_PER_CORE = 2;
const MOST_TABS = 16;
const TIME_CHECK = 200;
const Renderer = class {
  constructor(site, settings, options) {
    this.site = site;
    this.settings = settings;
    this.options = options;
    this.tabs = Math.min(settings.concurrency ?? MOST_TABS, TABS_PER_CORE * availableParallelism(), MOST_TABS);
    this.turns = new TabLimit(this.tabs);
  }
  site;
  settings;
  options;
  tabs;
  turns;
  endless = /* @__PURE__ */ new Set();
  chrome;
  closed = false;
  render(address) {
    return this.turns.through(async () => {
      const chrome = await this.running();
      const tab = await chrome.takeTab().catch(messageOf);
      if (typeof tab === "string") return { ending: failure(tab), requests: [], pending: [] };
      const load = new PageLoad(address, crawlUrl(this.site, address), this.site);
      const ending = await this.show(tab, load);
      const rendering = { ending, requests: [...load.traffic.requests.values()], pending: load.traffic.pending };
      if (ending.kind === "settled") this.noteEndless(rendering);
      if (ending.kind === "settled" || ending.kind === "left") chrome.reuse(tab);
      else await chrome.discard(tab);
      return rendering;
    });
  }
  async close() {
    this.closed = true;
    await (await this.chrome?.catch(() => void 0))?.close();
  }
  async running() {
    this.options.context.signal.throwIfAborted();
    if (this.closed) throw new Failure("The browser has been closed.");
    const starting = this.chrome;
    const chrome = await starting;
    if (chrome?.running) return chrome;
    if (this.chrome === starting) this.chrome = Promise.resolve(chrome?.close()).then(() => Chrome.start(this.options));
    return this.chrome;
  }
  async show(tab, load) {
    const { signal } = this.options.context;
    const limit = this.settings.renderTimeout;
    const watch = setInterval(() => {
      if (signal.aborted || load.elapsed() > limit) load.end({ kind: "hung", evidence: this.hungEvidence(load) });
    }, TIME_CHECK);
    try {
      const ending = await Promise.race([load.ending, this.drive(tab, load)]);
      load.end(ending);
      signal.throwIfAborted();
      return ending;
    } finally {
      clearInterval(watch);
    }
  }
  async drive(tab, load) {
    const fault = await tab.navigate(load).catch(messageOf);
    if (fault) return failure(fault);
    for (; ; ) {
      const { loads } = load;
      try {
        const snapshot = await this.settle(tab, load);
        if (load.loads === loads) return { kind: "settled", snapshot };
      } catch (error) {
        if (error instanceof Failure) throw error;
        const reloaded = load.loads > 1 && /navigated|context was destroyed/i.test(messageOf(error));
        if (load.over || !reloaded) return failure(messageOf(error));
      }
    }
  }
  settle(tab, load) {
    const { maxPageMb, renderWaitFor, notFoundSelector, renderTimeout } = this.settings;
    return settle({
      call: tab.call,
      traffic: load.traffic,
      orders: { maxLength: maxPageMb * 2 ** 20, waitFor: renderWaitFor, notFound: notFoundSelector },
      isOver: () => load.over,
      elapsed: () => load.elapsed(),
      patience: renderTimeout / 3,
      endless: this.endless,
      isOwnData: (url) => isDataOf(load.address, url)
    });
  }
  hungEvidence({ traffic }) {
    const [waited] = traffic.pending;
    const cause = waited ? `, waiting for ${withoutQuery(waited.url)}` : "";
    return `not settled in the browser after ${this.settings.renderTimeout / 1e3} s (render-timeout)${cause}`;
  }
  noteEndless({ requests, pending }) {
    for (const { url, status } of requests) if (status) this.endless.delete(kindOfRequest(url));
    if (pending[0] && this.endless.size === 0) {
      this.options.context.warn(
        `Pages wait for ${withoutQuery(pending[0].url)}, which did not answer, and are read without it. If it is no part of their content, name it in render-block. If it is, raise render-timeout.`
      );
    }
    for (const { url } of pending) this.endless.add(kindOfRequest(url));
  }
};
function failure(cause) {
  return { kind: "failed", evidence: `the browser failed (${cause})` };
}

// src/stages/source/render/render-source.ts
const RETRY_WAIT = 500;
async function withRendering(source, { settings, reader, context, pacer }) {
  const { site } = source;
  const executable = findBrowser(settings.browser);
  const folder = source.kind === "folder" ? source : void 0;
  const network = folder ? folderNetwork(folder, context) : crawlNetwork(site, settings, pacer, context.signal);
  const renderer = new Renderer(site, settings, { executable, network, blocked: settings.renderBlock, context });
  const needsBrowser = (facts) => !facts.document && (!facts.refresh || facts.refreshIsScripted === true) && (settings.render === "all" || facts.drawnByScript === true);
  const shellFacts = remembered(
    (path2) => reader.readFile({ address: site.basePath, path: path2, maxBytes: settings.maxPageMb * 2 ** 20 }).then(
      ({ page }) => page?.facts,
      () => void 0
    )
  );
  const madeUpView = remembered(async (address) => {
    if (source.robots.barredBy(address)) return void 0;
    const { ending } = await renderWithRetry(address);
    return ending.kind === "settled" ? ending.snapshot : void 0;
  });
  const judging = { site, maxPageMb: settings.maxPageMb, madeUpView };
  async function visit(address, { known, outline }) {
    const options = { outline, known: known?.validator ? known : void 0 };
    const plain = await source.visit(address, options);
    const { answer } = plain;
    if (answer.kind === "page") return needsBrowser(answer.facts) ? rendered(address, answer.headers, outline) : plain;
    return folder && mayBeRoute(folder, address, answer) ? visitRoute(folder, address, plain, outline) : plain;
  }
  async function visitRoute(app, address, plain, outline) {
    const file = shellFor(app, address);
    const shell = file && await shellFacts(file);
    const { signals, locked } = app.headersOf(address);
    if (!shell || locked || !needsBrowser(shell)) return plain;
    const route = await rendered(address, signals, outline);
    return route.answer.kind === "page" && likenessOf(route.answer.facts) === likenessOf(shell) ? plain : route;
  }
  async function renderWithRetry(address) {
    const first = await renderer.render(address);
    if (first.ending.kind === "hung" || settings.retries === 0 || !faultOf(first, site)) return first;
    await sleep2(RETRY_WAIT);
    return renderer.render(address);
  }
  async function rendered(address, headers, outline) {
    const outcome = await judgeRendering(address, await renderWithRetry(address), judging);
    if (typeof outcome !== "string") return { answer: outcome };
    const { facts, links } = await reader.readBytes({
      address,
      outline,
      bytes: Buffer.from(outcome),
      charset: "utf-8"
    });
    return { answer: { kind: "page", facts, ...headers && { headers } }, links };
  }
  return {
    ...source,
    capacity: settings.render === "all" ? 2 * renderer.tabs : source.capacity,
    visit,
    close: () => renderer.close().finally(() => source.close())
  };
}
function mayBeRoute(folder, address, { kind }) {
  const { routing } = folder.serve(address);
  if (routing) return routing.status === 200 && kind !== "unknown";
  return kind === "gone" || kind === "respelling" && queryOf(address) !== "";
}
function remembered(make) {
  const values = /* @__PURE__ */ new Map();
  return (key) => {
    const value = values.get(key) ?? make(key);
    values.set(key, value);
    return value;
  };
}
export {
  withRendering
};
