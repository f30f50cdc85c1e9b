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
import { ANY, candidatesOf, EXPLODES, marksOfCandidates } from '../voltorb/deduction/candidates.ts';
import { type Hint, nextHint } from '../voltorb/deduction/hint.ts';
import { RULES } from '../voltorb/deduction/rules.ts';
import { deduceAll, type Knowledge } from '../voltorb/deduction/steps.ts';
import { runnerUp } from '../voltorb/deduction/ways.ts';
import { STREAK_ROUNDS } from '../voltorb/levels.ts';
import { startRound } from '../voltorb/play.ts';
import { endingOf, NO_MARKS, type Round } from '../voltorb/round.ts';
import { flipsIn } from '../voltorb/sight.ts';
import { techniqueOf, techniqueOfHint } from './technique.ts';

/** A move's gain is its value beyond losing at once. The hint's move must keep this share of the best gain. */
const AGREES = 0.98;
/** Any move that keeps this share of the best gain is a right answer. */
const PASSES = 0.92;
const MEMO_BITS = 14;
/** The search's checks, of about a millisecond each, that proving a guess may take. */
const MOST_CHECKS = 200;
/** With more boards than this, a guess is slow to prove. A player's own mistake is worth a longer wait. */
const MOST_BOARDS = { dealt: 200, own: 2000 };

const isGuess = ({ guesses }: Hint): boolean => guesses.length > 0;

/** A deduction is as hard as its steps. It starts higher with more tiles face down, or if it needs the level. */
function difficultyOfDeduction({ limit, strides }: Hint, position: Position): number {
  const faceDown = TILE_COUNT - flipsIn(position);
  const base = limit ? 1400 : 300 + 10 * faceDown;
  const ofSteps = strides.flatMap(({ steps }) => steps).map(({ rule }) => 100 + 35 * RULES.indexOf(rule));
  return Math.min(2300, base + sum(ofSteps));
}

/** A guess is harder with more ways to count, more tiles to compare, and a closer runner-up. */
function difficultyOfGuess({ guesses }: Hint): number {
  const [best] = guesses;
  const gap = (runnerUp(guesses) ?? best).score - best.score;
  const ways = sum(best.lines.map((line) => line.ways.length));
  return Math.round(350 + 110 * Math.log2(ways) + 30 * guesses.length + 10 * Math.max(0, 30 - gap));
}

/** On the scale of the players' ratings. */
function difficultyOf(hint: Hint, position: Position): number {
  if (moveOfHint(position, hint) === 'cash-out') return 700;
  return isGuess(hint) ? difficultyOfGuess(hint) : difficultyOfDeduction(hint, position);
}

/** The moves that are as good as the hint's. `null` unless that is proven, and every other move has a fault to tell. */
function passingGuesses(studied: Study, hint: Hint, mostBoards: number): BestMove[] | null {
  const { position, odds, fitting } = studied;
  if (fitting.count > mostBoards) return null;
  const adviser = new Adviser(studied, 'career', new Memo(MEMO_BITS));
  let checksLeft = MOST_CHECKS;
  const moves = [...TILES.filter((tile) => position.known[tile] === null), 'cash-out' as const];
  const values = moves.map((move) => adviser.afterMove(move, { shouldStop: () => checksLeft-- <= 0 }));
  if (values.some(({ proven }) => !proven)) return null;

  const worthOfLosing = worthOfEnding(adviser.search.stakes, 'lost', flipsIn(position), 0);
  const gains = values.map(({ value }) => value - worthOfLosing);
  const bestGain = Math.max(...gains);
  const hintCashesOut = moveOfHint(position, hint) === 'cash-out';
  const isFair = moves.every((move, index) => {
    const share = gains[index] / bestGain;
    const isHinted = hintCashesOut ? move === 'cash-out' : isAsHinted(hint, move);
    if (isHinted) return share >= AGREES;
    return share >= PASSES || faultOf(position, odds, hint, move) !== null;
  });
  return isFair ? moves.filter((_, index) => gains[index] >= PASSES * bestGain) : null;
}

/** The right answers. `null` if the hint guesses although a tile is safe, or if its guess makes no fair puzzle. */
function passingMoves(studied: Study, hint: Hint, mostBoards: number): BestMove[] | null {
  const { position, odds } = studied;
  const safe = TILES.filter((tile) => position.known[tile] === null && odds[tile][VOLTORB] === 0);
  if (!isGuess(hint)) return safe;
  return safe.length > 0 ? null : passingGuesses(studied, hint, mostBoards);
}

/** What the puzzle's marks tell the player. */
function givenKnowledge(hint: Hint, position: Position): Knowledge {
  if (isGuess(hint)) return hint.knowledge;
  if (hint.limit) return deduceAll(position).knowledge;
  return TILES.map(() => ANY);
}

/** `null` if the position has no clear answer. Unless it is a deduction, what the lines show comes marked. */
export function puzzleAt(start: Round, streak: number, origin: keyof typeof MOST_BOARDS): Decision | null {
  const position = positionOf(start, streak);
  const studied = study(position);
  const hint = nextHint(position);
  if (!studied.ok) return null;
  const { odds } = studied.value;
  const passing = passingMoves(studied.value, hint, MOST_BOARDS[origin]);
  if (!passing) return null;
  const marks = givenKnowledge(hint, position).map((candidates, tile) =>
    start.faceUp[tile] || candidates === ANY ? NO_MARKS : marksOfCandidates(candidates),
  );
  const technique = techniqueOf(hint, position) ?? techniqueOfHint(hint, position);
  const difficulty = difficultyOf(hint, position);
  return {
    round: startRound({ ...start, marks }),
    streak,
    task: { kind: 'choose', technique, difficulty, hint, odds, best: moveOfHint(position, hint), passing },
  };
}

