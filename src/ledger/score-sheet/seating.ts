import { type Db, transaction } from '../../db/open.js';
import { canDeal, dealtBy, holdersOf, type Seating, skippers } from '../../sitting/seating.js';
import { ok, refused } from '../../util/attempt.js';
import type { EveningId, PlayerId } from '../../util/ids.js';
import { openEvening, realEveningsUnderWay } from '../evenings/evenings.js';
import { seatPlayers, skipNext } from '../evenings/plays.js';
import { type EveningSitting, peopleOf, sittingOf } from '../evenings/sittings.js';
import type { Stamp } from '../journal/entry.js';
import { guestPlayer, type Member, memberPlayer, playerOf, sameName } from '../players/players.js';
import { ownPlayer, type Request, stampOf } from '../players/rights.js';
import { settingsOf } from '../settings.js';
import { type OnSheet, sheetAt, sheetToWrite } from './access.js';
import { postSheet } from './announce.js';

/** Someone in a typed list: a member who was mentioned, or a name. */
export type Listed = Member | string;

/** A name is someone already on the sheet, if exactly one is called so, and otherwise a guest. */
export function playersListed(
  db: Db,
  serverId: string,
  list: readonly Listed[],
  sitting: EveningSitting | undefined,
): OnSheet<Seating> {
  const known = (sitting ? peopleOf(sitting) : []).map((id) => playerOf(db, serverId, id));
  const seating = list.map((listed) => {
    if (typeof listed !== 'string') return memberPlayer(db, serverId, listed).id;
    const [only, another] = known.filter(({ name }) => sameName(name, listed));
    return (only && !another ? only : guestPlayer(db, serverId, listed)).id;
  });
  return new Set(seating).size < seating.length ? refused('samePlayer') : ok(seating);
}

/** Members who have just sat down are mentioned, so that they can take themselves off. */
function seat(db: Db, sitting: EveningSitting, seating: Seating, stamp: Stamp): OnSheet {
  const { evening } = sitting;
  const newcomers = seating.filter((player) => !sitting.seating.includes(player));
  seatPlayers(db, sitting, seating, stamp);
  postSheet(
    db,
    evening,
    newcomers.flatMap((id) => playerOf(db, evening.serverId, id).userId ?? []),
  );
  return ok(undefined);
}

/** Starts an evening with these players, or changes who sits at the one under way. */
export function seatListed(db: Db, request: Request, list: readonly Listed[]): OnSheet {
  const { serverId, channelId, language } = request;
  return transaction(db, () => {
    const sheet = sheetToWrite(db, request);
    if (!sheet.ok && sheet.refusal.code !== 'noEvening') return sheet;
    const stamp = stampOf(db, request);
    const seating = playersListed(db, serverId, list, sheet.ok ? sheet.value : undefined);
    if (!seating.ok) return seating;
    const { rules } = settingsOf(db, serverId);
    const sitting = sheet.ok
      ? sheet.value
      : sittingOf(db, openEvening(db, { ...stamp, serverId, channelId, language, rules, place: 'real' }));
    return seat(db, sitting, seating.value, stamp);
  });
}

/** Another order of people who have been at the table this evening. */
export function rearrange(db: Db, request: Request, evening: EveningId, seating: Seating): OnSheet {
  return transaction(db, () => {
    const sheet = sheetToWrite(db, request, evening);
    if (!sheet.ok) return sheet;
    if (new Set(seating).size < seating.length) return refused('samePlayer');
    if (seating.some((player) => !peopleOf(sheet.value).includes(player))) return refused('notSeated');
    return seat(db, sheet.value, seating, stampOf(db, request));
  });
}

export function passDealTo(db: Db, request: Request, evening: EveningId, dealer: PlayerId): OnSheet {
  const sheet = sheetToWrite(db, request, evening);
  return sheet.ok ? rearrange(db, request, evening, dealtBy(sheet.value.seating, dealer)) : sheet;
}

/** One more player skips the next hand, or with none given nobody does. */
export function skipHand(db: Db, request: Request, evening: EveningId, player?: PlayerId): OnSheet {
  return transaction(db, () => {
    const sheet = sheetToWrite(db, request, evening);
    if (!sheet.ok) return sheet;
    const skipping = player === undefined ? [] : [...skippers(sheet.value), player];
    if (!canDeal(holdersOf(sheet.value.seating, skipping))) return refused('cannotSkip');
    skipNext(db, sheet.value, skipping, stampOf(db, request));
    postSheet(db, sheet.value.evening);
    return ok(undefined);
  });
}

const without = ({ seating }: EveningSitting, player: PlayerId): Seating =>
  seating.filter((other) => other !== player);

/** Anyone may take themselves off a sheet. Returns their player. */
export function leaveSheet(db: Db, request: Request, evening: EveningId): OnSheet<PlayerId> {
  return transaction(db, () => {
    const sheet = sheetAt(db, request, evening);
    if (!sheet.ok) return sheet;
    const player = ownPlayer(db, request);
    if (player === undefined || !sheet.value.seating.includes(player)) return refused('notOnSheet');
    seat(db, sheet.value, without(sheet.value, player), stampOf(db, request));
    return ok(player);
  });
}

export function takeOffAllSheets(db: Db, serverId: string, player: PlayerId, at: number): void {
  for (const evening of realEveningsUnderWay(db, serverId)) {
    const sitting = sittingOf(db, evening);
    if (sitting.seating.includes(player)) seatPlayers(db, sitting, without(sitting, player), { at });
  }
}
