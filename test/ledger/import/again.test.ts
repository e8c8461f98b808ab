import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Db } from '../../../src/db/open.js';
import { exported, FORMATS } from '../../../src/ledger/export/formats.js';
import { bookImport } from '../../../src/ledger/import/book.js';
import { undoImport } from '../../../src/ledger/import/imports.js';
import { planImport } from '../../../src/ledger/import/plan.js';
import { MAX_BYTES } from '../../../src/ledger/import/problems.js';
import { kittyBalance } from '../../../src/ledger/kitty/balance.js';
import { linkGuest } from '../../../src/ledger/links/link.js';
import { renameGuest } from '../../../src/ledger/players/guests.js';
import { allPlayers, findGuest } from '../../../src/ledger/players/players.js';
import { erasePerson } from '../../../src/ledger/players/privacy.js';
import { debtsOf } from '../../../src/ledger/standings/debts.js';
import { ALL_TIME } from '../../../src/ledger/standings/periods.js';
import { totalsIn } from '../../../src/ledger/standings/standings.js';
import { done } from '../../support/score-sheet.js';
import { balances, testDatabase } from '../../support/ledger.js';
import { seeded } from '../../support/random.js';

const NAMES = ['Sepp', 'Girgl', 'Resi', 'Hans', 'Vroni'];
let now = Date.parse('2026-06-01T18:00Z');

type Row = { day?: number; amounts: number[]; note?: string };
const row = (...amounts: number[]): Row => ({ amounts });
const [A, B, C, D] = [
  row(20, 20, -20, -20),
  row(150, -50, -50, -50),
  row(-30, 30, -30, 30),
  row(-60, -60, 180, -60),
];
const [B2, B3] = [row(210, -70, -70, -70), row(240, -80, -80, -80)];

function sheet(rows: Row[], names = NAMES.slice(0, rows[0]!.amounts.length)) {
  const date = (day: number) => new Date(Date.UTC(2025, 0, day)).toISOString().slice(0, 10);
  const head = [...(rows[0]!.day ? ['Datum'] : []), ...names, 'Bemerkung'];
  const lines = rows.map(({ day, amounts, note }) => [
    ...(day ? [date(day)] : []),
    ...amounts.map((amount) => amount || ''),
    note,
  ]);
  return [head, ...lines].map((cells) => cells.join(';')).join('\n');
}

const plan = async (db: Db, server: string, file: string | Buffer, anySize = false) =>
  done(
    await planImport(db, server, Buffer.from(file), { running: false, totals: false }, ++now, { anySize }),
  );
const book = async (db: Db, server: string, file: string | Buffer, anySize = false) =>
  bookImport(db, server, await plan(db, server, file, anySize), { at: now });
const exportOf = (db: Db, server: string, format: (typeof FORMATS)[number]) =>
  Buffer.concat([...exported(db, server, format)]);

/** Each player's amount and hands, whatever they are called by now. */
const figures = (db: Db, serverId: string) =>
  totalsIn(db, { serverId, range: ALL_TIME, accounts: ['real'] })
    .map(({ amount, hands }) => `${amount} in ${hands}`)
    .sort();
const figuresOf = (rows: Row[]) =>
  NAMES.map((_, at) => rows.flatMap(({ amounts }) => amounts[at] || []))
    .filter((own) => own.length > 0)
    .map((own) => `${own.reduce((a, b) => a + b)} in ${own.length}`)
    .sort();

const manager = { user: { id: '7', name: 'Chef' }, isManager: true, roleIds: [] };
const link = (db: Db, serverId: string, name: string, to: Parameters<typeof linkGuest>[3]) =>
  done(
    linkGuest(db, { serverId, channelId: '1', at: now, ...manager }, findGuest(db, serverId, name)!.id, to),
  );
async function erase(db: Db, server: string, name: string) {
  link(db, server, name, { userId: '42', name: 'Wer' });
  await erasePerson(db, server, '42');
}

