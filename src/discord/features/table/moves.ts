import { moveSchema } from '../../../engine/moves.js';
import { tableWords } from '../../../locales/table.js';
import { sitterOf } from '../../../table/table.js';
import { goOn, isAt, personMoves } from '../../../table/turns.js';
import { ownView } from '../../../table/view.js';
import type { Context } from '../../interactions/context.js';
import { type Control, on, type Route } from '../../interactions/routes.js';
import type { Room, Visit } from './room.js';
import { asideRoute, goOnRoute, menuRoute, moveRoute, type Own } from './routes.js';
import type { Focus } from './views/scene.js';

/** The buttons of a private message. Each does its part, and says what the message is to show next. */
export function moveControls(room: Room): Control[] {
  function own<Args extends Own>(
    target: Route<Args>,
    act: (args: Args, visit: Visit, context: Context) => Focus | Promise<Focus>,
  ): Control {
    return on(target, (context, args) =>
      room.visit(context, args.table, (visit) => {
        const words = tableWords[context.language];
        if (visit.player !== args.player) return context.reply.private(words.notYours);
        if (!sitterOf(visit.cloth.table, args.player)) return context.reply.private(words.refusals.notSeated);
        const screen = visit.cloth.privateOf(args.player);
        const focus = act(args, visit, context);
        // A move is answered in the same breath, or the table's redraw would send the same view first.
        return focus instanceof Promise
          ? focus.then((later) => screen.answer(context, later))
          : screen.answer(context, focus);
      }),
    );
  }

  async function hint(args: Own, { cloth }: Visit): Promise<Focus> {
    const seat = ownView(cloth.table, args.player);
    if (!seat || cloth.table.current?.book !== 'practice' || !isAt(cloth.table, args)) return {};
    const move = await room.computers.move(seat, 'expert', room.app.config.computerEffort);
    return isAt(cloth.table, args) ? { aside: 'hint', hint: move } : {};
  }

  return [
    own(moveRoute, (args, { change }, { language }) => {
      const move = moveSchema.parse(args.move);
      const outcome = change((table, now) => personMoves(table, args.player, args, move, now));
      if (outcome.ok || outcome.refusal.code !== 'illegal') return {};
      return { note: tableWords[language].refusals.illegal, aside: move.type === 'play' ? 'why' : undefined };
    }),
    own(goOnRoute, (args, { change }) => {
      change((table, now) => goOn(table, args.player, args, now));
      return {};
    }),
    own(menuRoute, ({ menu, confirm, ...position }, { cloth }) =>
      isAt(cloth.table, position) ? { menu, confirm: moveSchema.safeParse(confirm).data } : {},
    ),
    own(asideRoute, (args, visit) => {
      const { aside, player } = args;
      if (visit.cloth.privateOf(player).focus.aside === aside) return {};
      return aside === 'hint' ? hint(args, visit) : { aside };
    }),
  ];
}
