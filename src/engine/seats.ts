import { z } from 'zod';
import { must } from '../util/must.js';

/** The four who play a hand, clockwise. Seat 0 is forehand. */
export const SEATS = [0, 1, 2, 3] as const;
export type Seat = (typeof SEATS)[number];
export const FOREHAND = 0;
export const LAST_SPEAKER = 3;

/** Three can play at a real table, and up to seven take turns at sitting out. */
export const FEWEST_PLAYERS = 3;
export const MOST_AT_TABLE = 7;

export type BySeat<T> = readonly [T, T, T, T];

export const seatSchema = z.literal(SEATS);

export function bySeatSchema<T extends z.ZodType>(item: T): z.ZodTuple<[T, T, T, T], null> {
  return z.tuple([item, item, item, item]);
}

export function bySeat<T>(valueAt: (seat: Seat) => T): BySeat<T> {
  return [valueAt(0), valueAt(1), valueAt(2), valueAt(3)];
}

export function withSeat<T>(values: BySeat<T>, seat: Seat, value: T): BySeat<T> {
  return bySeat((other) => (other === seat ? value : values[other]));
}

export function seatAfter(seat: Seat, steps = 1): Seat {
  return must(SEATS[(seat + steps) % 4], 'a seat');
}

export function seatOpposite(seat: Seat): Seat {
  return seatAfter(seat, 2);
}
