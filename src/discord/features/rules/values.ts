// How a house rule's value is shown, offered and read. All three follow the rule's schema.
import { z } from 'zod';
import { BIDS } from '../../../engine/contracts.js';
import { BOCK_TRIGGERS, PRESETS, type RuleKey, type Rules, rulesSchema } from '../../../engine/rules.js';
import { sameName } from '../../../ledger/players/players.js';
import { contractWords } from '../../../locales/contracts.js';
import { formatNumber } from '../../../locales/format.js';
import { type Language, LANGUAGES } from '../../../locales/language.js';
import { ruleWords } from '../../../locales/rules.js';
import type { Display } from '../../ui/display.js';
import { amountText } from '../../ui/entry.js';
import { type Attempt, ok, refusedWith } from '../../../util/attempt.js';

const PRICES = [
  'partner',
  'solo',
  'wenz',
  'herzSolo',
  'step',
  'runner',
  'hochzeit',
  'bettel',
  'ramsch',
  'durchmarsch',
  'stock',
] as const;

export const isPrice = (key: RuleKey): boolean => PRICES.some((price) => price === key);

const kindSchema = z.object({
  type: z.string(),
  minimum: z.number().default(0),
  maximum: z.number().default(0),
  enum: z.array(z.string()).optional(),
});
const kindOf = (key: RuleKey): z.output<typeof kindSchema> =>
  kindSchema.parse(
    key === 'contracts' || key === 'bockAfter'
      ? { type: 'array' }
      : z.toJSONSchema(rulesSchema.shape[isPrice(key) ? 'solo' : key]),
  );

function wordFor(value: string, language: Language): string {
  return new Map(Object.entries(ruleWords[language].values)).get(value) ?? value;
}

export function valueText(rules: Rules, key: RuleKey, display: Display): string {
  const value = rules[key];
  if (key === 'contracts')
    return rules.contracts.map((bid) => contractWords[display.language].bid(bid)).join(', ');
  return isPrice(key)
    ? amountText(Number(value ?? rules.solo), display)
    : wordFor(String(value), display.language);
}

/** The values to choose from. For a price or the list of contracts, those of the presets. */
export function valuesOf(key: RuleKey, language: Language): { name: string; value: string }[] {
  const { type, minimum, maximum, enum: words } = kindOf(key);
  const fromPresets = Object.values(PRESETS).map((rules) =>
    String(rules[key] ?? rules.solo).replaceAll(',', ' '),
  );
  const numbers =
    type === 'integer' &&
    !isPrice(key) &&
    Array.from({ length: maximum - minimum + 1 }, (_, at) => String(minimum + at));
  const values =
    (key === 'bockAfter' ? BOCK_TRIGGERS : words) ??
    (type === 'boolean' ? ['true', 'false'] : numbers || fromPresets);
  return Array.from(new Set<string>(values), (value) => ({ value, name: wordFor(value, language) }));
}

export function allowedText(key: RuleKey, language: Language): string {
  const words = ruleWords[language];
  const { type, minimum, maximum } = kindOf(key);
  if (type === 'array') return words.list(BIDS.join(' '));
  if (type === 'integer')
    return words.range(formatNumber(minimum, language), formatNumber(maximum, language));
  return valuesOf(key, language)
    .map(({ name, value }) => `\`${value}\` (${name})`)
    .join(', ');
}

/** The rules with one changed to a value as typed: as it is stored, or in the words of either language. */
export function withRule(
  rules: Rules,
  key: RuleKey,
  typed: string,
): Attempt<Rules, { code: 'nothingToPlay' | 'badValue'; key: RuleKey }> {
  const offered = LANGUAGES.flatMap((language) => valuesOf(key, language)).find(
    ({ name, value }) => sameName(name, typed) || sameName(value, typed),
  );
  const said = offered?.value ?? typed.trim().replace(/sauspiel/i, 'rufspiel');
  const value = /^\d+$/.test(said) ? Number(said) : ({ true: true, false: false }[said] ?? said);
  const changed = rulesSchema.safeParse({ ...rules, [key]: value });
  if (changed.success) return ok(changed.data);
  const leavesNoGame = changed.error.issues.some(({ code }) => code === 'custom');
  return refusedWith({ code: leavesNoGame ? 'nothingToPlay' : 'badValue', key });
}
