import { standInMove } from '../computer/heuristic/move.js';
import { act, type Hand, isLegal, nextDoubling, phaseOf, waitingFor } from '../engine/hand.js';
import type { Action, Move } from '../engine/moves.js';
import { must } from '../util/must.js';
import { seatView } from '../engine/view.js';
import { reseat } from './seating.js';
import {
  isInMidHand,
  isPresent,
  type Refusal,
  type Round,
  seatOf,
  sitterOf,
  type Table,
  type Wait,
  withSitter,
} from './table.js';

/** The moment for which a button was drawn. */
export interface Position {
  readonly round: number;
  readonly actions: number;
}

export function positionOf({ round }: Table): Position {
  return { round: round?.number ?? 0, actions: round?.hand.actions.length ?? 0 };
}

export function isAt(table: Table, { round, actions }: Position): boolean {
  return isInMidHand(table) && positionOf(table).round === round && positionOf(table).actions === actions;
}

function waitAfter(wait: Wait, before: Hand, hand: Hand, move: Move, now: number): Wait {
  // All four decide on Legen in the same time.
  if (phaseOf(hand) === 'legen') return wait;
  if (phaseOf(before) === 'legen') return { since: now, consult: true };
  const pauses = (move.type === 'play' || move.type === 'double') && nextDoubling(hand) !== undefined;
  return pauses ? { since: now, pause: [], consult: true } : { since: now };
}

function afterRound(table: Table, hand: Hand): Table {
  const played = table.played + (hand.thrownIn ? 0 : 1);
  const over = { ...table, played, closers: [] };
  return played === table.hands ? { ...over, closed: 'finished' } : reseat(over);
}

/** The table after a legal action, by whoever made it. */
export function applied(table: Table, action: Action, now: number): Table {
  const round = must(table.round, 'a round');
  const hand = act(round.hand, action);
  const next = {
    ...table,
    round: { ...round, hand },
    wait: waitAfter(table.wait, round.hand, hand, action.move, now),
  };
  return phaseOf(hand) === 'over' ? afterRound(next, hand) : next;
}

/** Others may say these in the same instant, so they are checked against the phase, not the position. */
const OUT_OF_TURN: readonly Move['type'][] = ['lay', 'keep', 'offer', 'double'];

export function personMoves(
  table: Table,
  player: number,
  at: Position,
  move: Move,
  now: number,
): Table | Refusal {
  const seat = seatOf(table, player);
  if (!table.round || !isInMidHand(table) || at.round !== table.round.number) return 'stale';
  if (seat === undefined || !isPresent(sitterOf(table, player))) return 'notSeated';
  if (!OUT_OF_TURN.includes(move.type) && (!isAt(table, at) || table.wait.pause)) return 'stale';
  return isLegal(table.round.hand, { seat, move }) ? applied(table, { seat, move }, now) : 'illegal';
}

/** The people in the hand for whom the table waits: to move, or in a pause to press Go on. */
export function peopleAwaited(table: Table): number[] {
  if (!table.round || !isInMidHand(table)) return [];
  const { players, hand } = table.round;
  const { pause } = table.wait;
  const awaited = pause
    ? players.filter((player) => !pause.includes(player))
    : waitingFor(hand).map((seat) => players[seat]);
  return awaited.filter((player) => isPresent(sitterOf(table, player)));
}

function hasComputer(table: Table, round: Round): boolean {
  return round.players.some((player) => sitterOf(table, player)?.computer);
}

/** A pause ends early once every person has pressed Go on, and computer players have had their say. */
export function resumedIfReady(table: Table, now: number): Table {
  const { round, wait } = table;
  const isReady =
    round && wait.pause && peopleAwaited(table).length === 0 && !(wait.consult && hasComputer(table, round));
  return isReady ? { ...table, wait: { since: now } } : table;
}

export function goOn(table: Table, player: number, at: Position, now: number): Table | Refusal {
  const { pause } = table.wait;
  if (!pause || !isAt(table, at) || !peopleAwaited(table).includes(player)) return 'stale';
  return resumedIfReady({ ...table, wait: { ...table.wait, pause: [...pause, player] } }, now);
}

/** A move for everyone whose time has run out. */
export function timedOut(table: Table, now: number): Table {
  if (table.wait.pause) return { ...table, wait: { since: now } };
  return peopleAwaited(table).reduce((current, player) => {
    const seat = must(seatOf(current, player), 'a seat');
    const move = standInMove(seatView(must(current.round, 'a round').hand, seat));
    const missed = withSitter(current, player, (sitter) => ({ ...sitter, missed: sitter.missed + 1 }));
    return applied(missed, { seat, move }, now);
  }, table);
}
