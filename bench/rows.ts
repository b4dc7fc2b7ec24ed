import type { Contender } from './contenders.ts';
import * as run from './contenders.ts';
import type { Shop } from './shop.ts';
import { apache, jdk, postgres, python, type Site, servedShop, writtenShop } from './sites.ts';

export interface Entry {
  contender: Contender;
  /** Where it differs from the row's. */
  site?: Site;
  /** The target: our time as a share of this entry's, at most. */
  share?: number;
}

export interface Row {
  name: string;
  site: Site;
  /** Ours comes first. */
  entries: Entry[];
  /** Targets for our own run. */
  maxMb?: number;
  maxSeconds?: number;
  /** Takes minutes, so it runs once, and only when given by its whole name. */
  slow?: boolean;
}

const shop = (pages: number, shape?: Partial<Shop>): Shop => ({ pages, menuLinks: 30, paragraphs: 40, ...shape });

function row(name: string, site: Site, ours: Contender, peers: Entry[], more?: Partial<Row>): Row {
  return { name, site, entries: [{ contender: ours }, ...peers], ...more };
}

const plain = { contender: run.plain };
const twentyPages = writtenShop(shop(20));
/** 2,000 pages at 50 ms over 32 connections, with 15% to spare and a fifth of a second to start. */
const LATENCY_TARGET = ((2000 * 0.05) / 32) * 1.15 + 0.2;

export const ROWS: Row[] = [
  row('start-help', twentyPages, run.help, [{ contender: run.bareNode, share: 3 }]),
  row('start-folder', twentyPages, run.read, [{ contender: run.bareNode, share: 5 }]),
  row('crawl-postgres', postgres, run.crawl, [
    { ...plain, share: 1 / 4 },
    { contender: run.crawlee },
    { contender: run.sitemapGenerator },
    { contender: run.wget2 },
  ]),
  row('crawl-jdk', jdk, run.crawl, [{ ...plain, share: 1 / 8 }, { contender: run.wget2 }], { maxMb: 300 }),
  row('release-jdk', jdk, run.crawl, [{ contender: run.releasedCrawl, share: 1.05 }]),
  row('recrawl-jdk', jdk, run.recrawl, [{ contender: run.wget2, share: 1 }]),
  row('folder-jdk', jdk, run.read, [{ contender: run.staticSitemapCli, share: 1.5 }]),
  row('refolder-jdk', jdk, run.reread, [{ contender: run.staticSitemapCli, share: 1 / 2 }]),
  row('latency', servedShop(shop(2000), 50), run.crawl, [plain], { maxSeconds: LATENCY_TARGET }),
  row('untuned-python', python, run.crawl, [plain]),
  row('untuned-apache', apache, run.crawl, [plain]),
  row('untuned-menu', writtenShop(shop(2000, { menuLinks: 1000 })), run.crawl, [plain]),
  row('untuned-tiny', writtenShop(shop(20_000, { menuLinks: 1, paragraphs: 1 })), run.crawl, [plain]),
  row('crawlee-jdk', jdk, run.crawl, [{ contender: run.crawlee, share: 1 / 25 }], { slow: true }),
  row(
    'growth',
    servedShop(shop(200_000)),
    run.crawl,
    [{ contender: { ...run.crawl, name: 'a tenth of the pages' }, site: servedShop(shop(20_000)), share: 12 }],
    { maxMb: 400, slow: true },
  ),
  row('million', servedShop(shop(1_000_000)), run.crawlWithState, [], { maxMb: 1000, slow: true }),
  row('million-again', servedShop(shop(1_000_000)), run.recrawl, [], { maxMb: 1000, slow: true }),
];
