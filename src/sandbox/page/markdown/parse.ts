import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

/** The parser's nodes carry fields that depend on their type. */
export interface MarkdownNode {
  readonly type: string;
  readonly [field: string]: unknown;
}

type Rule = (typeof rulesExtended)[string];

/** The library has no lists, and misses a heading that follows a quote. */
function lineRule(pattern: RegExp, parse: Rule['parse']): Rule {
  return {
    order: SimpleMarkdown.defaultRules.heading.order,
    match: (source, _state, before) => (/^$|\n$/.test(before) ? pattern.exec(source) : null),
    parse,
  };
}

function listRule(bullet: string): Rule {
  const item = ` ?${bullet} +`;
  return lineRule(new RegExp(`^${item}.+(?:\\n(?:${item}| {2,}).+)*\\n?`), ([list = ''], parse, state) => ({
    type: 'list',
    start: /^ ?(\d+)/.exec(list)?.[1],
    content: list
      .split(new RegExp(`^${item}`, 'm'))
      .slice(1)
      .map((text) => ({
        type: 'item',
        content: parse(text.trimEnd().replaceAll(/^ {2,3}/gm, ''), { ...state, prevCapture: null }),
      })),
  }));
}

const parser = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: lineRule(/^(#{1,3}) +(.+)\n?/, ([, marks = '', text = ''], parse, state) => ({
    level: String(marks.length),
    content: parse(text, state),
  })),
  subtext: lineRule(/^-# +(.+)\n?/, ([, text = ''], parse, state) => ({ content: parse(text, state) })),
  bullets: listRule('[-*]'),
  numbers: listRule('\\d{1,9}\\.'),
});

export function parseMarkdown(source: string): MarkdownNode[] {
  return parser(source.trim(), { inline: true });
}

export function field(node: MarkdownNode, name: string): string {
  const value = node[name];
  return typeof value === 'string' ? value : '';
}

export function childrenOf({ content }: MarkdownNode): MarkdownNode[] {
  return Array.isArray(content) ? content.filter(isNode) : [];
}

function isNode(value: unknown): value is MarkdownNode {
  return typeof value === 'object' && value !== null && 'type' in value;
}

const MOST_JUMBO_EMOJIS = 30;

/** Discord enlarges the emojis of a text that holds nothing else. */
export function isJumbo(nodes: MarkdownNode[]): boolean {
  const seen = nodes.filter(
    (node) => node.type !== 'br' && !(node.type === 'text' && !field(node, 'content').trim()),
  );
  return seen.length <= MOST_JUMBO_EMOJIS && seen.every(({ type }) => type === 'emoji' || type === 'twemoji');
}
