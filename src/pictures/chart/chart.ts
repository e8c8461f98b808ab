import type { Unit } from '../../locales/format.js';
import type { Language } from '../../locales/language.js';

/** A hand's number or an instant, and the balance from then on. */
export type Point = readonly [x: number, balance: number];

export interface Line {
  /** Plain text. */
  name: string;
  /** In ascending order. Before the first, the balance is 0. */
  points: readonly Point[];
  /** Drawn even where there is no room for everyone. */
  featured?: boolean;
}

export interface Balances {
  language: Language;
  title: string;
  over: 'hands' | 'time';
  unit: Unit;
  timeZone: string;
  /** The most important first. */
  lines: readonly Line[];
  /** How many players there are, if `lines` has only some of them. */
  players?: number;
}

export interface Chart extends Balances {
  kind: 'chart';
  /** The range of x. */
  from: number;
  to: number;
  players: number;
}

/** More lines than this cannot be told apart on a phone. */
export const MAX_LINES = 6;
/** A line is thinned out in so many slices, each about four pixels wide. */
const SLICES = 128;

/** Keeps only what can be seen, so that little has to be handed to the painter's thread. */
export function balanceChart(balances: Balances): Chart {
  const all = balances.lines.filter(({ points }) => points.length > 0);
  const chosen = all
    .toSorted((a, b) => Number(b.featured ?? 0) - Number(a.featured ?? 0))
    .slice(0, MAX_LINES);
  const first = Math.min(...chosen.map(({ points }) => points[0]?.[0] ?? Infinity));
  const from = balances.over === 'hands' ? first - 1 : first;
  const to = all.reduce((latest, { points }) => Math.max(latest, points.at(-1)?.[0] ?? latest), from);
  const lines = all
    .filter((line) => chosen.includes(line))
    .map((line) => ({ ...line, points: thin(corners(line.points, balances.over), (to - from) / SLICES) }));
  return { ...balances, kind: 'chart', lines, from, to, players: balances.players ?? all.length };
}

export function finalBalance({ points }: Line): number {
  return points.at(-1)?.[1] ?? 0;
}

/** The line as it is drawn: level until just before each change, since nobody wins while they sit out. */
function* corners(points: readonly Point[], over: Balances['over']): Generator<Point> {
  let last: Point | undefined;
  for (const point of points) {
    const before = over === 'hands' ? point[0] - 1 : point[0];
    if (!last || last[0] < before) yield [before, last?.[1] ?? 0];
    yield point;
    last = point;
  }
}

/** Of each slice only the first, lowest, highest and last point stay, so no peak is lost. */
function thin(points: Iterable<Point>, width: number): Point[] {
  const slices: { first: Point; low: Point; high: Point; last: Point }[] = [];
  for (const point of points) {
    const slice = slices.at(-1);
    if (!slice || point[0] - slice.first[0] > width) {
      slices.push({ first: point, low: point, high: point, last: point });
      continue;
    }
    if (point[1] < slice.low[1]) slice.low = point;
    if (point[1] > slice.high[1]) slice.high = point;
    slice.last = point;
  }
  return slices.flatMap(({ first, low, high, last }) =>
    [...new Set([first, low, high, last])].sort((a, b) => a[0] - b[0]),
  );
}
