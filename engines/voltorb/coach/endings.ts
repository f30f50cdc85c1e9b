import { countBits, sum } from '../../lists.ts';
import { nextLevel, STREAK_FLIPS } from '../levels.ts';
import type { Ending } from '../round.ts';
import { firstTile } from './bits.ts';
import type { Group } from './group.ts';
import type { Search } from './search.ts';
import type { Standing } from './worths.ts';

/** One way in which a strategy ends a round. `flipped` stops at 8. */
export interface EndingChance {
  readonly ending: Ending;
  readonly flipped: number;
  readonly coins: number;
  readonly chance: number;
}

/** Names the tile to flip in a group, or `null` to stop there. */
export type Strategy = (group: Group, depth: number) => number | null;

/** Values this close are a tie. The margin is wider than the search's own, whose error adds up over a round's flips. */
const TIE = 1 + 2 ** -36;

/**
 * The strategy that achieves the search's values at its present width. If playing on and stopping are equal, it plays
 * on.
 */
export function bestStrategy(search: Search): Strategy {
  return (group, depth) => {
    const stopping = group.lower;
    const value = search.valueOf(group, depth);
    const firstAbove = (tiles: number, floor: number, enough: number): number | null => {
      let chosen = null;
      let best = floor;
      for (const tile of search.plies[depth].order.slice(0, search.rank(group, tiles, depth))) {
        const found = search.flip(group, tile, best, depth);
        if (found > best) {
          chosen = tile;
          best = found * TIE;
        }
        if (chosen !== null && best >= enough) break;
      }
      return chosen;
    };
    const below = (figure: number): number => figure / TIE - group.weight * Number.EPSILON;
    const tiles = search.tilesToTry(group);
    const tile = firstAbove(search.stakes.mayCashOut ? tiles : tiles & group.telling, below(value), 0);
    // The value may also be that of a tile left for last, or one that a wider search found.
    return tile ?? (value <= stopping * TIE ? null : firstAbove(tiles, below(stopping), value));
  };
}

/** How a round ends, over all of its boards, when `first` is flipped and the strategy plays the rest. */
export function endingsOf(search: Search, first: number, strategy: Strategy): EndingChance[] {
  const found = new Map<string, EndingChance>();
  const add = (ending: Ending, flipped: number, coins: number, weight: number): void => {
    const key = `${ending} ${flipped} ${coins}`;
    found.set(key, { ending, flipped, coins, chance: (found.get(key)?.chance ?? 0) + weight / search.root.weight });
  };
  const flip = (group: Group, tile: number, depth: number): void => {
    search.split(group, tile, depth, true);
    const outcomes = search.plies[depth].outcomes.filter(({ weight }) => weight > 0);
    if (sum(outcomes.map(({ start, end }) => end - start)) < group.end - group.start) {
      add('lost', group.flips, 0, group.weight - sum(outcomes.map(({ weight }) => weight)));
    }
    for (const outcome of outcomes) {
      const { useful, held, numbers, flips, coins, weight } = outcome;
      const next = useful === 0 && held === 0 ? null : strategy(outcome, depth + 1);
      if (next !== null) flip(outcome, next, depth + 1);
      else if (held !== 0 && useful === 0) flip(outcome, firstTile(held), depth + 1);
      else if (useful === 0) add('won', flips, coins, weight);
      else add('cashedOut', Math.min(countBits(numbers), STREAK_FLIPS), coins, weight);
    }
  };
  flip(search.root, first, 0);
  return [...found.values()];
}

/**
 * A summary of a strategy: its chances of clearing the board, keeping the level and adding to the streak, and its mean
 * coins.
 */
export interface Forecast {
  readonly clears: number;
  readonly keepsLevel: number;
  readonly addsToStreak: number;
  readonly coins: number;
}

export function forecastOf(endings: readonly EndingChance[], { level, streak }: Standing): Forecast {
  const mean = (figure: (each: EndingChance) => number | boolean): number =>
    sum(endings.map((each) => each.chance * Number(figure(each))));
  return {
    clears: mean(({ ending }) => ending === 'won'),
    keepsLevel: mean((each) => nextLevel({ ...each, level }, streak).level >= level),
    addsToStreak: mean((each) => nextLevel({ ...each, level }, streak).streak > 0),
    coins: mean(({ coins }) => coins),
  };
}
