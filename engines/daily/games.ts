/**
 * A date must give the same games in every release, so neither this file's results nor the dealing that it calls may
 * change.
 */
import { roll, seedRandom } from '../random.ts';
import type { Challenge } from '../sharing/game-codes.ts';
import { randomSecret } from '../toque-fama/digits.ts';
import { dealNoGuess, type Grade } from '../voltorb/no-guess.ts';
import { type Day, dayNumber, weekdayOf } from './dates.ts';

export const DAILY_GAMES = ['voltorb', 'toque'] as const;
export type DailyGame = (typeof DAILY_GAMES)[number];

/** The board's level and grade, from Monday to Sunday. */
const WEEK: readonly (readonly [level: number, grade: Grade])[] = [
  [1, 'easy'],
  [3, 'easy'],
  [3, 'medium'],
  [4, 'medium'],
  [6, 'medium'],
  [7, 'hard'],
  [8, 'hard'],
];

/**
 * The days' seeds start here, far from any `--seed` that a person would type, so that none deals a daily game by
 * accident.
 */
const DAILY_SEEDS = 0x7472_6967_616cn << 32n;

export function boardOfWeekday(day: Day): (typeof WEEK)[number] {
  return WEEK[weekdayOf(day)];
}

export function dailyChallenge(game: DailyGame, day: Day): Challenge {
  const [level, grade] = boardOfWeekday(day);
  const seed = seedRandom(DAILY_SEEDS + BigInt(2 * dayNumber(day) + DAILY_GAMES.indexOf(game)));
  return roll(
    seed,
    (dice): Challenge =>
      game === 'toque' ? { game, secret: randomSecret(dice) } : { game, level, board: dealNoGuess(level, grade, dice) },
  )[0];
}
