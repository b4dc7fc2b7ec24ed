// Some hosts write an access header back into their links, redirects and text. It is taken out where the site's answers
// enter the run, so that no later stage, and so no file, can hold it.
import { type Address, isAddress, isWebAddress } from '../../model/address.ts';
import type { Answer } from '../../model/page.ts';
import { hideWhere, type SecretTest } from '../../model/secret-spellings.ts';
import type { PageReader, Robots, Source, Visit, VisitOptions } from '../../model/source.ts';
import type { History } from '../../model/survey.ts';
import { echoTestFor, secretsInHeader } from '../../options/kinds/header-secrets.ts';
import type { Run } from './run.ts';

const PARAMETER = /(?<=[?&]|&amp;)[\w.-]+=[\w%+/=.~-]+/g;
const PROSE = new Set(['title', 'description', 'evidence', 'validator']);
const REDIRECT_TO_SECRET: Answer = {
  kind: 'unknown',
  evidence: 'a redirect to an address that holds the value of "header"',
};

/** Undefined for a run that sends no secret, which so pays nothing. */
function echoTestOf({ settings, secrets, notes }: Run): SecretTest | undefined {
  const tests = settings.header.flatMap((header) =>
    secretsInHeader(header)
      .filter((secret) => secrets.includes(secret))
      .map((secret) => ({ name: header.name, holds: echoTestFor(header, secret) })),
  );
  if (tests.length === 0) return undefined;
  return (text) => {
    const name = tests.find(({ holds }) => holds(text))?.name;
    const note = `The site repeats the value of the header ${name} in its answers. Parameters that hold it are ignored, and so are links with it in their path.`;
    if (name && !notes.includes(note)) notes.push(note);
    return name !== undefined;
  };
}

/** `open` is given what to do to its reader, if anything. */
export async function openWithoutEchoes(
  run: Run,
  open: (adaptReader?: (reader: PageReader) => PageReader) => Promise<Source>,
): Promise<Source> {
  const isEcho = echoTestOf(run);
  if (!isEcho) return open();
  return sourceWithoutEchoes(await open((reader) => readerWithoutEchoes(reader, isEcho, run.secrets)), isEcho);
}

/** Where a host adds the secret to every link, the fingerprints must not cover it, or a new secret would move every date. */
function readerWithoutEchoes(reader: PageReader, isEcho: SecretTest, secrets: readonly string[]): PageReader {
  const usualSpellings = [...new Set([...secrets, ...secrets.map(encodeURIComponent)])];
  return {
    ...reader,
    readBytes(request) {
      const bytes = Buffer.from(request.bytes.buffer, request.bytes.byteOffset, request.bytes.length);
      if (!usualSpellings.some((spelling) => bytes.includes(spelling))) return reader.readBytes(request);
      const html = bytes.toString('latin1').replace(PARAMETER, (pair) => (isEcho(pair) ? '' : pair));
      return reader.readBytes({ ...request, bytes: Buffer.from(html, 'latin1') });
    },
  };
}

function sourceWithoutEchoes(source: Source, isEcho: SecretTest): Source {
  const visit = async (address: Address, options: VisitOptions): Promise<Visit> => {
    let found = await source.visit(address, options);
    // A redirect that only adds the secret is part of fetching the page.
    if (
      found.answer.kind === 'redirect' &&
      isEcho(found.answer.to) &&
      withoutEcho(found.answer.to, isEcho) === address
    ) {
      found = await source.visit(found.answer.to, options);
    }
    if (found.answer === options.known && !found.links) return found;
    if (!isEcho(JSON.stringify(found))) return found;
    const { answer, links } = cleaned(found, isEcho);
    if (answer.kind === 'redirect' && answer.to === undefined) return { answer: REDIRECT_TO_SECRET };
    return { ...found, answer, links: links && [...new Set(links)] };
  };
  // A folder's pages were never sent the header, but its robots.txt may be the live host's.
  return { ...source, robots: robotsWithoutEchoes(source.robots, isEcho), ...(source.kind === 'crawl' && { visit }) };
}

function robotsWithoutEchoes(robots: Robots, isEcho: SecretTest): Robots {
  const hidden = (text: string | undefined): string | undefined => text && hideWhere(isEcho, text);
  return {
    ...robots,
    barredBy: (address) => hidden(robots.barredBy(address)),
    sitemaps: cleaned(robots.sitemaps, isEcho),
    // A rule for an address that is never visited can go. With stars in the secret's place, it would bar others.
    rules: robots.rules?.replace(/^.+/gm, (line) => (isEcho(line) ? '' : line)),
  };
}

/** A list may be served by the same host. */
export function listedWithoutEchoes<Listed extends { address: Address }>(
  pages: AsyncIterable<Listed>,
  run: Run,
): AsyncIterable<Listed> {
  const isEcho = echoTestOf(run);
  if (!isEcho) return pages;
  return {
    async *[Symbol.asyncIterator]() {
      for await (const page of pages) {
        const address = withoutEcho(page.address, isEcho);
        if (address !== undefined) yield { ...page, address };
      }
    },
  };
}

/** What is published already may hold one too, and would keep it alive. */
export function historyWithoutEchoes<Read extends History>(history: Read, run: Run): Read {
  const isEcho = echoTestOf(run);
  if (!isEcho || !history.pages.some((entry) => isEcho(JSON.stringify(entry)))) return history;
  if (history.ledger) {
    run.context.warn(
      'The last sitemap holds the value of a "header". This one leaves it out, but it has been public: replace it.',
    );
  }
  const pages = history.pages.filter(({ address }) => !isEcho(address)).map((entry) => cleaned(entry, isEcho));
  return { ...history, pages, ledger: history.ledger && { ...history.ledger, pages } };
}

/** Undefined if the secret is in more than the parameters. */
function withoutEcho(target: string, isEcho: SecretTest): string | undefined {
  if (!isEcho(target)) return target;
  const [, path = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(target) ?? [];
  const kept = query.split('&').filter((pair) => pair !== '' && !isEcho(pair));
  const bare = path.replace(/;[^/;]*/g, (parameter) => (isEcho(parameter) ? '' : parameter));
  const rest = kept.length > 0 ? `${bare}?${kept.join('&')}` : bare;
  return isEcho(rest) ? undefined : rest;
}

/** A copy of plain JSON. An address that can't be mended is dropped, and with it the item of a list that names it. */
function cleaned<Value>(value: Value, isEcho: SecretTest): Value {
  return JSON.parse(JSON.stringify(value), (key, part) => {
    if (Array.isArray(part)) return part.filter((item) => item !== undefined && !lacksItsAddress(key, item));
    if (typeof part !== 'string') return part;
    const isTarget = !PROSE.has(key) && (isAddress(part) || isWebAddress(part));
    return isTarget ? withoutEcho(part, isEcho) : hideWhere(isEcho, part);
  });
}

function lacksItsAddress(list: string, item: Record<string, unknown>): boolean {
  if (list === 'videos') return !item.thumbnail || !(item.content || item.player);
  return list === 'alternates' && !item.target;
}
