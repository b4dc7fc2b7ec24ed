import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  createExtractor,
  runJob
} from "./chunk-Y5MGEZYP.js";
import "./chunk-3VF3KQAQ.js";
import "./chunk-6E6QOKWT.js";
import "./chunk-RYETMRNO.js";
import "./chunk-7BU73R3I.js";
import "./chunk-RDK4GJQR.js";
import "./chunk-NXVS6XDV.js";
import "./chunk-BFY3EFIW.js";
import "./chunk-5PJ4NJLX.js";
import "./chunk-WPZCLPHM.js";
import "./chunk-UD4IZX43.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/extract/page-worker.ts
var extractor;
async function readBatch({ rules, jobs }) {
  extractor ??= createExtractor(rules);
  const extract = await extractor;
  return jobs.map((job) => {
    try {
      return runJob(job, extract);
    } catch {
      return void 0;
    }
  });
}
export {
  readBatch as default
};
