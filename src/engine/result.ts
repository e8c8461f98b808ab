import { z } from 'zod';
import { ALL_POINTS, suitSchema } from './cards.js';
import { DECLARED_KINDS } from './contracts.js';
import { type Seat, seatSchema } from './seats.js';

export const MARGINS = ['plain', 'schneider', 'schwarz'] as const;
export type Margin = (typeof MARGINS)[number];

const POINTS_TO_WIN = 61;
export const POINTS_FOR_SCHNEIDER = 91;
/** The declarers need one point more than the defenders to get out of Schneider. */
const POINTS_OUT_OF_SCHNEIDER = 31;

const count = z.int().min(0);
const points = z.int().min(0).max(ALL_POINTS).optional();

const declaredSchema = z.object({
  kind: z.enum(DECLARED_KINDS),
  tout: z.boolean(),
  /** At a real table nobody need say which. */
  suit: suitSchema.optional(),
  declarer: seatSchema,
  partner: seatSchema.optional(),
  won: z.boolean(),
  margin: z.enum(MARGINS),
  /** The declarers' card points, where known. */
  points,
  /** The length of the run, paid for or not. */
  runners: count,
  /** 0 to 4: none, Contra, Re, Supra, Resupra. */
  contra: count,
  legen: count,
});

const ramschSchema = z.object({
  kind: z.literal('ramsch'),
  /** The loser, or whoever made the Durchmarsch. */
  seat: seatSchema,
  durchmarsch: z.boolean(),
  jungfrauen: z.array(seatSchema),
  /** That seat's card points, where known. */
  points,
  legen: count,
});

/** How a hand came out, whether it was played online, filled into a form or typed. Stored, so permanent. */
export const resultSchema = z.discriminatedUnion('kind', [declaredSchema, ramschSchema]);

export type DeclaredResult = Readonly<z.output<typeof declaredSchema>>;
export type RamschResult = Readonly<z.output<typeof ramschSchema>>;
export type Result = DeclaredResult | RamschResult;

/** What the declarers' card points say. They cannot tell Schwarz, which goes by tricks. */
export function outcomeOf(points: number): { won: boolean; margin: Margin } {
  const isSchneider = points >= POINTS_FOR_SCHNEIDER || points < POINTS_OUT_OF_SCHNEIDER;
  return { won: points >= POINTS_TO_WIN, margin: isSchneider ? 'schneider' : 'plain' };
}

/** The side that the result is about: the declarers, or the one seat that a Ramsch singles out. */
export function sideOf(result: Result): { seats: Seat[]; won: boolean } {
  if (result.kind === 'ramsch') return { seats: [result.seat], won: result.durchmarsch };
  return { seats: [result.declarer, result.partner].filter((seat) => seat !== undefined), won: result.won };
}
