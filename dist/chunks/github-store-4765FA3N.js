import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-APRK3U4L.js";
import {
  getOctokit
} from "./chunk-627JU4A3.js";
import "./chunk-NLN32W2W.js";
import {
  DUAL_STACK
} from "./chunk-LA5BQO7C.js";
import "./chunk-HO7MYIUU.js";
import {
  checkedUpdate,
  confirmExpected,
  plainName
} from "./chunk-U3LBB5XC.js";
import {
  retrying
} from "./chunk-4L3ILYGX.js";
import {
  namesOf
} from "./chunk-J6GAPXTL.js";
import {
  contains
} from "./chunk-4Z6B2ADM.js";
import {
  Failure,
  Interrupted,
  OptionsError,
  messageOf
} from "./chunk-BLRPWVGQ.js";
import {
  digest
} from "./chunk-5PJ4NJLX.js";
import {
  grouped,
  plainLine
} from "./chunk-IRDX3FA4.js";
import {
  __toESM
} from "./chunk-7Y3QBSS7.js";

// src/services/stores/github/github-store.ts
import path from "node:path";

// src/services/stores/github/client.ts
const import_undici = __toESM(require_undici(), 1);

// src/services/stores/github/faults.ts
function faultOf(error, now) {
  const { status, response, headers = response?.headers ?? {}, errors } = error;
  if (status === void 0 && errors === void 0) throw error;
  const said = (errors?.map(({ message }) => message).join(" ") ?? messageOf(error)).replace(/ - https:\/\/docs\.github\.com\S*/, "").slice(0, 400).replace(/\s+/g, " ").replace(/[. ]+$/, "");
  const text = `${errors?.map(({ type }) => type).join(" ") ?? ""} ${said}`;
  const limited = status === 429 || /rate.limit|submitted too quickly/i.test(text);
  if (limited || status === 403 && (headers["retry-after"] || headers["x-ratelimit-remaining"] === "0")) {
    return { kind: "rate-limit", said, waitMs: rateWait(headers, now) };
  }
  return { kind: kindOf(status ?? 200, text), said };
}
function rateWait(headers, now) {
  const asked = Number(headers["retry-after"]) * 1e3;
  if (asked >= 0) return asked;
  const untilReset = Number(headers["x-ratelimit-reset"]) * 1e3 - now.getTime();
  if (headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset)) return Math.max(untilReset, 0) + 1e3;
  return 6e4;
}
function kindOf(status, text) {
  if (status >= 500 || /something went wrong/i.test(text)) return "unavailable";
  if (status === 401) return "token";
  if (/STALE_DATA|expected branch to point to|not a fast.forward|is at \w+ but expected/i.test(text)) return "moved";
  if (/not permitted to create or approve pull requests/i.test(text)) return "setting";
  if (/protected (?:branch|ref)|BRANCH_PROTECTION|rule violation|through a pull request/i.test(text))
    return "protected";
  if (/reference update failed/i.test(text)) return "branch-refused";
  if (status === 413 || /too large/i.test(text)) return "too-large";
  if (/already exists/i.test(text)) return "exists";
  if (/repository is empty/i.test(text)) return "empty";
  if (status === 404 || /NOT_FOUND|reference does not exist/i.test(text)) return "missing";
  return status === 403 || /FORBIDDEN|INSUFFICIENT_SCOPES/.test(text) ? "permission" : "other";
}
const SMALLER_FILES = "Turn on gzip, which makes sitemaps about a tenth of the size, or publish to S3.";
const AROUND_PROTECTION = 'Set "publish: pull-request", or set github-token to the token of an app that may bypass its rules.';
const EXEMPT_OUR_BRANCHES = 'Exempt the branches "sitemap-keeper/**" from it, under Settings > Rules.';
const PERMISSIONS = {
  read: '"contents: read"',
  commit: '"contents: write"',
  "pull-request-branch": '"contents: write" and "pull-requests: write"',
  "pull-request": '"contents: write" and "pull-requests: write"'
};
function explain(fault, asked) {
  const { need, repository } = asked;
  const task = need === "read" ? "read" : need === "commit" ? "commit to" : "keep a pull request in";
  return `Could not ${task} ${repository} (${fault.said}). ${remedyFor(fault, asked)}`;
}
function remedyFor({ kind, waitMs = 0 }, { need, apiUrl }) {
  const grant = `Give the job ${PERMISSIONS[need]} under "permissions:", or set github-token to a token with that access.`;
  switch (kind) {
    case "rate-limit":
      return `The token's rate limit is used up. Run it again in ${Math.max(1, Math.ceil(waitMs / 6e4))} min.`;
    case "token":
      return "The token is wrong or has expired. Set github-token to a valid one.";
    case "setting":
      return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, in the repository and in its organisation, or set github-token to a token of an app or a user.';
    case "protected":
      return need === "commit" ? `The branch is protected. ${AROUND_PROTECTION}` : `A rule covers the branch of the pull request. ${EXEMPT_OUR_BRANCHES}`;
    case "branch-refused":
      return need === "commit" ? `GitHub says this when a ruleset covers the branch. ${AROUND_PROTECTION}` : `GitHub says this when a ruleset restricts new branches. ${EXEMPT_OUR_BRANCHES} A branch named "sitemap-keeper" would be in the way too.`;
    case "permission":
      return `${grant} A run for a fork's or Dependabot's pull request has a read-only token whatever the job asks for: set "dry-run: true" there, and publish on push.`;
    case "missing":
      return `Check repository, and that ${apiUrl} (github-api-url) is GitHub's API, which on Enterprise Server ends in /api/v3. A repository that the token can't reach looks the same. ${grant}`;
    case "empty":
      return "Push a first commit to it.";
    case "too-large":
      return SMALLER_FILES;
    case "unavailable":
      return `Check that ${apiUrl} can be reached, and run it again.`;
    default:
      return "Resolve that, and run it again.";
  }
}

