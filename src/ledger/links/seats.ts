// While a guest is linked, evenings show the member, so whatever is corrected or played on in the guest's seat
// is stored under the member's id. Before an unlink, each such turn and posting gets the guest's id back.
import { and, eq, isNull } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { entries, postings } from '../../db/schema/entries.js';
import { playersIn, withPlayers } from '../../sitting/turn.js';
import type { PlayerId } from '../../util/ids.js';
import { eveningOf } from '../evenings/evenings.js';
import { sittingOf } from '../evenings/sittings.js';
import { rewriteFacts, type StoredTurn, turnsAsStored } from '../evenings/turn-store.js';
import type { EveningRef } from '../journal/entries.js';
import { refile, type Refiling } from '../journal/refile.js';

/** One player's ids, each with the instant since which it is linked: infinity if it is not, or nobody knows. */
export type LinkedIds = ReadonlyMap<PlayerId, number>;

interface Booked extends Refiling {
  readonly turn: number | null;
  readonly at: number;
}

/** In the order booked, without reversals. */
function postingsIn(db: Db, { id }: EveningRef, ids: LinkedIds): Booked[] {
  const { turn, at } = entries;
  return db
    .select({ entry: entries.id, seat: postings.seat, player: postings.playerId, turn, at })
    .from(entries)
    .crossJoin(postings)
    .where(and(eq(entries.eveningId, id), isNull(entries.reverses), eq(postings.entryId, entries.id)))
    .all()
    .filter(({ player }) => ids.has(player))
    .sort((a, b) => a.entry - b.entry);
}

/**
 * Whose a turn is. What was first booked for it tells, unless the seat's holder in the turn before was linked
 * by then: they have merely played on. Nothing where the player is absent, or there under two ids.
 */
function holderOf(
  turn: StoredTurn,
  booked: readonly Booked[],
  previous: PlayerId | undefined,
  ids: LinkedIds,
): PlayerId | undefined {
  const [stored, second] = playersIn(turn).filter((player) => ids.has(player));
  const [first, next] = booked;
  if (stored === undefined || second !== undefined || (first && first.entry === next?.entry))
    return undefined;
  const { player, at } = first ?? { player: stored, at: turn.at };
  if (previous === undefined) return player;
  const satOut = !first && turn.number !== null;
  return satOut || (ids.get(previous) ?? Infinity) <= at ? previous : player;
}

/** Returns whether the player is still in the evening under several ids. Call it in a transaction. */
export function restoreSeats(db: Db, evening: EveningRef, ids: LinkedIds): boolean {
  const all = postingsIn(db, evening, ids);
  const read = (): StoredTurn[] => turnsAsStored(db, evening);
  // An evening of format 2 gets its turns when it is first opened.
  if (eveningOf(db, evening).revision === 0) sittingOf(db, evening);
  const turns = read();
  const isMixed = (booked: readonly Booked[], list: readonly StoredTurn[]): boolean =>
    new Set([...booked.map(({ player }) => player), ...list.flatMap(playersIn).filter((id) => ids.has(id))])
      .size > 1;
  if (!isMixed(all, turns)) return false;

  const move = (booked: readonly Booked[], player: PlayerId): void => {
    for (const each of booked) if (each.player !== player) refile(db, evening.serverId, { ...each, player });
  };
  let previous: PlayerId | undefined;
  let latest: PlayerId | undefined;
  for (const turn of turns) {
    const booked = all.filter((each) => each.turn === turn.serial);
    const holder = holderOf(turn, booked, previous, ids);
    previous = holder;
    if (holder === undefined) continue;
    latest = holder;
    move(booked, holder);
    if (playersIn(turn).includes(holder)) continue;
    rewriteFacts(db, evening, { ...turn, ...withPlayers(turn, (id) => (ids.has(id) ? holder : id)) });
  }
  // Fines belong to no turn.
  const since = (latest && ids.get(latest)) ?? Infinity;
  const fines = all.filter(({ turn, at }) => turn === null && at >= since);
  if (latest) move(fines, latest);
  return isMixed(postingsIn(db, evening, ids), read());
}
