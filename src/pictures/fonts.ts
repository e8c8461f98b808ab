import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** Registers a packaged font under a name of our own, so that no font of the host can take its place. */
function packaged(file: string): string {
  const family = `Schafkopf ${file}`;
  const path = createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`);
  // Fonts belong to the process, and outlive the worker that registered them.
  if (!GlobalFonts.has(family) && !GlobalFonts.registerFromPath(path, family)) {
    throw new Error(`The font ${path} cannot be read.`);
  }
  return `"${family}"`;
}

export const FONTS = {
  plain: packaged('DejaVuSansCondensed'),
  bold: packaged('DejaVuSansCondensed-Bold'),
  rank: packaged('DejaVuSerifCondensed-Bold'),
};
