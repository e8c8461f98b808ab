import { describe, expect, it } from 'vitest';
import { type Db, openDatabase } from '../../src/db/open.js';
import { checkLedgers } from '../../src/ledger/check.js';
import { rebuildSums } from '../../src/ledger/checks/rebuild.js';
import { testDatabase } from '../support/ledger.js';
import { Scorer } from '../support/score-sheet.js';

function played() {
  const { db, path } = testDatabase();
  const scorer = new Scorer(db, 'Anna Sepp Resi Tom').play('Anna Solo', 'Stock', 'Sepp mit Resi', 'Tom Wenz');
  scorer.claim(3).undo(1);
  return { db, path, scorer };
}

function faults(db: Db) {
  const found: string[] = [];
  checkLedgers(db, (fault) => found.push(fault));
  return found.join('\n');
}

/** Without sums of zero, which are as good as none. */
const contents = (db: Db) =>
  ['tallies', 'parts', 'postings'].map((table) =>
    db.$client
      .prepare(`select * from ${table} where hands or amount or ${table === 'postings'}`)
      .all()
      .map((row) => JSON.stringify(row))
      .sort(),
  );

const OTHER_VALUES: Record<string, string> = {
  account: `'practice'`,
  book: `'practice'`,
  contract: `'geier'`,
  role: `'alone'`,
  contra: '1 - contra',
  player_id: `(select id from players where name = 'Wirt')`,
};

const changed = (table: string, column: string, row = `(select min(rowid) from ${table} where hands)`) =>
  `update ${table} set ${column} = ${OTHER_VALUES[column] ?? `${column} + 7`} where rowid = ${row}`;

async function expectMended(db: Db, tampering: string, fault: string) {
  const before = contents(db);
  db.$client.exec(tampering);
  expect(faults(db), tampering).toContain(fault);
  expect(await rebuildSums(db), tampering).toBeGreaterThan(0);
  expect(contents(db), tampering).toEqual(before);
  expect(faults(db), tampering).toBe('');
}

describe.each(['tallies', 'parts'])('the sums in %s', (table) => {
  it('are checked and rebuilt in every column', async () => {
    const { db } = played();
    const columns = db.$client.prepare(`select name from pragma_table_info('${table}')`).pluck().all();
    expect(columns.length).toBeGreaterThan(8);
    for (const column of columns) await expectMended(db, changed(table, String(column)), table);
  });

  it('are checked and rebuilt where rows are missing or surplus', async () => {
    const { db } = played();
    await expectMended(db, `delete from ${table}`, 'the row is missing');
    const copied = `create temp table copy as select * from ${table} where hands limit 1; update copy set import_id = 9`;
    await expectMended(db, `${copied}; insert into ${table} select * from copy`, 'no entry accounts for');
  });
});

it('checks and rebuilds what postings repeat or derive, also in a hand that is reversed', async () => {
  const { db } = played();
  db.$client.exec('drop trigger postings_never_change');
  for (const column of ['hands', 'points', 'solos', 'account', 'counts_at', 'import_id'])
    await expectMended(
      db,
      changed('postings', column, '(select rowid from postings where entry_id = 1 and seat = 0)'),
      'entry 1: its postings have wrong values',
    );
});

it.each([
  [changed('postings', 'amount'), 'entry 1: it sums to 7'],
  [`update postings set amount = 2 * amount where entry_id = 1`, 'its result comes to'],
  [`update postings set amount = 0 where entry_id = (select max(id) from entries)`, 'not the opposite'],
  [
    `update turns set facts = replace(facts, '"won":true', '"won":false')`,
    'differ from what its hands come to',
  ],
  [`delete from turns where number = 3`, 'differ from what its hands come to'],
  [`update turns set facts = '{}'`, 'evening 1: it cannot be read'],
  [`update evenings set revision = 1`, 'its revision is behind'],
])('does not let a rebuild hide: %s', async (tampering, fault) => {
  const { db } = played();
  db.$client.exec(`drop trigger postings_never_change; ${tampering}`);
  await rebuildSums(db);
  expect(faults(db)).toContain(fault);
});

it('loses nothing that a bot books during a rebuild', async () => {
  const { db, path, scorer } = played();
  db.$client.exec('update tallies set amount = 1; delete from parts');
  const beside = openDatabase(path);
  // It has recounted when it first yields, and has yet to write.
  const rebuilding = rebuildSums(beside);
  scorer.play('Tom Wenz verloren', 'Resi Solo');
  await rebuilding;
  beside.$client.close();
  expect(faults(db)).toBe('');
});
