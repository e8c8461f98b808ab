import { FEWEST_PLAYERS } from '../../../../engine/seats.js';
import { type EveningSitting, peopleOf } from '../../../../ledger/evenings/sittings.js';
import type { LastTime } from '../../../../ledger/score-sheet/seating.js';
import type { Language } from '../../../../locales/language.js';
import { seatingWords } from '../../../../locales/seating.js';
import { settleWords } from '../../../../locales/settle.js';
import type { Seating } from '../../../../sitting/seating.js';
import type { EveningId } from '../../../../util/ids.js';
import { button, LIMITS, type Row, row, rows, text, type View, view } from '../../../ui/components.js';
import { type Form, form, selectField } from '../../../ui/forms.js';
import type { Style } from '../../../ui/style.js';
import { small } from '../../../ui/text.js';
import { orderRoute, sameAgainRoute, seatingFormRoute } from '../routes.js';

/** Discord allows a form no more fields. */
export const PLACES_IN_FORM = 5;

export function seatingForm(sitting: EveningSitting, { names, language }: Style): Form {
  const words = settleWords[language];
  const known = peopleOf(sitting).slice(0, LIMITS.options);
  const places = Array.from({ length: Math.min(PLACES_IN_FORM, known.length) }, (_, at) =>
    selectField({
      name: `place${at + 1}`,
      label: at === 0 ? words.form.dealer : words.form.place(at + 1),
      optional: at >= FEWEST_PLAYERS,
      choices: known.map((id) => ({
        value: String(id),
        label: names.plain(id),
        default: id === sitting.seating[at],
      })),
    }),
  );
  return form(seatingFormRoute.id({ evening: sitting.evening.id }), words.buttons.seating, places);
}

export function orderText(order: Seating, { names }: Style): string {
  return order.map(names.inert).join(' → ');
}

/** A table too large for the form is put in order by pressing one name after another. */
export function orderView({ evening, seating }: EveningSitting, order: Seating, style: Style): View {
  const { names, language } = style;
  const words = seatingWords[language];
  const idOf = (next: Seating): string => orderRoute.id({ evening: evening.id, order: [...next] });
  const last = order.at(-1);
  const left = seating.filter((id) => !order.includes(id));
  return view(
    text(
      last === undefined ? settleWords[language].whoDeals : words.whoIsNext(names.inert(last)),
      small(orderText(order, style)),
    ),
    ...rows(
      left.map((id) => button(idOf([...order, id]), names.plain(id), { style: 'primary' })),
      3,
    ),
    row(last !== undefined && button(idOf([]), words.startOver)),
  );
}

export function sameAgainRow(evening: EveningId, language: Language): Row | undefined {
  return row(button(sameAgainRoute.id({ evening }), seatingWords[language].sameAgain));
}

export function lastTimeView({ evening, people }: LastTime, { names, language }: Style): View {
  const called = people.map(({ id }) => names.inert(id)).join(', ');
  return view(
    text(settleWords[language].refusals.noEvening, seatingWords[language].lastTime(called)),
    sameAgainRow(evening, language),
  );
}
