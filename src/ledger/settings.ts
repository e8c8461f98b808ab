import { eq, sql } from 'drizzle-orm';
import { IANAZone } from 'luxon';
import { type Db, prepared, transaction } from '../db/open.js';
import { DEFAULT_TIME_ZONE, servers } from '../db/schema/servers.js';
import { DEFAULT_RULES, type Rules } from '../engine/rules.js';
import { readRules, storedRules } from './journal/stored-rules.js';
import { type Attempt, ok, type Refusal, refused } from '../util/attempt.js';

export type Settings = Readonly<Omit<typeof servers.$inferSelect, 'id' | 'rules'> & { rules: Rules }>;

const DEFAULTS: Settings = {
  rules: DEFAULT_RULES,
  language: null,
  treasurerRole: null,
  timeZone: DEFAULT_TIME_ZONE,
  unit: 'pfennig',
};

const byId = prepared((db) =>
  db
    .select()
    .from(servers)
    .where(eq(servers.id, sql.placeholder('id')))
    .prepare(),
);

export function hasLedger(db: Db, serverId: string): boolean {
  return byId(db).get({ id: serverId }) !== undefined;
}

export function ensureServer(db: Db, serverId: string): void {
  if (!hasLedger(db, serverId)) db.insert(servers).values({ id: serverId }).onConflictDoNothing().run();
}

/** The defaults for a server that we do not know. Merely looking stores nothing. */
export function settingsOf(db: Db, serverId: string): Settings {
  const row = byId(db).get({ id: serverId });
  if (!row) return DEFAULTS;
  const { id, rules, ...settings } = row;
  return { ...settings, rules: rules === null ? DEFAULT_RULES : readRules(rules) };
}

export function changeSettings(
  db: Db,
  serverId: string,
  change: Partial<Settings>,
): Attempt<Settings, Refusal<'noSuchZone'>> {
  if (change.timeZone !== undefined && !IANAZone.isValidZone(change.timeZone)) return refused('noSuchZone');
  return transaction(db, () => {
    const settings = { ...settingsOf(db, serverId), ...change };
    const row = { ...settings, rules: storedRules(settings.rules) };
    db.insert(servers)
      .values({ id: serverId, ...row })
      .onConflictDoUpdate({ target: servers.id, set: row })
      .run();
    return ok(settings);
  });
}
