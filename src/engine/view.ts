import { type Auction, openOffer, type Question, questionOf } from './auction.js';
import type { Card } from './cards.js';
import type { Contract } from './contracts.js';
import { cardsOf, type Hand, legalMoves, type Phase, phaseOf, waitingFor } from './hand.js';
import type { Move } from './moves.js';
import { partnerOf } from './play.js';
import { type Ranking, rankingOf, usualRanking } from './ranking.js';
import type { Rules } from './rules.js';
import { FOREHAND, type Seat } from './seats.js';
import { type Board, calledCard, playedCards, type TakenTrick, type Trick } from './tricks.js';

/** What an onlooker knows. Built field by field, so that nothing hidden gets in by accident. */
export interface PublicView {
  readonly rules: Rules;
  readonly phase: Phase;
  readonly waitingFor: readonly Seat[];
  /** Who has laid; told once all four have decided. */
  readonly laid: readonly Seat[];
  readonly auction: Auction;
  /** Only during the auction. */
  readonly question?: Question;
  readonly contract?: Contract;
  /** The declarer's partner, once announced. */
  readonly partner?: Seat;
  readonly doubled: readonly Seat[];
  readonly tricks: readonly TakenTrick[];
  readonly trick: Trick;
}

/** What one player knows: all that buttons and computer players ever get. */
export interface SeatView extends PublicView {
  readonly seat: Seat;
  /** Sorted for the contract. */
  readonly cards: readonly Card[];
  readonly legal: readonly Move[];
  /** The card passed back in a Hochzeit, for the two who saw it. */
  readonly returned?: Card;
}

/** The called card's holder is announced when it is played, or when they say Re or Resupra. */
function announcedPartner({ play, doubled }: Hand): Seat | undefined {
  if (!play) return undefined;
  const partner = partnerOf(play);
  const called = calledCard(play.contract);
  if (partner === undefined || !called) return partner;
  return doubled.includes(partner) || playedCards(play).includes(called) ? partner : undefined;
}

export function publicView(hand: Hand): PublicView {
  const phase = phaseOf(hand);
  return {
    rules: hand.rules,
    phase,
    waitingFor: waitingFor(hand),
    laid: phase === 'legen' ? [] : hand.laid,
    auction: hand.auction,
    question: phase === 'auction' ? questionOf(hand.auction) : undefined,
    contract: hand.play?.contract,
    partner: announcedPartner(hand),
    doubled: hand.doubled,
    tricks: hand.play?.tricks ?? [],
    trick: hand.play?.trick ?? { leader: FOREHAND, cards: [] },
  };
}

export function seatView(hand: Hand, seat: Seat): SeatView {
  const view = publicView(hand);
  const offer = openOffer(hand.auction);
  return {
    seat,
    cards: rankingIn(view).sorted(cardsOf(hand, seat)),
    legal: legalMoves(hand, seat),
    returned: seat === offer?.seat || seat === offer?.taker ? hand.returned : undefined,
    ...view,
  };
}

export function rankingIn({ contract, rules }: PublicView): Ranking {
  return contract ? rankingOf(contract, rules.deck) : usualRanking(rules.deck);
}

/** None until a contract is named. */
export function boardIn({ rules, contract, tricks, trick }: PublicView): Board | undefined {
  return contract && { rules, contract, tricks, trick };
}
