// A row of a file and a booked row in one form, so that they can be compared.
import { DAY } from '../../../util/clock.js';
import type { PlayerId } from '../../../util/ids.js';
import { type EntryLine, POT } from '../../export/line.js';
import type { EntryKind } from '../../journal/entry.js';
import type { People } from '../people.js';
import type { BookedRow } from './booked.js';

/** A player by the id that they count for, a name that leads to no player yet, or the pot or the kitty. */
export type Who = PlayerId | `name ${string}` | typeof POT | 'kitty';

export interface Row {
  readonly kind: EntryKind;
  readonly day: number | undefined;
  readonly shares: readonly { readonly who: Who; readonly amount: number }[];
}

/** A date without a time is booked at noon, so this is its day in nearly every time zone. */
export const dayOf = (at: number): number => Math.floor(at / DAY);

export function fileRow(
  { kind, at, postings }: EntryLine,
  whoIs: (name: string) => PlayerId | undefined,
): Row {
  return {
    kind,
    day: at === undefined ? undefined : dayOf(Date.parse(at)),
    shares: postings
      .filter(({ amount }) => amount !== 0)
      .map(({ player, type, amount }) => ({
        who: type === POT || type === 'kitty' ? type : (whoIs(player) ?? `name ${player}`),
        amount,
      })),
  };
}

/** An entry does not say whether its row had a date. It is taken to have one if the file has that day. */
export function bookedRow(
  { kind, at, pot, shares }: BookedRow,
  people: People,
  days: ReadonlySet<unknown>,
): Row {
  const whoIs = (player: PlayerId): Who =>
    people.get(player).kind === 'kitty' ? 'kitty' : people.countsFor(player);
  return {
    kind,
    day: days.has(dayOf(at)) ? dayOf(at) : undefined,
    shares: [
      ...shares.map(({ player, amount }) => ({ who: whoIs(player), amount })),
      ...(pot === 0 ? [] : [{ who: POT, amount: pot } as const]),
    ],
  };
}

/** The amounts in no order, each with its owner where `isTold` says so. */
export function amountsKey({ shares }: Row, isTold: (who: Who) => boolean): string {
  return shares
    .map(({ who, amount }) => `${isTold(who) ? who : ''} ${amount}`)
    .sort()
    .join();
}

export const playersIn = (rows: readonly Row[]): Set<Who> =>
  new Set(
    rows.flatMap(({ shares }) => shares.map(({ who }) => who).filter((who) => typeof who === 'number')),
  );
