import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { withSpotBudget } from '../../src/stages/changes/noise/spot-budget.ts';
import { read } from '../extract/read.ts';
import { keeper, liveSite } from '../support/engine.ts';
import { all, article, builds, crawls, EDIT, numbersOf, WORDS, words } from '../support/noisy-sites.ts';
import { page, range, SITE } from '../support/pages.ts';

describe('a change that pages share', () => {
  test.each([
    ['a banner', (_, night) => `<div>${words(night + 90, 6)}</div>`],
    ['a new paragraph', (_, night) => (night ? '<p>We are closed on Monday.</p>' : '')],
    ['a banner with a sum of money', (_, night) => `<div>Free shipping over £${50 + night}</div>`],
    [
      'newest posts, one of which is the page itself',
      (_, night) => `<ul><li><a href="/p${night}.html">${night}</a></ul>`,
    ],
    ['the newest product and its price', (_, night) => `<ul><li><a href="/new${night}">New</a> £${night + 5}</ul>`],
    ['two banners', (n, night) => `${n < 7 ? `<div>A${night}</div>` : ''}${n > 5 ? `<div>B${night}</div>` : ''}`],
  ])('%s moves no date, and hides no edit', async (_, extra) => {
    const build = builds(extra, { count: 14 });
    await build();
    expect(await build(9)).toEqual([9]);
    expect(build.report.changes.parts).toEqual({ [`${SITE}/p9.html`]: ['text'] });
    expect(build.report.notes.join()).toContain("It is the site's");
  });

  test("the site's name in titles moves no date, even with new markup in a site of three pages", async () => {
    const html = (n, _, night) =>
      `<title>${n}｜${night ? '新しい店' : '店'}</title><main>Text ${night ? `<b class=x>${n}</b>` : n}`;
    const build = builds(() => '', { count: 3, html });
    await build();
    expect(await build()).toEqual([]);
  });

  test.each([
    [
      'one price goes up alike',
      12,
      (_, night) => `<p class=k>Price: <span class=c>£</span>${20 + night}.00</p>`,
      all(12),
    ],
    ['one price in kronor goes up alike', 12, (_, night) => `<ul><li><h2>${199 + night} kr</h2></ul>`, all(12)],
    [
      'a number changes in their own sentences',
      12,
      (n, night) => `<p>${words(n, 5)} holds ${night + 1} litres</p>`,
      all(12),
    ],
    [
      'a name changes in their own sentences',
      12,
      (n, night) => `<p>${words(n, 5)} <b class=n>${night ? 'Gadget' : 'Widget'}</b></p>`,
      all(12),
    ],
    [
      'prices with no currency go up in two tiers',
      12,
      (n, night) => `<p class=k>${(n % 2 ? 20 : 30) + night}.00</p>`,
      all(12),
    ],
    ['five get the same correction', 30, (n, night) => `<p>${night && n < 5 ? 'Right' : 'Wrong'}</p>`, all(5)],
    ['all three pages of a site get the same sentence', 3, (_, night) => (night ? EDIT : ''), all(3)],
    [
      'some leave a value that most keep',
      20,
      (n, night) => `<p class=w>Warranty: ${night && n < 7 ? 'three' : 'two'} years</p>`,
      all(7),
    ],
    [
      'two steps change places',
      12,
      (n, night) => (night && n === 2 ? '<p>Stir</p><p>Boil</p>' : '<p>Boil</p><p>Stir</p>'),
      [2],
    ],
  ])('it is an edit when %s', async (_, count, extra, moved) => {
    const build = builds(extra, { count });
    await build();
    expect(await build()).toEqual(moved);
  });

  test("a page's translations are one witness", async () => {
    const { build } = keeper();
    const files = (image) =>
      Object.fromEntries(
        'de en es fr it ja nl pl'.split(' ').flatMap((language, n) => [
          [`${language}/a.html`, article(n, `<img src="/${image}.png">`)],
          [`${language}/b.html`, article(n + 8, '')],
        ]),
      );
    await build(files('old'));
    const { changes } = (await build(files('new'))).report;
    expect(Object.values(changes.parts)).toEqual(range(8, () => ['images']));
  });

  test('a page that was unreadable that night catches up later', async () => {
    const routes = (text) => Object.fromEntries(range(8, (n) => [`/p${n}`, article(n, `<div>${text}</div>`)]));
    const home = page('Home', range(8, (n) => `<a href="/p${n}">${n}</a>`).join(''));
    const { site, run } = await liveSite({ '/': home, ...routes('Spring') });
    await run();
    Object.assign(site.routes, routes('Summer'), { '/p3': { status: 500 } });
    await run();
    Object.assign(site.routes, routes('Summer'));
    expect((await run()).report.changes.changed).toEqual([]);
  });

  test('content-selector makes it count', async () => {
    const build = builds((_, night) => `<div>Offer ${night}</div>`, { contentSelector: 'main' });
    await build();
    expect(await build()).toEqual(all(12));
  });
});

