import { LRUCache } from 'lru-cache';
import type { Clock } from './clock.js';

export type Cache<Value extends object | string | true> = LRUCache<string, Value>;

/** Forgets an entry after `ttl` on that clock, and the least recently used one beyond `max`. */
export function newCache<Value extends object | string | true>(
  clock: Clock,
  ttl: number,
  max = 20_000,
): Cache<Value> {
  return new LRUCache({ max, ttl, perf: clock, ttlResolution: 0 });
}
