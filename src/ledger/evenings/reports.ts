// A report knows players by their position at the table, and the ledger by their ids.
import { isDeepStrictEqual } from 'node:util';
import { MINUTE } from '../../util/clock.js';
import type { Db } from '../../db/open.js';
import { must } from '../../util/must.js';
import { type Result, resultSchema, sideOf } from '../../engine/result.js';
import { bySeat, type Seat } from '../../engine/seats.js';
import { type Entry, eveningEntries, type EveningRef, isPlay, lastTurn, stands } from '../journal/entries.js';
import type { Report } from '../../engine/report.js';
import type { Played } from './plays.js';

/** `positions` are ids: the four seats, then a dealer who sits out. */
export function playedOf(report: Report, positions: readonly number[]): Played {
  if (report.kind !== 'amounts')
    return { ...report, players: bySeat((seat) => must(positions[seat], 'four players')) };
  const postings = positions.map((player, at) => ({ player, amount: report.amounts[at] ?? 0 }));
  return { kind: 'amounts', postings: postings.filter(({ amount }) => amount !== 0) };
}

function reseated(result: Result, seatOf: (seat: Seat) => number): unknown {
  if (result.kind === 'ramsch')
    return { ...result, seat: seatOf(result.seat), jungfrauen: result.jungfrauen.map(seatOf) };
  const { declarer, partner } = result;
  return {
    ...result,
    declarer: seatOf(declarer),
    ...(partner !== undefined && { partner: seatOf(partner) }),
  };
}

/** What an entry would be at these positions. Nothing if someone whom it names has no seat there. */
export function reportOf(
  entry: Entry,
  positions = entry.postings.map(({ player }) => player),
): Report | undefined {
  const { kind, postings } = entry;
  if (kind === 'stock' || kind === 'thrown-in') return { kind };
  if (entry.result) {
    const seatOf = (seat: Seat): number => positions.indexOf(postings[seat]?.player ?? 0);
    const result = resultSchema.safeParse(reseated(entry.result, seatOf)).data;
    return result && { kind: 'hand', result };
  }
  if (!postings.every(({ player }) => positions.includes(player))) return undefined;
  const amounts = positions.map((id) => postings.find(({ player }) => player === id)?.amount ?? 0);
  return { kind: 'amounts', amounts };
}

/** Two people who enter one hand need not both say the suit and the points, or name the partners in one order. */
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

/** The same result, if it was booked within the last minute. */
export function recentTwin(
  db: Db,
  evening: EveningRef,
  report: Report,
  positions: number[],
  now: number,
): Entry | undefined {
  return eveningEntries(db, evening, lastTurn(db, evening) - 4).findLast((entry) => {
    const earlier = isPlay(entry) && stands(entry) && now - entry.at <= MINUTE && reportOf(entry, positions);
    return earlier && isDeepStrictEqual(gistOf(earlier), gistOf(report));
  });
}
