import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  encodeOnce
} from "./chunk-UD4IZX43.js";
import {
  counted
} from "./chunk-IRDX3FA4.js";

// src/stages/source/folder/rules/rule-lines.ts
const MAX_LINE_LENGTH = 5e3;
function linesOf(bytes) {
  return new TextDecoder().decode(bytes).split(/\r\n?|\n/).map((text, n) => ({ text: text.trim(), line: n + 1 })).filter(({ text }) => text !== "" && !text.startsWith("#"));
}
function splitPattern(text) {
  const [, origin, rest = ""] = /^(https?:\/\/[^/]*)?(.*)$/is.exec(text) ?? [];
  return { origin: origin?.toLowerCase(), pattern: encodeOnce(rest.startsWith("/") ? rest : `/${rest}`) };
}
function ignoredLinesWarning(file, lines, form) {
  if (lines.length === 0) return [];
  const others = lines.length > 1 ? ` and ${counted(lines.length - 1, "other")}` : "";
  return [
    `${file}: line ${lines[0]}${others} can't be used, and the host would skip that too. Write ${form}, as UTF-8.`
  ];
}
function wordsOf(text) {
  const words = text.split(/\s+/);
  const comment = words.findIndex((word) => word.startsWith("#"));
  return comment < 0 ? words : words.slice(0, comment);
}

// src/stages/source/folder/rules/headers-file.ts
function parseHeadersFile(lines, warnings) {
  const blocks = [];
  const ignored = [];
  let open;
  for (const { text, line } of lines) {
    const [, removed, set, value] = /^(?:!\s*([\w-]+)|([\w-]+)\s*:(?!\/\/)(.*))$/s.exec(text) ?? [];
    const name = (removed ?? set)?.toLowerCase();
    if (name !== void 0 && open) {
      open.headers.push({ name, value: value?.trim() });
    } else if (/^(?:\/|https?:\/\/)/i.test(text) && text.length <= MAX_LINE_LENGTH) {
      open = { ...splitPattern(text), headers: [] };
      blocks.push(open);
    } else {
      ignored.push(line);
      if (/^\S*[/*]/.test(text)) open = void 0;
    }
  }
  warnings.push(...ignoredLinesWarning("_headers", ignored, 'a path, then a "Name: value" line for each header'));
  return blocks;
}

export {
  MAX_LINE_LENGTH,
  linesOf,
  splitPattern,
  ignoredLinesWarning,
  wordsOf,
  parseHeadersFile
};
