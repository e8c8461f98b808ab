import {
  InteractionResponseType as Type,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes as Code,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, checked, invalid } from '../errors.js';
import type { Response, Interaction } from '../interactions.js';
import { messageJson } from '../json.js';
import type { Draft, StoredMessage } from '../messages.js';
import { choicesSchema } from '../schema/commands.js';
import { modalSchema } from '../schema/modal.js';
import type { SandboxState } from '../state.js';
import { assertOpen } from './channels.js';
import { type ApiRequest, draftOf, type Endpoint } from './request.js';

const callbackSchema = z.object({ type: z.enum(Type), data: z.unknown().optional() });
const suggestionsSchema = z.object({ choices: choicesSchema });

function allowedFor({ type, clicked }: Interaction): Type[] {
  if (type === InteractionType.ApplicationCommandAutocomplete)
    return [Type.ApplicationCommandAutocompleteResult];
  return [
    Type.ChannelMessageWithSource,
    Type.DeferredChannelMessageWithSource,
    ...(clicked ? [Type.UpdateMessage, Type.DeferredMessageUpdate] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Type.Modal]),
  ];
}

/** What the bot does under an interaction's token, which needs no permission. */
export function webhookEndpoints(state: SandboxState): Record<string, Endpoint> {
  const { messages, interactions, community } = state;

  function post(
    { channel, member, clicked, command }: Interaction,
    draft: Draft,
    loading = false,
  ): StoredMessage {
    if (!community.channels.has(channel.id)) throw new ApiError(Code.UnknownChannel);
    const userId = member.user.id;
    return messages.post(channel, draft, {
      loading,
      viewer: (draft.flags ?? 0) & MessageFlags.Ephemeral ? userId : undefined,
      replyTo: clicked,
      command: command === undefined ? undefined : { name: command, userId },
    });
  }

  function respond(interaction: Interaction, type: Type, request: ApiRequest): Response {
    if (!allowedFor(interaction).includes(type))
      throw invalid(`this interaction takes no response of type ${type}`);
    if (type === Type.Modal) return { kind: 'form', form: checked(modalSchema, request.body) };
    if (type === Type.ApplicationCommandAutocompleteResult)
      return { kind: 'choices', ...checked(suggestionsSchema, request.body) };
    const draft = draftOf(request);
    if (type === Type.UpdateMessage)
      messages.edit(messages.get(interaction.channel, interaction.clicked), draft);
    if (type === Type.UpdateMessage || type === Type.DeferredMessageUpdate) {
      interaction.original = interaction.clicked;
      return { kind: type === Type.UpdateMessage ? 'update' : 'acknowledged' };
    }
    const isDeferred = type === Type.DeferredChannelMessageWithSource;
    if (isDeferred && (draft.flags ?? 0) & ~MessageFlags.Ephemeral)
      throw invalid('a deferral can only be ephemeral');
    interaction.original = post(interaction, draft, isDeferred).seen.id;
    return { kind: isDeferred ? 'deferred' : 'message' };
  }

  function originalOf({ channel, original = '' }: Interaction): StoredMessage | undefined {
    return messages.in(channel).get(original);
  }

  function messageOf({ params: [, token = '', id] }: ApiRequest): StoredMessage {
    const { channel, original, followUps } = interactions.answered(token);
    if (!community.channels.has(channel.id)) throw new ApiError(Code.UnknownChannel);
    const own = id === '@original' ? original : [original, ...followUps].find((each) => each === id);
    assertOpen(channel);
    return messages.get(channel, own);
  }

  const MESSAGE = '/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}';
  return {
    'POST /interactions/{interaction_id}/{interaction_token}/callback'(request) {
      const [id = '', token = ''] = request.params;
      const interaction = interactions.waiting(id, token);
      const { type, data } = checked(callbackSchema, request.body);
      const response = respond(interaction, type, { ...request, body: data });
      interaction.answered = true;
      interactions.settle(interaction, response);
      if (request.query.get('with_response') !== 'true') return undefined;
      const original = originalOf(interaction);
      const message = original && messageJson(original, state.bot);
      return { interaction: { id, type: interaction.type }, resource: { type, message } };
    },
    'POST /webhooks/{webhook_id}/{webhook_token}'(request) {
      const interaction = interactions.answered(request.params[1] ?? '');
      const original = originalOf(interaction);
      // The first follow-up takes the place of "is thinking", and is as ephemeral as that was.
      if (original?.seen.loading && !interaction.clicked)
        return messageJson(messages.edit(original, draftOf(request)), state.bot);
      const message = post(interaction, draftOf(request));
      interaction.followUps.push(message.seen.id);
      return messageJson(message, state.bot);
    },
    [`GET ${MESSAGE}`]: (request) => messageJson(messageOf(request), state.bot),
    [`PATCH ${MESSAGE}`]: (request) =>
      messageJson(messages.edit(messageOf(request), draftOf(request)), state.bot),
    [`DELETE ${MESSAGE}`](request) {
      messages.delete(messageOf(request));
      return undefined;
    },
  };
}
