import type { VNode } from 'preact';

const PATHS = {
  hash: 'M10 3 7 21M17 3l-3 18M4 9h17M3 15h17',
  eye: 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  down: 'm6 9 6 6 6-6',
  check: 'm5 13 5 5 9-11',
  close: 'M5 5l14 14M19 5 5 19',
  slash: 'M15 4 9 20',
  send: 'M3 4l19 8-19 8 3-8zM6 12h7',
  file: 'M5 2h9l5 5v15H5zM14 2v5h5M9 13h6M9 17h6',
  outside: 'M14 4h6v6M20 4l-9 9M18 15v5H4V6h5',
  warning: 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0M12 7v6M12 17h0',
  theme: 'M20 14A9 9 0 1 1 10 3a8 8 0 0 0 10 11',
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Dots(): VNode {
  return (
    <span class="dots">
      <i />
      <i />
      <i />
    </span>
  );
}

const AVATAR_COLOURS = ['#5865f2', '#c2417f', '#248046', '#b8620a', '#1a7f9c', '#8a50d6', '#d22d39'];

export function Avatar({ name }: { name: string }): VNode {
  const code = name.codePointAt(0) ?? 0;
  return (
    <span
      class="avatar"
      style={{ background: AVATAR_COLOURS[code % AVATAR_COLOURS.length] }}
      aria-hidden="true"
    >
      {String.fromCodePoint(code)}
    </span>
  );
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <div class="problem" role="alert">
      <Icon name="warning" /> {text}
    </div>
  );
}
