import type { Db } from '../../db/open.js';
import { eveningBalances } from '../evenings/totals.js';
import { eveningTotals } from '../evenings/totals.js';
import { latestEvening } from '../evenings/evenings.js';
import type { Total } from '../journal/entry.js';
import { settingsOf } from '../settings.js';
import { type BookChoice, booksOf } from './books.js';
import { ALL_TIME, calendarRange, type Range, seasonRange } from './periods.js';
import { type Season, seasonsOf } from './seasons.js';
import { hasPlayed, type Measure, ranked, runningBalancesIn, type Standing, totalsIn } from './standings.js';
import type { PlayerId } from '../../util/ids.js';

export const PERIODS = ['evening', 'month', 'year', 'season', 'all'] as const;

/** Hands needed for a place among the averages, so that one lucky Solo does not top them. */
const USUAL_MINIMUM = { evening: 1, month: 10, year: 20, season: 20, all: 20 };

interface Query {
  readonly serverId: string;
  /** Whose latest evening is meant. */
  readonly channelId: string;
  readonly period: (typeof PERIODS)[number];
  /** How many periods before the present one. */
  readonly back: number;
  readonly book: BookChoice;
  readonly by: Measure;
  readonly minimum?: number;
}

/** The period that a leaderboard covers. */
export type Covered =
  | { readonly period: 'all' }
  | { readonly period: 'month' | 'year'; readonly from: number }
  | { readonly period: 'season'; readonly season: Season }
  | { readonly period: 'evening'; readonly from?: number };

export interface Leaderboard {
  readonly covered: Covered;
  readonly standings: readonly Standing[];
  readonly minimum: number;
  /** By player: a hand's number in an evening, otherwise an instant, and the balance from then on. */
  readonly runningBalances: (players: PlayerId[]) => Map<PlayerId, [number, number][]>;
}

type Figures = Pick<Leaderboard, 'covered' | 'runningBalances'> & { totals: Total[] };

function rangeOf(db: Db, { serverId, period, back }: Query, now: number): [Range, Covered] {
  if (period === 'month' || period === 'year') {
    const range = calendarRange(period, back, now, settingsOf(db, serverId).timeZone);
    return [range, { period, from: range.from }];
  }
  const seasons = period === 'season' ? seasonsOf(db, serverId) : [];
  const season = seasons.at(-1 - back) ?? seasons[0];
  return season
    ? [seasonRange(seasons, season), { period: 'season', season }]
    : [ALL_TIME, { period: 'all' }];
}

function overTime(db: Db, query: Query, now: number): Figures {
  const [range, covered] = rangeOf(db, query, now);
  const selection = { serverId: query.serverId, range, accounts: booksOf(query.book) };
  return {
    covered,
    totals: totalsIn(db, selection),
    runningBalances: (who) => runningBalancesIn(db, selection, who),
  };
}

function ofLatestEvening(db: Db, { serverId, channelId, book }: Query): Figures {
  const accounts = booksOf(book);
  const evening = latestEvening(db, serverId, channelId, accounts);
  if (!evening) return { covered: { period: 'evening' }, totals: [], runningBalances: () => new Map() };
  return {
    covered: { period: 'evening', from: evening.openedAt },
    totals: eveningTotals(db, evening, accounts).filter(hasPlayed),
    runningBalances: () => eveningBalances(db, evening, accounts),
  };
}

export function leaderboardOf(db: Db, query: Query, now: number): Leaderboard {
  const { period, by } = query;
  const { totals, ...rest } = period === 'evening' ? ofLatestEvening(db, query) : overTime(db, query, now);
  const minimum = by === 'average' ? (query.minimum ?? USUAL_MINIMUM[period]) : 0;
  const qualified = totals.filter(({ hands }) => hands >= minimum);
  return { ...rest, minimum, standings: ranked(qualified, by) };
}
