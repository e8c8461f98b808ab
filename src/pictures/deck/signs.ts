import type { Suit } from '../../engine/cards.js';
import { circle, type Drawing, INK } from './brush.js';

// As on a Bavarian deck, each sign is light on one half and dark on the other.
const LINE = 4;

const NUT = 'M-31 14 C-37 -22 -24 -48 0 -56 C24 -48 37 -22 31 14Z';
const CUP = 'M-40 12 Q0 2 40 12 C43 32 22 45 0 45 C-22 45 -43 32 -40 12Z';
const ACORN: Drawing = [
  { path: 'M-5 38 Q-4 50 -11 56 L-1 60 Q7 51 6 38Z', fill: INK.green, line: LINE },
  { path: 'M0 -55 V-61', line: 6 },
  { path: NUT, fill: INK.tan },
  { path: 'M0 14 V-56 C24 -48 37 -22 31 14Z', fill: INK.brown },
  { path: 'M-21 -4 Q-22 -25 -12 -38', line: 5, ink: INK.yellow },
  { path: NUT, line: LINE },
  { path: CUP, fill: INK.lightGreen },
  { path: 'M0 7 Q20 7 40 12 C43 32 22 45 0 45Z', fill: INK.green },
  {
    path: 'M-38 20 q9 9 19 -1 q9 9 19 -1 q10 10 19 1 q10 10 19 1 M-28 32 q9 7 19 -1 q9 8 18 0 q10 8 19 1',
    line: 2.2,
  },
  { path: CUP, line: LINE },
];

const LEFT_BLADE = 'M0 -60 C-7 -36 -46 -24 -46 12 C-46 38 -16 46 0 28';
const RIGHT_BLADE = 'M0 -60 C7 -36 46 -24 46 12 C46 38 16 46 0 28';
const LEAF: Drawing = [
  { path: 'M-4 26 Q-3 46 -13 55 L-3 60 Q6 48 4 26Z', fill: INK.green, line: LINE },
  { path: LEFT_BLADE, fill: INK.lightGreen, line: LINE },
  { path: RIGHT_BLADE, fill: INK.green, line: LINE },
  { path: 'M0 -56 V28 M0 22 Q-18 22 -33 11 M0 5 Q-16 2 -27 -9 M0 -13 Q-9 -16 -15 -24', line: 2.4 },
  { path: 'M0 22 Q18 22 33 11 M0 5 Q16 2 27 -9 M0 -13 Q9 -16 15 -24', line: 2.4 },
];

const RIGHT_LOBE = 'M0 -24 C8 -54 47 -50 47 -16 C47 12 14 28 0 52';
const LEFT_LOBE = 'M0 -24 C-8 -54 -47 -50 -47 -16 C-47 12 -14 28 0 52';
const HEART: Drawing = [
  { path: `${LEFT_LOBE} ${RIGHT_LOBE}`, fill: INK.red },
  { path: RIGHT_LOBE, fill: INK.darkRed },
  { path: 'M-36 -15 Q-36 -30 -24 -32', line: 5, ink: '#ffb3ab' },
  { path: `${LEFT_LOBE} ${RIGHT_LOBE}`, line: LINE },
];

const BELL: Drawing = [
  { path: circle(0, -48, 8), line: 5 },
  { path: circle(0, 49, 8), fill: INK.green, line: LINE },
  { path: circle(0, 2, 45), fill: INK.yellow },
  { path: 'M0 -43 A45 45 0 0 1 0 47Z', fill: INK.amber },
  { path: 'M-31 -16 Q-26 -28 -14 -32', line: 5, ink: INK.white },
  { path: 'M-44.5 -6 Q0 2 44.5 -6 L44 11 Q0 20 -44 11Z', fill: INK.red, line: 3 },
  {
    path: [circle(-30, 5, 3), circle(-10, 7, 3), circle(10, 7, 3), circle(30, 5, 3)].join(''),
    fill: INK.white,
  },
  { path: circle(0, 29, 6), fill: INK.black },
  { path: 'M0 30 V45', line: 5 },
  { path: circle(0, 2, 45), line: LINE },
];

/** Each sign lies around the origin, at most 98 wide and 128 high. */
export const SIGNS: Readonly<Record<Suit, Drawing>> = { E: ACORN, G: LEAF, H: HEART, S: BELL };
