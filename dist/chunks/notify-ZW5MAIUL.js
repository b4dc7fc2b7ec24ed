import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  announceRelease,
  notify
} from "./chunk-FQLQQOAG.js";
import "./chunk-QX3JZVXO.js";
import "./chunk-C3NMLICM.js";
import "./chunk-NY5CVQX6.js";
import "./chunk-H6SCAHLK.js";
import "./chunk-HDMGZDY2.js";
import "./chunk-LBJTOACP.js";
import "./chunk-BTK7NCKB.js";
import "./chunk-MDLRBSPH.js";
import "./chunk-WPFT2E2T.js";
import "./chunk-U3LBB5XC.js";
import "./chunk-4L3ILYGX.js";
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
import "./chunk-5PJ4NJLX.js";
import "./chunk-WPZCLPHM.js";
import "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";
export {
  announceRelease,
  notify
};
