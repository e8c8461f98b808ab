import { z } from 'zod';
import { cardSchema, cardsSchema, makeCards, suitSchema } from './cards.js';
import { CONTRACTS, hasTout, type Kind, KINDS, takesContra, takesSuit } from './contracts.js';
import type { Hand } from './hand.js';
import { MAX_LEGEN } from './impossible.js';
import { makeAction } from './moves.js';
import { must } from '../util/must.js';
import { MAX_BOCK } from './result.js';
import { makeRules, MAX_CONTRA, rulesSchema } from './rules.js';
import { bySeat, bySeatSchema, seatOpposite, seatSchema } from './seats.js';
import { playedCards } from './tricks.js';

const contractSchema = z
  .object({
    kind: z.enum(KINDS),
    declarer: seatSchema.optional(),
    suit: suitSchema.optional(),
    rank: z.enum(['T', 'K'], { error: 'a Muss calls T or K, or has no rank if it calls an ace' }).optional(),
    tout: z.boolean().optional(),
    partner: seatSchema.optional(),
    returned: cardSchema.optional(),
  })
  .superRefine(({ kind, declarer, suit, rank, tout, partner, returned }, context) => {
    const { sides, goal } = CONTRACTS[kind];
    const refuse = (message: string): void =>
      context.addIssue({ code: 'custom', message: `a ${kind} ${message}` });
    if (sides === 'each' && declarer !== undefined) refuse('has no declarer');
    if (sides !== 'each' && sides !== 'opposite' && declarer === undefined) refuse('needs a declarer');
    if (
      sides === 'opposite' &&
      declarer !== undefined &&
      partner !== undefined &&
      partner !== seatOpposite(declarer)
    )
      refuse('has partners who sit opposite');
    if (rank && kind !== 'muss') refuse('has no rank');
    if (takesSuit(kind) && !suit) refuse('needs a suit');
    if (!takesSuit(kind) && suit && goal !== 'laidDown') refuse('has no suit');
    if (tout && !hasTout(kind)) refuse('cannot be a Tout');
    if (sides === 'offered' && (partner === undefined || !returned))
      refuse('needs a partner and the card returned');
    if (sides === 'offered' && partner === declarer) refuse('needs a partner other than the declarer');
  });

/** A record without its hands, for readers that are not shown all four. */
export const recordFields = {
  id: z.union([z.string(), z.number()]).optional(),
  rules: rulesSchema.prefault({}),
  contract: contractSchema,
  legen: z.int().min(0).max(MAX_LEGEN).default(0),
  contra: z.int().min(0).max(MAX_CONTRA).default(0),
  bock: z.int().min(0).max(MAX_BOCK).optional(),
  plays: cardsSchema.prefault(''),
  /** Every action that is not a card, and so who laid, bid and doubled: `0:pass 1:volunteer …`. */
  auction: z.string().max(1000).optional(),
  /** What a deal can be checked against: the host's secret, its hash as shown beforehand, and the press that dealt. */
  fair: z
    .object({ seed: z.string().max(100), hash: z.string().max(100), press: z.string().max(100) })
    .optional(),
};

/** Refuses a Contra that the contract does not take. */
export const contraCheck = z.refine<{ contract: { kind: Kind }; contra: number }>(
  ({ contract, contra }) => contra === 0 || takesContra(contract.kind),
  { path: ['contra'], error: 'there is no Contra in Ramsch, or against a Muss or a Sie' },
);

/** One played hand, as stored, exported and replayed. Unknown fields are ignored. */
export const recordSchema = z
  .object({ ...recordFields, hands: bySeatSchema(cardsSchema) })
  .check(contraCheck);

export type HandRecord = z.output<typeof recordSchema>;
/** A record as JSON holds it: cards as text, and only the rules that differ from the defaults. */
export type RecordJson = z.input<typeof recordSchema>;

/** The record of a hand in which a contract has been named. */
export function recordOf(hand: Hand): RecordJson {
  const play = must(hand.play, 'a contract to record');
  return {
    rules: makeRules(hand.rules),
    hands: [...bySeat((seat) => makeCards(hand.dealt[seat]))],
    contract: { ...play.contract, ...(hand.returned && { returned: hand.returned }) },
    legen: hand.laid.length,
    contra: hand.doubled.length,
    auction: hand.actions
      .filter(({ move }) => move.type !== 'play')
      .map(makeAction)
      .join(' '),
    plays: makeCards(playedCards(play)),
  };
}
