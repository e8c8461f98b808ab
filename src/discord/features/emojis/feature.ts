import { Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { HOUR, MINUTE, SECOND } from '../../../util/clock.js';
import { type Motif, MOTIFS } from '../../../pictures/deck/motifs.js';
import type { App, Feature } from '../../app.js';
import { emojiName } from '../../ui/emojis.js';
import { pauseAfter } from '../../../util/retry.js';

/** One refusal may be chance. After this many, the rest would be refused too. */
const MAX_FAILURES = 3;
const PAUSES = { first: 5 * SECOND, longest: HOUR, factor: 4 };

const emojiSchema = z.object({ id: z.string(), name: z.string().nullable() });
const listSchema = z.object({ items: z.array(emojiSchema) });

/** Keeps `app.emojis` filled. Whatever goes wrong is tried again, at ever longer intervals. */
export function emojiFeature(app: App): Feature {
  if (!app.config.uploadEmojis) return {};
  let state: 'resting' | 'working' | 'wanted again' | 'waiting' = 'resting';
  let retries = 0;
  let lastTry = -Infinity;

  async function run(): Promise<void> {
    state = 'working';
    lastTry = app.clock.now();
    const failures = await fill(app).catch((error: unknown) => [error]);
    if (app.stopping.aborted) return;
    if (failures.length > 0) app.log.warn({ err: failures[0] }, 'Cards without an emoji are shown as text');
    finish(failures.length > 0);
  }

  function finish(failed: boolean): void {
    if (failed || state === 'wanted again') runLater();
    else state = 'resting';
  }

  function runLater(): void {
    if (app.clock.now() - lastTry > PAUSES.longest) retries = 0;
    state = 'waiting';
    app.after(pauseAfter(++retries, PAUSES), 'Uploading the emojis', run);
  }

  app.emojis.onRefused(() => {
    if (state === 'resting') runLater();
    else if (state === 'working') state = 'wanted again';
  });
  return { start: () => app.background('Uploading the emojis', run) };
}

/** Takes up the emojis that the application has, uploads the rest, and returns what went wrong. */
async function fill(app: App): Promise<unknown[]> {
  const { discord, emojis, stopping } = app;
  const list = await discord.rest.get(Routes.applicationEmojis(discord.applicationId), { signal: stopping });
  const ids = new Map(listSchema.parse(list).items.map(({ name, id }) => [name, id]));
  const missing: Motif[] = [];
  for (const motif of MOTIFS) {
    const id = ids.get(emojiName(motif));
    if (id) emojis.add(motif, id);
    else missing.push(motif);
  }

  const failures: unknown[] = [];
  for (const motif of missing) {
    if (stopping.aborted || failures.length >= MAX_FAILURES) break;
    await upload(app, motif).catch((error: unknown) => failures.push(error));
  }
  return failures;
}

async function upload({ discord, emojis, painter, stopping }: App, motif: Motif): Promise<void> {
  const png = await painter.paint({ kind: 'emoji', motif }, MINUTE);
  if (!png) throw new Error(`The emoji ${motif} could not be drawn.`);
  const body = { name: emojiName(motif), image: `data:image/png;base64,${png.toString('base64')}` };
  const created = await discord.rest.post(Routes.applicationEmojis(discord.applicationId), {
    body,
    signal: stopping,
  });
  emojis.add(motif, emojiSchema.parse(created).id);
}
