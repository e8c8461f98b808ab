import { HOUR, SECOND } from '../../src/util/clock.js';
import { playerOf } from '../../src/ledger/players/players.js';
import type { Actor, Outcome } from '../../src/sandbox/index.js';
import { isAway, isInMidHand, sitterOf, sittersOf, type Table } from '../../src/table/table.js';
import { peopleAwaited } from '../../src/table/turns.js';
import { house, isBoard, movesOf, storedTable } from '../support/playing.js';
import { checkMessages } from '../support/public-messages.js';
import { randomRules } from '../support/random-play.js';
import { seeded } from '../support/random.js';
import { startWorld } from '../support/world.js';
import { strike } from './mishaps.js';
import { scorersWish } from './real-table.js';
import { Watch } from './watch.js';

const TABLES = 5;
const PASSES_TO_A_CHECK = 20;
const STEPS_TO_A_MISHAP = 12;
/** Both go by the real time, of which a hand takes a fraction of a second here. */
const NETWORK = { latency: 2, window: 40 };

/** Tables under random house rules and a score sheet, at which people press at random while everything goes wrong. */
export async function simulate(seed: string | number, hands: number) {
  const world = await startWorld({ seed, network: NETWORK });
  const random = seeded(`simulation ${seed}`);
  world.guild.banned = /\b(Tom|Alois)\b/;
  const watch = new Watch(world);
  const people = [...world.four, world.addPerson('**@everyone** \u202E')];
  const deleted = new Set<string>();
  const mishaps: Record<string, number> = {};

  /** Every other one is a thread, and in a few the bot may attach pictures. */
  function addChannel(name: string) {
    const channel = world.addChannel(name, random(2) === 0 ? world.guild : world.channel);
    if (random(25) === 0) channel.denied.delete('AttachFiles');
    return channel;
  }

  async function open() {
    house(world, { ...randomRules(random), allPass: random.pick(['choice', 'ramsch'] as const) });
    const channel = addChannel('tisch');
    const seats = 4 + random(4);
    const actors = people.slice(0, 1 + random(seats)).map(({ user }) => world.actor(user, channel));
    const pace = random.pick(['fast', 'normal']);
    await actors[0]!.command('/table open', {
      seats,
      pace,
      computers: seats - actors.length,
      hands: 1 + random(4),
      level: 'beginner',
    });
    return actors;
  }

  /** What a person would press next, if anything. */
  function wishOf(actor: Actor, table: Table) {
    const player = sittersOf(table).find(
      ({ player }) => playerOf(world.db, table.serverId, player).userId === actor.user.id,
    )?.player;
    const board = actor.messages().findLast(isBoard);
    if (!board) return () => actor.command('/table show');
    const offered = (pattern: RegExp) =>
      board.buttons.find(({ customId, disabled }) => !disabled && pattern.test(customId));
    if (player === undefined)
      return isInMidHand(table) || !offered(/^table\.join/) ? undefined : () => actor.press('Join', board);
    if (isAway(sitterOf(table, player)!)) return () => actor.command('/hand');
    if (!isInMidHand(table)) return offered(/^table\.deal/) && (() => actor.press(/^table\.deal/, board));
    if (!peopleAwaited(table).includes(player)) return undefined;
    const moves = movesOf(actor);
    const pass = random(4) > 0 && moves.find(({ customId }) => /"pass"$|^table\.go/.test(customId));
    return moves.length > 0
      ? () => actor.press((pass || random.pick(moves)).customId)
      : () => actor.command('/hand');
  }

  async function step(actors: Actor[], table: Table) {
    const wishes = actors.flatMap((actor) => {
      const wish = wishOf(actor, table);
      return wish ? { actor, press: wish } : [];
    });
    if (wishes.length > 0) await grant(random.pick(wishes));
  }

  async function grant(wish: { actor: Actor; press: () => Promise<Outcome> }) {
    if (random(STEPS_TO_A_MISHAP) > 0) await wish.press();
    else {
      const name = await strike({ world, random, deleted, ...wish });
      mishaps[name] = (mishaps[name] ?? 0) + 1;
    }
  }

  async function checkAfter(quiet: number) {
    world.sandbox.faults.clear();
    await world.advance(quiet);
    await checkMessages(world, deleted);
  }

  try {
    const tables: Actor[][] = [];
    let scorer: Actor | undefined;
    const booked = () =>
      Number(
        world.db.$client
          .prepare("select count(*) from entries where kind = 'hand' and book != 'real'")
          .pluck()
          .get(),
      );
    for (let pass = 1; booked() < hands; pass++) {
      for (let at = 0; at < TABLES; at++) {
        const table = tables[at] && storedTable(world, tables[at]![0]!.channel);
        if (table && world.guild.channels.has(table.channelId)) {
          watch.look(table, tables[at]!);
          await step(tables[at]!, table);
        } else tables[at] = await open();
      }
      // The sandbox keeps only so many messages of a channel.
      if (!scorer || !world.guild.channels.has(scorer.channel.id) || scorer.messages().length > 200)
        scorer = world.actor(world.anna.user, addChannel('wirtshaus'));
      if (random(3) === 0) await grant({ actor: scorer, press: scorersWish(scorer, random) });
      await world.advance(SECOND);
      if (pass % PASSES_TO_A_CHECK === 0) await checkAfter(30 * SECOND);
    }
    await checkAfter(13 * HOUR);
    return { hands: watch.close(), mishaps };
  } finally {
    await world.close();
  }
}
