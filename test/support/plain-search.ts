import { count, range, sum } from '../../engines/lists.ts';
import { type Board, cluesOf, payoutOf, TILES, VALUES, type Value } from '../../engines/voltorb/board.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Position } from '../../engines/voltorb/coach/position.ts';
import { worthOf } from '../../engines/voltorb/coach/worths.ts';
import { freeTilesOf, isTooEasy } from '../../engines/voltorb/deal.ts';
import { kindsOf } from '../../engines/voltorb/kinds.ts';
import { nextLevel } from '../../engines/voltorb/levels.ts';
import type { Ending } from '../../engines/voltorb/round.ts';

export interface WeightedBoard {
  readonly board: Board;
  readonly weight: number;
}

export const OUT_OF_TIME = Symbol('out of time');

/** The coach's first step, done the obvious way: tile by tile, then weighed by the rules of dealing. */
export function plainBoards({ clues, known, level, foreign }: Position): WeightedBoard[] {
  const found: Board[] = [];
  const left = clues.map((clue) => ({ ...clue, tiles: 5 }));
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

/** What an ending is worth, in the words of each goal. */
function plainWorth(goal: Goal, { level, streak }: Position, ending: Ending, flipped: number, coins: number): number {
  const next = nextLevel({ level, ending, flipped }, streak);
  return {
    win: Number(ending === 'won'),
    coins,
    keep: Number(next.level >= level),
    streak: Number(ending !== 'lost' && flipped >= 8),
    career: coins + worthOf(next),
  }[goal];
}

/**
 * Expectimax with no pruning: every face-down tile is tried in every position, and so is cashing out. Returns the
 * value of each first flip, by tile, and of cashing out. A position is valued once, and among the tiles that are
 * the same number on every board only one of each number is tried, since they are interchangeable.
 */
export function plainValues(
  position: Position,
  goal: Goal,
  outOfTime = (): boolean => false,
): { flips: number[]; cashOut: number } {
  const boards = plainBoards(position);
  const seen = new Map<string, number>();
  const weightOf = (set: number[]): number => sum(set.map((index) => boards[index].weight));
  const stop = (set: number[], up: number[], ending: Ending): number => {
    const coins = ending === 'lost' || up.length === 0 ? 0 : payoutOf(up.map((tile) => boards[set[0]].board[tile]));
    return weightOf(set) * plainWorth(goal, position, ending, up.length, coins);
  };
  const flip = (set: number[], up: number[], tile: number): number =>
    sum(
      VALUES.map((number) => {
        const fitting = set.filter((index) => boards[index].board[tile] === number);
        if (fitting.length === 0) return 0;
        return number === 0 ? stop(fitting, up, 'lost') : value(fitting, [...up, tile]);
      }),
    );
  const value = (set: number[], up: number[]): number => {
    const { board } = boards[set[0]];
    const key = `${set} ${up.map((tile) => board[tile]).sort()}`;
    const remembered = seen.get(key);
    if (remembered !== undefined) return remembered;
    if (outOfTime()) throw OUT_OF_TIME;
    const down = TILES.filter((tile) => !up.includes(tile));
    const agreed = down.filter((tile) => set.every((index) => boards[index].board[tile] === board[tile]));
    const tried = down.filter(
      (tile) => !agreed.includes(tile) || tile === agreed.find((other) => board[other] === board[tile]),
    );
    const best = down.every((tile) => board[tile] < 2)
      ? stop(set, up, 'won')
      : Math.max(stop(set, up, 'cashedOut'), ...tried.map((tile) => flip(set, up, tile)));
    seen.set(key, best);
    return best;
  };
  const all = range(boards.length);
  const faceUp = TILES.filter((tile) => position.known[tile] !== null);
  const total = weightOf(all);
  return {
    flips: TILES.map((tile) => (faceUp.includes(tile) ? 0 : flip(all, faceUp, tile) / total)),
    cashOut: stop(all, faceUp, 'cashedOut') / total,
  };
}

export function openingOf(board: Board, level: number, foreign = false): Position {
  return { level, streak: 0, foreign, clues: cluesOf(board), known: board.map(() => null) };
}
