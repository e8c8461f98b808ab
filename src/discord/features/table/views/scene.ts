import type { Bid } from '../../../../engine/contracts.js';
import type { Move } from '../../../../engine/moves.js';
import { type BySeat, bySeat } from '../../../../engine/seats.js';
import type { Total } from '../../../../ledger/evenings/evenings.js';
import type { TableHandView, TableView } from '../../../../table/view.js';
import type { Display } from '../../../ui/display.js';
import type { Names } from '../../../ui/names.js';
import type { CardStyle } from '../../../ui/cards.js';

/** All that a table's public messages are drawn from. It holds no hidden card. */
export interface Scene extends Display, CardStyle {
  readonly table: TableView;
  readonly names: Names;
  readonly pot: number;
  /** Between hands, the evening’s totals in the book of the last one. */
  readonly totals: readonly Total[];
  /** Why the bot cannot post here. */
  readonly trouble: string | undefined;
}

/** What a player has asked their private message to show. */
export interface Focus {
  readonly menu?: Bid | 'touts';
  readonly confirm?: Move;
  readonly aside?: 'lastTrick' | 'trumps' | 'why' | 'hint';
  readonly hint?: Move;
  readonly note?: string;
}

export function seatNames({ names }: Scene, { players }: TableHandView): BySeat<string> {
  return bySeat((seat) => names.inert(players[seat]));
}
