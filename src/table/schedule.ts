import type { Break } from '../util/breaks.js';
import { HOUR } from '../util/clock.js';
import { questionOf } from '../engine/auction.js';
import { cardsOf, legalMoves, phaseOf, waitingFor } from '../engine/hand.js';
import { type Seat, SEATS } from '../engine/seats.js';
import { HOLD_FOR_HOCHZEIT, PACES } from './pace.js';
import { isInMidHand, isPresent, type TableHand, sitterOf, type Table } from './table.js';
import { peopleAwaited } from './turns.js';

/** What happens next unless somebody presses a button, and when. */
export type Due = { readonly at: number } & (
  | { readonly what: 'idle' | 'remind' | 'timeout' }
  /** Computer players may speak out of turn. */
  | { readonly what: 'consult'; readonly seats: readonly Seat[] }
  | { readonly what: 'computer' | 'standIn'; readonly seat: Seat }
);

/** When the present wait runs out. */
export function deadlineOf(table: Table): number {
  const times = PACES[table.pace];
  if (!isInMidHand(table)) return table.wait.since + times.idle;
  return table.wait.since + (table.wait.pause ? times.pause : times.move);
}

/** Goes by what everyone knows, so that the delay tells nothing about anyone's cards. */
function beatOf(table: Table, { hand, players }: TableHand): number {
  const { beat } = PACES[table.pace];
  if (hand.play) return hand.play.tricks.length > 0 && hand.play.trick.cards.length === 0 ? 2 * beat : beat;
  const { words } = hand.auction;
  const isFirstComputer = players
    .slice(0, words.length)
    .every((player) => !sitterOf(table, player)?.computer);
  const mayOffer = players.slice(words.length).some((player) => isPresent(sitterOf(table, player)));
  const holds =
    hand.rules.allowHochzeit &&
    phaseOf(hand) === 'auction' &&
    questionOf(hand.auction).about === 'word' &&
    !words.includes('volunteer');
  return holds && isFirstComputer && mayOffer ? HOLD_FOR_HOCHZEIT : beat;
}

function withoutPress(table: Table, current: TableHand): Due | undefined {
  const { hand, players } = current;
  const { since, pause, consult } = table.wait;
  const computers = SEATS.filter((seat) => sitterOf(table, players[seat])?.computer);
  if (consult && computers.length > 0) {
    const speaks = (seat: Seat): boolean =>
      legalMoves(hand, seat).some(({ type }) => type === 'double' || type === 'offer');
    return { what: 'consult', at: since + PACES[table.pace].beat, seats: computers.filter(speaks) };
  }
  if (pause) return peopleAwaited(table).length === 0 ? { what: 'timeout', at: since } : undefined;

  const isLastCard = (seat: Seat): boolean => hand.play !== undefined && cardsOf(hand, seat).length === 1;
  const seat = waitingFor(hand).find(
    (each) => isLastCard(each) || !isPresent(sitterOf(table, players[each])),
  );
  if (seat === undefined) return undefined;
  return {
    what: computers.includes(seat) ? 'computer' : 'standIn',
    at: since + beatOf(table, current),
    seat,
  };
}

export function dueOf(table: Table): Due {
  const deadline = deadlineOf(table);
  if (!table.current || !isInMidHand(table)) return { what: 'idle', at: deadline };
  const reminder = table.wait.since + PACES[table.pace].remind;
  return (
    withoutPress(table, table.current) ??
    (table.wait.reminded || reminder >= deadline
      ? { what: 'timeout', at: deadline }
      : { what: 'remind', at: reminder })
  );
}

/** Whether a person loses a chance by it: to be reminded, move, double, offer a Hochzeit, come back or play on. */
export function costsSomeone(table: Table, due: Due): boolean {
  if (due.what === 'timeout') return peopleAwaited(table).length > 0;
  if (due.what !== 'computer' && due.what !== 'standIn') return due.what !== 'consult';
  const player = table.current?.players[due.seat];
  const isForAbsent = due.what === 'standIn' && player !== undefined && !isPresent(sitterOf(table, player));
  return isForAbsent || due.at - table.wait.since === HOLD_FOR_HOCHZEIT;
}

/** Discord renews its connections several times a day, which must not keep a day's wait from ever ending. */
const NEGLIGIBLE_SHARE = 0.01;

/** The table with its wait begun anew at the end of the last break. Nothing if the breaks took no time from it. */
export function madeUpFor(table: Table, due: Due, breaks: readonly Break[]): Table | undefined {
  const { since } = table.wait;
  const during = breaks.filter(({ from, to }) => to > since && from <= due.at);
  const lost = during.reduce((sum, { from, to }) => sum + to - Math.max(from, since), 0);
  if (lost <= (due.at - since) * NEGLIGIBLE_SHARE) return undefined;
  return { ...table, wait: { ...table.wait, since: Math.max(...during.map(({ to }) => to)) } };
}

/** A table that waits is saved this often, so that a restart can tell waiting from downtime. */
export const HEARTBEAT = HOUR;

/** After an interruption the wait goes on from its last full hour, so nobody is charged for time they did not have. */
export function resumed(table: Table, savedAt: number, now: number): Table {
  const waited = Math.floor(Math.max(0, savedAt - table.wait.since) / HEARTBEAT) * HEARTBEAT;
  return { ...table, wait: { ...table.wait, since: now - waited } };
}
