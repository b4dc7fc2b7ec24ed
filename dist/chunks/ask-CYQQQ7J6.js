import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  challengeInHeaders
} from "./chunk-NN4WQMP5.js";
import {
  download
} from "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import "./chunk-LA5BQO7C.js";
import {
  headersByName
} from "./chunk-KC3RYIWR.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import {
  Failure,
  codeOf
} from "./chunk-BLRPWVGQ.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/live/ask.ts
const TIMEOUT_MS = 1e4;
function askerFor(site, { header, maxPageMb }, { signal }) {
  const headers = headersByName(site.origin === site.crawlOrigin ? header : []);
  const options = { signal, headers, retries: 1, timeout: TIMEOUT_MS, maxBytes: maxPageMb * 2 ** 20 };
  return async (path, redirects = "none") => {
    try {
      const reply = await download(site.origin + path, { ...options, redirects });
      const { status } = reply;
      return status >= 500 || status === 408 || status === 429 || challengeInHeaders(reply.headers) ? "outage" : reply;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Failure)) throw error;
      return codeOf(error) === "no-such-host" ? "absent" : "outage";
    }
  };
}
export {
  askerFor
};
