// A server or a thread refuses what the bot sends.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { expect, it } from 'vitest';
import { redrawServer } from '../../../src/db/outbox.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/util/clock.js';
import { evening, sheetsOf } from '../../support/ledger.js';
import {
  afterFirstCard,
  boardOf,
  entriesOf,
  handOf,
  house,
  isBoard,
  meekMovesOf,
  move,
  playOn,
  resultsOf,
  seat,
  storedTable,
} from '../../support/playing.js';
import { checkMessages } from '../../support/public-messages.js';
import { testWorld } from '../../support/test-world.js';

async function inThread() {
  const world = await testWorld();
  house(world, { allPass: 'ramsch' });
  const thread = world.addChannel('faden', world.channel);
  return { world, thread, anna: world.actor(world.anna.user, thread) };
}

it.each([
  [Code.AccessToFileUploadsHasBeenLimitedForThisGuild, 'limits uploads'],
  [Code.FileUploadedExceedsMaximumSize, 'too large'],
  [Code.InvalidFileUploaded, 'refused the file'],
  ['proxy', 'too large'],
] as const)('sends the text of what is refused with %s, and explains an export', async (how, why) => {
  const world = await evening(['Anna Solo', 'Sepp Wenz']);
  const { anna, sandbox } = world;
  world.channel.denied.delete('AttachFiles');
  sandbox.faults.refuseUploads(how);
  await anna.command('/evening end');
  expect(sandbox.api.requests.some(({ files }) => files.length > 0)).toBe(true);
  await checkMessages(world);
  expect((await anna.command('/leaderboard')).text).toContain('Sepp');
  expect((await anna.command('/ledger export')).text).toContain(why);
});

it('goes on in a new message once the table is too old to edit', async () => {
  const { world, anna } = await inThread();
  await seat([anna], { computers: 3, pace: 'slow' });
  const old = boardOf(anna);
  await world.advance(2 * HOUR);
  world.sandbox.faults.limitOldEdits();
  await anna.command('/hand');
  await anna.press(meekMovesOf(anna)[0]!.customId);
  expect(world.sandbox.api.counts.limited).toBe(1);
  expect(boardOf(anna).id).not.toBe(old.id);
  await checkMessages(world);
});

it('edits by a fresh token a receipt that is too old for its channel', async () => {
  const world = await evening(['Anna Solo']);
  await world.advance(2 * HOUR);
  world.sandbox.faults.limitOldEdits();
  world.db.$client.exec("update players set name = 'Annerl' where name = 'Anna'");
  redrawServer(world.db, world.guild.id, world.clock.now());
  await world.settle();
  expect(world.sandbox.api.counts.limited).toBe(2);
  await world.sepp.press(/^entry\.undo/);
  expect(world.anna.messages().find(({ text }) => text.includes('~~'))!.text).toContain('Annerl');
  world.sandbox.faults.clear();
  await world.advance(30 * MINUTE);
  await checkMessages(world);
});

it('asks to be mentioned in a private thread, and then posts what is owed', async () => {
  const { world, thread, anna } = await inThread();
  thread.private = { hasBot: false };
  await anna.command('/settle', { players: 'Alois, Burgl, Hias, Kathi' });
  expect((await anna.command('/settle', { hand: 'Hias Solo' })).text).toContain('Mention it here');
  world.sandbox.faults.addBotToThread(thread);
  await world.settle();
  await checkMessages(world);
});

it('says so on a server that has its commands but not the bot', async () => {
  const world = await testWorld();
  world.guild.commandsOnly = true;
  world.sandbox.faults.removeBot(world.guild);
  expect((await world.anna.command('/table open')).text).toContain('add it again');
  world.sandbox.faults.addBot(world.guild);
  await world.anna.command('/table open');
  expect(world.anna.messages().filter(isBoard)).toHaveLength(1);
});

