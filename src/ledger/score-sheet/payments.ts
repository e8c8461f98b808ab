import { type Db, transaction } from '../../db/open.js';
import { type Attempt, ok, type Refusal, refused } from '../../util/attempt.js';
import type { PlayerId } from '../../util/ids.js';
import { appendEntry } from '../journal/append.js';
import { playerOf } from '../players/players.js';
import { isTreasurer, ownPlayer, type Request, stampOf } from '../players/rights.js';
import { transfersOn } from '../standings/debts.js';
import type { Transfer } from '../standings/transfers.js';
import { postReceipt } from './announce.js';

export type Paying = Attempt<undefined, Refusal<'selfPayment' | 'needsAmount' | 'notYourPayment' | 'stale'>>;

/** On the word of the person who is owed, or a treasurer. Without an amount, what is suggested between the two. */
export function recordPayment(
  db: Db,
  request: Request,
  { from, to, amount: given }: { from: PlayerId; to: PlayerId; amount?: number | undefined },
): Paying {
  const { serverId } = request;
  if (from === to || [from, to].some((id) => playerOf(db, serverId, id).kind === 'computer'))
    return refused('selfPayment');
  const amount =
    given ?? transfersOn(db, serverId).find((each) => each.from === from && each.to === to)?.amount;
  if (!amount) return refused('needsAmount');
  if (to !== ownPlayer(db, request) && !isTreasurer(db, request)) return refused('notYourPayment');
  const postings = [
    { player: from, amount },
    { player: to, amount: -amount },
  ];
  transaction(db, () => {
    const payment = { ...stampOf(db, request), book: 'real', kind: 'payment', postings } as const;
    postReceipt(db, request, appendEntry(db, serverId, payment));
  });
  return ok(undefined);
}

/** Once a transfer is paid it is no longer suggested, so a second press finds nothing. */
export function paySuggested(db: Db, request: Request, isMeant: (transfer: Transfer) => boolean): Paying {
  const transfer = transfersOn(db, request.serverId).find(isMeant);
  return transfer ? recordPayment(db, request, transfer) : refused('stale');
}
