import { createHash } from 'node:crypto';

/** Repeatable chance: `random(n)` is a whole number below n. */
export function seeded(seed: string | number) {
  let state = createHash('sha256').update(String(seed)).digest().readUInt32BE();
  const random = (bound: number) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
  return Object.assign(random, { pick: <T>(items: readonly T[]) => items[random(items.length)]! });
}

export type Chance = ReturnType<typeof seeded>;
