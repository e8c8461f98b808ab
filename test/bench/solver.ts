// The solver on whole deals: `npx tsx test/bench/solver.ts [every nth]`. Needs ../shared.
import { deepStrictEqual } from 'node:assert';
import { pointsIn } from '../../src/computer/bits/tally.js';
import { solve } from '../../src/computer/solver/solve.js';
import { playIn, sharedRecords } from '../computer/records.js';
import { cpuSeconds, quantile } from './statistics.js';

const EVERY = Number(process.argv[2] ?? 1);
const times: Record<string, number[]> = {};
const deals = sharedRecords('positions').filter(({ id }) => id.endsWith('-0'));
for (const json of deals.filter((_, index) => index % EVERY === 0)) {
  const play = playIn(json);
  const began = performance.now();
  const tallies = [...solve(play)];
  (times[play.contract.kind] ??= []).push(performance.now() - began);
  deepStrictEqual(
    Object.fromEntries(tallies.map(([card, tally]) => [card, pointsIn(tally)])),
    json.expect.values,
  );
}
const total = Object.values(times)
  .flat()
  .reduce((sum, ms) => sum + ms, 0);
const medians = Object.entries(times).map(([kind, ms]) => `${kind} ${quantile(ms, 0.5).toFixed(0)} ms`);
console.log(
  `${(total / 1000).toFixed(1)} s (process: ${cpuSeconds()} s of CPU); medians: ${medians.join(', ')}`,
);
