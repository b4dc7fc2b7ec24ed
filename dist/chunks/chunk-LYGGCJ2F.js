import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  OPTIONS,
  aloneAfter,
  anywhere,
  hideWhere
} from "./chunk-NIC3BX5O.js";

// src/options/secrets.ts
const SHORTEST_SECRET = 6;
function secretsOf(settings) {
  const values = settings;
  return Object.entries(OPTIONS).flatMap(([key, { kind }]) => [values[key] ?? []].flat().flatMap((value) => kind.secrets?.(value) ?? [])).filter((secret) => secret.length >= SHORTEST_SECRET).filter((secret) => !settings.siteUrl?.includes(secret)).sort((a, b) => b.length - a.length);
}
const testsOf = /* @__PURE__ */ new WeakMap();
function redact(text, secrets) {
  if (secrets.length === 0) return text;
  const tests = testsOf.get(secrets) ?? secrets.map((secret) => /^[a-z]{1,12}$/i.test(secret) ? aloneAfter("=", secret) : anywhere(secret));
  testsOf.set(secrets, tests);
  const withoutExact = secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
  return tests.reduce((rest, holds) => hideWhere(holds, rest), withoutExact);
}
function redactError(error, secrets) {
  if (!(error instanceof Error)) return error;
  const [message, stack] = [error.message, error.stack ?? ""].map((text) => redact(text, secrets));
  return message === error.message ? error : Object.assign(error, { message, stack });
}

export {
  secretsOf,
  redact,
  redactError
};