describe('what differs between two answers', () => {
  const card = (n) =>
    `<li class="item-${n}"><a href="/p${n}">${words(n, 2)}</a>${n % 5 ? '' : '<b class=s>Sale</b>'} £${n}</li>`;

  test.each([
    ['a counter in plain prose', (_, answer) => `<p>Seen ${answer} times</p>`],
    ['a labelled line', (_, answer) => `<p>Request: ${(answer * 987654321).toString(16)}</p>`],
    ['a quotation', (_, answer) => `<div class=q><p>${words(answer, 9)}</p></div>`],
    ['suggested products', (_, answer) => `<h2>More</h2><ul>${card(answer % 29)}${card((answer * 7) % 30)}</ul>`],
    ['a signed image', (n, answer) => `<img src="https://${WORDS[answer % 16]}.cdn.example/i/${n}?sig=${answer}">`],
    ['a count in the data', (_, answer) => `<script type="application/ld+json">{"views":${answer}}</script>`],
    [
      'a shuffled list',
      (_, answer) => `<ul class=r>${range(7, (at) => `<li>${WORDS[(at + answer) % 7]}`).join('')}</ul>`,
    ],
  ])('%s is noise from the first run on', async (_, extra) => {
    const crawl = await crawls(extra);
    await crawl();
    const { ledger, report, extraRequests } = crawl;
    expect(report.notes.join()).toContain('Learnt as noise');
    expect(extraRequests).toBeLessThanOrEqual(3);
    expect(await crawl()).toEqual([]);
    expect([crawl.ledger, crawl.extraRequests, crawl.report.notes.join()]).toEqual([
      ledger,
      0,
      expect.not.stringContaining('noise'),
    ]);
    expect(await crawl(7)).toEqual([7]);
  });

  test.each([
    ['a price in the line of a counter', (answer, edit) => `<p class=m>£${20 + edit} · ${answer} views</p>`],
    ['the file behind a signature', (answer, edit) => `<img src="https://cdn.example/i/${edit}?sig=${answer}">`],
    [
      'a list beside the suggestions',
      (answer, edit) => `<h2>Needs</h2><ul><li>${WORDS[edit]}</ul><h2>More</h2><ul>${card(answer % 29)}</ul>`,
    ],
    [
      'the same cards in another block',
      (answer, edit) =>
        `<div class=a><ul class=c>${card(edit)}</ul></div><div class=b><ul class=c>${card(answer % 29)}</ul></div>`,
    ],
  ])('%s still counts', async (_, extra) => {
    const crawl = await crawls((n, answer, night) => extra(answer, n === 4 ? night : 0));
    await crawl();
    expect(await crawl()).toEqual([4]);
  });

  test("noise that shares its place with the page's prose is not learnt", async () => {
    const crawl = await crawls(
      (n, answer) => `<div class=t><p>${words(n, 12)}</p><p><a href="/p${answer % 29}">${words(answer, 20)}</a></div>`,
    );
    await crawl();
    expect(JSON.parse(crawl.ledger).learnt.noise).toEqual([]);
  });

  test('a deploy in the middle of a run teaches nothing', async () => {
    const crawl = await crawls((n, answer, night) => `<p class=d>${words(n + (night || answer > 30 ? 50 : 0), 5)}</p>`);
    await crawl();
    expect(JSON.parse(crawl.ledger).learnt.noise).toEqual([]);
  });

  test('suggestions are noise with their heading, though they are at times dropped as navigation', async () => {
    const crawl = await crawls(
      (_, answer, night) =>
        `<div class="related x"><h2>More</h2><a href="/p${answer % 29}">${words(answer, night ? 40 : 2)}</a><p>${words(answer + 1, 4)}</p></div>`,
    );
    await crawl();
    expect(await crawl(7)).toEqual([7]);
  });

  test('noise that is new to the site moves no date', async () => {
    const crawl = await crawls((_, answer, night) => (night ? `<p class=v>${answer} views</p>` : ''), 6);
    await crawl();
    expect(await crawl(2)).toEqual([2]);
  });
});

