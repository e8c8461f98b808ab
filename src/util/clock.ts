/** Time, handed in so that tests can move it. Instants are milliseconds since 1970. */
export interface Clock {
  now(): number;
  /** Runs `task` once, no sooner than `ms` from now. The function returned calls it off. */
  after(ms: number, task: () => void): () => void;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};
