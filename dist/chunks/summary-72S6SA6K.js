import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeRun
} from "./chunk-KSNXWV3M.js";
import "./chunk-MXA25M3U.js";
import "./chunk-3RMK5GFS.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";
export {
  describeRun
};
