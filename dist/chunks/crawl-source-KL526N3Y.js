import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  DOCUMENT_HEAD_BYTES,
  documentFacts,
  unreadable
} from "./chunk-HJU7S7IM.js";
import {
  startsLikeHtml
} from "./chunk-XWXD2M5N.js";
import {
  challengeIn,
  challengeInHeaders
} from "./chunk-NN4WQMP5.js";
import {
  ACCEPT_ENCODING,
  Connection,
  FIRST_RETRY_MS,
  describeOutcome,
  isPassing,
  loadDial
} from "./chunk-Y5C3OTYH.js";
import "./chunk-LA5BQO7C.js";
import {
  innerPortFault
} from "./chunk-SXG6SQFQ.js";
import {
  Pacer,
  challengesFastClients,
  costKindOf
} from "./chunk-CH2CXSEY.js";
import {
  MAX_ROBOTS_BYTES,
  NO_ROBOTS,
  parseRobots
} from "./chunk-C3NMLICM.js";
import {
  isPreview
} from "./chunk-H6SCAHLK.js";
import {
  REDIRECT_STATUSES,
  USER_AGENT,
  allOf,
  firstOf,
  headersByName,
  locationOf,
  retryAfter
} from "./chunk-KC3RYIWR.js";
import {
  backoff
} from "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-5A2VKKZ7.js";
import {
  Refusal
} from "./chunk-BLRPWVGQ.js";
import {
  signalsFromHeaders
} from "./chunk-RYETMRNO.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import {
  DAY
} from "./chunk-WPZCLPHM.js";
import {
  crawlPath,
  crawlUrl,
  isAddress,
  locate,
  pathOf
} from "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/services/http/pool.ts
const ConnectionPool = class {
  constructor(origin, dial, timeout) {
    this.origin = origin;
    this.dial = dial;
    this.timeout = timeout;
  }
  origin;
  dial;
  timeout;
  #all = /* @__PURE__ */ new Set();
  #idle = [];
  async send(request) {
    const connection = this.#idle.pop() ?? this.#connect(this.timeout);
    const connected = !connection.isOpen;
    const outcome = await connection.send(request);
    this.#idle.push(connection);
    return { outcome, connected };
  }
  async probe(request) {
    const connection = this.#connect(this.timeout / 2);
    const outcome = await connection.send(request);
    connection.close();
    this.#all.delete(connection);
    return outcome;
  }
  close() {
    for (const connection of this.#all) connection.close();
  }
  #connect(timeout) {
    const connection = new Connection(this.dial, this.origin, timeout);
    this.#all.add(connection);
    return connection;
  }
};

// src/stages/source/crawl/fetch-robots.ts
const MOST_REDIRECTS = 5;
const RobotsElsewhere = class extends Refusal {
  constructor(from, to) {
    super(
      `${from}/robots.txt redirects to ${to.origin}${to.pathname}, and only the crawled origin is contacted. Serve the file from the site itself, or read the build folder with "dir".`
    );
    this.to = to;
  }
  to;
};
async function fetchRobots(host) {
  let path = "/robots.txt";
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const outcome = await host.ask(host.requestFor(path, (status) => status < 300 ? MAX_ROBOTS_BYTES : 0));
    const challenge = "status" in outcome && challengeIn(outcome);
    if (challenge) throw new Refusal(`${host.origin}/robots.txt is behind ${challenge.name}. ${challenge.wayIn}`);
    if ("fault" in outcome || isPassing(outcome)) throw unreadable2(host.origin, outcome);
    if (outcome.status < 300) return isFallback(outcome.bytes) ? hiddenBy("an HTML page") : parseRobots(outcome.bytes);
    const next = REDIRECT_STATUSES.has(outcome.status) ? locationOf(outcome.headers, host.origin + path) : void 0;
    if (!next) return outcome.status === 404 || outcome.status === 410 ? NO_ROBOTS : hiddenBy(describeOutcome(outcome));
    if (next.origin !== host.origin) {
      if (next.pathname.endsWith(".txt")) throw new RobotsElsewhere(host.origin, next);
      return hiddenBy(`a redirect to ${next.origin}`);
    }
    path = next.pathname + next.search;
  }
  return hiddenBy("a redirect without end");
}
function hiddenBy(answer) {
  return { ...NO_ROBOTS, hiddenBy: answer };
}
function isFallback(bytes) {
  return startsLikeHtml(bytes) && /<(?:!doctype|html|head|body)\b/i.test(bytes.toString("latin1", 0, 4096));
}
function unreadable2(origin, outcome) {
  const remedy = "fault" in outcome ? "Check the address, and that the site is up." : "Make it answer 200 or 404.";
  return new Refusal(
    `${origin}/robots.txt can't be read: ${describeOutcome(outcome)}. Without it, what may be crawled is unknown. ${remedy}`
  );
}

// src/stages/source/crawl/host.ts
import { randomUUID } from "node:crypto";

