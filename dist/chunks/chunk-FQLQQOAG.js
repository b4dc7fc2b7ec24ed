import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  openRun,
  publishedLedger
} from "./chunk-QX3JZVXO.js";
import {
  wantsNotice
} from "./chunk-NY5CVQX6.js";
import {
  OptionsError
} from "./chunk-BLRPWVGQ.js";

// src/commands/notify.ts
async function notify(settings, shell) {
  if (!wantsNotice(settings)) {
    throw new OptionsError([
      'notify: there is nobody to tell. Give "indexnow-key", "ping" or another search engine option.'
    ]);
  }
  const run = await openRun(settings, shell);
  const { ledger, bytes } = await publishedLedger(run);
  const { announce } = await import("./announce-I4GI6HHG.js");
  return announce({
    ...run,
    state: run.state?.store,
    ledger,
    ledgerBytes: bytes,
    before: void 0,
    justPublished: void 0
  });
}
async function announceRelease(run, { ledger, ledgerFile, before, applied }) {
  if (run.settings.dryRun || !wantsNotice(run.settings)) return [];
  const { announce } = await import("./announce-I4GI6HHG.js");
  return announce({
    ...run,
    state: run.state?.store,
    ledger,
    ledgerBytes: ledgerFile.bytes(),
    before,
    justPublished: applied
  });
}

export {
  notify,
  announceRelease
};
