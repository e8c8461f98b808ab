import type { Db } from '../../db/open.js';
import { builtModule, WorkerPool } from '../../util/worker-pool.js';
import type * as jobs from './jobs.js';

type Name = keyof typeof jobs;
type Input<Job extends Name> = Parameters<(typeof jobs)[Job]>[0]['input'];
type Jobs = { [Job in Name]: (job: jobs.Job<Input<Job>>) => ReturnType<(typeof jobs)[Job]> };

/** Runs jobs one at a time on a thread that ends after the last of them, and so gives its memory back. */
export class JobRunner {
  readonly #pool = new WorkerPool<Jobs>(builtModule('ledger/jobs/jobs'));
  readonly #database: string;

  constructor(db: Db) {
    this.#database = db.$client.name;
  }

  get isFull(): boolean {
    return this.#pool.isFull;
  }

  run<Job extends Name>(name: Job, input: Input<Job>): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    return this.#pool.run(name, { database: this.#database, input });
  }
}