describe('what changes in run after run', () => {
  const age = (days) => (days < 7 ? `${days} day${days > 1 ? 's' : ''}` : `${Math.floor(days / 7)} weeks`);

  test.each([
    ['a stock line', (n, night) => `<p class=w>Only ${40 + n * 3 - night} left</p>`],
    ['an age in plain text', (n, night) => `<p>Posted ${age((n % 4) + night + 1)} ago by ${words(n, 2)}</p>`],
    [
      'an age whose class follows its unit',
      (n, night) =>
        `<table><tr><td><span class=${(n % 4) + night < 6 ? 'days' : 'weeks'}>${age((n % 4) + night + 1)}</span></table>`,
    ],
    ['a tip of the day', (n, night) => `<div class=t>${words(n + 20 * night, 6)}</div>`],
  ])('%s is learnt in the third, beside an edit', async (_, extra) => {
    const build = builds(extra);
    for (let night = 0; night < 3; night++) await build();
    expect(await build(5)).toEqual([5]);
    expect(build.report.notes.join()).toContain('three runs in a row');
    expect(await build(5)).toEqual([]);
    expect(build.report.written).toEqual([]);
  });

  test.each([
    ['a price', (n, night) => `<p class=v>£${n + night}</p>`],
    ["most of each page's text", (n, night) => `<div class=body>${words(n + 20 * night, 90)}</div>`],
    ['plain prose', (n, night) => `<p>${words(n + 20 * night, 5)}</p>`],
  ])('%s is never learnt', async (_, extra) => {
    const build = builds(extra);
    for (let night = 0; night < 4; night++) await build();
    expect(await build()).toEqual(all(12));
  });

  test('a part that changes twice and then rests still counts', async () => {
    const build = builds(
      (n, night) => `<p class=w>Weighs ${n * 9 + Math.min(night, 2) + (night === 3 && n === 1)} kg</p>`,
    );
    for (let night = 0; night < 3; night++) await build();
    expect([await build(), await build(), await build()]).toEqual([[1], [1], []]);
  });
});

test('beyond their budget, pages keep only the spots that are known to be noise', async () => {
  const { spots } = await read('<p class=a>one</p><p class=b>two</p>');
  const source = { kind: 'crawl', visit: async () => ({ answer: { kind: 'page', facts: { spots } } }) };
  const bounded = withSpotBudget(source, { noise: [spots.slice(0, 5)], shifts: [], watches: {} }, 50);
  const kept = async () => (await bounded.visit('/', {})).answer.facts.spots;
  expect([await kept(), await kept()]).toEqual([spots, spots.slice(0, 11)]);
});

test('an upgrade from version 1 of the fingerprint moves only the date of an edited page', async () => {
  const { build, out } = keeper();
  const files = (edit) =>
    Object.fromEntries(
      range(8, (n) => [
        `p${n}.html`,
        article(n, n === 2 ? edit : n === 3 ? '<time datetime="2020-01-01">then</time>' : ''),
      ]),
    );
  await build(files(''));
  const file = path.join(out, 'sitemap-ledger.json');
  const { learnt, ...ledger } = JSON.parse(fs.readFileSync(file, 'utf8'));
  ledger.methods.folder = ledger.methods.folder.replace(/^\d+/, '1');
  // Version 1 had the same likeness, except where it read other text: it took a time by its words.
  for (const entry of ledger.pages)
    entry.folder = `${entry.address === '/p3.html' ? 'thenthen' : entry.folder.slice(0, 8)}version1`;
  fs.writeFileSync(file, JSON.stringify(ledger));
  expect(numbersOf((await build(files(EDIT))).report.changes.changed)).toEqual([2]);
});
