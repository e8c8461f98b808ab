import { ALL_POINTS, pointsOf } from '../../engine/cards.js';
import { type Seat, SEATS } from '../../engine/seats.js';
import type { HandPicture, Side } from '../picture.js';

export function declares(side: Side): boolean {
  return side === 'declarer' || side === 'partner';
}

export function pointsOfSeat({ tricks }: HandPicture, seat: Seat): number {
  return pointsOf(tricks.filter(({ winner }) => winner === seat).flatMap(({ cards }) => cards));
}

/** Nothing for a Ramsch, which has no sides, or for a hand that ended early, which points did not decide. */
export function pointsOfSides(hand: HandPicture): { declarers: number; defenders: number } | undefined {
  const sides = { declarers: 0, defenders: 0 };
  for (const seat of SEATS) {
    const { side } = hand.players[seat];
    if (side === 'alone') return undefined;
    sides[declares(side) ? 'declarers' : 'defenders'] += pointsOfSeat(hand, seat);
  }
  return sides.declarers + sides.defenders === ALL_POINTS ? sides : undefined;
}
