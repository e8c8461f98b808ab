import { ComponentType } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { MINUTE } from '../../../util/clock.js';
import type { SeenMessage } from '../../index.js';
import { usePane } from '../context.js';
import { Markdown } from '../markdown/markdown.js';
import { Avatar, Dots, Icon, Problem } from '../parts.js';
import { Components } from './components.js';
import { MessageContext, useInteractions } from './interactions.js';
import { Download, Gallery } from './media.js';

interface Props {
  message: SeenMessage;
  previous: SeenMessage | undefined;
  repliedTo: SeenMessage | undefined;
}

/** Discord leaves out the author's name above a message that follows within this time. */
const SAME_GROUP = 7 * MINUTE;

export function Message({ message, previous, repliedTo }: Props): VNode {
  const { bot, user, words, act } = usePane();
  const interactions = useInteractions(message.id);
  const marks = {
    ephemeral: message.ephemeral,
    pinged: message.pinged.includes(user.id) || message.pinged.includes('everyone'),
    continued:
      previous?.ephemeral === message.ephemeral &&
      !message.command &&
      !message.replyTo &&
      message.createdAt - previous.createdAt < SAME_GROUP,
  };
  const classes = Object.entries(marks).flatMap(([name, set]) => (set ? name : []));

  return (
    <article class={['message', ...classes].join(' ')} data-id={message.id} tabIndex={-1}>
      <Origin message={message} repliedTo={repliedTo} />
      {!marks.continued && (
        <header>
          <Avatar name={bot.name} />
          <span class="author clipped">{bot.name}</span>
          <span class="badge">APP</span>
          <time>{new Date(message.createdAt).toLocaleTimeString(user.locale, { timeStyle: 'short' })}</time>
        </header>
      )}
      <MessageContext.Provider value={interactions}>
        <Body message={message} />
      </MessageContext.Provider>
      <Problem text={interactions.problem} />
      {message.ephemeral && (
        <footer>
          <Icon name="eye" /> {words.onlyYou} •{' '}
          <button
            type="button"
            class="link"
            onClick={() => void act({ kind: 'dismiss', messageId: message.id })}
          >
            {words.dismiss}
          </button>
        </footer>
      )}
    </article>
  );
}

function Body({ message }: { message: SeenMessage }): VNode {
  const { bot, words } = usePane();
  const { loading, content, components, files, editedAt } = message;
  if (loading) {
    return (
      <div class="thinking">
        <Dots /> {words.thinking(bot.name)}
      </div>
    );
  }
  // Components V2 show only the files that they name.
  const loose = components.every(({ type }) => type === ComponentType.ActionRow) ? files : [];
  return (
    <>
      <div class="stack components">
        {content && <Markdown source={content} />}
        {loose.map((file) =>
          file.name.endsWith('.png') ? (
            <Gallery key={file.id} items={[{ media: file }]} />
          ) : (
            <Download key={file.id} {...file} />
          ),
        )}
        <Components list={components} />
      </div>
      {editedAt !== undefined && <div class="edited">{words.edited}</div>}
    </>
  );
}

/** The line above a message that says what it answers. */
function Origin({ message: { command, replyTo }, repliedTo }: Omit<Props, 'previous'>): VNode | null {
  const { bot, server, words, type } = usePane();
  if (command) {
    const name = server.users.find(({ id }) => id === command.userId)?.name ?? words.unknown.users;
    return (
      <div class="origin muted">
        <Avatar name={name} />
        <bdi class="clipped">{name}</bdi>
        {words.used.before}
        <button type="button" class="mention" tabIndex={-1} onClick={() => type(`/${command.name} `)}>
          /{command.name}
        </button>
        {words.used.after}
      </div>
    );
  }
  if (!replyTo) return null;
  if (!repliedTo) return <div class="origin muted">{words.deleted}</div>;
  const jump = ({ currentTarget }: { currentTarget: HTMLElement }): void =>
    currentTarget.closest('.scroller')?.querySelector<HTMLElement>(`[data-id="${replyTo}"]`)?.focus();
  return (
    <div class="origin muted">
      <Avatar name={bot.name} />
      <span class="badge">APP</span>
      <bdi>{bot.name}</bdi>
      <button type="button" class="clipped" tabIndex={-1} onClick={jump}>
        <i>{words.seeOriginal}</i>
      </button>
    </div>
  );
}
