import { expect, test } from 'vitest';
import { chance, jitter, simulate } from './simulate.ts';

const uneven = (latency, seed = 1) => ({ latency, cost: (page) => latency * jitter(page, seed) });
const inRuns = (latency, seed) => ({ latency, cost: (page) => latency * 3 ** Math.sin((page + seed) * 0.42) });
/** Seven pages in ten answer 304, in a tenth of the time. */
const mostlyUnchanged = (latency) => ({
  latency,
  cost: (page) => (chance(page) < 0.7 ? latency / 10 : latency * jitter(page, 1)),
  reply: (page) => (chance(page) < 0.7 ? { status: 304 } : undefined),
});

async function beside(fixed, model) {
  const [paced, other] = [await simulate(model), await simulate({ ...model, fixed })];
  expect(paced.requests).toBe(model.pages);
  return { ...paced, speed: other.seconds / paced.seconds };
}

test.each([
  ['even pages', { latency: 50 }, 3.5],
  ['uneven pages', uneven(50), 2.8],
  ['runs of slow pages', { latency: 50, cost: (page) => 50 * 3 ** Math.sin(page * 0.42) }, 2.8],
  ['a handshake for each connection', { latency: 5, distance: 145, handshake: 2 }, 3.2],
  ['304s among the pages', { ...mostlyUnchanged(50), distance: 20 }, 2.8],
])('a CDN with %s is read several times as fast as with 16 at once', async (_name, host, speed) => {
  const result = await beside(16, { pages: 8000, ...host });
  expect(result.speed).toBeGreaterThan(speed);
  expect(result.mostAtOnce).toBe(64);
});

test.each([
  [2, 'even pages', { latency: 100, pages: 300 }, 2, 0.8],
  [3, 'quick pages', { latency: 15, pages: 500 }, 2, 0.8],
  [12, 'slow pages', { latency: 900, pages: 1500 }, 2, 0.8],
  [5, 'uneven pages', { ...uneven(60), pages: 1000 }, 2.5, 0.75],
  [20, 'uneven pages', { ...uneven(200), pages: 2000 }, 2.5, 0.7],
  [4, '304s among the pages', { ...mostlyUnchanged(100), pages: 1000 }, 2.5, 0.75],
  [4, 'a long way to it', { ...uneven(60), distance: 80, handshake: 2, pages: 1000 }, 2.5, 0.75],
  [2, 'pages that keep our own thread busy', { latency: 10, ownWork: 3.5, pages: 600 }, 2.5, 0.8],
])('a host with %i workers and %s keeps serving its visitor', async (workers, _name, host, slowdown, speed) => {
  const result = await beside(workers * 4, { workers, ...host });
  expect(result.visitorSlowdown()).toBeLessThan(slowdown);
  expect(result.speed).toBeGreaterThan(speed);
});

test.each([
  ['one worker and even pages', () => ({ workers: 1, latency: 100, pages: 600 }), 2],
  ['two workers and uneven pages', (seed) => ({ workers: 2, ...uneven(100, seed), pages: 300 }), 2.5],
  ['two workers and runs of slow pages', (seed) => ({ workers: 2, ...inRuns(100, seed), pages: 300 }), 2.5],
  ['five workers and runs of slow pages', (seed) => ({ workers: 5, ...inRuns(60, seed), pages: 1000 }), 2],
  [
    'two cores that all requests share',
    (seed) => ({ workers: 2, sharesCores: true, ...uneven(100, seed), pages: 500 }),
    2.5,
  ],
])('a host with %s is spared on a usual night', async (_name, hostFor, slowdown) => {
  const results = [];
  for (let seed = 1; seed <= 7; seed++) results.push(await beside(16, hostFor(seed)));
  const median = (values) => values.sort((a, b) => a - b)[3];
  expect(median(results.map((result) => result.visitorSlowdown()))).toBeLessThan(slowdown);
  expect(median(results.map(({ speed }) => speed))).toBeGreaterThan(0.75);
});

test('a CDN is never taken for a small host because its first pages happen to get slower', async () => {
  for (let seed = 1; seed <= 15; seed++)
    expect((await simulate({ ...inRuns(50, seed), pages: 600 })).mostAtOnce).toBe(64);
});

test('quick answers from a cache do not hide a queue at the origin', async () => {
  const gate = (page) => (chance(page, 9) < 0.8 ? { headers: { age: '5' } } : undefined);
  const model = { ...uneven(200), workers: 4, distance: 10, pages: 3000, gate };
  const [paced, fixed] = [await simulate(model), await simulate({ ...model, fixed: 16 })];
  expect(paced.visitorSlowdown()).toBeLessThan(fixed.visitorSlowdown());
});

test('our own work is not taken for a slow host', async () => {
  expect((await beside(64, { latency: 50, ownWork: 2, pages: 2000 })).speed).toBeGreaterThan(0.85);
});

test('pauses of our own set off few trials of a smaller size', async () => {
  for (let seed = 51; seed <= 57; seed++) {
    const ownWork = (page) => (chance(page, seed) < 0.001 ? 40 : 0.3);
    expect((await beside(64, { latency: 50, ownWork, pages: 8000 })).speed).toBeGreaterThan(0.9);
  }
});

test('a host that loses its workers in mid-crawl gets fewer requests', async () => {
  const result = await simulate({ latency: 50, pages: 3500, workers: (now) => (now < 2000 ? 200 : 3) });
  expect(result.mostAtOnce).toBe(64);
  expect(result.visitorSlowdown(20_000)).toBeLessThan(2.5);
});

test('a host that gains workers gets more', async () => {
  const result = await simulate({ latency: 50, pages: 2000, workers: (now) => (now < 3000 ? 2 : 200) });
  expect(result.mostAtOnce).toBe(64);
});

test('a part of the site that is slow at any load keeps its speed', async () => {
  const result = await beside(64, { latency: 20, pages: 4000, cost: (page) => (page < 1000 ? 20 : 400) });
  expect(result.speed).toBeGreaterThan(0.85);
});

const vercel = { reply: () => ({ headers: { 'x-vercel-id': 'fra1::abc' } }) };

test.each([
  ['concurrency', { bounds: { concurrency: 5 } }, 5],
  ['a concurrency of one', { bounds: { concurrency: 1 } }, 1],
  ['Vercel', vercel, 16],
  ['concurrency on Vercel', { ...vercel, bounds: { concurrency: 40 } }, 40],
])('%s sets the most requests at once', async (_name, model, most) => {
  expect((await simulate({ latency: 50, pages: 600, ...model })).mostAtOnce).toBe(most);
});

test('rate is reached and not passed, though timers are late', async () => {
  const { seconds } = await simulate({ latency: 10, pages: 1200, bounds: { rate: 300 } });
  expect(seconds).toBeGreaterThan(4);
  expect(seconds).toBeLessThan(4.3);
});
