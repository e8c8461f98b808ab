import { COST } from './doubts.js';
import { isLittle, knownWord, listedWord, type Sense, typoSenses } from './lookup.js';
import { type Named, Names } from './names.js';
import { type Piece, piecesOf } from './pieces.js';
import type { PhraseRefusal } from './refusal.js';
import { JOINERS, type Token } from './token.js';
import { SECOND_MEANINGS } from './vocabulary.js';

/** One way to cut a phrase, or a part of it, into words with a meaning. */
interface Tokenized {
  readonly tokens: readonly Token[];
  readonly cost: number;
}

/** One way to read the next `length` pieces. */
interface Choice extends Tokenized {
  readonly length: number;
}

const MOST_CUTS = 24;
const STOP: Token = { kind: 'comma', text: '.', n: 0 };

/** The likeliest ways to understand the words of a phrase, the cheapest first. Which of them makes sense is found later. */
export function tokenize(text: string, players: readonly Named[]): Tokenized[] {
  const pieces = piecesOf(text);
  const names = new Names(players);
  const from = new Map<number, Tokenized[]>([[pieces.length, [{ tokens: [], cost: 0 }]]]);
  for (let start = pieces.length - 1; start >= 0; start--) {
    const stop = pieces[start]?.gap === 'stop' ? [STOP] : [];
    const cuts = choicesAt(pieces.slice(start), pieces[start - 1], names).flatMap((choice) =>
      (from.get(start + choice.length) ?? []).map((rest) => ({
        tokens: [...stop, ...choice.tokens, ...rest.tokens],
        cost: choice.cost + rest.cost,
      })),
    );
    from.set(start, cuts.sort((a, b) => a.cost - b.cost).slice(0, MOST_CUTS));
  }
  return from.get(0) ?? [];
}

/** The choices of the first rank that has any are the usual ones, and all later ones are fallbacks. */
function ranked(...ranks: Choice[][]): Choice[] {
  return ranks
    .filter(({ length }) => length > 0)
    .flatMap((choices, rank) =>
      choices.map((each) => ({ ...each, cost: each.cost + (rank && COST.fallback) })),
    );
}

/** A word is tried as a whole name, a known word, the beginning of a name, and then as a slip. */
function choicesAt(rest: readonly Piece[], before: Piece | undefined, names: Names): Choice[] {
  const [first, next] = rest;
  if (!first) return [];
  const [likely, unlikely] = longNames(rest, names);
  const whole = playerChoices([first], names.whole([first]), names);
  const known = knownChoices(rest, first, names);
  const mayBegin = whole.length === 0 && (known.length === 0 || mayBeName(before, first, next));
  const begun = mayBegin ? playerChoices([first], names.beginning([first]), names) : [];
  const second = SECOND_MEANINGS[first.text.toLowerCase()];
  // No article stands before a pause, or opens a phrase with "mit" after it.
  const isInitial =
    kindOf(first) === 'little' &&
    next !== undefined &&
    (/^[,;-]$/.test(next.text) || (!before && isAmong(next, JOINERS)));
  const single = [
    whole,
    ...(isInitial ? [begun, known] : [known, begun]),
    second ? [word([{ kind: second, text: first.text, n: 0 }])] : [],
  ];
  const isUnknown = single.every(({ length }) => length === 0);
  return ranked(...likely, ...(isUnknown ? [slipChoices(first, names)] : single), ...unlikely);
}

const BEFORE_A_NAME = ['with', 'and', 'plus', 'comma', 'ramsch', 'durchmarsch', 'jungfrau'];
const NEVER_AFTER_AN_ARTICLE = [
  'with',
  'and',
  'plus',
  'minus',
  'comma',
  'won',
  'lost',
  'wins',
  'loses',
  'pays',
];
const MAY_BEGIN_A_NAME = ['remark', 'gloom', 'he', 'we', 'court', 'up'];

const kindOf = ({ text }: Piece): string => listedWord(text)?.meanings[0]?.kind ?? '';

const isAmong = (piece: Piece | undefined, kinds: readonly string[]): boolean =>
  !piece || piece.type === 'number' || kinds.includes(kindOf(piece));

/** "a mit s" are initials, where "a Solo" is Bavarian and "hat s Solo" is nobody. */
function mayBeName(before: Piece | undefined, piece: Piece, next: Piece | undefined): boolean {
  const { text } = piece;
  const sense = listedWord(text);
  if (MAY_BEGIN_A_NAME.includes(kindOf(piece)) || /^[low]$/i.test(text)) return true;
  if (!sense || !isLittle(sense) || text.length > 2 || !isAmong(before, BEFORE_A_NAME)) return false;
  return /^[^a]$/i.test(text) || isAmong(next, NEVER_AFTER_AN_ARTICLE);
}

