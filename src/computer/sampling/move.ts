import type { Move } from '../../engine/moves.js';
import type { SeatView } from '../../engine/view.js';
import { must } from '../../util/must.js';
import { type Queue, timeLimit } from '../deadline.js';
import { explain } from '../heuristic/explain.js';
import { heuristicMove } from '../heuristic/move.js';
import type { Effort, Level } from '../levels.js';
import { seededRandom } from '../random.js';
import type { Advice } from '../reasons.js';
import { accepting, bidding, calling, choosingRamsch, doubling, laying, offering } from './bids.js';
import { bestCard } from './cards.js';
import { type Decision, SKILLS, type Thinking } from './thinking.js';

/** The share of the time for whether to double or to offer, which comes before a bid or a card. */
const TIME_FOR_UNASKED = 1 / 3;
/** A bid or a doubling decides more money than a card and needs no solver, so it gets this many times the deals. */
const WORLDS_FOR_STAKES = 3;
/** However much time it is given, a regular answers before anyone notices a wait. */
const LONGEST_THOUGHT_MS = { regular: 40, expert: Infinity };

/** The move found by sampling. Nothing where the rule-of-thumb move is to be used. */
function answer(thinking: Thinking): Decision | undefined {
  const { view } = thinking;
  if (view.phase === 'play') return bestCard(thinking);
  if (view.phase === 'legen') return laying(thinking);
  switch (must(view.question, 'the question').about) {
    case 'offer':
      return accepting(thinking);
    case 'allPassed':
      return choosingRamsch(thinking);
    case 'muss':
      return calling(thinking);
    case 'return':
      return undefined;
    default:
      return bidding(thinking);
  }
}

function decide(
  view: SeatView,
  level: Level,
  effort: Effort,
  seed: number,
  queue?: Queue,
): Decision | undefined {
  const byRule = (): Decision | undefined => {
    const move = heuristicMove(view);
    return move && { move };
  };
  if (level === 'beginner') return byRule();
  const skill = SKILLS[level];
  const random = seededRandom(seed);
  const clockFor = (share: number): (() => boolean) => {
    if (!('ms' in effort)) return () => false;
    const [given, own] = [timeLimit(effort.ms, share, queue), timeLimit(LONGEST_THOUGHT_MS[level], share)];
    return () => given() || own();
  };
  const thinkingFor = (isCard: boolean, share: number): Thinking => ({
    view,
    random,
    solvedTricks: skill.solvedTricks,
    worlds:
      Math.min(skill.worlds, 'worlds' in effort ? effort.worlds : Infinity) *
      (isCard ? 1 : WORLDS_FOR_STAKES),
    isTimeUp: clockFor(share),
  });
  const isWaitedFor = view.waitingFor.includes(view.seat);
  const thinking = thinkingFor(view.phase === 'play', 1);

  const unasked = view.legal.find(({ type }) => type === 'double' || type === 'offer');
  const brief = thinkingFor(false, isWaitedFor ? TIME_FOR_UNASKED : 1);
  const wish = unasked && (unasked.type === 'double' ? doubling : offering)(brief, unasked);
  if (wish || !isWaitedFor) return wish;
  return answer(thinking) ?? byRule();
}

/**
 * A computer player's move, with its reason. None for a seat that is not waited for and has no wish to double
 * or to offer. With a number of deals for its effort, it depends on nothing but the first four arguments.
 */
export function chooseAdvice(
  view: SeatView,
  level: Level,
  effort: Effort,
  seed: number,
  queue?: Queue,
): Advice | undefined {
  const decision = decide(view, level, effort, seed, queue);
  return decision && { move: decision.move, reason: explain(view, decision.move, decision.evidence) };
}

export function chooseMove(view: SeatView, level: Level, effort: Effort, seed: number): Move | undefined {
  return decide(view, level, effort, seed)?.move;
}
