import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  explainUrl
} from "./chunk-WCELZUZM.js";
import {
  assess,
  historyWithoutEchoes,
  readSite,
  unpublishedReport
} from "./chunk-P4RI2PKC.js";
import "./chunk-ISXN6DJF.js";
import "./chunk-7VQYRDWP.js";
import "./chunk-XYKHKXGU.js";
import "./chunk-SXG6SQFQ.js";
import "./chunk-CH2CXSEY.js";
import {
  openRun,
  readHistory
} from "./chunk-QX3JZVXO.js";
import "./chunk-C3NMLICM.js";
import "./chunk-H6SCAHLK.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-S5YEYJ2V.js";
import "./chunk-LAWO2SNL.js";
import "./chunk-HDMGZDY2.js";
import "./chunk-BTK7NCKB.js";
import "./chunk-MDLRBSPH.js";
import "./chunk-WPFT2E2T.js";
import "./chunk-Q7SCELRC.js";
import "./chunk-U3LBB5XC.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-J6GAPXTL.js";
import "./chunk-LYGGCJ2F.js";
import "./chunk-NIC3BX5O.js";
import "./chunk-JYZHA4ID.js";
import "./chunk-VR5C5AB4.js";
import "./chunk-2GDP35TQ.js";
import "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import "./chunk-4Z6B2ADM.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-Y5MGEZYP.js";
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
import "./chunk-MXA25M3U.js";
import "./chunk-3RMK5GFS.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/commands/explain.ts
async function explain(url, settings, shell) {
  const run = await openRun({ ...settings, dryRun: true }, shell);
  const history = historyWithoutEchoes(await readHistory(run), run);
  const assessment = await assess(run, await readSite(run, history), history);
  const { report, inventory } = unpublishedReport(run, assessment, history);
  return explainUrl(url, inventory, report);
}
export {
  explain
};
