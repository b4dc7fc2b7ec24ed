import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  decoded,
  pathOf,
  queryOf
} from "./chunk-UD4IZX43.js";
import {
  compareText
} from "./chunk-IRDX3FA4.js";

// src/formats/site-tree.ts
const DEEPEST_LEVEL = 24;
const noChildren = () => [];
function siteTree(pages, basePath) {
  const places = pages.map(({ address }) => placeOf(address, basePath));
  return branchOf({ pages, places }, [...pages.keys()], 0, 0, 0);
}
function placeOf(address, basePath) {
  const path = pathOf(address).slice(basePath.length - 1).replace(/\/{2,}/g, "/").replace(/\/index\.(?:html?|php)$|\/$|(?<=[^/])\.html?$/, "");
  const query = queryOf(address);
  return query === "" ? path : `${path}/${query.replaceAll("/", "%2F")}`;
}
function branchOf(all, members, start, end, level) {
  const { pages, places } = all;
  const own = members.find((member) => places[member]?.length === end) ?? -1;
  const children = () => {
    const groups = /* @__PURE__ */ new Map();
    const found = [];
    for (const member of members) {
      const place2 = places[member] ?? "";
      if (member === own) continue;
      if (place2.length === end) found.push(leafOf(all, member, start));
      else if (level >= DEEPEST_LEVEL) found.push(leafOf(all, member, end));
      else addTo(groups, place2.slice(end, segmentEnd(place2, end)), member);
    }
    for (const group of groups.values()) {
      if (!Array.isArray(group)) found.push(leafOf(all, group, end));
      else found.push(branchOf(all, group, end, sharedEnd(places, group, end), level + 1));
    }
    return found;
  };
  const place = places[members[0] ?? -1]?.slice(0, end) ?? "";
  return { name: decoded(place.slice(start + 1)), place, page: pages[own], children, size: members.length };
}
function leafOf({ pages, places }, member, start) {
  const place = places[member] ?? "";
  return { name: decoded(place.slice(start + 1)), place, page: pages[member], children: noChildren, size: 1 };
}
function addTo(groups, key, item) {
  const group = groups.get(key);
  if (Array.isArray(group)) group.push(item);
  else groups.set(key, group === void 0 ? item : [group, item]);
}
function segmentEnd(place, from) {
  const slash = place.indexOf("/", from + 1);
  return slash < 0 ? place.length : slash;
}
function sharedEnd(places, group, from) {
  const first = places[group[0] ?? -1] ?? "";
  let end = segmentEnd(first, from);
  while (end < first.length) {
    const next = segmentEnd(first, end);
    const segment = first.slice(end, next);
    const hasIt = (place = "") => place.startsWith(segment, end) && (place[next] ?? "/") === "/";
    if (!group.every((member) => hasIt(places[member]))) break;
    end = next;
  }
  return end;
}

// src/formats/titles.ts
const LONGEST_TITLE = 300;
const SHARE_THAT_MAKES_A_NAME = 0.8;
const SEPARATOR = /\s[-|–—·•»«:/]{1,2}\s|[|｜]/g;
function tidyTitle(title) {
  return (title ?? "").slice(0, LONGEST_TITLE).replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069\u200b\ufffe\uffff]/gu, "").replace(/[\s\p{Cc}]+/gu, " ").trim();
}
function withoutSiteName(titles) {
  let trimmed = titles;
  for (let round = 0; round < 2; round++) {
    const suffix = sharedPart(trimmed, suffixOf);
    if (!suffix) break;
    trimmed = trimmed.map((title) => title.endsWith(suffix) && title.slice(0, -suffix.length).trim() || title);
  }
  const prefix = trimmed === titles && sharedPart(titles, prefixOf);
  if (!prefix) return trimmed;
  return titles.map((title) => title.startsWith(prefix) && title.slice(prefix.length).trim() || title);
}
function suffixOf(title) {
  const separator = [...title.matchAll(SEPARATOR)].at(-1)?.index ?? -1;
  const start = separator < 0 && title.endsWith(")") ? title.lastIndexOf(" (") : separator;
  return start > 0 ? title.slice(start) : void 0;
}
function prefixOf(title) {
  const [separator] = title.matchAll(SEPARATOR);
  return separator && title.slice(0, separator.index + separator[0].length);
}
function sharedPart(titles, partOf) {
  let leader;
  let lead = 0;
  for (const title of titles) {
    const part = partOf(title);
    if (part === void 0) continue;
    if (lead === 0) leader = part;
    lead += part === leader ? 1 : -1;
  }
  if (leader === void 0) return void 0;
  const sharing = titles.filter((title) => title.includes(leader)).length;
  const others = titles.filter((title) => title !== "").length - 1;
  return sharing >= Math.max(2, others * SHARE_THAT_MAKES_A_NAME) ? leader : void 0;
}
function inNaturalOrder(items, textOf) {
  if (items.length < 2) return [...items];
  const keys = items.map((item) => naturalKey(textOf(item)));
  return [...keys.keys()].sort((a, b) => compareText(keys[a] ?? "", keys[b] ?? "")).map((index) => items[index]);
}
function folded(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}
function naturalKey(text) {
  return folded(text).replace(/0*(\d+)/g, (_, digits) => `0${String.fromCharCode(digits.length)}${digits}`);
}

export {
  siteTree,
  tidyTitle,
  withoutSiteName,
  inNaturalOrder
};
