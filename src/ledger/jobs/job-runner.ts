import { Piscina } from 'piscina';
import type { Db } from '../../db/open.js';
import type * as errands from './jobs.js';

type Errands = typeof errands;
type Input<Name extends keyof Errands> = Parameters<Errands[Name]>[0]['input'];
type Output<Name extends keyof Errands> = Awaited<ReturnType<Errands[Name]>>;

const MOST_WAITING = 8;

/** Runs errands one at a time, each on a new thread, which takes its memory with it when it is done. */
export class Clerk {
  readonly #database: string;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(db: Db) {
    this.#database = db.$client.name;
  }

  get isSwamped(): boolean {
    return this.#waiting >= MOST_WAITING;
  }

  run<Name extends keyof Errands>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    this.#waiting += 1;
    const errand = async (before: Promise<unknown>): Promise<Output<Name>> => {
      await before;
      const filename = new URL('../../../dist/ledger/jobs/jobs.js', import.meta.url).href;
      const thread = new Piscina<errands.Errand<Input<Name>>, Output<Name>>({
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
    const done = errand(this.#last);
    this.#last = done.catch(() => undefined);
    return done;
  }
}
