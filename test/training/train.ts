// Learns a file of src/computer/policy/weights/ from self-play alone: `npx tsx test/training/train.ts <family> <hands> [seed]`.
// At each turn the legal cards are played out on the real deal, and the cards that end better become likelier.
// A pull towards the rule-of-thumb card keeps the model from inventing customs that no person would know.
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import type { BitBoard, Hands } from '../../src/computer/bits/bit-board.js';
import { heuristicCard } from '../../src/computer/heuristic/cards.js';
import { FAMILIES, Policy } from '../../src/computer/policy/policy.js';
import { Outcomes } from '../../src/computer/sampling/outcomes.js';
import { playOut } from '../../src/computer/sampling/playout.js';
import { NEW_AUCTION } from '../../src/engine/auction.js';
import { firstOf, type Place, placesOf } from '../../src/engine/card-sets.js';
import { FOREHAND, SEATS } from '../../src/engine/seats.js';
import { type Board, layCard } from '../../src/engine/tricks.js';
import { cpuSeconds } from '../bench/statistics.js';
import { seeded } from '../support/random.js';
import { trainingDeal } from './deals.js';
import { Learner } from './learner.js';

const whole = z.coerce.number().int().positive();
const [family, count, seed = 1] = z
  .tuple([z.enum(FAMILIES), whole, whole.optional()])
  .parse(process.argv.slice(2));
/** In card points: what a card must gain to be liked over the customary one, and the reward for staying undecided. */
const PULL = 0.5;
const TEMPERATURE = 0.8;
/** The rules of thumb are slow, so they are asked in one hand out of so many. */
const ASK_EVERY = 8;
const RATE = 0.015;
/** A card with less than this chance is played out only now and then, and counts for more when it is. */
const LIKELY = 0.1;
const REPORTS = 10;

const random = seeded(seed);
const [leading, following] = [new Learner(random), new Learner(random)];
const policy = new Policy(leading.network, following.network);
const fraction = () => random(1e6) / 1e6;
let agreement = { asked: 0, same: 0, gain: 0 };

function customaryCard(table: Board, board: BitBoard, hands: Hands): Place {
  const { layout, turn, contract } = board;
  const hand = hands[turn]!;
  const holder = SEATS.find((seat) => hands[seat]! & layout.calledCard & ~board.unplayed);
  const card = heuristicCard({
    seat: SEATS[turn]!,
    phase: 'play',
    waitingFor: [SEATS[turn]!],
    auction: NEW_AUCTION,
    laid: [],
    doubled: [],
    partner: contract.partner ?? holder,
    cards: layout.cardsIn(hand & board.unplayed),
    legal: layout.cardsIn(board.legal(hand)).map((card) => ({ type: 'play', card })),
    ...table,
  });
  return layout.placeOf(card);
}

function softmax(scores: number[]) {
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most) + 1e-9);
  const all = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / all);
}

interface Turn {
  readonly board: BitBoard;
  readonly hands: Hands;
  readonly outcomes: Outcomes;
  readonly customary?: Place;
  /** Where the likeliest cards lead from here, if the turn before has found that out. */
  readonly likeliestEnd?: BitBoard;
}

/** Learns from one turn. Returns a card drawn by its chance, and its end if it was played out. */
function learnTurn({ board, hands, outcomes, customary, likeliestEnd }: Turn, rate: number) {
  const hand = hands[board.turn]!;
  const cards = placesOf(board.legal(hand));
  policy.lookAt(board, hand);
  const chances = softmax(cards.map((card) => policy.scoreOf(board, card)));
  const likeliest = chances.indexOf(Math.max(...chances));
  const shares = chances.map((chance, nth) => (cards[nth] === customary ? 1 : Math.min(1, chance / LIKELY)));
  const ends = cards.map((card, nth) => {
    if (nth === likeliest && likeliestEnd) return likeliestEnd;
    return fraction() < shares[nth]! ? playOut(board.after(card), hands, policy) : undefined;
  });
  const usual = outcomes.of(ends[likeliest]!, hands).worth;
  const gains = ends.map((end, nth) => (end ? (outcomes.of(end, hands).worth - usual) / shares[nth]! : 0));
  const aims = gains.map((gain, nth) => gain - TEMPERATURE * Math.log(chances[nth]!));
  const mean = aims.reduce((sum, aim, nth) => sum + aim * chances[nth]!, 0);
  const pull = customary === undefined ? 0 : PULL * ASK_EVERY;
  const slopes = chances.map(
    (chance, nth) => chance * (aims[nth]! - mean) + pull * (Number(cards[nth] === customary) - chance),
  );
  policy.features.describePosition(board, hand);
  (board.led === 0 ? leading : following).learn(policy.features, board, cards, slopes, rate);

  if (customary !== undefined) {
    agreement.asked++;
    agreement.same += Number(cards[likeliest] === customary);
    agreement.gain -= gains[cards.indexOf(customary)]!;
  }
  let left = fraction();
  const drawn = Math.max(
    0,
    chances.findIndex((chance) => (left -= chance) < 0),
  );
  return { card: cards[drawn]!, end: ends[drawn] };
}

function learnHand(rate: number, asksRules: boolean) {
  const { board, hands } = trainingDeal(family, random);
  const { rules, contract, layout } = board;
  const bySeat = SEATS.map((seat) => new Outcomes(board, seat, { legen: 0, contra: 0 }));
  let table: Board | undefined = asksRules
    ? { rules, contract, tricks: [], trick: { leader: FOREHAND, cards: [] } }
    : undefined;
  let end: BitBoard | undefined;
  while (!board.isOver) {
    const legal = board.legal(hands[board.turn]!);
    let card = firstOf(legal);
    if (legal & (legal - 1)) {
      const customary = table && customaryCard(table, board, hands);
      ({ card, end } = learnTurn(
        { board, hands, outcomes: bySeat[board.turn]!, customary, likeliestEnd: end },
        rate,
      ));
    }
    table &&= layCard(table, layout.cardAt(card));
    board.play(card);
  }
}

for (let hand = 1; hand <= count; hand++) {
  learnHand(RATE * (1 - hand / count), hand % ASK_EVERY === 0);
  if (hand % Math.ceil(count / REPORTS) !== 0) continue;
  const { asked, same, gain } = agreement;
  console.log(
    `${hand} hands, ${cpuSeconds()} s: ${((100 * same) / asked).toFixed(1)}% of cards by rule of thumb, ` +
      `${(gain / asked).toFixed(2)} points a card better`,
  );
  agreement = { asked: 0, same: 0, gain: 0 };
}

writeFileSync(
  new URL(`../../src/computer/policy/weights/${family}.ts`, import.meta.url),
  `// Written by \`npx tsx test/training/train.ts ${family} ${count} ${seed}\`.\n` +
    `export const leading =\n  '${leading.toBase64()}';\nexport const following =\n  '${following.toBase64()}';\n`,
);
