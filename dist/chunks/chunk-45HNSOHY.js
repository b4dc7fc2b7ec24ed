import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ACCEPT_ENCODING,
  Connection,
  FIRST_RETRY_MS,
  isPassing,
  loadDial
} from "./chunk-Y5C3OTYH.js";
import {
  REDIRECT_STATUSES,
  USER_AGENT,
  locationOf,
  retryAfter
} from "./chunk-KC3RYIWR.js";
import {
  retrying
} from "./chunk-4L3ILYGX.js";
import {
  Failure
} from "./chunk-BLRPWVGQ.js";

// src/services/http/download.ts
const MOST_REDIRECTS = 10;
const LONGEST_RETRY_WAIT = 1e4;
async function download(address, options) {
  let url = new URL(address);
  let current = options;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const { status, headers, bytes } = await withRetries(url, current);
    const next = REDIRECT_STATUSES.has(status) ? locationOf(headers, url.href) : void 0;
    if (!next || !mayFollow(url, next, current)) return { status, headers, bytes, url: url.href };
    if (next.origin !== url.origin) current = { ...current, headers: void 0 };
    if (status === 303 && current.method !== "HEAD") current = { ...current, method: "GET", body: void 0 };
    url = next;
  }
  throw cannotReach(new URL(address), { fault: `it redirects more than ${MOST_REDIRECTS} times` });
}
function mayFollow(from, to, { redirects = "same-origin", body }) {
  if (to.origin === from.origin) return redirects !== "none";
  return redirects === "any" && body === void 0 && /^https?:$/.test(to.protocol);
}
async function withRetries(url, options) {
  const { signal, timeout = 6e4 } = options;
  const request = requestFor(url, options);
  const retries = options.retries ?? (/^(?:GET|HEAD)$/.test(request.method) ? 2 : 0);
  const connection = new Connection(await loadDial(), url.origin, timeout);
  const close = () => connection.close();
  signal.addEventListener("abort", close);
  try {
    const policy = { attempts: retries + 1, firstMs: FIRST_RETRY_MS, signal, afterResult: waitAfter };
    const outcome = await retrying(policy, async () => {
      signal.throwIfAborted();
      return connection.send(request);
    }).finally(() => signal.throwIfAborted());
    if ("fault" in outcome) throw cannotReach(url, outcome);
    return outcome;
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}
function waitAfter(outcome) {
  const asked = "headers" in outcome && retryAfter(outcome.headers, Date.now()) || 0;
  return isPassing(outcome) && asked <= LONGEST_RETRY_WAIT && (asked || true);
}
function requestFor(url, { method = "GET", headers = {}, body, maxBytes = 2 ** 26 }) {
  const given = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]);
  const all = { "user-agent": USER_AGENT, "accept-encoding": ACCEPT_ENCODING, ...Object.fromEntries(given) };
  return { path: url.pathname + url.search, method, headers: all, body, maxBytes };
}
function cannotReach(url, { fault, code }) {
  return Object.assign(new Failure(`Could not read ${url.origin}${url.pathname}: ${fault}.`, { cause: fault }), {
    code
  });
}

export {
  download
};
