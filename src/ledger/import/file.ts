import { attempt, type Fault } from './problems.js';
import { decodeText } from './text.js';
import { type Opened, openWorkbook } from './workbook.js';
import type { Attempt } from '../../util/attempt.js';

/** How .xlsx and .ods files begin, and how those do that are .xls or have a password. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

/** The text of a file, or of one sheet of a workbook. */
export async function openFile(bytes: Uint8Array, sheet?: number): Promise<Attempt<Opened, Fault>> {
  if (WORKBOOKS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex')))
    return openWorkbook(bytes, sheet);
  return attempt(() => ({ text: decodeText(bytes), sheets: [] }));
}
