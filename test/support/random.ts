import { createHash } from 'node:crypto';
import { seededRandom } from '../../src/computer/random.js';

/** Repeatable chance: `random(n)` is a whole number below n. */
export function seeded(seed: string | number) {
  const random = seededRandom(createHash('sha256').update(String(seed)).digest().readUInt32BE());
  return Object.assign(random, { pick: <T>(items: readonly T[]) => items[random(items.length)]! });
}

export type Chance = ReturnType<typeof seeded>;
