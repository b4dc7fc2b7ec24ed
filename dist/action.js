import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  setFailed,
  setOutput,
  setSecret,
  warning
} from "./chunks/chunk-MKO2HOII.js";
import {
  describeCheck
} from "./chunks/chunk-F6EKALRA.js";
import {
  DUAL_STACK
} from "./chunks/chunk-LA5BQO7C.js";
import "./chunks/chunk-HO7MYIUU.js";
import {
  namesOf
} from "./chunks/chunk-J6GAPXTL.js";
import {
  keepHeapTight
} from "./chunks/chunk-N652O4E2.js";
import {
  createLog
} from "./chunks/chunk-3NKLP2OH.js";
import {
  INDEXNOW_NAME,
  describeNotices,
  failedNotices
} from "./chunks/chunk-UHAR2VJQ.js";
import {
  secretsOf
} from "./chunks/chunk-LYGGCJ2F.js";
import {
  closest,
  distance,
  optionsFromVariables,
  parseOptions
} from "./chunks/chunk-UN3YC7UJ.js";
import "./chunks/chunk-ZMOLRPLI.js";
import {
  ACTION_COMMANDS,
  OPTIONS,
  notifyOptions,
  optionName
} from "./chunks/chunk-NIC3BX5O.js";
import "./chunks/chunk-JYZHA4ID.js";
import {
  siteAddress
} from "./chunks/chunk-VR5C5AB4.js";
import "./chunks/chunk-2GDP35TQ.js";
import "./chunks/chunk-CR76N74B.js";
import "./chunks/chunk-5A2VKKZ7.js";
import "./chunks/chunk-XPYRK7QW.js";
import "./chunks/chunk-KDQGFR32.js";
import {
  contains,
  folderPlace
} from "./chunks/chunk-4Z6B2ADM.js";
import {
  Failure,
  messageOf
} from "./chunks/chunk-BLRPWVGQ.js";
import {
  digestOfStream
} from "./chunks/chunk-5PJ4NJLX.js";
import "./chunks/chunk-WPZCLPHM.js";
import "./chunks/chunk-UD4IZX43.js";
import {
  describeRun
} from "./chunks/chunk-KSNXWV3M.js";
import {
  FINDING_TEXTS,
  findingsByKind
} from "./chunks/chunk-MXA25M3U.js";
import {
  clipped,
  partsInWords,
  robotsPlace,
  shortUrl
} from "./chunks/chunk-3RMK5GFS.js";
import {
  FINDING_KINDS,
  because
} from "./chunks/chunk-6RK5P74Q.js";
import {
  andMore,
  counted,
  grouped,
  plainLine
} from "./chunks/chunk-IRDX3FA4.js";
import "./chunks/chunk-7Y3QBSS7.js";

// src/shells/action/main.ts
import { setDefaultAutoSelectFamilyAttemptTimeout } from "node:net";

// src/shells/action/outputs.ts
function countFindings(report, kind) {
  return report.findings.filter((finding) => finding.kind === kind).length;
}
const OUTPUTS = {
  changed: {
    help: "`true` if the sitemap differs from the last one published.",
    of: ({ report }) => report?.changed ?? false
  },
  path: { help: "The sitemap's path or `s3://` address at the destination.", of: ({ report }) => report?.path },
  "sitemap-url": { help: "The sitemap's public address.", of: ({ report }) => report?.sitemapUrl },
  link: { help: "The commit or pull request, if one was made.", of: ({ report }) => report?.link },
  preview: { help: "`true` if the run was a preview.", of: ({ preview }) => preview ?? false },
  skipped: { help: "`true` if the event left nothing to do.", of: ({ skipped }) => skipped ?? false },
  listed: { help: "How many pages are listed.", of: ({ report }) => report?.counts.listed },
  "left-out": { help: "How many addresses are left out.", of: ({ report }) => report?.counts.leftOut },
  unknown: { help: "How many addresses could not be read.", of: ({ report }) => report?.counts.unknown },
  added: { help: "How many pages were added.", of: ({ report }) => report?.counts.added },
  "changed-pages": { help: "How many pages changed.", of: ({ report }) => report?.counts.changed },
  removed: { help: "How many pages were removed.", of: ({ report }) => report?.counts.removed },
  "removed-without-redirect": {
    help: "How many pages are gone with no redirect.",
    of: ({ report }) => report && countFindings(report, "removed-without-redirect")
  },
  "newly-noindex": {
    help: "How many pages became noindex.",
    of: ({ report }) => report && countFindings(report, "newly-noindex")
  },
  "broken-links": { help: "How many link targets are broken.", of: ({ report }) => report?.counts.brokenLinks },
  "robots-line": { help: "The line that robots.txt still needs, if any.", of: ({ report }) => report?.robotsLine },
  notified: {
    help: "`true` if a search engine accepted a notice.",
    of: ({ notices }) => notices?.some((notice) => notice.outcome === "sent") ?? false
  }
};

