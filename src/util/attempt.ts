/** Why something was not done. The code is put into words where a person reads it. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
}

export interface Refused<Why extends Refusal> {
  readonly ok: false;
  readonly refusal: Why;
}

/** The result of anything that can be refused. An exception is for a bug or a broken machine. */
export type Attempt<Value, Why extends Refusal> = { readonly ok: true; readonly value: Value } | Refused<Why>;

export function ok<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refused<const Code extends string>(code: Code): Refused<Refusal<Code>> {
  return { ok: false, refusal: { code } };
}

/** For a refusal that says more than its code. */
export function refusedWith<const Why extends Refusal>(refusal: Why): Refused<Why> {
  return { ok: false, refusal };
}

/** For a parser, whose refusals arise many calls deep: `refuse` ends the `attempt` under way. */
export function earlyExit<Why extends Refusal>(): {
  refuse: (refusal: Why) => never;
  attempt: <Value>(read: () => Value) => Attempt<Value, Why>;
} {
  class Exit extends Error {
    readonly refusal: Why;

    constructor(refusal: Why) {
      super(refusal.code);
      this.refusal = refusal;
    }
  }
  return {
    refuse(refusal) {
      throw new Exit(refusal);
    },
    attempt(read) {
      try {
        return ok(read());
      } catch (error) {
        if (error instanceof Exit) return refusedWith(error.refusal);
        throw error;
      }
    },
  };
}
