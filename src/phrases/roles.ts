import type { Token } from './tokens.js';

export const isJoiner = (token: Token | undefined): boolean =>
  token !== undefined && ['with', 'and', 'plus'].includes(token.kind);

/** What a doubling tells about whoever made it. */
const DOUBLERS: Partial<Record<Token['kind'], Token['kind']>> = {
  contra: 'opponent',
  supra: 'opponent',
  re: 'ally',
  resupra: 'ally',
  legenCount: 'bystander',
};

/** Roles are read from the shape of the phrase, a letter for each statement. */
const LETTERS: Partial<Record<Token['kind'], string>> = {
  player: 'P',
  and: '&',
  plus: '&',
  with: 'w',
  comma: ',',
  by: 'b',
  against: 'g',
  rufspiel: 'c',
  hochzeit: 'c',
  solo: 's',
  wenz: 's',
  geier: 's',
  bettel: 's',
  eichel: 's',
  gras: 's',
  herz: 's',
  schellen: 's',
};

const PHRASES = [
  // "gegen Sepp und Max", but not "gegen Annas Solo", where the declarer is not the first named.
  /gP(?:[&,]*P)*(?![&,]*P|[sc])/g,
  // "Kontra von Sepp"
  /DbP(?:&P)*/g,
  // "Anna Solo, Sepp spritzt". In "Anna mit Sepp Kontra" he is her partner, and may be in "Anna, Sepp Kontra".
  /(?<=P.*(?:[^P],|[sD]))P(?:&P)*D/g,
];

function withRolesIn(phrase: readonly Token[]): Token[] {
  const doubling = phrase.find(({ kind }) => kind in DOUBLERS);
  const role = (doubling && DOUBLERS[doubling.kind]) ?? 'opponent';
  const people = phrase.filter(({ kind }) => kind === 'player').map((token) => ({ ...token, kind: role }));
  if (!doubling) return people;
  // "Sepp und Max haben gelegt" is twice.
  return [...people, doubling.n === 1 ? { ...doubling, n: people.length } : doubling];
}

function rewritten(tokens: readonly Token[], pattern: RegExp): Token[] {
  const shape = tokens.map(({ kind }) => (kind in DOUBLERS ? 'D' : (LETTERS[kind] ?? '.'))).join('');
  return [...shape.matchAll(pattern)].reduceRight(
    (all, { index, 0: { length } }) =>
      all.toSpliced(index, length, ...withRolesIn(all.slice(index, index + length))),
    [...tokens],
  );
}

/** Sets apart the players who are named for something other than declaring. */
export function withRoles(tokens: readonly Token[]): Token[] {
  // What is left of "von" is as in "Solo von Anna".
  return PHRASES.reduce(rewritten, [...tokens]).filter(
    ({ kind }, at, all) => kind !== 'by' || all[at + 1]?.kind !== 'player',
  );
}
