import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  matchesAroundStars
} from "./chunk-5A2VKKZ7.js";
import {
  Failure
} from "./chunk-BLRPWVGQ.js";
import {
  decoded,
  pathOf,
  queryOf
} from "./chunk-UD4IZX43.js";
import {
  grouped
} from "./chunk-IRDX3FA4.js";

// src/formats/patterns/braces.ts
const MAX_BRACE_CHOICES = 1e3;
const INNERMOST = /\{([^{}]*)\}/;
function expandBraces(glob) {
  const choices = /* @__PURE__ */ new Set([glob]);
  for (const choice of choices) {
    const group = INNERMOST.exec(choice);
    if (!group) {
      if (/[{}]/.test(choice)) throw new Failure("a brace has no partner: close it, or write %7B for a real one");
      continue;
    }
    const [whole, inside = ""] = group;
    if (!inside.includes(",")) throw new Failure("braces hold choices with commas between them, such as {en,de}");
    choices.delete(choice);
    for (const part of inside.split(",")) {
      choices.add(choice.slice(0, group.index) + part.trim() + choice.slice(group.index + whole.length));
    }
    if (choices.size > MAX_BRACE_CHOICES) {
      throw new Failure(`its braces give more than ${grouped(MAX_BRACE_CHOICES)} choices: use * for some of them`);
    }
  }
  return [...choices];
}

// src/formats/patterns/path-pattern.ts
const TOKEN = /\[[!^]?\]?[^\]]*\]|[[\]?*]|[^[\]?*]+/g;
const ANY_FOLDERS = "(?:/[^/]*)*";
function readable(text) {
  return /%|[^ -~]/.test(text) ? decoded(text).normalize() : text;
}
function pathExpression(segments) {
  let groups = 0;
  const join = (pieces, gap) => pieces.reduce((source, piece, index) => {
    if (index === pieces.length - 1) return source + gap + piece;
    groups++;
    return `${source}(?=(?<g${groups}>${gap}?${piece}))\\k<g${groups}>`;
  });
  const name = (segment) => {
    const pieces = splitAt(segment.match(TOKEN) ?? [], "*").map((tokens) => tokens.map(sourceOf).join(""));
    return `/${join(pieces, "[^/]*")}(?![^/])`;
  };
  const runs = splitAt(segments, "**").map((run) => run.map(name).join(""));
  try {
    return new RegExp(`^${join(runs, ANY_FOLDERS)}$`, "u");
  } catch {
    throw new Failure("a range in brackets runs backwards: write it as [a-z] or [0-9]");
  }
}
function splitAt(items, separator) {
  const runs = [[]];
  items.forEach((item, index) => {
    if (item !== separator) runs.at(-1)?.push(item);
    else if (items[index - 1] !== separator) runs.push([]);
  });
  return runs;
}
function sourceOf(token) {
  if (token === "?") return "[^/]";
  if (!/^[[\]]/.test(token)) return literal(token);
  const [, negated, members] = /^\[([!^]?)(.*)\]$/s.exec(token) ?? [];
  if (!members) throw new Failure("a bracket has no partner: close it, or write %5B and %5D for real ones");
  return `(?!/)[${negated ? "^" : ""}${members.split("-").map(literal).join("-")}]`;
}
function literal(text) {
  return readable(text).replace(/[^\w]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

// src/formats/patterns/glob.ts
const MAX_GLOB_LENGTH = 2e3;
const OTHER_SYNTAX = [
  [/^!/, `a glob can't be negated: use "include" for what to keep and "exclude" for what to drop`],
  [/^\^|\([^()|]*\|/, "write a glob, such as /docs/** or /{en,de}/*.html, not a regular expression"],
  [/^[a-z]:[\\/]/i, "give a path from the host's root, such as docs/**, not one on this machine"],
  [/(?:^|[\\/])\.\.(?:[\\/]|$)/, `give a path from the host's root, with no ".." in it`]
];
const ORIGIN = /^https?:\/\/[^/?]*\/?/i;
const BETWEEN_GLOBS = /,\s*(?=[/*])|(?<=\*),\s*|,?\s+(?=\/)/;
function compileGlobs(globs) {
  const tests = globs.flatMap((glob) => testsFor(glob).map((test) => ({ glob, test })));
  if (tests.length === 0) return () => void 0;
  return (address) => {
    const path = readable(pathOf(address)).replace(/\/$/, "");
    const query = address.includes("?") ? `&${readable(queryOf(address).slice(1))}&` : "";
    return tests.find(({ test }) => test(path, query))?.glob;
  };
}
function testsFor(glob) {
  if (glob.length > MAX_GLOB_LENGTH) throw new Failure(`keep a glob within ${grouped(MAX_GLOB_LENGTH)} characters`);
  const remedy = OTHER_SYNTAX.find(([syntax]) => syntax.test(glob))?.[1];
  if (remedy) throw new Failure(remedy);
  return expandBraces(glob).flatMap((choice) => choice.split(BETWEEN_GLOBS)).filter((choice) => choice !== "").flatMap((choice) => readingsOf(choice.replace(/\\\?/g, "?").replaceAll("\\", "/").replace(ORIGIN, "/")));
}
function readingsOf(glob) {
  if (glob.endsWith("$")) return [onePageTest(glob.slice(0, -1))];
  const mark = glob.lastIndexOf("?");
  if (mark < 0) return /^\*[^/]*=/.test(glob) ? [pathTest(glob), queryTest("", glob)] : [pathTest(glob)];
  const query = glob.slice(mark + 1);
  const asQuery = queryTest(glob.slice(0, mark), query);
  return /^\*+$|=/.test(query) ? [asQuery] : [pathTest(glob), asQuery];
}
function onePageTest(glob) {
  const expression = pathExpression(segmentsOf(glob));
  return (path, query) => query === "" && expression.test(path);
}
function pathTest(glob) {
  const segments = segmentsOf(glob);
  const last = segments.at(-1);
  const namesFolder = last !== void 0 && (glob.endsWith("/") || !/[*?[]/.test(last));
  const expression = pathExpression(namesFolder ? [...segments, "**"] : segments);
  return (path) => expression.test(path);
}
function queryTest(pathGlob, queryGlob) {
  const expression = pathExpression(/^(?:\/?\*)?$/.test(pathGlob) ? ["**"] : segmentsOf(pathGlob));
  const parameters = queryGlob.endsWith("=") || queryGlob === "" ? `${queryGlob}*` : queryGlob;
  const pieces = `*&${parameters}&*`.split(/\*+/).map(readable);
  return (path, query) => matchesAroundStars(pieces, query) && expression.test(path);
}
function segmentsOf(glob) {
  if (glob === "*") return ["**"];
  const anywhere = !glob.includes("/") && glob.includes("*");
  const segments = glob.split("/").filter((segment) => segment !== "" && segment !== ".");
  return [...anywhere ? ["**"] : [], ...segments.flatMap(partGlobstars)];
}
function partGlobstars(segment) {
  if (/^\*{2,}$/.test(segment)) return ["**"];
  return [...segment.startsWith("**") ? ["**"] : [], segment, ...segment.endsWith("**") ? ["**"] : []];
}

export {
  compileGlobs
};
