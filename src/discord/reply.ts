import { InteractionResponseType } from 'discord.js';
import type { Courier, Drawing, Origin } from './courier/courier.js';
import { failed, type Address, type Failure, type Outcome } from './courier/outcome.js';
import { notice, type View } from './views/components.js';
import type { Form } from './views/forms.js';

/**
 * The answer to one interaction. Discord takes one first response, within three seconds; whatever is sent
 * after it becomes an edit or a follow-up. Await each call before the next.
 */
export class Reply {
  readonly #courier: Courier;
  readonly #origin: Origin;
  readonly #clicked: Address | undefined;
  #answered = false;
  /** The message that the first response posted or was about. */
  #original: Address | undefined;
  /** Whether that message still says "thinking". */
  #thinking = false;
  #failure: Failure | undefined;

  constructor(courier: Courier, origin: Origin, clicked: Address | undefined) {
    this.#courier = courier;
    this.#origin = origin;
    this.#clicked = clicked;
  }

  /** Whether the user is still looking at a spinner. */
  get owed(): boolean {
    return (!this.#answered && !this.#late) || this.#thinking;
  }

  /** Why the last attempt at an answer did not arrive. */
  get failure(): Failure | undefined {
    return this.#failure;
  }

  /** A new message for the whole channel. */
  public(view: View | string): Promise<Outcome> {
    return this.#post(view, false);
  }

  /** A new message that only the user sees. */
  private(view: View | string): Promise<Outcome> {
    return this.#post(view, true);
  }

  /** Redraws the message that was clicked or, once this reply has posted one, that message. */
  async update(drawing: Drawing): Promise<Outcome> {
    const target = this.#original ?? this.#clicked;
    if (!target) {
      const view = typeof drawing === 'function' ? drawing() : drawing;
      return view ? this.private(view) : failed('message-gone');
    }
    if (!this.#answered && !this.#late)
      return this.#first(this.#courier.update(this.#origin, target, drawing));
    const outcome = await this.#courier.edit(target, drawing);
    if (outcome.ok) this.#thinking = false;
    else if (this.#thinking) this.#failure = outcome;
    return outcome;
  }

  /** Buys 15 minutes: with "thinking…" in place of a new message, or silently for an `update`. */
  async defer(what: 'public' | 'private' | 'update'): Promise<Outcome> {
    if (this.#late) return failed('late');
    if (this.#original) return { ok: true, address: this.#original };
    if (what === 'update' && this.#clicked)
      return this.#first(this.#courier.acknowledge(this.#origin, this.#clicked));
    const outcome = await this.#first(this.#courier.respond(this.#origin, undefined, what !== 'public'));
    this.#thinking = outcome.ok;
    return outcome;
  }

  /** Only as the first response, and not to another form. */
  async form(form: Form): Promise<{ readonly ok: true } | Failure> {
    const outcome = await this.#courier.answer(this.#origin, InteractionResponseType.Modal, form);
    if (outcome.ok) this.#answered = true;
    else this.#failure = outcome;
    return outcome;
  }

  get #late(): boolean {
    return this.#failure?.why === 'late';
  }

  async #post(content: View | string, ephemeral: boolean): Promise<Outcome> {
    const view = typeof content === 'string' ? notice(content) : content;
    if (this.#late) return failed('late');
    if (!this.#answered) return this.#first(this.#courier.respond(this.#origin, view, ephemeral));
    if (this.#thinking && this.#original) {
      if (this.#original.ephemeral === ephemeral) return this.update(view);
      // A message never changes between public and private, so the placeholder has to go.
      this.#thinking = false;
      await this.#courier.delete(this.#original);
    }
    return this.#courier.followUp(this.#origin, view, ephemeral);
  }

  async #first(response: Promise<Outcome>): Promise<Outcome> {
    const outcome = await response;
    this.#answered = outcome.ok;
    this.#original = outcome.ok ? outcome.address : undefined;
    this.#failure = outcome.ok ? undefined : outcome;
    return outcome;
  }
}
