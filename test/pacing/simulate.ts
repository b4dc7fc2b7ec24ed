import { Pacer } from '../../src/services/pacing/pacer.ts';
import { HostClient } from '../../src/stages/source/crawl/host.ts';
import { SimulatedClock } from './clock.ts';
import { sharedCores, workerPool } from './hosts.ts';

const SETTINGS = { header: [], maxOutage: 25_000, maxPageMb: 20, retries: 3 };
const HTML = { 'content-type': 'text/html', etag: '"1"' };
const LINKS_ON_A_PAGE = 20;
export const CHALLENGE = { status: 403, headers: { 'x-vercel-mitigated': 'challenge' } };

/** A number from 0 to 1 that is always the same for a page. */
export const chance = (page, seed = 0) => Math.abs(Math.sin(page * 12.9898 + seed * 78.233) * 43_758.5453) % 1;
/** From a third to three times, most often near the ends. */
export const jitter = (page, seed) => 3 ** Math.sin(2 * Math.PI * chance(page, seed));

/** A firewall that allows `burst` requests and then `rate` a second. Past that it denies all for `ban` seconds. */
export function firewall({ rate, burst = rate, ban = 0, denial = CHALLENGE }) {
  let [tokens, filledAt, bannedUntil] = [burst, 0, 0];
  const wall = (_page, now) => {
    if (now < bannedUntil) return denial;
    tokens = Math.min(burst, tokens + ((now - filledAt) * rate) / 1000);
    filledAt = now;
    if (tokens >= 1) return void tokens--;
    wall.bans++;
    bannedUntil = now + ban * 1000;
    return denial;
  };
  wall.bans = 0;
  return wall;
}

/**
 * Crawls a model of a host with the real client, on a simulated clock.
 * - `cost(page, now)`: a worker's time for a page. With `sharesCores`, the workers are cores that all requests share.
 * - `distance`: the round trip, of which a new connection takes `handshake` more.
 * - `gate(page, now)`: a reply that needs no worker. `reply(page)`: a worker's reply.
 * - `ownWork`: our thread's time for each answer, or a function of the page.
 * - `fixed`: that many requests at once, with no pacer.
 */
export async function simulate(model) {
  const { pages, latency, workers = Infinity, distance = 0.2, handshake = 1, ownWork = 0.15 } = model;
  const { cost = () => latency, gate, reply, closes, fixed, keptRate, bounds = {} } = model;
  const clock = new SimulatedClock();
  const seen = { requests: 0, denied: 0, mostAtOnce: 0, statuses: {} };
  const visits = [];
  let [underWay, openConnections] = [0, 0];
  const work = (model.sharesCores ? sharedCores : workerPool)(clock, workers);

  function visit() {
    const start = clock.outside;
    work(latency, () => visits.push({ start, slowdown: (clock.outside - start + distance) / (latency + distance) }));
    clock.at(start + latency * 3.7, visit);
  }

  const exchange = ({ path }, connected) =>
    new Promise((resolve) => {
      const page = Number(path.slice(1));
      const answer = (given) => {
        const outcome = { status: 200, bytes: Buffer.alloc(0), ...given, headers: { ...HTML, ...given?.headers } };
        clock.at(clock.outside + distance / 2, () =>
          clock.work(ownWork.call?.(null, page) ?? ownWork, () => resolve(outcome)),
        );
      };
      seen.requests++;
      clock.at(clock.now() + distance * (0.5 + (connected ? handshake : 0)), () => {
        const early = gate?.(page, clock.outside);
        if (early?.status >= 400) seen.denied++;
        if (early) answer(early);
        else work(cost(page, clock.outside), () => answer(reply?.(page)));
      });
    });

  async function send(request) {
    const connected = openConnections === 0;
    if (!connected) openConnections--;
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++underWay);
    model.watch?.(clock.now(), underWay);
    const outcome = await exchange(request, connected);
    underWay--;
    if (!closes) openConnections++;
    return { outcome, connected };
  }

  const pacer = new Pacer(bounds, { rate: keptRate }, clock);
  const transport = { origin: 'https://example.com', send, probe: (request) => exchange(request, true), close() {} };
  const host = new HostClient(transport, pacer, SETTINGS, new AbortController().signal);
  host.watchFrom('/0');
  const ask = fixed ? async (request) => (await send(request)).outcome : (request) => host.ask(request);

  const crawl = new Promise((resolve, reject) => {
    let [next, done] = [0, 0];
    const fill = () => {
      if (done === pages) resolve();
      while (next < Math.min(pages, done * LINKS_ON_A_PAGE + 1) && next - done < (fixed ?? pacer.bound * 2)) {
        ask(host.requestFor(`/${next++}`)).then(({ status }) => {
          seen.statuses[status] = (seen.statuses[status] ?? 0) + 1;
          fill(done++);
        }, reject);
      }
    };
    fill();
  });
  if (workers !== Infinity) clock.at(latency * 3.7, visit);
  const error = await clock.run(crawl).catch((reason) => reason);

  /** How many times as long as on an idle host nine in ten of a visitor's pages took, at most. */
  function visitorSlowdown(since = 0) {
    const slowdowns = visits.filter(({ start }) => start >= since).map(({ slowdown }) => slowdown);
    return slowdowns.sort((a, b) => a - b)[Math.floor(slowdowns.length * 0.9)];
  }
  return { ...seen, error, seconds: clock.now() / 1000, visitorSlowdown, rate: pacer.allowance.rate };
}
