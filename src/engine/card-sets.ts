/** A set of cards, one bit each. Within a colour, a lower bit is a higher card. */
export type CardSet = number;
/** The number of a card's bit. */
export type Place = number;

export function sizeOf(set: CardSet): number {
  const pairs = set - ((set >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The highest card of a set. */
export function firstOf(set: CardSet): Place {
  return 31 - Math.clz32(set & -set);
}

/** The lowest card of a set. */
export function lastOf(set: CardSet): Place {
  return 31 - Math.clz32(set);
}

export function has(set: CardSet, place: Place): boolean {
  return (set & (1 << place)) !== 0;
}

/** Every place before this one, of whatever colour. */
export function before(place: Place): CardSet {
  return ~(-1 << place);
}

export function placesOf(set: CardSet): Place[] {
  const places: Place[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) places.push(firstOf(rest));
  return places;
}

/** The cards of `own` that no card of `others` outranks. Both are of one colour. */
export function topRun(own: CardSet, others: CardSet): CardSet {
  return others === 0 ? own : own & before(firstOf(others));
}
