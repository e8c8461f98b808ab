import { deepStrictEqual, ok } from 'node:assert';
import type { Sandbox } from '../../src/sandbox/index.js';
import { allTables, tableOf } from '../../src/table/store.js';
import { sittersOf } from '../../src/table/table.js';
import { SECOND } from '../../src/util/clock.js';
import type { Chance } from '../support/random.js';
import type { World } from '../support/world.js';

/** Ways in which no click reaches the bot until the faults are cleared. */
export const CUTS = {
  silence: ({ gatewayFaults }: Sandbox) => {
    gatewayFaults.refuseHandshakes('login', 'resume');
    gatewayFaults.dieSilently();
  },
  resumeHost: ({ gateway, gatewayFaults }: Sandbox) => {
    gatewayFaults.refuseHandshakes('login', 'resume');
    gateway.drop();
  },
  flapping: ({ gatewayFaults }: Sandbox) => gatewayFaults.flap(),
  api: ({ faults }: Sandbox) => faults.fail({ on: 'any', times: Infinity }),
};

/** What people have lost to the clock: turns, and tables. */
function lossesOf({ db }: World) {
  return allTables(db).map((row) => ({
    idle: row.closed === 'idle',
    missed: sittersOf(tableOf(row)!).reduce((sum, { missed }) => sum + missed, 0),
  }));
}

/** Cuts the bot off for a while, and holds it to the law that nobody loses anything by that. */
export async function cutOff(
  { world, random }: { world: World; random: Chance },
  cut: (sandbox: Sandbox) => void,
) {
  const { sandbox } = world;
  await world.advance(2 * SECOND);
  const before = lossesOf(world);
  cut(sandbox);
  await world.advance((5 + random(120)) * SECOND);
  for (const [at, { idle, missed }] of lossesOf(world).entries()) {
    ok(missed <= before[at]!.missed, 'The computer has moved for someone who was cut off.');
    deepStrictEqual(idle, before[at]!.idle, 'A table that was cut off has closed.');
  }
  sandbox.faults.clear();
  sandbox.gatewayFaults.clear();
  await world.reconnected();
}
