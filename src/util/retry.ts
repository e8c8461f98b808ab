import { createTimeout } from 'retry';

/** In milliseconds. Each pause is `factor` times the one before it, by default twice. */
export interface Pauses {
  readonly first: number;
  readonly longest: number;
  readonly factor?: number;
}

/** How long to wait after so many failures in a row. The caller waits on its `Clock`. */
export function pauseAfter(failures: number, { first, longest, factor = 2 }: Pauses): number {
  return createTimeout(failures - 1, { minTimeout: first, maxTimeout: longest, factor });
}
