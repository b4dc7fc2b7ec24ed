import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-ROUB6S56.js";
import {
  __toESM
} from "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/hosts/ignore-file.ts
const import_picomatch = __toESM(require_picomatch(), 1);
const AS_IN_GIT = { dot: true, nobrace: true, noextglob: true, nonegate: true, nocase: true };
function undeployedBy(file, { linesIn }) {
  const rules = linesIn(file).flatMap(({ text, line }) => {
    const [, negation, glob = "", slash] = /^(!?)(.*?)(\/?)$/.exec(text) ?? [];
    const inside = glob.replace(/\/\*\*$/, "/**/*").replace(/(?<!\\)[()|]/g, "\\$&");
    const rooted = glob.includes("/") ? inside.replace(/^\//, "") : `**/${inside}`;
    if (glob === "" || rooted === "") return [];
    return { line, ignores: !negation, onlyFolders: slash === "/", matches: (0, import_picomatch.default)(rooted, AS_IN_GIT) };
  });
  if (rules.length === 0) return void 0;
  return (name) => {
    const steps = name.split("/");
    for (let depth = 1; depth <= steps.length; depth++) {
      const place = steps.slice(0, depth).join("/");
      const rule = rules.findLast(
        ({ onlyFolders, matches }) => (depth < steps.length || !onlyFolders) && matches(place)
      );
      if (rule?.ignores) return `not deployed, by ${file}, line ${rule.line}`;
    }
    return void 0;
  };
}

export {
  undeployedBy
};
