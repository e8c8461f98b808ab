import type { VNode } from 'preact';

interface Props {
  id?: string | null | undefined;
  name?: string | null | undefined;
  /** Beside a label, which says the same to a screen reader. */
  decorative?: boolean;
}

/** An application's emoji has an id; a Unicode emoji is its own name. */
export function Emoji({ id, name, decorative = false }: Props): VNode {
  if (!id) {
    return (
      <span class="emoji unicode" aria-hidden={decorative}>
        {name}
      </span>
    );
  }
  const text = name && !decorative ? `:${name}:` : '';
  return <img class="emoji" src={`/emojis/${id}.png`} alt={text} title={text} draggable={false} />;
}
