import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { CommandOption } from '../../index.js';
import type { Choice, Named, Value } from '../../web/protocol.js';
import type { PaneContext } from '../context.js';
import type { Entry } from '../list.js';
import { Avatar } from '../parts.js';
import { givenAt, readLine, unusedOptions, type Given, type Line } from './line.js';
import { descriptionOf, nameOf, type Usage } from './usage.js';

/** A suggestion, which puts `insert` in place of the text between `from` and `to`. */
export interface Offer extends Entry {
  from: number;
  to: number;
  insert: string;
  /** The option that it fills, and the value that its label stands for. */
  fills?: { name: string; value: Value };
  /** Enter sends the line, unless the person has moved on to this offer. */
  optional?: boolean;
}

interface Typing {
  text: string;
  caret: number;
  usages: readonly Usage[];
  /** The bot's suggestions for the option at the caret. */
  suggested: readonly Choice[];
  /** Whether the option at the caret holds something that was picked. */
  picked: boolean;
}

export function offersFor(typing: Typing, pane: PaneContext): Offer[] {
  const { text, caret, usages, picked } = typing;
  const line = readLine(text, usages);
  if (!line || text === line.usage.path) return commandOffers(text, usages, pane);
  const given = givenAt(line, caret);
  const values = given && !picked ? valueOffers(given, typing, pane) : [];
  if (values.length > 0 || given?.text === '') return values;
  return [...(given ? mentionOffers(typing, pane) : []), ...optionOffers(line, typing, pane)];
}

function holds(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

function commandOffers(text: string, usages: readonly Usage[], { bot }: PaneContext): Offer[] {
  if (!text.startsWith('/')) return [];
  const leads = ({ path }: Usage): number => Number(path.startsWith(text));
  return usages
    .filter(({ path }) => holds(path, text.slice(1)))
    .sort((a, b) => leads(b) - leads(a) || a.path.localeCompare(b.path))
    .map(({ path, description, options: [first] }) => ({
      label: path,
      detail: description,
      icon: <Avatar name={bot.name} />,
      from: 0,
      to: text.length,
      insert: first?.required ? `${path} ${first.name}:` : `${path} `,
      optional: path === text && !first?.required,
    }));
}

function optionOffers(line: Line, { text, caret }: Typing, { user }: PaneContext): Offer[] {
  const word = /(?<= )[^\s:]*$/.exec(text.slice(0, caret))?.[0];
  if (word === undefined || caret < text.length) return [];
  return unusedOptions(line)
    .filter(({ name }) => name.startsWith(word))
    .map((option) => ({
      label: option.name,
      detail: descriptionOf(option, user.locale),
      from: caret - word.length,
      to: caret,
      insert: `${option.name}:`,
      optional: !option.required,
    }));
}

function mentionOffers({ text, caret }: Typing, { server }: PaneContext): Offer[] {
  const word = /@([^\s@,]*)$/.exec(text.slice(0, caret))?.[1];
  if (word === undefined || server.users.some(({ name }) => name === word)) return [];
  return server.users
    .filter(({ name }) => holds(name, word))
    .map(({ name }) => ({
      label: name,
      icon: <Avatar name={name} />,
      from: caret - word.length,
      to: caret,
      insert: name,
    }));
}

function valueOffers({ option, from, end, text }: Given, { suggested }: Typing, pane: PaneContext): Offer[] {
  const fixed = choicesOf(option, pane);
  if (fixed.some(({ name, value }) => name === text || value === text)) return [];
  return [...suggested, ...fixed.filter(({ name }) => holds(name, text))].map(({ name, value }) => ({
    label: name,
    from,
    to: end,
    insert: `${name} `,
    fills: { name: option.name, value },
  }));
}

function choicesOf(option: CommandOption, { server, user }: PaneContext): { name: string; value: Value }[] {
  const among = (sign: string, things: Named[]): Choice[] =>
    things.map(({ id, name }) => ({ name: sign + name, value: id }));
  switch (option.type) {
    case Type.Boolean:
      return [
        { name: 'True', value: true },
        { name: 'False', value: false },
      ];
    case Type.User:
      return among('@', server.users);
    case Type.Role:
      return among('@', server.roles);
    case Type.Mentionable:
      return among('@', [...server.users, ...server.roles]);
    case Type.Channel:
      return among('#', server.channels);
    default:
      return (
        option.choices?.map((choice) => ({ name: nameOf(choice, user.locale), value: choice.value })) ?? []
      );
  }
}
