import { z } from 'zod';
import { choicesSchema } from '../../../ledger/import/sheet/choices.js';
import { importIdSchema } from '../../../util/ids.js';
import { route } from '../../interactions/routes.js';

/** Names the file of a preview. */
const upload = z.string();

/** `answer` is how to read the file from now on; without one, it is booked. */
export const importRoute = route('import', { upload, answer: choicesSchema.optional() });
export const undoImportRoute = route('import.undo', { id: importIdSchema });
export const sheetRoute = route('import.sheet', { upload });
export const partsRoute = route('import.parts', { upload, page: z.int() });
export const partRoute = route('import.part', { upload });
export const roleRoute = route('import.role', {
  upload,
  among: z.enum(['columns', 'rows']),
  number: z.int().min(1),
});
export const rowFormRoute = route('import.ask-row', { upload });
export const rowRoute = route('import.row', { upload });
