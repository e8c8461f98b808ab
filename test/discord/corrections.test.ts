import { expect, it } from 'vitest';
import type { Actor } from '../../src/sandbox/index.js';
import { evening, sheetsOf } from '../support/ledger.js';

const publicTexts = (actor: Actor) =>
  actor.messages().flatMap(({ ephemeral, text }) => (ephemeral ? [] : text));
const textWith = (actor: Actor, words: string) => publicTexts(actor).find((text) => text.includes(words));

it('corrects a hand by its number, says what changed for whom, and redraws what that outdates', async () => {
  const world = await evening(['Stock', 'Anna Solo', 'Tom with Resi']);
  const { anna } = world;
  const { choices } = await anna.autocomplete('/settle', { number: 2, hand: 'Ramsch Sepp' });
  expect(choices![0]!.name).toContain('Sepp, Ramsch lost');
  const { text } = await anna.command('/settle', { hand: 'Ramsch Sepp', number: 2 });
  expect(text.replaceAll('\u00a0', ' ')).toContain(
    'This changes: Resi, Tom **+90** · Sepp **−10** · Anna **−170**',
  );
  expect(textWith(anna, 'Anna, Solo won')).toMatch(/^~~.*~~\nCorrected by Anna/);
  expect(textWith(anna, 'Tom with Resi')).toContain('From the Stock');
  expect(sheetsOf(anna)).toEqual([anna.messages().at(-1)]);
  expect((await anna.command('/settle', { hand: 'Ramsch Sepp', number: 2 })).text).toContain(
    'nothing has changed',
  );
  expect((await anna.command('/settle', { hand: 'Ramsch Sepp', number: 4 })).text).toContain(
    'no hand of that number',
  );
});

it('puts a forgotten hand in, by command or from the sheet, and renumbers the later receipts', async () => {
  const world = await evening(['Anna Solo', 'Tom with Resi']);
  const { anna } = world;
  expect((await anna.command('/settle', { hand: 'Sepp Wenz', number: 2, forgotten: true })).text).toContain(
    'Hand 2',
  );
  await anna.press('More…');
  expect((await anna.choose('settle.forgotten', 'Before hand 1')).text).toContain('hand 1');
  await anna.press('Type it');
  await anna.submit({ phrase: 'Stock' });
  expect(textWith(anna, 'Anna, Solo won')).toMatch(/From the Stock[^]*Hand 2/);
  expect(textWith(anna, 'Tom with Resi')).toContain('Hand 4');
  expect(world.balances()).toEqual({ Anna: 120, Sepp: 80, Resi: -100, Tom: -100 });
});

it('keeps a claim of runners through a correction', async () => {
  const world = await evening(['Anna Solo']);
  const { anna } = world;
  await anna.press('Claim runners');
  await anna.submit({ runners: '3' });
  await anna.press('Correct');
  await anna.submit({ outcome: 'won-schneider' });
  expect(world.balances().Anna).toBe(270);
  expect(textWith(anna, 'Runners put right')).not.toContain('~~');
  await anna.press('Correct');
  await anna.submit({ runners: '0' });
  expect(world.balances().Anna).toBe(180);
  expect(textWith(anna, 'Runners put right')).toContain('~~');
});

it('keeps the penalty for too many runners when a correction changes nothing', async () => {
  const world = await evening(['Anna Solo 4 Laufende']);
  await world.anna.press('Too many runners');
  await world.anna.submit({ runners: '3' });
  await world.anna.press('Correct');
  await world.anna.submit();
  expect(world.balances().Anna).toBe(210);
});

it('corrects who sat out, and who was there', async () => {
  const world = await evening();
  const { anna } = world;
  await anna.command('/settle', { players: 'Eva, Anna, Sepp, Resi, Tom' });
  await world.type('Anna Solo');
  await anna.press('Who sat out');
  expect((await anna.submit({ dealer: 'Anna' })).text).toContain('has no seat');
  await anna.press('Who sat out');
  expect((await anna.submit({ dealer: 'Tom' })).text).toContain('Tom sat out');
  expect(world.balances()).toEqual({ Anna: 150, Sepp: -50, Resi: -50, Eva: -50 });
  await world.type('Stock');
  await anna.command('/settle', { number: 1, players: 'Hans, Anna, Sepp, Resi' });
  expect(world.balances()).toEqual({ Anna: 140, Sepp: -60, Resi: -60, Hans: -50, Tom: -10 });
  expect(sheetsOf(anna)[0]!.text).toContain('Anna deals and sits out');
});

it('strikes the receipt and redraws the summary after /ledger undo, and shows an ended evening again', async () => {
  const world = await evening(['Anna Solo', 'Tom with Resi']);
  const { anna } = world;
  await anna.command('/evening end');
  await world.actor(anna.user, world.addChannel('kasse')).command('/ledger undo', { entry: 1 });
  expect(anna.messages().find(({ text }) => text.includes('Solo'))).toMatchObject({
    text: expect.stringContaining('Undone by Anna'),
    buttons: [],
  });
  expect(textWith(anna, 'Who pays whom')).toContain('Anna → Resi **10');
  await anna.command('/settle', { hand: 'Tom with Resi lost', number: 2 });
  await anna.command('/settle', { players: 'A, B, C, D' });
  const { choices } = await anna.autocomplete('/evening show', { evening: '' });
  const { message } = await anna.command('/evening show', { evening: choices![1]!.value });
  expect(publicTexts(anna).filter((text) => text.includes('Who pays whom'))).toEqual([message!.text]);
  expect(message!.text).toContain('Resi → Anna **10');
});

it('keeps the suit and the points through the form while they fit, and books no unchanged form', async () => {
  const { anna } = await evening(['Anna Herz-Solo 75 Augen']);
  const correct = async (filled = {}) => {
    await anna.press('Correct');
    return (await anna.submit(filled)).text;
  };
  expect(await correct()).toContain('nothing has changed');
  expect(await correct({ runners: '3' })).toMatch(/^\*\*Anna, Solo in Hearts won.*75 points/);
  expect(await correct({ outcome: 'lost' })).toContain('**Anna, Solo in Hearts lost, 3 runners**');
  expect(await correct({ contract: 'wenz' })).toContain('**Anna, Wenz lost, 3 runners**');
});

it('asks before putting the same forgotten hand in twice', async () => {
  const { anna, sepp, balances } = await evening(['Anna Solo']);
  const forgotten = { hand: 'Tom Wenz', number: 1, forgotten: true };
  await anna.command('/settle', forgotten);
  expect((await sepp.command('/settle', forgotten)).text).toContain('twice');
  expect(balances().Tom).toBe(100);
  expect((await sepp.press('Book it again')).text).toContain('Hand 1');
  expect(balances().Tom).toBe(250);
});

it('offers no form that would forget the players given with a refused correction', async () => {
  const { anna } = await evening(['Anna Solo']);
  const { message } = await anna.command('/settle', {
    hand: 'Xaver Solo',
    number: 1,
    players: 'Anna, Sepp, Resi, Eva',
  });
  expect(message).toMatchObject({ text: expect.stringContaining('> Xaver Solo'), buttons: [] });
});
