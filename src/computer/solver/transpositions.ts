import { type CardSet, placesOf, sizeOf } from '../bits/sets.js';

const SLOT_BITS = 18;
/** A slot is three words of key, then one of game (13 bits), lead (5), upper bound (7) and lower bound (7). */
const WORDS = 4;
const BOUND = 0x7f;

/** For a byte of a mask and a byte of a set, the set's bits under the mask, pushed together. */
const PACKED = new Uint8Array(1 << 16);
for (let mask = 1; mask < 256; mask++) {
  const [lowest = 0] = placesOf(mask);
  for (let set = 0; set < 256; set++)
    PACKED[(mask << 8) | set] =
      ((PACKED[((mask & (mask - 1)) << 8) | set] ?? 0) << 1) | ((set >> lowest) & 1);
}

/** Which of the unplayed cards are in `set`, numbered without the gaps that played cards leave. */
export function packed(set: CardSet, unplayed: CardSet): number {
  let bits = 0;
  for (let shift = 24; shift >= 0; shift -= 8) {
    const mask = (unplayed >>> shift) & 0xff;
    bits = (bits << sizeOf(mask)) | (PACKED[(mask << 8) | ((set >>> shift) & 0xff)] ?? 0);
  }
  return bits;
}

/** What is known of a position between tricks, in one number. */
export type Entry = number;

export const lowerOf = (entry: Entry): number => entry & BOUND;
export const upperOf = (entry: Entry): number => (entry >> 7) & BOUND;
/** The lead that last decided the position, counting the leader's cards from 1; 0 for none. */
export const leadOf = (entry: Entry): number => (entry >> 14) & 0x1f;

export function entryOf(lower: number, upper: number, lead: number): Entry {
  return lower | (upper << 7) | (lead << 14);
}

/** A key describes a position in full, so an entry is never wrong, serves other deals too, and needs no clearing. */
const slots = new Int32Array(WORDS << SLOT_BITS);

function slotOf(a: number, b: number, c: number): number {
  const hash = Math.imul(a, 0x9e3779b1) + Math.imul(b ^ (b >>> 15), 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return (Math.imul(hash ^ (hash >>> 16), 0x27d4eb2f) >>> (32 - SLOT_BITS)) * WORDS;
}

export function recall(game: number, a: number, b: number, c: number, otherwise: Entry): Entry {
  const slot = slotOf(a, b, c);
  const word = slots[slot + 3] ?? 0;
  const isSame = slots[slot] === a && slots[slot + 1] === b && slots[slot + 2] === c && word >>> 19 === game;
  return isSame ? word & 0x7ffff : otherwise;
}

export function remember(game: number, a: number, b: number, c: number, entry: Entry): void {
  const slot = slotOf(a, b, c);
  slots[slot] = a;
  slots[slot + 1] = b;
  slots[slot + 2] = c;
  slots[slot + 3] = (game << 19) | entry;
}
