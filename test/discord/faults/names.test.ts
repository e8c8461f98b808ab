import { parse } from 'discord-markdown-parser';
import { expect, it } from 'vitest';
import { balances, mentions } from '../../support/ledger.js';
import { afterFirstCard, labelsOf, playOn } from '../../support/playing.js';
import { testWorld } from '../../support/test-world.js';

const HOSTILE = [
  '**@everyone**__x__',
  '[a](https://x.example) `b`',
  '\u202Eשלום 🂡||x||',
  '# <@&1> <t:1> ~~y~~',
];

/** All that Discord's Markdown would make of a text, beside plain text. */
function markupIn(text: string): string[] {
  const walk = (nodes: ReturnType<typeof parse>): string[] =>
    nodes.flatMap(({ type, content }) => [type, ...(Array.isArray(content) ? walk(content) : [])]);
  return walk(parse(text, 'extended'));
}

it('keeps names text at the table, on the sheet and in the ledger', async () => {
  const world = await testWorld({ names: HOSTILE });
  const { anna } = world;
  await afterFirstCard(world);
  await playOn(world, world.four);
  await anna.press('Review');
  await anna.command('/settle', { players: mentions(world.four) });
  expect(anna.messages().flatMap(({ pinged }) => pinged)).toEqual(world.four.map(({ user }) => user.id));
  for (const path of [
    '/leaderboard',
    '/stats',
    '/ledger history',
    '/ledger debts',
    '/ledger balance',
    '/evening end',
  ])
    await anna.command(path);
  const texts = anna.messages().map(({ text }) => text);
  expect(texts.join()).toContain('everyone');
  expect(texts.join()).not.toContain('\u202E');
  for (const text of texts)
    expect(
      markupIn(text).filter((type) => /link|url|everyone|role|spoiler|strike|underline/i.test(type)),
      text,
    ).toEqual([]);
  expect(anna.messages().flatMap(({ pinged }) => pinged)).toEqual([]);
});

it.each(['de', 'en-US'])('fits 200 players with the longest names on every page (%s)', async (locale) => {
  const world = await testWorld({ locale });
  const { anna } = world;
  for (let table = 0; table < 50; table++) {
    const four = [0, 1, 2, 3].map((at) => `Gast${'abcd'[at]}${table}x`.padEnd(32, '*_'));
    await anna.command('/settle', { players: four.join(', ') });
    await anna.command('/settle', { hand: `Gasta${table}x Solo` });
    await anna.command('/evening end');
  }
  expect(Object.keys(balances(world.db, world.guild.id))).toHaveLength(200);
  for (const path of ['/leaderboard', '/ledger history', '/ledger debts']) {
    const { message } = await anna.command(path);
    const pages = new Set([message!.text]);
    const shown = () => anna.messages().find(({ id }) => id === message!.id)!;
    while (labelsOf(shown()).includes('›')) pages.add((await anna.press('›', shown())).text);
    expect(pages.size, path).toBeGreaterThan(3);
  }
});
