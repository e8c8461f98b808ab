import type { Guild, Role } from '../community.js';
import { ClientRefusal } from '../errors.js';
import { memberJson, roleJson, userJson } from '../json.js';
import type { Messages, Upload } from '../messages.js';
import { MOST_FILE_BYTES } from '../schema/message.js';

/** What a person types or picks: a user or a role may also be given by id or name. */
export type Given = string | number | boolean | Role | Upload;

export function textOf(given: Given): string {
  if (typeof given !== 'object') return String(given);
  return 'id' in given ? given.id : given.name;
}

/** Turns what a person names into ids, and gathers what Discord sends along about them. */
export class Resolver {
  readonly resolved: Partial<Record<'users' | 'members' | 'roles' | 'attachments', Record<string, object>>> =
    {};
  readonly #guild: Guild;
  readonly #messages: Messages;

  constructor(guild: Guild, messages: Messages) {
    this.#guild = guild;
    this.#messages = messages;
  }

  user(given: Given): string {
    const name = textOf(given).replace(/^<@!?(\d+)>$|^@/, '$1');
    const member = [...this.#guild.members.values()].find(({ user, nick }) =>
      [user.id, user.name, nick].includes(name),
    );
    if (!member) throw new ClientRefusal(`There is no member ${name}.`);
    const { id } = member.user;
    (this.resolved.users ??= {})[id] = userJson(member.user);
    (this.resolved.members ??= {})[id] = memberJson(member);
    return id;
  }

  role(given: Given): string {
    const name = textOf(given).replace(/^<@&(\d+)>$|^@/, '$1');
    const role = [...this.#guild.roles.values()].find((each) => each.id === name || each.name === name);
    if (!role) throw new ClientRefusal(`There is no role ${name}.`);
    (this.resolved.roles ??= {})[role.id] = roleJson(role);
    return role.id;
  }

  attachment(given: Given): string {
    if (typeof given !== 'object' || !('data' in given)) throw new ClientRefusal('That option takes a file.');
    if (given.data.length > MOST_FILE_BYTES) throw new ClientRefusal('Files can be at most 10 MiB.');
    const { id, name, size, url } = this.#messages.keep(given);
    (this.resolved.attachments ??= {})[id] = { id, filename: name, size, url, proxy_url: url };
    return id;
  }

  /** `@Anna` becomes a mention, as it does when it is picked from Discord's list. */
  text(typed: string): string {
    const members = typed.includes('@') ? [...this.#guild.members.values()] : [];
    const names = members
      .map(({ user, nick = user.name }) => ({ id: user.id, nick }))
      .sort((a, b) => b.nick.length - a.nick.length);
    const [start = '', ...rest] = typed.split(/(?<!<)@/);
    const text = rest.reduce((done, part) => {
      const named = names.find(
        ({ nick }) => part.startsWith(nick) && !/^[\p{L}\d]/u.test(part.slice(nick.length)),
      );
      return named ? `${done}<@${named.id}>${part.slice(named.nick.length)}` : `${done}@${part}`;
    }, start);
    for (const [, id = ''] of text.matchAll(/<@!?(\d+)>/g)) if (this.#guild.members.has(id)) this.user(id);
    return text;
  }
}
