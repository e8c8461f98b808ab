import { expect, it } from 'vitest';
import { reviewOf } from '../../src/computer/review/review.js';
import { verdictOn } from '../../src/computer/review/verdict.js';
import { recordSchema } from '../../src/engine/record.js';

const contract = { kind: 'rufspiel', suit: 'G', declarer: 0 };

it('calls it a mistake to keep a ten from a trick that is surely the partner’s, and says why', () => {
  const hands = [
    'EO GO HO HA H9 EA G8 S7',
    'SO GU H8 GK G9 ET E9 SK',
    'EU HU HK GT EK E8 E7 SA',
    'SU HT H7 GA G7 ST S9 S8',
  ];
  const plays =
    'EO H8 HK HT GO GU HU H7 HO SO EU SU G8 G9 GT GA G7 HA GK E7 EA E9 E8 S8 H9 SK EK S9 S7 ET SA ST';
  const { turningPoints, atFault } = reviewOf(recordSchema.parse({ hands, contract, plays }), Infinity);
  expect(turningPoints).toMatchObject([
    { seat: 3, card: 'S9', better: 'ST', cost: 10, mistake: { kind: 'givePoints' } },
  ]);
  expect(atFault).toEqual([3]);
});

it('judges a lead by what the seat knew, however the other cards lie', () => {
  const own = 'HO H8 GK G9 G7 EA SK S9';
  const deals = [
    [own, 'EO GO HU HA HK H9 ET GT', 'SO EU H7 GA G8 E9 SA S8', 'GU SU HT EK E8 E7 ST S7'],
    [own, 'GU SU HT EO HK H9 S7 G8', 'GO HU HA EK E8 E7 ST ET', 'SO EU H7 GA GT E9 SA S8'],
  ];
  const [one, other] = deals.map((hands) => {
    const led = (plays: string) =>
      recordSchema.parse({ hands, contract: { ...contract, declarer: 1 }, plays });
    return { seeking: verdictOn(led('G9'), 0, ['H8']), trump: verdictOn(led('H8'), 0, ['GK']) };
  });
  expect(one).toEqual(other);
  expect(one!.seeking).toEqual({ better: 'H8' });
  expect(one!.trump).toMatchObject({ better: 'GK', mistake: { kind: 'seek', edge: { over: 'H8' } } });
});
