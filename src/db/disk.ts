import { closeSync, fdatasync, openSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Statement } from 'better-sqlite3';
import { z } from 'zod';
import type { Db } from './open.js';

class DiskFailed extends Error {
  constructor(path: string, cause: unknown) {
    super(`The disk has failed to store ${path}${cause instanceof Error ? ` (${cause.message})` : ''}.`, {
      cause,
    });
    this.name = 'DiskFailed';
  }
}

/**
 * Takes the wait for the disk off the main thread. SQLite then only appends a commit to its log, which
 * outlasts the process but not a power cut, so nobody may hear of a write before it is `flushed`.
 */
export class Disk {
  /** A failed flush may have dropped what it was to write, so no later one can be trusted. */
  readonly failed: Promise<DiskFailed>;
  readonly #path: string;
  /** SQLite holds no locks on its log, so closing this releases none. */
  readonly #log: number;
  readonly #flush: (file: number) => Promise<void>;
  readonly #changes: Statement;
  #fail: (error: DiskFailed) => void = () => undefined;
  #changesFlushed: unknown;
  #last = Promise.resolve();
  #isQueued = false;

  constructor({ $client: sqlite }: Db, flush: (file: number) => Promise<void> = promisify(fdatasync)) {
    // This follows links and, being a read, makes the log if there is none yet.
    this.#path = z.string().parse(sqlite.prepare('select file from pragma_database_list').pluck().get());
    this.#log = openSync(`${this.#path}-wal`, 'r+');
    this.#flush = flush;
    this.#changes = sqlite.prepare('select total_changes()').pluck();
    this.failed = new Promise((resolve) => (this.#fail = resolve));
    sqlite.pragma('synchronous = NORMAL');
  }

  /** Resolves once all that has been written so far is on disk. Writes made during one flush share the next. */
  flushed(): Promise<void> {
    if (!this.#isQueued && this.#changes.get() !== this.#changesFlushed) {
      this.#isQueued = true;
      this.#last = this.#last.then(() => this.#flushNow());
    }
    return this.#last;
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#last]);
    closeSync(this.#log);
  }

  async #flushNow(): Promise<void> {
    this.#isQueued = false;
    this.#changesFlushed = this.#changes.get();
    try {
      await this.#flush(this.#log);
    } catch (cause) {
      const error = new DiskFailed(this.#path, cause);
      this.#fail(error);
      throw error;
    }
  }
}
