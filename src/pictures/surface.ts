import type { SKRSContext2D } from '@napi-rs/canvas';

/** Gives an empty, transparent surface of that size. */
export type NewSurface = (width: number, height: number) => SKRSContext2D;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function fillBox(context: SKRSContext2D, box: Box, radius: number, colour: string): void {
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, radius);
  context.fillStyle = colour;
  context.fill();
}

/** A picture brings its own background, so that it reads the same on a dark theme and a light one. */
export function panel(newSurface: NewSurface, width: number, height: number, colour: string): SKRSContext2D {
  const context = newSurface(width, height);
  fillBox(context, { x: 0, y: 0, width, height }, 18, colour);
  return context;
}
