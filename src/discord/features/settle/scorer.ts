import { z } from 'zod';
import { must } from '../../../util/must.js';
import { type Entry, entryOf, type EveningRef, type Stamp } from '../../../ledger/journal/entries.js';
import type { Evening } from '../../../ledger/evenings/evenings.js';
import { eveningOfEntry } from '../../../ledger/evenings/corrections.js';
import {
  closeSheet,
  findSheet,
  IDLE_LIMIT,
  lastDeal,
  noteOnSheet,
  type ScoreSheet,
  sheetsUnderWay,
} from '../../../ledger/evenings/score-sheet.js';
import type { Language } from '../../../locales/language.js';
import { settleWords } from '../../../locales/settle.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { addressSchema } from '../../delivery/outcome.js';
import { publicStyle } from '../../ui/style.js';
import { LiveMessage, type Showing } from '../../delivery/live-message.js';
import { notice, type View } from '../../ui/components.js';
import { receiptView } from './views/receipt.js';
import { endView, sheetView } from './views/sheet.js';

/** Where a sheet's messages are. The last hand's receipt is kept, because its buttons go with the next. */
const messagesSchema = z.object({
  sheet: addressSchema.optional(),
  receipt: z.object({ entry: z.int(), address: addressSchema }).optional(),
});

interface Kept {
  readonly evening: Evening;
  readonly screen: LiveMessage;
  receipt: z.output<typeof messagesSchema>['receipt'];
  cancelEnd: () => void;
}

/** Keeps each evening's score sheet at the foot of its channel, and ends the evenings that are forgotten. */
export class Scorer {
  readonly app: App;
  readonly #kept = new Map<number, Kept>();

  constructor(app: App) {
    this.app = app;
  }

  start(): void {
    for (const { id, serverId } of sheetsUnderWay(this.app.db))
      if (this.app.discord.serves(serverId))
        this.app.background('Opening a score sheet', () =>
          this.#keep(must(findSheet(this.app.db, serverId, id), 'a sheet')),
        );
  }

  eveningsOn(serverId: string): Evening[] {
    return Array.from(this.#kept.values(), ({ evening }) => evening).filter(
      (each) => each.serverId === serverId,
    );
  }

  /** Posts the sheet anew, and deletes the last one. Nothing for an evening that is over. */
  async bringDown({ reply }: Context, evening: EveningRef, ping: readonly string[] = []): Promise<void> {
    const sheet = findSheet(this.app.db, evening.serverId, evening.id);
    if (sheet) await this.#keep(sheet).screen.move((drawn) => reply.public({ ...drawn, ping }));
  }

  /** Posts an entry's receipt, and shows the sheet as it is now. */
  async publish(context: Context, entry: Entry): Promise<void> {
    const { db, clock } = this.app;
    const sheet = entry.eveningId === undefined ? undefined : findSheet(db, entry.serverId, entry.eveningId);
    const kept = sheet && this.#keep(sheet);
    const posted = await context.reply.public(this.receiptOf(entry, context.language));
    if (!kept) return;
    noteOnSheet(db, kept.evening, { touchedAt: clock.now() });
    const isHere = context.channelId === kept.evening.channelId;
    this.#redrawReceipt(kept);
    if (posted.ok && lastDeal(db, kept.evening)?.id === entry.id)
      kept.receipt = { entry: entry.id, address: posted.value };
    await (isHere ? this.bringDown(context, kept.evening) : kept.screen.refresh());
  }

  async redraw({ id }: EveningRef): Promise<void> {
    const kept = this.#kept.get(id);
    if (kept) this.#redrawReceipt(kept);
    await kept?.screen.refresh();
  }

  receiptOf(entry: Entry, language: Language): View {
    const { db } = this.app;
    const evening = eveningOfEntry(db, entry);
    return receiptView(db, entry, publicStyle(this.app, evening ?? { ...entry, language }));
  }

  /** Ends the evening, and takes its sheet away. */
  end(evening: EveningRef, stamp: Stamp): void {
    closeSheet(this.app.db, evening, stamp);
    const kept = this.#kept.get(evening.id);
    if (!kept) return;
    this.#kept.delete(evening.id);
    kept.cancelEnd();
    this.#redrawReceipt(kept);
    if (kept.screen.address) void this.app.sender.delete(kept.screen.address);
  }

  #redrawReceipt({ evening, receipt }: Kept): void {
    const { db, sender } = this.app;
    if (receipt)
      void sender.edit(
        receipt.address,
        this.receiptOf(entryOf(db, evening.serverId, receipt.entry), evening.language),
      );
  }

  #keep(sheet: ScoreSheet): Kept {
    const { evening } = sheet;
    const known = this.#kept.get(evening.id);
    if (known) return known;
    const { app } = this;
    const stored = messagesSchema.parse(JSON.parse(sheet.messages));
    const save = (): void =>
      noteOnSheet(app.db, evening, {
        messages: JSON.stringify({ sheet: kept.screen.address, receipt: kept.receipt }),
      });
    const showing: Showing = {
      draw: () => {
        const style = publicStyle(app, evening);
        const current = findSheet(app.db, evening.serverId, evening.id);
        return current ? sheetView(app.db, current, style) : notice(settleWords[style.language].ended);
      },
      moved: () => app.background('Saving where a score sheet is', save),
      // The next hand, or `/evening show`, posts it again.
      failed: () => undefined,
    };
    const screen = new LiveMessage(app.sender, showing, stored.sheet);
    const kept: Kept = { evening, screen, receipt: stored.receipt, cancelEnd: this.#endWhenIdle(sheet) };
    this.#kept.set(evening.id, kept);
    return kept;
  }

  #endWhenIdle({ evening, touchedAt }: ScoreSheet): () => void {
    const { app } = this;
    return app.after(
      Math.max(0, touchedAt + IDLE_LIMIT - app.clock.now()),
      'Ending an idle evening',
      async () => {
        const kept = this.#kept.get(evening.id);
        const sheet = findSheet(app.db, evening.serverId, evening.id);
        if (!kept || !sheet) return;
        if (sheet.touchedAt > touchedAt) {
          kept.cancelEnd = this.#endWhenIdle(sheet);
          return;
        }
        this.end(evening, { at: app.clock.now() });
        await app.sender.post(evening.channelId, await endView(app, evening, true), `ended ${evening.id}`);
      },
    );
  }
}
