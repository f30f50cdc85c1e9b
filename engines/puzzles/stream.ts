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
  type Training,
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
/** Most boards turn on a guess, so that technique is picked this many times as often as another. */
const GUESS_WEIGHT = 4;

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
  const faceUpThen = faceUp.map((isUp, tile) => isUp && flips.indexOf(tile) < step);
  const round = startRound({ board, level, faceUp: faceUpThen });
  if (endingOf(round)) return null;
  const puzzle = puzzleAt(round, finished.streak, 'own');
  const ownMove = flips.at(step) ?? 'cash-out';
  return puzzle?.task.passing.includes(ownMove) ? null : puzzle;
}

function puzzleOf({ history }: Profile, key: Recipe): Puzzle | null {
  if ('number' in key) {
    const finished = history.find(({ number }) => number === key.number);
    return ownPuzzle(finished, key.step);
  }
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

function newKey(game: DailyGame, rating: number, drill: Technique | undefined, dice: Dice): Recipe {
  const ofGame = TECHNIQUES.filter((each) => gameOfLesson(each) === game);
  const bounds = ofGame.flatMap((each) => RANGES[each]);
  const target = clamp(rating - EASIER_BY, Math.min(...bounds), Math.max(...bounds));
  const suited = ofGame.filter((each) => RANGES[each][0] <= target && target <= RANGES[each][1]);
  const weighted = suited.flatMap((each) => Array<Technique>(each === 'bestGuess' ? GUESS_WEIGHT : 1).fill(each));
  const technique = drill ?? pick(weighted, dice);
  return { technique, target: clamp(target, ...RANGES[technique]), seed: dice(SEEDS) };
}

function withTraining(profile: Profile, game: DailyGame, training: Training): Profile {
  return { ...profile, training: { ...profile.training, [game]: training } };
}

/** Takes the puzzle out of those to come: the missed ones, and the player's own mistakes. */
function withoutKey(profile: Profile, game: DailyGame, key: Recipe): Profile {
  const history = 'number' in key ? withBlunderUsed(profile.history, key) : profile.history;
  return withTraining({ ...profile, history }, game, withoutMiss(profile.training[game], key));
}

/** Keeps the game's rated puzzle to resume, or with `null` lets it go. */
export function withWaitingPuzzle(profile: Profile, game: DailyGame, waiting: WaitingPuzzle | null): Profile {
  return withTraining(profile, game, { ...profile.training[game], waiting });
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
    const released = waiting ? withWaitingPuzzle(profile, game, null) : profile;
    return nextPuzzle(withoutKey(released, game, key), { game, drill }, today, dice);
  }
  const puzzle = origin === 'new' ? found : disguised(found, disguise);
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
  const released = step.drill ? before : withWaitingPuzzle(before, game, null);
  const profile = withoutKey(released, game, key);
  const counted = answered(profile.training[game], key, solved);
  if (origin === 'missed') return withTraining(profile, game, counted);
  const { done, tried, clean } = progressIn(profile.course, technique);
  return {
    ...withTraining(profile, game, rated(counted, difficulty, solved)),
    course: { ...profile.course, [technique]: { done, tried: tried + 1, clean: solved ? clean + 1 : clean } },
  };
}
