import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  decoded,
  encodeFilePath,
  pathOf
} from "./chunk-UD4IZX43.js";

// src/stages/source/folder/spelling.ts
const INDEX_FILES = ["index.html", "index.htm", "index.shtml", "index.php"];
const URL_STYLES = {
  file: { file: ["named"], folder: ["slash"], home: ["slash"] },
  clean: { file: ["bare"], folder: ["slash"], home: ["slash"] },
  slash: { file: ["slash"], folder: ["slash"], home: ["slash"] },
  "no-slash": { file: ["bare"], folder: ["bare"], home: ["slash"] },
  literal: { file: ["named"], folder: ["named"], home: ["named"] }
};
const Speller = class _Speller {
  constructor(site, serving) {
    this.site = site;
    this.serving = serving;
  }
  site;
  serving;
  /** Undefined for a file that is served under its whole name only. Hosts drop just `.html`, in lower case. */
  layoutOf(name) {
    const last = name.slice(name.lastIndexOf("/") + 1);
    if (this.serving.onlyHtmlIndex ? last === "index.html" : INDEX_FILES.includes(last)) return "folder";
    return name.endsWith(".html") ? "file" : void 0;
  }
  /** The spellings of this file that answer 200, the usual one first. Undefined while that isn't known. */
  answering(name, layout) {
    const { home, folder, dotDropsSlash } = this.serving;
    if (layout === "folder" && !name.includes("/")) {
      if (home) return home;
      if (this.site.basePath === "/") return folder && ["slash", ...folder.filter((one) => one === "named")];
    }
    const spellings = this.serving[layout];
    const isDotted = dotDropsSlash && /[^/]\.\w+$/.test(stemOf(name, layout));
    return isDotted ? spellings?.map((one) => one === "slash" ? "bare" : one) : spellings;
  }
  usualAddress(name) {
    const layout = this.layoutOf(name);
    const spelling = layout && (this.answering(name, layout)?.[0] ?? URL_STYLES.file[layout]?.[0]);
    return this.address(name, spelling ?? "named");
  }
  /** Whatever the host does. */
  byName(name) {
    return new _Speller(this.site, {}).usualAddress(name);
  }
  address(name, spelling) {
    const { basePath } = this.site;
    const layout = this.layoutOf(name);
    const stem = layout && spelling !== "named" ? stemOf(name, layout) : name;
    if (stem === "") return spelling === "bare" ? basePath.slice(0, -1) || "/" : basePath;
    const cased = layout && this.serving.lowerCase ? lowerCased(stem) : stem;
    const path = this.serving.escapesPunctuation ? cased.split("/").map(encodeURIComponent).join("/") : encodeFilePath(cased);
    return basePath + path + (layout && spelling === "slash" ? "/" : "");
  }
};
function lowerCased(name) {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
function stemOf(name, layout) {
  return name.slice(0, layout === "file" ? -".html".length : Math.max(name.lastIndexOf("/"), 0));
}

// src/stages/source/folder/catalogue.ts
const HTML_ENDINGS = ["html", "htm", "xhtml"];
function endingOf(name) {
  return /\.([a-z\d]+)$/i.exec(name)?.[1]?.toLowerCase() ?? "";
}
function isHtml(name) {
  return /\.(?:[sx]?html|htm)$/i.test(name);
}
function isListedType(name, fileTypes) {
  const ending = endingOf(name);
  return fileTypes.includes(ending) || fileTypes.includes("html") && HTML_ENDINGS.includes(ending);
}
function nameAskedBy(site, address) {
  return decoded(pathOf(address).slice(site.basePath.length));
}
function candidatesFor(asked) {
  if (asked === "") return INDEX_FILES;
  const stem = asked.replace(/\/$/, "");
  const indexes = INDEX_FILES.map((index) => `${stem}/${index}`);
  return stem === asked ? [asked, `${asked}.html`, ...indexes] : [...indexes, `${stem}.html`];
}
function catalogue(files, find, speller, fileTypes) {
  const addresses = /* @__PURE__ */ new Map();
  const shadowed = [];
  for (const name of files) {
    if (!isListedType(name, fileTypes)) continue;
    const usual = speller.usualAddress(name);
    const served = find(usual) ?? name;
    if (served === name) addresses.set(name, usual);
    else if (served.endsWith(".html") && name.endsWith(".html") && name !== `${served}.html`) shadowed.push(name);
    else addresses.set(name, speller.address(name, "named"));
  }
  return { addresses, shadowed, find };
}
function finderFor(files, site, anyCase, keepsHtml = false) {
  const capitalised = anyCase ? [...files].filter((name) => /[A-Z]/.test(name)).sort() : [];
  const byLowerCase = new Map(capitalised.map((name) => [lowerCased(name), name]));
  return (address) => {
    const asked = nameAskedBy(site, address);
    if (keepsHtml && files.has(`${asked}/index.html`)) return `${asked}/index.html`;
    const exact = files.has(asked) ? asked : candidatesFor(asked).find((name) => files.has(name));
    if (exact || !anyCase) return exact;
    return candidatesFor(lowerCased(asked)).map((name) => byLowerCase.get(name) ?? name).find((name) => files.has(name));
  };
}
function withShadowsListed(pages, listed) {
  const shadowed = new Set(pages.shadowed);
  for (const { address } of shadowed.size > 0 ? listed : []) {
    const name = pages.find(address);
    if (name && shadowed.delete(name)) pages.addresses.set(name, address);
  }
  return { ...pages, shadowed: [...shadowed] };
}

export {
  URL_STYLES,
  Speller,
  isHtml,
  isListedType,
  nameAskedBy,
  candidatesFor,
  catalogue,
  finderFor,
  withShadowsListed
};
