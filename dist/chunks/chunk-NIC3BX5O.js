import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  languageTag
} from "./chunk-JYZHA4ID.js";
import {
  choice,
  duration,
  flag,
  localPath,
  pathOrBucket,
  positiveNumber,
  secret,
  siteAddress,
  text,
  webAddress,
  wholeNumber
} from "./chunk-VR5C5AB4.js";
import {
  isTraversal,
  parse
} from "./chunk-2GDP35TQ.js";
import {
  compileGlobs
} from "./chunk-CR76N74B.js";
import {
  FREQUENCY_REMEDY,
  MAX_BYTES,
  MAX_ENTRIES,
  MEBIBYTE,
  PRIORITY_REMEDY,
  toChangefreq,
  toPriority
} from "./chunk-XPYRK7QW.js";
import {
  Failure
} from "./chunk-BLRPWVGQ.js";
import {
  decoded
} from "./chunk-UD4IZX43.js";
import {
  FINDING_KINDS
} from "./chunk-6RK5P74Q.js";

// src/options/kinds/google.ts
import { domainToASCII } from "node:url";
const SECRET_FIELDS = ["private_key", "private_key_id", "client_secret", "refresh_token"];
const LONGEST_PATH = 1024;
function parseGoogleKey(text2) {
  let key;
  try {
    key = JSON.parse(text2);
  } catch {
    throw new Failure("this is not valid JSON; give the key file whole, as Google Cloud downloads it");
  }
  if (typeof key?.type === "string") return key;
  throw new Failure('this JSON has no "type"; give the key of a service account, not that of an OAuth client');
}
function secretsInGoogleKey(key) {
  const values = SECRET_FIELDS.map((field) => key[field]).filter((value) => typeof value === "string");
  return values.flatMap((value) => value.split(/\r?\n/)).filter((line) => line !== "" && !line.startsWith("-----"));
}
const googleCredentials = {
  placeholder: "JSON|PATH",
  parse(value) {
    const text2 = /^e[wy][\w+/=\s]{200,}$/.test(value) ? Buffer.from(value, "base64").toString() : value;
    const isPath = text2.length < LONGEST_PATH && !/[{"\n]|PRIVATE KEY/.test(text2);
    return isPath ? { path: localPath.parse(text2) } : { key: parseGoogleKey(text2), text: value };
  },
  secrets: (value) => "key" in value ? [value.text, ...secretsInGoogleKey(value.key)] : []
};
const googleProperty = {
  placeholder: "PROPERTY",
  parse(value) {
    if (/^auto$/i.test(value)) return "auto";
    if (/^https?:/i.test(value)) return siteAddress.parse(value);
    const domain = domainToASCII(value.replace(/^sc-domain:\s*|\/$/gi, ""));
    if (/^[\w-]+(?:\.[\w-]+)+$/.test(domain) && !/[/?#]./.test(value)) return `sc-domain:${domain}`;
    throw new Failure("give sc-domain:example.com, a URL prefix such as https://example.com/, or auto");
  }
};

// src/options/groups/action.ts
const ACTION_COMMANDS = ["generate", "notify", "check"];
const hostPattern = {
  placeholder: "HOST",
  commas: true,
  parse(value) {
    const host = value.toLowerCase().replace(/^https?:\/\/|\/$/g, "");
    if (!/^(?:[\w*-]+\.)*[\w*-]+(?::\d+)?$/.test(host) || host.includes("**")) {
      throw new Failure("give a host name such as *.preview.example.com, where * stands for part of one label");
    }
    if (/\*[^.]*(?:\.[^.]*)?$|^\*\.(?:vercel\.app|netlify\.app|pages\.dev)$/.test(host)) {
      throw new Failure(
        "anyone can own such a name. Spell out your part, as in shop-*-acme.vercel.app, *--shop.netlify.app or *.shop.pages.dev"
      );
    }
    return host;
  }
};
const oneFinding = choice(...FINDING_KINDS);
const findingKind = { ...oneFinding, parse: (value) => oneFinding.parse(value.replace(/s$/i, "")) };
const only = ["action"];
const actionOptions = {
  command: {
    kind: choice(...ACTION_COMMANDS),
    default: "generate",
    commands: ACTION_COMMANDS,
    only,
    help: "What the step does. `notify` is the step for after a deploy, and `check` validates a sitemap."
  },
  sitemap: {
    kind: text("FILE|URL"),
    commands: ["check"],
    only,
    help: "The file or address of the sitemap that `check` validates."
  },
  preview: {
    kind: flag,
    defaultNote: "true for pull requests, merge queues and deployments outside production",
    commands: ACTION_COMMANDS,
    only,
    help: "Compare with production and report, but publish nothing and notify nobody."
  },
  productionEnvironment: {
    kind: text("NAME"),
    list: true,
    defaultNote: "those that the event marks or names as production",
    commands: ACTION_COMMANDS,
    only,
    help: "The deployment environments that are production. Any other is a preview."
  },
  trustedHost: {
    kind: hostPattern,
    list: true,
    commands: ["generate"],
    only,
    help: "Send `header` to a preview address from the event if its host matches, as in `*.preview.example.com`."
  },
  failOn: {
    kind: findingKind,
    list: true,
    commands: ["generate"],
    only,
    help: "Fail the step when there is a finding of one of these kinds."
  },
  comment: {
    kind: flag,
    default: "true",
    commands: ["generate"],
    only,
    help: "Keep one comment up to date on the pull request."
  },
  cache: {
    kind: choice("auto", "all", "off"),
    default: "auto",
    commands: ["generate", "notify"],
    only,
    help: "What of the state the Actions cache keeps. `auto` holds back unlisted pages that a public repository's forks could not find by themselves."
  },
  workflowToken: {
    kind: secret("TOKEN"),
    defaultNote: "the workflow's own token",
    commands: ACTION_COMMANDS,
    only,
    help: "Filled in by the runner, to stand in for `github-token`. Leave it out."
  }
};

// src/options/groups/check.ts
const checkOptions = {
  indexable: {
    kind: flag,
    default: "false",
    commands: ["check"],
    help: "Also fetch each entry, and report those that a search engine would not index."
  }
};

// src/options/kinds/declare.ts
const COMMANDS = ["generate", "notify", "check", "explain", "coverage"];
const SURVEYING = ["generate", "explain"];
const READING_OUR_FILES = ["generate", "explain", "notify", "coverage"];

// src/options/kinds/glob.ts
const globKind = {
  placeholder: "GLOB",
  parse(glob) {
    compileGlobs([glob]);
    return glob;
  }
};

// src/options/kinds/selector.ts
const PLAIN_PSEUDO = /^(?:(?:first|last|only)-(?:child|of-type)|empty|root|checked|disabled|enabled|(?:any-)?link|first|last)$/;
const NTH_PSEUDO = /^nth-(?:last-)?(?:child|of-type)$/;
const NTH = /^(?:odd|even|[+-]?\d+|[+-]?\d*n(?: *[+-] *\d+)?)$/i;
const selectorKind = {
  placeholder: "CSS",
  parse(value) {
    try {
      parse(value).forEach(checkSelector);
      return value;
    } catch (error) {
      const cause = error instanceof Failure ? ` (${error.message})` : "";
      throw new Failure(`give a CSS selector such as .advert or "main > p:last-child"${cause}`);
    }
  }
};
function checkSelector(parts) {
  const last = parts.at(-1);
  if (!last || isTraversal(last)) throw new Failure("this one ends too soon");
  for (const part of parts) {
    if (part.type === "pseudo" && !isSupported(part.name, part.data))
      throw new Failure(`:${part.name} can't be used so`);
    if (part.type === "attribute" && part.ignoreCase === "quirks" && /^[.#]/.test(part.value)) {
      throw new Failure("a dot or # is doubled");
    }
    if (part.type === "pseudo-element") throw new Failure(`::${part.name} is no element`);
    if (part.type === "parent" || part.type === "column-combinator" || "namespace" in part && part.namespace !== null) {
      throw new Failure("< and | have no meaning here");
    }
  }
}
function isSupported(name, argument) {
  if (argument === null) return PLAIN_PSEUDO.test(name);
  if (typeof argument === "string") return name === "contains" || NTH_PSEUDO.test(name) && NTH.test(argument.trim());
  argument.forEach(checkSelector);
  return /^(?:not|is|where|has)$/.test(name);
}

// src/options/groups/content.ts
const contentOptions = {
  contentSelector: {
    kind: selectorKind,
    commands: SURVEYING,
    shapes: "fingerprint",
    help: "The part of each page that counts as its content."
  },
  ignoreSelector: {
    kind: selectorKind,
    list: true,
    commands: SURVEYING,
    shapes: "fingerprint",
    help: "Parts whose changes don't move a date."
  },
  images: { kind: flag, default: "false", commands: SURVEYING, shapes: "facts", help: "List each page's images." },
  videos: { kind: flag, default: "false", commands: SURVEYING, shapes: "facts", help: "List each page's videos." },
  news: {
    kind: flag,
    default: "false",
    commands: SURVEYING,
    shapes: "facts",
    help: "Write a news sitemap of the last two days."
  },
  forms: {
    kind: globKind,
    list: true,
    commands: SURVEYING,
    shapes: "facts",
    help: "On these pages, follow GET forms through their choices."
  },
  maxFormChoices: {
    kind: wholeNumber(1),
    default: "10000",
    commands: SURVEYING,
    shapes: "facts",
    help: "The most addresses that one form may give."
  }
};

// src/options/groups/coverage.ts
const coverageOptions = {
  maxInspections: {
    kind: wholeNumber(0),
    defaultNote: "what is left of the day's quota",
    commands: ["coverage"],
    help: "The most pages to ask Google about in this run. With 0, only what is remembered is shown."
  },
  dailyQuota: {
    kind: wholeNumber(1),
    default: "2000",
    commands: ["coverage"],
    help: "The inspections a day that all runs with one `state` may use. Lower it to leave some of Google's 2,000 to other tools."
  }
};

// src/model/secret-spellings.ts
const ESCAPE = /%(?:25)*([\da-f]{2})|\\+(?:u00|x)([\da-f]{2})|&(?:amp;)*#(x?)0*([\da-f]{2,3});|&(?:amp;)*(amp|quot|apos|lt|gt);|\\/g;
const NAMED = { amp: "&", quot: '"', apos: "'", lt: "<", gt: ">" };
const SHORTEST_ENCODED = 8;
function flattened(text2) {
  return text2.toLowerCase().replace(ESCAPE, (_all, percent, script, isHex, number, name) => {
    const code = Number.parseInt(percent ?? script ?? number, number && !isHex ? 10 : 16);
    const character = Number.isNaN(code) ? NAMED[name] ?? "" : String.fromCharCode(code).toLowerCase();
    return character === "\\" ? "" : character;
  }).replace(/[+ ]/g, "-").replaceAll("_", "/");
}
function encodingsOf(secret2) {
  if (secret2.length < SHORTEST_ENCODED) return [];
  const inBase64 = [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(" ".repeat(offset) + secret2);
    return bytes.toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor(bytes.length * 4 / 3));
  });
  return [...inBase64, Buffer.from(secret2).toString("hex")];
}
function anywhere(secret2) {
  const spellings = [secret2.replace(/(?<=\w{6})=+$/, ""), ...encodingsOf(secret2)].map(flattened);
  return (text2) => {
    const flat = flattened(text2);
    return spellings.some((spelling) => flat.includes(spelling));
  };
}
function aloneAfter(marks, secret2) {
  const encodings = encodingsOf(secret2).map(flattened);
  const alone = new RegExp(`[${marks}]${flattened(secret2).replace(/\W/g, "\\$&")}(?![\\w.-])`);
  return (text2) => {
    const flat = flattened(text2);
    return alone.test(flat) || encodings.some((encoding) => flat.includes(encoding));
  };
}
const PIECES = [/[^\s/?&=#;,"'<>()]+/g, /[^\s?&="<>]+/g, /[^\s?&"<>]+/g, /\S+/g, /.+/gs];
function hideWhere(holdsSecret, text2) {
  let rest = text2;
  for (const pieces of PIECES) {
    if (!holdsSecret(rest)) break;
    rest = rest.replace(pieces, (piece) => holdsSecret(piece) ? "***" : piece);
  }
  return rest;
}

// src/options/kinds/header-secrets.ts
const CREDENTIAL_NAME = /auth|token|key|secret|pass|access|sess|sig|cred|jwt|preview/i;
const WORDS = /^(?:[a-z]{1,12}|\d{1,8})(?:[ ._,/-](?:[a-z]{1,12}|\d{1,8}))*$/i;
const LONGEST_WEAK_PASSWORD = 11;
const LONGEST_SHORT_NAME = 9;
function secretsInHeader({ value }) {
  const parts = Array.from(value.matchAll(/(?:^[a-z-]+ +(?=\S+$)|=)"?([^\s;"]+)/gi), ([, part = ""]) => part);
  const login = /^Basic /i.test(value) ? Buffer.from(parts[0] ?? "", "base64").toString() : "";
  const password = login.includes(":") ? [login, login.slice(login.indexOf(":") + 1)] : [];
  return [.../* @__PURE__ */ new Set([value, ...parts, ...parts.map(decoded), ...password])];
}
function echoTestFor({ name, value }, secret2) {
  if (/^https?:\/\/[^?@]*$/.test(secret2) || /-host$/i.test(name)) return () => false;
  const label = /^cookie$/i.test(name) ? value.split(";").find((cookie) => cookie.includes(secret2)) ?? value : name;
  if (CREDENTIAL_NAME.test(label)) {
    return WORDS.test(secret2) && secret2.length <= LONGEST_WEAK_PASSWORD ? aloneAfter("=/", secret2) : anywhere(secret2);
  }
  return WORDS.test(secret2) || secret2.length <= LONGEST_SHORT_NAME ? aloneAfter("=", secret2) : anywhere(secret2);
}

// src/options/groups/crawl.ts
const CRAWLING = [...SURVEYING, "check"];
const RESERVED_HEADER = /^(?:host|connection|keep-alive|upgrade|expect|te|range|if-.*|content-length|(?:transfer|accept)-encoding|proxy-.*)$/i;
const header = {
  placeholder: '"NAME: VALUE"',
  parse(line) {
    const [, name, rest] = /^([\w!#$%&'*+.^`|~-]+)\s*:(.*)$/s.exec(line) ?? [];
    if (name === void 0 || rest === void 0) throw new Failure('write each one as "Name: value"');
    const value = rest.trim();
    if (RESERVED_HEADER.test(name)) throw new Failure(`${name} is the crawler's own to set, so leave it out`);
    if (/^(?:Bearer|Basic)?$/i.test(value)) {
      throw new Failure("one has a name and no value. If the value comes from a secret, check that the secret is set");
    }
    if (/[^\t -~]/.test(value)) throw new Failure("a value may hold only plain ASCII: check for a curly quote");
    return { name, value };
  },
  // Tokens rotate, and a hash of a weak password is as good as the password.
  publicPart: ({ name }) => name,
  secrets: secretsInHeader
};
const timeLimit = {
  ...duration,
  parse(value) {
    const milliseconds = duration.parse(value);
    if (milliseconds === 0) throw new Failure("give a time above 0, such as 30s");
    return milliseconds;
  }
};
const crawlOptions = {
  crawlUrl: {
    kind: siteAddress,
    defaultNote: "`site-url`",
    commands: SURVEYING,
    help: "Crawl this preview instead, and list its pages under `site-url`."
  },
  header: {
    kind: header,
    list: true,
    commands: CRAWLING,
    shapes: "facts",
    help: "A request header, as `Name: value`. It goes to the crawled origin only, and is never shown."
  },
  waitForDeploy: {
    kind: duration,
    default: "30s",
    commands: SURVEYING,
    help: "How long to wait for a preview that isn't up yet."
  },
  concurrency: {
    kind: wholeNumber(1, 512),
    defaultNote: "`64`; `16` on Vercel",
    commands: CRAWLING,
    help: "The most requests at once. A crawl uses fewer where more would only slow the host."
  },
  rate: { kind: positiveNumber, commands: CRAWLING, help: "The most requests a second." },
  pageTimeout: {
    kind: timeLimit,
    default: "15s",
    commands: CRAWLING,
    help: "The time limit for one page, its body included."
  },
  retries: {
    kind: wholeNumber(0, 10),
    default: "3",
    commands: CRAWLING,
    help: "How often to ask again after a network fault or a 5xx."
  },
  maxOutage: {
    kind: duration,
    default: "25s",
    commands: CRAWLING,
    help: "How long to wait for a host that stops answering. One that answers 429, or bans the crawl, gets five times as long."
  }
};

// src/options/groups/folder.ts
const folderOptions = {
  dir: {
    kind: localPath,
    commands: [...SURVEYING, "notify", "coverage"],
    help: "Read this build folder instead of crawling."
  },
  urlStyle: {
    kind: choice("auto", "file", "clean", "slash", "no-slash", "literal"),
    default: "auto",
    commands: SURVEYING,
    shapes: "facts",
    help: "How the host serves a.html and b/index.html: `file` (/a.html, /b/), `clean` (/a, /b/), `slash` (/a/, /b/), `no-slash` (/a, /b) or `literal` (/a.html, /b/index.html). `auto` works it out."
  },
  host: {
    kind: choice("auto", "cloudflare", "firebase", "github-pages", "netlify", "vercel", "other"),
    default: "auto",
    commands: SURVEYING,
    help: "Who serves the folder, and so whose configuration files are read. With `other`, none are."
  },
  followSymlinks: {
    kind: flag,
    default: "false",
    commands: SURVEYING,
    help: "Also follow symbolic links that lead out of the folder and its git repository."
  }
};

// src/options/groups/history.ts
const allowance = {
  placeholder: "N%|N",
  parse(value) {
    if (/^\d+$/.test(value)) return { pages: Number(value) };
    const percent = Number(/^(\d*\.?\d+) ?%$/.exec(value)?.[1]);
    if (percent <= 100) return { percent };
    throw new Failure("give a share from 0% to 100%, or a whole number of pages");
  }
};
const historyOptions = {
  state: {
    kind: pathOrBucket,
    defaultNote: "none; the Action and the Lambda keep one by themselves",
    commands: [...SURVEYING, "notify", "coverage"],
    help: "A private folder or S3 prefix that makes re-runs cheap and remembers what was announced."
  },
  previous: {
    kind: choice("destination", "live", "sitemap", "none"),
    default: "destination",
    defaultNote: "`destination`; `live` in the Action",
    commands: [...SURVEYING, "notify", "coverage"],
    help: "Where the last ledger is read. `live`: the destination, then the deployed site. `sitemap`: none, but the published dates stay. `none`: all dates are lost."
  },
  movedFrom: {
    kind: siteAddress,
    commands: ["generate"],
    help: "The site's address before it moved to another domain or path, so that its dates move with it."
  },
  confirm: {
    kind: choice("pages", "first-deploy"),
    defaultNote: "none; `first-deploy` when a job of the Action that asked for it is re-run",
    commands: ["generate"],
    help: "For one run. `pages`: what looks like an outage is meant. `first-deploy`: the live site has no ledger yet."
  },
  maxRemoved: {
    kind: allowance,
    default: "25%",
    commands: ["generate"],
    help: "Refuse to drop more of the listed pages than this. Ten or fewer always pass."
  },
  dryRun: {
    kind: flag,
    default: "false",
    commands: ["generate", "notify"],
    help: "Report only: write and send nothing."
  }
};

// src/options/groups/lists.ts
const urlList = {
  placeholder: "FILE|URL",
  parse: (value) => (/^[a-z][a-z\d+.-]+:\/\//i.test(value) ? webAddress : localPath).parse(value),
  passes: (input) => typeof input === "object"
};
const listOptions = {
  urls: {
    kind: urlList,
    list: true,
    commands: SURVEYING,
    help: "A file or web address that names more pages: a plain list, CSV, JSON, an RSS or Atom feed, or a sitemap."
  },
  dateOrder: {
    kind: choice("day-first", "month-first"),
    commands: SURVEYING,
    help: "How to read a date such as 01/02/2024 in an address list. Without it, such a date stops the run."
  }
};

// src/options/groups/notify.ts
const NOTIFYING = ["generate", "notify"];
const indexnowKey = {
  ...secret("KEY"),
  parse(value) {
    if (/^[a-z\d-]{8,128}$/i.test(value)) return value;
    throw new Failure('give 8 to 128 letters, digits and hyphens; "openssl rand -hex 16" makes a key');
  }
};
function isToken([name, value]) {
  return /key|token|secret|auth|pass|sig/i.test(name) || /^[\w+/=-]{16,}$/.test(value);
}
function endpoint(...ownParameters) {
  return {
    placeholder: "URL",
    parse(value) {
      const url = new URL(webAddress.parse(value));
      for (const name of ownParameters) if (url.searchParams.has(name)) url.searchParams.delete(name);
      return url.href;
    },
    secrets: (value) => [...new URL(value).searchParams].filter(isToken).map(([, token]) => token)
  };
}
const notifyOptions = {
  indexnowKey: {
    kind: indexnowKey,
    commands: [...NOTIFYING, "check"],
    help: "Tell IndexNow (Bing, Yandex and others) which pages changed. Its key file is published beside the sitemap."
  },
  indexnowEndpoint: {
    kind: endpoint("url", "key", "keyLocation"),
    default: "https://api.indexnow.org/indexnow",
    commands: NOTIFYING,
    help: "Where IndexNow notices go. Each engine shares them with the others."
  },
  indexnowAll: {
    kind: flag,
    default: "false",
    commands: NOTIFYING,
    help: "Send IndexNow every page, not just the changes: once with a `state`, on every run without one."
  },
  googleCredentials: {
    kind: googleCredentials,
    defaultNote: "the machine's own, such as workload identity",
    commands: [...NOTIFYING, "coverage"],
    help: "Submit the sitemap to Search Console with this service account's key, as JSON or the path of its file."
  },
  googleProperty: {
    kind: googleProperty,
    defaultNote: "`auto`, given `google-credentials`",
    commands: [...NOTIFYING, "coverage"],
    help: "Submit the sitemap to this Search Console property: `sc-domain:example.com`, a URL prefix, or `auto` to find it."
  },
  googleEndpoint: {
    kind: siteAddress,
    default: "https://searchconsole.googleapis.com/",
    commands: [...NOTIFYING, "coverage"],
    help: "The root of Search Console's API."
  },
  bingApiKey: {
    kind: secret("KEY"),
    commands: NOTIFYING,
    help: "Submit the sitemap to Bing Webmaster Tools with this key."
  },
  bingSite: {
    kind: siteAddress,
    defaultNote: "`site-url`",
    commands: NOTIFYING,
    help: "The site as it is verified in Bing Webmaster Tools."
  },
  bingEndpoint: {
    kind: endpoint("apikey"),
    default: "https://ssl.bing.com/webmaster/api.svc/json/SubmitFeed",
    commands: NOTIFYING,
    help: "The address of Bing's SubmitFeed."
  },
  ping: {
    kind: endpoint("sitemap"),
    list: true,
    commands: NOTIFYING,
    help: "Request `URL?sitemap=\u2026` when the sitemap changes. Google's and Bing's ping addresses are retired."
  },
  liveWait: {
    kind: duration,
    defaultNote: "2m; 5s after writing to a folder",
    commands: NOTIFYING,
    help: "How long to wait for the live site to serve what was published. A build folder or a pull request never waits."
  },
  assumeLive: {
    kind: flag,
    default: "false",
    commands: ["notify"],
    help: "Send without looking at the live site, where a firewall keeps this machine from it."
  }
};

// src/options/kinds/rule.ts
const SHAPE = 'write a glob and then what it sets, such as "/blog/** changefreq=weekly priority=0.8"';
const SETTING_NAME = /(?: |[,;](?=changefreq|priority))([a-z][\w-]{0,30})[=:](?!\/\/)/i;
const ruleKind = {
  placeholder: '"GLOB changefreq=\u2026 priority=\u2026"',
  parse(value) {
    const [glob = "", ...settings] = ` ${value}`.replace(/\s/g, " ").replace(/(?<=\w) +(?=[=:])/g, "").split(SETTING_NAME);
    if (glob.trim() === "" || settings.length === 0) throw new Failure(SHAPE);
    const rule = { glob: globKind.parse(bare(glob)) };
    for (let at = 0; at < settings.length; at += 2) {
      Object.assign(rule, parseSetting(settings[at]?.toLowerCase() ?? "", bare(settings[at + 1] ?? "")));
    }
    return rule;
  }
};
function bare(text2) {
  return text2.trim().replace(/[,;]$/, "").replace(/^(["'])(.*)\1$/, "$2");
}
function parseSetting(name, text2) {
  if (name === "changefreq") {
    const changefreq = toChangefreq(text2);
    if (changefreq === void 0) throw new Failure(`for changefreq, ${FREQUENCY_REMEDY}`);
    return { changefreq };
  }
  if (name !== "priority") throw new Failure(`a rule sets changefreq and priority, not ${name}`);
  const priority = toPriority(text2);
  if (priority === void 0) throw new Failure(`for priority, ${PRIORITY_REMEDY}`);
  return { priority };
}

// src/options/groups/output.ts
const languageCode = {
  placeholder: "CODE",
  parse(value) {
    if (/^[a-z]{2,3}(?:[-_][a-z\d]{2,4}){0,2}$/i.test(value)) return value;
    throw new Failure("give a language code such as en, de or zh-tw");
  }
};
const sitemapAddress = {
  placeholder: "URL",
  parse(value) {
    const url = /^(?:https?:\/\/|\/(?!\/))\S+$/i.test(value) ? URL.parse(value, "https://example.com") : void 0;
    if (!url) throw new Failure("give a full URL, or a path that starts with a slash");
    if (url.username || url.password) throw new Failure("leave out the name and password, since the index is public");
    return value;
  }
};
const outputOptions = {
  sitemapUrl: {
    kind: webAddress,
    defaultNote: "`site-url` + `sitemap.xml`",
    commands: READING_OUR_FILES,
    help: "Where the sitemap is served, if elsewhere or under another name."
  },
  otherSitemap: {
    kind: sitemapAddress,
    list: true,
    commands: SURVEYING,
    help: "Another application's sitemap, to name in the index: a URL, or a path such as /blog/posts.xml."
  },
  format: {
    kind: choice("xml", "txt", "html"),
    list: true,
    default: "xml",
    commands: READING_OUR_FILES,
    help: "The formats to write."
  },
  rule: {
    kind: ruleKind,
    list: true,
    commands: SURVEYING,
    help: "Set changefreq and priority for the paths that match. Later rules win. Without one, only those in the generator\u2019s sitemap are written."
  },
  dateOnly: { kind: flag, default: "false", commands: ["generate"], help: "Write each lastmod without its time." },
  gzip: {
    kind: flag,
    default: "false",
    commands: ["generate"],
    help: "Compress child sitemaps, and put a compressed copy beside the entry file."
  },
  splitBy: {
    kind: choice("section", "language"),
    commands: ["generate"],
    help: "Give each section or language its own child sitemaps."
  },
  maxFileUrls: {
    kind: wholeNumber(1, MAX_ENTRIES),
    default: String(MAX_ENTRIES),
    commands: ["generate"],
    help: "The most addresses in one sitemap file."
  },
  maxFileMb: {
    kind: wholeNumber(1, MAX_BYTES / MEBIBYTE),
    default: String(MAX_BYTES / MEBIBYTE),
    commands: ["generate"],
    help: "The most megabytes in one sitemap file, before compression."
  },
  newsPublication: {
    kind: text("NAME"),
    defaultNote: "the name that each article gives, else the site's host",
    commands: ["generate"],
    help: "The publication's name in the news sitemap, as Google News shows it."
  },
  newsLanguage: {
    kind: languageCode,
    default: "en",
    commands: ["generate"],
    help: "The language of articles that declare none."
  }
};

// src/options/groups/publish.ts
const apiAddress = {
  placeholder: "URL",
  parse: (value) => webAddress.parse(value).replace(/\/+$/, "")
};
const repositoryName = {
  placeholder: "OWNER/NAME",
  parse(value) {
    const name = /^(?:https:\/\/[\w.-]+\/|git@[\w.-]+:)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(value)?.[1];
    if (name === void 0) throw new Failure("write it as owner/name");
    return name;
  }
};
const branchName = {
  placeholder: "NAME",
  parse(value) {
    const name = value.replace(/^refs\/heads\//, "");
    if (/^refs\/|[\s~^:?*[\\]|\.\.|^\/|\/$|^$/.test(name)) throw new Failure("give the name of a branch, such as main");
    return name;
  }
};
const headerValue = {
  placeholder: "VALUE",
  parse(value) {
    if (!/^[ -~]+$/.test(value)) throw new Failure('give one line, such as "public, max-age=3600"');
    return value.replace(/^cache-control: */i, "");
  }
};
const distributionId = {
  placeholder: "ID",
  parse(value) {
    const id = value.replace(/^arn:.*:distribution\//, "");
    if (!/^[a-z\d]+$/i.test(id))
      throw new Failure("give the distribution's ID, such as E2QWRUHAPOMQZL, not its domain");
    return id.toUpperCase();
  }
};
const publishOptions = {
  out: {
    kind: pathOrBucket,
    defaultNote: "`dir`, else the current folder",
    commands: READING_OUR_FILES,
    help: "The folder or S3 prefix that gets the files. For a commit or pull request, a folder of the repository."
  },
  publish: {
    kind: choice("files", "commit", "pull-request"),
    default: "files",
    commands: READING_OUR_FILES,
    help: "Write the files to `out`, commit them through GitHub's API, or keep a pull request open with them."
  },
  robotsLine: {
    kind: choice("add", "create", "off"),
    default: "add",
    commands: ["generate"],
    help: "`add` the Sitemap line to the destination's robots.txt, also `create` that file if it is missing, or leave it alone (`off`)."
  },
  s3Endpoint: {
    kind: apiAddress,
    commands: READING_OUR_FILES,
    help: "The address of an S3 service other than Amazon's, such as R2 or MinIO."
  },
  s3CacheControl: {
    kind: headerValue,
    default: "public, max-age=300",
    commands: ["generate"],
    help: "The Cache-Control of sitemap files on S3."
  },
  cloudfrontDistribution: {
    kind: distributionId,
    commands: ["generate"],
    help: "Invalidate the changed files in this CloudFront distribution."
  },
  githubToken: {
    kind: secret("TOKEN"),
    defaultNote: "the workflow's token in the Action",
    commands: READING_OUR_FILES,
    help: "The token for commits, pull requests and comments."
  },
  repository: {
    kind: repositoryName,
    defaultNote: "the workflow's repository in the Action",
    commands: READING_OUR_FILES,
    help: "The repository that gets the commit or pull request."
  },
  branch: {
    kind: branchName,
    defaultNote: "the repository's default branch; the Action goes by its event",
    commands: READING_OUR_FILES,
    help: "The branch to commit to, or the base of the pull request."
  },
  githubApiUrl: {
    kind: apiAddress,
    defaultNote: "`https://api.github.com`; the workflow's server in the Action",
    commands: READING_OUR_FILES,
    help: "The address of GitHub's API, such as https://github.example.com/api/v3 for Enterprise Server."
  },
  commitMessage: {
    kind: text("TEXT"),
    default: "Update the sitemap",
    commands: ["generate"],
    help: "The commit's message. Its first line is also the pull request's title."
  }
};
function publishingProblems(settings) {
  if (settings.publish !== "commit" && settings.publish !== "pull-request") return [];
  const mode = `"publish: ${settings.publish}"`;
  return [
    settings.out?.kind === "s3" && `out: ${mode} needs a folder of the repository, not an S3 address.`,
    !settings.githubToken && `github-token: ${mode} needs a token that may write to the repository.`,
    !settings.repository && `repository: ${mode} needs it, as owner/name.`,
    settings.cloudfrontDistribution && `cloudfront-distribution: ${mode} uploads nothing, so leave it out.`
  ].filter((problem) => typeof problem === "string");
}

// src/options/groups/render.ts
const renderMode = {
  placeholder: "off|auto|all",
  parse(value) {
    if (/^(?:all|true|yes|on|1)$/i.test(value)) return "all";
    if (/^(?:off|false|no|0)$/i.test(value)) return "off";
    if (/^auto$/i.test(value)) return "auto";
    throw new Failure("choose one of off, auto, all");
  }
};
const renderOptions = {
  render: {
    kind: renderMode,
    default: "off",
    bare: true,
    commands: SURVEYING,
    shapes: "fingerprint",
    help: "Run pages in Chrome: `all` (or `true`), or `auto` for only those that scripts draw."
  },
  browser: {
    kind: localPath,
    defaultNote: "Chrome, Chromium or Edge, on PATH or where it is usually installed",
    commands: SURVEYING,
    help: "The browser that `render` runs."
  },
  renderTimeout: {
    kind: duration,
    default: "30s",
    commands: SURVEYING,
    help: "A page that has not settled in the browser by then is unknown."
  },
  renderWaitFor: {
    kind: text("CSS"),
    commands: SURVEYING,
    shapes: "facts",
    help: "A rendered page has settled only once it holds this element."
  },
  renderBlock: {
    kind: text("TEXT"),
    list: true,
    commands: SURVEYING,
    shapes: "facts",
    help: "The browser drops every request whose URL holds this text, such as a chat widget's."
  },
  notFoundSelector: {
    kind: text("CSS"),
    commands: SURVEYING,
    shapes: "facts",
    help: 'A rendered page that holds this element is a "not found" view.'
  }
};

// src/options/groups/reports.ts
const reportFile = { kind: localPath, commands: ["generate"], only: ["cli", "action", "library"] };
const reportOptions = {
  report: {
    ...reportFile,
    help: "Write the owner's HTML report to this file. It names unlisted pages, so keep it private."
  },
  reportCsv: { ...reportFile, help: "Write every address, with its verdict and findings, to this CSV file." },
  reportMermaid: { ...reportFile, help: "Write the site's tree to this file as a Mermaid diagram." },
  reportJson: { ...reportFile, help: "Write the run's report to this JSON file." }
};

// src/options/groups/site.ts
const fileType = {
  placeholder: "EXT",
  commas: true,
  parse(value) {
    const extension = value.toLowerCase().replace(/^\*?\./, "");
    if (!/^[a-z\d]+$/.test(extension)) throw new Failure("give file endings such as html, pdf or docx");
    return extension;
  }
};
const siteOptions = {
  siteUrl: {
    kind: siteAddress,
    required: true,
    commands: COMMANDS.filter((command) => command !== "check"),
    help: "The site's public address, perhaps with a sub-path. Nothing outside it is listed."
  },
  include: {
    kind: globKind,
    list: true,
    commands: SURVEYING,
    help: "List only the paths that match, from the host's root. Other pages are still followed."
  },
  exclude: {
    kind: globKind,
    list: true,
    commands: SURVEYING,
    help: "Neither fetch nor list the paths that match, from the host's root."
  },
  alwaysVisit: {
    kind: globKind,
    list: true,
    commands: SURVEYING,
    help: "Fetch and list the addresses that match, even if they look like filters, empty pages, tools or buttons."
  },
  fileTypes: {
    kind: fileType,
    list: true,
    default: "html,pdf",
    commands: SURVEYING,
    shapes: "facts",
    help: "The kinds of file to list, by ending. `html` stands for every web page."
  },
  ignoreParameter: {
    kind: { ...text("NAME"), commas: true },
    list: true,
    commands: SURVEYING,
    shapes: "fingerprint",
    help: "A query parameter to drop from addresses, besides the usual tracking and session ones."
  },
  maxAddresses: {
    kind: wholeNumber(1),
    default: "2000000",
    commands: SURVEYING,
    help: "Refuse a site with more addresses than this."
  },
  maxDepth: {
    kind: wholeNumber(1),
    default: "1000",
    commands: SURVEYING,
    help: "Refuse a site with pages more links deep than this."
  },
  maxRedirects: {
    kind: wholeNumber(1),
    default: "10",
    commands: SURVEYING,
    help: "Give up on a chain of more redirects than this."
  },
  maxPageMb: {
    kind: wholeNumber(1, 500),
    default: "20",
    commands: SURVEYING,
    shapes: "facts",
    help: "A page of more megabytes than this, unpacked, is unknown."
  }
};

// src/options/groups/visitors.ts
const language = {
  placeholder: "CODE",
  parse(value) {
    const tag = languageTag(value);
    if (tag === void 0) throw new Failure("give a language code such as en, de or pt-BR");
    return tag;
  }
};
const visitorOptions = {
  htmlHeading: {
    kind: text("TEXT"),
    defaultNote: '"Sitemap", in `html-language`',
    commands: ["generate"],
    help: "The heading of sitemap.html."
  },
  htmlLanguage: {
    kind: language,
    defaultNote: "the home page's",
    commands: ["generate"],
    help: "The language of sitemap.html, which also sets its writing direction."
  },
  htmlTemplate: {
    kind: localPath,
    commands: ["generate"],
    help: "Your own HTML file for sitemap.html. The list takes the place of its `{{sitemap}}`."
  },
  htmlPageSize: {
    kind: wholeNumber(20, 5e4),
    default: "2000",
    commands: ["generate"],
    help: "The most lines on one page of sitemap.html. A larger site is split into linked pages."
  }
};

// src/options/table.ts
const OPTION_GROUPS = {
  "The site": siteOptions,
  "A build folder": folderOptions,
  Crawling: crawlOptions,
  "Address lists": listOptions,
  Rendering: renderOptions,
  "Page content": contentOptions,
  "Sitemap files": outputOptions,
  "The page for visitors": visitorOptions,
  History: historyOptions,
  Publishing: publishOptions,
  "Search engines": notifyOptions,
  Reports: reportOptions,
  "Checking a sitemap": checkOptions,
  Coverage: coverageOptions,
  "The Action": actionOptions
};
const OPTIONS = Object.assign({}, ...Object.values(OPTION_GROUPS));
function choicesThatShape(what, settings) {
  const keys = Object.keys(OPTIONS).filter((key) => OPTIONS[key]?.shapes === what);
  return keys.sort().map((key) => {
    const value = settings[key];
    return Array.isArray(value) ? value.map((item) => OPTIONS[key]?.kind.publicPart?.(item) ?? item).sort() : value;
  });
}
function optionName(key) {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function variableName(key) {
  return `SITEMAP_${optionName(key).replaceAll("-", "_").toUpperCase()}`;
}

export {
  COMMANDS,
  publishingProblems,
  ACTION_COMMANDS,
  anywhere,
  aloneAfter,
  hideWhere,
  secretsInHeader,
  echoTestFor,
  parseGoogleKey,
  secretsInGoogleKey,
  notifyOptions,
  OPTION_GROUPS,
  OPTIONS,
  choicesThatShape,
  optionName,
  variableName
};
