import type { Impossible } from '../engine/impossible.js';
import { earlyExit } from '../util/attempt.js';

/** Why a typed result or list of players is refused. A `word` is quoted as it was typed. */
export type PhraseRefusal =
  | Impossible
  | {
      readonly code:
        | 'empty'
        | 'playerMissing'
        | 'contractMissing'
        | 'outcomeMissing'
        | 'ramschUnclear'
        | 'ramschWon'
        | 'durchmarschLost'
        | 'amountsUnclear'
        | 'twoReadings';
    }
  | {
      readonly code:
        | 'unknownWord'
        | 'notAtTable'
        | 'sitsOut'
        | 'notWhole'
        | 'strayWord'
        | 'strayNumber'
        | 'countMissing'
        | 'playerTooMany'
        | 'namedTwice'
        | 'wrongSide';
      readonly word: string;
    }
  | { readonly code: 'whichPlayer' | 'whichWord'; readonly word: string; readonly among: readonly string[] }
  | {
      readonly code: 'wonAndLost' | 'twoContracts' | 'contradiction';
      readonly word: string;
      readonly other: string;
    }
  | { readonly code: 'tooLong' | 'amountTooLarge' | 'tooManyPoints'; readonly most: number }
  | { readonly code: 'nameTooLong'; readonly word: string; readonly most: number }
  | { readonly code: 'tableSize'; readonly count: number }
  | { readonly code: 'otherPrice'; readonly word: string; readonly sum: number }
  | { readonly code: 'notZeroSum'; readonly sum: number };

const exit = earlyExit<PhraseRefusal>();
export const { attempt } = exit;
export const refuse: (refusal: PhraseRefusal) => never = exit.refuse;
