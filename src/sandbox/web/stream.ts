import type { ServerResponse } from 'node:http';
import type { Sandbox, SeenMessage } from '../index.js';
import type { PageOptions, Update, Viewer, ViewUpdate } from './protocol.js';
import { readViewer } from './viewer.js';
import { actorFor, describeWorld } from './world.js';

/** Sends what these viewers see as server-sent events: all of it at first, then only what has changed. */
export function streamUpdates(
  sandbox: Sandbox,
  options: PageOptions,
  viewerKeys: string[],
  response: ServerResponse,
): void {
  const viewers = viewerKeys.map(readViewer).map((viewer) => ({ viewer, sent: new WeakSet<SeenMessage>() }));
  let withWorld = true;
  let pending: NodeJS.Immediate | undefined;

  function viewOf(viewer: Viewer, sent: WeakSet<SeenMessage>): (Viewer & ViewUpdate)[] {
    const actor = actorFor(sandbox, viewer);
    if (!actor) return [];
    const messages = actor.messages();
    const changed = messages.filter((message) => !sent.has(message));
    for (const message of changed) sent.add(message);
    const commands = withWorld ? actor.commands() : undefined;
    return [{ ...viewer, order: messages.map(({ id }) => id), changed, form: actor.form, commands }];
  }

  function send(): void {
    const update: Update = {
      now: sandbox.clock.now(),
      world: withWorld ? describeWorld(sandbox, options) : undefined,
      views: viewers.flatMap(({ viewer, sent }) => viewOf(viewer, sent)),
    };
    withWorld = false;
    pending = undefined;
    response.write(`data: ${JSON.stringify(update)}\n\n`);
  }

  const unsubscribe = sandbox.subscribe((change) => {
    if (change.kind !== 'channel') withWorld = true;
    else if (!viewers.some(({ viewer }) => viewer.channelId === change.channelId)) return;
    pending ??= setImmediate(send);
  });
  response.on('close', () => {
    unsubscribe();
    clearImmediate(pending);
  });
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send();
}
