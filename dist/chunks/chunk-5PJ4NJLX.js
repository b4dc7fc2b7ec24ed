import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/digest.ts
import { createHash, hash } from "node:crypto";
const LENGTH = 16;
function digest(content, length = LENGTH) {
  return hash("sha1", content, "base64url").slice(0, length);
}
async function digestOfStream(chunks) {
  const sum = createHash("sha1");
  for await (const chunk of chunks) sum.update(chunk);
  return sum.digest("base64url").slice(0, LENGTH);
}

export {
  digest,
  digestOfStream
};
