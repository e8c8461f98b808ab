import { startHand } from '../engine/hand.js';
import { must } from '../util/must.js';
import { bySeat } from '../engine/seats.js';
import { fairDeal } from '../ledger/journal/fair-deal.js';
import { isAway, isInMidHand, type Refusal, sittersOf, type Table } from './table.js';

/** What a deal needs from outside. */
export interface Cut {
  /** The id of the press that deals, which the host could not know when it chose the seed. */
  readonly press: string;
  /** The secret for the deal after this one. */
  readonly nextSeed: string;
}

export function whyNoDeal(table: Table): Refusal | undefined {
  if (table.closed) return 'closed';
  if (isInMidHand(table)) return 'inMidHand';
  if (table.chairs.includes(null)) return 'notFull';
  return sittersOf(table).some(isAway) ? 'someoneAway' : undefined;
}

export function dealNext(table: Table, { press, nextSeed }: Cut, now: number): Table | Refusal {
  const refusal = whyNoDeal(table);
  if (refusal) return refusal;
  const { chairs, rules, seed } = table;
  const dealer = table.round ? (table.dealer + 1) % chairs.length : table.dealer;
  return {
    ...table,
    dealer,
    seed: nextSeed,
    wait: { since: now, consult: !rules.legen },
    round: {
      number: (table.round?.number ?? 0) + 1,
      book: sittersOf(table).some(({ computer }) => computer) ? 'practice' : 'online',
      // The four to the dealer's left. With five at the table, that leaves the dealer out.
      players: bySeat((seat) => must(chairs[(dealer + 1 + seat) % chairs.length], 'a player').player),
      seed,
      press,
      hand: startHand(rules, fairDeal(rules.deck, seed, press)),
    },
  };
}

/** The press that fills the last free chair also deals. */
export function dealIfFilled(before: Table, after: Table | Refusal, cut: Cut, now: number): Table | Refusal {
  const isFilled = typeof after !== 'string' && before.chairs.includes(null) && !whyNoDeal(after);
  return isFilled ? dealNext(after, cut, now) : after;
}
