import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  counted,
  grouped,
  plainLine
} from "./chunk-IRDX3FA4.js";

// src/commands/check/describe.ts
const SHOWN = 10;
function describeCheck({ ok, files, urls, errors, warnings, problems }) {
  const size = `${counted(urls, "address", "addresses")} in ${counted(files.length, "file")}`;
  const tally = `${counted(errors, "error")}, ${counted(warnings, "warning")}`;
  const verdict = `${ok ? "Valid" : "Not valid"}: ${size}. ${problems.length === 0 ? "No faults found" : tally}.`;
  return [...problems.flatMap(describeProblem), verdict].map(plainLine);
}
function describeProblem({ code, severity, message, fix, count, occurrences }) {
  return [
    `${severity}: ${message}${count > 1 ? `, ${grouped(count)} times` : ""} [${code}]`,
    ...occurrences.slice(0, SHOWN).map(describeOccurrence),
    ...count > SHOWN ? [`  and ${grouped(count - SHOWN)} more`] : [],
    `  Fix: ${fix}`,
    ""
  ];
}
function describeOccurrence({ file, line, detail }) {
  return `  ${file}${line ? `, line ${line}` : ""}${detail ? `: ${detail}` : ""}`;
}

export {
  describeCheck
};
