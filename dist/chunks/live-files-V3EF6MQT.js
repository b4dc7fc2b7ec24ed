import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  getLive,
  readLiveFile
} from "./chunk-MKNJN5BH.js";
import "./chunk-XWXD2M5N.js";
import "./chunk-NN4WQMP5.js";
import "./chunk-H6WELSFN.js";
import "./chunk-ZLHPM4T2.js";
import "./chunk-LA5BQO7C.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-BTK7NCKB.js";
import "./chunk-MDLRBSPH.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-7Y3QBSS7.js";
export {
  getLive,
  readLiveFile
};
