import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  refuseIfCrowded
} from "./chunk-3VF3KQAQ.js";
import {
  DEEPEST_DATA,
  embeddedVideo,
  isNoLargerThan,
  largestSource,
  mainThings,
  parseJsonLd,
  plainSource,
  statedDate,
  tidy
} from "./chunk-6E6QOKWT.js";
import {
  addRelations,
  addRobotsRules,
  bindsGooglebot,
  refreshHref,
  tokensOf
} from "./chunk-RYETMRNO.js";
import {
  KNOWN_TAG_COUNT,
  isInNoscript,
  tagNamed,
  walk
} from "./chunk-7BU73R3I.js";
import {
  ATTR,
  HASH_DIGITS,
  HASH_LENGTH,
  HASH_MASK,
  HASH_SEED,
  codeUnitsOf,
  decodeHTML,
  formatFingerprint,
  formatHash,
  hashText,
  mix,
  noSums,
  parseHash,
  stir,
  stirWord
} from "./chunk-RDK4GJQR.js";
import {
  LIKENESS_LENGTH
} from "./chunk-NXVS6XDV.js";
import {
  decodeBuffer
} from "./chunk-BFY3EFIW.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import {
  MAX_URL_LENGTH,
  crawlUrl,
  decoded,
  isAddress,
  locate,
  pageKey,
  pathOf,
  queryOf
} from "./chunk-UD4IZX43.js";
import {
  detach,
  isDigit
} from "./chunk-IRDX3FA4.js";

// src/model/buttons.ts
const oneOf = (words) => `(?:${words.replaceAll("-", "[-_]?").replaceAll(" ", "|")})`;
const whole = (pattern) => new RegExp(`^${pattern}$`, "u");
const SIGN_OUT = oneOf(
  "(?:user-|customer-|my)?(?:log-out|log-off|sign-out|sign-off) abmelden ausloggen d[e\xE9]connexion se-deconnecter cerrar-sesion desconectar uitloggen afmelden wyloguj logga-ut logg-ut log-ud odhlasit(?:-se)? kirjaudu-ulos kijelentkezes terminar-sessao disconnetti cikis-yap"
);
const LEAVE = oneOf("sair salir esci cikis keluar v[yi]k?hod \u0432\u044B\u0445\u043E\u0434 \u0432\u044B\u0439\u0442\u0438 \u30ED\u30B0\u30A2\u30A6\u30C8 \u9000\u51FA \uB85C\uADF8\uC544\uC6C3");
const CART = oneOf(
  "(?:shopping-|my-|view-)?(?:cart|basket|bag) checkout warenkorb kasse panier carrito cesta carrello carrinho winkelwagen winkelmand(?:je)? koszyk kosik varukorg kurv korzina sepet"
);
const LIST = `(?:${CART}|${oneOf("wish-list watch-list (?:product-)?compare favou?rites? bookmarks? merkzettel wunschliste")})`;
const ADD = oneOf(
  "(?:add|remove|delete|update)(?:-item|-product)? change clear empty toggle hinzuf(?:ue|u|\xFC)gen entfernen ajouter retirer agregar anadir aggiungi rimuovi adicionar toevoegen dodaj"
);
const INTO = oneOf("to from 2 au al ao aan do");
const ADD_TO_LIST = `(?:${ADD}[-_]?${INTO}?[-_]?${LIST}|${LIST}[-_]?${ADD}|in[-_]den[-_]warenkorb|buy[-_]?now)`;
const DEED = oneOf(
  "delete del remove destroy trash (?:up|down|un)?-vote(?:-up|-down)? (?:un|dis)?like (?:un)?subscribe (?:un)?follow (?:un)?watch flag l(?:oe|o|\xF6)schen supprimer eliminar borrar elimina excluir verwijder(?:en)? usun votar abstimmen"
);
const THING = oneOf("item product post comment topic thread message entry file page user account");
const DEED_ON_THING = `(?:${DEED}[-_]?${THING}|${THING}[-_]?${DEED})`;
const HARMLESS_IN_A_PATH = /^(?:watch|follow|flag|like|del|subscribe)$/;
const DESTROYS = /^(?:delete|destroy|remove|l(?:oe|o|ö)schen|supprimer|eliminar|borrar|excluir|verwijderen)$/;
const NONCE = oneOf(
  "\\w*nonce \\w*[cx]srf\\w* _token authenticity-token form-key sesskey sectok __requestverificationtoken"
);
const COMMAND = oneOf("action act do op cmd task mode route controller a");
const LANGUAGE = "[a-z]{2}(?:[-_][a-z]{2,4})?";
const APPLICATION = oneOf(
  `(?:my-)?accounts? users? members? customers? auth sessions? profile admin app portal shop store forums? checkout api index(?:\\.php)? (?:mein-)?konto (?:mon-)?compte (?:mi-)?cuenta`
);
const IS = {
  signOut: whole(`(?:\\p{L}+:)?${SIGN_OUT}`),
  leave: whole(LEAVE),
  cart: whole(CART),
  list: whole(LIST),
  add: whole(ADD),
  addToList: whole(ADD_TO_LIST),
  deed: whole(DEED),
  deedOnThing: whole(DEED_ON_THING),
  nonce: whole(NONCE),
  command: whole(COMMAND),
  application: whole(`(?:${APPLICATION}|${LANGUAGE})`),
  commanded: new RegExp(
    `(?:^|[/.:])(?:${SIGN_OUT}|${ADD_TO_LIST}|${LIST}[/.]${ADD}|${DEED}(?:[-_]\\w+)?|${DEED_ON_THING}|add(?:[-_]?(?:item|product))?|purge|rollback)$`
  ),
  manual: whole(
    oneOf("docs? documentation help guides? manual reference wiki kb faq support tutorials? learn examples?")
  ),
  editorial: whole(oneOf("blog news articles? tags? topics? categor(?:y|ies) glossary")),
  products: whole(oneOf("p produ[ck]t[eos]? produits? items? shop")),
  year: /^(?:19|20)\d\d$/,
  /** A number or a UUID. Not a year, as in `/vote/2028`. */
  id: /^(?!(?:19|20)\d\d$)(?:\d+|[\da-f-]{16,})$/
};
const WORTH_A_LOOK = new RegExp(
  `[?%]|[/:](?:${SIGN_OUT}|${LEAVE}|${ADD}|${DEED}|${DEED_ON_THING}|${LIST}|${ADD_TO_LIST})(?:/|$|\\.(?!html))`
);
const MAY_BE_A_CART = new RegExp(`[?%]|/${CART}(?:[/.]|$)`);
const SIGN_IN = /log[-_]?[io]n|sign[-_]?(?:in|on|up)|regist|account|anmeld|konto|connexion|compte|acce[ds]|inloggen/i;
function buttonAt(address, basePath, hasCredentials) {
  if (!WORTH_A_LOOK.test(address.toLowerCase())) return void 0;
  const query = new URLSearchParams(queryOf(address).toLowerCase());
  const words = wordsOf(address, basePath);
  const byQuery = deedInQuery(query, IS.list.test(words.at(-1) ?? "") || IS.cart.test(query.get("controller") ?? ""));
  if (byQuery) return { does: byQuery, byPathAlone: false };
  const does = deedInPath(words, query, hasCredentials);
  return does === void 0 ? void 0 : { does, byPathAlone: query.size === 0 };
}
function deedInQuery(query, isAtList) {
  for (const [name, value] of query) {
    if (IS.nonce.test(name)) return `it carries a nonce, "${name}"`;
    const isOrder = IS.signOut.test(name) || IS.addToList.test(name) || isAtList && IS.add.test(name) || IS.deedOnThing.test(name) && IS.id.test(value) || /^(?:delete|remove|(?:up|down)?vote)(?:[-_]?(?:item|id))?$/.test(name) && /^(?:[\da-f]*|up|down|true)$/.test(value);
    if (isOrder) return `its parameter "${name}" is an order`;
    if (IS.command.test(name) && IS.commanded.test(value)) return `"${name}=${value}" is an order`;
    if (name === "title" && value.includes(":user") && IS.signOut.test(value)) return "it signs out";
  }
  return void 0;
}
function deedInPath(words, query, hasCredentials) {
  const queryHasId = [...query].some(([name, value]) => /id$/.test(name) || name !== "page" && IS.id.test(value));
  for (const [at, word] of words.entries()) {
    const [above, below] = [words.slice(0, at), words.slice(at + 1)];
    const mayBeApplication = hasCredentials && /^(?:support|wiki)$/.test(word) && new RegExp("^(?:users?|auth|\\p{L}+:.*)$", "u").test(below[0] ?? "");
    if (IS.manual.test(word) && !queryHasId && !mayBeApplication) return void 0;
    const isLast = below.length === 0;
    const followsId = IS.id.test(above.at(-1) ?? "") && !above.some((folder) => IS.year.test(folder));
    const hasObject = isLast ? queryHasId || followsId : below.some((next) => IS.id.test(next)) && below.length < 6;
    const isInApplication = hasCredentials ? !above.some((folder) => IS.editorial.test(folder)) : above.every((folder) => IS.application.test(folder));
    const endsHere = isLast || hasCredentials && below.length === 1 && /^(?:all|index|\w*\d\w*)$/.test(below[0] ?? "");
    if (IS.signOut.test(word) && endsHere && (isInApplication || query.size > 0)) return "it signs out";
    if (hasCredentials && isLast && IS.leave.test(word) && above.every((one) => IS.application.test(one)))
      return "it signs out";
    const changesList = IS.addToList.test(word) || IS.add.test(word) && above.slice(-2).some((one) => IS.list.test(one));
    const isInShop = hasCredentials ? isInApplication : above.every((one) => IS.application.test(one) || IS.list.test(one));
    const followsProduct = isLast && IS.addToList.test(word) && IS.products.test(above.at(-2) ?? "");
    const hasOrder = isLast && [...query.keys()].some((name) => /^(?:sku|item|product|variant|qty|quantity)/.test(name));
    if (changesList && (hasObject || isInShop || followsProduct || hasOrder)) return "it changes a cart or a list";
    const isAimed = isLast && word !== "watch" && (followsId || queryHasId);
    const isDeed = IS.deedOnThing.test(word) || IS.deed.test(word) && (!HARMLESS_IN_A_PATH.test(word) || isAimed);
    const isNamed = hasCredentials && isInApplication && isLast && (above.length > 1 || query.size > 0);
    if (isNamed && DESTROYS.test(word)) return `it would "${word}" something`;
    if (isDeed && hasObject && (isLast || IS.id.test(below[0] ?? ""))) return `it would "${word}" something`;
  }
  return void 0;
}
function wordsOf(address, basePath) {
  const path = decoded(pathOf(address).slice(basePath.length)).toLowerCase();
  return path.replace(/\.(?:php|aspx?|jsp|cgi|do|action)$/, "").split("/").filter(Boolean);
}
function isNamedAsCart(address, basePath) {
  if (!MAY_BE_A_CART.test(address.toLowerCase())) return false;
  const words = wordsOf(address, basePath);
  for (const [name, value] of new URLSearchParams(queryOf(address))) {
    if (IS.command.test(name) && IS.cart.test(value.split("/").at(-1) ?? "")) return true;
  }
  return IS.cart.test(words.pop()?.replace(/\.html?$/, "") ?? "") && words.every((word) => IS.application.test(word));
}
function isNamedAsSignIn(address, title) {
  return SIGN_IN.test(address) || SIGN_IN.test(title.replaceAll(" ", ""));
}

// src/model/series.ts
const NUMBERS = /\d+|\/$/g;
const YEAR = /(?<![\d%])(?:19|20|21)\d\d(?:[01]\d(?:[0-3]\d)?)?(?!\d)/;
const LATER_PAGE = /\/(?:page|seite|pagina|strona|sida|sayfa)[/-]?\d+\/?$/;
const LONGEST_STEP = 100;
const FIRST_TIMESTAMP = 1e8;
const MINUS = 45;
function isDated(address) {
  return YEAR.test(address);
}
function yearOf(address) {
  return Number(YEAR.exec(address)?.[0].slice(0, 4));
}
function withYearsAdded(address, years) {
  return address.replace(YEAR, (date) => `${Number(date.slice(0, 4)) + years}${date.slice(4)}`);
}
function shapeOfPath(address) {
  return pathOf(address).replace(/%[\dA-F]{2}|\d+/g, (match) => match[0] === "%" ? match : "#");
}
function areNeighbours(one, other) {
  if (Math.abs(one.length - other.length) > 3 || one === other) return false;
  let start = 0;
  while (codeAt(one, start) === codeAt(other, start)) start++;
  if (!isDigit(codeAt(one, start)) && !isDigit(codeAt(other, start)) && codeAt(one, start) !== MINUS) return false;
  while (isDigit(codeAt(one, start - 1))) start--;
  if (endsAlike(one, endOfNumber(one, start), other, endOfNumber(other, start))) {
    const from = Number.parseInt(one.slice(start), 10);
    if (Math.abs(from - Number.parseInt(other.slice(start), 10)) <= LONGEST_STEP || from > FIRST_TIMESTAMP) return true;
  }
  return isDated(one) && one.replace(NUMBERS, "") === other.replace(NUMBERS, "");
}
function codeAt(text, at) {
  return at >= 0 && at < text.length ? text.charCodeAt(at) : 0;
}
function endOfNumber(address, start) {
  let end = codeAt(address, start) === MINUS ? start + 1 : start;
  while (isDigit(codeAt(address, end))) end++;
  return end;
}
function endsAlike(one, from, other, otherFrom) {
  const lengthOf = (address) => address.length - (address[address.length - 1] === "/" ? 1 : 0);
  const length = lengthOf(one) - from;
  if (lengthOf(other) - otherFrom !== length) return false;
  for (let at = 0; at < length; at++) if (one.charCodeAt(from + at) !== other.charCodeAt(otherFrom + at)) return false;
  return true;
}
function listPathOf(address) {
  return pathOf(address).replace(LATER_PAGE, "").replace(/\/$/, "");
}
function isLaterPage(address) {
  return LATER_PAGE.test(address);
}
function segmentsOf(address) {
  return pathOf(address).split("/").filter(Boolean);
}
const FEWEST_BRANCHES = 4;
const MOST_FOLDERS_ADDED = 3;
function foldersAdded(from, to) {
  const [ours, theirs] = [segmentsOf(from), segmentsOf(to)];
  if (ours.length === 0 || ours[0] !== theirs[0] || !ours.every((folder) => theirs.includes(folder))) return void 0;
  const added = theirs.filter((folder) => !ours.includes(folder));
  return added.length > 0 && added.length <= MOST_FOLDERS_ADDED ? added : void 0;
}

// src/model/phrases.ts
const SUBSTANTIAL = 60;
const FAINT = 1;
const MOST_PHRASES = 48;
const HASH_LENGTH2 = 5;
const LENGTH = HASH_LENGTH2 + 1;
const FIRST_WEIGHT = 48;
const PICTURE = SUBSTANTIAL + 1;
const THUMBNAIL = 0;
function packPhrases(texts, pictures, thumbnails) {
  const pack = (mark, text) => String.fromCharCode(FIRST_WEIGHT + mark) + digest(text, HASH_LENGTH2);
  const packed = [
    ...[...texts].map(([text, weight]) => pack(Math.min(weight, SUBSTANTIAL), text)),
    ...[...pictures].map((key) => pack(PICTURE, key)),
    ...[...thumbnails].map((key) => pack(THUMBNAIL, `small ${key}`))
  ].sort();
  const rest = packed.splice(0, packed.length - MOST_PHRASES).join("");
  return (rest && pack(FAINT, rest)) + packed.join("");
}
function weigh(phrases, counts) {
  let total = 0;
  for (let at = 0; phrases && at < phrases.length; at += LENGTH) {
    let hash = 0;
    for (let digit = 1; digit <= HASH_LENGTH2; digit++) hash = (hash * 79 + phrases.charCodeAt(at + digit)) % 2 ** 30;
    const mark = phrases.charCodeAt(at) - FIRST_WEIGHT;
    const weight = Math.max(mark, FAINT);
    if (counts(hash, weight, mark === PICTURE || mark === THUMBNAIL)) total += weight;
  }
  return total;
}
function sharedPhrases(one, other) {
  return split(one).filter((phrase) => other.includes(phrase)).join("");
}
function saysMore(one = "", other = "") {
  const lightestKept = other.length > MOST_PHRASES * LENGTH ? other.slice(LENGTH, 2 * LENGTH) : "";
  const more = split(one).filter((phrase) => phrase > lightestKept && !other.includes(phrase));
  return weigh(more.join(""), () => true) >= SUBSTANTIAL;
}
function split(phrases) {
  return phrases.match(/.{6}/gs) ?? [];
}

