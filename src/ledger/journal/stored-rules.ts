import { LRUCache } from 'lru-cache';
import { makeRules, type Rules, rulesSchema } from '../../engine/rules.js';

const parsed = new LRUCache<string, Rules>({
  max: 500,
  memoMethod: (json) => rulesSchema.parse(JSON.parse(json)),
});

export const storedRules = (rules: Rules): string => JSON.stringify(makeRules(rules));

/** Thousands of entries share a few sets of rules, so each is parsed once. */
export function readRules(json: string): Rules {
  return parsed.memo(json);
}
