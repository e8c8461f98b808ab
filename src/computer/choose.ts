import { must } from '../util/must.js';

/** The item that scores highest; of equals, the first. */
export function most<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return must(items[scores.indexOf(Math.max(...scores))], 'something to choose from');
}

export function least<T>(items: readonly T[], score: (item: T) => number): T {
  return most(items, (item) => -score(item));
}

/** The items that pass the test, or all of them if none does. */
export function preferring<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  return items.some(test) ? items.filter(test) : items;
}
