import type { SKRSContext2D } from '@napi-rs/canvas';
import { formatAmount } from '../../locales/format.js';
import { pictureWords } from '../../locales/pictures.js';
import { circle, draw } from '../deck/brush.js';
import { printable, widthOf, write } from '../lettering.js';
import { type Box, panel, type NewSurface } from '../surface.js';
import { type Axis, balanceAxis, progressAxis } from './axes.js';
import { type Chart, finalBalance, type Point } from './chart.js';
import { spread } from './spread.js';

// A phone shows this at a little under half size.
const WIDTH = 800;
const HEIGHT = 600;
const MARGIN = 22;
const LABEL_WIDTH = 160;
const LABEL_HEIGHT = 60;
const LEADER = 52;

const SLATE = '#1e232b';
const GRID = '#3a424e';
const CHALK = '#ffffff';
const FAINT = '#bcc4d0';
const SMALL = { size: 24, colour: FAINT };

/** Colours after Okabe and Ito, lightened for a dark ground. With a mark each, no line depends on colour alone. */
const PENS = [
  { colour: '#f5a623', mark: circle(0, 0, 9) },
  { colour: '#56b4e9', mark: 'M-8 -8 H8 V8 H-8Z' },
  { colour: '#f0e442', mark: 'M0 -11 L11 8 H-11Z' },
  { colour: '#d983b3', mark: 'M0 -12 L10 0 L0 12 L-10 0Z' },
  { colour: '#10b586', mark: 'M0 11 L11 -8 H-11Z' },
  { colour: '#ffffff', mark: 'M-4 -11 H4 V-4 H11 V4 H4 V11 H-4 V4 H-11 V-4 H-4Z' },
] as const;
type Pen = (typeof PENS)[number];

interface Pixel {
  x: number;
  y: number;
}

const share = (axis: Axis, value: number): number => (value - axis.from) / (axis.to - axis.from);

export function drawChart(newSurface: NewSurface, chart: Chart): void {
  const context = panel(newSurface, WIDTH, HEIGHT, SLATE);
  const words = pictureWords[chart.language];
  const [across, up] = [progressAxis(chart), balanceAxis(chart)];
  const left = MARGIN + 10 + Math.max(...up.ticks.map(({ label }) => widthOf(context, label, SMALL)));
  const plot = { x: left, y: 114, width: WIDTH - left - LEADER - LABEL_WIDTH - 12, height: HEIGHT - 200 };
  const place = ([x, balance]: Point): Pixel => ({
    x: plot.x + plot.width * share(across, x),
    y: plot.y + plot.height * (1 - share(up, balance)),
  });

  const heading = { size: 32, bold: true, colour: CHALK, width: WIDTH - 2 * MARGIN };
  write(context, printable(context, chart.title, ''), MARGIN, 38, heading);
  if (chart.players > chart.lines.length) {
    const note = words.someOf(chart.lines.length, chart.players);
    write(context, note, WIDTH - MARGIN, 78, { ...SMALL, align: 'right' });
  }
  drawAxes(context, plot, across, up);

  const traces = chart.lines.map((line, index) => {
    const end: Point = [across.to, finalBalance(line)];
    return {
      pen: PENS[index] ?? PENS[0],
      name: printable(context, line.name, words.place(index + 1)),
      balance: formatAmount(end[1], chart.language, chart.unit, { signed: true }),
      pixels: [...line.points, end].map(place),
      end: place(end),
    };
  });
  for (const { pixels, pen } of traces.toReversed()) drawLine(context, pixels, pen);
  for (const [index, { pixels, pen }] of traces.entries()) {
    // Staggered, so that partners who share a line do not hide each other's marks.
    const offset = (index + 1) / (traces.length + 1);
    for (const half of [0, 1]) drawMarkOn(context, pixels, plot.x + (plot.width * (half + offset)) / 2, pen);
  }

  traces.sort((a, b) => a.end.y - b.end.y);
  const ends = traces.map(({ end }) => end.y);
  const heights = spread(ends, LABEL_HEIGHT, plot.y + 12, plot.y + plot.height - 8);
  for (const [index, { name, balance, end, pen }] of traces.entries()) {
    const [x, y] = [end.x + LEADER, heights[index] ?? end.y];
    draw(context, [{ path: `M${end.x} ${end.y} H${end.x + 6} L${x - 20} ${y}`, line: 1.5, ink: pen.colour }]);
    drawMark(context, { x: x - 20, y }, pen);
    write(context, name, x, y - 4, { size: 26, bold: true, colour: pen.colour, width: LABEL_WIDTH });
    write(context, balance, x, y + 23, { ...SMALL, colour: CHALK, width: LABEL_WIDTH });
  }
}

function drawAxes(context: SKRSContext2D, plot: Box, across: Axis, up: Axis): void {
  const bottom = plot.y + plot.height;
  for (const { at, label } of across.ticks) {
    const x = Math.round(plot.x + plot.width * share(across, at));
    context.fillStyle = GRID;
    context.fillRect(x, plot.y, 1, plot.height + 6);
    const width = plot.width / Math.max(1, across.ticks.length) - 6;
    write(context, label, x, bottom + 24, { ...SMALL, align: 'center', width });
  }
  for (const { at, label } of up.ticks) {
    const y = Math.round(bottom - plot.height * share(up, at));
    context.fillStyle = at === 0 ? FAINT : GRID;
    context.fillRect(plot.x, y - 1, plot.width, at === 0 ? 2 : 1);
    write(context, label, plot.x - 10, y, { ...SMALL, align: 'right' });
  }
  write(context, up.title, MARGIN, 78, SMALL);
  write(context, across.title, plot.x + plot.width / 2, bottom + 60, { ...SMALL, align: 'center' });
}

function drawLine(context: SKRSContext2D, pixels: readonly Pixel[], pen: Pen): void {
  const path = `M${pixels.map(({ x, y }) => `${x} ${y}`).join(' L')}`;
  draw(context, [{ path, line: pixels.length > 200 ? 3 : 4, ink: pen.colour }]);
}

function drawMarkOn(context: SKRSContext2D, pixels: readonly Pixel[], x: number, pen: Pen): void {
  const next = pixels.findIndex((pixel) => pixel.x > x);
  const [a, b] = [pixels[next - 1], pixels[next]];
  if (a && b) drawMark(context, { x, y: a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x) }, pen);
}

function drawMark(context: SKRSContext2D, { x, y }: Pixel, { mark, colour }: Pen): void {
  const halo = { path: mark, line: 5, ink: SLATE };
  draw(context, [halo, { path: mark, fill: colour }], x, y);
}
