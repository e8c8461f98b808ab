// What pictures cost: `npm run build && npx tsx test/bench/pictures.ts [hands]`.
import { MINUTE } from '../../src/util/clock.js';
import { Painter } from '../../src/pictures/painter.js';
import type { Job } from '../../src/pictures/picture.js';
import { NAMES, sampleChart, sampleHand, sampleTricks } from '../pictures/samples.js';

const HANDS = Number(process.argv[2] ?? 2000);
const ROUNDS = 5;

const painter = new Painter({ onError: console.error });
const megabytes = () => Math.round(process.memoryUsage.rss() / 2 ** 20);

async function measure(what: string, count: number, jobAt: (index: number) => Job) {
  const [cpu, began] = [process.cpuUsage(), performance.now()];
  let bytes = 0;
  for (let index = 0; index < count; index++) bytes += (await painter.paint(jobAt(index), MINUTE))!.length;
  const { user, system } = process.cpuUsage(cpu);
  return {
    what,
    count,
    'CPU ms each': Number(((user + system) / 1000 / count).toFixed(1)),
    'ms each': Number(((performance.now() - began) / count).toFixed(1)),
    'KiB each': Math.round(bytes / count / 1024),
    'RSS MB after': megabytes(),
  };
}

/** Never the same names twice, so that a cache which grows would show. */
let drawn = 0;
function nextHand() {
  drawn++;
  return sampleHand(
    { tricks: sampleTricks(drawn) },
    NAMES.map((name) => `${name} ${drawn}`),
  );
}

const chart = sampleChart({ over: 'time' }, { names: NAMES, steps: 3000 });
console.log(`RSS before the first picture: ${megabytes()} MB`);
const rows = [await measure('first hand, with the start of the thread', 1, nextHand)];
for (let round = 0; round < ROUNDS; round++) rows.push(await measure('hands', HANDS / ROUNDS, nextHand));
rows.push(await measure('charts of six players over eight years', 50, () => chart));
console.table(rows);
await painter.close();
