import { createHash, createHmac } from 'node:crypto';
import { type Deck, makeCards } from '../../engine/cards.js';
import { type Deal, deal, type Random } from '../../engine/deal.js';
import type { HandRecord } from '../../engine/record.js';
import { SEATS } from '../../engine/seats.js';
import { badRecord, type RecordFault, replay, type Replayed } from '../../engine/replay.js';
import type { Attempt } from '../../util/attempt.js';

// Stored records are checked against this shuffle, so it never changes. docs/playing.md describes it.

export function hashOf(seed: string): string {
  return createHash('sha256').update(seed).digest('hex');
}

function randomFrom(seed: string, press: string): Random {
  let draws = 0;
  return (bound) => {
    // The top of the range would favour small numbers, so a draw from there is thrown away.
    const fair = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const draw = createHmac('sha256', seed).update(`${press}:${draws++}`).digest().readUInt32BE();
      if (draw < fair) return draw % bound;
    }
  };
}

/** The cards that follow from the host's secret and the id of the press that dealt them. */
export function fairDeal(deck: Deck, seed: string, press: string): Deal {
  return deal(deck, randomFrom(seed, press));
}

/** What is wrong with a record's proof of its deal. A record without one claims nothing. */
export function unfairness({ fair, hands, rules }: HandRecord): string | undefined {
  if (!fair) return undefined;
  if (hashOf(fair.seed) !== fair.hash) return 'the seed does not have the hash that was shown';
  const dealt = fairDeal(rules.deck, fair.seed, fair.press);
  const seat = SEATS.find((each) => makeCards(dealt[each].toSorted()) !== makeCards(hands[each].toSorted()));
  return seat === undefined ? undefined : `seat ${seat} does not hold the cards that seed and press deal`;
}

/** Replays a record, and checks that its cards are those that its seed deals. */
export function fairReplay(record: HandRecord): Attempt<Replayed, RecordFault> {
  const replayed = replay(record);
  const unfair = replayed.ok && unfairness(record);
  return unfair ? badRecord(unfair) : replayed;
}
