import { type Db, snapshot } from '../../db/open.js';
import { differenceOf } from '../evenings/difference.js';
import { eveningOf } from '../evenings/evenings.js';
import { sittingOf } from '../evenings/sittings.js';
import { eveningEntries, type EveningRef } from '../journal/entries.js';
import { isOfTurn, stands } from '../journal/entry.js';

function faultIn(db: Db, ref: EveningRef): string | undefined {
  const { evening, turns, lines } = sittingOf(db, ref);
  const booked = eveningEntries(db, ref);
  const { surplus, missing } = differenceOf(booked.filter(isOfTurn).filter(stands), lines);
  if (surplus.length + missing.length > 0) return 'its entries differ from what its hands come to';
  const given = [...turns.map(({ serial }) => serial), ...booked.map(({ revision }) => revision ?? 0)];
  return given.some((number) => number > evening.revision)
    ? 'its revision is behind its turns or entries'
    : undefined;
}

/** An evening's entries must be what its turns come to. */
export function eveningFault(db: Db, ref: EveningRef): string | undefined {
  try {
    // An evening of format 2 stores its turns when first read, which a snapshot cannot.
    if (eveningOf(db, ref).revision === 0) sittingOf(db, ref);
    return snapshot(db, () => faultIn(db, ref));
  } catch {
    return 'it cannot be read';
  }
}
