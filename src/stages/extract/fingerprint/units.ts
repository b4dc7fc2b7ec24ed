import { asBuffered } from './text-buffer.ts';

/** Unicode's currency signs in common use, and the currencies that shops write out. */
const CURRENCIES = [
  ...'$£¥¢€₹₽₩₺₴₪₫₱₦₸₾฿﷼￥＄円元원',
  ...'USD EUR GBP CHF CAD AUD NZD SEK NOK DKK PLN CZK HUF RON JPY CNY INR BRL MXN ZAR AED SAR'.split(' '),
  ...'kr Kr zł Kč Ft lei лв руб грн TL Rs Rp RM Euro euro'.split(' '),
  ...'ر.س د.إ ج.م د.ك ر.ق ريال درهم جنيه دينار تومان'.split(' '),
];

/** An age goes from days to weeks and stays the same thing, so these count as part of the number before them. */
const TIME_UNITS = [
  ...'second minute min hour day week month year'.split(' ').flatMap((unit) => [unit, `${unit}s`]),
  ...'seconde heure jour semaine an segundo minuto hora día dia semana año ano'
    .split(' ')
    .flatMap((unit) => [unit, `${unit}s`]),
  ...'mois mes meses mês Minuten Stunde Stunden Tag Tagen Woche Wochen Monat Monaten Jahr Jahren'.split(' '),
  ...'分钟 小时 天 周 个月 時間 日 週間 か月 ヶ月'.split(' '),
  ...'دقيقة دقائق ساعة ساعات يوم يومًا أيام أسبوع أسابيع شهر شهرًا أشهر سنة سنوات'.split(' '),
];

/** The words as a `TextBuffer` holds them, by their first or last byte, and the longest first. */
function byByte(words: string[], at: 0 | -1): number[][][] {
  const table = Array.from({ length: 256 }, (): number[][] => []);
  const encoded = words.map((word) => [...Buffer.from(asBuffered(word), 'latin1')]);
  for (const word of encoded.sort((a, b) => b.length - a.length)) table[word.at(at) as number]?.push(word);
  return table;
}

const CURRENCIES_BEFORE = byByte(CURRENCIES, -1);
const CURRENCIES_AFTER = byByte(CURRENCIES, 0);
const UNITS_AFTER = byByte(TIME_UNITS, 0);

/** Whether a currency stands right before or after this number in a `TextBuffer`'s bytes. */
export function isPriceAt(bytes: Uint8Array, start: number, end: number): boolean {
  for (const currency of CURRENCIES_BEFORE[start > 0 ? (bytes[start - 1] as number) : 0] as number[][])
    if (standsAt(bytes, start - currency.length, currency)) return true;
  return lengthOfWordAt(bytes, end, CURRENCIES_AFTER) > 0;
}

/** In bytes, and 0 if no unit of time starts here. */
export function lengthOfTimeUnitAt(bytes: Uint8Array, start: number): number {
  return lengthOfWordAt(bytes, start, UNITS_AFTER);
}

function lengthOfWordAt(bytes: Uint8Array, start: number, words: number[][][]): number {
  if (start >= bytes.length) return 0;
  for (const word of words[bytes[start] as number] as number[][]) if (standsAt(bytes, start, word)) return word.length;
  return 0;
}

function standsAt(bytes: Uint8Array, start: number, word: number[]): boolean {
  if (start < 0 || start + word.length > bytes.length) return false;
  for (let at = word.length - 1; at >= 0; at--) if (bytes[start + at] !== word[at]) return false;
  return true;
}