it('books what the latest copy says, whatever happened between the copies', async () => {
  const { db } = testDatabase();
  const EVENTS = [
    'grow',
    'grow',
    'correct',
    'correct',
    'older',
    'undo',
    'undo last',
    'export',
    'move',
  ] as const;
  const events = fc.array(fc.constantFrom(...EVENTS, 'rename', 'link', 'erase'), {
    minLength: 3,
    maxLength: 9,
  });
  let servers = 0;
  await fc.assert(
    fc.asyncProperty(events, fc.boolean(), fc.nat(), async (list, isDated, seed) => {
      const random = seeded(String(seed));
      // Few different rows, so that many are equal. A correction is to an amount that the row never had.
      const hand = (day: number | undefined, price = random.pick([10, 20, 30])): Row => {
        const amounts = random(2) ? [price, price, -price, -price] : [3 * price, -price, -price, -price];
        amounts.splice(random(5), 0, 0);
        return { day, amounts };
      };
      let server = String(++servers);
      let rows = Array.from({ length: 10 }, (_, at) => hand(isDated ? 20 + (at >> 1) : undefined));
      const copies = [rows];
      let booked = [(await book(db, server, sheet(rows)))!];
      const untouched = [...NAMES];
      let erased: string | undefined;

      for (const [nth, event] of list.entries()) {
        const before = figures(db, server);
        const at = random.pick([0, random(rows.length), rows.length - 1]);
        if (event === 'grow')
          rows = rows.toSpliced(at + random(2), 0, hand(rows[at]!.day), hand(rows[at]!.day));
        if (event === 'correct') rows = rows.with(at, hand(rows[at]!.day, 40 + 10 * nth));
        if (event === 'older')
          expect(await book(db, server, `${sheet(random.pick(copies))}\n`)).toBeUndefined();
        if (event === 'undo') {
          const [id] = booked.splice(random(booked.length), 1);
          done(undoImport(db, server, id!, { at: ++now }));
          copies.length = 0;
        }
        if (event === 'undo last') {
          const id = await book(
            db,
            server,
            sheet([...rows.with(at, hand(rows[at]!.day, 500)), hand(rows[at]!.day)]),
          );
          done(undoImport(db, server, id!, { at: ++now }));
          expect(figures(db, server)).toEqual(before);
        }
        if (event === 'export')
          expect(await book(db, server, exportOf(db, server, random.pick(FORMATS)))).toBeUndefined();
        if (event === 'move') {
          const file = exportOf(db, server, random.pick(FORMATS));
          server = String(++servers);
          booked = [(await book(db, server, file))!];
        }
        const name = ['rename', 'link', 'erase'].includes(event) && untouched.pop();
        if (name && event === 'rename')
          done(renameGuest(db, server, findGuest(db, server, name)!, `Gast ${nth}`));
        if (name && event === 'link') link(db, server, name, { userId: `9${nth}`, name: `Nick ${nth}` });
        if (name && event === 'erase') await erase(db, server, (erased = name));

        const id = await book(db, server, sheet(rows));
        if (id) booked.push(id);
        copies.push(rows);
        expect(figures(db, server)).toEqual(figuresOf(rows));
        expect(allPlayers(db, server).map(({ name }) => name)).not.toContain(erased);
      }
    }),
    { seed: 1, numRuns: 50, endOnFailure: true },
  );
}, 120_000);

it('counts new, changed, known and outdated rows', async () => {
  const { db } = testDatabase();
  await book(db, '1', sheet([A, B, C, A]));
  const later = sheet([D, A, B2, C, A, A]);
  expect((await plan(db, '1', later)).preview).toMatchObject({ entries: 3, changed: 1, known: 3 });
  await book(db, '1', later);
  expect((await plan(db, '1', sheet([A, B, C]))).preview).toMatchObject({
    entries: 0,
    known: 3,
    outdated: 1,
  });
});

it('keeps one version of a row that was corrected twice, whichever import is undone', async () => {
  const { db } = testDatabase();
  const ids = [];
  for (const version of [B, B2, B3]) ids.push((await book(db, '1', sheet([A, version, C, D])))!);
  done(undoImport(db, '1', ids[1]!, { at: now }));
  expect(figures(db, '1')).toEqual(figuresOf([A, B3, C, D]));
  done(undoImport(db, '1', ids[2]!, { at: now }));
  expect(figures(db, '1')).toEqual(figuresOf([A, B, C, D]));
});

it('takes a sheet with a few equal rows, other dates or other people for another sheet', async () => {
  const { db } = testDatabase();
  const on = (day: number, rows: Row[]) => rows.map((each) => ({ ...each, day }));
  const pairs = [
    [
      [A, B, C, D, A, C],
      [A, B2, D, B3, row(5, 5, -5, -5), row(-5, 5, 5, -5)],
    ],
    [on(1, [A, B, C]), on(8, [A, B, C])],
    [on(1, [A, B, C, C, C]), on(1, [A, B2, D, B3, B])],
  ];
  for (const [at, sheets] of pairs.entries()) {
    for (const rows of sheets) await book(db, String(at), sheet(rows));
    expect(figures(db, String(at))).toEqual(figuresOf(sheets.flat()));
  }
  await book(db, '9', sheet([A, B]));
  await book(db, '9', sheet([A, B], ['Ada', 'Ben', 'Cem', 'Dan']));
  expect(balances(db, '9')).toMatchObject({ Sepp: 170, Ada: 170 });
});

