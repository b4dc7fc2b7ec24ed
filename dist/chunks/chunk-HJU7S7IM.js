import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Failure,
  codeOf,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";

// src/formats/document-facts.ts
const DOCUMENT_HEAD_BYTES = 64 * 1024;
const EXPORT_STAMPS = new RegExp(
  [
    String.raw`/(?:CreationDate|ModDate)\s{0,4}\([^)]{0,64}\)`,
    String.raw`/ID\s{0,4}\[[^\]]{0,200}\]`,
    String.raw`/DocChecksum\s{0,4}/\w{1,64}`,
    String.raw`\(D:\d{14}[^)]{0,8}\)`,
    `:(?:CreateDate|ModifyDate|MetadataDate|DocumentID|InstanceID)(?:>[^<]{0,80}|=["'][^"']{0,80})`
  ].join("|"),
  "g"
);
function documentFacts(head, size) {
  const length = Math.min(head.length, DOCUMENT_HEAD_BYTES);
  const start = Buffer.from(head.buffer, head.byteOffset, length).toString("latin1");
  const stable = start.startsWith("%PDF") ? start.replace(EXPORT_STAMPS, "") : start;
  const extent = length < DOCUMENT_HEAD_BYTES ? "" : size ?? "";
  return { title: "", fingerprint: digest(`${extent}
${stable}`), document: true };
}

// src/stages/source/unreadable.ts
function unreadable(error) {
  if (error instanceof Failure) throw error;
  return { answer: { kind: "unknown", evidence: `it can't be read (${codeOf(error) ?? messageOf(error)})` } };
}

export {
  DOCUMENT_HEAD_BYTES,
  documentFacts,
  unreadable
};
