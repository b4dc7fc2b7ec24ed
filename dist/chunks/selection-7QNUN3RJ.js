import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  isTraversal,
  parse
} from "./chunk-2GDP35TQ.js";
import {
  ATTR,
  decodeHTMLAttribute
} from "./chunk-RDK4GJQR.js";
import "./chunk-NXVS6XDV.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/extract/selectors/attribute-tests.ts
const CASELESS = /^(?:accept|accept-charset|align|alink|axis|bgcolor|charset|checked|clear|codetype|color|compact|declare|defer|dir|direction|disabled|enctype|face|frame|hreflang|http-equiv|lang|language|link|media|method|multiple|nohref|noresize|noshade|nowrap|readonly|rel|rev|rules|scope|scrolling|selected|shape|target|text|type|valign|valuetype|vlink)$/;
const TAG_NAME = /<[^\s/>]+/y;
const NEXT_ATTRIBUTE = /[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?/y;
function attributeTest(selector) {
  const name = selector.name.toLowerCase();
  const isCaseless = selector.ignoreCase === true || selector.ignoreCase === null && CASELESS.test(name);
  const read = readerOf(name);
  const fits = comparison(selector.action, isCaseless ? selector.value.toLowerCase() : selector.value);
  const ifAbsent = selector.action === "not" && selector.value !== "";
  return (element, page) => {
    const value = read(element, page);
    return value === void 0 ? ifAbsent : fits(isCaseless ? value.toLowerCase() : value);
  };
}
function comparison(action, wanted) {
  if (wanted === "" && ["start", "end", "any", "element"].includes(action)) return () => false;
  const comparisons = {
    exists: () => true,
    equals: (value) => value === wanted,
    not: (value) => value !== wanted,
    start: (value) => value.startsWith(wanted),
    end: (value) => value.endsWith(wanted),
    any: (value) => value.includes(wanted),
    hyphen: (value) => value === wanted || value.startsWith(`${wanted}-`),
    element: (value) => value.includes(wanted) && value.split(/\s+/).includes(wanted)
  };
  return comparisons[action];
}
function readerOf(name) {
  if (Object.hasOwn(ATTR, name)) {
    const known = ATTR[name];
    return (element) => element?.attributes.get(known);
  }
  const mention = new RegExp(name.replace(/\W/g, "\\$&"), "gi");
  const searched = /* @__PURE__ */ new WeakMap();
  return (element, page) => {
    if (!element || element.attributes.lastNameAt < element.offset) return void 0;
    let next = searched.get(page) ?? -1;
    if (next < element.offset) {
      mention.lastIndex = element.offset;
      next = mention.exec(page.html)?.index ?? page.html.length;
      searched.set(page, next);
    }
    return next > element.attributes.lastNameAt ? void 0 : valueInTag(page.html, element.offset, name);
  };
}
function valueInTag(html, offset, name) {
  TAG_NAME.lastIndex = offset;
  TAG_NAME.test(html);
  NEXT_ATTRIBUTE.lastIndex = TAG_NAME.lastIndex;
  for (let found = NEXT_ATTRIBUTE.exec(html); found; found = NEXT_ATTRIBUTE.exec(html)) {
    if (found[1]?.toLowerCase() === name) return decodeHTMLAttribute(found[2] ?? found[3] ?? found[4] ?? "");
  }
  return void 0;
}

// src/stages/extract/selectors/compile.ts
const MOST_STEPS = 32;
const RELATIVES = {
  child: (bit) => (candidate) => (candidate.parent & bit) !== 0,
  descendant: (bit) => (candidate) => (candidate.ancestors & bit) !== 0,
  adjacent: (bit) => (candidate) => (candidate.previous & bit) !== 0,
  sibling: (bit) => (candidate) => (candidate.earlier & bit) !== 0
};
const SelectorCompiler = class {
  /** In the order of their bits. */
  steps = [];
  /** Some selector looks ahead, as `:has` and `:last-child` do. The tests are then of no use. */
  needsTree = false;
  compile(selectors) {
    return this.#anyOf(selectors.flatMap((selector) => parse(selector)));
  }
  #anyOf(selectors) {
    const tests = selectors.map((parts) => this.#chain(parts));
    return tests.length === 0 ? () => false : tests.reduce((a, b) => (candidate) => a(candidate) || b(candidate));
  }
  #chain(parts) {
    let tests = [];
    for (const part of parts) {
      if (!isTraversal(part)) tests.push(this.#testOf(part));
      else {
        const relative = RELATIVES[part.type];
        if (!relative || tests.length === 0 || this.steps.length === MOST_STEPS) return this.#giveUp();
        tests = [relative(1 << this.steps.push(allOf(tests)) - 1)];
      }
    }
    return allOf(tests);
  }
  #testOf(part) {
    if (part.type === "universal") return () => true;
    if (part.type === "pseudo") return this.#pseudo(part);
    if (part.type === "tag") {
      const name = part.name.toLowerCase();
      return (candidate) => candidate.name === name;
    }
    if (part.type !== "attribute") return this.#giveUp();
    const test = attributeTest(part);
    return ({ element, page }) => test(element, page);
  }
  #pseudo({ name, data }) {
    if (name === "root") return (candidate) => candidate.name === "html";
    if (name === "first-child") return ({ position }) => position === 1;
    if (name === "nth-child" && typeof data === "string") return nthChild(data) ?? this.#giveUp();
    if (!Array.isArray(data) || !["is", "where", "not"].includes(name)) return this.#giveUp();
    const test = this.#anyOf(data);
    return name === "not" ? (candidate) => !test(candidate) : test;
  }
  #giveUp() {
    this.needsTree = true;
    return () => false;
  }
};
function allOf(tests) {
  return tests.reduce((a, b) => (candidate) => a(candidate) && b(candidate));
}
function nthChild(formula) {
  const plain = formula.toLowerCase().replaceAll(" ", "").replace("odd", "2n+1").replace("even", "2n");
  const found = /^(?:([+-]?)(\d*)n)?([+-]?\d+)?$/.exec(plain);
  if (!found) return void 0;
  const [, sign, times, first = 0] = found;
  const step = sign === void 0 ? 0 : Number(sign + (times || 1));
  return ({ position }) => {
    const distance = position - Number(first);
    return distance === 0 || distance * step > 0 && distance % step === 0;
  };
}