/** Names of several pieces, the longest first. "Anna Re" is less likely to mean Anna Reiter than Anna and a Re. */
function longNames(rest: readonly Piece[], names: Names): [likely: Choice[][], unlikely: Choice[][]] {
  const [likely, unlikely]: [Choice[][], Choice[][]] = [[], []];
  for (let length = Math.min(names.longest, rest.length); length > 1; length--) {
    const typed = rest.slice(0, length);
    const whole = names.whole(typed);
    const last = typed.at(-1);
    const endsInOwnWord = last?.type !== 'word' || knownWord(last.text) !== undefined;
    if (whole.length > 0) likely.push(playerChoices(typed, whole, names));
    else (endsInOwnWord ? unlikely : likely).push(playerChoices(typed, names.beginning(typed), names));
  }
  return [likely, unlikely];
}

function playerChoices(typed: readonly Piece[], players: readonly number[], names: Names): Choice[] {
  const text = typed.map((piece) => piece.text).join(' ');
  const among = players.map((each) => names.nameAt(each));
  const doubt: PhraseRefusal | undefined =
    among.length > 1 ? { code: 'whichPlayer', word: text, among } : undefined;
  return players.map((n) => ({
    length: typed.length,
    cost: 0,
    tokens: [{ kind: 'player', text, n, doubt }],
  }));
}

function knownChoices(rest: readonly Piece[], first: Piece, names: Names): Choice[] {
  const { text, type } = first;
  const [, second, third] = rest;
  if (type === 'number' || (type === 'fraction' && second && kindOf(second) === 'euro'))
    return [word([{ kind: 'number', text, n: Number(text.replace(',', '.')) }])];
  if (text === '-' && second?.gap !== 'none') return [word([{ kind: 'dash', text, n: 0 }])];
  // "Re-Supra" is one word, but "Kontra-Re-Supra" is three.
  const isPair = !first.hyphenated && second?.hyphenated && !third?.hyphenated;
  const pair = isPair ? listedWord(text + second.text) : undefined;
  if (pair) return [{ ...word(tokensOf(pair, `${text}-${second?.text ?? ''}`)), length: 2 }];
  const sense = knownWord(text);
  if (sense?.meanings[0]?.kind === 'me') return playerChoices([first], names.speaker(), names);
  if (sense) return [word(tokensOf(sense, text))];
  return /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u.test(text) ? [word([])] : [];
}

/** A name with the space before or after it left out: "seppmit", "annasolo". */
function runTogether(piece: Piece, names: Names): Choice[] {
  const named = (text: string): Token[] =>
    names.whole([{ ...piece, text }]).map((n) => ({ kind: 'player', text, n }));
  const known = (text: string): Token[] => {
    const sense = text.length > 2 ? knownWord(text) : undefined;
    return sense ? tokensOf(sense, text) : [];
  };
  return Array.from(piece.text).flatMap((_, cut) => {
    const halves = [piece.text.slice(0, cut), piece.text.slice(cut)];
    if (!halves.some((half) => named(half).length === 1)) return [];
    const parts = halves.map((half) => (named(half).length === 1 ? named(half) : known(half)));
    return parts.every(({ length }) => length > 0) ? [word(parts.flat())] : [];
  });
}

/** What an unknown word may have been meant as. If nothing is near, it is left out, but only to make an offer. */
function slipChoices(piece: Piece, names: Names): Choice[] {
  const { type, text } = piece;
  const code = type === 'mention' ? 'notAtTable' : type === 'fraction' ? 'notWhole' : 'unknownWord';
  const doubt: PhraseRefusal = { code, word: text };
  const skipped = word([{ kind: 'remark', text, n: 0, doubt }], COST.close);
  if (type !== 'word' || listedWord(text)) return [skipped];
  const slips = [
    ...playerChoices([piece], names.misspelt(piece), names),
    ...runTogether(piece, names),
    ...typoSenses(text).map((sense) =>
      word(tokensOf(sense, text).map((token) => ({ ...token, isTypo: true }))),
    ),
  ];
  const resembling = names.resembling(piece).map((n) => word([{ kind: 'player', text, n, doubt }]));
  const guesses = [...resembling, skipped].map((each) => ({ ...each, cost: each.cost + COST.fallback }));
  return [...slips, ...guesses];
}

const word = (tokens: readonly Token[], cost = 0): Choice => ({ length: 1, tokens, cost });

const tokensOf = ({ meanings }: Sense, text: string): Token[] =>
  meanings.map(({ kind, n = 0 }) => ({ kind, text, n }));
