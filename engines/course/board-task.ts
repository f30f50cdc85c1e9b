/** The tasks that lessons set on a board. A move is judged by what the board shows, so any right answer passes. */

import { fail, ok, type Result } from '../result.ts';
import { LINES, linesOf, TILES, type Value, VOLTORB } from '../voltorb/board.ts';
import type { BestMove } from '../voltorb/coach/advice.ts';
import type { Odds } from '../voltorb/coach/fitting.ts';
import { type Fault, faultOf, isAsHinted } from '../voltorb/coach/mistakes.ts';
import { positionOf, shouldCashOut } from '../voltorb/coach/position.ts';
import {
  ANY,
  type Candidates,
  candidatesOf,
  candidatesOfMarks,
  EXPLODES,
  isWithin,
  marksOfCandidates,
  PAYS,
} from '../voltorb/deduction/candidates.ts';
import type { Hint } from '../voltorb/deduction/hint.ts';
import { chainFor, type Deduction, deduceAll } from '../voltorb/deduction/steps.ts';
import { playRound, type RoundMove, type RoundRefusal } from '../voltorb/play.ts';
import { coinsOf, endingOf, type Round } from '../voltorb/round.ts';
import { isLineFinished, type Need, needOf, sightOf } from '../voltorb/sight.ts';
import type { BoardTechnique } from './lessons.ts';

/** A task that shows a rule of the game: flip these tiles, and see what they do. */
interface Showing {
  readonly kind: 'showCoins' | 'showVoltorb' | 'lastTile';
  readonly tiles: readonly number[];
}

/**
 * A task in deduction. `step` and `tiles` are the answer that the hint gives. Other answers may pass too, except in
 * `flipLine` and `markTile`.
 */
export interface Reasoning {
  readonly kind: 'flipLine' | 'flipSafe' | 'clearBoard' | 'markVoltorb' | 'markDeadLine' | 'markTile';
  readonly step: Deduction;
  readonly tiles: readonly number[];
}

/** A puzzle. `best` is the hint's move, and `passing` lists all that are as good. */
export interface Choosing {
  readonly kind: 'choose';
  readonly technique: BoardTechnique;
  readonly difficulty: number;
  readonly hint: Hint;
  readonly odds: Odds;
  readonly best: BestMove;
  readonly passing: readonly BestMove[];
}

export type Task = Showing | Reasoning | Choosing;

export interface BoardExercise {
  readonly round: Round;
  readonly streak: number;
  readonly task: Task;
}

export interface Decision extends BoardExercise {
  readonly task: Choosing;
}

/** A wrong move, which is explained to the player and not played. */
export type Slip =
  | { readonly kind: 'notFramed' | 'notSafeLine' | 'notVoltorb' | 'notDead' | 'otherTile'; readonly tile: number }
  | { readonly kind: 'notProven' | 'greyLine'; readonly tile: number; readonly line: number }
  | { readonly kind: 'ruledOut'; readonly tile: number; readonly mark: Value }
  | ({ readonly kind: 'liveLine' } & Need)
  | { readonly kind: 'worse'; readonly fault: Fault }
  | { readonly kind: 'noCashOut' | 'noFlip' };

/** The player marked a dead line when something else was asked. The move is not played, and doesn't count as wrong. */
export interface BesideThePoint {
  readonly kind: 'besideThePoint';
  readonly line: number;
}

/** What a right flip or cash-out achieved. */
export type Praise =
  | { readonly kind: 'multiplied' | 'exploded' | 'cleared'; readonly coins: number }
  | { readonly kind: 'cashedOut'; readonly coins: number; readonly opensTop: boolean }
  /** For a guess, `best` is the tile itself if none counts lower, or else one that it is about as good as. */
  | {
      readonly kind: 'chosen';
      readonly tile: number;
      readonly value: Value;
      readonly best?: number;
    };

/** Why an answer is right. */
export type Grounds =
  | Praise
  /** `afterOthers` is set if the deduction needs earlier ones that the board doesn't show. */
  | { readonly kind: 'step'; readonly step: Deduction; readonly afterOthers?: boolean }
  | ({ readonly kind: 'dead' } & Need);

