import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerLine } from '../../src/cli/records.js';
import { replayAnswer } from '../../src/cli/replay.js';
import { CARDS, makeCards, SUITS } from '../../src/engine/cards.js';
import { KINDS } from '../../src/engine/contracts.js';
import { startHand } from '../../src/engine/hand.js';
import { recordOf, recordSchema } from '../../src/engine/record.js';
import { PRESETS } from '../../src/engine/rules.js';
import { fairDeal, hashOf } from '../../src/ledger/journal/fair-deal.js';
import { hasSharedRecords, sharedRecords } from '../computer/records.js';
import { BEGINNERS, selfPlay } from '../support/self-play.js';

describe.skipIf(!hasSharedRecords)('hands that others have played and priced', () => {
  it.each(['played-core', 'played-variants', 'made-up'])('%s', async (name) => {
    const answers = await Promise.all(
      sharedRecords(name).map((record) => answerLine(JSON.stringify(record), recordSchema, replayAnswer)),
    );
    expect(answers.length).toBeGreaterThan(500);
    expect(answers.filter(({ fault }) => fault)).toEqual([]);
  });
});

const played = selfPlay(startHand(PRESETS.wirtshaus, fairDeal('long', 'seed', '7')), BEGINNERS);
const record = { ...recordOf(played), fair: { seed: 'seed', hash: hashOf('seed'), press: '7' } };

it('checks the hash and the deal of a record', () => {
  const answer = (fair: object) =>
    replayAnswer(recordSchema.parse({ ...record, fair: { ...record.fair, ...fair } }));
  expect(answer({})).toMatchObject({ value: { fair: true } });
  expect(answer({ seed: 'other' })).toMatchObject({ refusal: { reason: expect.stringContaining('hash') } });
  expect(answer({ press: '8' })).toMatchObject({
    refusal: { reason: expect.stringContaining('does not hold') },
  });
});

it('answers or refuses whatever a record holds', async () => {
  const cards = fc.shuffledSubarray([...CARDS]).map(makeCards);
  const contract = fc.record(
    {
      kind: fc.constantFrom(...KINDS),
      declarer: fc.nat(4),
      partner: fc.nat(3),
      suit: fc.constantFrom(...SUITS),
      tout: fc.boolean(),
      returned: fc.constantFrom(...CARDS),
    },
    { requiredKeys: ['kind'] },
  );
  const changes = fc.oneof(
    fc.record({ plays: cards }),
    fc.record({ contract }),
    fc.dictionary(fc.constantFrom(...Object.keys(record)), fc.jsonValue()),
  );
  const lines = fc.oneof(
    fc.string(),
    changes.map((change) => JSON.stringify({ ...record, ...change })),
  );
  await fc.assert(
    fc.asyncProperty(lines, async (line) => {
      const { answer } = await answerLine(line, recordSchema, replayAnswer);
      expect('payout' in answer || typeof answer.error === 'string').toBe(true);
    }),
    { numRuns: 1500, seed: 1 },
  );
});