// src/shells/action/markdown.ts
const COMMENT_LIMIT = { bytes: 65536, rows: 50 };
const SUMMARY_LIMIT = { bytes: 1048576, rows: 1e3 };
const LONGEST_TEXT = 1e3;
function codeSpan(text) {
  const shown = clipped(plainLine(text).trim(), LONGEST_TEXT);
  if (!shown.includes("`")) return `\`${shown || " "}\``;
  return `\`\` ${shown.replace(/`(?=`)/g, "` ")} \`\``;
}
function sectionOf(look, items, row) {
  return { ...look, count: items.length, rows: (most) => items.slice(0, most).map(row) };
}
function render({ lead, sections }, limit) {
  const filled = sections.filter((section) => section.count > 0);
  for (let rows = limit.rows; ; rows = Math.floor(rows / 2)) {
    const markdown = `${[...lead, ...filled.map((section) => renderSection(section, rows))].join("\n\n")}
`;
    if (rows === 0 || Buffer.byteLength(markdown) <= limit.bytes) return markdown;
  }
}
function renderSection({ heading, note, count, rows, open }, most) {
  const items = count > most ? [...rows(most), `and ${grouped(count - most)} more`] : rows(most);
  return [
    `<details${open ? " open" : ""}><summary><b>${heading}</b> (${grouped(count)})</summary>`,
    ...note ? [note] : [],
    items.map((item) => `- ${item}`).join("\n"),
    "</details>"
  ].join("\n\n");
}

// src/shells/action/summaries.ts
const PRESSING = FINDING_KINDS.slice(0, FINDING_KINDS.indexOf("unknown") + 1);
const MOST_HOLDERS = 3;
const MOST_ERROR_LINES = 10;
const UNFOLDED_UP_TO = 10;
function hasNews({ changes, findings }) {
  const changeCount = changes.added.length + changes.changed.length + changes.removed.length;
  return changeCount > 0 || findings.some(({ kind }) => PRESSING.includes(kind));
}
function runPage(report, problems, frame) {
  const { quote } = frame;
  const { origin } = new URL(report.siteUrl);
  const address = (url) => quote(shortUrl(url, origin));
  const findings = findingsByKind(report.findings).map(([kind, found]) => {
    const { heading, fix } = FINDING_TEXTS[kind];
    const open = PRESSING.includes(kind) && found.length <= UNFOLDED_UP_TO;
    return sectionOf({ heading, note: fix, open }, found, (finding) => findingRow(finding, address, quote));
  });
  const lead = [countsTable(report), ...outcomeLines(report, quote)];
  return framed(frame, problems, lead, [
    sectionOf({ heading: "What the run worked out", open: true }, report.notes, quote),
    ...changeSections(report, address, quote),
    ...findings,
    noticeSection(report.notices, quote)
  ]);
}
function noticesPage(notices, problems, frame) {
  return framed(frame, problems, [], [noticeSection(notices, frame.quote)]);
}
function linesPage(lines, problems, frame) {
  const shown = lines.filter((line) => line.trim());
  return framed(frame, problems, [], [sectionOf({ heading: "Result", open: true }, shown, frame.quote)]);
}
function failurePage(problems, frame) {
  return framed(frame, problems, [], []);
}
function framed(frame, problems, lead, sections) {
  const { subject, byline, warnings, quote } = frame;
  const lines = problems.flatMap((problem) => problem.split("\n")).filter((line) => line.trim());
  const alert = [
    "[!CAUTION]",
    "The step failed:",
    ...lines.slice(0, MOST_ERROR_LINES).map((line) => `- ${quote(line)}`)
  ];
  return {
    lead: [
      `### Sitemap of ${quote(subject)}`,
      ...byline ? [byline] : [],
      ...lines.length > 0 ? [alert.map((line) => `> ${line}`).join("\n")] : [],
      ...lead
    ],
    sections: [...sections, sectionOf({ heading: "Warnings", open: true }, warnings, quote)]
  };
}
function countsTable({ counts }) {
  const columns = Object.entries({
    Listed: counts.listed,
    Added: counts.added,
    Changed: counts.changed,
    Removed: counts.removed,
    "Left out": counts.leftOut,
    Unknown: counts.unknown,
    "Broken links": counts.brokenLinks
  });
  const rows = [columns.map(([name]) => name), columns.map(() => "--:"), columns.map(([, count]) => grouped(count))];
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function outcomeLines({ changes, dryRun, written, path: path3, link, robotsLine, siteUrl }, quote) {
  const wrote = written.length > 0 ? `Wrote ${counted(written.length, "file")}.` : "Nothing had to be written.";
  const linked = link && /^https?:\/\/[^\s<>]+$/.test(link) ? ` See <${link}>.` : "";
  return [
    ...changes.firstRun ? ["There is no earlier ledger to compare with, so every page counts as added."] : [],
    dryRun ? "Nothing was written." : `${wrote} The sitemap is ${quote(path3)}.${linked}`,
    ...robotsLine ? [`Add this line to ${quote(robotsPlace(siteUrl))}: ${quote(robotsLine)}`] : []
  ];
}
function changeSections({ changes }, address, quote) {
  const look = (heading, items) => ({
    heading,
    open: items.length <= UNFOLDED_UP_TO
  });
  const { added, changed, removed, parts } = changes;
  return [
    sectionOf(look("Added", added), added, address),
    sectionOf(
      look("Changed", changed),
      changed,
      (url) => address(url) + (parts?.[url] ? `: ${partsInWords(parts[url])}` : "")
    ),
    sectionOf(look("Removed", removed), removed, (page) => `${address(page.url)}: ${quote(because(page))}`)
  ];
}
function findingRow(finding, address, quote) {
  const { url, detail, linkedFrom = [], linkCount = linkedFrom.length } = finding;
  const holders = andMore(linkedFrom.slice(0, MOST_HOLDERS).map(address), linkCount);
  return `${address(url)}: ${quote(detail)}${linkedFrom.length > 0 ? `, linked from ${holders}` : ""}`;
}
function noticeSection(notices, quote) {
  return sectionOf(
    { heading: "Search engines", open: true },
    notices,
    ({ engine, outcome, detail }) => `${quote(engine)}: **${outcome}**${detail ? ` ${quote(detail)}` : ""}`
  );
}

// src/shells/action/commands.ts
const COMMAND_RUNNERS = {
  async generate(settings, context) {
    const { generate } = await import("./chunks/generate-CE5QRT7E.js");
    const report = await generate(settings, context);
    const { notices } = report;
    const problems = [...failedNotices(notices), ...unwantedFindings(report, settings)];
    const lines = [...describeRun(report), ...describeNotices(notices)];
    return { report, notices, lines, problems, page: (...shown) => runPage(report, ...shown) };
  },
  async notify(settings, context) {
    const { notify } = await import("./chunks/notify-ZW5MAIUL.js");
    const notices = await notify(settings, context);
    const problems = failedNotices(notices);
    return {
      notices,
      lines: describeNotices(notices),
      problems,
      page: (...shown) => noticesPage(notices, ...shown)
    };
  },
  async check(settings, context) {
    const { check } = await import("./chunks/check-3KNO4P2L.js");
    const result = await check(subjectOf(settings), settings, context);
    const lines = describeCheck(result);
    const problems = result.ok ? [] : ["The sitemap has errors. The log and the job summary list them."];
    return { lines, problems, page: (...shown) => linesPage(lines, ...shown) };
  }
};
function subjectOf({ sitemap, siteUrl }) {
  return sitemap ?? siteUrl;
}
function unwantedFindings(report, { failOn }) {
  return [...new Set(failOn)].flatMap((kind) => {
    const count = countFindings(report, kind);
    return count > 0 ? [`${FINDING_TEXTS[kind].heading}: ${grouped(count)} found, and fail-on names ${kind}.`] : [];
  });
}

// src/shells/action/identity.ts
import { hash } from "node:crypto";
function identityOf(settings) {
  const { folderUrl, stem } = namesOf(settings);
  return hash("sha1", `${settings.siteUrl} ${folderUrl}${stem}`).slice(0, 16);
}

// src/shells/action/comment.ts
const TIME_LIMIT = 6e4;
async function keepComment({ page, hasNews: hasNews2 }, settings, trigger, env) {
  const token = settings.githubToken;
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  if (!token || !owner || !repo) return;
  const { getOctokit } = await import("./chunks/github-MV654QTX.js");
  const octokit = getOctokit(token, { baseUrl: env.GITHUB_API_URL });
  octokit.hook.before("request", (options) => {
    options.request.signal = AbortSignal.timeout(TIME_LIMIT);
  });
  const api = { octokit, repository: { owner, repo } };
  const marker = `<!-- sitemap-keeper ${identityOf(settings)} -->`;
  const body = render({ ...page, lead: [marker, ...page.lead] }, COMMENT_LIMIT);
  try {
    for (const number of await pullRequestsOf(api, trigger)) {
      const [ours, ...doubles] = await ownComments(api, number, marker);
      const { issues } = octokit.rest;
      if (!ours && hasNews2) await issues.createComment({ owner, repo, issue_number: number, body });
      if (ours && ours.body !== body) await issues.updateComment({ owner, repo, comment_id: ours.id, body });
      for (const { id } of doubles) await issues.deleteComment({ owner, repo, comment_id: id });
    }
  } catch (error) {
    throw new Failure(`The pull request got no comment: ${explain(error)} The job summary has the same report.`);
  }
}
async function pullRequestsOf({ octokit, repository }, { pullRequest, commit }) {
  if (pullRequest !== void 0) return [pullRequest];
  if (!commit) return [];
  const numbersIn = (pulls2) => pulls2.filter(({ state, head }) => state === "open" && head.sha === commit).map(({ number }) => number);
  const { repos, pulls } = octokit.rest;
  const associated = await octokit.paginate(repos.listPullRequestsAssociatedWithCommit, {
    ...repository,
    commit_sha: commit,
    per_page: 100
  });
  if (associated.length > 0) return numbersIn(associated);
  const recent = await pulls.list({ ...repository, state: "open", sort: "updated", direction: "desc", per_page: 100 });
  return numbersIn(recent.data);
}
async function ownComments(api, number, marker) {
  const { octokit, repository } = api;
  const marked = await octokit.paginate(
    octokit.rest.issues.listComments,
    { ...repository, issue_number: number, per_page: 100 },
    ({ data }) => data.filter(({ body }) => body?.startsWith(marker))
  );
  if (marked.length === 0) return [];
  const login = await ownLogin(octokit);
  return marked.filter(({ user }) => login ? user?.login === login : user?.type === "Bot");
}
async function ownLogin(octokit) {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isDenial(error)) return void 0;
    throw error;
  }
}
function isDenial(error) {
  const { status } = error;
  return (status === 403 || status === 404) && !/rate limit|locked/i.test(messageOf(error));
}
function explain(error) {
  if (!isDenial(error)) return `${messageOf(error).slice(0, 200)}.`;
  return 'the token may not write one. Add "pull-requests: write" to the permissions of the job (or of github-token, if you give one), or set comment: false. A pull_request run from a fork always has a read-only token.';
}

