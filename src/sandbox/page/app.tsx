import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Viewer, World } from '../web/protocol.js';
import { keyOf } from '../web/viewer.js';
import { useLive } from './connection.js';
import { Icon, Problem } from './parts.js';
import { Pane } from './pane.js';
import { locate, readViewers, sideBySide, writeViewers } from './viewers.js';
import { wordsFor } from './words.js';

export function App(): VNode | null {
  const [viewers, setViewers] = useState(readViewers);
  const { world, views, online, skew } = useLive(viewers);
  const places = world ? locate(world, viewers) : [];
  const shown = places.map(({ viewer }) => viewer);

  // The address may name nobody, or someone who has left since.
  useEffect(() => {
    if (shown.length === 0) return;
    setViewers(shown);
    writeViewers(shown);
  }, [shown.map(keyOf).join()]);

  const [first] = places;
  if (!world || !first) return null;
  const words = wordsFor(first.user.locale);
  const move = (index: number, viewer: Viewer): void => setViewers(shown.with(index, viewer));

  return (
    <>
      <header class="top" lang={first.user.locale}>
        <Title world={world} suffix={words.sandbox} />
        <button
          type="button"
          aria-pressed={places.length > 1}
          onClick={() => setViewers(places.length > 1 ? [first.viewer] : sideBySide(first))}
        >
          {words.sideBySide}
        </button>
        <ThemeSwitch label={words.lightTheme} />
      </header>
      <Problem text={online ? undefined : words.offline} />
      <main class="panes">
        {places.map((place, index) => (
          <Pane
            key={index}
            {...place}
            world={world}
            view={views[keyOf(place.viewer)]}
            now={() => Date.now() + skew}
            onMove={(viewer) => move(index, viewer)}
          />
        ))}
      </main>
    </>
  );
}

function Title({ world, suffix }: { world: World; suffix: string }): VNode {
  const title = `${world.title} · ${suffix}`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  return <span class="title clipped">{title}</span>;
}

function ThemeSwitch({ label }: { label: string }): VNode {
  const [light, setLight] = useState(localStorage.getItem('theme') === 'light');
  useEffect(() => {
    const theme = light ? 'light' : 'dark';
    document.documentElement.dataset.theme = theme;
    localStorage.setItem('theme', theme);
  }, [light]);
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={light}
      onClick={() => setLight(!light)}
    >
      <Icon name="theme" />
    </button>
  );
}
