import { kittyBalance } from '../../../ledger/kitty/balance.js';
import { findKitty } from '../../../ledger/kitty/kitty.js';
import { transfersOn } from '../../../ledger/standings/debts.js';
import { kittyWords } from '../../../locales/kitty.js';
import { settleWords } from '../../../locales/settle.js';
import type { App } from '../../app.js';
import type { Caller } from '../../interactions/context.js';
import { COLOURS, container, separator, text, type View, view } from '../../ui/components.js';
import { amountText, transferText } from '../../ui/entry.js';
import { publicStyle } from '../../ui/style.js';
import { small } from '../../ui/text.js';

const MOST_TRANSFERS = 12;

export function balanceView(app: App, caller: Caller): View {
  const { serverId } = caller;
  const style = publicStyle(app, caller);
  const words = kittyWords[style.language];
  const { assigned, spent, inBox, owed } = kittyBalance(app.db, serverId);
  const kitty = findKitty(app.db, serverId);
  const transfers = transfersOn(app.db, serverId).filter(({ from, to }) => from === kitty || to === kitty);
  const rest = transfers.length - MOST_TRANSFERS;
  const line = (label: string, amount: number): string => `${label}: **${amountText(amount, style)}**`;
  const blocks = [
    text(
      `### ${words.kitty}`,
      line(words.assigned, assigned),
      line(words.spent, spent),
      line(words.worth, assigned - spent),
    ),
    separator(),
    text(
      line(words.inBox, inBox),
      line(owed < 0 ? words.owes : words.owed, Math.abs(owed)),
      ...transfers.slice(0, MOST_TRANSFERS).map((transfer) => transferText(transfer, style)),
      rest > 0 && settleWords[style.language].others(rest),
      small(words.howToPay),
    ),
  ];
  return view(container(blocks, COLOURS.blue));
}
