/** The prize counter. A prize only changes how the room looks. Some are bought, and others are earned by a feat. */

import { type Diary, longestRun } from '../daily/diary.ts';
import { fail, ok, type Result } from '../result.ts';
import type { Career } from '../voltorb/career.ts';

/** What a prize is had for: coins to spend, rivals beaten, secrets found on par, or days in a row. */
export type Currency = 'coins' | 'rivals' | 'pars' | 'days';

/** Those of each currency are together, the cheapest first. One of each kind can be in use. */
export const PRIZES = {
  ears: { kind: 'back', currency: 'coins', price: 200 },
  midnight: { kind: 'table', currency: 'coins', price: 500 },
  sower: { kind: 'title', currency: 'coins', price: 1000 },
  bunting: { kind: 'flourish', currency: 'coins', price: 2000 },
  waves: { kind: 'back', currency: 'coins', price: 3500 },
  plum: { kind: 'table', currency: 'coins', price: 5000 },
  miller: { kind: 'title', currency: 'coins', price: 7500 },
  sunrise: { kind: 'flourish', currency: 'coins', price: 10_000 },
  lattice: { kind: 'back', currency: 'coins', price: 15_000 },
  walnut: { kind: 'table', currency: 'coins', price: 22_000 },
  trophy: { kind: 'flourish', currency: 'coins', price: 35_000 },
  legend: { kind: 'title', currency: 'coins', price: 50_000 },
  tracks: { kind: 'back', currency: 'rivals', price: 1 },
  ember: { kind: 'table', currency: 'rivals', price: 4 },
  mindReader: { kind: 'title', currency: 'rivals', price: 7 },
  scarecrow: { kind: 'flourish', currency: 'rivals', price: 8 },
  riddles: { kind: 'back', currency: 'pars', price: 1 },
  bullseye: { kind: 'flourish', currency: 'pars', price: 5 },
  codeBreaker: { kind: 'title', currency: 'pars', price: 10 },
  stars: { kind: 'back', currency: 'days', price: 1 },
  lagoon: { kind: 'table', currency: 'days', price: 3 },
  earlyBird: { kind: 'title', currency: 'days', price: 7 },
  moon: { kind: 'flourish', currency: 'days', price: 30 },
} as const;
export type Prize = keyof typeof PRIZES;
export const PRIZE_NAMES = Object.keys(PRIZES) as Prize[];
export type PrizeOf<Kind> = { [Name in Prize]: (typeof PRIZES)[Name]['kind'] extends Kind ? Name : never }[Prize];

/** No prize asks for more. */
export const MOST_PARS = PRIZES.codeBreaker.price;

export interface Prizes {
  readonly owned: readonly Prize[];
  readonly inUse: readonly Prize[];
  /** The three lines' total of coins never goes down, so this is kept apart. */
  readonly spent: number;
  /** The secrets found on par or under, up to `MOST_PARS`. `null` in older data, until its history has been counted. */
  readonly pars: number | null;
}

export const NO_PRIZES: Prizes = { owned: [], inUse: [], spent: 0, pars: 0 };

interface Shopper {
  readonly prizes: Prizes;
  readonly voltorb: Pick<Career, 'totals'>;
  readonly rpsls: { readonly beaten: number };
  readonly daily: Diary;
}

export const isForSale = (prize: Prize): boolean => PRIZES[prize].currency === 'coins';

/** An edit of the three lines can leave a total below what was spent. */
export function coinsToSpend({ prizes, voltorb }: Shopper): number {
  return Math.max(0, voltorb.totals.coins - prizes.spent);
}

/** How much more of its currency the prize takes. */
export function shortOf({ prizes, voltorb, rpsls, daily }: Shopper, prize: Prize): number {
  const { currency, price } = PRIZES[prize];
  const held = {
    coins: () => voltorb.totals.coins - prizes.spent,
    rivals: () => rpsls.beaten,
    pars: () => prizes.pars ?? 0,
    days: () => longestRun(daily),
  };
  return Math.max(0, price - held[currency]());
}

/** From 0 to 1. */
export function progressTo(shopper: Shopper, prize: Prize): number {
  return Math.max(0, 1 - shortOf(shopper, prize) / PRIZES[prize].price);
}

/** Those that have been earned, and wait at the counter. */
export function prizesToClaim(shopper: Shopper): Prize[] {
  const { owned } = shopper.prizes;
  return PRIZE_NAMES.filter((prize) => !isForSale(prize) && !owned.includes(prize) && shortOf(shopper, prize) === 0);
}

/** The one after the dearest that is owned, so that a prize passed over is offered again only at the end. */
export function nextToBuy({ owned }: Prizes): Prize | undefined {
  const forSale = PRIZE_NAMES.filter(isForSale);
  const dearest = forSale.findLastIndex((prize) => owned.includes(prize));
  return forSale.at(dearest + 1) ?? forSale.find((prize) => !owned.includes(prize));
}

/** The prize that the player is nearest to, of any currency. One that waits to be claimed comes first. */
export function nextToWin(shopper: Shopper): Prize | undefined {
  const toEarn = PRIZE_NAMES.filter((prize) => !isForSale(prize) && !shopper.prizes.owned.includes(prize));
  const candidates = [...prizesToClaim(shopper), nextToBuy(shopper.prizes) ?? [], toEarn].flat();
  return candidates.sort((one, other) => progressTo(shopper, other) - progressTo(shopper, one)).at(0);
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

/** Buys or claims a prize and uses it, or uses or puts away one that is owned. Refused with how much is missing. */
export function choosePrize(shopper: Shopper, prize: Prize): Result<Prizes, number> {
  const { prizes } = shopper;
  const { owned, inUse, spent } = prizes;
  if (inUse.includes(prize)) return ok({ ...prizes, inUse: inUse.filter((other) => other !== prize) });
  if (owned.includes(prize)) return ok({ ...prizes, inUse: using(inUse, prize) });
  const short = shortOf(shopper, prize);
  if (short > 0) return fail(short);
  const cost = isForSale(prize) ? PRIZES[prize].price : 0;
  return ok({ ...prizes, owned: [...owned, prize], inUse: using(inUse, prize), spent: spent + cost });
}
