// Links that do something. Trying one would do harm, so these go by names, which are all kept here.
import { type Address, decoded, pathOf, queryOf } from './address.ts';

const oneOf = (words: string): string => `(?:${words.replaceAll('-', '[-_]?').replaceAll(' ', '|')})`;
const whole = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'u');

const SIGN_OUT = oneOf(
  '(?:user-|customer-|my)?(?:log-out|log-off|sign-out|sign-off) abmelden ausloggen d[eé]connexion se-deconnecter ' +
    'cerrar-sesion desconectar uitloggen afmelden wyloguj logga-ut logg-ut log-ud odhlasit(?:-se)? ' +
    'kirjaudu-ulos kijelentkezes terminar-sessao disconnetti cikis-yap',
);
/** These also just mean "leave". */
const LEAVE = oneOf('sair salir esci cikis keluar v[yi]k?hod выход выйти ログアウト 退出 로그아웃');
const CART = oneOf(
  '(?:shopping-|my-|view-)?(?:cart|basket|bag) checkout warenkorb kasse panier carrito cesta carrello carrinho ' +
    'winkelwagen winkelmand(?:je)? koszyk kosik varukorg kurv korzina sepet',
);
const LIST = `(?:${CART}|${oneOf('wish-list watch-list (?:product-)?compare favou?rites? bookmarks? merkzettel wunschliste')})`;
const ADD = oneOf(
  '(?:add|remove|delete|update)(?:-item|-product)? change clear empty toggle hinzuf(?:ue|u|ü)gen entfernen ajouter ' +
    'retirer agregar anadir aggiungi rimuovi adicionar toevoegen dodaj',
);
const INTO = oneOf('to from 2 au al ao aan do');
const ADD_TO_LIST = `(?:${ADD}[-_]?${INTO}?[-_]?${LIST}|${LIST}[-_]?${ADD}|in[-_]den[-_]warenkorb|buy[-_]?now)`;
const DEED = oneOf(
  'delete del remove destroy trash (?:up|down|un)?-vote(?:-up|-down)? (?:un|dis)?like (?:un)?subscribe (?:un)?follow ' +
    '(?:un)?watch flag l(?:oe|o|ö)schen supprimer eliminar borrar elimina excluir verwijder(?:en)? usun votar abstimmen',
);
const THING = oneOf('item product post comment topic thread message entry file page user account');
const DEED_ON_THING = `(?:${DEED}[-_]?${THING}|${THING}[-_]?${DEED})`;
/** These also name what a reader does, as in `/watch?id=1`. */
const HARMLESS_IN_A_PATH = /^(?:watch|follow|flag|like|del|subscribe)$/;
const DESTROYS = /^(?:delete|destroy|remove|l(?:oe|o|ö)schen|supprimer|eliminar|borrar|excluir|verwijderen)$/;
const NONCE = oneOf(
  '\\w*nonce \\w*[cx]srf\\w* _token authenticity-token form-key sesskey sectok __requestverificationtoken',
);
const COMMAND = oneOf('action act do op cmd task mode route controller a');
const LANGUAGE = '[a-z]{2}(?:[-_][a-z]{2,4})?';
/** The folders that applications keep their own functions in. */
const APPLICATION = oneOf(
  `(?:my-)?accounts? users? members? customers? auth sessions? profile admin app portal shop store forums? checkout ` +
    `api index(?:\\.php)? (?:mein-)?konto (?:mon-)?compte (?:mi-)?cuenta`,
);

const IS = {
  signOut: whole(`(?:\\p{L}+:)?${SIGN_OUT}`),
  leave: whole(LEAVE),
  cart: whole(CART),
  list: whole(LIST),
  add: whole(ADD),
  addToList: whole(ADD_TO_LIST),
  deed: whole(DEED),
  deedOnThing: whole(DEED_ON_THING),
  nonce: whole(NONCE),
  command: whole(COMMAND),
  application: whole(`(?:${APPLICATION}|${LANGUAGE})`),
  commanded: new RegExp(
    `(?:^|[/.:])(?:${SIGN_OUT}|${ADD_TO_LIST}|${LIST}[/.]${ADD}|${DEED}(?:[-_]\\w+)?|${DEED_ON_THING}|add(?:[-_]?(?:item|product))?|purge|rollback)$`,
  ),
  manual: whole(
    oneOf('docs? documentation help guides? manual reference wiki kb faq support tutorials? learn examples?'),
  ),
  editorial: whole(oneOf('blog news articles? tags? topics? categor(?:y|ies) glossary')),
  products: whole(oneOf('p produ[ck]t[eos]? produits? items? shop')),
  year: /^(?:19|20)\d\d$/,
  /** A number or a UUID. Not a year, as in `/vote/2028`. */
  id: /^(?!(?:19|20)\d\d$)(?:\d+|[\da-f-]{16,})$/,
};
/** Most addresses need no closer look. It is for lower case, since with the `i` flag it takes 15 ms to compile. */
const WORTH_A_LOOK = new RegExp(
  `[?%]|[/:](?:${SIGN_OUT}|${LEAVE}|${ADD}|${DEED}|${DEED_ON_THING}|${LIST}|${ADD_TO_LIST})(?:/|$|\\.(?!html))`,
);
const MAY_BE_A_CART = new RegExp(`[?%]|/${CART}(?:[/.]|$)`);
const SIGN_IN = /log[-_]?[io]n|sign[-_]?(?:in|on|up)|regist|account|anmeld|konto|connexion|compte|acce[ds]|inloggen/i;

