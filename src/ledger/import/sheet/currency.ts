import { refuseLine } from '../problems.js';
import type { Unit } from './amounts.js';
import type { Block } from './blocks.js';
import type { Column } from './columns.js';
import { currencyIn } from './words.js';

/** The unit that the columns state for the `amounts`. A ledger has one currency, so a second is refused. */
export function unitOf({ headings, rows }: Block, columns: Column[], amounts: Column[]): Unit | undefined {
  let first: string | undefined;
  const note = (currency: string | undefined, line: number): void => {
    first ??= currency;
    if (currency && currency !== first) refuseLine('two-currencies', line, `${first ?? ''}, ${currency}`);
  };
  const naming = columns.filter(({ holds }) => holds === 'currencies');
  for (const { currency } of amounts) note(currency, headings.line);
  for (const { line, cells } of rows) {
    for (const { index } of naming) note(currencyIn(cells[index]?.text ?? ''), line);
    for (const { index } of amounts) note(cells[index]?.figure?.currency, line);
  }
  return amounts.find(({ unit }) => unit)?.unit ?? (naming.length > 0 ? 'euros' : undefined);
}
