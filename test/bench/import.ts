// Imports by the command line, while this process books on another server:
// `npm run build && npx tsx test/bench/import.ts [guests|hands] [size ...]`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openDatabase } from '../../src/db/open.js';
import { exported, FORMATS } from '../../src/ledger/export/formats.js';
import { appendEntry } from '../../src/ledger/journal/append.js';
import { addPlayer } from '../../src/ledger/players/players.js';
import { seeded } from '../support/random.js';
import { quantile } from './statistics.js';

const [kind = 'guests', ...given] = process.argv.slice(2);
const sizes =
  given.length > 0 ? given.map(Number) : kind === 'guests' ? [2000, 8000, 20_000] : [1500, 15_000];
const CLI = new URL('../../dist/cli/main.js', import.meta.url).pathname;
const REPORT =
  'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
const random = seeded('import');
const folder = mkdtempSync(join(tmpdir(), 'import-'));
const database = join(folder, 'bench.db');
const db = openDatabase(database);
db.$client.pragma('synchronous = NORMAL');
const postings = [10, -10].map((amount) => ({
  player: addPlayer(db, '1', 'guest', `Gast ${amount}`).id,
  amount,
}));

async function measure(name: string, server: string, data: string | Buffer) {
  const file = join(folder, 'file');
  writeFileSync(file, data);
  const child = spawn(process.execPath, ['--import', REPORT, CLI, 'import', '--server', server, file], {
    env: { ...process.env, DATABASE_PATH: database },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  child.stdout.on('data', (chunk: Buffer) => (output += String(chunk)));
  const closed = once(child, 'close');
  const waits = [];
  while (child.exitCode === null) {
    const began = performance.now();
    // Throws if the database stays busy.
    appendEntry(db, '1', { book: 'real', kind: 'payment', at: Date.now(), postings });
    waits.push(performance.now() - began);
    await setTimeout(20);
  }
  await closed;
  if (child.exitCode !== 0) throw new Error(`${name} failed.`);
  const used = JSON.parse(output.trim().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  console.log(
    `${name} (${(statSync(file).size / 1e6).toFixed(1)} MB): ${((used.userCPUTime + used.systemCPUTime) / 1e6).toFixed(1)} s CPU, ${(used.maxRSS / 1024).toFixed(0)} MB;`,
    `${waits.length} bookings beside it: 99% ${quantile(waits, 0.99).toFixed(0)} ms, slowest ${Math.max(...waits).toFixed(0)} ms`,
  );
}

const guests = (count: number) => [
  'Name;Stand',
  ...Array.from({ length: count }, (_, at) => `Gast ${at};${10 * (1 + (at >> 1)) * (-1) ** at}`),
];
const hands = (count: number) => [
  'Toni;Max;Gust;Lene',
  ...Array.from({ length: count }, () => 10 + 10 * random(20)).map((each) =>
    [3 * each, -each, -each, -each].join(';'),
  ),
];

let servers = 1;
for (const size of sizes) {
  const rows = (kind === 'guests' ? guests : hands)(size);
  const server = String(++servers);
  await measure(`${size} ${kind}`, server, rows.join('\n'));
  await measure('  grown', server, [...rows, kind === 'guests' ? 'Ada;5\nBen;-5' : '5;5;-5;-5'].join('\n'));
  for (const format of FORMATS)
    await measure(
      `  its export as ${format}`,
      String(++servers),
      Buffer.concat([...exported(db, server, format)]),
    );
}
db.$client.close();
rmSync(folder, { recursive: true });
