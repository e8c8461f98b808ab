import { type Db, transaction } from '../../src/db/open.js';
import { handResult } from '../../src/engine/hand.js';
import { recordOf } from '../../src/engine/record.js';
import { DEFAULT_RULES as rules } from '../../src/engine/rules.js';
import { openEvening, updateEvening } from '../../src/ledger/evenings/evenings.js';
import { writeTurns } from '../../src/ledger/evenings/turn-store.js';
import { appending } from '../../src/ledger/journal/append.js';
import { fold, intoPot } from '../../src/sitting/fold.js';
import { turnAt } from '../../src/sitting/seating.js';
import { DAY, MINUTE } from '../../src/util/clock.js';
import type { PlayerId } from '../../src/util/ids.js';
import { seeded } from '../support/random.js';
import { BEGINNERS, dealtHand, selfPlay } from '../support/self-play.js';

const HANDS_TO_AN_EVENING = 80;

/** Ten years of evenings, every other one online. The regular misses none, and the others take turns. */
export function fillLedger(db: Db, serverId: string, people: PlayerId[], hands: number, now: number) {
  const [regular, ...others] = people;
  const random = seeded('ledger');
  const samples = Array.from({ length: 100 }, (_, seed) => selfPlay(dealtHand(seed), BEGINNERS))
    .filter(({ play }) => play)
    .map((hand) => ({ result: handResult(hand)!, record: recordOf(hand) }));
  const count = Math.ceil(hands / HANDS_TO_AN_EVENING);
  transaction(db, () => {
    for (let nth = 0; nth < count; nth++) {
      const at = Math.round(now - DAY - 3650 * DAY * (1 - (nth + 1) / count));
      const book = nth % 2 ? ('online' as const) : ('real' as const);
      const evening = openEvening(db, { serverId, channelId: '1', place: book, rules, language: 'de', at });
      const seating = [regular!, ...[0, 1, 2].map((seat) => others[(3 * nth + seat) % others.length]!)];
      const turns = Array.from({ length: HANDS_TO_AN_EVENING }, (_, position) => {
        const { result, record } = random.pick(samples);
        const place = { serial: position + 1, number: position + 1, book, at: at + position * MINUTE };
        return { record, ...place, ...turnAt(seating, { kind: 'hand', result, claims: [] }) };
      });
      writeTurns(db, evening, [], turns);
      appending(db, serverId, (append) => {
        for (const { turn, bookings } of fold(rules, turns).lines)
          for (const booking of bookings)
            append({
              ...{ eveningId: evening.id, turn: turn.serial, book, at: turn.at, ...booking },
              ...{ postings: booking.shares, pot: intoPot(booking) },
              record: book === 'online' ? turn.record : undefined,
            });
      });
      updateEvening(db, evening, { revision: turns.length + 1, endedAt: turns.at(-1)!.at });
    }
  });
}
