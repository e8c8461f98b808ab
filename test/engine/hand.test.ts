import { describe, expect, it } from 'vitest';
import { parseCards } from '../../src/engine/cards.js';
import { KINDS } from '../../src/engine/contracts.js';
import { act, type Hand, legalMoves, startHand } from '../../src/engine/hand.js';
import { actionSchema, makeMove } from '../../src/engine/moves.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { bySeat, type Seat, SEATS } from '../../src/engine/seats.js';
import { sumOf } from '../../src/ledger/import/sheet/sheet.js';
import { fairDeal } from '../../src/ledger/journal/fair-deal.js';
import { RUFSPIEL } from '../support/playing.js';
import { playAtRandom } from '../support/random-play.js';

function after(actions: string, hands = RUFSPIEL, rules = DEFAULT_RULES) {
  const start = startHand(
    rules,
    bySeat((seat) => parseCards(hands[seat]!)),
  );
  return actions.split(' ').reduce((hand, action) => act(hand, actionSchema.parse(action)), start);
}
const legal = (hand: Hand, seat: Seat) => legalMoves(hand, seat).map(makeMove);
const CALLED = '0:volunteer 1:pass 2:pass 3:pass 0:declare.rufspiel.E';

describe('the auction', () => {
  it('lets a player call only an ace that they lack, in a suit that they hold', () => {
    const calls = legal(after('0:volunteer 1:pass 2:pass 3:pass'), 0).filter((move) =>
      move.includes('rufspiel'),
    );
    expect(calls).toEqual(['declare.rufspiel.E', 'declare.rufspiel.G']);
  });

  it('makes the later player bid above a Rufspiel, and lets the earlier one hold', () => {
    const both = '0:volunteer 1:volunteer 2:pass 3:pass';
    expect(legal(after(both), 1)).not.toContain('bid.rufspiel');
    expect(legal(after(both), 1)).not.toContain('yield');
    expect(legal(after(`${both} 1:bid.wenz`), 0)).toEqual(
      expect.arrayContaining(['yield', 'bid.wenz', 'bid.solo']),
    );
    expect(legal(after(`${both} 1:bid.wenz`), 0)).not.toContain('bid.bettel');
    expect(legal(after(`${both} 1:bid.wenz 0:bid.wenz`), 1)).not.toContain('bid.wenz');
  });
});

describe('the called ace', () => {
  const long = [
    'EO GO HO EU HA HT E7 G7',
    'SO GU HK S9 S8 GA GT S7',
    'HU H9 EK EA E8 E9 SA ST',
    'SU H7 ET G9 G8 SK H8 GK',
  ];

  it('must be played when its suit is led', () => {
    expect(legal(after(`${CALLED} 0:E7 1:EK`), 2)).toEqual(['EA']);
  });

  it('may not be discarded', () => {
    expect(legal(after(`${CALLED} 0:G7 1:GA`, long), 2)).not.toContain('EA');
    expect(
      legal(after(`${CALLED} 0:G7 1:GA`, long, { ...DEFAULT_RULES, discardCalledAce: true }), 2),
    ).toContain('EA');
  });

  it('may run away only with four of the suit', () => {
    expect(legal(after(`${CALLED} 0:HT 1:HK 2:HU 3:H7`), 2)).not.toContain('E8');
    expect(legal(after(`${CALLED} 0:HT 1:HK 2:HU 3:H7`, long), 2)).toContain('E8');
  });
});

it('allows Contra to the defenders and Re to the declarers, until the second card', () => {
  const doublers = (actions: string) =>
    SEATS.filter((seat) => legal(after(actions), seat).some((move) => move.startsWith('double')));
  expect(doublers(`${CALLED} 0:EO`)).toEqual([1, 3]);
  expect(doublers(`${CALLED} 0:EO 3:double.1`)).toEqual([0, 2]);
  expect(doublers(`${CALLED} 0:EO 1:HK`)).toEqual([]);
});

it('never sticks, loses a card or makes money, under random house rules', () => {
  expect([...playAtRandom(2000, 'ci')]).toEqual(
    expect.arrayContaining([...KINDS.filter((kind) => kind !== 'sie'), 'stock', 'redeal']),
  );
});

it('deals every card to every seat equally often', () => {
  const deals = 4000;
  const counts = new Map<string, number>();
  for (let press = 0; press < deals; press++)
    for (const [seat, cards] of fairDeal('long', 'a seed', String(press)).entries())
      for (const card of cards) counts.set(card + String(seat), (counts.get(card + String(seat)) ?? 0) + 1);
  const chiSquare = sumOf(Array.from(counts.values(), (count) => (count - deals / 4) ** 2 / (deals / 4)));
  expect(counts.size).toBe(128);
  // With 93 degrees of freedom, a fair shuffle exceeds this about once in a thousand seeds.
  expect(chiSquare).toBeLessThan(146);
});
