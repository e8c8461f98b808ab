import { and, desc, eq, gt, inArray } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { entries, postings } from '../../db/schema/entries.js';
import { type Attempt, ok, type Refusal, refused, refusedWith } from '../../util/attempt.js';
import type { PlayerId } from '../../util/ids.js';
import { appendEntry } from '../journal/append.js';
import { counts, entryOf, findByKey } from '../journal/entries.js';
import { type Entry, stands } from '../journal/entry.js';
import { findPlayer, idsOf } from '../players/players.js';
import { isTreasurer, ownPlayer, type Request, stampOf } from '../players/rights.js';
import { owedTo, transfersOn } from '../standings/debts.js';
import type { Transfer } from '../standings/transfers.js';
import { postReceipt } from './announce.js';

/** A payment that may be a slip, for one reason or both. */
export interface PaymentDoubt {
  readonly code: 'doubtful';
  readonly transfer: Transfer;
  /** The payer's last payment, if that was the same. */
  readonly repeats: Entry | undefined;
  /** If it is more than the payer owes or the payee is owed: the most that would not be. */
  readonly exceeds: number | undefined;
}

export type Paying = Attempt<
  undefined,
  Refusal<'selfPayment' | 'needsAmount' | 'notYourPayment' | 'stale' | 'alreadyBooked'> | PaymentDoubt
>;

interface Payment extends Omit<Transfer, 'amount'> {
  /** Unless given, what is suggested between the two. */
  readonly amount?: number | undefined;
  /** Names the question that was answered with yes. It books once. */
  readonly confirmed?: string | undefined;
}

function lastPaymentBy(db: Db, serverId: string, payer: PlayerId): Entry | undefined {
  const made = db
    .select({ id: entries.id })
    .from(postings)
    .crossJoin(entries)
    .where(
      and(
        inArray(postings.playerId, idsOf(db, payer)),
        eq(postings.account, 'payments'),
        gt(postings.amount, 0),
        counts(postings.importId, serverId),
        eq(entries.id, postings.entryId),
        eq(entries.kind, 'payment'),
      ),
    )
    .orderBy(desc(postings.entryId))
    .all()
    .find(({ id }) => stands(entryOf(db, serverId, id)));
  return made && entryOf(db, serverId, made.id);
}

function doubtAbout(db: Db, serverId: string, transfer: Transfer): PaymentDoubt | undefined {
  const { from, to, amount } = transfer;
  const last = lastPaymentBy(db, serverId, from);
  const isSame = last?.postings.some((posting) => posting.player === to && posting.amount === -amount);
  const open = Math.max(0, Math.min(-owedTo(db, serverId, from), owedTo(db, serverId, to)));
  const [repeats, exceeds] = [isSame ? last : undefined, amount > open ? open : undefined];
  return repeats || exceeds !== undefined ? { code: 'doubtful', transfer, repeats, exceeds } : undefined;
}

/** On the word of the person who is owed, or a treasurer. */
export function recordPayment(db: Db, request: Request, payment: Payment): Paying {
  const { serverId } = request;
  return transaction(db, () => {
    const [payer, payee] = [payment.from, payment.to].map((id) => findPlayer(db, serverId, id));
    if (!payer || !payee || payer.id === payee.id || [payer.kind, payee.kind].includes('computer'))
      return refused('selfPayment');
    const [from, to] = [payer.id, payee.id];
    const amount =
      payment.amount ??
      transfersOn(db, serverId).find((each) => each.from === from && each.to === to)?.amount;
    if (!amount) return refused('needsAmount');
    if (to !== ownPlayer(db, request) && !isTreasurer(db, request)) return refused('notYourPayment');

    const key = payment.confirmed && `payment:${payment.confirmed}`;
    if (key && findByKey(db, serverId, key)) return refused('alreadyBooked');
    const doubt = key ? undefined : doubtAbout(db, serverId, { from, to, amount });
    if (doubt) return refusedWith(doubt);
    const entry = appendEntry(db, serverId, {
      ...stampOf(db, request),
      ...{ key, book: 'real', kind: 'payment' },
      postings: [
        { player: from, amount },
        { player: to, amount: -amount },
      ],
    });
    postReceipt(db, request, entry);
    return ok(undefined);
  });
}

/** Once a transfer is paid it is no longer suggested, so a second press finds nothing. */
export function paySuggested(db: Db, request: Request, isMeant: (transfer: Transfer) => boolean): Paying {
  const transfer = transfersOn(db, request.serverId).find(isMeant);
  return transfer ? recordPayment(db, request, transfer) : refused('stale');
}