export interface Attempt {
  readonly exercise: BoardExercise;
  /** `null` until the exercise is solved. */
  readonly grounds: Grounds | null;
}

/**
 * The verdict on a move: why it solves the exercise, `null` if it is allowed and solves nothing yet, or why it is
 * refused.
 */
type Judgement = Result<Grounds | null, Slip | BesideThePoint>;

const SAFE = ANY & ~EXPLODES;
const hiddenIn = (round: Round, tiles: readonly number[]): number[] => tiles.filter((tile) => !round.faceUp[tile]);

/**
 * The deduction that narrows the tile to `wanted`: the exercise's own if it does that, or else the last one of a chain.
 */
function proofOf(round: Round, { step }: Reasoning, tile: number, wanted: Candidates): Grounds | null {
  const isOwn = step.leaves.some((each) => each.tile === tile && isWithin(each.candidates, wanted));
  if (isOwn) return { kind: 'step', step };
  const chain = chainFor(deduceAll(sightOf(round)), tile, wanted);
  const last = chain.at(-1);
  return last ? { kind: 'step', step: last, afterOthers: chain.length > 1 } : null;
}

/**
 * The next task in clearing a whole board: a tile in a line with no Voltorbs, or else the safe tile that may pay and
 * takes the fewest deductions. All but the last of those deductions are marked for the player.
 */
export function guidedExercise(round: Round): BoardExercise {
  const deductions = deduceAll(sightOf(round));
  const { knowledge } = deductions;
  const safeLines = LINES.filter((_, line) => deductions.sight.clues[line].voltorbs === 0);
  const inSafeLine = hiddenIn(round, safeLines.flat()).at(0);
  const mayPaySafely = (each: number): boolean => isWithin(knowledge[each], SAFE) && (knowledge[each] & PAYS) !== 0;
  const options = inSafeLine === undefined ? hiddenIn(round, TILES).filter(mayPaySafely) : [inSafeLine];
  const [{ tile, chain }] = options
    .map((each) => ({ tile: each, chain: chainFor(deductions, each, SAFE) }))
    .sort((a, b) => a.chain.length - b.chain.length);
  const marks = [...round.marks];
  for (const { leaves } of chain.slice(0, -1)) {
    for (const leaf of leaves) marks[leaf.tile] = marksOfCandidates(leaf.candidates);
  }
  return {
    round: { ...round, marks },
    streak: 0,
    task: { kind: 'clearBoard', step: chain[chain.length - 1], tiles: [tile] },
  };
}

/** Judges the decision, whatever the tile turns out to be. */
function judgeChoice({ round, streak }: BoardExercise, { hint, odds, passing }: Choosing, move: BestMove): Judgement {
  const position = positionOf(round, streak);
  const fault = passing.includes(move) ? null : faultOf(position, odds, hint, move);
  if (fault) return fail({ kind: 'worse', fault });
  if (move === 'cash-out') return ok({ kind: 'cashedOut', coins: coinsOf(round), opensTop: shouldCashOut(position) });
  const chosen = { kind: 'chosen', tile: move, value: round.board[move] } as const;
  if (hint.guesses.length === 0) {
    // The last step of several would say little by itself.
    const chain = chainFor(deduceAll(position), move, SAFE);
    return ok(chain.length === 1 ? { kind: 'step', step: chain[0] } : chosen);
  }
  return ok({ ...chosen, best: isAsHinted(hint, move) ? move : hint.tile });
}

