import { makeRules, type Rules, rulesSchema } from '../../engine/rules.js';

const REMEMBERED = 500;
const known = new Map<string, Rules>();

export const storedRules = (rules: Rules): string => JSON.stringify(makeRules(rules));

/** Thousands of entries share a few sets of rules, so each is parsed once. */
export function readRules(json: string): Rules {
  const rules = known.get(json) ?? rulesSchema.parse(JSON.parse(json));
  if (known.size >= REMEMBERED) known.clear();
  known.set(json, rules);
  return rules;
}
