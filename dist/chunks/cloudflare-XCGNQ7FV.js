import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  ignoredLinesWarning,
  parseHeadersFile,
  splitPattern,
  wordsOf
} from "./chunk-TT3IURX3.js";
import {
  undeployedBy
} from "./chunk-CIZMRRAI.js";
import {
  hasWildcard
} from "./chunk-DODZBSS2.js";
import "./chunk-ROUB6S56.js";
import "./chunk-YOVFRMAC.js";
import {
  inShape
} from "./chunk-HA6HWSYY.js";
import "./chunk-TX7ZT67P.js";
import {
  object,
  optional,
  picklist
} from "./chunk-MDLRBSPH.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/hosts/cloudflare.ts
const HTML_HANDLING = {
  "auto-trailing-slash": { file: ["bare"], folder: ["slash"] },
  "force-trailing-slash": { file: ["slash"], folder: ["slash"] },
  "drop-trailing-slash": { file: ["bare"], folder: ["bare"] },
  none: { file: ["named"], folder: ["named"], home: ["named"] }
};
const WRANGLER = object({
  assets: optional(object({ html_handling: optional(picklist(Object.keys(HTML_HANDLING))) }))
});
const STATUSES = [200, 301, 302, 303, 307, 308];
const MOST = { plainRules: 2e3, otherRules: 100, headerRules: 100, lineLength: 2e3 };
function profileOf(deployment) {
  const { site, config, linesIn, warnings } = deployment;
  const assets = config && inShape(config, WRANGLER).assets;
  const handling = assets?.html_handling ?? "auto-trailing-slash";
  const isWorker = assets !== void 0 || site.origin.endsWith(".workers.dev");
  const headers = parseHeadersFile(linesIn("_headers"), warnings).filter(({ pattern }) => !/\*.*\*/.test(pattern));
  if (headers.splice(MOST.headerRules).length > 0) {
    warnings.push(`_headers: Cloudflare obeys ${MOST.headerRules} rules, so the rest are ignored.`);
  }
  return {
    serving: { ...HTML_HANDLING[handling], onlyHtmlIndex: true, escapesPunctuation: isWorker },
    redirects: redirectsIn(linesIn("_redirects"), handling, warnings),
    headers,
    whyUndeployed: isWorker ? undeployedBy(".assetsignore", deployment) : void 0
  };
}
function redirectsIn(lines, handling, warnings) {
  const rules = [];
  const ignored = [];
  let [plain, others] = [0, 0];
  for (const { text, line } of lines) {
    const [from = "", to, code = "302", extra] = wordsOf(text);
    if (to === void 0 || extra || from.startsWith("https://") || text.length > MOST.lineLength) {
      ignored.push(line);
      continue;
    }
    const fits = others === 0 && !hasWildcard(from) ? ++plain <= MOST.plainRules : ++others <= MOST.otherRules;
    if (!fits) continue;
    const status = Number(code);
    const isLocal = to.startsWith("/");
    const { pattern } = splitPattern(from.replace(/^\/?/, "/").replace(/[?#].*/, ""));
    const loops = isLocal && /\/index(?:\.html)?$/.test(to) && (handling === "none" ? /\/\*$/ : /\/\*?$/).test(pattern);
    const isSound = STATUSES.includes(status) && (isLocal || to.startsWith("https://") && status !== 200);
    if (!isSound || loops && status !== 200) ignored.push(line);
    else rules.push({ source: `_redirects, line ${line}`, pattern, to, status, forced: !loops });
  }
  warnings.push(...ignoredLinesWarning("_redirects", ignored, '"/from /to 301"'));
  if (plain > MOST.plainRules || others > MOST.otherRules) {
    warnings.push(
      "_redirects: Cloudflare obeys 2,000 plain rules, and 100 rules from the first wildcard on. The rest are ignored. Put the plain rules first."
    );
  }
  return rules;
}
export {
  profileOf
};
