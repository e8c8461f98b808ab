import { type Card, type Deck, DECKS, handSize } from './cards.js';
import { type Contract, CONTRACTS } from './contracts.js';
import type { Deal } from './deal.js';
import { callableSuits, holdsSie, loneTrump } from './eligibility.js';
import { EICHEL_OBER, eichelOberIn, kreuzOf, mussCalls } from './forced.js';
import { handOver, isOver, type Play, playCard, startPlay } from './play.js';
import { type Price, priceOf } from './price.js';
import type { HandRecord } from './record.js';
import type { Result } from './result.js';
import { resultOf } from './score.js';
import { FOREHAND, type Seat, seatOpposite } from './seats.js';
import { calledCard, seatOnTurn } from './tricks.js';
import { type Attempt, ok, type Refusal, type Refused, refusedWith } from '../util/attempt.js';
import { type CardRefusal, cardRefusal } from './legal-cards.js';

/** Why a record does not replay. Records are read by programs and operators, so this is plain English. */
export interface RecordFault extends Refusal<'badRecord' | 'illegalPlay'> {
  readonly reason: string;
  /** The card that may not be played, counting from 1. */
  readonly play?: number;
}

export function badRecord(reason: string): Refused<RecordFault> {
  return refusedWith({ code: 'badRecord', reason });
}

export function illegalPlay(index: number, reason: string): Refused<RecordFault> {
  return refusedWith({ code: 'illegalPlay', play: index + 1, reason });
}

const BROKEN_RULES: Record<CardRefusal, string> = {
  notHeld: 'does not hold that card',
  mustFollowSuit: 'must follow suit',
  mustFollowTrump: 'must follow with a trump',
  mustPlayCalledAce: 'must play the called card',
  cannotRunAway: 'has too few cards of the called suit to run away',
  cannotDiscardCalledAce: 'may not discard the called card before the last trick',
};

function dealFault({ hands, rules: { deck } }: HandRecord): string | undefined {
  const uneven = hands.findIndex((cards) => cards.length !== handSize(deck));
  if (uneven !== -1) return `seat ${uneven} does not have ${handSize(deck)} cards`;
  const cards = hands.flat();
  const stranger = cards.find((card) => !DECKS[deck].includes(card));
  if (stranger) return `${stranger} is not in the ${deck} deck`;
  const twice = cards.find((card, index) => cards.indexOf(card) !== index);
  return twice && `${twice} is dealt twice`;
}

/** Why a declarer who was dealt these cards cannot have made the contract's call. */
export function callFault(contract: Contract, cards: readonly Card[], deck: Deck): string | undefined {
  const { kind, suit, declarer } = contract;
  const called = calledCard(contract);
  if (!called || !suit) return undefined;
  const refusal = `seat ${String(declarer)} may not call ${called}`;
  if (kind !== 'muss') return callableSuits(cards, deck).includes(suit) ? undefined : refusal;
  if (!cards.includes(EICHEL_OBER)) return `seat ${String(declarer)} needs ${EICHEL_OBER} for a Muss`;
  const calls = mussCalls(cards, deck);
  return calls.includes(called) ? undefined : `${refusal}, only ${calls.join(' or ')}`;
}

/** The hands at the first lead, or why the declarer's hand does not allow the contract. */
function handsAtFirstLead({ hands, contract, rules: { deck } }: HandRecord): Attempt<Deal, RecordFault> {
  const { declarer, partner, returned } = contract;
  if (declarer === undefined) return ok(hands);
  const { sides, goal } = CONTRACTS[contract.kind];
  const cards = hands[declarer];
  const miscall = callFault(contract, cards, deck);
  if (miscall) return badRecord(miscall);
  if (goal === 'laidDown' && !holdsSie(cards, deck)) return badRecord(`seat ${declarer} does not hold a Sie`);
  if (sides !== 'offered' || partner === undefined || !returned) return ok(hands);

  const trump = loneTrump(cards, deck);
  if (!trump) return badRecord(`seat ${declarer} needs exactly one trump for a Hochzeit`);
  const taken = handOver(hands, trump, declarer, partner);
  if (!taken[partner].includes(returned))
    return badRecord(`seat ${partner} does not hold ${returned} to return`);
  return ok(handOver(taken, returned, partner, declarer));
}

type Named = Pick<HandRecord, 'contract' | 'rules'>;

/** A record may name either seat of the declaring side, or neither, since the side follows from the rules. */
function kreuzIn({ contract, rules }: Named, eichelOber: Seat | undefined): Attempt<Contract, RecordFault> {
  const { declarer, partner } = contract;
  const named = declarer ?? (partner === undefined ? undefined : seatOpposite(partner));
  const byForehand = rules.kreuzDeclarer === 'forehand';
  const decisive = byForehand ? FOREHAND : (eichelOber ?? named);
  if (decisive === undefined)
    return badRecord(`the side with ${EICHEL_OBER} is not known: give the declarer`);
  if (named === undefined || named === decisive || named === seatOpposite(decisive))
    return ok(kreuzOf(rules, decisive));
  const side = byForehand ? 'forehand’s side' : `the side with ${EICHEL_OBER}`;
  return badRecord(`seat ${named} does not declare this Kreuz: ${side} does`);
}

/** The public part of a record's contract. `eichelOber` is that card's holder, as far as the reader knows. */
export function contractOf(record: Named, eichelOber: Seat | undefined): Attempt<Contract, RecordFault> {
  const { kind, suit, rank, tout, declarer, partner } = record.contract;
  const { sides, goal } = CONTRACTS[kind];
  if (kind === 'kreuz') return kreuzIn(record, eichelOber);
  if (kind === 'muss' && eichelOber !== undefined && eichelOber !== declarer)
    return badRecord(`seat ${eichelOber} holds ${EICHEL_OBER}, and so has to play the Muss`);
  return ok({
    kind,
    tout,
    declarer,
    ...(goal !== 'laidDown' && { suit }),
    ...(rank && { rank }),
    ...(sides === 'offered' && { partner }),
  });
}

/** The position after a record's cards, finished or not. */
export function playOf(record: HandRecord): Attempt<Play, RecordFault> {
  const misdeal = dealFault(record);
  const contract = misdeal ? badRecord(misdeal) : contractOf(record, eichelOberIn(record.hands));
  if (!contract.ok) return contract;
  const hands = handsAtFirstLead(record);
  if (!hands.ok) return hands;

  let play = startPlay(record.rules, contract.value, hands.value);
  for (const [index, card] of record.plays.entries()) {
    if (isOver(play)) return illegalPlay(index, `${card}: the hand is already over`);
    const seat = seatOnTurn(play.trick);
    const refusal = cardRefusal(play, play.held[seat], card);
    if (refusal) return illegalPlay(index, `${card}: seat ${seat} ${BROKEN_RULES[refusal]}`);
    play = playCard(play, card);
  }
  return ok(play);
}

export interface Replayed {
  readonly play: Play;
  readonly result: Result;
  readonly price: Price;
}

export function replay(record: HandRecord): Attempt<Replayed, RecordFault> {
  const played = playOf(record);
  if (!played.ok) return played;
  const play = played.value;
  if (!isOver(play)) return badRecord(`the hand is not over after ${record.plays.length} cards`);
  const result = resultOf(play, record);
  return ok({ play, result, price: priceOf(result, record.rules) });
}
