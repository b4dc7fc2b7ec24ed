// React sends its 200 before it knows how a page ends. What went wrong afterwards shows only in markers.

/** A part that failed after its placeholder was sent, and one that failed before. An article would escape the quotes or the bracket. */
const MARKERS =
  /(?:<script[^<>]{0,200}>|;)\$RX\("[^"<>]{0,40}B:\w+"(?:,"([^"<]*)")?[^<]*<\/script>|<!--\$!--><template data-dgst="([^"]+)"/g;
/** Next.js throws these to hand a part over to the browser. */
const LEFT_TO_BROWSER = /^(?:BAILOUT_TO_CLIENT_SIDE_RENDERING|DYNAMIC_SERVER_USAGE|NEXT_DYNAMIC_NO_SSR_CODE)/;
const NOT_FOUND = /^NEXT_(?:NOT_FOUND|HTTP_ERROR_FALLBACK;404)/;
/** Next.js adds a refresh or a noindex for these, which is read as on any page. */
const SAID_IN_A_TAG = /^NEXT_(?:REDIRECT|HTTP_ERROR_FALLBACK)/;

const DOLLAR = 0x24;

export function reactEnding(bytes: Buffer): 'failed' | 'not-found' | undefined {
  const first = bytes.indexOf(DOLLAR);
  if (first < 0 || (!bytes.includes('$RX(', first) && !bytes.includes('$!-->', first))) return undefined;
  const digests = Array.from(bytes.toString('latin1').matchAll(MARKERS), ([, late, early]) => late ?? early ?? '');
  if (digests.some((digest) => NOT_FOUND.test(digest))) return 'not-found';
  return digests.some((digest) => !LEFT_TO_BROWSER.test(digest) && !SAID_IN_A_TAG.test(digest)) ? 'failed' : undefined;
}
