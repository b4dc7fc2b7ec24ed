import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  namesOf
} from "./chunk-J6GAPXTL.js";
import {
  createLog
} from "./chunk-3NKLP2OH.js";
import {
  optionsFor,
  optionsFromVariables,
  parseOptions
} from "./chunk-UN3YC7UJ.js";
import {
  OPTIONS,
  optionName
} from "./chunk-NIC3BX5O.js";
import {
  siteAddress
} from "./chunk-VR5C5AB4.js";
import {
  bucketPlace
} from "./chunk-4Z6B2ADM.js";
import {
  OptionsError
} from "./chunk-BLRPWVGQ.js";

// src/shells/lambda/journal.ts
const NAMESPACE = "SitemapKeeper";
const Journal = class {
  constructor(invocation, site) {
    this.invocation = invocation;
    this.site = site;
  }
  invocation;
  site;
  log = this.logHiding([]);
  hide(secrets) {
    this.log = this.logHiding(secrets);
  }
  logHiding(secrets) {
    return createLog({ secrets, interactive: false, write: (text) => this.write("INFO", text.trimEnd()) });
  }
  clean(text) {
    return this.log.clean(text);
  }
  progress(progress) {
    this.log.progress(progress);
  }
  /** `fields` are written as they are, so they must be clean. */
  write(level, message, fields = {}) {
    const { site, invocation } = this;
    const head = { timestamp: (/* @__PURE__ */ new Date()).toISOString(), level, requestId: invocation.awsRequestId, site };
    process.stdout.write(`${JSON.stringify({ ...head, message: this.clean(message), ...fields })}
`);
  }
  /** The fields that make a line a set of metrics for this site, in CloudWatch's embedded format. */
  metrics(counts) {
    const Metrics = Object.keys(counts).map((Name) => ({ Name, Unit: "Count" }));
    const CloudWatchMetrics = [{ Namespace: NAMESPACE, Dimensions: [["site"]], Metrics }];
    return { _aws: { Timestamp: Date.now(), CloudWatchMetrics }, ...counts };
  }
};

