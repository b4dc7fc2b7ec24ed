import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  download
} from "./chunk-45HNSOHY.js";
import {
  GoogleUnavailable,
  signIn
} from "./chunk-HBFWWAWU.js";
import {
  array,
  looseObject,
  object,
  optional,
  safeParse,
  string
} from "./chunk-MDLRBSPH.js";
import {
  Failure,
  messageOf
} from "./chunk-BLRPWVGQ.js";

// src/services/google/console.ts
const GoogleRejection = class extends Failure {
};
const SCOPES = {
  read: "https://www.googleapis.com/auth/webmasters.readonly",
  write: "https://www.googleapis.com/auth/webmasters"
};
const ErrorReply = object({ error: looseObject({ message: optional(string(), "") }) });
const SitesReply = object({
  siteEntry: optional(array(object({ siteUrl: string(), permissionLevel: optional(string()) })), [])
});
async function openSearchConsole(settings, access, signal) {
  const given = settings.googleProperty === "auto" ? void 0 : settings.googleProperty;
  if (given && !covers(given, settings.siteUrl)) {
    throw new Failure(`google-property: ${given} does not cover ${settings.siteUrl}. Give one that does, or auto.`);
  }
  const account = await signIn(settings.googleCredentials, SCOPES[access], signal);
  const call = async ({ method, path, body, retries }) => {
    const credentials = await account.headers();
    const reply = await download(settings.googleEndpoint + path, {
      signal,
      method,
      retries,
      redirects: "none",
      headers: body ? { ...credentials, "content-type": "application/json" } : credentials,
      body: body ? JSON.stringify(body) : void 0
    }).catch((error) => Promise.reject(new GoogleUnavailable(messageOf(error))));
    const token = credentials.authorization?.split(" ").at(-1);
    const text = token && reply.status >= 300 ? String(reply.bytes).replaceAll(token, "***") : String(reply.bytes);
    const json = await new Response(text).json().catch(() => void 0);
    if (reply.status < 300) return json;
    throw refusal(reply.status, json, account, given ?? "the site's property");
  };
  return { call, property: given ?? await findProperty(call, account, settings.siteUrl) };
}
function covers(property, siteUrl) {
  const domain = /^sc-domain:(.*)/.exec(property)?.[1];
  return domain ? `.${new URL(siteUrl).hostname}`.endsWith(`.${domain}`) : siteUrl.startsWith(property);
}
async function findProperty(call, account, siteUrl) {
  const reply = safeParse(SitesReply, await call({ method: "GET", path: "webmasters/v3/sites", retries: 2 }));
  if (!reply.success) throw new GoogleUnavailable("Google's list of properties could not be read.");
  const verified = reply.output.siteEntry.filter(({ permissionLevel }) => permissionLevel !== "siteUnverifiedUser");
  const rank = ({ siteUrl: property, permissionLevel }) => (permissionLevel === "siteRestrictedUser" ? 0 : 1e4) + property.replace("sc-domain:", "").length;
  const [best] = verified.filter((entry) => covers(entry.siteUrl, siteUrl)).sort((a, b) => rank(b) - rank(a));
  if (best) return best.siteUrl;
  throw new Failure(`No Search Console property of ${account.name} covers ${siteUrl}. ${howToAdd(account)}.`);
}
function howToAdd(account) {
  return `In Search Console, add ${account.name} under Settings > Users and permissions, with Full rights`;
}
function refusal(status, json, account, property) {
  const reply = safeParse(ErrorReply, json);
  const error = reply.success ? reply.output.error : void 0;
  const reasons = JSON.stringify(error ?? {});
  const answer = `Google answered HTTP ${status}${error?.message ? ` (${error.message.slice(0, 300)})` : ""}.`;
  if (status === 429 || /quotaExceeded|(?:rate|daily)LimitExceeded/i.test(reasons)) {
    return new GoogleUnavailable(answer, true);
  }
  if (status >= 500 || status === 408) return new GoogleUnavailable(answer);
  if (/accessNotConfigured|SERVICE_DISABLED/.test(reasons)) {
    return new Failure(`${answer} Enable the Google Search Console API in the account's Google Cloud project.`);
  }
  if (status === 401 || /SCOPE_INSUFFICIENT/.test(reasons)) {
    return new Failure(`${answer} Give google-credentials that are current and have the scope ${SCOPES.write}.`);
  }
  if (status === 403 || status === 404) {
    return new Failure(
      `${answer} ${howToAdd(account)}, to ${property}. google-property must be spelt as it is there: sc-domain:example.com for a Domain property, https://example.com/ for a URL prefix.`
    );
  }
  return new GoogleRejection(`${answer} Check that the address lies within ${property}.`);
}

export {
  GoogleRejection,
  openSearchConsole
};