// src/services/stores/github/client.ts
const ATTEMPTS = 4;
const LONGEST_RATE_WAIT_MS = 5 * 6e4;
const SILENCE_MS = 6e4;
const GitHubFailure = class extends Failure {
  constructor(message, fault, afterLostAnswer) {
    super(message);
    this.fault = fault;
    this.afterLostAnswer = afterLostAnswer;
  }
  fault;
  afterLostAnswer;
};
function connect({ token, repository, apiUrl = "https://api.github.com" }, context) {
  const dispatcher = new import_undici.EnvHttpProxyAgent({
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
    connect: DUAL_STACK
  });
  const request = {
    async fetch(url, init) {
      const response = await (0, import_undici.fetch)(url, { ...init, dispatcher });
      await response.clone().arrayBuffer();
      return response;
    }
  };
  const octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: "sitemap-keeper", request });
  const [owner = "", repo = ""] = repository.split("/");
  return {
    where: { owner, repo },
    repository,
    async call(need, send) {
      let afterLostAnswer = false;
      const afterError = (error) => {
        const fault = faultOf(error, context.now());
        afterLostAnswer ||= fault.kind === "unavailable";
        return waitAfter(fault, context);
      };
      const { signal } = context;
      return retrying({ attempts: ATTEMPTS, firstMs: 300, signal, afterError }, () => send(octokit)).catch((error) => {
        if (error instanceof Interrupted) throw error;
        const fault = faultOf(error, context.now());
        throw new GitHubFailure(explain(fault, { need, repository, apiUrl }), fault, afterLostAnswer);
      });
    }
  };
}
function waitAfter({ kind, waitMs = 0 }, context) {
  if (kind !== "rate-limit" || waitMs > LONGEST_RATE_WAIT_MS) return kind === "unavailable";
  context.warn(`GitHub's rate limit was reached. Waiting ${Math.ceil(waitMs / 1e3)} s.`);
  return waitMs || 1;
}
function tolerate(...kinds) {
  return (error) => {
    if (error instanceof GitHubFailure && kinds.includes(error.fault.kind)) return void 0;
    throw error;
  };
}

