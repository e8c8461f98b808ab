import type { Db } from '../../db/open.js';
import {
  allPlayers,
  type Player,
  playerOf,
  playersAndKitty,
  tidyName,
} from '../../ledger/players/players.js';
import { latestNotes } from '../../ledger/journal/notes.js';
import { kittyWords } from '../../locales/kitty.js';
import type { Language } from '../../locales/language.js';
import { playerWords } from '../../locales/players.js';
import { inert, mention, plain } from './text.js';
import type { PlayerId } from '../../util/ids.js';

/** Players' names by id. */
export interface Names {
  /** For a message: it formats, links and pings nothing. */
  readonly inert: (player: PlayerId) => string;
  /** For a label, a choice or a picture. */
  readonly plain: (player: PlayerId) => string;
}

function calledBy({ kind, name }: Player, language: Language): string {
  if (kind === 'erased') return playerWords[language].erased;
  if (kind === 'kitty') return kittyWords[language].kitty;
  return kind === 'computer' ? `🤖 ${name}` : name;
}

/** Names for these players. Among namesakes the one known longest is "Sepp", and the next "Sepp (2)". */
export function namesAmong(players: readonly Player[], language: Language): Names {
  const names = new Map<PlayerId, string>();
  const taken = new Set<string>();
  const looks = (name: string): string => tidyName(plain(name)).toLowerCase();
  for (const player of players.toSorted((a, b) => a.id - b.id)) {
    if (names.has(player.id)) continue;
    const called = calledBy(player, language);
    let name = called;
    for (let nth = 2; taken.has(looks(name)); nth++) name = `${called} (${nth})`;
    taken.add(looks(name));
    names.set(player.id, name);
  }
  const escaped = new Map<PlayerId, string>();
  return {
    inert(id) {
      const name = escaped.get(id) ?? inert(names.get(id) ?? '');
      escaped.set(id, name);
      return name;
    },
    plain: (id) => plain(names.get(id) ?? ''),
  };
}

/** Names for all of a server's players, so that each is called the same in every message. */
export function namesOf(db: Db, serverId: string, language: Language): Names {
  const players = playersAndKitty(db, serverId);
  const names = namesAmong(players, language);
  const ids = new Set(players.map(({ id }) => id));
  const linked = (id: PlayerId): PlayerId => (ids.has(id) ? id : playerOf(db, serverId, id).id);
  return { inert: (id) => names.inert(linked(id)), plain: (id) => names.plain(linked(id)) };
}

/** A user's words as a message has them and as a label does, and what stands there once AutoMod blocks them. */
export type Alias = Readonly<Record<keyof Names, { readonly text: string; readonly instead: string }>>;

function aliasOf(words: string, instead: string, userId?: string | null): Alias {
  return {
    inert: { text: inert(words), instead: userId ? mention(userId) : inert(instead) },
    plain: { text: plain(words), instead },
  };
}

/** A member becomes a mention, which AutoMod does not read. A guest or namesake keeps an initial, a note nothing. */
export function aliasesOf(db: Db, serverId: string): Alias[] {
  const aliases = new Map(latestNotes(db, serverId).map((note) => [note, aliasOf(note, '…')]));
  for (const { id, kind, name, userId } of allPlayers(db, serverId)) {
    const initial = /\p{L}/u.exec(name)?.[0];
    if (kind === 'erased' || !initial) continue;
    aliases.set(name, aliasOf(name, `${initial}… (${id})`, aliases.has(name) ? null : userId));
  }
  // Words without a letter could be taken for an amount.
  return [...aliases].flatMap(([words, alias]) => (/\p{L}/u.test(words) ? alias : []));
}
