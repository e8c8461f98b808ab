import { describe, expect, test } from 'vitest';
import { read } from './sheets.js';

const BALANCES = { Vroni: 150, Hias: -60, Wast: -20, Zenzi: -70 };

const HANDS = {
  'nothing but names and amounts': `
    Vroni,Hias,Wast,Zenzi
    20,20,-20,-20
    150,-50,-50,-50
    -20,-30,50,0`,
  'a title, a subtitle and a signature': `
    Stammtisch "Zum Ochsen", Saison 2025/26
    Tarif: 10/20/50;;;

    Nr.;Vroni;Hias;Wast;Zenzi
    1;20;20;-20;-20
    2;150;-50;-50;-50
    3;-20;-30;50;

    geschrieben von Hias, 3 Spiele`,
  'declarer, price and runners beside the amounts': `
    Geber;Spieler;Partner;Spiel;Laufende;Preis;Vroni;Hias;Wast;Zenzi;Bemerkung
    Zenzi;Vroni;Hias;Sauspiel;0;20;20;20;-20;-20;"knapp; 61 Augen"
    Vroni;Vroni;;Solo;0;50;150;-50;-50;-50;
    Hias;Wast;;Strafe;3;50;-20;-30;50;0;"zwei
    Zeilen"`,
  'a check column and a totals row on top': `
    ;Vroni;Hias;Wast;Zenzi;Kontrolle
    Gesamt;150;-60;-20;-70;0
    1;20;20;-20;-20;0
    2;150;-50;-50;-50;0
    3;-20;-30;50;0;0`,
  'subtotals for each evening, then statistics': `
    Datum;Vroni;Hias;Wast;Zenzi
    6.3.26;20;20;-20;-20
    ;150;-50;-50;-50
    Zwischensumme;170;-30;-70;-70
    13.3.26;-20;-30;50;0
    Summe 13.3.;-20;-30;50;0
    Endstand;150;-60;-20;-70
    Schnitt;50;-20;-6,67;-23,33
    Platz;1;3;2;4`,
  'headings repeated in another order': `
    Freitag, 6. März 2026
    Vroni;Hias;Wast;Zenzi
    20;20;-20;-20
    150;-50;-50;-50

    Freitag, 13. März 2026
    Wast;Zenzi;Vroni;Hias
    50;-;-20;-30`,
  'standings beside the hands': `
    Nr;Vroni;Hias;Wast;Zenzi;Stand Vroni;Stand Hias;Stand Wast;Stand Zenzi
    1;20;20;-20;-20;20;20;-20;-20
    2;150;-50;-50;-50;170;-30;-70;-70
    3;-20;-30;50;0;150;-60;-20;-70`,
  'a Markdown table': `
    | Game | Vroni | Hias | Wast | Zenzi |
    |------|------:|-----:|-----:|------:|
    | 1 | +20 | +20 | −20 | −20 |
    | 2 | +150 | −50 | −50 | −50 |
    | 3 | −20 | −30 | +50 | ±0 |`,
  'columns lined up with spaces': `
    Vroni   Hias   Wast  Zenzi
       20     20    -20    -20
      150    -50    -50    -50
      -20    -30     50      0`,
  'dollars as an accountant writes them': `
    Date,Vroni,Hias,Wast,Zenzi
    "Mar 6, 2026", $0.20 , $0.20 , $(0.20), $(0.20)
    "Mar 6, 2026", $1.50 ,($0.50),-$0.50,$-0.50
    "Mar 13, 2026", $(0.20), $(0.30), $0.50 , $-   `,
  'decimal commas in quotes between commas': `
    Vroni,Hias,Wast,Zenzi
    "0,20","0,20","-0,20","-0,20"
    "1,50","-0,50","-0,50","-0,50"
    "0,20-","0,30-","0,50","0,00"`,
  'the unit in the headings': `
    sep=;
    Vroni (€);Hias (€);Wast (€);Zenzi (€)
    0,2;0,2;-0,2;-0,2
    1,5;-0,5;-0,5;-0,5
    -0,2;-0,3;0,5;0`,
  'a row of units under the headings': `
    Datum;Vroni;Hias;Wast;Zenzi
    ;EUR;EUR;EUR;EUR
    06.03.2026;1;-1;;
    06.03.2026;0,70;0,70;-0,70;-0,70
    06.03.2026;-0,20;-0,30;0,50;`,
  'a heading over the headings, and rows prepared for later': `
    ;;Spieler;;;
    Nr;Spiel;Vroni;Hias;Wast;Zenzi
    1;Rufspiel;20;20;-20;-20
    2;zusammengeworfen;0;0;0;0
    3;Solo;150;-50;-50;-50
    4;Strafe;-20;-30;50;
    5;;;;;
    6;;;;;
    ;;150;-60;-20;-70`,
  'the total once more, in euros': `
    ;Vroni;Hias;Wast;Zenzi
    ;20;20;-20;-20
    ;150;-50;-50;-50
    ;-20;-30;50;0
    Summe;150;-60;-20;-70
    in Euro;1,50;-0,60;-0,20;-0,70`,
  'a comment that speaks of the total': `
    Vroni;Hias;Wast;Zenzi;Kommentar
    20;20;-20;-20;Stand war knapp
    150;-50;-50;-50;bestes Ergebnis heute
    -20;-30;50;0;`,
  'a column of numbers under a heading that we do not know': `
    Maß;Vroni;Hias;Wast;Zenzi
    2;20;20;-20;-20
    3;150;-50;-50;-50
    5;-20;-30;50;0`,
  'the answers of a web form': `
    Zeitstempel,Was,Vroni,Hias,Wast,Zenzi
    2026/03/06 8:15:02 PM GMT+1,Sauspiel,20,20,-20,-20
    2026/03/06 8:21:40 PM GMT+1,Solo,150,-50,-50,-50
    2026/03/06 8:30:00 PM GMT+1,Strafe,-20,-30,50,0`,
  'a column for each hand': `
    Spieler;1;2;3;Summe
    Vroni;20;150;-20;150
    Hias;20;-50;-30;-60
    Wast;-20;-50;50;-20
    Zenzi;-20;-50;;-70
    Summe;0;0;0;0`,
  'a column for each evening': `
    ;6.3.2026;13.3.2026;20.3.2026
    Vroni;0,20;1,50;-0,20
    Hias;0,20;-0,50;-0,30
    Wast;-0,20;-0,50;0,50
    Zenzi;-0,20;-0,50;`,
  'a pot that is paid into and won': `
    Vroni;Hias;Wast;Zenzi;Stock
    -10;-10;-10;-10;40
    30;30;-10;-10;-40
    130;-80;0;-50;`,
};

