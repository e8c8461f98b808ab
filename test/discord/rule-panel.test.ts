import { expect, it } from 'vitest';
import { PRESETS } from '../../src/engine/rules.js';
import { rulesInForce } from '../../src/ledger/rules-in-force.js';
import { settingsOf } from '../../src/ledger/settings.js';
import { ruleWords } from '../../src/locales/rules.js';
import type { Actor } from '../../src/sandbox/client/actor.js';
import { evening } from '../support/ledger.js';
import { testWorld } from '../support/test-world.js';

const panelOf = (who: Actor) => who.messages().findLast(({ ephemeral }) => ephemeral)!.text;

it('sets rules by menus and forms, and announces them in one message', async () => {
  const { anna, sepp, db, guild } = await testWorld();
  await anna.command('/setup rules');
  await anna.choose('rules.preset', 'pure');
  await anna.press('Prices');
  await anna.press(/^rules\.edit:"partner"/);
  await anna.submit({ partner: '20', solo: 'fuffzig' });
  expect(panelOf(anna)).toContain('“fuffzig” does not fit “Price of a solo”');
  expect(panelOf(anna)).toContain('Rufspiel, Schneider, 3 runners: **60');
  await anna.press(/^rules\.edit:"wenz"/);
  await anna.submit({ herzSolo: '60 Pf' });
  await anna.press(/Overview/);
  await anna.press('Contracts');
  await anna.choose('rules.pick:"contracts"', ['rufspiel', 'solo', 'wenz', 'geier']);
  await anna.choose('rules.raise', 'wenz');
  await anna.choose('rules.pick:"contracts"', []);
  expect(panelOf(anna)).toContain('nothing to play');
  expect(settingsOf(db, guild.id).rules).toEqual({
    ...PRESETS.pure,
    partner: 20,
    herzSolo: 60,
    contracts: ['rufspiel', 'geier', 'wenz', 'solo'],
  });
  expect(sepp.messages().map(({ text }) => text)).toEqual([
    expect.stringMatching(/Price of a Rufspiel: \*\*20.*Rufspiel, Geier, Wenz, Solo/s),
  ]);
});

it('applies a change from the next hand or to the whole evening, and takes a slip back', async () => {
  const world = await evening(['Anna Solo']);
  const { anna, sepp } = world;
  await anna.command('/setup rules', { rule: 'Preis fürs Solo', value: '1.000 Pf' });
  await anna.press('From the next hand');
  await world.type('Anna Wenz');
  expect(world.balances().Anna).toBe(3150);

  await anna.press(/^rules\.whole/);
  expect(panelOf(anna)).toMatch(/Anna\s\*\*\+2,850/);
  await anna.command('/setup rules', { rule: 'solo', value: '100' });
  await anna.press('Reprice');
  expect(
    anna
      .messages()
      .map(({ text }) => text)
      .join(),
  ).toContain('changed meanwhile');
  expect(world.balances().Anna).toBe(3150);
  await anna.press('Reprice');
  expect(world.balances().Anna).toBe(600);
  expect(sepp.messages().at(-1)!.text).toMatch(/whole of this evening.*Anna\s\*\*−2,550/s);
  expect((await sepp.command('/rules')).text).toContain('Price of a solo: **100');
});

it('gives a table only what was changed, and fits every page beside two offers', async () => {
  const { anna, db, guild, channel } = await evening(['Anna Solo']);
  await anna.command('/table open', { preset: 'wirtshaus' });
  await anna.command('/setup rules', { rule: 'solo', value: '60' });
  await anna.click(anna.messages().at(-1)!.buttons.at(-1)!.customId);
  expect(rulesInForce(db, guild.id, channel.id).rules).toEqual({ ...PRESETS.wirtshaus, solo: 60 });

  await anna.command('/setup rules');
  await anna.press('Compare');
  for (const group of Object.values(ruleWords.en.groups)) {
    await anna.press(group);
    expect(panelOf(anna)).toMatch(new RegExp(`### ${group}.*evening under way.*table in this channel`, 's'));
    await anna.press(/Overview/);
  }
});
