import { circle, type Drawing, INK, type Shape } from './brush.js';

const LINE = 2;

/** The strip of meadow that every card stands on. */
export const MEADOW: Drawing = [
  { path: 'M0 116 Q22 108 52 114 T128 112 V128 H0Z', fill: '#c5e08e', line: 1.4, ink: INK.lightGreen },
  {
    path: 'M22 122 l-3 -5 M24 122 v-7 M26 122 l3 -5 M102 123 l-3 -5 M104 123 v-7 M106 123 l3 -5',
    line: 1.4,
    ink: INK.green,
  },
];

// The court stands at the left of a card, and wears its letter on its coat.
const coat = (fill: string): Shape => ({
  path: 'M-2 130 V62 Q2 51 20 49 H42 Q61 51 62 68 V130Z',
  fill,
  line: 2.5,
});
const hair = (fill: string): Shape => ({ path: 'M17 22 Q9 36 14 44 H48 Q53 36 45 22Z', fill, line: LINE });
const FACE: Drawing = [
  { path: 'M18 22 V36 Q19 50 31 51 Q43 50 44 36 V22Z', fill: INK.skin, line: LINE },
  { path: circle(23, 38.5, 3) + circle(40, 38.5, 3), fill: INK.pink },
  { path: 'M32 33 l1.5 4.5 h-2.5', line: 1, ink: INK.brown },
  { path: circle(26.5, 33, 1.7) + circle(37.5, 33, 1.7), fill: INK.black },
];
const moustache = (fill: string): Shape => ({
  path: 'M32 39 Q26 37 20 41 Q26 46 32 42 Q38 46 44 41 Q38 37 32 39Z',
  fill,
  line: 1.2,
});

const arm = (sleeve: string, ink: string, hand: string): Drawing => [
  { path: sleeve, line: 14 },
  { path: sleeve, line: 10, ink },
  { path: hand, fill: INK.skin, line: LINE },
];

export const KOENIG: Drawing = [
  ...MEADOW,
  coat(INK.purple),
  { path: 'M0 61 Q3 51 20 49 H42 Q58 51 61 61 Q46 57 31 58 Q15 57 0 61Z', fill: INK.white, line: 1.5 },
  { path: 'M11 54 v2 M51 54 v2', line: LINE },
  hair(INK.grey),
  ...FACE,
  { path: 'M18 38 Q18 53 31 58 Q44 53 44 38 Q31 46 18 38Z', fill: INK.white, line: LINE },
  moustache(INK.white),
  { path: 'M15 26 L10 9 L22 16 L31 6 L40 16 L52 9 L47 26Z', fill: INK.yellow, line: LINE },
  { path: circle(31, 19.5, 3), fill: INK.red },
];

export const OBER: Drawing = [
  ...MEADOW,
  ...arm('M56 84 L71 105 L84 98', INK.blue, 'M82 92 Q92 91 106 87 Q108 93 99 98 Q92 102 86 101Z'),
  coat(INK.blue),
  { path: 'M17 48 L22 57 L31 52 L40 57 L45 48Z', fill: INK.white, line: 1.5 },
  hair(INK.brown),
  ...FACE,
  moustache(INK.brown),
  { path: 'M18 22 L22 8 Q31 5 40 8 L44 22Z', fill: INK.blue, line: LINE },
  { path: 'M39 21 Q40 6 56 6 Q54 19 39 21Z', fill: INK.red, line: 1.5 },
  { path: 'M7 25 Q31 14 55 23 Q31 31 7 25Z', fill: INK.blue, line: LINE },
];

export const UNTER: Drawing = [
  ...MEADOW,
  ...arm('M50 60 L68 33 L83 31', INK.yellow, 'M82 26 Q96 24 100 35 Q100 42 93 41 Q90 36 82 36Z'),
  coat(INK.yellow),
  { path: 'M18 48 L31 58 L44 48Z', fill: INK.red, line: 1.5 },
  hair(INK.tan),
  ...FACE,
  { path: 'M27 42 Q32 46 37 42', line: 1.6 },
  { path: 'M16 26 Q6 17 19 12 Q34 7 47 14 Q54 20 46 26Z', fill: INK.red, line: LINE },
  { path: 'M16 23 H46 V27.5 H16Z', fill: INK.yellow, line: 1.6 },
];

const BODY =
  'M52 91 C68 86 88 87 92 99 C94 106 91 110 89 112 L90 122 H83 L79 115 Q68 117 58 115 L55 122 H48 L47 113 Q38 112 31 108 V100 Q38 97 41 94Z';

/** The ace is the Sau, so one trots across it. */
export const SAU: Drawing = [
  ...MEADOW,
  { path: 'M91 98 q9 2 9 -4 q-2 -5 -5 -1 q0 5 10 2', line: LINE },
  { path: BODY, fill: INK.pink, line: LINE },
  { path: 'M44 95 L41 85 Q52 86 53 95 M31 99 h-4 q-2 5 0 10 h4Z', fill: INK.darkPink, line: 1.6 },
  { path: circle(40.5, 101, 1.6), fill: INK.black },
];
