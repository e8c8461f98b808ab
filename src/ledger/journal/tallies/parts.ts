import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, prepared } from '../../../db/open.js';
import { parts } from '../../../db/schema/tallies.js';
import { cardsSchema } from '../../../engine/cards.js';
import { bidOf, hasPartner } from '../../../engine/contracts.js';
import { trumpsIn, usualRanking } from '../../../engine/ranking.js';
import { type Result, seatsIn, sideOf } from '../../../engine/result.js';
import type { Rules } from '../../../engine/rules.js';
import { bySeatSchema, type Seat, SEATS } from '../../../engine/seats.js';
import type { Book, EntryKind } from '../entry.js';
import type { Share } from '../../../sitting/turn.js';
import { RunningSums } from './running-sums.js';

export type Role = (typeof parts.$inferSelect)['role'];

const add = prepared((db) =>
  db
    .insert(parts)
    .values({
      playerId: sql.placeholder('playerId'),
      book: sql.placeholder('book'),
      importId: sql.placeholder('importId'),
      contract: sql.placeholder('contract'),
      role: sql.placeholder('role'),
      partnerId: sql.placeholder('partnerId'),
      contra: sql.placeholder('contra'),
      hands: sql.placeholder('hands'),
      won: sql.placeholder('won'),
      amount: sql.placeholder('amount'),
      dealt: sql.placeholder('dealt'),
      trumps: sql.placeholder('trumps'),
      deckTrumps: sql.placeholder('deckTrumps'),
    })
    .onConflictDoUpdate({
      target: [
        parts.playerId,
        parts.book,
        parts.importId,
        parts.contract,
        parts.role,
        parts.partnerId,
        parts.contra,
      ],
      set: {
        hands: sql`hands + excluded.hands`,
        won: sql`won + excluded.won`,
        amount: sql`amount + excluded.amount`,
        dealt: sql`dealt + excluded.dealt`,
        trumps: sql`trumps + excluded.trumps`,
        deckTrumps: sql`deck_trumps + excluded.deck_trumps`,
      },
    })
    .prepare(),
);

export const partSums = (db: Db, sign = 1): RunningSums => new RunningSums((row) => add(db).run(row), sign);

/** As much of an entry as its parts are read from. */
export interface Tallied {
  readonly book: Book;
  readonly kind: EntryKind;
  readonly postings: readonly Share[];
  readonly result?: Result | undefined;
  readonly rules?: Rules | undefined;
  readonly record?: unknown;
}

const dealSchema = z.object({ hands: bySeatSchema(cardsSchema) });

function roleOf(result: Result, seat: Seat): Role {
  if (result.kind === 'ramsch') return 'alone';
  if (seat === result.declarer) return 'declarer';
  return seat === result.partner ? 'partner' : 'defender';
}

/** Adds a hand to its players' statistics. A claim adds only its amount, and a reversal takes off what it reverses. */
export function tallyParts(
  sums: RunningSums,
  booked: Tallied,
  reversed: Tallied | undefined,
  importId: number,
): void {
  const entry = reversed ?? booked;
  const times = reversed ? -1 : 1;
  const { book, result } = entry;
  const { postings } = booked;
  if (!result || postings.length !== seatsIn(result).length) return;
  const side = sideOf(result);
  const hands = Number(entry.kind !== 'runners');
  const deal = entry.record === undefined ? undefined : dealSchema.safeParse(entry.record).data?.hands;
  const ranking = usualRanking(entry.rules?.deck ?? 'long');
  const contract = bidOf(result) ?? result.kind;
  const contra = result.kind !== 'ramsch' && result.contra > 0;

  for (const seat of seatsIn(result)) {
    const { player: playerId = 0, amount = 0 } = postings[seat] ?? {};
    const declares = side.seats.includes(seat);
    const ally = SEATS.find((other) => other !== seat && side.seats.includes(other) === declares);
    const partnerId = hasPartner(result.kind) && ally !== undefined ? (postings[ally]?.player ?? 0) : 0;
    sums.add(
      { playerId, book, importId, contract, role: roleOf(result, seat), partnerId, contra },
      {
        hands,
        won: declares === side.won ? hands : 0,
        amount: times * amount,
        dealt: deal ? 1 : 0,
        trumps: deal ? trumpsIn(deal[seat], ranking).length : 0,
        deckTrumps: deal ? ranking.trumps.length : 0,
      },
      times,
    );
  }
}
