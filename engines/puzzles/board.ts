/** A puzzle on a board is one decision of a dealt round. The hint finds its answer, and the exact values agree. */

import type { Decision } from '../course/board-task.ts';
import type { BoardTechnique, IsNear } from '../course/lessons.ts';
import { count, isOneOf, range, sum } from '../lists.ts';
import { type Dice, pick, shuffled } from '../random.ts';
import { columnOf, rowOf, SIDE, TILE_COUNT, TILES, VOLTORB } from '../voltorb/board.ts';
import { Adviser, type BestMove } from '../voltorb/coach/advice.ts';
import { worthOfEnding } from '../voltorb/coach/goals.ts';
import { Memo } from '../voltorb/coach/memo.ts';
import { faultOf, isAsHinted, moveOfHint } from '../voltorb/coach/mistakes.ts';
import { type Position, positionOf } from '../voltorb/coach/position.ts';
import { type Study, study } from '../voltorb/coach/study.ts';
import { deal } from '../voltorb/deal.ts';
import { ANY, candidatesOf, EXPLODES, marksOfCandidates, PAYS } from '../voltorb/deduction/candidates.ts';
import { type Hint, nextHint } from '../voltorb/deduction/hint.ts';
import { RULES } from '../voltorb/deduction/rules.ts';
import { deduceAll } from '../voltorb/deduction/steps.ts';
import { LEVELS } from '../voltorb/kinds.ts';
import { STREAK_FLIPS, STREAK_ROUNDS } from '../voltorb/levels.ts';
import { startRound } from '../voltorb/play.ts';
import { endingOf, NO_MARKS, type Round } from '../voltorb/round.ts';
import { flipsIn } from '../voltorb/sight.ts';

/** Of what best play has to gain over losing at once, the hint's move must keep the first share. Any move that keeps the second passes. */
const AGREES = 0.98;
const PASSES = 0.92;
/** The search's checks, of about a millisecond each, that proving a guess may take. */
const MOST_CHECKS = 200;
/** With more boards than this, a guess is slow to prove. A player's own mistake is worth a longer wait. */
const MOST_BOARDS = { dealt: 200, own: 2000 };

function techniqueOf({ tile, strides, guesses, limit, knowledge }: Hint, position: Position): BoardTechnique {
  if (guesses.length > 0) return position.streak > 0 && flipsIn(position) >= STREAK_FLIPS ? 'cashOut' : 'bestGuess';
  if (limit) return 'levelLimits';
  const rules = strides.flatMap(({ steps }) => steps.map(({ rule }) => rule));
  if (rules.join() === 'no-voltorbs') return 'safeLines';
  if (!(knowledge[tile] & PAYS) && flipsIn(position) < STREAK_FLIPS) return 'keepLevel';
  if (rules.includes('no-threes')) return 'noThrees';
  return rules.at(-1) === 'voltorbs-found' ? 'marks' : 'crossing';
}

/** A deduction is as hard as its steps. A guess is harder with more ways to count, more tiles, and a closer rival. */
function difficultyOf(hint: Hint, position: Position): number {
  const { guesses, limit, strides } = hint;
  if (moveOfHint(position, hint) === 'cash-out') return 700;
  if (guesses.length === 0) {
    const steps = strides.flatMap((stride) => stride.steps).map(({ rule }) => 100 + 35 * RULES.indexOf(rule));
    return Math.min(2300, (limit ? 1400 : 300 + 10 * (TILE_COUNT - flipsIn(position))) + sum(steps));
  }
  const [{ lines, score }] = guesses;
  const gap = (guesses.find((each) => each.score > score)?.score ?? score) - score;
  const ways = sum(lines.map(({ all, mixes }) => (mixes.length > 0 ? all : 1)));
  return Math.round(350 + 110 * Math.log2(ways) + 30 * guesses.length + 10 * Math.max(0, 30 - gap));
}

/** The moves that are as good as the hint's. `null` unless that is proven, and every other move has a fault to tell. */
function passingGuesses(studied: Study, hint: Hint, mostBoards: number): BestMove[] | null {
  const { position, odds, fitting } = studied;
  if (fitting.count > mostBoards) return null;
  const adviser = new Adviser(studied, 'career', new Memo(14));
  let checks = MOST_CHECKS;
  const moves = [...TILES.filter((tile) => position.known[tile] === null), 'cash-out' as const];
  const values = moves.map((move) => adviser.afterMove(move, { shouldStop: () => checks-- <= 0 }));
  if (values.some(({ proven }) => !proven)) return null;
  const gains = values.map(({ value }) => value - worthOfEnding(adviser.search.stakes, 'lost', flipsIn(position), 0));
  const isFair = moves.every((move, index) => {
    const share = gains[index] / Math.max(...gains);
    const isMethods = moveOfHint(position, hint) === 'cash-out' ? move === 'cash-out' : isAsHinted(hint, move);
    return isMethods ? share >= AGREES : share >= PASSES || faultOf(position, odds, hint, move);
  });
  return isFair ? moves.filter((_, index) => gains[index] >= PASSES * Math.max(...gains)) : null;
}

