import { z } from 'zod';
import { route } from '../routes.js';

const id = z.int().min(0);

/** Opens a table with three computer players in this channel. */
export const practiceRoute = route('table.practice', {});

/** `entry` is an online hand in the ledger. Without a `trick` it opens a new message. */
export const reviewRoute = route('review', { entry: id, trick: id.optional() });
