import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Failure,
  codeOf,
  messageOf
} from "./chunk-BLRPWVGQ.js";

// src/model/hosts.ts
const HOST_NAMES = {
  cloudflare: "Cloudflare",
  firebase: "Firebase",
  "github-pages": "GitHub Pages",
  netlify: "Netlify",
  vercel: "Vercel"
};
const DOMAINS = [
  [/\.(?:pages|workers)\.dev$/, "cloudflare"],
  [/\.(?:web\.app|firebaseapp\.com)$/, "firebase"],
  [/\.github\.io$/, "github-pages"],
  [/\.netlify\.app$/, "netlify"],
  [/\.vercel\.app$/, "vercel"],
  [/\.(?:amazonaws\.com|cloudfront\.net)$/, "other"]
];
function hostOfDomain(hostname) {
  return DOMAINS.find(([domain]) => domain.test(hostname))?.[1];
}

// src/services/hosting/read-host-file.ts
import { readFileSync, statSync } from "node:fs";
const MAX_HOST_FILE_BYTES = 16 * 2 ** 20;
function readHostFile(file) {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return void 0;
    if (stats.size <= MAX_HOST_FILE_BYTES) return readFileSync(file);
  } catch (error) {
    throw new Failure(`${file} can't be read (${codeOf(error) ?? messageOf(error)}). Check its permissions.`);
  }
  throw new Failure(`${file} is over ${MAX_HOST_FILE_BYTES / 2 ** 20} MB, which no host reads. Shorten it.`);
}

// src/services/hosting/project-hosts.ts
import path from "node:path";
const CONFIG_FILES = [
  ["cloudflare", ["wrangler.json", "wrangler.jsonc", "wrangler.toml"]],
  ["firebase", ["firebase.json"]],
  ["netlify", ["netlify.toml"]],
  ["vercel", ["vercel.json"]]
];
async function hostConfigsIn(folder, only) {
  const configs = [];
  for (const [host, names] of CONFIG_FILES) {
    for (const name of only === void 0 || only === host ? names : []) {
      const file = path.join(folder, name);
      const bytes = readHostFile(file);
      if (!bytes) continue;
      configs.push(...(await import("./config-parts-5VMTLDMD.js")).configsInFile(host, file, bytes));
      break;
    }
  }
  return configs;
}

export {
  HOST_NAMES,
  hostOfDomain,
  readHostFile,
  hostConfigsIn
};
