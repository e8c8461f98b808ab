// The fault simulation at length: `npx tsx test/bench/simulation.ts [hands] [first seed]`.
import { sumOf } from '../../src/ledger/import/sheet/sheet.js';
import { simulate } from '../simulation/simulate.js';

const [wanted = 10_000, first = 1] = process.argv.slice(2).map(Number);
const total = { hands: 0, mishaps: 0 };
for (let seed = first; total.hands < wanted; seed++) {
  const { hands, mishaps } = await simulate(seed, 100);
  total.hands += hands;
  total.mishaps += sumOf(Object.values(mishaps));
  console.log(`After seed ${seed}: ${total.hands} hands, ${total.mishaps} mishaps, no law broken`);
}
