// From the names of a typed list to people. Nothing is stored before `enrol`.
import { inArray } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { postings } from '../../db/schema/entries.js';
import { type Attempt, ok, refusedWith } from '../../util/attempt.js';
import type { PlayerId } from '../../util/ids.js';
import type { Directory } from './directory.js';
import { addPlayer, idsOf, type Member, memberPlayer, type Player, playerOf, tidyName } from './players.js';
import { loosely } from './spellings.js';

/** A known player, a member who may not be one yet, or a guest to be. */
export type Listed = Player | Member | { readonly name: string };

/** A name that takes a question. With no `candidates`, it fits only someone who is in the list already. */
export interface Doubt {
  readonly code: 'several' | 'near' | 'listedAlready';
  readonly name: string;
  readonly candidates: readonly Listed[];
}

export interface Surroundings {
  readonly directory: Directory;
  /** Of namesakes, one who has been at this table is the one meant. */
  readonly present: readonly PlayerId[];
  /** Whoever typed the list, known by name even before they have played. */
  readonly asker: Member;
}

const isPerson = ({ kind }: Player): boolean => kind !== 'computer';

/** The same for one person however they were listed, and nothing for a guest to be. */
function identityOf(listed: Listed): string | PlayerId | undefined {
  return ('userId' in listed ? listed.userId : null) ?? ('id' in listed ? listed.id : undefined);
}

function hasPlayed(db: Db, { id }: Player): boolean {
  const own = inArray(postings.playerId, idsOf(db, id));
  return db.select({ id: postings.entryId }).from(postings).where(own).limit(1).get() !== undefined;
}

/** Members and guests who are called so, in groups from the surest match on. */
export function peopleCalled({ directory, asker }: Surroundings, name: string): (Player | Member)[][] {
  const groups = directory.called(name).map((group) => group.filter(isPerson));
  const isAsker = loosely(name).some((key) => loosely(asker.name).includes(key));
  return [...groups, isAsker ? [asker] : []].filter((group) => group.length > 0);
}

/** A member who has only ever kept the score does not compete with the guest of that name. */
function likeliest(
  db: Db,
  group: readonly (Player | Member)[],
  present: readonly PlayerId[],
): readonly Listed[] {
  if (group.length === 1) return group;
  const known = group.filter((person) => 'id' in person);
  const here = known.filter(({ id }) => present.includes(id));
  if (here.length > 0) return here;
  const [only, another] = known.filter((player) => player.kind === 'guest' || hasPlayed(db, player));
  return only?.kind === 'guest' && !another ? [only] : group;
}

/** Finds the person for each name, or the first doubt. Whoever is listed already is not meant again. */
export function identify(
  db: Db,
  surroundings: Surroundings,
  list: readonly (Listed | string)[],
): Attempt<Listed[], Doubt> {
  const { directory, present } = surroundings;
  const found = list.map((each) => (typeof each === 'string' ? undefined : each));
  const taken = new Set(found.map((each) => each && identityOf(each)));
  const isFree = (person: Listed): boolean => !taken.has(identityOf(person));
  const open = list.flatMap((name, at) =>
    typeof name === 'string' ? { name, at, groups: peopleCalled(surroundings, name) } : [],
  );
  const fitting = (groups: (Player | Member)[][]): readonly Listed[] => {
    const free = groups.map((group) => group.filter(isFree)).find((group) => group.length > 0);
    return free ? likeliest(db, free, present) : [];
  };

  // Names as they are spelt go first, so that "Muller, Müller" leaves Müller his own.
  const isSpelt = ({ name, groups }: (typeof open)[number]): number =>
    Number(groups[0]?.some((person) => person.name === name) ?? false);
  for (const { at, groups } of open.toSorted((a, b) => isSpelt(b) - isSpelt(a))) {
    const [only, another] = fitting(groups);
    if (!only || another) continue;
    found[at] = only;
    taken.add(identityOf(only));
  }
  for (const { name, at, groups } of open) {
    if (found[at]) continue;
    const candidates = fitting(groups);
    if (candidates.length > 0) return refusedWith({ code: 'several', name, candidates });
    if (groups.length > 0) return refusedWith({ code: 'listedAlready', name, candidates });
    const near = directory.near(name).filter(isPerson).filter(isFree);
    if (near.length > 0) return refusedWith({ code: 'near', name, candidates: near });
    found[at] = newGuest(name);
  }
  return ok(found.filter((person) => person !== undefined));
}

export const newGuest = (typed: string): Listed => ({ name: tidyName(typed.replace(/^@(?=.)/, '')) });

/** Stores those who are new. Call it in the transaction that seats them. */
export function enrol(db: Db, serverId: string, list: readonly Listed[]): PlayerId[] {
  return list.map((listed) => {
    if ('id' in listed) return playerOf(db, serverId, listed.id).id;
    return (
      'userId' in listed ? memberPlayer(db, serverId, listed) : addPlayer(db, serverId, 'guest', listed.name)
    ).id;
  });
}

export function hasRepeats(list: readonly Listed[]): boolean {
  const known = list.flatMap((listed) => identityOf(listed) ?? []);
  return new Set(known).size < known.length;
}
