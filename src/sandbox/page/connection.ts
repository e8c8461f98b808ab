import { useEffect, useState } from 'preact/hooks';
import type { Modal, RegisteredCommand, SeenMessage } from '../index.js';
import type { Action, Answer, Update, Upload, Viewer, ViewUpdate, World } from '../web/protocol.js';
import { keyOf } from '../web/viewer.js';

export interface View {
  messages: SeenMessage[];
  form: Modal | undefined;
  commands: RegisteredCommand[];
}

export interface Live {
  online: boolean;
  world: World | undefined;
  views: Partial<Record<string, View>>;
  /** How far the stand-in's clock is ahead of the browser's. */
  skew: number;
}

/** One stream serves all viewers, since a browser keeps only six connections to a host. */
export function useLive(viewers: Viewer[]): Live {
  const [live, setLive] = useState<Live>({ online: true, world: undefined, views: {}, skew: 0 });
  const query = new URLSearchParams(viewers.map((viewer) => ['viewer', keyOf(viewer)])).toString();
  useEffect(() => {
    const events = new EventSource(`/events?${query}`);
    events.onmessage = ({ data }: MessageEvent<string>) =>
      setLive((before) => apply(before, readUpdate(data)));
    events.onerror = () => setLive((before) => ({ ...before, online: false }));
    return () => events.close();
  }, [query]);
  return live;
}

function apply(before: Live, { now, world, views }: Update): Live {
  return {
    online: true,
    skew: now - Date.now(),
    world: world ?? before.world,
    views: Object.fromEntries(views.map((view) => [keyOf(view), merge(before.views[keyOf(view)], view)])),
  };
}

function merge(before: View | undefined, { order, changed, form, commands }: ViewUpdate): View {
  const known = new Map([...(before?.messages ?? []), ...changed].map((message) => [message.id, message]));
  return {
    messages: order.flatMap((id) => known.get(id) ?? []),
    form,
    commands: commands ?? before?.commands ?? [],
  };
}

// The page and its server come from one build and share protocol.ts, so their messages need no second check.
const readUpdate: (json: string) => Update = JSON.parse;
const readAnswer: (json: string) => Answer = JSON.parse;

export async function send(viewer: Viewer, action: Action, offline: string): Promise<Answer> {
  try {
    const response = await fetch('/actions', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ viewer, action }),
    });
    return readAnswer(await response.text());
  } catch {
    return { kind: 'refused', reason: offline };
  }
}

export async function uploadOf(file: File): Promise<Upload> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { name: file.name, base64 };
}
