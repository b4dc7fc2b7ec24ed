import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/services/http/dual-stack.ts
const DUAL_STACK = { autoSelectFamilyAttemptTimeout: 2500 };

export {
  DUAL_STACK
};
