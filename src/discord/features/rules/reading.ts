// Reads a rule and its value as they are stored, or as the bot prints them in either language and any unit.
import { RULE_KEYS, type RuleKey, type Rules, rulesSchema } from '../../../engine/rules.js';
import type { Unit } from '../../../locales/format.js';
import { LANGUAGES } from '../../../locales/language.js';
import { ruleWords } from '../../../locales/rules.js';
import { type Attempt, ok, refused, refusedWith } from '../../../util/attempt.js';
import type { Display } from '../../ui/display.js';
import { inert } from '../../ui/text.js';
import { allowedText, choicesOf, choiceText, isAmount, isList, type Value } from './values.js';

/** `typed` is the part that was not understood. */
export type ValueRefusal =
  { readonly code: 'badValue'; readonly typed: string } | { readonly code: 'nothingToPlay' };

/** Letters and digits alone, so that case, spaces, hyphens and Markdown make no difference. */
export const gist = (typed: string): string =>
  typed
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export function readKey(typed: string): RuleKey | undefined {
  return RULE_KEYS.find((key) =>
    [key, ...LANGUAGES.map((language) => ruleWords[language].keys[key])].map(gist).includes(gist(typed)),
  );
}

function readChoice(key: RuleKey, typed: string): Value | undefined {
  // A number is read whole, or "-1" would be 1 and "1,2" would be 12.
  if (!isList(key) && !/\p{L}/u.test(typed))
    return choicesOf(key).find((value) => /^\d+$/.test(typed) && value === Number(typed));
  return choicesOf(key).find((value) =>
    [String(value), ...LANGUAGES.map((language) => choiceText(key, value, language))]
      .flatMap((name) => [name, name.replace(/ \(.*/, '')])
      .map(gist)
      .includes(gist(typed)),
  );
}

const CURRENCY = /^[€$]|(?:[€$]|euro?|dollar)$/;
const HUNDREDTHS = /(?:pf|pfg|pfennig|ct|cents?)\.?$/;
/** Three digits after a point or a comma are thousands, and one or two are decimals. */
const NUMBER = /^(\d+|[1-9]\d{0,2}(?:[.,]\d{3})+)(?:[.,](\d{1,2}))?$/;

/** A whole number alone is in hundredths, whatever the unit. */
function readAmount(typed: string, unit: Unit): number | undefined {
  const said = typed.toLowerCase().replace(/[\s*]/g, '');
  const sign = [CURRENCY, HUNDREDTHS].find((each) => each.test(said));
  const [, whole, decimals] = NUMBER.exec(sign ? said.replace(sign, '') : said) ?? [];
  if (whole === undefined) return undefined;
  const number = Number(whole.replace(/\D/g, ''));
  if (sign !== CURRENCY && decimals === undefined) return number;
  const isCurrency = sign ? sign === CURRENCY : unit !== 'pfennig';
  return isCurrency ? 100 * number + Number((decimals ?? '').padEnd(2, '0')) : undefined;
}

const LONGEST_NAME = 3;
const NOTHING = ['', 'none', 'nothing', 'never', 'no', 'nichts', 'keine', 'nie', 'nein'];

/** Spaces separate as commas do, but the longest name wins: `Wenz Wenz Tout` is two. */
function readList(key: RuleKey, typed: string): Attempt<Value[], ValueRefusal> {
  const items: Value[] = [];
  for (const part of NOTHING.includes(gist(typed)) ? [] : typed.split(/[,;]|\b(?:und|and)\b/i)) {
    const words = part.split(/\s+/).filter(gist);
    while (words.length > 0) {
      const read = (count: number): Value | undefined => readChoice(key, words.slice(0, count).join(' '));
      let count = LONGEST_NAME;
      while (count > 1 && read(count) === undefined) count--;
      const item = read(count);
      if (item === undefined) return refusedWith({ code: 'badValue', typed: words[0] ?? part });
      items.push(item);
      words.splice(0, count);
    }
  }
  return ok([...new Set(items)]);
}

/** The rules with one of them changed to a value as typed. */
export function withRule(
  rules: Rules,
  key: RuleKey,
  given: string,
  unit: Unit,
): Attempt<Rules, ValueRefusal> {
  const typed = given.trim();
  const list = isList(key) ? readList(key, typed) : undefined;
  if (list && !list.ok) return list;
  const amount = isAmount(key) ? readAmount(typed, unit) : undefined;
  const value = list?.value ?? amount ?? readChoice(key, typed);
  const changed = value === undefined ? undefined : rulesSchema.safeParse({ ...rules, [key]: value }).data;
  if (changed) return ok(changed);
  return list ? refused('nothingToPlay') : refusedWith({ code: 'badValue', typed });
}

export function refusalText(refusal: ValueRefusal, key: RuleKey, display: Display): string {
  const words = ruleWords[display.language];
  return refusal.code === 'nothingToPlay'
    ? words.nothingToPlay
    : words.badValue(inert(refusal.typed), words.keys[key], allowedText(key, display));
}
