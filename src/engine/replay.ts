import { DECKS, handSize } from './cards.js';
import { type Contract, CONTRACTS } from './contracts.js';
import type { Deal } from './deal.js';
import { callableSuits, holdsSie, loneTrump } from './eligibility.js';
import { handOver, isOver, type Play, playCard, startPlay } from './play.js';
import { type Price, priceOf } from './price.js';
import type { HandRecord } from './record.js';
import type { Result } from './result.js';
import { resultOf } from './score.js';
import { type CardRefusal, cardRefusal, seatOnTurn } from './tricks.js';

/** Why a record does not replay. Records are read by programs and operators, so this is plain English. */
export interface RecordFault {
  readonly error: string;
  /** The card that may not be played, counting from 1. */
  readonly illegalPlay?: number;
}

const BROKEN_RULES: Record<CardRefusal, string> = {
  notHeld: 'does not hold that card',
  mustFollowSuit: 'must follow suit',
  mustFollowTrump: 'must follow with a trump',
  mustPlayCalledAce: 'must play the called ace',
  cannotRunAway: 'has too few cards of the called suit to run away',
  cannotDiscardCalledAce: 'may not discard the called ace before the last trick',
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

/** The hands at the first lead, or why the declarer's hand does not allow the contract. */
function handsAtFirstLead({ hands, contract, rules: { deck } }: HandRecord): Deal | string {
  const { declarer, partner, suit, returned } = contract;
  if (declarer === undefined) return hands;
  const { sides, goal } = CONTRACTS[contract.kind];
  const cards = hands[declarer];
  if (sides === 'called' && suit && !callableSuits(cards, deck).includes(suit))
    return `seat ${declarer} may not call ${suit}A`;
  if (goal === 'laidDown' && !holdsSie(cards, deck)) return `seat ${declarer} does not hold a Sie`;
  if (sides !== 'offered' || partner === undefined || !returned) return hands;

  const trump = loneTrump(cards, deck);
  if (!trump) return `seat ${declarer} needs exactly one trump for a Hochzeit`;
  const taken = handOver(hands, trump, declarer, partner);
  if (!taken[partner].includes(returned)) return `seat ${partner} does not hold ${returned} to return`;
  return handOver(taken, returned, partner, declarer);
}

/** The public part of a record's contract. */
export function contractOf({ kind, suit, tout, declarer, partner }: HandRecord['contract']): Contract {
  const { sides, goal } = CONTRACTS[kind];
  return {
    kind,
    tout,
    declarer,
    ...(goal !== 'laidDown' && { suit }),
    ...(sides === 'offered' && { partner }),
  };
}

/** The position after a record's cards, finished or not. */
export function playOf(record: HandRecord): Play | RecordFault {
  const hands = dealFault(record) ?? handsAtFirstLead(record);
  if (typeof hands === 'string') return { error: hands };

  let play = startPlay(record.rules, contractOf(record.contract), hands);
  for (const [index, card] of record.plays.entries()) {
    const illegalPlay = index + 1;
    if (isOver(play)) return { illegalPlay, error: `${card}: the hand is already over` };
    const seat = seatOnTurn(play.trick);
    const refusal = cardRefusal(play, play.held[seat], card);
    if (refusal) return { illegalPlay, error: `${card}: seat ${seat} ${BROKEN_RULES[refusal]}` };
    play = playCard(play, card);
  }
  return play;
}

export interface Replayed {
  readonly play: Play;
  readonly result: Result;
  readonly price: Price;
}

export function replay(record: HandRecord): Replayed | RecordFault {
  const play = playOf(record);
  if ('error' in play) return play;
  if (!isOver(play)) return { error: `the hand is not over after ${record.plays.length} cards` };
  const result = resultOf(play, record);
  return { play, result, price: priceOf(result, record.rules) };
}
