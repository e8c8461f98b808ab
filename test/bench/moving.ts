// Export, import and check, each as a process of its own: `npx tsx test/bench/moving.ts [hands] [folder]`.
// A named folder keeps the filled database for the next run.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openDatabase, transaction } from '../../src/db/open.js';
import { shuffled } from '../../src/engine/deal.js';
import { handResult } from '../../src/engine/hand.js';
import { recordOf } from '../../src/engine/record.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { openEvening, updateEvening } from '../../src/ledger/evenings/evenings.js';
import { writeTurns } from '../../src/ledger/evenings/turn-store.js';
import { appending } from '../../src/ledger/journal/append.js';
import { addPlayer } from '../../src/ledger/players/players.js';
import { fold } from '../../src/sitting/fold.js';
import { turnAt } from '../../src/sitting/seating.js';
import { DAY, MINUTE } from '../../src/util/clock.js';
import { MAIN } from '../support/command.js';
import { seeded } from '../support/random.js';
import { BEGINNERS, dealtHand, selfPlay } from '../support/self-play.js';

const hands = Number(process.argv[2] ?? 10_000);
const folder = process.argv[3] ?? mkdtempSync(join(tmpdir(), 'schafkopf-bench-'));
const [from, to, file, again] = ['from.db', 'to.db', 'server.jsonl', 'again.jsonl'].map((name) =>
  join(folder, name),
) as [string, string, string, string];
const HANDS_TO_AN_EVENING = 50;

/** Evenings among 40 players, every other one online with its records. Each is folded once, for speed. */
function fill() {
  const db = openDatabase(from);
  const random = seeded('moving');
  const samples = Array.from({ length: 100 }, (_, seed) => selfPlay(dealtHand(seed), BEGINNERS))
    .filter(({ play }) => play)
    .map((hand) => ({ result: handResult(hand)!, record: recordOf(hand) }));
  const regulars = Array.from({ length: 40 }, (_, at) => addPlayer(db, '1', 'guest', `Gast ${at}`).id);
  transaction(db, () => {
    for (let nth = 0; nth * HANDS_TO_AN_EVENING < hands; nth++) {
      const [book, at] = [nth % 2 ? 'online' : 'real', Date.parse('2020-01-01T19:00Z') + nth * DAY] as const;
      const evening = openEvening(db, {
        serverId: '1',
        channelId: '1',
        place: book,
        rules: DEFAULT_RULES,
        language: 'de',
        at,
      });
      const seating = shuffled(regulars, random).slice(0, 4);
      const turns = Array.from({ length: HANDS_TO_AN_EVENING }, (_, before) => {
        const { result, record } = random.pick(samples);
        const place = { serial: before + 1, number: before + 1, book, at: at + 4 * before * MINUTE };
        return { ...turnAt(seating, { kind: 'hand', result, claims: [] }), ...place, record };
      });
      writeTurns(db, evening, [], turns);
      appending(db, '1', (append) => {
        for (const { turn, bookings } of fold(DEFAULT_RULES, turns).lines)
          for (const { shares, ...content } of bookings) {
            const place = { book, at: turn.at, eveningId: evening.id, turn: turn.serial };
            append({
              ...content,
              ...place,
              postings: shares,
              record: book === 'online' ? turn.record : undefined,
            });
          }
      });
      updateEvening(db, evening, { revision: HANDS_TO_AN_EVENING, endedAt: at + DAY / 4 });
    }
  });
  db.$client.close();
}

const USAGE = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;

function measure(args: string[], database: string, output = join(folder, 'output')) {
  const [began, out] = [performance.now(), openSync(output, 'w')];
  const { status, stderr } = spawnSync(process.execPath, ['--import', USAGE, MAIN, ...args], {
    env: { DATABASE_PATH: database },
    stdio: ['ignore', out, 'pipe'],
    encoding: 'utf8',
  });
  closeSync(out);
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(
    stderr.trim().split('\n').at(-1)!,
  );
  const [cpu, wall] = [(userCPUTime + systemCPUTime) / 1e6, (performance.now() - began) / 1000];
  console.log(
    `${args[0]}: ${cpu.toFixed(1)} s of CPU, ${wall.toFixed(1)} s in all, ${(maxRSS / 1024).toFixed(0)} MB`,
  );
}

if (!existsSync(from)) fill();
rmSync(to, { force: true });
measure(['export', '--server', '1', '--format', 'server'], from, file);
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
console.log(
  `${hands} hands: ${megabytes(statSync(file).size)}, zipped ${megabytes(gzipSync(readFileSync(file)).length)}`,
);
measure(['import', file, '--server', '2'], to);
measure(['check'], to);
measure(['export', '--server', '2', '--format', 'server'], to, again);
console.log(readFileSync(again).equals(readFileSync(file)) ? 'The same bytes.' : 'THE EXPORTS DIFFER.');
if (!process.argv[3]) rmSync(folder, { recursive: true });
