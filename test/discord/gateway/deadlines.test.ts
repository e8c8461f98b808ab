// Nobody is charged for time in which Discord did not work.
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/util/clock.js';
import { CUTS } from '../../simulation/cut-off.js';
import { afterFirstCard, handOf, move, startRufspiel, storedTable } from '../../support/playing.js';
import { testWorld } from '../../support/test-world.js';
import type { World } from '../../support/world.js';

const actions = (world: World) => handOf(world).actions.length;
const isWell = (world: World) => world.bot!.online() && world.findings.all.every(({ ok }) => ok);

async function mend(world: World) {
  world.sandbox.faults.clear();
  world.sandbox.gatewayFaults.clear();
  await world.reconnected();
  while (!isWell(world)) await world.advance(250);
}

/** The fast pace gives 20 s. A message that failed is given 15 s more to arrive. */
async function expectFullTime(world: World, before: number) {
  await world.advance(19 * SECOND);
  expect(actions(world)).toBe(before);
  await world.advance(17 * SECOND);
  expect(actions(world)).toBe(before + 1);
}

describe.each(Object.entries(CUTS))('cut off by %s', (_, cut) => {
  it('plays no card for anyone, and gives the full time afterwards', async () => {
    const world = await testWorld();
    await afterFirstCard(world, { pace: 'fast' });
    const before = actions(world);
    await world.advance(15 * SECOND);
    cut(world.sandbox);
    await world.advance(3 * MINUTE);
    expect([actions(world), isWell(world)]).toEqual([before, false]);
    await mend(world);
    await expectFullTime(world, before);
  });

  it('keeps the pause for Contra open', async () => {
    const world = await testWorld();
    await startRufspiel(world, { pace: 'fast' });
    await move(world.anna, 'EO');
    cut(world.sandbox);
    await world.advance(MINUTE);
    await mend(world);
    await world.advance(1.5 * SECOND);
    expect(storedTable(world)!.wait.pause).toEqual([]);
    await world.advance(16 * SECOND);
    expect(storedTable(world)!.wait.pause).toBeUndefined();
  });

  it('closes no table as idle', async () => {
    const world = await testWorld();
    await world.anna.command('/table open', { pace: 'fast' });
    await world.advance(19 * MINUTE);
    cut(world.sandbox);
    await world.advance(3 * MINUTE);
    await mend(world);
    await world.advance(19 * MINUTE);
    expect(storedTable(world)).toBeDefined();
    await world.advance(2 * MINUTE);
    expect(storedTable(world)).toBeUndefined();
  });
});

it('finds a link dead when it would remind, resumes, and gives the full time', async () => {
  const world = await testWorld();
  await afterFirstCard(world, { pace: 'fast' });
  const before = actions(world);
  world.sandbox.gatewayFaults.dieSilently();
  await world.advance(13 * SECOND);
  expect(world.sandbox.gateway.handshakes.resume).toBe(1);
  await expectFullTime(world, before);
});

it('makes up for an outage that was over before the deadline', async () => {
  const world = await testWorld();
  await afterFirstCard(world, { pace: 'fast' });
  const before = actions(world);
  CUTS.resumeHost(world.sandbox);
  await world.advance(5 * SECOND);
  await mend(world);
  await expectFullTime(world, before);
});

it('waits while the turn cannot be shown, though all else works', async () => {
  const world = await testWorld();
  await afterFirstCard(world, { pace: 'fast' });
  world.sandbox.faults.fail({ on: 'edit', times: Infinity });
  await move(world.sepp, 'SO');
  const before = actions(world);
  await world.advance(2 * MINUTE);
  expect(actions(world)).toBe(before);
  world.sandbox.faults.clear();
  await world.advance(19 * SECOND);
  expect(actions(world)).toBe(before);
  await world.advance(17 * SECOND);
  expect(actions(world)).toBe(before + 1);
});

it('lets a day’s wait end although Discord renewed the connection meanwhile', async () => {
  const world = await testWorld();
  await afterFirstCard(world, { pace: 'slow' });
  const before = actions(world);
  await world.advance(12 * HOUR);
  await world.reconnected();
  await world.advance(40 * SECOND);
  world.sandbox.gateway.drop();
  await world.reconnected();
  await world.advance(12 * HOUR);
  expect(actions(world)).toBe(before + 1);
});