// src/stages/extract/date-words.ts
const byLanguage = /* @__PURE__ */ new Map();
const FORMATS = [
  { month: "long" },
  { month: "short" },
  { weekday: "long", day: "numeric", month: "long" },
  { weekday: "short", day: "numeric", month: "short" }
];
function dateWordsOf(tag) {
  const language = /^[a-z]{2}\b/i.exec(tag ?? "")?.[0].toLowerCase() ?? "en";
  const known = byLanguage.get(language);
  if (known) return known;
  const words = /* @__PURE__ */ new Set();
  for (const locale of /* @__PURE__ */ new Set([language, "en"])) {
    for (const options of FORMATS) {
      const { format } = new Intl.DateTimeFormat(locale, options);
      for (let month = 0; month < 12; month++)
        for (const word of wordsIn(format(new Date(2001, month, 15)))) if (!/\d/.test(word)) words.add(word);
    }
  }
  byLanguage.set(language, words);
  return words;
}
function wordsIn(text) {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{So}]+|\d+(?:\.\d+)?/gu) ?? [];
}

// src/stages/extract/fingerprint/asset-key.ts
const WRAPPED_IN_QUERY = /\/(?:_next\/image|_vercel\/image|\.netlify\/images|_image)\/?\?(?:.*&)?(?:url|href)=([^&]+)/;
const WRAPPED_IN_PATH = /\/(?:cdn-cgi\/image|_ipx)\/[^/]+\/(.+)/;
function unwrapImage(target) {
  if (target.length > MAX_URL_LENGTH) return void 0;
  const inQuery = WRAPPED_IN_QUERY.exec(target)?.[1];
  const href = inQuery ? decoded(inQuery) : WRAPPED_IN_PATH.exec(target)?.[1];
  return href && (/^https?:\/\/|^\//.test(href) ? href : `/${href}`);
}
const ASSET_EXTENSION = /\.(?:avif|gif|jpe?g|png|svg|webp|ico|bmp|mp[34]|webm|og[gv]|mov|css|m?js|json|pdf|zip|woff2?)$/i;
const IMAGE_FORMAT = /\.(?:avif|jpe?g|png|webp)$/i;
const CACHE_BUSTER = /^(?:v|ver|version|rev|t|ts|time|timestamp|cb|cache\w*|hash|build|dpl|_|x-amz-\w+|expires|signature)=|^[^=]*$/i;
const BUILD_HASHES = [
  // Hugo's image processing.
  /_hu_?[\da-f]{8,}[^/.]*(?=\.\w+$)/,
  // webpack, Next.js, Docusaurus, Hugo and Sprockets. Digits alone are more often a date or a number.
  /(?<=[^/])[.~_-](?=\d*[a-f])[\da-f]{8,64}(?=\.\w+$)/,
  // Gatsby and Sphinx.
  /(?<=\/(?:static|_downloads))\/[\da-f]{32}(?:\/[\da-f]{5})?(?=\/)/,
  // Vite and the tools built on it, in their own folders only, since an ordinary word could pass for such a hash.
  /(?<=\/(?:assets|_astro|_nuxt|_next|_app|build)\/.*[^/])(?:\.[\w~-]{8,16}(?:_\w{4,8})?|-(?=.{0,7}[A-Z])[\w-]{8})(?=\.\w+$)/
];
const LONGEST_PATH = 512;
function isAsset(target) {
  return ASSET_EXTENSION.test(pathOf(target));
}
function assetKey(target) {
  const path = pathOf(target);
  if (path.length > LONGEST_PATH) return path;
  const hash = BUILD_HASHES.find((pattern) => pattern.test(path));
  const name = (hash ? path.replace(hash, "") : path).replace(IMAGE_FORMAT, "");
  if (isAsset(path)) return name;
  const query = queryOf(target).slice(1).split("&");
  return `${name}?${query.filter((pair) => !CACHE_BUSTER.test(pair)).join("&")}`;
}

// src/stages/extract/own-text.ts
const MOST_AROUND_A_FORM = 250;
const TITLE_WEIGHT = 10;
const STAMP = /\b(?:\d{4}-\d\d-\d\dT?)?\d\d?:\d\d[\d:.]*Z?|\b\d{4}-\d\d-\d\d\b|\b(?=[a-z]{0,40}\d)[a-z\d]{8,}\b/gi;
const FEWEST_FIGURES = 5;
const OwnText = class {
  constructor(address, isCart) {
    this.address = address;
    this.isCart = isCart;
  }
  address;
  isCart;
  pieces = [];
  /** By depth: how many pieces there were when the element began. */
  marks = [];
  content;
  current;
  sawMain = false;
  link = 0;
  href;
  heading = 0;
  open({ tag, attributes, depth }, content) {
    this.content = content;
    if (content.hasMain && !this.sawMain) {
      this.sawMain = true;
      this.pieces.length = 0;
      this.marks.fill(0);
    }
    this.marks[depth] = this.pieces.length;
    if (endsPhrase(tag)) this.current = void 0;
    if (!this.link && tag.name === "a" && attributes.has(ATTR.href) && !attributes.startsWith(ATTR.href, "#")) {
      this.link = depth;
      this.href = attributes.get(ATTR.href);
    }
    if (tag.name === "h1") this.heading = depth;
    if (!content.counts) return;
    const source = /^(?:img|video|audio|source|iframe|embed)$/.test(tag.name) && plainSource(attributes);
    if (source) this.pieces.push({ kind: "image", source, href: this.href });
    const type = tag.name === "input" && attributes.keyword(ATTR.type);
    if (type === "password") this.pieces.push({ kind: "password", source: "" });
    else if (type === "" || type === "text" || type === "email") this.pieces.push({ kind: "field", source: "" });
  }
  text(source) {
    if (this.content?.counts === false) return;
    if (!this.current) {
      this.current = { kind: this.heading ? "title" : "text", source: "", href: this.href };
      this.pieces.push(this.current);
    }
    this.current.source += ` ${source}`;
  }
  close(tag, depth, dropped) {
    if (depth === this.link) [this.link, this.href] = [0, void 0];
    if (depth === this.heading) this.heading = 0;
    if (dropped) this.pieces.length = Math.min(this.pieces.length, this.marks[depth] ?? 0);
    if (dropped || endsPhrase(tag)) this.current = void 0;
  }
  finish({ facts }, { links }) {
    const echoes = new Set(wordsIn(decoded(this.address)));
    const weights = /* @__PURE__ */ new Map();
    const [pictures, thumbnails] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
    const dateWords = isDated(this.address) ? dateWordsOf(facts.language) : void 0;
    const figures = [];
    let letters = 0;
    for (const { kind, source, href } of [{ kind: "title", source: facts.title }, ...this.pieces]) {
      if (kind === "image") {
        (href === void 0 ? pictures : thumbnails).add(links.imageKey(source));
        continue;
      }
      if (href !== void 0 && !leavesThePages(links.target(href))) continue;
      const isDate = dateWords !== void 0 && /\d/.test(source);
      const words = wordsIn(decodeHTML(source).replace(STAMP, " ")).filter(
        (word) => !echoes.has(word) && !(isDate && dateWords.has(word))
      );
      if (href !== void 0) {
        const name = words.join("").replace(/[\d.]+/g, "");
        if (name && !weights.has(name)) weights.set(name, FAINT);
        continue;
      }
      for (const word of words) if (/^\d/.test(word) && !isDated(word)) figures.push(Number(word));
      const phrase = words.join("").replace(/[\d.]+/g, "");
      const weight = phrase.replace(/[\u2e80-\ud7ff]/g, "...").length;
      if (phrase) weights.set(phrase, kind === "title" ? Math.min(weight, TITLE_WEIGHT) : weight);
      letters += weight;
    }
    const data = figures.filter(
      (figure, at) => figure !== (figures[at - 1] ?? -2) + 1 && figure !== (figures[at + 1] ?? -2) - 1
    );
    if (data.length >= FEWEST_FIGURES) weights.set(data.sort().join(), FAINT);
    facts.phrases = packPhrases(weights, pictures, thumbnails);
    if (letters > MOST_AROUND_A_FORM) return;
    const has = (wanted) => this.pieces.some(({ kind }) => kind === wanted);
    if (this.isCart) facts.purpose = "cart";
    else if (has("password") && has("field")) facts.purpose = "sign-in";
  }
};
function endsPhrase(tag) {
  return tag.special || /^(?:a|br|option|label)$/.test(tag.name);
}
function leavesThePages(target) {
  return target !== void 0 && (!isAddress(target) || isAsset(target));
}

// src/stages/extract/closer-look.ts
const THIN = 1500;
const LONGEST_LIST = 2e4;
function closerLook(address, basePath, html, page, textLength) {
  const isThin = textLength < THIN;
  const isCart = isThin && isNamedAsCart(address, basePath);
  const nests = nestsInItself(address, page.links);
  const isFile = address.endsWith(".html");
  const continuesIt = (link2) => link2[address.length] === "?" ? link2.startsWith(address) : !isFile && link2.startsWith(address) && isLaterPage(link2);
  const branches = !isFile && textLength < LONGEST_LIST && branchesOut(address, page.links);
  const isSuspect = branches || isCart || nests || address.includes("?") || isThin && (isDated(address) || /type=["']?password/i.test(html)) || isLaterPage(address) || page.links.some(continuesIt) || textLength < LONGEST_LIST && /\d/.test(address) && page.links.some((link2) => areNeighbours(address, link2));
  if (nests) page.facts.nests = true;
  if (branches) page.facts.branches = true;
  return isSuspect ? () => [new OwnText(address, isCart)] : void 0;
}
function nestsInItself(address, links) {
  const path = pathOf(address);
  const name = path.slice(path.lastIndexOf("/", path.length - 2));
  if (/^[\d/]+$/.test(name)) return false;
  return links.some((link2) => {
    if (link2.length <= path.length || !link2.endsWith(name)) return false;
    const segments = segmentsOf(link2);
    return new Set(segments).size < segments.length && segments.length > segmentsOf(path).length;
  });
}
function branchesOut(address, links) {
  const name = segmentsOf(address).at(-1);
  if (name === void 0 || address.includes("?")) return false;
  const longer = links.filter((link2) => link2.length > address.length && link2.includes(name));
  return longer.length >= FEWEST_BRANCHES && longer.filter((link2) => foldersAdded(address, link2)).length >= FEWEST_BRANCHES;
}

// src/model/spots.ts
const SPOT_KINDS = {
  wording: "t",
  /** Its detail is the word beside it. */
  number: "n",
  price: "$",
  link: "l",
  /** Its detail is the parameter's name. An image's folder is one too. */
  linkParameter: "q",
  linkHost: "h",
  image: "i",
  imageParameter: "j",
  imageHost: "k",
  /** Its place is the path of keys that leads to it. */
  datum: "d",
  priceDatum: "p",
  description: "m",
  /** How the pieces of a place follow each other. It adds to the fingerprint's order, and to no part. */
  order: "~",
  /** What a link to this page by its headline would add to the text. It adds to nothing. */
  headline: "H"
};
const PART_OF_KIND = {
  t: "text",
  n: "text",
  $: "text",
  l: "links",
  q: "links",
  h: "links",
  i: "images",
  j: "images",
  k: "images",
  d: "data",
  p: "data",
  m: "description"
};
const PLAIN_PLACE = 0;
const SPOT_KEY_LENGTH = HASH_LENGTH + 3;
const SPOT_LENGTH = SPOT_KEY_LENGTH + HASH_LENGTH;
function splitSpots(spots = "") {
  const each = [];
  for (let at = 0; at < spots.length; at += SPOT_LENGTH) each.push(spots.slice(at, at + SPOT_LENGTH));
  return each;
}
function placeOf(spot) {
  return spot.slice(0, HASH_LENGTH);
}
function kindOf(spot) {
  return spot.charAt(HASH_LENGTH);
}
function keyOf(spot) {
  return spot.slice(0, SPOT_KEY_LENGTH);
}
function amountOf(spot) {
  return parseHash(spot, SPOT_KEY_LENGTH);
}

// src/stages/extract/fingerprint/characters.ts
const JOINS = /[\p{M}\p{Cs}\u1160-\u11ff]/u;
const Stability = { unknown: 0, stable: 1, unstable: 2 };
const stabilities = new Uint8Array(65536);
function isStable(code) {
  if (stabilities[code] === Stability.unknown) {
    const character = String.fromCharCode(code);
    const changes = JOINS.test(character) || character.normalize() !== character;
    stabilities[code] = changes ? Stability.unstable : Stability.stable;
  }
  return stabilities[code] === Stability.stable;
}
function isLetter(code) {
  return (code | 32) >= 97 && (code | 32) <= 122;
}
const LONGEST_PLAIN_ENTITY = 12;
const MOST_CACHED_ENTITIES = 3e3;
const entities = /* @__PURE__ */ new Map();
function signOfEntity(entity) {
  let sign = entities.get(entity);
  if (sign === void 0) {
    const text = decodeHTML(entity);
    const code = text.charCodeAt(0);
    sign = text.length === 1 && isStable(code) && !isLetter(code) && !isDigit(code) ? code : 0;
    if (entities.size < MOST_CACHED_ENTITIES) entities.set(entity, sign);
  }
  return sign;
}

// src/stages/extract/fingerprint/text-buffer.ts
const AMPERSAND = 38;
const SEMICOLON = 59;
const SPACE = 32;
const LAST_ASCII = 127;
const isInvisible = (code) => code === 160 || code === 173 || code === 8203;
const ZEROS = [1632, 1776, 2406, 2534, 3664, 65296];
const zeroByHighByte = new Uint8Array(256);
for (const zero of ZEROS) zeroByHighByte[zero >> 8] = 1;
function withPlainDigit(code) {
  if (zeroByHighByte[code >> 8] === 1) {
    for (const zero of ZEROS) if (code >= zero && code < zero + 10) return code - zero + 48;
  }
  return code;
}
const IS_PLAIN = new Uint8Array(65536).fill(1, 0, LAST_ASCII + 1).fill(0, 48, 58);
IS_PLAIN[AMPERSAND] = 0;
var { charCodeAt } = String.prototype;
const Trait = {
  none: 0,
  /** Half of a character beyond ASCII. Every kana starts with the byte of "0". */
  half: 1,
  /** A digit inside a word, as in a request's id. With no white space left, nothing else would show that. */
  inWord: 2
};
function isLetterAt(text, at) {
  return at >= 0 && at < text.length && isLetter(charCodeAt.call(text, at));
}
function normalised(text) {
  return /[^ -\u02ff]/.test(text) ? text.normalize() : text;
}
function withoutSpace(text) {
  return normalised(text.replace(/\s+/g, ""));
}
function asBuffered(text) {
  return withoutSpace(text).replace(
    /[^ -~]/g,
    (letter) => String.fromCharCode(letter.charCodeAt(0) >> 8, letter.charCodeAt(0) & 255)
  );
}
var shared = new Uint8Array(0);
var sharedTraits = new Uint8Array(0);
var endOfSharedTraits = 0;
const MOST_SHARED_BYTES = 1 << 23;
const TextBuffer = class {
  constructor(html) {
    this.html = html;
    this.units = codeUnitsOf(html);
    const capacity = 2 * html.length;
    if (shared.length === 0)
      [shared, sharedTraits] = [new Uint8Array(MOST_SHARED_BYTES), new Uint8Array(MOST_SHARED_BYTES)];
    sharedTraits.fill(0, 0, endOfSharedTraits);
    endOfSharedTraits = 0;
    this.bytes = capacity <= MOST_SHARED_BYTES ? shared : new Uint8Array(capacity);
    this.traits = capacity <= MOST_SHARED_BYTES ? sharedTraits : new Uint8Array(capacity);
  }
  html;
  length = 0;
  /** Version 1 of the fingerprint kept other scripts' digits as they were. */
  hasOtherDigits = false;
  /** A `Trait` for each byte. */
  traits;
  bytes;
  units;
  /** Takes back all that came after this many bytes. */
  cut(length) {
    if (endOfSharedTraits > length) this.traits.fill(0, length, this.length);
    this.length = length;
  }
  /** Adds part of the page, decoding its entities. */
  addSource(start, end) {
    const { html, units: units2, bytes } = this;
    const before = this.length;
    let length = before;
    for (let at = start; at < end; at++) {
      let code = units2[at];
      while (IS_PLAIN[code] === 1) {
        bytes[length] = code;
        length += SPACE - code >>> 31;
        if (++at === end) break;
        code = units2[at];
      }
      if (at === end) break;
      if (isDigit(code)) {
        this.noteDigit(html, at, length);
        bytes[length++] = code;
        continue;
      }
      if (code === AMPERSAND) {
        const from = at;
        while (at < end - 1 && units2[at] !== SEMICOLON && at - from < LONGEST_PLAIN_ENTITY - 1) at++;
        code = units2[at] === SEMICOLON ? signOfEntity(html.slice(from, at + 1)) : 0;
      }
      if (code === 0 || !isStable(code)) {
        this.length = length;
        this.cut(before);
        this.add(decodeHTML(html.slice(start, end)).normalize());
        return;
      }
      length = this.put(code, length);
    }
    this.length = length;
  }
  add(text) {
    for (let at = 0, end = text.length; at < end; at++) {
      const code = charCodeAt.call(text, at);
      if (isDigit(code)) this.noteDigit(text, at, this.length);
      this.length = this.put(code, this.length);
    }
  }
  /** Returns the new length. */
  put(code, length) {
    if (code <= SPACE || isInvisible(code)) return length;
    const plain = code > LAST_ASCII ? withPlainDigit(code) : code;
    if (plain <= LAST_ASCII) {
      if (plain !== code) this.hasOtherDigits = true;
      this.bytes[length] = plain;
      return length + 1;
    }
    this.traits[length] = this.traits[length + 1] = Trait.half;
    this.bytes[length] = plain >> 8;
    this.bytes[length + 1] = plain;
    endOfSharedTraits = length + 2;
    return length + 2;
  }
  noteDigit(text, at, index) {
    if (!isLetterAt(text, at - 1) && !(isLetterAt(text, at + 1) && isLetterAt(text, at + 2) && isLetterAt(text, at + 3)))
      return;
    this.traits[index] = Trait.inWord;
    endOfSharedTraits = index + 1;
  }
  at(index) {
    return this.bytes[index];
  }
  view(start, end) {
    return this.bytes.subarray(start, end);
  }
};

// src/stages/extract/fingerprint/reference-sums.ts
var { link, linkHost, linkParameter, image, imageHost, imageParameter } = SPOT_KINDS;
const LINK = { part: "links", path: link, host: linkHost, query: linkParameter };
const IMAGE = { part: "images", path: image, host: imageHost, query: imageParameter };
const DETAILS = { host: 1, folder: 2 };
const ORIGIN = /^https?:\/\/[^/?]*/;
const SHARD_NUMBER = /(?:(?<=^https?:\/\/[a-z-]*)\d{1,2}|(?<=^https?:\/\/(?:[a-z]+-)?)[a-z])(?=\.[^.]+\.)/;
function addReferences(content, links, sums) {
  const { references, referencePlaces } = content;
  let sumOfKnown = 0;
  for (let at = content.firstReference; at < references.length; at++) {
    const reference = references[at];
    const { href, alt } = reference;
    const place = referencePlaces[at];
    if (alt !== void 0) {
      addAddress(links.imageKey(href), alt ? hashText(withoutSpace(alt)) : 0, place, IMAGE, sums);
      continue;
    }
    const key = links.key(reference);
    if (key === "") continue;
    const known = reference.link?.hash;
    if (known !== void 0) {
      sumOfKnown = sumOfKnown + known | 0;
      sums.note(place, LINK.path, 0, known, 0);
      continue;
    }
    const hash = addAddress(key, 0, place, LINK, sums);
    if (reference.link && key[0] === "/" && !key.includes("?")) reference.link.hash = hash;
  }
  sums.addWhole(LINK.part, sumOfKnown);
}
function addAddress(key, salt, place, kinds, sums) {
  const add = (kind, detail, hash) => {
    sums.addWhole(kinds.part, hash);
    sums.note(place, kind, detail, hash, 0);
  };
  const isFile = kinds !== LINK;
  const origin = key[0] === "/" ? "" : ORIGIN.exec(key)?.[0] ?? "";
  const query = key.indexOf("?");
  const end = query < 0 ? key.length : query;
  const name = isFile ? Math.max(origin.length, key.lastIndexOf("/", end - 2)) : origin.length;
  const path = salt ? mix(hashText(key, name, end), salt) : hashText(key, name, end);
  add(kinds.path, 0, path);
  if (name > origin.length) add(kinds.query, DETAILS.folder, mix(path, hashText(key, origin.length, name)));
  if (origin) add(kinds.host, DETAILS.host, mix(path, hashText(isFile ? origin.replace(SHARD_NUMBER, "") : origin)));
  for (const pair of query < 0 ? [] : key.slice(query + 1).split("&"))
    add(kinds.query, hashText(pair, 0, pair.indexOf("=")), mix(path, hashText(pair)));
  return path;
}

// src/stages/extract/fingerprint/spot-sums.ts
const MOST_SPOTS = 400;
const DETAIL_MASK = 4095;
const DIGITS = Buffer.from(HASH_DIGITS);
const written = Buffer.alloc(MOST_SPOTS * SPOT_LENGTH);
const amounts = new Int32Array(MOST_SPOTS);
function writeHash(at, hash, digits) {
  for (let digit = 0; digit < digits; digit++)
    written[at + digit] = DIGITS[hash >> 6 * (digits - 1 - digit) & 63];
}
const SpotSums = class {
  /** With `names`, which says what each place is called, every piece is also kept by itself. */
  constructor(names, pieces = names && []) {
    this.names = names;
    this.pieces = pieces;
  }
  names;
  pieces;
  sums = noSums();
  numbers = /* @__PURE__ */ new Map();
  /** By place: a running hash of its pieces. It is odd once there are two. */
  orders = /* @__PURE__ */ new Map();
  orderPlace = -1;
  order;
  /** For what can't be noise. */
  addWhole(part, hash) {
    this.sums[part] = this.sums[part] + hash & HASH_MASK;
  }
  /** The same for the part that most pieces add to. A part that goes by a variable is slow to find. */
  addText(hash) {
    this.sums.text = this.sums.text + hash & HASH_MASK;
  }
  name(place, name) {
    this.names?.set(place, name);
  }
  /** Puts a piece after those that its place has had. */
  follow(place, hash) {
    if (place !== this.orderPlace) this.turnTo(place);
    this.order = this.order === void 0 ? hash << 1 & HASH_MASK : mix(this.order, hash) | 1;
  }
  /** Returns the fingerprint's order. */
  noteOrders() {
    this.turnTo(-1);
    let sum = 0;
    for (const [place, order] of this.orders) {
      if (order % 2 === 0 || this.numbers.size === MOST_SPOTS) continue;
      this.addToSpot(place, SPOT_KINDS.order, 0, mix(order, 0));
      sum += mix(order, 0);
    }
    return sum & HASH_MASK;
  }
  turnTo(place) {
    if (this.order !== void 0) this.orders.set(this.orderPlace, this.order);
    this.orderPlace = place;
    this.order = this.orders.get(place);
  }
  /** Notes where a hash that was added to its part came from. `size` is in bytes of text. */
  note(place, kind, detail, hash, size) {
    this.outline(place, kind, detail, hash, size);
    const alwaysCounts = kind === SPOT_KINDS.wording || kind === SPOT_KINDS.link || kind === SPOT_KINDS.image;
    if (place !== PLAIN_PLACE || !alwaysCounts) this.addToSpot(place, kind, detail, hash);
  }
  /** For a piece that is in no spot, but is evidence of what its place holds. */
  outline(place, kind, detail, hash, size) {
    if (!this.pieces) return;
    const spot = formatHash(place) + kind + formatHash(detail).slice(2) + formatHash(hash);
    const name = this.names?.get(place);
    this.pieces.push({ spot, size, name: name ?? "a labelled line", isLabelled: !name });
  }
  addToSpot(place, kind, detail, hash) {
    const code = kind.charCodeAt(0);
    const key = (place ^ Math.imul(code << 12 | detail & DETAIL_MASK, 2654435761)) & 1073741823;
    let number = this.numbers.get(key);
    if (number === void 0) {
      number = this.numbers.size;
      if (number === MOST_SPOTS) return;
      this.numbers.set(key, number);
      amounts[number] = 0;
      writeHash(number * SPOT_LENGTH, place, 4);
      written[number * SPOT_LENGTH + 4] = code;
      writeHash(number * SPOT_LENGTH + 5, detail, 2);
    }
    amounts[number] += hash;
  }
  /** What was added so far will always count. */
  forgetSpots() {
    this.numbers.clear();
    this.pieces?.splice(0);
  }
  spots() {
    const count = this.numbers.size;
    for (let number = 0; number < count; number++) writeHash(number * SPOT_LENGTH + 7, amounts[number], 4);
    return written.toString("latin1", 0, count * SPOT_LENGTH);
  }
};

// src/stages/extract/links.ts
function referenceTo(href, alt) {
  return { href, alt, link: void 0 };
}
const MOST_CACHED_CHARACTERS = 6e6;
const ENTRY_OVERHEAD = 60;
const UP = "../";
const DOT = 46;
const HASH = 35;
const LETTER_H = 104;
const LOWER_CASE = 32;
const SLASH = 47;
const QUESTION_MARK = 63;
const LinkCache = class {
  constructor(site) {
    this.site = site;
  }
  site;
  scopes = /* @__PURE__ */ new Map();
  byTarget = /* @__PURE__ */ new Map();
  characters = 0;
  /** How many lists of addresses were made. */
  lists = 0;
  forPage(address, baseHref) {
    if (this.characters > MOST_CACHED_CHARACTERS) {
      this.scopes.clear();
      this.byTarget.clear();
      this.characters = 0;
    }
    return new PageLinks(this, address, baseHref);
  }
  /** The links whose meaning depends on this much of the base address. */
  scope(prefix) {
    let links = this.scopes.get(prefix);
    if (!links) {
      links = /* @__PURE__ */ new Map();
      this.scopes.set(prefix, links);
      this.characters += prefix.length + ENTRY_OVERHEAD;
    }
    return links;
  }
  add(scope, href, target) {
    let link2 = this.byTarget.get(target);
    if (!link2) {
      const isInSite = target !== void 0 && isAddress(target);
      link2 = { target, isInSite, listedIn: 0, key: void 0, hash: void 0 };
      this.byTarget.set(target, link2);
      this.characters += (target?.length ?? 0) + ENTRY_OVERHEAD;
    }
    scope.set(detach(href), link2);
    this.characters += href.length + ENTRY_OVERHEAD;
    return link2;
  }
};
const PageLinks = class {
  constructor(cache2, address, baseHref) {
    this.cache = cache2;
    const url = crawlUrl(cache2.site, address);
    const stated = baseHref === void 0 || baseHref.length > MAX_URL_LENGTH ? null : URL.parse(baseHref, url);
    this.base = stated && /^https?:$/.test(stated.protocol) ? stated.origin + stated.pathname + stated.search : url;
    const path = pathOf(this.base);
    const root = path.indexOf("/", "https://".length);
    for (let slash = path.lastIndexOf("/"); slash >= root; slash = path.lastIndexOf("/", slash - 1)) {
      this.ofAncestors.push(cache2.scope(path.slice(0, slash + 1)));
    }
    this.ofOrigin = cache2.scope(path.slice(0, root));
    this.ofFolder = this.ofAncestors[0];
    this.ownKey = pageKey(address);
  }
  cache;
  base;
  ownKey;
  ofOrigin;
  ofFolder;
  /** For the page's folder and each above it, up to the root. */
  ofAncestors = [];
  ofPage = /* @__PURE__ */ new Map();
  target(href) {
    return this.link(href).target;
  }
  /** Each address inside the site, once. */
  addresses(references) {
    const found = [];
    const list = ++this.cache.lists;
    for (const reference of references) {
      reference.link ??= this.link(reference.href);
      const { link: link2 } = reference;
      if (link2.isInSite && link2.listedIn !== list) found.push(link2.target);
      link2.listedIn = list;
    }
    return found;
  }
  /** The same for every spelling of one target, and empty for this page itself. */
  key({ href, link: link2 = this.link(href) }) {
    const { target } = link2;
    if (target === void 0) return /^\s*(?:mailto|tel):/i.test(href) ? decoded(href.trim()) : "";
    link2.key ??= isAsset(target) || unwrapImage(target) ? this.imageKey(href) : pageKey(target);
    return link2.key === this.ownKey ? "" : link2.key;
  }
  imageKey(href) {
    const target = this.target(href);
    if (target === void 0) return "";
    const inner = unwrapImage(target);
    return assetKey(inner && this.target(inner) || target);
  }
  link(fullHref) {
    const fragment = fullHref.indexOf("#");
    const end = fragment < 0 ? fullHref.length : fragment + 1;
    const steps = stepsUp(fullHref);
    const key = fullHref.slice(steps > 0 ? (steps - 1) * UP.length : 0, end);
    const { ofAncestors } = this;
    const scope = steps > 0 ? ofAncestors[Math.min(steps, ofAncestors.length - 1)] : this.scopeOf(key);
    return scope.get(key) ?? this.cache.add(scope, key, locate(this.cache.site, fullHref, this.base));
  }
  scopeOf(href) {
    const first = href.charCodeAt(0);
    if (first === SLASH) return this.ofOrigin;
    if (!(first > HASH) || first === QUESTION_MARK) return this.ofPage;
    if ((first | LOWER_CASE) !== LETTER_H || !href.includes(":")) return this.ofFolder;
    return /^https?:\/\//i.test(href) ? this.ofOrigin : this.ofPage;
  }
};
function stepsUp(href) {
  let at = 0;
  while (at + 2 < href.length && href.charCodeAt(at) === DOT && href.charCodeAt(at + 1) === DOT && href.charCodeAt(at + 2) === SLASH) {
    at += UP.length;
  }
  return at / UP.length;
}

// src/stages/extract/fingerprint/summary-sums.ts
const STAMP2 = /^(?:date(?:Modified|Published|Created)|(?:sd|upload)Date\w*|lastReviewed|copyright(?:Year|Notice)|priceValidUntil|@context)$/;
const ISO_DATE = /\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?/g;
const BETWEEN_WORDS = /([|:·•»«–—_｜：・()（）-])|\s+/;
const DESCRIPTION_PLACE = 1;
var { datum } = SPOT_KINDS;
const IN_DATA = { part: "data", path: datum, host: datum, query: datum };
function sumOfWords(title, salt) {
  let sum = 0;
  for (const word of normalised(title).split(BETWEEN_WORDS)) if (word) sum = sum + mix(hashText(word), salt) | 0;
  return sum;
}
function addSummary(summary, subject, links, sums) {
  sums.addWhole("title", sumOfWords(summary.title, 0));
  const description = withoutSpace(summary.description);
  if (description !== "") {
    sums.addWhole("description", hashText(description));
    sums.name(DESCRIPTION_PLACE, "the description");
    sums.note(DESCRIPTION_PLACE, SPOT_KINDS.description, 0, hashText(description), 0);
  }
  const addData = (value, name, place, holder, depth) => {
    if (depth > DEEPEST_DATA) return;
    if (Array.isArray(value)) for (const item of value) addData(item, name, place, holder, depth + 1);
    else if (typeof value === "object" && value !== null) {
      const { name: own } = value;
      const isItem = typeof own === "string" && depth > 0 && name !== "@graph";
      for (const [key, item] of Object.entries(value)) {
        if (STAMP2.test(key)) continue;
        addData(item, key, mix(place, hashText(key)), isItem ? hashText(withoutSpace(own)) : holder, depth + 1);
      }
    } else {
      const text = String(value);
      const isPrice = /price$/i.test(name);
      const salt = place + holder + (isPrice ? subject : 0);
      const isAddress2 = /^(?:https?:\/)?\/\S*$/.test(text);
      const key = isAddress2 ? links.key(referenceTo(text)) : withoutSpace(text);
      sums.name(place, `the structured data's ${name.slice(0, 40)}`);
      if (isAddress2 && /^h|\?/.test(key)) return void addAddress(key, salt, place, IN_DATA, sums);
      const hash = name === "name" || name === "headline" ? sumOfWords(text, salt) : mix(hashText(key), salt);
      sums.addWhole("data", hash);
      sums.note(place, isPrice ? SPOT_KINDS.priceDatum : SPOT_KINDS.datum, 0, hash, 0);
    }
  };
  for (const script of summary.data)
    addData(typeof script === "string" ? script.replace(ISO_DATE, "") : script, "text", hashText("data"), 0, 0);
}

// src/stages/extract/fingerprint/block-names.ts
const Hint = {
  none: 0,
  /** A restaurant's is content, and a site's isn't. */
  menu: 1,
  /** Navigation, if it is mostly links. */
  maybeNavigation: 2,
  /** A note in the text, even if it is an `aside`. */
  note: 3,
  header: 4,
  siteHeader: 5,
  chrome: 6,
  content: 7
};
const PLACE = "(?:site|global|main|top|bottom|left|right|primary|secondary|page|docs?|theme|sphinx|sub|side|vp|md|td|book){0,3}";
const PART = "(?:wrap|wrapper|container|inner|area|links|bar|list|panel|nav|menu|path|top|bottom){0,2}";
const CHROME = new RegExp(
  `^${PLACE}(?:nav(?:igation|header|footer)?|sidebar|footer|breadcrumbs?|toc|tableofcontents|pager|pagination|prevnext|copyright|colophon|lastupdated?|lastmod|skip(?:link|tocontent)|cookies?(?:banner|notice|consent|bar)|related(?:posts|articles|products)|(?:recent|latest)posts)${PART}$`
);
const SITE_HEADER = new RegExp(`^(?:(?:site|global|top)(?:header|banner|branding)|masthead|topbar)${PART}$`);
const HEADER = new RegExp(`^(?:main)?header${PART}$`);
const CONTENT = /^(?:(?:main|page|entry|post|article)content|contentmain)$/;
const CONTENT_ID = /^(?:content|contents|main)$/;
const NOTE = /\b(?:note|tip|info|warning|caution|danger|callout|admonition|alert|footnotes?|pullquote|starlight)\b/;
const NAVIGATION = /\b(?:\w*nav|nav(?:bar|igation|links)|sidebar|breadcrumbs?|toc|pager|pagination|footer|related|share)\b/;
const MENU = /\b(?:\w*menu|menubar|header|banner|tabs)\b/;
const MODIFIER = /\b(?:has|with|without|no|is|show|hide|layout|template|tag|category|content)\b/;
const MODULE_CLASSES = [
  // Next.js with webpack: Layout_footer__a1B2c
  /^[a-zA-Z]+_([a-zA-Z-]+)__[\w-]{5}$/,
  // Turbopack: page-module__a1B2cD__footer, or a1B2cD_footer
  /(?:-module__[\w-]+_|^_?(?=.{1,5}[A-Z\d])[\w-]{6})_([a-zA-Z-]+)$/,
  // Vite: _footer_1x2y3_1
  /^_([a-zA-Z-]+)_[a-z\d]{5}_\d+$/,
  // Docusaurus: footer_a1B2
  /^([a-zA-Z]+)_(?=.*[A-Z\d])[\w-]{4}$/
];
const LONGEST_NAME = 64;
function hintOfName(name, isId) {
  if (name.length > LONGEST_NAME || /[^\w-]/.test(name)) return Hint.none;
  const local = MODULE_CLASSES.map((pattern) => pattern.exec(name)?.[1]).find(Boolean) ?? name;
  const words = local.replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])|[_-]+/g, "$1$2 ").toLowerCase();
  const joined = words.replaceAll(" ", "");
  if (CONTENT.test(joined) || isId && CONTENT_ID.test(joined)) return Hint.content;
  if (CHROME.test(joined)) return Hint.chrome;
  if (SITE_HEADER.test(joined)) return Hint.siteHeader;
  if (HEADER.test(joined)) return isId ? Hint.siteHeader : Hint.header;
  if (isId && joined === "pageheader") return Hint.header;
  if (MODIFIER.test(words)) return Hint.none;
  if (NOTE.test(words)) return Hint.note;
  if (NAVIGATION.test(words)) return Hint.maybeNavigation;
  return MENU.test(words) ? Hint.menu : Hint.none;
}
const PROMISING_ID = /nav|menu|side|head|foot|crumb|toc|content|main|pag|top|co[lop]|last|skip|rela|post|bann|bran|prev|share/i;
const MOST_CACHED_IDS = 5e3;
const hintsById = /* @__PURE__ */ new Map();
function hintOfId(id) {
  if (id.length > LONGEST_NAME || !PROMISING_ID.test(id)) return Hint.none;
  const known = hintsById.get(id);
  if (known !== void 0) return known;
  const hint = hintOfName(id, true);
  if (hintsById.size < MOST_CACHED_IDS) hintsById.set(detach(id), hint);
  return hint;
}