// src/services/stores/github/commit.ts
const MAX_FILE_BYTES = 3e7;
const MAX_SINGLE_REQUEST_BYTES = 15e6;
function refuseOversized(name, size) {
  if (size <= MAX_FILE_BYTES) return;
  const remedy = name.endsWith(".json") ? "Publish a site of this size to S3 or a folder." : SMALLER_FILES;
  throw new Failure(
    `${name} has ${grouped(size)} bytes, and GitHub's API takes files of up to ${grouped(MAX_FILE_BYTES)}, so nothing was committed. ${remedy}`
  );
}
async function commitOnBranch(folder, branch, difference) {
  let answerWasLost = false;
  try {
    if (difference.size <= MAX_SINGLE_REQUEST_BYTES)
      return await commitInOneRequest(folder, branch, difference, "commit");
  } catch (error) {
    tolerateTooMuchAtOnce(error);
    answerWasLost = error.afterLostAnswer;
  }
  const { client } = folder;
  const commit2 = await commitFileByFile(folder, difference, "commit");
  const target = { ...client.where, ref: `heads/${branch}`, sha: commit2.sha, force: false };
  await client.call("commit", ({ rest }) => rest.git.updateRef(target)).catch((error) => {
    throw answerWasLost && error instanceof GitHubFailure ? new GitHubFailure(error.message, error.fault, true) : error;
  });
  return commit2;
}
const tolerateTooMuchAtOnce = tolerate("too-large", "unavailable");
const CREATE_COMMIT = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { sha: oid url } }
}`;
async function commitInOneRequest(folder, branch, difference, need) {
  const input = {
    branch: { repositoryNameWithOwner: folder.client.repository, branchName: branch },
    expectedHeadOid: difference.parent,
    message: { headline: difference.headline, body: difference.body },
    fileChanges: {
      additions: difference.files.map((file) => ({ path: folder.pathOf(file.name), contents: base64Of(file) })),
      deletions: difference.removed.map((name) => ({ path: folder.pathOf(name) }))
    }
  };
  const answer = await folder.client.call(
    need,
    ({ graphql }) => graphql(CREATE_COMMIT, { input })
  );
  return answer.createCommitOnBranch.commit;
}
async function commitFileByFile(folder, { parent, files, removed, headline, body }, need) {
  const { call, where } = folder.client;
  const entryOf = (name, sha) => ({
    path: folder.pathOf(name),
    mode: "100644",
    type: "blob",
    sha
  });
  const entries = removed.map((name) => entryOf(name, null));
  for (const file of files) {
    const content = base64Of(file);
    const blob = await call(need, ({ rest }) => rest.git.createBlob({ ...where, content, encoding: "base64" }));
    entries.push(entryOf(file.name, blob.data.sha));
  }
  const base = await call("read", ({ rest }) => rest.git.getCommit({ ...where, commit_sha: parent }));
  const tree = await call(
    need,
    ({ rest }) => rest.git.createTree({ ...where, base_tree: base.data.tree.sha, tree: entries })
  );
  const commit2 = { ...where, message: `${headline}

