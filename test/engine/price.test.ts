import { describe, expect, it } from 'vitest';
import { priceOf } from '../../src/engine/price.js';
import { outcomeOf, resultSchema } from '../../src/engine/result.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';

const declared = (said: object) =>
  resultSchema.parse({
    tout: false,
    declarer: 0,
    won: true,
    margin: 'plain',
    runners: 0,
    contra: 0,
    legen: 0,
    ...said,
  });
const rufspiel = (said = {}) => declared({ kind: 'rufspiel', partner: 2, ...said });
const solo = (said = {}) => declared({ kind: 'solo', ...said });
const ramsch = (said = {}) =>
  resultSchema.parse({ kind: 'ramsch', seat: 0, durchmarsch: false, jungfrauen: [], legen: 0, ...said });

describe('the examples of the rules', () => {
  it.each([
    ['Rufspiel', rufspiel(), [10, -10, 10, -10]],
    ['Rufspiel, Schneider', rufspiel({ margin: 'schneider' }), [20, -20, 20, -20]],
    ['Rufspiel, Schwarz', rufspiel({ margin: 'schwarz' }), [30, -30, 30, -30]],
    ['Solo', solo(), [150, -50, -50, -50]],
    ['Solo, Schneider', solo({ margin: 'schneider' }), [180, -60, -60, -60]],
    ['Solo, Schwarz', solo({ margin: 'schwarz' }), [210, -70, -70, -70]],
    [
      'Rufspiel, Schneider, 3 runners, Re',
      rufspiel({ margin: 'schneider', runners: 3, contra: 2 }),
      [200, -200, 200, -200],
    ],
    ['Solo, Schwarz, 4 runners', solo({ margin: 'schwarz', runners: 4 }), [330, -110, -110, -110]],
    ['Solo Tout', solo({ tout: true }), [300, -100, -100, -100]],
    ['Solo Tout, 3 runners', solo({ tout: true, runners: 3 }), [480, -160, -160, -160]],
    ['Solo Tout, 4 runners', solo({ tout: true, runners: 4 }), [540, -180, -180, -180]],
    ['Sie before runners', declared({ kind: 'sie' }), [600, -200, -200, -200]],
    ['Sie with its 8', declared({ kind: 'sie', runners: 8 }), [1560, -520, -520, -520]],
    ['Ramsch', ramsch(), [-60, 20, 20, 20]],
    ['Ramsch, one Jungfrau', ramsch({ jungfrauen: [1] }), [-80, 40, 20, 20]],
    ['Ramsch, two', ramsch({ jungfrauen: [1, 3] }), [-100, 40, 20, 40]],
    ['Durchmarsch', ramsch({ durchmarsch: true }), [210, -70, -70, -70]],
  ])('%s', (_, result, payout) => {
    expect(priceOf(result, DEFAULT_RULES).payout).toEqual(payout);
  });
});

it.each([
  [91, true, 'schneider'],
  [90, true, 'plain'],
  [61, true, 'plain'],
  [60, false, 'plain'],
  [31, false, 'plain'],
  [30, false, 'schneider'],
])('%i card points: won %s, %s', (points, won, margin) => {
  expect(outcomeOf(points, { kind: 'rufspiel' }, DEFAULT_RULES)).toEqual({ won, margin });
});

it('pays runners only from the minimum of the contract', () => {
  expect(priceOf(solo({ runners: 2 }), DEFAULT_RULES).each).toBe(50);
  expect(priceOf(declared({ kind: 'wenz', runners: 2 }), DEFAULT_RULES).each).toBe(70);
});