// src/stages/extract/fingerprint/class-names.ts
const SLOTS = 1 << 13;
const LONGEST_CACHED = 1e3;
const FREE = { raw: "", key: 0, hint: Hint.none, all: 0, first: 0 };
const cache = new Array(SLOTS).fill(FREE);
var cached = 0;
function hashOfName(name) {
  return hashText(name.replace(/(?<=[-_])\d+/g, ""));
}
function classNamesOf({ attributes }) {
  if (!attributes.has(ATTR.class)) return void 0;
  const key = attributes.hashOf(ATTR.class);
  let slot = key & SLOTS - 1;
  for (let found = cache[slot]; found !== FREE; found = cache[slot]) {
    if (found.key === key && attributes.hasLength(ATTR.class, found.raw.length)) return found;
    slot = slot + 1 & SLOTS - 1;
  }
  return learn(detach(attributes.raw(ATTR.class) ?? ""), key, slot);
}
function learn(raw, key, slot) {
  const names = raw.trim().split(/\s+/);
  const hint = names.reduce((most, name) => Math.max(most, hintOfName(name, false)), Hint.none);
  const classNames = { raw, key, hint, all: hashOfName(names.join(" ")), first: hashOfName(names[0] ?? "") };
  if (raw.length >= LONGEST_CACHED) return classNames;
  cache[slot] = classNames;
  if (++cached > SLOTS * 0.6) {
    cache.fill(FREE);
    cached = 0;
  }
  return classNames;
}

