import type { Translated } from './language.js';

const en = {
  erased: 'Erased player',
  guest: 'guest',
};

const de: typeof en = {
  erased: 'Gelöschter Spieler',
  guest: 'Gast',
};

export const playerWords: Translated<typeof en> = { en, de };
