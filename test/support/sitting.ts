import type { Report } from '../../src/engine/report.js';
import { DEFAULT_RULES, type Rules } from '../../src/engine/rules.js';
import { readPhrase } from '../../src/phrases/read.js';
import { fold, potOf, totalsOf } from '../../src/sitting/fold.js';
import { outcomeOf } from '../../src/sitting/reports.js';
import { holdersOf, turnAt } from '../../src/sitting/seating.js';
import type { Outcome, Turn } from '../../src/sitting/turn.js';
import { playerIdSchema } from '../../src/util/ids.js';

const NAMES = ['Anna', 'Sepp', 'Resi', 'Tom', 'Eva', 'Hans', 'Vroni', 'Max'];

export const idsOf = (names: string) =>
  names.split(' ').map((name) => playerIdSchema.parse(NAMES.indexOf(name) + 1));
const nameOf = (id: number) => NAMES[id - 1]!;
export const namesOf = (ids: readonly number[]) => ids.map(nameOf).join(' ');

export function reading(phrase: string, names: readonly string[], rules = DEFAULT_RULES) {
  const read = readPhrase(phrase, { players: names.map((name) => ({ name })), rules });
  if (!read.ok) throw new Error(`"${phrase}" is refused: ${read.refusal.code}`);
  return read.value satisfies { report: Report };
}

/** A score sheet on paper: the players clockwise from the first dealer, and hands as they are told. */
export class Paper {
  readonly turns: Turn[] = [];
  readonly rules: Rules;

  constructor(players: string, rules: Partial<Rules> = {}) {
    this.rules = { ...DEFAULT_RULES, ...rules };
    this.seat(players);
  }

  get sitting() {
    return fold(this.rules, this.turns);
  }

  get totals() {
    return Object.fromEntries(
      totalsOf(this.sitting.lines).map(({ player, amount }) => [nameOf(player), amount]),
    );
  }

  get pot() {
    return potOf(this.sitting);
  }

  seat(players: string) {
    this.turns.push(turnAt(idsOf(players), { kind: 'seated' }));
    return this;
  }

  note(outcome: Outcome) {
    this.turns.push(turnAt(this.sitting.seating, outcome));
    return this;
  }

  play(...phrases: string[]) {
    for (const phrase of phrases) {
      const { seating } = this.sitting;
      const positions = [...new Set([...holdersOf(seating), ...seating])];
      this.note(outcomeOf(reading(phrase, positions.map(nameOf), this.rules).report, positions));
    }
    return this;
  }

  claim(...claims: number[]) {
    const turn = this.turns.pop()!;
    this.turns.push({ ...turn, outcome: { ...turn.outcome, claims } as Outcome });
    return this;
  }
}
