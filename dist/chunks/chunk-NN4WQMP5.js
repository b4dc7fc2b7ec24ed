import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  firstOf
} from "./chunk-KC3RYIWR.js";

// src/services/http/challenges.ts
const BY_SECRET = 'requests with a secret header, and send that header with "header".';
const VENDORS = [
  {
    name: "a challenge from Cloudflare",
    header: "cf-mitigated",
    tag: /<script[^<>]{0,200}>\s*\(function\(\)\s*\{\s*window\._cf_chl_opt\b/,
    wayIn: `In Cloudflare, add a custom rule that skips ${BY_SECRET}`
  },
  {
    name: "a challenge from Vercel's firewall",
    header: "x-vercel-mitigated",
    wayIn: 'Create a Protection Bypass for Automation secret in Vercel, and send it as "header: x-vercel-protection-bypass: SECRET".'
  },
  {
    name: "a challenge from AWS WAF",
    header: "x-amzn-waf-action",
    wayIn: `In the web ACL, put first a rule that allows ${BY_SECRET}`
  },
  { name: "a challenge from DataDome", header: "x-dd-b", wayIn: `In DataDome, add a rule that allows ${BY_SECRET}` },
  {
    name: "a challenge from SiteGround",
    header: "sg-captcha",
    wayIn: "Ask SiteGround to exempt the crawler's address from its Anti-Bot system."
  },
  {
    name: "a challenge from Anubis",
    tag: /<script[^<>]{0,200}(?:id="anubis_(?:challenge|version)"|\/\.within\.website\/x\/cmd\/anubis\/)/,
    wayIn: `In Anubis's bot policy, add a rule that allows ${BY_SECRET}`
  },
  {
    // Ordinary pages may load a script from the same folder, but never its styles.
    name: "a challenge from Fastly",
    tag: /<link[^<>]{0,200}["']\/_fs-ch-|<title>Client Challenge<\/title>/,
    wayIn: `In Fastly's firewall, add a rule that allows ${BY_SECRET}`
  },
  {
    name: "a challenge from Imperva",
    tag: /<iframe[^<>]{0,200}["']\/_Incapsula_Resource|<script src="\/_Incapsula_Resource[^<>]{0,200}>\s*<\/script>\s*<body>\s*<\/body>/,
    wayIn: `In Imperva, add a rule that allows ${BY_SECRET}`
  },
  {
    name: "a challenge from Sucuri",
    tag: /<script>[^<>]{0,200}\bsucuri_cloudproxy_js=/,
    wayIn: "In Sucuri's firewall, put the crawler's address on the allow list."
  }
];
const SEARCHED_BYTES = 32768;
function challengeInHeaders(headers) {
  return VENDORS.find(({ header }) => header !== void 0 && firstOf(headers[header]));
}
function challengeIn({ headers, bytes }) {
  const start = bytes.toString("latin1", 0, SEARCHED_BYTES);
  return challengeInHeaders(headers) ?? VENDORS.find(({ tag }) => tag?.test(start));
}

export {
  challengeInHeaders,
  challengeIn
};