// src/shells/action/event.ts
import { readFileSync } from "node:fs";
const UNMERGED_EVENT = /^(?:pull_request|merge_group)/;
const VERCEL_EVENT = "vercel.deployment.";
function readTrigger(env) {
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  return {
    branch: branchOf(env.GITHUB_REF),
    commit: env.GITHUB_SHA,
    sender: payload.sender?.login,
    privateRepository: payload.repository?.private === true,
    ...particulars(env.GITHUB_EVENT_NAME ?? "", payload, env)
  };
}
function readPayload(file) {
  try {
    return file ? JSON.parse(readFileSync(file, "utf8")) ?? {} : {};
  } catch (error) {
    throw new Failure(`Can't read the event in GITHUB_EVENT_PATH: ${messageOf(error)}. Run the job again.`);
  }
}
function particulars(event, payload, env) {
  if (event === "merge_group") return { unmerged: true, baseBranch: branchOf(payload.merge_group?.base_ref) };
  if (UNMERGED_EVENT.test(event)) return ofPullRequest(payload, env);
  if (payload.issue?.pull_request) return { unmerged: true, pullRequest: payload.issue.number, commit: void 0 };
  if (UNMERGED_EVENT.test(payload.workflow_run?.event ?? "")) {
    return { unmerged: true, commit: payload.workflow_run?.head_sha };
  }
  if (event === "deployment" || event === "deployment_status") return ofDeployment(payload);
  if (event === "repository_dispatch" && payload.action?.startsWith(VERCEL_EVENT)) return ofVercel(payload);
  if (event === "status") return ofCommitStatus(payload);
  return {};
}
function branchOf(ref) {
  return /^refs\/heads\/(.+)/.exec(ref ?? "")?.[1];
}
function ofPullRequest({ pull_request: pull }, env) {
  const isOwn = pull?.head?.repo?.full_name === env.GITHUB_REPOSITORY;
  return {
    unmerged: true,
    pullRequest: pull?.number,
    baseBranch: pull?.base?.ref,
    branch: isOwn ? pull?.head?.ref : void 0,
    commit: pull?.head?.sha
  };
}
function ofDeployment({ deployment, deployment_status: status }) {
  if (status && status.state !== "success") return { skip: `the deployment's state is ${status.state}` };
  return {
    commit: deployment?.sha,
    deployment: {
      environment: status?.environment || deployment?.environment || "",
      // Vercel leaves production_environment false on production deployments, so only true says anything.
      production: deployment?.transient_environment ? false : deployment?.production_environment || void 0,
      finished: status !== void 0,
      url: status?.environment_url || rootOnly(status?.target_url)
    }
  };
}
function rootOnly(address) {
  return URL.parse(address ?? "")?.pathname === "/" ? address : void 0;
}
function ofVercel({ action = "", client_payload: sent }) {
  const state = action.slice(VERCEL_EVENT.length);
  if (!["ready", "success", "promoted"].includes(state)) return { skip: `the deployment's state is ${state}` };
  const environment = String(sent?.environment ?? "");
  const url = typeof sent?.url === "string" ? sent.url : void 0;
  return { commit: sent?.git?.sha, deployment: { environment, staged: state === "ready", finished: true, url } };
}
function ofCommitStatus({ sha, state, context = "", target_url }) {
  if (state !== "success") return { skip: `the commit's state is ${state}` };
  if (!context.endsWith("deploy-preview")) return { commit: sha };
  return { commit: sha, deployment: { environment: context, finished: true, url: rootOnly(target_url) } };
}

