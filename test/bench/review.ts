// How long a review takes: `npx tsx test/bench/review.ts [hands]`. Needs ../shared.
import { reviewOf } from '../../src/computer/review/review.js';
import { recordSchema } from '../../src/engine/record.js';
import { sharedRecords } from '../computer/records.js';
import { quantile } from './statistics.js';

const records = sharedRecords('played-core')
  .map((json) => recordSchema.parse(json))
  .filter(({ contract }) => contract.kind === 'rufspiel')
  .slice(0, Number(process.argv[2] ?? 500));

const times = records.map((record) => {
  const began = performance.now();
  reviewOf(record, Infinity);
  return performance.now() - began;
});
for (const share of [0.5, 0.95, 1])
  console.log(`${100 * share}% of ${times.length} within ${quantile(times, share).toFixed(0)} ms`);
