import { NEARLY_AS_GOOD } from '../history/analysis.ts';
import { count } from '../lists.ts';
import { type Dice, pick } from '../random.ts';
import { type Board, cluesOf, isMultiplier, LINES, linesOf, parseBoard, TILES, VOLTORB } from '../voltorb/board.ts';
import { Adviser, type BestMove } from '../voltorb/coach/advice.ts';
import { mayPay } from '../voltorb/coach/fitting.ts';
import type { Goal } from '../voltorb/coach/goals.ts';
import { Memo } from '../voltorb/coach/memo.ts';
import { positionOf } from '../voltorb/coach/position.ts';
import { study } from '../voltorb/coach/study.ts';
import { deal } from '../voltorb/deal.ts';
import { ANY, candidatesOf, EXPLODES, marksOfCandidates, PAYS } from '../voltorb/deduction/candidates.ts';
import type { Rule } from '../voltorb/deduction/rules.ts';
import { type Deduction, easiestDeduction, type Knowledge, learn } from '../voltorb/deduction/steps.ts';
import { guessesOf } from '../voltorb/deduction/ways.ts';
import { explainTile } from '../voltorb/deduction/why.ts';
import { STREAK_FLIPS, STREAK_ROUNDS } from '../voltorb/levels.ts';
import { dealNoGuess } from '../voltorb/no-guess.ts';
import { startRound } from '../voltorb/play.ts';
import { endingOf, NO_MARKS, numbersFlipped, type Round } from '../voltorb/round.ts';
import { sightOf } from '../voltorb/sight.ts';
import { type BoardExercise, type Choosing, guidedExercise, type Reasoning } from './board-task.ts';
import type { BoardLesson, Technique } from './lessons.ts';

/** A point in a carefully played round: every tile proven safe is flipped, and every deduction so far is marked. */
interface Moment {
  readonly round: Round;
  readonly knowledge: Knowledge;
  /** The easiest next deduction; `null` when the player would have to guess. */
  readonly step: Deduction | null;
}

/** With at most this many possible boards, every move can be valued exactly with no noticeable wait. */
const MOST_BOARDS = 120;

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
    yield { round, knowledge, step };
    const lucky = TILES.filter((tile) => board[tile] !== VOLTORB && !faceUp[tile] && knowledge[tile] & PAYS);
    const guess = step ? -1 : pick(lucky, dice);
    knowledge = step ? learn(knowledge, step) : knowledge.with(guess, candidatesOf(board[guess]));
  }
}

/** Makes an exercise from a position, or returns `null` if the position doesn't suit the lesson. */
type Maker = (moment: Moment, dice: Dice) => BoardExercise | null;

const tilesOf = ({ leaves }: Deduction): number[] => leaves.map(({ tile }) => tile);

/**
 * Makes exercises in marking tiles. `choose` picks the tiles to mark. Earlier marks that would give an answer away are
 * cleared.
 */
function marking(kind: Reasoning['kind'], rule: Rule, choose: (step: Deduction, round: Round) => number[]): Maker {
  return ({ round, step }) => {
    const tiles = step?.rule === rule ? choose(step, round) : [];
    if (!step || tiles.length === 0) return null;
    const marks = round.marks.map((ofTile, tile) => (kind === 'markTile' && tile !== tiles[0] ? ofTile : NO_MARKS));
    return { round: { ...round, marks }, streak: 0, task: { kind, step, tiles } };
  };
}

interface Choice extends Choosing {
  /** A move's value, as a share of the best one's. */
  readonly shareOf: (move: BestMove) => number;
}

/**
 * Values every move. `null` unless the player must guess, with no tile safe even when all ten clues are taken together.
 */
function choiceAt({ round, step }: Moment, goal: Goal, streak: number, mostBoards = MOST_BOARDS): Choice | null {
  const studied = step ? null : study(positionOf(round, streak));
  if (!studied?.ok || studied.value.fitting.count > mostBoards) return null;
  const { odds } = studied.value;
  const hidden = TILES.filter((tile) => !round.faceUp[tile]);
  if (hidden.some((tile) => odds[tile][VOLTORB] === 0)) return null;
  const adviser = new Adviser(studied.value, goal, new Memo(12));
  const { best, value } = adviser.best();
  const shareOf = (move: BestMove): number => adviser.afterMove(move).value / value;
  const passing = [...hidden, 'cash-out' as const].filter((move) => shareOf(move) >= NEARLY_AS_GOOD);
  return { kind: 'choose', odds, best, passing, shareOf };
}

