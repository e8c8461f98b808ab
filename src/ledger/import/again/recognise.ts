// Whether a file is a copy of a sheet that was imported before.
import { groupBy } from '../../../util/group-by.js';
import type { PlayerId } from '../../../util/ids.js';
import { must } from '../../../util/must.js';
import type { EntryLine } from '../../export/line.js';
import type { People } from '../people.js';
import { Alignment } from './alignment.js';
import type { BookedRow } from './booked.js';
import { evidenceIn } from './evidence.js';
import { type Names, namesFrom } from './names.js';
import { amountsKey, bookedRow, fileRow, playersIn, type Row, type Who } from './rows.js';

/** Booked rows that may be of the file's sheet. */
export interface Candidate {
  readonly rows: readonly BookedRow[];
  /** How many rows that sheet had, if that is known. */
  readonly size?: number;
  readonly byDate: boolean;
  /** So many rows have to agree, however short the sheet is. */
  readonly least: number;
}

/** So many equal rows make a copy even if the names are others. */
const WITHOUT_NAMES = 3;

/** A list of balances is one entry, and the same one if half of its amounts are. */
function isSameOpening(row: Row, booked: Row): boolean {
  if (row.kind !== 'opening' || booked.kind !== 'opening') return false;
  const amounts = new Map(booked.shares.map(({ who, amount }) => [who, amount]));
  const equal = row.shares.filter(({ who, amount }) => amounts.get(who) === amount).length;
  return equal > 1 && 2 * equal >= Math.min(row.shares.length, booked.shares.length);
}

/** It is a copy if most rows of the shorter of the two agree. Returns what that shows about the file's names. */
export function recognise(
  lines: readonly EntryLine[],
  names: Names,
  { rows: booked, size, byDate, least }: Candidate,
  people: People,
): Names | undefined {
  const seen = new Set<Who | undefined>(
    booked.flatMap(({ shares }) => shares.map(({ player }) => people.countsFor(player))),
  );
  const known = new Map([...names].filter(([, player]) => seen.has(people.countsFor(player))));
  const file = lines.map((line) => fileRow(line, (name) => people.countsFor(known.get(name))));
  const days = new Set(byDate ? file.map(({ day }) => day) : []);
  const books = booked.map((row) => bookedRow(row, people, days));
  const named = playersIn(file);
  const keysOf = (rows: readonly Row[], isTold: (who: Who) => boolean): string[] =>
    rows.map((row) => `${byDate ? row.day : ''} ${amountsKey(row, isTold)}`);

  const alignment = new Alignment();
  const keys = [keysOf(file, (who) => named.has(who)), keysOf(books, (who) => named.has(who))] as const;
  alignment.match(...keys);
  const isDated = (row: number): boolean => byDate && file[row]?.day !== undefined;
  const equal = evidenceIn(alignment, ...keys, isDated);

  const exact = new Set(alignment.pairs.map(([row]) => row));
  alignment.match(
    keysOf(file, () => false),
    keysOf(books, () => false),
  );
  alignment.extend(file.length, books.length, (row, at) => !byDate || file[row]?.day === books[at]?.day);
  const changed = alignment.pairs.filter(([row]) => !exact.has(row));
  const openings = changed.filter(([row, at]) =>
    isSameOpening(must(file[row], 'a row'), must(books[at], 'a row')),
  );
  const evidence = equal + openings.length;
  if (evidence < least) return undefined;

  const pairs = alignment.pairs.map(
    ([row, at]) => [must(lines[row], 'a row'), must(booked[at], 'a row')] as const,
  );
  const rowsOf = groupBy(
    file.flatMap(({ shares }, row) => shares.map(({ who }) => ({ who, row }))),
    ({ who }) => who,
  );
  const haveMet = (name: string, player: PlayerId): boolean => {
    const rows = new Set(rowsOf.get(`name ${name}`)?.map(({ row }) => row));
    return (rowsOf.get(people.countsFor(player)) ?? []).some(({ row }) => rows.has(row));
  };
  const found = namesFrom(pairs, known, people, (name, player, stands) => {
    // Two names for one player are guests who were merged before a move, where nothing else tells of it.
    if (named.has(people.countsFor(player)))
      return booked[0]?.source.sheet === null && !names.has(name) && !haveMet(name, player);
    return people.wasCalled(player, name) || (stands && !names.has(name));
  });

  const alike = [...found].filter(
    ([name, player]) => people.wasCalled(player, name) || people.get(player).kind === 'member',
  );
  if (evidence < WITHOUT_NAMES && 2 * (known.size + alike.length) <= known.size + found.size)
    return undefined;

  const theirs = new Set<Who>([
    ...named,
    ...Array.from(found.values(), (player) => people.countsFor(player)),
  ]);
  const isTheirs = ({ shares }: Row, at: number): boolean =>
    booked[at]?.stands === true && shares.every(({ who }) => typeof who !== 'number' || theirs.has(who));
  const shorter = Math.min(file.length, size ?? books.filter(isTheirs).length);
  const breaksTie = changed.some(([row]) => isDated(row));
  return 2 * evidence + Number(breaksTie) > shorter ? found : undefined;
}
