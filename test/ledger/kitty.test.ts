import { expect, it } from 'vitest';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { checkLedgers } from '../../src/ledger/check.js';
import { exported, FORMATS } from '../../src/ledger/export/formats.js';
import { bookImport } from '../../src/ledger/import/book.js';
import { planImport } from '../../src/ledger/import/plan.js';
import { historyOf } from '../../src/ledger/journal/history.js';
import { kittyBalance } from '../../src/ledger/kitty/balance.js';
import { charge, spend } from '../../src/ledger/kitty/bookings.js';
import { kittyOf } from '../../src/ledger/kitty/kitty.js';
import { allPlayers, findGuest, memberPlayer } from '../../src/ledger/players/players.js';
import { erasePerson } from '../../src/ledger/players/privacy.js';
import { recordPayment } from '../../src/ledger/score-sheet/payments.js';
import { undoEntry } from '../../src/ledger/score-sheet/undo.js';
import { fold } from '../../src/sitting/fold.js';
import { balances, debts, testDatabase } from '../support/ledger.js';
import { done, Scorer } from '../support/score-sheet.js';

const RULES = { kittyTakes: 'losses', potAtEnd: 'kitty' } as const;

function table(rules = {}) {
  const { db } = testDatabase();
  const scorer = new Scorer(db, 'Anna Sepp Resi Tom', rules);
  const kitty = () => kittyOf(db, '1');
  return {
    ...{ db, scorer, kitty },
    id: (name: string) => findGuest(db, '1', name)!.id,
    latest: () => historyOf(db, '1', kitty(), 0, 1).entries[0]!,
  };
}

it('takes the losses and the pot, while rankings count the hands as played', () => {
  const { db, scorer } = table(RULES);
  scorer.play('Stock', 'Anna Solo').claim(3).play('Stock').end();
  expect(scorer.balances).toEqual({ Anna: 260, Sepp: -100, Resi: -100, Tom: -100 });
  expect(debts(db, '1')).toEqual({ Anna: -20, Sepp: -100, Resi: -100, Tom: -100, Kasse: 320 });
  expect(allPlayers(db, '1').map(({ name }) => name)).not.toContain('Kasse');
  // The claim of three runners stays with the hand.
  scorer.tell('Anna Solo verloren', { number: 2 });
  expect(debts(db, '1')).toEqual({ Anna: -260, Sepp: -20, Resi: -20, Tom: -20, Kasse: 320 });
  checkLedgers(db, expect.unreachable);
});

it('gets nothing from practice', () => {
  const { turns } = table().scorer.play('Anna Solo', 'Stock').end().sitting;
  const { lines } = fold(
    { ...DEFAULT_RULES, ...RULES },
    turns.map((turn) => ({ ...turn, book: 'practice' })),
  );
  const kinds = lines.flatMap(({ bookings }) => bookings.map(({ kind }) => kind));
  expect(kinds).toEqual(['hand', 'stock', 'pot-returned']);
});

it('tells apart what is assigned, owed and in the box, also after an export', async () => {
  const { db, scorer, id, kitty, latest } = table(RULES);
  scorer.play('Anna mit Sepp', 'Stock');
  done(charge(db, scorer.request, { kind: 'dues', players: 'table', amount: 100 }));
  expect(spend(db, scorer.request, { amount: 1, note: 'Karten' })).toMatchObject({
    refusal: { code: 'notInBox' },
  });
  done(recordPayment(db, scorer.request, { from: id('Tom'), to: kitty(), amount: 120 }));
  const before = debts(db, '1');
  done(spend(db, scorer.request, { amount: 70, note: 'Karten' }));
  done(spend(db, scorer.request, { amount: 50, note: 'Kreide' }));
  done(undoEntry(db, scorer.request, latest().id));
  expect(debts(db, '1')).toEqual(before);
  done(spend(db, scorer.request, { amount: 200, note: 'Brezn', paidBy: id('Anna') }));
  scorer.end();
  expect(debts(db, '1')).toEqual({ Anna: 90, Sepp: -110, Resi: -120, Kasse: 140 });
  expect(kittyBalance(db, '1')).toEqual({ assigned: 460, spent: 270, inBox: 50, owed: 140 });

  for (const [at, format] of FORMATS.entries()) {
    const copy = String(at + 2);
    const plan = done(await planImport(db, copy, Buffer.concat([...exported(db, '1', format)]), {}, 0));
    await bookImport(db, copy, plan, { at: 0 });
    expect([debts(db, copy), kittyBalance(db, copy), balances(db, copy)]).toEqual([
      debts(db, '1'),
      kittyBalance(db, '1'),
      scorer.balances,
    ]);
  }
  const ranked = String(Buffer.concat([...exported(db, '1', 'jsonl')])).replace(
    '"book":"kitty"',
    '"book":"real"',
  );
  expect(await planImport(db, '9', Buffer.from(ranked), {}, 0)).toMatchObject({
    refusal: { code: 'bad-entry' },
  });
  checkLedgers(db, expect.unreachable);
});

it('loses an erased name from its notes', async () => {
  const { db, scorer, latest } = table();
  const players = [memberPlayer(db, '1', { userId: '7', name: 'Vroni' }).id];
  done(charge(db, scorer.request, { kind: 'fine', players, amount: 50, note: 'Vronis Handy' }));
  await erasePerson(db, '1', '7');
  expect(latest().note).toBe('… Handy');
});
