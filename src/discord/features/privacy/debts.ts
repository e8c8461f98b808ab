import { findMember } from '../../../ledger/players/players.js';
import { serversOf } from '../../../ledger/players/privacy.js';
import { owedTo, transfersOn } from '../../../ledger/standings/debts.js';
import { privacyWords } from '../../../locales/privacy.js';
import { settleWords } from '../../../locales/settle.js';
import type { App } from '../../app.js';
import type { Caller } from '../../interactions/context.js';
import { present } from '../../ui/components.js';
import { privateDisplay } from '../../ui/display.js';
import { debtText, transferText } from '../../ui/entry.js';
import { privateStyle } from '../../ui/style.js';

const MOST_LINES = 10;

/** What an erasure would leave open: on this server by transfer, and on others as a sum. */
export function openDebtsText(app: App, caller: Caller): string {
  const { db } = app;
  const { user, language } = caller;
  const words = privacyWords[language];
  const own = findMember(db, caller.serverId, user.id)?.id;
  const style = privateStyle(app, caller);
  const lines = serversOf(db, user.id).flatMap((serverId) => {
    const player = findMember(db, serverId, user.id);
    const owed = player ? owedTo(db, serverId, player.id) : 0;
    if (owed === 0) return [];
    if (serverId !== caller.serverId)
      return words.elsewhere(debtText(owed, privateDisplay(app, serverId, language)));
    const transfers = transfersOn(db, serverId).filter(({ from, to }) => from === own || to === own);
    return [debtText(owed, style), ...transfers.map((transfer) => transferText(transfer, style))];
  });
  if (lines.length === 0) return words.noDebts;
  const rest = lines.length - MOST_LINES;
  return present([
    words.debtsStay,
    ...lines.slice(0, MOST_LINES),
    rest > 0 && settleWords[language].others(rest),
  ]).join('\n');
}
