import { type CardSet, has, sizeOf } from '../../engine/card-sets.js';
import type { Card } from '../../engine/cards.js';
import type { Seat } from '../../engine/seats.js';
import { playedCards } from '../../engine/tricks.js';
import { clamp } from '../../util/clamp.js';
import type { BitBoard, Hands } from '../bits/bit-board.js';
import { customaryCards, heuristicCard, playableCards } from '../heuristic/cards.js';
import { distinctCards } from '../obvious.js';
import { policyFor, type Noise } from '../policy/policy.js';
import type { Evidence } from '../reasons.js';
import { chanceOf, compare, type Comparison, type Hurdle, meanOf, type Option } from './compare.js';
import { between, Outcomes } from './outcomes.js';
import { playOut, noiseFor } from './playout.js';
import { boardOf } from './reading.js';
import { type Decision, doublingsIn, type Thinking } from './thinking.js';

/** What it takes to leave the rule-of-thumb card. A partner reads the customs, and most of all the first lead. */
const HURDLES = {
  withinCustom: { worth: 0.05, errors: 0.5 },
  againstCustom: { worth: 1, errors: 1.65 },
  againstFirstLead: { worth: 4, errors: 2 },
} satisfies Record<string, Hurdle>;

/**
 * How much the solver's result counts beside a playout's. The solver finds lines that the model misses, but it takes
 * every seat to see all cards. With few cards left the model misses little, and what the others cannot know decides.
 */
function solverShare({ contract, tricksLeft, unplayed }: BitBoard, solvedTricks: number): number {
  if (contract.kind === 'ramsch' || tricksLeft > solvedTricks) return 0;
  return clamp((sizeOf(unplayed) - 8) / 16, 0, 1);
}

function opposingCards(board: BitBoard, hands: Hands, seat: Seat): CardSet {
  const declarers = board.declarersIn(hands);
  return hands.reduce(
    (cards, hand, other) => (has(declarers, other) === has(declarers, seat) ? cards : cards | hand),
    0,
  );
}

/** Makes an option of any legal card. */
export function cardOptions({
  view,
  random,
  solvedTricks,
}: Thinking): (card: Card, hurdle?: Hurdle) => Option<Card> {
  const start = boardOf(view);
  const policy = policyFor(start.contract);
  const outcomes = new Outcomes(start, view.seat, doublingsIn(view));
  const share = solverShare(start, solvedTricks);
  // In one deal, every option gets the same noise, so that it cancels out.
  let last: { hands: Hands; noise: Noise } | undefined;
  return (card, hurdle) => {
    const after = start.after(start.layout.placeOf(card));
    return {
      item: card,
      hurdle,
      outcomeIn(hands) {
        if (last?.hands !== hands)
          last = { hands, noise: noiseFor(opposingCards(start, hands, view.seat), random) };
        const played = outcomes.of(playOut(after.copy(), hands, policy, last.noise), hands);
        return share === 0 ? played : between(played, outcomes.of(after, hands), share);
      },
    };
  };
}

export function evidenceIn({ best, usual }: Comparison<Card>): Evidence {
  return {
    chance: chanceOf(best),
    usualChance: chanceOf(usual),
    points: meanOf(best, ({ points }) => points) - meanOf(usual, ({ points }) => points),
  };
}

export function bestCard(thinking: Thinking): Decision {
  const { view } = thinking;
  const usual = heuristicCard(view);
  const customary = customaryCards(view);
  const [, ...others] = distinctCards(view, [...new Set([usual, ...customary, ...playableCards(view)])]);
  const breach = playedCards(view).length === 0 ? HURDLES.againstFirstLead : HURDLES.againstCustom;
  const optionOf = cardOptions(thinking);
  const rivals = others.map((card) =>
    optionOf(card, customary.includes(card) ? HURDLES.withinCustom : breach),
  );
  const found = rivals.length > 0 ? compare(thinking, optionOf(usual), rivals) : undefined;
  if (!found || found.best === found.usual) return { move: { type: 'play', card: usual } };
  return { move: { type: 'play', card: found.best.item }, evidence: evidenceIn(found) };
}
