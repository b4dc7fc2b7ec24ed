import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-RJ6FFTO3.js";
import {
  OptionsError,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  __toESM
} from "./chunk-7Y3QBSS7.js";

// src/shells/lambda/sites-file.ts
const import_yaml = __toESM(require_dist(), 1);
import { readFile } from "node:fs/promises";
async function readSitesFile(file) {
  const lineCounter = new import_yaml.LineCounter();
  try {
    const text = new TextDecoder().decode(await readFile(file)).replaceAll("\xA0", " ");
    return (0, import_yaml.parse)(text.replace(/\r\n?/g, "\n"), { merge: true, prettyErrors: false, logLevel: "error", lineCounter });
  } catch (error) {
    const where = error instanceof import_yaml.YAMLError ? `line ${lineCounter.linePos(error.pos[0]).line}: ` : "";
    throw new OptionsError([
      `SITEMAP_SITES: ${file} can't be read as YAML or JSON (${where}${messageOf(error)}). Save it as UTF-8, and indent with spaces.`
    ]);
  }
}
export {
  readSitesFile
};
