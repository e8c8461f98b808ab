// The sender's side of the `messages` table. Each write allows for changes made while a request was under way.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, prepared } from '../../db/open.js';
import { byKey, type MessageKey } from '../../db/outbox.js';
import { messages } from '../../db/schema/messages.js';
import { type Address, addressSchema, type Unconfirmed, unconfirmedSchema } from './outcome.js';

export type MessageRow = Readonly<typeof messages.$inferSelect>;

function column<Value>(schema: z.ZodType<Value>, json: string | null): Value | undefined {
  return json === null ? undefined : schema.safeParse(JSON.parse(json)).data;
}

const addressesSchema = z.array(addressSchema);
const userIdsSchema = z.array(z.string());

export const addressOf = (row: MessageRow): Address | undefined => column(addressSchema, row.address);
export const replacedOf = (row: MessageRow): Address[] => column(addressesSchema, row.replaced) ?? [];
export const pingOf = (row: MessageRow): string[] => column(userIdsSchema, row.ping) ?? [];
export const unconfirmedOf = (row: MessageRow): Unconfirmed | undefined =>
  column(unconfirmedSchema, row.unconfirmed);

const isOwed = sql`${messages.owed} > 0`;
const given = (name: string): SQL => sql`${sql.placeholder(name)}`;

const one = prepared((db) => db.select().from(messages).where(byKey).prepare());

const owedInChannel = prepared((db) =>
  db
    .select()
    .from(messages)
    .where(and(isOwed, eq(messages.channelId, given('channelId'))))
    .orderBy(messages.place)
    .prepare(),
);

const write = prepared((db) =>
  db
    .update(messages)
    .set({
      owed: given('owed'),
      place: given('place'),
      ping: given('ping'),
      unconfirmed: given('unconfirmed'),
      address: given('address'),
      postedAt: given('postedAt'),
      shown: given('shown'),
      replaced: given('replaced'),
    })
    .where(byKey)
    .prepare(),
);

export function findMessage(db: Db, { kind, subject }: MessageKey): MessageRow | undefined {
  return one(db).get({ kind, subject });
}

/** New messages come in the order in which they are to be posted. */
export function owedIn(db: Db, channelId: string): MessageRow[] {
  return owedInChannel(db).all({ channelId });
}

export function allOwed(db: Db): MessageRow[] {
  return db.select().from(messages).where(isOwed).all();
}

export function forgetOwed(db: Db, serverId: string): void {
  db.delete(messages)
    .where(and(isOwed, eq(messages.serverId, serverId)))
    .run();
}

/** Changes the row as it is now. One that is neither in Discord nor owed any more is dropped. */
export function changeMessage(
  db: Db,
  key: MessageKey,
  change: (row: MessageRow) => Partial<MessageRow>,
): void {
  const before = findMessage(db, key);
  if (!before) return;
  const row = { ...before, ...change(before) };
  if (row.owed > 0 || row.address !== null || row.place !== null) write(db).run(row);
  else db.delete(messages).where(byKey).run(row);
}

/** Takes `address` as the message that `sent` owed, or with none settles that it is not to exist. */
export function markPosted(
  db: Db,
  sent: MessageRow,
  post: { address?: Address; at: number; shown?: string },
): void {
  changeMessage(db, sent, (row) => {
    const old = addressOf(row);
    return {
      ...(row.place === sent.place && { place: null }),
      ...(row.ping === sent.ping && { ping: null }),
      unconfirmed: null,
      address: post.address ? JSON.stringify(post.address) : null,
      postedAt: post.at,
      shown: post.shown ?? null,
      replaced: old ? JSON.stringify([...replacedOf(row), old]) : row.replaced,
      // Otherwise it stays owed, for the deletion or the edit that is still to come.
      ...(post.shown && !old && !row.replaced && row.owed === sent.owed && { owed: 0 }),
    };
  });
}
