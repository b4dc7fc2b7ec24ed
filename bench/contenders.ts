import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { type Command, npmPackages, program, releasedCli } from './install.ts';
import { htmlFilesIn, type OpenSite } from './sites.ts';

const CLI = path.resolve(process.env.DIST_DIR ?? path.join(import.meta.dirname, '../dist'), 'cli.js');
const CONNECTIONS = '32';
const PUBLIC_URL = 'https://example.com';

export interface Contender {
  name: string;
  /** It runs in an empty folder, `work`. */
  command(site: OpenSite): Command;
  /** Times a second run in the same folder, after `between`. */
  again?: boolean;
  between?(site: OpenSite): void;
  /** Absent for a command that reads no site. */
  pagesFound?(stdout: string, work: string): number;
}

const node = (...args: string[]): Command => ({ words: [process.execPath, ...args] });
const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function pagesInSitemaps(_stdout: string, work: string): number {
  const out = path.join(work, 'out');
  const files = readdirSync(out).filter((name) => name.endsWith('.xml'));
  return files.reduce((sum, name) => sum + occurrences(readFileSync(path.join(out, name), 'latin1'), /<url>/g), 0);
}

function ours(source: (site: OpenSite) => string[], again = false, cli = (): string => CLI): Contender {
  const state = again ? ['--state', 'state'] : [];
  return {
    name: again ? 'sitemap-keeper, again' : 'sitemap-keeper',
    command: (site) => node(cli(), 'generate', '--out', 'out', ...source(site), ...state),
    again,
    pagesFound: pagesInSitemaps,
  };
}

const crawling = ({ url }: OpenSite): string[] => ['--site-url', url, '--concurrency', CONNECTIONS];
const reading = ({ folder }: OpenSite): string[] => ['--site-url', PUBLIC_URL, '--dir', folder];

/** As a fresh checkout or build does. */
function touchPages({ folder }: OpenSite): void {
  const now = new Date();
  for (const file of htmlFilesIn(folder)) utimesSync(file, now, now);
}

export const crawl = ours(crawling);
export const recrawl = ours(crawling, true);
export const crawlWithState: Contender = { ...recrawl, name: 'sitemap-keeper', again: false };
export const crawlByDefault = ours(({ url }) => ['--site-url', url]);
export const nextNight = ours(({ url }) => ['--site-url', url], true);
export const read = ours(reading);
export const reread: Contender = { ...ours(reading, true), between: touchPages };
export const releasedCrawl: Contender = { ...ours(crawling, false, releasedCli), name: 'the last release' };
export const help: Contender = { name: 'sitemap-keeper', command: () => node(CLI, '--help') };
export const bareNode: Contender = { name: 'node -e 0', command: () => node('-e', '0') };

/** A script in peers/, compiled beside its packages beforehand so that no loader is timed. */
function scripted(name: string, script: string, packages: string[], connections = CONNECTIONS): Contender {
  return {
    name,
    command({ url }) {
      const outfile = path.join(npmPackages(...packages), 'peer.mjs');
      buildSync({ entryPoints: [path.join(import.meta.dirname, 'peers', script)], outfile, format: 'esm' });
      return node(outfile, url, connections);
    },
    pagesFound: Number,
  };
}

export const plain = scripted('undici + cheerio', 'plain.ts', ['undici@7', 'cheerio@1.2']);
export const crawlee = scripted('Crawlee', 'crawlee.ts', ['@crawlee/cheerio@3.18']);
export const crawleeByDefault = scripted('Crawlee, by default', 'crawlee.ts', ['@crawlee/cheerio@3.18'], '0');
export const atOnce = (requests: number): Contender =>
  scripted(`${requests} at once`, 'fixed.ts', ['undici@7'], String(requests));
export const sitemapGenerator = scripted('sitemap-generator', 'sitemap-generator.ts', ['sitemap-generator@8.5.1']);

/** It follows links to other ports of the same host, so give it only sites that have none. */
export const wget2: Contender = {
  name: 'wget2',
  command({ url }) {
    const { words, env } = program('wget2');
    return { words: [...words, '--no-config', '--spider', '--recursive', '--level=0', '--max-threads=8', url], env };
  },
  pagesFound: (stdout) => new Set(stdout.match(/(?<=^HTTP response 200 .*\[)[^\s#]+\.html(?=[#\]])/gm)).size,
};

export const staticSitemapCli: Contender = {
  name: 'static-sitemap-cli',
  command({ folder }) {
    const bin = path.join(npmPackages('static-sitemap-cli@2.2.8'), 'node_modules/.bin/sscli');
    return node(bin, '--base', PUBLIC_URL, '--root', folder, '--format', 'xml', '--stdout');
  },
  pagesFound: (stdout) => occurrences(stdout, /<url>/g),
};
