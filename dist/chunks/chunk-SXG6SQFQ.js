import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/model/inner-port.ts
const INNER_HOST = /^(?:localhost|127\.[\d.]+|0\.0\.0\.0|10\.[\d.]+|192\.168\.[\d.]+|\[::1?\]|[^.]+)$/;
function innerPortFault(site, target) {
  const [to, crawled] = [URL.parse(target), new URL(site.crawlOrigin)];
  if (!to || to.origin === crawled.origin || to.origin === site.origin) return void 0;
  const isInner = to.hostname === crawled.hostname ? to.port !== "" && to.port !== crawled.port : INNER_HOST.test(to.hostname);
  if (!isInner) return void 0;
  return `${to.origin} looks like the server's inner address or port behind a proxy, which visitors can't reach. Have the server redirect to its public address (in nginx: "absolute_redirect off").`;
}

export {
  innerPortFault
};
