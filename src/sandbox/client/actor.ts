import { ComponentType, InteractionType } from 'discord-api-types/v10';
import type { Channel, Member, User } from '../community.js';
import { ClientRefusal } from '../errors.js';
import type { Outcome, Sent } from '../interactions.js';
import { permissionsOf } from '../json.js';
import type { StoredMessage } from '../messages.js';
import type { RegisteredCommand } from '../schema/commands.js';
import type { Modal } from '../schema/modal.js';
import type { SeenButton, SeenMessage } from '../seen.js';
import type { SandboxState } from '../state.js';
import { commandSent, type Typed } from './commands.js';
import { type Filled, formData, picked } from './fields.js';
import { FormCache } from './form-cache.js';
import { type Given, Resolver } from './resolver.js';

/** A button's label or id. */
type Which = string | RegExp;

function fits({ label, customId }: SeenButton, which: Which): boolean {
  return [label, customId].some((text) => (typeof which === 'string' ? text === which : which.test(text)));
}

/** One person in one channel, who can do what Discord's app lets them and see what it shows them. */
export class Actor {
  readonly user: User;
  readonly channel: Channel;
  readonly #state: SandboxState;
  readonly #forms = new FormCache();
  #open: { form: Modal; from: StoredMessage | undefined } | undefined;

  constructor(state: SandboxState, user: User, channel: Channel) {
    this.#state = state;
    this.user = user;
    this.channel = channel;
  }

  get form(): Modal | undefined {
    return this.#open?.form;
  }

  /** Oldest first. */
  messages(): SeenMessage[] {
    return this.#inSight().map(({ seen }) => seen);
  }

  commands(): RegisteredCommand[] {
    const own = permissionsOf(this.#member());
    return this.#state.commands.filter(
      (command) => (BigInt(command.default_member_permissions ?? 0) & ~own) === 0n,
    );
  }

  async command(path: string, values: Typed['values'] = {}): Promise<Outcome> {
    return this.send(commandSent(this.commands(), { path, values }, this.#resolver()));
  }

  async autocomplete(
    path: string,
    values: Typed['values'],
    focused = Object.keys(values).at(-1),
  ): Promise<Outcome> {
    return this.send(commandSent(this.commands(), { path, values, focused }, this.#resolver()));
  }

  /** On the message given, or else the newest that has such a button. */
  async press(which: Which, on?: SeenMessage): Promise<Outcome> {
    const message = this.#find(on, ({ buttons }) => buttons.some((each) => fits(each, which)));
    const button = message?.seen.buttons.find((each) => fits(each, which));
    if (!button || button.disabled) throw new ClientRefusal(`There is no button ${String(which)} to press.`);
    return this.click(button.customId, message?.seen);
  }

  /** The menu is named by its placeholder or the beginning of its id. */
  async choose(which: string, given: Given | readonly Given[], on?: SeenMessage): Promise<Outcome> {
    const menuIn = ({ menus }: SeenMessage): SeenMessage['menus'][number] | undefined =>
      menus.find(({ custom_id: id, placeholder }) => id.startsWith(which) || placeholder === which);
    const message = this.#find(on, (seen) => menuIn(seen) !== undefined);
    const menu = message && menuIn(message.seen);
    if (!menu || menu.disabled) throw new ClientRefusal(`There is no menu ${which} to choose from.`);
    const resolver = this.#resolver();
    const values = picked(menu, given, resolver);
    const data = {
      component_type: menu.type,
      custom_id: menu.custom_id,
      values,
      resolved: resolver.resolved,
    };
    return this.send({ type: InteractionType.MessageComponent, data, message });
  }

  /** Fields that are left out keep their defaults. */
  async submit(filled: Filled = {}): Promise<Outcome> {
    if (!this.#open) throw new ClientRefusal('No form is open.');
    const { form, from } = this.#open;
    const data = formData(form, filled, this.#resolver());
    this.#forms.keep(form, filled);
    this.#show(undefined);
    return this.send({ type: InteractionType.ModalSubmit, data, message: from });
  }

  cancel(): void {
    if (this.#open) this.#forms.keep(this.#open.form);
    this.#show(undefined);
  }

  /** One ephemeral message, or all of them. */
  dismiss(message?: SeenMessage): void {
    for (const each of this.#inSight())
      if (each.viewer && (!message || each.seen.id === message.id)) each.dismissed = true;
    this.#state.tell({ kind: 'channel', channelId: this.channel.id });
  }

  /** A click with any id, as from an app that still shows an older state of the message. */
  click(customId: string, on?: SeenMessage): Promise<Outcome> {
    const message = on ? this.#state.messages.in({ id: on.channelId }).get(on.id) : this.#inSight().at(-1);
    const data = { component_type: ComponentType.Button, custom_id: customId };
    return this.send({ type: InteractionType.MessageComponent, data, message });
  }

  /** Sends any interaction, unchecked. Sending an outcome's `sent` again makes a double click. */
  async send(sent: Sent): Promise<Outcome> {
    if (this.channel.state === 'locked') throw new ClientRefusal('This thread is locked.');
    this.channel.state = 'open';
    const outcome = await this.#state.interactions.send(this.#member(), this.channel, sent);
    if (outcome.form) this.#show({ form: this.#forms.recall(outcome.form), from: sent.message });
    return outcome;
  }

  #show(open: { form: Modal; from: StoredMessage | undefined } | undefined): void {
    this.#open = open;
    this.#state.tell({ kind: 'channel', channelId: this.channel.id });
  }

  #inSight(): StoredMessage[] {
    return [...this.#state.messages.in(this.channel).values()].filter(
      ({ viewer = this.user.id, dismissed }) => viewer === this.user.id && !dismissed,
    );
  }

  #find(on: SeenMessage | undefined, has: (message: SeenMessage) => boolean): StoredMessage | undefined {
    return this.#inSight().findLast(({ seen }) => (on ? seen.id === on.id : has(seen)));
  }

  #member(): Member {
    const member = this.channel.guild.members.get(this.user.id);
    if (!member) throw new ClientRefusal(`${this.user.name} is not on this server.`);
    return member;
  }

  #resolver(): Resolver {
    return new Resolver(this.channel.guild, this.#state.messages);
  }
}
