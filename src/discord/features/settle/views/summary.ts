import type { EveningSitting } from '../../../../ledger/evenings/sittings.js';
import { eveningBalances } from '../../../../ledger/evenings/totals.js';
import { eveningDebts } from '../../../../ledger/kitty/balance.js';
import { lastPlayers } from '../../../../ledger/score-sheet/seating.js';
import { transfersFor } from '../../../../ledger/standings/transfers.js';
import { settleWords } from '../../../../locales/settle.js';
import { totalsOf } from '../../../../sitting/fold.js';
import type { App } from '../../../app.js';
import { chartUpload } from '../../../ui/chart.js';
import { COLOURS, container, gallery, present, text, type View } from '../../../ui/components.js';
import { transferText } from '../../../ui/entry.js';
import { publicStyle } from '../../../ui/style.js';
import { small } from '../../../ui/text.js';
import { kittyText, MOST_TOTALS, totalsText } from './sheet.js';
import { sameAgainRow } from './seating.js';

/** An evening that is over: its totals, their course, and who pays whom. */
export async function summaryView(app: App, sitting: EveningSitting, wasIdle: boolean): Promise<View> {
  const { evening, lines, turns } = sitting;
  const style = publicStyle(app, evening);
  const words = settleWords[style.language];
  const totals = totalsOf(lines);
  const transfers = transfersFor(eveningDebts(app.db, evening, totals)).slice(0, MOST_TOTALS);
  const hands = turns.filter(({ outcome }) => outcome.kind === 'hand').length;
  const order = totals.map(({ player }) => player);
  const course = {
    title: words.chart,
    over: 'hands',
    points: eveningBalances(app.db, evening),
    order,
  } as const;
  const chart = await chartUpload(app, evening.channelId, course, style);
  const blocks = [
    text(
      `### ${words.ended}`,
      small(words.hands(hands), wasIdle && words.endedIdle),
      totals.length > 0 && totalsText(totals, style),
      kittyText(app.db, sitting, style),
    ),
    chart && gallery(chart),
    transfers.length === 0
      ? text(words.allSquare)
      : text(
          `**${words.whoPays}**`,
          ...transfers.map((each) => transferText(each, style)),
          small(words.recordPayments),
        ),
    lastPlayers(app.db, sitting) && sameAgainRow(evening.id, style.language),
  ];
  return { components: [container(blocks, COLOURS.green)], files: present([chart]) };
}
