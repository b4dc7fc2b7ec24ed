import { load } from 'cheerio';
import { decodeHTML } from 'entities/decode';
import fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { expect, test } from 'vitest';
import { isAddress, locate } from '../../src/model/address.ts';
import { createExtractor } from '../../src/stages/extract/extractor.ts';
import { TextBuffer } from '../../src/stages/extract/fingerprint/text-buffer.ts';
import { ATTR, Attributes } from '../../src/stages/extract/html/attributes.ts';
import { codeUnitsOf } from '../../src/stages/extract/html/code-units.ts';
import { TagAssembler } from '../../src/stages/extract/html/tag-assembler.ts';
import { Tags } from '../../src/stages/extract/html/tags.ts';
import { tokenize } from '../../src/stages/extract/html/tokenizer.ts';
import { rulesFor } from './read.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 600);
const rules = rulesFor();
const extract = await createExtractor(rules);
const addresses = fc.constantFrom('/', '/a/b', '/a/c?q=1', '/a/', '/d/e.html');

const hrefs = fc.constantFrom(
  'x',
  '../y',
  '/z',
  '?p=2',
  ' w ',
  'x #f',
  '//other.example/',
  'https:?k',
  'HTTPS://example.com/u',
  'é',
  'a&amp;b',
  'h:x',
  '/t\n',
);
const withHref = (start) =>
  fc.tuple(hrefs, fc.constantFrom('"', "'")).map(([href, quote]) => `${start}=${quote}${href}${quote}>`);
const tags =
  'html head body p div span b li ul dd h2 a table tr td svg g desc foreignObject template title script style textarea iframe br my-tag';
const soup = fc
  .array(
    fc.oneof(
      fc
        .constantFrom(...tags.split(' '))
        .chain((tag) => fc.constantFrom(`<${tag}>`, `</${tag}>`, `<${tag.toUpperCase()} x=1 />`)),
      fc.constantFrom(
        ' ',
        '\n',
        'text',
        '&amp;',
        '&#32;',
        '<',
        '<!doctype html>',
        '<!-- <a href=c> -->',
        '<!-->',
        '<?xml?>',
      ),
      fc.constantFrom('<meta name=robots content=noindex>', '<title>T &lt; U</title>'),
      fc.constantFrom('<a href', '<AREA HREF', '<link rel=canonical href', '<base href').chain(withHref),
    ),
    { maxLength: 14, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

/** The same facts, from the tree that a browser would build. */
function byCheerio(html, address) {
  const $ = load(html);
  $('template')
    .filter((_, node) => node.namespace.endsWith('xhtml'))
    .remove();
  const inHtml = (selector) => $(selector).filter((_, node) => node.namespace.endsWith('xhtml'));
  const url = rules.site.origin + address;
  const stated = URL.parse(inHtml('base[href]').attr('href') ?? '', url);
  const base = stated?.protocol === 'https:' ? stated.href : url;
  const targets = (nodes) =>
    [...new Set(nodes.toArray().map(({ attribs }) => locate(rules.site, attribs.href, base)))].filter(Boolean);
  const canonicals = targets($('head > link[rel=canonical]'));
  return {
    links: targets($('a[href]').add(inHtml('area[href]')))
      .filter(isAddress)
      .sort(),
    canonical: canonicals.length === 1 ? canonicals[0] : undefined,
    noindex: $('meta[name=robots]').length > 0,
    title: inHtml('title').first().text().replace(/\s+/g, ' ').trim(),
  };
}

test('on tag soup, the extractor agrees with cheerio', () => {
  fc.assert(
    fc.property(soup, addresses, (html, address) => {
      const { facts, links } = extract(html, { address });
      const title = facts.title.endsWith('…') ? byCheerio(html, address).title : facts.title;
      const found = { links: links.sort(), canonical: facts.canonical, noindex: Boolean(facts.noindex), title };
      expect(found).toEqual(byCheerio(html, address));
    }),
    { numRuns: RUNS },
  );
});

test("the tokenizer's skipping gives the tokens of the library's own", () => {
  expect(Tokenizer.prototype.fastForwardTo).toBeTypeOf('function');
  const recorder = (html, tokens) => {
    const attributes = new Attributes(html);
    const known = () =>
      Object.values(ATTR).flatMap((name) => (attributes.has(name) ? [name, attributes.raw(name)] : []));
    return {
      attributes,
      tags: new Tags(html),
      openTag: (tag, offset, selfClosing) =>
        tokens.push([tag.name, offset, selfClosing, Math.max(attributes.lastNameAt, offset), ...known()]),
      closeTag: (tag) => tokens.push(`/${tag.name}`),
      text: (start, end) => tokens.push([start, end]),
      isInForeignContext: () => false,
    };
  };
  // Scraps that nearly make the plain tags which are read without the library.
  const scraps = [
    '<a',
    '</a',
    '<p>',
    '</p>',
    '<svg>',
    '<h1',
    '<x-',
    '<script',
    '<title>',
    '</title>',
    '</script>',
    '<s',
    '<tt',
    '<xmp>',
    '<!--',
    '-->',
    '<![CDATA[',
    '<DIV',
    '/>',
    ' id="',
    ' id="c"',
    " id='\"'",
    ' ID="<a>"',
    ' id=""',
    ' id',
    ' href=/a/',
    'rel=',
    ' b="c"',
    ...'<>/"\'= \n\t\r\0\x01éA1:',
  ];
  const odd = fc.array(fc.constantFrom(...scraps), { maxLength: 24, size: 'max' }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.oneof(soup, odd), fc.nat(5), (whole, cut) => {
      const html = whole.slice(0, whole.length - cut);
      const [ours, theirs] = [[], []];
      tokenize(html, recorder(html, ours));
      const plain = new Tokenizer(
        { decodeEntities: false },
        new TagAssembler(codeUnitsOf(html), recorder(html, theirs)),
      );
      plain.write(html);
      plain.end();
      expect(ours).toEqual(theirs);
    }),
    { numRuns: RUNS },
  );
});

const { flow } = fc.letrec((tie) => {
  const some = (arbitrary) => fc.array(arbitrary, { maxLength: 3 }).map((parts) => parts.join(''));
  const named = fc.constantFrom('', '', ' class=sidebar', " class='x menu'", ' role=navigation');
  const element = (tag, inner, endIsOptional) =>
    fc
      .tuple(named, inner, fc.boolean())
      .map(([name, html, omit]) => `<${tag}${name}>${html}${endIsOptional && omit ? '' : `</${tag}>`}`);
  const inline = some(
    fc.constantFrom(
      'one',
      ' two\n',
      '&eacute;&nbsp;&#x1F600;',
      '&notit;',
      '<b>bold</b>',
      '<a href=x>link</a>',
      '<img src=i.png alt=I>',
      '<script>1<2</script>',
    ),
  );
  const block = fc.oneof(
    { maxDepth: 3 },
    element('p', inline, true),
    fc
      .constantFrom('div', 'nav', 'main', 'footer', 'header', 'article', 'aside')
      .chain((tag) => element(tag, tie('flow'))),
    element('ul', some(element('li', tie('flow'), true))),
    element('dl', some(fc.oneof(element('dt', inline, true), element('dd', tie('flow'), true)))),
    element('table', some(element('tr', some(element('td', tie('flow'), true)), true))),
  );
  return { flow: some(block) };
});

test("a page with optional tags left out has the fingerprint of cheerio's full spelling of it", () => {
  fc.assert(
    fc.property(flow, (body) => {
      const html = `<!doctype html><title>T</title>${body}`;
      expect(extract(html, { address: '/' })).toEqual(extract(load(html).html(), { address: '/' }));
    }),
    { numRuns: RUNS / 2 },
  );
});

const everything = await createExtractor(rulesFor({ images: true, videos: true, news: true, forms: ['/**'] }));

test('text is the same whether it is read in place, or decoded and normalised first', () => {
  const scraps = [
    ...[
      '&amp;',
      '&lt;',
      '&nbsp;',
      '&eacute;',
      '&#769;',
      '&#97;',
      '&#x35;',
      '&amp',
      '&nLt;',
      '&notit;',
      '&#0;',
      '&#8203;',
    ],
    ...'&;aZ5 \n=é’е\u0301\u0338\u212b\u2000か\u3099\u1100\u1161가٣😀\u00ad',
  ];
  const contentsAfter = (html, add) => {
    const text = new TextBuffer(html);
    add(text);
    return [[...text.view(0, text.length)], [...text.traits.subarray(0, text.length + 2)], text.hasOtherDigits];
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...scraps), { maxLength: 8 }), (pieces) => {
      const source = pieces.join('');
      const html = `<p>${source}</p>`;
      const inPlace = contentsAfter(html, (text) => text.addSource(3, 3 + source.length));
      expect(inPlace).toEqual(contentsAfter(html, (text) => text.add(decodeHTML(source).normalize())));
    }),
    { numRuns: RUNS },
  );
});

