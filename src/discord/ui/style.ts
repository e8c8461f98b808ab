import type { Stamp } from '../../ledger/journal/entries.js';
import { memberPlayer, seenMember } from '../../ledger/players/players.js';
import type { App } from '../app.js';
import type { Caller } from '../interactions/context.js';
import { type Display, privateDisplay, publicDisplay } from './display.js';
import { type Names, namesOf } from './names.js';

/** All that it takes to put a server's entries into words. */
export interface Style extends Display {
  readonly names: Names;
}

export function privateStyle(app: App, { serverId, language }: Pick<Caller, 'serverId' | 'language'>): Style {
  return { ...privateDisplay(app, serverId, language), names: namesOf(app.db, serverId, language) };
}

/** `language` holds until the server has set one. */
export function publicStyle(app: App, { serverId, language }: Pick<Caller, 'serverId' | 'language'>): Style {
  return privateStyle(app, { serverId, language: publicDisplay(app, serverId, language).language });
}

/** The caller as a player, stored from now on. */
export function stampOf({ db, clock }: App, { serverId, user }: Caller): Stamp & { by: number } {
  return { at: clock.now(), by: memberPlayer(db, serverId, { userId: user.id, name: user.name }).id };
}

/** The caller's player, if they have one. */
export function ownPlayer({ db }: App, { serverId, user }: Caller): number | undefined {
  return seenMember(db, serverId, { userId: user.id, name: user.name })?.id;
}
