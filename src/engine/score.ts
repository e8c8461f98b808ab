import { ALL_POINTS, pointsOf } from './cards.js';
import { CONTRACTS, type DeclaredKind, isForPoints } from './contracts.js';
import { must } from '../util/must.js';
import { cardsTaken, declarersOf, partnerOf, type Play } from './play.js';
import { rankingOf, trumpsIn } from './ranking.js';
import {
  type DeclaredResult,
  type Margin,
  outcomeOf,
  POINTS_FOR_SCHNEIDER,
  type RamschResult,
  type Result,
} from './result.js';
import { type Seat, SEATS } from './seats.js';

export interface Doublings {
  readonly legen: number;
  readonly contra: number;
  readonly bock?: number | undefined;
}

/** The unbroken run of trumps from the top that one side, either side, held at the first lead. */
function runnersOf(play: Play): number {
  const held = declarersOf(play).flatMap((seat) => play.atFirstLead[seat]);
  const withDeclarers = rankingOf(play.contract, play.rules.deck).trumps.map((trump) => held.includes(trump));
  const gap = withDeclarers.findIndex((isTheirs) => isTheirs !== withDeclarers[0]);
  return gap === -1 ? withDeclarers.length : gap;
}

function outcome(play: Play): { won: boolean; margin: Margin; points: number } {
  const taken = cardsTaken(play, declarersOf(play));
  const points = pointsOf(taken);
  const tookAll = taken.length === play.tricks.length * 4;
  const { goal } = CONTRACTS[play.contract.kind];
  if (goal === 'laidDown') return { won: true, margin: 'plain', points: ALL_POINTS };
  if (!isForPoints(play.contract))
    return { won: goal === 'noTrick' ? taken.length === 0 : tookAll, margin: 'plain', points };
  if (tookAll || taken.length === 0) return { won: tookAll, margin: 'schwarz', points };
  return { ...outcomeOf(points, play.contract, play.rules), points };
}

function declaredResult(play: Play, kind: DeclaredKind, { legen, contra }: Doublings): DeclaredResult {
  const { suit, rank, tout = false, declarer } = play.contract;
  const partner = partnerOf(play);
  return {
    kind,
    tout,
    ...(suit && { suit }),
    ...(rank && { rank }),
    declarer: must(declarer, 'the declarer'),
    ...(partner !== undefined && { partner }),
    ...outcome(play),
    runners: runnersOf(play),
    contra,
    legen,
  };
}

/** What can single out the loser of a Ramsch, in the order tried. */
export type RamschMeasure = 'points' | 'tricks' | 'trumps' | 'highestTrump' | 'seat';

/** Who took the most in a Ramsch, and the measure that decided it. */
function ramschLoser(play: Play): { seat: Seat; by: RamschMeasure } {
  const ranking = rankingOf(play.contract, play.rules.deck);
  const measures: Record<Exclude<RamschMeasure, 'seat'>, (seat: Seat) => number> = {
    points: (seat) => pointsOf(cardsTaken(play, [seat])),
    tricks: (seat) => cardsTaken(play, [seat]).length,
    trumps: (seat) => trumpsIn(cardsTaken(play, [seat]), ranking).length,
    highestTrump: (seat) =>
      ranking.trumps.toReversed().findLastIndex((trump) => cardsTaken(play, [seat]).includes(trump)),
  };
  const counts = play.rules.ramschTie === 'tricks' ? (['tricks', 'trumps'] as const) : [];

  let tied: readonly Seat[] = SEATS;
  for (const by of ['points', ...counts, 'highestTrump'] as const) {
    const most = Math.max(...tied.map(measures[by]));
    tied = tied.filter((seat) => measures[by](seat) === most);
    if (tied.length === 1) return { seat: must(tied[0], 'the loser'), by };
  }
  return { seat: must(tied[0], 'the loser'), by: 'seat' };
}

function ramschResult(play: Play, legen: number): RamschResult {
  const { seat } = ramschLoser(play);
  const points = pointsOf(cardsTaken(play, [seat]));
  const withoutTrick = SEATS.filter((other) => cardsTaken(play, [other]).length === 0);
  const durchmarsch = {
    allTricks: withoutTrick.length === 3,
    points91: points >= POINTS_FOR_SCHNEIDER,
    off: false,
  }[play.rules.durchmarschAt];
  return { kind: 'ramsch', seat, durchmarsch, jungfrauen: durchmarsch ? [] : withoutTrick, points, legen };
}

/** The result of a play that is over. */
export function resultOf(play: Play, doublings: Doublings): Result {
  const { kind } = play.contract;
  const result =
    kind === 'ramsch' ? ramschResult(play, doublings.legen) : declaredResult(play, kind, doublings);
  return doublings.bock ? { ...result, bock: doublings.bock } : result;
}
