import { count, isOneOf } from '../lists.ts';
import { type Dice, pick } from '../random.ts';
import { type Board, cluesOf, isMultiplier, LINES, linesOf, parseBoard, TILES, VOLTORB } from '../voltorb/board.ts';
import { positionOf } from '../voltorb/coach/position.ts';
import { deal } from '../voltorb/deal.ts';
import { ANY, candidatesOf, EXPLODES, marksOfCandidates, PAYS } from '../voltorb/deduction/candidates.ts';
import type { Rule } from '../voltorb/deduction/rules.ts';
import { type Deduction, easiestDeduction, type Knowledge, learn } from '../voltorb/deduction/steps.ts';
import { explainTile } from '../voltorb/deduction/why.ts';
import { dealNoGuess } from '../voltorb/no-guess.ts';
import { startRound } from '../voltorb/play.ts';
import { endingOf, NO_MARKS, numbersFlipped, type Round } from '../voltorb/round.ts';
import { sightOf } from '../voltorb/sight.ts';
import { type BoardExercise, guidedExercise, type Reasoning } from './board-task.ts';
import { DECISION_LESSONS, type DecisionLesson, decisionOf } from './decisions.ts';
import type { BoardLesson } from './lessons.ts';

/** A point in a carefully played round: every tile proven safe is flipped, and every deduction so far is marked. */
interface Moment {
  readonly round: Round;
  /** The easiest next deduction; `null` when the player would have to guess. */
  readonly step: Deduction | null;
}

/**
 * Plays a board by deductions, yielding each position. Where no deduction is left, it flips a tile that is no Voltorb.
 */
function* momentsOf(board: Board, level: number, dice: Dice): Generator<Moment> {
  let knowledge: Knowledge = TILES.map(() => ANY);
  for (;;) {
    knowledge = knowledge.map((candidates, tile) => (candidates & EXPLODES ? candidates : candidatesOf(board[tile])));
    const faceUp = knowledge.map((candidates) => !(candidates & EXPLODES));
    const marks = knowledge.map((candidates, tile) =>
      faceUp[tile] || candidates === ANY ? NO_MARKS : marksOfCandidates(candidates),
    );
    const round = startRound({ board, level, faceUp, marks });
    if (endingOf(round)) return;
    const step = easiestDeduction(sightOf(round).clues, knowledge);
    yield { round, step };
    if (step) {
      knowledge = learn(knowledge, step);
    } else {
      const lucky = TILES.filter((tile) => board[tile] !== VOLTORB && !faceUp[tile] && knowledge[tile] & PAYS);
      const guess = pick(lucky, dice);
      knowledge = knowledge.with(guess, candidatesOf(board[guess]));
    }
  }
}

/** Makes an exercise from a position, or returns `null` if the position doesn't suit the lesson. */
type Maker = (moment: Moment) => BoardExercise | null;

const tilesOf = ({ leaves }: Deduction): number[] => leaves.map(({ tile }) => tile);

/**
 * Makes exercises in marking tiles. `choose` picks the tiles to mark. Earlier marks that would give an answer away are
 * cleared.
 */
function marking(kind: Reasoning['kind'], rule: Rule, choose: (step: Deduction, round: Round) => number[]): Maker {
  return ({ round, step }) => {
    if (step?.rule !== rule) return null;
    const tiles = choose(step, round);
    if (tiles.length === 0) return null;
    const marks = round.marks.map((ofTile, tile) => (kind === 'markTile' && tile !== tiles[0] ? ofTile : NO_MARKS));
    return { round: { ...round, marks }, streak: 0, task: { kind, step, tiles } };
  };
}

const flipsOf = (round: Round): number => numbersFlipped(round).length;

/**
 * Whether all that can be known of the tile is that it is not a 3. If more could, the exercise would ask for wrong
 * marks.
 */
