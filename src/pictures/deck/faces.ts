import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { type Card, type Rank, rankOf, type Suit, suitOf } from '../../engine/cards.js';
import { cardWords } from '../../locales/cards.js';
import { FONTS } from '../fonts.js';
import { isSuit, type Motif } from './motifs.js';
import type { NewSurface } from '../surface.js';
import { draw, type Drawing, INK } from './brush.js';
import { KOENIG, MEADOW, OBER, SAU, UNTER } from './figures.js';
import { SIGNS } from './signs.js';

/** Cards are square, because an emoji is, and 22 px on a button leave no room for margins. */
export const CARD_SIZE = 128;

interface Layout {
  scenery: Drawing;
  /** The height of the sign's middle. An Ober holds his sign up and an Unter down, as on any Bavarian deck. */
  signAt: number;
  letter: { size: number; baseline: number; ink: string };
}

const PLAIN: Layout = { scenery: MEADOW, signAt: 60, letter: { size: 94, baseline: 94, ink: INK.black } };
const onCoat = (ink: string): Layout['letter'] => ({ size: 74, baseline: 118, ink });

const LAYOUTS: Readonly<Record<Rank, Layout>> = {
  A: { scenery: SAU, signAt: 47, letter: { size: 88, baseline: 77, ink: INK.black } },
  T: PLAIN,
  K: { scenery: KOENIG, signAt: 62, letter: onCoat(INK.white) },
  O: { scenery: OBER, signAt: 48, letter: onCoat(INK.white) },
  U: { scenery: UNTER, signAt: 81, letter: onCoat(INK.black) },
  9: PLAIN,
  8: PLAIN,
  7: PLAIN,
};

/** The acorn is slim, so it can be taller than the others. */
const SIGN_SCALE: Readonly<Record<Suit, number>> = { E: 0.67, G: 0.62, H: 0.61, S: 0.63 };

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
  const { scenery, signAt } = LAYOUTS[rankOf(card)];
  const suit = suitOf(card);
  onPaper(context, () => {
    draw(context, scenery);
    draw(context, SIGNS[suit], 93, signAt, SIGN_SCALE[suit]);
    drawRank(context, rankOf(card));
  });
}

/** Outlined in its own ink, so that the hairlines of a narrowed letter survive at 22 px. */
function drawRank(context: SKRSContext2D, rank: Rank): void {
  const { size, baseline, ink } = LAYOUTS[rank].letter;
  const letters = cardWords.de.shortRank[rank];
  context.font = `${size}px ${FONTS.rank}`;
  context.fillStyle = context.strokeStyle = ink;
  context.lineWidth = letters.length > 1 ? 4 : 1.5;
  context.lineJoin = 'round';
  context.textAlign = 'center';
  const width = letters.length > 1 ? 57 : 49;
  context.fillText(letters, 33, baseline, width);
  context.strokeText(letters, 33, baseline, width);
}

/** The white and blue lozenges of Bavaria. */
function drawBack(context: SKRSContext2D): void {
  onPaper(context, () => {
    context.beginPath();
    context.roundRect(10, 10, CARD_SIZE - 20, CARD_SIZE - 20, 8);
    context.strokeStyle = INK.lightBlue;
    context.lineWidth = 4;
    context.stroke();
    context.clip();
    context.fillStyle = INK.lightBlue;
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
  draw(context, [...rim, ...SIGNS[suit]], CARD_SIZE / 2, CARD_SIZE / 2, suit === 'H' ? 1.1 : 0.96);
}

export function drawEmoji(newSurface: NewSurface, motif: Motif): void {
  const context = newSurface(CARD_SIZE, CARD_SIZE);
  if (motif === 'back') drawBack(context);
  else if (motif === 'place') drawPlace(context);
  else if (isSuit(motif)) drawSign(context, motif);
  else drawFace(context, motif);
}
