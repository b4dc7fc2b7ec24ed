import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/stages/extract/reading/crowding.ts
const LARGE_PAGE = 1e6;
const DATA_SCRIPT = /<script\b[^<>]{0,500}ld\+json[^<>]{0,500}>/gi;
const SCRIPT_END = /<\/script/gi;
const TAGS = { what: "tags", most: 15e5, pattern: /<[a-z]/gi, shortest: 2 };
const LINKS = { what: "links and images", most: 2e5, pattern: /[\s"'/](?:href|src)\s{0,9}=/gi, shortest: 5 };
const ENTITIES = { what: "character references", most: 15e5, pattern: /&[#a-z]/gi, shortest: 2 };
const DATA = { what: "values in its JSON-LD", most: 5e5, pattern: /[{[,]/g, shortest: 1 };
const TAGS_IN_A_TREE = {
  ...TAGS,
  what: "tags, which is too many for a selector that looks ahead, such as :has or :last-child",
  most: 1e5
};
function refuseIfCrowded(html) {
  if (html.length < LARGE_PAGE) return;
  enforce(TAGS, html);
  enforce(LINKS, html);
  enforce(ENTITIES, html);
  if (/\+json/i.test(html)) enforce(DATA, structuredDataIn(html));
}
function refuseIfTooLargeForTree(html) {
  enforce(TAGS_IN_A_TREE, html);
}
function enforce({ what, most, pattern, shortest }, text) {
  if (text.length <= most * shortest) return;
  pattern.lastIndex = 0;
  for (let count = 1; pattern.test(text); count++) {
    if (count > most) throw new RangeError(`more than ${most.toLocaleString("en")} ${what}`);
  }
}
function structuredDataIn(html) {
  const scripts = [];
  DATA_SCRIPT.lastIndex = 0;
  while (DATA_SCRIPT.test(html)) {
    SCRIPT_END.lastIndex = DATA_SCRIPT.lastIndex;
    const end = SCRIPT_END.exec(html)?.index ?? html.length;
    scripts.push(html.slice(DATA_SCRIPT.lastIndex, end));
    DATA_SCRIPT.lastIndex = end;
  }
  return scripts.join("");
}

export {
  refuseIfCrowded,
  refuseIfTooLargeForTree
};
