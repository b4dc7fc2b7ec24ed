import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  redact
} from "./chunk-LYGGCJ2F.js";
import {
  grouped,
  plainLine
} from "./chunk-IRDX3FA4.js";

// src/shells/log.ts
const DOING = {
  wait: "Waiting for the site",
  read: "Reading addresses",
  publish: "Publishing",
  notify: "Telling search engines",
  check: "Checking",
  coverage: "Inspecting pages"
};
const ERASE_LINE = "\r\x1B[K";
function createLog({ secrets, interactive, write, now = Date.now }) {
  const pause = interactive ? 200 : 5e3;
  let nextProgressAt = now() + (interactive ? 300 : 2e3);
  let erase = "";
  const clean = (text) => plainLine(redact(text, secrets));
  const line = (text) => {
    write(`${erase}${clean(text)}
`);
    erase = "";
  };
  return {
    clean,
    line,
    endProgress() {
      if (erase) write(erase);
      erase = "";
    },
    warn: (text) => line(`Warning: ${text}`),
    progress({ stage, done, total }) {
      if (now() < nextProgressAt) return;
      nextProgressAt = now() + pause;
      const count = stage === "wait" || total === 0 ? "\u2026" : `: ${grouped(done)} of ${grouped(total)}`;
      if (!interactive) return line(DOING[stage] + count);
      erase = ERASE_LINE;
      write(erase + DOING[stage] + count);
    }
  };
}

export {
  createLog
};
