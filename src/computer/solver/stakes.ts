import type { Layout } from '../../engine/layout.js';
import { type CardSet, firstOf, has, placesOf } from '../../engine/card-sets.js';

/** What a search counts: card points, or the cards themselves where only tricks matter. */
export type Measure = 'points' | 'cards';

/** What the cards of a game are worth by one measure. */
export class Stakes {
  static readonly #known = new Map<Layout, Record<Measure, Stakes>>();
  /** Tells the positions of different games apart in the one table that they share. */
  readonly id: number;
  readonly worth: Int32Array;
  /**
   * The cards of a colour share a unit, the bit of the first of them; the called card has its own, and parts those above it from those below.
   * The sum over the unplayed cards, their shape, so tells how many of each colour are left but not which.
   */
  readonly units = new Int32Array(32);

  private constructor(layout: Layout, measure: Measure, id: number) {
    this.id = id;
    this.worth = Int32Array.from(this.units, (_, card) => (measure === 'points' ? layout.pointsAt(card) : 1));
    for (const card of placesOf(layout.all)) {
      const uncalled = layout.colourAt(card) & ~layout.calledCard;
      const isAlike = card > 0 && has(uncalled, card) && has(uncalled, card - 1);
      this.units[card] = isAlike ? (this.units[card - 1] ?? 0) : 1 << card;
    }
  }

  static of(layout: Layout, measure: Measure): Stakes {
    const id = 2 * Stakes.#known.size + 1;
    const both = Stakes.#known.get(layout) ?? {
      points: new Stakes(layout, 'points', id),
      cards: new Stakes(layout, 'cards', id + 1),
    };
    Stakes.#known.set(layout, both);
    return both[measure];
  }

  worthOf(cards: CardSet): number {
    return sumOver(this.worth, cards);
  }

  shapeOf(cards: CardSet): number {
    return sumOver(this.units, cards);
  }
}

function sumOver(values: Int32Array, cards: CardSet): number {
  let sum = 0;
  for (let rest = cards; rest !== 0; rest &= rest - 1) sum = (sum + (values[firstOf(rest)] ?? 0)) | 0;
  return sum;
}
