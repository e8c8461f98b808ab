import { type Card, DECKS, suitOf } from '../../engine/cards.js';
import type { Contract } from '../../engine/contracts.js';
import { must } from '../../util/must.js';
import type { Colour, Ranking } from '../../engine/ranking.js';
import { type Seat, seatAfter, SEATS } from '../../engine/seats.js';
import { calledCard, cardsBySeat, playedCards, winnerOf } from '../../engine/tricks.js';
import { rankingIn, type SeatView } from '../../engine/view.js';

/** What an attentive player reads off the table. */
export class SeatKnowledge {
  readonly view: SeatView;
  readonly contract: Contract;
  readonly ranking: Ranking;
  /** The cards in the other three hands. */
  readonly unseen: readonly Card[];
  /** Who plays after this seat in the trick. */
  readonly behind: readonly Seat[];
  /** The card winning the trick so far. */
  readonly best: { readonly seat: Seat; readonly card: Card } | undefined;
  readonly #partner: Seat | undefined;

  constructor(view: SeatView) {
    const { trick, seat } = view;
    const seen = [...view.cards, ...playedCards(view)];
    this.view = view;
    this.contract = must(view.contract, 'the contract');
    this.ranking = rankingIn(view);
    this.unseen = DECKS[view.rules.deck].filter((card) => !seen.includes(card));
    this.behind = SEATS.slice(1, 4 - trick.cards.length).map((steps) => seatAfter(seat, steps));
    this.best = cardsBySeat(trick).find((played) => played.seat === winnerOf(trick, this.ranking));
    this.#partner = view.partner ?? this.#aceHolder();
  }

  get isDeclaring(): boolean {
    return this.#declares(this.view.seat) === true;
  }

  isFriend(seat: Seat): boolean {
    return this.#declares(seat) === this.isDeclaring;
  }

  readonly isTrump = (card: Card): boolean => this.ranking.colourOf(card) === 'trump';

  /** No higher card of its colour is out. */
  readonly isTop = (card: Card): boolean => this.outOver(card) === 0;

  /** How many cards of its colour the others hold above this one. */
  outOver(card: Card): number {
    return this.outIn(this.ranking.colourOf(card)).filter((other) => this.ranking.beats(other, card)).length;
  }

  outUnder(card: Card): number {
    return this.outIn(this.ranking.colourOf(card)).length - this.outOver(card);
  }

  outIn(colour: Colour): Card[] {
    return this.unseen.filter((card) => this.ranking.colourOf(card) === colour);
  }

  /** The seat's own cards of this card's colour. */
  besides(card: Card): Card[] {
    return this.view.cards.filter((held) => this.ranking.colourOf(held) === this.ranking.colourOf(card));
  }

  /** From 0 for the lowest card of a suit to about 1 for the highest trump. */
  heightOf(card: Card): number {
    const beaten = this.ranking.order.filter((other) => this.ranking.beats(card, other));
    return beaten.length / this.ranking.order.length;
  }

  isVoid(seat: Seat, colour: Colour): boolean {
    const { colourOf } = this.ranking;
    return (
      this.outIn(colour).length === 0 ||
      this.view.tricks.some(
        (trick) =>
          colourOf(must(trick.cards[0], 'the lead')) === colour &&
          cardsBySeat(trick).some((played) => played.seat === seat && colourOf(played.card) !== colour),
      )
    );
  }

  /** Whether the seat is on the declaring side. Undefined while nobody has shown the called ace. */
  #declares(seat: Seat): boolean | undefined {
    if (seat === this.contract.declarer || seat === this.#partner) return true;
    const isKnown = this.#partner !== undefined || !calledCard(this.contract);
    return isKnown || seat === this.view.seat || this.view.doubled.includes(seat) ? false : undefined;
  }

  /** This seat, or one that ran away: a round of the called suit without its ace leaves no other reading. */
  #aceHolder(): Seat | undefined {
    const ace = calledCard(this.contract);
    if (!ace) return undefined;
    if (this.view.cards.includes(ace)) return this.view.seat;
    return this.view.tricks.find(({ cards: [lead] }) => lead && this.ranking.colourOf(lead) === suitOf(ace))
      ?.leader;
  }
}
