export const LEVELS = ['beginner', 'regular', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'regular';

/** Thinking time, or a number of sampled deals, which gives the same move on any machine. */
export type Effort = { readonly ms: number } | { readonly worlds: number };

export const DEFAULT_EFFORT = { ms: 1000 } as const satisfies Effort;
