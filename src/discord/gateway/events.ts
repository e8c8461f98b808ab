import {
  GatewayDispatchEvents as Event,
  type APIInteraction,
  type Client,
  type GatewayChannelDeleteDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayThreadDeleteDispatchData,
  type GatewayThreadUpdateDispatchData,
} from 'discord.js';
import type { Feature } from '../app.js';

export interface Listener {
  interaction(interaction: APIInteraction): void;
  /** Calls a hook of every feature. */
  tell(what: string, hook: (feature: Feature) => unknown): void;
}

/** Takes events as Discord sends them: discord.js holds its own back until every shard has all its servers. */
export function listen(client: Client, listener: Listener): void {
  const gone = (serverId: string | undefined, channelId: string): void => {
    if (serverId)
      listener.tell('Losing a channel', (feature) => feature.channelGone?.({ serverId, channelId }));
  };

  client.ws.on(Event.InteractionCreate, (interaction: APIInteraction) => listener.interaction(interaction));

  client.ws.on(Event.ChannelDelete, ({ id, guild_id: serverId }: GatewayChannelDeleteDispatchData) => {
    // A channel takes its threads with it, with no event for them.
    const threads = client.channels.cache.filter((channel) => channel.isThread() && channel.parentId === id);
    for (const channelId of [id, ...threads.keys()]) gone(serverId, channelId);
  });

  client.ws.on(Event.ThreadDelete, (thread: GatewayThreadDeleteDispatchData) =>
    gone(thread.guild_id, thread.id),
  );

  client.ws.on(Event.ThreadUpdate, (thread: GatewayThreadUpdateDispatchData) => {
    if (thread.thread_metadata?.locked) gone(thread.guild_id, thread.id);
  });

  client.ws.on(Event.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    // An unavailable server is an outage, and comes back.
    if (!unavailable) listener.tell('Leaving a server', (feature) => feature.serverGone?.(id));
  });
}