// src/shells/action/input-table.ts
function isInput({ only, commands }) {
  return (only?.includes("action") ?? true) && ACTION_COMMANDS.some((command) => commands.includes(command));
}
const INPUTS = Object.fromEntries(
  Object.entries(OPTIONS).filter(([, declaration]) => isInput(declaration))
);

// src/shells/action/inputs.ts
const KEY_BY_NAME = new Map(Object.keys(INPUTS).map((key) => [optionName(key), key]));
const COUNTERPARTS = /* @__PURE__ */ new Map([
  ["path-to-root", "dir"],
  ["base-url-path", "site-url"],
  ["include-html", "file-types"],
  ["include-pdf", "file-types"],
  ["additional-extensions", "file-types"],
  ["sitemap-format", "format"],
  ["exclude-paths", "exclude"],
  ["drop-html-extension", "url-style"]
]);
function readSettings(env, warn) {
  const variables = Object.entries(optionsFromVariables(env)).filter(([key]) => Object.hasOwn(INPUTS, key));
  const given = Object.fromEntries(variables);
  const inputs = inputsIn(env);
  const problems = [];
  for (const [name, value] of inputs) {
    const key = KEY_BY_NAME.get(name);
    if (key) given[key] = value;
    else if (isMistake(name, inputs))
      problems.push(`${name}: there is no such input. Did you mean ${nearestInput(name)}?`);
    else warn(`${name}: there is no such input, so it is ignored. If the variable is your job's own, all is well.`);
  }
  const implied = {
    previous: "live",
    githubToken: given.workflowToken,
    repository: env.GITHUB_REPOSITORY,
    githubApiUrl: env.GITHUB_API_URL
  };
  const command = ACTION_COMMANDS.find((name) => String(given.command).toLowerCase().includes(name)) ?? "generate";
  if (command === "check" && !given.sitemap)
    problems.push("sitemap: this is required. Give the file or address to check.");
  if (command === "generate" && inputs.has("sitemap"))
    problems.push('sitemap: only "command: check" takes it. To place the files, give out or sitemap-url.');
  return parseOptions(command, { ...implied, ...given }, problems);
}
function inputsIn(env) {
  const inputs = /* @__PURE__ */ new Map();
  for (const [variable, value] of Object.entries(env)) {
    if (variable.startsWith("INPUT_") && value?.trim())
      inputs.set(variable.slice("INPUT_".length).toLowerCase(), value);
  }
  return inputs;
}
function isMistake(name, inputs) {
  if (inputs.has(name.replaceAll("_", "-")) && name.includes("_")) return false;
  const nearest = nearestInput(name);
  const letters = (text) => [...text].sort().join("");
  return name.includes("-") || distance(name, nearest) <= name.length / 4 || letters(name) === letters(nearest);
}
function nearestInput(name) {
  return COUNTERPARTS.get(name) ?? closest(name, [...KEY_BY_NAME.keys()]);
}

