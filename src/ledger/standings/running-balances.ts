import type { Share } from '../../sitting/turn.js';

/** Changes in their order become each player's running balance. */
export function courseOf(changes: readonly (Share & { at: number })[]): Map<number, [number, number][]> {
  const course = new Map<number, [number, number][]>();
  for (const { player, at, amount } of changes) {
    const points = course.get(player) ?? [];
    points.push([at, (points.at(-1)?.[1] ?? 0) + amount]);
    course.set(player, points);
  }
  return course;
}
