import { setTimeout } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { expect, it, vi } from 'vitest';
import type { LoggedRequest } from '../../../src/sandbox/index.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/util/clock.js';
import { afterFirstCard, playOn, resultsOf } from '../../support/playing.js';
import { testWorld } from '../../support/test-world.js';
import type { World } from '../../support/world.js';

const faultsOf = ({ findings }: World) => findings.all.filter(({ ok }) => !ok).map(({ line }) => line);
const at = (path: string) =>
  ({ on: 'any', where: ({ route }: LoggedRequest) => route.endsWith(path) }) as const;

/** Moves the clock in steps until the start is through. */
async function finish(world: World, starting: Promise<void>, step: number) {
  const start = { isOver: false };
  void starting.finally(() => (start.isOver = true));
  for (await setTimeout(10); !start.isOver; await setTimeout(10)) await world.advance(step);
}

it('logs in afresh, once and within 30 s, when the resume host answers 503 for good', async () => {
  const world = await testWorld();
  const { gateway, gatewayFaults } = world.sandbox;
  gatewayFaults.refuseHandshakes('resume');
  gateway.drop();
  expect(await world.reconnected()).toBeLessThan(30 * SECOND);
  await world.advance(HOUR);
  expect([gateway.handshakes, gateway.logins.count]).toEqual([{ login: 2, resume: 3 }, 2]);
  expect((await world.anna.command('/help')).text).toContain('/table open');
});

it('ends with one session for each shard after the first handshakes have failed', async () => {
  const world = await testWorld({ shards: 2 });
  const { gateway, gatewayFaults } = world.sandbox;
  await world.stop();
  gatewayFaults.refuseHandshakes('login');
  const starting = world.start();
  await vi.waitUntil(() => faultsOf(world).length === 2);
  expect(faultsOf(world)[0]).toContain('503');
  for (let second = 0; second < 25; second++) await setTimeout(5).then(() => world.advance(SECOND));
  expect(gateway.handshakes.login - 2).toBeLessThanOrEqual(10);
  gatewayFaults.clear();
  await finish(world, starting, SECOND);
  // The library would connect again after half a second.
  await setTimeout(700);
  expect([gateway.logins.count - 2, gateway.intents.length, faultsOf(world)]).toEqual([2, 2, []]);
});

it('keeps flapping shards within the day’s logins, and comes back afterwards', async () => {
  const world = await testWorld({ shards: 4 });
  const { gateway, gatewayFaults } = world.sandbox;
  gateway.logins.leave(60);
  gatewayFaults.flap();
  await vi.waitUntil(() => faultsOf(world).length >= 4);
  await world.advance(23 * HOUR);
  expect(gateway.logins.json().remaining).toBeGreaterThanOrEqual(10);
  expect(gateway.logins.count).toBeGreaterThan(30);
  expect(faultsOf(world)).toContainEqual(expect.stringContaining('logins are left'));
  gatewayFaults.clear();
  await world.advance(2 * HOUR);
  expect([world.bot!.online(), gateway.logins.overdrawn, faultsOf(world)]).toEqual([true, false, []]);
});

it('keeps to the day’s logins although it crashes after each', async () => {
  const world = await testWorld();
  const { logins } = world.sandbox.gateway;
  const from = world.clock.now();
  logins.leave(13);
  for (let crashes = 0; crashes < 4; crashes++) {
    await world.kill();
    await finish(world, world.start(), HOUR);
  }
  expect(logins.overdrawn).toBe(false);
  expect(world.clock.now() - from).toBeGreaterThanOrEqual(DAY);
});

it.each([
  [
    'a 429',
    /limits the requests.*wait 10 minutes/,
    (world: World) => world.sandbox.faults.rateLimit(at('/gateway/bot'), 600),
  ],
  [
    'a 403 in HTML',
    /firewall.*token is not the cause/,
    (world: World) => world.sandbox.gatewayFaults.block(at('/gateway/bot')),
  ],
])('names the cause when the gateway’s address meets %s, and tries again', async (_, cause, strike) => {
  const world = await testWorld();
  await world.stop();
  strike(world);
  const starting = world.start();
  await expect.poll(() => faultsOf(world)).toEqual([expect.stringMatching(cause)]);
  await world.advance(10 * MINUTE);
  await starting;
  expect(faultsOf(world)).toEqual([]);
});

it.each([
  ['rate-limited', /wait 1 hour/, (world: World) => world.sandbox.faults.rateLimit(at('/commands'), 3600)],
  [
    'refused',
    /MissingAccess/,
    (world: World) => world.sandbox.faults.refuse(at('/commands'), Code.MissingAccess),
  ],
])('says that its commands were %s, and registers them later', async (_, cause, strike) => {
  const world = await testWorld();
  world.sandbox.commands = [];
  strike(world);
  await world.restart();
  await world.advance(59 * MINUTE);
  expect([faultsOf(world), world.sandbox.commands]).toEqual([[expect.stringMatching(cause)], []]);
  await world.advance(MINUTE);
  expect(faultsOf(world)).toEqual([]);
  expect((await world.anna.command('/help')).text).toContain('/table open');
});

it('names an Interactions Endpoint URL until it is cleared', async () => {
  const world = await testWorld();
  world.sandbox.gateway.endpointUrl = `${world.sandbox.url}/interactions`;
  await world.restart();
  await world.advance(MINUTE);
  expect(faultsOf(world)).toEqual([expect.stringContaining('Interactions Endpoint URL')]);
  world.sandbox.gateway.endpointUrl = undefined;
  await world.advance(15 * SECOND);
  expect(faultsOf(world)).toEqual([]);
});

it('starts and plays on through a stray 401', async () => {
  const world = await testWorld();
  const { gatewayFaults, api } = world.sandbox;
  gatewayFaults.doubtToken();
  await world.restart();
  await afterFirstCard(world);
  gatewayFaults.doubtToken();
  await playOn(world, world.four);
  expect(api.requests.filter(({ status }) => status === 401)).toHaveLength(2);
  expect([resultsOf(world.anna).length, faultsOf(world)]).toEqual([1, []]);
});

it('gives up, and says why, when the token stays refused', async () => {
  const world = await testWorld();
  await afterFirstCard(world, { pace: 'fast' });
  world.sandbox.gatewayFaults.doubtToken(Infinity);
  await world.advance(MINUTE);
  expect((await world.bot!.lost).message).toContain('Discord refused DISCORD_TOKEN');
});
