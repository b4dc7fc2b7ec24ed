import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  HOST_NAMES,
  hostConfigsIn,
  hostOfDomain,
  readHostFile
} from "./chunk-NTJUNTVA.js";
import {
  DOCUMENT_HEAD_BYTES,
  documentFacts,
  unreadable
} from "./chunk-HJU7S7IM.js";
import {
  readAsNetlify
} from "./chunk-MPRZBE45.js";
import {
  linesOf
} from "./chunk-TT3IURX3.js";
import {
  compileRedirects,
  isRedirect
} from "./chunk-BQRHG4ZB.js";
import {
  compilePattern,
  compileRules,
  fillIn
} from "./chunk-DODZBSS2.js";
import "./chunk-YOVFRMAC.js";
import {
  Speller,
  URL_STYLES,
  candidatesFor,
  catalogue,
  finderFor,
  isHtml,
  isListedType,
  nameAskedBy,
  withShadowsListed
} from "./chunk-5GU4ICXQ.js";
import {
  NO_ROBOTS,
  parseRobots
} from "./chunk-C3NMLICM.js";
import {
  suggestDir
} from "./chunk-ZMOLRPLI.js";
import {
  compileGlobs
} from "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import {
  contains
} from "./chunk-4Z6B2ADM.js";
import {
  Failure,
  codeOf,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  signalsFromHeaders
} from "./chunk-RYETMRNO.js";
import "./chunk-5PJ4NJLX.js";
import "./chunk-WPZCLPHM.js";
import {
  decoded,
  isAddress,
  pageKey,
  pathOf
} from "./chunk-UD4IZX43.js";
import {
  andMore,
  grouped
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/folder-source.ts
import path7 from "node:path";

// src/stages/source/folder/hosted-folder.ts
import path6 from "node:path";

// src/stages/source/folder/host-model.ts
function weighEvidence(host, live) {
  const { file, folder } = live?.serving ?? {};
  const serving = { ...host.serving, ...live?.serving };
  const sources = [(file || folder) && "the live site's answers", !(file && folder) && host.evidence].filter(Boolean);
  return { serving, evidence: sources.join(", and ") || void 0, doubt: live?.doubt, isFixed: false };
}
function withinStyle({ serving }, style) {
  const agrees = ["file", "folder"].every(
    (layout) => style[layout]?.every((spelling) => serving[layout]?.includes(spelling))
  );
  return { serving: agrees ? serving : {}, isFixed: true };
}
function hostModel(knowledge, { pages, speller, route, sentWith, whyBarred }) {
  const spellingOf = (address, name) => {
    if (address.endsWith("/")) return "slash";
    return address.toLowerCase().endsWith(name.slice(name.lastIndexOf("."))) ? "named" : "bare";
  };
  const isRewrittenTo = (address, name) => {
    const { status, to = "" } = route(address) ?? {};
    return status === 200 && isAddress(to) && (name === void 0 || pages.find(to) === name);
  };
  return {
    ...knowledge,
    shapeOf(address) {
      const name = pages.find(address);
      const layout = name && speller.layoutOf(name);
      return layout ? { layout, spelling: spellingOf(address, name) } : void 0;
    },
    answers(address) {
      const name = pages.find(address);
      if (isRewrittenTo(address, name) || name && pages.addresses.get(name) === address) return true;
      const layout = name && speller.layoutOf(name);
      const answering = layout ? speller.answering(name, layout) : void 0;
      if (!name || !answering) return void 0;
      const spelling = spellingOf(address, name);
      if (!answering.includes(spelling)) return false;
      const exact = speller.address(name, spelling);
      if (address === exact) return true;
      const { lowerCase, escapesPunctuation } = speller.serving;
      if (lowerCase || escapesPunctuation) return false;
      return decoded(address) === decoded(exact) || void 0;
    },
    respell(address, spelling) {
      const name = pages.find(address);
      const other = name && speller.address(name, spelling);
      const isFree = other && pages.find(other) === name && !route(other)?.forced && !whyBarred(other);
      return isFree ? other : void 0;
    },
    barredAs(address, spelling) {
      const name = pages.find(address);
      const other = name && speller.address(name, spelling);
      return other && pages.find(other) === name ? whyBarred(other) : void 0;
    },
    byName(address) {
      const name = pages.find(address);
      return name ? speller.byName(name) : address;
    },
    headersAt: (address) => sentWith(address).signals
  };
}

// src/stages/source/folder/hosts/identify.ts
import path3 from "node:path";

// src/stages/source/folder/hosts/find-configs.ts
import { existsSync as existsSync2, realpathSync as realpathSync2 } from "node:fs";
import path2 from "node:path";

// src/stages/source/folder/walk.ts
import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
const MOST_LINKS_TO_A_REPEAT = 2;
const LEADS_NOWHERE = /* @__PURE__ */ new Set(["ENOENT", "ENOTDIR", "ELOOP"]);
function walk(dir, settings) {
  const root = findRoot(dir);
  const tree = { root, files: /* @__PURE__ */ new Set(), omitted: /* @__PURE__ */ new Map(), undecodable: [] };
  const bounds = settings.followSymlinks ? void 0 : repositoryOf(root) ?? root;
  const queue = [{ prefix: "", real: root, linkedFrom: [] }];
  const entered = /* @__PURE__ */ new Set([root]);
  let linkedEntries = 0;
  function enter(name, real, linkedFrom) {
    entered.add(real);
    queue.push({ prefix: `${name}/`, real, linkedFrom });
  }
  function followLink(folder, name, link) {
    const target = resolveLink(tree, name, link);
    if (!target) return;
    const isFolder = target.stats.isDirectory();
    const linkedFrom = [...folder.linkedFrom, folder.real];
    const repeats = linkedFrom.length > MOST_LINKS_TO_A_REPEAT && entered.has(target.real);
    if (isFolder && (repeats || linkedFrom.some((place) => contains(target.real, place)))) {
      tree.omitted.set(name, { why: "loop", isFolder });
    } else if (bounds && !contains(bounds, target.real)) tree.omitted.set(name, { why: "outside", isFolder });
    else if (isFolder) enter(name, target.real, linkedFrom);
    else if (target.stats.isFile()) tree.files.add(name);
  }
  for (const folder of queue) {
    const entries = entriesOf(tree, folder, dir);
    if (folder.linkedFrom.length > 0) linkedEntries += entries.length;
    if (linkedEntries > settings.maxAddresses) throw tooManyLinked(folder, settings);
    for (const entry of entries) {
      const name = folder.prefix + entry.name;
      if (entry.name.startsWith(".") || entry.name === "node_modules") {
        tree.omitted.set(name, { why: "hidden", isFolder: !entry.isFile() });
      } else if (entry.isFile()) tree.files.add(name);
      else if (entry.isDirectory()) enter(name, path.join(folder.real, entry.name), folder.linkedFrom);
      else if (entry.isSymbolicLink()) followLink(folder, name, path.join(folder.real, entry.name));
    }
  }
  return tree;
}
function findRoot(dir) {
  try {
    return realpathSync.native(dir);
  } catch (error) {
    throw unusableRoot(dir, error);
  }
}
function unusableRoot(dir, error) {
  const remedy = "Build the site first, and give the folder that the build writes, such as public or dist.";
  const code = codeOf(error);
  if (code === "ENOENT")
    return new Failure(`dir: the folder "${dir}" does not exist (${path.resolve(dir)}). ${suggestDir(dir) ?? remedy}`);
  if (code === "ENOTDIR") return new Failure(`dir: "${dir}" is a file, not a folder. ${remedy}`);
  return new Failure(`dir: "${dir}" can't be read (${messageOf(error)}). Check its permissions.`);
}
function tooManyLinked(folder, { maxAddresses }) {
  return new Failure(
    `dir: symbolic links such as the one to "${folder.prefix}" lead to over ${grouped(maxAddresses)} files. Remove the links, or raise max-addresses.`
  );
}
function repositoryOf(folder) {
  if (existsSync(path.join(folder, ".git"))) return folder;
  const parent = path.dirname(folder);
  return parent === folder ? void 0 : repositoryOf(parent);
}
function entriesOf(tree, folder, dir) {
  try {
    const entries = readdirSync(folder.real, { withFileTypes: true });
    if (!entries.some(({ name }) => name.includes("\uFFFD"))) return entries;
    const undecodable = readdirSync(folder.real, "buffer").filter((name) => !isUtf8(name)).map(String);
    for (const name of undecodable) tree.undecodable.push(folder.prefix + name);
    const skipped = new Set(undecodable);
    return entries.filter(({ name }) => !skipped.has(name));
  } catch (error) {
    if (folder.prefix === "") throw unusableRoot(dir, error);
    tree.omitted.set(folder.prefix.slice(0, -1), { why: "unreadable", isFolder: true, cause: codeOf(error) });
    return [];
  }
}
function resolveLink(tree, name, link) {
  try {
    return { real: realpathSync.native(link), stats: statSync(link) };
  } catch (error) {
    const cause = codeOf(error) ?? "";
    if (!LEADS_NOWHERE.has(cause)) tree.omitted.set(name, { why: "unreadable", isFolder: false, cause });
    return void 0;
  }
}

// src/stages/source/folder/hosts/find-configs.ts
const PROJECT_FILES = ["package.json", "mkdocs.yml", "hugo.toml", "hugo.yaml", "Gemfile"];
const VERCEL_PREBUILT = ".vercel/output/static";
function deployedFolder(root, site, config) {
  const top = path2.resolve(root, "../".repeat(site.basePath.split("/").length - 2));
  if (path2.resolve(top, `.${decoded(site.basePath)}`) !== root) return root;
  const named = config?.publishes === void 0 ? void 0 : path2.resolve(path2.join(config.base, config.publishes));
  return top === named || isPrebuilt(top) ? top : root;
}
function isPrebuilt(folder) {
  return folder.endsWith(path2.normalize(`/${VERCEL_PREBUILT}`));
}
async function configsFor(root, site, only, warnings) {
  const top = repositoryOf(root) ?? (contains(process.cwd(), root) ? process.cwd() : path2.dirname(root));
  const found = /* @__PURE__ */ new Map();
  const isOurs = (folder) => [folder, path2.join(folder, decoded(site.basePath))].some(
    (one) => existsSync2(one) && realpathSync2.native(one) === root
  );
  const applies = ({ host, base, publishes }) => {
    if (host === "vercel" && isOurs(path2.join(base, VERCEL_PREBUILT))) return true;
    if (publishes === void 0) return contains(base, root) && !hasProjectBetween(base, root);
    return (host === "netlify" ? [base, top] : [base]).some((from) => isOurs(path2.join(from, publishes)));
  };
  let misnamed;
  for (let folder = root; ; folder = path2.dirname(folder)) {
    for (const config of await hostConfigsIn(folder, only)) {
      if (!found.has(config.host) && applies(config)) found.set(config.host, config);
      else if (namesNoFolder(config) && !hasProjectBetween(folder, root)) misnamed ??= config;
    }
    if (contains(folder, top)) break;
  }
  if (misnamed && found.size === 0) {
    warnings.push(
      `${path2.basename(misnamed.file)} deploys "${misnamed.publishes}", which doesn't exist, so its rules are not applied to "dir". If they should be, have both name the same folder.`
    );
  }
  return [...found.values()];
}
function namesNoFolder({ base, publishes }) {
  return publishes !== void 0 && !existsSync2(path2.join(base, publishes));
}
function hasProjectBetween(base, root) {
  for (let folder = path2.dirname(root); !contains(folder, base); folder = path2.dirname(folder)) {
    if (PROJECT_FILES.some((name) => existsSync2(path2.join(folder, name)))) return true;
  }
  return false;
}

// src/stages/source/folder/hosts/identify.ts
const PROFILES = {
  cloudflare: async (deployment) => (await import("./cloudflare-XCGNQ7FV.js")).profileOf(deployment),
  firebase: async (deployment) => (await import("./firebase-H2CZPBRC.js")).profileOf(deployment),
  "github-pages": async () => ({ serving: { file: ["named", "bare"], folder: ["slash", "named"] } }),
  netlify: async (deployment) => (await import("./netlify-WLNOAIZX.js")).profileOf(deployment),
  vercel: async (deployment) => (await import("./vercel-H5TVNX6S.js")).profileOf(deployment)
};
async function identifyHost(setting, site, tree) {
  const { hostname } = new URL(site.url);
  const warnings = [];
  const named = setting === "auto" ? hostOfDomain(hostname) : setting;
  if (named === "other") return { serving: {}, isGuess: false, warnings };
  const prebuilt = (named ?? "vercel") === "vercel" ? await prebuiltFor(deployedFolder(tree.root, site)) : void 0;
  const known = named ?? (prebuilt && "vercel");
  const configs = await configsFor(tree.root, site, known, warnings);
  const sign = known ? { host: known, by: prebuilt ? ".vercel/output" : setting === "auto" ? `the name ${hostname}` : '"host"' } : signInFiles(configs, tree, hostname, warnings);
  const config = configs.find(({ host }) => host === sign?.host);
  const top = deployedFolder(tree.root, site, config);
  const linesIn = (name) => linesOf(readHostFile(path3.join(top, name)));
  const deployment = { site, files: tree.files, config, prebuilt, linesIn, warnings };
  if (!sign) return { ...readAsNetlify(deployment), isGuess: true, warnings };
  const evidence = `${HOST_NAMES[sign.host]}, by ${config ? path3.basename(config.file) : sign.by}`;
  const { whyUndeployed: why, ...profile } = await PROFILES[sign.host](deployment);
  const prefix = top === tree.root ? "" : decoded(site.basePath).slice(1);
  return { ...profile, whyUndeployed: why && ((name) => why(prefix + name)), evidence, isGuess: false, warnings };
}
async function prebuiltFor(folder) {
  const file = path3.join(folder, "../config.json");
  const bytes = isPrebuilt(folder) ? readHostFile(file) : void 0;
  return bytes && { file, content: (await import("./config-syntax-V6LQM2UG.js")).parseConfig(file, bytes) };
}
function signInFiles(configs, { files, root }, hostname, warnings) {
  const signs = configs.map(({ host, file }) => ({ host, by: path3.basename(file) }));
  const builtForCloudflare = ["_routes.json", "_worker.js", "_worker.js/index.js"].find((name) => files.has(name));
  if (builtForCloudflare) return { host: "cloudflare", by: builtForCloudflare };
  if (signs.length === 1) return signs[0];
  if (signs.length > 1) {
    const names = signs.map(({ by }) => by).join(" and ");
    const choices = signs.map(({ host }) => host).join(" or ");
    warnings.push(`${names} name different hosts, so none of them is read. Set "host" to ${choices}.`);
    return void 0;
  }
  if (files.has("_redirects") || files.has("_headers")) return void 0;
  const [domain] = linesOf(readHostFile(path3.join(root, "CNAME")));
  return domain?.text.toLowerCase() === hostname ? { host: "github-pages", by: "the CNAME file" } : void 0;
}

// src/stages/source/folder/omissions.ts
import { existsSync as existsSync3 } from "node:fs";
import path4 from "node:path";
const EVIDENCE = {
  hidden: "a dot name or node_modules is in its path",
  loop: "behind a symbolic link that loops",
  outside: "behind a symbolic link that leaves the folder"
};
function answerIfOmitted(tree, asked) {
  if (tree.omitted.size === 0 || /(?:^|[/\\])\.\.(?:[/\\]|$)/.test(asked)) return void 0;
  for (const name of candidatesFor(asked)) {
    for (let place = name; place !== ""; place = place.slice(0, Math.max(place.lastIndexOf("/"), 0))) {
      const { why, cause } = tree.omitted.get(place) ?? {};
      if (why === "unreadable") return { kind: "unknown", evidence: `"${place}" can't be read (${cause})` };
      if (why && existsSync3(path4.join(tree.root, name))) return { kind: "not-a-page", evidence: EVIDENCE[why] };
    }
  }
  return void 0;
}
function omissionWarnings(tree, pages, fileTypes) {
  const omitted = (reason) => [...tree.omitted].filter(([name, { why, isFolder }]) => why === reason && (why === "unreadable" || isFolder || isPage(name))).map(([name]) => name);
  const isPage = (name) => isListedType(name, fileTypes);
  const groups = [
    [omitted("unreadable"), "can't be read, so the pages there are unknown. Check the permissions."],
    [omitted("outside"), "a symbolic link out of the folder is not followed. If it is deployed, set follow-symlinks."],
    [tree.undecodable, "a name that is not UTF-8 is left out. Rename it."],
    [pages.shadowed, "left out, since another file has the same address in this url-style. Remove one of the two."]
  ];
  return groups.filter(([names]) => names.length > 0).map(([names, text]) => `${someOf(names)}: ${text}`);
}
function someOf(names) {
  const shown = names.slice(0, 3).map((name) => `"${name}"`);
  return andMore(shown, names.length);
}

// src/stages/source/folder/read-file.ts
import { closeSync, openSync, readSync, statSync as statSync2 } from "node:fs";
import { isDeepStrictEqual } from "node:util";
async function readPageFile(file, reader, { state, maxPageMb }) {
  const { address, path: path8, outline, known, headers } = file;
  const reusable = isDeepStrictEqual(known?.headers, headers) ? known : void 0;
  const knownHash = reusable?.validator ?? (state === void 0 ? void 0 : "");
  try {
    if (!isHtml(path8)) return visitOf(file, readDocument(path8, knownHash));
    return visitOf(file, await reader.readFile({ address, path: path8, outline, knownHash, maxBytes: maxPageMb * 2 ** 20 }));
  } catch (error) {
    return unreadable(error);
  }
}
function readDocument(path8, knownHash) {
  const { size } = statSync2(path8);
  const head = Buffer.allocUnsafe(Math.min(size, DOCUMENT_HEAD_BYTES));
  const descriptor = openSync(path8, "r");
  try {
    const facts = documentFacts(head.subarray(0, readSync(descriptor, head)), size);
    return { hash: facts.fingerprint, page: facts.fingerprint === knownHash ? void 0 : { facts, links: [] } };
  } finally {
    closeSync(descriptor);
  }
}
function visitOf({ known, headers }, { hash, page }) {
  if (!page) return { answer: known };
  return {
    answer: { kind: "page", facts: page.facts, ...headers && { headers }, validator: hash },
    links: page.links
  };
}

// src/stages/source/folder/robots-file.ts
import path5 from "node:path";
async function robotsFor(tree, site, ask) {
  if (site.basePath === "/") return robotsIn(tree);
  const reply = await ask?.("/robots.txt", "same-origin") ?? "absent";
  if (reply === "outage") return void 0;
  if (reply === "absent" || reply.status !== 200) return NO_ROBOTS;
  return /^\s*<(?:!doctype|html)/i.test(reply.bytes.toString("utf8", 0, 100)) ? NO_ROBOTS : parseRobots(reply.bytes);
}
function unreadRobotsWarning(tree, site, seeds, obeyed) {
  if (site.basePath === "/") return [];
  const robots = robotsIn(tree);
  const triesToBar = (address) => Boolean(robots.barredBy(address) ?? robots.barredBy(address.slice(site.basePath.length - 1)));
  if (robots === NO_ROBOTS || !seeds.some((address) => triesToBar(address) && !obeyed.barredBy(address))) return [];
  return [
    `The folder's robots.txt bars nothing, since search engines read only ${site.origin}/robots.txt. To leave pages out, use exclude or noindex.`
  ];
}
function robotsIn(tree) {
  const bytes = readHostFile(path5.join(tree.root, "robots.txt"));
  return bytes ? parseRobots(bytes) : NO_ROBOTS;
}

// src/stages/source/folder/rules/headers.ts
const HEADERS_THAT_MATTER = ["x-robots-tag", "link", "refresh", "basic-auth"];
async function compileHeaders(rules, habits, site) {
  const relevant = [];
  for (const rule of rules) {
    const headers = rule.headers.filter(({ name }) => HEADERS_THAT_MATTER.includes(name));
    if (headers.length > 0 && await coversSite(rule, site)) relevant.push({ ...rule, headers });
  }
  const matching = await compileRules(relevant, habits);
  return (address) => {
    const matches = matching(pathOf(address));
    if (matches.length === 0) return {};
    const sent = new Map(HEADERS_THAT_MATTER.map((name) => [name, []]));
    for (const { rule, captures } of matches) {
      if (habits.lastHeaderWins) for (const { name } of rule.headers) sent.set(name, []);
      for (const { name, value } of rule.headers) {
        if (value === void 0) sent.set(name, []);
        else sent.get(name)?.push(fillIn(value, captures));
      }
    }
    const [robots = [], link = [], refresh = [], passwords = []] = sent.values();
    const locked = habits.obeysBasicAuth && passwords.length > 0;
    return { signals: signalsFromHeaders({ robots, link, refresh }, site, address), locked };
  };
}
async function coversSite({ origin }, site) {
  if (origin === void 0) return true;
  const labels = (url) => url.replace(/^https?:\//, "").replaceAll(".", "/");
  return (await compilePattern(labels(origin)))(labels(site.origin)) !== void 0;
}

// src/stages/source/folder/withheld.ts
function withholder({ site, settings, profile, onlyThese }) {
  const excludedBy = settings.urlStyle === "auto" && settings.exclude.length > 0 && compileGlobs(settings.exclude);
  const byName = new Speller(site, {});
  const allowed = new Set(onlyThese.map(({ address }) => pageKey(address)));
  return (name, address) => {
    const glob = excludedBy ? excludedBy(byName.usualAddress(name)) : void 0;
    if (glob !== void 0) return { kind: "skipped", reason: "excluded", evidence: `exclude: ${glob}` };
    const evidence = profile.whyUndeployed?.(name);
    if (evidence) return { kind: "gone", evidence };
    if (allowed.size === 0 || allowed.has(pageKey(address))) return void 0;
    return { kind: "skipped", reason: "robots-txt", evidence: "a new page waits until robots.txt can be read" };
  };
}

// src/stages/source/folder/hosted-folder.ts
async function hostFolder(job) {
  const { settings, site, listed, context } = job;
  const tree = walk(settings.dir ?? ".", settings);
  const identified = await identifyHost(settings.host, site, tree);
  const { redirects = [], headers = [], habits = {} } = identified;
  const route = await compileRedirects(redirects, habits, site);
  const sentWith = await compileHeaders(headers, habits, site);
  const ask = settings.previous === "live" ? (await import("./ask-CYQQQ7J6.js")).askerFor(site, settings, context) : void 0;
  const knownRobots = await robotsFor(tree, site, ask);
  const robots = knownRobots ?? NO_ROBOTS;
  const excludedBy = compileGlobs(settings.exclude);
  const whyBarred = (address) => {
    const [glob, line] = [excludedBy(address), robots.barredBy(address)];
    if (glob !== void 0) return { kind: "skipped", reason: "excluded", evidence: `exclude: ${glob}` };
    return line === void 0 ? void 0 : { kind: "skipped", reason: "robots-txt", evidence: line };
  };
  const style = settings.urlStyle === "auto" ? void 0 : URL_STYLES[settings.urlStyle];
  const isPlain = (address) => !whyBarred(address) && !route(address)?.forced;
  const live = ask && !style ? await probe(job, tree, ask, isPlain) : void 0;
  const knowledge = style ? withinStyle(identified, style) : weighEvidence(identified, live);
  const speller = new Speller(site, knowledge.serving);
  const anyCase = knowledge.serving.lowerCase ?? (knowledge.doubt !== void 0 || habits.anyCase === true);
  const isOutage = knowledge.doubt === "outage";
  const keepsHtml = (!isOutage || listed.some(({ address }) => address.endsWith(".html"))) && knowledge.serving.file?.every((spelling) => spelling === "named");
  const find = finderFor(tree.files, site, anyCase, keepsHtml);
  const found = catalogue(tree.files, find, style ? new Speller(site, style) : speller, settings.fileTypes);
  const pages = isOutage ? withShadowsListed(found, listed) : found;
  const host = hostModel(knowledge, { pages, speller, route, sentWith, whyBarred });
  if (redirects.length > 0) followRespellingRules(pages, route, host);
  const seeds = [...pages.addresses.values()];
  const warnings = [
    ...unreadRobotsWarning(tree, site, seeds, robots),
    ...knownRobots ? [] : [`${site.origin}/robots.txt can't be read just now, so what it bars is not known.`],
    ...omissionWarnings(tree, pages, settings.fileTypes),
    ...identified.warnings,
    ...identified.isGuess ? disputedPageWarning(seeds, route) : []
  ];
  for (const warning of warnings) context.warn(warning);
  const whyWithheld = withholder({ site, settings, profile: identified, onlyThese: knownRobots ? [] : listed });
  return { tree, pages, robots, route, sentWith, whyWithheld, host };
}
async function probe(job, tree, ask, isPlain) {
  const { site, listed, reader, settings } = job;
  const factsOf = async (name) => {
    const file = { address: site.basePath, path: path6.join(tree.root, name), headers: void 0 };
    const { answer } = await readPageFile(file, reader, settings);
    return answer.kind === "page" ? answer.facts : void 0;
  };
  return (await import("./probes-5MMOEHM5.js")).probeHost({
    site,
    files: tree.files,
    listed,
    ask,
    reader,
    factsOf,
    isPlain
  });
}
function followRespellingRules({ addresses, find }, route, host) {
  for (const [name, address] of addresses) {
    const routing = route(address);
    const { to = "" } = routing?.forced && isRedirect(routing) ? routing : {};
    if (isAddress(to) && !to.includes("?") && find(to) === name && host.answers(to) !== false) addresses.set(name, to);
  }
}
function disputedPageWarning(seeds, route) {
  const disputed = seeds.find((address) => {
    const routing = route(address);
    return routing && isRedirect(routing) && !routing.forced && routing.to !== address;
  });
  if (!disputed) return [];
  return [
    `${disputed} has both a file and a rule in _redirects. Netlify serves the file, as is assumed here, while Cloudflare redirects. Set host to netlify or cloudflare.`
  ];
}

// src/stages/source/folder/folder-source.ts
const CAPACITY = 400;
async function openFolder({ settings, site, listed = [], readerFor, context }) {
  const reader = readerFor(site);
  const folder = await hostFolder({ settings, site, listed, reader, context }).catch(async (error) => {
    await reader.close();
    throw error;
  });
  const { tree, pages, route, sentWith } = folder;
  const absolute = (name) => name && tree.root + path7.sep + name;
  function resolve(address) {
    const file = pages.find(address);
    const routing = route(address);
    if (!routing || file && !routing.forced) return { file };
    if (isRedirect(routing)) return routing.to === address ? { file } : { routing };
    const target = routing.status === 200 && routing.to && isAddress(routing.to) ? pages.find(routing.to) : void 0;
    return file && target === file ? { file } : { file: target, routing };
  }
  function answerByRule({ status, to, catchAll, toServer, evidence }, file) {
    if (status >= 400 || to === void 0) return { kind: "gone", evidence };
    if (status >= 300) return { kind: "redirect", to, evidence };
    const own = file && pages.addresses.get(file);
    if (own && !catchAll) return { kind: "respelling", to: own };
    if (file || !isAddress(to) || toServer) return { kind: "not-a-page", evidence };
    return { kind: "gone", evidence: `${evidence}, but there is no file for ${pathOf(to)}` };
  }
  async function visit(address, options) {
    const { file, routing } = resolve(address);
    const omitted = routing?.forced || file ? void 0 : answerIfOmitted(tree, nameAskedBy(site, address));
    if (omitted) return { answer: omitted };
    if (routing) return { answer: answerByRule(routing, file) };
    if (!file) return { answer: { kind: "gone", evidence: "no such file" } };
    const own = pages.addresses.get(file);
    if (own === void 0) {
      const evidence = isListedType(file, settings.fileTypes) ? "another file has its address" : "not in file-types";
      return { answer: { kind: "not-a-page", evidence } };
    }
    if (own !== address) return { answer: { kind: "respelling", to: own } };
    const withheld = folder.whyWithheld(file, address);
    if (withheld) return { answer: withheld };
    const { signals, locked } = sentWith(address);
    if (locked) return { answer: { kind: "not-a-page", evidence: "behind a password, by a Basic-Auth header" } };
    const pageFile = { ...options, address, path: absolute(file), headers: signals };
    return readPageFile(pageFile, reader, settings);
  }
  return {
    kind: "folder",
    site,
    robots: folder.robots,
    host: folder.host,
    seeds: [...pages.addresses.values()],
    capacity: CAPACITY,
    visit,
    fileOf: (address) => absolute(pages.find(address)),
    serve(address) {
      const { file, routing } = resolve(address);
      return { file: absolute(file), routing };
    },
    headersOf: sentWith,
    close: () => reader.close()
  };
}
export {
  openFolder
};
