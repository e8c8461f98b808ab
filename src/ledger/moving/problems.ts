import type { Refusal } from '../../util/attempt.js';

export type MoveRefusal =
  | Refusal<'newerVersion' | 'unpacksTooLarge' | 'notEmpty' | 'allThere' | 'underWay' | 'interrupted'>
  /** `cause` is a field's name or a finding of the check, and is not translated. */
  | { readonly code: 'damaged'; readonly line: number; readonly cause: string }
  | { readonly code: 'cutShort'; readonly line: number };

/** Ends the reading or writing of a file from wherever it is. */
export class MoveRefused extends Error {
  readonly refusal: MoveRefusal;

  constructor(refusal: MoveRefusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export const damaged = (line: number, cause: string): MoveRefused =>
  new MoveRefused({ code: 'damaged', line, cause: cause.slice(0, 200) });
