import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  download
} from "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import "./chunk-LA5BQO7C.js";
import "./chunk-KC3RYIWR.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-BLRPWVGQ.js";
import "./chunk-7Y3QBSS7.js";
export {
  download
};
