import type { Language } from '../../../locales/language.js';
import { positionOf } from '../../../table/turns.js';
import { ownView } from '../../../table/view.js';
import type { Context } from '../../interactions/context.js';
import type { MessageSender } from '../../delivery/message-sender.js';
import type { Address, Failure } from '../../delivery/outcome.js';
import { LiveMessage } from '../../delivery/live-message.js';
import type { View } from '../../ui/components.js';
import type { Cloth } from './cloth.js';
import { cardsView } from './views/cards.js';
import type { Focus } from './views/scene.js';

/** One player's private message at a table. */
export class Private {
  readonly screen: LiveMessage;
  language: Language;
  readonly #cloth: Cloth;
  readonly #player: number;
  #focus: { focus: Focus; handNumber: number; actions: number } | undefined;

  constructor(sender: MessageSender, cloth: Cloth, player: number, language: Language, address?: Address) {
    this.#cloth = cloth;
    this.#player = player;
    this.language = language;
    const showing = {
      draw: () => this.#draw(),
      moved: () => cloth.save(),
      failed: (why: Failure) => this.#failed(why),
    };
    this.screen = new LiveMessage(sender, showing, address);
  }

  /** In a new message at the foot of the channel. */
  async bring({ reply, language }: Context, focus: Focus = {}): Promise<void> {
    this.#turnTo(language, focus);
    await this.screen.move((view) => reply.private(view));
  }

  /** In the message that was clicked. A hand never goes into a public one. */
  async answer(context: Context, focus: Focus = {}): Promise<void> {
    if (!context.message?.ephemeral) return this.bring(context, focus);
    this.#turnTo(context.language, focus);
    await this.screen.answer(context);
  }

  /** The last trick and the trumps stay open while others move. All else is about one moment. */
  get focus(): Focus {
    const { handNumber, actions } = positionOf(this.#cloth.table);
    if (this.#focus?.handNumber !== handNumber) return {};
    const { aside } = this.#focus.focus;
    if (this.#focus.actions === actions) return this.#focus.focus;
    return aside === 'lastTrick' || aside === 'trumps' ? { aside } : {};
  }

  #turnTo(language: Language, focus: Focus): void {
    this.language = language;
    this.#focus = { focus, ...positionOf(this.#cloth.table) };
  }

  #draw(): View {
    return cardsView(
      this.#cloth.scene(this.language),
      this.#player,
      ownView(this.#cloth.table, this.#player),
      this.focus,
    );
  }

  #failed({ code: why }: Failure): void {
    if (why === 'blocked') this.#cloth.hideNames();
    if (why === 'message-gone' || why === 'token-dead') this.screen.address = undefined;
  }
}
