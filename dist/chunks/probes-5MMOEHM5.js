import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Speller,
  finderFor
} from "./chunk-5GU4ICXQ.js";
import {
  locationOf
} from "./chunk-KC3RYIWR.js";
import "./chunk-S6FJFCEI.js";
import {
  likenessOf
} from "./chunk-NXVS6XDV.js";
import "./chunk-UD4IZX43.js";
import {
  compareText
} from "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/stages/source/folder/live/samples.ts
const SPECIAL_NAME = /^index\.html$|(?:^|\/)(?:\d{3}|[^/.]*\.[^/]*)(?:\/index)?\.html$/;
const SPELLINGS = ["named", "bare", "slash"];
const MOST_CONSIDERED = 200;
function samplerFor({ site, files, listed, isPlain }) {
  const speller = new Speller(site, {});
  const find = finderFor(files, site, true);
  const isUsable = (name) => SPELLINGS.map((one) => speller.address(name, one)).every((at) => find(at) === name && isPlain(at));
  const isCandidate = (name) => /\.html$/.test(name ?? "") && !SPECIAL_NAME.test(name ?? "");
  const live = listed.map(({ address }) => find(address)).filter(isCandidate);
  const all = [...files].filter(isCandidate);
  return (test, count) => {
    const among = (names) => spread(names.filter(test), MOST_CONSIDERED).filter(isUsable).sort(compareText);
    const known = among(live);
    return spread(known.length > 0 ? known : among(all), count);
  };
}
function spread(names, count) {
  const taken = Math.min(count, names.length);
  return Array.from({ length: taken }, (_, n) => names[Math.floor(n * names.length / taken)]);
}

// src/stages/source/folder/live/probes.ts
const SPELLINGS2 = {
  file: ["named", "bare", "slash"],
  folder: ["slash", "bare", "named"]
};
const QUIRKS = [
  ["lowerCase", /[A-Z]/],
  ["escapesPunctuation", /[$&+,;=:@]/]
];
const MOST_SAMPLES = 3;
const NoAnswers = class extends Error {
  constructor(doubt) {
    super();
    this.doubt = doubt;
  }
  doubt;
};
async function probeHost(job) {
  const sample = samplerFor(job);
  const serving = {};
  let doubt;
  try {
    for (const [quirk, showsIt] of QUIRKS) {
      for (const name of sample((one) => showsIt.test(one), 1)) {
        const hasIt = await hasQuirk(quirk, name, serving, job);
        if (hasIt === void 0) doubt = "unclear";
        else serving[quirk] = hasIt;
      }
    }
    const speller = new Speller(job.site, serving);
    for (const layout of ["file", "folder"]) {
      const names = sample((name) => speller.layoutOf(name) === layout, MOST_SAMPLES);
      const spellings = await spellingsThatAnswer(names, layout, speller, job);
      if (spellings) serving[layout] = spellings;
      else if (names.length > 0) doubt = "unclear";
    }
  } catch (error) {
    if (error instanceof NoAnswers) return { serving: {}, doubt: error.doubt };
    throw error;
  }
  return { serving: serving.file || serving.folder ? serving : {}, doubt };
}
async function replyAt(address, { ask }) {
  const reply = await ask(address);
  if (typeof reply === "string") throw new NoAnswers(reply === "outage" ? "outage" : "unclear");
  return reply;
}
async function hasQuirk(quirk, name, known, job) {
  const plain = new Speller(job.site, known);
  const reply = await replyAt(plain.usualAddress(name), job);
  const target = locationOf(reply.headers, reply.url)?.pathname;
  const leadsTo = (speller) => SPELLINGS2.file.some((one) => speller.address(name, one) === target);
  if (reply.status === 200 || leadsTo(plain)) return false;
  return leadsTo(new Speller(job.site, { ...known, [quirk]: true })) || void 0;
}
async function spellingsThatAnswer(names, layout, speller, job) {
  const results = [];
  const home = await job.factsOf("index.html");
  for (const name of names) {
    const page = await job.factsOf(name);
    if (!page || page.refresh || home && likenessOf(page) === likenessOf(home)) continue;
    const isSamePage = (facts) => likenessOf(facts) === likenessOf(page) || facts.title === page.title && ![home?.title, ""].includes(page.title);
    const answering = [];
    for (const spelling of SPELLINGS2[layout]) {
      const address = speller.address(name, spelling);
      const { status, bytes } = await replyAt(address, job);
      if (status === 200 && isSamePage((await job.reader.readBytes({ address, bytes })).facts))
        answering.push(spelling);
    }
    if (answering.length > 0) results.push(answering);
    if (results.length === 2 && agreed(results, layout)) break;
  }
  return agreed(results, layout);
}
function agreed(results, layout) {
  const votes = (spelling) => results.filter((answering) => answering.includes(spelling)).length;
  const common = SPELLINGS2[layout].filter((spelling) => votes(spelling) * 2 > results.length);
  return common.length > 0 ? common : void 0;
}
export {
  probeHost
};
