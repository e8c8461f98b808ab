import { expect, it } from 'vitest';
import { checkLedgers } from '../../src/ledger/check.js';
import type { Rules } from '../../src/engine/rules.js';
import { MINUTE } from '../../src/util/clock.js';
import { balances, sheetsOf } from '../support/ledger.js';
import { house } from '../support/playing.js';
import { testWorld } from '../support/test-world.js';

async function stammtisch(players: string, rules: Partial<Rules> = {}) {
  const world = await testWorld();
  const { anna } = world;
  house(world, rules);
  await anna.command('/settle', { players });
  return {
    world,
    anna,
    sheet: () => sheetsOf(anna)[0]!.text,
    balances: () => balances(world.db, world.guild.id),
    type: (hand: string) => world.advance(2 * MINUTE).then(() => anna.command('/settle', { hand })),
  };
}

it('keeps the score of three, without partner games', async () => {
  const { anna, type, balances, world } = await stammtisch('Eva, Hans, Max');
  expect((await type('Eva mit Hans')).text).toContain('without partners');
  await anna.press('Enter hand');
  expect((await anna.submit({ who: 'Eva alone' })).text).toContain('From each of the two');
  await type('Ramsch Max');
  expect(balances()).toEqual({ Eva: 120, Hans: -30, Max: -90 });
  expect((await anna.command('/stats', { player: 'Eva' })).text).toMatch(/Solo.*100/);
  checkLedgers(world.db, expect.unreachable);
});

it('shows who of seven sits out, and lets one skip a hand', async () => {
  const { anna, type, sheet, balances } = await stammtisch('Ali, Bea, Cem, Dora, Eva, Fritz, Gabi');
  expect(sheet()).toContain('**Ali deals and sits out** · Cem and Eva sit out');
  await anna.press('More…');
  await anna.choose('settle.skip', 'Dora');
  expect(sheet()).toContain('Dora and Eva sit out');
  await type('Cem Solo');
  expect(balances()).toEqual({ Cem: 150, Bea: -50, Fritz: -50, Gabi: -50 });
  expect(sheet()).toMatch(/\n +Cem +\+150\n[^]*\*\*Bea deals and sits out\*\* · Dora and Fritz sit out/);
  await anna.press('Who sat out');
  await anna.submit({ skipped: ['Bea'] });
  expect(balances()).toEqual({ Cem: 150, Dora: -50, Fritz: -50, Gabi: -50 });
});

it('reprices the hands after the one that set off a Bock round, on their own receipts', async () => {
  const { anna, type, sheet, balances } = await stammtisch('Eva, Hans, Max, Resi', {
    bockAfter: ['lostSolo'],
  });
  expect((await type('Eva Solo verloren')).text).toContain('begins a Bock round');
  const { message } = await type('Hans mit Max');
  expect(message!.text).toContain('Bock ×2');
  expect(sheet()).toContain('Bock ×2**: 3 hands left');
  await anna.command('/settle', { hand: 'Eva Solo', number: 1 });
  expect(balances()).toEqual({ Eva: 140, Hans: -40, Max: -40, Resi: -60 });
  expect(sheet()).not.toContain('Bock');
  expect(anna.messages().find(({ id }) => id === message!.id)!.text).toMatch(
    /^\*\*Hans with Max won\*\*\nRufspiel 10 · \*\*/,
  );
  await anna.click(message!.buttons[0]!.customId);
  expect(balances().Hans).toBe(-50);
});

it('calls a Bock round and a Ramsch round, and takes a call back', async () => {
  const { anna, type, sheet, balances } = await stammtisch('Eva, Hans, Max, Resi');
  await anna.press('More…');
  const { message } = await anna.press('Bock round');
  await anna.press('More…');
  await anna.press('Ramsch round');
  expect((await type('Ramsch Eva')).text).toContain('Hand 1');
  expect([balances().Eva, sheet()]).toEqual([-120, expect.stringContaining('Ramsch round**: 3 hands left')]);
  await anna.press('Undo', message);
  expect(balances().Eva).toBe(-60);
});

it('has a Muss, a Kreuzspiel, a Herz-Solo and 60:60 in the form where the house plays them', async () => {
  const muss = await stammtisch('Eva, Hans, Max, Resi', {
    allPass: 'muss',
    bockAfter: ['tie'],
    herzSolo: 60,
  });
  await muss.anna.press('Enter hand');
  expect((await muss.anna.submit({ who: 'Eva with Hans', contract: 'muss', outcome: 'tie' })).text).toContain(
    'Muss won',
  );
  await muss.anna.press('Enter hand');
  await muss.anna.submit({ who: 'Max alone', contract: 'solo.H' });
  expect(muss.balances()).toEqual({ Max: 350, Eva: -110, Hans: -110, Resi: -130 });

  const kreuz = await stammtisch('Eva, Hans, Max, Resi', { allPass: 'kreuz' });
  await kreuz.anna.press('Enter hand');
  await kreuz.anna.submit({ who: 'Hans alone', contract: 'kreuz' });
  expect(kreuz.balances()).toEqual({ Hans: 10, Resi: 10, Eva: -10, Max: -10 });
});

it('offers the likely readings, and books one once among those who played, though the deal has moved on', async () => {
  const { anna, type, balances } = await stammtisch('Ali, Bea, Cem, Dora, Eva');
  const { message } = await type('Cem Wenz Brotzeit');
  await type('Dora mit Eva');
  await anna.press(/Wenz lost/, message);
  const booked = { Bea: 40, Cem: -160, Dora: 60, Eva: 60 };
  expect(balances()).toEqual(booked);
  await anna.press(/Wenz won/, message);
  expect(balances()).toEqual(booked);
});
