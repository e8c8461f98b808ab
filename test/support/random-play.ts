import { isDeepStrictEqual } from 'node:util';
import { DECKS } from '../../src/engine/cards.js';
import { BIDS } from '../../src/engine/contracts.js';
import { deal, shuffled } from '../../src/engine/deal.js';
import { act, type Hand, handResult, legalMoves, phaseOf, startHand } from '../../src/engine/hand.js';
import { priceOf } from '../../src/engine/price.js';
import { recordOf, recordSchema } from '../../src/engine/record.js';
import { replay } from '../../src/engine/replay.js';
import { rulesSchema } from '../../src/engine/rules.js';
import { SEATS } from '../../src/engine/seats.js';
import { potShares } from '../../src/sitting/pot.js';
import { idsOf } from './sitting.js';
import { playedCards } from '../../src/engine/tricks.js';
import { sumOf } from '../../src/ledger/import/sheet/sheet.js';
import { type Chance, seeded } from './random.js';

export function randomRules(random: Chance) {
  const amount = () => random.pick([0, 1, 7, 10, 25, 100_000]);
  const flag = () => random(2) === 0;
  return rulesSchema.parse({
    ...Object.fromEntries(
      'partner solo step runner hochzeit bettel ramsch durchmarsch stock'
        .split(' ')
        .map((key) => [key, amount()]),
    ),
    ...Object.fromEntries(
      'minRunners minRunnersWenz minRunnersFarbwenz maxRunnersSolo'
        .split(' ')
        .map((key) => [key, 1 + random(14)]),
    ),
    ...Object.fromEntries(
      'allowHochzeit schwarzAsTout legen discardCalledAce mussRelief'.split(' ').map((key) => [key, flag()]),
    ),
    contracts: [
      random.pick(BIDS.filter((bid) => bid !== 'sie')),
      ...shuffled(BIDS, random).slice(random(BIDS.length)),
    ],
    deck: random.pick(['long', 'short']),
    maxContra: random(5),
    allPass: random.pick(['choice', 'stock', 'ramsch', 'redeal', 'muss', 'kreuz']),
    kreuzDeclarer: random.pick(['forehand', 'eichelOber']),
    ...(flag() && { wenz: amount() }),
    ...(flag() && { herzSolo: amount() }),
    stockRule: random.pick(['anyContract', 'rufspiel']),
    jungfrau: random.pick(['own', 'all', 'off']),
    durchmarschAt: random.pick(['allTricks', 'points91', 'off']),
    ramschTie: random.pick(['tricks', 'highestTrump']),
  });
}

/** Every state of a hand in which anyone makes any legal move, though most pass. */
export function randomHand(random: Chance, rules = randomRules(random)): Hand[] {
  const states = [startHand(rules, deal(rules.deck, random))];
  for (let hand = states[0]!; phaseOf(hand) !== 'over'; states.push(hand)) {
    const actions = SEATS.flatMap((seat) => legalMoves(hand, seat).map((move) => ({ seat, move })));
    if (actions.length === 0 || states.length > 200) throw new Error('The hand is stuck.');
    const pass = random(3) > 0 && actions.find(({ move }) => move.type === 'pass');
    hand = act(hand, pass || random.pick(actions));
  }
  return states;
}

/** Plays hands under random house rules with a pot, and throws at the first that breaks a law of the game. */
export function playAtRandom(count: number, seed: string) {
  const random = seeded(seed);
  const kinds = new Set<string>();
  let pot = 0;
  for (let nth = 0; nth < count; nth++) {
    const hand = randomHand(random).at(-1)!;
    const { rules, play } = hand;
    const result = handResult(hand);
    kinds.add(result?.kind ?? hand.thrownIn!);
    if (hand.thrownIn === 'stock') pot += 4 * rules.stock;
    if (!result || !play) continue;
    const { payout } = priceOf(result, rules);
    pot -= sumOf(potShares(result, idsOf('Anna Sepp Resi Tom'), pot, rules).map(({ amount }) => amount));
    const replayed = replay(recordSchema.parse(JSON.parse(JSON.stringify(recordOf(hand)))));
    const laws = {
      'cards are conserved': isDeepStrictEqual(
        [...playedCards(play), ...play.held.flat()].sort(),
        DECKS[rules.deck].toSorted(),
      ),
      'payouts are whole, and sum to zero': payout.every(Number.isInteger) && sumOf(payout) === 0,
      'the pot is whole, and never overdrawn': Number.isInteger(pot) && pot >= 0,
      'the record replays': replayed.ok && isDeepStrictEqual(replayed.value.price.payout, payout),
    };
    for (const [law, holds] of Object.entries(laws))
      if (!holds) throw new Error(`Hand ${nth}: not true that ${law}.`);
    if (pot > 1e9) pot = 0;
  }
  return kinds;
}
