// The stand-in is worth only as much as it refuses. These speak to it as a careless bot would.
import { type ChatInputCommandInteraction, Client, GatewayIntentBits, MessageFlags } from 'discord.js';
import { once } from 'node:events';
import { request } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { MINUTE } from '../../src/util/clock.js';
import { startSandbox } from '../../src/sandbox/index.js';
import { mountPage } from '../../src/sandbox/web/server.js';
import { TestClock } from '../support/clock.js';

async function careless() {
  const clock = new TestClock();
  const sandbox = await startSandbox({ clock });
  const guild = sandbox.community.addGuild({ name: 'Wirtshaus' });
  const channel = sandbox.community.addChannel(guild, { name: 'stammtisch' });
  const [anna, sepp] = ['Anna', 'Sepp'].map((name) =>
    sandbox.actor(sandbox.community.addUser(guild, { name }), channel),
  );
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: sandbox.apiUrl } });
  onTestFinished(async () => {
    await client.destroy();
    await sandbox.close();
  });
  await Promise.all([once(client, 'clientReady'), client.login(sandbox.token)]);
  await client.application!.commands.set([{ name: 'ping', description: 'Ping' }]);
  const ping = async () => {
    void anna!.command('/ping');
    return (await once(client, 'interactionCreate'))[0] as ChatInputCommandInteraction;
  };
  const post = (body: object) => client.rest.post(`/channels/${channel.id}/messages`, { body });
  return { clock, client, anna: anna!, sepp: sepp!, ping, post };
}

it('takes one response within three seconds, and a token for 15 minutes', async () => {
  const { clock, client, anna, sepp, ping } = await careless();
  const late = await ping();
  await clock.advance(3001);
  await expect(late.reply('late')).rejects.toMatchObject({ code: 10062 });

  const prompt = await ping();
  await prompt.reply({ content: 'secret', flags: MessageFlags.Ephemeral });
  expect([anna, sepp].map((actor) => actor.messages().length)).toEqual([1, 0]);
  const again = { body: { type: 4, data: { content: 'again' } } };
  await expect(
    client.rest.post(`/interactions/${prompt.id}/${prompt.token}/callback`, again),
  ).rejects.toMatchObject({ code: 40060 });
  await clock.advance(14 * MINUTE);
  await prompt.editReply('in time');
  await clock.advance(MINUTE + 1);
  await expect(prompt.editReply('too late')).rejects.toMatchObject({ code: 50027 });
});

it('takes a message at each size limit, and refuses one beyond it', async () => {
  const { post } = await careless();
  const button = (id: string | number, label = 'x') => ({ type: 2, style: 1, custom_id: String(id), label });
  const row = (...components: object[]) => ({ components: [{ type: 1, components }] });
  const texts = (...lengths: number[]) => ({
    flags: MessageFlags.IsComponentsV2,
    components: lengths.map((length) => ({ type: 10, content: 'x'.repeat(length) })),
  });
  const limits: [number, (size: number) => object][] = [
    [2000, (size) => ({ content: 'x'.repeat(size) })],
    [4000, (size) => texts(2000, size - 2000)],
    [40, (size) => texts(...Array<number>(size).fill(1))],
    [5, (size) => row(...Array.from({ length: size }, (_, at) => button(at)))],
    [100, (size) => row(button('x'.repeat(size)))],
    [80, (size) => row(button(1, 'x'.repeat(size)))],
    [1, (size) => row(...Array<object>(size).fill(button('twin')))],
    [
      25,
      (size) =>
        row({
          type: 3,
          custom_id: 'menu',
          options: Array.from({ length: size }, (_, at) => ({ label: 'x', value: String(at) })),
        }),
    ],
  ];
  for (const [limit, make] of limits) {
    await post(make(limit));
    await expect(post(make(limit + 1))).rejects.toMatchObject({ code: 50035 });
  }
});

it('refuses requests from another origin or host name', async () => {
  const sandbox = await startSandbox({ clock: new TestClock() });
  onTestFinished(() => sandbox.close());
  mountPage(sandbox, { title: 'Test', suggestions: [] });
  const statusWith = async (headers: Record<string, string>) => {
    const [response] = await once(request(sandbox.url, { headers }).end(), 'response');
    return response.resume().statusCode;
  };
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ origin: 'https://elsewhere.example' })).toBe(403);
  expect(await statusWith({ host: 'elsewhere.example' })).toBe(403);
});
