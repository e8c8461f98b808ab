import { DateTime } from 'luxon';
import type { Season } from './seasons.js';

/** From an instant until just before another. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export const ALL_TIME: Range = { from: -8.64e15, to: 8.64e15 };

/** The month or year of `now` on the server's clock, or the one that lies `back` before it. */
export function calendarRange(unit: 'month' | 'year', back: number, now: number, zone: string): Range {
  const start = DateTime.fromMillis(now, { zone })
    .startOf(unit)
    .minus({ [unit]: back });
  return { from: start.toMillis(), to: start.plus({ [unit]: 1 }).toMillis() };
}

export function seasonRange(seasons: readonly Season[], { number, startedAt }: Season): Range {
  return { from: startedAt ?? ALL_TIME.from, to: seasons[number]?.startedAt ?? ALL_TIME.to };
}
