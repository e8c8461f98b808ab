import type { Place } from '../../engine/card-sets.js';
import type { Card } from '../../engine/cards.js';
import { CONTRACTS } from '../../engine/contracts.js';
import type { Move } from '../../engine/moves.js';
import type { SeatView } from '../../engine/view.js';
import { clamp } from '../../util/clamp.js';
import type { Edge, Evidence, Purpose, Reason } from '../reasons.js';
import { reasonForBid, reasonForSilence } from './bid-reasons.js';
import { heuristicCard } from './cards.js';
import { purposeOf } from './purposes.js';
import { SeatKnowledge } from './seat-knowledge.js';

/** A smaller lead over the usual card is mostly the luck of the sampled deals, and is not told. */
const WORTH_TELLING = { percent: 5, points: 2 };

/** These say that a card is the one to spare. */
const THRIFTY: readonly Purpose['kind'][] = [
  'leadCheap',
  'onlyTrumps',
  'spareCard',
  'keepBetter',
  'holdBack',
  'leaveToPartner',
  'hopeForPartner',
  'sidesUnknown',
  'keepStoppers',
];

const percentOf = (chance: number): number => Math.round(100 * chance);

function edgeOf(over: Card, { chance = 0, usualChance = chance, points = 0 }: Evidence): Edge | undefined {
  const [percent, usualPercent] = [percentOf(chance), percentOf(usualChance)];
  if (percent - usualPercent >= WORTH_TELLING.percent) return { over, percent, usualPercent };
  return Math.round(points) >= WORTH_TELLING.points ? { over, points: Math.round(points) } : undefined;
}

/** Whether a player would think a card the greater loss of the two. */
function isDearer(knowledge: SeatKnowledge, card: Place, other: Place): boolean {
  const { layout, isTrump, isTop } = knowledge;
  const surplus = layout.pointsAt(card) - layout.pointsAt(other);
  if (layout.colourAt(card) === layout.colourAt(other)) return card < other && surplus >= 0;
  return !isTrump(other) && !isTop(other) && (isTrump(card) || surplus > 0);
}

function reasonForCard(view: SeatView, card: Card, evidence: Evidence): Reason {
  const knowledge = new SeatKnowledge(view);
  const { layout, contract } = knowledge;
  const purpose = purposeOf(knowledge, layout.placeOf(card));
  const usual = evidence.usual ?? heuristicCard(view);
  if (usual === card) return purpose;
  const isBelied =
    THRIFTY.includes(purpose.kind) && isDearer(knowledge, layout.placeOf(card), layout.placeOf(usual));
  const told: Purpose = isBelied ? { kind: 'triedOut' } : purpose;
  const doPointsCount = !contract.tout && CONTRACTS[contract.kind].goal !== 'noTrick';
  const edge = edgeOf(usual, doPointsCount ? evidence : { ...evidence, points: 0 });
  return edge ? { edge, ...told } : told;
}

/**
 * The reason for a legal move, or for none where the seat could double or offer a Hochzeit. It rests on the
 * seat's view alone, and on the `evidence` if a search chose the move.
 */
export function explain(view: SeatView, move: Move | undefined, evidence: Evidence = {}): Reason {
  if (move?.type === 'play') return reasonForCard(view, move.card, evidence);
  const { game, chance } = evidence;
  const reason = move ? reasonForBid(view, move, game, (chance ?? 0) > 0.5) : reasonForSilence(view);
  // A chance means something only beside the game that it is the chance of.
  const isOfGame =
    'game' in reason || 'level' in reason || ['offer', 'accept', 'decline', 'mustCall'].includes(reason.kind);
  if (chance === undefined || !isOfGame) return reason;
  // Sampled deals prove no game certain, nor hopeless.
  return { percent: clamp(percentOf(chance), 1, 99), ...reason };
}
