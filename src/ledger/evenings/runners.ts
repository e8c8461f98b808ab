import { type Db, transaction } from '../../db/open.js';
import { CONTRACTS } from '../../engine/contracts.js';
import { mostRunners } from '../../engine/impossible.js';
import { priceOf } from '../../engine/price.js';
import type { DeclaredResult } from '../../engine/result.js';
import { appendEntry } from '../journal/append.js';
import { type Entry, entryOf, eveningEntries, isPlay, type Stamp, stands } from '../journal/entries.js';
import { eveningOfEntry } from './corrections.js';

/** What can still be said about a hand's runners. Both lists hold only counts that change the price. */
export interface Claims {
  /** The hand with the runners as last claimed. */
  readonly result: DeclaredResult;
  /** For **Claim runners**. */
  readonly more: readonly number[];
  /** For **Too many runners**: how many there really were. */
  readonly fewer: readonly number[];
}

const runnersIn = ({ result }: Entry): number => (result && result.kind !== 'ramsch' ? result.runners : 0);

/** Nothing once the next deal is booked or the evening is over, or after too many were claimed and paid back. */
export function openClaims(db: Db, hand: Entry): Claims | undefined {
  const evening = eveningOfEntry(db, hand);
  if (evening?.place !== 'real' || evening.endedAt !== null || hand.kind !== 'hand') return undefined;
  const since = eveningEntries(db, evening, hand.turn).filter(stands);
  const deals = since.filter((entry) => isPlay(entry) && entry.kind !== 'amounts');
  if (deals.length !== 1 || deals[0]?.id !== hand.id) return undefined;

  const [last = hand, before] = [hand, ...since.filter(({ kind }) => kind === 'runners')].reverse();
  const { result } = last;
  if (!result || result.kind === 'ramsch' || CONTRACTS[result.kind].runners === 'all') return undefined;
  if (before && runnersIn(last) < runnersIn(before)) return undefined;

  const priceWith = (runners: number): number => priceOf({ ...result, runners }, evening.rules).each;
  const counts = Array.from(
    { length: mostRunners(result.kind, evening.rules) + 1 },
    (_, count) => count,
  ).filter((count) => priceWith(count) !== priceWith(result.runners));
  return {
    result,
    more: counts.filter((count) => count > result.runners),
    fewer: counts.filter((count) => count < result.runners),
  };
}

/**
 * Says how many runners a hand really had. For more than were paid, the losers pay the rest; for fewer, they
 * get twice the excess back. Said twice, it is `unchanged`.
 */
export function claimRunners(
  db: Db,
  { id, serverId }: Pick<Entry, 'id' | 'serverId'>,
  runners: number,
  { at, by }: Stamp,
): Entry | { refused: 'tooLate' | 'unchanged' } {
  return transaction(db, () => {
    const hand = entryOf(db, serverId, id);
    const { book, eveningId, turn, countsAt, rules } = hand;
    const claims = openClaims(db, hand);
    if (!claims || !rules) return { refused: 'tooLate' };
    if (!claims.more.includes(runners) && !claims.fewer.includes(runners)) return { refused: 'unchanged' };

    const result = { ...claims.result, runners };
    const paid = priceOf(claims.result, rules).payout;
    const due = priceOf(result, rules).payout;
    const times = claims.fewer.includes(runners) ? 2 : 1;
    const postings = hand.postings.map(({ player }, seat) => ({
      player,
      amount: times * ((due[seat] ?? 0) - (paid[seat] ?? 0)),
    }));
    return appendEntry(db, serverId, {
      kind: 'runners',
      book,
      eveningId,
      turn,
      countsAt,
      at,
      by,
      rules,
      result,
      postings,
    });
  });
}
