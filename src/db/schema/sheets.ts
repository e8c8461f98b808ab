import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { evenings } from './entries.js';
import { serverColumn } from './servers.js';

/** The score sheet of an evening at a real table. Its row goes when the evening ends. */
export const sheets = sqliteTable(
  'sheets',
  {
    eveningId: integer()
      .primaryKey()
      .references(() => evenings.id, { onDelete: 'cascade' }),
    serverId: serverColumn(),
    /** Players' ids as JSON, clockwise from whoever deals first after the turn `seatedAfter`. */
    lineUp: text().notNull(),
    seatedAfter: integer().notNull(),
    touchedAt: integer().notNull(),
    /** Where its messages are, as JSON. */
    messages: text().notNull().default('{}'),
  },
  (table) => [index('sheets_by_server').on(table.serverId)],
);
