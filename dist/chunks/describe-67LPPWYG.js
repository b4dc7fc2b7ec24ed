import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeCheck
} from "./chunk-F6EKALRA.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";
export {
  describeCheck
};
