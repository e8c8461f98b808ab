// Presses that come twice, late, at once or from the wrong place.
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../src/util/clock.js';
import { waitingFor } from '../../../src/engine/hand.js';
import { balances } from '../../support/ledger.js';
import {
  afterFirstCard,
  entriesOf,
  handOf,
  move,
  movesOf,
  playOn,
  privateOf,
  seat,
  startRufspiel,
  storedTable,
} from '../../support/playing.js';
import { testWorld } from '../../support/test-world.js';
import type { World } from '../../support/world.js';

const played = (world: World) => handOf(world).actions.length;

it('plays a card or a Contra that is sent twice once, also when the same player leads next', async () => {
  const world = await testWorld();
  const { anna, sepp, resi, tom } = world;
  await startRufspiel(world);
  await move(anna, 'G7');
  await sepp.send((await sepp.press('Contra')).sent);
  expect(handOf(world).doubled).toEqual([1]);
  await world.advance(5 * SECOND);
  await move(sepp, 'GT');
  await move(resi, 'GK');
  await move(tom, 'G8');
  await move(sepp, 'S7');
  await move(resi, 'ST');
  await move(tom, 'S8');
  const stale = movesOf(anna).at(-1)!.customId;
  const { sent } = await move(anna, 'HA');
  const before = played(world);
  await anna.send(sent);
  await anna.click(stale, privateOf(anna));
  expect(played(world)).toBe(before);
  expect(waitingFor(handOf(world))).toEqual([0]);
});

it('makes one move when a press meets the deadline', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  const before = played(world);
  await world.advance(90 * SECOND - 1);
  await Promise.all([move(world.sepp, 'SO'), world.advance(1)]);
  expect(played(world)).toBe(before + 1);
});

it('seats one of two who take the last seat', async () => {
  const world = await testWorld();
  await seat(world.four.slice(0, 3));
  const answers = await Promise.all(
    [world.tom, world.addPerson('Vroni')].map((actor) => actor.press('Join')),
  );
  expect(answers.filter(({ text }) => text.includes('All seats are taken'))).toHaveLength(1);
  expect(storedTable(world)!.current!.number).toBe(1);
});

it('moves on when the answer is late, and plays nothing more on a second press', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  const before = played(world);
  world.sandbox.faults.lateInteractions();
  const { sent } = await move(world.sepp, 'SO');
  expect(movesOf(world.resi)).toHaveLength(3);
  await world.sepp.send(sent);
  expect(played(world)).toBe(before + 1);
  expect(movesOf(world.sepp)).toEqual([]);
});

it('gives new cards for a dismissed or expired message, and never uses a dead token', async () => {
  const world = await testWorld();
  const { sepp, resi } = world;
  await afterFirstCard(world, { pace: 'slow' });
  sepp.dismiss();
  await world.advance(16 * MINUTE);
  const [old, sentSoFar] = [privateOf(resi), world.sandbox.api.requests.length];
  await sepp.command('/hand');
  await move(sepp, 'SO');
  expect(privateOf(resi)).toBe(old);
  expect(world.sandbox.api.requests.slice(sentSoFar).filter(({ status }) => status! >= 400)).toEqual([]);
  await resi.press('Trumps', old);
  expect(movesOf(resi)).toHaveLength(3);
});

it.each([
  ['the opener', 0],
  ['the holder of the called ace', 2],
])('finishes the hand at their stake when %s leaves', async (_, at) => {
  const world = await testWorld();
  await afterFirstCard(world);
  await world.four[at]!.press('Leave');
  await playOn(world, world.four.toSpliced(at, 1));
  expect(Object.keys(balances(world.db, world.guild.id))).toHaveLength(4);
  expect(storedTable(world)!.chairs[at]).toBeNull();
});

it('frees the channel when everyone goes silent', async () => {
  const world = await testWorld();
  await afterFirstCard(world, { pace: 'fast' });
  await world.advance(30 * MINUTE);
  expect(storedTable(world)).toBeUndefined();
  expect(entriesOf(world)).toHaveLength(1);
});

it('explains a button of another player, channel, server or release in private', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  const { customId } = movesOf(world.sepp)[0]!;
  const abroad = world.addChannel('fremd', world.sandbox.community.addGuild({ name: 'Anderswo' }));
  world.sandbox.community.addMember(abroad.guild, world.sepp.user, {});
  const before = storedTable(world);
  for (const [actor, id] of [
    [world.resi, customId],
    [world.actor(world.sepp.user, world.addChannel('nebenan')), customId],
    [world.actor(world.sepp.user, abroad), customId],
    [world.sepp, 'table.move:1,"'],
    [world.sepp, 'karte:v0:SO'],
  ] as const) {
    await actor.command('/help');
    const { text, message } = await actor.click(id);
    expect(text).toMatch(/another player or table|has closed|no longer works/);
    expect(message!.ephemeral).toBe(true);
  }
  expect(storedTable(world)).toEqual(before);
});

it('answers any id at all', async () => {
  const world = await testWorld();
  await afterFirstCard(world);
  await world.tom.command('/help');
  const sources = readdirSync('src/discord', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`src/discord/${file}`, 'utf8'));
  const names = sources.flatMap((text) =>
    Array.from(text.matchAll(/\broute\('([^']+)'/g), ([, name]) => name!),
  );
  const value = fc.oneof(fc.integer({ min: -1, max: 5 }), fc.constantFrom('EO', 'why', 1e15), fc.jsonValue());
  const id = fc.oneof(
    fc.string({ minLength: 1, unit: 'grapheme' }),
    fc
      .tuple(fc.constantFrom(...names), fc.array(value, { maxLength: 5 }))
      .map(([name, values]) => `${name}:${JSON.stringify(values).slice(1, -1)}`),
  );
  expect(names.length).toBeGreaterThan(20);
  for (const each of fc.sample(id, { seed: 1, numRuns: 500 })) {
    const { text, form } = await world.anna.click(each.slice(0, 100));
    expect(form ?? text, each).toBeTruthy();
  }
});

it('refuses whoever sends too much, for a minute', async () => {
  const world = await testWorld({ config: { interactionsPerMinute: 3 } });
  for (let sent = 0; sent < 3; sent++) await world.anna.command('/help');
  expect((await world.anna.command('/help')).text).toContain('too much at once');
  expect((await world.sepp.command('/help')).text).not.toContain('too much at once');
  await world.advance(MINUTE);
  expect((await world.anna.command('/help')).text).not.toContain('too much at once');
});
