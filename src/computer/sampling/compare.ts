// Compares options on the same sampled deals, so that the luck of a deal cancels out.
import { clamp } from '../../util/clamp.js';
import type { Hands } from '../bits/bit-board.js';
import { most } from '../choose.js';
import { cluesOf } from './clues.js';
import type { Outcome } from './outcomes.js';
import type { Thinking } from './thinking.js';
import { worldsOf } from './worlds.js';

/** What an option must gain over the usual one: so much worth, and so many standard errors on top. */
export interface Hurdle {
  readonly worth: number;
  readonly errors: number;
}

export interface Option<Item> {
  readonly item: Item;
  readonly hurdle?: Hurdle;
  outcomeIn(hands: Hands): Outcome;
}

/** An option with its outcome in each deal, until it was dropped. */
export interface Trial<Item> extends Option<Item> {
  readonly outcomes: Outcome[];
}

/** Sampled even when the time is up, so that a late move is still a searched one. */
const FEWEST_DEALS = 8;
/** Hopeless options are first dropped after a share of the deals, and again whenever there are half as many more. */
const FIRST_LOOK = { share: 1 / 8, least: 12, most: 24 };
/** An option is hopeless if, with so many standard errors in its favour, it would gain no more than this. */
const HOPELESS = { errors: 2.2, worth: 0.2 };
/** Counts as one more difference, so that a few deals that happen to agree do not pass for certainty. */
const SURPRISE = 10;

/** The mean difference in worth, less that of the hurdles, and its standard error. */
function leadOf<Item>(trial: Trial<Item>, other: Trial<Item>): { mean: number; error: number } {
  const count = trial.outcomes.length;
  let sum = 0;
  let squares = SURPRISE ** 2;
  for (let deal = 0; deal < count; deal++) {
    const difference = (trial.outcomes[deal]?.worth ?? 0) - (other.outcomes[deal]?.worth ?? 0);
    sum += difference;
    squares += difference ** 2;
  }
  return {
    mean: sum / count - (trial.hurdle?.worth ?? 0) + (other.hurdle?.worth ?? 0),
    error: Math.sqrt(squares - sum ** 2 / count) / count,
  };
}

function hopeful<Item>(trials: readonly Trial<Item>[], usual: Trial<Item>): Trial<Item>[] {
  const leader = most(trials, (trial) => leadOf(trial, usual).mean);
  return trials.filter((trial) => {
    const { mean, error } = leadOf(trial, leader);
    return trial === leader || mean + HOPELESS.errors * error > HOPELESS.worth;
  });
}

export interface Comparison<Item> {
  readonly best: Trial<Item>;
  readonly usual: Trial<Item>;
  readonly others: readonly Trial<Item>[];
}

/**
 * The usual option, unless another clears its hurdle. Sampling ends as soon as one option is left.
 * Nothing if no deal fits what the seat has seen.
 */
export function compare<Item>(
  { view, random, worlds, isTimeUp }: Thinking,
  first: Option<Item>,
  rest: readonly Option<Item>[],
): Comparison<Item> | undefined {
  const trialOf = (option: Option<Item>): Trial<Item> => ({ outcomes: [], ...option });
  const [usual, others] = [trialOf(first), rest.map(trialOf)];
  let open = [usual, ...others];
  let nextLook = clamp(FIRST_LOOK.share * worlds, FIRST_LOOK.least, FIRST_LOOK.most);
  for (const hands of worldsOf(cluesOf(view), random)) {
    // All are measured against the usual option, so it is played even when it is out of the running.
    const done = usual.outcomes.push(usual.outcomeIn(hands));
    for (const trial of open) if (trial !== usual) trial.outcomes.push(trial.outcomeIn(hands));
    if (done >= nextLook) {
      open = hopeful(open, usual);
      if (open.length === 1) break;
      nextLook *= 1.5;
    }
    if (done >= worlds || (done >= FEWEST_DEALS && isTimeUp())) break;
  }
  if (usual.outcomes.length === 0) return undefined;
  const clearanceOf = (trial: Trial<Item>): number => {
    const { mean, error } = leadOf(trial, usual);
    return mean - (trial.hurdle?.errors ?? 0) * error;
  };
  return { best: most([usual, ...open], clearanceOf), usual, others };
}

export function meanOf({ outcomes }: Trial<unknown>, figure: (outcome: Outcome) => number): number {
  return outcomes.reduce((sum, outcome) => sum + figure(outcome), 0) / outcomes.length;
}

/** The share of the deals that the seat wins. */
export const chanceOf = (trial: Trial<unknown>): number => meanOf(trial, ({ chance }) => chance);
