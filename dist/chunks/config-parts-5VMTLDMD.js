import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inShape,
  parseConfig
} from "./chunk-HA6HWSYY.js";
import "./chunk-TX7ZT67P.js";
import {
  nullish,
  object,
  optional,
  string,
  unknown
} from "./chunk-MDLRBSPH.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-7Y3QBSS7.js";

// src/services/hosting/config-parts.ts
import path from "node:path";
const text = optional(string());
const VERCEL = object({ outputDirectory: nullish(string()) });
const NETLIFY = object({ build: optional(object({ base: text, publish: text }), {}) });
const WRANGLER = object({
  pages_build_output_dir: text,
  assets: optional(object({ directory: text }))
});
const FIREBASE = object({ hosting: optional(unknown(), []) });
const FIREBASE_SITE = object({ public: text });
function configsInFile(host, file, bytes) {
  const whole = { host, file, content: parseConfig(file, bytes), base: path.dirname(file) };
  if (host === "vercel") return [{ ...whole, publishes: inShape(whole, VERCEL).outputDirectory ?? void 0 }];
  if (host === "netlify") {
    const { base = "", publish } = inShape(whole, NETLIFY).build;
    return [{ ...whole, base: path.join(whole.base, base), publishes: publish }];
  }
  if (host === "cloudflare") {
    const { assets, pages_build_output_dir: publishes = assets?.directory } = inShape(whole, WRANGLER);
    return publishes === void 0 && !assets ? [] : [{ ...whole, publishes }];
  }
  return [inShape(whole, FIREBASE).hosting].flat().map((content) => ({ ...whole, content, publishes: inShape({ file, content }, FIREBASE_SITE).public }));
}
export {
  configsInFile
};
