import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { usePane } from '../context.js';
import { Icon } from '../parts.js';

interface Item {
  media: { url: string };
  description?: string | null | undefined;
}

/** The stand-in names itself by address, while the page may have been opened as localhost. */
function local(url: string): string {
  const { pathname, search } = new URL(url);
  return pathname.startsWith('/attachments/') ? pathname + search : url;
}

export function Picture({ media, description }: Item): VNode {
  const { words } = usePane();
  const enlarged = useRef<HTMLDialogElement>(null);
  const image = <img src={local(media.url)} alt={description ?? words.picture} />;
  return (
    <div class="picture">
      <button type="button" title={description ?? undefined} onClick={() => enlarged.current?.showModal()}>
        {image}
      </button>
      <dialog class="lightbox" ref={enlarged} onClick={() => enlarged.current?.close()}>
        {image}
      </dialog>
    </div>
  );
}

export function Gallery({ items }: { items: readonly Item[] }): VNode {
  return (
    <div class="gallery">
      {items.map((item, index) => (
        <Picture key={index} {...item} />
      ))}
    </div>
  );
}

const KILOBYTE = 1024;

export function Download({ name, url, size }: { name: string; url: string; size: number }): VNode {
  const { user } = usePane();
  const [amount, unit] = size < KILOBYTE ** 2 ? [size / KILOBYTE, 'KB'] : [size / KILOBYTE ** 2, 'MB'];
  return (
    <div class="file">
      <Icon name="file" />
      <div>
        <a class="clipped" href={local(url)} download={name}>
          {name}
        </a>
        <span class="muted">
          {amount.toLocaleString(user.locale, { maximumFractionDigits: 2 })} {unit}
        </span>
      </div>
    </div>
  );
}
