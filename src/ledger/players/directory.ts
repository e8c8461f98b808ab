import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../db/open.js';
import { players } from '../../db/schema/players.js';
import type { Player } from './players.js';
import { exactly, isSlipFor, loosely, shortForms, withOneLetterLess } from './spellings.js';

/** One of the names that a player goes or went by. */
interface Naming {
  readonly name: string;
  readonly player: Player;
}

/** Looks names up by keys, which are worked out on the first lookup. */
function indexOf(
  namings: readonly Naming[],
  keysOf: (name: string) => string[],
): (keys: string[]) => Naming[] {
  let index: Map<string, Naming[]> | undefined;
  const build = (): Map<string, Naming[]> => {
    const built = new Map<string, Naming[]>();
    for (const naming of namings)
      for (const key of keysOf(naming.name)) if (!built.get(key)?.push(naming)) built.set(key, [naming]);
    return built;
  };
  return (keys) => keys.flatMap((key) => (index ??= build()).get(key) ?? []);
}

const playersIn = (namings: readonly Naming[]): Player[] => [...new Set(namings.map(({ player }) => player))];

/** A server's players by every name that leads to them: their own, former ones, and those of linked guests. */
export interface Directory {
  /** All but the erased. */
  readonly players: readonly Player[];
  /** Who is called so, in groups from the surest match to the least sure. No group is empty. */
  called(typed: string): Player[][];
  /** Who may have been meant by a name that nobody has. */
  near(typed: string): Player[];
}

/** Reads the players once. Make one for a request, however many names it holds. */
export function directoryOf(db: Db, serverId: string): Directory {
  const rows = db
    .select()
    .from(players)
    .where(and(eq(players.serverId, serverId), inArray(players.kind, ['member', 'guest', 'computer'])))
    .all()
    .sort((a, b) => a.id - b.id);
  const byId = new Map(
    rows.flatMap(({ id, kind, name, userId, linkedTo }) =>
      linkedTo ? [] : [[id, { id, kind, name, userId }] as const],
    ),
  );
  const namings = rows.flatMap((row) => {
    const player = byId.get(row.linkedTo ?? row.id);
    return player ? [row.name, ...(row.formerNames ?? [])].map((name) => ({ name, player })) : [];
  });
  const slipKeys = (name: string): string[] => loosely(name).flatMap(withOneLetterLess);
  const exact = indexOf(namings, (name) => [exactly(name)]);
  const loose = indexOf(namings, loosely);
  const short = indexOf(namings, (name) => loosely(name).flatMap(shortForms));
  const slipped = indexOf(namings, slipKeys);

  return {
    players: [...byId.values()],
    called(typed) {
      const name = typed.trim().replace(/^@(?=.)/, '');
      const groups = [exact([exactly(name)]), loose(loosely(name))].map(playersIn);
      const members = groups.map((group) => group.filter(({ kind }) => kind === 'member'));
      const pasted = name === typed.trim() ? [] : [...members, playersIn(exact([exactly(typed)]))];
      return [...pasted, ...groups].filter((group) => group.length > 0);
    },
    near(typed) {
      const keys = loosely(typed.replace(/ \(\d+\)$/, ''));
      const slips = slipped(keys.flatMap(withOneLetterLess)).filter(({ name }) =>
        loosely(name).some((known) => keys.some((key) => isSlipFor(key, known))),
      );
      // Pet names: Seppl and Sepperl for Sepp.
      const stems = keys.map((key) => key.replace(/(?<=\p{L}{3})(?:e?r?l|[iy]|chen)$/u, ''));
      return playersIn([...slips, ...short(keys), ...loose(stems)]);
    },
  };
}
