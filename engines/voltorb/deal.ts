import { count } from '../lists.ts';
import { type Dice, pick, shuffled } from '../random.ts';
import { type Board, isMultiplier, LINES, linesOf, payoutOf, TILE_COUNT, TILES, type Value, VOLTORB } from './board.ts';
import { type Kind, kindsOf, LEVELS } from './kinds.ts';

/** How many 2s and 3s lie in a row or column without Voltorbs: in all, and at most in any one line. */
export interface FreeTiles {
  readonly total: number;
  readonly perLine: number;
}

/** `harmless` says which of the ten lines have no Voltorb, and `pays` which tiles are a 2 or 3. */
export function countFreeTiles(harmless: readonly boolean[], pays: (tile: number) => boolean): FreeTiles {
  const free = TILES.map((tile) => pays(tile) && linesOf(tile).some((line) => harmless[line]));
  return {
    total: count(free, Boolean),
    // A free tile counts toward both of its lines, also the one that has Voltorbs.
    perLine: Math.max(...LINES.map((line) => count(line, (tile) => free[tile]))),
  };
}

export function freeTilesOf(board: Board): FreeTiles {
  const harmless = LINES.map((line) => line.every((tile) => board[tile] !== VOLTORB));
  return countFreeTiles(harmless, (tile) => isMultiplier(board[tile]));
}

export function isTooEasy(free: FreeTiles, kind: Kind): boolean {
  return free.total > kind.maxFreeTotal || free.perLine > kind.maxFreePerLine;
}

/** Places a kind's tiles at random, without checking whether the board is too easy. */
export function place(kind: Kind, dice: Dice): Board {
  const tiles = new Array<Value>(TILE_COUNT)
    .fill(1)
    .fill(3, 0, kind.voltorbs + kind.twos + kind.threes)
    .fill(2, 0, kind.voltorbs + kind.twos)
    .fill(VOLTORB, 0, kind.voltorbs);
  return shuffled(tiles, dice);
}

export function dealKind(kind: Kind, dice: Dice): Board {
  let board = place(kind, dice);
  while (isTooEasy(freeTilesOf(board), kind)) board = place(kind, dice);
  return board;
}

export function deal(level: number, dice: Dice): Board {
  return dealKind(pick(kindsOf(level), dice), dice);
}

/** Whether the cartridge never deals this board at this level. */
export function isForeign(board: Board, level: number): boolean {
  const [voltorbs, twos, threes] = [VOLTORB, 2, 3].map((wanted) => count(board, (value) => value === wanted));
  const free = freeTilesOf(board);
  return !kindsOf(level).some(
    (kind) => kind.voltorbs === voltorbs && kind.twos === twos && kind.threes === threes && !isTooEasy(free, kind),
  );
}

/** The level whose payouts are nearest to the board's; the lower one on a tie. */
export function levelOfBoard(board: Board): number {
  const payout = payoutOf(board);
  const distance = (level: number): number => Math.min(...kindsOf(level).map((kind) => Math.abs(kind.payout - payout)));
  return LEVELS.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}