${body}`.trim(), tree: tree.data.sha, parents: [parent] };
  const { data } = await call(need, ({ rest }) => rest.git.createCommit(commit2));
  return { sha: data.sha, url: data.html_url, signed: data.verification.verified };
}
function base64Of(file) {
  return Buffer.from(file.bytes()).toString("base64");
}

// src/services/stores/github/pull-request.ts
import { randomUUID } from "node:crypto";

// src/services/stores/github/repository.ts
import { createHash } from "node:crypto";
function blobId(bytes) {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
const RepositoryFolder = class {
  constructor(client, segments) {
    this.client = client;
    this.segments = segments;
  }
  client;
  segments;
  /** Commits and trees never change, so each is fetched once. */
  listings = /* @__PURE__ */ new Map();
  pathOf(name) {
    return [...this.segments, name].join("/");
  }
  async defaultBranch() {
    const { data } = await this.client.call("read", ({ rest }) => rest.repos.get(this.client.where));
    if (typeof data.default_branch === "string") return data.default_branch;
    throw notTheApi();
  }
  async headOf(branch) {
    const { client } = this;
    const found = await client.call("read", ({ rest }) => rest.git.getRef({ ...client.where, ref: `heads/${branch}` })).catch(tolerate("missing"));
    if (found && !found.data.object) throw notTheApi();
    return found?.data.object.sha;
  }
  async linkTo(commit2) {
    const { client } = this;
    const { data } = await client.call(
      "read",
      ({ rest }) => rest.git.getCommit({ ...client.where, commit_sha: commit2 })
    );
    return data.html_url;
  }
  async at(commit2) {
    let listing = await this.list(commit2);
    for (const [depth, segment] of this.segments.entries()) {
      const entry = await this.find(listing, commit2, this.segments.slice(0, depth), segment);
      if (!entry) return { commit: commit2, names: [], versionOf: async () => void 0 };
      if (entry.kind !== "folder") throw this.wrongKind(this.segments.slice(0, depth + 1).join("/"), "folder");
      listing = await this.list(entry.sha);
    }
    return {
      commit: commit2,
      names: [...listing.entries].flatMap(([name, { kind }]) => kind === "folder" ? [] : name),
      versionOf: async (name) => {
        const entry = await this.find(listing, commit2, this.segments, name);
        if (entry && entry.kind !== "file") throw this.wrongKind(this.pathOf(name), "file");
        return entry?.sha;
      }
    };
  }
  /** Through the blob API, since the contents API stops at 1 MB. */
  async bytesOf(sha) {
    const { client } = this;
    const { data } = await client.call("read", ({ rest }) => rest.git.getBlob({ ...client.where, file_sha: sha }));
    const bytes = Buffer.from(data.content ?? "", "base64");
    if (blobId(bytes) !== sha)
      throw new Failure(`GitHub sent only part of a file of ${client.repository}. Run it again.`);
    return bytes;
  }
  async list(sha) {
    const known = this.listings.get(sha);
    if (known) return known;
    const { client } = this;
    const { data } = await client.call("read", ({ rest }) => rest.git.getTree({ ...client.where, tree_sha: sha }));
    if (!data.tree) throw notTheApi();
    const entries = data.tree.map(({ path: path2, mode, sha: sha2 }) => [path2, { kind: kindOf2(mode), sha: sha2 }]);
    const listing = { entries: new Map(entries), truncated: data.truncated };
    this.listings.set(sha, listing);
    return listing;
  }
  /** A name that a truncated listing lacks may still be there, so it is asked for by itself. */
  async find(listing, commit2, parent, name) {
    if (listing.entries.has(name) || !listing.truncated) return listing.entries.get(name);
    const { client } = this;
    const expression = `${commit2}:${[...parent, name].join("/")}`;
    const { repository } = await client.call(
      "read",
      ({ graphql }) => graphql(FIND_OBJECT, { ...client.where, expression })
    );
    const { object } = repository;
    return object ? { kind: object.__typename === "Tree" ? "folder" : "file", sha: object.oid } : void 0;
  }
  wrongKind(path2, wanted) {
    return new Failure(
      `${path2} in ${this.client.repository} is not a plain ${wanted}. Move it, or set out to another folder.`
    );
  }
};
const FIND_OBJECT = `query ($owner: String!, $repo: String!, $expression: String!) {
  repository(owner: $owner, name: $repo) { object(expression: $expression) { __typename oid } }
}`;
function kindOf2(mode) {
  return mode.startsWith("100") ? "file" : mode === "040000" ? "folder" : "link";
}
function notTheApi() {
  return new Failure(
    "The answer didn't come from GitHub's API. Check github-api-url, which on Enterprise Server ends in /api/v3."
  );
}

// src/services/stores/github/pull-request.ts
const ABOUT = "sitemap-keeper rewrites this pull request when the site changes again, and closes it when there is no difference left.\n\nIf its checks have not started, choose **Approve workflows to run**. GitHub holds them back for a pull request made with a workflow's own token. With a GitHub App's token as `github-token`, they start by themselves.";
async function propose(proposal) {
  const { folder, difference, context } = proposal;
  const written = difference.files.map(({ name }) => name);
  const names = [...written, ...difference.removed];
  const branch = branchFor(proposal);
  const open = await findOpen(proposal, branch);
  if (open) {
    const untouched = { written: [], removed: [], link: open.url, proposed: names.length > 0 };
    const proposed = await proposedBy(open, proposal);
    const foreign = proposed.paths.find((path2) => !isOurs(path2, proposal));
    if (foreign) {
      context.warn(`Someone added ${foreign} to ${open.url}, so it is no longer kept up to date. Merge or close it.`);
      return untouched;
    }
    if (names.length > 0 && await saysTheSame(open, proposed, names, proposal)) return untouched;
  }
  if (names.length === 0) {
    if (open) await close(folder, open, branch);
    return { written: [], removed: [] };
  }
  await pointBranch(folder, branch, await signedCommit(proposal, branch));
  return { written, removed: difference.removed, link: await describe(proposal, branch, open), proposed: true };
}
function branchFor({ folder, baseBranch, stem }) {
  const parts = [baseBranch, ...folder.segments, stem];
  const readable = parts.join("-").replace(/[^\w-]+/g, "-");
  return `sitemap-keeper/${readable.slice(0, 60)}-${digest(parts.join("\0"), 6)}`;
}
async function findOpen({ folder: { client }, baseBranch }, branch) {
  const query = { ...client.where, state: "open", base: baseBranch, head: `${client.where.owner}:${branch}` };
  const { data } = await client.call("pull-request", ({ rest }) => rest.pulls.list(query));
  const pull = data.find(({ head, base }) => head.ref === branch && head.repo?.id === base.repo.id);
  return pull && { number: pull.number, url: pull.html_url, head: pull.head.sha };
}
async function proposedBy(open, { folder: { client }, base }) {
  const range = { ...client.where, basehead: `${base.commit}...${open.head}` };
  const { data } = await client.call("read", ({ rest }) => rest.repos.compareCommitsWithBasehead(range));
  const paths = (data.files ?? []).flatMap((file) => [file.filename, file.previous_filename ?? []].flat());
  return { paths, mergeBase: data.merge_base_commit.sha };
}
function isOurs(path2, { folder, stem }) {
  const name = path2.slice(path2.lastIndexOf("/") + 1);
  return path2 === folder.pathOf(name) && (name.startsWith(stem) || /^(?:robots|[a-z\d-]{8,128})\.txt$/i.test(name));
}
async function saysTheSame(open, proposed, names, proposal) {
  const { folder, base, difference } = proposal;
  const wanted = new Set(names.map((name) => folder.pathOf(name)));
  if (proposed.paths.some((path2) => !wanted.has(path2))) return false;
  const [start, head] = [await folder.at(proposed.mergeBase), await folder.at(open.head)];
  for (const name of names) {
    if (await start.versionOf(name) !== await base.versionOf(name)) return false;
  }
  for (const name of difference.removed) if (await head.versionOf(name)) return false;
  for (const file of difference.files) if (!await holds(head, file, folder)) return false;
  return true;
}
async function holds(head, file, folder) {
  const version = await head.versionOf(file.name);
  if (version === void 0) return false;
  return version === blobId(file.bytes()) || (file.restates?.(await folder.bytesOf(version)) ?? false);
}
async function signedCommit({ folder, difference }, branch) {
  const commit2 = await commitFileByFile(folder, difference, "pull-request-branch");
  if (commit2.signed || difference.size > MAX_SINGLE_REQUEST_BYTES) return commit2.sha;
  const scratch = `${branch}-${randomUUID().slice(0, 8)}`;
  await pointBranch(folder, scratch, difference.parent);
  try {
    const signed = await commitInOneRequest(folder, scratch, difference, "pull-request-branch").catch(tolerateTooMuchAtOnce).catch(tolerate("moved"));
    return (signed ?? commit2).sha;
  } finally {
    await deleteBranch(folder, scratch);
  }
}
async function pointBranch({ client }, branch, sha) {
  const { call, where } = client;
  const created = await call(
    "pull-request-branch",
    ({ rest }) => rest.git.createRef({ ...where, ref: `refs/heads/${branch}`, sha })
  ).catch(tolerate("exists"));
  if (created) return;
  await call(
    "pull-request-branch",
    ({ rest }) => rest.git.updateRef({ ...where, ref: `heads/${branch}`, sha, force: true })
  );
}
async function deleteBranch({ client }, branch) {
  await client.call("pull-request-branch", ({ rest }) => rest.git.deleteRef({ ...client.where, ref: `heads/${branch}` })).catch(tolerate("missing", "protected", "branch-refused"));
}
async function describe(proposal, branch, open) {
  const { call, where } = proposal.folder.client;
  const { headline: title, body: summary } = proposal.difference;
  const body = `    ${plainLine(summary)}

