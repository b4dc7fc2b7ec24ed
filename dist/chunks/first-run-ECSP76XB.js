import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  IF_FIRST_DEPLOY,
  getLive,
  isFirstDeployConfirmed,
  rememberStop
} from "./chunk-6RL26GVD.js";
import "./chunk-XWXD2M5N.js";
import "./chunk-NN4WQMP5.js";
import "./chunk-45HNSOHY.js";
import "./chunk-Y5C3OTYH.js";
import "./chunk-LA5BQO7C.js";
import {
  createPageReader,
  followRedirects,
  readingRules
} from "./chunk-7VQYRDWP.js";
import "./chunk-CH2CXSEY.js";
import {
  isPreview
} from "./chunk-H6SCAHLK.js";
import "./chunk-KC3RYIWR.js";
import {
  eachLink
} from "./chunk-LAWO2SNL.js";
import "./chunk-BTK7NCKB.js";
import "./chunk-MDLRBSPH.js";
import "./chunk-4L3ILYGX.js";
import "./chunk-S6FJFCEI.js";
import "./chunk-NIC3BX5O.js";
import "./chunk-JYZHA4ID.js";
import "./chunk-VR5C5AB4.js";
import "./chunk-2GDP35TQ.js";
import "./chunk-CR76N74B.js";
import "./chunk-5A2VKKZ7.js";
import "./chunk-XPYRK7QW.js";
import "./chunk-KDQGFR32.js";
import "./chunk-4Z6B2ADM.js";
import {
  Refusal
} from "./chunk-BLRPWVGQ.js";
import "./chunk-Y5MGEZYP.js";
import "./chunk-3VF3KQAQ.js";
import "./chunk-6E6QOKWT.js";
import "./chunk-RYETMRNO.js";
import "./chunk-7BU73R3I.js";
import "./chunk-RDK4GJQR.js";
import {
  likenessOf
} from "./chunk-NXVS6XDV.js";
import "./chunk-BFY3EFIW.js";
import "./chunk-5PJ4NJLX.js";
import "./chunk-WPZCLPHM.js";
import {
  publicUrl
} from "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/commands/steps/first-run.ts
const PAGES_TRIED = 5;
async function proveFirstRun(fallback, survey, run) {
  if (await isFirstDeployConfirmed(run)) return;
  const reader = createPageReader(readingRules(run.settings, run.site));
  const read = (address, bytes) => reader.readBytes({ address, bytes });
  try {
    const shown = await read(run.site.basePath, fallback);
    const other = async (address) => {
      const { status, bytes } = await getLive(publicUrl(run.site, address), run);
      const page = status === 200 ? await read(address, bytes) : void 0;
      return page && !isAlike(page, shown) ? page : void 0;
    };
    const readsLiveSite = survey.kind === "crawl" && !isPreview(survey.site);
    if (readsLiveSite ? hasTwoPages(survey) : isHomeOf(survey, shown) || await isUp(run.site.basePath, other)) return;
    rememberStop(run, true);
    throw new Refusal(
      `${run.site.url} answers every address with the same page${shown.facts.title && `, titled "${shown.facts.title.slice(0, 80)}"`}. If that hides the site, its ledger is hidden too, and going on would erase every date: wait until the site is back. ${IF_FIRST_DEPLOY}`
    );
  } finally {
    await reader.close();
  }
}
function isAlike({ facts: a }, { facts: b }) {
  if (a.wording && a.wording === b.wording) return true;
  return likenessOf(a) === likenessOf(b) || a.gist !== void 0 && a.gist === b.gist && a.title === b.title;
}
function hasTwoPages({ table }) {
  const pages = table.answers.filter((answer) => answer?.kind === "page");
  return pages.some(({ facts }) => !isAlike({ facts, links: [] }, { facts: pages[0]?.facts ?? facts, links: [] }));
}
function isHomeOf({ table, home }, shown) {
  return [home, followRedirects(table, home, PAGES_TRIED).end ?? home].some((id) => {
    const facts = table.pageAt(id)?.facts;
    if (facts?.title !== shown.facts.title) return false;
    let sharesLink = false;
    eachLink(table.links[id], (link) => sharesLink ||= link !== id && shown.links.includes(table.addressOf(link)));
    return sharesLink || likenessOf(facts) === likenessOf(shown.facts);
  });
}
async function isUp(home, other) {
  const page = await other(home);
  if (!page) return false;
  const linked = page.links.filter((address) => address !== home).slice(0, PAGES_TRIED);
  const others = (await Promise.all(linked.map(other))).filter(Boolean);
  return others.length * 2 >= linked.length;
}
export {
  proveFirstRun
};
