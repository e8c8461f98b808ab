import type { Translated } from './language.js';

const en = {
  commands: {
    language: 'The language of messages that everyone sees',
    treasurer: 'The role that may book and correct for anyone',
    role: 'Leave it out to have no treasurer',
    timezone: 'The time zone that days, months and years follow',
    zone: 'For example Europe/Berlin',
    unit: 'How amounts are shown',
    season: 'Start a new season on the leaderboard',
    seasonName: 'What to call it',
    rename: 'Give a guest another name',
    guest: 'A player without Discord',
    name: 'The new name',
    link: 'Count all that a guest has played for a member',
    member: 'Who the guest really is',
  },
  languages: { de: 'German', en: 'English', auto: 'That of whoever opens the table or evening' },
  units: { pfennig: 'Pfennig (play money)', euro: 'Euros', dollar: 'Dollars' },
  language: (name: string) => `Language of public messages: **${name}**`,
  treasurer: (role: string) => `${role} may now book and correct for anyone.`,
  noTreasurer: 'There is no treasurer role now.',
  timezone: (zone: string, now: string) => `Time zone: **${zone}**. It is now ${now} there.`,
  noSuchZone: (zone: string) =>
    `There is no time zone ${zone}. Pick one from the list, such as Europe/Berlin.`,
  unit: (name: string) => `Amounts are shown as: **${name}**. The bot never moves money.`,
  noCurrencies:
    'Because of Discord’s gambling policy, euros and dollars need the consent of whoever runs this bot (`ALLOW_CURRENCIES`).',
  season: (name: string) => `**${name}** has begun. Debts, statistics and earlier seasons stay.`,
  renamed: (before: string, now: string) => `${before} is now called **${now}**.`,
  badName: (most: number) => `A name has 1 to ${most} characters, and no comma.`,
  nameTaken: 'Another guest has that name already.',
  bot: 'A bot cannot be a player.',
};

const de: typeof en = {
  commands: {
    language: 'Die Sprache der Nachrichten, die alle sehen',
    treasurer: 'Die Rolle, die als Kassier für alle buchen und korrigieren darf',
    role: 'Ohne Angabe gibt es keinen Kassier',
    timezone: 'Die Zeitzone, nach der Tage, Monate und Jahre gehen',
    zone: 'Zum Beispiel Europe/Berlin',
    unit: 'Wie Beträge angezeigt werden',
    season: 'Eine neue Saison in der Rangliste anfangen',
    seasonName: 'Wie sie heißen soll',
    rename: 'Einem Gast einen anderen Namen geben',
    guest: 'Ein Spieler ohne Discord',
    name: 'Der neue Name',
    link: 'Alle Spiele eines Gasts einem Mitglied zurechnen',
    member: 'Wer der Gast in Wirklichkeit ist',
  },
  languages: { de: 'Deutsch', en: 'Englisch', auto: 'Die Sprache dessen, der Tisch oder Abend eröffnet' },
  units: { pfennig: 'Pfennig (Spielgeld)', euro: 'Euro', dollar: 'Dollar' },
  language: (name) => `Sprache der öffentlichen Nachrichten: **${name}**`,
  treasurer: (role) => `${role} darf jetzt für alle buchen und korrigieren.`,
  noTreasurer: 'Es gibt jetzt keine Kassier-Rolle.',
  timezone: (zone, now) => `Zeitzone: **${zone}**. Dort ist es jetzt ${now}.`,
  noSuchZone: (zone) => `Die Zeitzone ${zone} gibt es nicht. Wähl eine aus der Liste, etwa Europe/Berlin.`,
  unit: (name) => `Beträge erscheinen als: **${name}**. Der Bot bewegt nie Geld.`,
  noCurrencies:
    'Wegen Discords Glücksspiel-Richtlinie muss Euro und Dollar erlauben, wer diesen Bot betreibt (`ALLOW_CURRENCIES`).',
  season: (name) => `**${name}** hat begonnen. Schulden, Statistik und frühere Saisons bleiben.`,
  renamed: (before, now) => `${before} heißt jetzt **${now}**.`,
  badName: (most) => `Ein Name hat 1 bis ${most} Zeichen und kein Komma.`,
  nameTaken: 'So heißt schon ein anderer Gast.',
  bot: 'Ein Bot kann kein Spieler sein.',
};

export const setupWords: Translated<typeof en> = { en, de };
