import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeExplanation,
  explainUrl,
  fullUrl,
  startsWithHost
} from "./chunk-WCELZUZM.js";
import "./chunk-UD4IZX43.js";
import "./chunk-MXA25M3U.js";
import "./chunk-3RMK5GFS.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";
export {
  describeExplanation,
  explainUrl,
  fullUrl,
  startsWithHost
};
