import { type Card, without } from '../../engine/cards.js';
import { must } from '../../util/must.js';
import { declarersOf, isOver, type Play, playCard } from '../../engine/play.js';
import { priceOf } from '../../engine/price.js';
import type { HandRecord } from '../../engine/record.js';
import { playOf } from '../../engine/replay.js';
import type { Result } from '../../engine/result.js';
import { type Doublings, resultOf } from '../../engine/score.js';
import type { Seat } from '../../engine/seats.js';
import { seatOnTurn } from '../../engine/tricks.js';
import { handsOf, BitBoard } from '../bits/bit-board.js';
import { least, most } from '../choose.js';
import { inTime, now } from '../deadline.js';
import { resultAt } from '../prospects.js';
import { perfectTally } from '../solver/solve.js';
import { type Prospect, type Review, type TurningPoint, unreviewed } from './findings.js';
import { legalCards } from '../../engine/legal-cards.js';

const MOST_TURNING_POINTS = 4;
/** A Ramsch is searched card by card, which is quick only this close to its end. */
const RAMSCH_CARDS = 12;

/** What is found at one card, from the position before it. */
type Judge = (before: Play, card: Card) => Pick<TurningPoint, 'better' | 'points' | 'played' | 'best'>;

const prospectOf = (result: Result, { rules }: Play): Prospect => ({
  result,
  payout: priceOf(result, rules).payout,
});

function perfectly(play: Play, doublings: Doublings, deadline: number): Prospect {
  const board = BitBoard.of(play);
  const hands = handsOf(board.layout, play.atFirstLead);
  return prospectOf(resultAt(perfectTally(board, hands, undefined, deadline), board, hands, doublings), play);
}

function perfectJudge(doublings: Doublings, deadline: number): Judge {
  return (before, card) => {
    const seat = seatOnTurn(before.trick);
    const sign = declarersOf(before).includes(seat) ? 1 : -1;
    const after = (each: Card): Prospect => perfectly(playCard(before, each), doublings, deadline);
    const [played, best] = [after(card), perfectly(before, doublings, deadline)];
    const isAsGood = ({ result, payout }: Prospect): boolean =>
      payout[seat] === best.payout[seat] && result.points === best.result.points;
    const better =
      played.payout[seat] === best.payout[seat]
        ? card
        : legalCards(before, before.held[seat]).find((each) => isAsGood(after(each)));
    return {
      better: better ?? card,
      played,
      best,
      points: sign * ((best.result.points ?? 0) - (played.result.points ?? 0)),
    };
  };
}

/** The best that a seat can make sure of, with the other three against it. */
function assured(play: Play, seat: Seat, doublings: Doublings): Prospect {
  if (isOver(play)) return prospectOf(resultOf(play, doublings), play);
  const turn = seatOnTurn(play.trick);
  const ends = legalCards(play, play.held[turn]).map((card) =>
    assured(playCard(play, card), seat, doublings),
  );
  return (turn === seat ? most : least)(ends, ({ payout }) => payout[seat]);
}

function escapeJudge(end: Prospect, doublings: Doublings): Judge {
  return (before, card) => {
    const seat = seatOnTurn(before.trick);
    const others = end.payout[seat] < 0 ? without(legalCards(before, before.held[seat]), card) : [];
    const escape = others
      .map((better) => ({ better, best: assured(playCard(before, better), seat, doublings) }))
      .find(({ best }) => best.payout[seat] > 0);
    return { better: card, best: end, ...escape, played: end, points: 0 };
  };
}

/** Goes through a finished hand from its last card to its first, for as long as there is time. */
export function reviewOf(record: HandRecord, deadline: number): Review {
  const blank = unreviewed(record);
  const played = playOf({ ...record, plays: [] });
  if (!played.ok || blank.method === 'unplayed') return blank;
  const start = played.value;
  const doublings = { legen: record.legen, contra: record.contra, bock: record.bock };
  const positions = [start];
  for (const card of record.plays) positions.push(playCard(must(positions.at(-1), 'a position'), card));
  const end = must(positions.at(-1), 'the end');
  const isRamsch = blank.method === 'escape';
  const judge = isRamsch
    ? escapeJudge(prospectOf(resultOf(end, doublings), end), doublings)
    : perfectJudge(doublings, deadline);
  const first = isRamsch ? record.plays.length - RAMSCH_CARDS : 0;

  const found: TurningPoint[] = [];
  let checkedFrom = record.plays.length;
  let fromStart: Prospect | undefined;
  for (let index = checkedFrom - 1; index >= first; index--) {
    const [before, card] = [must(positions[index], 'a position'), must(record.plays[index], 'a card')];
    const verdict = now() < deadline ? inTime(() => judge(before, card)) : undefined;
    if (!verdict) break;
    const seat = seatOnTurn(before.trick);
    if (verdict.better !== card)
      found.push({
        ...verdict,
        index,
        seat,
        card,
        cost: verdict.best.payout[seat] - verdict.played.payout[seat],
      });
    checkedFrom = index;
    if (index === 0) fromStart = verdict.best;
  }
  const turningPoints = found
    .sort((a, b) => b.cost - a.cost || b.index - a.index)
    .slice(0, isRamsch ? 1 : MOST_TURNING_POINTS)
    .sort((a, b) => a.index - b.index);
  return { method: blank.method, fromStart, turningPoints, checkedFrom, cutShort: checkedFrom > first };
}
