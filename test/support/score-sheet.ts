import type { Db } from '../../src/db/open.js';
import type { Rules } from '../../src/engine/rules.js';
import { DEFAULT_RULES } from '../../src/engine/rules.js';
import { realEveningsIn } from '../../src/ledger/evenings/evenings.js';
import { playOf, sittingOf } from '../../src/ledger/evenings/sittings.js';
import { directoryOf } from '../../src/ledger/players/directory.js';
import { playerOf } from '../../src/ledger/players/players.js';
import { claimRunners } from '../../src/ledger/score-sheet/claims.js';
import { endSheet } from '../../src/ledger/score-sheet/ending.js';
import { tellHand } from '../../src/ledger/score-sheet/hands.js';
import { seatListed } from '../../src/ledger/score-sheet/seating.js';
import { findSlot, positionsOf, type Target } from '../../src/ledger/score-sheet/slots.js';
import { undoEntry } from '../../src/ledger/score-sheet/undo.js';
import { changeSettings } from '../../src/ledger/settings.js';
import type { Attempt, Refusal } from '../../src/util/attempt.js';
import { MINUTE } from '../../src/util/clock.js';
import { balances } from './ledger.js';
import { reading } from './sitting.js';

export function done<Value>(attempt: Attempt<Value, Refusal>) {
  if (!attempt.ok) throw new Error(`Refused: ${attempt.refusal.code}`);
  return attempt.value;
}

/** An evening in a real database, kept by a manager who does not play, with no Discord. */
export class Scorer {
  readonly db;
  readonly serverId;
  #now = Date.parse('2026-03-06T19:00Z');

  constructor(db: Db, players: string, rules: Partial<Rules> = {}, serverId = '1') {
    this.db = db;
    this.serverId = serverId;
    changeSettings(db, serverId, { rules: { ...DEFAULT_RULES, ...rules } });
    if (players) this.seat(players);
  }

  /** Each comes two minutes after the last. */
  get request() {
    const at = (this.#now += 2 * MINUTE);
    const user = { id: '99', name: 'Wirt' };
    return {
      serverId: this.serverId,
      channelId: '2',
      language: 'de' as const,
      user,
      isManager: true,
      roleIds: [],
      at,
    };
  }

  get sitting() {
    return sittingOf(this.db, realEveningsIn(this.db, this.serverId, '2', 1)[0]!);
  }

  get balances() {
    return balances(this.db, this.serverId);
  }

  get numbers() {
    return this.sitting.turns.flatMap(({ number }) => number ?? []);
  }

  names(ids: readonly Parameters<typeof playerOf>[2][]) {
    return ids.map((id) => playerOf(this.db, this.serverId, id).name);
  }

  entryOf(number: number) {
    const { evening, turns } = this.sitting;
    return playOf(
      this.db,
      evening,
      turns.find((turn) => turn.number === number)!,
    )!;
  }

  people(names: string[]) {
    const { db, serverId } = this;
    return names.map((name) => directoryOf(db, serverId).called(name)[0]?.[0] ?? { name });
  }

  seat(players: string) {
    done(seatListed(this.db, this.request, this.people(players.split(' '))));
    return this;
  }

  tell(phrase: string, target: Target = {}) {
    const { request } = this;
    const slot = done(findSlot(this.db, request, target));
    const read = reading(phrase, this.names(positionsOf(slot)), slot.sitting.rules);
    done(tellHand(this.db, request, slot, { ...read, key: String(request.at) }));
    return this;
  }

  play(...phrases: string[]) {
    for (const phrase of phrases) this.tell(phrase);
    return this;
  }

  claim(runners: number) {
    done(claimRunners(this.db, this.request, this.entryOf(this.numbers.at(-1)!).id, runners));
    return this;
  }

  undo(number: number) {
    done(undoEntry(this.db, this.request, this.entryOf(number).id));
    return this;
  }

  end() {
    done(endSheet(this.db, this.request));
    return this;
  }
}
