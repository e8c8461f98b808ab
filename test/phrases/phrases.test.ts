import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quote } from '../../src/cli/price-quote.js';
import { DECLARED_KINDS, hasPartner } from '../../src/engine/contracts.js';
import { checkResult } from '../../src/engine/impossible.js';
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
  ['resi max 4L schn x2', [-120, -120, 120, 120]],
  ['Maxl hod sein Geia vagurkt', [50, 50, 50, -150]],
  ['resisolo gwunna', [-50, -50, 150, -50]],
  ['Max Wenz, Resi spritzt und gewinnt', [100, 100, 100, -300]],
  ['Max Wenz Resi Kontra verloren', [100, 100, 100, -300]],
  ['Kontra von Max, Anna und Resi gewinnen', [20, -20, 20, -20]],
  ['Anna spielt Geier und sie verliert', [-150, 50, 50, 50]],
  ['Sepp Solo, die Gegner hatten 25 Augen', [-60, 180, -60, -60]],
  ['Sepp Solo, gewonnen haben die anderen', [50, -150, 50, 50]],
  ['Resi gewinnt gegen Sepps Wenz', [50, -150, 50, 50]],
  ['Max Solo mit 4, je 90', [-90, -90, -90, 270]],
  ['Max Solo -150', [50, 50, 50, -150]],
  ['Anna Kreuzspiel verloren, Doppelbock', [-40, 40, -40, 40]],
  ['Sepp Muss mit Max, 60 Augen', [-10, 10, -10, 10]],
  ['Max Wenz, doubled by contra', [-100, -100, -100, 300]],
  ['Hochz. Anna Max', [20, -20, -20, 20]],
  ['a mit s, Resi hat gelegt', [20, 20, -20, -20]],
  ['Max -90', [30, 30, 30, -90]],
  ['Anna kriegt von jedem 0,40 €', [120, -40, -40, -40]],
  ['Anna zahlt Resi 25', [-25, 0, 25, 0]],
  ['alle passen', [-10, -10, -10, -10]],
  ['Anna -30, Sepp +10, Resi +10, Max +10', [-30, 10, 10, 10]],
])('reads "%s"', (text, payout) => {
  expect(priced(text)).toEqual(payout);
});

it.each([
  ['Anna mit Xaver', 'Xaver'],
  ['a mit s und Resi hat gelegt', 'more than one way'],
  ['Anna Solo gewonnen verloren', 'verloren'],
  ['Anna Wenz mit 5', '4'],
  ['Anna +30, Sepp -20', '10'],
  [`Anna Solo ${'gewonnen '.repeat(12)}`, '100'],
])('refuses "%s", and names the cause', (text, cause) => {
  expect(priced(text)).toEqual(expect.stringContaining(cause));
});

it.each([
  ['Resi Wenz Brotzeit', 'unknownWord', ['Resi, Wenz won', 'Resi, Wenz lost']],
  ['Max mit Rosi verloren', 'unknownWord', ['Max with Resi lost']],
  ['Max Wenz 50', 'twoReadings', ['Max, Wenz won', 'Max, Wenz lost, 50 points']],
  ['Max Solo, je 90', 'otherPrice', ['Max, Solo won, 4 runners', 'Max, Solo won']],
  ['Max Solo, wir sind Schneider', 'twoReadings', ['Max, Solo lost, Schneider', 'Max, Solo won, Schneider']],
  ['Max Solo 😭', 'outcomeMissing', ['Max, Solo lost', 'Max, Solo won']],
  ['Max Solo, wir haben verloren', 'twoReadings', ['Max, Solo lost', 'Max, Solo won']],
  ['Max und Anna, dann no Bock', 'twoReadings', ['Max with Anna won, Bock', 'Max with Anna won']],
])('books nothing for "%s", and offers the likely readings', (text, code, likely) => {
  const read = readPhrase(text, { players: NAMES.map((name) => ({ name })), rules: DEFAULT_RULES });
  expect(read).toMatchObject({ ok: false, refusal: { code } });
  expect(read.ok || read.likely.map(({ report }) => readingOf(report, NAMES, 'en'))).toEqual(likely);
});

it('reads its own reading of every kind of report back to the same report', () => {
  const hand = { tout: false, declarer: 1, won: false, margin: 'plain', runners: 0, contra: 0, legen: 0 };
  const games = DECLARED_KINDS.flatMap((kind) =>
    [
      {},
      { suit: 'G' },
      { suit: 'E', rank: 'T' },
      { suit: 'S', rank: 'K' },
      { tout: true },
      { won: true, runners: 8 },
    ].flatMap((more) =>
      [{}, { bock: 1 }, { bock: 2, legen: 2 }, { bock: 3, contra: 2 }].map((doubled) => ({
        ...hand,
        kind,
        ...(hasPartner(kind) && { partner: 3 }),
        ...more,
        ...doubled,
      })),
    ),
  );
  const ramsch = { kind: 'ramsch', seat: 2, durchmarsch: false, jungfrauen: [0, 3], legen: 1, bock: 1 };
  const reports = [
    ...[...games, ramsch]
      .filter((result) => !checkResult(result, DEFAULT_RULES))
      .map((result) => ({ kind: 'hand', result })),
    ...['stock', 'thrown-in', 'bock-round', 'ramsch-round'].map((kind) => ({ kind })),
    { kind: 'amounts', amounts: [5, 0, -5, 0] },
  ];
  for (const report of reports)
    for (const language of LANGUAGES) {
      const text = readingOf(report, NAMES, language);
      expect(
        readPhrase(text, { players: NAMES.map((name) => ({ name })), rules: DEFAULT_RULES }),
        text,
      ).toEqual({
        ok: true,
        value: expect.objectContaining({ report }),
      });
    }
});

it.each([
  ['A,B,Cem', 'Cem Solo', [-50, -50, 100]],
  ['A,B,Cem', 'Cem +60', [-30, -30, 60]],
  ['A,B,Cem', 'Stock', [-10, -10, -10]],
  ['A,B,Cem,D,E,F', 'Cem Solo', [0, -50, 150, 0, -50, -50]],
  ['A,Bea,C,D,E,F,G', 'Bea Kreuzspiel', [0, 10, 0, -10, 0, 10, -10]],
])('prices for the table %s "%s"', (players, text, payout) => {
  expect(quote(text, players)).toMatchObject({ value: { payout } });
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
