import { expect, test } from 'vitest';
import { Interrupted } from '../../src/model/failure.ts';
import { liveSite } from '../support/engine.ts';
import { tempFolder } from '../support/folders.ts';
import { range } from '../support/pages.ts';

const paths = range(24, (n) => `/${n}`);
const pageAt = (path) => `<title>${path}</title><main>About ${path}</main>`;
const home = paths.map((path) => `<a href="${path}">${path}</a>`).join('');

test("a ban's pace is kept for a month, unless rate is changed", async () => {
  let [answers, bannedUntil] = [0, 0];
  const route = ({ url }) => {
    if (!paths.includes(url)) return { status: 404 };
    if (++answers === 24) bannedUntil = performance.now() + 900;
    return performance.now() < bannedUntil ? { status: 403, headers: { 'cf-mitigated': 'challenge' } } : pageAt(url);
  };
  const { run } = await liveSite({ '/': home, '*': route }, { state: tempFolder(), concurrency: 1 });
  const noteOf = ({ report }) => report.notes.find((note) => note.includes('requests a second'));
  const first = await run();
  expect(first.listed).toHaveLength(25);
  expect(noteOf(first)).toMatch(/banned it once/);

  const few = { dryRun: true, exclude: ['/?', '/??'], maxRemoved: '100%' };
  expect(noteOf(await run(few))).toMatch(/banned a faster one on 2030-01-01/);
  expect(noteOf(await run({ ...few, rate: 500 }))).toBeUndefined();
  expect(noteOf(await run(few, { now: () => new Date('2030-02-15') }))).toBeUndefined();
});

test('a run that is stopped after a ban hands its pace to the one that resumes', async () => {
  const stop = new AbortController();
  let [answers, bannedUntil] = [0, 0];
  const route = ({ url }) => {
    if (!paths.includes(url)) return { status: 404 };
    if (++answers === 22) bannedUntil = performance.now() + 900;
    if (performance.now() < bannedUntil) return { status: 403, headers: { 'cf-mitigated': 'challenge' } };
    if (bannedUntil > 0) stop.abort();
    return pageAt(url);
  };
  const { run } = await liveSite({ '/': home, '*': route }, { state: tempFolder(), concurrency: 1 });
  await expect(run({}, { signal: stop.signal })).rejects.toBeInstanceOf(Interrupted);
  const { listed, report } = await run();
  expect(listed).toHaveLength(25);
  expect(report.notes.join()).toMatch(/banned a faster one/);
});
