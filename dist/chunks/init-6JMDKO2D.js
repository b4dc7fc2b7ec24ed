import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-RJ6FFTO3.js";
import {
  HOST_NAMES,
  hostConfigsIn,
  hostOfDomain
} from "./chunk-NTJUNTVA.js";
import {
  parse
} from "./chunk-TX7ZT67P.js";
import {
  INIT_PURPOSE,
  row,
  section,
  splitWords,
  wrapped
} from "./chunk-OYK47WKY.js";
import {
  version
} from "./chunk-S6FJFCEI.js";
import {
  unknownOption
} from "./chunk-UN3YC7UJ.js";
import {
  addressStatedIn,
  buildFoldersIn
} from "./chunk-ZMOLRPLI.js";
import "./chunk-NIC3BX5O.js";
import "./chunk-JYZHA4ID.js";
import {
  choice,
  flag,
  localPath,
  siteAddress,
  text
} from "./chunk-VR5C5AB4.js";
import "./chunk-2GDP35TQ.js";
import "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import {
  contains
} from "./chunk-4Z6B2ADM.js";
import {
  Failure,
  OptionsError,
  clauseOf
} from "./chunk-BLRPWVGQ.js";
import "./chunk-WPZCLPHM.js";
import "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import {
  __toESM
} from "./chunk-7Y3QBSS7.js";

// src/shells/cli/init.ts
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";

// src/commands/init/choices.ts
import path4 from "node:path";

// src/commands/init/host-clues.ts
import path from "node:path";

// src/commands/init/config-files.ts
const import_yaml = __toESM(require_dist(), 1);

