import { z } from 'zod';
import { debtsOf } from '../../../ledger/standings/debts.js';
import { type Account, AMONG_PEOPLE, type Total } from '../../../ledger/journal/entry.js';
import { ALL_TIME } from '../../../ledger/standings/periods.js';
import { totalsIn } from '../../../ledger/standings/standings.js';
import { type Transfer, transfersFor } from '../../../ledger/standings/transfers.js';
import { kittyWords } from '../../../locales/kitty.js';
import { describing } from '../../../locales/language.js';
import { ledgerWords } from '../../../locales/ledger.js';
import { settleWords } from '../../../locales/settle.js';
import type { App, Feature } from '../../app.js';
import { command } from '../../interactions/commands.js';
import type { Caller, Context } from '../../interactions/context.js';
import { option } from '../../interactions/options.js';
import { on, route } from '../../interactions/routes.js';
import {
  COLOURS,
  container,
  pageOf,
  pager,
  select,
  separator,
  text,
  type View,
  view,
} from '../../ui/components.js';
import { dotted, small } from '../../ui/text.js';
import { findNamed, playerOption, refuseName, suggestPlayers } from '../../ui/player-option.js';
import { type Paying, paySuggested, recordPayment } from '../../../ledger/score-sheet/payments.js';
import { privateStyle, publicStyle, requestOf } from '../../ui/style.js';
import { amountText, transferText } from '../../ui/entry.js';
import type { PlayerId } from '../../../util/ids.js';
import { findParty, suggestParties } from './parties.js';

const PAGE = 15;

const debtsRoute = route('debts', { page: z.int() });
/** A menu whose values are transfers. */
const paidRoute = route('debts.paid', { page: z.int() });

const valueOf = ({ from, to, amount }: Transfer): string => [from, to, amount].join();

function debtsView(app: App, caller: Caller, wanted: number): View {
  const style = publicStyle(app, caller);
  const { names, language } = style;
  const words = ledgerWords[language];
  const debts = debtsOf(app.db, caller.serverId);
  const inPot = -debts.reduce((sum, { amount }) => sum + amount, 0);
  const { page, pages, items } = pageOf(transfersFor(debts), wanted, PAGE);
  const choices = items.map((transfer) => ({
    value: valueOf(transfer),
    label: `${names.plain(transfer.from)} → ${names.plain(transfer.to)}`,
    description: amountText(transfer.amount, style),
  }));
  const blocks = [
    text(
      `### ${settleWords[language].whoPays}`,
      ...items.map((transfer) => transferText(transfer, style)),
      items.length === 0 && settleWords[language].allSquare,
      inPot > 0 && small(words.inPot(amountText(inPot, style))),
      small(words.noMoney),
    ),
    items.length > 0 && select(paidRoute.id({ page }), choices, words.recordPayment),
    pager(page, pages, (to) => debtsRoute.id({ page: to })),
  ];
  return view(container(blocks, COLOURS.blue));
}

function balanceView(app: App, caller: Caller, player: PlayerId): View {
  const style = privateStyle(app, caller);
  const words = ledgerWords[style.language];
  const totalIn = (account: Account): Total | undefined =>
    totalsIn(app.db, { serverId: caller.serverId, range: ALL_TIME, accounts: [account] }).find(
      (each) => each.player === player,
    );
  const lines = ([...AMONG_PEOPLE, 'kitty', 'payments', 'practice'] as const).map((account) => {
    const total = totalIn(account);
    const label = { ...words.books, kitty: kittyWords[style.language].kitty, payments: words.payments }[
      account
    ];
    return (
      total &&
      dotted(
        `${label}: **${amountText(total.amount, style, { signed: true })}**`,
        total.hands > 0 && settleWords[style.language].hands(total.hands),
      )
    );
  });
  const open = debtsOf(app.db, caller.serverId).find((each) => each.player === player)?.amount ?? 0;
  const debt =
    open === 0 ? words.square : (open > 0 ? words.isOwed : words.owes)(amountText(Math.abs(open), style));
  return view(
    container(
      [text(`### ${style.names.inert(player)}`, ...lines), separator(), text(debt, small(words.noMoney))],
      COLOURS.blue,
    ),
  );
}

function answer({ reply, language }: Context, payment: Paying): Promise<unknown> {
  if (payment.ok) return reply.owed();
  const { code } = payment.refusal;
  return reply.private(
    code === 'notYourPayment' ? settleWords[language].refusals[code] : ledgerWords[language][code],
  );
}

export function debtsFeature(app: App): Feature {
  const about = describing(ledgerWords);
  const players = suggestPlayers(app);
  return {
    commands: [
      command({
        path: ['ledger', 'balance'],
        description: about('balance'),
        options: { player: playerOption(about('player')).optional() },
        suggest: { player: players },
        run(context, { player: typed }) {
          const player = findNamed(app, context, typed);
          if (!player.ok) return refuseName(context, player.refusal);
          return context.reply.private(balanceView(app, context, player.value.id));
        },
      }),
      command({
        path: ['ledger', 'debts'],
        description: about('debts'),
        options: {},
        run: (context) => context.reply.public(debtsView(app, context, 0)),
      }),
      command({
        path: ['ledger', 'pay'],
        description: about('pay'),
        options: {
          from: playerOption(about('from')),
          to: playerOption(about('to')).optional(),
          amount: option.integer(about('amount'), { min: 1, max: 1_000_000_000 }).optional(),
        },
        suggest: { from: suggestParties(app), to: suggestParties(app) },
        run(context, options) {
          const [from, to] = [findParty(app, context, options.from), findParty(app, context, options.to)];
          if (!from.ok) return refuseName(context, from.refusal);
          if (!to.ok) return refuseName(context, to.refusal);
          const payment = { from: from.value, to: to.value, amount: options.amount };
          return answer(context, recordPayment(app.db, requestOf(app, context), payment));
        },
      }),
    ],
    controls: [
      on(debtsRoute, (context, { page }) => context.reply.update(debtsView(app, context, page))),
      on(paidRoute, (context, { page }) => {
        const isMeant = (transfer: Transfer): boolean => valueOf(transfer) === context.values[0];
        return Promise.all([
          answer(context, paySuggested(app.db, requestOf(app, context), isMeant)),
          context.message && app.sender.edit(context.message, debtsView(app, context, page)),
        ]);
      }),
    ],
  };
}
