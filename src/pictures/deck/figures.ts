import { circle, type Drawing, INK, type Shape } from './brush.js';

// The court stands at the left of a card, and wears its letter on its coat.
const LINE = 2;

const coat = (fill: string): Shape => ({
  path: 'M-2 130 V62 Q2 51 20 49 H42 Q61 51 62 68 V130Z',
  fill,
  line: 2.5,
});
const hair = (fill: string): Shape => ({ path: 'M17 22 Q9 36 14 44 H48 Q53 36 45 22Z', fill, line: LINE });
const FACE: Drawing = [
  { path: 'M18 22 V36 Q19 50 31 51 Q43 50 44 36 V22Z', fill: INK.skin, line: LINE },
  { path: circle(26.5, 33, 1.7) + circle(37.5, 33, 1.7), fill: INK.black },
];
const moustache = (fill: string): Shape => ({
  path: 'M32 39 Q26 37 20 41 Q26 46 32 42 Q38 46 44 41 Q38 37 32 39Z',
  fill,
  line: 1.2,
});

export const KOENIG: Drawing = [
  coat(INK.purple),
  hair(INK.grey),
  ...FACE,
  { path: 'M18 38 Q18 53 31 58 Q44 53 44 38 Q31 46 18 38Z', fill: INK.white, line: LINE },
  moustache(INK.white),
  { path: 'M15 26 L10 9 L22 16 L31 6 L40 16 L52 9 L47 26Z', fill: INK.yellow, line: LINE },
  { path: circle(31, 19.5, 3), fill: INK.red },
];

export const OBER: Drawing = [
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
  coat(INK.yellow),
  { path: 'M18 48 L31 58 L44 48Z', fill: INK.red, line: 1.5 },
  hair(INK.tan),
  ...FACE,
  { path: 'M27 42 Q32 46 37 42', line: 1.6 },
  { path: 'M16 26 Q6 17 19 12 Q34 7 47 14 Q54 20 46 26Z', fill: INK.red, line: LINE },
  { path: 'M16 23 H46 V27.5 H16Z', fill: INK.yellow, line: 1.6 },
];

/** The Sau is the richest card of its suit, and is hung with a garland in white and blue. */
export const GARLAND: Drawing = [0, 1, 2, 3, 4].map((pennant) => ({
  path: `M${pennant * 25.6} 0 v9 a12.8 12.8 0 0 0 25.6 0 v-9Z`,
  fill: pennant % 2 === 0 ? INK.lightBlue : INK.white,
  line: 1.6,
}));

/** The strip of meadow that the plain cards stand on. */
export const MEADOW: Drawing = [
  { path: 'M0 117 Q22 108 52 115 T128 113 V128 H0Z', fill: '#cfe3a0', line: 1.4, ink: '#8aa857' },
];
