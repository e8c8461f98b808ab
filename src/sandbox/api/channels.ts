import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { MINUTE } from '../../util/clock.js';
import type { Channel } from '../community.js';
import { ApiError } from '../errors.js';
import { messageJson } from '../json.js';
import type { StoredMessage } from '../messages.js';
import type { SandboxState } from '../state.js';
import { type ApiRequest, draftOf, type Endpoint } from './request.js';

const NONCE_LIFETIME = 5 * MINUTE;

export function assertOpen({ state }: Channel): void {
  if (state !== 'open')
    throw new ApiError(state === 'locked' ? Code.ThreadLocked : Code.InvalidActionOnArchivedThread);
}

/** What the bot does under its own token, and so with its own permissions. */
export function channelEndpoints(state: SandboxState): Record<string, Endpoint> {
  const nonces = new Map<string, StoredMessage>();

  function channelOf({ params: [id = ''], uploads }: ApiRequest): Channel {
    const channel = state.community.channels.get(id);
    if (!channel) throw new ApiError(Code.UnknownChannel);
    if (!channel.guild.hasBot || channel.private?.hasBot === false || channel.denied.has('ViewChannel'))
      throw new ApiError(Code.MissingAccess);
    if (uploads.length > 0 && channel.denied.has('AttachFiles')) throw new ApiError(Code.MissingPermissions);
    return channel;
  }

  function messageOf(request: ApiRequest): StoredMessage {
    const message = state.messages.get(channelOf(request), request.params[1]);
    if (message.viewer) throw new ApiError(Code.UnknownMessage);
    assertOpen(message.channel);
    return message;
  }

  return {
    'GET /channels/{channel_id}/messages'(request) {
      const channel = channelOf(request);
      if (channel.denied.has('ReadMessageHistory')) return [];
      const after = BigInt(request.query.get('after') ?? 0);
      return [...state.messages.in(channel).values()]
        .filter(({ viewer, seen }) => !viewer && BigInt(seen.id) > after)
        .slice(0, Number(request.query.get('limit') ?? 50))
        .map((message) => messageJson(message, state.bot))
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
        if (state.clock.now() - seen.createdAt < NONCE_LIFETIME) break;
        nonces.delete(nonce);
      }
      const nonce = draft.enforce_nonce ? draft.nonce : undefined;
      const message = nonces.get(nonce ?? '') ?? state.messages.post(channel, draft);
      if (nonce) nonces.set(nonce, message);
      return messageJson(message, state.bot);
    },
    'PATCH /channels/{channel_id}/messages/{message_id}': (request) =>
      messageJson(state.messages.edit(messageOf(request), draftOf(request)), state.bot),
    'DELETE /channels/{channel_id}/messages/{message_id}'(request) {
      state.messages.delete(messageOf(request));
      return undefined;
    },
  };
}