// src/shells/action/lost-state.ts
const ELSEWHERE = 'keep the state elsewhere, with "state: s3://\u2026"';
function lostWithState({ found, kept }, notices, settings, env) {
  const outcome = notices.find(({ engine }) => engine === INDEXNOW_NAME)?.outcome;
  const cause = whyNoCache(settings, env);
  const isNotify = settings.command === "notify";
  if (isNotify && !found && outcome === "failed") {
    const problem = `No state from a generate step reached this job: ${cause}. Run both steps in one job, or ${ELSEWHERE}.`;
    return { problems: [problem], warnings: [] };
  }
  if (kept || outcome !== "waiting" || settings.dryRun) return { problems: [], warnings: [] };
  const risk = `IndexNow has not been told, and the changes may be lost when this job ends: ${cause}.`;
  return isNotify ? { problems: [`${risk} Raise live-wait if the deploy is slow, or ${ELSEWHERE}.`], warnings: [] } : { problems: [], warnings: [`${risk} Follow the deploy with a notify step in this job, or ${ELSEWHERE}.`] };
}
function whyNoCache({ cache }, { ACTIONS_CACHE_MODE: mode = "", GITHUB_EVENT_NAME: event }) {
  if (cache === "off") return '"cache" is off';
  if (/^(?:read|none)$/i.test(mode)) return `GitHub doesn't let this ${event} run write the Actions cache`;
  return "the Actions cache didn't hand the state on, as happens on triggers such as workflow_run and deployment_status";
}