// src/stages/extract/fingerprint/places.ts
const STARTS_LINE = 1 << 24;
const INLINE = 1 << 25;
const IN_CARD = 1 << 26;
const IN_CODE = 1 << 27;
const IN_PARAGRAPH = 1 << 28;
const STARTS_ROW = 1 << 29;
const STARTS_CELL = 1 << 30;
const STARTS = STARTS_LINE | STARTS_ROW | STARTS_CELL;
const STARTED_BY = new Int32Array(KNOWN_TAG_COUNT + 1);
for (const name of ["tr", "dt"]) STARTED_BY[tagNamed(name).id] = STARTS_ROW;
for (const name of ["td", "th", "dd"]) STARTED_BY[tagNamed(name).id] = STARTS_CELL;
const Break = { none: 0, piece: 1, line: 2 };
const A = tagNamed("a");
const ARTICLE = tagNamed("article");
const CODE = tagNamed("code");
const H1 = tagNamed("h1");
const LI = tagNamed("li");
const P = tagNamed("p");
const PRE = tagNamed("pre");
const SECTION = tagNamed("section");
const TBODY = tagNamed("tbody");
const SPAN = tagNamed("span");
const UL = tagNamed("ul");
const startedBy = (tag) => STARTED_BY[Math.min(tag.id, KNOWN_TAG_COUNT)];
const Level = class {
  marks = PLAIN_PLACE;
  /** A hash of the tags and first classes from the content's root down to here. */
  path = 0;
  ends = Break.none;
  /** The text of the last heading among its children. */
  headingStart = 0;
  headingEnd = 0;
  textStart = 0;
};
const levels = [new Level()];
const Places = class {
  constructor(text) {
    this.text = text;
  }
  text;
  /** Where each piece starts in the text. */
  starts = [0];
  marks = [STARTS_LINE];
  /** The place of the line that each piece is in. */
  linePlaces = [PLAIN_PLACE];
  /** The text of the first `h1`. */
  headline;
  firstSubheading;
  level = Object.assign(levels[0], new Level());
  /** All that a list item or a link holds has one place, since cards differ in their badges and the like. */
  itemDepth = 0;
  listItemDepth = 0;
  inCard = 0;
  get current() {
    return this.level.marks & HASH_MASK;
  }
  get isInCode() {
    return (this.level.marks & IN_CODE) !== 0;
  }
  /** Where the text of the innermost open element starts. */
  get textStart() {
    return this.level.textStart;
  }
  open(element, classes, counts, isRoot) {
    const { tag, depth } = element;
    const parent = this.level;
    if (depth === levels.length) levels.push(new Level());
    const level = levels[depth];
    this.level = level;
    level.marks = isRoot ? PLAIN_PLACE : parent.marks;
    level.path = isRoot ? 0 : tag === TBODY ? parent.path : stir(parent.path, Math.min(tag.id, KNOWN_TAG_COUNT));
    level.ends = isRoot ? Break.line : Break.none;
    level.headingStart = level.headingEnd = 0;
    level.textStart = this.text.length;
    if (counts && !isRoot && !this.isInCode) this.locate(element, classes, parent);
    if (level.ends !== Break.none) this.mark(level.ends, startedBy(tag));
  }
  close(tag, depth) {
    const { ends, textStart } = this.level;
    const parent = levels[depth - 1];
    this.level = parent;
    if (depth === this.itemDepth) this.itemDepth = this.listItemDepth = this.inCard = 0;
    if (ends === Break.none) return;
    if (this.starts.at(-1) === this.text.length) this.marks[this.marks.length - 1] &= ~startedBy(tag);
    if (tag === H1) this.headline ??= this.text.view(textStart, this.text.length);
    else if (tag.heading) {
      this.firstSubheading ??= this.text.view(textStart, this.text.length);
      parent.headingStart = textStart;
      parent.headingEnd = this.text.length;
    }
    this.mark(ends, 0);
  }
  /**
   * Gives one place to all that the element holds which has just opened. A block that is dropped when it is mostly links
   * may come and go with the suggestions in it, and its heading must then be noise too. One that opens before the
   * headline may be a wrapper of the whole page.
   */
  keepTogether(depth) {
    if (this.headline) this.itemDepth ||= depth;
  }
  /** Forgets the pieces of text that was taken back. */
  rewind() {
    const { starts, marks } = this;
    while (starts.at(-1) > this.text.length) {
      starts.pop();
      marks.pop();
      this.linePlaces.pop();
    }
  }
  locate(element, classes, parent) {
    const { tag, depth } = element;
    const { level } = this;
    const isLine = tag.block || tag.tablePart || tag.container;
    if (isLine || classes || tag === SPAN && (parent.marks & INLINE) === 0) {
      const place = this.itemDepth > 0 ? parent.marks & HASH_MASK : this.placeOf(element, classes, parent);
      level.ends = isLine ? Break.line : Break.piece;
      level.marks = place | (isLine ? 0 : INLINE) | (tag === P && this.itemDepth === 0 ? IN_PARAGRAPH : 0);
    }
    if (tag === PRE || tag === CODE) level.marks |= IN_CODE;
    else if (tag === LI || tag === A) {
      const { attributes } = element;
      if (tag === A && this.itemDepth > 0 && !attributes.startsWith(ATTR.href, "#") && !attributes.startsWith(ATTR.href, "?")) {
        this.marks[this.marks.length - 1] |= IN_CARD;
        if (this.itemDepth === this.listItemDepth) this.inCard = IN_CARD;
      }
      this.itemDepth ||= depth;
      if (tag === LI && this.itemDepth === depth) this.listItemDepth = depth;
    }
  }
  placeOf({ tag, attributes }, classes, parent) {
    const { level } = this;
    const { path } = level;
    if (tag === H1) return PLAIN_PLACE;
    if (classes && tag !== LI) {
      level.path = stir(path, classes.first);
      return mix(path, classes.all);
    }
    const id = tag.container && tag !== SECTION ? attributes.raw(ATTR.id) : void 0;
    if (id) return mix(path, hashOfName(id));
    const place = parent.marks & HASH_MASK;
    return tag === P || tag === SECTION || tag === ARTICLE || tag === TBODY ? place : mix(place, this.labelOf(tag, parent));
  }
  /** Lists with no class are told apart by their headings, so that "You may like" is not "Ingredients". */
  labelOf(tag, parent) {
    let hash = stir(HASH_SEED, Math.min(tag.id, KNOWN_TAG_COUNT));
    if (tag === UL)
      for (let at = parent.headingStart; at < parent.headingEnd; at++) hash = stir(hash, this.text.at(at));
    return hash;
  }
  mark(kind, starting) {
    const { starts, marks } = this;
    const last = starts.length - 1;
    const next = this.level.marks | this.inCard | starting | (kind === Break.line ? STARTS_LINE : 0);
    const linePlace = kind === Break.line ? this.current : this.linePlaces[last];
    const at = starts[last] === this.text.length ? last : last + 1;
    marks[at] = at === last ? next | marks[last] & STARTS : next;
    starts[at] = this.text.length;
    this.linePlaces[at] = linePlace;
  }
};

// src/stages/extract/fingerprint/units.ts
const CURRENCIES = [
  ..."$\xA3\xA5\xA2\u20AC\u20B9\u20BD\u20A9\u20BA\u20B4\u20AA\u20AB\u20B1\u20A6\u20B8\u20BE\u0E3F\uFDFC\uFFE5\uFF04\u5186\u5143\uC6D0",
  ..."USD EUR GBP CHF CAD AUD NZD SEK NOK DKK PLN CZK HUF RON JPY CNY INR BRL MXN ZAR AED SAR".split(" "),
  ..."kr Kr z\u0142 K\u010D Ft lei \u043B\u0432 \u0440\u0443\u0431 \u0433\u0440\u043D TL Rs Rp RM Euro euro".split(" "),
  ..."\u0631.\u0633 \u062F.\u0625 \u062C.\u0645 \u062F.\u0643 \u0631.\u0642 \u0631\u064A\u0627\u0644 \u062F\u0631\u0647\u0645 \u062C\u0646\u064A\u0647 \u062F\u064A\u0646\u0627\u0631 \u062A\u0648\u0645\u0627\u0646".split(" ")
];
const TIME_UNITS = [
  ..."second minute min hour day week month year".split(" ").flatMap((unit) => [unit, `${unit}s`]),
  ..."seconde heure jour semaine an segundo minuto hora d\xEDa dia semana a\xF1o ano".split(" ").flatMap((unit) => [unit, `${unit}s`]),
  ..."mois mes meses m\xEAs Minuten Stunde Stunden Tag Tagen Woche Wochen Monat Monaten Jahr Jahren".split(" "),
  ..."\u5206\u949F \u5C0F\u65F6 \u5929 \u5468 \u4E2A\u6708 \u6642\u9593 \u65E5 \u9031\u9593 \u304B\u6708 \u30F6\u6708".split(" "),
  ..."\u062F\u0642\u064A\u0642\u0629 \u062F\u0642\u0627\u0626\u0642 \u0633\u0627\u0639\u0629 \u0633\u0627\u0639\u0627\u062A \u064A\u0648\u0645 \u064A\u0648\u0645\u064B\u0627 \u0623\u064A\u0627\u0645 \u0623\u0633\u0628\u0648\u0639 \u0623\u0633\u0627\u0628\u064A\u0639 \u0634\u0647\u0631 \u0634\u0647\u0631\u064B\u0627 \u0623\u0634\u0647\u0631 \u0633\u0646\u0629 \u0633\u0646\u0648\u0627\u062A".split(" ")
];
function byByte(words, at) {
  const table = Array.from({ length: 256 }, () => []);
  const encoded = words.map((word) => [...Buffer.from(asBuffered(word), "latin1")]);
  for (const word of encoded.sort((a, b) => b.length - a.length)) table[word.at(at)]?.push(word);
  return table;
}
const CURRENCIES_BEFORE = byByte(CURRENCIES, -1);
const CURRENCIES_AFTER = byByte(CURRENCIES, 0);
const UNITS_AFTER = byByte(TIME_UNITS, 0);
function isPriceAt(bytes, start, end) {
  for (const currency of CURRENCIES_BEFORE[start > 0 ? bytes[start - 1] : 0])
    if (standsAt(bytes, start - currency.length, currency)) return true;
  return lengthOfWordAt(bytes, end, CURRENCIES_AFTER) > 0;
}
function lengthOfTimeUnitAt(bytes, start) {
  return lengthOfWordAt(bytes, start, UNITS_AFTER);
}
function lengthOfWordAt(bytes, start, words) {
  if (start >= bytes.length) return 0;
  for (const word of words[bytes[start]]) if (standsAt(bytes, start, word)) return word.length;
  return 0;
}
function standsAt(bytes, start, word) {
  if (start < 0 || start + word.length > bytes.length) return false;
  for (let at = word.length - 1; at >= 0; at--) if (bytes[start + at] !== word[at]) return false;
  return true;
}

