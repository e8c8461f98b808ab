// Commands on a large ledger: `npx tsx test/bench/ledger.ts [hands on the server] [hands in the file] [file]`.
// Filling takes a quarter of an hour, so the named file keeps the result for the next run.
import { existsSync, fdatasync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { DAY, HOUR, MINUTE } from '../../src/util/clock.js';
import { transaction } from '../../src/db/open.js';
import { shuffled } from '../../src/engine/deal.js';
import { handResult } from '../../src/engine/hand.js';
import { recordOf } from '../../src/engine/record.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { bySeat } from '../../src/engine/seats.js';
import { endEvening } from '../../src/ledger/evenings/plays.js';
import { openEvening } from '../../src/ledger/evenings/evenings.js';
import { addPlayer, memberPlayer } from '../../src/ledger/players/players.js';
import { bookPlay } from '../../src/ledger/evenings/plays.js';
import { sittingOf } from '../../src/ledger/evenings/sittings.js';
import { turnAt } from '../../src/sitting/seating.js';
import { mentions } from '../support/ledger.js';
import { seeded } from '../support/random.js';
import { BEGINNERS, dealtHand, selfPlay } from '../support/self-play.js';
import { startWorld } from '../support/world.js';
import { quantile } from './statistics.js';

const [own = 100_000, total = 1_000_000] = process.argv.slice(2, 4).map(Number);
const kept = process.argv[4];
const from = kept && existsSync(kept) ? kept : undefined;
const HANDS_TO_AN_EVENING = 80;
const world = await startWorld({ from });
const { db, anna, guild } = world;
const random = seeded('ledger');
const samples = Array.from({ length: 300 }, (_, seed) => selfPlay(dealtHand(seed), BEGINNERS)).filter(
  ({ play }) => play,
);

/** Ten years of evenings among 40 players, with every other evening played online. */
function fill(serverId: string, hands: number) {
  const regulars = [
    ...world.four.map(({ user }) => memberPlayer(db, serverId, { userId: user.id, name: user.name }).id),
    ...Array.from({ length: 36 }, (_, at) => addPlayer(db, serverId, 'guest', `Gast ${at}`).id),
  ];
  for (let done = 0; done < hands; done += HANDS_TO_AN_EVENING)
    transaction(db, () => {
      const at = Math.round(world.clock.now() - DAY - 3650 * DAY * (1 - done / hands));
      const book = random(2) ? 'online' : 'real';
      const evening = openEvening(db, {
        serverId,
        channelId: '1',
        place: book,
        rules: DEFAULT_RULES,
        language: 'de',
        at,
      });
      // Anna never misses an evening.
      const others = shuffled(regulars.slice(1), random);
      const players = bySeat((seat) => (seat === 0 ? regulars[0]! : others[seat]!));
      for (let nth = 0; nth < HANDS_TO_AN_EVENING; nth++) {
        const hand = random.pick(samples);
        const record = book === 'online' ? recordOf(hand) : undefined;
        const turn = turnAt(players, { kind: 'hand', result: handResult(hand)!, claims: [] });
        bookPlay(db, sittingOf(db, evening), turn, { book, record, at: at + nth * MINUTE });
      }
      endEvening(db, evening, { at: at + 2 * HOUR });
    });
}

if (!from) {
  for (let server = 1; server * own < total; server++) fill(String(server), own);
  fill(guild.id, own);
  if (kept) await db.$client.backup(kept);
}
db.$client.pragma('synchronous = NORMAL');
world.flush = promisify(fdatasync);
console.log(`${(statSync(world.database).size / 2 ** 20).toFixed(0)} MB`);

async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

await world.advance(DAY);
await anna.command('/settle', { players: mentions(world.four) });
const COMMANDS: [string, Record<string, string>?][] = [
  ['/settle', { hand: 'Sepp Solo mit 3' }],
  ['/evening show'],
  ['/stats'],
  ['/ledger balance'],
  ['/ledger history'],
  ['/ledger history', { player: 'Gast 7' }],
  ['/ledger debts'],
  ['/ledger undo'],
  ...['evening', 'month', 'year', 'season', 'all'].map((period): [string, Record<string, string>] => [
    '/leaderboard',
    { period },
  ]),
  ...['average', 'points', 'solos'].map((by): [string, Record<string, string>] => ['/leaderboard', { by }]),
];
for (const [path, values] of COMMANDS) {
  const times = [];
  for (let again = 0; again < 5; again++) {
    await world.advance(2 * MINUTE);
    times.push(await timed(() => anna.command(path, values)));
  }
  console.log(
    `${path} ${JSON.stringify(values ?? {})}: median ${quantile(times, 0.5).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
  );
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

world.channel.denied.clear();
await beside('Waiting', () => setTimeout(20_000));
for (const format of ['csv', 'jsonl'])
  await beside(`Export as ${format}`, () => anna.command('/ledger export', { format }));
const rows = Array.from({ length: 49_000 }, () => 10 * random(20)).map(
  (amount) => `${3 * amount};${-amount};${-amount};${-amount}`,
);
const file = { name: 'zettel.csv', data: Buffer.from(['Toni;Max;Gust;Lene', ...rows].join('\n')) };
await beside('Preview of 49,000 rows', () => anna.command('/setup import', { file }));
await beside('Import of 49,000 rows', () => anna.press('Book it'));
console.log(anna.messages().at(-1)!.text, world.errors);
await world.close();
