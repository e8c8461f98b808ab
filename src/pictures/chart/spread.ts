import { clamp } from '../../util/clamp.js';

/** Moves ascending positions `gap` apart and within bounds, each as little as its neighbours allow. */
export function spread(wanted: readonly number[], gap: number, least: number, most: number): number[] {
  // Neighbours that would overlap are joined into a block, centred on where its members want to be.
  const blocks: { start: number; size: number }[] = [];
  for (const position of wanted) {
    let block = { start: position, size: 1 };
    for (let last = blocks.at(-1); last && last.start + last.size * gap > block.start; last = blocks.at(-1)) {
      const size = last.size + block.size;
      block = { start: (last.start * last.size + (block.start - last.size * gap) * block.size) / size, size };
      blocks.pop();
    }
    blocks.push(block);
  }
  return blocks
    .flatMap(({ start, size }) => Array.from({ length: size }, (_, index) => start + index * gap))
    .map((position, index) => {
      const below = wanted.length - 1 - index;
      return clamp(position, least + index * gap, most - below * gap);
    });
}
