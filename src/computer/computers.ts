import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { MINUTE, SECOND } from '../util/clock.js';
import { clamp } from '../util/clamp.js';
import type { Move } from '../engine/moves.js';
import type { HandRecord } from '../engine/record.js';
import type { SeatView } from '../engine/view.js';
import { now } from './deadline.js';
import type { Effort, Level } from './levels.js';
import { type Review, unreviewed } from './review/findings.js';
import { heuristicMove } from './heuristic/move.js';
import type * as worker from './worker.js';
import { builtModule, WorkerPool } from '../util/worker-pool.js';

/** How long past its deadline an answer is waited for: a worker may have to start first. */
const GRACE = SECOND;

const patienceFor = (deadline: number): number =>
  clamp(Math.ceil(deadline - now()) + GRACE, GRACE, 10 * MINUTE);

export interface ComputersOptions {
  /** By default one core is left to the bot, and at most two are taken. */
  threads?: number;
  onError?: (error: unknown) => void;
  /** The module that thinks. */
  worker?: URL;
}

/** Thinks on threads of its own, which exist only while there is something to think about. */
export class Computers {
  readonly #pool: WorkerPool<typeof worker>;

  constructor(options: ComputersOptions = {}) {
    this.#pool = new WorkerPool(options.worker ?? builtModule('computer/worker'), {
      maxThreads: options.threads ?? clamp(availableParallelism() - 1, 1, 2),
      idleTimeout: 15 * MINUTE,
      resourceLimits: { maxOldGenerationSizeMb: 48, maxYoungGenerationSizeMb: 4 },
      onError: options.onError,
    });
  }

  /** Never rejects: without a worker's answer, the move is the heuristic one. None: the seat stays silent. */
  async move(
    view: SeatView,
    level: Level,
    effort: Effort,
    seed = randomInt(2 ** 31),
  ): Promise<Move | undefined> {
    const isForced = view.legal.length < (view.waitingFor.includes(view.seat) ? 2 : 1);
    if (level === 'beginner' || isForced) return heuristicMove(view);
    const deadline = 'ms' in effort ? now() + effort.ms : Infinity;
    // With others waiting for the same threads, each gets a share of the time.
    const share = Math.min(1, 1 / this.#pool.load);
    const job: worker.MoveJob = {
      view,
      level,
      seed,
      deadline,
      effort: 'ms' in effort ? { ms: effort.ms * share } : effort,
    };
    const answer = await this.#pool.runWithin(patienceFor(deadline), 'move', job);
    return answer ? answer.move : heuristicMove(view);
  }

  /** Never rejects: without a worker's answer, the review is cut short before it began. */
  async review(record: HandRecord, ms: number): Promise<Review> {
    const deadline = now() + ms;
    return (
      (await this.#pool.runWithin(patienceFor(deadline), 'review', { record, deadline })) ??
      unreviewed(record)
    );
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
