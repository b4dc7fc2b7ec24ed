import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  DUAL_STACK
} from "./chunk-LA5BQO7C.js";
import {
  allOf,
  firstOf
} from "./chunk-KC3RYIWR.js";
import {
  Failure,
  codeOf,
  messageOf
} from "./chunk-BLRPWVGQ.js";

// src/services/http/outcome.ts
const CUT_OFF = "the connection closed before the answer was complete";
const PHRASES = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: CUT_OFF,
  EPIPE: CUT_OFF,
  UND_ERR_SOCKET: CUT_OFF,
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: CUT_OFF,
  UND_ERR_CONNECT_TIMEOUT: "no connection could be made in time",
  ENOTFOUND: "the host's name was not found",
  EAI_AGAIN: "the host's name could not be looked up",
  ERR_SSL_WRONG_VERSION_NUMBER: "the host does not speak https on this port",
  ERR_SSL_PACKET_LENGTH_TOO_LONG: "the host does not speak https on this port"
};
const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY|UND_ERR_PRX_TLS/;
function faultOf(error) {
  const code = codeOf(error) ?? "";
  const message = messageOf(error).trim();
  if (BAD_CERTIFICATE.test(code)) {
    const remedy = "NODE_EXTRA_CA_CERTS adds a private authority";
    return { fault: `its certificate is not trusted (${message.split(";")[0]}; ${remedy})`, kind: "lasting" };
  }
  const kind = code === "UND_ERR_INVALID_ARG" ? "lasting" : "passing";
  return { fault: PHRASES[code] ?? message, kind, ...code === "ENOTFOUND" && { code: "no-such-host" } };
}
function tooLarge(maxBytes) {
  const size = maxBytes < 2 ** 20 ? `${maxBytes} bytes` : `${Math.round(maxBytes / 2 ** 20)} MB`;
  return { fault: `larger than ${size}`, kind: "lasting", code: "too-large" };
}
function isPassing(outcome) {
  if ("fault" in outcome) return outcome.kind !== "lasting";
  return outcome.status >= 500 || outcome.status === 429 || outcome.status === 408;
}
function describeOutcome(outcome) {
  return "fault" in outcome ? outcome.fault : `HTTP ${outcome.status}`;
}
const FIRST_RETRY_MS = 300;

// src/services/http/unpack.ts
import zlib from "node:zlib";
const ACCEPT_ENCODING = "gzip, br, deflate";
const MOST_LAYERS = 3;
var { Z_SYNC_FLUSH, BROTLI_OPERATION_FLUSH } = zlib.constants;
function unpacked(reply, maxBytes) {
  const header = reply.headers["content-encoding"];
  if (header === void 0 || reply.bytes.length === 0) return reply;
  const encodings = allOf(header).join().toLowerCase().split(",");
  if (encodings.length > MOST_LAYERS) return { fault: "the body is compressed too many times over", kind: "lasting" };
  try {
    const options = { maxOutputLength: maxBytes, chunkSize: 64 * 1024 };
    const bytes = encodings.reduceRight(
      (packed, name) => undo(name.trim(), packed, options, reply.partial),
      reply.bytes
    );
    return { ...reply, bytes };
  } catch (error) {
    if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") return tooLarge(maxBytes);
    return { fault: `the body is cut off or is not valid ${encodings.join()}`, kind: "passing" };
  }
}
function undo(encoding, bytes, limits, partial) {
  const flush = encoding === "br" ? BROTLI_OPERATION_FLUSH : Z_SYNC_FLUSH;
  const options = partial ? { ...limits, finishFlush: flush } : limits;
  switch (encoding) {
    case "gzip":
    case "x-gzip":
      return zlib.gunzipSync(bytes, options);
    case "br":
      return zlib.brotliDecompressSync(bytes, options);
    case "deflate":
      return (bytes.readUInt8(0) & 15) === 8 ? zlib.inflateSync(bytes, options) : zlib.inflateRawSync(bytes, options);
    case "zstd":
    case "compress":
      throw new Error("not asked for");
    default:
      return bytes;
  }
}

