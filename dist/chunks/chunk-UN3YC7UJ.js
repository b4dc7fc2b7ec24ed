import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  suggestSiteUrl
} from "./chunk-ZMOLRPLI.js";
import {
  OPTIONS,
  optionName,
  publishingProblems,
  variableName
} from "./chunk-NIC3BX5O.js";
import {
  folderPlace,
  placeContains
} from "./chunk-4Z6B2ADM.js";
import {
  Failure,
  OptionsError
} from "./chunk-BLRPWVGQ.js";

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/options/conflicts.ts
function conflictsIn(settings, command) {
  const problems = publishingProblems(settings);
  if (settings.dir && settings.crawlUrl) problems.push("dir and crawl-url: a run reads one source, so give only one.");
  const { state, dir, out } = settings;
  const publicPlace = state && [dir ? folderPlace(dir) : void 0, out].find((place) => place && placeContains(place, state));
  if (publicPlace && command === "generate") {
    problems.push(`state: it names unlisted pages, so keep it outside "${publicPlace.label}", which gets published.`);
  }
  return problems;
}

// src/options/parse.ts
function parseOptions(command, raw, shellProblems = []) {
  const problems = [...shellProblems];
  for (const key of Object.keys(raw)) {
    if (!Object.hasOwn(OPTIONS, key)) problems.push(unknownOption(key, Object.keys(OPTIONS)));
  }
  const values = {};
  for (const [key, declaration] of Object.entries(OPTIONS)) {
    const complain = (problem) => void problems.push(`${optionName(key)}: ${problem}.`);
    const applies = declaration.commands.includes(command);
    const given = applies ? itemsOf(raw[key], declaration) : [];
    if (applies && declaration.required && !declaration.only && given.length === 0) {
      const stated = key === "siteUrl" && suggestSiteUrl(itemsOf(raw.dir, declaration)[0]);
      complain(`this is required. ${stated || declaration.help.slice(0, -1)}`);
    }
    if (!declaration.list && given.length > 1) complain(`give it once, not ${given.length} times`);
    const items = given.length > 0 ? given : itemsOf(declaration.default, declaration);
    const parsed = items.flatMap((item) => parseItem(item, declaration, complain));
    values[key] = declaration.list ? parsed : parsed[0];
  }
  const settings = values;
  problems.push(...conflictsIn(settings, command));
  if (problems.length > 0) throw new OptionsError(problems);
  return settings;
}
function itemsOf(input, declaration) {
  if (input === void 0 || input === null) return [];
  if (Array.isArray(input)) return input.flatMap((item) => itemsOf(item, declaration));
  if (typeof input === "number" || typeof input === "boolean" || input instanceof URL) return [String(input)];
  if (typeof input !== "string") return [input];
  const pieces = declaration.list ? input.split(declaration.kind.commas ? /[,\s]/ : /[\r\n]/) : [input];
  return pieces.map(
    (piece) => piece.trim().replace(/^(["'])([^"']*)\1$/, "$2").trim()
  ).filter((piece) => piece !== "");
}
function parseItem(item, { kind }, complain) {
  if (kind.passes?.(item)) return [item];
  try {
    if (typeof item !== "string") throw new Failure(`give text, not a value of type ${typeof item}`);
    return [kind.parse(item)];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const showable = typeof item === "string" && !kind.secrets && !/:.*@|\?.*=/.test(item.slice(0, 200));
    complain(showable ? `"${item.slice(0, 200)}" won't do; ${error.message}` : error.message);
    return [];
  }
}
function unknownOption(name, known, what = "option") {
  const nearest = closest(name, known);
  const remedy = distance(name, nearest) <= Math.min(3, name.length / 2) ? `Did you mean ${nearest}?` : 'See "sitemap-keeper --help".';
  return `${name}: there is no such ${what}. ${remedy}`;
}
function optionsFromVariables(variables) {
  const pairs = Object.keys(OPTIONS).map((key) => [key, variables[variableName(key)]]);
  return Object.fromEntries(pairs.filter(([, value]) => value?.trim()));
}
function optionsFor(command, shell) {
  const offered = Object.entries(OPTIONS).filter(
    ([, { commands, only }]) => commands.includes(command) && (only?.includes(shell) ?? true)
  );
  return offered.map(([key]) => key);
}

export {
  distance,
  closest,
  parseOptions,
  unknownOption,
  optionsFromVariables,
  optionsFor
};
