/** A time in which something did not work. */
export interface Break {
  readonly from: number;
  readonly to: number;
}

const KEPT = 200;

/** The latest breaks. Those that touch are one. */
export function withBreak(breaks: readonly Break[], { from, to }: Break): Break[] {
  const touching = breaks.filter((each) => each.to >= from && each.from <= to);
  const joined = {
    from: Math.min(from, ...touching.map((each) => each.from)),
    to: Math.max(to, ...touching.map((each) => each.to)),
  };
  return [...breaks.filter((each) => !touching.includes(each)), joined].slice(-KEPT);
}
