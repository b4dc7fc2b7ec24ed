import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  compileRules,
  fillIn,
  hasWildcard
} from "./chunk-DODZBSS2.js";
import {
  locate,
  pathOf,
  queryOf
} from "./chunk-UD4IZX43.js";

// src/stages/source/folder/rules/redirects.ts
async function compileRedirects(rules, leniency, site) {
  const applying = rules.filter(({ origin = site.origin }) => origin === site.origin);
  const matching = await compileRules(applying, leniency);
  return (address) => {
    for (const { rule, captures } of matching(pathOf(address))) {
      const fromQuery = matchQuery(rule, address);
      if (fromQuery) return routingOf(rule, { ...captures, ...fromQuery }, address, site);
    }
    return void 0;
  };
}
function isRedirect({ status }) {
  return status >= 300 && status < 400;
}
function matchQuery({ parameters = [] }, address) {
  const captures = {};
  for (const [name = "", wanted = ""] of parameters) {
    const value = new URLSearchParams(queryOf(address)).get(name);
    if (value === null || !wanted.startsWith(":") && value !== wanted) return void 0;
    if (wanted.startsWith(":")) captures[wanted.slice(1)] = encodeURIComponent(value);
  }
  return captures;
}
function routingOf(rule, captures, address, site) {
  const filled = fillIn(rule.to, captures);
  const [bare = ""] = filled.split("#", 1);
  const query = rule.parameters?.length || bare.includes("?") ? "" : queryOf(address);
  return {
    status: rule.status,
    to: locate(site, bare + query),
    forced: rule.forced,
    toServer: rule.toServer,
    catchAll: (rule.matchesMany ?? hasWildcard(rule.pattern)) && filled === rule.to,
    evidence: `${rule.status} by ${rule.source}`
  };
}

export {
  compileRedirects,
  isRedirect
};
