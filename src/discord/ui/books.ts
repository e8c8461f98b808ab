import { describing, inBoth } from '../../locales/language.js';
import { ledgerWords } from '../../locales/ledger.js';
import { option } from '../interactions/options.js';
import { type Row, select } from './components.js';
import { BOOK_CHOICES } from '../../ledger/standings/books.js';
import type { Total } from '../../ledger/journal/entry.js';
import { averageOf } from '../../ledger/standings/standings.js';
import { amountText } from './entry.js';
import type { Style } from './style.js';

export const bookOption = option.choice(describing(ledgerWords)('book'), BOOK_CHOICES, (book) =>
  inBoth((language) => ledgerWords[language].books[book]),
);

/** A menu that shows which of its values holds. */
export function switchRow<Value extends string>(
  id: string,
  values: readonly Value[],
  labels: Record<Value, string>,
  current: Value,
): Row {
  return select(
    id,
    values.map((value) => ({ value, label: labels[value], default: value === current })),
  );
}

export function averageText(total: Total, style: Style): string {
  return `Ø\u00a0${amountText(averageOf(total), style, { signed: true })}`;
}
