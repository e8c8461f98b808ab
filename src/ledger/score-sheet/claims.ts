import { type Db, transaction } from '../../db/open.js';
import { NO_CLAIMS, type OpenClaims, openClaims } from '../../sitting/claims.js';
import { ok, refused } from '../../util/attempt.js';
import type { EntryId } from '../../util/ids.js';
import { must } from '../../util/must.js';
import { revise } from '../evenings/revise.js';
import { type EveningSitting, lastDeal, sittingOfEntry } from '../evenings/sittings.js';
import { type Entry, isOfTurn } from '../journal/entry.js';
import { type Asker, type Request, stampOf } from '../players/rights.js';
import { entryToChange, type OnSheet } from './access.js';
import { postReceipt } from './announce.js';

export function claimsOn(sitting: EveningSitting, entry: Entry): OpenClaims {
  const turn = lastDeal(sitting);
  const isOpen = entry.kind === 'hand' && !entry.undone && turn?.serial === entry.turn;
  return isOpen && entry.rules && turn?.outcome.kind === 'hand'
    ? openClaims(turn.outcome, entry.rules)
    : NO_CLAIMS;
}

/** What the asker can still say about a hand's runners. */
export function findClaims(
  db: Db,
  asker: Asker,
  id: EntryId,
): OnSheet<OpenClaims & { readonly sitting: EveningSitting }> {
  const entry = entryToChange(db, asker, id);
  if (!entry.ok) return entry;
  if (!isOfTurn(entry.value)) return refused('tooLate');
  const sitting = sittingOfEntry(db, entry.value);
  const claims = claimsOn(sitting, entry.value);
  return claims === NO_CLAIMS ? refused('tooLate') : ok({ ...claims, sitting });
}

/** Says how many runners the last hand really had. */
export function claimRunners(db: Db, request: Request, id: EntryId, runners: number): OnSheet {
  return transaction(db, () => {
    const claims = findClaims(db, request, id);
    if (!claims.ok) return claims;
    const { more, fewer, sitting } = claims.value;
    if (![...more, ...fewer].includes(runners)) return refused('unchanged');
    const turns = sitting.turns.map((turn) =>
      turn === lastDeal(sitting) && turn.outcome.kind === 'hand'
        ? { ...turn, outcome: { ...turn.outcome, claims: [...turn.outcome.claims, runners] } }
        : turn,
    );
    const claim = revise(db, sitting, turns, stampOf(db, request)).find(({ kind }) => kind === 'runners');
    postReceipt(db, request, must(claim, 'the entry of a claim').id, sitting.evening);
    return ok(undefined);
  });
}
