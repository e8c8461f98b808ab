import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../util/clock.js';
import { clamp } from '../util/clamp.js';
import type { Move } from '../engine/moves.js';
import type { HandRecord } from '../engine/record.js';
import type { SeatView } from '../engine/view.js';
import { now } from './deadline.js';
import type { Effort, Level } from './levels.js';
import { type Review, unreviewed } from './review/findings.js';
import { ruleMove } from './heuristic/move.js';
import type { MoveJob, ReviewJob } from './worker.js';

/** How long past its deadline an answer is waited for: a worker may have to start first. */
const GRACE = SECOND;
/** A worker that is this late is stuck, and is replaced. */
const STUCK = MINUTE;
const JOBS_PER_THREAD = 8;

export interface ComputersOptions {
  /** By default one core is left to the bot, and at most two are taken. */
  threads?: number;
  onError?: (error: unknown) => void;
  /** The module that thinks. */
  worker?: URL;
}

/** Thinks on threads of its own, which exist only while there is something to think about. */
export class Computers {
  readonly #threads: number;
  readonly #onError: (error: unknown) => void;
  readonly #worker: URL;
  #pool: Piscina | undefined;
  #underway = 0;
  #closed = false;

  constructor(options: ComputersOptions = {}) {
    this.#threads = options.threads ?? clamp(availableParallelism() - 1, 1, 2);
    this.#onError = options.onError ?? (() => undefined);
    this.#worker = options.worker ?? new URL('../../dist/computer/worker.js', import.meta.url);
  }

  /** Never rejects: without a worker's answer, the move is the rule-based one. None: the seat stays silent. */
  async move(
    view: SeatView,
    level: Level,
    effort: Effort,
    seed = randomInt(2 ** 31),
  ): Promise<Move | undefined> {
    const isForced = view.legal.length < (view.waitingFor.includes(view.seat) ? 2 : 1);
    if (level === 'beginner' || isForced) return ruleMove(view);
    const deadline = 'ms' in effort ? now() + effort.ms : Infinity;
    // With others waiting for the same threads, each gets a share of the time.
    const share = Math.min(1, this.#threads / (this.#underway + 1));
    const job: MoveJob = {
      view,
      level,
      seed,
      deadline,
      effort: 'ms' in effort ? { ms: effort.ms * share } : effort,
    };
    const answer = await this.#run<{ move: Move | undefined }>('move', job);
    return answer ? answer.move : ruleMove(view);
  }

  /** Never rejects: without a worker's answer, the review is cut short before it began. */
  async review(record: HandRecord, ms: number): Promise<Review> {
    return (await this.#run<Review>('review', { record, deadline: now() + ms })) ?? unreviewed(record);
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    await this.#pool?.destroy();
  }

  #run<Answer>(name: string, job: MoveJob | ReviewJob): Promise<Answer | undefined> {
    if (this.#closed || this.#underway >= this.#threads * JOBS_PER_THREAD) return Promise.resolve(undefined);
    const patience = clamp(Math.ceil(job.deadline - now()) + GRACE, GRACE, 10 * MINUTE);
    return new Promise((resolve) => {
      // Only the caller gives up. Stopping a worker that is merely slow to start would keep it from ever starting.
      const timer = setTimeout(resolve, patience, undefined);
      void this.#work<Answer>(name, job, patience + STUCK).then((answer) => {
        clearTimeout(timer);
        resolve(answer);
      });
    });
  }

  async #work<Answer>(name: string, job: MoveJob | ReviewJob, limit: number): Promise<Answer | undefined> {
    this.#underway++;
    try {
      this.#pool ??= this.#start();
      // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- The answer comes from our own worker.
      return await this.#pool.run(job, { name, signal: AbortSignal.timeout(limit) });
    } catch (error) {
      if (!this.#closed) this.#onError(error);
      return undefined;
    } finally {
      this.#underway--;
    }
  }

  #start(): Piscina {
    return new Piscina({
      filename: this.#worker.href,
      minThreads: 0,
      maxThreads: this.#threads,
      idleTimeout: 15 * MINUTE,
      execArgv: [],
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: 48, maxYoungGenerationSizeMb: 4 },
    }).on('error', this.#onError);
  }
}
