import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GoogleRejection,
  openSearchConsole
} from "./chunk-E6LBHJIF.js";
import "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import "./chunk-HBFWWAWU.js";
import "./chunk-LA5BQO7C.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-MDLRBSPH.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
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
import "./chunk-WPZCLPHM.js";
import "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";
export {
  GoogleRejection,
  openSearchConsole
};
