import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-APRK3U4L.js";
import "./chunk-NLN32W2W.js";
import {
  __toESM
} from "./chunk-7Y3QBSS7.js";

// src/services/http/proxy.ts
const import_undici = __toESM(require_undici(), 1);
function throughProxy(proxies, options, tls) {
  return new import_undici.EnvHttpProxyAgent({
    ...options,
    ...proxies,
    connections: 1,
    proxyTunnel: false,
    connect: tls,
    proxyTls: tls
  });
}
export {
  throughProxy
};
