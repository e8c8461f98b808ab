import type { Actor } from '../../src/sandbox/index.js';
import { sheetsOf } from '../support/ledger.js';
import type { Chance } from '../support/random.js';

const GUESTS = ['Alois', 'Burgl', 'Hias', 'Kathi', 'Lenz'];
const GAMES = ['Solo', 'Wenz verloren', 'Solo Schneider', 'Ramsch verloren', 'Solo 4 Laufende'];

/** What the scorer of an evening at a real table does next. Some of it is refused, as for whoever sits out. */
export function scorersWish(actor: Actor, random: Chance) {
  const seat = () => actor.command('/settle', { players: GUESTS.slice(0, 4 + random(2)).join(', ') });
  if (sheetsOf(actor).length === 0) return seat;
  const hand = `${random.pick(GUESTS)} ${random.pick(GAMES)}`;
  const buttons = actor
    .messages()
    .flatMap((message) => message.buttons.map(({ customId }) => ({ customId, message })))
    .filter(({ customId }) => /^(entry\.undo|settle\.passed)/.test(customId));
  const lot = random(20);
  if (lot < 1) return () => actor.command('/evening end');
  if (lot < 2) return () => actor.command('/evening show');
  if (lot < 3) return seat;
  if (lot < 7) return () => actor.command('/settle', { hand, number: 1 + random(4) });
  if (lot >= 11 || buttons.length === 0) return () => actor.command('/settle', { hand });
  const { customId, message } = random.pick(buttons);
  return () => actor.click(customId, message);
}
