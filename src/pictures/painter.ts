import { Piscina } from 'piscina';
import { type Clock, MINUTE, SECOND, systemClock } from '../util/clock.js';
import type { Job } from './picture.js';

/** Short enough that a message can still be sent within Discord's three seconds. */
const PATIENCE = 1.5 * SECOND;
/** A worker that takes this long is stuck, and is replaced. */
const STUCK = MINUTE;
const MAX_WAITING = 8;

export interface PainterOptions {
  clock?: Clock;
  onError?: (error: unknown) => void;
  /** The module that draws. */
  worker?: URL;
}

/** Draws on a thread of its own, which exists only while pictures are being asked for. */
export class Painter {
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #worker: URL;
  readonly #underway = new Set<Promise<unknown>>();
  #pool: Piscina<Job, Uint8Array> | undefined;
  #closed = false;

  constructor(options: PainterOptions = {}) {
    this.#clock = options.clock ?? systemClock;
    this.#onError = options.onError ?? (() => undefined);
    this.#worker = options.worker ?? new URL('../../dist/pictures/worker.js', import.meta.url);
  }

  /** A PNG, or nothing when it cannot be had in time: no picture is worth failing a message for. */
  paint(job: Job, patience = PATIENCE): Promise<Buffer | undefined> {
    if (this.#closed || this.#underway.size >= MAX_WAITING) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      // Only the caller gives up. Stopping a worker that is merely slow to start would keep it from ever starting.
      const cancel = this.#clock.after(patience, () => resolve(undefined));
      const drawing = this.#draw(job).then((png) => {
        this.#underway.delete(drawing);
        cancel();
        resolve(png);
      });
      this.#underway.add(drawing);
    });
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    await this.#pool?.destroy();
    await Promise.all(this.#underway);
  }

  async #draw(job: Job): Promise<Buffer | undefined> {
    try {
      this.#pool ??= this.#start();
      const png = await this.#pool.run(job, { signal: AbortSignal.timeout(STUCK) });
      return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
    } catch (error) {
      if (!this.#closed) this.#onError(error);
      return undefined;
    }
  }

  #start(): Piscina<Job, Uint8Array> {
    return new Piscina<Job, Uint8Array>({
      filename: this.#worker.href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 15 * MINUTE,
      // Pixels are freed from the worker's event loop, which waiting on atomics would hold still.
      atomics: 'disabled',
      execArgv: [],
      env: { DISABLE_SYSTEM_FONTS_LOAD: '1' },
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 4 },
    }).on('error', this.#onError);
  }
}