it('finds the rows of two guests who were merged, also after a move', async () => {
  const { db } = testDatabase();
  const rows = [
    row(20, 20, -20, -20, 0),
    row(0, -50, -50, -50, 150),
    row(30, -30, 30, -30, 0),
    row(60, 60, -60, -60, 0),
  ];
  await book(db, '1', sheet(rows));
  link(db, '1', 'Vroni', findGuest(db, '1', 'Sepp')!.id);
  await book(db, '2', exportOf(db, '1', 'csv'));
  for (const server of ['1', '2']) {
    await book(db, server, sheet([...rows, row(0, 10, -10, -10, 10)]));
    expect(balances(db, server)).toEqual({ Sepp: 270, Girgl: 10, Resi: -110, Hans: -170 });
  }
});

it('knows what format 2 booked, which names no sheet', async () => {
  const { db } = testDatabase();
  for (const rows of [
    [A, B, C],
    [A, B, C, A],
  ]) {
    await book(db, '1', sheet(rows));
    db.$client.exec('update imports set sheet = null');
  }
  await book(db, '1', sheet([D, A, B2, C, A]));
  expect(figures(db, '1')).toEqual(figuresOf([D, A, B2, C, A]));
});

it('brings back no erased name, from a comment or from an export', async () => {
  const { db } = testDatabase();
  await book(db, '1', sheet([A, B, C]));
  const files = FORMATS.map((format) => exportOf(db, '1', format));
  await erase(db, '1', 'Resi');
  for (const file of files) expect(await book(db, '1', file)).toBeUndefined();
  await book(db, '1', sheet([A, B, C, { ...D, note: 'Solo Resi' }]));
  expect(String(exportOf(db, '1', 'jsonl'))).toContain('Solo …');
  expect(balances(db, '1')).toEqual({ Sepp: 80, Girgl: -60, '': 80, Hans: -100 });
});

it('books two files that arrive at once as if one had come after the other', async () => {
  const { db } = testDatabase();
  const plans = [await plan(db, '1', sheet([A, B, C])), await plan(db, '1', sheet([A, B, C, D]))];
  for (const each of plans) await bookImport(db, '1', each, { at: ++now });
  expect(figures(db, '1')).toEqual(figuresOf([A, B, C, D]));
});

it('corrects a long list of balances, and takes its exports whole', async () => {
  const { db } = testDatabase();
  const list = (first: number) =>
    [
      'Name;Stand',
      ...Array.from({ length: 400 }, (_, at) => `Gast ${at};${(at < 2 ? first : 10) * (-1) ** at}`),
    ].join('\n');
  await book(db, '1', list(10));
  await book(db, '1', list(70));
  expect(balances(db, '1')).toMatchObject({ 'Gast 0': 70, 'Gast 1': -70, 'Gast 399': -10 });
  for (const format of FORMATS) {
    await book(db, format, exportOf(db, '1', format));
    expect(balances(db, format)).toEqual(balances(db, '1'));
  }
  const large = Buffer.concat([exportOf(db, '1', 'jsonl'), Buffer.alloc(MAX_BYTES, ' ')]);
  expect(await planImport(db, '2', large, {}, now)).toMatchObject({ refusal: { code: 'too-large' } });
  await book(db, '2', large, true);
  expect(balances(db, '2')).toEqual(balances(db, '1'));
});

it('books payments, the pot and a difference apart from the players’ hands', async () => {
  const { db } = testDatabase();
  const file = Buffer.from('Was;Sepp;Resi;Stock\n;-10;-10;20\n;50;-60;\nbezahlt;-30;30;\n');
  const read = async () => done(await planImport(db, '1', file, { kitty: true }, ++now));
  await bookImport(db, '1', await read(), { at: now });
  expect(balances(db, '1')).toEqual({ Sepp: 40, Resi: -70 });
  expect(debtsOf(db, '1').map(({ amount }) => amount)).toEqual([10, -40, 10]);
  expect(kittyBalance(db, '1').assigned).toBe(10);
});

const SHEETS = new URL('../../../../shared/scoresheets/mishandled/', import.meta.url);
describe.skipIf(!existsSync(SHEETS))('the club’s sheets', () => {
  it.each([
    [
      ['club-1', 'club-grown', 'club-1'],
      [10, -270, 250, -70, 80],
    ],
    [
      ['club-1', 'club-corrected', 'club-1'],
      [30, -190, 240, -30, -50],
    ],
    [
      ['newest-first-1', 'newest-first-2'],
      [0, 140, -40, -100],
    ],
  ])('%s', async (names, expected) => {
    const { db } = testDatabase();
    for (const name of names) {
      const file = readFileSync(new URL(`${name}.csv`, SHEETS));
      await bookImport(db, '1', done(await planImport(db, '1', file, {}, ++now)), { at: now });
    }
    const sums = balances(db, '1');
    expect(
      allPlayers(db, '1')
        .map(({ name }) => sums[name])
        .sort(),
    ).toEqual(expected.sort());
  });
});
