import { eq } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { players } from '../../db/schema/players.js';
import { groupBy } from '../../util/group-by.js';
import type { PlayerId } from '../../util/ids.js';
import { must } from '../../util/must.js';
import type { PostingLine } from '../export/line.js';
import { kittyOf } from '../kitty/kitty.js';
import { addPlayer, findMember, memberPlayer, tidyName } from '../players/players.js';
import { exactly } from '../players/spellings.js';

type Person = typeof players.$inferSelect;

/** All of a server's players, linked ones too, read once for a whole file. */
export class People {
  readonly #byId: Map<PlayerId, Person>;
  readonly #byName: Map<string, Person[]>;

  constructor(db: Db, serverId: string) {
    const all = db
      .select()
      .from(players)
      .where(eq(players.serverId, serverId))
      .orderBy(players.linkedTo, players.id)
      .all();
    this.#byId = new Map(all.map((person) => [person.id, person]));
    this.#byName = groupBy(all, ({ kind, name }) => `${kind} ${exactly(name)}`);
  }

  get(id: PlayerId): Person {
    return must(this.#byId.get(id), `player ${id}`);
  }

  countsFor(id: PlayerId): PlayerId;
  countsFor(id: PlayerId | undefined): PlayerId | undefined;
  countsFor(id: PlayerId | undefined): PlayerId | undefined {
    return id === undefined ? undefined : (this.get(id).linkedTo ?? id);
  }

  /** A linked guest keeps getting the rows of their name, so that the link can be taken back. */
  called(kind: 'guest' | 'computer', name: string): PlayerId | undefined {
    return this.#byName.get(`${kind} ${exactly(name)}`)?.[0]?.id;
  }

  /** Someone who was erased may have had any name. */
  wasCalled(id: PlayerId, name: string): boolean {
    const { kind, formerNames } = this.get(id);
    return kind === 'erased' || (formerNames ?? []).some((former) => exactly(former) === exactly(name));
  }
}

export type PlayerFinder = (posting: PostingLine) => PlayerId;

/** Finds or makes the player for each of a file's. Two who are apart in the file stay apart, whatever they are called. */
export function playerFinder(db: Db, serverId: string, known: ReadonlyMap<string, PlayerId>): PlayerFinder {
  const people = new People(db, serverId);
  const found = new Map(known);
  const taken = new Set(known.values());
  const find = ({ type, name, userId }: PostingLine): PlayerId => {
    if (type === 'kitty') return kittyOf(db, serverId);
    if (userId) return (findMember(db, serverId, userId) ?? memberPlayer(db, serverId, { userId, name })).id;
    if (type === 'erased') return addPlayer(db, serverId, type, '').id;
    const kind = type === 'computer' ? type : 'guest';
    const namesake = people.called(kind, name);
    return namesake && !taken.has(namesake) ? namesake : addPlayer(db, serverId, kind, tidyName(name)).id;
  };
  return (posting) => {
    const id = found.get(posting.player) ?? find(posting);
    found.set(posting.player, id);
    taken.add(id);
    return id;
  };
}
