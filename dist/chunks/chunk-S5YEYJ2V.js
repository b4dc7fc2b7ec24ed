import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  detach
} from "./chunk-IRDX3FA4.js";

// src/model/page-table.ts
const PageTable = class {
  addresses = [];
  answers = [];
  links = [];
  #ids = /* @__PURE__ */ new Map();
  get size() {
    return this.addresses.length;
  }
  /** The address's number, which it is given if it is new. */
  add(address) {
    return this.#ids.get(address) ?? this.append(detach(address));
  }
  /** For an address that is known to be new. */
  append(address, answer, links) {
    this.#ids.set(address, this.size);
    this.answers.push(answer);
    this.links.push(links);
    return this.addresses.push(address) - 1;
  }
  idOf(target) {
    return target === void 0 ? void 0 : this.#ids.get(target);
  }
  addressOf(id) {
    return this.addresses[id];
  }
  pageAt(id) {
    const answer = this.answers[id];
    return answer?.kind === "page" ? answer : void 0;
  }
  forwardOf(id) {
    return forwardOf(this.answers[id]);
  }
};
function forwardOf(answer) {
  if (answer?.kind === "page") return answer.headers?.refresh ?? answer.facts.refresh;
  return answer?.kind === "redirect" || answer?.kind === "respelling" ? answer.to : void 0;
}
function canonicalOf(page) {
  return page.headers?.canonical ?? page.facts.canonical;
}

// src/model/survey.ts
function emptyPageCache() {
  return { table: new PageTable(), answered: /* @__PURE__ */ new Set() };
}
function isInSitemap(id, { before }, { verdicts }) {
  const status = verdicts[id]?.status;
  return status === "listed" || status === "unknown" && before[id] !== void 0;
}

export {
  PageTable,
  forwardOf,
  canonicalOf,
  emptyPageCache,
  isInSitemap
};
