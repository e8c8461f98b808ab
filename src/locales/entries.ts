import type { Translated } from './language.js';

const en = {
  kinds: {
    hand: 'Hand',
    stock: 'All pay into the Stock',
    'thrown-in': 'Thrown in',
    'pot-won': 'Stock won',
    'pot-doubled': 'Stock doubled',
    'pot-returned': 'Stock handed back',
    amounts: 'Plain amounts',
    runners: 'Runners put right',
    payment: 'Payment',
    imported: 'Imported hand',
    opening: 'Opening balances',
    reversal: 'Reversal',
    'bock-round': 'A Bock round is called',
    'ramsch-round': 'A Ramsch round is called',
  },
  paid: (from: string, to: string, amount: string) => `${from} paid ${to} ${amount}`,
  reverses: (entry: number) => `Reversal of no. ${entry}`,
  corrects: (entry: number) => `corrects no. ${entry}`,
  number: (entry: number) => `No. ${entry}`,
  theBot: 'the bot',
};

const de: typeof en = {
  kinds: {
    hand: 'Spiel',
    stock: 'Alle zahlen in den Stock',
    'thrown-in': 'Zusammengeworfen',
    'pot-won': 'Stock gewonnen',
    'pot-doubled': 'Stock aufgedoppelt',
    'pot-returned': 'Stock zurückgegeben',
    amounts: 'Freie Beträge',
    runners: 'Laufende berichtigt',
    payment: 'Zahlung',
    imported: 'Importiertes Spiel',
    opening: 'Anfangsstände',
    reversal: 'Storno',
    'bock-round': 'Bockrunde angesagt',
    'ramsch-round': 'Ramschrunde angesagt',
  },
  paid: (from, to, amount) => `${from} hat ${to} ${amount} gezahlt`,
  reverses: (entry) => `Storno von Nr. ${entry}`,
  corrects: (entry) => `korrigiert Nr. ${entry}`,
  number: (entry) => `Nr. ${entry}`,
  theBot: 'dem Bot',
};

export const entryWords: Translated<typeof en> = { en, de };