function judgeFlip(before: Round, after: Round, task: Showing | Reasoning, tile: number): Judgement {
  const isAsked = task.tiles.includes(tile);
  const isLast = hiddenIn(after, task.tiles).length === 0 || endingOf(after) !== null;
  const coins = coinsOf(after);
  switch (task.kind) {
    case 'showCoins':
    case 'showVoltorb':
      if (!isAsked) return fail({ kind: 'notFramed', tile });
      if (!isLast) return ok(null);
      return ok({ kind: task.kind === 'showCoins' ? 'multiplied' : 'exploded', coins });
    case 'lastTile': {
      const line = linesOf(tile).find((each) => isLineFinished(sightOf(before), each));
      return line === undefined ? ok({ kind: 'cleared', coins }) : fail({ kind: 'greyLine', tile, line });
    }
    case 'flipLine':
      if (!isAsked) return fail({ kind: 'notSafeLine', tile });
      return ok(isLast ? { kind: 'step', step: task.step } : null);
    case 'flipSafe':
    case 'clearBoard': {
      const proof = proofOf(before, task, tile, SAFE);
      if (!proof) return fail({ kind: 'notProven', tile, line: task.step.line });
      if (task.kind === 'flipSafe') return ok(proof);
      return ok(endingOf(after) ? { kind: 'cleared', coins } : null);
    }
    default:
      return fail({ kind: 'noFlip' });
  }
}

function judgeMark(after: Round, task: Task, tile: number, mark: Value): Judgement {
  const sight = sightOf(after);
  const markedOn = (each: number): Candidates => candidatesOfMarks(after.marks[each]);
  const ruledOut = fail({ kind: 'ruledOut', tile, mark } as const);
  switch (task.kind) {
    case 'markVoltorb': {
      const proof = proofOf(after, task, tile, EXPLODES);
      if (!proof) return fail({ kind: 'notVoltorb', tile });
      return mark === VOLTORB ? ok(proof) : ruledOut;
    }
    case 'markDeadLine': {
      const dead = linesOf(tile).filter((line) => isLineFinished(sight, line));
      if (dead.length === 0) return fail({ kind: 'notDead', tile });
      if (markedOn(tile) & PAYS) return ruledOut;
      const { knowledge } = deduceAll(sight);
      const done = dead.find((line) =>
        hiddenIn(after, LINES[line]).every((each) => isWithin(knowledge[each], markedOn(each))),
      );
      return ok(done === undefined ? null : { kind: 'dead', ...needOf(sight, done) });
    }
    case 'markTile':
      if (tile !== task.tiles[0]) return fail({ kind: 'otherTile', tile: task.tiles[0] });
      return markedOn(tile) & candidatesOf(3) ? ruledOut : ok(proofOf(after, task, tile, markedOn(tile)));
    default:
      // Where a flip is asked for, marks are the player's own notes.
      return ok(null);
  }
}

function judgeLineMark(round: Round, task: Task, line: number): Judgement {
  const tally = needOf(sightOf(round), line);
  if (tally.sum > tally.numbers) return fail({ kind: 'liveLine', ...tally });
  if (task.kind === 'markDeadLine') return ok({ kind: 'dead', ...tally });
  return task.kind === 'markVoltorb' || task.kind === 'markTile' ? fail({ kind: 'besideThePoint', line }) : ok(null);
}

function judge(exercise: BoardExercise, after: Round, move: RoundMove): Judgement {
  const { round, task } = exercise;
  switch (move.type) {
    case 'flip':
      return task.kind === 'choose' ? judgeChoice(exercise, task, move.tile) : judgeFlip(round, after, task, move.tile);
    case 'cashOut':
      return task.kind === 'choose' ? judgeChoice(exercise, task, 'cash-out') : fail({ kind: 'noCashOut' });
    case 'mark':
      return judgeMark(after, task, move.tile, move.mark);
    case 'markLine':
      return judgeLineMark(round, task, move.line);
    case 'markAll':
    case 'assist':
    case 'hint':
      return ok(null);
  }
}

export function attempt(
  exercise: BoardExercise,
  move: RoundMove,
): Result<Attempt, Slip | BesideThePoint | RoundRefusal> {
  const played = playRound(exercise.round, move);
  if (!played.ok) return played;
  const round = played.value;
  const judged = judge(exercise, round, move);
  if (!judged.ok) return judged;
  const grounds = judged.value;
  const needsNextTile = exercise.task.kind === 'clearBoard' && move.type === 'flip' && !grounds;
  return ok({ exercise: needsNextTile ? guidedExercise(round) : { ...exercise, round }, grounds });
}