// src/shells/action/plan.ts
import { existsSync } from "node:fs";
import path from "node:path";

// src/shells/action/trusted-host.ts
const LOOPBACK = /^(?:localhost|127\.[\d.]+)$/;
async function reasonToDistrust(address, sender, { siteUrl, trustedHost }) {
  const url = new URL(address);
  if (url.origin === new URL(siteUrl).origin) return void 0;
  const matching = trustedHost.filter((pattern) => matches(pattern, url.host));
  if (matching.length === 0) return "it matches no trusted-host. If the host is yours, add a pattern for it there";
  if (url.protocol !== "https:" && !LOOPBACK.test(url.hostname)) return "it is not https. Serve the preview over https";
  const { getDomain } = await import("./chunks/es6-YW5724AO.js");
  const domain = getDomain(url.hostname, { allowPrivateDomains: true }) ?? url.hostname;
  if (matching.some((pattern) => provesOwner(pattern, domain, sender))) return void 0;
  return `anyone can register a name that matches ${matching[0]}. Give the address as crawl-url if you are sure of it`;
}
function matches(pattern, host) {
  return new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", "[a-z\\d-]{0,63}")}$`).test(host);
}
function provesOwner(pattern, domain, sender) {
  const spelt = pattern.split(".").slice(-domain.split(".").length).join(".");
  if (!spelt.includes("*")) return true;
  if (/--[^*.]+\.netlify\.app$/.test(spelt)) return true;
  return domain.endsWith(".vercel.app") && sender === "vercel[bot]";
}

// src/shells/action/plan.ts
const PRODUCTION_NAME = /^(?:production|prod|live|github-pages)$|^production [–-] |\(production\)$/i;
async function planStep(given, trigger, env) {
  const preview = given.preview ?? isPreview(trigger, given);
  const settings = { ...given, branch: given.branch ?? branchFor(given, trigger, preview, env) };
  const plan = { preview, settings, warnings: [] };
  if (!preview || settings.command === "check") return plan;
  if (settings.command === "notify") return { ...plan, skip: "a preview's pages aren't live" };
  const apart = { ...plan, settings: apartFromProduction(settings, env) };
  return settings.dir || settings.crawlUrl ? apart : aimedAtPreview(apart, trigger);
}
function isPreview({ unmerged, deployment }, settings) {
  return unmerged === true || deployment !== void 0 && !isProduction(deployment, settings.productionEnvironment);
}
function isProduction({ environment, production, staged }, named) {
  if (staged) return false;
  if (named.length > 0) return named.some((name) => name.toLowerCase() === environment.toLowerCase());
  return production ?? PRODUCTION_NAME.test(environment);
}
function branchFor(settings, trigger, preview, env) {
  if (settings.publish === "files" || settings.repository !== env.GITHUB_REPOSITORY) return void 0;
  if (preview) return trigger.baseBranch;
  if (trigger.pullRequest !== void 0 && trigger.branch === void 0 && settings.command === "generate") {
    throw new Failure(
      "This pull request's branch is in a fork, so the sitemap can't be committed to it. Leave out preview: false, or give branch."
    );
  }
  return trigger.branch;
}
function apartFromProduction(settings, env) {
  const silent = { ...settings, ...defaultsOf(notifyOptions, settings) };
  return !settings.dryRun && isFreshBuild(settings, env) ? { ...silent, state: void 0 } : { ...silent, dryRun: true };
}
function isFreshBuild(settings, env) {
  const { dir, publish } = settings;
  const out = settings.out ? settings.out.kind === "folder" && settings.out.label : dir;
  if (publish !== "files" || !dir || !out || !contains(dir, out)) return false;
  return contains(env.GITHUB_WORKSPACE ?? ".", dir) && !existsSync(path.join(out, namesOf(settings).ledger));
}
function defaultsOf(group, { siteUrl }) {
  const defaults = Object.entries(parseOptions("generate", { siteUrl }));
  return Object.fromEntries(defaults.filter(([key]) => Object.hasOwn(group, key)));
}
async function aimedAtPreview(plan, { deployment, sender }) {
  const { settings } = plan;
  if (!deployment?.finished) {
    return { ...plan, warnings: ["With neither dir nor crawl-url, this run reads production and not the preview."] };
  }
  if (!deployment.url) return { ...plan, skip: "the deployment has no address. Give dir or crawl-url to read it" };
  const crawlUrl = parsedAddress(deployment.url);
  const distrust = settings.header.length > 0 && await reasonToDistrust(crawlUrl, sender, settings);
  if (!distrust) return { ...plan, settings: { ...settings, crawlUrl } };
  const warning2 = `header is not sent to ${new URL(crawlUrl).host}: the address came from the event, and ${distrust}.`;
  return { ...plan, settings: { ...settings, crawlUrl, header: [] }, warnings: [warning2] };
}
function parsedAddress(address) {
  try {
    return siteAddress.parse(address.trim().replace(/\?.*/s, ""));
  } catch (error) {
    throw new Failure(`The deployment's address won't do (${messageOf(error)}). Give the preview's as crawl-url.`);
  }
}

