import path from 'node:path';
import { type Address, isAddress, pathOf } from '../../../model/address.ts';
import type { Answer } from '../../../model/page.ts';
import type { Site } from '../../../model/site.ts';
import type { PageReader, Source, Visit, VisitOptions } from '../../../model/source.ts';
import { isListedType, nameAskedBy } from './catalogue.ts';
import { type HostingJob, hostFolder } from './hosted-folder.ts';
import { answerIfOmitted } from './omissions.ts';
import { readPageFile } from './read-file.ts';
import type { SentHeaders } from './rules/headers.ts';
import { isRedirect, type Routing } from './rules/redirects.ts';

/** What the host would do for an address: send a file, or obey a rule, which for a rewrite sends a file too. */
interface Served {
  file?: string;
  routing?: Routing;
}

export interface FolderSource extends Source {
  /** The absolute path behind a page's address, or any spelling of it. */
  fileOf(address: Address): string | undefined;
  /** For serving the folder to a browser. */
  serve(address: Address): Served;
  headersOf(address: Address): SentHeaders;
}

interface Opening extends Pick<HostingJob, 'settings' | 'site' | 'context'> {
  listed?: HostingJob['listed'];
  readerFor(site: Site): PageReader;
}

/** Enough to keep every reading thread busy, and the main one too. A file is opened only when its turn comes. */
const CAPACITY = 400;

export async function openFolder({ settings, site, listed = [], readerFor, context }: Opening): Promise<FolderSource> {
  const reader = readerFor(site);
  const folder = await hostFolder({ settings, site, listed, reader, context }).catch(async (error) => {
    await reader.close();
    throw error;
  });
  const { tree, pages, route, sentWith } = folder;
  const absolute = (name: string | undefined): string | undefined => name && tree.root + path.sep + name;

  function resolve(address: Address): Served {
    const file = pages.find(address);
    const routing = route(address);
    if (!routing || (file && !routing.forced)) return { file };
    // Netlify ignores a trailing slash, so `/a /a/` also matches its own target.
    if (isRedirect(routing)) return routing.to === address ? { file } : { routing };
    const target = routing.status === 200 && routing.to && isAddress(routing.to) ? pages.find(routing.to) : undefined;
    return file && target === file ? { file } : { file: target, routing };
  }

  function answerByRule({ status, to, catchAll, toServer, evidence }: Routing, file: string | undefined): Answer {
    if (status >= 400 || to === undefined) return { kind: 'gone', evidence };
    if (status >= 300) return { kind: 'redirect', to, evidence };
    const own = file && pages.addresses.get(file);
    if (own && !catchAll) return { kind: 'respelling', to: own };
    if (file || !isAddress(to) || toServer) return { kind: 'not-a-page', evidence };
    return { kind: 'gone', evidence: `${evidence}, but there is no file for ${pathOf(to)}` };
  }

  async function visit(address: Address, options: VisitOptions): Promise<Visit> {
    const { file, routing } = resolve(address);
    const omitted = routing?.forced || file ? undefined : answerIfOmitted(tree, nameAskedBy(site, address));
    if (omitted) return { answer: omitted };
    if (routing) return { answer: answerByRule(routing, file) };
    if (!file) return { answer: { kind: 'gone', evidence: 'no such file' } };
    const own = pages.addresses.get(file);
    if (own === undefined) {
      const evidence = isListedType(file, settings.fileTypes) ? 'another file has its address' : 'not in file-types';
      return { answer: { kind: 'not-a-page', evidence } };
    }
    if (own !== address) return { answer: { kind: 'respelling', to: own } };
    const withheld = folder.whyWithheld(file, address);
    if (withheld) return { answer: withheld };
    const { signals, locked } = sentWith(address);
    if (locked) return { answer: { kind: 'not-a-page', evidence: 'behind a password, by a Basic-Auth header' } };
    const pageFile = { ...options, address, path: absolute(file) as string, headers: signals };
    return readPageFile(pageFile, reader, settings);
  }

  return {
    kind: 'folder',
    site,
    robots: folder.robots,
    host: folder.host,
    seeds: [...pages.addresses.values()],
    capacity: CAPACITY,
    visit,
    fileOf: (address) => absolute(pages.find(address)),
    serve(address) {
      const { file, routing } = resolve(address);
      return { file: absolute(file), routing };
    },
    headersOf: sentWith,
    close: () => reader.close(),
  };
}
