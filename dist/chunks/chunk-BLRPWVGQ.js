import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/failure.ts
const Failure = class extends Error {
  name = "Failure";
};
const Refusal = class extends Failure {
  name = "Refusal";
};
const Conflict = class extends Failure {
  name = "Conflict";
};
function isConflict(error) {
  return error instanceof Conflict;
}
const Interrupted = class extends Failure {
  constructor(resumable, visited) {
    super(`Stopped before anything was published.${resumable ? " Run it again to go on from here." : ""}`);
    this.resumable = resumable;
    this.visited = visited;
  }
  resumable;
  visited;
  name = "AbortError";
};
const OptionsError = class extends Failure {
  constructor(problems) {
    super(problems.join("\n"));
    this.problems = problems;
  }
  problems;
  name = "OptionsError";
};
function messageOf(error) {
  if (!(error instanceof Error)) return String(error);
  return error.message || codeOf(error) || error.name;
}
function clauseOf(error) {
  return messageOf(error).replace(/\.$/, "");
}
function codeOf(error) {
  const code = error?.code;
  return typeof code === "string" ? code : void 0;
}

export {
  Failure,
  Refusal,
  Conflict,
  isConflict,
  Interrupted,
  OptionsError,
  messageOf,
  clauseOf,
  codeOf
};