// src/stages/extract/fingerprint/wording.ts
const LONGEST_LABEL = 32;
const OPENING = 8;
const COLON = 58;
const WIDE_COLON = [255, 26];
const JOINERS = new Set(Buffer.from(".,:-/T"));
const DECIMAL_MARKS = new Set(Buffer.from(".,"));
function hashBytes(bytes, start, end) {
  let hash = HASH_SEED;
  for (let at = start; at < end; at++) hash = stir(hash, bytes[at]);
  return hash;
}
function mayHoldADigit(word) {
  const others = (word ^ 808464432) & 4042322160;
  return (others - 16843009 & ~others & 2155905152) !== 0;
}
const Wording = class {
  constructor(bytes, traits) {
    this.bytes = bytes;
    this.traits = traits;
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  bytes;
  traits;
  /** The start and end of each number in the piece that was read last. */
  numbers = [];
  words;
  /** A hash of a piece with its numbers left blank. */
  read(start, end) {
    const { bytes, traits, numbers, words } = this;
    while (numbers.length > 0) numbers.pop();
    let hash = HASH_SEED;
    for (let at = start; at < end; at++) {
      for (; at + 4 < end; at += 4) {
        const word = words.getInt32(at, true);
        if (mayHoldADigit(word)) break;
        hash = stirWord(hash, word);
      }
      const byte = bytes[at];
      if (!isDigit(byte) || traits[at] === Trait.half) {
        hash = stir(hash, byte);
        continue;
      }
      const from = at;
      at = this.endOfNumber(from, end) - 1;
      numbers.push(from, at + 1);
      hash = stir(hash, 48);
    }
    return hash;
  }
  /** A hash of a piece whose numbers are of no interest. */
  readWhole(start, end) {
    while (this.numbers.length > 0) this.numbers.pop();
    return hashBytes(this.bytes, start, end);
  }
  isDigit(at) {
    return isDigit(this.bytes[at]) && this.traits[at] !== Trait.half;
  }
  /** Whether the piece that was read last has numbers, and they all stand by themselves. */
  hasPlainNumbers() {
    const { numbers, traits } = this;
    for (let at = numbers[0] ?? 0, end = numbers.at(-1) ?? 0; at < end; at++)
      if (traits[at] === Trait.inWord) return false;
    return numbers.length > 0;
  }
  /** Whether a number is written as prices are, such as 19,99, whatever its currency. A date has more marks. */
  hasCents(start, end) {
    if (end - start < 4 || !DECIMAL_MARKS.has(this.bytes[end - 3]) || !this.isDigit(end - 1)) return false;
    for (let at = Math.max(start, end - 6); at < end - 3; at++) if (!this.isDigit(at)) return false;
    return true;
  }
  /** A hash of the few words before a colon, or 0. */
  label(start, end) {
    const { bytes, traits } = this;
    for (let at = start; at < Math.min(end, start + LONGEST_LABEL) && !this.isDigit(at); at += traits[at] === Trait.half ? 2 : 1) {
      const isColon = traits[at] ? bytes[at] === WIDE_COLON[0] && bytes[at + 1] === WIDE_COLON[1] : bytes[at] === COLON;
      if (isColon) return mix(hashBytes(bytes, start, at), 0);
    }
    return 0;
  }
  /** A hash of the first word or two, or 0 if nothing follows them. */
  opening(start, end) {
    return end - start > OPENING ? mix(hashBytes(this.bytes, start, start + OPENING), 1) : 0;
  }
  endOfNumber(start, end) {
    const { bytes, traits } = this;
    let at = start + 1;
    for (; at < end; at++) {
      if (this.isDigit(at)) continue;
      if (at + 1 === end || !this.isDigit(at + 1) || traits[at] === Trait.half || !JOINERS.has(bytes[at]))
        break;
    }
    return Math.min(at + lengthOfTimeUnitAt(bytes, at), end);
  }
};

// src/stages/extract/fingerprint/text-sum.ts
const LONGEST_SHORT_PIECE = 120;
const SHORTEST_PROSE = 240;
const BULK_SHARE = 0.75;
const LONGEST_PRICE_LABEL = 16;
const LONGEST_AGE_LABEL = 4;
const WORD = { inLine: 3, inProse: 5 };
const MOST_NUMBERS_IN_PROSE = 32;
const AGE = 1;
const TextSum = class {
  constructor(content, sums, subject) {
    this.content = content;
    this.sums = sums;
    this.subject = subject;
    this.bytes = content.text.view(0, content.text.length);
    this.wording = new Wording(this.bytes, content.text.traits);
  }
  content;
  sums;
  subject;
  bytes;
  wording;
  numbersInProse = 0;
  prosePlaces = /* @__PURE__ */ new Set([PLAIN_PLACE]);
  /** Stands for the label of the open table row, and for how many cells have followed it. */
  cell = 0;
  /** The place whose prose is nearly all of the page's text. On other pages it may hold noise, but here it can't. */
  bulk;
  headline;
  hasCards = false;
  addAll() {
    const { starts, marks } = this.content.places;
    this.findProse();
    let first = 0;
    for (let next = 1; next <= starts.length; next++) {
      if (next < starts.length && (marks[next] & STARTS_LINE) === 0) continue;
      if (starts[first] >= this.content.firstText) this.addLine(first, next);
      first = next;
    }
    if (this.hasCards && this.headline) this.sums.addToSpot(PLAIN_PLACE, SPOT_KINDS.headline, 0, this.headline);
  }
  findProse() {
    const { starts, marks } = this.content.places;
    const sizes = /* @__PURE__ */ new Map();
    for (let at = 0; at < starts.length; at++) {
      const size = this.sizeOf(at);
      if (size <= LONGEST_SHORT_PIECE || starts[at] < this.content.firstText) continue;
      const place = marks[at] & HASH_MASK;
      if (size >= SHORTEST_PROSE) this.prosePlaces.add(place);
      if ((marks[at] & IN_CARD) === 0) sizes.set(place, (sizes.get(place) ?? 0) + size);
    }
    for (const [place, size] of sizes)
      if (size >= Math.max(SHORTEST_PROSE, this.content.textLength * BULK_SHARE)) this.bulk = place;
  }
  addLine(first, end) {
    const { marks, starts, headline } = this.content.places;
    const starting = marks[first];
    const isValue = (starting & (STARTS_ROW | STARTS_CELL)) === STARTS_CELL;
    if (isValue) this.cell = mix(this.cell, 1);
    let line = isValue && this.sizeOf(first) <= LONGEST_SHORT_PIECE ? this.cell : 0;
    if (end - first > 1) {
      for (let at = first; at < end; at++)
        if ((marks[at] & INLINE) === 0 && this.sizeOf(at) > 0) line = mix(line, this.read(at));
    }
    const before = this.sums.sums.text;
    for (let at = first; at < end; at++) if (this.sizeOf(at) > 0) this.addPiece(at, line);
    if (starts[first] === headline?.byteOffset) this.headline ??= this.sums.sums.text - before & HASH_MASK;
    if (starting & STARTS_ROW) {
      const label = this.read(first);
      this.cell = this.wording.numbers.length === 0 && this.sizeOf(first) <= LONGEST_SHORT_PIECE ? label : 0;
    }
  }
  addPiece(piece, line) {
    const { sums, bytes } = this;
    const { numbers } = this.wording;
    const marks = this.content.places.marks[piece];
    const wording = mix(this.read(piece), line);
    const start = this.content.places.starts[piece];
    const size = this.sizeOf(piece);
    let labelSize = size;
    for (let at = 0; at < numbers.length; at += 2) labelSize -= numbers[at + 1] - numbers[at];
    const label = this.labelOf(marks, start, size);
    const place = label || this.placeOf(piece, labelSize);
    this.hasCards ||= (marks & IN_CARD) !== 0;
    sums.addText(wording);
    if (place === this.bulk) sums.outline(place, SPOT_KINDS.wording, 0, wording, size);
    else sums.note(place, SPOT_KINDS.wording, 0, wording, size);
    if (label) sums.follow(marks & HASH_MASK, label);
    else sums.follow(place, wording);
    const isProse = size > LONGEST_SHORT_PIECE;
    for (let at = 0; at < numbers.length; at += 2) {
      const from = numbers[at];
      const to = numbers[at + 1];
      const isPrice = isPriceAt(bytes, from, to);
      const isOwnPrice = isPrice && labelSize <= LONGEST_PRICE_LABEL && (marks & IN_CARD) === 0;
      const hash = mix(hashBytes(bytes, from, to), wording + at + (isOwnPrice ? this.subject : 0));
      sums.addText(hash);
      if (isProse && this.numbersInProse++ >= MOST_NUMBERS_IN_PROSE) continue;
      const reach = isProse && this.wording.isDigit(to - 1) ? WORD.inProse : WORD.inLine;
      const word = to < start + size ? hashBytes(bytes, to, Math.min(to + reach, start + size)) : hashBytes(bytes, Math.max(from - reach, start), from);
      sums.note(
        place,
        isPrice || this.wording.hasCents(from, to) ? SPOT_KINDS.price : SPOT_KINDS.number,
        word,
        hash,
        0
      );
    }
  }
  /**
   * No markup tells one line of prose from the next. So one that has a label, such as "Tip of the day:", is known by
   * that, and a short paragraph by its first words. For the piece that was read last, and 0 if it has neither.
   */
  labelOf(marks, start, size) {
    const place = marks & HASH_MASK;
    const isParagraph = (marks & IN_PARAGRAPH) !== 0 && this.prosePlaces.has(place);
    if (!isParagraph && place !== PLAIN_PLACE) return 0;
    const { wording } = this;
    const goesByOpening = isParagraph && size <= LONGEST_SHORT_PIECE && !wording.hasPlainNumbers();
    return wording.label(start, start + size) || (goesByOpening ? wording.opening(start, start + size) : 0);
  }
  /** For the piece that was read last. `labelSize` is its size without its numbers. */
  placeOf(piece, labelSize) {
    const { numbers } = this.wording;
    const { marks, linePlaces } = this.content.places;
    const own = marks[piece];
    const endsInUnit = numbers.length === 2 && !this.wording.isDigit(numbers[1] - 1);
    if (!endsInUnit || labelSize > LONGEST_AGE_LABEL || (own & INLINE) === 0) return own & HASH_MASK;
    const place = mix(linePlaces[piece], AGE);
    this.sums.name(place, 'an age such as "3 days"');
    return place;
  }
  sizeOf(piece) {
    const { starts } = this.content.places;
    return (piece + 1 < starts.length ? starts[piece + 1] : this.bytes.length) - starts[piece];
  }
  read(piece) {
    const { starts, marks } = this.content.places;
    const start = starts[piece];
    const size = this.sizeOf(piece);
    const isListing = size > LONGEST_SHORT_PIECE && (marks[piece] & IN_CODE) !== 0;
    return isListing ? this.wording.readWhole(start, start + size) : this.wording.read(start, start + size);
  }
};

// src/stages/extract/fingerprint/fingerprint.ts
function subjectOf({ headline, firstSubheading }, title) {
  if (headline?.length) return hashBytes(headline, 0, headline.length);
  const heading = Buffer.from(firstSubheading ?? []).toString("latin1");
  return hashText(heading && asBuffered(title).includes(heading) ? heading : title.replace(/[\s\d.]+/g, ""));
}
function fingerprintOf(summary, content, links, placeNames) {
  const { text, firstText, places, isChosen } = content;
  const subject = subjectOf(places, summary.title);
  const sums = new SpotSums(placeNames);
  new TextSum(content, sums, subject).addAll();
  addReferences(content, links, sums);
  const order = sums.noteOrders();
  if (isChosen) sums.forgetSpots();
  addSummary(summary, subject, links, sums);
  const flow = digest(text.view(firstText, text.length));
  const likeness = digest(withoutSpace(summary.title) + flow, LIKENESS_LENGTH);
  const facts = {
    fingerprint: formatFingerprint({ likeness, flow: flow.slice(0, HASH_LENGTH), sums: sums.sums, order })
  };
  const spots = sums.spots();
  if (spots) facts.spots = spots;
  if (sums.pieces) facts.outline = sums.pieces;
  if (isChosen) facts.chosen = true;
  if (content.isReadAnew || text.hasOtherDigits) facts.readAnew = true;
  return facts;
}

// src/stages/extract/fingerprint/place-names.ts
const LONGEST_NAME2 = 60;
const PlaceNames = class {
  names = /* @__PURE__ */ new Map([[0, "the content"]]);
  byDepth = [];
  open({ tag, attributes, depth }, { places }) {
    const classes = attributes.get(ATTR.class)?.trim().split(/\s+/, 3).join(".");
    const id = attributes.get(ATTR.id);
    const unnamed = `${this.byDepth[depth - 1] ?? "body"} > ${tag.name}`.split(" > ").slice(-3).join(" > ");
    const name = tidy(classes ? `${tag.name}.${classes}` : id ? `${tag.name}#${id}` : unnamed, LONGEST_NAME2);
    this.byDepth[depth] = name;
    if (!this.names.has(places.current)) this.names.set(places.current, name);
  }
};

// src/stages/extract/notices/short-text.ts
const LONGEST_SHORT_TEXT = 8e3;
const STRUCK = 0;
const units = new Uint16Array(LONGEST_SHORT_TEXT);
const unitBytes = Buffer.from(units.buffer);
const lineStarts = new Uint8Array(LONGEST_SHORT_TEXT + 1);
const ShortText = class {
  units = units;
  lineStarts = lineStarts;
  length;
  /** As it was before anything was struck out. */
  whole;
  headline;
  constructor({ text, firstText, places: { starts, marks, headline } }) {
    const { traits } = text;
    const bytes = text.view(0, text.length);
    const headlineStart = headline?.byteOffset ?? -1;
    const headlineEnd = headlineStart + (headline?.length ?? 0);
    let count = 0;
    let from = 0;
    let to = 0;
    lineStarts.fill(0, 0, text.length - firstText);
    for (let piece = 0; piece < starts.length; piece++) {
      const start = Math.max(starts[piece], firstText);
      const end = piece + 1 < starts.length ? starts[piece + 1] : text.length;
      if (marks[piece] & STARTS_LINE) lineStarts[count] = 1;
      if (start === headlineStart) from = count;
      for (let at = start; at < end; at++) {
        const byte = bytes[at];
        units[count++] = traits[at] === Trait.half ? byte << 8 | bytes[++at] : byte;
      }
      if (end === headlineEnd) to = count;
    }
    this.length = count;
    this.whole = unitBytes.toString("utf16le", 0, 2 * count);
    this.headline = headlineStart < firstText ? "" : this.whole.slice(from, to);
  }
  /** Strikes out the first `most` occurrences that are still there. */
  strike(words, most = Number.POSITIVE_INFINITY) {
    let at = words === "" ? -1 : this.whole.indexOf(words);
    for (let left = most; at >= 0 && left > 0; at = this.whole.indexOf(words, at + words.length)) {
      if (units[at] === STRUCK && units[at + words.length - 1] === STRUCK) continue;
      units.fill(STRUCK, at, at + words.length);
      left--;
    }
  }
};

// src/stages/extract/notices/kept-text.ts
const KeptText = class {
  /** `blank` is a character that is never kept. */
  constructor(text, blank = STRUCK) {
    this.text = text;
    this.blank = blank;
  }
  text;
  blank;
  hash = HASH_SEED;
  length = 0;
  /** In bytes of UTF-8, where a sign that says more takes more. */
  size = 0;
  /** All before this is kept or passed over. */
  done = 0;
  /** The text's length if there is none. */
  nextDigit() {
    const { units: units2, length } = this.text;
    let at = this.done;
    while (at < length && !isDigit(units2[at])) at++;
    return at;
  }
  /** Keeps all up to `start`, and passes over all from there to `end`. */
  leaveOut(start, end) {
    const { units: units2 } = this.text;
    let { hash, length, size } = this;
    for (let at = this.done; at < start; at++) {
      const code = units2[at];
      if (code === STRUCK || code === this.blank) continue;
      hash = stir(hash, code);
      length++;
      size += code < 128 ? 1 : code < 2048 ? 2 : 3;
    }
    this.hash = hash;
    this.length = length;
    this.size = size;
    this.done = end;
  }
};

// src/stages/extract/notices/bare-words.ts
const SLASH2 = 47;
const UNDERSCORE = 95;
const TOO_MANY_FOR_AN_ID = 7;
const IS_OF_WORD = new Uint8Array(65536);
for (let code = 0; code < 128; code++)
  IS_OF_WORD[code] = code === STRUCK || /[\w/-]/.test(String.fromCharCode(code)) ? 1 : 0;
function bareWordsOf(text) {
  const { units: units2, lineStarts: lineStarts2, length } = text;
  const kept = new KeptText(text, SLASH2);
  const words = new NumberedWords();
  for (let digit = kept.nextDigit(); digit < length; digit = kept.nextDigit()) {
    let start = digit;
    let end = digit + 1;
    while (start > kept.done && lineStarts2[start] === 0 && IS_OF_WORD[units2[start - 1]] === 1) start--;
    while (end < length && lineStarts2[end] === 0 && IS_OF_WORD[units2[end]] === 1) end++;
    kept.leaveOut(start, end);
    words.add(units2, start, end);
  }
  kept.leaveOut(length, length);
  const isEnough = kept.length > 0 && kept.length * 3 >= words.length;
  return {
    hash: isEnough ? kept.hash >>> 2 || 1 : 0,
    size: kept.size,
    hasFigures: words.length > 0 && !words.hasRandomId
  };
}
const NumberedWords = class {
  length = 0;
  hasRandomId = false;
  add(units2, start, end) {
    let letters = TOO_MANY_FOR_AN_ID;
    let returns = 0;
    let length = end - start;
    for (let at = start; at < end; at++) {
      const code = units2[at];
      if (code > UNDERSCORE) letters++;
      else if (isDigit(code)) {
        if (letters > 0) returns = letters >= TOO_MANY_FOR_AN_ID ? 0 : returns + 1;
        if (returns === 2) this.hasRandomId = true;
        letters = 0;
      } else if (code === STRUCK || code === SLASH2) length--;
      else letters += code === UNDERSCORE ? TOO_MANY_FOR_AN_ID : 1;
    }
    this.length += length;
  }
};

// src/stages/extract/notices/gist.ts
const isHexLetter = (code) => (code | 32) >= 97 && (code | 32) <= 102;
const isOfNumber = (code) => isDigit(code) || isHexLetter(code) || code === 58 || code === 46 || code === 45;
function gistOf(text) {
  const { units: units2, length } = text;
  const kept = new KeptText(text);
  for (let digit = kept.nextDigit(); digit < length; digit = kept.nextDigit()) {
    let start = digit;
    let end = digit;
    while (start > kept.done && isHexLetter(units2[start - 1])) start--;
    while (end < length && isOfNumber(units2[end])) end++;
    kept.leaveOut(start, end);
    kept.hash = stir(kept.hash, 0);
  }
  kept.leaveOut(length, length);
  return (kept.hash >>> 0).toString(36);
}

// src/stages/extract/notices/wall-signs.ts
const LONGEST_GIST = 2500;
const MOST_REFERENCES = 40;
const SHORTEST_NOTICE = 20;
const LONGEST_BRIEF_TEXT = 250;
const CONTAINER_TAG = /<(\/?)(?:div|main|article|section)[\s>]/gi;
function noteWallSigns(facts, content, address, html) {
  if (isCutShort(html, content)) facts.cutShort = true;
  const { textLength, references, firstReference } = content;
  const hasFewLinks = references.length - firstReference <= MOST_REFERENCES;
  if (textLength > (hasFewLinks ? LONGEST_SHORT_TEXT : LONGEST_GIST)) return;
  const text = new ShortText(content);
  strikeAddress(text, address);
  if (textLength === 0 && !content.hasReferences) facts.gist = "";
  else if (textLength > 0 && textLength <= LONGEST_GIST) facts.gist = gistOf(text);
  if (hasFewLinks) noteWording(facts, text);
}
function strikeAddress(text, address) {
  const path = pathOf(address);
  if (path === "/") return;
  if (text.whole.includes("/")) for (const spelling of [address, path]) text.strike(spelling);
  if (text.whole.includes("%")) text.strike(encodeURIComponent(path));
}
function noteWording(facts, text) {
  const { whole: whole2, headline } = text;
  if (whole2.length <= LONGEST_BRIEF_TEXT) facts.brief = true;
  const title = withoutSpace(facts.title);
  text.strike(headline, 1);
  text.strike(title, 1);
  const { hash, size, hasFigures } = bareWordsOf(text);
  facts.wording = hash;
  const namesItself = () => title !== "" && (whole2.includes(title) || headline !== "" && title.includes(headline));
  if (size < SHORTEST_NOTICE && namesItself()) facts.onlyALabel = true;
  else if (hasFigures) facts.hasFigures = true;
}
function isCutShort(html, { textLength }) {
  if (/<\/(?:html|body)>/i.test(html.slice(-200)) || /<\/(?:html|body)>/i.test(html) || !/<html[\s>]/i.test(html))
    return false;
  if (html.lastIndexOf("<") > html.lastIndexOf(">")) return true;
  if (textLength === 0 && /<head[\s>]/i.test(html) && !/<\/head>|<body/i.test(html)) return true;
  let open = 0;
  for (const [, slash] of html.matchAll(CONTAINER_TAG)) open += slash ? -1 : 1;
  return open > 0;
}

// src/stages/extract/fingerprint/cloudflare.ts
const PROTECTED_LINK = "/cdn-cgi/l/email-protection";
function unscramble(hex) {
  const bytes = Buffer.from(hex, "hex");
  const [key = 0] = bytes;
  return Buffer.from(bytes.subarray(1).map((byte) => byte ^ key)).toString();
}
function originalHref(href) {
  if (href[0] !== "/" || !href.startsWith(PROTECTED_LINK)) return href;
  const hex = href.slice(PROTECTED_LINK.length + 1);
  return hex ? `mailto:${unscramble(hex)}` : void 0;
}

// src/stages/extract/fingerprint/block.ts
const NAVIGATION_LINK_SHARE = 0.6;
const Block = class {
  constructor(role, depth, parent, start, isArticle = false) {
    this.role = role;
    this.depth = depth;
    this.parent = parent;
    this.start = start;
    this.inMain = role === "main" || parent?.inMain === true;
    this.inArticle = role === "article" || isArticle || parent?.inArticle === true;
    this.inQuotation = role === "quotation" || parent?.inQuotation === true;
    this.inContent = role === "section" || role === "named-content" || parent?.inContent === true;
    this.inChrome = role === "chrome" || role !== "main" && parent?.inChrome === true;
    this.ignored = role === "ignored" || parent?.ignored === true;
  }
  role;
  depth;
  parent;
  start;
  inMain;
  inArticle;
  inQuotation;
  inContent;
  inChrome;
  ignored;
  /** At its end: whether what it held shows it to be the site's after all. */
  provedChrome(end) {
    const { role, start } = this;
    if (end.landmarks > start.landmarks) return false;
    if (role === "site-link") return end.references <= start.references + 1;
    if (role !== "suspect" && role !== "aside") return role === "named-chrome";
    const linkText = end.linkText - start.linkText;
    return linkText > 0 && linkText >= (end.text - start.text) * NAVIGATION_LINK_SHARE;
  }
};

// src/stages/extract/date-phrases.ts
const UPDATE_PHRASES = [
  ...["Last updated", "Last update", "Last modified", "Last edited", "Last changed", "Last revised"],
  ...["Page last updated", "Page last modified", "This page was last edited", "This page was last updated"],
  ...["Updated on", "Updated:", "Modified on", "Modified:"],
  ...["Zuletzt aktualisiert", "Zuletzt bearbeitet", "Zuletzt ge\xE4ndert", "Letzte Aktualisierung", "Letzte \xC4nderung"],
  ...["Aktualisiert am", "Derni\xE8re mise \xE0 jour", "Derni\xE8re modification", "Mis \xE0 jour le", "Laatst bijgewerkt"],
  ...["\xDAltima actualizaci\xF3n", "\xDAltima modificaci\xF3n", "Actualizado el", "\xDAltima atualiza\xE7\xE3o", "Atualizado em"],
  ...["Ultimo aggiornamento", "Ultima modifica", "Senast uppdaterad", "Sist oppdatert", "Sidst opdateret"],
  ...["Ostatnia aktualizacja", "Posledn\xED aktualizace", "Son g\xFCncelleme", "Terakhir diperbarui", "C\u1EADp nh\u1EADt l\u1EA7n cu\u1ED1i"],
  ...["\u041F\u043E\u0441\u043B\u0435\u0434\u043D\u0435\u0435 \u043E\u0431\u043D\u043E\u0432\u043B\u0435\u043D\u0438\u0435", "\u041E\u0441\u0442\u0430\u043D\u043D\u0454 \u043E\u043D\u043E\u0432\u043B\u0435\u043D\u043D\u044F", "\u0622\u062E\u0631 \u062A\u062D\u062F\u064A\u062B", "\u05E2\u05D3\u05DB\u05D5\u05DF \u05D0\u05D7\u05E8\u05D5\u05DF"],
  ...["\u6700\u7D42\u66F4\u65B0", "\u6700\u540E\u66F4\u65B0", "\u6700\u5F8C\u66F4\u65B0", "\u6700\u8FD1\u66F4\u65B0", "\u4E0A\u6B21\u66F4\u65B0", "\u66F4\u65B0\u65E5\u671F", "\uB9C8\uC9C0\uB9C9 \uC5C5\uB370\uC774\uD2B8", "\uCD5C\uC885 \uC218\uC815"]
];
const PUBLICATION_PHRASES = [
  ...["Published", "Posted", "Ver\xF6ffentlicht", "Publi\xE9", "Publicado", "Pubblicato", "Gepubliceerd", "Opublikowano"],
  ...["\u041E\u043F\u0443\u0431\u043B\u0438\u043A\u043E\u0432\u0430\u043D\u043E", "\u516C\u958B\u65E5", "\u6295\u7A3F\u65E5", "\u53D1\u5E03\u4E8E", "\u53D1\u8868\u4E8E", "\uAC8C\uC2DC\uC77C"]
];

// src/stages/extract/fingerprint/site-lines.ts
const SITE_RELATION = /(?:^|\s)(?:prev|previous|next|edit)(?:\s|$)/i;
const NEIGHBOUR_CLASS = /(?:^|\s)(?:(?:nav|pager|pagination|post|page)[-_]+)?(?:prev|previous|next)(?:[-_]+(?:page|post|link))?(?:\s|$)/;
const EDITOR = /^https:\/\/[^/]+\/.+\/_?edit\/[^/]+\/.+\.\w+$|[?&;]action=edit(?:&|$)/;
function isSiteLink({ attributes }) {
  if (attributes.has(ATTR.rel) && SITE_RELATION.test(attributes.raw(ATTR.rel) ?? "")) return true;
  if (attributes.has(ATTR.class) && NEIGHBOUR_CLASS.test(attributes.raw(ATTR.class) ?? "")) return true;
  const href = attributes.startsWith(ATTR.href, "h") || attributes.startsWith(ATTR.href, "/");
  const target = href ? attributes.raw(ATTR.href) ?? "" : "";
  return target.length < 300 && target.includes("edit") && EDITOR.test(target);
}
const LONGEST_DATE = 32;
function isJustADate(text, start) {
  return text.length - start <= LONGEST_DATE && /20[0-4]\d/.test(Buffer.from(text.view(start, text.length)).toString("latin1"));
}
const SHORTEST_LINE = 8;
const LONGEST_LINE = 100;
const MOST_LETTERS_AFTER = 28;
const PHRASES = UPDATE_PHRASES.map((phrase) => asBuffered(phrase).toLowerCase());
const openingOf = (a = 0, b = 0, c = 0, d = 0) => (a & 31) << 11 ^ (b & 31) << 7 ^ (c & 31) << 3 ^ d & 31;
const OPENINGS = new Uint8Array(1 << 16);
for (const phrase of UPDATE_PHRASES) OPENINGS[openingOf(...Buffer.from(asBuffered(phrase), "latin1"))] = 1;
function isUpdateLine(text, start) {
  const size = text.length - start;
  if (size < SHORTEST_LINE || size > LONGEST_LINE) return false;
  if (OPENINGS[openingOf(text.at(start), text.at(start + 1), text.at(start + 2), text.at(start + 3))] === 0)
    return false;
  const bytes = text.view(start, text.length);
  if (!bytes.some(isDigit)) return false;
  const line = Buffer.from(bytes).toString("latin1").toLowerCase();
  return PHRASES.some((phrase) => {
    const rest = line.startsWith(phrase) ? line.slice(phrase.length) : "";
    return /20\d\d|^\D{0,3}\d/.test(rest) && rest.replace(/[\d\W]/g, "").length <= MOST_LETTERS_AFTER;
  });
}

// src/stages/extract/fingerprint/roles.ts
const BY_ARIA_ROLE = new Map([
  ["main", "main"],
  ["article", "article"],
  ["note", "section"],
  ["doc-footnote", "section"],
  ...["navigation", "banner", "contentinfo", "complementary", "search", "menubar", "doc-toc", "doc-pagelist"].map(
    (role) => [role, "chrome"]
  )
]);
const PAGE_SECTION = /^(?:header|footer|sidebar)$/;
function roleOf(element, classes, around) {
  const { tag, attributes } = element;
  if (attributes.has(ATTR.role)) {
    const name = attributes.keyword(ATTR.role);
    const role = name === "complementary" && around.inArticle ? "aside" : BY_ARIA_ROLE.get(name);
    if (role) return role;
  }
  const hint = tag.container ? hintOf(element, classes, around) : Hint.none;
  if (!tag.telling) return hint === Hint.none ? void 0 : roleByHint(hint, around);
  switch (tag.name) {
    case "a":
      if (!attributes.startsWith(ATTR.href, "#"))
        return !around.inChrome && isSiteLink(element) ? "site-link" : void 0;
      return /skip/i.test(attributes.raw(ATTR.class) ?? "") ? "chrome" : void 0;
    case "main":
      return "main";
    case "article":
      return "article";
    case "nav":
      return "chrome";
    case "blockquote":
    case "figure":
      return "quotation";
    case "footer":
      return around.inQuotation ? void 0 : "chrome";
    case "header":
      return hint === Hint.siteHeader && !around.inArticle ? "chrome" : "header";
    case "aside":
      if (hint === Hint.note) return void 0;
      return around.inArticle ? "aside" : "chrome";
    case "section":
      return roleByHint(hint, around) ?? "section";
    default:
      return void 0;
  }
}
function hintOf({ tag, attributes }, classes, around) {
  const byClass = classes?.hint ?? Hint.none;
  const id = attributes.raw(ATTR.id);
  if (!id) return byClass;
  const byId = hintOfId(id);
  if (byId <= byClass) return byClass;
  const isChapter = tag.name === "section" ? around.inMain || around.inArticle || !PAGE_SECTION.test(id) : /^sect/.test(classes?.raw ?? "");
  return isChapter && byId !== Hint.content ? Hint.maybeNavigation : byId;
}
function roleByHint(hint, around) {
  const inText = around.inMain || around.inArticle;
  switch (hint) {
    case Hint.content:
      return "named-content";
    case Hint.chrome:
      return "named-chrome";
    case Hint.siteHeader:
      return inText ? "suspect" : "chrome";
    case Hint.header:
      return inText ? void 0 : "header";
    case Hint.maybeNavigation:
      return "suspect";
    case Hint.menu:
      return inText ? void 0 : "suspect";
    default:
      return void 0;
  }
}

// src/stages/extract/fingerprint/content.ts
const LONGEST_PERMALINK = 2;
const PERMALINK_CLASS = /anchor|headerlink|permalink|hash-link/i;
const Content = class {
  constructor(html, strictness, selection) {
    this.strictness = strictness;
    this.selection = selection;
    this.text = new TextBuffer(html);
    this.places = new Places(this.text);
    this.hasMain = selection?.body === "main";
    this.isChosen = this.hasMain || (selection?.expectsContent ?? (selection?.content.size ?? 0) > 0);
    this.block = new Block(selection?.body, 0, void 0, this.tally());
    this.moveTo(this.block);
  }
  strictness;
  selection;
  text;
  references = [];
  places;
  /** The place of each reference. */
  referencePlaces = [];
  /** What was gathered before the main content began doesn't count. */
  firstText = 0;
  firstReference = 0;
  hasMain;
  /** Whether what comes now is content. */
  counts = true;
  /** Whether a laxer reading could find more. */
  leftOut = false;
  /** Whether `ignore-selector` took out something that would have counted. */
  wasTrimmed = false;
  /** Whether a rule applied that version 1 of the fingerprint didn't have. */
  isReadAnew = false;
  /** `content-selector` matched, so the page's own `main` has no say. */
  isChosen;
  block;
  paragraphs = 0;
  headingStart;
  sawHeader = false;
  landmarks = 0;
  linkText = 0;
  link = { depth: 0, start: 0, staysOnPage: false, isAnchor: false };
  get textLength() {
    return this.text.length - this.firstText;
  }
  get hasReferences() {
    return this.references.length > this.firstReference;
  }
  get isInMain() {
    return this.block.inMain;
  }
  /** Inside something that is ignored: whether what is around that counts. */
  get surroundingsCount() {
    return this.isContent(this.block.parent ?? this.block);
  }
  open(element) {
    this.selection?.meet?.(element);
    const { tag, attributes } = element;
    const classes = tag.container || this.counts && !this.places.isInCode ? classNamesOf(element) : void 0;
    const role = this.block.ignored ? void 0 : this.roleFor(element, classes);
    if (role) this.enter(role, element);
    this.places.open(element, classes, this.counts, role === "main");
    if (role === "suspect") this.places.keepTogether(element.depth);
    if (tag.heading) this.headingStart = this.text.length;
    else if (tag.name === "p") this.paragraphs++;
    if (!tag.telling || !this.counts) return;
    const { link: link2 } = this;
    if (tag.name === "h1") this.landmarks++;
    else if (tag.name === "a" && link2.depth === 0 && attributes.has(ATTR.href)) {
      link2.depth = element.depth;
      link2.start = this.text.length;
      link2.staysOnPage = attributes.startsWith(ATTR.href, "#");
      const followsHeading = link2.staysOnPage && link2.start > (this.headingStart ?? link2.start);
      link2.isAnchor = followsHeading && PERMALINK_CLASS.test(attributes.raw(ATTR.class) ?? "");
    }
  }
  addReference(reference) {
    this.referencePlaces[this.references.length] = this.places.current;
    this.references.push(reference);
  }
  /** Lets `text` stand for all that the element holds, which has just opened. */
  replace(element, text) {
    this.text.add(text);
    this.isReadAnew = true;
    if (this.block.depth < element.depth) this.enter("ignored", element);
  }
  /** Returns whether what the element held was taken back. */
  close(tag, depth) {
    const wasPermalink = depth === this.link.depth && this.closeLink();
    const wasChrome = depth === this.block.depth && this.closeBlock();
    const { textStart } = this.places;
    if (tag.heading) this.headingStart = void 0;
    else if (tag.container && this.counts && textStart >= this.firstText && isUpdateLine(this.text, textStart)) {
      this.takeBackText(textStart);
      this.isReadAnew = true;
    }
    this.places.close(tag, depth);
    return wasPermalink || wasChrome;
  }
  closeBlock() {
    const { block } = this;
    const { parent, role, start } = block;
    if (!parent) return false;
    this.moveTo(parent);
    const isDate = role === "aside" && this.paragraphs === start.paragraphs && isJustADate(this.text, start.text);
    const isChrome = isDate || block.provedChrome(this.tally());
    if ((role === "aside" || role === "site-link") && this.text.length > start.text) this.isReadAnew = true;
    if (!isChrome) return false;
    this.takeBackText(start.text);
    this.references.length = start.references;
    this.linkText = start.linkText;
    this.leftOut = true;
    return true;
  }
  closeLink() {
    const { link: link2, text } = this;
    link2.depth = 0;
    const length = text.length - link2.start;
    const isMark = link2.staysOnPage && length <= LONGEST_PERMALINK;
    const isPermalink = (isMark || link2.isAnchor) && length > 0 && link2.start >= this.firstText;
    if (isPermalink) this.takeBackText(link2.start);
    else this.linkText += length;
    if (isPermalink && !isMark) this.isReadAnew = true;
    return isPermalink;
  }
  takeBackText(start) {
    this.text.cut(start);
    this.places.rewind();
  }
  roleFor(element, classes) {
    const { selection, block } = this;
    const { tag, attributes } = element;
    if (selection?.ignored.has(element.offset)) {
      this.wasTrimmed ||= this.counts && !element.inHead;
      return "ignored";
    }
    if (tag.unseen ? !attributes.has(ATTR.shadowrootmode) : attributes.has(ATTR["data-cfemail"])) return "ignored";
    if (selection?.content.has(element.offset)) return "main";
    if (!tag.container && !tag.telling && !attributes.has(ATTR.role)) return void 0;
    const role = roleOf(element, classes, block);
    if (role === "main") return this.strictness.mainOnly && !this.isChosen && !tag.empty ? role : "named-content";
    if (!this.strictness.dropChrome) return void 0;
    return role === "header" ? this.roleOfHeader() : role;
  }
  roleOfHeader() {
    const { inMain, inArticle, inContent } = this.block;
    if (inMain || inArticle) return void 0;
    const isSiteHeader = !inContent && !this.sawHeader;
    this.sawHeader = true;
    return isSiteHeader ? "chrome" : "suspect";
  }
  enter(role, { tag, depth }) {
    if (role === "main" && !this.hasMain) {
      this.hasMain = true;
      this.wasTrimmed = false;
      this.firstText = this.text.length;
      this.firstReference = this.references.length;
    }
    if (role === "main" || role === "named-content") this.landmarks++;
    if (role === "main" || role === "chrome") this.leftOut = true;
    this.moveTo(new Block(role, depth, this.block, this.tally(), tag.name === "article"));
  }
  moveTo(block) {
    this.block = block;
    this.counts = this.isContent(block);
  }
  isContent(block) {
    return !block.ignored && !block.inChrome && (block.inMain || !this.hasMain);
  }
  tally() {
    const { linkText, landmarks, paragraphs } = this;
    return { text: this.text.length, linkText, references: this.references.length, landmarks, paragraphs };
  }
};

// src/stages/extract/metadata.ts
const PAGE_TYPE = /^$|html|pdf/;
const REACT_STREAM = /<!--\$[?!]?-->|<div hidden(?:="")? id="S:|\$R[CV]\(|self\.__next_f/;
const Metadata = class {
  language;
  base;
  /** The values of each meta name or property, in order. Microdata is under `itemprop:NAME`. */
  values = /* @__PURE__ */ new Map();
  robots = {};
  relations = [];
  bodyRelations = [];
  refresh;
  refreshWithoutScript;
  first(name) {
    return this.values.get(name)?.[0];
  }
  all(name) {
    return this.values.get(name) ?? [];
  }
  addMeta(element) {
    const { attributes } = element;
    const content = attributes.get(ATTR.content);
    if (content === void 0) return;
    const name = attributes.keyword(ATTR.name);
    if (bindsGooglebot(name)) addRobotsRules(this.robots, content, `<meta name="${name}" content="${content}">`);
    const equivalent = attributes.keyword(ATTR["http-equiv"]);
    if (equivalent === "refresh") {
      if (isInNoscript(element)) this.refreshWithoutScript ??= refreshHref(content);
      else this.refresh ??= refreshHref(content);
    }
    const property = attributes.keyword(ATTR.property);
    this.add(name, content);
    if (equivalent !== name) this.add(equivalent, content);
    if (property !== name && property !== equivalent) this.add(property, content);
  }
  /** Returns the href if a crawler follows it. */
  addLink(element) {
    const { attributes } = element;
    const href = attributes.get(ATTR.href);
    const rel = tokensOf(attributes.get(ATTR.rel));
    if (href === void 0 || rel.includes("stylesheet") || rel.includes("icon")) return void 0;
    const hreflang = attributes.get(ATTR.hreflang);
    const isAlternate = rel.includes("alternate");
    const type = attributes.keyword(ATTR.type);
    if (isAlternate && !PAGE_TYPE.test(type)) return void 0;
    if (!isInNoscript(element) && (isAlternate || rel.includes("canonical"))) {
      const qualified = attributes.has(ATTR.lang) || attributes.has(ATTR.media) || attributes.has(ATTR.type);
      (element.inHead ? this.relations : this.bodyRelations).push({ href, rel, hreflang, qualified });
      if (hreflang && element.inHead) return void 0;
    }
    const leadsOn = isAlternate || rel.includes("next") || rel.includes("prev") || rel.includes("previous");
    return leadsOn && !rel.includes("nofollow") ? href : void 0;
  }
  addMicrodata({ attributes }) {
    const value = attributes.get(ATTR.content) ?? attributes.get(ATTR.datetime);
    if (value !== void 0)
      for (const name of tokensOf(attributes.get(ATTR.itemprop))) this.add(`itemprop:${name}`, value);
  }
  /** `isStub`: the page is too bare to be anything but a redirect, which its script would then make as well. */
  signals(address, links, isStub) {
    const signals = { ...this.robots };
    addRelations(signals, this.relations, (href2) => links.target(href2));
    const href = this.refresh ?? (isStub ? this.refreshWithoutScript : void 0);
    const refresh = href ? links.target(href) : void 0;
    if (refresh !== void 0 && refresh !== address) signals.refresh = refresh;
    return signals;
  }
  /**
   * Links in the body count for nothing, unless React streamed them there. It does so only when the server is slow, and
   * moves them to the head in the browser, so those count as they would on a fast night.
   */
  addStreamed(facts, html, links) {
    if (this.bodyRelations.length === 0 || !REACT_STREAM.test(html)) return;
    const late = {};
    addRelations(late, this.bodyRelations, (href) => links.target(href));
    if (!late.canonical && !late.alternates) return;
    facts.canonical = void 0;
    addRelations(facts, [...this.relations, ...this.bodyRelations], (href) => links.target(href));
    facts.streamed = [
      ...late.canonical ? ["canonical"] : [],
      ...late.alternates ? ["hreflang"] : []
    ];
  }
  add(name, value) {
    if (name === "" || value.trim() === "") return;
    const values = this.values.get(name);
    if (values) values.push(value);
    else this.values.set(name, [value]);
  }
};

// src/stages/extract/others-dates.ts
const LANDMARK = /<(\/?)(h[1-6]|article|ul|ol)\b[^<>]*>(\s*<a [^<>]*?href=["']?[^#"'])?|itemtype=["']?[^\s"'<>]{0,40}(?:Review|Comment|Event)\b/gi;
function isOthersDate(html, offset, isOfChange) {
  let articles = [];
  let sawTitle = false;
  let sawHeading = false;
  let lists = 0;
  for (const [, closes, tag, link2] of html.slice(0, offset).matchAll(LANDMARK)) {
    const name = tag?.toLowerCase();
    if (name === void 0) {
      if (sawTitle) return true;
    } else if (name === "ul" || name === "ol") lists = Math.max(0, lists + (closes ? -1 : 1));
    else if (name === "article") {
      if (closes) articles.pop();
      else articles.push(!sawHeading && articles.length === 0);
    } else if (name === "h1") {
      [sawTitle, sawHeading, lists] = [true, false, 0];
      articles = articles.map(() => true);
    } else if (sawTitle && !closes) {
      if (link2 && !sawHeading) articles = articles.map(() => false);
      sawHeading = true;
    }
  }
  return sawHeading && (lists > 0 || !(articles.at(-1) ?? isOfChange));
}

// src/stages/extract/visible-dates.ts
const CHANGED_CLASS = /(?:^|[\s_-])(?:updated|modified|lastmod)(?:$|[\s_-])/i;
const PUBLISHED_CLASS = /(?:^|[\s_-])(?:published|pubdate|entry-date|post-date)(?:$|[\s_-])/i;
const OTHERS_CLASS = /event|comment|review|dt-?start|dt-?end/i;
const labelled = (phrases) => new RegExp(`^(?:${phrases.join("|")})[\\s:\uFF1A]*\\S{0,3}[\\s:\uFF1A]*$`, "i");
const CHANGED_LABEL = labelled([...UPDATE_PHRASES, "Updated"]);
const PUBLISHED_LABEL = labelled(PUBLICATION_PHRASES);
const LINE_START = /<(?:p|div|li|td|dt|footer|header)\b[^<>]*>|<\/(?:time|p|div|h\d)>/gi;
const LOOK_BACK = 400;
const MOST_TIMES = 40;
const ASIDE = tagNamed("aside");
const FOOTER = tagNamed("footer");
const VisibleDates = class {
  constructor(html) {
    this.html = html;
  }
  html;
  found = [];
  seen = 0;
  /** Where the first microdata of each meaning stands. */
  microdata = {};
  /** Returns what the element's date means, if its markup says so. */
  add(element, inMain, generator) {
    if (++this.seen > MOST_TIMES) return void 0;
    const isStarlights = generator?.startsWith("Starlight") && inMain && element.isWithin(FOOTER);
    const meaning = isStarlights ? "changed" : this.meaningOf(element);
    const date = element.attributes.get(ATTR.datetime) ?? "";
    if (meaning && !element.isWithin(ASIDE)) this.found.push({ meaning, date, inMain, offset: element.offset });
    return meaning;
  }
  addMicrodata({ attributes, offset }) {
    const name = attributes.keyword(ATTR.itemprop);
    if (name.includes("datemodified")) this.microdata.changed ??= offset;
    if (name.includes("datepublished")) this.microdata.published ??= offset;
  }
  hasOwnMicrodata(meaning) {
    const offset = this.microdata[meaning];
    return offset !== void 0 && !isOthersDate(this.html, offset, meaning === "changed");
  }
  /** Several different days belong to the items of a list. */
  sole(meaning, hasMain) {
    const marked = this.found.filter((one) => one.meaning === meaning && (one.inMain || !hasMain));
    const [first] = marked;
    const isOthers = ({ offset }) => isOthersDate(this.html, offset, meaning === "changed");
    if (!first || this.seen > MOST_TIMES || isOthers(first)) return void 0;
    const rival = marked.find(({ date }) => date.slice(0, 10) !== first.date.slice(0, 10));
    return rival && !isOthers(rival) ? void 0 : first.date;
  }
  meaningOf({ attributes, offset }) {
    const before = this.html.slice(Math.max(0, offset - LOOK_BACK), offset);
    const parentClass = /<\w+ [^<>]*?class=("[^"]*"|[\w-]+)[^<>]*>\s*(?:<a [^<>]*>\s*)?$/.exec(before)?.[1] ?? "";
    const classes = `${attributes.get(ATTR.class) ?? ""} ${parentClass.replaceAll('"', "")}`;
    if (OTHERS_CLASS.test(classes) || /^(?:start|end)date$/.test(attributes.keyword(ATTR.itemprop))) return void 0;
    const line = before.split(LINE_START).at(-1) ?? "";
    const label = decodeHTML(line.replace(/^[^<]*>|<[^<>]*>/g, "")).replace(/^[\s·|,(]+/, "");
    if (CHANGED_CLASS.test(classes) || CHANGED_LABEL.test(label)) return "changed";
    return PUBLISHED_CLASS.test(classes) || PUBLISHED_LABEL.test(label) ? "published" : void 0;
  }
};

// src/stages/extract/scan.ts
const ANY_DATE = "2000";
const LONGEST_TITLE_SOURCE = 5e5;
const NOFOLLOW = /(?:^|\s)nofollow(?:\s|$)/i;
const SCRIPT_TYPE = /^$|^module$|(?:java|ecma)script/;
const Scan = class {
  constructor(html, strictness, selection, observers) {
    this.html = html;
    this.selection = selection;
    this.observers = observers;
    this.content = new Content(html, strictness, selection);
    this.dates = new VisibleDates(html);
    walk(html, this);
  }
  html;
  selection;
  observers;
  metadata = new Metadata();
  content;
  dates;
  /** What a crawler may follow. */
  followed = [];
  data = [];
  title;
  scripts = "none";
  /** As above, less what `ignore-selector` matches. */
  counted = { title: "", description: "", data: [] };
  capture;
  open(element) {
    const { content } = this;
    const { attributes } = element;
    content.open(element);
    if (this.observers.length > 0) for (const observer of this.observers) observer.open?.(element, content);
    if (element.tag.telling) this.read(element);
    else if (element.tag.container && content.counts) this.readFacade(element);
    if (attributes.has(ATTR.itemprop)) {
      this.metadata.addMicrodata(element);
      this.dates.addMicrodata(element);
    }
    if (attributes.has(ATTR["data-cfemail"]) && content.surroundingsCount) {
      content.text.add(unscramble(attributes.get(ATTR["data-cfemail"]) ?? ""));
    }
  }
  text(start, end) {
    if (this.content.counts) this.content.text.addSource(start, end);
    else if (this.capture) this.capture.source += this.html.slice(start, end);
    if (this.observers.length > 0) for (const observer of this.observers) observer.text?.(this.html.slice(start, end));
  }
  close(tag, depth) {
    const dropped = this.content.close(tag, depth);
    if (this.capture?.depth === depth) {
      this.capture.finish(this.capture.source);
      this.capture = void 0;
    }
    if (this.observers.length > 0)
      for (const observer of this.observers) observer.close?.(tag, depth, dropped, this.content);
  }
  endForm() {
    for (const observer of this.observers) observer.endForm?.();
  }
  read(element) {
    const { tag, attributes } = element;
    if (element.foreign && tag.name !== "a") return;
    switch (tag.name) {
      case "a":
      case "area":
        this.readAnchor(element);
        break;
      case "img":
      case "video":
      case "source":
        if (this.content.counts) this.readMedia(element);
        break;
      case "frame":
      case "iframe":
        this.readFrame(element);
        break;
      case "link":
        this.follow(this.metadata.addLink(element));
        break;
      case "meta":
        this.readMeta(element);
        break;
      case "script":
        this.readScript(element);
        break;
      case "time":
        this.readTime(element);
        break;
      case "title":
        this.readTitle(element);
        break;
      case "base":
        if (!isInNoscript(element)) this.metadata.base ??= attributes.get(ATTR.href);
        break;
      case "html":
        this.metadata.language ??= attributes.get(ATTR.lang);
        break;
    }
  }
  readAnchor({ attributes }) {
    const href = attributes.startsWith(ATTR.href, "#") ? void 0 : originalHref(attributes.get(ATTR.href) ?? "");
    if (!href) return;
    const reference = referenceTo(href);
    if (this.content.counts) this.content.addReference(reference);
    if (!attributes.has(ATTR.rel) || !NOFOLLOW.test(attributes.get(ATTR.rel) ?? "")) this.followed.push(reference);
  }
  /** A facade counts by its video, whichever service has it. */
  readFacade(element) {
    const { attributes } = element;
    const id = attributes.get(ATTR.videoid) ?? attributes.get(ATTR["data-videoid"]) ?? attributes.get(ATTR["data-video-id"]);
    if (id === void 0 && !attributes.has(ATTR["data-id"]) && !attributes.has(ATTR["data-src"])) return;
    const href = embeddedVideo(element)?.player ?? (id && `/video/${id}`);
    if (href) this.content.addReference(referenceTo(href, ""));
  }
  /** "3 days ago" reads differently each day, while its `datetime` stays. A date of change is no content at all. */
  readTime(element) {
    const datetime = element.attributes.get(ATTR.datetime);
    if (!datetime) return;
    const { content } = this;
    const meaning = this.dates.add(element, content.isInMain, this.metadata.first("generator"));
    if (content.counts) content.replace(element, meaning === "changed" ? ANY_DATE : datetime);
  }
  readFrame({ attributes }) {
    this.follow(attributes.get(ATTR.src));
    const href = plainSource(attributes);
    if (href && this.content.counts && !isNoLargerThan(attributes, 2)) this.content.addReference(referenceTo(href, ""));
  }
  readMedia({ tag, attributes }) {
    const href = plainSource(attributes) ?? (tag.name === "img" ? largestSource(attributes) ?? "data:" : void 0);
    if (href && !isNoLargerThan(attributes, 2))
      this.content.addReference(referenceTo(href, attributes.get(ATTR.alt) ?? ""));
  }
  readMeta(element) {
    this.metadata.addMeta(element);
    if (element.attributes.keyword(ATTR.name) !== "description" || this.isIgnored(element)) return;
    this.counted.description ||= element.attributes.get(ATTR.content) ?? "";
  }
  readTitle(element) {
    if (this.title !== void 0 || isInNoscript(element)) return;
    const counts = !this.isIgnored(element);
    this.captureText(element, (source) => {
      this.title = decodeHTML(source.slice(0, LONGEST_TITLE_SOURCE));
      if (counts) this.counted.title = this.title;
    });
  }
  readScript(element) {
    const type = element.attributes.keyword(ATTR.type);
    if (type.startsWith("application/ld+json")) {
      const counts = !this.isIgnored(element);
      this.captureText(element, (source) => {
        const value = parseJsonLd(source);
        this.data.push(value);
        if (counts) this.counted.data.push(value);
      });
    } else if (SCRIPT_TYPE.test(type) && this.scripts !== "loaded") {
      this.scripts = element.attributes.has(ATTR.src) || type === "module" ? "loaded" : "inline";
    }
  }
  follow(href) {
    if (href) this.followed.push(referenceTo(href));
  }
  captureText({ depth }, finish) {
    this.capture = { depth, source: "", finish };
  }
  isIgnored({ offset }) {
    return this.selection?.ignored.has(offset) ?? false;
  }
};

// src/stages/extract/streamed-parts.ts
const MOVE = /\$R([CRS])\("([^"\s]{1,99})","([^"\s]{1,99})"/g;
const PART_START = /<(div|table|tbody|tr|colgroup|svg|math)\b[^<>]{0,80}? id="([^"\s]{0,80}S:[\da-f]+)">/g;
const MARKER = /<template id="([^"\s]{1,99})"><\/template>|<!--(\/?)\$[?!~]?-->/g;
const DEEPEST = 100;
function placeStreamedParts(html) {
  if (!html.includes("$RC(") && !html.includes("$RR(")) return html;
  const holeOf = /* @__PURE__ */ new Map();
  for (const [, call, first = "", second = ""] of html.matchAll(MOVE))
    call === "S" ? holeOf.set(first, second) : holeOf.set(second, first);
  const parts = /* @__PURE__ */ new Map();
  const starts = new RegExp(PART_START);
  let shell = "";
  let copied = 0;
  for (let start = starts.exec(html); start; start = starts.exec(html)) {
    const [, tag = "", id = ""] = start;
    const hole = holeOf.get(id);
    if (hole === void 0) continue;
    const end = endOfElement(html, tag, starts.lastIndex);
    if (end === void 0) break;
    parts.set(hole, html.slice(starts.lastIndex, end));
    shell += html.slice(copied, starts.lastIndex);
    copied = starts.lastIndex = end;
  }
  return parts.size === 0 ? html : fill(shell + html.slice(copied), parts, 0);
}
function endOfElement(html, tag, from) {
  const tags = new RegExp(`<(/?)${tag}[\\s>]`, "g");
  tags.lastIndex = from;
  let depth = 1;
  for (let found = tags.exec(html); found; found = tags.exec(html)) {
    depth += found[1] ? -1 : 1;
    if (depth === 0) return found.index;
  }
  return void 0;
}
function fill(html, parts, nesting) {
  if (nesting > DEEPEST) return html;
  let filled = "";
  let copied = 0;
  let skipping = 0;
  for (const { 0: marker, 1: id, 2: closes, index } of html.matchAll(MARKER)) {
    if (skipping > 0) {
      if (id === void 0) skipping += closes ? -1 : 1;
      if (skipping === 0) copied = index;
      continue;
    }
    const part = id === void 0 ? void 0 : parts.get(id);
    if (id === void 0 || part === void 0) continue;
    parts.delete(id);
    filled += html.slice(copied, index) + fill(part, parts, nesting + 1);
    copied = index + marker.length;
    if (html.endsWith("<!--$?-->", index)) skipping = 1;
  }
  return filled + html.slice(copied);
}

// src/stages/extract/script-redirect.ts
const LONGEST_STUB = 2e4;
const LONGEST_WAIT_MS = 6e4;
const INLINE_CODE = /<script(?![^<>]*\b(?:src|nomodule|type\s*=\s*["']?(?:application\/(?:ld\+)?json|text\/(?:template|plain))))[^<>]*>(.*?)(?:<\/script|$)|\bonload\s*=\s*(?:"([^"]*)"|'([^']*)')/gis;
const NEVER_RUNS = /(?<!<script[^<>]{0,200}>\s{0,200})<!--.*?(?:-->|$)|<(template|textarea)\b.*?(?:<\/\1|$)/gis;
const STRING_OR_COMMENT = /("[^"\n]*"|'[^'\n]*'|`[^`]*`)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const LEAVES = /(?<![\w$.]|(?:var|let|const) )(?:(?:window|document|self)\.)?location(?:(?:\.href)? ?=(?!=)|\.(?:replace|assign)\()/g;
const RUNS_BY_ITSELF = /(?:setTimeout ?\(|onload ?=|addEventListener ?\( ?["'](?:load|DOMContentLoaded)["'] ?,|(?:^|;) ?[(!]) ?(?:function ?\(\w*\)|\(\w*\) ?=>) ?\{?/g;
const CONDITION = /\b(?:if|else|while|for)\b|&&|\|\||=>|\?/;
const PLAIN_TARGET = /^ ?(["'`])([^"'`$\\]+)\1(?: ?\+ ?(?:window\.)?location\.(?:search|hash))*(?! ?[+.?])/;
const NEXT_REDIRECT = /NEXT_REDIRECT;(?:replace|push);([^;"]+);30\d/;
function scriptRedirect(html) {
  if (html.slice(0, 300).includes('id="__next_error__"'))
    return NEXT_REDIRECT.exec(html)?.[1]?.replace(/\\+u0026/g, "&");
  if (html.length > LONGEST_STUB || !html.includes("location")) return void 0;
  for (const [, script, ...handlers] of html.replace(NEVER_RUNS, "").matchAll(INLINE_CODE)) {
    const code = (script ?? handlers.join("")).replace("<!--", "").replace(STRING_OR_COMMENT, "$1").replace(/\s+/g, " ");
    const href = redirectIn(code);
    if (href !== void 0) return href;
  }
  return void 0;
}
function redirectIn(code) {
  const logic = code.replace(RUNS_BY_ITSELF, unwrapped).replace(STRING_OR_COMMENT, (text) => '"'.repeat(text.length));
  const exits = [...logic.matchAll(LEAVES)];
  const last = exits.at(-1);
  if (!last || waitOf(code, logic.slice(last.index)) > LONGEST_WAIT_MS) return void 0;
  const before = logic.slice(0, last.index);
  if (exits.length > 1) return isCertain(before.replace(/\belse ?\{? ?$/, ";")) ? "" : void 0;
  if (!isCertain(before) || /\breturn\b/.test(before)) return void 0;
  return PLAIN_TARGET.exec(code.slice(last.index + last[0].length))?.[2] ?? "";
}
function unwrapped(opening) {
  return (opening.startsWith(";") ? ";" : "").padEnd(opening.length - 1) + (opening.endsWith("{") ? "\n" : " ");
}
function isCertain(before) {
  const openBlocksRun = [];
  let start = 0;
  for (const { 0: mark, index } of before.matchAll(/[{};\n]/g)) {
    if (mark === "}") openBlocksRun.pop();
    else if (mark !== ";") openBlocksRun.push(mark === "\n" && !CONDITION.test(before.slice(start, index)));
    start = index + 1;
  }
  return openBlocksRun.every(Boolean) && !CONDITION.test(before.slice(start));
}
function waitOf(code, rest) {
  if (!code.includes("setTimeout")) return 0;
  const [, wait = "0"] = /, ?([\w *]{1,40})\)/.exec(rest) ?? [];
  return wait.split("*").reduce((product, factor) => product * Number(factor), 1) || (wait === "0" ? 0 : Infinity);
}

// src/stages/extract/stubs.ts
const LITTLE_TEXT = 300;
const ROUTE_PARAMETER = /\/((?:%5B){1,2}(?:\.{3})?[a-z][\w-]*(?:%5D){1,2}|%7B[a-z]\w*%7D|[:$][a-z]\w*)(?:\.html?)?(?=\/|$)/i;
const STARTS_AS_TEMPLATE = /^\s*(?:\{[%{#]|<%|<\?php|---\r?\n)/;
const TEMPLATE_TAG = /\{%|\{\{|<%|<\?php/;
const STATEMENT = /\{%-?\s*(?:end[a-z]+|extends\s+["']|include\s+["'])|<%-?\s*(?:end|\})/;
const QUOTED_CODE = /<(pre|code|script|style|textarea)\b.*?(?:<\/\1|$)/gis;
const DOCUMENT_TAG = /<(?:!doctype|html|head|body|frameset)[\s>]/i;
const SHELL_NAME = /\/(?:[_~]?offline(?:[-_](?:page|fallback|plugin-app-shell-fallback))?|_?(?:app-)?shell|_*(?:spa-)?fallback|index\.csr)(?:\.html?|\/(?:index\.html?)?)?$/i;
function noteStub(facts, reading) {
  const { html, address, textLength, links } = reading;
  const isShort = textLength < LITTLE_TEXT;
  const href = isShort && facts.refresh === void 0 ? scriptRedirect(html) : void 0;
  const target = href ? links.target(href) : void 0;
  if (target !== void 0 && target !== address) {
    facts.refresh = target;
    facts.refreshIsScripted = true;
  }
  const chooses = href === "" && !facts.alternates ? "its script sends every visitor elsewhere" : void 0;
  const hasBlanks = looksLikeTemplate(facts, html);
  const isTemplate = hasBlanks && (facts.title === "" || STARTS_AS_TEMPLATE.test(html));
  const stub = chooses ?? unfilledRoute(facts, reading) ?? (isTemplate ? "a template that was never filled in" : void 0);
  if (stub) facts.stub = stub;
  else if (hasBlanks) facts.spare = "template";
  else if (facts.title === "" && !DOCUMENT_TAG.test(html)) facts.spare = "fragment";
  else if (isShort && SHELL_NAME.test(address)) facts.spare = "shell";
}
function unfilledRoute({ title }, { html, address, textLength }) {
  const [, parameter] = ROUTE_PARAMETER.exec(pathOf(address)) ?? [];
  if (!parameter) return void 0;
  const name = decoded(parameter);
  const isUnfilled = textLength < LITTLE_TEXT && !title.includes(name) || html.includes('"autoExport":true');
  return isUnfilled ? `the route's ${name} was never filled in` : void 0;
}
function looksLikeTemplate({ title }, html) {
  const hasBlanks = () => (
    // Vue and Angular fill in double braces in the browser, so in a whole document those prove nothing.
    (DOCUMENT_TAG.test(html) ? STATEMENT : TEMPLATE_TAG).test(html.replace(QUOTED_CODE, ""))
  );
  if (title !== "" && !TEMPLATE_TAG.test(title)) return false;
  return STARTS_AS_TEMPLATE.test(html) || hasBlanks();
}

// src/stages/extract/extractor.ts
const STRICTNESS = [
  { mainOnly: true, dropChrome: true },
  { mainOnly: true, dropChrome: false },
  { mainOnly: false, dropChrome: true },
  { mainOnly: false, dropChrome: false }
];
const LONGEST_TITLE = 300;
const NEXT_TO_NO_TEXT = 100;
const PLACEHOLDER_TEXT = 24;
async function createExtractor(rules) {
  const cache2 = new LinkCache(rules.site);
  const hasSelectors = rules.contentSelector !== void 0 || rules.ignoreSelector.length > 0;
  const select = hasSelectors ? await (await import("./selection-7QNUN3RJ.js")).compileSelectors(rules) : void 0;
  const hasExtensions = rules.images || rules.videos || rules.news || rules.forms.length > 0;
  const extensionsFor = hasExtensions ? (await import("./extensions-RMVMJRCP.js")).compileExtensions(rules) : void 0;
  return (streamed, { address, outline }) => {
    const html = placeStreamedParts(streamed);
    const names = outline ? new PlaceNames() : void 0;
    const start = () => [...extensionsFor?.(address) ?? [], ...names ? [names] : []];
    const read = (selection2) => ({ selection: selection2, ...scanForContent(html, selection2, start) });
    const { scan, extensions, wasEmpty, selection } = select ? select(html, read) : read();
    const links = cache2.forPage(address, scan.metadata.base);
    const isBare = scan.content.textLength < NEXT_TO_NO_TEXT;
    const addresses = links.addresses(scan.followed);
    const facts = {
      title: tidy(scan.title ?? "", LONGEST_TITLE),
      ...fingerprintOf(scan.counted, scan.content, links, names?.names),
      ...scan.metadata.signals(address, links, isBare && scan.scripts !== "loaded")
    };
    if (html !== streamed || wasEmpty) facts.readAnew = true;
    const page = { facts, links: addresses };
    const language = tidy(scan.metadata.language ?? scan.metadata.first("content-language") ?? "", 35);
    if (language) facts.language = language;
    noteWallSigns(facts, scan.content, address, html);
    const date = statedDate(scan, mainThings(scan.data));
    if (date) facts.statedDate = date;
    const isShell = wasEmpty || isBare && page.links.length === 0 || holdsOnlyAPlaceholder(scan.content);
    if (isShell && scan.scripts !== "none") facts.drawnByScript = true;
    const hasLinksOrText = page.links.length > 0 || !holdsOnlyAPlaceholder(scan.content);
    if (facts.drawnByScript && !wasEmpty && hasLinksOrText && /<h[12][\s>]/i.test(html)) facts.mayBeWhole = true;
    scan.metadata.addStreamed(facts, streamed, links);
    noteStub(facts, { html, address, textLength: scan.content.textLength, links });
    for (const extension of extensions) extension.finish?.(page, { scan, links });
    const ownText = closerLook(address, rules.site.basePath, html, page, scan.content.textLength);
    if (ownText) scanForContent(html, selection, ownText).extensions[0]?.finish?.(page, { scan, links });
    if (facts.nofollow) page.links = [];
    return page;
  };
}
function scanForContent(html, selection, startExtensions) {
  let hasMain = false;
  for (let attempt = 0; ; attempt++) {
    const extensions = startExtensions();
    const scan = new Scan(html, STRICTNESS[attempt], selection, extensions);
    const { content } = scan;
    const isEmpty = content.textLength === 0 && !content.hasReferences && !content.wasTrimmed;
    hasMain ||= content.hasMain;
    const isLast = !content.leftOut || attempt === STRICTNESS.length - (hasMain ? 2 : 1);
    if (!isEmpty || isLast) return { scan, extensions, wasEmpty: isEmpty || attempt > 0 };
  }
}
function holdsOnlyAPlaceholder(content) {
  return content.textLength < PLACEHOLDER_TEXT && !content.hasReferences;
}

// src/stages/extract/reading/jobs.ts
import { closeSync, openSync, readSync } from "node:fs";
function runJob(job, extract) {
  const read = (bytes2, charset) => {
    const html = decodeBuffer(bytes2, { transportLayerEncodingLabel: charset, defaultEncoding: "utf-8" });
    refuseIfCrowded(html);
    return extract(html, job);
  };
  if ("bytes" in job) return { size: job.bytes.length, page: read(job.bytes, job.charset) };
  const bytes = readUpTo(job);
  const hash = job.knownHash === void 0 ? void 0 : digest(bytes);
  return hash && hash === job.knownHash ? { size: bytes.length, hash } : { size: bytes.length, hash, page: read(bytes) };
}
var fileBuffer = Buffer.alloc(0);
function readUpTo({ path, maxBytes }) {
  if (fileBuffer.length !== maxBytes + 1) fileBuffer = Buffer.allocUnsafeSlow(maxBytes + 1);
  const descriptor = openSync(path, "r");
  try {
    let size = 0;
    for (let read = -1; read !== 0 && size <= maxBytes; size += read) {
      read = readSync(descriptor, fileBuffer, size, fileBuffer.length - size, null);
    }
    if (size > maxBytes) throw new RangeError(`larger than ${maxBytes / 2 ** 20} MB, the max-page-mb`);
    return fileBuffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

export {
  SPOT_KINDS,
  PART_OF_KIND,
  PLAIN_PLACE,
  SPOT_LENGTH,
  splitSpots,
  placeOf,
  kindOf,
  keyOf,
  amountOf,
  buttonAt,
  isNamedAsSignIn,
  isDated,
  yearOf,
  withYearsAdded,
  shapeOfPath,
  areNeighbours,
  listPathOf,
  segmentsOf,
  FEWEST_BRANCHES,
  foldersAdded,
  SUBSTANTIAL,
  FAINT,
  weigh,
  sharedPhrases,
  saysMore,
  createExtractor,
  runJob
};
