import { fileURLToPath } from 'node:url';
import type { Database } from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';

/** "SCHK" in the file's header tells our databases from other people's. */
export const APPLICATION_ID = 0x5343484b;

/** The statements of one migration. A database's format is the number of migrations that it has had. */
export type Migration = readonly string[];

export function releasedMigrations(): Migration[] {
  const migrationsFolder = fileURLToPath(new URL('../../migrations', import.meta.url));
  return readMigrationFiles({ migrationsFolder }).map((migration) => migration.sql);
}

export function formatOf(sqlite: Database): number {
  return Number(sqlite.pragma('user_version', { simple: true }));
}

/** Applies all that is missing, or nothing. Unlike Drizzle's own runner, it is safe for two processes at once. */
export function migrate(sqlite: Database, migrations: readonly Migration[]): void {
  // SQLite alters a table by copying and dropping it, and with foreign keys on the drop would cascade.
  sqlite.pragma('foreign_keys = OFF');
  sqlite
    .transaction(() => {
      const missing = migrations.slice(formatOf(sqlite));
      if (missing.length === 0) return;
      for (const statement of missing.flat()) sqlite.exec(statement);
      if (sqlite.prepare('pragma foreign_key_check').get())
        throw new Error('A migration broke a foreign key.');
      sqlite.pragma(`application_id = ${APPLICATION_ID}`);
      sqlite.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
