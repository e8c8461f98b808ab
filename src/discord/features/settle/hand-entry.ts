import { z } from 'zod';
import { checkResult } from '../../../engine/impossible.js';
import { playOf } from '../../../ledger/evenings/sittings.js';
import { repeatHand, tellHand, type Telling } from '../../../ledger/score-sheet/hands.js';
import { findSlot, type Slot, type Target } from '../../../ledger/score-sheet/slots.js';
import { contractWords } from '../../../locales/contracts.js';
import { causeOf, offerWords } from '../../../locales/phrases.js';
import { settleWords } from '../../../locales/settle.js';
import { PHRASE_LIMIT, withoutPreamble } from '../../../phrases/read.js';
import { type Cache, newCache } from '../../../util/cache.js';
import { HOUR } from '../../../util/clock.js';
import type { EveningId } from '../../../util/ids.js';
import type { App } from '../../app.js';
import type { Context } from '../../interactions/context.js';
import { type Control, on } from '../../interactions/routes.js';
import { button, type Row, row, rows, text, view } from '../../ui/components.js';
import { entryTitle } from '../../ui/entry.js';
import { privateStyle } from '../../ui/style.js';
import { clip, dotted, inert, small } from '../../ui/text.js';
import { answer, type Asking, asking, given, refuse } from './answer.js';
import { rememberReceipt } from './corrections.js';
import { type Draft, draftOf, draftSchema, filledSchema, readForm } from './drafts.js';
import { resultForm } from './forms.js';
import { accepted, type Offer, offerOf, targetNow } from './offers.js';
import {
  againRoute,
  forgottenRoute,
  type FormKind,
  formRoute,
  offerRoute,
  openFormRoute,
  passedRoute,
} from './routes.js';
import { priceAndWords, readTyped } from './typed.js';
import { forgottenView } from './views/more.js';

/** How a button or a form names the slot. */
function targetOf({ app }: Asking, slot: Slot): Target & { evening: EveningId } {
  const { evening } = slot.sitting;
  return {
    evening: evening.id,
    corrects: slot.kind === 'replace' ? playOf(app.db, evening, slot.turn)?.id : undefined,
    forgotten: slot.kind === 'insert' ? slot.number : undefined,
  };
}

/** A result that has just been booked asks first. */
function book(context: Asking, slot: Slot, telling: Telling): unknown {
  const told = tellHand(context.app.db, context, slot, telling);
  if (told.ok) return context.reply.owed();
  if (told.refusal.code !== 'twin') return refuse(context, told.refusal.code);
  const { entry } = told.refusal;
  const words = settleWords[context.language];
  const again = againRoute.id({ ...targetOf(context, slot), entry: entry.id, key: telling.key });
  const question = words.twin(entryTitle(entry, privateStyle(context.app, context)));
  return context.reply.private(view(text(question), row(button(again, words.buttons.again))));
}

/** Forms and typed results, from opening them to the receipt or the refusal. */
export class HandEntry {
  readonly #app: App;
  /** What was refused, so that its form opens as it was left. */
  readonly #drafts: Cache<Draft>;
  readonly #offers: Cache<Offer>;

  constructor(app: App) {
    this.#app = app;
    this.#drafts = newCache(app.clock, HOUR);
    this.#offers = newCache(app.clock, HOUR);
  }