// src/stages/source/crawl/outage.ts
const SUSPECT_STREAK = 10;
const SUSPECT_MS = 1e4;
const SUSPECT_CACHE_STREAK = 100;
const SUSPECT_CACHE_MS = 25e3;
const PATIENCE_WITH_LIMITS = 5;
function isThrottle(outcome) {
  return "status" in outcome && outcome.status === 429;
}
function patienceWith(outcome, maxOutage) {
  return isThrottle(outcome) ? maxOutage * PATIENCE_WITH_LIMITS : maxOutage;
}
function askedWait(outcome) {
  return "headers" in outcome ? retryAfter(outcome.headers, Date.now()) : void 0;
}
const OutageWatch = class {
  constructor(origin, maxOutage, prober) {
    this.origin = origin;
    this.maxOutage = maxOutage;
    this.prober = prober;
  }
  origin;
  maxOutage;
  prober;
  #streak = 0;
  /** How many different addresses the streak holds. */
  #addresses = 0;
  #since = 0;
  #streakWhenChecked = 0;
  #checkedAt = 0;
  succeeded() {
    this.#streak = 0;
  }
  /** True when it is time for `waitForHost`. */
  failed(startedAt, firstTry) {
    if (this.#streak++ === 0) {
      this.#since = this.#checkedAt = startedAt;
      this.#streakWhenChecked = this.#addresses = 0;
    }
    if (firstTry) this.#addresses++;
    const many = this.#streak - this.#streakWhenChecked >= SUSPECT_STREAK;
    return many || this.prober.now() - this.#checkedAt >= SUSPECT_MS;
  }
  /** Resolves once the host answers, and refuses the run if it doesn't in time. */
  async waitForHost(trigger, pause) {
    const began = this.prober.now();
    const long = this.#addresses >= SUSPECT_STREAK && began - this.#since >= SUSPECT_CACHE_MS;
    const what = long || this.#addresses >= SUSPECT_CACHE_STREAK ? "made-up" : "home";
    const deadlineAfter = (outcome) => Math.max(this.#since + patienceWith(outcome, this.maxOutage), began + Math.min(this.maxOutage, SUSPECT_MS) * 0.9);
    let wait = Math.min(pause, deadlineAfter(trigger) - began);
    for (let retry = 0; ; retry++) {
      await this.prober.sleep(wait);
      const outcome = await this.prober.probe(what);
      if (!isPassing(outcome)) {
        if (what === "made-up" || retry > 0) this.succeeded();
        break;
      }
      wait = askedWait(outcome) || backoff(retry, FIRST_RETRY_MS);
      if (this.prober.now() + wait > deadlineAfter(outcome)) throw this.#refusal(outcome);
    }
    this.#streakWhenChecked = this.#streak;
    this.#checkedAt = this.prober.now();
  }
  #refusal(outcome) {
    const asked = askedWait(outcome);
    const cause = describeOutcome(outcome) + (asked ? `, asking for a wait of ${Math.ceil(asked / 1e3)} s` : "");
    const remedy = isThrottle(outcome) ? 'Set a lower "rate"' : "Run again when it is back";
    return new Refusal(
      `${this.origin} stopped answering during the crawl (${cause}). ${remedy}, or raise "max-outage" to wait longer.`
    );
  }
};

