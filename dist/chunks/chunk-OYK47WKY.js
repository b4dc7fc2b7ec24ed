import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  optionsFor,
  unknownOption
} from "./chunk-UN3YC7UJ.js";
import {
  COMMANDS,
  OPTIONS,
  OPTION_GROUPS,
  optionName
} from "./chunk-NIC3BX5O.js";
import {
  counted
} from "./chunk-IRDX3FA4.js";

// src/shells/cli/words.ts
const FLAG = /^(?:--?|[\u2013\u2014])([a-z][\w-]*)(?:=(.*))?$/is;
const SHORT_FLAGS = new Map(Object.entries({ h: "help", v: "version", y: "yes" }));
const LOOKS_LIKE_A_FLAG = /^--[a-z]/;
function splitWords(args, takes2) {
  const words = [];
  const flags = [];
  for (let at = 0; at < args.length; at++) {
    const [word, following] = [args[at], args[at + 1]];
    const [, typed, value] = FLAG.exec(word) ?? [];
    if (typed === void 0) {
      if (word !== "--") words.push(word);
      continue;
    }
    const name = SHORT_FLAGS.get(typed) ?? typed;
    const mayFollow = value === void 0 && following !== void 0 && !LOOKS_LIKE_A_FLAG.test(following);
    flags.push({ name, value: mayFollow && takes2(name, following) ? args[++at] : value });
  }
  return { words, flags };
}

// src/shells/cli/arguments.ts
const SWITCHES = {
  json: "Put the result on stdout as JSON.",
  help: "Show this help.",
  version: "Show the version."
};
const SUBJECTS = { check: "FILE-OR-URL", explain: "URL" };
const KEYS = new Map(Object.keys(OPTIONS).map((key) => [optionName(key), key]));
const IS_AN_ADDRESS = /^(?:https?:|www\.)/i;
const IS_BOOLEAN = /^(?:true|false|yes|no|on|off)$/i;
function readArguments(args) {
  const { words, flags } = splitWords(args, takes);
  const [first, ...rest] = words[0] === "help" ? words.slice(1) : words;
  const command = COMMANDS.find((name) => name === first);
  const invocation = {
    command,
    isInit: first === "init",
    subject: rest[0] ?? "",
    options: {},
    switches: /* @__PURE__ */ new Set(),
    problems: []
  };
  if (words[0] === "help") invocation.switches.add("help");
  for (const { name, value } of flags) addFlag(invocation, name, value);
  invocation.problems.push(...problemsWithWords(command, first, rest));
  return invocation;
}
function takes(name, word) {
  if (Object.hasOwn(SWITCHES, name)) return false;
  const declaration = OPTIONS[KEYS.get(name) ?? ""];
  const isCommand = word === "init" || COMMANDS.some((command) => command === word);
  if (!declaration) return !isCommand && !name.startsWith("no-");
  if (declaration.bare) return IS_BOOLEAN.test(word) || (declaration.kind.placeholder ?? "").split("|").includes(word);
  return declaration.kind.placeholder !== void 0 || /^\w{1,6}$/.test(word) && !isCommand;
}
function isSwitch(key) {
  const declaration = OPTIONS[key ?? ""];
  return declaration !== void 0 && (declaration.kind.placeholder === void 0 || declaration.bare === true);
}
function addFlag({ command, options, switches, problems }, name, given) {
  if (Object.hasOwn(SWITCHES, name)) return void (given === "false" || switches.add(name));
  const isNegated = !KEYS.has(name) && name.startsWith("no-") && isSwitch(KEYS.get(name.slice(3)));
  if (isNegated && given !== void 0) return void problems.push(`--${name}: it takes no value.`);
  const key = KEYS.get(isNegated ? name.slice(3) : name);
  const declaration = OPTIONS[key ?? ""];
  const offered = optionsFor(command ?? "generate", "cli");
  if (key === void 0 || !declaration) {
    const known = [...offered.map(optionName), ...Object.keys(SWITCHES)].map((flag) => `--${flag}`);
    return void problems.push(unknownOption(`--${name}`, known));
  }
  if (command && !offered.includes(key)) {
    if (declaration.only && !declaration.only.includes("cli"))
      problems.push(`--${name}: the command line has no such option.`);
    else if (command === "generate")
      problems.push(`--${name}: this is for "${declaration.commands.join('" and "')}" only.`);
    return;
  }
  const value = isSwitch(key) && given === void 0 ? String(!isNegated) : given;
  if (value === void 0)
    problems.push(`--${name}: give it a value, as in "--${name} ${declaration.kind.placeholder}".`);
  else if (value.trim() === "" && key === "dir")
    problems.push("--dir: it is empty. Name the build folder, or leave the flag out to crawl.");
  else options[key] = [...options[key] ?? [], value];
}
function problemsWithWords(command, first, rest) {
  if (first === void 0 || IS_AN_ADDRESS.test(first)) {
    return [
      `Start with a command (init, ${COMMANDS.join(", ")}), as in "sitemap-keeper generate --site-url example.com".`
    ];
  }
  if (!command) return [unknownOption(first, ["init", ...COMMANDS], "command")];
  const subject = SUBJECTS[command];
  if (subject && rest.length === 0) return [`${command}: say what, as in "sitemap-keeper ${command} ${subject}".`];
  const extra = rest.slice(subject ? 1 : 0);
  if (extra.length === 0) return [];
  const remedy = extra.some((word) => IS_AN_ADDRESS.test(word)) ? "An address goes after a flag, such as --site-url." : "Put a value that holds spaces or * in quotes, and repeat a flag for each item of a list.";
  return [`${command}: ${counted(extra.length, "word belongs", "words belong")} to no flag. ${remedy}`];
}

