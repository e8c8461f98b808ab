import type { Db } from '../../db/open.js';
import type { PlayerId } from '../../util/ids.js';
import type { Stamp } from '../journal/entry.js';
import { type Settings, settingsOf } from '../settings.js';
import { memberPlayer, seenMember } from './players.js';

/** A member of a server who asks for something. */
export interface Asker {
  readonly serverId: string;
  readonly user: { readonly id: string; readonly name: string };
  /** Has Manage Server. */
  readonly isManager: boolean;
  readonly roleIds: readonly string[];
}

/** Who asks for a change of the books, where and when. */
export interface Request extends Asker {
  readonly channelId: string;
  /** For public messages, until the server has set one. */
  readonly language: NonNullable<Settings['language']>;
  readonly at: number;
}

/** Whether they may book and correct for anyone: by the treasurer role, or with Manage Server. */
export function isTreasurer(db: Db, { serverId, isManager, roleIds }: Asker): boolean {
  const role = settingsOf(db, serverId).treasurerRole;
  // Everyone has the role @everyone, whose id is the server's, but Discord does not list it.
  return isManager || (role !== null && (role === serverId || roleIds.includes(role)));
}

/** Their player, if they have one. */
export function ownPlayer(db: Db, { serverId, user }: Asker): PlayerId | undefined {
  return seenMember(db, serverId, { userId: user.id, name: user.name })?.id;
}

/** Signs a change. Whoever makes one is stored as a player from then on. */
export function stampOf(db: Db, { serverId, user, at }: Request): Stamp & { by: PlayerId } {
  return { at, by: memberPlayer(db, serverId, { userId: user.id, name: user.name }).id };
}