// src/stages/extract/selectors/stream.ts
const CONTENT = 1;
const IGNORED = 2;
const Parent = class {
  constructor(name, depth, outer) {
    this.name = name;
    this.depth = depth;
    this.outer = outer;
  }
  name;
  depth;
  outer;
  /** The steps that it matched, and those that it or an ancestor did. */
  own = 0;
  lineage = 0;
  /** The steps that its last child matched, and those that any child did. */
  lastChild = 0;
  anyChild = 0;
  children = 0;
  /** What the selectors make of an element with no tag, which its children stand for. */
  handedDown = 0;
};
const StreamMatcher = class {
  constructor(tests, html) {
    this.tests = tests;
    const relatives = { parent: 0, ancestors: 0, previous: 0, earlier: 0 };
    this.#candidate = { name: "", element: void 0, page: { html }, position: 0, ...relatives };
  }
  tests;
  found = { content: /* @__PURE__ */ new Set(), ignored: /* @__PURE__ */ new Set(), body: void 0 };
  #candidate;
  #top = new Parent("", -2);
  #root;
  #section;
  open(element) {
    const { depth } = element;
    const { name } = element.tag;
    const isFrame = name === "html" || name === "head" || name === "body";
    if (isFrame || this.#section?.name !== (element.inHead ? "head" : "body")) {
      this.#openFrame(isFrame ? name : element.inHead ? "head" : "body", isFrame ? element : void 0);
      if (isFrame) return;
    }
    while (this.#top.depth >= depth) this.#top = this.#top.outer;
    if (element.tag.tablePart) this.#implyTableParts(name, depth);
    const verdict = this.#enter(name, depth, element);
    if (verdict & CONTENT) this.found.content.add(element.offset);
    if (verdict & IGNORED) this.found.ignored.add(element.offset);
  }
  /** A page of bare text has a body too. */
  end() {
    this.#openFrame("body", void 0);
  }
  /** The walk nests nothing in `html`, `head` and `body`, and a page may leave out their tags or repeat them. */
  #openFrame(name, element) {
    if (!this.#root) {
      this.#judgeBody(this.#enter("html", -1, name === "html" ? element : void 0));
      this.#root = this.#top;
    }
    if (name === "html" || this.#section?.name === name) return;
    if (name === "head" && this.#section) return;
    if (name === "body") this.#openFrame("head", void 0);
    this.#top = this.#root;
    const verdict = this.#enter(name, 0, element);
    if (name === "body") this.#judgeBody(verdict);
    this.#section = this.#top;
  }
  #judgeBody(verdict) {
    if (verdict & IGNORED) this.found.body = "ignored";
    else if (verdict & CONTENT) this.found.body ??= "main";
  }
  #implyTableParts(name, depth) {
    const isCell = name === "td" || name === "th";
    const isImplied = () => !Number.isInteger(this.#top.depth);
    while (isImplied() && !isCell && (name !== "tr" || this.#top.name === "tr")) this.#top = this.#top.outer;
    if ((isCell || name === "tr") && this.#top.name === "table") this.#imply("tbody", depth - 0.5);
    if (isCell && this.#top.name !== "tr") this.#imply("tr", depth - 0.25);
  }
  #imply(name, depth) {
    const verdict = this.#enter(name, depth, void 0);
    this.#top.handedDown = verdict;
  }
  #enter(name, depth, element) {
    const { steps, isContent, isIgnored } = this.tests;
    const parent = this.#top;
    const candidate = this.#candidate;
    candidate.name = name;
    candidate.element = element;
    candidate.position = ++parent.children;
    candidate.parent = parent.own;
    candidate.ancestors = parent.lineage;
    candidate.previous = parent.lastChild;
    candidate.earlier = parent.anyChild;
    let own = 0;
    for (let step = 0; step < steps.length; step++) if (steps[step](candidate)) own |= 1 << step;
    parent.lastChild = own;
    parent.anyChild |= own;
    this.#top = new Parent(name, depth, parent);
    this.#top.own = own;
    this.#top.lineage = parent.lineage | own;
    return parent.handedDown | (isContent(candidate) ? CONTENT : 0) | (isIgnored(candidate) ? IGNORED : 0);
  }
};

// src/stages/extract/fingerprint/selection.ts
async function compileSelectors(rules) {
  const compiler = new SelectorCompiler();
  const isContent = compiler.compile(rules.contentSelector === void 0 ? [] : [rules.contentSelector]);
  const tests = { isContent, isIgnored: compiler.compile(rules.ignoreSelector), steps: compiler.steps };
  if (compiler.needsTree) {
    const select = (await import("./tree-selection-Q3YXHAS7.js")).selectInTree(rules);
    return (html, scan) => scan(select(html));
  }
  let expected = { body: void 0, expectsContent: false };
  return (html, scan) => {
    const matcher = new StreamMatcher(tests, html);
    const { found } = matcher;
    let reached = -1;
    const meet = (element) => {
      if (element.offset <= reached) return;
      reached = element.offset;
      matcher.open(element);
    };
    const result = scan({ ...found, ...expected, meet });
    matcher.end();
    const expectsContent = found.content.size > 0;
    if (found.body === expected.body && expectsContent === expected.expectsContent) return result;
    expected = { body: found.body, expectsContent };
    return scan(found);
  };
}
export {
  compileSelectors
};
