import type { Language } from '../../locales/language.js';
import { priceWords } from '../../locales/price.js';
import { roundWords } from '../../locales/rounds.js';
import type { Standing } from '../../sitting/fold.js';
import { bockDoublings, bockHandsLeft } from '../../sitting/rounds.js';
import { present } from './components.js';

/** A line for each kind of round that runs: `Bock ×2: 3 hands left`. */
export function roundLines({ rounds, rules }: Standing, language: Language): string[] {
  const words = roundWords[language];
  const doublings = bockDoublings(rounds, rules);
  return present([
    doublings > 0 &&
      `🐐 **${priceWords[language].bock(doublings)} ×${2 ** doublings}**: ${words.left(bockHandsLeft(rounds, rules))}`,
    rounds.ramsch > 0 && `**${words.ramschRound}**: ${words.left(rounds.ramsch)}`,
  ]);
}
