import { firstOf, type Headers } from '../http/headers.ts';
import type { HttpReply } from '../http/outcome.ts';

const CACHE_HEADERS = ['cf-cache-status', 'x-vercel-cache', 'x-cache', 'x-cache-status', 'x-litespeed-cache'];

/** Names the answers whose times can be compared. One from a cache says nothing of the origin behind it. */
export function costKindOf({ status, headers }: HttpReply, connected: boolean): string {
  const isCached = Number(headers.age) > 0 || CACHE_HEADERS.some((name) => /hit/i.test(firstOf(headers[name]) ?? ''));
  return `${status}${isCached ? ' cached' : ''}${connected ? ' connected' : ''}`;
}

/** Whether an answer of this kind waited for a worker, as far as can be told. A web server may send the others itself. */
export function passesQueue(kind: string): boolean {
  return /^(?:200|304)(?! cached)/.test(kind);
}

/** Vercel's firewall may answer a fast crawl by challenging every visitor of the site. */
export function challengesFastClients(headers: Headers): boolean {
  return headers['x-vercel-id'] !== undefined || headers.server === 'Vercel';
}
