import type { Day } from '../../engines/daily/dates.ts';
import type { DailyGame } from '../../engines/games.ts';
import { range } from '../../engines/lists.ts';
import { newProfile, type Profile } from '../../engines/players/profile.ts';
import { makePuzzle, type Puzzle } from '../../engines/puzzles/making.ts';
import {
  dealPuzzle,
  orderOf,
  type PuzzleStep,
  type Stream,
  stepOfPuzzle,
  withAnswer,
  withoutPuzzle,
} from '../../engines/puzzles/stream.ts';
import { chanceToSolve } from '../../engines/puzzles/training.ts';
import type { Dice } from '../../engines/random.ts';
import { seeded, TODAY } from './boards.ts';

/** The stream's next puzzle, made here and now. */
export function nextPuzzle(
  before: Profile,
  stream: Stream,
  today: Day,
  dice: Dice,
): { profile: Profile; step: PuzzleStep; puzzle: Puzzle } {
  const { profile, due } = dealPuzzle(before, stream, today, dice);
  const puzzle = makePuzzle(orderOf(profile, due));
  if (!puzzle) return nextPuzzle(withoutPuzzle(profile, due), stream, today, dice);
  return { profile, puzzle, step: stepOfPuzzle(due, puzzle) };
}

/** Answers `length` puzzles of the real stream. `solves` says whether the player gets one at the first try. */
export function afterPuzzles(
  game: DailyGame,
  length: number,
  seed: number,
  solves: (step: PuzzleStep, dice: Dice) => boolean,
): Profile {
  return seeded(seed, (dice) =>
    range(length).reduce((before) => {
      const { profile, step } = nextPuzzle(before, { game }, TODAY, dice);
      return withAnswer(profile, step, solves(step, dice));
    }, newProfile('Ana')),
  );
}

/** A player whose true rating is `skill`. */
export function ofSkill(skill: number): (step: Pick<PuzzleStep, 'difficulty'>, dice: Dice) => boolean {
  return ({ difficulty }, dice) => dice(1000) < 1000 * chanceToSolve(skill, difficulty);
}
