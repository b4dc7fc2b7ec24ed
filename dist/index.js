import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  parseOptions
} from "./chunks/chunk-UN3YC7UJ.js";
import "./chunks/chunk-ZMOLRPLI.js";
import "./chunks/chunk-NIC3BX5O.js";
import "./chunks/chunk-JYZHA4ID.js";
import "./chunks/chunk-VR5C5AB4.js";
import "./chunks/chunk-2GDP35TQ.js";
import "./chunks/chunk-CR76N74B.js";
import "./chunks/chunk-5A2VKKZ7.js";
import "./chunks/chunk-XPYRK7QW.js";
import "./chunks/chunk-KDQGFR32.js";
import "./chunks/chunk-4Z6B2ADM.js";
import {
  Failure,
  Interrupted,
  OptionsError,
  Refusal
} from "./chunks/chunk-BLRPWVGQ.js";
import "./chunks/chunk-WPZCLPHM.js";
import "./chunks/chunk-UD4IZX43.js";
import "./chunks/chunk-6RK5P74Q.js";
import "./chunks/chunk-IRDX3FA4.js";
import "./chunks/chunk-7Y3QBSS7.js";

// src/shells/library.ts
function contextOf({ signal, onProgress, onWarning } = {}) {
  const ignore = () => {
  };
  signal?.throwIfAborted();
  return {
    signal: signal ?? new AbortController().signal,
    progress: onProgress ?? ignore,
    warn: onWarning ?? ignore,
    now: () => /* @__PURE__ */ new Date()
  };
}
async function generate(options, controls) {
  return (await import("./chunks/generate-CE5QRT7E.js")).generate(parseOptions("generate", options), contextOf(controls));
}
async function notify(options, controls) {
  return (await import("./chunks/notify-ZW5MAIUL.js")).notify(parseOptions("notify", options), contextOf(controls));
}
async function check(sitemap, options = {}, controls) {
  return (await import("./chunks/check-3KNO4P2L.js")).check(sitemap, parseOptions("check", options), contextOf(controls));
}
async function explain(url, options, controls) {
  return (await import("./chunks/explain-2YKNSUZW.js")).explain(url, parseOptions("explain", options), contextOf(controls));
}
async function coverage(options, controls) {
  return (await import("./chunks/coverage-QXRLCZBE.js")).coverage(parseOptions("coverage", options), contextOf(controls));
}
export {
  Failure,
  Interrupted,
  OptionsError,
  Refusal,
  check,
  coverage,
  explain,
  generate,
  notify
};