test('any text at all gives plain JSON facts, whatever was read before', () => {
  const pieces = [
    '<form>',
    '</form>',
    '<select name=a>',
    '<option>',
    '<input name=b type=radio>',
    '<img srcset="',
    '<video src=v poster=p>',
    '<script type=application/ld+json>',
    '{"@type":"VideoObject"}',
    '[',
    '</script>',
    '<main>',
    '<nav>',
    '<noscript>',
    '<span data-cfemail=0041>',
    '"',
    '=',
    '\0',
    '\ud800',
  ];
  const html = fc
    .array(fc.oneof(soup, fc.constantFrom(...pieces), fc.string({ unit: 'binary' })))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(html, soup, (text, other) => {
      const page = everything(text, { address: '/', outline: true });
      everything(other, { address: '/' });
      expect(page.facts.fingerprint).toHaveLength(40);
      expect(JSON.parse(JSON.stringify(page))).toStrictEqual(everything(text, { address: '/', outline: true }));
    }),
    { numRuns: RUNS / 2 },
  );
});

// Quadratic work on any of these would run far past the test's time limit.
test.each([
  ['open blocks', '<div class=menu>'],
  ['end tags that match nothing', '<span></b></p></li></table>'],
  ['list items under inline elements', '<i><li><dd>'],
  ['cells', '<table><td>'],
  ['templates', '<template shadowrootmode>'],
  ['checkboxes', '<input type=checkbox name=a>'],
  ['buttons', '<button name=a>'],
  ['ampersands', '&#&a'],
])('a long run of %s is read to its end', (_, piece) => {
  const html = `<form>${piece.repeat(60_000)}<a href=/last>x</a>`;
  expect(everything(html, { address: '/', outline: true }).links).toContain('/last');
});
