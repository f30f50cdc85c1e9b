/** The prize counter. A prize only changes how the room looks. */

import { fail, ok, type Result } from '../result.ts';
import type { Career } from '../voltorb/career.ts';

/** The cheapest first. One of each kind can be in use. */
export const PRIZES = {
  ears: { kind: 'back', price: 200 },
  midnight: { kind: 'table', price: 500 },
  sower: { kind: 'title', price: 1000 },
  bunting: { kind: 'flourish', price: 2000 },
  waves: { kind: 'back', price: 3500 },
  plum: { kind: 'table', price: 5000 },
  miller: { kind: 'title', price: 7500 },
  sunrise: { kind: 'flourish', price: 10_000 },
  lattice: { kind: 'back', price: 15_000 },
  walnut: { kind: 'table', price: 22_000 },
  trophy: { kind: 'flourish', price: 35_000 },
  legend: { kind: 'title', price: 50_000 },
} as const;
export type Prize = keyof typeof PRIZES;
export const PRIZE_NAMES = Object.keys(PRIZES) as Prize[];
export type PrizeOf<Kind> = { [Name in Prize]: (typeof PRIZES)[Name]['kind'] extends Kind ? Name : never }[Prize];

export interface Prizes {
  readonly owned: readonly Prize[];
  readonly inUse: readonly Prize[];
  /** The three lines' total of coins never goes down, so this is kept apart. */
  readonly spent: number;
}

export const NO_PRIZES: Prizes = { owned: [], inUse: [], spent: 0 };

interface Shopper {
  readonly prizes: Prizes;
  readonly voltorb: Pick<Career, 'totals'>;
}

/** An edit of the three lines can leave a total below what was spent. */
export function coinsToSpend({ prizes, voltorb }: Shopper): number {
  return Math.max(0, voltorb.totals.coins - prizes.spent);
}

export function coinsShort({ prizes, voltorb }: Shopper, prize: Prize): number {
  return Math.max(0, prizes.spent + PRIZES[prize].price - voltorb.totals.coins);
}

/** The one after the dearest that is owned, so that a prize passed over is offered again only at the end. */
export function nextPrize({ owned }: Prizes): Prize | undefined {
  const dearest = PRIZE_NAMES.findLastIndex((prize) => owned.includes(prize));
  return PRIZE_NAMES.at(dearest + 1) ?? PRIZE_NAMES.find((prize) => !owned.includes(prize));
}

export function ofKind<Kind extends (typeof PRIZES)[Prize]['kind']>(
  inUse: readonly Prize[],
  kind: Kind,
): PrizeOf<Kind> | undefined {
  return inUse.find((prize): prize is PrizeOf<Kind> => PRIZES[prize].kind === kind);
}

/** Puts the prize in the place of any other of its kind. */
export function using(inUse: readonly Prize[], prize: Prize): Prize[] {
  return [...inUse.filter((other) => PRIZES[other].kind !== PRIZES[prize].kind), prize];
}

/** Buys a prize and uses it, or uses or puts away one that is owned. Refused with the coins that are missing. */
export function choosePrize(shopper: Shopper, prize: Prize): Result<Prizes, number> {
  const { owned, inUse, spent } = shopper.prizes;
  if (inUse.includes(prize)) return ok({ owned, spent, inUse: inUse.filter((other) => other !== prize) });
  if (owned.includes(prize)) return ok({ owned, spent, inUse: using(inUse, prize) });
  const short = coinsShort(shopper, prize);
  if (short > 0) return fail(short);
  return ok({ owned: [...owned, prize], inUse: using(inUse, prize), spent: spent + PRIZES[prize].price });
}
