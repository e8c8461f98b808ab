import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { refuseFile } from './problems.js';

const BYTE_ORDER_MARKS = [
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

/** How .xlsx, .ods and .numbers files begin, and how .xls files do. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];

/** What Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". */
const CODE_PAGES = ['windows-1252', 'macintosh', 'cp850'] as const;

/** A file's text in composed form, with `\n` for every kind of line end. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const start = buffer.toString('hex', 0, 4);
  if (WORKBOOKS.includes(start)) refuseFile('workbook');

  const wide = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? unmarkedUtf16(buffer);
  const text = wide ? iconv.decode(buffer, wide) : decodeNarrow(buffer);
  // DOS ends a file with Ctrl-Z, and joined files have byte-order marks in the middle.
  const clean = text.replaceAll('\x1a', '').replaceAll('\ufeff', '');
  if (clean.includes('\0')) refuseFile('not-text');
  return clean.replace(/\r\r?\n?/g, '\n').normalize();
}

/** Latin text in UTF-16 has a zero in every other byte. */
function unmarkedUtf16(buffer: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const start = buffer.subarray(0, 400);
  const mostlyZero = (parity: number): boolean =>
    start.filter((byte, at) => at % 2 === parity && byte === 0).length > start.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

function decodeNarrow(buffer: Buffer): string {
  if (isUtf8(buffer)) return buffer.toString();
  // Lines may have been added by another program, so each that is UTF-8 stays so.
  const lines = buffer
    .toString('latin1')
    .split('\n')
    .map((line) => Buffer.from(line, 'latin1'));
  const legacy = Buffer.concat(lines.filter((line) => !isUtf8(line)));
  const page = CODE_PAGES.reduce((best, next) =>
    likelihood(legacy, next) > likelihood(legacy, best) ? next : best,
  );
  return lines.map((line) => (isUtf8(line) ? line.toString() : iconv.decode(line, page))).join('\n');
}

/** Counts German letters and signs where they belong: no capital in mid-word, no euro sign before a letter. */
function likelihood(bytes: Buffer, page: (typeof CODE_PAGES)[number]): number {
  const likely = /[äöüé]|(?<=\p{Ll})ß|(?<!\p{L})[ÄÖÜ](?=\p{L})|(?<!\p{L})[€–](?!\p{L})|(?<=\d)\u00a0/gu;
  return iconv.decode(bytes, page).match(likely)?.length ?? 0;
}
