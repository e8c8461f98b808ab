// The built bot in a process of its own, with the sandbox and the players in this one. Linux only.
// `npx tsx test/bench/load.ts [tables] [clicks a second] [seconds] [bare | no-pictures]`
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { systemClock } from '../../src/util/clock.js';
import { SEATS } from '../../src/engine/seats.js';
import { sumOf } from '../../src/ledger/import/sheet/sheet.js';
import { type Actor, type Outcome, startSandbox } from '../../src/sandbox/index.js';
import { launch, MAIN } from '../support/command.js';
import { meekMovesOf, resultsOf, seat } from '../support/playing.js';
import { quantile } from './statistics.js';

const [tables = 500, rate = 250, seconds = 120] = process.argv.slice(2, 5).map(Number);
const variant = process.argv[5];
const TABLES_TO_A_SERVER = 100;
const PRESSES_TO_A_HAND = 40;

const sandbox = await startSandbox({ clock: systemClock, keepsLog: false });
const { community, api } = sandbox;
const guilds = Array.from({ length: Math.ceil(tables / TABLES_TO_A_SERVER) }, () =>
  community.addGuild({ name: 'Wirtshaus' }),
);
const rounds = Array.from({ length: tables }, (_, at) => {
  const guild = guilds[Math.floor(at / TABLES_TO_A_SERVER)]!;
  const channel = community.addChannel(guild, { name: `tisch-${at}` });
  if (variant === 'no-pictures') channel.denied.add('AttachFiles');
  return SEATS.map((seat) =>
    sandbox.actor(community.addUser(guild, { name: `Gast ${at}-${seat}` }), channel),
  );
});

const cwd = mkdtempSync(join(tmpdir(), 'schafkopf-load-'));
const main = variant === 'bare' ? fileURLToPath(new URL('bare-bot.js', import.meta.url)) : MAIN;
async function start() {
  const env = {
    DISCORD_TOKEN: sandbox.token,
    DISCORD_API_URL: sandbox.apiUrl,
    LOG_LEVEL: 'warn',
    NODE_OPTIONS: process.env.BOT_OPTIONS ?? '',
  };
  const started = launch(['start'], { cwd, env, program: [process.execPath, main] });
  await started.printed(/is running/);
  return started;
}
let bot = await start();
const proc = (file: string) => readFileSync(`/proc/${bot.child.pid!}/${file}`, 'utf8');
const megabytes = (field: string) =>
  Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(proc('status'))![1]) / 1024);
const cpuMs = () => 10 * sumOf(proc('stat').split(' ').slice(13, 15).map(Number));

const count = { hands: 0, cards: 0, pictures: 0, unanswered: 0 };

/** The presses of one table, without end. Nothing while there is none to make. */
function* pressesAt(four: Actor[]): Generator<(() => Promise<Outcome>) | undefined> {
  while (variant === 'bare') yield () => four[0]!.press('again');
  for (;;) {
    const [result] = resultsOf(four[0]!);
    if (result) {
      count.hands += 1;
      count.cards += 32;
      count.pictures += result.files.length;
      const old = four.flatMap((actor) => actor.messages().filter(({ ephemeral }) => ephemeral));
      for (const actor of four) yield () => actor.press(/^table\.deal/, result);
      // The sandbox would otherwise keep every picture.
      for (const message of [result, ...old]) sandbox.faults.deleteMessage(message);
    }
    const actor = four.find((each) => meekMovesOf(each).length > 0);
    yield actor && (() => actor.press(meekMovesOf(actor)[0]!.customId));
  }
}

for (const four of rounds) await (variant === 'bare' ? four[0]!.command('/button') : seat(four));
const presses = rounds.map(pressesAt);
// Tables that are all at the same card would all end their hands at once.
for (let ahead = 1; ahead < PRESSES_TO_A_HAND; ahead++)
  for (const [at, table] of presses.entries())
    if (at % PRESSES_TO_A_HAND >= ahead) await (table.next().value?.() ?? setTimeout(10));

let waits: number[] = [];
const mark = () => ({ ...count, ...api.counts, cpu: cpuMs(), at: performance.now() });
const first = mark();
const period = (1000 * tables) / rate;
const playing = presses.map(async (table, at) => {
  for (let due = first.at + (at * period) / tables; due < first.at + 1000 * seconds; due += period) {
    await setTimeout(due - performance.now());
    const press = table.next().value;
    if (!press) continue;
    const began = performance.now();
    if ((await press()).kind === 'unanswered') count.unanswered += 1;
    waits.push(performance.now() - began);
  }
});

const all: number[] = [];
const quantiles = (times: number[]) =>
  `median ${quantile(times, 0.5).toFixed(1)} ms, 99% ${quantile(times, 0.99).toFixed(1)} ms`;
for (let part = 0; part < 6; part++) {
  await setTimeout((1000 * seconds) / 6);
  console.log(`${count.hands} hands: ${megabytes('VmRSS')} MB, ${quantiles(waits)}`);
  for (const wait of waits) all.push(wait);
  waits = [];
}
await Promise.all(playing);
const last = mark();
const gained = (key: keyof typeof last) => last[key] - first[key];
console.log(
  `${(all.length / (gained('at') / 1000)).toFixed(0)} clicks a second: ${quantiles(all)}, ${count.unanswered} unanswered`,
);
console.log(`${(gained('cpu') / all.length).toFixed(2)} ms of CPU a click; at most ${megabytes('VmHWM')} MB`);
if (variant !== 'bare') {
  const perCard = (key: 'requests' | 'global') => (gained(key) / gained('cards')).toFixed(2);
  console.log(
    `${perCard('requests')} requests a card, ${perCard('global')} of them against the global limit`,
  );
  console.log(`${gained('pictures')} pictures for ${gained('hands')} hands`);
  console.log(`${bot.output.stderr.split('\n').length - 1} warnings and errors`);
  bot.child.kill('SIGKILL');
  await bot.ended;
  const killed = performance.now();
  bot = await start();
  const { kind } = await rounds.at(-1)![0]!.command('/hand');
  console.log(`After a kill: ${kind} within ${((performance.now() - killed) / 1000).toFixed(1)} s`);
}
bot.child.kill('SIGKILL');
await sandbox.close();
rmSync(cwd, { recursive: true, force: true });
