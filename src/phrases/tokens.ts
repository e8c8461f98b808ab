import { isLittle, knownWord, listedWord, type Sense, typoSenses } from './lookup.js';
import { type Named, Names } from './names.js';
import { type Piece, piecesOf } from './pieces.js';
import type { PhraseRefusal } from './refusal.js';
import type { Kind } from './vocabulary.js';

/** What the grammar makes of several words: "mit 3", "72 Augen", "nicht schwarz". */
type Derived = 'runnerCount' | 'pointCount' | 'legenCount' | 'notSchwarz' | 'noContra' | 'noJungfrau';

/** A `player` is whom the result is about. The others are only said to have played against them, or doubled. */
type Person = 'player' | 'opponent' | 'ally' | 'bystander';

export interface Token {
  readonly kind: Kind | Derived | Person | 'unread';
  /** As typed, for a refusal to quote. */
  readonly text: string;
  /** A number's value, or a player's position in the list. */
  readonly n: number;
  readonly isTypo?: boolean;
  /** Why an `unread` token means nothing. */
  readonly refusal?: PhraseRefusal;
}

/** One way to read a whole phrase. `detours` counts the places where it passes over the first choice. */
interface Tokenized {
  readonly tokens: readonly Token[];
  readonly detours: number;
}

/** One way to read the next `length` pieces. */
interface Choice {
  readonly length: number;
  readonly tokens: readonly Token[];
}

const MOST_READINGS = 64;

/**
 * The ways to read a phrase, the most direct first. There is more than one only where a name is also a known
 * word or part of a longer name: "Schneider" is a player first, and the margin if that makes no sense.
 */
export function tokenize(text: string, players: readonly Named[]): Tokenized[] {
  const pieces = piecesOf(text);
  const names = new Names(players);
  const from = new Map<number, Tokenized[]>([[pieces.length, [{ tokens: [], detours: 0 }]]]);
  for (let start = pieces.length - 1; start >= 0; start--) {
    const choices = choicesAt(pieces.slice(start), pieces[start - 1], names);
    const readings = choices.flatMap((choice, rank) =>
      (from.get(start + choice.length) ?? []).map((rest) => ({
        tokens: [...choice.tokens, ...rest.tokens],
        detours: rest.detours + Math.min(rank, 1),
      })),
    );
    from.set(start, readings.sort((a, b) => a.detours - b.detours).slice(0, MOST_READINGS));
  }
  return from.get(0) ?? [];
}

/** A word is tried as a whole name, a known word, the beginning of a name, and then as a typo. */
function choicesAt(rest: readonly Piece[], before: Piece | undefined, names: Names): Choice[] {
  const [first, next] = rest;
  if (!first) return [];
  const [likely, unlikely] = longNames(rest, names);
  const whole = playerChoice([first], names.whole([first]), names);
  const known = knownChoice(rest, first, names);
  const mayBegin = whole.length === 0 && (known.length === 0 || mayBeInitials(before, first, next));
  const begun = mayBegin ? playerChoice([first], names.beginning([first]), names) : [];
  const single = [...whole, ...known, ...begun];
  return [...likely, ...(single.length > 0 ? single : [guess(first)]), ...unlikely];
}

const BEFORE_A_NAME = ['with', 'and', 'plus', 'comma', 'ramsch', 'durchmarsch', 'jungfrau'];
const NEVER_AFTER_AN_ARTICLE = ['with', 'and', 'plus', 'minus', 'comma', 'won', 'lost'];

const isAmong = (piece: Piece | undefined, kinds: readonly string[]): boolean =>
  !piece || piece.type === 'number' || kinds.includes(listedWord(piece.text)?.meanings[0]?.kind ?? '');

/** "a mit s" are initials, where "a Solo" is Bavarian and "hat s Solo" is nobody. */
function mayBeInitials(before: Piece | undefined, { text }: Piece, next: Piece | undefined): boolean {
  const sense = listedWord(text);
  if (!sense || !isLittle(sense) || text.length > 2 || !isAmong(before, BEFORE_A_NAME)) return false;
  return /^[^a]$/i.test(text) || isAmong(next, NEVER_AFTER_AN_ARTICLE);
}

/** Names of several pieces, the longest first. "Anna Re" is less likely to mean Anna Reiter than Anna and a Re. */
function longNames(rest: readonly Piece[], names: Names): [likely: Choice[], unlikely: Choice[]] {
  const [likely, unlikely]: [Choice[], Choice[]] = [[], []];
  for (let length = Math.min(names.longest, rest.length); length > 1; length--) {
    const typed = rest.slice(0, length);
    const whole = names.whole(typed);
    const last = typed.at(-1);
    const endsInOwnWord = last?.type !== 'word' || knownWord(last.text) !== undefined;
    if (whole.length > 0) likely.push(...playerChoice(typed, whole, names));
    else (endsInOwnWord ? unlikely : likely).push(...playerChoice(typed, names.beginning(typed), names));
  }
  return [likely, unlikely];
}

function playerChoice(typed: readonly Piece[], players: readonly number[], names: Names): Choice[] {
  const text = typed.map((piece) => piece.text).join(' ');
  const [n, another] = players;
  if (n === undefined) return [];
  const token: Token =
    another === undefined
      ? { kind: 'player', text, n }
      : unread({ code: 'whichPlayer', word: text, among: players.map((each) => names.nameAt(each)) });
  return [{ length: typed.length, tokens: [token] }];
}

function knownChoice(rest: readonly Piece[], first: Piece, names: Names): Choice[] {
  if (first.type === 'number')
    return [{ length: 1, tokens: [{ kind: 'number', text: first.text, n: Number(first.text) }] }];
  // "Re-Supra" is one word, but "Kontra-Re-Supra" is three.
  const [, second, third] = rest;
  const isPair = !first.hyphenated && second?.hyphenated && !third?.hyphenated;
  const pair = isPair ? listedWord(first.text + second.text) : undefined;
  if (pair) return [{ length: 2, tokens: tokensOf(pair, `${first.text}-${second?.text ?? ''}`) }];
  const sense = knownWord(first.text);
  if (sense?.meanings[0]?.kind === 'me') return playerChoice([first], names.speaker(), names);
  return sense ? [{ length: 1, tokens: tokensOf(sense, first.text) }] : [];
}

function guess({ type, text }: Piece): Choice {
  const senses = type === 'word' && !listedWord(text) ? typoSenses(text) : [];
  const [only, another] = senses;
  if (only && !another)
    return { length: 1, tokens: tokensOf(only, text).map((token) => ({ ...token, isTypo: true })) };
  const refusal: PhraseRefusal = only
    ? { code: 'whichWord', word: text, among: senses.slice(0, 3).map(({ word }) => word) }
    : {
        code: type === 'mention' ? 'notAtTable' : type === 'fraction' ? 'notWhole' : 'unknownWord',
        word: text,
      };
  return { length: 1, tokens: [unread(refusal)] };
}

const tokensOf = ({ meanings }: Sense, text: string): Token[] =>
  meanings.map(({ kind, n = 0 }) => ({ kind, text, n }));

const unread = (refusal: PhraseRefusal & { word: string }): Token => ({
  kind: 'unread',
  text: refusal.word,
  n: 0,
  refusal,
});
