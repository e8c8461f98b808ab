import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { MINUTE } from '../../src/util/clock.js';
import { type Db, openDatabase } from '../../src/db/open.js';
import { type Account, AMONG_PEOPLE } from '../../src/ledger/journal/entry.js';
import { debtsOf } from '../../src/ledger/standings/debts.js';
import { ALL_TIME } from '../../src/ledger/standings/periods.js';
import { playerOf } from '../../src/ledger/players/players.js';
import { totalsIn } from '../../src/ledger/standings/standings.js';
import type { Actor } from '../../src/sandbox/client/actor.js';
import { testWorld } from './test-world.js';
import type { Setting } from './world.js';

export function testDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'schafkopf-test-'));
  const path = join(folder, 'test.db');
  const db = openDatabase(path);
  db.$client.pragma('synchronous = OFF');
  onTestFinished(() => {
    db.$client.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return { db, path, folder };
}

/** Balances by name, of the books among people unless others are named. */
export function balances(db: Db, serverId: string, accounts: readonly Account[] = AMONG_PEOPLE) {
  const totals = totalsIn(db, { serverId, range: ALL_TIME, accounts });
  return Object.fromEntries(
    totals.map(({ player, amount }) => [playerOf(db, serverId, player).name, amount]),
  );
}

/** By name, what each is owed, the kitty among them. */
export function debts(db: Db, serverId: string) {
  return Object.fromEntries(
    debtsOf(db, serverId).flatMap(({ player, amount }) =>
      amount ? [[playerOf(db, serverId, player).name, amount]] : [],
    ),
  );
}

export const mentions = (actors: Actor[]) => actors.map(({ user }) => `<@${user.id}>`).join(' ');

export const sheetsOf = (actor: Actor) =>
  actor
    .messages()
    .filter(({ buttons }) => buttons.some(({ customId }) => customId.startsWith('settle.more')));

/** A world in which Anna has started an evening for all four, and these hands have been typed. */
export async function evening(hands: string[] = [], setting: Setting = {}) {
  const world = await testWorld(setting);
  await world.anna.command('/settle', { players: mentions(world.four) });
  const type = async (hand: string, who = world.anna) => {
    await world.advance(2 * MINUTE);
    return who.command('/settle', { hand });
  };
  for (const hand of hands) await type(hand);
  return Object.assign(world, {
    type,
    balances: (accounts?: Account[]) => balances(world.db, world.guild.id, accounts),
  });
}
