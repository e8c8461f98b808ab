import type { Translated } from './language.js';

const en = {
  working: 'Going through the hand with open cards…',
  unknown: 'That hand is not in this server’s ledger, or its cards are not known.',
  hindsight: 'This is hindsight with all cards open. At the table nobody could know as much.',
  fromStart: (outcome: string) => `With perfect play by all four: ${outcome}.`,
  won: 'won',
  lost: 'lost',
  none: 'No single card changed the outcome.',
  cutShort: (trick: number) =>
    `There was no time to check all cards up to trick ${trick}. Press Review again for another try.`,
  ramsch: 'A Ramsch has no perfect play. Only the loser’s last way out is looked for.',
  better: (name: string, card: string, better: string) => `${name} played ${card}. Better: ${better}`,
  worth: (amount: string) => `worth ${amount}`,
  show: 'Show',
};

const de: typeof en = {
  working: 'Das Spiel wird mit offenen Karten nachgerechnet …',
  unknown: 'Dieses Spiel steht nicht im Buch dieses Servers, oder seine Karten sind nicht bekannt.',
  hindsight: 'Das ist hinterher und mit offenen Karten gerechnet. Am Tisch konnte das keiner wissen.',
  fromStart: (outcome) => `Wenn alle vier fehlerfrei spielen: ${outcome}.`,
  won: 'gewonnen',
  lost: 'verloren',
  none: 'Keine einzelne Karte hat den Ausgang geändert.',
  cutShort: (trick) =>
    `Die Zeit hat nicht für alle Karten bis zum ${trick}. Stich gereicht. „Nachkarteln“ versucht es noch einmal.`,
  ramsch: 'Im Ramsch gibt es kein fehlerfreies Spiel. Gesucht wird nur der letzte Ausweg des Verlierers.',
  better: (name, card, better) => `${name} spielt ${card}. Besser: ${better}`,
  worth: (amount) => `${amount} wert`,
  show: 'Zeigen',
};

export const reviewWords: Translated<typeof en> = { en, de };
