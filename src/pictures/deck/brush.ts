import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';

/** The few inks of a printed deck. */
export const INK = {
  black: '#231a14',
  paper: '#fffaf0',
  white: '#ffffff',
  red: '#e0232c',
  darkRed: '#b3121f',
  green: '#16803a',
  lightGreen: '#6cb83a',
  yellow: '#ffcf26',
  amber: '#f0a010',
  tan: '#c9772b',
  brown: '#83400f',
  blue: '#1558c0',
  lightBlue: '#3d8fdd',
  pink: '#ffb3b8',
  darkPink: '#ee8592',
  purple: '#6d1f7c',
  skin: '#ffd7b0',
  grey: '#e6e2dc',
} as const;

/** One stroke of a drawing: an SVG path, filled, outlined or both. */
export interface Shape {
  path: string;
  fill?: string;
  /** The width of its outline. */
  line?: number;
  /** The colour of its outline, if not black. */
  ink?: string;
}

export type Drawing = readonly Shape[];

/** Draws with the origin at (x, y), magnified by `scale`. */
export function draw(context: SKRSContext2D, drawing: Drawing, x = 0, y = 0, scale = 1): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.lineJoin = 'round';
  context.lineCap = 'round';
  for (const { path, fill, line, ink = INK.black } of drawing) {
    const outline = new Path2D(path);
    if (fill) {
      context.fillStyle = fill;
      context.fill(outline);
    }
    if (line) {
      context.strokeStyle = ink;
      context.lineWidth = line;
      context.stroke(outline);
    }
  }
  context.restore();
}

export function circle(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y} ${half} ${2 * radius} 0 ${half} ${-2 * radius} 0Z`;
}
