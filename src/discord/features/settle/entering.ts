import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { HOUR } from '../../../util/clock.js';
import { checkResult } from '../../../engine/impossible.js';
import { priceOf } from '../../../engine/price.js';
import { SEATS } from '../../../engine/seats.js';
import { findEntry, lastTurn } from '../../../ledger/journal/entries.js';
import { PHRASE_LIMIT, withoutPreamble } from '../../../phrases/read.js';
import { payoutOf } from '../../../engine/report.js';
import { reportOf } from '../../../ledger/evenings/reports.js';
import { contractWords } from '../../../locales/contracts.js';
import { causeOf } from '../../../locales/phrases.js';
import { readingOf } from '../../../locales/reading.js';
import { settleWords } from '../../../locales/settle.js';
import type { Suggestion } from '../../interactions/commands.js';
import type { Caller, Context } from '../../interactions/context.js';
import { privateStyle } from '../../ui/style.js';
import { amountText } from '../../ui/entry.js';
import { type Cache, newCache } from '../../../util/cache.js';
import { type Control, on } from '../../interactions/routes.js';
import { button, LIMITS, row, text, view } from '../../ui/components.js';
import { clip, dotted, inert, plain, small } from '../../ui/text.js';
import { refuse, sheetAt } from './access.js';
import { book, nextSlot, readTyped, type Slot, withSlot } from './booking.js';
import { type Draft, draftOf, draftSchema, filledSchema, reportIn, resultForm } from './forms.js';
import { againRoute, type FormKind, formRoute, openFormRoute, passedRoute } from './routes.js';
import { Scorer } from './scorer.js';

/** Forms and typed results, from opening them to the receipt or the refusal. */
export class Entering {
  readonly #scorer: Scorer;
  /** What was refused, so that its form opens as it was left. */
  readonly #drafts: Cache<Draft>;

  constructor(scorer: Scorer) {
    this.#scorer = scorer;
    this.#drafts = newCache(scorer.app.clock, HOUR);
  }

  open(context: Context, slot: Slot, kind: FormKind, draftId = ''): Promise<unknown> {
    const { app } = this.#scorer;
    const { evening, positions, corrects } = slot;
    const style = privateStyle(app, context);
    const words = settleWords[style.language];
    const draft = this.#drafts.get(draftId) ?? (corrects ? draftOf(corrects, style) : {});
    const id = formRoute.id({
      evening: evening.id,
      kind,
      key: context.interactionId,
      corrects: corrects?.id,
    });
    const turn = words.turn(corrects?.turn ?? lastTurn(app.db, evening) + 1);
    const title = dotted(
      turn,
      kind === 'ramsch' && contractWords[style.language].kind.ramsch,
      corrects && words.buttons.correct,
    );
    return context.reply.form(resultForm(id, title, kind, { positions, rules: evening.rules, style, draft }));
  }

  typed(context: Context, slot: Slot, phrase: string, key: string): unknown {
    const read = readTyped(this.#scorer.app, context, slot, phrase);
    if (read.ok) return book(this.#scorer, context, slot, read.value.report, { key });
    const typed = withoutPreamble(phrase);
    const cause = `${causeOf(read.refusal, context.language, inert)}\n> ${clip(inert(typed), 4 * PHRASE_LIMIT)}`;
    return this.#giveBack(context, slot, 'typed', { phrase: typed }, cause);
  }

  filled(context: Context, slot: Slot, kind: FormKind, key: string): unknown {
    if (kind === 'typed')
      return this.typed(context, slot, context.fields(z.object({ phrase: z.string() })).phrase, key);
    const { rules } = slot.evening;
    const { language } = context;
    const report = reportIn(context.fields(filledSchema), slot.positions, rules);
    const impossible = report?.kind === 'hand' ? checkResult(report.result, rules) : undefined;
    if (report && !impossible) return book(this.#scorer, context, slot, report, { key });
    const cause = impossible
      ? causeOf(impossible, language, inert)
      : settleWords[language].refusals.notSeated;
    return this.#giveBack(context, slot, kind, context.fields(draftSchema), cause);
  }

  /** The reading and its price, or what is wrong so far. Its value is the text as typed. */
  suggest(caller: Caller, phrase: string): Suggestion[] {
    const { app } = this.#scorer;
    const sheet = sheetAt(app, caller);
    const value = withoutPreamble(phrase).trim();
    if (typeof sheet === 'string' || sheet.lineUp.length < SEATS.length || value === '') return [];
    const slot = nextSlot(sheet);
    const style = privateStyle(app, caller);
    const read = readTyped(app, caller, slot, value);
    // Some clients send the name in place of the value, so the name has to read back as the same result.
    if (!read.ok) {
      const cause = causeOf(read.refusal, style.language, plain).replace(/[*`»]/g, '');
      return [{ value, name: `⚠ ${clip(cause, Math.max(1, LIMITS.option - value.length - 5))} » ${value}` }];
    }
    const { report } = read.value;
    const { rules } = slot.evening;
    const each =
      report.kind === 'hand'
        ? priceOf(report.result, rules).each
        : Math.max(...payoutOf(report, rules, slot.positions.length).map(Math.abs));
    const price = amountText(each, style);
    const reading = readingOf(report, slot.positions.map(style.names.plain), style.language);
    const names = [dotted(price, reading), dotted(price, value), value];
    const isFaithful = (name: string): boolean => {
      const again = name.length <= LIMITS.option && readTyped(app, caller, slot, name);
      return again && again.ok && isDeepStrictEqual(again.value.report, report);
    };
    return [{ value, name: names.find(isFaithful) ?? value }];
  }

  controls(): Control[] {
    const scorer = this.#scorer;
    const { app } = scorer;
    return [
      on(openFormRoute, (context, target) =>
        withSlot(app, context, target, (slot) => this.open(context, slot, target.kind, target.draft)),
      ),
      on(formRoute, (context, target) =>
        withSlot(app, context, target, (slot) =>
          this.filled(context, slot, target.kind, `form:${target.key}`),
        ),
      ),
      on(passedRoute, (context, { evening, kind, after }) =>
        withSlot(app, context, { evening }, (slot) =>
          book(scorer, context, slot, { kind }, { key: `passed:${evening}:${after}` }),
        ),
      ),
      on(againRoute, (context, { evening, entry, key }) =>
        withSlot(app, context, { evening }, (slot) => {
          const twin = findEntry(app.db, context.serverId, entry);
          const report = twin?.eveningId === evening ? reportOf(twin, slot.positions) : undefined;
          return report
            ? book(scorer, context, slot, report, { key, sure: true })
            : refuse(context, 'notSeated');
        }),
      ),
    ];
  }

  #giveBack(
    context: Context,
    { evening, corrects }: Slot,
    kind: FormKind,
    draft: Draft,
    cause: string,
  ): Promise<unknown> {
    const words = settleWords[context.language];
    this.#drafts.set(context.interactionId, draft);
    const id = openFormRoute.id({
      evening: evening.id,
      kind,
      corrects: corrects?.id,
      draft: context.interactionId,
    });
    return context.reply.private(
      view(text(cause, small(words.notBooked)), row(button(id, words.buttons.correct, { style: 'primary' }))),
    );
  }
}
