const ISOLATE = '\u2068';
const END_ISOLATE = '\u2069';
const NO_WIDTH = '\u200b';

const DIRECTION_CONTROLS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** An escape, a mention, an emoji or a timestamp: cut in two, each would show as rubbish. */
const UNSPLITTABLE = /\\.|<(?:[@#:/]|[at]:)[^<>]*>/gsu;

const graphemes = new Intl.Segmenter();

function oneLine(words: string): string {
  return words
    .replace(DIRECTION_CONTROLS, '')
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
}

/** Keeps right-to-left text from turning round the amounts and names beside it. */
function isolated(words: string): string {
  return RIGHT_TO_LEFT.test(words) ? ISOLATE + words + END_ISOLATE : words;
}

/** A user's name or text for a place without Markdown: a label, a choice, a form's title. */
export function plain(words: string): string {
  return isolated(oneLine(words)) || '?';
}

/** A user's name or text for a message: it reads as typed, and formats, links and pings nothing. */
export function inert(words: string): string {
  const escaped = oneLine(words)
    .replace(/[\\*_~`|<[\]]|^[#>+-]|(?<=^\d+)\.(?= |$)|:(?=\/\/)/g, '\\$&')
    .replace(/@(?=everyone|here|[!&]?\d)|\.(?=[a-z]+\/)/gi, `$&${NO_WIDTH}`);
  return isolated(escaped) || '?';
}

export function mention(userId: string): string {
  return `<@${userId}>`;
}

/** Shown by each reader's own client, in their language and zone. `R` is "in 2 minutes". */
export function timestamp(instant: number, style: 't' | 'd' | 'D' | 'f' | 'R' = 'f'): string {
  return `<t:${Math.floor(instant / 1000)}:${style}>`;
}

/** At most `most` UTF-16 units, ending in an ellipsis if anything had to go. */
export function clip(words: string, most: number): string {
  if (words.length <= most) return words;
  const room = Math.max(0, most - (words.includes(ISOLATE) ? 2 : 1));
  let end = graphemes.segment(words).containing(room)?.index ?? room;
  for (const { index, 0: whole } of words.matchAll(UNSPLITTABLE)) {
    if (index < end && end < index + whole.length) end = index;
  }
  const kept = words.slice(0, end);
  return `${kept}…${kept.lastIndexOf(ISOLATE) > kept.lastIndexOf(END_ISOLATE) ? END_ISOLATE : ''}`;
}

export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Small print. Nothing if there is none. */
export function small(...parts: (string | false | undefined)[]): string | undefined {
  return parts.some(Boolean) ? `-# ${dotted(...parts)}` : undefined;
}
