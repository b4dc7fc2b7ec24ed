import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  runPlainNight
} from "./chunks/chunk-UU7C73KX.js";
import "./chunks/chunk-QKUB4LUO.js";
import "./chunks/chunk-ZJSWKSER.js";
import "./chunks/chunk-P4RI2PKC.js";
import "./chunks/chunk-ISXN6DJF.js";
import "./chunks/chunk-7VQYRDWP.js";
import "./chunks/chunk-XYKHKXGU.js";
import "./chunks/chunk-WBTPEPJO.js";
import "./chunks/chunk-SXG6SQFQ.js";
import "./chunks/chunk-CH2CXSEY.js";
import "./chunks/chunk-FQLQQOAG.js";
import "./chunks/chunk-QX3JZVXO.js";
import "./chunks/chunk-C3NMLICM.js";
import "./chunks/chunk-NY5CVQX6.js";
import "./chunks/chunk-H6SCAHLK.js";
import "./chunks/chunk-KC3RYIWR.js";
import "./chunks/chunk-S5YEYJ2V.js";
import "./chunks/chunk-LAWO2SNL.js";
import "./chunks/chunk-HDMGZDY2.js";
import "./chunks/chunk-LBJTOACP.js";
import "./chunks/chunk-BTK7NCKB.js";
import "./chunks/chunk-MDLRBSPH.js";
import "./chunks/chunk-MX744WVC.js";
import "./chunks/chunk-WPFT2E2T.js";
import "./chunks/chunk-Q7SCELRC.js";
import "./chunks/chunk-BJRMSTOH.js";
import "./chunks/chunk-U3LBB5XC.js";
import "./chunks/chunk-4L3ILYGX.js";
import "./chunks/chunk-S6FJFCEI.js";
import "./chunks/chunk-J6GAPXTL.js";
import "./chunks/chunk-N652O4E2.js";
import "./chunks/chunk-3NKLP2OH.js";
import "./chunks/chunk-UHAR2VJQ.js";
import "./chunks/chunk-LYGGCJ2F.js";
import "./chunks/chunk-UN3YC7UJ.js";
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
  OptionsError
} from "./chunks/chunk-BLRPWVGQ.js";
import "./chunks/chunk-Y5MGEZYP.js";
import "./chunks/chunk-3VF3KQAQ.js";
import "./chunks/chunk-6E6QOKWT.js";
import "./chunks/chunk-RYETMRNO.js";
import "./chunks/chunk-7BU73R3I.js";
import "./chunks/chunk-RDK4GJQR.js";
import "./chunks/chunk-NXVS6XDV.js";
import "./chunks/chunk-BFY3EFIW.js";
import "./chunks/chunk-5PJ4NJLX.js";
import "./chunks/chunk-WPZCLPHM.js";
import "./chunks/chunk-UD4IZX43.js";
import "./chunks/chunk-KSNXWV3M.js";
import "./chunks/chunk-MXA25M3U.js";
import "./chunks/chunk-3RMK5GFS.js";
import "./chunks/chunk-6RK5P74Q.js";
import "./chunks/chunk-IRDX3FA4.js";
import "./chunks/chunk-7Y3QBSS7.js";

// src/shells/lambda/idle-sockets.ts
import { subscribe, unsubscribe } from "node:diagnostics_channel";
const CHANNEL = "http.client.request.start";
async function closingIdleSockets(work) {
  const agents = /* @__PURE__ */ new Set();
  const note = (message) => void agents.add(message.request.agent);
  subscribe(CHANNEL, note);
  try {
    return await work();
  } finally {
    unsubscribe(CHANNEL, note);
    const idle = [...agents].flatMap((agent) => Object.values(agent?.freeSockets ?? {}).flat());
    for (const socket of idle) socket?.destroy();
  }
}

// src/shells/lambda/main.ts
function isDurable(event) {
  return typeof event === "object" && event !== null && "DurableExecutionArn" in event;
}
async function handler(event, invocation) {
  const run = isDurable(event) ? (await import("./chunks/durable-OSADNSNW.js")).runDurableNight : runPlainNight;
  return closingIdleSockets(() => run(event, invocation ?? {}));
}
async function stack() {
  try {
    return await (await import("./chunks/stack-WSROX5I4.js")).describeStack(process.env);
  } catch (error) {
    if (error instanceof OptionsError)
      error.stack = `Bad options (site-url is SITEMAP_SITE_URL, and so on):
${error.message}`;
    throw error;
  }
}
export {
  handler,
  stack
};
