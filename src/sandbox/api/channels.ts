import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { MINUTE } from '../../util/clock.js';
import type { Channel } from '../community.js';
import { ApiError } from '../errors.js';
import { messageJson } from '../json.js';
import type { Stored } from '../messages.js';
import type { Stage } from '../stage.js';
import { type ApiRequest, draftOf, type Endpoint } from './request.js';

const NONCE_LIFETIME = 5 * MINUTE;

export function assertOpen({ state }: Channel): void {
  if (state !== 'open')
    throw new ApiError(state === 'locked' ? Code.ThreadLocked : Code.InvalidActionOnArchivedThread);
}

/** What the bot does under its own token, and so with its own permissions. */
export function channelEndpoints(stage: Stage): Record<string, Endpoint> {
  const nonces = new Map<string, Stored>();

  function channelOf({ params: [id = ''], uploads }: ApiRequest): Channel {
    const channel = stage.community.channels.get(id);
    if (!channel) throw new ApiError(Code.UnknownChannel);
    if (!channel.guild.hasBot || channel.denied.has('ViewChannel')) throw new ApiError(Code.MissingAccess);
    if (uploads.length > 0 && channel.denied.has('AttachFiles')) throw new ApiError(Code.MissingPermissions);
    return channel;
  }

  function messageOf(request: ApiRequest): Stored {
    const message = stage.messages.get(channelOf(request), request.params[1]);
    if (message.viewer) throw new ApiError(Code.UnknownMessage);
    assertOpen(message.channel);
    return message;
  }

  return {
    'GET /channels/{channel_id}/messages'(request) {
      const channel = channelOf(request);
      if (channel.denied.has('ReadMessageHistory')) return [];
      const after = BigInt(request.query.get('after') ?? 0);
      return [...stage.messages.in(channel).values()]
        .filter(({ viewer, seen }) => !viewer && BigInt(seen.id) > after)
        .slice(0, Number(request.query.get('limit') ?? 50))
        .map((message) => messageJson(message, stage.bot))
        .reverse();
    },
    'POST /channels/{channel_id}/messages'(request) {
      const channel = channelOf(request);
      const draft = draftOf(request);
      if (channel.denied.has(channel.parent ? 'SendMessagesInThreads' : 'SendMessages'))
        throw new ApiError(Code.MissingPermissions);
      // A new message wakes a thread that is only archived.
      if (channel.state === 'archived') channel.state = 'open';
      assertOpen(channel);

      for (const [nonce, { seen }] of nonces) {
        if (stage.clock.now() - seen.createdAt < NONCE_LIFETIME) break;
        nonces.delete(nonce);
      }
      const nonce = draft.enforce_nonce ? draft.nonce : undefined;
      const message = nonces.get(nonce ?? '') ?? stage.messages.post(channel, draft);
      if (nonce) nonces.set(nonce, message);
      return messageJson(message, stage.bot);
    },
    'PATCH /channels/{channel_id}/messages/{message_id}': (request) =>
      messageJson(stage.messages.edit(messageOf(request), draftOf(request)), stage.bot),
    'DELETE /channels/{channel_id}/messages/{message_id}'(request) {
      stage.messages.delete(messageOf(request));
      return undefined;
    },
  };
}
