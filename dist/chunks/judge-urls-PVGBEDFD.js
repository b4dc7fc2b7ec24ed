import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  judge,
  surveySite
} from "./chunk-ISXN6DJF.js";
import {
  openSource
} from "./chunk-7VQYRDWP.js";
import "./chunk-CH2CXSEY.js";
import {
  siteOf
} from "./chunk-H6SCAHLK.js";
import "./chunk-KC3RYIWR.js";
import {
  emptyPageCache
} from "./chunk-S5YEYJ2V.js";
import "./chunk-LAWO2SNL.js";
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
import "./chunk-BLRPWVGQ.js";
import "./chunk-Y5MGEZYP.js";
import "./chunk-3VF3KQAQ.js";
import "./chunk-6E6QOKWT.js";
import "./chunk-RYETMRNO.js";
import "./chunk-7BU73R3I.js";
import "./chunk-RDK4GJQR.js";
import "./chunk-NXVS6XDV.js";
import "./chunk-BFY3EFIW.js";
import "./chunk-5PJ4NJLX.js";
import "./chunk-WPZCLPHM.js";
import {
  isAddress,
  locate
} from "./chunk-UD4IZX43.js";
import "./chunk-6RK5P74Q.js";
import "./chunk-IRDX3FA4.js";
import "./chunk-7Y3QBSS7.js";

// src/commands/steps/judge-urls.ts
async function judgeUrls(urls, settings, context) {
  const site = siteOf(settings);
  const crawl = await openSource({ settings, site, context });
  const addresses = urls.map((url) => locate(site, url) ?? "");
  const source = {
    kind: crawl.kind,
    site: crawl.site,
    get robots() {
      return crawl.robots;
    },
    capacity: crawl.capacity,
    seeds: addresses.filter(isAddress),
    visit: async (address) => ({ answer: (await crawl.visit(address, {})).answer }),
    close: () => crawl.close()
  };
  const run = {
    source,
    cache: emptyPageCache(),
    listedBefore: [],
    lists: void 0,
    isOurs: () => false,
    settings,
    context
  };
  const survey = await surveySite(run).finally(() => source.close());
  const { verdicts } = judge(survey, [], settings, context.now());
  return new Map(
    urls.flatMap((url, at) => {
      const verdict = verdicts[survey.table.idOf(addresses[at]) ?? -1];
      return verdict ? [[url, verdict]] : [];
    })
  );
}
export {
  judgeUrls
};
