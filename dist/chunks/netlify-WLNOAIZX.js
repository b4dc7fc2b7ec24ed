import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  asSeenByCrawler,
  readAsNetlify
} from "./chunk-MPRZBE45.js";
import {
  splitPattern
} from "./chunk-TT3IURX3.js";
import {
  inShape
} from "./chunk-HA6HWSYY.js";
import "./chunk-TX7ZT67P.js";
import {
  array,
  boolean,
  number,
  object,
  optional,
  pipe,
  record,
  string,
  transform,
  unknown
} from "./chunk-MDLRBSPH.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/hosts/netlify.ts
const PRETTY_URLS = { file: ["named", "bare"], folder: ["slash", "named"], lowerCase: true };
const ANY_SPELLING = { file: ["named", "bare", "slash"], folder: ["slash", "bare", "named"] };
const asText = pipe(unknown(), transform(String));
const table = optional(record(string(), asText), {});
const REDIRECT = object({
  from: optional(string()),
  to: optional(string()),
  status: optional(pipe(unknown(), transform(Number), number())),
  force: optional(
    pipe(
      asText,
      transform((text) => text === "true")
    )
  ),
  query: table,
  conditions: table
});
const HEADERS = object({ for: optional(string()), values: table });
const PROCESSING = object({ html: optional(object({ pretty_urls: optional(boolean()) })) });
const NETLIFY_TOML = object({
  build: optional(object({ processing: optional(PROCESSING) })),
  redirects: optional(array(REDIRECT), []),
  headers: optional(array(HEADERS), [])
});
function profileOf(deployment) {
  const toml = inShape(deployment.config ?? { file: "", content: {} }, NETLIFY_TOML);
  const { redirects, headers, habits } = readAsNetlify(deployment);
  return {
    serving: toml.build?.processing?.html?.pretty_urls === false ? ANY_SPELLING : PRETTY_URLS,
    redirects: [...redirects, ...toml.redirects.flatMap(redirectRules)],
    headers: [...headers, ...toml.headers.flatMap(headerRules)],
    habits: { ...habits, anyCase: true, lastHeaderWins: true }
  };
}
function redirectRules({ from, query, conditions, ...rest }, n) {
  if (from === void 0 || rest.to === void 0 && rest.status !== 200) return [];
  const source = `netlify.toml, redirect ${n + 1}`;
  return asSeenByCrawler({
    ...rest,
    source,
    from,
    parameters: Object.entries(query),
    conditions: Object.keys(conditions)
  });
}
function headerRules({ for: pattern, values }) {
  const headers = Object.entries(values).map(([name, text]) => ({
    name: name.toLowerCase(),
    value: text.replace(/\s+/g, " ").trim()
  }));
  return pattern === void 0 ? [] : [{ ...splitPattern(pattern.trim()), headers }];
}
export {
  profileOf
};
