import type { Db } from '../db/open.js';
import type { Rules } from '../engine/rules.js';
import { eveningUnderWay } from './evenings/evenings.js';
import { standingOf } from './evenings/sittings.js';
import { settingsOf } from './settings.js';

interface RulesInForce {
  readonly rules: Rules;
  readonly whose: 'ofServer' | 'ofTable' | 'ofEvening';
}

/** The rules that hold in a channel. A table or an evening has its own: those of its next hand. */
export function rulesInForce(db: Db, serverId: string, channelId: string): RulesInForce {
  const table = eveningUnderWay(db, serverId, channelId, 'online');
  const evening = table ?? eveningUnderWay(db, serverId, channelId, 'real');
  if (!evening) return { rules: settingsOf(db, serverId).rules, whose: 'ofServer' };
  return { rules: standingOf(db, evening).rules, whose: table ? 'ofTable' : 'ofEvening' };
}
