import { z } from 'zod';
import { BOOK_CHOICES } from '../../../ledger/standings/books.js';
import { PERIODS } from '../../../ledger/standings/leaderboard.js';
import { MEASURES } from '../../../ledger/standings/standings.js';
import { route } from '../../interactions/routes.js';

const choiceShape = {
  period: z.enum(PERIODS),
  book: z.enum(BOOK_CHOICES),
  by: z.enum(MEASURES),
  back: z.int().min(-1).max(1000),
  page: z.int(),
  minimum: z.int().optional(),
};
export const choiceSchema = z.object(choiceShape);
export type BoardChoice = z.output<typeof choiceSchema>;

/** `sets` names what a menu changes. For a button it only keeps ids apart. */
export const leaderboardRoute = route('leaderboard', {
  sets: z.enum(['period', 'book', 'by', 'back', 'page']),
  ...choiceShape,
});
