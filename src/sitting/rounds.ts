// Bock rounds and Ramsch rounds.
import { CONTRACTS, isForPoints } from '../engine/contracts.js';
import { MAX_BOCK, TIE } from '../engine/result.js';
import type { BockTrigger, Rules } from '../engine/rules.js';
import type { Outcome, Turn } from './turn.js';

export interface Rounds {
  /** The hands left of each Bock round, in the order in which they began. */
  readonly bock: readonly number[];
  /** The Ramsch hands left. */
  readonly ramsch: number;
}

export const NO_ROUNDS: Rounds = { bock: [], ramsch: 0 };

/** How often the next hand is doubled: once for each round that runs. The others follow on. */
export function bockDoublings({ bock }: Rounds, rules: Rules): number {
  return Math.min(bock.length, rules.bockStacks ? MAX_BOCK : 1);
}

function afterHand(rounds: Rounds, rules: Rules): readonly number[] {
  const running = bockDoublings(rounds, rules);
  return rounds.bock.map((left, at) => (at < running ? left - 1 : left)).filter((left) => left > 0);
}

/** How many more hands are doubled, if no other round begins. */
export function bockHandsLeft(rounds: Rounds, rules: Rules): number {
  let hands = 0;
  for (let { bock } = rounds; bock.length > 0; hands++) bock = afterHand({ ...rounds, bock }, rules);
  return hands;
}

function triggersIn(outcome: Outcome, rounds: Rounds): Partial<Record<BockTrigger, boolean>> {
  if (outcome.kind !== 'hand') return { allPass: outcome.kind === 'stock' || outcome.kind === 'thrown-in' };
  const { result } = outcome;
  // A Ramsch round has no auction in which to pass.
  if (result.kind === 'ramsch') return { allPass: rounds.ramsch === 0 };
  return {
    allPass: result.kind === 'muss' || result.kind === 'kreuz',
    lostSolo: !result.won && CONTRACTS[result.kind].base === 'solo',
    contra: result.contra >= 1,
    re: result.contra >= 2,
    schwarz: result.margin === 'schwarz',
    tie: isForPoints(result) && result.points === TIE,
  };
}

/** Whether a turn begins a Bock round: once, however many reasons there are. */
export function beginsBock({ outcome }: Turn, rounds: Rounds, rules: Rules): boolean {
  const triggers = triggersIn(outcome, rounds);
  return outcome.kind === 'bock-round' || rules.bockAfter.some((trigger) => triggers[trigger]);
}

/** Only a hand that is played uses one up. */
export function roundsAfter(turn: Turn, rounds: Rounds, rules: Rules): Rounds {
  const { outcome, seating } = turn;
  // What was called in practice does not hold among people, nor the other way round.
  if (outcome.kind === 'pot-returned') return NO_ROUNDS;
  const bock = outcome.kind === 'hand' ? afterHand(rounds, rules) : rounds.bock;
  const isRamsch = outcome.kind === 'hand' && outcome.result.kind === 'ramsch';
  const called = outcome.kind === 'ramsch-round' ? seating.length : 0;
  return {
    bock: beginsBock(turn, rounds, rules) ? [...bock, rules.bockHands || seating.length] : bock,
    ramsch: Math.max(0, rounds.ramsch - Number(isRamsch)) + called,
  };
}
