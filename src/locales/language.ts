export const LANGUAGES = ['de', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * One area's sentences in every language. Each file in this folder writes `en`, then `de: typeof en`,
 * so a missing translation or a forgotten argument fails the type check.
 */
export type Translated<T = string> = Readonly<Record<Language, T>>;

/** Discord calls German `de`; everyone else reads English. */
export function languageOf(locale: string): Language {
  return /^de\b/i.test(locale) ? 'de' : 'en';
}

export function inBoth<T>(wordsIn: (language: Language) => T): Translated<T> {
  return { de: wordsIn('de'), en: wordsIn('en') };
}

/** Looks up the description of a command or an option in every language. */
export function describing<Key extends string>(
  words: Translated<{ commands: Record<Key, string> }>,
): (key: Key) => Translated {
  return (key) => inBoth((language) => words[language].commands[key]);
}
