import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  firstOf,
  headersByName
} from "./chunk-KC3RYIWR.js";
import {
  clauseOf,
  codeOf
} from "./chunk-BLRPWVGQ.js";
import {
  decoded,
  isWebAddress,
  withoutCredentials
} from "./chunk-UD4IZX43.js";

// src/services/http/fetch-document.ts
import { readFile, stat } from "node:fs/promises";
import path from "node:path";
function shownPlace(place) {
  return isWebAddress(place) ? withoutCredentials(place) : place;
}
async function fetchPlace(place, access) {
  try {
    return await (isWebAddress(place) ? fromWeb(place, access) : fromDisk(place, access));
  } catch (error) {
    access.signal.throwIfAborted();
    if (codeOf(error) === "too-large") return { fault: "too-large" };
    return { fault: "unreadable", detail: DISK_FAULTS[codeOf(error) ?? ""] ?? clauseOf(error) };
  }
}
const DISK_FAULTS = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission is denied"
};
async function fromDisk(place, { maxBytes, signal }) {
  if ((await stat(place)).size > maxBytes) return { fault: "too-large" };
  return { bytes: await readFile(place, { signal }), place };
}
async function fromWeb(url, { signal, maxBytes, header, trustedOrigin, retries }) {
  const { download } = await import("./download-MNWZLRJ2.js");
  const sent = new URL(url).origin === trustedOrigin ? header : [];
  const headers = headersByName(sent);
  const reply = await download(url, { signal, maxBytes, headers, retries, redirects: "any" });
  const { status } = reply;
  if (status !== 200) return { fault: "unreadable", detail: `it answers HTTP ${status}`, status };
  return { bytes: reply.bytes, place: reply.url, contentType: firstOf(reply.headers["content-type"]) };
}
const MAX_FOLDERS = 16;
async function besideIndex(indexPath, childUrl) {
  const segments = URL.parse(childUrl, "https://index.invalid")?.pathname.split("/").slice(-MAX_FOLDERS) ?? [];
  const names = segments.map(decoded);
  const lastUnsafe = names.findLastIndex((name) => /^\.{0,2}$|[\\/\0]/.test(name));
  for (let from = lastUnsafe + 1; from < names.length; from++) {
    const candidate = path.join(path.dirname(indexPath), ...names.slice(from));
    if ((await stat(candidate).catch(() => void 0))?.isFile()) return candidate;
  }
  return void 0;
}

export {
  shownPlace,
  fetchPlace,
  besideIndex
};
