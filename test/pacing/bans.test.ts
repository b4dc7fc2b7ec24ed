import { expect, test } from 'vitest';
import { Refusal } from '../../src/model/failure.ts';
import { CHALLENGE, firewall, simulate } from './simulate.ts';

const FORBIDDEN = { status: 403 };
const ANUBIS = { headers: { etag: undefined }, bytes: Buffer.from('<script id="anubis_challenge">') };

test.each([
  ['250 a second', { rate: 250, ban: 6 }, 4000],
  ['10 a second', { rate: 10, ban: 6 }, 200],
  ['50 a second, with plain 403s for a minute', { rate: 50, ban: 60, denial: FORBIDDEN }, 600],
  ['100 a second, with a challenge that answers 200', { rate: 100, ban: 20, denial: ANUBIS }, 600],
  ['100 in ten seconds', { rate: 10, burst: 100, ban: 10 }, 600, 0.25],
  ['300 a minute', { rate: 5, burst: 300, ban: 60 }, 1200, 0.25],
])('a firewall that allows %s costs no page, and bans no second night', async (_name, rules, pages, share = 0.5) => {
  const [first, second] = [firewall(rules), firewall(rules)];
  const night = await simulate({ latency: 30, pages, gate: first });
  expect(night.statuses).toEqual({ 200: pages });
  expect([1, 2, 3]).toContain(first.bans);
  expect(night.requests - pages).toBeLessThan(80);
  expect(night.rate).toBeGreaterThan(rules.rate * share);
  await simulate({ latency: 30, pages, gate: second, keptRate: night.rate });
  expect(second.bans).toBe(0);
});

test('a firewall that denies only the hasty requests costs no page', async () => {
  const gate = firewall({ rate: 100, denial: FORBIDDEN });
  expect((await simulate({ latency: 30, pages: 1000, gate })).statuses).toEqual({ 200: 1000 });
});

test('a ban that lasts refuses the run after few requests, and still teaches a pace', async () => {
  const { error, denied, rate } = await simulate({ latency: 30, pages: 4000, gate: firewall({ rate: 100, ban: 600 }) });
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toMatch(/Vercel's firewall.*125 s.*max-outage.*Bypass/);
  expect(denied).toBeLessThan(50);
  expect(rate).toBeLessThan(100);
});

test('a wall at the very first request is not waited for', async () => {
  const { statuses, seconds, requests } = await simulate({ latency: 30, pages: 1, gate: () => CHALLENGE });
  expect([statuses, requests]).toEqual([{ 403: 1 }, 1]);
  expect(seconds).toBeLessThan(0.1);
});

test('a short wall just after the start is waited out, and sets no pace', async () => {
  const gate = (_page, now) => (now > 100 && now < 3000 ? CHALLENGE : undefined);
  expect(await simulate({ latency: 30, pages: 100, gate })).toMatchObject({ statuses: { 200: 100 }, rate: undefined });
});

test.each([
  ["a members' area", (page) => (page >= 500 ? FORBIDDEN : undefined), 500],
  ['a closed link on every page', (page) => (page % 2 ? FORBIDDEN : undefined), 500],
  ['a challenge on some pages', (page) => (page % 5 === 1 ? CHALLENGE : undefined), 200],
])('%s is no ban', async (_name, gate, closed) => {
  const { statuses, rate, requests, seconds } = await simulate({ latency: 50, distance: 20, pages: 1000, gate });
  expect([statuses, rate]).toEqual([{ 200: 1000 - closed, 403: closed }, undefined]);
  expect(requests).toBeLessThan(1100);
  expect(seconds).toBeLessThan(4);
});
