import { and, eq, isNull, sql } from 'drizzle-orm';
import { type Db, prepared, transaction } from '../../db/open.js';
import { players } from '../../db/schema/players.js';
import { ensureServer } from '../settings.js';
import type { PlayerId } from '../../util/ids.js';

export const NAME_LIMIT = 32;
const FORMER_NAMES = 5;

export interface Player {
  id: PlayerId;
  kind: (typeof players.$inferSelect)['kind'];
  /** As typed, so to be escaped when shown. Empty once erased. */
  name: string;
  /** A member's Discord id. */
  userId: string | null;
}

/** A Discord user, by the name that they go by on the server. */
export interface Member {
  userId: string;
  name: string;
}

const PLAYER = { id: players.id, kind: players.kind, name: players.name, userId: players.userId };
const ofServer = eq(players.serverId, sql.placeholder('serverId'));

const byId = prepared((db) =>
  db
    .select({ player: PLAYER, linkedTo: players.linkedTo })
    .from(players)
    .where(and(ofServer, eq(players.id, sql.placeholder('id'))))
    .prepare(),
);

const byUser = prepared((db) =>
  db
    .select(PLAYER)
    .from(players)
    .where(and(ofServer, eq(players.userId, sql.placeholder('userId'))))
    .prepare(),
);

/** The id of a guest who has since been linked gives the member. */
export function findPlayer(db: Db, serverId: string, id: PlayerId): Player | undefined {
  const row = byId(db).get({ serverId, id });
  return row?.linkedTo ? findPlayer(db, serverId, row.linkedTo) : row?.player;
}

/** For an id that we stored ourselves. */
export function playerOf(db: Db, serverId: string, id: PlayerId): Player {
  const player = findPlayer(db, serverId, id);
  if (!player) throw new Error(`Server ${serverId} has no player ${id}.`);
  return player;
}

/** Also of a linked guest. Empty once erased. */
export function ownName(db: Db, id: PlayerId): string {
  return db.select(PLAYER).from(players).where(eq(players.id, id)).get()?.name ?? '';
}

export function findMember(db: Db, serverId: string, userId: string): Player | undefined {
  return byUser(db).get({ serverId, userId });
}

/** Everyone who can have a posting: the players, and the kitty. */
export function playersAndKitty(db: Db, serverId: string): Player[] {
  return db
    .select(PLAYER)
    .from(players)
    .where(and(eq(players.serverId, serverId), isNull(players.linkedTo)))
    .orderBy(players.id)
    .all();
}

export function allPlayers(db: Db, serverId: string): Player[] {
  return playersAndKitty(db, serverId).filter(({ kind }) => kind !== 'kitty');
}

/** The name that they had becomes a former one. */
export function rename(db: Db, player: Player, name: string): void {
  const own = eq(players.id, player.id);
  const earlier = db.select().from(players).where(own).get()?.formerNames ?? [];
  const formerNames = [player.name, ...earlier]
    .filter((former) => !sameName(former, name))
    .slice(0, FORMER_NAMES);
  db.update(players).set({ name, formerNames }).where(own).run();
}

/** The member's player, if they have one, with its name brought up to date. Merely looking stores nobody. */
export function seenMember(db: Db, serverId: string, { userId, name }: Member): Player | undefined {
  const player = findMember(db, serverId, userId);
  if (!player || player.name === name) return player;
  rename(db, player, name);
  return { ...player, name };
}

export function memberPlayer(db: Db, serverId: string, member: Member): Player {
  const { userId, name } = member;
  return transaction(
    db,
    () => seenMember(db, serverId, member) ?? add(db, { serverId, kind: 'member', userId, name }),
  );
}

/** The server's n-th computer player, who keeps the name that it was first given. */
export function computerPlayer(db: Db, serverId: string, ordinal: number, name: string): Player {
  const nth = and(eq(players.serverId, serverId), eq(players.ordinal, ordinal));
  return transaction(
    db,
    () =>
      db.select(PLAYER).from(players).where(nth).get() ??
      add(db, { serverId, kind: 'computer', ordinal, name }),
  );
}

/** Always a new person, whatever they are called. */
export function addPlayer(
  db: Db,
  serverId: string,
  kind: Exclude<Player['kind'], 'member'>,
  name: string,
): Player {
  return add(db, { serverId, kind, name });
}

/** A linked guest's name still leads to the member. */
export function findGuest(db: Db, serverId: string, name: string): Player | undefined {
  const guest = db
    .select(PLAYER)
    .from(players)
    .where(and(eq(players.serverId, serverId), eq(players.kind, 'guest')))
    .orderBy(players.linkedTo, players.id)
    .all()
    .find((candidate) => sameName(candidate.name, name));
  return guest && playerOf(db, serverId, guest.id);
}

export const tidyName = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();

export const sameName = (a: string, b: string): boolean =>
  tidyName(a).toLowerCase() === tidyName(b).toLowerCase();

/** Every id that a player's postings are booked under: their own, and those of the guests linked to them. */
export function idsOf(db: Db, player: PlayerId): PlayerId[] {
  const guests = db.select({ id: players.id }).from(players).where(eq(players.linkedTo, player)).all();
  return [player, ...guests.map(({ id }) => id)];
}

function add(db: Db, values: typeof players.$inferInsert): Player {
  ensureServer(db, values.serverId);
  return db.insert(players).values(values).returning(PLAYER).get();
}
