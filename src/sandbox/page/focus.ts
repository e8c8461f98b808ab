import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * An edit can remove or disable the button that has the focus, which would send a keyboard back to the top of the page.
 * The focus then goes to that button's message or, where there is none, to `fallback`.
 */
export function useKeptFocus(fallback: RefObject<HTMLElement | null>): RefObject<HTMLElement | null> {
  const pane = useRef<HTMLElement>(null);
  const before = pane.current?.querySelector(':focus');
  const message = before?.closest<HTMLElement>('.message');

  useLayoutEffect(() => {
    if (!before || pane.current?.querySelector(':focus:not(:disabled, [inert] *)')) return;
    (message?.isConnected ? message : fallback.current)?.focus({ preventScroll: true });
  });

  return pane;
}
