// Every public message arrives exactly once, whatever comes between its booking and Discord.
import { expect, it } from 'vitest';
import { redrawServer } from '../../../src/db/outbox.js';
import type { LoggedRequest } from '../../../src/sandbox/index.js';
import { HOUR, MINUTE, SECOND } from '../../../src/util/clock.js';
import {
  afterFirstCard,
  boardOf,
  entriesOf,
  handOf,
  isBoard,
  move,
  playOn,
  resultsOf,
} from '../../support/playing.js';
import { evening, sheetsOf } from '../../support/ledger.js';
import { checkMessages } from '../../support/public-messages.js';
import { testWorld } from '../../support/test-world.js';

const isPost = ({ method, route }: LoggedRequest) => method === 'POST' && route.startsWith('/channels');

/** The last trick plays itself, so the result is owed by a timer and no interaction can carry it. */
async function beforeLastTrick() {
  const world = await testWorld();
  await afterFirstCard(world);
  await playOn(world, world.four, () => handOf(world).play!.tricks.length === 7);
  return world;
}

it.each([
  { afterEffect: false, restarts: false },
  { afterEffect: false, restarts: true },
  { afterEffect: true, restarts: false },
  { afterEffect: true, restarts: true },
])('posts a result once after 500s that outlast its nonce (%o)', async ({ afterEffect, restarts }) => {
  const world = await beforeLastTrick();
  const { faults } = world.sandbox;
  faults.fail({ on: 'any', times: Infinity, where: ({ global }) => global }, { afterEffect });
  await world.advance(restarts ? 10 * SECOND : 6 * MINUTE);
  expect(entriesOf(world)).toHaveLength(1);
  expect(resultsOf(world.anna)).toHaveLength(Number(afterEffect));
  faults.clear();
  if (restarts) await world.restart(20 * MINUTE);
  await world.advance(30 * SECOND);
  expect(resultsOf(world.anna)).toHaveLength(1);
  await checkMessages(world);
});

it('posts in the channel what was too late as an answer', async () => {
  const world = await testWorld();
  world.sandbox.faults.lateInteractions();
  await world.anna.command('/table open');
  expect(world.anna.messages().filter(isBoard)).toHaveLength(1);
  await checkMessages(world);
});

it('finds an answer that arrived unbeknown to it, without the history, and puts no cards into it', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  await playOn(world, world.four);
  world.channel.denied.add('ReadMessageHistory');
  world.sandbox.faults.fail({ on: 'callback', times: 4 }, { afterEffect: true });
  await world.sepp.press('Next hand');
  await move(world.sepp, 'pass');
  await world.advance(30 * SECOND);
  await checkMessages(world);
});

it('asks a channel that refuses posts less and less, and posts as soon as it may', async () => {
  const world = await beforeLastTrick();
  const from = world.sandbox.api.requests.length;
  world.channel.denied.add('SendMessages');
  await world.advance(25 * MINUTE);
  expect(world.sandbox.api.requests.slice(from).filter(isPost)).toHaveLength(4);
  world.channel.denied.delete('SendMessages');
  await world.advance(MINUTE);
  await world.anna.command('/hand');
  expect(resultsOf(world.anna)).toHaveLength(1);
  await checkMessages(world);
});

it('spends no request on messages that look the same, after a restart too', async () => {
  const world = await beforeLastTrick();
  await world.advance(HOUR);
  await world.restart();
  // From this the bot learns again that it may attach no pictures here.
  await world.anna.command('/hand');
  const from = world.sandbox.api.requests.length;
  redrawServer(world.db, world.guild.id, world.clock.now());
  await world.settle();
  expect(world.sandbox.api.requests.slice(from)).toEqual([]);
});

it('leaves a deleted result deleted', async () => {
  const world = await beforeLastTrick();
  await world.advance(MINUTE);
  world.sandbox.faults.deleteMessage(resultsOf(world.anna)[0]!);
  world.db.$client.exec("update players set name = name || 'l'");
  redrawServer(world.db, world.guild.id, world.clock.now());
  await world.advance(MINUTE);
  await world.restart();
  expect(boardOf(world.anna).text).toContain('Seppl');
  expect(resultsOf(world.anna)).toEqual([]);
});

it.each(['late', '500', '500 after effect'])(
  'posts a receipt and a summary once (%s, then a restart)',
  async (fault) => {
    const world = await evening();
    const { faults } = world.sandbox;
    if (fault === 'late') faults.lateInteractions(2);
    else faults.fail({ on: 'any', times: Infinity }, { afterEffect: fault !== '500' });
    // A command that gets no answer ends only when its three seconds are over.
    const waitOut = () => world.settle().then(() => world.advance(3 * SECOND));
    await Promise.all([world.anna.command('/settle', { hand: 'Anna Solo' }), waitOut()]);
    await Promise.all([world.anna.command('/evening end'), waitOut()]);
    await world.kill();
    faults.clear();
    await world.clock.advance(20 * MINUTE);
    await world.start();
    expect(world.anna.messages().filter(({ ephemeral }) => !ephemeral)).toHaveLength(2);
    await checkMessages(world);
  },
);

it('keeps score where it may answer but not post', async () => {
  const world = await evening();
  world.channel.denied.add('SendMessages');
  await world.type('Anna Solo');
  expect(sheetsOf(world.anna)).toEqual([world.anna.messages().at(-1)]);
  await checkMessages(world);
});

it('strikes out the result of a hand that is undone, and mends its closed table', async () => {
  const world = await beforeLastTrick();
  await world.advance(HOUR);
  await world.anna.command('/ledger undo', { entry: 1 });
  expect(resultsOf(world.anna)[0]!.text).toMatch(/^~~.*\nUndone/);
  await checkMessages(world);
});
