import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  startsLikeHtml
} from "./chunk-XWXD2M5N.js";
import {
  challengeIn
} from "./chunk-NN4WQMP5.js";
import {
  download
} from "./chunk-45HNSOHY.js";
import {
  headersByName,
  locationOf
} from "./chunk-KC3RYIWR.js";
import {
  isSameSite
} from "./chunk-BTK7NCKB.js";
import {
  boolean,
  object
} from "./chunk-MDLRBSPH.js";
import {
  Failure,
  clauseOf,
  codeOf
} from "./chunk-BLRPWVGQ.js";

// src/commands/steps/first-deploy.ts
const FILE = "public-live-stop.json";
const LastStop = object({ asked: boolean() });
const IF_FIRST_DEPLOY = 'Only if the site has never had a ledger, say so once: re-run the job in the Action, or else set "confirm: first-deploy". During an outage, either would erase every date.';
function rememberStop({ state }, asked) {
  state?.remember(FILE, { asked });
}
async function isFirstDeployConfirmed({ settings, context, state }) {
  if (settings.confirm === "first-deploy") return true;
  if (!context.rerun) return false;
  return (await state?.recallJson(FILE, LastStop))?.asked ?? context.rerun.mayHaveLostState;
}

// src/commands/steps/live-files.ts
const MAX_BYTES = 500 * 2 ** 20;
const UNSURE = /* @__PURE__ */ new Set([401, 407, 408, 429]);
const MADE_UP_PAGE = "sitemap-keeper-checks-a-missing-page";
async function readLiveFile(url, run) {
  const stop = (cause, remedy, asks = false) => {
    rememberStop(run, asks);
    return new Failure(`The history at ${url} can't be read (${cause}), and guessing would move dates. ${remedy}`);
  };
  const whenDown = 'Check "site-url", or try again when the site is up. If it has never had a ledger, run once with "previous: destination".';
  let reply;
  let finding;
  try {
    reply = await getLive(url, run);
    const twin = locationOf(reply.headers, reply.url);
    if (twin && isSameSite(twin.href, url)) reply = await getLive(twin.href, run);
    finding = await examine(url, reply, run);
  } catch (error) {
    run.context.signal.throwIfAborted();
    if (codeOf(error) !== "no-such-host") throw stop(clauseOf(error), whenDown);
    run.context.warn(`There is no host named ${new URL(url).hostname} yet, so there is no live history to read.`);
    return {};
  }
  if (finding === "served") return { bytes: reply.bytes };
  if (finding === "missing") return reply.status === 200 ? { fallback: reply.bytes } : {};
  const challenge = challengeIn(reply);
  if (challenge) throw stop(challenge.name, challenge.wayIn);
  const answer = `HTTP ${reply.status}${reply.headers.location ? ` to ${reply.headers.location}` : ""}`;
  if (finding === "down") throw stop(answer, whenDown);
  if (await isFirstDeployConfirmed(run)) return {};
  throw stop(
    reply.status === 200 ? "a page stands in its place" : answer,
    `A login or a firewall seems to bar it: let it through, or send what opens it with "header". ${IF_FIRST_DEPLOY}`,
    true
  );
}
function getLive(url, { settings, site, context }) {
  const given = new URL(url).origin === site.crawlOrigin ? settings.header : [];
  const headers = { "cache-control": "no-cache", ...headersByName(given) };
  return download(url, { signal: context.signal, headers, maxBytes: MAX_BYTES });
}
async function examine(url, reply, run) {
  const { status, bytes, headers } = reply;
  const isData = status === 200 && !isFallbackPage(url, bytes);
  if (isData && /^\s*(?:<|\{\s*"format")/.test(bytes.toString("utf8", 0, 100))) return "served";
  if (challengeIn(reply)) return "down";
  if (status === 404 || status === 410) return "missing";
  if (status === 522 && new URL(url).hostname.endsWith(".pages.dev")) return "barred";
  if (status >= 500 || UNSURE.has(status)) return status === 401 ? "barred" : "down";
  const madeUp = await getLive(new URL(MADE_UP_PAGE, url).href, run);
  if (isData) return madeUp.status === 200 && madeUp.bytes.equals(bytes) ? "missing" : "served";
  const saysSoOfPages = madeUp.status === status || headers.server === "AmazonS3" || !url.endsWith(".json");
  if (!saysSoOfPages) return "barred";
  return status === 200 || (await getLive(run.site.url, run)).status === 200 ? "missing" : "barred";
}
function isFallbackPage(url, bytes) {
  const start = bytes.toString("utf8", 0, 4096);
  return url.endsWith(".json") ? /^\s*</.test(start) : startsLikeHtml(bytes) && !/<(?:urlset|sitemapindex)/.test(start);
}

export {
  IF_FIRST_DEPLOY,
  rememberStop,
  isFirstDeployConfirmed,
  readLiveFile,
  getLive
};
