import { Piscina } from 'piscina';
import type { Db } from '../../db/open.js';
import type * as jobs from './jobs.js';

type Jobs = typeof jobs;
type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0]['input'];
type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

const MOST_WAITING = 8;

/** Runs jobs one at a time, each on a new thread, which takes its memory with it when it is done. */
export class JobRunner {
  readonly #database: string;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(db: Db) {
    this.#database = db.$client.name;
  }

  get isFull(): boolean {
    return this.#waiting >= MOST_WAITING;
  }

  run<Name extends keyof Jobs>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    this.#waiting += 1;
    const job = async (before: Promise<unknown>): Promise<Output<Name>> => {
      await before;
      const filename = new URL('../../../dist/ledger/jobs/jobs.js', import.meta.url).href;
      const thread = new Piscina<jobs.Job<Input<Name>>, Output<Name>>({
        filename,
        name,
        minThreads: 0,
        maxThreads: 1,
        execArgv: [],
      });
      try {
        return await thread.run({ database: this.#database, input });
      } finally {
        this.#waiting -= 1;
        await thread.destroy();
      }
    };
    const done = job(this.#last);
    this.#last = done.catch(() => undefined);
    return done;
  }
}
