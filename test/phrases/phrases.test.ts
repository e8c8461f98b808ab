import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { handResult } from '../../src/engine/hand.js';
import { priceOf } from '../../src/engine/price.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { sumOf } from '../../src/ledger/import/sheet/sheet.js';
import { readPhrase } from '../../src/phrases/read.js';
import { payoutOf } from '../../src/engine/report.js';
import { LANGUAGES } from '../../src/locales/language.js';
import { causeOf } from '../../src/locales/phrases.js';
import { readingOf } from '../../src/locales/reading.js';
import { randomHand } from '../support/random-play.js';
import { seeded } from '../support/random.js';

const SAMPLES = new URL('../../../shared/phrases.jsonl', import.meta.url);
const NAMES = ['Anna', 'Sepp', 'Resi', 'Max'];

function priced(text: string, names = NAMES) {
  const read = readPhrase(text, { players: names.map((name) => ({ name })), rules: DEFAULT_RULES });
  return read.ok
    ? payoutOf(read.value.report, DEFAULT_RULES, names.length)
    : causeOf(read.refusal, 'en', String);
}

it.skipIf(!existsSync(SAMPLES))('prices or refuses every sample phrase', () => {
  const samples = readFileSync(SAMPLES, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const { text, players, payout } of samples)
    expect(priced(text, players), text).toEqual(payout ?? expect.any(String));
});

it.each([
  ['Resi hod an Wenz gwunna', [-50, -50, 150, -50]],
  ['Max and Sepp lost, schneider, 4 runners, contra', [120, -120, 120, -120]],
  ['sepp grassolo verloren ohne 3', [80, -240, 80, 80]],
  ['Anna Farbwenz Tout', [300, -100, -100, -100]],
  ['Resi mit Max 91 Augen', [-20, -20, 20, 20]],
  ['Ramsch Max, Jungfrau Anna', [40, 20, 20, -80]],
  ['Hochzeit Anna und Max, 2x gelegt', [80, -80, -80, 80]],
  ['Anna -30, Sepp +10, Resi +10, Max +10', [-30, 10, 10, 10]],
])('reads "%s"', (text, payout) => {
  expect(priced(text)).toEqual(payout);
});

it.each([
  ['Anna mit Xaver', 'Xaver'],
  ['Anna Solo gewonnen verloren', 'verloren'],
  ['Anna Wenz mit 5', '4'],
  ['Anna +30, Sepp -20', '10'],
  [`Anna Solo ${'gewonnen '.repeat(12)}`, '100'],
])('refuses "%s", and names the cause', (text, cause) => {
  expect(priced(text)).toEqual(expect.stringContaining(cause));
});

it('reads its own reading of any hand back to the same payout', () => {
  const random = seeded('readings');
  for (let nth = 0; nth < 300; nth++) {
    const result = handResult(randomHand(random, DEFAULT_RULES).at(-1)!);
    if (!result) continue;
    const reading = readingOf(
      { kind: 'hand', result: { ...result, points: undefined } },
      NAMES,
      random.pick(LANGUAGES),
    );
    expect(priced(reading), reading).toEqual(priceOf(result, DEFAULT_RULES).payout);
  }
});

it('answers any text with amounts that sum to zero, or with a cause', () => {
  const word = fc.constantFrom(
    ...NAMES,
    ...'mit ohne und 3 14 -20 +20 Solo Wenz Tout Ramsch Jungfrau Kontra Re schwarz verloren , gelegt Herz nicht'.split(
      ' ',
    ),
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(word).map((words) => words.join(' ')),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const answer = priced(typed);
      if (typeof answer === 'string') expect(answer).toMatch(/\w{3}/);
      else expect(sumOf(answer)).toBe(0);
    }),
    { numRuns: 3000, seed: 1 },
  );
});

it.each([
  ['Anna Solo', false],
  ['Anna Solo ohne Laufende', true],
  ['Anna Solo 3 Laufende', true],
])('tells whether "%s" says anything about runners', (text, statesRunners) => {
  const read = readPhrase(text, { players: NAMES.map((name) => ({ name })), rules: DEFAULT_RULES });
  expect(read).toMatchObject({ ok: true, value: { statesRunners } });
});
