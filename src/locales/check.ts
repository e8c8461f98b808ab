import { formatList } from './format.js';
import type { Language, Translated } from './language.js';

const inBold = (names: readonly string[], language: Language): string =>
  formatList(
    names.map((name) => `**${name}**`),
    language,
  );

const en = {
  commands: { check: 'Try what the bot can do in this channel' },
  testMessage: 'A test of this channel, gone in a moment',
  allWell: 'This channel is ready',
  notAllWell: 'Not everything works here',
  parts: {
    posting: { name: 'Posting', loss: 'No table can be played here, and no score sheet stays up to date.' },
    editing: { name: 'Editing', loss: 'Tables and score sheets fall behind.' },
    pictures: { name: 'Pictures', loss: 'Results and leaderboards come as text, and exports not at all.' },
    emojis: { name: 'Card emojis', loss: 'Cards are shown as text meanwhile, such as 🌰Ober.' },
    history: { name: 'Finding its messages', loss: 'After an outage, a message may appear twice.' },
    threads: { name: 'Threads', loss: 'No table can be played in this channel’s threads.' },
    backup: { name: 'Last backup', loss: 'There should be one a day. Please tell whoever runs the bot.' },
  },
  lacks: (names: readonly string[]) =>
    `The bot lacks the ${names.length > 1 ? 'permissions' : 'permission'} ${inBold(names, 'en')}.`,
  untried: 'not tried',
  permitted: 'permitted. To try one, run this check in it.',
  rejected: (answer: string) => `Discord refused it (error ${answer}).`,
  notDrawn: 'The bot cannot draw. Whoever runs it learns why from `schafkopf doctor`.',
  emojisMissing: (ready: number, all: number) => `${ready} of ${all} are uploaded. The bot keeps at it.`,
  noBackup: 'none yet. The first is due ten minutes after the bot’s start.',
  notDeleted: 'The test message could not be deleted. You may delete it yourself.',
};

const de: typeof en = {
  commands: { check: 'Ausprobieren, was der Bot in diesem Kanal kann' },
  testMessage: 'Ein Test dieses Kanals, gleich wieder weg',
  allWell: 'Dieser Kanal ist bereit',
  notAllWell: 'Hier geht noch nicht alles',
  parts: {
    posting: { name: 'Senden', loss: 'Hier kann kein Tisch spielen, und kein Zettel bleibt aktuell.' },
    editing: { name: 'Bearbeiten', loss: 'Tische und Zettel bleiben nicht aktuell.' },
    pictures: { name: 'Bilder', loss: 'Ergebnisse und Ranglisten kommen als Text, Exporte gar nicht.' },
    emojis: { name: 'Karten-Emojis', loss: 'Solange erscheinen Karten als Text, etwa 🌰Ober.' },
    history: {
      name: 'Nachrichten wiederfinden',
      loss: 'Nach einer Störung kann eine Nachricht doppelt erscheinen.',
    },
    threads: { name: 'Threads', loss: 'In den Threads dieses Kanals kann kein Tisch spielen.' },
    backup: {
      name: 'Letzte Sicherung',
      loss: 'Es sollte jeden Tag eine geben. Bitte sag dem Betreiber Bescheid.',
    },
  },
  lacks: (names) =>
    `Dem Bot ${names.length > 1 ? 'fehlen die Berechtigungen' : 'fehlt die Berechtigung'} ${inBold(names, 'de')}.`,
  untried: 'nicht probiert',
  permitted: 'erlaubt. Zum Ausprobieren starte den Test dort.',
  rejected: (answer) => `Discord hat abgelehnt (Fehler ${answer}).`,
  notDrawn: 'Der Bot kann nicht zeichnen. Den Grund nennt dem Betreiber `schafkopf doctor`.',
  emojisMissing: (ready, all) => `${ready} von ${all} sind hochgeladen. Der Bot bleibt dran.`,
  noBackup: 'noch keine. Die erste kommt zehn Minuten nach dem Start des Bots.',
  notDeleted: 'Die Testnachricht ließ sich nicht löschen. Du kannst sie selbst löschen.',
};

export const checkWords: Translated<typeof en> = { en, de };