export interface Button {
  does: string;
  /** Only words in its path say so, and an article might have them too. */
  byPathAlone: boolean;
}

/** What asking for the address would do, if anything. A crawl with credentials has more to lose, and doubts more. */
export function buttonAt(address: Address, basePath: string, hasCredentials: boolean): Button | undefined {
  if (!WORTH_A_LOOK.test(address.toLowerCase())) return undefined;
  const query = new URLSearchParams(queryOf(address).toLowerCase());
  const words = wordsOf(address, basePath);
  const byQuery = deedInQuery(query, IS.list.test(words.at(-1) ?? '') || IS.cart.test(query.get('controller') ?? ''));
  if (byQuery) return { does: byQuery, byPathAlone: false };
  const does = deedInPath(words, query, hasCredentials);
  return does === undefined ? undefined : { does, byPathAlone: query.size === 0 };
}

function deedInQuery(query: URLSearchParams, isAtList: boolean): string | undefined {
  for (const [name, value] of query) {
    if (IS.nonce.test(name)) return `it carries a nonce, "${name}"`;
    const isOrder =
      IS.signOut.test(name) ||
      IS.addToList.test(name) ||
      (isAtList && IS.add.test(name)) ||
      (IS.deedOnThing.test(name) && IS.id.test(value)) ||
      (/^(?:delete|remove|(?:up|down)?vote)(?:[-_]?(?:item|id))?$/.test(name) &&
        /^(?:[\da-f]*|up|down|true)$/.test(value));
    if (isOrder) return `its parameter "${name}" is an order`;
    if (IS.command.test(name) && IS.commanded.test(value)) return `"${name}=${value}" is an order`;
    if (name === 'title' && value.includes(':user') && IS.signOut.test(value)) return 'it signs out';
  }
  return undefined;
}

function deedInPath(words: string[], query: URLSearchParams, hasCredentials: boolean): string | undefined {
  const queryHasId = [...query].some(([name, value]) => /id$/.test(name) || (name !== 'page' && IS.id.test(value)));
  for (const [at, word] of words.entries()) {
    const [above, below] = [words.slice(0, at), words.slice(at + 1)];
    // A help desk or a wiki has its own sign-out, which ends the session that the crawl was given.
    const mayBeApplication =
      hasCredentials && /^(?:support|wiki)$/.test(word) && /^(?:users?|auth|\p{L}+:.*)$/u.test(below[0] ?? '');
    if (IS.manual.test(word) && !queryHasId && !mayBeApplication) return undefined;
    const isLast = below.length === 0;
    const followsId = IS.id.test(above.at(-1) ?? '') && !above.some((folder) => IS.year.test(folder));
    const hasObject = isLast ? queryHasId || followsId : below.some((next) => IS.id.test(next)) && below.length < 6;
    const isInApplication = hasCredentials
      ? !above.some((folder) => IS.editorial.test(folder))
      : above.every((folder) => IS.application.test(folder));
    const endsHere =
      isLast || (hasCredentials && below.length === 1 && /^(?:all|index|\w*\d\w*)$/.test(below[0] ?? ''));
    if (IS.signOut.test(word) && endsHere && (isInApplication || query.size > 0)) return 'it signs out';
    if (hasCredentials && isLast && IS.leave.test(word) && above.every((one) => IS.application.test(one)))
      return 'it signs out';
    const changesList =
      IS.addToList.test(word) || (IS.add.test(word) && above.slice(-2).some((one) => IS.list.test(one)));
    const isInShop = hasCredentials
      ? isInApplication
      : above.every((one) => IS.application.test(one) || IS.list.test(one));
    const followsProduct = isLast && IS.addToList.test(word) && IS.products.test(above.at(-2) ?? '');
    const hasOrder =
      isLast && [...query.keys()].some((name) => /^(?:sku|item|product|variant|qty|quantity)/.test(name));
    if (changesList && (hasObject || isInShop || followsProduct || hasOrder)) return 'it changes a cart or a list';
    const isAimed = isLast && word !== 'watch' && (followsId || queryHasId);
    const isDeed = IS.deedOnThing.test(word) || (IS.deed.test(word) && (!HARMLESS_IN_A_PATH.test(word) || isAimed));
    // What a signed-in user deletes may go by a name, as in `/notes/my-trip/delete`.
    const isNamed = hasCredentials && isInApplication && isLast && (above.length > 1 || query.size > 0);
    if (isNamed && DESTROYS.test(word)) return `it would "${word}" something`;
    if (isDeed && hasObject && (isLast || IS.id.test(below[0] ?? ''))) return `it would "${word}" something`;
  }
  return undefined;
}

function wordsOf(address: Address, basePath: string): string[] {
  const path = decoded(pathOf(address).slice(basePath.length)).toLowerCase();
  return path
    .replace(/\.(?:php|aspx?|jsp|cgi|do|action)$/, '')
    .split('/')
    .filter(Boolean);
}

export function isNamedAsCart(address: Address, basePath: string): boolean {
  if (!MAY_BE_A_CART.test(address.toLowerCase())) return false;
  const words = wordsOf(address, basePath);
  for (const [name, value] of new URLSearchParams(queryOf(address))) {
    if (IS.command.test(name) && IS.cart.test(value.split('/').at(-1) ?? '')) return true;
  }
  return IS.cart.test(words.pop()?.replace(/\.html?$/, '') ?? '') && words.every((word) => IS.application.test(word));
}

export function isNamedAsSignIn(address: Address, title: string): boolean {
  return SIGN_IN.test(address) || SIGN_IN.test(title.replaceAll(' ', ''));
}