/** Luck alone must not solve it: most of the tiles that a player would consider must fail. */
function isSharp({ round, task: { technique, hint, passing, best } }: Decision): boolean {
  // A tile that only all ten clues together prove safe passes too, and might be no 1.
  if (technique === 'keepLevel' && passing.some((move) => move === 'cash-out' || round.board[move] !== 1)) return false;
  const considered = isGuess(hint) ? hint.guesses.length : count(round.faceUp, (isUp) => !isUp);
  return 2 * passing.length <= considered && (best === 'cash-out' || !passing.includes('cash-out'));
}

/** Cashing out is right only when one more round completes the streak, as it does in half of its puzzles. */
function streakFor(technique: BoardTechnique, dice: Dice): number {
  if (technique !== 'cashOut') return 0;
  return dice(2) === 0 ? STREAK_ROUNDS - 1 : 1 + dice(STREAK_ROUNDS - 2);
}

function levelsFor(technique: BoardTechnique): readonly number[] {
  if (technique === 'cashOut') return [5, 6, 7];
  if (technique === 'keepLevel') return [2, 3, 4, 5];
  return [1, 2, 3, 4, 5];
}

function certainOnes({ faceUp }: Round, { knowledge }: Hint): number[] {
  return TILES.filter((tile) => !faceUp[tile] && knowledge[tile] === candidatesOf(1));
}

/** Whether the position would test the technique and nothing else. */
function isPure(technique: BoardTechnique, round: Round, hint: Hint): boolean {
  if (hint.limit && isGuess(hint)) return false;
  // A certain 1 would be an easier answer than the puzzle's own.
  return technique === 'keepLevel' || technique === 'safeLines' || certainOnes(round, hint).length === 0;
}

/** The tiles to flip next in the search for a puzzle. Of the hint's guesses, it takes the best that is no Voltorb. */
function nextFlips(technique: BoardTechnique, round: Round, position: Position, hint: Hint): number[] {
  const lucky = hint.guesses.find(({ tile }) => round.board[tile] !== VOLTORB);
  const hinted = lucky?.tile ?? hint.tile;
  // These come only where the lines are stuck, so the way there is taken in large steps.
  if (isOneOf(['bestGuess', 'cashOut', 'levelLimits'], technique))
    return [hinted, ...TILES.filter((tile) => !(hint.knowledge[tile] & EXPLODES))];
  return flipsIn(position) >= SIDE ? [hinted, ...certainOnes(round, hint)] : [hinted];
}

/** Plays dealt rounds by the hints until a puzzle on the technique comes that `isNear` accepts. */
export function boardPuzzle(technique: BoardTechnique, isNear: IsNear, dice: Dice): Decision {
  const streak = streakFor(technique, dice);
  for (;;) {
    const level = pick(levelsFor(technique), dice);
    let round = startRound({ board: deal(level, dice), level });
    while (!endingOf(round)) {
      const position = positionOf(round, streak);
      const hint = nextHint(position);
      const isOnTechnique = isPure(technique, round, hint) && techniqueOf(hint, position) === technique;
      if (isOnTechnique && isNear(difficultyOf(hint, position))) {
        const puzzle = puzzleAt(round, streak, 'dealt');
        if (puzzle && isSharp(puzzle)) return puzzle;
      }
      const next = nextFlips(technique, round, position, hint);
      round = { ...round, faceUp: round.faceUp.map((isUp, tile) => isUp || next.includes(tile)) };
    }
  }
}

/** The same puzzle with its rows and its columns in another order, and maybe on its side. */
export function turnedPuzzle({ round, streak, task }: Decision, dice: Dice): Decision {
  const rows = shuffled(range(SIDE), dice);
  const columns = shuffled(range(SIDE), dice);
  const isOnSide = dice(2) === 1;
  // For each tile of the turned board, the original's tile that lands there.
  const sources = TILES.map((tile) =>
    isOnSide ? SIDE * rows[columnOf(tile)] + columns[rowOf(tile)] : SIDE * rows[rowOf(tile)] + columns[columnOf(tile)],
  );
  const turn = <T>(byTile: readonly T[]): T[] => sources.map((tile) => byTile[tile]);
  const turned = startRound({
    level: round.level,
    board: turn(round.board),
    faceUp: turn(round.faceUp),
    marks: turn(round.marks),
  });
  const found = nextHint(positionOf(turned));
  // The original's guess stays first: tiles that tie can differ in risk, and the other moves were judged against it.
  const hinted = sources.indexOf(task.hint.tile);
  const guesses = [
    ...found.guesses.filter(({ tile }) => tile === hinted),
    ...found.guesses.filter(({ tile }) => tile !== hinted),
  ];
  const hint = { ...found, guesses, tile: guesses.at(0)?.tile ?? found.tile };
  const passing = task.passing.map((move) => (move === 'cash-out' ? move : sources.indexOf(move)));
  return {
    round: turned,
    streak,
    task: { ...task, hint, passing, odds: turn(task.odds), best: task.best === 'cash-out' ? task.best : hint.tile },
  };
}
