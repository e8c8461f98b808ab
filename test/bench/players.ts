// The computer players in self-play: `npx tsx test/bench/players.ts <match> [deals] [worlds] [first seed]`.
import { pointsIn } from '../../src/computer/bits/tally.js';
import type { Level } from '../../src/computer/levels.js';
import { viewInRecord } from '../../src/computer/record-view.js';
import { chooseMove } from '../../src/computer/sampling/move.js';
import { solve } from '../../src/computer/solver/solve.js';
import { CONTRACTS, type Kind } from '../../src/engine/contracts.js';
import { type Hand, handResult } from '../../src/engine/hand.js';
import { makeMove } from '../../src/engine/moves.js';
import { declarersOf } from '../../src/engine/play.js';
import { recordSchema } from '../../src/engine/record.js';
import { playOf } from '../../src/engine/replay.js';
import { sideOf } from '../../src/engine/result.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { SEATS } from '../../src/engine/seats.js';
import { sharedRecords } from '../computer/records.js';
import { BEGINNERS, type Chooser, dealtHand, payoutOfHand, selfPlay } from '../support/self-play.js';
import { cpuSeconds, interval } from './statistics.js';

const [match = '', ...numbers] = process.argv.slice(2);
const [count = 2000, worlds = 40, first = 1] = numbers.map(Number);
let moves = 0;
const player =
  (level: Level): Chooser =>
  (view) =>
    chooseMove(view, level, { worlds }, ++moves);
const EXPERTS = SEATS.map(() => player('expert'));
const seeds = Array.from({ length: count }, (_, at) => first + at);
const percent = (flags: boolean[]) => `${interval(flags.map((flag) => 100 * Number(flag)))} %`;

/** Each deal twice, bids included, with the two levels changing seats. */
function duplicate(strong: Level, weak: Level) {
  const gains = seeds.map((seed) => {
    const sides = [0, 1].map((parity) => {
      const payout = payoutOfHand(
        selfPlay(
          dealtHand(seed),
          SEATS.map((seat) => player(seat % 2 === parity ? strong : weak)),
        ),
      );
      return payout[parity]! + payout[parity + 2]!;
    });
    return (sides[0]! + sides[1]!) / 4;
  });
  console.log(`${strong} against ${weak}: ${interval(gains, 2)} Pfennig a seat and hand`);
}

/** Rufspiele as beginners bid them, each played twice: the expert declares once and defends once. */
function cardPlay() {
  const wins: number[] = [];
  for (let seed = first; wins.length < count; seed++) {
    const named = selfPlay(
      dealtHand(seed, { ...DEFAULT_RULES, maxContra: 0 }),
      BEGINNERS,
      ({ play }) => play !== undefined,
    );
    if (named.play?.contract.kind !== 'rufspiel') continue;
    const declarers = declarersOf(named.play);
    const won = [true, false].map((declares) => {
      const seats = SEATS.map((seat) =>
        player(declarers.includes(seat) === declares ? 'expert' : 'beginner'),
      );
      return sideOf(handResult(selfPlay(named, seats))!).won === declares;
    });
    wins.push(50 * won.filter(Boolean).length);
  }
  console.log(`expert against beginner in Rufspiel card play: ${interval(wins)} % won`);
}

function fourExperts() {
  const hands = seeds.map((seed) => selfPlay(dealtHand(seed), EXPERTS));
  const declared = hands.map(handResult).filter((result) => result !== undefined && result.kind !== 'ramsch');
  const won = (test: (kind: Kind) => boolean) =>
    percent(declared.filter(({ kind }) => test(kind)).map((result) => result.won));
  console.log(`Rufspiele won: ${won((kind) => kind === 'rufspiel')}`);
  console.log(`Solos won: ${won((kind) => CONTRACTS[kind].base === 'solo')}`);
  console.log(
    `Bettel won: ${won((kind) => kind === 'bettel')}; Hochzeit won: ${won((kind) => kind === 'hochzeit')}`,
  );
}

/** Contras are rare, so a hand among four experts is played past its second card only if it has one. */
function contras() {
  const isPastDoubling = ({ play, doubled }: Hand) => doubled.length === 0 && play?.trick.cards.length === 2;
  const gains = seeds
    .map((seed) => selfPlay(dealtHand(seed), EXPERTS, isPastDoubling))
    .filter(({ doubled }) => doubled.length > 0)
    // Without the Contra, the hand would have been played for the plain price.
    .map((hand) => payoutOfHand(hand)[hand.doubled[0]!] * (1 - 2 ** -hand.doubled.length));
  console.log(`A Contra gains: ${interval(gains)} Pfennig`);
  console.log(`Its side wins: ${percent(gains.map((gain) => gain > 0))}`);
}

/** Card points given away against open-card play, by the people and by the expert in their place. */
function againstPeople() {
  const lost = { people: [] as number[], expert: [] as number[] };
  const atFourthLead = { people: [] as number[], expert: [] as number[] };
  for (const [nth, json] of sharedRecords('played-core')
    .filter(({ origin }) => origin === 'people')
    .slice(0, count)
    .entries()) {
    const record = recordSchema.parse(json);
    if (record.contract.tout) continue;
    // The lead to the fourth trick, and one other card of each hand.
    for (const index of [12, nth % 28]) {
      const position = { ...record, plays: record.plays.slice(0, index) };
      const [played, viewed] = [playOf(position), viewInRecord(position)];
      if (!played.ok || !viewed.ok || viewed.value.legal.length < 2) continue;
      const [play, view] = [played.value, viewed.value];
      const sign = declarersOf(play).includes(view.seat) ? 1 : -1;
      const values = new Map(
        Array.from(solve(play), ([card, tally]) => [card as string, sign * pointsIn(tally)]),
      );
      const loss = (card: string) => Math.max(...values.values()) - values.get(card)!;
      const into = index === 12 ? atFourthLead : lost;
      into.people.push(loss(record.plays[index]!));
      into.expert.push(loss(makeMove(player('expert')(view)!)));
      if (nth % 28 === 12) break;
    }
  }
  for (const [name, { people, expert }] of Object.entries({
    'fourth lead': atFourthLead,
    'other cards': lost,
  })) {
    const saved = people.map((points, at) => points - expert[at]!);
    console.log(
      `${name}: people ${interval(people, 2)}, expert ${interval(expert, 2)}, difference ${interval(saved, 2)}`,
    );
  }
}

const MATCHES: Record<string, () => void> = {
  'expert-regular': () => duplicate('expert', 'regular'),
  'regular-beginner': () => duplicate('regular', 'beginner'),
  'card-play': cardPlay,
  experts: fourExperts,
  contras,
  people: againstPeople,
};
if (MATCHES[match]) MATCHES[match]();
else console.log(`Name one of: ${Object.keys(MATCHES).join(', ')}`);
console.log(`${cpuSeconds()} s of CPU`);
