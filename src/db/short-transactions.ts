import { setTimeout } from 'node:timers/promises';

const TURN_MS = 10;
/** Longer than SQLite's first pauses between tries for the lock, so that whoever waits gets it. */
const REST_MS = 12;

/** Long work as many short transactions, with room for others between them. `turn` says whether more is left. */
export async function inShortTurns(turn: (hasTime: () => boolean) => boolean): Promise<void> {
  for (;;) {
    const end = performance.now() + TURN_MS;
    if (!turn(() => performance.now() < end)) return;
    await setTimeout(REST_MS);
  }
}
