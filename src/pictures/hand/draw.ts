import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { type Card, pointsOf } from '../../engine/cards.js';
import { SEATS } from '../../engine/seats.js';
import { cardsBySeat, type TakenTrick } from '../../engine/tricks.js';
import { pictureWords } from '../../locales/pictures.js';
import { draw } from '../deck/brush.js';
import { CARD_SIZE, drawFace } from '../deck/faces.js';
import { printable, widthOf, write } from '../lettering.js';
import type { HandPicture, Side } from '../picture.js';
import { type Box, fillBox, panel, type NewSurface } from '../surface.js';
import { declares, pointsOfSeat, pointsOfSides } from './tally.js';

// A column for each player and a row for each trick. A phone shows this at a little under half size.
const WIDTH = 760;
const LEFT = 48;
const COLUMN = 174;
const GAP = 6;
const ROW = 82;
const CARD = 72;
const NAMES_TOP = 72;
const TRICKS_TOP = 152;
const FOOTER = 120;

const FELT = '#14402e';
const STRIPE = '#1c503a';
const CHALK = '#ffffff';
const FAINT = '#b9d6c6';
const DARK = '#1b1a17';
const GOLD = '#ffcf4a';
const BLUE = '#9fd2ff';

const colourOf = (side: Side): string => (declares(side) ? GOLD : BLUE);

function cell(seat: number, y: number, height: number): Box {
  return { x: LEFT + seat * COLUMN, y, width: COLUMN - GAP, height };
}

const middleOf = (seat: number): number => LEFT + seat * COLUMN + (COLUMN - GAP) / 2;

export function drawHand(newSurface: NewSurface, hand: HandPicture): void {
  const bottom = TRICKS_TOP + hand.tricks.length * ROW;
  const context = panel(newSurface, WIDTH, bottom + FOOTER, FELT);
  for (const seat of SEATS) {
    fillBox(context, cell(seat, NAMES_TOP, bottom - NAMES_TOP + 56), 12, STRIPE);
  }
  drawHeading(context, hand);
  drawPlayers(context, hand, bottom + 30);
  for (const [index, trick] of hand.tricks.entries()) drawTrick(context, hand, trick, index);
  drawKey(context, hand, bottom + 88);
}

function drawHeading(context: SKRSContext2D, hand: HandPicture): void {
  const sides = pointsOfSides(hand);
  const style = { size: 34, bold: true, colour: CHALK };
  const title = printable(context, hand.title, '');
  write(context, title, LEFT, 38, { ...style, width: WIDTH - LEFT - (sides ? 190 : 22) });
  if (!sides) return;

  let right = WIDTH - 26;
  for (const [text, colour] of [
    [`${sides.defenders}`, BLUE],
    [' : ', CHALK],
    [`${sides.declarers}`, GOLD],
  ] as const) {
    write(context, text, right, 38, { ...style, colour, align: 'right' });
    right -= widthOf(context, text, style);
  }
}

function drawPlayers(context: SKRSContext2D, hand: HandPicture, totalsAt: number): void {
  const words = pictureWords[hand.language];
  for (const seat of SEATS) {
    const { name, side } = hand.players[seat];
    const x = middleOf(seat);
    const style = { colour: colourOf(side), align: 'center', width: COLUMN - GAP - 10 } as const;
    const shown = printable(context, name, words.seat(seat + 1));
    write(context, shown, x, NAMES_TOP + (side === 'alone' ? 38 : 24), { ...style, size: 28, bold: true });
    if (side !== 'alone') write(context, words.sides[side], x, NAMES_TOP + 55, { ...style, size: 23 });
    write(context, words.points(pointsOfSeat(hand, seat)), x, totalsAt, { ...style, size: 27, bold: true });
  }
}

function drawTrick(context: SKRSContext2D, hand: HandPicture, trick: TakenTrick, index: number): void {
  const top = TRICKS_TOP + index * ROW;
  const middle = top + ROW / 2;
  write(context, `${index + 1}`, LEFT / 2, middle, { size: 26, colour: FAINT, align: 'center' });
  context.fillStyle = FELT;
  context.fillRect(LEFT, top - 1, WIDTH - LEFT, 2);

  const won = cell(trick.winner, top + 2, ROW - 4);
  fillBox(context, won, 12, colourOf(hand.players[trick.winner].side));
  const style = { size: 29, bold: true, colour: DARK, align: 'center' } as const;
  write(context, `${pointsOf(trick.cards)}`, won.x + won.width - 24, middle, style);
  drawLead(context, cell(trick.leader, 0, 0).x + 25, middle, trick.leader === trick.winner ? DARK : CHALK);

  for (const { seat, card } of cardsBySeat(trick)) {
    context.drawImage(faceOf(card), middleOf(seat) - CARD / 2, middle - CARD / 2);
  }
}

const faces = new Map<Card, Canvas>();

/** Copying a card's picture costs a fraction of drawing it. */
function faceOf(card: Card): Canvas {
  let face = faces.get(card);
  if (!face) {
    face = createCanvas(CARD, CARD);
    const context = face.getContext('2d');
    context.scale(CARD / CARD_SIZE, CARD / CARD_SIZE);
    drawFace(context, card);
    faces.set(card, face);
  }
  return face;
}

function drawLead(context: SKRSContext2D, x: number, y: number, fill: string): void {
  draw(context, [{ path: 'M-10 -13 L12 0 L-10 13Z', fill }], x, y);
}

function drawKey(context: SKRSContext2D, hand: HandPicture, y: number): void {
  const words = pictureWords[hand.language];
  const style = { size: 24, colour: FAINT };
  drawLead(context, LEFT + 12, y, CHALK);
  write(context, words.led, LEFT + 34, y, style);

  let x = LEFT + 70 + widthOf(context, words.led, style);
  for (const colour of [GOLD, BLUE].filter((each) =>
    hand.players.some(({ side }) => colourOf(side) === each),
  )) {
    fillBox(context, { x, y: y - 13, width: 26, height: 26 }, 6, colour);
    x += 32;
  }
  write(context, words.took, x + 4, y, style);
}
