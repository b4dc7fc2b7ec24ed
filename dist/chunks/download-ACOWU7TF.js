import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  download
} from "./chunk-H6WELSFN.js";
import "./chunk-ZLHPM4T2.js";
import "./chunk-LA5BQO7C.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-7Y3QBSS7.js";
export {
  download
};