function choosing({ round }: Moment, streak: number, { shareOf: _, ...task }: Choice): BoardExercise {
  return { round, streak, task };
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

const MAKERS: Readonly<Record<Technique, { readonly levels: readonly number[]; readonly make: Maker }>> = {
  safeLines: {
    levels: [1, 2, 3],
    make: ({ round, step }) => {
      const safe = count(sightOf(round).clues, ({ voltorbs }) => voltorbs === 0);
      if (step?.rule !== 'no-voltorbs' || safe > 1 || step.left.extra === 0) return null;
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
  bestGuess: {
    levels: [2, 3, 4],
    make: (moment) => {
      const choice = choiceAt(moment, 'win', 0);
      if (!choice) return null;
      // The exercise is fair if every tile that the rule of thumb could pick passes, and at least half of the tiles
      // that may pay don't.
      const [sight, { knowledge }] = [sightOf(moment.round), moment];
      const live = TILES.filter((tile) => !moment.round.faceUp[tile] && knowledge[tile] & PAYS);
      const guesses = guessesOf(sight, knowledge);
      const likeliest = guesses.flatMap(({ tile, score }) => (score === guesses[0].score ? tile : []));
      const isFair =
        likeliest.every((tile) => choice.passing.includes(tile)) && choice.passing.length * 2 <= live.length;
      return isFair ? choosing(moment, 0, choice) : null;
    },
  },
  keepLevel: {
    levels: [4, 5, 6, 7],
    make: (moment) => {
      // With one flip missing to keep the level, the search is one flip deep, so it can take many more boards.
      const choice = flipsOf(moment.round) === moment.round.level - 1 ? choiceAt(moment, 'keep', 0, 3000) : null;
      if (
        !choice ||
        choice.passing.some((move) => move === 'cash-out' || mayPay(choice.odds, move) || moment.knowledge[move] & PAYS)
      )
        return null;
      return choosing(moment, 0, choice);
    },
  },
  cashOut: {
    levels: [5, 6],
    make: (moment, dice) => {
      const streak = pick([0, STREAK_ROUNDS - 1], dice);
      const choice = flipsOf(moment.round) >= STREAK_FLIPS ? choiceAt(moment, 'career', streak) : null;
      if (!choice) return null;
      // Only clear cases are used: cash out to save a long streak, or play on when there is no streak.
      if (streak > 0) return choice.passing.join() === 'cash-out' ? choosing(moment, streak, choice) : null;
      const cash = choice.shareOf('cash-out');
      const passing = TILES.filter((tile) => !moment.round.faceUp[tile] && choice.shareOf(tile) > (1 + cash) / 2);
      return cash < 0.8 ? choosing(moment, streak, { ...choice, passing }) : null;
    },
  },
};

const FIRST_BOARD = parseBoard('21311-1O1O1-O121O-11O11-1O121');

/**
 * The first lesson's three exercises use one board: flip a row that multiplies, then a Voltorb, then the winning tile.
 */
export function basicsExercise(number: number): BoardExercise {
  const [topRow, voltorb, lastTwo] = [LINES[0], FIRST_BOARD.indexOf(VOLTORB), FIRST_BOARD.lastIndexOf(2)];
  if (number === 2) return allButOne(FIRST_BOARD, lastTwo);
  const faceUp = TILES.map((tile) => number === 1 && topRow.includes(tile));
  return {
    round: startRound({ board: FIRST_BOARD, level: 1, faceUp }),
    streak: 0,
    task: number === 0 ? { kind: 'showCoins', tiles: topRow } : { kind: 'showVoltorb', tiles: [voltorb] },
  };
}

/** An exercise in finding the last 2 or 3. The others are face up, so only its own row and column are unfinished. */
function allButOne(board: Board, last: number): BoardExercise {
  const clues = cluesOf(board);
  const isFound = (tile: number): boolean =>
    isMultiplier(board[tile]) || linesOf(tile).some((line) => clues[line].voltorbs === 0);
  const faceUp = TILES.map((tile) => tile !== last && isFound(tile));
  return { round: startRound({ board, level: 1, faceUp }), streak: 0, task: { kind: 'lastTile', tiles: [last] } };
}

/** A random exercise for the lesson. For a technique, it is a position in which that technique is the next step. */
export function boardExercise(lesson: BoardLesson, dice: Dice): BoardExercise {
  if (lesson === 'wholeBoard') return guidedExercise(startRound({ board: dealNoGuess(1, 'medium', dice), level: 1 }));
  if (lesson === 'basics') {
    const board = deal(1, dice);
    return allButOne(
      board,
      pick(
        TILES.filter((tile) => isMultiplier(board[tile])),
        dice,
      ),
    );
  }
  const { levels, make } = MAKERS[lesson];
  for (;;) {
    const level = pick(levels, dice);
    for (const moment of momentsOf(deal(level, dice), level, dice)) {
      const exercise = make(moment, dice);
      if (exercise) return exercise;
    }
  }
}
