import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  NAMESPACE,
  planSites,
  replaceReferences,
  settingsOf,
  sharedOptions
} from "./chunk-QKUB4LUO.js";
import {
  namesOf
} from "./chunk-J6GAPXTL.js";
import "./chunk-3NKLP2OH.js";
import "./chunk-LYGGCJ2F.js";
import {
  optionsFor,
  unknownOption
} from "./chunk-UN3YC7UJ.js";
import "./chunk-ZMOLRPLI.js";
import {
  OPTIONS,
  optionName,
  variableName
} from "./chunk-NIC3BX5O.js";
import "./chunk-JYZHA4ID.js";
import {
  wholeNumber
} from "./chunk-VR5C5AB4.js";
import "./chunk-2GDP35TQ.js";
import "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import "./chunk-4Z6B2ADM.js";
import {
  OptionsError,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import "./chunk-WPZCLPHM.js";
import "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/shells/lambda/stack/alarms.ts
const TOPIC = { Ref: "AlarmTopic" };
const FAILED = {
  MetricName: "Failed",
  ComparisonOperator: "GreaterThanOrEqualToThreshold",
  Period: 300,
  EvaluationPeriods: 1,
  TreatMissingData: "notBreaching"
};
const SILENT = {
  MetricName: "Succeeded",
  ComparisonOperator: "LessThanThreshold",
  Period: 3600,
  EvaluationPeriods: 48,
  TreatMissingData: "missing",
  InsufficientDataActions: [TOPIC]
};
function alarmsFor(sites, email) {
  const resources = {};
  for (const { name } of sites) {
    const id = `${name.replace(/^https?:|[^a-z\d]/gi, "").slice(0, 40)}${digest(name, 8).replace(/[^a-z\d]/gi, "")}`;
    resources[`Failed${id}`] = alarm(name, FAILED, `The sitemap run for ${name} failed or was refused. See its log.`);
    resources[`Silent${id}`] = alarm(name, SILENT, `No sitemap run for ${name} has succeeded in two days.`);
  }
  if (email) {
    const Properties = { TopicArn: TOPIC, Protocol: "email", Endpoint: email };
    resources.AlarmEmail = { Type: "AWS::SNS::Subscription", Properties };
  }
  return resources;
}
function alarm(site, condition, AlarmDescription) {
  const metric = { Namespace: NAMESPACE, Dimensions: [{ Name: "site", Value: site }], Statistic: "Sum", Threshold: 1 };
  return {
    Type: "AWS::CloudWatch::Alarm",
    Properties: { AlarmDescription, ...metric, ...condition, AlarmActions: [TOPIC] }
  };
}

// src/shells/lambda/stack/check-sites.ts
const MOST_SITES = 40;
const OWN_VARIABLES = ["bucket", "sites", "schedule", "alarmEmail", "memory", "layers", "kmsKeys"];
async function checkSites(variables) {
  const planned = await planSites({}, variables);
  const sites = [];
  const problems = [...unknownVariables(variables), ...await openSecretsIn(sharedOptions(variables))];
  if (planned.length > MOST_SITES) {
    problems.push(`A deployment takes ${MOST_SITES} sites. Deploy the others under another --stage.`);
  }
  for (const site of planned) {
    problems.push(...await openSecretsIn(site.options));
    try {
      sites.push(await checkSite(site));
    } catch (error) {
      if (!(error instanceof OptionsError)) throw error;
      problems.push(...error.problems.map((problem) => planned.length > 1 ? `${site.name} ${problem}` : problem));
    }
  }
  problems.push(...clashesAmong(sites));
  if (problems.length > 0) throw new OptionsError([...new Set(problems)]);
  return sites;
}
function unknownVariables(variables) {
  const known = [...optionsFor("generate", "lambda"), ...OWN_VARIABLES].map(variableName);
  return Object.keys(variables).filter((name) => name.startsWith("SITEMAP_") && variables[name]?.trim() && !known.includes(name)).map((name) => unknownOption(name, known, "variable for the Lambda"));
}
async function checkSite({ name, options }) {
  const references = [];
  const open = await replaceReferences(options, (reference, key) => {
    references.push([key, reference]);
    return key === "githubToken" ? "unread" : void 0;
  });
  const settings = settingsOf(open, void 0);
  const problems = undeployable(settings);
  if (problems.length > 0) throw new OptionsError(problems);
  return { name, settings, references };
}
async function openSecretsIn(options) {
  const open = await replaceReferences(options, () => void 0);
  return Object.keys(open).filter((key) => OPTIONS[key]?.kind?.secrets && [open[key]].flat().some((item) => isSecret(key, item))).map(
    (key) => `${optionName(key)}: anyone who may read the stack would see this value. Put it in SSM or Secrets Manager, and give "ssm:/its/name" or "secretsmanager:its-name".`
  );
}
function isSecret(key, item) {
  const [kind, text] = [OPTIONS[key]?.kind, String(item ?? "").trim()];
  if (text === "") return false;
  try {
    return key === "googleCredentials" || kind?.secrets?.(kind.parse(text)).length !== 0;
  } catch {
    return true;
  }
}
function undeployable({ out, state, dir, publish, s3Endpoint }) {
  return [
    publish === "files" && out?.kind === "folder" && "out: a Lambda's disk doesn't last, so give s3://bucket/prefix.",
    state?.kind === "folder" && "state: a Lambda's disk doesn't last. Leave it out, or give s3://bucket/prefix.",
    dir && "dir: the Lambda crawls the live site, and has no build folder.",
    s3Endpoint && "s3-endpoint: the function has only its role's credentials, which no other service takes."
  ].filter((problem) => typeof problem === "string");
}
function clashesAmong(sites) {
  const owners = /* @__PURE__ */ new Map();
  return sites.flatMap(({ name, settings }) => {
    const { out, state, publish } = settings;
    const places = [publish === "files" && out && `${out.label}/${namesOf(settings).entry}`, state?.label];
    return places.flatMap((place) => {
      if (!place) return [];
      const owner = owners.get(place);
      owners.set(place, name);
      return owner ? [`${owner} and ${name} would both write ${place}. Give each its own "bucket" or "state".`] : [];
    });
  });
}

// src/shells/lambda/stack/files.ts
import { existsSync } from "node:fs";
import path from "node:path";
function filesFor(sites, sitesFile) {
  const named = [sitesFile, ...sites.flatMap(({ settings }) => [settings.htmlTemplate, ...settings.urls])];
  const theirs = named.filter((file) => typeof file === "string" && !/^https?:\/\//.test(file));
  return ["!**", "dist/**", ...new Set(theirs.map(inside).map(asPattern))];
}
function inside(file) {
  const name = path.normalize(file);
  if (!path.isAbsolute(name) && name.split(path.sep)[0] !== ".." && existsSync(name)) return name;
  throw new OptionsError([`${file} must go into the package: put it beside serverless.yml, and give a relative path.`]);
}
function asPattern(file) {
  return file.replaceAll("\\", "/").replace(/[()[\]{}*?]/g, "[$&]");
}

// src/shells/lambda/stack/permissions.ts
const EDIT = ["s3:GetObject", "s3:PutObject", "s3:GetObjectAcl", "s3:PutObjectAcl"];
const ACTIONS = {
  list: ["s3:ListBucket"],
  own: [...EDIT, "s3:DeleteObject"],
  edit: EDIT,
  state: ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"],
  cloudfront: ["cloudfront:CreateInvalidation"],
  ssm: ["ssm:GetParameter"],
  secretsmanager: ["secretsmanager:GetSecretValue"],
  kms: ["kms:Decrypt", "kms:GenerateDataKey"]
};
const slot = (name) => `\${${name}}`;
const arn = (rest) => `arn:${slot("AWS::Partition")}:${rest}`;
const ACCOUNT = slot("AWS::AccountId");
const REGION = slot("AWS::Region");
function statementsFor(sites, kmsKeys) {
  const grants = [
    ...sites.flatMap(grantsFor),
    ...kmsKeys.map((key) => ["kms", key.startsWith("arn:") ? key : arn(`kms:${REGION}:${ACCOUNT}:key/${key}`)])
  ];
  return Object.entries(ACTIONS).flatMap(([use, Action]) => {
    const arns = new Set(grants.filter(([granted]) => granted === use).map(([, resource]) => resource));
    const Resource = [...arns].map((text) => text.includes(slot("AWS::Partition")) ? { "Fn::Sub": text } : text);
    return arns.size > 0 ? [{ Effect: "Allow", Action, Resource }] : [];
  });
}
function grantsFor(site) {
  const { state, cloudfrontDistribution: distribution } = site.settings;
  return [
    ...destinationGrants(site),
    ...state?.kind === "s3" ? [listing(state), ["state", objects(state, "*")]] : [],
    ...distribution ? [["cloudfront", arn(`cloudfront::${ACCOUNT}:distribution/${distribution}`)]] : [],
    ...site.references.map(([, reference]) => [reference.service, secretArn(reference)])
  ];
}
function destinationGrants({ settings, references }) {
  const { out, robotsLine } = settings;
  if (out?.kind !== "s3") return [];
  const grants = [listing(out), ["own", objects(out, `${namesOf(settings).stem}*`)]];
  if (robotsLine !== "off") grants.push(["edit", objects(out, "robots.txt")]);
  if (references.some(([key]) => key === "indexnowKey")) grants.push(["edit", objects(out, "????????*.txt")]);
  return grants;
}
function listing({ bucket }) {
  return ["list", arn(`s3:::${bucket}`)];
}
function objects({ bucket, prefix }, pattern) {
  return arn(`s3:::${bucket}/${prefix}${pattern}`);
}
function secretArn({ service, id }) {
  if (id.startsWith("arn:")) return id;
  const resource = service === "ssm" ? `parameter/${id.replace(/^\//, "")}` : `secret:${id}-??????`;
  return arn(`${service}:${REGION}:${ACCOUNT}:${resource}`);
}

// src/shells/lambda/stack/stack.ts
const NIGHTLY = "cron(17 3 * * ? *)";
const MOST_VARIABLE_BYTES = 3900;
const MOST_POLICY_CHARACTERS = 8800;
async function describeStack(variables) {
  const sites = await checkSites(variables);
  const sitesFile = variables.SITEMAP_SITES?.trim();
  const options = Object.entries(sharedOptions(variables)).map(([key, value]) => [variableName(key), value]);
  const environment = { ...Object.fromEntries(options), ...sitesFile && { SITEMAP_SITES: sitesFile } };
  const statements = statementsFor(sites, wordsIn(variables.SITEMAP_KMS_KEYS));
  refuseOversize(environment, statements);
  return {
    environment: { ...environment, SITEMAP_STATE_BUCKET: { Ref: "StateBucket" } },
    statements,
    files: filesFor(sites, sitesFile),
    layers: wordsIn(variables.SITEMAP_LAYERS),
    memory: megabytesIn(variables.SITEMAP_MEMORY?.trim() || "2048"),
    schedules: sites.map((site) => scheduleFor(site, variables.SITEMAP_SCHEDULE?.trim() || NIGHTLY)),
    resources: { Resources: alarmsFor(sites, variables.SITEMAP_ALARM_EMAIL?.trim()) }
  };
}
function scheduleFor({ name }, rate) {
  return { schedule: { rate: [rate], input: { siteUrl: name } } };
}
function refuseOversize(environment, statements) {
  if (Buffer.byteLength(JSON.stringify(environment)) > MOST_VARIABLE_BYTES) {
    throw new OptionsError(["The variables pass Lambda's 4 KB. Move the long options to a SITEMAP_SITES file."]);
  }
  if (JSON.stringify(statements).length > MOST_POLICY_CHARACTERS) {
    throw new OptionsError(["The sites' permissions don't fit in one role. Deploy some under another --stage."]);
  }
}
function megabytesIn(text) {
  try {
    return wholeNumber(256, 10240).parse(text.replace(/ ?mb$/i, ""));
  } catch (error) {
    throw new OptionsError([`SITEMAP_MEMORY: it is in megabytes, so ${messageOf(error)}.`]);
  }
}
function wordsIn(text = "") {
  return text.split(/[\s,]+/).filter(Boolean);
}
export {
  describeStack
};
