/** Real milliseconds since 1970, the same on every thread. Thinking takes real time, whatever a `Clock` says. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}

/** Thrown out of the depths of a search. */
export class OutOfTime extends Error {}

/** What `work` returns, or nothing if it ran out of time. */
export function inTime<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    throw error;
  }
}
