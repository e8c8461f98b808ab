import type { Attempt } from '../util/attempt.js';
import { attempt, type PhraseRefusal } from './refusal.js';

/** What a choice adds to the cost of a reading. The cheapest reading is the likeliest. */
export const COST = {
  /** Nearly as good as the first choice: if both make sense, the player is asked. */
  close: 1,
  /** Taken only where the first choice makes no sense. A reading must lead by this much to be booked. */
  fallback: 2,
  /** Ranks behind every reading that needs no guess. */
  guess: 100,
} as const;

type Option<T> = readonly [value: T, cost: number];

/** The choices that one reading makes. `explore` reads again for each choice that was passed over. */
export class Doubts {
  readonly #plan: readonly number[];
  /** For each choice met so far, what was picked and among how many. */
  readonly made: { readonly picked: number; readonly among: number }[] = [];
  cost = 0;
  /** Why this reading is only a guess. */
  cause: PhraseRefusal | undefined;

  constructor(plan: readonly number[]) {
    this.#plan = plan;
  }

  choose<T>(first: Option<T>, ...others: Option<T>[]): T {
    const picked = this.#plan[this.made.length] ?? 0;
    const [value, cost] = others[picked - 1] ?? first;
    this.made.push({ picked, among: others.length + 1 });
    this.cost += cost;
    return value;
  }

  /** Only the rest of the phrase, or else the player, can tell these apart. */
  either<T>(likelier: T, other: T): T {
    return this.choose([likelier, 0], [other, COST.close]);
  }

  prefer<T>(usual: T, fallback: T): T {
    return this.choose([usual, 0], [fallback, COST.fallback]);
  }

  /** This reading is never booked. At a low cost it also keeps its rivals from being booked. */
  guess(cause: PhraseRefusal, cost: number = COST.guess): void {
    this.cost += cost;
    this.cause ??= cause;
  }
}

export type Explored<T> = Attempt<T, PhraseRefusal> & Pick<Doubts, 'cost' | 'cause'>;

const MOST_PATHS = 24;

/** Runs `read` once for each way through its choices, those with the fewest departures from the first choices first. */
export function explore<T>(read: (doubts: Doubts) => T): Explored<T>[] {
  const plans: number[][] = [[]];
  const found: Explored<T>[] = [];
  for (const plan of plans) {
    const doubts = new Doubts(plan);
    const outcome = attempt(() => read(doubts));
    found.push({ ...outcome, cost: doubts.cost, cause: doubts.cause });
    const picks = doubts.made.map(({ picked }) => picked);
    for (const [at, { among }] of [...doubts.made.entries()].slice(plan.length))
      for (let pick = 1; pick < among && plans.length < MOST_PATHS; pick++)
        plans.push([...picks.slice(0, at), pick]);
  }
  return found;
}