// src/commands/init/settings-in-code.ts
const STRING = /'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|//.*|/\\*[\\s\\S]*?(?:\\*/|$)|#.*`, "g");
function withoutComments(code) {
  return code.replace(STRING_OR_COMMENT, (piece) => /^['"`]/.test(piece) ? piece : "");
}
function valuesOf(code, name) {
  const token = new RegExp(
    `(?<![\\w$])["']?${name.replaceAll("$", "\\$")}["']?\\s*[:=](?![=>])\\s*|${STRING.source}|[{}]`,
    "g"
  );
  const value = new RegExp(`(?:${STRING.source}|\\([^()\\n]*\\)|\\n\\s*[?:|]|[^,;{}\\n])*`, "y");
  const found = [];
  let depth = 0;
  for (const { 0: piece, index } of code.matchAll(token)) {
    if (piece === "{" || piece === "}") depth += piece === "{" ? 1 : -1;
    else if (/[:=]\s*$/.test(piece)) {
      value.lastIndex = index + piece.length;
      found.push({ depth, text: value.exec(code)?.[0].trim() ?? "" });
    }
  }
  return found.sort((a, b) => a.depth - b.depth).map(({ text: text2 }) => text2);
}
function settingIn(code, name, followsConstants = true) {
  const [value = ""] = valuesOf(code, name);
  if (/^[\w$]+$/.test(value)) return followsConstants ? settingIn(code, value, false) : void 0;
  const last = value.split(/\|\||\?\?| or /).at(-1) ?? "";
  const literal = /^(?:new URL\(|os\.(?:environ\.get|getenv)\([^,]*,)?\s*(['"`])([^'"`$]*)\1\s*\)?$/.exec(last.trim());
  return literal?.[2];
}
function hasSetting(code, name) {
  return valuesOf(code, name).length > 0;
}
function groupIn(code, name) {
  return new RegExp(`\\b${name}\\s*:\\s*\\{[^}]*`).exec(code)?.[0] ?? "";
}

// src/commands/init/config-files.ts
function tableIn(files, name) {
  const text2 = files.text(name);
  try {
    if (name.endsWith(".toml")) return parse(text2);
    const document = (0, import_yaml.parseDocument)(text2, { uniqueKeys: false });
    if (document.errors[0]) throw document.errors[0];
    return tableAt(document.toJS());
  } catch (error) {
    throw new Failure(
      `${files.pathOf(name)} can't be read (${clauseOf(error).split(/:?\n/)[0]}). Correct it, then run init again.`
    );
  }
}
function tableAt(value) {
  return typeof value === "object" && value !== null ? value : {};
}
function textAt(table, key) {
  const value = Object.entries(table).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
  const last = Array.isArray(value) ? value.slice(1).at(-1) : value;
  return typeof last === "string" && last !== "" ? last : void 0;
}
function scriptNamed(files, ...stems) {
  const file = stems.flatMap((stem) => ["js", "mjs", "cjs", "ts", "mts", "tsx", "jsx", "json"].map((ending) => `${stem}.${ending}`)).find((name) => files.has(name));
  return file === void 0 ? void 0 : { file, code: withoutComments(files.text(file)) };
}
function dependsOn(files, name) {
  const { dependencies, devDependencies } = tableIn(files, "package.json");
  return name in tableAt(dependencies) || name in tableAt(devDependencies);
}

// src/commands/init/host-clues.ts
async function hostCluesIn(files) {
  const own = await hostConfigsIn(files.absolute());
  const configs = own.length > 0 || files.folder === "." ? own : await hostConfigsIn(files.root);
  return configs.map((config) => cluesOf(config, files));
}
function cluesOf({ host, file, base, publishes, content }, files) {
  const between = (from, to) => path.relative(from, to).replaceAll(path.sep, "/") || ".";
  const settings = tableAt(content);
  const hostFolder = between(files.root, path.dirname(file));
  const dir = publishes === void 0 ? void 0 : path.join(base, publishes);
  const command = textAt(tableAt(settings.build), "command") ?? textAt(settings, "buildCommand");
  const firebaseProjects = host === "firebase" && tableIn(files.fromRoot().below(hostFolder), ".firebaserc").projects;
  return {
    host,
    file: between(files.root, file),
    hostFolder,
    // The root's file may be about another site of the repository.
    dir: dir && contains(files.absolute(), dir) ? between(files.absolute(), dir) : void 0,
    // The host's own variables aren't set in a workflow.
    command: between(files.absolute(), base) === "." && !/[$\n]/.test(command ?? "") ? command : void 0,
    project: host === "cloudflare" ? textAt(settings, "name") : textAt(tableAt(firebaseProjects), "default"),
    worker: host === "cloudflare" && settings.pages_build_output_dir === void 0
  };
}
function hostNamedByAddress(address) {
  const host = hostOfDomain(URL.parse(address)?.hostname ?? "");
  return host === "other" ? "s3" : host;
}

// src/commands/init/own-workflows.ts
const import_yaml2 = __toESM(require_dist(), 1);
import path3 from "node:path";

// src/commands/init/deploys.ts
import path2 from "node:path";

// src/commands/init/plan.ts
const DEPLOY_TARGETS = ["github-pages", "netlify", "vercel", "cloudflare", "firebase", "s3", "other"];
const variable = (name) => `\${{ vars.${name} }}`;
const secret = (name) => `\${{ secrets.${name} }}`;
function quoted(word) {
  return /^[\w./:@%+,=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function runIn(folder, run) {
  return { run, "working-directory": folder === "." ? void 0 : folder };
}

// src/commands/init/deploys.ts
const VERCEL_OUTPUT = ".vercel/output/static";
const SECRETS_PAGE = "Settings > Secrets and variables > Actions";
const secrets = (...names) => Object.fromEntries(names.map((name) => [name, secret(name)]));
const toolFolder = ({ hostFolder, folder }) => hostFolder ?? folder;
const localDir = (plan) => quoted(path2.posix.relative(toolFolder(plan), plan.dir) || ".");
const vercel = (command) => ({
  run: `npx --yes vercel ${command} --token "$VERCEL_TOKEN"`,
  env: secrets("VERCEL_TOKEN", "VERCEL_ORG_ID", "VERCEL_PROJECT_ID")
});
function wranglerCommand(plan) {
  if (plan.worker) return "deploy";
  const project = plan.project ? quoted(plan.project) : '"$CLOUDFLARE_PROJECT"';
  return `pages deploy ${localDir(plan)} --project-name ${project} --branch ${quoted(plan.branch)}`;
}
const DEPLOYS = {
  "github-pages": {
    name: HOST_NAMES["github-pages"],
    steps: () => [{ id: "pages", uses: "actions/deploy-pages@v5" }],
    permissions: { pages: "write", "id-token": "write" },
    chores: () => ['On GitHub, under Settings > Pages, set Source to "GitHub Actions".']
  },
  netlify: {
    name: HOST_NAMES.netlify,
    steps: (plan) => [
      {
        ...runIn(
          plan.folder,
          `npx --yes netlify-cli deploy --prod --no-build --dir "$GITHUB_WORKSPACE"/${quoted(plan.dir)}`
        ),
        env: secrets("NETLIFY_AUTH_TOKEN", "NETLIFY_SITE_ID")
      }
    ],
    chores: () => [
      `On GitHub, under ${SECRETS_PAGE}, add the secrets NETLIFY_AUTH_TOKEN (a personal access token) and NETLIFY_SITE_ID (the project's ID).`,
      `Stop Netlify's own production builds, which would replace this deploy: in netlify.toml, put ignore = "exit 0" under [context.production]. Deploy Previews go on as before.`
    ]
  },
  vercel: {
    name: HOST_NAMES.vercel,
    build: () => ({
      steps: [vercel("pull --yes --environment production"), vercel("build --prod")],
      dir: VERCEL_OUTPUT
    }),
    steps: () => [vercel("deploy --prebuilt --prod")],
    chores: ({ branch }) => [
      `On GitHub, under ${SECRETS_PAGE}, add the secrets VERCEL_TOKEN, VERCEL_ORG_ID and VERCEL_PROJECT_ID. "npx vercel link" writes both IDs to .vercel/project.json.`,
      `Stop Vercel's own production builds, which would replace this deploy: add "git": { "deploymentEnabled": { ${JSON.stringify(branch)}: false } } to vercel.json. Previews go on as before.`
    ]
  },
  cloudflare: {
    name: HOST_NAMES.cloudflare,
    steps: (plan) => [
      {
        ...runIn(toolFolder(plan), `npx --yes wrangler ${wranglerCommand(plan)}`),
        env: {
          ...secrets("CLOUDFLARE_API_TOKEN", "CLOUDFLARE_ACCOUNT_ID"),
          ...!plan.worker && !plan.project && { CLOUDFLARE_PROJECT: variable("CLOUDFLARE_PROJECT") }
        }
      }
    ],
    chores: ({ worker, project }) => [
      `On GitHub, under ${SECRETS_PAGE}, add the secrets CLOUDFLARE_API_TOKEN (a token that may edit ${worker ? "Workers" : "Cloudflare Pages"}) and CLOUDFLARE_ACCOUNT_ID${worker || project ? "" : ", and the variable CLOUDFLARE_PROJECT (the Pages project's name)"}.`,
      "If Cloudflare builds this repository by itself, turn off its automatic production deployments, which would replace this one."
    ]
  },
  firebase: {
    name: HOST_NAMES.firebase,
    steps: (plan) => [
      {
        uses: "FirebaseExtended/action-hosting-deploy@v0",
        with: {
          firebaseServiceAccount: secret("FIREBASE_SERVICE_ACCOUNT"),
          projectId: plan.project ?? variable("FIREBASE_PROJECT"),
          channelId: "live",
          entryPoint: toolFolder(plan) === "." ? void 0 : toolFolder(plan)
        }
      }
    ],
    chores: (plan) => [
      `On GitHub, under ${SECRETS_PAGE}, add the secret FIREBASE_SERVICE_ACCOUNT (the JSON key of a service account with the role Firebase Hosting Admin)${plan.project ? "" : " and the variable FIREBASE_PROJECT (the project's ID)"}.`,
      `In firebase.json, "public" must be ${localDir(plan)}, and no "predeploy" command may build the site again.`
    ]
  },
  s3: {
    name: "Amazon S3",
    steps: ({ dir }) => [
      {
        uses: "aws-actions/configure-aws-credentials@v6",
        with: { "role-to-assume": variable("AWS_ROLE"), "aws-region": variable("AWS_REGION") }
      },
      {
        run: `aws s3 sync ${quoted(dir)} "s3://$S3_BUCKET" --delete${dir === "." ? " --exclude '.git*'" : ""}`,
        env: { S3_BUCKET: variable("S3_BUCKET") }
      },
      {
        if: "vars.CLOUDFRONT_DISTRIBUTION != ''",
        run: `aws cloudfront create-invalidation --distribution-id "$DISTRIBUTION" --paths '/*'`,
        env: { DISTRIBUTION: variable("CLOUDFRONT_DISTRIBUTION") }
      }
    ],
    permissions: { "id-token": "write" },
    chores: () => [
      "In AWS, make a role that trusts this repository through GitHub's OIDC provider. Allow it s3:ListBucket, s3:PutObject and s3:DeleteObject on the bucket, and cloudfront:CreateInvalidation if you use CloudFront.",
      `On GitHub, under ${SECRETS_PAGE}, add the variables AWS_ROLE (the role's ARN), AWS_REGION, S3_BUCKET and, for CloudFront, CLOUDFRONT_DISTRIBUTION. Each deploy deletes the files in S3_BUCKET that the build lacks, so write it as bucket/folder if the bucket holds other things.`
    ]
  },
  other: {
    name: "your host",
    steps: ({ dir }) => [
      {
        comment: "Replace this step with the one that deploys the folder to your host.",
        uses: "actions/upload-artifact@v7",
        with: { name: "site", path: dir }
      }
    ],
    chores: () => ["In the workflow, replace the upload-artifact step with the step that deploys to your host."]
  }
};

// src/commands/init/own-workflows.ts
const WORKFLOWS = ".github/workflows";
const DEPLOYS_TO = [
  ["netlify", /netlify/i],
  ["vercel", /vercel(?:@\S+)? (?:deploy|--prod)|vercel-action/],
  ["cloudflare", /wrangler|cloudflare\/pages-action/],
  ["firebase", /firebase(?:-tools)?(?:@\S+)? deploy|action-hosting-deploy/],
  ["s3", /aws s3 (?:sync|cp)|s3-sync|hugo deploy/],
  ["github-pages", /deploy-pages|gh-pages|github-pages-deploy|gh-deploy|docusaurus deploy/],
  ["other", /\b(?:rsync|scp|s?ftp)\b|deploy/i]
];
const FOLDER_INPUTS = ["path", "publish_dir", "publish-dir", "folder", "directory"];
const UPLOADS = /actions\/upload-(?:pages-)?artifact/;
const BUILDS_AND_SHIPS = /withastro\/action|mkdocs gh-deploy|docusaurus deploy|sphinx-notes\/pages/;
const GENERATOR_BUILDS = /\b(?:(?:docusaurus|astro|next|vitepress|gatsby|jekyll|mkdocs|vercel(?:@\S+)?) build|nux[ti] generate|eleventy|sphinx-build|jekyll-build-pages|make (?:-C \S+ )?(?:dir)?html)\b|^\s*hugo(?: +(?:build|-|\\)|\s*$)/m;
const RUNS_SCRIPT = /(?:\b(?:npm|pnpm|yarn|bun)\b|\}\})[^\n&;|]*? ((?:[\w-]+:)?(?:build|generate)(?::[\w-]+)?)(?=\s|$)/g;
const isPlainPath = (text2) => /^[\w.][\w ./-]*$/.test(text2);
function ownSteps(root) {
  const names = root.list(WORKFLOWS).filter((name) => /\.ya?ml$/.test(name));
  return names.flatMap((name) => {
    const [file, lineCounter] = [`${WORKFLOWS}/${name}`, new import_yaml2.LineCounter()];
    const document = (0, import_yaml2.parseDocument)(root.text(file), { lineCounter });
    const jobs = document.get("jobs");
    if (document.errors.length > 0 || !(0, import_yaml2.isMap)(jobs) || isOnlyForPullRequests(document.toJS().on)) return [];
    return jobs.items.flatMap(({ key, value }) => {
      const steps = (0, import_yaml2.isMap)(value) && value.get("steps");
      return ((0, import_yaml2.isSeq)(steps) ? steps.items.filter(import_yaml2.isMap) : []).map((step) => {
        const { line, col } = lineCounter.linePos(step.range?.[0] ?? 0);
        const text2 = `${step.get("uses") ?? step.get("run") ?? ""}`.replace(/^\s*#.*/gm, "");
        const folder = FOLDER_INPUTS.map((input) => `${step.getIn(["with", input]) ?? ""}`).find(isPlainPath);
        return { file, job: `${key}`, line, indent: Math.max(0, col - 3), text: text2, folder };
      });
    });
  });
}
function isOnlyForPullRequests(on) {
  const events = typeof on === "string" || Array.isArray(on) ? [on].flat() : Object.keys(tableAt(on));
  return events.every((event) => /^(?:pull_request|merge_group)/.test(event));
}
function hostDeployedTo(step) {
  return DEPLOYS_TO.find(([, sign]) => sign.test(step.text))?.[0];
}
function findOwnBuild(steps, command) {
  const script = command?.match(/ run (\S+)$/)?.[1];
  const builds = ({ text: text2 }) => GENERATOR_BUILDS.test(text2) || BUILDS_AND_SHIPS.test(text2) || Boolean(command && `${text2} `.replace(/\s+/g, " ").includes(`${command} `)) || [...text2.matchAll(RUNS_SCRIPT)].some(([, name]) => name === script) || // Pages that need no build are ready once they are checked out.
  command === "" && text2.startsWith("actions/checkout");
  const found = steps.filter(builds).map((build) => {
    const later = steps.filter(({ file, line }) => file === build.file && line >= build.line);
    const upload = later.find((step) => step.job === build.job && (UPLOADS.test(step.text) || hostDeployedTo(step)));
    const inOneStep = upload === build || BUILDS_AND_SHIPS.test(build.text);
    return { build, upload, deploy: later.findLast(hostDeployedTo), inOneStep };
  });
  const deployed = found.filter(({ deploy }) => deploy);
  const [first] = deployed.length > 0 || command === "" ? deployed : found;
  return first && found.findLast(({ build }) => build.file === first.build.file && build.job === first.build.job);
}
function folderShippedBy({ build, upload, inOneStep }) {
  if (/vercel(?:@\S+)? build/.test(build.text)) return VERCEL_OUTPUT;
  return upload?.folder && !inOneStep ? path3.posix.join(upload.folder, ".").replace(/\/$/, "") : void 0;
}

// src/commands/init/repository.ts
import { execFileSync } from "node:child_process";
function git(root, ...args) {
  try {
    return execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return void 0;
  }
}
function repositoryNamedBy(remote) {
  const [, owner, name] = /\bgithub(?:\.com)?[:/]([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(remote ?? "") ?? [];
  return owner && name ? { owner, name } : void 0;
}
function pagesAddressOf(root) {
  const repository = repositoryNamedBy(git(root, "config", "--get", "remote.origin.url"));
  if (!repository) return void 0;
  const host = `${repository.owner.toLowerCase()}.github.io`;
  return `https://${host}/${repository.name.toLowerCase() === host ? "" : `${repository.name}/`}`;
}
function defaultBranchOf(root) {
  return git(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ?? ["main", "master"].find((name) => git(root, "show-ref", "--verify", `refs/heads/${name}`)) ?? git(root, "symbolic-ref", "--short", "HEAD") ?? "main";
}

// src/commands/init/choices.ts
const INIT_VALUES = {
  "site-url": { kind: siteAddress, help: "The site's public address." },
  host: { kind: choice(...DEPLOY_TARGETS), help: "Where the site is deployed." },
  build: { kind: text("COMMAND"), help: "The command that builds the site." },
  dir: { kind: localPath, help: "The folder that the build writes." },
  branch: { kind: text("NAME"), help: "The branch that goes to production." }
};
const RUNS_NO_SERVER = ["github-pages", "s3", "firebase"];
async function choose(project, request) {
  const { files, site } = project;
  const { values } = request;
  const flag2 = (value, name) => value === void 0 ? void 0 : { value, from: `--${name}` };
  const needsServer = site?.staticFolder !== void 0 && values.dir === void 0;
  const own = request.isNew ? void 0 : findOwnBuild(project.steps, values.build ?? project.command?.value ?? "");
  const hostByFlag = hostNamedByAddress(values["site-url"] ?? "");
  const usualHost = own || needsServer && site.toBuildPages ? "other" : "github-pages";
  const host = flag2(values.host, "host") ?? project.host ?? flag2(hostByFlag, "site-url") ?? await asked(request, `Which host? (${DEPLOY_TARGETS.join(", ")})`, INIT_VALUES.host.kind, {
    value: usualHost,
    from: "assumed"
  });
  const rendered = needsServer && !RUNS_NO_SERVER.includes(host.value);
  const onPages = host.value === "github-pages" ? pagesAddressOf(files.root) : void 0;
  const guess = onPages ?? project.configuredAddress;
  const likely = guess ? { value: guess, from: onPages ? "the repository's name" : "the generator's template" } : void 0;
  const address = flag2(values["site-url"], "site-url") ?? project.address ?? await asked(request, "What is the site's public address?", siteAddress, likely);
  const branch = values.branch ?? defaultBranchOf(files.root);
  if (rendered) {
    const dir2 = { value: files.pathOf(site.staticFolder), from: site.generator };
    return { host, address, dir: dir2, branch, rendered };
  }
  const command = flag2(values.build, "build") ?? project.command ?? (own ? void 0 : await asked(
    request,
    "Which command builds the site? (Leave it blank if there is none.)",
    INIT_VALUES.build.kind
  ));
  const shipped = own && folderShippedBy(own);
  const found = shipped ? { value: shipped, from: own.build.file } : project.dir && { ...project.dir, value: files.pathOf(project.dir.value) };
  const typed = values.dir ? flag2(values.dir, "dir") : found ? void 0 : await asked(request, "Which folder holds the built site?", localPath);
  const dir = typed ? { ...typed, value: fromRoot(typed.value, project, request) } : found;
  if (!dir) {
    throw new OptionsError([
      "--dir: no site was found here. Run init in the site's folder, or give the folder that its build writes, and the command as --build."
    ]);
  }
  return { host, address, command, dir, branch, rendered, own };
}
function fromRoot(typed, { files }, { cwd }) {
  return path4.relative(files.root, path4.resolve(cwd, typed)).replaceAll(path4.sep, "/") || ".";
}
async function asked({ ask, say }, question, kind, fallback) {
  while (ask) {
    const answer = (await ask(`${question}${fallback ? ` [${fallback.value}]` : ""} `)).trim();
    if (answer === "") break;
    try {
      return { value: kind.parse(answer), from: "your answer" };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      say(`That won't do: ${error.message}.`);
    }
  }
  return fallback;
}

// src/commands/init.ts
import { mkdir, writeFile } from "node:fs/promises";
import path9 from "node:path";

// src/commands/init/workflow.ts
const import_yaml3 = __toESM(require_dist(), 1);
const RUNNER = { "runs-on": "ubuntu-latest" };
const INDEXNOW_KEY = secret("INDEXNOW_KEY");
function workflowFor(plan, chores = []) {
  const { about, ...workflow } = plan.rendered ? crawling(plan) : deploying(plan);
  const heading = [about, ...chores.map((chore, n) => `${n + 1}. ${chore}`)].flatMap((text2) => wrapped(text2, 116));
  const parts = Object.entries(workflow).map(([key, value]) => asYaml({ [key]: value }));
  return `${heading.map((line) => `# ${line}
`).join("")}${parts.join("\n")}`;
}
function sitemapStepFor(plan) {
  const step = sitemapStep(plan, plan.dir);
  return asYaml([{ ...step, with: { "site-url": siteUrlOf(plan), ...step.with, "indexnow-key": INDEXNOW_KEY } }]);
}
function notifyStepFor(plan) {
  const inputs = { command: "notify", "site-url": siteUrlOf(plan), "indexnow-key": INDEXNOW_KEY };
  return asYaml([{ uses: plan.action, with: inputs }]);
}
const siteUrlOf = ({ siteUrl }) => siteUrl?.replace(/\/$/, "") ?? variable("SITE_URL");
function sitemapStep({ action, host }, dir) {
  return { uses: action, with: { dir, host: host === "other" ? void 0 : host === "s3" ? "other" : host } };
}
function deploying(plan) {
  const deploy = DEPLOYS[plan.host];
  const { steps, dir } = deploy.build?.(plan) ?? {
    steps: plan.build ? [runIn(plan.folder, plan.build)] : [],
    dir: plan.dir
  };
  const building = [
    { uses: "actions/checkout@v7", with: plan.checkout },
    ...plan.setup,
    ...steps,
    sitemapStep(plan, dir)
  ];
  const notify = {
    comment: "Tells search engines what changed, once the secret INDEXNOW_KEY is set.",
    if: "env.SITEMAP_INDEXNOW_KEY != ''",
    uses: plan.action,
    with: { command: "notify" }
  };
  const shipping = [...deploy.steps(plan), notify];
  const read = { contents: "read" };
  const jobs = plan.host === "github-pages" ? {
    build: {
      ...RUNNER,
      permissions: read,
      steps: [...building, { uses: "actions/upload-pages-artifact@v5", with: { path: dir } }]
    },
    deploy: {
      needs: "build",
      ...RUNNER,
      permissions: deploy.permissions,
      environment: { name: "github-pages", url: `\${{ steps.pages.outputs.page_url }}` },
      steps: shipping
    }
  } : { deploy: { ...RUNNER, permissions: { ...read, ...deploy.permissions }, steps: [...building, ...shipping] } };
  return {
    about: `Builds the site, adds its sitemap, and deploys it to ${deploy.name}.`,
    name: "Deploy",
    on: { push: { branches: [plan.branch] } },
    concurrency: { group: "deploy" },
    env: { SITEMAP_SITE_URL: siteUrlOf(plan), SITEMAP_INDEXNOW_KEY: INDEXNOW_KEY },
    jobs
  };
}
function crawling(plan) {
  const inputs = { "site-url": siteUrlOf(plan), publish: "commit", out: plan.dir, "indexnow-key": INDEXNOW_KEY };
  return {
    about: `Crawls the live site each night, and commits the sitemap to ${plan.dir} when it has changed.`,
    name: "Sitemap",
    on: { schedule: [{ cron: "17 3 * * *" }], workflow_dispatch: {} },
    concurrency: { group: "sitemap" },
    jobs: { sitemap: { ...RUNNER, permissions: { contents: "write" }, steps: [{ uses: plan.action, with: inputs }] } }
  };
}
function asYaml(value) {
  const document = new import_yaml3.Document(value, { aliasDuplicateObjects: false });
  (0, import_yaml3.visit)(document, {
    Seq(_, list) {
      list.flow = list.items.every(import_yaml3.isScalar);
      for (const step of list.items.filter(import_yaml3.isMap)) {
        if (step.has("comment")) step.commentBefore = ` ${step.get("comment")}`;
        step.delete("comment");
      }
    }
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

// src/commands/init/describe.ts
const RESERVED_FOR_EXAMPLES = /^https?:\/\/(?:[\w-]+\.)*(?:example\.(?:com|org|net)|yourdomain\.tld)\//;
function row2(label, clue2, otherwise = "not found") {
  return `${label.padEnd(11)}${clue2 ? `${clue2.value}  (${clue2.from})` : otherwise}`;
}
function generatorLines({ files, site, otherSites }) {
  return [
    row2("Generator", site && { value: site.generator, from: files.pathOf(site.file) }),
    ...otherSites.length > 0 ? [`There are more sites in ${otherSites.join(", ")}. Run init in each one's folder.`] : []
  ];
}
function findingLines(choices, plan) {
  const { host, address, command, dir, rendered, own } = choices;
  const hostName = host.value === "other" ? "any" : DEPLOYS[host.value].name;
  const building = plan.host === "vercel" && !own ? [row2("Build", void 0, "vercel build, with the project's settings at Vercel")] : [row2("Build", command?.value ? command : void 0, "none"), row2("Folder", dir)];
  return [
    ...rendered ? [row2("Build", void 0, "a server renders the pages, so the live site is crawled")] : building,
    row2("Address", address),
    row2("Host", { ...host, value: hostName })
  ];
}
function placementLines({ build, upload, deploy, inOneStep }, plan) {
  const indented = (step, { indent }) => [
    "",
    ...step.split("\n").map((line) => line && " ".repeat(indent) + line)
  ];
  const before = upload ? ` and before the step at line ${upload.line}` : "";
  const where = inOneStep ? `The step at line ${build.line} of the job "${build.job}" both builds and ships it. Split that into a step that only builds (${plan.build || "or none"}) and one that only ships ${plan.dir}, and put this between them:` : `Add this to the job "${build.job}", after the step at line ${build.line}${before}:`;
  const takeOver = build.text.includes("jekyll-build-pages") ? `- run: sudo chown -R "$USER" ${quoted(plan.dir)}
` : "";
  const lines = [
    `${build.file} already builds the site, so nothing was written.`,
    where,
    ...indented(takeOver + sitemapStepFor(plan), build)
  ];
  if (!deploy) {
    return [
      ...lines,
      'That workflow seems not to deploy the site. If so, the sitemap will never be live: run "init --new" for one that does.'
    ];
  }
  const later = `Once you have an IndexNow key, also add this to the job "${deploy.job}", after the step at line ${deploy.line}:`;
  return [...lines, later, ...indented(notifyStepFor(plan), deploy)];
}
function choresFor(project, choices, plan) {
  const { site, files, configuredAddress } = project;
  const { siteUrl, action } = plan;
  const config = site && files.pathOf(site.file);
  const hasSubPath = siteUrl !== void 0 && new URL(siteUrl).pathname !== "/";
  const disagrees = configuredAddress ? configuredAddress !== siteUrl : hasSubPath && !siteUrl.includes(site?.basePath || "\n");
  const isGivenAddress = plan.build !== choices.command?.value && !choices.own && plan.host !== "vercel";
  return [
    action.startsWith("OWNER/") && `Replace OWNER in ${action} with the account that holds sitemap-keeper on GitHub.`,
    !siteUrl && `On GitHub, under ${SECRETS_PAGE}, add the variable SITE_URL with the site's public address.`,
    siteUrl && RESERVED_FOR_EXAMPLES.test(siteUrl) && `${siteUrl} is only an example address. Put the real one in the workflow${configuredAddress ? ` and in ${config}` : ""}.`,
    siteUrl && site?.command && disagrees && `In ${config}, set ${site.addressSetting ?? "the site's address and base path"} to match ${siteUrl}. Until then, ${isGivenAddress ? "the workflow sets it for each build" : "the pages' own links may lead elsewhere, and the sitemap may come out wrong or be refused"}.`,
    site?.staticFolder && site.toBuildPages && !plan.rendered && `In ${config}, ${site.toBuildPages}, so that the build writes every page as a file.`,
    plan.build && plan.setup.length === 0 && !choices.own && "In the workflow, add the steps that install what the build needs.",
    ...plan.rendered ? [
      "A commit from this workflow starts no other workflow. Vercel, Netlify and Cloudflare deploy it by themselves; on other hosts the sitemap goes live with your next deploy."
    ] : choices.own ? [] : DEPLOYS[plan.host].chores(plan),
    `Commit and push to ${plan.branch}.${plan.rendered ? " Then start the workflow once, from the Actions tab." : ""} The sitemap will be at ${siteUrl ?? "/"}sitemap.xml.`,
    'To tell Bing and other engines of each change through IndexNow, make a key with "openssl rand -hex 16", and add it on GitHub as the secret INDEXNOW_KEY.',
    "For Google, submit the sitemap's address once in Search Console."
  ].filter((chore) => typeof chore === "string");
}

// src/commands/init/node-generators.ts
import path6 from "node:path";

// src/commands/init/site-build.ts
function flagIn(command, flags) {
  return new RegExp(`\\s(?:${flags})[= ]+["']?([^\\s"'$]+)`).exec(command)?.[1];
}

// src/commands/init/toolchains.ts
import path5 from "node:path";
const BY_LOCK_FILE = {
  "pnpm-lock.yaml": { name: "pnpm", install: "pnpm install --frozen-lockfile" },
  "yarn.lock": { name: "yarn", install: "yarn install --frozen-lockfile" },
  "bun.lock": { name: "bun", install: "bun install --frozen-lockfile" },
  "bun.lockb": { name: "bun", install: "bun install --frozen-lockfile" },
  "package-lock.json": { name: "npm", install: "npm ci" }
};
function nodeTools(files) {
  const lock = files.nearest(Object.keys(BY_LOCK_FILE));
  const { name, install } = lock ? BY_LOCK_FILE[path5.posix.basename(lock)] : { name: "npm", install: "npm install" };
  const versionFile = files.nearest([".nvmrc", ".node-version"]);
  const version2 = versionFile ? { "node-version-file": versionFile } : { "node-version": 24 };
  const setup = [{ uses: "actions/setup-node@v6", with: version2 }];
  if (name === "bun") setup.push({ uses: "oven-sh/setup-bun@v2" });
  if (name === "pnpm" || name === "yarn")
    setup.push({ run: "npm install --global --force corepack && corepack enable" });
  return { setup: [...setup, runIn(lock ? path5.posix.dirname(lock) : files.folder, install)], prefix: `${name} run ` };
}
function pythonTools(files, packages, source = "docs") {
  const python = { uses: "actions/setup-python@v6", with: { "python-version": "3.13" } };
  const manager = ["uv", "poetry"].find((name) => files.nearest([`${name}.lock`]));
  if (manager) {
    const install = manager === "uv" ? "uv sync --all-extras --all-groups" : "poetry install --no-root --all-groups";
    return { setup: [python, runIn(files.folder, `pipx install ${manager} && ${install}`)], prefix: `${manager} run ` };
  }
  const list = files.below(source).nearest(["requirements-docs.txt", "requirements.txt"]);
  const words = [...list ? ["-r", list] : [], ...packages];
  return { setup: [python, { run: `pip install ${words.map(quoted).join(" ")}` }], prefix: "" };
}
function rubyTools(files) {
  const uses = "ruby/setup-ruby@v1";
  const inputs = {
    "ruby-version": files.has(".ruby-version") ? void 0 : "3.3",
    "working-directory": files.folder === "." ? void 0 : files.folder
  };
  if (files.has("Gemfile")) {
    return { setup: [{ uses, with: { ...inputs, "bundler-cache": true } }], prefix: "bundle exec " };
  }
  const install = runIn(files.folder, "bundle init && bundle add github-pages --group jekyll_plugins");
  return { setup: [{ uses, with: inputs }, install], prefix: "bundle exec " };
}
function hugoTools(files) {
  const version2 = /HUGO_VERSION\s*=\s*["']v?([\d.]+)/.exec(files.text("netlify.toml"))?.[1] ?? "latest";
  const hugo2 = { uses: "peaceiris/actions-hugo@v3", with: { "hugo-version": version2, extended: true } };
  return { setup: [hugo2, ...files.has("package.json") ? nodeTools(files).setup : []], prefix: "" };
}

// src/commands/init/node-generators.ts
function nodeBuild(files, job, plain) {
  const scripts = tableAt(tableIn(files, "package.json").scripts);
  const doesJob = (name2) => job.test(`${scripts[name2]}`) && !/--(?:serve|watch)|deploy/.test(`${scripts[name2]}`);
  const doers = Object.keys(scripts).filter(doesJob);
  const buildCallsIt = doers.some((name2) => `${scripts.build}`.includes(name2.replace(/:.*/, ":")));
  const name = doesJob("build") || scripts.build && buildCallsIt ? "build" : doers[0];
  const tools = nodeTools(files);
  return {
    tools,
    command: name ? tools.prefix + quoted(name) : `npx ${plain}`,
    script: `${scripts[doers[0] ?? ""] ?? ""}`
  };
}
const DOCUSAURUS_TEMPLATE = "https://your-docusaurus-site.example.com";
const docusaurus = (files) => {
  const config = scriptNamed(files, "docusaurus.config");
  if (!config) return void 0;
  const build = nodeBuild(files, /docusaurus build/, "docusaurus build");
  return {
    generator: "Docusaurus",
    file: config.file,
    ...build,
    dir: flagIn(build.script, "--out-dir") ?? "build",
    address: settingIn(config.code, "url"),
    basePath: settingIn(config.code, "baseUrl"),
    addressSetting: "url and baseUrl",
    // Docusaurus has no flag for it, and every canonical would name the template's address.
    commandFor: ({ href, origin, pathname }) => config.code.includes(`'${DOCUSAURUS_TEMPLATE}'`) && /^[\w:/.-]+$/.test(href) ? `sed -i "s|${DOCUSAURUS_TEMPLATE}|${origin}|; s|baseUrl: '/'|baseUrl: '${pathname}'|" ${config.file} && ${build.command}` : void 0,
    needsHistory: /showLastUpdate\w+:\s*true/.test(config.code)
  };
};
const astro = (files) => {
  const config = scriptNamed(files, "astro.config");
  if (!config && !dependsOn(files, "astro")) return void 0;
  const { file = "package.json", code = "" } = config ?? {};
  return {
    generator: dependsOn(files, "@astrojs/starlight") ? "Starlight" : "Astro",
    file,
    ...nodeBuild(files, /astro build/, "astro build"),
    dir: settingIn(code, "outDir") ?? "dist",
    address: settingIn(code, "site"),
    basePath: settingIn(code, "base"),
    addressSetting: "site and base",
    staticFolder: hasSetting(code, "adapter") ? settingIn(code, "publicDir") ?? "public" : void 0,
    toBuildPages: "remove the adapter",
    needsHistory: /lastUpdated:\s*true/.test(code)
  };
};
const next = (files) => {
  if (!dependsOn(files, "next")) return void 0;
  const { file = "package.json", code = "" } = scriptNamed(files, "next.config") ?? {};
  const build = nodeBuild(files, /next build/, "next build");
  const exports = /\boutput\s*:[^,]*["'`]export["'`]/.test(code);
  const others = scriptNamed(files, "next-sitemap.config", "app/layout", "src/app/layout")?.code ?? "";
  return {
    generator: "Next.js",
    file,
    ...build,
    dir: exports && settingIn(code, "distDir") || "out",
    address: settingIn(others, "siteUrl") ?? settingIn(others, "metadataBase"),
    basePath: settingIn(code, "basePath"),
    staticFolder: exports || build.script.includes("next export") ? void 0 : "public",
    toBuildPages: "set output: 'export'"
  };
};
const nuxt = (files) => {
  const config = scriptNamed(files, "nuxt.config");
  if (!config) return void 0;
  const { tools, command } = nodeBuild(files, /nux[ti] generate/, "nuxt generate");
  const isStatic = /generate/.test(textAt(tableAt(tableIn(files, "package.json").scripts), "build") ?? "") || /\bstatic\s*:\s*true|\bpreset\s*:\s*["'][\w-]*(?:static|github.pages)/.test(config.code);
  return {
    generator: "Nuxt",
    file: config.file,
    tools,
    command,
    dir: ".output/public",
    address: settingIn(groupIn(config.code, "site"), "url"),
    basePath: settingIn(groupIn(config.code, "app"), "baseURL"),
    staticFolder: isStatic ? void 0 : "public"
  };
};
const svelteKit = (files) => {
  if (!dependsOn(files, "@sveltejs/kit")) return void 0;
  const { file = "package.json", code = "" } = scriptNamed(files, "svelte.config", "vite.config") ?? {};
  return {
    generator: "SvelteKit",
    file,
    ...nodeBuild(files, /vite build/, "vite build"),
    dir: settingIn(code, "pages") ?? "build",
    address: settingIn(code, "origin"),
    basePath: settingIn(code, "base"),
    staticFolder: code.includes("adapter-static") ? void 0 : "static",
    toBuildPages: "use @sveltejs/adapter-static"
  };
};
const vitePress = (files) => {
  const source = [".", ...files.list()].find((name) => files.has(`${name}/.vitepress`));
  if (source === void 0 || !files.has("package.json")) return void 0;
  const stem = path6.posix.join(source, ".vitepress/config");
  const { file = "package.json", code = "" } = scriptNamed(files, stem, `${stem}/index`) ?? {};
  return {
    generator: "VitePress",
    file,
    ...nodeBuild(files, /vitepress build/, `vitepress build ${quoted(source)}`),
    dir: path6.posix.join(source, settingIn(code, "outDir") ?? ".vitepress/dist"),
    address: settingIn(groupIn(code, "sitemap"), "hostname"),
    basePath: settingIn(code, "base"),
    needsHistory: hasSetting(code, "lastUpdated")
  };
};
const eleventy = (files) => {
  const config = scriptNamed(files, "eleventy.config", ".eleventy");
  if (!config && !dependsOn(files, "@11ty/eleventy")) return void 0;
  const { file = "package.json", code = "" } = config ?? {};
  const build = nodeBuild(files, /eleventy/, "@11ty/eleventy");
  const data = ["_data", "src/_data"].flatMap((folder) => [`${folder}/metadata`, `${folder}/site`]);
  const output = settingIn(groupIn(code, "dir"), "output") ?? /setOutputDirectory\(["']([^"']+)/.exec(code)?.[1];
  return {
    generator: "Eleventy",
    file,
    ...build,
    dir: flagIn(build.script, "--output") ?? output ?? "_site",
    address: settingIn(scriptNamed(files, ...data)?.code ?? "", "url"),
    basePath: flagIn(build.script, "--pathprefix") ?? settingIn(code, "pathPrefix")
  };
};
const gatsby = (files) => {
  const config = scriptNamed(files, "gatsby-config");
  if (!config) return void 0;
  const build = nodeBuild(files, /gatsby build/, "gatsby build");
  return {
    generator: "Gatsby",
    file: config.file,
    ...build,
    dir: "public",
    address: settingIn(config.code, "siteUrl"),
    basePath: build.script.includes("--prefix-paths") ? settingIn(config.code, "pathPrefix") : void 0,
    addressSetting: "siteMetadata.siteUrl"
  };
};
const NODE_GENERATORS = [docusaurus, astro, nuxt, svelteKit, vitePress, eleventy, gatsby, next];

// src/commands/init/other-generators.ts
import path7 from "node:path";
const hugoFiles = (stem) => ["", "config/_default/"].flatMap(
  (folder) => ["toml", "yaml", "yml", "json"].map((kind) => `${folder}${stem}.${kind}`)
);
const hugo = (files) => {
  const file = hugoFiles("hugo").find((name) => files.has(name)) ?? hugoFiles("config").find((name) => files.has("content") && /^\W*baseurl\b/im.test(files.text(name)));
  if (!file) return void 0;
  const config = tableIn(files, file);
  return {
    generator: "Hugo",
    file,
    tools: hugoTools(files),
    command: "hugo --minify",
    commandFor: ({ href }) => `hugo --minify --baseURL ${quoted(href)}`,
    dir: textAt(config, "publishDir") ?? "public",
    address: textAt(config, "baseURL"),
    addressSetting: "baseURL",
    needsHistory: config.enableGitInfo === true
  };
};
const jekyll = (files) => {
  const file = ["_config.yml", "_config.yaml", "_config.toml"].find((name) => files.has(name));
  if (!file || dependsOn(files, "hexo") || files.has("_toc.yml")) return void 0;
  const [config, tools] = [tableIn(files, file), rubyTools(files)];
  return {
    generator: "Jekyll",
    file,
    tools,
    command: `JEKYLL_ENV=production PAGES_REPO_NWO="$GITHUB_REPOSITORY" ${tools.prefix}jekyll build`,
    dir: textAt(config, "destination") ?? "_site",
    address: textAt(config, "url"),
    basePath: textAt(config, "baseurl"),
    addressSetting: "url and baseurl"
  };
};
const mkDocs = (files) => {
  const file = ["mkdocs.yml", "mkdocs.yaml"].find((name) => files.has(name));
  if (!file) return void 0;
  const config = tableIn(files, file);
  const theme = textAt(config, "theme") ?? textAt(tableAt(config.theme), "name");
  const tools = pythonTools(files, theme === "material" ? ["mkdocs", "mkdocs-material"] : ["mkdocs"]);
  return {
    generator: "MkDocs",
    file,
    tools,
    command: `${tools.prefix}mkdocs build`,
    dir: textAt(config, "site_dir") ?? "site",
    address: textAt(config, "site_url"),
    addressSetting: "site_url",
    needsHistory: /^\s*- git-/m.test(files.text(file))
  };
};
const SPHINX_PACKAGES = /(?<=["'])(?:furo|myst_parser|(?:pydata_)?sphinx_(?:\w+_)?theme|sphinx_(?:design|copybutton|sitemap))(?=["'])/g;
const sphinx = (files) => {
  const file = [".", "source", "docs", "docs/source", "doc", "doc/source"].map((folder) => path7.posix.join(folder, "conf.py")).find((name) => /^(?:project|html_theme|extensions)\s*=/m.test(files.text(name)));
  if (!file) return void 0;
  const code = withoutComments(files.text(file));
  const source = path7.posix.dirname(file);
  const dir = path7.posix.join(source, path7.posix.basename(source) === "source" ? "../build/html" : "_build/html");
  const tools = pythonTools(files, ["sphinx", ...new Set(code.match(SPHINX_PACKAGES))], source);
  return {
    generator: "Sphinx",
    file,
    tools,
    // With -M, Sphinx keeps its own cache beside the pages, and not among them.
    command: `${tools.prefix}sphinx-build -M html ${quoted(source)} ${quoted(path7.posix.dirname(dir))}`,
    dir,
    address: settingIn(code, "html_baseurl"),
    addressSetting: "html_baseurl"
  };
};
const OTHER_GENERATORS = [hugo, mkDocs, sphinx, jekyll];
const anySite = (files) => {
  const manifest = tableIn(files, "package.json");
  if (textAt(tableAt(manifest.scripts), "build")) {
    const tools = nodeTools(files);
    const dir2 = dependsOn(files, "vite") ? "dist" : void 0;
    const address = textAt(manifest, "homepage")?.replace(/^https:\/\/github\.com\/.*/, "") || void 0;
    return { generator: "A build script", file: "package.json", tools, command: `${tools.prefix}build`, dir: dir2, address };
  }
  const dir = [".", "public", "docs", "www", "site"].find((name) => files.has(`${name}/index.html`));
  return dir === void 0 ? void 0 : { generator: "Plain HTML", file: `${dir}/index.html`, command: "", dir };
};

// src/commands/init/project-files.ts
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path8 from "node:path";
const LONGEST_FILE = 2 ** 21;
const ProjectFiles = class _ProjectFiles {
  constructor(root, folder) {
    this.root = root;
    this.folder = folder;
  }
  root;
  folder;
  static around(start) {
    let root = start;
    while (!existsSync(path8.join(root, ".git")) && root !== path8.dirname(root)) root = path8.dirname(root);
    if (!existsSync(path8.join(root, ".git"))) root = start;
    return new _ProjectFiles(root, path8.relative(root, start).replaceAll(path8.sep, "/") || ".");
  }
  fromRoot() {
    return new _ProjectFiles(this.root, ".");
  }
  below(name) {
    return new _ProjectFiles(this.root, this.pathOf(name));
  }
  /** From the root. */
  pathOf(name) {
    return path8.posix.join(this.folder, name).replace(/(?<=.)\/$/, "");
  }
  absolute(name = ".") {
    return path8.join(this.root, this.folder, name);
  }
  has(name) {
    return existsSync(this.absolute(name));
  }
  /** Empty if there is no such file. */
  text(name) {
    if (!this.has(name)) return "";
    const stats = statSync(this.absolute(name));
    if (!stats.isFile() || stats.size > LONGEST_FILE) return "";
    return new TextDecoder().decode(readFileSync(this.absolute(name))).replace(/\r\n?/g, "\n");
  }
  /** The names in a folder, sorted. */
  list(name = ".") {
    return this.has(name) && statSync(this.absolute(name)).isDirectory() ? readdirSync(this.absolute(name)).sort() : [];
  }
  /** The path from the root of the first of these, here or in a folder above. */
  nearest(names) {
    const name = names.find((candidate) => this.has(candidate));
    if (name !== void 0) return this.pathOf(name);
    return this.folder === "." ? void 0 : this.below("..").nearest(names);
  }
};

// src/commands/init/project.ts
const TEMPLATE_ADDRESS = /^https?:\/\/(?:your-docusaurus-site\.example\.com|example\.org|(?:www\.)?yourdomain\.tld)\//;
const NEVER_A_SITE = /^\.|^(?:node_modules|themes|vendor|examples?|tests?)$/;
async function lookAtProject(start) {
  const here = ProjectFiles.around(start);
  const [first, ...others] = sitesAround(here);
  const { files, site } = first ?? { files: here, site: anySite(here) };
  const steps = ownSteps(files.fromRoot());
  const hosting = await hostCluesIn(files);
  const [hosted] = hosting;
  const byHost = (value) => hosted && clue(value, hosted.file);
  const configuredAddress = addressOf(site?.address, site?.basePath);
  const configured = (value) => site && clue(value, files.pathOf(site.file));
  const dir = byHost(hosted?.dir) ?? configured(site?.dir) ?? clue(buildFoldersIn(files.absolute())[0], "a build that is there");
  const domain = domainIn(files);
  const address = [
    configured(configuredAddress),
    domain,
    dir && clue(addressOf(addressStatedIn(files.absolute(dir.value))), `the home page in ${files.pathOf(dir.value)}`)
  ].find((found) => found && !TEMPLATE_ADDRESS.test(found.value));
  const deploy = steps.findLast((step) => (hostDeployedTo(step) ?? "other") !== "other");
  return {
    files,
    site,
    otherSites: others.map((other) => other.files.folder),
    steps,
    hosting,
    host: (deploy && clue(hostDeployedTo(deploy), deploy.file)) ?? (hosted && clue(hosted.host, hosted.file)) ?? (domain && clue("github-pages", domain.from)) ?? (address && clue(hostNamedByAddress(address.value), "the site's address")),
    // A folder that isn't the generator's own is filled by the host's command.
    command: (dir?.value === site?.dir ? void 0 : byHost(hosted?.command)) ?? configured(site?.command),
    dir,
    address,
    configuredAddress
  };
}
function clue(value, from) {
  return value === void 0 ? void 0 : { value, from };
}
function sitesAround(here) {
  const below = (parent) => here.list(parent).filter((name) => !NEVER_A_SITE.test(name)).map((name) => here.below(`${parent}/${name}`));
  const recognise = (files) => {
    for (const recogniser of [...NODE_GENERATORS, ...OTHER_GENERATORS]) {
      const site = recogniser(files);
      if (site) return [{ files, site }];
    }
    return [];
  };
  const own = recognise(here);
  return own.length > 0 ? own : [".", "apps", "packages"].flatMap(below).flatMap(recognise);
}
function addressOf(address, basePath = "") {
  const url = URL.parse(address ?? "");
  if (!url || !/^https?:$/.test(url.protocol) || /^localhost$/.test(url.hostname)) return void 0;
  const base = basePath.replace(/^\.?\/+|\/+$/g, "");
  const path10 = url.pathname.replace(/\/(?:index\.html)?$/, "");
  return siteAddress.parse(url.origin + (path10.endsWith(`/${base}`) ? path10 : `${path10}/${base}`));
}
function domainIn(files) {
  const name = ["CNAME", "static/CNAME", "public/CNAME", "docs/CNAME", "docs/public/CNAME"].find(
    (file) => files.has(file)
  );
  const domain = name && /[\w-]+(?:\.[\w-]+)+/.exec(files.text(name))?.[0];
  return domain ? clue(addressOf(`https://${domain}`), files.pathOf(name)) : void 0;
}

// src/commands/init.ts
const WIDTH = 96;
async function init(request) {
  const say = (lines) => lines.forEach((line) => void request.say(line));
  const project = await lookAtProject(request.cwd);
  const ours = project.steps.find(({ text: text2 }) => /\/sitemap-keeper@/.test(text2));
  if (ours && !request.isNew) {
    return say([
      `${ours.file} already runs sitemap-keeper, at line ${ours.line}, so nothing was written.`,
      'For a workflow of another site, or a fresh one, run "init --new".'
    ]);
  }
  say(generatorLines(project));
  const choices = await choose(project, request);
  const plan = planFor(project, choices, request.action);
  say([...findingLines(choices, plan), ""]);
  if (choices.own) say(placementLines(choices.own, plan));
  else say(await save(project.files.fromRoot(), plan, request));
  const numbered = choresFor(project, choices, plan).flatMap(
    (chore, n) => wrapped(chore, WIDTH).map((line, at) => `${at === 0 ? `${n + 1}.` : "  "} ${line}`)
  );
  say(["Next:", ...numbered]);
}
function planFor({ files, site, hosting, configuredAddress }, choices, action) {
  const [siteUrl, command, dir] = [choices.address?.value, choices.command?.value, choices.dir.value];
  if (/^\.\.(?:\/|$)/.test(dir))
    throw new Failure(`The build folder "${dir}" is outside the repository. Give another as --dir.`);
  const hosted = hosting.find(({ host }) => host === choices.host.value);
  const unsafe = [
    dir,
    files.folder,
    choices.branch,
    hosted?.project,
    choices.command?.from !== "--build" && command
  ].find((value) => value && /\$\{\{|[\r\n]/.test(value));
  if (unsafe)
    throw new Failure(`"${unsafe}" can't go into a workflow as it is. Give --dir, --build or --branch instead.`);
  const lacksAddress = siteUrl && siteUrl !== configuredAddress && command === site?.command;
  const submodules = files.fromRoot().has(".gitmodules") ? "recursive" : void 0;
  const depth = site?.needsHistory ? 0 : void 0;
  return {
    action,
    host: choices.host.value,
    siteUrl,
    branch: choices.branch,
    folder: files.folder,
    checkout: submodules || depth === 0 ? { submodules, "fetch-depth": depth } : void 0,
    setup: site?.tools?.setup ?? [],
    build: lacksAddress && site?.commandFor?.(new URL(siteUrl)) || command,
    dir,
    rendered: choices.rendered,
    hostFolder: hosted?.hostFolder,
    project: hosted?.project,
    worker: hosted?.worker
  };
}
async function save(root, plan, { cwd, dryRun }) {
  const stem = `${WORKFLOWS}/${plan.rendered ? "sitemap" : "deploy"}`;
  let name = `${stem}.yml`;
  for (let n = 2; root.has(name); n++) name = `${stem}-${n}.yml`;
  const [shown, text2] = [path9.relative(cwd, root.absolute(name)), workflowFor(plan)];
  if (dryRun) return [`Dry run: ${shown} would be:`, "", ...text2.split("\n")];
  try {
    await mkdir(root.absolute(WORKFLOWS), { recursive: true });
    await writeFile(root.absolute(name), text2, { flag: "wx" });
  } catch (error) {
    throw new Failure(`${shown} can't be written (${clauseOf(error)}). "init --dry-run" prints it instead.`);
  }
  return [`Wrote ${shown}`, ""];
}

// src/shells/cli/init.ts
const INIT_SWITCHES = {
  yes: "Ask nothing, and assume what is usual.",
  new: "Write a workflow even if one already builds the site.",
  "dry-run": "Print the workflow, and write nothing.",
  help: "Show this help."
};
function initHelp() {
  const values = Object.entries(INIT_VALUES).map(
    ([name, { kind, help }]) => row(`--${name} ${kind.placeholder}`, help)
  );
  const switches = Object.entries(INIT_SWITCHES).map(([name, help]) => row(`--${name}`, help));
  const flags = section("Each value is found in the project's files, unless you give it", [...values, ...switches]);
  return `Usage: sitemap-keeper init [options]

${INIT_PURPOSE}

${flags}
`;
}
function readFlags(args) {
  const { words, flags } = splitWords(args, (name) => Object.hasOwn(INIT_VALUES, name));
  const known = [...Object.keys(INIT_VALUES), ...Object.keys(INIT_SWITCHES)];
  const given = { help: words[0] === "help" };
  const problems = [];
  if (words.length > (given.help ? 2 : 1))
    problems.push("init: a word belongs to no flag. Put a value that holds spaces in quotes.");
  for (const { name, value } of flags) {
    try {
      if (!known.includes(name))
        problems.push(
          unknownOption(
            `--${name}`,
            known.map((each) => `--${each}`)
          )
        );
      else if (Object.hasOwn(INIT_SWITCHES, name)) given[name] = flag.parse(value ?? "true");
      else if (value?.trim()) given[name] = INIT_VALUES[name].kind.parse(value.trim());
      else throw new Failure("give it a value");
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.push(`--${name}: ${error.message}.`);
    }
  }
  if (problems.length > 0) throw new OptionsError(problems);
  return given;
}
async function actionName() {
  const manifest = await readFile(new URL("../../package.json", import.meta.url), "utf8").then(JSON.parse, () => ({}));
  const named = manifest.name === "sitemap-keeper" && repositoryNamedBy(manifest.repository?.url ?? manifest.repository);
  const { owner, name } = named || { owner: "OWNER", name: "sitemap-keeper" };
  return `${owner}/${name}@v${Math.max(1, Number.parseInt(version, 10))}`;
}
async function runInit(args, log) {
  const { yes, help, new: isNew = false, "dry-run": dryRun = false, ...values } = readFlags(args);
  if (help) return void process.stdout.write(initHelp());
  const input = yes ? void 0 : createInterface({ input: process.stdin });
  const answers = input?.[Symbol.asyncIterator]();
  const ask = async (question) => {
    process.stderr.write(log.clean(question));
    const answer = await answers?.next();
    if (!process.stdin.isTTY || answer?.done) process.stderr.write("\n");
    if (answer?.done) throw new Failure("No answer came, so nothing was written. In a script, give --yes.");
    return answer?.value ?? "";
  };
  try {
    await init({
      cwd: process.cwd(),
      action: await actionName(),
      values,
      isNew,
      dryRun,
      ask: input && ask,
      say: log.line
    });
  } finally {
    input?.close();
  }
}
export {
  runInit
};
