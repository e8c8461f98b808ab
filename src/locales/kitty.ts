import type { Translated } from './language.js';

const en = {
  commands: {
    balance: 'What the kitty has, is owed and has spent',
    history: 'All that went into the kitty and out of it',
    fine: 'Fine one player or several, for the kitty',
    dues: 'Charge dues for the kitty',
    spend: 'Record what was paid for from the kitty',
    fined: 'Names with commas between them, or "all" for everyone at the table',
    charged: 'Names with commas between them; everyone at the table unless given',
    each: 'For each of them, in whole Pfennig or cents',
    amount: 'In whole Pfennig or cents',
    note: 'What it is for',
    paidBy: 'Who laid it out and is owed it; out of the box unless given',
  },
  kitty: 'Kitty',
  everyone: 'Everyone at the table',
  empty: 'Nothing has gone into the kitty yet.',
  inBox: 'In the box',
  owed: 'Still owed to it',
  owes: 'It still owes',
  assigned: 'Taken in, paid or not',
  spent: 'Spent',
  worth: 'Balance',
  howToPay: 'A treasurer records what is paid into the box with `/ledger debts` or `/ledger pay`.',
  toKitty: (amount: string) => `To the kitty: **${amount}**`,
  gainsToKitty: (amount: string) => `The winnings go to the kitty: **${amount}**`,
  paidIn: (name: string, amount: string) => `${name} paid ${amount} into the kitty`,
  paidOut: (name: string, amount: string) => `${name} was paid ${amount} from the kitty`,
  spentFromBox: (amount: string) => `${amount} spent from the kitty`,
  laidOut: (name: string, amount: string) => `${name} laid out ${amount} for the kitty`,
  refusals: {
    treasurersOnly: 'Only a treasurer can do that.',
    notYourTable:
      'Players can fine those at their own table, in its channel. Any other fine takes a treasurer.',
    noTable: 'Nobody sits at a table in this channel. Name the `players`.',
    notAPerson: 'Computer players have nothing to do with the kitty.',
    notInBox:
      'There is not that much in the box. Record what was paid in with `/ledger pay`, or say with `paid-by` who laid it out.',
  },
};

const de: typeof en = {
  commands: {
    balance: 'Was die Kasse hat, noch bekommt und ausgegeben hat',
    history: 'Alles, was in die Kasse ging und aus ihr heraus',
    fine: 'Eine Strafe in die Kasse, für einen oder mehrere',
    dues: 'Beiträge für die Kasse erheben',
    spend: 'Eine Ausgabe der Kasse eintragen',
    fined: 'Namen mit Komma dazwischen, oder „alle“ für alle am Tisch',
    charged: 'Namen mit Komma dazwischen; ohne Angabe alle am Tisch',
    each: 'Pro Person, in ganzen Pfennig oder Cent',
    amount: 'In ganzen Pfennig oder Cent',
    note: 'Wofür',
    paidBy: 'Wer es ausgelegt hat und zurückbekommt; ohne Angabe bar aus der Kasse',
  },
  kitty: 'Kasse',
  everyone: 'Alle am Tisch',
  empty: 'In die Kasse ist noch nichts gegangen.',
  inBox: 'Bar in der Kasse',
  owed: 'Steht noch aus',
  owes: 'Schuldet die Kasse noch',
  assigned: 'Einnahmen, bezahlt oder nicht',
  spent: 'Ausgaben',
  worth: 'Stand',
  howToPay: 'Was eingezahlt wird, trägt ein Kassier mit `/ledger debts` oder `/ledger pay` ein.',
  toKitty: (amount) => `In die Kasse: **${amount}**`,
  gainsToKitty: (amount) => `Der Gewinn geht in die Kasse: **${amount}**`,
  paidIn: (name, amount) => `${name} hat ${amount} in die Kasse gezahlt`,
  paidOut: (name, amount) => `${name} hat ${amount} aus der Kasse bekommen`,
  spentFromBox: (amount) => `${amount} aus der Kasse ausgegeben`,
  laidOut: (name, amount) => `${name} hat ${amount} für die Kasse ausgelegt`,
  refusals: {
    treasurersOnly: 'Das darf nur ein Kassier.',
    notYourTable:
      'Wer mitspielt, darf Strafen am eigenen Tisch eintragen, in dessen Kanal. Alle anderen trägt ein Kassier ein.',
    noTable: 'In diesem Kanal sitzt niemand am Tisch. Gib mit `players` an, wer zahlt.',
    notAPerson: 'Computer haben mit der Kasse nichts zu tun.',
    notInBox:
      'So viel ist nicht bar in der Kasse. Trag Einzahlungen mit `/ledger pay` ein, oder gib mit `paid-by` an, wer es ausgelegt hat.',
  },
};

export const kittyWords: Translated<typeof en> = { en, de };
