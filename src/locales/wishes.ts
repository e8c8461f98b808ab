import type { Call, Wish } from '../table/table.js';
import type { Translated } from './language.js';

const en = {
  more: 'More…',
  title: 'For the next deal',
  how: 'A round begins if everyone is for it when the cards are dealt. Until then you can take it back.',
  rounds: { 'bock-round': 'a Bock round', 'ramsch-round': 'a Ramsch round' } satisfies Record<Call, string>,
  ask: {
    'bock-round': 'For a Bock round',
    'ramsch-round': 'For a Ramsch round',
    skip: 'Skip a hand',
  } satisfies Record<Wish, string>,
  withdraw: {
    'bock-round': 'No Bock round',
    'ramsch-round': 'No Ramsch round',
    skip: 'Play after all',
  } satisfies Record<Wish, string>,
  skipping: (names: string) => `Skipping the next hand: ${names}`,
  proposed: (round: string, names: string) => `For ${round}: ${names}. The others agree under **More…**`,
  agreed: (round: string) => `Everyone is for ${round}. It is called with the next deal.`,
};

const de: typeof en = {
  more: 'Mehr…',
  title: 'Fürs nächste Geben',
  how: 'Eine Runde gilt, wenn beim Geben alle dafür sind. Bis dahin kannst du es zurücknehmen.',
  rounds: { 'bock-round': 'eine Bockrunde', 'ramsch-round': 'eine Ramschrunde' },
  ask: { 'bock-round': 'Für Bockrunde', 'ramsch-round': 'Für Ramschrunde', skip: 'Einmal aussetzen' },
  withdraw: { 'bock-round': 'Doch kein Bock', 'ramsch-round': 'Doch kein Ramsch', skip: 'Doch mitspielen' },
  skipping: (names) => `Im nächsten Spiel nicht dabei: ${names}`,
  proposed: (round, names) => `Für ${round}: ${names}. Zustimmen geht unter **Mehr…**`,
  agreed: (round) => `Alle sind für ${round}. Mit dem nächsten Geben ist sie angesagt.`,
};

export const wishWords: Translated<typeof en> = { en, de };
