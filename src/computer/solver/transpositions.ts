import { type CardSet, firstOf, placesOf, sizeOf } from '../../engine/card-sets.js';
import type { Stakes } from './stakes.js';

const SLOT_BITS = 17;
/** A slot is a key and a game, then the unplayed cards and the entry of the last two positions that had them. */
const WORDS = 8;
const [GAME, NEWER, OLDER] = [3, 4, 6];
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

/**
 * A key tells who holds the remaining cards in order of rank, and nothing of their worth. That settles the play in
 * full, so an entry is never wrong, serves other deals too, and needs no clearing.
 */
const slots = new Int32Array(WORDS << SLOT_BITS);

function slotOf(a: number, b: number, c: number): number {
  const hash = Math.imul(a, 0x9e3779b1) + Math.imul(b ^ (b >>> 15), 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return (Math.imul(hash ^ (hash >>> 16), 0x27d4eb2f) >>> (32 - SLOT_BITS)) * WORDS;
}

function holds(slot: number, game: number, a: number, b: number, c: number): boolean {
  return slots[slot] === a && slots[slot + 1] === b && slots[slot + 2] === c && slots[slot + GAME] === game;
}

/**
 * Narrows what is `known` by the position stored `at`. The two are played alike, card for card, so the declarers
 * take at most as much more as the richer cards add, and at most as much less as the poorer ones lack.
 */
function narrowed(known: Entry, at: number, unplayed: CardSet, worth: Int32Array): Entry {
  let added = 0;
  let lacking = 0;
  for (let own = unplayed, other = slots[at] ?? 0; own !== other; own &= own - 1, other &= other - 1) {
    const difference = (worth[firstOf(own)] ?? 0) - (worth[firstOf(other)] ?? 0);
    added += Math.max(difference, 0);
    lacking += Math.max(-difference, 0);
  }
  const entry = slots[at + 1] ?? 0;
  return entryOf(
    Math.max(lowerOf(known), lowerOf(entry) - lacking),
    Math.min(upperOf(known), upperOf(entry) + added),
    leadOf(entry) || leadOf(known),
  );
}

export function recall(
  stakes: Stakes,
  a: number,
  b: number,
  c: number,
  unplayed: CardSet,
  known: Entry,
): Entry {
  const slot = slotOf(a, b, c);
  if (!holds(slot, stakes.id, a, b, c)) return known;
  return narrowed(
    narrowed(known, slot + OLDER, unplayed, stakes.worth),
    slot + NEWER,
    unplayed,
    stakes.worth,
  );
}

export function remember(
  stakes: Stakes,
  a: number,
  b: number,
  c: number,
  unplayed: CardSet,
  entry: Entry,
): void {
  const slot = slotOf(a, b, c);
  if (!holds(slot, stakes.id, a, b, c)) {
    slots[slot] = a;
    slots[slot + 1] = b;
    slots[slot + 2] = c;
    slots[slot + GAME] = stakes.id;
    store(slot + OLDER, unplayed, entry);
  } else if (slots[slot + NEWER] !== unplayed)
    store(slot + OLDER, slots[slot + NEWER] ?? 0, slots[slot + NEWER + 1] ?? 0);
  store(slot + NEWER, unplayed, entry);
}

function store(at: number, unplayed: CardSet, entry: Entry): void {
  slots[at] = unplayed;
  slots[at + 1] = entry;
}
