import { memberPlayer } from '../../../ledger/players/players.js';
import { tableWords } from '../../../locales/table.js';
import { dealIfFilled, dealNext } from '../../../table/dealing.js';
import { freeComputer } from '../../../table/opening.js';
import { addComputer, freeSeat, hasRoom, hasSay, join, leave } from '../../../table/seating.js';
import { type Refusal, sitterOf, type Table } from '../../../table/table.js';
import { positionOf, resumedIfReady } from '../../../table/turns.js';
import type { Context } from '../../interactions/context.js';
import { type Control, on } from '../../interactions/routes.js';
import type { Room, Visit } from './room.js';
import { cardsRoute, computerRoute, dealRoute, freeRoute, joinRoute, leaveRoute } from './routes.js';

function refuse({ reply, language }: Context, refusal: Refusal): Promise<unknown> {
  return reply.private(tableWords[language].refusals[refusal]);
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
  return typeof joined === 'string' ? refuse(context, joined) : cloth.privateOf(player).bring(context);
}

function getUp(context: Context, { cloth, player, change }: Visit): Promise<unknown> {
  if (player === undefined) return refuse(context, 'notSeated');
  const left = change((table, now) => {
    const after = leave(table, player, now);
    return typeof after === 'string' ? after : resumedIfReady(after, now);
  });
  return typeof left === 'string' ? refuse(context, left) : cloth.privateOf(player).bring(context);
}

/** The first press deals and brings the table down. Each press brings that player's cards. */
async function deal(context: Context, visit: Visit, round: number): Promise<unknown> {
  const { cloth, player, change, cut } = visit;
  const { reply } = context;
  if (!isAt(cloth.table, player)) return refuse(context, 'notSeated');
  await cloth.announce((view) => reply.public(view));
  const before = cloth.table;
  const dealt = change((table, now) =>
    positionOf(table).round === round ? dealNext(table, cut(), now) : table,
  );
  if (dealt === 'closed') return refuse(context, dealt);
  if (dealt !== before && round > 0) await cloth.board.move((view) => reply.public(view));
  const own = cloth.privateOf(player);
  return round === 0 ? own.answer(context) : own.bring(context);
}

/** A change of seats that those at the table decide. The table's messages show the outcome. */
function arrange(
  context: Context,
  { player, change }: Visit,
  transition: (table: Table, now: number) => Table | Refusal,
): unknown {
  const outcome = change((table, now) => (hasSay(table, player) ? transition(table, now) : 'notSeated'));
  return typeof outcome === 'string' ? refuse(context, outcome) : context.reply.defer('update');
}

export function seatControls(room: Room): Control[] {
  return [
    on(cardsRoute, (context, { table }) => room.visit(context, table, (visit) => bringCards(context, visit))),
    on(joinRoute, (context, { table }) =>
      room.visit(context, table, (visit) => sitDown(room, context, visit)),
    ),
    on(leaveRoute, (context, { table }) => room.visit(context, table, (visit) => getUp(context, visit))),
    on(dealRoute, (context, { table, round }) =>
      room.visit(context, table, (visit) => deal(context, visit, round)),
    ),
    on(freeRoute, (context, { table, player }) =>
      room.visit(context, table, (visit) =>
        arrange(context, visit, (current, now) => freeSeat(current, player, now)),
      ),
    ),
    on(computerRoute, (context, { table }) =>
      room.visit(context, table, (visit) =>
        arrange(context, visit, (current, now) => {
          if (!current.chairs.includes(null)) return 'full';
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
