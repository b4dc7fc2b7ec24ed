import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  MAX_VIDEO
} from "./chunk-XPYRK7QW.js";
import {
  toLastmod
} from "./chunk-WPZCLPHM.js";

// src/formats/video-details.ts
const YES_OR_NO = /^(?:yes|no)$/;
const DETAILS = /* @__PURE__ */ new Map([
  ["expiration_date", /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\dZ)?$/],
  ["rating", /^(?:[0-4](?:\.\d+)?|5(?:\.0+)?)$/],
  ["view_count", /^\d{1,15}$/],
  ["publication_date", /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\dZ)?$/],
  ["tag", /^.{1,256}$/],
  ["family_friendly", YES_OR_NO],
  ["restriction", /^[A-Z]{2}(?: [A-Z]{2})*$/],
  ["requires_subscription", YES_OR_NO],
  ["uploader", /^.{1,255}$/],
  ["platform", /^(?:web|mobile|tv)(?: (?:web|mobile|tv))*$/],
  ["live", YES_OR_NO]
]);
function validDetails(details) {
  return [...DETAILS].flatMap(([wanted, pattern]) => {
    const isRule = wanted === "restriction" || wanted === "platform";
    const valid = details.flatMap(({ name, text, relationship }) => {
      if (name !== wanted) return [];
      const value = tidied(name, text, pattern);
      if (!pattern.test(value) || isRule && relationship !== "allow" && relationship !== "deny") return [];
      return { name, text: value, ...isRule && { relationship } };
    });
    return valid.slice(0, wanted === "tag" ? MAX_VIDEO.tags : 1);
  });
}
function tidied(name, text, pattern) {
  if (name.endsWith("_date")) return toLastmod(text) ?? "";
  return pattern === YES_OR_NO ? text.toLowerCase() : text.replace(/\s+/g, " ");
}

export {
  validDetails
};
