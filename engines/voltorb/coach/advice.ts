import { TILES, VOLTORB } from '../board.ts';
import { coinsFor } from '../round.ts';
import type { Goal } from './goals.ts';
import { GOAL_RULES } from './goals.ts';
import type { Memo } from './memo.ts';
import type { Position } from './position.ts';
import { FULL_WIDTH, INTERRUPTED, Search } from './search.ts';
import type { Study } from './study.ts';

export type BestMove = number | 'cash-out';

/** `value` is what a strategy that starts with `best` really achieves, and no strategy passes `upper`. */
export interface Advice {
  readonly best: BestMove;
  readonly value: number;
  readonly upper: number;
  readonly proven: boolean;
}

export interface Effort {
  readonly memo: Memo;
  /** Asked many times a second. The engine has no clock, so a budget or a cancellation comes through here. */
  readonly shouldStop: (soFar: Advice) => boolean;
}

/** Each pass tries more tiles in every position. The narrow ones find good strategies fast; the last one proves. */
const WIDTHS = [1, 2, FULL_WIDTH];
const TIE = 1 + 2 ** -36;

export function coinsInHand({ known }: Position): number {
  return coinsFor(known.filter((value) => value !== null));
}

/** The first flips that could be best, the safest first. */
function flipsWorthTrying({ position, odds }: Study, goal: Goal): number[] {
  const risk = (tile: number): number => odds[tile][VOLTORB];
  const gain = (tile: number): number => odds[tile][2] + 2 * odds[tile][3];
  // A tile that can only be O or 1 never helps, except that a 1 turns no coins into one.
  const anyNumberHelps = GOAL_RULES[goal].mayCashOut && coinsInHand(position) === 0;
  const tiles = TILES.filter(
    (tile) => position.known[tile] === null && (gain(tile) > 0 || (anyNumberHelps && odds[tile][1] > 0)),
  );
  tiles.sort((a, b) => risk(a) - risk(b) || gain(b) - gain(a));
  return risk(tiles[0]) === 0 ? [tiles[0]] : tiles;
}

/** The best move or, given `onlyFlip`, the best that can be done after that one. Always gives some answer. */
export function advise(study: Study, goal: Goal, { memo, shouldStop }: Effort, onlyFlip?: number): Advice {
  const search = new Search(study.fitting, goal, memo);
  const { totalWeight } = search;
  const flips = (onlyFlip === undefined ? flipsWorthTrying(study, goal) : [onlyFlip]).map((tile) => ({
    tile,
    lower: 0,
    upper: search.boundOfFlip(tile, 0),
  }));
  const cash = GOAL_RULES[goal].mayCashOut && onlyFlip === undefined ? coinsInHand(study.position) * totalWeight : 0;
  let leader = flips[0];

  const soFar = (): Advice => {
    const lower = Math.max(cash, leader.lower);
    const upper = Math.max(lower, ...flips.map((flip) => flip.upper));
    const proven = upper <= lower * TIE;
    const most = GOAL_RULES[goal].unit === 'chance' ? 1 : Number.POSITIVE_INFINITY;
    const value = Math.min(most, lower / totalWeight);
    return {
      best: cash > leader.lower * TIE ? 'cash-out' : leader.tile,
      value,
      upper: proven ? value : Math.min(most, upper / totalWeight),
      proven,
    };
  };

  try {
    for (const width of WIDTHS) {
      search.width = width;
      for (const flip of flips.toSorted((a, b) => b.lower - a.lower)) {
        const toBeat = Math.max(cash / TIE, leader.lower * TIE);
        if (flip.upper <= toBeat) continue;
        const value = search.valueOfFlip(flip.tile, toBeat);
        if (value > toBeat) {
          flip.lower = value;
          leader = flip;
        }
        if (width === FULL_WIDTH) flip.upper = value;
        // The very first strategy is found whatever the budget, so that there is an answer to give.
        search.shouldStop = () => shouldStop(soFar());
      }
    }
  } catch (thrown) {
    if (thrown !== INTERRUPTED) throw thrown;
    for (const flip of flips) flip.upper = Math.min(flip.upper, search.boundOfFlip(flip.tile, 1));
  }
  return soFar();
}
