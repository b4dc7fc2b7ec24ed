import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  inNaturalOrder,
  siteTree,
  tidyTitle,
  withoutSiteName
} from "./chunk-QESPMK4K.js";
import "./chunk-UD4IZX43.js";
import {
  clipped,
  shortUrl
} from "./chunk-3RMK5GFS.js";
import "./chunk-6RK5P74Q.js";
import {
  counted,
  grouped
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/report/mermaid.ts
const MOST_BOXES = 100;
const MOST_CHILDREN = 12;
const LONGEST_LABEL = 48;
function mermaidDiagram(report, inventory) {
  const site = new URL(report.siteUrl);
  const root = listedTree(inventory, site);
  const lines = ["flowchart LR", `  n0${box(site.host + site.pathname.slice(0, -1), root.size)}`];
  const drawn = [root];
  const room = () => MOST_BOXES - (lines.length - 1);
  for (const [id, section] of drawn.entries()) {
    const children = section.children();
    if (room() < Math.min(children.length, 2)) continue;
    const most = Math.min(MOST_CHILDREN, room());
    const bySize = [...children].sort((a, b) => b.size - a.size);
    const hidden = children.length > most ? bySize.splice(most - 1) : [];
    for (const child of inNaturalOrder(bySize, labelOf)) {
      lines.push(`  n${id} --> n${drawn.push(child) - 1}${box(labelOf(child), child.size)}`);
    }
    const more = hidden.reduce((sum, { size }) => sum + size, 0);
    if (more > 0) lines.push(`  n${id} -.-> more${id}(["${grouped(more)} more pages"])`);
  }
  return `${lines.join("\n")}
`;
}
function listedTree(inventory, site) {
  const pages = [];
  for (const { url, title, status } of inventory.records()) {
    if (status === "listed") pages.push({ address: shortUrl(url, site.origin), title: tidyTitle(title) });
  }
  const titles = withoutSiteName(pages.map(({ title }) => title));
  for (const [index, page] of pages.entries()) page.title = titles[index] ?? "";
  return siteTree(pages, site.pathname);
}
function labelOf({ page, name }) {
  return page?.title || tidyTitle(name) || "/";
}
function box(label, size) {
  return `["${inertLabel(clipped(label, LONGEST_LABEL))}${size > 1 ? `<br>${counted(size, "page")}` : ""}"]`;
}
function inertLabel(text) {
  return text.replace(
    /[^a-z\d ,./?'()\-\u00c0-\uffff]|^\W|(?<=^\d+)[.)]|(?<=www)\./gi,
    (character) => character > "\xBF" ? character : `#${character.charCodeAt(0)};`
  );
}
export {
  MOST_BOXES,
  mermaidDiagram
};
