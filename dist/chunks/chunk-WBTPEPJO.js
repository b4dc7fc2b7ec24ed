import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Failure
} from "./chunk-BLRPWVGQ.js";

// src/stages/source/render/find-browser.ts
import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";
const COMMANDS = [
  "chrome-headless-shell",
  "chromium-headless-shell",
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "chrome",
  "microsoft-edge",
  "msedge"
];
const USUAL_PLACES = {
  linux: ["/opt/google/chrome/chrome", "/usr/bin/chromium", "/snap/bin/chromium"],
  darwin: ["Google Chrome", "Chromium", "Microsoft Edge"].map(
    (app) => `/Applications/${app}.app/Contents/MacOS/${app}`
  ),
  win32: ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].flatMap(
    (program) => ["C:/Program Files", "C:/Program Files (x86)"].map((folder) => `${folder}/${program}`)
  )
};
function findBrowser(given, usualPlaces = USUAL_PLACES[process.platform] ?? []) {
  const places = given ? [path.resolve(given), ...onPath(given)] : [...COMMANDS.flatMap(onPath), ...usualPlaces];
  const found = places.find(isProgram);
  if (found) return found;
  if (given) throw new Failure(`browser: there is no program at "${given}". Give the path of Chrome or Chromium.`);
  throw new Failure(
    'render: found no Chrome, Chromium or Edge on PATH or in the usual places. Install one (on Debian: apt-get install chromium), or give its path as "browser".'
  );
}
function onPath(command) {
  const file = process.platform === "win32" ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.map((folder) => path.join(folder, file));
}
function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export {
  findBrowser
};
