// A form's fields as Discord sends them. They name players by id, since the deal may move on while it is open.
import { z } from 'zod';
import { bidOf, BIDS, type Game, gameOf, isForPoints } from '../../../engine/contracts.js';
import { checkResult, mostRunners } from '../../../engine/impossible.js';
import { among, outcomeOf, type Result, resultSchema, sideOf, TIE } from '../../../engine/result.js';
import type { Rules } from '../../../engine/rules.js';
import { SEATS } from '../../../engine/seats.js';
import { positionsOf, type Slot } from '../../../ledger/score-sheet/slots.js';
import { readingOf } from '../../../locales/reading.js';
import { reportOf } from '../../../sitting/reports.js';
import type { Style } from '../../ui/style.js';

export const draftSchema = z.record(z.string(), z.union([z.string(), z.array(z.string())]).optional());
export type Draft = z.output<typeof draftSchema>;

export const OUTCOMES = [
  'won',
  'won-schneider',
  'won-schwarz',
  'lost',
  'lost-schneider',
  'lost-schwarz',
  'tie',
] as const;

/** A contract in the form is a bid or a kind outside the auction. Where it has its own price, Herz is told apart. */
export const GAMES = [...BIDS, 'hochzeit', 'muss', 'kreuz', 'solo.H', 'solo-tout.H'] as const;

export function gameIn(choice: (typeof GAMES)[number]): Game {
  if (choice === 'hochzeit' || choice === 'muss' || choice === 'kreuz') return { kind: choice };
  return choice === 'solo.H' || choice === 'solo-tout.H'
    ? gameOf(choice === 'solo.H' ? 'solo' : 'solo-tout', 'H')
    : gameOf(choice);
}

const isHerzSolo = (result: Result, rules: Rules): boolean =>
  rules.herzSolo !== null && result.kind === 'solo' && result.suit === 'H';

const isTie = (result: Result, rules: Rules): boolean =>
  rules.bockAfter.includes('tie') && isForPoints(result) && result.points === TIE;

/** The hand that a slot holds, as any of the forms would have sent it. */
export function draftOf(slot: Slot, { names, language }: Style): Draft {
  const ids = positionsOf(slot);
  const report = slot.kind === 'replace' ? reportOf(slot.turn, ids) : undefined;
  const phrase = report && readingOf(report, ids.map(names.plain), language);
  if (report?.kind !== 'hand') return { phrase };
  const { result } = report;
  const { rules } = slot.before;
  const { seats, won } = sideOf(result);
  const common = { phrase, who: seats.map((seat) => ids[seat]).join('+'), outcome: won ? 'won' : 'lost' };
  if (result.kind === 'ramsch')
    return {
      ...common,
      jungfrauen: result.jungfrauen.map((seat) => String(ids[seat])),
      doublings: `0+${result.legen}`,
    };
  return {
    ...common,
    outcome: isTie(result, rules)
      ? 'tie'
      : common.outcome + (result.margin === 'plain' ? '' : `-${result.margin}`),
    contract: (bidOf(result) ?? result.kind) + (isHerzSolo(result, rules) ? '.H' : ''),
    runners: result.runners > 0 ? String(result.runners) : undefined,
    doublings: `${result.contra}+${result.legen}`,
  };
}

const numbers = z
  .array(z.string().regex(/^\d+(\+\d+)?$/))
  .default([])
  .transform((values) => values.flatMap((value) => value.split('+').map(Number)));

export const filledSchema = z.object({
  who: numbers,
  contract: z.tuple([z.enum(GAMES)]).optional(),
  outcome: z.tuple([z.enum(OUTCOMES)]),
  runners: numbers,
  doublings: numbers,
  jungfrauen: numbers,
});

/** A correction keeps what the forms have no field for, where it still fits: Bock, the suit and the points. */
function withDetailsOf(told: Result, filled: Result, rules: Rules): Result {
  const result = { ...filled, bock: told.bock };
  if (told.kind !== result.kind) return result;
  const keepsSuit =
    told.kind !== 'ramsch' && told.suit && !isHerzSolo(told, rules) && !isHerzSolo(result, rules);
  const suited = keepsSuit ? { ...result, suit: told.suit, rank: told.rank } : result;
  const counted = { ...suited, points: told.points };
  const isSameSide = sideOf(told).seats[0] === sideOf(result).seats[0];
  return isSameSide && !isTie(told, rules) && !isTie(result, rules) && !checkResult(counted, rules)
    ? counted
    : suited;
}

/** What the form for a hand or a Ramsch says. Nothing if it names someone without a seat. */
export function readForm(
  filled: z.output<typeof filledSchema>,
  slot: Slot,
): { result: Result; statesRunners: boolean } | undefined {
  const seatOf = (id: number): number => slot.holders.findIndex((holder) => holder === id);
  const { rules } = slot.before;
  const [declarer = -1, named] = filled.who.map(seatOf);
  const [outcome, margin = 'plain'] = filled.outcome[0].split('-');
  const [contra = 0, legen = 0] = filled.doublings;
  const [contract] = filled.contract ?? [];
  const won = outcome === 'won';
  const game = contract && gameIn(contract);
  const partner = named ?? (contract === 'kreuz' ? (declarer + 2) % SEATS.length : undefined);
  const ending =
    game && outcome === 'tie' ? { points: TIE, ...outcomeOf(TIE, game, rules) } : { won, margin };
  const runners = filled.runners[0] ?? (contract === 'sie' ? mostRunners(contract, rules) : 0);
  const parsed = resultSchema.safeParse(
    game
      ? { tout: false, ...game, declarer, partner, ...ending, runners, contra, legen }
      : {
          kind: 'ramsch',
          seat: declarer,
          durchmarsch: won,
          jungfrauen: filled.jungfrauen.map(seatOf),
          legen,
        },
  ).data;
  if (!parsed) return undefined;
  const result = among(parsed, slot.holders.length);
  const told = slot.kind === 'replace' && slot.turn.outcome.kind === 'hand' && slot.turn.outcome.result;
  // A correction opens with the runners as told, so clearing them says that there were none.
  const hadRunners = told && told.kind !== 'ramsch' && told.runners > 0;
  return {
    result: told ? withDetailsOf(told, result, rules) : result,
    statesRunners: filled.runners.length > 0 || hadRunners,
  };
}
