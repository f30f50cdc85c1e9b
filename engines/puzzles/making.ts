/** Making a puzzle from its recipe. That can take half a second, so the coach's thread does it. */

import type { Decision } from '../course/board-task.ts';
import { BOARD_TECHNIQUES, near } from '../course/lessons.ts';
import type { Finished } from '../history/history.ts';
import { isOneOf } from '../lists.ts';
import { roll, seedRandom } from '../random.ts';
import { clashOf, entriesOf } from '../toque/digits.ts';
import { startRound } from '../voltorb/play.ts';
import { endingOf } from '../voltorb/round.ts';
import { boardPuzzle, puzzleAt, turnedPuzzle } from './board.ts';
import { guessPuzzle, type LogPuzzle, logPuzzle, relabelled } from './toque.ts';
import type { DealtPuzzle } from './training.ts';

export type Puzzle = Decision | LogPuzzle;

export interface PuzzleOrder extends DealtPuzzle {
  /** For a player's own mistake, the game that it was made in. */
  readonly finished?: Finished;
}

/** `null` if the game has left the history, or the move has no answer that is clearly better. */
function ownPuzzle(finished: Finished | undefined, step: number): Puzzle | null {
  if (finished?.game === 'toque') {
    const [{ secret, guesses }] = finished.played.hunts;
    const log = entriesOf(secret, guesses.slice(0, step));
    return step < guesses.length && clashOf(guesses[step], log) ? guessPuzzle(log) : null;
  }
  if (finished?.game !== 'voltorb') return null;
  const { board, level, faceUp, flips } = finished.played;
  const faceUpThen = faceUp.map((isUp, tile) => isUp && flips.indexOf(tile) < step);
  const round = startRound({ board, level, faceUp: faceUpThen });
  if (endingOf(round)) return null;
  const puzzle = puzzleAt(round, finished.streak, 'own');
  const ownMove = flips.at(step) ?? 'cash-out';
  return puzzle?.task.passing.includes(ownMove) ? null : puzzle;
}

function puzzleOf({ key, finished }: PuzzleOrder): Puzzle | null {
  if ('number' in key) return ownPuzzle(finished, key.step);
  const { technique, target, seed } = key;
  const isNear = near(technique, target);
  const [puzzle] = roll(seedRandom(BigInt(seed)), (dice) =>
    isOneOf(BOARD_TECHNIQUES, technique) ? boardPuzzle(technique, isNear, dice) : logPuzzle(technique, isNear, dice),
  );
  return puzzle;
}

/** So that it can't be answered from memory. */
function disguised(puzzle: Puzzle, seed: number): Puzzle {
  const [changed] = roll(seedRandom(BigInt(seed)), (dice) =>
    'log' in puzzle ? relabelled(puzzle, dice) : turnedPuzzle(puzzle, dice),
  );
  return changed;
}

/** `null` for a mistake that makes no puzzle. */
export function makePuzzle(order: PuzzleOrder): Puzzle | null {
  const puzzle = puzzleOf(order);
  return puzzle && order.origin !== 'new' ? disguised(puzzle, order.disguise) : puzzle;
}