// src/stages/source/crawl/bans.ts
const BURST = 4;
const LONGEST_BURST = 64;
const FIRST_WAIT_MS = 1e3;
const LONGEST_WAIT_MS = 32e3;
const LARGEST_CHALLENGE_BYTES = 16384;
const DENYING = /* @__PURE__ */ new Set([403, 430]);
const FORBIDDEN = { name: "HTTP 403", wayIn: "Or have the firewall allow sitemap-keeper." };
function denialIn(outcome) {
  if ("fault" in outcome) return void 0;
  const { status, headers, bytes } = outcome;
  const isSuspect = bytes.length < LARGEST_CHALLENGE_BYTES && !headers.etag && !headers["last-modified"];
  const challenge = isSuspect ? challengeIn(outcome) : challengeInHeaders(headers);
  return challenge ?? (DENYING.has(status) ? FORBIDDEN : void 0);
}
const BanWatch = class {
  constructor(tools) {
    this.tools = tools;
  }
  tools;
  /** The last two pages that loaded. One alone might be a link that works once. */
  #witnesses = [];
  #doubts = [];
  #suspicion = 0;
  #burst = BURST;
  #isChecking = false;
  /** If nothing has loaded yet, the wall was there before us, and no slower pace will lift it. */
  get canTell() {
    return this.#witnesses.length > 0;
  }
  letThrough(request, { status, headers }, startedAt) {
    if (status !== 304 && !(status === 200 && firstOf(headers["content-type"])?.includes("html"))) return;
    if (request.path === "/robots.txt") return;
    this.#witnesses = [request, ...this.#witnesses.slice(0, 1)];
    if (this.#isChecking) return;
    while (this.#doubts[0] && this.#doubts[0].since <= startedAt) this.#doubts.shift()?.settle(false);
    if (this.#doubts.length === 0) this.#suspicion = 0;
  }
  /** Resolves to whether the denial was part of a ban, which is over by then. Call it before the request leaves. */
  doubt(denial) {
    const verdict = new Promise(
      (settle) => this.#doubts.push({ since: this.tools.pacer.clock.now(), settle })
    );
    this.#suspicion += denial === FORBIDDEN ? 1 : BURST;
    this.review();
    return verdict;
  }
  /** Call it whenever a request has left, since there may be no other to settle a doubt. */
  review() {
    if (this.#doubts.length === 0 || this.#isChecking) return;
    const { pacer, stop } = this.tools;
    if (this.#suspicion < this.#burst && !pacer.isIdle) return;
    this.#isChecking = true;
    void pacer.holdFor(this.#check().catch(stop)).then(() => this.review());
  }
  close() {
    for (const { settle } of this.#doubts.splice(0)) settle(false);
  }
  async #check() {
    const { pacer } = this.tools;
    const began = pacer.clock.now();
    const earlier = this.#doubts.length;
    const denied = await this.#askWitnesses();
    if (denied) {
      pacer.allowance.banned(began);
      await this.#waitOut(denied, began);
      pacer.allowance.lifted(pacer.clock.now());
    }
    this.#burst = denied ? BURST : Math.min(this.#burst * 2, LONGEST_BURST);
    this.#suspicion = 0;
    this.#isChecking = false;
    for (const { settle } of this.#doubts.splice(0, denied ? this.#doubts.length : earlier)) settle(Boolean(denied));
  }
  /** Undefined as soon as one of them is not denied. */
  async #askWitnesses() {
    let outcome;
    for (const request of this.#witnesses) {
      outcome = await this.tools.probe(request);
      if (!denialIn(outcome)) return void 0;
    }
    return outcome;
  }
  async #waitOut(first, began) {
    const { pacer, patience, sleep, probe } = this.tools;
    let outcome = first;
    for (let round = 0; denialIn(outcome) || isPassing(outcome); round++) {
      const left = began + patience - pacer.clock.now();
      const asked = askedWait(outcome) ?? 0;
      if (left <= asked) throw this.#refusal(denialIn(first) ?? FORBIDDEN);
      await sleep(Math.min(Math.max(asked, Math.min(FIRST_WAIT_MS * 2 ** round, LONGEST_WAIT_MS)), left));
      outcome = await probe(this.#witnesses[round % this.#witnesses.length]);
    }
  }
  #refusal({ name, wayIn: wayIn2 }) {
    const { origin, patience } = this.tools;
    return new Refusal(
      `${origin} began to turn the crawl away (${name}), and the ban outlasts the ${Math.ceil(patience / 1e3)} s that a run waits. Run again later with a lower "rate", or raise "max-outage" to wait longer. ${wayIn2}`
    );
  }
};

// src/stages/source/crawl/host.ts
const USUAL_HEADERS = { "user-agent": USER_AGENT, accept: "text/html,*/*;q=0.8", "accept-encoding": ACCEPT_ENCODING };
const PROOF_OF_CLOSED_PAGES = 3;
const MOST_BANS_FOR_A_PAGE = 3;
const RETRIES_IN_VAIN = 3;
const HostClient = class {
  constructor(transport, pacer, settings, signal) {
    this.transport = transport;
    this.pacer = pacer;
    this.settings = settings;
    this.signal = signal;
    signal.throwIfAborted();
    signal.addEventListener("abort", this.#stop);
    this.origin = transport.origin;
    this.#headers = { ...USUAL_HEADERS, ...headersByName(settings.header) };
    const sleep = (milliseconds) => this.sleep(milliseconds);
    this.#watch = new OutageWatch(this.origin, settings.maxOutage, {
      probe: (what) => this.#probe(this.requestFor(what === "home" && this.#homePath || this.madeUpPath(), () => 0)),
      sleep,
      now: pacer.clock.now
    });
    this.#bans = new BanWatch({
      origin: this.origin,
      pacer,
      patience: settings.maxOutage * PATIENCE_WITH_LIMITS,
      probe: (request) => this.#probe(request),
      sleep,
      stop: (reason) => this.close(reason)
    });
  }
  transport;
  pacer;
  settings;
  signal;
  origin;
  #headers;
  #watch;
  #bans;
  #sleepers = /* @__PURE__ */ new Set();
  #ending = new AbortController();
  #stop = () => this.close(this.signal.reason);
  #homePath;
  #check;
  #closedPages = 0;
  /** The host denies single requests that come too fast, where others answer 429. */
  #deniesHaste = false;
  /** Some page has loaded on a later try, as pages do under a rate limit and broken ones don't. */
  #retriesHelp = false;
  /** From now on an outage refuses the run. The home page tells whether the host is up. */
  watchFrom(homePath) {
    this.#homePath = homePath;
  }
  /** A GET with the run's headers and size limit. */
  requestFor(path, wanted, extraHeaders) {
    const headers = extraHeaders ? { ...this.#headers, ...extraHeaders } : this.#headers;
    return { path, method: "GET", headers, maxBytes: this.settings.maxPageMb * 2 ** 20, wanted };
  }
  madeUpPath() {
    return `${this.#homePath ?? "/"}sitemap-keeper-${randomUUID()}`;
  }
  /** Asks until the outcome is final or the retries are spent. Rejects only when the whole run must stop. */
  async ask(request, retries = this.settings.retries) {
    const { pacer } = this;
    let [retry, bans, waited] = [0, 0, 0];
    let denied;
    for (; ; ) {
      this.#ending.signal.throwIfAborted();
      const turn = await pacer.enter(retry + bans > 0);
      this.#ending.signal.throwIfAborted();
      const { outcome, connected } = await this.transport.send(request);
      this.#ending.signal.throwIfAborted();
      const denial = denialIn(outcome);
      if (denial) {
        const verdict = this.#bans.canTell && this.#bans.doubt(denial);
        if (this.#deniesHaste && !denied) pacer.overloaded(turn, true);
        this.#leave(turn);
        if (!verdict) return outcome;
        const wasBan = await verdict;
        this.#ending.signal.throwIfAborted();
        if (wasBan ? ++bans >= MOST_BANS_FOR_A_PAGE : !this.#doubtsDenial(retry++, retries)) return outcome;
        if (!wasBan) denied = turn;
      } else if (isPassing(outcome)) {
        const wait = askedWait(outcome) || backoff(retry, FIRST_RETRY_MS);
        waited += wait;
        const worthWaiting = askedWait(outcome) === void 0 || waited <= patienceWith(outcome, this.settings.maxOutage);
        if (retry === 0) this.#slowDown(outcome, turn, worthWaiting ? wait : 0);
        else if (retry >= RETRIES_IN_VAIN && !this.#retriesHelp) pacer.failedInQuiet();
        if (this.#homePath && this.#watch.failed(turn.startedAt, retry === 0)) this.#check ??= this.#checkHost(outcome);
        this.#leave(turn);
        const due = pacer.clock.now() + wait;
        await this.#check;
        if (!worthWaiting || retry++ >= retriesAfter(outcome, retries, pacer.isLimited)) return outcome;
        await this.sleep(due - pacer.clock.now());
      } else {
        this.#watch.succeeded();
        if ("status" in outcome) {
          if (challengesFastClients(outcome.headers)) pacer.beWary();
          this.#bans.letThrough(request, outcome, turn.startedAt);
          pacer.answered(turn, costKindOf(outcome, connected));
        }
        if (denied) this.#deniesHaste = true;
        if (retry > 0) this.#retriesHelp = true;
        this.#leave(turn);
        return outcome;
      }
    }
  }
  async sleep(milliseconds) {
    this.#ending.signal.throwIfAborted();
    await new Promise((resolve) => {
      const wake = () => {
        cancel();
        this.#sleepers.delete(wake);
        resolve();
      };
      const cancel = this.pacer.clock.after(milliseconds, wake);
      this.#sleepers.add(wake);
    });
    this.#ending.signal.throwIfAborted();
  }
  /** Whatever is under way rejects with `reason`. */
  close(reason) {
    this.signal.removeEventListener("abort", this.#stop);
    this.#ending.abort(reason);
    for (const part of [this.pacer, this.#bans, this.transport]) part.close();
    for (const wake of this.#sleepers) wake();
  }
  #leave(turn) {
    this.pacer.leave(turn);
    this.#bans.review();
  }
  /** Whether to ask again for a page that was denied while others loaded. */
  #doubtsDenial(retry, retries) {
    if (this.#deniesHaste && retry < retries * 2) return true;
    this.#deniesHaste = false;
    if (retry > 0) this.#closedPages++;
    return retry === 0 && retries > 0 && this.#closedPages < PROOF_OF_CLOSED_PAGES;
  }
  #slowDown(outcome, turn, wait) {
    const overloaded = "fault" in outcome ? outcome.kind === "timeout" : [429, 503, 504].includes(outcome.status);
    if (overloaded) this.pacer.overloaded(turn, isThrottle(outcome));
    if (isThrottle(outcome) || askedWait(outcome)) this.pacer.pause(wait);
  }
  async #checkHost(trigger) {
    const verdict = this.#watch.waitForHost(trigger, this.pacer.delay).catch((refusal) => this.close(refusal));
    await this.pacer.holdFor(verdict);
    this.#check = void 0;
    this.#ending.signal.throwIfAborted();
  }
  async #probe(request) {
    this.#ending.signal.throwIfAborted();
    return this.transport.probe(request);
  }
};
function retriesAfter(outcome, retries, isLimited) {
  if ("fault" in outcome && outcome.kind === "timeout") return Math.min(retries, 1);
  return isThrottle(outcome) || isLimited ? retries * 2 : retries;
}

// src/stages/source/crawl/content-kind.ts
const ASSET_ENDINGS = new Set(
  `apk avi avif bin bmp bz2 css deb dmg eot exe flac gif gz ico img iso jar jpeg jpg js m4a m4v mjs mkv mov mp3 mp4 msi
  ogg otf pkg png rar rpm svg tar tgz tif tiff ttf wasm wav webm webp whl woff woff2 xz zip zst 7z`.split(/\s+/)
);
const ENDINGS_BY_TYPE = {
  "application/pdf": "pdf",
  "application/x-pdf": "pdf",
  "application/msword": "doc",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "xlsx",
  "application/vnd.openxmlformats-officedocument.presentationml.presentation": "pptx"
};
const HTML_TYPE = /^\s*(?:text\/html|application\/xhtml\+xml)/i;
function endingOf(address) {
  const path = pathOf(address);
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") ? path.slice(dot + 1).toLowerCase() : "";
}
function isAssetEnding(ending) {
  return ASSET_ENDINGS.has(ending);
}
function mediaTypeOf(headers) {
  return (firstOf(headers["content-type"])?.split(";", 1)[0] ?? "").trim().toLowerCase();
}
function charsetOf(headers) {
  return /;\s*charset\s*=\s*["']?([\w.:-]+)/i.exec(firstOf(headers["content-type"]) ?? "")?.[1];
}
function contentKindOf(ending, headers, documentEndings) {
  if (HTML_TYPE.test(firstOf(headers["content-type"]) ?? "")) return "html";
  const type = mediaTypeOf(headers);
  if (documentEndings.has(ending) || documentEndings.has(ENDINGS_BY_TYPE[type] ?? "")) return "document";
  return type === "" && !isAssetEnding(ending) ? "unlabelled" : "other";
}

// src/stages/source/crawl/page-fetcher.ts
const MOST_BOUNCES = 3;
const UNPACKED = { "accept-encoding": "identity" };
function hasContent(status) {
  return status === 200 || status === 203;
}
const PageFetcher = class {
  constructor(host, site, fileTypes) {
    this.host = host;
    this.site = site;
    this.#documentEndings = new Set(fileTypes.filter((ending) => !/^html?$/.test(ending)));
  }
  host;
  site;
  #documentEndings;
  kindOf(address, headers) {
    return contentKindOf(endingOf(address), headers, this.#documentEndings);
  }
  looksLikeAsset(address) {
    const ending = endingOf(address);
    return isAssetEnding(ending) && !this.#documentEndings.has(ending);
  }
  /** Undefined unless HEAD shows a file that is no page. Its other answers prove nothing: many hosts route only GET. */
  async confirmAsset(address) {
    const outcome = await this.host.ask({ ...this.#requestFor(address), method: "HEAD" }, 0);
    const confirmed = "status" in outcome && hasContent(outcome.status);
    return confirmed && this.kindOf(address, outcome.headers) === "other" ? outcome : void 0;
  }
  async fetch(address, conditions, retries) {
    let request = this.#requestFor(address, conditions);
    for (let bounces = 0; ; bounces++) {
      const outcome = await this.host.ask(request, retries);
      const redirected = "status" in outcome && REDIRECT_STATUSES.has(outcome.status) && bounces < MOST_BOUNCES;
      const next = redirected && this.#bounce(address, request, outcome.headers);
      if (!next) return outcome;
      request = next;
    }
  }
  #requestFor(address, conditions) {
    const headers = this.#documentEndings.has(endingOf(address)) ? { ...conditions, ...UNPACKED } : conditions;
    const wanted = (status, given) => {
      const kind = hasContent(status) ? this.kindOf(address, given) : "other";
      if (kind !== "document") return kind === "other" ? 0 : Number.POSITIVE_INFINITY;
      return given["content-encoding"] ? DOCUMENT_HEAD_BYTES * 2 : DOCUMENT_HEAD_BYTES;
    };
    return this.host.requestFor(crawlPath(this.site, address), wanted, headers);
  }
  /**
   * A redirect to the same address, to add a session or set a cookie, is part of fetching it. The cookie lasts for this
   * page only, so that no answer depends on the order of the crawl.
   */
  #bounce(address, request, headers) {
    const url = locationOf(headers, this.host.origin + request.path);
    if (url?.origin !== this.host.origin || locate(this.site, url.href) !== address) return void 0;
    const path = url.pathname + url.search;
    const sent = request.headers.cookie?.split("; ") ?? [];
    const fresh = allOf(headers["set-cookie"]).map((cookie) => cookie.split(";", 1)[0] ?? "").filter((pair) => !sent.includes(pair));
    if (fresh.length === 0) return path === request.path ? void 0 : { ...request, path };
    return { ...request, path, headers: { ...request.headers, cookie: [...fresh, ...sent].join("; ") } };
  }
};

// src/stages/source/crawl/start-page.ts
const SIGN_IN_HOST = /^(?:vercel\.com|app\.netlify\.com|(?:login|log-in|signin|auth|sso|accounts)\..*|.*\.(?:cloudflareaccess|okta|auth0|amazoncognito)\.com)$/;
const SIGN_IN_PATH = /\/(?:log[-_]?in|sign[-_]?in|sso(?:-api)?|oauth2?|authorize|password|wp-login\.php)(?:\/|$)/i;
const WAYS_IN = [
  [
    /cloudflareaccess|cdn-cgi\/access/,
    'Add a Service Auth policy in Cloudflare Access, and send its token as the headers "CF-Access-Client-Id: \u2026" and "CF-Access-Client-Secret: \u2026" with "header".'
  ],
  [
    /vercel/,
    'Create a Protection Bypass for Automation secret in Vercel, and send it as "header: x-vercel-protection-bypass: SECRET".'
  ],
  [
    /netlify/,
    `Netlify's password page has no way in for a program: read the build folder with "dir", or use Basic-Auth in _headers and send "header: Authorization: Basic \u2026".`
  ],
  [/^basic/, 'Send "header: Authorization: Basic \u2026", with name:password in base64.']
];
const ANY_WAY_IN = 'Send what lets a program in with "header", or have the firewall allow sitemap-keeper.';
function refuseIfShut(site, address, outcome, sendsHeaders) {
  if ("fault" in outcome) return;
  const start = crawlUrl(site, site.basePath);
  const refuseWall = (cause, way = wayIn(site, outcome.headers)) => {
    const refused = sendsHeaders ? " The headers that were sent did not open it: check their values." : "";
    throw new Refusal(`${start} is behind a login or a firewall (${cause}).${refused} ${way}`);
  };
  const challenge = challengeIn(outcome);
  if (challenge) refuseWall(challenge.name, challenge.wayIn);
  if (outcome.status === 401 || outcome.status === 403) refuseWall(`HTTP ${outcome.status}`);
  const next = redirectOf(site, address, outcome);
  if (!next || onwardAddress(site, address, outcome) !== void 0) return;
  const place = next.origin + next.pathname;
  if (SIGN_IN_PATH.test(next.pathname) || SIGN_IN_HOST.test(next.hostname)) refuseWall(`it redirects to ${place}`);
  const inner = innerPortFault(site, place);
  const remedy = `If the site lives there, give that address as "${isPreview(site) ? "crawl-url" : "site-url"}".`;
  throw new Refusal(`${start} redirects to ${place}, which is outside the crawl. ${inner ? `${inner} ` : ""}${remedy}`);
}
function onwardAddress(site, address, outcome) {
  const url = redirectOf(site, address, outcome);
  if (!url || isPreview(site) && SIGN_IN_PATH.test(url.pathname)) return void 0;
  const target = locate(site, url.href);
  if (target === void 0 || !isAddress(target)) return void 0;
  return target === address && url.origin !== site.crawlOrigin ? void 0 : target;
}
function redirectOf(site, address, outcome) {
  if ("fault" in outcome || !REDIRECT_STATUSES.has(outcome.status)) return void 0;
  return locationOf(outcome.headers, crawlUrl(site, address));
}
function wayIn(site, headers) {
  if (headers.server === "AmazonS3")
    return "S3 says so of a missing file too: check the bucket's policy and its index.html.";
  const access = headers["cf-access-domain"] && "cloudflareaccess";
  const clues = [
    firstOf(headers["www-authenticate"]),
    firstOf(headers.location),
    access,
    firstOf(headers.server),
    site.crawlOrigin
  ];
  const text = clues.join(" ").toLowerCase();
  return WAYS_IN.find(([clue]) => clue.test(text))?.[1] ?? ANY_WAY_IN;
}

// src/stages/source/crawl/preview.ts
const LONGEST_POLL_MS = 3e3;
async function openPreview(host, site, settings, context) {
  const began = performance.now();
  for (let poll = 250; ; poll = Math.min(poll * 2, LONGEST_POLL_MS)) {
    const landing = await findHome(host, site, settings);
    const { outcome } = landing;
    refuseIfShut(landing.fetcher.site, landing.address, outcome, settings.header.length > 0);
    if (!isPassing(outcome) && !("status" in outcome && outcome.status === 404)) return landing;
    const waited = performance.now() - began;
    if (waited >= settings.waitForDeploy) {
      throw new Refusal(
        `The preview ${crawlUrl(site, site.basePath)} is not up after ${Math.round(waited / 1e3)} s (${describeOutcome(outcome)}). Check "crawl-url", or raise "wait-for-deploy".`
      );
    }
    context.progress({
      stage: "wait",
      done: Math.floor(waited / 1e3),
      total: Math.ceil(settings.waitForDeploy / 1e3)
    });
    await host.sleep(Math.min(poll, settings.waitForDeploy - waited));
  }
}
async function findHome(host, site, settings) {
  if (site.crawlBasePath !== "/" || site.basePath === "/") return land(host, site, settings);
  const below = await land(host, { ...site, crawlBasePath: site.basePath }, settings);
  if (isPassing(below.outcome)) return below;
  const atRoot = await land(host, site, settings);
  const [belowPage, rootPage] = [pageOf(below), pageOf(atRoot)];
  if (!belowPage) return rootPage || isPassing(atRoot.outcome) || isMissing(below) ? atRoot : below;
  if (!rootPage || crawlUrl(site, atRoot.address) === crawlUrl(below.fetcher.site, below.address)) return below;
  if (belowPage === rootPage) return linksInto(rootPage, site.basePath) ? below : atRoot;
  return belowPage.includes(`${site.url}${site.basePath.slice(1)}"`) ? atRoot : below;
}
async function land(host, site, settings) {
  const fetcher = new PageFetcher(host, site, settings.fileTypes);
  const fetched = /* @__PURE__ */ new Map();
  let address = site.basePath;
  for (; ; ) {
    const outcome = await fetcher.fetch(address, void 0, 0);
    fetched.set(address, outcome);
    const next = onwardAddress(site, address, outcome);
    if (next === void 0 || fetched.has(next) || fetched.size > settings.maxRedirects) {
      const blanket = "headers" in outcome ? allOf(outcome.headers["x-robots-tag"]) : [];
      return { fetcher, fetched, blanket, address, outcome };
    }
    address = next;
  }
}
function pageOf({ outcome }) {
  return "status" in outcome && hasContent(outcome.status) ? outcome.bytes.toString("latin1") : void 0;
}
function isMissing({ outcome }) {
  return "status" in outcome && (outcome.status === 404 || REDIRECT_STATUSES.has(outcome.status));
}
function linksInto(html, basePath) {
  const paths = Array.from(html.matchAll(/\b(?:href|src)=["']?(\/[^/\s"'>][^\s"'>]*)/g), ([, path]) => `${path}`);
  return paths.filter((path) => path.startsWith(basePath)).length * 2 > paths.length;
}

// src/stages/source/crawl/visitor.ts
import { isDeepStrictEqual } from "node:util";

// src/stages/source/crawl/header-signals.ts
function headerSignals(headers, site, address, blanket) {
  const { "x-robots-tag": robots, link, refresh } = headers;
  if (robots === void 0 && link === void 0 && refresh === void 0) return void 0;
  const texts = { robots: withoutOneOfEach(allOf(robots), blanket), link: asUtf8(link), refresh: asUtf8(refresh) };
  return signalsFromHeaders(texts, site, address);
}
function withoutOneOfEach(values, blanket) {
  return values.filter((value, index) => !blanket.includes(value) || values.indexOf(value) !== index);
}
function asUtf8(header) {
  return allOf(header).map((value) => Buffer.from(value, "latin1").toString());
}

// src/stages/source/crawl/react-errors.ts
const MARKERS = /(?:<script[^<>]{0,200}>|;)\$RX\("[^"<>]{0,40}B:\w+"(?:,"([^"<]*)")?[^<]*<\/script>|<!--\$!--><template data-dgst="([^"]+)"/g;
const LEFT_TO_BROWSER = /^(?:BAILOUT_TO_CLIENT_SIDE_RENDERING|DYNAMIC_SERVER_USAGE|NEXT_DYNAMIC_NO_SSR_CODE)/;
const NOT_FOUND = /^NEXT_(?:NOT_FOUND|HTTP_ERROR_FALLBACK;404)/;
const SAID_IN_A_TAG = /^NEXT_(?:REDIRECT|HTTP_ERROR_FALLBACK)/;
const DOLLAR = 36;
function reactEnding(bytes) {
  const first = bytes.indexOf(DOLLAR);
  if (first < 0 || !bytes.includes("$RX(", first) && !bytes.includes("$!-->", first)) return void 0;
  const digests = Array.from(bytes.toString("latin1").matchAll(MARKERS), ([, late, early]) => late ?? early ?? "");
  if (digests.some((digest2) => NOT_FOUND.test(digest2))) return "not-found";
  return digests.some((digest2) => !LEFT_TO_BROWSER.test(digest2) && !SAID_IN_A_TAG.test(digest2)) ? "failed" : void 0;
}

// src/stages/source/crawl/rotation.ts
const SHORTEST_DAYS = 10;
const SPREAD_DAYS = 14;
function isDueInFull(address, { readOn }, today) {
  const age = today - (readOn ?? 0);
  if (age >= 0 && age < SHORTEST_DAYS) return false;
  return age < 0 || age >= SHORTEST_DAYS + Number.parseInt(digest(address).replace(/\D/g, "") || "0", 10) % SPREAD_DAYS;
}

// src/stages/source/crawl/validators.ts
const ETAG = "e";
const DATE = "d";
const HASH = "h";
const SETTLED_MS = 2e3;
const LAST_FIXED_DATE = Date.UTC(2e3, 0, 2);
const VERCEL_FIXED_DATE = 154e10;
const TIME_AND_SIZE = /^(?:W\/)?"[\da-f]{1,14}-[\da-f]{1,14}(?:-gzip|-br)?"$/;
function validatorOf({ headers, bytes }) {
  const etag = firstOf(headers.etag);
  const lastModified = firstOf(headers["last-modified"]);
  const modified = Date.parse(lastModified ?? "");
  const fixed = modified < LAST_FIXED_DATE || modified === VERCEL_FIXED_DATE;
  if (etag && !(fixed && TIME_AND_SIZE.test(etag))) return ETAG + etag;
  if (!fixed && Date.parse(firstOf(headers.date) ?? "") - modified >= SETTLED_MS) return DATE + lastModified;
  return HASH + digest(bytes) + digest(`${headers["content-type"]} ${headers["content-length"]}`, 4);
}
function conditionsFor(validator) {
  const value = validator?.slice(1) ?? "";
  if (validator?.[0] === DATE) return { "if-modified-since": value };
  if (validator?.[0] !== ETAG) return void 0;
  const plain = value.replace(/-(?:gzip|br)"$/, '"');
  return { "if-none-match": plain === value ? value : `${value}, ${plain}` };
}
function provesSameBytes(validator = "") {
  return isHash(validator) || validator.startsWith(`${ETAG}"`);
}
function isHash(validator) {
  return validator[0] === HASH;
}

// src/stages/source/crawl/visitor.ts
const UNSURE_4XX = /* @__PURE__ */ new Set([402, 407, 408, 421, 423, 425, 429, 430, 499]);
const MOST_LINKS_ON_A_CHALLENGE = 4;
const CLOUDFLARE_SERVICE = { answer: { kind: "not-a-page", evidence: "one of Cloudflare's own addresses" } };
const AddressVisitor = class {
  constructor(fetcher, reader, opening, sendsHeaders, today) {
    this.fetcher = fetcher;
    this.reader = reader;
    this.opening = opening;
    this.sendsHeaders = sendsHeaders;
    this.today = today;
    this.#start = fetcher.site.basePath;
  }
  fetcher;
  reader;
  opening;
  sendsHeaders;
  today;
  hostTime;
  #missingIs403;
  #homeLoads = false;
  /** The home page, and then each address that it redirects to. */
  #start;
  async visit(address, { known: last, outline }) {
    if (address.startsWith("/cdn-cgi/")) return CLOUDFLARE_SERVICE;
    const { fetcher } = this;
    const isDue = last && conditionsFor(last.validator) && isDueInFull(address, last, this.today);
    const known = isDue || outline && !provesSameBytes(last?.validator) ? void 0 : last;
    const conditions = conditionsFor(known?.validator);
    let outcome = this.opening.fetched.get(address);
    if (outcome) this.opening.fetched.delete(address);
    else if (!known && fetcher.looksLikeAsset(address)) outcome = await fetcher.confirmAsset(address);
    outcome ??= await fetcher.fetch(address, conditions);
    if (address === this.#start) this.#learnFromStart(outcome);
    if (known && conditions && "status" in outcome && outcome.status === 304) {
      if (isDeepStrictEqual(this.#signalsOf(address, outcome), known.headers)) return { answer: known };
      outcome = await fetcher.fetch(address);
    }
    if ("fault" in outcome) return { answer: { kind: "unknown", evidence: outcome.fault } };
    const challenge = challengeInHeaders(outcome.headers);
    if (challenge) return challenged(challenge);
    if (hasContent(outcome.status)) return this.#read(address, outcome, known, outline).catch(unreadable);
    return { answer: await this.#answerWithoutContent(address, outcome) };
  }
  #learnFromStart(outcome) {
    const { site } = this.fetcher;
    refuseIfShut(site, this.#start, outcome, this.sendsHeaders);
    this.#start = onwardAddress(site, this.#start, outcome) ?? this.#start;
    this.#homeLoads = "status" in outcome && outcome.status < 400;
    if ("headers" in outcome) this.hostTime = Date.parse(firstOf(outcome.headers.date) ?? "") || void 0;
  }
  #signalsOf(address, { headers }) {
    return headerSignals(headers, this.fetcher.site, address, this.opening.blanket);
  }
  async #read(address, reply, known, outline) {
    const kind = this.fetcher.kindOf(address, reply.headers);
    if (kind === "other" || kind === "unlabelled" && !startsLikeHtml(reply.bytes)) {
      return { answer: { kind: "not-a-page", evidence: mediaTypeOf(reply.headers) || "no content type" } };
    }
    const headers = this.#signalsOf(address, reply);
    const validator = validatorOf(reply);
    if (known?.validator === validator && isHash(validator) && isDeepStrictEqual(headers, known.headers)) {
      return { answer: known };
    }
    const { facts, links } = kind === "document" ? readDocument(reply) : await this.reader.readBytes({ address, outline, bytes: reply.bytes, charset: charsetOf(reply.headers) });
    const challenge = kind !== "document" && links.length <= MOST_LINKS_ON_A_CHALLENGE && challengeIn(reply);
    if (challenge) return challenged(challenge);
    const ending = kind === "document" ? void 0 : reactEnding(reply.bytes);
    if (ending === "not-found")
      return { answer: { kind: "gone", evidence: "Next.js's not-found page, with HTTP 200" } };
    if (ending === "failed") facts.failed = true;
    const answer = { kind: "page", facts, validator, ...headers && { headers } };
    if (!isHash(validator)) answer.readOn = this.today;
    return { answer, links };
  }
  async #answerWithoutContent(address, reply) {
    const { status, headers } = reply;
    const evidence = describeOutcome(reply);
    if (REDIRECT_STATUSES.has(status)) {
      const url = locationOf(headers, crawlUrl(this.fetcher.site, address));
      if (!url) return { kind: "unknown", evidence: `${evidence} with no usable Location` };
      const to = locate(this.fetcher.site, url.href);
      if (to === void 0) return { kind: "not-a-page", evidence: `${evidence} to a ${url.protocol} address` };
      return { kind: "redirect", to, evidence, ...status !== 301 && status !== 308 && { temporary: true } };
    }
    if (status === 204 || status === 205) return { kind: "not-a-page", evidence };
    if (isS3Denial(reply) && await this.#hostDeniesMissingFiles()) {
      return { kind: "gone", evidence: `${evidence}, which this S3 bucket gives for a missing file` };
    }
    if (status === 401 || status === 403) return { kind: "unknown", cause: "login", evidence };
    const gone = status >= 400 && status < 500 && !UNSURE_4XX.has(status);
    return { kind: gone ? "gone" : "unknown", evidence };
  }
  /** A bucket that may not be listed says 403 where others say 404. */
  async #hostDeniesMissingFiles() {
    const { host } = this.fetcher;
    if (!this.#homeLoads) return false;
    this.#missingIs403 ??= host.ask(host.requestFor(host.madeUpPath(), () => 0)).then(isS3Denial);
    return this.#missingIs403;
  }
};
function challenged({ name, wayIn: wayIn2 }) {
  return { answer: { kind: "unknown", cause: "challenge", evidence: name, wayIn: wayIn2 } };
}
function isS3Denial(outcome) {
  return "status" in outcome && outcome.status === 403 && outcome.headers.server === "AmazonS3";
}
function readDocument({ bytes, headers, partial }) {
  const declared = !headers["content-encoding"] && Number(headers["content-length"]) || void 0;
  return { facts: documentFacts(bytes.subarray(0, DOCUMENT_HEAD_BYTES), partial ? declared : bytes.length), links: [] };
}

// src/stages/source/crawl/crawl-source.ts
async function openCrawl(job) {
  const { settings, context } = job;
  const host = await clientFor(job.site.crawlOrigin, job);
  try {
    const start = isPreview(job.site) ? await startPreview(host, job) : await startLive(host, job);
    const { site } = start.fetcher;
    host.watchFrom(site.crawlBasePath);
    const reader = job.readerFor(site);
    const today = Math.floor(context.now().getTime() / DAY);
    const visitor = new AddressVisitor(start.fetcher, reader, start, settings.header.length > 0, today);
    return {
      kind: "crawl",
      site,
      robots: start.robots,
      seeds: [],
      // As many pages may wait for the reader as are being fetched. That bounds memory and keeps both busy.
      capacity: host.pacer.bound * 2,
      visit: (address, options) => visitor.visit(address, options),
      hostTime: () => visitor.hostTime,
      close() {
        host.close();
        return reader.close();
      }
    };
  } catch (error) {
    host.close();
    throw error;
  }
}
async function clientFor(origin, { settings, context, pacer }) {
  const pool = new ConnectionPool(origin, await loadDial(), settings.pageTimeout);
  return new HostClient(pool, pacer ?? new Pacer(settings), settings, context.signal);
}
async function startLive(host, { site, settings }) {
  const fetcher = new PageFetcher(host, site, settings.fileTypes);
  try {
    return { fetcher, robots: await fetchRobots(host), blanket: [], fetched: /* @__PURE__ */ new Map() };
  } catch (error) {
    if (error instanceof RobotsElsewhere) refuseIfShut(site, site.basePath, await fetcher.fetch(site.basePath), false);
    throw error;
  }
}
async function startPreview(host, job) {
  const { fetcher, blanket, fetched } = await openPreview(host, job.site, job.settings, job.context);
  const settled = { ...job, site: fetcher.site };
  if (!isPreview(settled.site)) return startLive(host, settled);
  return { fetcher, blanket, fetched, robots: await previewRobots(host, settled) };
}
async function previewRobots(host, job) {
  const { site, settings } = job;
  const own = await fetchRobots(host).catch((error) => {
    if (error instanceof RobotsElsewhere) return void 0;
    throw error;
  });
  const setAside = !own || barsEverything(own, site.crawlBasePath);
  const moved = site.crawlBasePath !== site.basePath;
  if (settings.previous === "live" && (setAside || moved)) return productionRobots(job);
  if (setAside) return NO_ROBOTS;
  return moved ? { ...own, barredBy: (address) => own.barredBy(crawlPath(site, address)) } : own;
}
function barsEverything(robots, basePath) {
  return [basePath, `${basePath}any-page`].every((path) => robots.barredBy(path) !== void 0);
}
async function productionRobots({ site, settings, context }) {
  const production = await clientFor(site.origin, { settings: { ...settings, header: [] }, context });
  return fetchRobots(production).finally(() => production.close());
}
export {
  openCrawl
};
