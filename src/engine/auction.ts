import type { Card } from './cards.js';
import type { Bid } from './contracts.js';
import { bidsFor, gamesFor, loneTrump } from './eligibility.js';
import { mussCalls } from './forced.js';
import type { Action, Move } from './moves.js';
import { must } from '../util/must.js';
import type { Rules } from './rules.js';
import { LAST_SPEAKER, type Seat, seatAfter, SEATS } from './seats.js';

/** A Hochzeit offered: the trump lies face up. */
export interface Offer {
  readonly seat: Seat;
  readonly card: Card;
  readonly declined: number;
  readonly taker?: Seat;
}

/** Everything here is said aloud. */
export interface Auction {
  /** Each seat's first word, from forehand on. */
  readonly words: readonly ('pass' | 'volunteer')[];
  readonly offers: readonly Offer[];
  /** In the order made; the last is the standing bid. */
  readonly bids: readonly { readonly seat: Seat; readonly bid: Bid }[];
  readonly yielded: readonly Seat[];
  /** Who has to play a Muss. They own up to the Eichel-Ober only once all have passed. */
  readonly obliged?: Seat;
}

export const NEW_AUCTION: Auction = { words: [], offers: [], bids: [], yielded: [] };

/** The question that the auction is waiting on, and for whom. */
export interface Question {
  readonly seat: Seat;
  readonly about: 'word' | 'offer' | 'return' | 'bid' | 'declare' | 'allPassed' | 'muss';
}

/** The offer that is being asked round, or that was taken. */
export function openOffer(auction: Auction): Offer | undefined {
  return auction.offers.find((offer) => offer.declined < 3);
}

function contenders(auction: Auction): Seat[] {
  return SEATS.filter((seat) => auction.words[seat] === 'volunteer' && !auction.yielded.includes(seat));
}

export function questionOf(auction: Auction): Question {
  if (auction.obliged !== undefined) return { about: 'muss', seat: auction.obliged };

  const offer = openOffer(auction);
  if (offer?.taker !== undefined) return { about: 'return', seat: offer.taker };
  if (offer) return { about: 'offer', seat: seatAfter(offer.seat, offer.declined + 1) };

  const speaker = SEATS[auction.words.length];
  if (speaker !== undefined) return { about: 'word', seat: speaker };

  const [earlier, later] = contenders(auction);
  if (earlier === undefined) return { about: 'allPassed', seat: LAST_SPEAKER };
  if (later === undefined) return { about: 'declare', seat: earlier };
  return { about: 'bid', seat: auction.bids.at(-1)?.seat === later ? earlier : later };
}

/** The bids open to a seat: the earliest contender may hold the standing bid, the others must go higher. */
function openBids(auction: Auction, seat: Seat, cards: readonly Card[], rules: Rules): Bid[] {
  const isEarliest = (contenders(auction)[0] ?? seat) === seat;
  const standing = rules.contracts.indexOf(auction.bids.at(-1)?.bid ?? 'rufspiel');
  return bidsFor(cards, rules).filter(
    (bid) => rules.contracts.indexOf(bid) >= standing + (isEarliest ? 0 : 1),
  );
}

function answers(auction: Auction, { about, seat }: Question, cards: readonly Card[], rules: Rules): Move[] {
  const bids = openBids(auction, seat, cards, rules);
  switch (about) {
    case 'word':
      return bids.length > 0 ? [{ type: 'pass' }, { type: 'volunteer' }] : [{ type: 'pass' }];
    case 'offer':
      return [{ type: 'decline' }, { type: 'accept' }];
    case 'return':
      return cards.map((card) => ({ type: 'return', card }));
    case 'bid': {
      const raises = bids.map((bid): Move => ({ type: 'bid', bid }));
      // "Play" binds, so the second volunteer has to open.
      return auction.bids.length > 0 ? [{ type: 'yield' }, ...raises] : raises;
    }
    case 'declare':
      return bids.flatMap((bid) =>
        gamesFor(bid, cards, rules.deck).map(({ suit }): Move => ({
          type: 'declare',
          bid,
          ...(suit && { suit }),
        })),
      );
    case 'allPassed':
      return [{ type: 'stock' }, { type: 'ramsch' }];
    case 'muss':
      return mussCalls(cards, rules.deck).map((card) => ({ type: 'call', card }));
  }
}

function mayOffer(auction: Auction, seat: Seat, cards: readonly Card[], rules: Rules): boolean {
  return (
    rules.allowHochzeit &&
    auction.words[seat] === undefined &&
    !auction.words.includes('volunteer') &&
    !openOffer(auction) &&
    !auction.offers.some((offer) => offer.seat === seat) &&
    loneTrump(cards, rules.deck) !== undefined
  );
}

export function auctionMoves(auction: Auction, seat: Seat, cards: readonly Card[], rules: Rules): Move[] {
  const question = questionOf(auction);
  const moves = question.seat === seat ? answers(auction, question, cards, rules) : [];
  return mayOffer(auction, seat, cards, rules) ? [...moves, { type: 'offer' }] : moves;
}

/** The auction after a legal move by a seat that holds `cards`. */
export function speak(
  auction: Auction,
  { seat, move }: Action,
  cards: readonly Card[],
  rules: Rules,
): Auction {
  const answered = (change: (offer: Offer) => Offer): Auction => ({
    ...auction,
    offers: auction.offers.map((offer) => (offer === openOffer(auction) ? change(offer) : offer)),
  });
  switch (move.type) {
    case 'pass':
    case 'volunteer':
      return { ...auction, words: [...auction.words, move.type] };
    case 'offer': {
      const card = must(loneTrump(cards, rules.deck), 'the trump to offer');
      return { ...auction, offers: [...auction.offers, { seat, card, declined: 0 }] };
    }
    case 'accept':
      return answered((offer) => ({ ...offer, taker: seat }));
    case 'decline':
      return answered((offer) => ({ ...offer, declined: offer.declined + 1 }));
    case 'bid':
      return { ...auction, bids: [...auction.bids, { seat, bid: move.bid }] };
    case 'yield':
      return { ...auction, yielded: [...auction.yielded, seat] };
    default:
      return auction;
  }
}
