import type { Level } from '../computer/levels.js';
import { handResult } from '../engine/hand.js';
import type { Play } from '../engine/play.js';
import type { Result } from '../engine/result.js';
import type { BySeat } from '../engine/seats.js';
import { type PublicView, publicView, type SeatView, seatView } from '../engine/view.js';
import { whyNoDeal } from './dealing.js';
import { hashOf } from '../ledger/journal/fair-deal.js';
import type { Pace } from './pace.js';
import { deadlineOf } from './schedule.js';
import {
  type Closing,
  isInMidHand,
  type TableHand,
  seatOf,
  type Sitter,
  type Table,
  type TableRefusal,
} from './table.js';
import { peopleAwaited, type Position, positionOf } from './turns.js';
import type { EntryId, PlayerId, TableId } from '../util/ids.js';

export interface TableHandView {
  readonly book: TableHand['book'];
  readonly players: BySeat<PlayerId>;
  readonly hand: PublicView;
  readonly entry?: EntryId;
  /** Once a hand has been played out, nothing of it is secret. */
  readonly ending?: { readonly result: Result; readonly play: Play };
  readonly thrownIn?: 'stock' | 'redeal';
}

/** What an onlooker knows of a table. Messages are drawn from this and a `SeatView`, never from the table. */
export interface TableView {
  readonly id: TableId;
  readonly serverId: string;
  readonly pace: Pace;
  readonly level: Level;
  readonly hands?: number;
  readonly played: number;
  readonly chairs: readonly (Sitter | null)[];
  readonly queue: readonly PlayerId[];
  readonly closers: readonly PlayerId[];
  /** Of the seed behind the next deal. */
  readonly hash: string;
  readonly position: Position;
  readonly inMidHand: boolean;
  readonly whyNoDeal?: TableRefusal['code'];
  readonly paused: boolean;
  readonly awaited: readonly PlayerId[];
  readonly deadline: number;
  readonly current?: TableHandView;
  readonly closed?: Closing;
}

function tableHandView({ book, players, hand, entry }: TableHand): TableHandView {
  const result = handResult(hand);
  const ending = result && hand.play && { result, play: hand.play };
  return { book, players, entry, ending, hand: publicView(hand), thrownIn: hand.thrownIn };
}

export function tableView(table: Table): TableView {
  const { id, serverId, pace, level, hands, played, chairs, queue, closers, closed } = table;
  return {
    hash: hashOf(table.seed),
    position: positionOf(table),
    inMidHand: isInMidHand(table),
    whyNoDeal: whyNoDeal(table),
    paused: table.wait.pause !== undefined,
    awaited: peopleAwaited(table),
    deadline: deadlineOf(table),
    current: table.current && tableHandView(table.current),
    ...{ id, serverId, pace, level, hands, played, chairs, queue, closers, closed },
  };
}

/** Nothing for anyone who holds no cards in the present hand. */
export function ownView(table: Table, player: PlayerId): SeatView | undefined {
  const seat = seatOf(table, player);
  return table.current && seat !== undefined ? seatView(table.current.hand, seat) : undefined;
}
