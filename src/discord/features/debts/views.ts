import { AMONG_PEOPLE } from '../../../ledger/journal/entry.js';
import type { PaymentDoubt } from '../../../ledger/score-sheet/payments.js';
import { debtsOf, owedTo } from '../../../ledger/standings/debts.js';
import { totalOf } from '../../../ledger/standings/standings.js';
import { transfersFor } from '../../../ledger/standings/transfers.js';
import { kittyWords } from '../../../locales/kitty.js';
import { ledgerWords } from '../../../locales/ledger.js';
import { settleWords } from '../../../locales/settle.js';
import type { PlayerId } from '../../../util/ids.js';
import type { App } from '../../app.js';
import type { Caller } from '../../interactions/context.js';
import {
  button,
  COLOURS,
  container,
  pageOf,
  pager,
  row,
  section,
  separator,
  text,
  type View,
  view,
} from '../../ui/components.js';
import { amountText, debtText, transferText } from '../../ui/entry.js';
import { privateStyle, publicStyle } from '../../ui/style.js';
import { dotted, small, timestamp } from '../../ui/text.js';
import { confirmRoute, debtsRoute, payRoute } from './routes.js';

/** Each transfer takes three of a message's 40 components. */
const PAGE = 10;

export function debtsView(app: App, caller: Caller, wanted: number): View {
  const style = publicStyle(app, caller);
  const { language } = style;
  const words = ledgerWords[language];
  const debts = debtsOf(app.db, caller.serverId);
  const inPot = -debts.reduce((sum, { amount }) => sum + amount, 0);
  const { page, pages, items } = pageOf(transfersFor(debts), wanted, PAGE);
  const blocks = [
    text(`### ${settleWords[language].whoPays}`, items.length === 0 && settleWords[language].allSquare),
    ...items.map((transfer) =>
      section(text(transferText(transfer, style)), button(payRoute.id({ page, ...transfer }), words.paid)),
    ),
    text(inPot > 0 && small(words.inPot(amountText(inPot, style))), small(words.noMoney)),
    pager(page, pages, (to) => debtsRoute.id({ page: to })),
  ];
  return view(container(blocks, COLOURS.blue));
}

export function doubtView(app: App, caller: Caller, { transfer, repeats, exceeds }: PaymentDoubt): View {
  const style = privateStyle(app, caller);
  const words = ledgerWords[style.language];
  const question = text(
    transferText(transfer, style),
    repeats && words.repeatsPayment(repeats.id, timestamp(repeats.at)),
    exceeds === 0 && words.nothingOpen,
    exceeds !== undefined && exceeds > 0 && words.exceedsDebt(amountText(exceeds, style)),
  );
  const id = confirmRoute.id({ ...transfer, confirmed: caller.interactionId });
  return view(container([question], COLOURS.red), row(button(id, words.payAnyway)));
}

export function balanceView(app: App, caller: Caller, player: PlayerId): View {
  const { serverId } = caller;
  const style = privateStyle(app, caller);
  const words = ledgerWords[style.language];
  const labels = { ...words.books, kitty: kittyWords[style.language].kitty, payments: words.payments };
  const lines = ([...AMONG_PEOPLE, 'kitty', 'payments', 'practice'] as const).map((account) => {
    const total = totalOf(app.db, serverId, player, [account]);
    return (
      total &&
      dotted(
        `${labels[account]}: **${amountText(total.amount, style, { signed: true })}**`,
        total.hands > 0 && settleWords[style.language].hands(total.hands),
      )
    );
  });
  const blocks = [
    text(`### ${style.names.inert(player)}`, ...lines),
    separator(),
    text(debtText(owedTo(app.db, serverId, player), style), small(words.noMoney)),
  ];
  return view(container(blocks, COLOURS.blue));
}
