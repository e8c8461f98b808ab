// From bytes to lines of text, a piece at a time.
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { FORMAT } from './format.js';
import { damaged, MoveRefused } from './problems.js';

export interface ServerFile {
  /** Its bytes from the start. It is read more than once. */
  readonly open: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** Once unpacked. */
  readonly maxBytes?: number;
}

/** Far above an opening balance of thousands of players. */
const MAX_LINE = 16_000_000;
const MAX_UPLOAD_UNPACKED = 500_000_000;
const PIECE = 65_536;

export function uploaded(bytes: Uint8Array): ServerFile {
  function* open(): Generator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
  }
  return { open, maxBytes: MAX_UPLOAD_UNPACKED };
}

async function isZipped({ open }: ServerFile): Promise<boolean> {
  for await (const [first, second] of open()) return first === 0x1f && second === 0x8b;
  return false;
}

async function* texts(file: ServerFile): AsyncGenerator<string> {
  const pieces: ReturnType<ServerFile['open']> = (await isZipped(file))
    ? pipeline(Readable.from(file.open()), createGunzip(), () => undefined)
    : file.open();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let size = 0;
  for await (const piece of pieces) {
    size += piece.length;
    if (size > (file.maxBytes ?? size)) throw new MoveRefused({ code: 'unpacksTooLarge' });
    // `>` in Windows PowerShell writes UTF-16.
    decoder ??= new TextDecoder(piece[0] === 0xff && piece[1] === 0xfe ? 'utf-16le' : 'utf-8');
    yield decoder.decode(piece, { stream: true });
  }
}

const zlibCode = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error ? /^Z_.*/.exec(String(error.code))?.[0] : undefined;

export async function isServerFile(file: ServerFile): Promise<boolean> {
  try {
    for await (const start of texts(file))
      return new RegExp(`^\\s*\\{.*"format"\\s*:\\s*"${FORMAT}"`).test(start.slice(0, 2000));
  } catch (error) {
    if (!zlibCode(error)) throw error;
  }
  return false;
}

export interface TextLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
  /** It has no line end. */
  readonly isOpen?: boolean;
}

export async function* textLines(file: ServerFile): AsyncGenerator<TextLine> {
  let [line, rest] = [1, ''];
  try {
    for await (const piece of texts(file)) {
      const [first = '', ...others] = piece.split('\n');
      rest += first;
      if (rest.length > MAX_LINE) throw damaged(line, 'length');
      for (const next of others) {
        yield { line: line++, text: rest };
        rest = next;
      }
    }
  } catch (error) {
    const code = zlibCode(error);
    if (!code) throw error;
    throw code === 'Z_BUF_ERROR' ? new MoveRefused({ code: 'cutShort', line }) : damaged(line, 'gzip');
  }
  yield { line, text: rest, isOpen: true };
}