function isAnythingButThree(round: Round, tile: number): boolean {
  const { finding, candidates } = explainTile(positionOf(round, 0), tile);
  return finding === null && candidates === (ANY & ~candidatesOf(3));
}

type Deducing = Exclude<BoardLesson, 'basics' | 'wholeBoard' | DecisionLesson>;

const MAKERS: Readonly<Record<Deducing, { readonly levels: readonly number[]; readonly make: Maker }>> = {
  safeLines: {
    levels: [1, 2, 3],
    make: ({ round, step }) => {
      const safeLines = count(sightOf(round).clues, ({ voltorbs }) => voltorbs === 0);
      if (step?.rule !== 'no-voltorbs' || safeLines > 1 || step.left.extra === 0) return null;
      return { round, streak: 0, task: { kind: 'flipLine', step, tiles: tilesOf(step) } };
    },
  },
  marks: { levels: [1, 2, 3], make: marking('markVoltorb', 'only-voltorbs', tilesOf) },
  deadLines: {
    levels: [1, 2, 3, 4],
    make: marking('markDeadLine', 'dead-line', (step, round) =>
      step.leaves.length >= 3 && flipsOf(round) > 0 ? LINES[step.line].filter((tile) => !round.faceUp[tile]) : [],
    ),
  },
  noThrees: {
    levels: [1, 2, 3, 4],
    make: marking('markTile', 'no-threes', (step, round) =>
      tilesOf(step)
        .filter((tile) => isAnythingButThree(round, tile))
        .slice(0, 1),
    ),
  },
  crossing: {
    levels: [1, 2, 3, 4, 5],
    make: ({ round, step }) =>
      step?.rule === 'must-pay' ? { round, streak: 0, task: { kind: 'flipSafe', step, tiles: tilesOf(step) } } : null,
  },
};

const FIRST_BOARD = parseBoard('21311-1O1O1-O121O-11O11-1O121');

/**
 * The first lesson's three exercises use one board: flip a row that multiplies, then a Voltorb, then the winning tile.
 */
function basicsExercise(number: number): BoardExercise {
  const topRow = LINES[0];
  if (number === 0) {
    const round = startRound({ board: FIRST_BOARD, level: 1 });
    return { round, streak: 0, task: { kind: 'showCoins', tiles: topRow } };
  }
  if (number === 1) {
    const round = startRound({ board: FIRST_BOARD, level: 1, faceUp: TILES.map((tile) => topRow.includes(tile)) });
    return { round, streak: 0, task: { kind: 'showVoltorb', tiles: [FIRST_BOARD.indexOf(VOLTORB)] } };
  }
  return allButOne(FIRST_BOARD, FIRST_BOARD.lastIndexOf(2));
}

/** An exercise in finding the last 2 or 3. The others are face up, so only its own row and column are unfinished. */
function allButOne(board: Board, last: number): BoardExercise {
  const clues = cluesOf(board);
  const isFound = (tile: number): boolean =>
    isMultiplier(board[tile]) || linesOf(tile).some((line) => clues[line].voltorbs === 0);
  const faceUp = TILES.map((tile) => tile !== last && isFound(tile));
  return { round: startRound({ board, level: 1, faceUp }), streak: 0, task: { kind: 'lastTile', tiles: [last] } };
}

/** For a technique, it is a position in which that technique is the next step. */
export function boardExercise(lesson: BoardLesson, number: number, dice: Dice): BoardExercise {
  if (lesson === 'wholeBoard') return guidedExercise(startRound({ board: dealNoGuess(1, 'medium', dice), level: 1 }));
  if (lesson === 'basics') return basicsExercise(number);
  if (isOneOf(DECISION_LESSONS, lesson)) return decisionOf(lesson, number);
  const { levels, make } = MAKERS[lesson];
  for (;;) {
    const level = pick(levels, dice);
    for (const moment of momentsOf(deal(level, dice), level, dice)) {
      const exercise = make(moment);
      if (exercise) return exercise;
    }
  }
}
