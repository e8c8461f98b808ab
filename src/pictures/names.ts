const segmenter = new Intl.Segmenter();

/** Letters as a reader counts them, so that no accent or emoji is cut in two. */
export function lettersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** One line, without the characters that steer the direction of the text around them, or towers of accents. */
export function tidy(text: string): string {
  return text
    .replace(/\s+/gu, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .trim();
}

/** At most `limit` UTF-16 units, ending in an ellipsis if anything was cut. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const letters = lettersOf(text.slice(0, limit + 1));
  while (letters.join('').length >= limit) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}
