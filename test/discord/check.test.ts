import { RESTJSONErrorCodes as Code } from 'discord.js';
import { expect, it } from 'vitest';
import { backUp } from '../../src/db/backup.js';
import { DAY } from '../../src/util/clock.js';
import type { Actor } from '../../src/sandbox/index.js';
import { testWorld } from '../support/test-world.js';

/** The report, which must be private and all that the check leaves behind. */
async function check(admin: Actor) {
  admin.dismiss();
  await admin.command('/setup check');
  expect(admin.messages().map(({ ephemeral }) => ephemeral)).toEqual([true]);
  return admin.messages()[0]!.text;
}

it('tries a channel, and tells a refused upload from a granted permission', async () => {
  const world = await testWorld({ pictures: true });
  backUp(world.database, 'daily', world.clock.now());
  expect((await check(world.anna)).match(/✅/g)).toHaveLength(7);
  for (const how of [Code.FileUploadedExceedsMaximumSize, 'proxy'] as const) {
    world.sandbox.faults.refuseUploads(how, 1);
    expect((await check(world.anna)).match(/❌.*/g)).toEqual([
      `❌ **Pictures**: Discord refused it (error ${how === 'proxy' ? 413 : how}).`,
    ]);
  }
});

it('names each missing permission, and what is lost without it', async () => {
  const world = await testWorld();
  backUp(world.database, 'daily', world.clock.now() - 3 * DAY);
  world.channel.denied.add('ReadMessageHistory').add('SendMessagesInThreads');
  const report = await check(world.anna);
  expect(report).toMatch(/✅ \*\*Posting.*\n✅ \*\*Editing/);
  expect(report).toMatch(/❌.*Attach Files.*\n.*exports/);
  expect(report).toMatch(/❌.*Read Message History.*\n.*twice/);
  expect(report).toMatch(/❌.*Send Messages in Threads/);
  expect(report).toMatch(/❌.*0 of 38/);
  expect(report).toContain('❌ **Last backup**');

  world.channel.denied.add('ViewChannel').add('SendMessages');
  const shutOut = await check(world.anna);
  expect(shutOut).toContain('**View Channel** and **Send Messages**');
  expect(shutOut).toMatch(/Editing\*\*: not tried.*Attach Files.*Read Message History/s);
});

it('tries a thread from within', async () => {
  const world = await testWorld();
  const thread = world.addChannel('runde', world.channel);
  expect(await check(world.actor(world.anna.user, thread))).toMatch(/✅ \*\*Threads\*\*\n/);
});
