import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/page.ts
const LIKENESS_LENGTH = 8;
function likenessOf(facts) {
  return facts.fingerprint.slice(0, LIKENESS_LENGTH);
}

export {
  LIKENESS_LENGTH,
  likenessOf
};
