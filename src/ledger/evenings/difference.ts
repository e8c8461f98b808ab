import { priceOf } from '../../engine/price.js';
import { resultSchema } from '../../engine/result.js';
import { type Booking, intoPot, type Line } from '../../sitting/fold.js';
import { summed } from '../../sitting/shares.js';
import type { Share } from '../../sitting/turn.js';
import { type Book, type Content, feedsKitty, isPlay, type TurnEntry } from '../journal/entry.js';
import type { StoredTurn } from './turn-store.js';

export interface Due {
  readonly turn: StoredTurn;
  readonly booking: Booking;
}

/** What it takes to make the books say what the turns come to. */
export interface Difference {
  /** Booked, and no longer due. */
  readonly surplus: readonly TurnEntry[];
  /** Due, and not booked. */
  readonly missing: readonly Due[];
}

/** Equal for an entry and the booking that it stands for. */
function signature(
  serial: number,
  book: Book,
  { kind, result, rules }: Content,
  shares: readonly Share[],
  pot: number,
): string {
  // A hand's result names seats, so there the order counts.
  const ordered = result ? shares : summed(shares).sort((a, b) => a.player - b.player);
  const amounts = ordered.map(({ player, amount }) => [player, amount]);
  // Format 2 booked a returned pot under the hand before it.
  const turn = kind === 'pot-returned' ? 0 : serial;
  // The price lines of a receipt follow from the rules, so other lines make another entry.
  const lines = result && rules && priceOf(result, rules).lines;
  return JSON.stringify([turn, book, kind, resultSchema.optional().parse(result), lines, amounts, pot]);
}

/** The play of the turn `retold` is booked anew even if it comes to the same, so that it gets a receipt. */
export function differenceOf(
  standing: readonly TurnEntry[],
  lines: readonly Line<StoredTurn>[],
  retold?: number,
): Difference {
  const unmatched = new Map<string, TurnEntry[]>();
  for (const entry of standing) {
    // The kitty's own posting follows from the others and the pot.
    const shares = feedsKitty(entry) ? entry.postings.slice(0, -1) : entry.postings;
    const key = signature(entry.turn, entry.book, entry, shares, entry.pot);
    unmatched.set(key, [...(unmatched.get(key) ?? []), entry]);
  }
  const isBooked = ({ turn, booking }: Due): boolean =>
    !(turn.serial === retold && isPlay(booking)) &&
    unmatched.get(signature(turn.serial, turn.book, booking, booking.shares, intoPot(booking)))?.shift() !==
      undefined;
  const missing = lines
    .flatMap(({ turn, bookings }) => bookings.map((booking) => ({ turn, booking })))
    .filter((due) => !isBooked(due));
  return { missing, surplus: [...unmatched.values()].flat().sort((a, b) => a.id - b.id) };
}
