// Money that is no player's.
import type { Role } from './choices.js';
import type { Line } from './lines.js';
import { type SheetEntry, sumOf } from './sheet.js';
import { isPlain } from './totals.js';

/** A pot's column may say what is in it rather than what goes in. Then each row is off by the last level. */
export function withPotSteps(lines: Line[], pot: string | undefined): Line[] {
  if (pot === undefined) return lines;
  const steps = new Map<Line, Line>();
  let level = 0;
  for (const line of lines.filter(isPlain)) {
    const now = line.amounts.get(pot) ?? (sumOf(line.amounts.values()) === 0 ? level : 0);
    const amounts = new Map(line.amounts).set(pot, now - level);
    if (sumOf(amounts.values()) !== 0) return lines;
    if (now === level) amounts.delete(pot);
    steps.set(line, { ...line, amounts, zeros: line.zeros.filter((name) => name !== pot) });
    level = now;
  }
  return lines.map((line) => steps.get(line) ?? line);
}

/** Takes the pot's and the kitty's amounts, known by the `roles` of their names, out of the players'. */
export function withoutNonPlayers(entry: SheetEntry, roles: Map<string, Role>): SheetEntry {
  const [pot, kitty] = (['pot', 'kitty'] as const).map((wanted) =>
    sumOf([...roles].map(([name, role]) => (role === wanted && entry.amounts.get(name)) || 0)),
  );
  if (!pot && !kitty) return entry;
  const amounts = new Map([...entry.amounts].filter(([name]) => !roles.has(name)));
  return {
    ...entry,
    amounts,
    pot: pot === 0 ? undefined : pot,
    kitty: (entry.kitty ?? 0) + (kitty ?? 0) || undefined,
  };
}