/** `null` if the position has no clear answer. Unless it is a deduction, what the lines show comes marked. */
export function puzzleAt(start: Round, streak: number, origin: keyof typeof MOST_BOARDS): Decision | null {
  const position = positionOf(start, streak);
  const studied = study(position);
  const hint = nextHint(position);
  if (!studied.ok) return null;
  const { odds } = studied.value;
  const isGuess = hint.guesses.length > 0;
  const safe = TILES.filter((tile) => !start.faceUp[tile] && odds[tile][VOLTORB] === 0);
  const passing = isGuess ? safe.length === 0 && passingGuesses(studied.value, hint, MOST_BOARDS[origin]) : safe;
  if (!passing) return null;
  const marked = isGuess ? hint.knowledge : hint.limit ? deduceAll(position).knowledge : [];
  const marks = TILES.map((tile) =>
    start.faceUp[tile] || (marked[tile] ?? ANY) === ANY ? NO_MARKS : marksOfCandidates(marked[tile]),
  );
  const technique = techniqueOf(hint, position);
  const difficulty = difficultyOf(hint, position);
  return {
    round: startRound({ ...start, marks }),
    streak,
    task: { kind: 'choose', technique, difficulty, hint, odds, best: moveOfHint(position, hint), passing },
  };
}

/** Luck alone must not solve it: most of the tiles that a player would consider must fail. */
function isSharp({ round, task: { hint, passing, best } }: Decision): boolean {
  const considered = hint.guesses.length > 0 ? hint.guesses.length : count(round.faceUp, (isUp) => !isUp);
  return 2 * passing.length <= considered && (best === 'cash-out' || !passing.includes('cash-out'));
}

/** Plays dealt rounds by the hints until a puzzle on the technique comes that `isNear` accepts. */
export function boardPuzzle(
  technique: BoardTechnique,
  isNear: IsNear,
  dice: Dice,
  cashesOut = dice(2) === 0,
): Decision {
  const streak = technique === 'cashOut' ? (cashesOut ? STREAK_ROUNDS - 1 : 1 + dice(STREAK_ROUNDS - 2)) : 0;
  // These come only where the lines are stuck, so the way there is taken in large steps.
  const needsStuck = isOneOf(['bestGuess', 'cashOut', 'levelLimits'], technique);
  for (;;) {
    const level = pick(technique === 'cashOut' ? [5, 6, 7] : LEVELS.slice(technique === 'keepLevel' ? 1 : 0, 5), dice);
    let round = startRound({ board: deal(level, dice), level });
    while (!endingOf(round)) {
      const position = positionOf(round, streak);
      const hint = nextHint(position);
      // A certain 1 would be an easier answer than the puzzle's own, so those are flipped first.
      const ones = TILES.filter((tile) => !round.faceUp[tile] && hint.knowledge[tile] === candidatesOf(1));
      const isPure =
        (ones.length === 0 || technique === 'keepLevel' || technique === 'safeLines') &&
        !(hint.limit && hint.guesses.length > 0);
      const suits = isPure && techniqueOf(hint, position) === technique && isNear(difficultyOf(hint, position));
      const puzzle = suits && puzzleAt(round, streak, 'dealt');
      if (puzzle && isSharp(puzzle)) return puzzle;
      const lucky = hint.guesses.find(({ tile }) => round.board[tile] !== VOLTORB) ?? hint;
      const safe = TILES.filter((tile) => !(hint.knowledge[tile] & EXPLODES));
      const next = [lucky.tile, ...(needsStuck ? safe : flipsIn(position) >= SIDE ? ones : [])];
      round = { ...round, faceUp: round.faceUp.map((isUp, tile) => isUp || next.includes(tile)) };
    }
  }
}

/** The same puzzle with its rows and its columns in another order, and maybe on its side. */
export function turnedPuzzle({ round, streak, task }: Decision, dice: Dice): Decision {
  const rows = shuffled(range(SIDE), dice);
  const columns = shuffled(range(SIDE), dice);
  const isOnSide = dice(2) === 1;
  const from = TILES.map((tile) =>
    isOnSide ? SIDE * rows[columnOf(tile)] + columns[rowOf(tile)] : SIDE * rows[rowOf(tile)] + columns[columnOf(tile)],
  );
  const turn = <T>(byTile: readonly T[]): T[] => from.map((tile) => byTile[tile]);
  const turned = startRound({
    level: round.level,
    board: turn(round.board),
    faceUp: turn(round.faceUp),
    marks: turn(round.marks),
  });
  const found = nextHint(positionOf(turned));
  const kept = from.indexOf(task.hint.tile);
  // Tiles that tie can differ in risk, and the other moves were judged against this one.
  const guesses = found.guesses.toSorted((a, b) => Number(b.tile === kept) - Number(a.tile === kept));
  const hint = { ...found, guesses, tile: guesses.at(0)?.tile ?? found.tile };
  const passing = task.passing.map((move) => (move === 'cash-out' ? move : from.indexOf(move)));
  return {
    round: turned,
    streak,
    task: { ...task, hint, passing, odds: turn(task.odds), best: task.best === 'cash-out' ? task.best : hint.tile },
  };
}
