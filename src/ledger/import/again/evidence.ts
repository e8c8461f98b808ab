import { clamp } from '../../../util/clamp.js';
import { groupBy } from '../../../util/group-by.js';
import type { Alignment, Keys } from './alignment.js';

/** About how many different rows are common under one tariff. */
const USUAL_ROWS = 20;

/**
 * How many equal rows are more than chance. Two sheets of one round have most of their amounts in common, so a
 * row without a date counts only if it is rare, in a long run, or at its place from the top or the bottom.
 */
export function evidenceIn(
  alignment: Alignment,
  file: Keys,
  books: Keys,
  isDated: (row: number) => boolean,
): number {
  const [inFile, inBooks] = [groupBy(file, String), groupBy(books, String)];
  const variety = clamp(inBooks.size, 2, USUAL_ROWS);
  const longRun = 1 + Math.log(file.length * books.length) / Math.log(variety);
  const isRare = (key: string): boolean => inFile.get(key)?.length === 1 && inBooks.get(key)?.length === 1;

  let evidence = 0;
  for (const [first, booked] of alignment.pairs) {
    if (alignment.bookedFor(first - 1) === booked - 1) continue;
    const run = [first];
    while (alignment.bookedFor(first + run.length) === booked + run.length) run.push(first + run.length);
    const isAtAnEnd =
      (first === 0 && booked === 0) ||
      (first + run.length === file.length && booked + run.length === books.length);
    const isWhole = run.length === books.length && run.length > 1;
    evidence +=
      isAtAnEnd || isWhole || run.length >= longRun
        ? run.length
        : run.filter((row) => isDated(row) || (books.length > 1 && isRare(String(file[row])))).length;
  }
  const inPlace = (offset: number): number => file.filter((key, row) => key === books[row + offset]).length;
  const offsets = [...groupBy(alignment.pairs, ([row, booked]) => booked - row)];
  const shifted = offsets
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 3)
    .map(([offset]) => inPlace(offset));
  // In a much longer sheet, a few rows fit somewhere by chance.
  const isAsLong = Math.max(file.length, books.length) <= 2 * Math.min(file.length, books.length);
  const telling = shifted.filter((count) => count >= (isAsLong ? 2 : longRun));
  return Math.max(evidence, inPlace(0), inPlace(books.length - file.length), ...telling);
}
