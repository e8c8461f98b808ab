import type { Card } from '../../engine/cards.js';
import { EICHEL_OBER, mussCalls, mussWith } from '../../engine/forced.js';
import { layoutOf } from '../../engine/layout.js';
import type { Rules } from '../../engine/rules.js';
import { LAST_SPEAKER } from '../../engine/seats.js';
import type { SeatView } from '../../engine/view.js';
import { most } from '../choose.js';
import { surplusOf } from './strength.js';

export function cardToCall(cards: readonly Card[], { deck }: Rules): Card {
  return most(mussCalls(cards, deck), (card) => {
    const layout = layoutOf(mussWith(card), deck);
    return surplusOf(layout, layout.setOf(cards));
  });
}

/** Whether a pass is sure to bring the seat the same call as a Rufspiel, with relief and without Contra. */
export function passesIntoRelief({ rules, seat, cards, auction }: SeatView): boolean {
  const isLast = seat === LAST_SPEAKER && !auction.words.includes('volunteer');
  return rules.allPass === 'muss' && rules.mussRelief && isLast && cards.includes(EICHEL_OBER);
}
