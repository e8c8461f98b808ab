import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { usePane } from '../context.js';
import { Emoji } from './emoji.js';
import { childrenOf, field, isJumbo, parseMarkdown, type MarkdownNode } from './parse.js';
import { Timestamp } from './timestamp.js';

export function Markdown({ source }: { source: string }): VNode {
  const nodes = useMemo(() => parseMarkdown(source), [source]);
  return <div class={isJumbo(nodes) ? 'markdown jumbo' : 'markdown'}>{nodes.map(draw)}</div>;
}

type Draw = (node: MarkdownNode, inner: ComponentChildren) => ComponentChildren;

const link: Draw = (node, inner) => {
  const target = field(node, 'target');
  if (!/^https?:\/\//i.test(target)) return inner;
  return (
    <a href={target} target="_blank" rel="noreferrer">
      {inner}
    </a>
  );
};

const DRAW: Partial<Record<string, Draw>> = {
  br: () => '\n',
  em: (_, inner) => <em>{inner}</em>,
  strong: (_, inner) => <strong>{inner}</strong>,
  underline: (_, inner) => <u>{inner}</u>,
  strikethrough: (_, inner) => <s>{inner}</s>,
  spoiler: (_, inner) => <Spoiler>{inner}</Spoiler>,
  inlineCode: (node) => <code>{field(node, 'content')}</code>,
  codeBlock: (node) => <pre>{field(node, 'content')}</pre>,
  blockQuote: (_, inner) => <blockquote>{inner}</blockquote>,
  subtext: (_, inner) => <small>{inner}</small>,
  heading(node, inner) {
    const Heading = ({ 1: 'h1', 2: 'h2' } as const)[field(node, 'level')] ?? 'h3';
    return <Heading>{inner}</Heading>;
  },
  list: (node, inner) => (node.start ? <ol start={Number(node.start)}>{inner}</ol> : <ul>{inner}</ul>),
  item: (_, inner) => <li>{inner}</li>,
  link,
  url: link,
  autolink: link,
  emoji: (node) => <Emoji id={field(node, 'id')} name={field(node, 'name')} />,
  twemoji: (node) => <Emoji name={field(node, 'name')} />,
  timestamp: (node) => <Timestamp at={Number(node.timestamp) * 1000} format={field(node, 'format')} />,
  user: (node) => <Mention among="users" id={field(node, 'id')} />,
  role: (node) => <Mention among="roles" id={field(node, 'id')} />,
  channel: (node) => <Mention among="channels" id={field(node, 'id')} />,
  everyone: () => <span class="mention">@everyone</span>,
  here: () => <span class="mention">@here</span>,
  slashCommand: (node) => <CommandMention name={field(node, 'fullName')} />,
};

function draw(node: MarkdownNode): ComponentChildren {
  return DRAW[node.type]?.(node, childrenOf(node).map(draw)) ?? <span>{field(node, 'content')}</span>;
}

function Mention({ among, id }: { among: 'users' | 'roles' | 'channels'; id: string }): VNode {
  const { server, words } = usePane();
  const name = server[among].find((each) => each.id === id)?.name ?? words.unknown[among];
  return (
    <span class="mention">
      {among === 'channels' ? '#' : '@'}
      <bdi>{name}</bdi>
    </span>
  );
}

function CommandMention({ name }: { name: string }): VNode {
  const { type } = usePane();
  return (
    <button type="button" class="mention" onClick={() => type(`/${name} `)}>
      /{name}
    </button>
  );
}

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const [shown, setShown] = useState(false);
  const { words } = usePane();
  if (shown) return <span class="spoiler">{children}</span>;
  return (
    <button type="button" class="spoiler" aria-label={words.spoiler} onClick={() => setShown(true)}>
      <span>{children}</span>
    </button>
  );
}
