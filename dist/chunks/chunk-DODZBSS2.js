import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  engineFor
} from "./chunk-YOVFRMAC.js";

// src/stages/source/folder/rules/path-patterns.ts
const WILDCARD = /(\*|:[a-z]\w*)/i;
const WHOLE_SEGMENT = /(?<=\/):[a-z]\w*(?=\/|$)/gi;
const ANY_SEGMENT = "\0";
function hasWildcard(pattern) {
  return WILDCARD.test(pattern);
}
function fillIn(template, captures) {
  return template.replace(
    /[:$](\d|[a-z]\w*)/gi,
    (text, name) => (Object.hasOwn(captures, name) ? captures[name] : text) ?? ""
  );
}
async function compilePattern(pattern, { anyCase = false } = {}) {
  const pieces = pattern.split(WILDCARD);
  const names = pieces.filter((_, n) => n % 2 === 1).map((piece) => piece === "*" ? "splat" : piece.slice(1));
  const source = pieces.map((piece, n) => {
    if (n % 2 === 0) return piece.replace(/[$()+.?[\\\]^{|}]/g, "\\$&");
    return piece === "*" ? "(.*)" : "([^/]+)";
  });
  const mayBacktrack = pattern.replace(WHOLE_SEGMENT, "").split(WILDCARD).length > 3;
  const exec = await engineFor(`^${source.join("")}$`, { anyCase, mayBacktrack });
  return (text) => {
    const groups = exec(text);
    return groups && Object.fromEntries(names.map((name, n) => [name, groups[n + 1] ?? ""]));
  };
}
async function compileRules(rules, leniency) {
  if (rules.length === 0) return () => [];
  const keyOf = (text) => leniency.anyCase ? text.toLowerCase() : text;
  const exact = /* @__PURE__ */ new Map();
  const root = { next: /* @__PURE__ */ new Map(), rules: [] };
  for (const [at, { pattern, match }] of rules.entries()) {
    const key = keyOf(pattern);
    if (hasWildcard(key))
      branchFor(root, key).rules.push({ at, match: match ?? await compilePattern(pattern, leniency) });
    else if (!exact.get(key)?.push(at)) exact.set(key, [at]);
  }
  return (path) => {
    const found = /* @__PURE__ */ new Map();
    for (const spelling of leniency.anySlash ? [path, path.endsWith("/") ? path.slice(0, -1) : `${path}/`] : [path]) {
      const key = keyOf(spelling);
      for (const at of exact.get(key) ?? []) found.set(at, {});
      collect(root, { path: spelling, key, found }, 0);
    }
    return [...found].sort(([a], [b]) => a - b).map(([at, captures]) => ({ rule: rules[at], captures }));
  };
}
function branchFor(root, pattern) {
  const [beginning = ""] = pattern.replace(WHOLE_SEGMENT, ANY_SEGMENT).split(WILDCARD, 1);
  let branch = root;
  for (const character of beginning) {
    const next = branch.next.get(character) ?? { next: /* @__PURE__ */ new Map(), rules: [] };
    branch.next.set(character, next);
    branch = next;
  }
  return branch;
}
function collect(from, search, start) {
  const { path, key, found } = search;
  let branch = from;
  for (let place = start; branch; branch = branch.next.get(key.charAt(place++))) {
    for (const { at, match } of branch.rules) {
      const captures = found.get(at) ?? match(path);
      if (captures) found.set(at, captures);
    }
    const afterSegment = branch.next.get(ANY_SEGMENT);
    if (afterSegment) collect(afterSegment, search, `${key}/`.indexOf("/", place));
  }
}

export {
  hasWildcard,
  fillIn,
  compilePattern,
  compileRules
};
