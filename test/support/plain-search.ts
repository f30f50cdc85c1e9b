import { count, range, sum } from '../../engines/lists.ts';
import { type Board, hintsOf, payoutOf, TILES, VALUES, type Value } from '../../engines/voltorb/board.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Position } from '../../engines/voltorb/coach/position.ts';
import { freeTilesOf, isTooEasy } from '../../engines/voltorb/deal.ts';
import { kindsOf } from '../../engines/voltorb/kinds.ts';

export interface WeightedBoard {
  readonly board: Board;
  readonly weight: number;
}

export const OUT_OF_TIME = Symbol('out of time');

/** The coach's first step, done the obvious way: tile by tile, then weighed by the rules of dealing. */
export function plainBoards({ hints, known, level, foreign }: Position): WeightedBoard[] {
  const found: Board[] = [];
  const left = hints.map((hint) => ({ ...hint, tiles: 5 }));
  const extend = (board: Value[]): void => {
    if (left.some(({ sum, voltorbs, tiles }) => voltorbs < 0 || sum < tiles - voltorbs || sum > 3 * (tiles - voltorbs)))
      return;
    const tile = board.length;
    if (tile === 25) {
      found.push(board);
      return;
    }
    for (const value of known[tile] === null ? VALUES : [known[tile]]) {
      const place = (sign: number): void => {
        for (const line of [left[Math.floor(tile / 5)], left[5 + (tile % 5)]]) {
          line.sum -= sign * value;
          line.voltorbs -= sign * Number(value === 0);
          line.tiles -= sign;
        }
      };
      place(1);
      extend([...board, value]);
      place(-1);
    }
  };
  extend([]);

  const weightOf = (board: Board): number => {
    const mix = [0, 2, 3].map((value) => count(board, (each) => each === value)).join();
    const kinds = kindsOf(level).filter(
      (kind) => [kind.voltorbs, kind.twos, kind.threes].join() === mix && !isTooEasy(freeTilesOf(board), kind),
    );
    return foreign ? 1 : sum(kinds.map((kind) => 1 / kind.validBoards));
  };
  return found.map((board) => ({ board, weight: weightOf(board) })).filter(({ weight }) => weight > 0);
}

/**
 * Expectimax with no pruning: every tile that the boards disagree on is tried in every position. Returns the
 * value of each first flip, by tile. The only saving is that a set of boards is valued once.
 */
export function plainValues(boards: readonly WeightedBoard[], goal: Goal, outOfTime = (): boolean => false): number[] {
  const seen = new Map<string, number>();
  const flip = (set: number[], tile: number): number =>
    sum([1, 2, 3].map((number) => value(set.filter((index) => boards[index].board[tile] === number))));
  const value = (set: number[]): number => {
    if (set.length === 0) return 0;
    const key = set.join();
    const remembered = seen.get(key);
    if (remembered !== undefined) return remembered;
    if (outOfTime()) throw OUT_OF_TIME;
    const { board } = boards[set[0]];
    const agreed = TILES.map((tile) => set.every((index) => boards[index].board[tile] === board[tile]));
    const weight = sum(set.map((index) => boards[index].weight));
    const cleared = TILES.every((tile) => agreed[tile] || board[tile] < 2);
    const stop =
      goal === 'coins' ? weight * payoutOf(board.filter((_, tile) => agreed[tile])) : weight * Number(cleared);
    const best = cleared
      ? stop
      : Math.max(stop, ...TILES.filter((tile) => !agreed[tile]).map((tile) => flip(set, tile)));
    seen.set(key, best);
    return best;
  };
  const total = sum(boards.map(({ weight }) => weight));
  return TILES.map((tile) => flip(range(boards.length), tile) / total);
}

export function openingOf(board: Board, level: number, foreign = false): Position {
  return { level, foreign, hints: hintsOf(board), known: board.map(() => null) };
}