  open(context: Asking, slot: Slot, kind: FormKind, draftId = ''): Promise<unknown> {
    const style = privateStyle(this.#app, context);
    const words = settleWords[style.language];
    const draft = this.#drafts.get(draftId) ?? draftOf(slot, style);
    const id = formRoute.id({ ...targetOf(context, slot), kind, key: context.interactionId });
    const title = dotted(
      words.turn(slot.number),
      kind === 'ramsch' && contractWords[style.language].kind.ramsch,
      slot.kind === 'replace' && words.buttons.correct,
    );
    return context.reply.form(resultForm(id, title, kind, { slot, style, draft }));
  }

  typed(context: Asking, slot: Slot, phrase: string, key: string): unknown {
    const read = readTyped(this.#app, context, slot, phrase);
    if (read.ok) return book(context, slot, { ...read.value, key });
    const typed = withoutPreamble(phrase);
    const cause = `${causeOf(read.refusal, context.language, inert)}\n> ${clip(inert(typed), 4 * PHRASE_LIMIT)}`;
    if (read.likely.length === 0) return this.#giveBack(context, slot, 'typed', { phrase: typed }, cause);

    const offer = context.interactionId;
    this.#offers.set(offer, offerOf(slot, targetOf(context, slot), read.likely, key));
    const style = privateStyle(this.#app, context);
    const buttons = read.likely.map((reading, choice) =>
      button(offerRoute.id({ offer, choice }), dotted(...priceAndWords(reading, slot, style))),
    );
    const question = `${cause}\n${offerWords[context.language].didYouMean}`;
    return this.#giveBack(context, slot, 'typed', { phrase: typed }, question, rows(buttons, 1));
  }

  controls(): Control[] {
    const { db } = this.#app;
    const inSlot = (
      pressed: Context,
      target: Target,
      then: (context: Asking, slot: Slot) => unknown,
    ): unknown => {
      const context = asking(this.#app, pressed);
      return given(context, findSlot(db, context, target), (slot) => then(context, slot));
    };
    return [
      on(openFormRoute, (pressed, { kind, draft, ...target }) => {
        if (target.corrects !== undefined) rememberReceipt(this.#app, pressed, target.corrects);
        return inSlot(pressed, target, (context, slot) => this.open(context, slot, kind, draft));
      }),
      on(formRoute, (pressed, { kind, key, ...target }) =>
        inSlot(pressed, target, (context, slot) => this.#filled(context, slot, kind, `form:${key}`)),
      ),
      on(forgottenRoute, (pressed, { evening }) =>
        inSlot(pressed, { evening, forgotten: Number(pressed.values[0]) || 1 }, (context, slot) =>
          context.reply.private(forgottenView(slot, privateStyle(this.#app, context))),
        ),
      ),
      on(passedRoute, (pressed, { evening, kind, after }) =>
        inSlot(pressed, { evening }, (context, slot) =>
          book(context, slot, { report: { kind }, statesRunners: false, key: `passed:${evening}:${after}` }),
        ),
      ),
      on(offerRoute, (pressed, { offer: id, choice }) => {
        const expired = (): unknown => pressed.reply.private(offerWords[pressed.language].expired);
        const offer = this.#offers.get(id);
        if (!offer) return expired();
        return inSlot(pressed, offer.target, (_, first) =>
          inSlot(pressed, targetNow(offer, first), (context, slot) => {
            const told = accepted(offer, choice, slot);
            return told ? book(context, ...told) : expired();
          }),
        );
      }),
      on(againRoute, (pressed, { entry, key, ...target }) =>
        inSlot(pressed, target, (context, slot) =>
          answer(context, repeatHand(db, context, slot, entry, key)),
        ),
      ),
    ];
  }

  #filled(context: Asking, slot: Slot, kind: FormKind, key: string): unknown {
    if (kind === 'typed')
      return this.typed(context, slot, context.fields(z.object({ phrase: z.string() })).phrase, key);
    const { language } = context;
    const filled = readForm(context.fields(filledSchema), slot);
    const impossible = filled && checkResult(filled.result, slot.before.rules);
    if (filled && !impossible) {
      const { result, statesRunners } = filled;
      return book(context, slot, { report: { kind: 'hand', result }, statesRunners, key });
    }
    const cause = impossible
      ? causeOf(impossible, language, inert)
      : settleWords[language].refusals.notSeated;
    return this.#giveBack(context, slot, kind, context.fields(draftSchema), cause);
  }

  #giveBack(
    context: Asking,
    slot: Slot,
    kind: FormKind,
    draft: Draft,
    cause: string,
    offers: Row[] = [],
  ): Promise<unknown> {
    const words = settleWords[context.language];
    const refusal = text(cause, small(words.notBooked));
    // A button has no room for a seating, and without it the wrong people would pay.
    if (slot.isReseated) return context.reply.private(view(refusal, ...offers));
    this.#drafts.set(context.interactionId, draft);
    const id = openFormRoute.id({ ...targetOf(context, slot), kind, draft: context.interactionId });
    return context.reply.private(
      view(refusal, ...offers, row(button(id, words.buttons.correct, { style: 'primary' }))),
    );
  }
}
