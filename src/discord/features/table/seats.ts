import { memberPlayer } from '../../../ledger/players/players.js';
import { tableWords } from '../../../locales/table.js';
import { dealIfFilled, dealNext } from '../../../table/dealing.js';
import { freeComputer } from '../../../table/opening.js';
import { addComputer, freeSeat, hasRoom, hasSay, join, leave } from '../../../table/seating.js';
import { type Change, sitterOf, type Table, type TableRefusal } from '../../../table/table.js';
import { positionOf, resumedIfReady } from '../../../table/turns.js';
import type { Context } from '../../interactions/context.js';
import { type Control, on } from '../../interactions/routes.js';
import type { Room, Visit } from './room.js';
import { cardsRoute, computerRoute, dealRoute, freeRoute, joinRoute, leaveRoute } from './routes.js';
import { ok, refused } from '../../../util/attempt.js';

function refuse({ reply, language }: Context, code: TableRefusal['code']): Promise<unknown> {
  return reply.private(tableWords[language].refusals[code]);
}

function isAt(table: Table, player: number | undefined): player is number {
  return player !== undefined && (sitterOf(table, player) !== undefined || table.queue.includes(player));
}

export function bringCards(context: Context, { cloth, player }: Visit): Promise<unknown> {
  return isAt(cloth.table, player) ? cloth.privateOf(player).bring(context) : refuse(context, 'notSeated');
}

function sitDown({ app }: Room, context: Context, visit: Visit): Promise<unknown> {
  const { serverId, user } = context;
  const { cloth, change, cut } = visit;
  if (!isAt(cloth.table, visit.player) && !hasRoom(cloth.table)) return refuse(context, 'full');
  const player = memberPlayer(app.db, serverId, { userId: user.id, name: user.name }).id;
  const joined = change((table, now) => dealIfFilled(table, join(table, player, now), cut(), now));
  return joined.ok ? cloth.privateOf(player).bring(context) : refuse(context, joined.refusal.code);
}

function getUp(context: Context, { cloth, player, change }: Visit): Promise<unknown> {
  if (player === undefined) return refuse(context, 'notSeated');
  const left = change((table, now) => {
    const after = leave(table, player, now);
    return after.ok ? ok(resumedIfReady(after.value, now)) : after;
  });
  return left.ok ? cloth.privateOf(player).bring(context) : refuse(context, left.refusal.code);
}

/** The first press deals and brings the table down. Each press brings that player's cards. */
async function deal(context: Context, visit: Visit, handNumber: number): Promise<unknown> {
  const { cloth, player, change, cut } = visit;
  const { reply } = context;
  if (!isAt(cloth.table, player)) return refuse(context, 'notSeated');
  await cloth.announce((view) => reply.public(view));
  const before = cloth.table;
  const dealt = change((table, now) =>
    positionOf(table).handNumber === handNumber ? dealNext(table, cut(), now) : ok(table),
  );
  if (!dealt.ok && dealt.refusal.code === 'closed') return refuse(context, 'closed');
  if ((!dealt.ok || dealt.value !== before) && handNumber > 0)
    await cloth.board.move((view) => reply.public(view));
  const own = cloth.privateOf(player);
  return handNumber === 0 ? own.answer(context) : own.bring(context);
}

/** A change of seats that those at the table decide. The table's messages show the outcome. */
function arrange(
  context: Context,
  { player, change }: Visit,
  transition: (table: Table, now: number) => Change,
): unknown {
  const outcome = change((table, now) =>
    hasSay(table, player) ? transition(table, now) : refused('notSeated'),
  );
  return outcome.ok ? context.reply.defer('update') : refuse(context, outcome.refusal.code);
}

export function seatControls(room: Room): Control[] {
  return [
    on(cardsRoute, (context, { table }) => room.visit(context, table, (visit) => bringCards(context, visit))),
    on(joinRoute, (context, { table }) =>
      room.visit(context, table, (visit) => sitDown(room, context, visit)),
    ),
    on(leaveRoute, (context, { table }) => room.visit(context, table, (visit) => getUp(context, visit))),
    on(dealRoute, (context, { table, handNumber }) =>
      room.visit(context, table, (visit) => deal(context, visit, handNumber)),
    ),
    on(freeRoute, (context, { table, player }) =>
      room.visit(context, table, (visit) =>
        arrange(context, visit, (current, now) => freeSeat(current, player, now)),
      ),
    ),
    on(computerRoute, (context, { table }) =>
      room.visit(context, table, (visit) =>
        arrange(context, visit, (current, now) => {
          if (!current.chairs.includes(null)) return refused('full');
          return dealIfFilled(
            current,
            addComputer(current, freeComputer(room.app.db, current), now),
            visit.cut(),
            now,
          );
        }),
      ),
    ),
  ];
}