${ABOUT}`;
  if (open) {
    await call("pull-request", ({ rest }) => rest.pulls.update({ ...where, pull_number: open.number, body }));
    return open.url;
  }
  try {
    const pull = { ...where, title, body, head: branch, base: proposal.baseBranch };
    return (await call("pull-request", ({ rest }) => rest.pulls.create(pull))).data.html_url;
  } catch (error) {
    tolerate("exists")(error);
    const other = await findOpen(proposal, branch);
    if (!other) throw error;
    return other.url;
  }
}
async function close(folder, open, branch) {
  const { call, where } = folder.client;
  const body = "Closed by sitemap-keeper: the base branch already has the right sitemap.";
  await call(
    "pull-request",
    ({ rest }) => rest.pulls.update({ ...where, pull_number: open.number, state: "closed", body })
  );
  await deleteBranch(folder, branch);
}

// src/services/stores/github/github-store.ts
const COMMIT_ATTEMPTS = 8;
async function openGitHubStore(place, settings, context) {
  if (!contains(".", place)) {
    throw new OptionsError([`out: "${place}" is outside the repository. Give a path from its root.`]);
  }
  const { githubToken: token = "", repository = "", githubApiUrl: apiUrl } = settings;
  const segments = path.relative(".", place).split(path.sep).filter(Boolean);
  const folder = new RepositoryFolder(connect({ token, repository, apiUrl }, context), segments);
  const name = settings.branch ?? await folder.defaultBranch();
  const label = `${[repository, ...segments].join("/")} on ${name}`;
  const branch = { folder, name, label, message: settings.commitMessage, context };
  return {
    label: settings.publish === "commit" ? label : `a pull request for ${label}`,
    async read(file) {
      const version = await (await latest(branch)).versionOf(plainName(file));
      return version === void 0 ? void 0 : { bytes: await folder.bytesOf(version), version };
    },
    list: async (prefix) => (await latest(branch)).names.filter((file) => file.startsWith(prefix)).sort(),
    async apply(given) {
      const update = checkedUpdate(given);
      if (settings.publish === "commit") return commit(branch, update);
      const base = await latest(branch);
      await confirmExpected(update, label, base.versionOf);
      const difference = await differenceFrom(base, update, branch);
      return propose({ folder, baseBranch: name, base, stem: namesOf(settings).stem, difference, context });
    }
  };
}
async function latest({ folder, name }) {
  const head = await folder.headOf(name);
  if (head !== void 0) return folder.at(head);
  const usual = await folder.defaultBranch();
  throw new Failure(
    `${folder.client.repository} has no branch "${name}". Create it, or set branch to one such as "${usual}".`
  );
}
async function commit(branch, update) {
  let unconfirmed;
  const afterError = (error) => error instanceof GitHubFailure && error.fault.kind === "moved";
  return retrying({ attempts: COMMIT_ATTEMPTS, firstMs: 100, signal: branch.context.signal, afterError }, async () => {
    const head = await latest(branch);
    const difference = await differenceFrom(head, update, branch);
    const applied = { written: difference.files.map(({ name }) => name), removed: difference.removed };
    const settled = applied.written.length + applied.removed.length === 0;
    if (settled && unconfirmed) return { ...unconfirmed, link: await branch.folder.linkTo(head.commit) };
    await confirmExpected(update, branch.label, head.versionOf);
    if (settled) return applied;
    try {
      return { ...applied, link: (await commitOnBranch(branch.folder, branch.name, difference)).url };
    } catch (error) {
      if (error instanceof GitHubFailure && error.afterLostAnswer) unconfirmed = applied;
      throw error;
    }
  }).catch((error) => {
    if (!afterError(error)) throw error;
    throw new Failure(
      `The branch ${branch.name} moved during each of ${COMMIT_ATTEMPTS} attempts to commit. Run it again, or set "publish: pull-request".`
    );
  });
}
async function differenceFrom(head, update, { message }) {
  const [headline = "", ...rest] = message.split(/\r?\n/);
  const body = `${rest.join("\n")}

${update.summary}`.trim();
  const difference = { parent: head.commit, files: [], size: 0, removed: [], headline, body };
  for (const file of update.files) {
    const bytes = file.bytes();
    if (blobId(bytes) === await head.versionOf(file.name)) continue;
    refuseOversized(file.name, bytes.length);
    difference.files.push(file);
    difference.size += bytes.length;
  }
  for (const name of update.remove) if (await head.versionOf(name)) difference.removed.push(name);
  return difference;
}
export {
  openGitHubStore
};
