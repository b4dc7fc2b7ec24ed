import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  DUAL_STACK
} from "./chunk-LA5BQO7C.js";

// src/services/http/aws-client.ts
const AWS_CONNECTIONS = {
  connectionTimeout: 1e4,
  socketTimeout: 6e4,
  httpAgent: DUAL_STACK,
  httpsAgent: DUAL_STACK
};

export {
  AWS_CONNECTIONS
};
