import type { Meaning } from './vocabulary.js';

/** The words for 0 to 14, by position. */
const SMALL_NUMBERS = [
  'zero',
  'eins oans',
  'zwei zweien zwo zwoa zwoen two',
  'drei dreien dreie drein three',
  'vier viere vieren viern viare four',
  'fünf fünfe fünfen fümf five',
  'sechs sechse sechsen six',
  'sieben siebenen siebn simme seven',
  'acht achte achten eight',
  'neun neune neunen nine',
  'zehn zehne zehnen ten',
  'elf elfen eleven',
  'zwölf zwölfen twelve',
  'dreizehn thirteen',
  'vierzehn fourteen',
];
const UNITS = ['', 'ein', 'zwei', 'drei', 'vier', 'fünf', 'sechs', 'sieben', 'acht', 'neun'];
const TENS = ['zwanzig', 'dreißig', 'vierzig', 'fünfzig', 'sechzig', 'siebzig', 'achtzig', 'neunzig'];

const number = (n: number): Meaning => ({ kind: 'number', n });

export const NUMBER_WORDS: readonly (readonly [words: string, meanings: readonly Meaning[]])[] = [
  ...SMALL_NUMBERS.map((words, n) => [words, [number(n)]] as const),
  ...TENS.flatMap((ten, t) =>
    UNITS.map((unit, u) => [unit ? `${unit}und${ten}` : ten, [number(20 + 10 * t + u)]] as const),
  ),
  ['once amoi amal', [number(1), { kind: 'times' }]],
  ['twice', [number(2), { kind: 'times' }]],
  ['thrice', [number(3), { kind: 'times' }]],
];
