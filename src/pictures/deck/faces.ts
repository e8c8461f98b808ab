import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../engine/cards.js';
import { FONTS } from '../fonts.js';
import { isSuit, type Motif } from './motifs.js';
import type { Sheet } from '../sheet.js';
import { draw, type Drawing, INK } from './brush.js';
import { GARLAND, KOENIG, MEADOW, OBER, UNTER } from './figures.js';
import { SIGNS } from './signs.js';

/** Cards are square, because an emoji is, and 22 px on a button leave no room for margins. */
export const CARD_SIZE = 128;

interface Layout {
  letter: string;
  scenery: Drawing;
  /** The height of the sign's middle. An Ober holds his sign up and an Unter down, as on any Bavarian deck. */
  signAt: number;
  /** For a letter that is worn on a coat. */
  coatInk?: string;
}

const LAYOUTS: Readonly<Record<Rank, Layout>> = {
  A: { letter: 'A', scenery: GARLAND, signAt: 72 },
  T: { letter: '10', scenery: MEADOW, signAt: 62 },
  K: { letter: 'K', scenery: KOENIG, signAt: 64, coatInk: INK.white },
  O: { letter: 'O', scenery: OBER, signAt: 46, coatInk: INK.white },
  U: { letter: 'U', scenery: UNTER, signAt: 83, coatInk: INK.black },
  9: { letter: '9', scenery: MEADOW, signAt: 62 },
  8: { letter: '8', scenery: MEADOW, signAt: 62 },
  7: { letter: '7', scenery: MEADOW, signAt: 62 },
};

/** The acorn is slim, so it can be taller than the others. */
const SIGN_SCALE: Readonly<Record<Suit, number>> = { E: 0.68, G: 0.63, H: 0.62, S: 0.63 };

const OUTLINE = new Path2D();
OUTLINE.roundRect(1.5, 1.5, CARD_SIZE - 3, CARD_SIZE - 3, 15);

/** Paper, then the print, then an edge that keeps the card apart from a white background. */
function onPaper(context: SKRSContext2D, print: () => void): void {
  context.save();
  context.fillStyle = INK.paper;
  context.fill(OUTLINE);
  context.clip(OUTLINE);
  print();
  context.restore();
  context.strokeStyle = '#6b5d4d';
  context.lineWidth = 3;
  context.stroke(OUTLINE);
}

export function drawFace(context: SKRSContext2D, card: Card): void {
  const { letter, scenery, signAt, coatInk } = LAYOUTS[rankOf(card)];
  const suit = suitOf(card);
  onPaper(context, () => {
    draw(context, scenery);
    draw(context, SIGNS[suit], 93, signAt, SIGN_SCALE[suit]);
    context.font = `${coatInk ? 76 : 92}px ${FONTS.rank}`;
    context.fillStyle = coatInk ?? INK.black;
    context.textAlign = 'center';
    if (letter.length > 1) context.letterSpacing = '-9px';
    context.fillText(letter, letter.length > 1 ? 29 : 32, coatInk ? 118 : signAt + 34, coatInk ? 52 : 56);
  });
}

/** The white and blue lozenges of Bavaria. */
function drawBack(context: SKRSContext2D): void {
  onPaper(context, () => {
    context.beginPath();
    context.roundRect(10, 10, CARD_SIZE - 20, CARD_SIZE - 20, 8);
    context.clip();
    context.fillStyle = '#3d8fdd';
    context.transform(24, 10, 10, 30, -60, -60);
    for (let row = 0; row < 8; row++) {
      for (let column = row % 2; column < 8; column += 2) context.fillRect(column, row, 1, 1);
    }
  });
}

/** Where a card is still to be played. Middle grey shows on either theme. */
function drawPlace(context: SKRSContext2D): void {
  context.beginPath();
  context.roundRect(4, 4, CARD_SIZE - 8, CARD_SIZE - 8, 14);
  context.fillStyle = '#80848e22';
  context.fill();
  context.strokeStyle = '#80848e';
  context.lineWidth = 5;
  context.setLineDash([16.4, 12.1]);
  context.stroke();
}

function drawSign(context: SKRSContext2D, suit: Suit): void {
  // A pale rim keeps the black outline from sinking into a dark background.
  const rim = SIGNS[suit].map(({ path, line = 0 }) => ({ path, line: line + 5, ink: INK.paper }));
  draw(context, [...rim, ...SIGNS[suit]], CARD_SIZE / 2, CARD_SIZE / 2, suit === 'H' ? 1.15 : 0.96);
}

export function drawEmoji(sheet: Sheet, motif: Motif): void {
  const context = sheet(CARD_SIZE, CARD_SIZE);
  if (motif === 'back') drawBack(context);
  else if (motif === 'place') drawPlace(context);
  else if (isSuit(motif)) drawSign(context, motif);
  else drawFace(context, motif);
}
