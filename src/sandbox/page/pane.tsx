import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Viewer, World } from '../web/protocol.js';
import { keyOf } from '../web/viewer.js';
import { CommandBox } from './command/box.js';
import { useDraft } from './command/draft.js';
import { send, type View } from './connection.js';
import { Context, usePane, type PaneContext } from './context.js';
import { useKeptFocus } from './focus.js';
import { Form } from './form/form.js';
import { Message } from './message/message.js';
import { Avatar, Icon } from './parts.js';
import { useStickToBottom } from './stick.js';
import type { Place } from './viewers.js';
import { wordsFor } from './words.js';

interface Props extends Place {
  world: World;
  view: View | undefined;
  now: () => number;
  onMove: (viewer: Viewer) => void;
}

/** One user's view of one channel. */
export function Pane(props: Props): VNode {
  const { world, viewer, server, channel, user, view, now } = props;
  const words = wordsFor(user.locale);
  const { scroller, stick } = useStickToBottom(keyOf(viewer));
  const draft = useDraft();
  const element = useKeptFocus(draft.input);
  const [problem, setProblem] = useState<string>();

  const context: PaneContext = {
    bot: world.bot,
    server,
    user,
    words,
    now,
    async act(action) {
      const answer = await send(viewer, action, words.offline);
      if (answer.kind === 'posted') stick();
      // The form has closed by now, so it cannot say so itself.
      if (action.kind === 'submit' && answer.kind === 'unanswered') setProblem(words.formFailed);
      return answer;
    },
    type: draft.write,
  };

  return (
    <Context.Provider value={context}>
      <section class="pane" ref={element} aria-label={user.name} aria-busy={!view} lang={user.locale}>
        <div class="channel" inert={view?.form !== undefined}>
          <Header {...props} />
          <div class="scroller" ref={scroller} role="log" aria-label={words.messages} tabIndex={0}>
            <div>
              <Welcome channel={channel.name} suggestions={world.suggestions} />
              {view?.messages.map((message, index, all) => (
                <Message
                  key={message.id}
                  message={message}
                  previous={all[index - 1]}
                  repliedTo={all.find(({ id }) => id === message.replyTo)}
                />
              ))}
            </div>
          </div>
          <CommandBox
            {...{ draft, problem, setProblem }}
            commands={view?.commands ?? []}
            placeholder={words.messageTo(channel.name)}
          />
        </div>
        {view?.form && <Form key={view.form.custom_id} form={view.form} />}
      </section>
    </Context.Provider>
  );
}

function Header({ world, viewer, server, user, onMove }: Props): VNode {
  const { words, act } = usePane();
  return (
    <header>
      <Icon name="hash" />
      <select
        aria-label={words.channel}
        value={viewer.channelId}
        onChange={({ currentTarget }) => onMove({ ...viewer, channelId: currentTarget.value })}
      >
        {world.servers.map(({ id, name, channels }) => (
          <optgroup key={id} label={name}>
            {channels.map((channel) => (
              <option key={channel.id} value={channel.id} label={channel.name} />
            ))}
          </optgroup>
        ))}
      </select>
      <Avatar name={user.name} />
      <select
        aria-label={words.user}
        value={user.id}
        onChange={({ currentTarget }) => onMove({ ...viewer, userId: currentTarget.value })}
      >
        {server.users.map(({ id, name }) => (
          <option key={id} value={id} label={name} />
        ))}
      </select>
      <select
        class="language"
        aria-label={words.language}
        value={user.locale === 'de' ? 'de' : 'en'}
        onChange={({ currentTarget }) =>
          void act({ kind: 'language', locale: currentTarget.value === 'de' ? 'de' : 'en-US' })
        }
      >
        <option value="de" label="Deutsch" />
        <option value="en" label="English" />
      </select>
    </header>
  );
}

function Welcome({ channel, suggestions }: { channel: string; suggestions: readonly string[] }): VNode {
  const { words, type } = usePane();
  return (
    <div class="welcome">
      <Icon name="hash" />
      <h1>{words.welcome(channel)}</h1>
      {suggestions.length > 0 && <p>{words.tryThese}</p>}
      <div class="row">
        {suggestions.map((line) => (
          <button key={line} type="button" class="button secondary" onClick={() => type(line)}>
            <span class="clipped">{line}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