it.each([SECOND, HOUR])('lets a table wait in a thread that is locked for %i ms', async (time) => {
  const { world, thread, anna } = await inThread();
  await seat([anna], { computers: 3 });
  await playOn(world, [anna], () => meekMovesOf(anna).length > 0);
  // Computer players may go on among themselves, as long as nobody moves for Anna, who is forehand.
  const moves = () =>
    storedTable(world, thread)!.current!.hand.actions.filter(({ seat }) => seat === 0).length;
  const before = moves();
  world.sandbox.faults.setThread(thread, 'locked');
  await world.settle();
  const from = world.sandbox.api.requests.length;
  await world.advance(time);
  expect(world.sandbox.api.requests.length - from).toBeLessThan(6);
  world.sandbox.faults.setThread(thread, 'open');
  await world.settle();
  expect(moves()).toBe(before);
  expect(storedTable(world, thread)!.wait.since).toBe(world.clock.now());
  await anna.command('/hand');
  await playOn(world, [anna]);
  expect(resultsOf(anna)).toHaveLength(1);
  await checkMessages(world);
});

it('gives up a table whose thread stays locked, and books nothing', async () => {
  const { world, thread, anna } = await inThread();
  await seat([anna], { computers: 3, pace: 'slow' });
  world.sandbox.faults.setThread(thread, 'locked');
  await world.settle();
  await world.advance(3 * DAY);
  expect(storedTable(world, thread)).toBeUndefined();
  expect(entriesOf(world)).toEqual([]);
});

it('keeps an evening through a lock, and posts its summary after one', async () => {
  const { world, thread, anna } = await inThread();
  await anna.command('/settle', { players: 'Alois, Burgl, Hias, Kathi' });
  for (const time of [SECOND, DAY]) {
    await anna.command('/settle', { hand: time === DAY ? 'Hias Solo' : 'Kathi Wenz' });
    world.sandbox.faults.setThread(thread, 'locked');
    await world.settle();
    await world.advance(time);
    world.sandbox.faults.setThread(thread, 'open');
    await world.settle();
  }
  expect(entriesOf(world)).toHaveLength(2);
  expect(sheetsOf(anna)).toEqual([]);
  await checkMessages(world);
});

it('shows a member as a mention at a table once AutoMod blocks the name', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  world.guild.banned = /Sepp/;
  await move(world.sepp, 'SO');
  await playOn(world, world.four, () => handOf(world).play!.tricks.length === 7);
  await world.advance(MINUTE);
  for (const { text } of [boardOf(world.anna), resultsOf(world.anna)[0]!]) {
    expect(text).toContain(`<@${world.sepp.user.id}>`);
    expect(text).toContain('Resi');
  }
});

it.each([/Hias/, /Hias|Burgl/])('keeps score and lists debts without the names %s', async (banned) => {
  const world = await testWorld();
  const { anna } = world;
  world.guild.banned = banned;
  await anna.command('/settle', { players: 'Alois, Burgl, Hias, Kathi' });
  expect((await anna.command('/settle', { hand: 'Hias Solo' })).text).toMatch(/H… \(4\)\s\*\*\+150/);
  expect(sheetsOf(anna)[0]!.text).toContain('H… (4)');
  expect(sheetsOf(anna)[0]!.text).toContain('Kathi');
  await world.restart();
  for (const path of ['/evening end', '/ledger debts', '/ledger history', '/leaderboard'])
    expect((await anna.command(path)).text, path).toContain('H… (4)');
});

it.each([
  [/Alois|Kathi/, ['Burgl', 'Hias', 'Lenz', '`/settle hand: Anna with Sepp, Schneider`']],
  [/Lenz|Sepp/, ['Alois', 'Burgl', 'Hias', 'Kathi', '`/settle hand: …`']],
])('takes only %s out of a message with many names', async (banned, kept) => {
  const world = await testWorld();
  await seat(world.four);
  const anna = world.actor(world.anna.user, world.addChannel('wirtshaus'));
  world.guild.banned = banned;
  await anna.command('/settle', { players: 'Alois, Burgl, Hias, Kathi, Lenz' });
  for (const words of kept) expect(sheetsOf(anna)[0]!.text).toContain(words);
  const refusals = () => world.sandbox.api.requests.filter(({ status }) => status === 400).length;
  const before = refusals();
  await anna.command('/settle', { hand: 'Hias Solo' });
  expect(refusals()).toBe(before);
});

it('keeps a token’s last edits for the turn, and catches up with the rest', async () => {
  const world = await testWorld({ network: { latency: 0, window: 5 * SECOND } });
  await seat(world.four);
  for (const actor of world.four) await move(actor, 'pass');
  expect(world.sandbox.api.counts.limited).toBe(0);
  await world.advance(6 * SECOND);
  await checkMessages(world);
});
