// A sheet keeps its names when players are renamed, linked or erased. Its old rows show who is meant.
import { groupBy } from '../../../util/group-by.js';
import type { PlayerId } from '../../../util/ids.js';
import type { EntryLine } from '../../export/line.js';
import type { People } from '../people.js';
import type { BookedRow } from './booked.js';

/** The player for each name of a file. */
export type Names = ReadonlyMap<string, PlayerId>;

interface Vote {
  readonly name: string;
  readonly player: PlayerId;
  readonly stands: boolean;
}

/** Equal amounts are told apart by the order of the columns. */
function votesOf(line: EntryLine, { shares, stands }: BookedRow, known: Names, people: People): Vote[] {
  const present = new Set(line.postings.map(({ player }) => people.countsFor(known.get(player))));
  const open = shares.filter(({ player }) => !present.has(people.countsFor(player))).reverse();
  const byAmount = groupBy(open, ({ amount }) => amount);
  const unknown = line.postings.filter(
    ({ player, type, amount }) => type === 'guest' && amount !== 0 && !known.has(player),
  );
  // A changed amount must not bring back the name of someone who was erased.
  const erased = open.filter(({ player }) => people.get(player).kind === 'erased');
  return unknown.flatMap(({ player: name, amount }) => {
    const share = byAmount.get(amount)?.pop() ?? erased.pop();
    return share ? { name, player: share.player, stands } : [];
  });
}

/**
 * Finds the players for names that are not `known`, from rows that were booked before.
 * `mayBe` has the last word, given whether some of the rows still stand.
 */
export function namesFrom(
  pairs: readonly (readonly [EntryLine, BookedRow])[],
  known: Names,
  people: People,
  mayBe: (name: string, player: PlayerId, stands: boolean) => boolean,
): Names {
  const votes = pairs.flatMap(([line, booked]) => votesOf(line, booked, known, people));
  const polls = [...groupBy(votes, ({ name, player }) => `${player} ${name}`).values()];
  const found = new Map<string, PlayerId>();
  const taken = new Set<PlayerId>();
  for (const poll of polls.sort((a, b) => b.length - a.length)) {
    const [vote] = poll;
    if (!vote || found.has(vote.name) || taken.has(vote.player)) continue;
    const stands = poll.some((each) => each.stands);
    if (!mayBe(vote.name, vote.player, stands)) continue;
    found.set(vote.name, vote.player);
    taken.add(vote.player);
  }
  return found;
}
