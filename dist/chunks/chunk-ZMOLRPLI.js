import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  andMore
} from "./chunk-IRDX3FA4.js";

// src/options/suggestions.ts
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
const BUILD_FOLDERS = [
  ...["dist", "dist/client", "build", "out", "_site", "site", ".output/public", ".vitepress/dist"],
  ...["_build/html", "build/html", "_build/dirhtml", "book", "output", "public", "www", "html"]
];
const MOST_SUBFOLDERS = 200;
const MOST_NAMED = 3;
function namesIn(folder) {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
function textOf(file) {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}
function buildFoldersIn(folder) {
  const subfolders = namesIn(folder).filter((name) => !/^\.|^node_modules$/.test(name));
  const found = [".", ...subfolders.slice(0, MOST_SUBFOLDERS)].flatMap((parent) => BUILD_FOLDERS.map((name) => path.posix.join(parent, name))).filter((name) => namesIn(path.join(folder, name)).includes("index.html"));
  return [...new Set(found)].filter((name) => !found.some((outer) => name.startsWith(`${outer}/`)));
}
function suggestDir(missing) {
  const found = [.../* @__PURE__ */ new Set([path.posix.dirname(missing), "."])].flatMap(
    (parent) => buildFoldersIn(parent).map((name) => `"${path.posix.join(parent, name)}"`)
  );
  const names = [...new Set(found)];
  if (names.length === 0) return void 0;
  const list = andMore(names.slice(0, MOST_NAMED), names.length);
  return `There is a built site in ${list}. Give that folder, or build the site first.`;
}
function addressStatedIn(dir) {
  const tags = textOf(path.join(dir, "index.html")).match(/<!--[\s\S]*?(?:-->|$)|<(?:link|meta)\s[^<>]*>/gi) ?? [];
  return [/^<link.*\srel=["']?canonical\b/is, /^<meta.*\sproperty=["']?og:url\b/is].map((kind) => /\s(?:href|content)=["']?(https?:\/\/[^\s"'>?#]+)/i.exec(tags.find((tag) => kind.test(tag)) ?? "")).map((match) => match?.[1]?.replace(/(?<=\/)index\.html?$/, "")).find((address) => address && !/^https?:\/\/(?:localhost|127\.)/.test(address));
}
function suggestSiteUrl(dir) {
  for (const folder of typeof dir === "string" ? [dir] : buildFoldersIn(".")) {
    const address = addressStatedIn(folder);
    if (address) return `The home page in "${folder}" gives its address as "${address.slice(0, 200)}"`;
  }
  return void 0;
}

export {
  buildFoldersIn,
  suggestDir,
  addressStatedIn,
  suggestSiteUrl
};