// src/model/wrap.ts
function wrapped(text, width) {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

// src/shells/cli/help.ts
const WIDTH = 100;
const INDENT = 30;
const PURPOSES = {
  generate: "Read a build or crawl a site, and publish its sitemap.",
  notify: "Tell search engines what changed. For after a deploy.",
  check: "Check anyone's sitemap. Exits 1 on errors.",
  explain: "Say whether a page is listed, and why.",
  coverage: "Ask Search Console which listed pages Google has indexed."
};
const INIT_PURPOSE = "Write a workflow that publishes this project's sitemap.";
const OVERVIEW = `sitemap-keeper writes a site's sitemap, and keeps it true.

  sitemap-keeper init
  sitemap-keeper generate --site-url https://example.com --dir public
  sitemap-keeper generate --site-url https://example.com

The first sets up a project, the second reads a build, and the third crawls.`;
const FOOTNOTE = `Each option is also a variable: --site-url is SITEMAP_SITE_URL. Repeat a flag marked \u2026 for a list.
Exit 0: done. Exit 1: failed or refused. Exit 2: bad options.`;
const usage = (name) => `${name} ${SUBJECTS[name] ?? ""}`.trim();
function commandList() {
  const commands = [["init", INIT_PURPOSE], ...COMMANDS.map((name) => [usage(name), PURPOSES[name]])];
  return section(
    "Commands",
    commands.map(([name = "", purpose]) => `  ${name.padEnd(19)}${purpose}`)
  );
}
function firstScreen() {
  return `${OVERVIEW}

${commandList()}

For a command's options, add --help, as in "sitemap-keeper generate --help".
`;
}
function helpFor(command) {
  const opening = command ? [`Usage: sitemap-keeper ${usage(command)} [options]

${PURPOSES[command]}`] : [OVERVIEW, commandList()];
  const offered = optionsFor(command ?? "generate", "cli");
  const groups = Object.entries(OPTION_GROUPS).map(
    ([heading, group]) => section(
      heading,
      Object.keys(group).filter((key) => offered.includes(key)).map(optionRow)
    )
  );
  const switches = section(
    "Other",
    Object.entries(SWITCHES).map(([name, help]) => row(`--${name}`, help))
  );
  return `${[...opening, ...groups, switches, FOOTNOTE].filter(Boolean).join("\n\n")}
`;
}
function section(heading, rows) {
  return rows.length === 0 ? "" : `${heading}
${rows.join("\n")}`;
}
function optionRow(key) {
  const option = OPTIONS[key];
  if (!option) return "";
  const value = option.kind.placeholder ? ` ${option.kind.placeholder}${option.list ? " \u2026" : ""}` : "";
  const fallback = option.default === "false" ? void 0 : option.default ?? option.defaultNote;
  const note = option.required ? " Required." : fallback ? ` Default: ${fallback}.` : "";
  return row(`--${optionName(key)}${value}`, (option.help + note).replaceAll("`", ""));
}
function row(label, text) {
  const lines = wrapped(text, WIDTH - INDENT);
  const newLine = `
${" ".repeat(INDENT)}`;
  const start = `  ${label}`;
  return (start.length < INDENT - 1 ? start.padEnd(INDENT) : start + newLine) + lines.join(newLine);
}

export {
  splitWords,
  readArguments,
  wrapped,
  INIT_PURPOSE,
  firstScreen,
  helpFor,
  section,
  row
};
