import { z } from 'zod';
import { RULE_KEYS, type RuleKey } from '../../../engine/rules.js';
import { eveningIdSchema } from '../../../util/ids.js';
import { route } from '../../interactions/routes.js';
import { GROUP_NAMES } from './groups.js';

const panel = {
  /** `offer` is nothing but the question whether to apply a change. */
  page: z.enum([...GROUP_NAMES, 'overview', 'offer']),
  /** The rules that were set from this message: a digit for each of `RULE_KEYS`, packed as hexadecimal. */
  touched: z.string().regex(/^[\da-f]+$/),
};

/** All that a panel remembers. Each of its controls carries it. */
export type Panel = Readonly<z.output<z.ZodObject<typeof panel>>>;

const bitOf = (key: RuleKey): bigint => 1n << BigInt(RULE_KEYS.indexOf(key));

export const newPanel = (page: Panel['page']): Panel => ({ page, touched: '0' });

export function touchedKeys({ touched }: Panel): RuleKey[] {
  return RULE_KEYS.filter((key) => (BigInt(`0x${touched}`) & bitOf(key)) !== 0n);
}

export function touching({ page, touched }: Panel, keys: readonly RuleKey[]): Panel {
  return {
    page,
    touched: keys.reduce((bits, key) => bits | bitOf(key), BigInt(`0x${touched}`)).toString(16),
  };
}

const key = z.literal(RULE_KEYS);
const evening = eveningIdSchema;

export const routes = {
  page: route('rules.page', panel),
  preset: route('rules.preset', panel),
  pick: route('rules.pick', { key, ...panel }),
  raise: route('rules.raise', panel),
  /** Opens the form that has this rule. */
  edit: route('rules.edit', { key, ...panel }),
  form: route('rules.form', panel),
  fromNext: route('rules.next', { evening, ...panel }),
  /** Without the digest of a repricing that was shown, it only shows one. */
  whole: route('rules.whole', { evening, ...panel, digest: z.string().optional() }),
};
