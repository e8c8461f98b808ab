// The process dies, or its disk lets it down.
import Sqlite from 'better-sqlite3';
import { DefaultRestOptions } from 'discord.js';
import { setTimeout } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/util/clock.js';
import { waitingFor } from '../../../src/engine/hand.js';
import { checkLedgers } from '../../../src/ledger/check.js';
import { isInMidHand } from '../../../src/table/table.js';
import {
  afterFirstCard,
  entriesOf,
  handOf,
  move,
  playOn,
  resultsOf,
  storedTable,
} from '../../support/playing.js';
import { testWorld } from '../../support/test-world.js';
import { startWorld } from '../../support/world.js';

/** A world in which errors are expected in the log. */
async function troubledWorld() {
  const world = await startWorld();
  onTestFinished(() => world.close());
  return world;
}

it('plays a hand that is killed after every press, on old buttons, and books it once', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  while (isInMidHand(storedTable(world)!)) {
    const before = handOf(world).actions.length;
    await playOn(world, world.four, () => handOf(world).actions.length > before);
    await world.restart(HOUR);
    for (const seat of waitingFor(handOf(world))) await world.four[seat]!.press('Trumps');
  }
  expect(storedTable(world)!.chairs.map((sitter) => sitter!.missed)).toEqual([0, 0, 0, 0]);
  expect(entriesOf(world)).toHaveLength(1);
  expect(resultsOf(world.anna)).toHaveLength(1);
});

it('gives the whole time for a move again after downtime', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  await world.advance(80 * SECOND);
  await world.restart(HOUR);
  await world.advance(80 * SECOND);
  expect(waitingFor(handOf(world))).toEqual([1]);
});

it('tells nobody of a move before it is on disk', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  const written = () => handOf(world).actions.length;
  let onDisk = written();
  world.flush = async () => {
    onDisk = await setTimeout(5, written());
  };
  const atRisk: number[] = [];
  await world.stop();
  await world.start({
    makeRequest(url, init) {
      atRisk.push(written() - onDisk);
      return DefaultRestOptions.makeRequest(url, init);
    },
  });
  await playOn(world, world.four);
  expect(entriesOf(world)).toHaveLength(1);
  expect(atRisk.length).toBeGreaterThan(100);
  expect(new Set(atRisk)).toEqual(new Set([0]));
});

it('says that the database is locked, saves nothing, and takes the move afterwards', async () => {
  const world = await troubledWorld();
  await afterFirstCard(world);
  world.db.$client.pragma('busy_timeout = 0');
  const other = new Sqlite(world.database);
  other.exec('begin immediate');
  const { text, sent } = await move(world.sepp, 'SO');
  other.close();
  expect(text).toContain('The database is busy');
  expect(JSON.stringify(world.errors)).toContain(/log: `(.+)`/.exec(text)![1]);
  expect(JSON.stringify(world.logs)).not.toMatch(new RegExp(`${world.sandbox.token}|\\bSO\\b`));
  expect(waitingFor(handOf(world))).toEqual([1]);
  await world.sepp.send(sent);
  expect(waitingFor(handOf(world))).toEqual([2]);
});

it('books no half of a hand when the disk is full', async () => {
  const world = await troubledWorld();
  const sqlite = world.db.$client;
  await world.anna.command('/settle', { players: 'Anna, Sepp, Resi, Tom' });
  sqlite.pragma('max_page_count = 1');
  let booked = 0;
  for (; booked < 500; booked++) {
    await world.advance(2 * MINUTE);
    if ((await world.anna.command('/settle', { hand: 'Sepp Solo' })).text.includes('disk is full')) break;
  }
  expect(booked).toBeLessThan(500);
  expect(checkLedgers(world.db, (fault) => expect.fail(fault))).toBe(booked);
});

it('holds the last card back until its hand can be booked', async () => {
  const world = await troubledWorld();
  await afterFirstCard(world);
  await playOn(world, world.four, () => handOf(world).play!.tricks.length === 7);
  world.db.$client.exec(
    "create temp trigger broken before insert on postings begin select raise(abort, 'no'); end",
  );
  await world.advance(MINUTE);
  expect([isInMidHand(storedTable(world)!), entriesOf(world)]).toEqual([true, []]);
  world.db.$client.exec('drop trigger broken');
  await world.advance(2 * MINUTE);
  expect(entriesOf(world)).toHaveLength(1);
});

it('closes a stored table that cannot be read, and goes on with the others', async () => {
  const world = await troubledWorld();
  const tom = world.actor(world.tom.user, world.addChannel('nebenan'));
  await tom.command('/table open');
  await afterFirstCard(world);
  world.db.$client
    .prepare('update tables set state = ? where channel_id = ?')
    .run('{"chairs":', tom.channel.id);
  await world.restart();
  expect(
    tom
      .messages()
      .map(({ text }) => text)
      .join(),
  ).toContain('could not be read');
  await move(world.sepp, 'SO');
  expect(waitingFor(handOf(world))).toEqual([2]);
  await tom.command('/table open');
  expect(storedTable(world, tom.channel)).toBeDefined();
});
