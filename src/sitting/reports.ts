// A report knows players by their position in a list: the holders first, then anyone else. A turn knows their ids.
import { isDeepStrictEqual } from 'node:util';
import { hasPartner } from '../engine/contracts.js';
import type { Report } from '../engine/report.js';
import { among, type Result, resultSchema, sideOf } from '../engine/result.js';
import { type Seat, SEATS } from '../engine/seats.js';
import type { PlayerId } from '../util/ids.js';
import { sharesOf, summed, withoutZeros } from './shares.js';
import type { Outcome, Turn } from './turn.js';

/** How many played is not part of the outcome, since the turn's holders say it. */
export function outcomeOf(report: Report, positions: readonly PlayerId[]): Outcome {
  if (report.kind === 'hand') return { kind: 'hand', result: among(report.result, SEATS.length), claims: [] };
  return report.kind === 'amounts'
    ? { kind: 'amounts', shares: withoutZeros(sharesOf(positions, report.amounts)) }
    : report;
}

/** The same result among other holders. Nothing if someone whom it names is not among them. */
function resultAmong(result: Result, from: readonly PlayerId[], to: readonly PlayerId[]): Result | undefined {
  const moved = (seat: Seat): number => to.findIndex((player) => player === from[seat]);
  const seats =
    result.kind === 'ramsch'
      ? { seat: moved(result.seat), jungfrauen: result.jungfrauen.map(moved) }
      : {
          declarer: moved(result.declarer),
          ...(result.partner !== undefined && { partner: moved(result.partner) }),
        };
  return resultSchema.safeParse({ ...result, ...seats }).data;
}

/** A turn's outcome, had these players held the cards. */
export function outcomeAmong({ outcome, holders }: Turn, others: readonly PlayerId[]): Outcome | undefined {
  if (outcome.kind !== 'hand') return outcome;
  const result = resultAmong(outcome.result, holders, others);
  if (!result || (hasPartner(result.kind) && others.length < SEATS.length)) return undefined;
  return { ...outcome, result };
}

/** How a turn would be told at these positions. Nothing if someone whom it names has no place there. */
export function reportOf({ outcome, holders }: Turn, positions: readonly PlayerId[]): Report | undefined {
  switch (outcome.kind) {
    case 'hand': {
      const result = resultAmong(outcome.result, holders, positions);
      return result && { kind: 'hand', result };
    }
    case 'amounts': {
      const all = summed([...sharesOf(positions, []), ...outcome.shares]);
      return all.length > positions.length
        ? undefined
        : { kind: 'amounts', amounts: all.map(({ amount }) => amount) };
    }
    case 'stock':
    case 'thrown-in':
    case 'bock-round':
    case 'ramsch-round':
      return outcome;
    default:
      return undefined;
  }
}

function gistOf(report: Report): unknown {
  if (report.kind !== 'hand') return report;
  const { result } = report;
  const details =
    result.kind === 'ramsch'
      ? [result.jungfrauen.toSorted()]
      : [result.tout, result.margin, result.runners, result.contra];
  const { seats, won } = sideOf(result);
  return [result.kind, seats.toSorted(), won, result.legen, ...details];
}

/** Two people who tell one hand need not both say the suit and the points, or name the partners in one order. */
export function tellsTheSame(turn: Turn, report: Report, positions: readonly PlayerId[]): boolean {
  const earlier = reportOf(turn, positions);
  return earlier !== undefined && isDeepStrictEqual(gistOf(earlier), gistOf(report));
}