const LISTS = {
  'no headings': 'Vroni;150\nHias;-60\nWast;-20\nZenzi;-70',
  'colons, as in a chat': 'Vroni: +1,50 €\nHias: -0,60 €\nWast: -0,20 €\nZenzi: -0,70 €',
  'ranks, counts and a total': `
    Jahreswertung 2025
    Platz;Name;Spiele;Saldo;Schnitt
    1.;Vroni;30;1,50 €;0,05 €
    2.;Wast;20;-0,20 €;-0,01 €
    3.;Hias;30;-0,60 €;-0,02 €
    4.;Zenzi;35;-0,70 €;-0,02 €
    ;Summe;115;0,00 €;`,
  'the amount first': 'balance,player\n-60,Hias\n150,Vroni\n-20,Wast\n-70,Zenzi',
  'one row of standings': ';Vroni;Hias;Wast;Zenzi\nStand;150;-60;-20;-70',
};

describe('three hands come to the same balances, beyond doubt', () => {
  test.each(Object.entries(HANDS))('with %s', (_, text) => {
    const sheet = read(text);
    expect(sheet).toMatchObject({ doubts: [], layout: 'hands', entries: { length: 3 } });
    expect(sheet).toHaveProperty('balances', BALANCES);
  });
});

describe('a list of balances is one opening entry', () => {
  test.each(Object.entries(LISTS))('with %s', (_, text) => {
    const sheet = read(text);
    expect(sheet).toMatchObject({ doubts: [], entries: [{ kind: 'opening' }] });
    expect(sheet).toHaveProperty('balances', BALANCES);
  });
});

describe('standings are booked as the steps between them', () => {
  test.each([
    'Vroni;Hias;Wast;Zenzi\n0;0;0;0\n20;20;-20;-20\n170;-30;-70;-70\n150;-60;-20;\n',
    'Nr;Vroni;Hias;Wast;Zenzi\n3;150;-60;-20;-70\n2;170;-30;-70;-70\n1;20;20;-20;-20',
    ';Vroni;Hias;Wast;Zenzi\n;20;20;-20;-20\n;170;-30;-70;-70\n;150;-60;-20;-70\nEndstand;150;-60;-20;-70',
    'Name;1;2;3\nVroni;20;170;150\nHias;20;-30;-60\nWast;-20;-70;-20\nZenzi;-20;-70;-70',
  ])('%j', (text) => {
    expect(read(text, { running: true })).toMatchObject({ balances: BALANCES, entries: { length: 3 } });
  });
});

test('what was brought forward is no hand, and is not booked again on the next page', () => {
  const sheet = read(`
    ;Vroni;Hias;Wast;Zenzi
    Übertrag;100;-30;-30;-40
    1;20;20;-20;-20
    Übertrag;120;-10;-50;-60
    2;30;-50;30;-10`);
  expect(sheet).toMatchObject({ balances: BALANCES, unusual: { 2: 'opening', 4: 'total' } });
  expect(sheet).toMatchObject({ entries: [{ kind: 'opening' }, { kind: 'hand' }, { kind: 'hand' }] });
});

test('a player may be called like a column', () => {
  const sheet = read('Nr;Tag;Max;Hans Tisch;Stock\n1;10;10;-10;-10\n2;-50;150;-50;-50\n3;20;-20;20;-20');
  expect(sheet).toHaveProperty('balances', { Tag: -20, Max: 140, 'Hans Tisch': -40, Stock: -80 });
});

test('a name keeps its spelling, and one player is one player in any case', () => {
  const sheet = read(`
    =Sepp;'@Resi;"Huber; Max";李
    10;10;-10;-10
    =sepp;'@Resi;"Huber; Max";李
    10;10;-10;-10`);
  expect(sheet).toHaveProperty('balances', { '=Sepp': 20, '@Resi': 20, 'Huber; Max': -20, 李: -20 });
});
