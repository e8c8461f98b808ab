export const MAX_BYTES = 5_000_000;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 300;

/** Faults that a line of the file and one value in it describe. */
export type LineFault =
  | 'open-quote'
  | 'too-wide'
  | 'no-names'
  | 'nameless-column'
  | 'name-twice'
  | 'name-too-long'
  | 'not-an-amount'
  | 'part-of-a-pfennig'
  | 'amount-too-large'
  | 'not-a-date'
  | 'stray-amounts'
  | 'does-not-add-up'
  | 'balances-do-not-add-up'
  | 'several-balances'
  | 'totals-differ'
  | 'standings-restart'
  | 'bad-entry';

export type FileFault =
  'too-large' | 'too-many-rows' | 'workbook' | 'not-text' | 'nothing-to-book' | 'own-ledger';

export type Problem = ({ code: LineFault; line: number; value: string } | { code: FileFault }) & {
  /** Whether `line` counts columns. */
  across?: boolean;
  worksAsStandings?: boolean;
};

/** Thrown from anywhere in a reader, and caught by `attempt`. */
class Unreadable extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

export function refuseFile(code: FileFault): never {
  throw new Unreadable({ code });
}

export function refuseLine(code: LineFault, line: number, value: string | number = ''): never {
  throw new Unreadable({ code, line, value: String(value).slice(0, 120) });
}

export type Attempt<T> = { ok: true; value: T } | { ok: false; problem: Problem };

export function attempt<T>(read: () => T): Attempt<T> {
  try {
    return { ok: true, value: read() };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problem: error.problem };
    throw error;
  }
}
