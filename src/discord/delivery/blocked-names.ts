import type { Db } from '../../db/open.js';
import { type Cache, newCache } from '../../util/cache.js';
import { type Clock, DAY, MINUTE } from '../../util/clock.js';
import type { View } from '../ui/components.js';
import { type Alias, aliasesOf } from '../ui/names.js';
import { withoutNames } from './plainer-views.js';

/** Shows a message without these names, and says whether AutoMod has let it pass. */
type Trial = (hidden: readonly Alias[]) => Promise<boolean>;

/** The names that each server's AutoMod blocks. It does not say which word it minds, so they are found by trial. */
export class BlockedNames {
  readonly #db: Db;
  /** By server. */
  readonly #names: Cache<readonly string[]>;
  /** By server. Not kept for long, since a new namesake changes an alias. */
  readonly #aliases: Cache<readonly Alias[]>;

  constructor(db: Db, clock: Clock) {
    this.#db = db;
    this.#names = newCache(clock, DAY);
    this.#aliases = newCache(clock, MINUTE);
  }

  on(serverId: string): readonly Alias[] {
    const names = this.#names.get(serverId);
    const known = names ? this.#aliases.get(serverId) : [];
    if (known) return known;
    const aliases = aliasesOf(this.#db, serverId).filter(({ plain }) => names?.includes(plain.text));
    this.#aliases.set(serverId, aliases);
    return aliases;
  }

  suspectsIn(serverId: string, view: View): Alias[] {
    return aliasesOf(this.#db, serverId).filter((each) => withoutNames(view, [each]) !== view);
  }

  /**
   * For a message that was blocked with the suspects and now stands without them: puts back every name that
   * passes. It goes by halves, since each refusal alerts the moderators.
   */
  async narrow(serverId: string, suspects: readonly Alias[], passes: Trial): Promise<void> {
    let hidden = suspects;
    const putBack = async (group: readonly Alias[], isKnownToFail: boolean): Promise<boolean> => {
      const rest = hidden.filter((each) => !group.includes(each));
      if (!isKnownToFail && (await passes(rest))) {
        hidden = rest;
        return true;
      }
      const half = Math.floor(group.length / 2);
      if (half === 0) this.#remember(serverId, group);
      else await putBack(group.slice(half), await putBack(group.slice(0, half), false));
      return false;
    };
    await putBack(suspects, true);
  }

  #remember(serverId: string, blocked: readonly Alias[]): void {
    const names = [...(this.#names.get(serverId) ?? []), ...blocked.map(({ plain }) => plain.text)];
    this.#names.set(serverId, names);
    this.#aliases.delete(serverId);
  }
}
