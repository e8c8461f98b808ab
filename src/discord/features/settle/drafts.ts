// A form's fields as Discord sends them. They name players by id, since the deal may move on while it is open.
import { z } from 'zod';
import { bidOf, BIDS, gameOf } from '../../../engine/contracts.js';
import { checkResult, mostRunners } from '../../../engine/impossible.js';
import { type Result, resultSchema, sideOf } from '../../../engine/result.js';
import type { Rules } from '../../../engine/rules.js';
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
] as const;

/** The hand that a slot holds, as any of the forms would have sent it. */
export function draftOf(slot: Slot, { names, language }: Style): Draft {
  const ids = positionsOf(slot);
  const report = slot.kind === 'replace' ? reportOf(slot.turn, ids) : undefined;
  const phrase = report && readingOf(report, ids.map(names.plain), language);
  if (report?.kind !== 'hand') return { phrase };
  const { result } = report;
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
    outcome: common.outcome + (result.margin === 'plain' ? '' : `-${result.margin}`),
    contract: bidOf(result) ?? result.kind,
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
  contract: z.tuple([z.enum([...BIDS, 'hochzeit'])]).optional(),
  outcome: z.tuple([z.enum(OUTCOMES)]),
  runners: numbers,
  doublings: numbers,
  jungfrauen: numbers,
});

/** The forms have no field for the suit or the points, so a correction keeps them where they still fit. */
function withDetailsOf(told: Result, result: Result, rules: Rules): Result {
  if (told.kind !== result.kind) return result;
  const suited = told.kind !== 'ramsch' && told.suit ? { ...result, suit: told.suit } : result;
  const counted = { ...suited, points: told.points };
  const isSameSide = sideOf(told).seats[0] === sideOf(result).seats[0];
  return isSameSide && !checkResult(counted, rules) ? counted : suited;
}

/** What the form for a hand or a Ramsch says. Nothing if it names someone without a seat. */
export function readForm(
  filled: z.output<typeof filledSchema>,
  slot: Slot,
): { result: Result; statesRunners: boolean } | undefined {
  const seatOf = (id: number): number => slot.holders.findIndex((holder) => holder === id);
  const [declarer, partner] = filled.who.map(seatOf);
  const [outcome, margin = 'plain'] = filled.outcome[0].split('-');
  const [contra = 0, legen = 0] = filled.doublings;
  const [contract] = filled.contract ?? [];
  const won = outcome === 'won';
  const game = contract && (contract === 'hochzeit' ? { kind: contract } : gameOf(contract));
  const runners = filled.runners[0] ?? (contract === 'sie' ? mostRunners(contract, slot.sitting.rules) : 0);
  const result = resultSchema.safeParse(
    game
      ? { tout: false, ...game, declarer, partner, won, margin, runners, contra, legen }
      : {
          kind: 'ramsch',
          seat: declarer,
          durchmarsch: won,
          jungfrauen: filled.jungfrauen.map(seatOf),
          legen,
        },
  ).data;
  if (!result) return undefined;
  const told = slot.kind === 'replace' && slot.turn.outcome.kind === 'hand' && slot.turn.outcome.result;
  // A correction opens with the runners as told, so clearing them says that there were none.
  const hadRunners = told && told.kind !== 'ramsch' && told.runners > 0;
  return {
    result: told ? withDetailsOf(told, result, slot.sitting.rules) : result,
    statesRunners: filled.runners.length > 0 || hadRunners,
  };
}
