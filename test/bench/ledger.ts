// How long each command keeps the main thread from other servers' clicks, in CPU time so that a busy machine
// does not count: `npx tsx test/bench/ledger.ts [players] [hands] [--keep FILE] [--files]`. As many players again
// are erased. `--files` adds exports and an import. Linux only.
import { existsSync, fdatasync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { addPlayer, memberPlayer } from '../../src/ledger/players/players.js';
import { DAY, MINUTE } from '../../src/util/clock.js';
import { mentions } from '../support/ledger.js';
import { seeded } from '../support/random.js';
import { startWorld } from '../support/world.js';
import { fillLedger } from './full-ledger.js';
import { quantile } from './statistics.js';

const { values: flags, positionals } = parseArgs({
  options: { keep: { type: 'string' }, files: { type: 'boolean' } },
  allowPositionals: true,
});
const [players = 2000, hands = 100_000] = positionals.map(Number);
const from = flags.keep && existsSync(flags.keep) ? flags.keep : undefined;
const world = await startWorld({ from, pictures: true, config: { uploadEmojis: false } });
const { db, anna, tom, guild } = world;
const random = seeded('ledger');

async function timed(work: () => unknown) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

if (!from) {
  const took = await timed(() => {
    const people = [
      ...world.four.map(({ user }) => memberPlayer(db, guild.id, { userId: user.id, name: user.name })),
      ...Array.from({ length: players - 4 }, (_, at) => addPlayer(db, guild.id, 'guest', `Gast ${at}`)),
    ].map(({ id }) => id);
    for (let nth = 0; nth < players; nth++) addPlayer(db, guild.id, 'erased', '');
    fillLedger(db, guild.id, people, hands, world.clock.now());
  });
  console.log(`Filled in ${(took / 1000).toFixed(0)} s`);
  if (flags.keep) await db.$client.backup(flags.keep);
}
db.$client.pragma('wal_checkpoint(TRUNCATE)');
db.$client.pragma('synchronous = NORMAL');
world.flush = promisify(fdatasync);

/** In ms. Unlike `process.cpuUsage` it leaves the workers out. It lags by up to a tick of the kernel. */
const threadTime = () => parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6;

/** The most CPU time that this thread spends between two turns of a timer. */
async function longestBlock(work: () => Promise<unknown>) {
  await setTimeout(1);
  let [longest, since] = [0, threadTime()];
  const look = () => {
    const now = threadTime();
    [longest, since] = [Math.max(longest, now - since), now];
  };
  const timer = setInterval(look, 1);
  await work();
  clearInterval(timer);
  look();
  return longest;
}

type Values = Record<string, string | number | boolean>;
type Step = [name: string, work: () => Promise<unknown>];
const run = (path: string, values?: Values, who = anna): Step => [
  `${path} ${values ? JSON.stringify(values) : ''}`,
  () => who.command(path, values),
];
const type = (path: string, values: Values): Step => [
  `  typing ${path} ${JSON.stringify(values)}`,
  () => anna.autocomplete(path, values),
];
const press = (id: RegExp, who = anna): Step => [`  pressing ${id.source}`, () => who.press(id)];

const STEPS = [
  run('/settle', { players: `${mentions([anna, tom])}, Gast 30, Gast 31` }),
  type('/settle', { hand: 'Anna So' }),
  run('/settle', { hand: 'Anna Solo mit 3' }),
  run('/evening join', { player: 'Gsat 40' }),
  run('/evening show'),
  run('/kitty fine', { players: 'Gast 30', amount: 50 }),
  run('/kitty balance'),
  run('/kitty history'),
  run('/evening end'),
  type('/evening show', { evening: '' }),
  run('/table open'),
  run('/table close'),
  run('/stats'),
  type('/stats', { player: 'Gast 1' }),
  type('/stats', { player: 'Gsat 12' }),
  run('/stats', { player: 'Gast 7' }),
  run('/ledger balance'),
  run('/ledger history'),
  run('/ledger history', { player: 'Anna', page: 1_000_000 }),
  run('/ledger debts'),
  press(/^debts.pay/),
  run('/ledger pay', { from: 'Anna', to: 'Gast 7', amount: 1_000_000 }),
  press(/^debts.confirm/),
  run('/ledger undo'),
  ...['evening', 'month', 'year', 'season', 'all'].map((period) => run('/leaderboard', { period })),
  run('/leaderboard', { by: 'average' }),
  run('/setup season'),
  run('/setup edit-season', { start: '17.5.2021 19:07' }),
  press(/^season/),
  run('/setup edit-season', { remove: true }),
  press(/^season/),
  run('/setup rename', { guest: 'Gast 9', name: 'Gast 9' }),
  run('/setup merge', { guest: 'Gast 7', into: 'Gast 20' }),
  press(/^links.merge/),
  run('/setup unlink', { guest: 'Gast 7' }),
  press(/^links.unlink/),
  run('/ledger changes'),
  run('/privacy export', undefined, tom),
  run('/privacy erase', undefined, tom),
  press(/^privacy.erase/, tom),
];

await world.advance(DAY);
const blocks = STEPS.map((): number[] => []);
for (let round = 0; round < 4; round++)
  for (const [at, [, work]] of STEPS.entries()) {
    await world.advance(2 * MINUTE);
    blocks[at]!.push(await longestBlock(work));
  }
console.log('first  median  longest (ms)');
for (const [at, [name]] of STEPS.entries()) {
  const [first, ...rest] = blocks[at]!;
  const figures = [first!, quantile(rest, 0.5), Math.max(...rest)];
  console.log(...figures.map((ms) => ms.toFixed(0).padStart(6)), name);
}

// A click that writes, on another server, again and again while the long work lasts.
const abroad = world.addChannel('fremd', world.sandbox.community.addGuild({ name: 'Anderswo' }));
const vroni = world.sandbox.actor(world.addPerson('Vroni', { channel: abroad }).user, abroad);
async function beside(name: string, work: () => Promise<unknown>) {
  const waits = [];
  const state = { took: 0 };
  void timed(work).then((ms) => (state.took = ms));
  while (state.took === 0) {
    waits.push(await timed(() => vroni.command(waits.length % 2 ? '/table close' : '/table open')));
    await setTimeout(20);
  }
  console.log(
    `${name} took ${(state.took / 1000).toFixed(1)} s; ${waits.length} clicks beside it: 99% ${quantile(waits, 0.99).toFixed(0)} ms, slowest ${Math.max(...waits).toFixed(0)} ms`,
  );
}

if (flags.files) {
  await beside('Waiting', () => setTimeout(20_000));
  for (const format of ['csv', 'jsonl'])
    await beside(`Export as ${format}`, () => anna.command('/ledger export', { format }));
  const rows = Array.from({ length: 49_000 }, () => 10 * random(20)).map(
    (amount) => `${3 * amount};${-amount};${-amount};${-amount}`,
  );
  const file = { name: 'zettel.csv', data: Buffer.from(['Toni;Max;Gust;Lene', ...rows].join('\n')) };
  await beside('Preview of 49,000 rows', () => anna.command('/setup import', { file }));
  await beside('Import of 49,000 rows', () => anna.press('Book it'));
}
console.log(world.errors);
await world.close();
