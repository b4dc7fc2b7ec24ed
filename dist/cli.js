#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  firstScreen,
  helpFor,
  readArguments
} from "./chunks/chunk-OYK47WKY.js";
import {
  version
} from "./chunks/chunk-S6FJFCEI.js";
import {
  keepHeapTight
} from "./chunks/chunk-N652O4E2.js";
import {
  createLog
} from "./chunks/chunk-3NKLP2OH.js";
import {
  describeNotices
} from "./chunks/chunk-UHAR2VJQ.js";
import {
  redact,
  secretsOf
} from "./chunks/chunk-LYGGCJ2F.js";
import {
  optionsFromVariables,
  parseOptions
} from "./chunks/chunk-UN3YC7UJ.js";
import "./chunks/chunk-ZMOLRPLI.js";
import "./chunks/chunk-NIC3BX5O.js";
import "./chunks/chunk-JYZHA4ID.js";
import "./chunks/chunk-VR5C5AB4.js";
import "./chunks/chunk-2GDP35TQ.js";
import "./chunks/chunk-CR76N74B.js";
import "./chunks/chunk-5A2VKKZ7.js";
import "./chunks/chunk-XPYRK7QW.js";
import "./chunks/chunk-KDQGFR32.js";
import "./chunks/chunk-4Z6B2ADM.js";
import {
  OptionsError,
  messageOf
} from "./chunks/chunk-BLRPWVGQ.js";
import "./chunks/chunk-WPZCLPHM.js";
import "./chunks/chunk-UD4IZX43.js";
import "./chunks/chunk-6RK5P74Q.js";
import "./chunks/chunk-IRDX3FA4.js";
import "./chunks/chunk-7Y3QBSS7.js";

// src/shells/cli/commands.ts
const noneFailed = (notices) => notices.every(({ outcome }) => outcome !== "failed");
const RUNNERS = {
  async generate(settings, context) {
    const report = await (await import("./chunks/generate-CE5QRT7E.js")).generate(settings, context);
    const { describeRun } = await import("./chunks/summary-72S6SA6K.js");
    return {
      result: report,
      lines: [...describeRun(report), ...describeNotices(report.notices)],
      ok: noneFailed(report.notices)
    };
  },
  async notify(settings, context) {
    const notices = await (await import("./chunks/notify-ZW5MAIUL.js")).notify(settings, context);
    return { result: notices, lines: describeNotices(notices), ok: noneFailed(notices) };
  },
  async check(settings, context, sitemap) {
    const result = await (await import("./chunks/check-3KNO4P2L.js")).check(sitemap, settings, context);
    return { result, lines: (await import("./chunks/describe-67LPPWYG.js")).describeCheck(result), ok: result.ok };
  },
  async explain(settings, context, url) {
    const result = await (await import("./chunks/explain-2YKNSUZW.js")).explain(url, settings, context);
    return { result, lines: (await import("./chunks/explain-Z2Y6E3GQ.js")).describeExplanation(result), ok: true };
  },
  async coverage(settings, context) {
    const result = await (await import("./chunks/coverage-QXRLCZBE.js")).coverage(settings, context);
    return { result, lines: (await import("./chunks/describe-C2RWPO6G.js")).describeCoverage(result), ok: true };
  }
};

// src/shells/cli/main.ts
const EXIT = { done: 0, failed: 1, badOptions: 2 };
function logTo(stream, secrets = []) {
  return createLog({
    secrets,
    interactive: stream.isTTY && process.env.TERM !== "dumb",
    write: (text) => stream.write(text)
  });
}
function stopOnSignal() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => controller.abort());
  return controller.signal;
}
function asJson(result, secrets) {
  const hide = (_, value) => typeof value === "string" ? redact(value, secrets) : value;
  return JSON.stringify(result, secrets.length > 0 ? hide : void 0).replaceAll("##[", "#\\u0023[");
}
async function main(args) {
  if (args.length === 0) {
    process.stdout.write(firstScreen());
    return EXIT.badOptions;
  }
  const { command, isInit, subject, options, switches, problems } = readArguments(args);
  if (!isInit && (switches.has("help") || switches.has("version"))) {
    process.stdout.write(switches.has("help") ? helpFor(command) : `${version}
`);
    return EXIT.done;
  }
  let log = logTo(process.stderr);
  try {
    if (isInit) {
      await (await import("./chunks/init-6JMDKO2D.js")).runInit(args, logTo(process.stdout));
      return EXIT.done;
    }
    if (!command) throw new OptionsError(problems);
    const given = { ...optionsFromVariables(process.env), ...options };
    if (command === "explain" && /^https?:/i.test(subject)) given.siteUrl ??= URL.parse(subject)?.origin;
    const settings = parseOptions(command, given, problems);
    const secrets = secretsOf(settings);
    log = logTo(process.stderr, secrets);
    const context = {
      signal: stopOnSignal(),
      progress: log.progress,
      warn: log.warn,
      now: () => /* @__PURE__ */ new Date(),
      onLargeSite: keepHeapTight
    };
    const { result, lines, ok } = await RUNNERS[command](settings, context, subject.trim());
    log.endProgress();
    const summary = switches.has("json") ? log : logTo(process.stdout, secrets);
    for (const line of lines) summary.line(line);
    if (switches.has("json")) process.stdout.write(`${asJson(result, secrets)}
`);
    return ok ? EXIT.done : EXIT.failed;
  } catch (error) {
    for (const line of messageOf(error).split("\n"))
      log.line(error instanceof OptionsError ? `Bad option: ${line}` : line);
    return error instanceof OptionsError ? EXIT.badOptions : EXIT.failed;
  }
}
process.stdout.on("error", () => {
});
process.exitCode = await main(process.argv.slice(2));
