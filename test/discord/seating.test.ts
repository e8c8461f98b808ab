import { expect, it } from 'vitest';
import { realEveningsIn } from '../../src/ledger/evenings/evenings.js';
import { sittingOf } from '../../src/ledger/evenings/sittings.js';
import { addPlayer, allPlayers, memberPlayer, playerOf } from '../../src/ledger/players/players.js';
import { balances } from '../support/ledger.js';
import { testWorld } from '../support/test-world.js';

async function pub(...guests: string[]) {
  const world = await testWorld();
  const { db, guild, channel } = world;
  for (const name of guests) addPlayer(db, guild.id, 'guest', name);
  const seated = () =>
    sittingOf(db, realEveningsIn(db, guild.id, channel.id, 1)[0]!)
      .seating.map((id) => playerOf(db, guild.id, id).name)
      .join(', ');
  return { world, db, serverId: guild.id, anna: world.anna, seated };
}

it('asks before it stores anyone, and then books the hand that came along', async () => {
  const { anna, db, serverId } = await pub('Hias', 'Eva und Max');
  const asked = await anna.command('/settle', { players: 'Anna, Hia, Eva und Max', hand: 'Max Solo' });
  expect(asked.text).toContain('Is **Eva und Max** one person?');
  await anna.press('No: Eva and Max');
  expect(allPlayers(db, serverId)).toHaveLength(2);
  await anna.press('Hias · guest');
  expect(balances(db, serverId)).toEqual({ Max: 150, Anna: -50, Hias: -50, Eva: -50 });
});

it('finds a member by a bare mention, and by her old name and her new one', async () => {
  const { world, anna, db, serverId, seated } = await pub();
  memberPlayer(db, serverId, { userId: world.resi.user.id, name: 'Theres' });
  memberPlayer(db, serverId, { userId: '77', name: 'Vroni' });
  await world.resi.command('/help');
  await anna.command('/settle', { players: '<@77> Theres und Anna', hand: 'Vroni Solo' });
  expect(seated()).toBe('Resi, Anna, Vroni');
  expect((await anna.command('/stats', { player: 'theres' })).text).toContain('Resi');
  expect(allPlayers(db, serverId).map(({ kind }) => kind)).toEqual(['member', 'member', 'member']);

  await anna.command('/settle', { players: '@Anna @Sepp @Resi Hans Peter' });
  await anna.press('One person');
  expect(seated()).toBe('Anna, Sepp, Resi, Hans Peter');
});

it('lets people come and go, puts seven in order, and starts again with them', async () => {
  const { anna, seated } = await pub();
  await anna.command('/settle', { players: 'Anna Bea Cem Dora Eva' });
  await anna.command('/evening join', { player: 'Fritz Huber', after: 'bea' });
  await anna.press('More…');
  await anna.press('Add player');
  await anna.submit({ member: 'Tom' });
  expect(seated()).toBe('Anna, Bea, Fritz Huber, Cem, Dora, Eva, Tom');
  expect((await anna.command('/evening join', { player: 'Gabi' })).text).toContain('seven at most');

  await anna.press('More…');
  await anna.press('Seating');
  for (const name of ['Eva', 'Start over', 'Tom', 'Eva', 'Dora', 'Cem', 'Bea', 'Anna'])
    await anna.press(name);
  expect(seated()).toBe('Tom, Eva, Dora, Cem, Bea, Anna, Fritz Huber');

  await anna.command('/evening leave', { player: '@Tom' });
  await anna.press('More…');
  await anna.press('Remove player');
  await anna.submit({ player: 'Cem' });
  await anna.command('/evening end');
  expect((await anna.command('/settle')).text).toContain('Last time: Eva, Dora, Bea, Anna, Fritz Huber');
  expect((await anna.press('New evening, same players')).text).toContain('Eva deals');
  expect((await anna.press('New evening, same players')).text).toContain('under way');
});
