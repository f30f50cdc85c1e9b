/** The stream of puzzles: those that were missed, the player's own mistakes, and new ones near their rating. */

import type { Decision } from '../course/board-task.ts';
import {
  BOARD_LESSONS,
  BOARD_TECHNIQUES,
  type Lesson,
  near,
  progressIn,
  RANGES,
  TECHNIQUES,
  type Technique,
} from '../course/lessons.ts';
import { addDays, type Day } from '../daily/dates.ts';
import type { DailyGame } from '../games.ts';
import { blunderBy, type Finished, withBlunderUsed } from '../history/history.ts';
import { clamp, isOneOf } from '../lists.ts';
import type { Profile } from '../players/profile.ts';
import { type Dice, pick, roll, seedRandom } from '../random.ts';
import { clashOf, entriesOf } from '../toque/digits.ts';
import { startRound } from '../voltorb/play.ts';
import { endingOf } from '../voltorb/round.ts';
import { boardPuzzle, puzzleAt, turnedPuzzle } from './board.ts';
import { guessPuzzle, type LogPuzzle, logPuzzle, relabelled } from './toque.ts';
import {
  answered,
  type DealtPuzzle,
  type Recipe,
  rated,
  ratingOf,
  type WaitingPuzzle,
  withoutMiss,
} from './training.ts';

export type Puzzle = Decision | LogPuzzle;

/** A puzzle that is being tried. */
export interface PuzzleStep extends DealtPuzzle {
  readonly kind: 'puzzle';
  readonly game: DailyGame;
  readonly technique: Technique;
  readonly difficulty: number;
  /** The stream keeps to this technique. */
  readonly drill?: Technique;
}

/** By then the review is forgotten. */
const DAYS_BEFORE_OWN = 2;
/** Below the rating, so that about three puzzles in five are solved. */
const EASIER_BY = 70;
const SEEDS = 2 ** 30;

export function gameOfLesson(lesson: Lesson): DailyGame {
  return isOneOf(BOARD_LESSONS, lesson) ? 'voltorb' : 'toque';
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
  const round = startRound({ board, level, faceUp: faceUp.map((isUp, tile) => isUp && flips.indexOf(tile) < step) });
  const puzzle = endingOf(round) ? null : puzzleAt(round, finished.streak, 'own');
  return puzzle?.task.passing.includes(flips.at(step) ?? 'cash-out') ? null : puzzle;
}

function puzzleOf({ history }: Profile, key: Recipe): Puzzle | null {
  if ('number' in key)
    return ownPuzzle(
      history.find(({ number }) => number === key.number),
      key.step,
    );
  const { technique } = key;
  const isNear = near(key.technique, key.target);
  return roll(seedRandom(BigInt(key.seed)), (dice) =>
    isOneOf(BOARD_TECHNIQUES, technique) ? boardPuzzle(technique, isNear, dice) : logPuzzle(technique, isNear, dice),
  )[0];
}

/** So that it can't be answered from memory. */
function disguised(puzzle: Puzzle, dice: Dice): Puzzle {
  return 'log' in puzzle ? relabelled(puzzle, dice) : turnedPuzzle(puzzle, dice);
}

function newKey(game: DailyGame, rating: number, drill: Technique | undefined, dice: Dice): Recipe {
  const ofGame = TECHNIQUES.filter((each) => gameOfLesson(each) === game);
  const ranges = ofGame.flatMap((each) => RANGES[each]);
  const target = clamp(rating - EASIER_BY, Math.min(...ranges), Math.max(...ranges));
  const suited = ofGame.filter((each) => RANGES[each][0] <= target && target <= RANGES[each][1]);
  // Most boards turn on a guess, so guesses come most often.
  const technique =
    drill ??
    pick(
      suited.flatMap((each) => (each === 'bestGuess' ? [each, each, each, each] : each)),
      dice,
    );
  return { technique, target: clamp(target, ...RANGES[technique]), seed: dice(SEEDS) };
}

function withoutKey(profile: Profile, game: DailyGame, key: Recipe): Profile {
  const training = { ...profile.training, [game]: withoutMiss(profile.training[game], key) };
  return { ...profile, training, history: 'number' in key ? withBlunderUsed(profile.history, key) : profile.history };
}

/** Keeps the game's rated puzzle to resume, or with `null` lets it go. */
export function withWaitingPuzzle(profile: Profile, game: DailyGame, waiting: WaitingPuzzle | null): Profile {
  return { ...profile, training: { ...profile.training, [game]: { ...profile.training[game], waiting } } };
}

function deal(
  profile: Profile,
  { game, drill }: Pick<PuzzleStep, 'game' | 'drill'>,
  today: Day,
  dice: Dice,
): DealtPuzzle {
  const training = profile.training[game];
  const isWanted = (key: Recipe): boolean => !drill || ('technique' in key && key.technique === drill);
  const missed = training.missed.find(({ key, due }) => due <= training.played && isWanted(key));
  if (missed) return { key: missed.key, origin: 'missed', disguise: dice(SEEDS) };
  // Every other puzzle at most, so that new ones keep coming.
  const wantsOwn = !drill && training.played % 2 === 0;
  const own = wantsOwn && blunderBy(profile.history, game, addDays(today, -DAYS_BEFORE_OWN));
  if (own) return { key: own, origin: 'own', disguise: dice(SEEDS) };
  return { key: newKey(game, ratingOf(training), drill, dice), origin: 'new', disguise: 0 };
}

/**
 * The rated puzzle that waits, or else a new one, which then waits. The profile comes back without the mistakes that
 * turned out to make no puzzle.
 */
export function nextPuzzle(
  profile: Profile,
  { game, drill }: Pick<PuzzleStep, 'game' | 'drill'>,
  today: Day,
  dice: Dice,
): { readonly profile: Profile; readonly step: PuzzleStep; readonly puzzle: Puzzle } {
  const waiting = drill ? null : profile.training[game].waiting;
  const { key, origin, disguise } = waiting ?? deal(profile, { game, drill }, today, dice);
  const found = puzzleOf(profile, key);
  if (!found) {
    const rid = withoutKey(waiting ? withWaitingPuzzle(profile, game, null) : profile, game, key);
    return nextPuzzle(rid, { game, drill }, today, dice);
  }
  const [puzzle] = roll(seedRandom(BigInt(disguise)), (own) => (origin === 'new' ? found : disguised(found, own)));
  const { technique, difficulty } = 'log' in puzzle ? puzzle : puzzle.task;
  return {
    profile: drill || waiting ? profile : withWaitingPuzzle(profile, game, { key, origin, disguise, helped: false }),
    puzzle,
    step: { kind: 'puzzle', game, key, origin, disguise, technique, difficulty, drill },
  };
}

/** Counts the first try at a puzzle. One that has come back is not rated, since its answer has been seen. */
export function withAnswer(before: Profile, step: PuzzleStep, solved: boolean): Profile {
  const { game, key, origin, technique, difficulty } = step;
  const profile = withoutKey(step.drill ? before : withWaitingPuzzle(before, game, null), game, key);
  const counted = answered(profile.training[game], key, solved);
  if (origin === 'missed') return { ...profile, training: { ...profile.training, [game]: counted } };
  const { done, tried, clean } = progressIn(profile.course, technique);
  return {
    ...profile,
    training: { ...profile.training, [game]: rated(counted, difficulty, solved) },
    course: { ...profile.course, [technique]: { done, tried: tried + 1, clean: clean + Number(solved) } },
  };
}
