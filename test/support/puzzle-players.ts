import type { DailyGame } from '../../engines/games.ts';
import { range } from '../../engines/lists.ts';
import { newProfile, type Profile } from '../../engines/players/profile.ts';
import { nextPuzzle, type PuzzleStep, withAnswer } from '../../engines/puzzles/stream.ts';
import { chanceToSolve } from '../../engines/puzzles/training.ts';
import type { Dice } from '../../engines/random.ts';
import { seeded, TODAY } from './boards.ts';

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
