import { type Card, handSize, without } from './cards.js';
import { type Contract, CONTRACTS } from './contracts.js';
import type { Deal } from './deal.js';
import type { Rules } from './rules.js';
import { FOREHAND, type Seat, SEATS, withSeat } from './seats.js';
import { type Board, calledCard, layCard, seatOnTurn } from './tricks.js';

/** The card play with all four hands open. */
export interface Play extends Board {
  /** After a Hochzeit's exchange. Sides and runners are read from here. */
  readonly atFirstLead: Deal;
  readonly held: Deal;
}

export function startPlay(rules: Rules, contract: Contract, hands: Deal): Play {
  return {
    rules,
    contract,
    tricks: [],
    trick: { leader: FOREHAND, cards: [] },
    atFirstLead: hands,
    held: hands,
  };
}

/** The play after a legal card by the seat on turn. */
export function playCard(play: Play, card: Card): Play {
  const seat = seatOnTurn(play.trick);
  const held = withSeat(play.held, seat, without(play.held[seat], card));
  return { ...layCard(play, card), atFirstLead: play.atFirstLead, held };
}

/** Moves one card between hands, as both halves of a Hochzeit's exchange do. */
export function handOver(hands: Deal, card: Card, from: Seat, to: Seat): Deal {
  return withSeat(withSeat(hands, from, without(hands[from], card)), to, [...hands[to], card]);
}

/** Whoever was dealt the called card, or the partner that the contract names. */
export function partnerOf({ contract, atFirstLead }: Play): Seat | undefined {
  const called = calledCard(contract);
  return called ? SEATS.find((seat) => atFirstLead[seat].includes(called)) : contract.partner;
}

/** The declarer, then the partner. Nobody in a Ramsch. */
export function declarersOf(play: Play): Seat[] {
  return [play.contract.declarer, partnerOf(play)].filter((seat) => seat !== undefined);
}

/** A Tout or a Bettel ends with the trick that breaks its promise; a Sie is not played. */
export function isOver({ contract, rules, tricks }: Board): boolean {
  const { goal } = CONTRACTS[contract.kind];
  const winner = tricks.at(-1)?.winner;
  if (goal === 'laidDown' || tricks.length === handSize(rules.deck)) return true;
  if (winner === undefined) return false;
  return contract.tout ? winner !== contract.declarer : goal === 'noTrick' && winner === contract.declarer;
}

export function cardsTaken({ tricks }: Pick<Board, 'tricks'>, seats: readonly Seat[]): Card[] {
  return tricks.filter(({ winner }) => seats.includes(winner)).flatMap(({ cards }) => cards);
}
