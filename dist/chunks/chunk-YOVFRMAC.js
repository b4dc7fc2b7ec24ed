import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Failure
} from "./chunk-BLRPWVGQ.js";

// src/stages/source/folder/rules/regex-engine.ts
import { createContext, Script } from "node:vm";
const LOOKS_AROUND = /\(\?<?[=!]/;
const LONGEST_MATCH_MS = 2e3;
async function engineFor(source, { anyCase = false, mayBacktrack = true } = {}) {
  if (mayBacktrack && !LOOKS_AROUND.test(source)) return linearEngine(source, anyCase);
  const expression = new RegExp(source, anyCase ? "i" : "");
  const exec = mayBacktrack ? withinTime(expression) : (text) => expression.exec(text);
  return (text) => {
    const found = exec(text);
    return found ? { ...Object.fromEntries(found.entries()), ...found.groups } : void 0;
  };
}
async function linearEngine(source, anyCase) {
  const { RE2JS } = await import("./build-5WLCN2OM.js");
  const expression = RE2JS.compile(source, anyCase ? RE2JS.CASE_INSENSITIVE : 0);
  const names = [...Array(expression.groupCount() + 1).keys(), ...Object.keys(expression.namedGroups())];
  return (text) => {
    const matcher = expression.matcher(text);
    return matcher.find() ? Object.fromEntries(names.map((name) => [name, matcher.group(name)])) : void 0;
  };
}
function withinTime(expression) {
  const script = new Script("expression.exec(text)");
  const scope = createContext({ expression, text: "" });
  return (text) => {
    scope.text = text;
    try {
      return script.runInContext(scope, { timeout: LONGEST_MATCH_MS });
    } catch {
      throw new Failure(
        `A pattern in the host's configuration takes over ${LONGEST_MATCH_MS / 1e3} seconds to match ${text}. Give it fewer wildcards. As a regular expression it is ${expression.source.slice(0, 200)}`
      );
    }
  };
}

export {
  engineFor
};
