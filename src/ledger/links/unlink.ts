import { and, eq, gte, inArray, isNotNull, lte, max, or, sql } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { changes } from '../../db/schema/changes.js';
import { entries, evenings, postings } from '../../db/schema/entries.js';
import { players } from '../../db/schema/players.js';
import { tallies } from '../../db/schema/tallies.js';
import { eachInShortTransactions } from '../../db/short-transactions.js';
import { type Attempt, ok, refused } from '../../util/attempt.js';
import type { PlayerId } from '../../util/ids.js';
import { type Change, recordChange } from '../changes.js';
import { rebook } from '../evenings/revise.js';
import { sittingOf } from '../evenings/sittings.js';
import { counts, type EveningRef } from '../journal/entries.js';
import { type Account, AMONG_PEOPLE } from '../journal/entry.js';
import { refile, strayReversals } from '../journal/refile.js';
import { SPANS } from '../journal/tallies/blocks.js';
import { idsOf } from '../players/players.js';
import { type Request, stampOf } from '../players/rights.js';
import { OWED } from '../standings/debts.js';
import { type Figures, figuresOf, type LinkRefusal } from './link.js';
import { type LinkedIds, restoreSeats } from './seats.js';

export interface Link {
  readonly guest: PlayerId;
  readonly name: string;
  /** Whom the guest counts for. */
  readonly target: PlayerId;
  readonly via: PlayerId | null;
}

export function linksOn(db: Db, serverId: string): Link[] {
  return db
    .select()
    .from(players)
    .where(and(eq(players.serverId, serverId), eq(players.kind, 'guest'), isNotNull(players.linkedTo)))
    .all()
    .flatMap(({ id, name, linkedTo, linkedVia }) =>
      linkedTo === null ? [] : { guest: id, name, target: linkedTo, via: linkedVia },
    );
}

/** The guest, and all who were merged into them. */
function withMerged(links: readonly Link[], guest: PlayerId): PlayerId[] {
  return [guest, ...links.flatMap((link) => (link.via === guest ? withMerged(links, link.guest) : []))];
}

function linkedIdsOf(db: Db, target: PlayerId): LinkedIds {
  const since = (guest: PlayerId): number =>
    db
      .select({ at: max(changes.at) })
      .from(changes)
      .where(and(eq(changes.guestId, guest), eq(changes.kind, 'link')))
      .get()?.at ?? Infinity;
  return new Map(idsOf(db, target).map((id) => [id, id === target ? Infinity : since(id)]));
}

/** Where one of the guests has a posting, or may have sat down and had none before they were linked. */
function eveningsOf(db: Db, serverId: string, target: PlayerId, ids: LinkedIds): EveningRef[] {
  const guests = [...ids.keys()].filter((id) => id !== target);
  const played = db
    .selectDistinct({ id: entries.eveningId })
    .from(postings)
    .innerJoin(entries, eq(entries.id, postings.entryId))
    .where(inArray(postings.playerId, guests));
  const underWay = [...ids.values()]
    .filter(Number.isFinite)
    .map((at) => and(lte(evenings.openedAt, at), gte(evenings.touchedAt, at)));
  return db
    .select({ id: evenings.id, serverId: evenings.serverId })
    .from(evenings)
    .where(and(eq(evenings.serverId, serverId), or(inArray(evenings.id, played), ...underWay)))
    .orderBy(evenings.id)
    .all();
}

/** Gives each of a player's ids its own back, which nobody sees yet. Returns the evenings that have several. */
async function separate(db: Db, serverId: string, target: PlayerId): Promise<EveningRef[]> {
  const ids = linkedIdsOf(db, target);
  const shared: EveningRef[] = [];
  await eachInShortTransactions(db, eveningsOf(db, serverId, target, ids), (evening) => {
    if (restoreSeats(db, evening, ids)) shared.push(evening);
  });
  await eachInShortTransactions(db, strayReversals(db, serverId, [...ids.keys()]), (stray) =>
    refile(db, serverId, stray),
  );
  return shared;
}

function figuresUnder(db: Db, serverId: string, ids: readonly PlayerId[]): Figures {
  const rows = db
    .select()
    .from(tallies)
    .where(
      and(
        inArray(tallies.playerId, ids),
        eq(tallies.span, SPANS.length - 1),
        counts(tallies.importId, serverId),
      ),
    )
    .all();
  const sum = (figure: 'hands' | 'amount', accounts: readonly Account[]): number =>
    rows.reduce((total, row) => total + (accounts.includes(row.account) ? row[figure] : 0), 0);
  return {
    hands: sum('hands', AMONG_PEOPLE),
    amount: sum('amount', AMONG_PEOPLE),
    owed: sum('amount', OWED),
  };
}

/** The two as they would be. */
export async function previewUnlink(
  db: Db,
  serverId: string,
  { guest, target }: Link,
): Promise<Record<'guest' | 'target', Figures>> {
  await separate(db, serverId, target);
  const own = figuresUnder(db, serverId, withMerged(linksOn(db, serverId), guest));
  const { hands, amount, owed } = figuresOf(db, serverId, target);
  return {
    guest: own,
    target: { hands: hands - own.hands, amount: amount - own.amount, owed: owed - own.owed },
  };
}

/** Takes back a link or a merge. Guests who had been merged into this one stay with them. */
export async function unlinkGuest(
  db: Db,
  request: Request,
  guest: PlayerId,
  target: PlayerId,
): Promise<Attempt<Change, LinkRefusal>> {
  const { serverId } = request;
  const isLinked = (): boolean =>
    linksOn(db, serverId).some((link) => link.guest === guest && link.target === target);
  if (!isLinked()) return refused('outdated');
  const shared = await separate(db, serverId, target);
  return transaction(db, () => {
    if (!isLinked()) return refused('outdated');
    const stamp = stampOf(db, request);
    db.update(players)
      .set({ linkedTo: guest, linkedVia: sql`nullif(${players.linkedVia}, ${guest})` })
      .where(inArray(players.id, withMerged(linksOn(db, serverId), guest)))
      .run();
    db.update(players).set({ linkedTo: null, linkedVia: null }).where(eq(players.id, guest)).run();
    for (const evening of shared) rebook(db, sittingOf(db, evening), stamp);
    return ok(recordChange(db, serverId, stamp, { kind: 'unlink', guestId: guest, targetId: target }));
  });
}
