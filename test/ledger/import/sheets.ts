import type { Choices } from '../../../src/ledger/import/sheet/choices.js';
import { readSheet } from '../../../src/ledger/import/sheet/read.js';
import type { Sheet } from '../../../src/ledger/import/sheet/sheet.js';

export const CALENDAR = { zone: 'Europe/Berlin', now: Date.parse('2026-10-01T12:00:00Z') };

export function balancesOf({ entries }: Sheet, payments = false) {
  const sums = new Map<string, number>();
  for (const [name, amount] of entries
    .filter(({ kind }) => (kind === 'payment') === payments)
    .flatMap(({ amounts }) => [...amounts])) {
    sums.set(name, (sums.get(name) ?? 0) + amount);
  }
  return Object.fromEntries(sums);
}

/** What a test wants to know of a sheet, which may be indented. */
export function read(text: string, choices: Choices = {}) {
  const outcome = readSheet(text.replace(/^\n/, '').replace(/^ +/gm, ''), CALENDAR, choices);
  if (!outcome.ok) return { problem: outcome.refusal };
  const { reading, doubts } = outcome.value;
  return {
    ...reading,
    balances: balancesOf(reading),
    paid: balancesOf(reading, true),
    unusual: Object.fromEntries(
      reading.parts.filter(({ among }) => among === 'rows').map(({ number, role }) => [number, role]),
    ),
    columns: reading.parts.filter(({ among }) => among === 'columns').map(({ role }) => role),
    doubts: doubts.map(({ about }) => about),
    times: reading.entries.map(({ at }) => at && new Date(at).toISOString().slice(0, 16)),
  };
}
