/** One line of `schafkopf doctor`. A `note` deserves a look, but keeps nothing from working. */
export interface Finding {
  readonly state: 'ok' | 'note' | 'FAIL';
  readonly line: string;
}

export const fine = (line: string): Finding => ({ state: 'ok', line });
export const note = (line: string): Finding => ({ state: 'note', line });
export const fault = (line: string): Finding => ({ state: 'FAIL', line });

/** A native module that does not load goes on to list every path that was tried. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split('\n', 1)[0] ?? '';
}
