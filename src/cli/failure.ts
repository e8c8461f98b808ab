/** Something that the person at the terminal can put right. It ends the command with one line and status 1. */
export class CommandFailure extends Error {}

/** Whether the error's message is enough: one of ours, the operating system's or SQLite's. Anything else is a bug, and keeps its stack. */
export function isExpected(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  return (
    error instanceof CommandFailure ||
    error.name === 'DatabaseRefused' ||
    error.name === 'DiskFailed' ||
    error.name === 'SqliteError' ||
    'syscall' in error
  );
}

export function isPortTaken(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
}
