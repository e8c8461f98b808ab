import { eq } from 'drizzle-orm';
import { type Db, transaction } from '../../db/open.js';
import { BOOKS } from '../../db/schema/entries.js';
import { imports } from '../../db/schema/imports.js';
import { inShortTransactions } from '../../db/short-transactions.js';
import { rulesSchema } from '../../engine/rules.js';
import { appending, type NewEntry } from '../journal/append.js';
import type { Stamp } from '../journal/entry.js';
import { type EntryLine, type PostingLine, POT } from '../export/line.js';
import { kittyOf } from '../kitty/kitty.js';
import {
  addPlayer,
  allPlayers,
  findGuest,
  findMember,
  memberPlayer,
  type Player,
  tidyName,
} from '../players/players.js';
import { ensureServer } from '../settings.js';
import { bookedImports } from './imports.js';
import type { Plan } from './plan.js';
import { sumOf } from './sheet/sheet.js';
import type { EntryId, ImportId, PlayerId } from '../../util/ids.js';

/** Finds or makes the player for each of a file's. Two who are apart in the file stay apart, whatever they are called. */
function matcher(db: Db, serverId: string): (posting: PostingLine) => PlayerId {
  const matched = new Map<string, PlayerId>();
  const match = ({ type, name, userId }: PostingLine): Player => {
    if (userId) return findMember(db, serverId, userId) ?? memberPlayer(db, serverId, { userId, name });
    if (type === 'erased') return addPlayer(db, serverId, type, '');
    const namesake =
      type === 'computer'
        ? allPlayers(db, serverId).find((player) => player.kind === type && player.name === name)
        : findGuest(db, serverId, name);
    return namesake && ![...matched.values()].includes(namesake.id)
      ? namesake
      : addPlayer(db, serverId, type === 'computer' ? type : 'guest', tidyName(name));
  };
  return (posting) => {
    const id =
      matched.get(posting.player) ?? (posting.type === 'kitty' ? kittyOf(db, serverId) : match(posting).id);
    matched.set(posting.player, id);
    return id;
  };
}

/** Returns the import's number, or nothing if another has booked the same file meanwhile. */
export async function bookImport(
  db: Db,
  serverId: string,
  plan: Plan,
  stamp: Stamp,
): Promise<ImportId | undefined> {
  const { checksum, fingerprint, lines, preview } = plan;
  ensureServer(db, serverId);
  const row = {
    serverId,
    checksum,
    sheet: fingerprint,
    entries: preview.known + lines.length,
    at: stamp.at,
    bookedBy: stamp.by,
  };
  const importId = db
    .insert(imports)
    .values({ ...row, state: 'pending' })
    .returning()
    .get().id;
  const playerFor = matcher(db, serverId);
  const ids = new Map<number | undefined, EntryId>();

  const entryFor = ({
    kind,
    book,
    at,
    countsAt,
    reverses,
    corrects,
    note,
    result,
    record,
    ...line
  }: EntryLine): NewEntry => ({
    ...{
      kind,
      note,
      result,
      record,
      importId,
      by: stamp.by,
      reverses: ids.get(reverses),
      corrects: ids.get(corrects),
    },
    book: BOOKS.find((each) => each === book) ?? 'real',
    at: at ? Date.parse(at) : stamp.at,
    countsAt: countsAt ? Date.parse(countsAt) : undefined,
    rules: rulesSchema.optional().parse(line.rules),
    pot: sumOf(line.postings.filter(({ type }) => type === POT).map(({ amount }) => amount)),
    postings: line.postings
      .filter(({ type }) => type !== POT)
      .map((posting) => ({ ...posting, player: playerFor(posting), account: posting.book ?? book })),
  });

  const waiting = lines.toReversed();
  await inShortTransactions((hasTime) =>
    appending(db, serverId, (append) => {
      for (let line = waiting.pop(); line; line = hasTime() ? waiting.pop() : undefined) {
        const id = append(entryFor(line));
        if (line.id !== undefined) ids.set(line.id, id);
      }
      return waiting.length > 0;
    }),
  );

  return transaction(db, () => {
    if (
      bookedImports(db, serverId).some(
        (other) => other.checksum === checksum || other.sheet === fingerprint,
      )
    )
      return undefined;
    db.update(imports).set({ state: 'booked' }).where(eq(imports.id, importId)).run();
    return importId;
  });
}