// src/services/http/connection.ts
const DRAIN_BYTES = 64 * 1024;
const DRAIN_MS = 250;
const Connection = class {
  constructor(dial, origin, timeout) {
    this.dial = dial;
    this.origin = origin;
    this.timeout = timeout;
  }
  dial;
  origin;
  timeout;
  #line;
  #exchange;
  #timer;
  get isOpen() {
    return this.#line?.wasClosed === false;
  }
  /** Never rejects. */
  send(request) {
    const dispatcher = this.isOpen && this.#line?.dispatcher || this.#redial();
    const { path, method, headers, body } = request;
    this.#timer = this.#timer?.refresh() ?? setTimeout(() => this.#expire(), this.timeout).unref();
    return new Promise((resolve) => {
      this.#exchange = new Exchange(request, (outcome, reusable) => {
        this.#exchange = void 0;
        if (!reusable || "headers" in outcome && /close/i.test(firstOf(outcome.headers.connection) ?? ""))
          this.#hangUp();
        resolve(outcome);
      });
      dispatcher.dispatch({ origin: this.origin, path, method, headers, body, reset: false }, this.#exchange);
    });
  }
  close() {
    clearTimeout(this.#timer);
    this.#timer = void 0;
    this.#exchange?.fail({ fault: "the run was stopped", kind: "lasting" });
    this.#hangUp();
  }
  /** undici would reconnect by itself, but each of its sockets leaves a listener on the signal for good. */
  #redial() {
    this.#hangUp();
    const hangUp = new AbortController();
    const line = { dispatcher: this.dial(this.origin, hangUp.signal), hangUp, wasClosed: false };
    this.#line = line;
    return line.dispatcher.once("disconnect", () => {
      line.wasClosed = true;
    });
  }
  #expire() {
    this.#exchange?.fail({ fault: `no complete answer within ${this.timeout / 1e3} s`, kind: "timeout" });
  }
  #hangUp() {
    const line = this.#line;
    this.#line = void 0;
    queueMicrotask(() => {
      line?.dispatcher.destroy(() => {
      });
      line?.hangUp.abort();
    });
  }
};
const Exchange = class {
  constructor(request, settle) {
    this.request = request;
    this.settle = settle;
  }
  request;
  settle;
  #status = 0;
  #headers = {};
  #wanted = Number.POSITIVE_INFINITY;
  #chunks = [];
  #received = 0;
  #drainTimer;
  #done = false;
  /** undici tells its two handler styles apart by this method. */
  onRequestStart() {
  }
  onResponseStart(_controller, status, headers) {
    if (status < 200 || this.#done) return;
    this.#status = status;
    this.#headers = headers;
    if (status === 304 || this.request.method === "HEAD") {
      this.#wanted = 0;
      return;
    }
    this.#wanted = this.request.wanted?.(status, headers) ?? this.#wanted;
    const length = Number(headers["content-length"]);
    if (this.#wanted > 0) {
      if (Math.min(length, this.#wanted) > this.request.maxBytes) this.fail(tooLarge(this.request.maxBytes));
    } else if (length > DRAIN_BYTES) this.#reply(false);
    else this.#drainTimer = setTimeout(() => this.#reply(false), DRAIN_MS);
  }
  onResponseData(_controller, chunk) {
    this.#received += chunk.length;
    if (this.#wanted > 0) this.#chunks.push(chunk);
    if (this.#received > (this.#wanted || DRAIN_BYTES)) this.#reply(false);
    else if (this.#wanted > 0 && this.#received > this.request.maxBytes) this.fail(tooLarge(this.request.maxBytes));
  }
  onResponseEnd() {
    this.#reply(true);
  }
  onResponseError(_controller, error) {
    if (!this.#done) this.fail(faultOf(error));
  }
  /** Once the headers are in, what becomes of an unwanted body doesn't matter. */
  fail(fault) {
    if (this.#wanted === 0) this.#reply(false);
    else this.#finish(fault, false);
  }
  #reply(ended) {
    if (this.#done) return;
    const size = Math.min(this.#received, this.#wanted + 1);
    const bytes = this.#chunks.length > 1 ? Buffer.concat(this.#chunks, size) : this.#chunks[0]?.subarray(0, size) ?? NO_BYTES;
    const reply = { status: this.#status, headers: this.#headers, bytes, partial: !ended || this.#wanted === 0 };
    this.#finish(unpacked(reply, this.request.maxBytes), ended);
  }
  #finish(outcome, reusable) {
    if (this.#done) return;
    this.#done = true;
    this.#chunks = [];
    clearTimeout(this.#drainTimer);
    this.settle(outcome, reusable);
  }
};
const NO_BYTES = Buffer.alloc(0);

// src/services/http/dispatcher.ts
const OPTIONS = { headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 256 * 1024 };
const VERIFIED = { rejectUnauthorized: true };
async function loadDial() {
  const httpProxy = proxyIn("http_proxy");
  const httpsProxy = proxyIn("https_proxy");
  if (!httpProxy && !httpsProxy) {
    const { default: Client } = await import("./client-PYSZU7RO.js");
    return (origin, signal) => new Client(origin, { ...OPTIONS, connect: { ...VERIFIED, ...DUAL_STACK, signal } });
  }
  const { throughProxy } = await import("./proxy-SXLYI4BS.js");
  return (_origin, signal) => throughProxy({ httpProxy, httpsProxy }, OPTIONS, { ...VERIFIED, ...DUAL_STACK, signal });
}
function proxyIn(name) {
  const value = (process.env[name] || process.env[name.toUpperCase()] || "").trim();
  const address = value === "" || value.includes("://") ? value : `http://${value}`;
  if (address === "" || /^(?:https?|socks5?):$/.test(URL.parse(address)?.protocol ?? "")) return address;
  throw new Failure(`${name.toUpperCase()} is not a proxy's address. Write it as http://host:port, or unset it.`);
}

export {
  isPassing,
  describeOutcome,
  FIRST_RETRY_MS,
  ACCEPT_ENCODING,
  Connection,
  loadDial
};
