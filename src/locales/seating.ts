import type { Translated } from './language.js';

const en = {
  commands: {
    join: 'Seat one more player. The deal stays where it is',
    leave: 'Take a player off the score sheet. The deal stays where it is',
    newcomer: 'Who comes: an @mention or a name',
    after: 'Whom they follow, clockwise. Without one, they deal last',
    leaver: 'Who goes. Without one, you',
  },
  comes: 'Add player',
  goes: 'Remove player',
  name: 'Name',
  nameHint: 'A guest, or anyone who has played here',
  member: 'Or a member of the server',
  after: 'Sits to the left of',
  whoGoes: 'Who goes?',
  whoIsNext: (name: string) => `Who sits to the left of **${name}**?`,
  startOver: 'Start over',
  sameAgain: 'New evening, same players',
  lastTime: (names: string) => `Last time: ${names}`,
};

const de: typeof en = {
  commands: {
    join: 'Noch jemanden dazusetzen. Der Geber bleibt',
    leave: 'Jemanden vom Zettel nehmen. Der Geber bleibt',
    newcomer: 'Wer kommt: eine @Erwähnung oder ein Name',
    after: 'Nach wem im Uhrzeigersinn. Ohne Angabe gibt der Neue als Letzter',
    leaver: 'Wer geht. Ohne Angabe du',
  },
  comes: 'Jemand kommt',
  goes: 'Jemand geht',
  name: 'Name',
  nameHint: 'Ein Gast, oder wer hier schon gespielt hat',
  member: 'Oder ein Mitglied des Servers',
  after: 'Sitzt links von',
  whoGoes: 'Wer geht?',
  whoIsNext: (name) => `Wer sitzt links von **${name}**?`,
  startOver: 'Von vorn',
  sameAgain: 'Neuer Abend, gleiche Runde',
  lastTime: (names) => `Letztes Mal: ${names}`,
};

export const seatingWords: Translated<typeof en> = { en, de };
