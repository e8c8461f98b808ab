import type { Db } from '../../db/open.js';
import { BOOKS } from '../../db/schema/entries.js';
import { AMONG_PEOPLE, type Book } from '../../ledger/journal/entries.js';
import { ALL_TIME } from '../../ledger/standings/periods.js';
import { totalsIn } from '../../ledger/standings/standings.js';
import { describing, inBoth } from '../../locales/language.js';
import { ledgerWords } from '../../locales/ledger.js';
import { option } from '../interactions/options.js';
import { type Row, select } from './components.js';

export const BOOK_CHOICES = ['people', ...BOOKS] as const;
export type BookChoice = (typeof BOOK_CHOICES)[number];

export const booksOf = (choice: BookChoice): readonly Book[] =>
  choice === 'people' ? AMONG_PEOPLE : [choice];

export const bookOption = option.choice(describing(ledgerWords)('book'), BOOK_CHOICES, (book) =>
  inBoth((language) => ledgerWords[language].books[book]),
);

/** Practice shows while nothing has been played among people: by anyone, or by this player. */
export function usualBook(db: Db, serverId: string, player?: number): BookChoice {
  const isUsed = (choice: BookChoice): boolean =>
    totalsIn(db, { serverId, range: ALL_TIME, accounts: booksOf(choice) }).some(
      (total) => total.player === (player ?? total.player),
    );
  return !isUsed('people') && isUsed('practice') ? 'practice' : 'people';
}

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