// src/shells/action/runner.ts
import { appendFileSync } from "node:fs";
function connectRunner(secrets, env) {
  for (const secret of secrets) setSecret(secret);
  const log = createLog({ secrets, interactive: false, write: (text) => void process.stdout.write(text) });
  const cleanLines = (text) => text.split("\n").map(log.clean).join("\n");
  const warnings = [];
  function warn(text) {
    if (warnings.includes(text)) return;
    warnings.push(text);
    warning(cleanLines(text));
  }
  function setOutputs(outcome) {
    for (const [name, { of }] of Object.entries(OUTPUTS)) setOutput(name, plainLine(String(of(outcome) ?? "")));
  }
  function summarise(page) {
    try {
      if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, render(page, SUMMARY_LIMIT));
    } catch (error) {
      warn(`Can't write the job summary: ${messageOf(error)}`);
    }
  }
  return { ...log, warnings, warn, setOutputs, summarise, fail: (problem) => setFailed(cleanLines(problem)) };
}

// src/shells/action/state-cache.ts
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path2 from "node:path";
const ARCHIVED = "state";
const HANDED_ON = "handed-on";
const PUBLIC_FILE = /^state\.json$|-ledger\.json$|^announced|^public-/;
async function openCachedState({ settings, preview }, trigger, env, warn) {
  const prefix = `sitemap-keeper-${identityOf(settings)}-`;
  const temporary = env.RUNNER_TEMP || scratchFolder();
  const home = path2.join(temporary, prefix + (preview ? "preview" : "production"));
  const folder = path2.join(home, ARCHIVED);
  const mark = path2.join(home, HANDED_ON);
  const withCache = async (use) => {
    if (settings.cache === "off") return void 0;
    return inCache(home, use).catch((error) => void warn(`Going on without the Actions cache: ${messageOf(error)}`));
  };
  const handedOn = fs.existsSync(mark) ? fs.readFileSync(mark, "utf8") : void 0;
  if (handedOn !== void 0) fs.rmSync(mark);
  else {
    fs.rmSync(home, { recursive: true, force: true });
    fs.mkdirSync(folder, { recursive: true });
    await withCache((toolkit) => toolkit.restoreCache([ARCHIVED], prefix, [prefix], void 0, true));
  }
  const before = await contentsOf(folder);
  let cached = handedOn ?? before;
  async function keep() {
    if (preview) return true;
    if (!settings.dryRun && wouldReveal(settings, trigger)) dropPrivateFiles(folder);
    const after = await contentsOf(folder);
    const save = (toolkit) => toolkit.saveCache([ARCHIVED], prefix + randomUUID(), void 0, true);
    if (after && after !== cached && (await withCache(save) ?? -1) >= 0) cached = after;
    fs.writeFileSync(mark, cached);
    return after === cached;
  }
  return { folder, found: before !== "", keep };
}
function hasCacheService(env) {
  return Boolean(env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL);
}
function scratchFolder() {
  const folder = fs.mkdtempSync(path2.join(os.tmpdir(), "sitemap-keeper-"));
  process.once("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
function wouldReveal(settings, trigger) {
  const { cache, dir, crawlUrl, header, urls, command } = settings;
  if (command !== "generate" || cache === "all" || trigger.privateRepository) return false;
  return dir !== void 0 || crawlUrl !== void 0 || header.length > 0 || urls.length > 0;
}
function dropPrivateFiles(folder) {
  for (const name of fs.readdirSync(folder)) {
    if (!PUBLIC_FILE.test(name)) fs.rmSync(path2.join(folder, name), { recursive: true });
  }
}
async function contentsOf(folder) {
  const lines = [];
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const digest = await digestOfStream(fs.createReadStream(path2.join(folder, entry.name)));
    lines.push(`${entry.name} ${digest}`);
  }
  return lines.sort().join("\n");
}
async function inCache(home, use) {
  if (!hasCacheService(process.env)) return void 0;
  const toolkit = await import("./chunks/cache-YXUYVUWG.js");
  if (!toolkit.isFeatureAvailable()) return void 0;
  const directory = process.cwd();
  const workspace = process.env.GITHUB_WORKSPACE ?? directory;
  process.chdir(home);
  process.env.GITHUB_WORKSPACE = process.cwd();
  try {
    return await use(toolkit);
  } finally {
    process.chdir(directory);
    process.env.GITHUB_WORKSPACE = workspace;
  }
}

// src/shells/action/step.ts
const CANCELLED = "Cancelled. The next run starts afresh.";
async function runStep(env, signal) {
  let runner = connectRunner([], env);
  process.on("uncaughtException", (error) => {
    runner.fail(messageOf(error));
    process.exit();
  });
  try {
    const trigger = readTrigger(env);
    if (trigger.skip) return skip(trigger.skip, false, runner);
    const given = readSettings(env, runner.warn);
    runner = connectRunner(secretsOf(given), env);
    const plan = await planStep(given, trigger, env);
    if (plan.skip) return skip(plan.skip, plan.preview, runner);
    const step = { plan, trigger, runner, env, signal };
    const result = await carryOut(step).catch((error) => failed(signal.aborted ? CANCELLED : messageOf(error)));
    await show(result, step);
  } catch (error) {
    runner.fail(messageOf(error));
  }
}
function skip(reason, preview, runner) {
  runner.line(`Skipped: ${reason}.`);
  runner.setOutputs({ skipped: true, preview });
}
async function carryOut({ plan, trigger, runner, env, signal }) {
  const { settings } = plan;
  const { command } = settings;
  if (plan.preview && command === "generate") runner.line("This is a preview: production stays as it is.");
  for (const warning2 of plan.warnings) runner.warn(warning2);
  const attempt = Number(env.GITHUB_RUN_ATTEMPT);
  const mayHaveLostState = !settings.state && (settings.cache === "off" || !hasCacheService(env) || attempt > 2);
  const context = {
    signal,
    progress: runner.progress,
    warn: runner.warn,
    now: () => /* @__PURE__ */ new Date(),
    onLargeSite: keepHeapTight,
    rerun: attempt > 1 ? { mayHaveLostState } : void 0
  };
  if (command === "check" || settings.state) return COMMAND_RUNNERS[command](settings, context);
  const state = await openCachedState(plan, trigger, env, runner.warn);
  const result = await COMMAND_RUNNERS[command]({ ...settings, state: folderPlace(state.folder) }, context).catch(
    (error) => {
      if (signal.aborted) throw error;
      return failed(messageOf(error));
    }
  );
  if (signal.aborted) return result;
  const handOver = { found: state.found, kept: await state.keep() };
  const { problems, warnings } = lostWithState(handOver, result.notices ?? [], settings, env);
  for (const warning2 of warnings) runner.warn(warning2);
  return { ...result, problems: [...result.problems, ...problems] };
}
function failed(problem) {
  return { lines: [], problems: [problem], page: failurePage };
}
async function show(result, step) {
  const { plan, trigger, runner, env, signal } = step;
  const { report, problems } = result;
  for (const line of result.lines) runner.line(line);
  runner.setOutputs({ ...result, preview: plan.preview });
  const { command, comment } = plan.settings;
  if (command === "generate" && comment && (plan.preview || trigger.unmerged) && !signal.aborted) {
    const news = !report || problems.length > 0 || hasNews(report);
    await keepComment({ page: result.page(problems, frameOf(step)), hasNews: news }, plan.settings, trigger, env).catch(
      (error) => runner.warn(messageOf(error))
    );
  }
  runner.summarise(result.page(problems, frameOf(step)));
  for (const problem of problems) runner.fail(problem);
}
function frameOf({ plan: { settings, preview }, trigger: { commit }, runner }) {
  const quote = (text) => codeSpan(runner.clean(text));
  const subject = subjectOf(settings);
  const of = typeof commit === "string" ? ` of ${quote(commit.slice(0, 7))}` : "";
  const byline = `A preview${of}, compared with production. Production is unchanged.`;
  return {
    subject,
    byline: preview && settings.command === "generate" ? byline : void 0,
    warnings: runner.warnings,
    quote
  };
}

// src/shells/action/main.ts
setDefaultAutoSelectFamilyAttemptTimeout(DUAL_STACK.autoSelectFamilyAttemptTimeout);
const cancelled = new AbortController();
function cancel() {
  process.off("SIGINT", cancel).off("SIGTERM", cancel);
  cancelled.abort();
}
process.on("SIGINT", cancel).on("SIGTERM", cancel);
await runStep(process.env, cancelled.signal);
process.stdout.write("", () => process.exit());
