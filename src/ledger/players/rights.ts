import type { Db } from '../../db/open.js';
import { settingsOf } from '../settings.js';

interface Caller {
  readonly serverId: string;
  readonly isManager: boolean;
  readonly roleIds: readonly string[];
}

/** Whether the caller may book and correct for anyone: by the treasurer role, or with Manage Server. */
export function isTreasurer(db: Db, { serverId, isManager, roleIds }: Caller): boolean {
  const role = settingsOf(db, serverId).treasurerRole;
  // Everyone has the role @everyone, whose id is the server's, but Discord does not list it.
  return isManager || (role !== null && (role === serverId || roleIds.includes(role)));
}