// src/shells/lambda/sites.ts
async function planSites(event, variables) {
  const { sites: asked, ...overrides } = optionsInEvent(event);
  const { siteUrl: ownSite, ...shared } = sharedOptions(variables);
  const file = variables.SITEMAP_SITES?.trim();
  const known = file ? entriesOf(await (await import("./sites-file-4MPRSPBR.js")).readSitesFile(file), file) : [];
  const entryFor = (siteUrl) => known.find((entry) => nameOf(entry.siteUrl) === nameOf(siteUrl));
  if (!file || ownSite && !entryFor(ownSite)) known.unshift({ siteUrl: ownSite });
  const named = asked === void 0 ? overrides.siteUrl && [overrides] : entriesOf(asked, "sites");
  const chosen = Array.isArray(named) ? named.map((entry) => ({ ...entryFor(entry.siteUrl), ...entry })) : known;
  const sites = chosen.map((entry) => {
    const options = { ...shared, ...entry, ...overrides, siteUrl: entry.siteUrl };
    return { name: nameOf(entry.siteUrl), options };
  });
  const twice = sites.find(({ name }, at) => sites.findIndex((other) => other.name === name) !== at);
  if (twice) throw new OptionsError([`sites: ${twice.name} is there twice. Name each site once.`]);
  return sites;
}
function sharedOptions(variables) {
  const offered = optionsFor("generate", "lambda");
  const options = Object.entries(optionsFromVariables(variables)).filter(([key]) => offered.includes(key));
  const bucket = variables.SITEMAP_BUCKET?.trim();
  return { ...Object.fromEntries(options), ...bucket && { bucket } };
}
function optionsInEvent(event) {
  if (Array.isArray(event)) return { sites: event };
  if (!isRecord(event) || "Records" in event) return {};
  if (!("detail-type" in event || "source" in event)) return withoutBlanks(event);
  const { detail } = event;
  return isRecord(detail) && (detail.siteUrl || detail.sites) ? withoutBlanks(detail) : {};
}
function entriesOf(list, place) {
  const items = Array.isArray(list) ? list : [];
  const entries = items.map((item) => typeof item === "string" ? { siteUrl: item } : item);
  if (entries.length > 0 && entries.every(isRecord)) return entries.map(withoutBlanks);
  throw new OptionsError([`${place}: give a list of sites, each an address or a set of options with "siteUrl".`]);
}
function nameOf(siteUrl) {
  try {
    return siteAddress.parse(String(siteUrl ?? "").trim());
  } catch {
    return "(no valid site-url)";
  }
}
function withoutBlanks(options) {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null && value !== void 0));
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/shells/lambda/references.ts
const REFERENCE = /^(?<lead>[\w-]+: +(?:Bearer +|Basic +)?)?(?:(?<short>ssm|secretsmanager):)?(?<id>arn:[\w-]+:(?<service>ssm|secretsmanager):(?<region>[\w-]+):\d+:[\w:/+=.@!-]+|(?<=(?:ssm|secretsmanager):)[\w/+=.@-]+)(?:#(?<field>\S+))?$/;
function parseReference(item) {
  const parts = typeof item === "string" ? REFERENCE.exec(item.trim())?.groups : void 0;
  if (!parts) return void 0;
  const { lead = "", short, service = short, id = "", region, field } = parts;
  return { lead, reference: { service, id, region, field } };
}
async function replaceReferences(options, read) {
  const replaced = { ...options };
  for (const [key, given] of Object.entries(options)) {
    if (!OPTIONS[key]?.kind?.secrets) continue;
    const items = [given].flat().flatMap((item) => OPTIONS[key]?.list ? linesOf(item) : [item]);
    const values = [];
    for (const item of items) {
      const found = parseReference(item);
      const value = found && await read(found.reference, key);
      values.push(found ? value && found.lead + value : item);
    }
    replaced[key] = values;
  }
  return replaced;
}
function linesOf(item) {
  return typeof item === "string" ? item.split(/[\r\n]/) : [item];
}

// src/shells/lambda/settings.ts
function settingsOf({ bucket, ...options }, stateBucket) {
  const given = parseOptions("generate", options, unofferedIn(options));
  const out = given.out?.label ?? (bucket && given.publish === "files" ? placeIn(String(bucket), given) : void 0);
  const state = given.state?.label ?? (stateBucket ? bucketPlace(`${stateBucket}/${statePrefix(given.siteUrl)}`).label : void 0);
  const settings = parseOptions("generate", { ...options, out, state });
  const problems = problemsOnLambda(settings);
  if (problems.length > 0) throw new OptionsError(problems);
  return settings;
}
function statePrefix(siteUrl) {
  const { host, pathname } = new URL(siteUrl);
  return (host + pathname.slice(0, -1)).replace(/[^\w./%-]/g, "_");
}
function placeIn(bucket, settings) {
  const name = bucket.trim().replace(/^(?:s3:\/\/|arn:[\w-]+:s3:::)/i, "");
  if (!/^[a-z\d][\w.-]+(?:\/|$)/i.test(name)) {
    throw new OptionsError(["bucket: give the name of an S3 bucket, perhaps with a prefix, such as www-example/docs."]);
  }
  if (name.includes("/")) return bucketPlace(name).label;
  const { origin, pathname } = new URL(namesOf(settings).folderUrl);
  const isPathStyle = origin !== new URL(settings.siteUrl).origin && pathname.startsWith(`/${name}/`);
  return bucketPlace((isPathStyle ? "" : name) + decodeURIComponent(pathname)).label;
}
function unofferedIn(options) {
  const offered = optionsFor("generate", "lambda");
  return Object.keys(options).filter((key) => Object.hasOwn(OPTIONS, key) && !offered.includes(key)).map((key) => `${optionName(key)}: the Lambda doesn't take this option. Use the CLI or the Action for it.`);
}
function problemsOnLambda({ out, dir, publish, dryRun, render, browser }) {
  const hasDestination = out !== void 0 || dir !== void 0 || publish !== "files" || dryRun;
  return [
    !hasDestination && 'bucket: there is nowhere to publish. Set SITEMAP_BUCKET, or "out" to s3://bucket/prefix.',
    render !== "off" && !browser && `render: Lambda's runtime has no browser. Add a layer that holds Chromium, and give its path as "browser".`
  ].filter((problem) => typeof problem === "string");
}

export {
  NAMESPACE,
  Journal,
  planSites,
  sharedOptions,
  replaceReferences,
  settingsOf
};
