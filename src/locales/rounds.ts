import type { Translated } from './language.js';

const en = {
  bockRound: 'Bock round',
  ramschRound: 'Ramsch round',
  beginsBock: '🐐 That begins a Bock round.',
  left: (hands: number) => (hands === 1 ? '1 hand left' : `${hands} hands left`),
};

const de: typeof en = {
  bockRound: 'Bockrunde',
  ramschRound: 'Ramschrunde',
  beginsBock: '🐐 Das gibt eine Bockrunde.',
  left: (hands) => (hands === 1 ? 'noch 1 Spiel' : `noch ${hands} Spiele`),
};

export const roundWords: Translated<typeof en> = { en, de };
