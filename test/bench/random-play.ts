// Random play under random house rules: `npx tsx test/bench/random-play.ts [hands]`.
import { playAtRandom } from '../support/random-play.js';
import { cpuSeconds } from './statistics.js';

const count = Number(process.argv[2] ?? 1_000_000);
const kinds = playAtRandom(count, 'long run');
console.log(`${count} hands without a fault in ${cpuSeconds()} s of CPU: ${[...kinds].join(', ')}`);
