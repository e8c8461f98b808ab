// The fault simulation at length: `npx tsx test/bench/simulation.ts [hands] [first seed]`.
import { sumOf } from '../../src/ledger/import/sheet/sheet.js';
import { simulate } from '../simulation/simulate.js';

/** Side by side, since each waits for the stand-in's latency much of the time. */
const AT_ONCE = 2;
const HANDS_TO_A_SEED = 50;

const [wanted = 10_000, first = 1] = process.argv.slice(2).map(Number);
const total = { hands: 0, requests: 0, mishaps: 0, broken: 0 };
let next = first;

async function run() {
  while (total.hands < wanted && total.broken < 100) {
    const seed = next++;
    try {
      const { hands, mishaps, requests } = await simulate(seed, HANDS_TO_A_SEED);
      total.hands += hands;
      total.requests += requests;
      total.mishaps += sumOf(Object.values(mishaps));
    } catch (error) {
      console.log(`Seed ${seed} broke a law:`, error);
      total.broken += 1;
      process.exitCode = 1;
    }
    const { user, system } = process.cpuUsage();
    const cpu = Math.round((user + system) / 1000 / total.hands);
    console.log(
      `After seed ${seed}: ${total.hands} hands (${cpu} ms of CPU each), ${total.requests} requests, ${total.mishaps} mishaps, ${total.broken} laws broken`,
    );
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, run));
