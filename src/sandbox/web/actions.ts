import { ClientRefusal, type Actor, type Outcome, type Sandbox, type SeenMessage } from '../index.js';
import type { Action, Answer, Upload, Viewer } from './protocol.js';
import { actorFor } from './world.js';

/** Does what a person did on the page, with all the checks of a real client. */
export async function perform(sandbox: Sandbox, viewer: Viewer, action: Action): Promise<Answer> {
  const actor = actorFor(sandbox, viewer);
  if (!actor) return { kind: 'refused', reason: 'That user is not in that channel.' };
  try {
    return answerTo(await outcomeOf(sandbox, actor, action));
  } catch (error) {
    if (error instanceof ClientRefusal) return { kind: 'refused', reason: error.message };
    throw error;
  }
}

async function outcomeOf(sandbox: Sandbox, actor: Actor, action: Action): Promise<Outcome | undefined> {
  switch (action.kind) {
    case 'command':
      return actor.command(action.path, mapValues(action.options, decoded));
    case 'autocomplete':
      return actor.autocomplete(
        action.path,
        { [action.focused]: '', ...mapValues(action.options, decoded) },
        action.focused,
      );
    case 'press':
      return actor.press(action.customId, messageOf(actor, action.messageId));
    case 'choose':
      return actor.choose(action.customId, action.values, messageOf(actor, action.messageId));
    case 'submit':
      return actor.submit(
        mapValues(action.fields, (value) => (Array.isArray(value) ? value.map(decoded) : value)),
      );
    case 'cancel':
      actor.cancel();
      return;
    case 'dismiss':
      actor.dismiss(messageOf(actor, action.messageId));
      return;
    case 'language':
      sandbox.community.updateUser(actor.user, { locale: action.locale });
      return;
  }
}

function answerTo(outcome: Outcome | undefined): Answer {
  switch (outcome?.kind) {
    case 'choices':
      return { kind: 'choices', choices: outcome.choices ?? [] };
    case 'message':
    case 'deferred':
      return { kind: 'posted' };
    case 'unanswered':
      return { kind: 'unanswered' };
    default:
      return { kind: 'done' };
  }
}

function messageOf(actor: Actor, id: string): SeenMessage {
  const message = actor.messages().find((each) => each.id === id);
  if (!message) throw new ClientRefusal('That message is no longer there.');
  return message;
}

type Plain = string | number | boolean;

function decoded(value: Plain | Upload): Plain | { name: string; data: Buffer } {
  if (typeof value !== 'object') return value;
  return { name: value.name, data: Buffer.from(value.base64, 'base64') };
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
