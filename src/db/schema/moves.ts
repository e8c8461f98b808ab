import { integer, sqliteTable, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { serverColumn } from './servers.js';

/** A server that came from a file. Until this row says that all of it is in, the bot takes no request there. */
export const moves = sqliteTable(
  'moves',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    serverId: serverColumn(),
    at: integer().notNull(),
    /** When the process that writes it last showed that it runs, by the system's clock. Null once it is done. */
    aliveAt: integer(),
  },
  (table) => [uniqueIndex('moves_by_server').on(table.serverId)],
);
