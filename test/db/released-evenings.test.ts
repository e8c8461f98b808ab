// `formats/2-evenings.db` was written by the release with format 2. It holds an ended evening of four, a hand
// under way online, and this open evening of Eva, Hans, Anna, Sepp and Vroni, with 80 in the pot:
//   1 Eva -30 Hans +30     2 Anna Solo, 3 runners claimed     3 Stock     4 Sepp Wenz, corrected to lost
//   5 undone     6 Hans Solo lost with 4 runners, which were only 3     7 Stock
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { checkLedgers } from '../../src/ledger/check.js';
import { balances } from '../support/ledger.js';
import { testWorld } from '../support/test-world.js';

const BEFORE = { Anna: 460, Sepp: -320, Resi: -50, Tom: -50, Eva: 70, Hans: -220, Vroni: 30 };

async function released() {
  const world = await testWorld({ from: fileURLToPath(new URL('formats/2-evenings.db', import.meta.url)) });
  onTestFinished(() => void checkLedgers(world.db, expect.unreachable));
  const changes = () =>
    Object.fromEntries(
      Object.entries(BEFORE)
        .map(([name, before]) => [name, (balances(world.db, world.guild.id, ['real'])[name] ?? 0) - before])
        .filter(([, change]) => change !== 0),
    );
  const { message: sheet } = await world.anna.command('/evening show');
  return { anna: world.anna, sheet: sheet!, changes };
}

it('goes on with the right dealer, numbers and pot, from a button of that release', async () => {
  const { anna, sheet, changes } = await released();
  expect(sheet.text).toMatch(/\n4 .*\n6 .*\n7 [^]*Eva deals and sits out\*\* · Stock: 80/);
  expect(changes()).toEqual({});
  expect((await anna.click('settle.passed:2,"stock",7')).text).toContain('Hand 8 · Eva sat out');
  await anna.command('/settle', { hand: 'Eva mit Vroni' });
  expect(changes()).toEqual({ Eva: 70, Vroni: 60, Anna: -20, Sepp: -20, Hans: -10 });
});

it('corrects its hands with their claims, and charges who held the cards', async () => {
  const { anna, changes } = await released();
  await anna.click('settle.open:2,"hand",8');
  await anna.submit({ outcome: 'won-schneider' });
  expect(changes()).toEqual({ Anna: 30, Hans: -10, Sepp: -10, Vroni: -10 });
  await anna.command('/settle', { hand: 'Hans Solo', number: 1 });
  expect(changes()).toEqual({ Hans: 110, Eva: 30, Anna: -20, Sepp: -60, Vroni: -60 });
});

it('gives the pot to a hand that is corrected to a win, and takes a claim back', async () => {
  const { anna, changes } = await released();
  await anna.command('/settle', { hand: 'Sepp Wenz', number: 4 });
  expect(changes()).toEqual({ Sepp: 340, Vroni: -100, Eva: -100, Hans: -100 });
  await anna.click('entry.undo:21');
  expect(changes()).toEqual({ Sepp: 340, Vroni: -80, Eva: -80, Hans: -160, Anna: 20 });
});

it('corrects its ended evening, and shows it again', async () => {
  const { anna, changes } = await released();
  await anna.click('entry.undo:2');
  expect(changes()).toEqual({ Anna: -190, Sepp: 50, Resi: 70, Tom: 70 });
  expect((await anna.command('/evening show', { evening: 1 })).text).toContain('Anna → Resi **20');
});
