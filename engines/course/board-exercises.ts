import { NEARLY_AS_GOOD } from '../history/analysis.ts';
import { count } from '../lists.ts';
import { type Dice, pick } from '../random.ts';
import { type Board, LINES, TILES, VOLTORB } from '../voltorb/board.ts';
import { Adviser, type BestMove } from '../voltorb/coach/advice.ts';
import { mayPay } from '../voltorb/coach/fitting.ts';
import type { Goal } from '../voltorb/coach/goals.ts';
import { Memo } from '../voltorb/coach/memo.ts';
import { positionOf } from '../voltorb/coach/position.ts';
import { study } from '../voltorb/coach/study.ts';
import { deal } from '../voltorb/deal.ts';
import {
  ANY,
  type Candidates,
  candidatesOf,
  EXPLODES,
  marksOfCandidates,
  PAYS,
} from '../voltorb/deduction/candidates.ts';
import { crowding, likeliestGuess } from '../voltorb/deduction/hint.ts';
import type { Rule } from '../voltorb/deduction/rules.ts';
import { type Deduction, easiestDeduction, type Knowledge, learn } from '../voltorb/deduction/steps.ts';
import { STREAK_FLIPS, STREAK_ROUNDS } from '../voltorb/levels.ts';
import { startRound } from '../voltorb/play.ts';
import { endingOf, NO_MARKS, numbersFlipped, type Round } from '../voltorb/round.ts';
import { sightOf } from '../voltorb/sight.ts';
import type { BoardExercise, Task } from './board-task.ts';
import type { BoardLesson } from './lessons.ts';

/** A point in careful play: every safe tile is flipped, and every step so far is marked. */
interface Moment {
  readonly round: Round;
  readonly knowledge: Knowledge;
  /** The easiest step; `null` when a guess is due. */
  readonly step: Deduction | null;
}

/** Few enough for every move to be valued exactly between two keys. */
const MOST_BOARDS = 120;

/** Plays a board by steps, and where none is left by a guess that comes off. */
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
    const step = easiestDeduction(sightOf(round).hints, knowledge);
    yield { round, knowledge, step };
    const lucky = TILES.filter((tile) => board[tile] !== VOLTORB && !faceUp[tile] && knowledge[tile] & PAYS);
    const guess = step ? -1 : pick(lucky, dice);
    knowledge = step ? learn(knowledge, step) : knowledge.with(guess, candidatesOf(board[guess]));
  }
}

type Maker = (moment: Moment, dice: Dice) => BoardExercise | null;

const tilesOf = ({ leaves }: Deduction): number[] => leaves.map(({ tile }) => tile);

/** The tiles that `choose` names lose their marks, for the player to put on. */
function marking(rule: Rule, allowed: Candidates, choose: (step: Deduction, round: Round) => number[]): Maker {
  return ({ round, step }) => {
    const tiles = step?.rule === rule ? choose(step, round) : [];
    if (!step || tiles.length === 0) return null;
    const marks = round.marks.map((ofTile, tile) => (tiles.includes(tile) ? NO_MARKS : ofTile));
    return { round: { ...round, marks }, streak: 0, task: { kind: 'mark', step, tiles, allowed } };
  };
}

interface Choice extends Extract<Task, { kind: 'choose' }> {
  /** A move's value, as a share of the best one's. */
  readonly shareOf: (move: BestMove) => number;
}

/** Values every move, where a guess is due and no tile is safe even by the whole board. */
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

const MAKERS: Readonly<Record<BoardLesson, { readonly levels: readonly number[]; readonly make: Maker }>> = {
  safeLines: {
    levels: [1, 2, 3],
    make: ({ round, step }) => {
      const safe = count(sightOf(round).hints, ({ voltorbs }) => voltorbs === 0);
      if (step?.rule !== 'no-voltorbs' || safe > 1 || step.left.extra === 0) return null;
      return { round, streak: 0, task: { kind: 'flip', step, tiles: tilesOf(step), all: true } };
    },
  },
  marks: { levels: [1, 2, 3], make: marking('only-voltorbs', EXPLODES, tilesOf) },
  deadLines: {
    levels: [1, 2, 3, 4],
    make: marking('dead-line', ANY & ~PAYS, (step, round) =>
      step.leaves.length >= 3 && flipsOf(round) > 0 ? LINES[step.line].filter((tile) => !round.faceUp[tile]) : [],
    ),
  },
  noThrees: {
    levels: [1, 2, 3, 4],
    make: marking('no-threes', ANY & ~candidatesOf(3), ({ leaves }) =>
      leaves
        .filter(({ candidates }) => candidates === (ANY & ~candidatesOf(3)))
        .slice(0, 1)
        .map(({ tile }) => tile),
    ),
  },
  crossing: {
    levels: [1, 2, 3, 4, 5],
    make: ({ round, step }) =>
      step?.rule === 'must-pay'
        ? { round, streak: 0, task: { kind: 'flip', step, tiles: tilesOf(step), all: false } }
        : null,
  },
  bestGuess: {
    levels: [2, 3, 4],
    make: (moment) => {
      const choice = choiceAt(moment, 'win', 0);
      if (!choice) return null;
      // The rule of thumb must give the answer, with no tie that it can't break, and there must be a way to go wrong.
      const [sight, { knowledge }] = [sightOf(moment.round), moment];
      const live = TILES.filter((tile) => !moment.round.faceUp[tile] && knowledge[tile] & PAYS);
      const least = crowding(sight, knowledge, likeliestGuess(sight, knowledge));
      const likeliest = live.filter((tile) => crowding(sight, knowledge, tile) < least + 0.1);
      const isFair =
        likeliest.every((tile) => choice.passing.includes(tile)) && choice.passing.length * 2 <= live.length;
      return isFair ? choosing(moment, 0, choice) : null;
    },
  },
  keepLevel: {
    levels: [4, 5, 6, 7],
    make: (moment) => {
      // One flip short, the search is one flip deep, so any number of boards will do.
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
      // Only clear cases, in which the streak is what decides.
      if (streak > 0) return choice.passing.join() === 'cash-out' ? choosing(moment, streak, choice) : null;
      const cash = choice.shareOf('cash-out');
      const passing = TILES.filter((tile) => !moment.round.faceUp[tile] && choice.shareOf(tile) > (1 + cash) / 2);
      return cash < 0.8 ? choosing(moment, streak, { ...choice, passing }) : null;
    },
  },
};

/** A position from real play in which the lesson's technique is the easiest thing to do. */
export function boardExercise(lesson: BoardLesson, dice: Dice): BoardExercise {
  const { levels, make } = MAKERS[lesson];
  for (;;) {
    const level = pick(levels, dice);
    for (const moment of momentsOf(deal(level, dice), level, dice)) {
      const exercise = make(moment, dice);
      if (exercise) return exercise;
    }
  }
}
