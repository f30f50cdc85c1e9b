import { count, sum } from '../lists.ts';
import { type GameRecord, type HelpMove, helpMovesOf, playAll, withHelp } from '../record.ts';
import { fail, ok, type Result } from '../result.ts';
import { type Board, isMultiplier, LINES, VALUES, type Value } from './board.ts';
import { marksOfCandidates } from './deduction/candidates.ts';
import { deduceAll } from './deduction/steps.ts';
import { endingOf, type Marks, NO_MARKS, type Round, type Table } from './round.ts';
import { sightOf } from './sight.ts';

/** How a round starts. A save written by another program may bring tiles that are already face up or marked. */
export interface RoundSetup extends Partial<Table> {
  readonly board: Board;
  readonly level: number;
}

export type RoundMove =
  | { readonly type: 'flip'; readonly tile: number }
  | { readonly type: 'mark'; readonly tile: number; readonly mark: Value }
  /** Marks what is left of a line as "O or 1". */
  | { readonly type: 'markLine'; readonly line: number }
  /** Trigal writes every mark, and keeps them true. */
  | { readonly type: 'markAll' }
  | { readonly type: 'cashOut' }
  | HelpMove;

export type RoundRefusal =
  | { readonly kind: 'roundOver' }
  | { readonly kind: 'alreadyFaceUp'; readonly tile: number }
  | { readonly kind: 'nothingToMark'; readonly line: number };

export type RoundRecord = GameRecord<RoundSetup, RoundMove>;

const WORTHLESS_MARKS: Marks = VALUES.map((value) => !isMultiplier(value));

/** Tiles that start face up, and marks that are already there, count as one action each. */
export function startRound({
  board,
  level,
  faceUp = board.map(() => false),
  marks = board.map(() => NO_MARKS),
}: RoundSetup): Round {
  const actions = count(faceUp, Boolean) + count(marks.flat(), Boolean);
  return { board, faceUp, marks, level, actions, flips: [], assisted: false, cashedOut: false };
}

/** Gives each face-down tile the marks that the deductions leave it. Those are no actions of the player's. */
function withTrueMarks(round: Round): Round {
  const { knowledge } = deduceAll(sightOf(round));
  const marks = knowledge.map((candidates, tile) => (round.faceUp[tile] ? NO_MARKS : marksOfCandidates(candidates)));
  return { ...round, marks, keepsMarks: true };
}

function flip(round: Round, tile: number): Round {
  const flipped = {
    ...round,
    faceUp: round.faceUp.with(tile, true),
    marks: round.marks.with(tile, NO_MARKS),
    flips: [...round.flips, tile],
    actions: round.actions + 1,
  };
  return round.keepsMarks && !endingOf(flipped) ? withTrueMarks(flipped) : flipped;
}

/** The player sets the marks, and so takes them over from Trigal. Each mark that changes counts as an action. */
export function withMarks({ keepsMarks: _, ...round }: Round, marks: readonly Marks[]): Round {
  const changes = sum(marks.map((ofTile, tile) => count(ofTile, (on, value) => on !== round.marks[tile][value])));
  return { ...round, marks, actions: round.actions + changes };
}

export function withHint(round: Round): Round {
  return { ...withHelp(round, { type: 'hint' }), hinted: [...new Set(round.hinted).add(round.flips.length)] };
}

function markLine(round: Round, line: number): Result<Round, RoundRefusal> {
  const isLeft = (tile: number): boolean => LINES[line].includes(tile) && !round.faceUp[tile];
  const marked = withMarks(
    round,
    round.marks.map((marks, tile) => (isLeft(tile) ? WORTHLESS_MARKS : marks)),
  );
  return marked.actions === round.actions ? fail({ kind: 'nothingToMark', line }) : ok(marked);
}

export function playRound(round: Round, move: RoundMove): Result<Round, RoundRefusal> {
  if (endingOf(round)) return fail({ kind: 'roundOver' });
  if ('tile' in move && round.faceUp[move.tile]) return fail({ kind: 'alreadyFaceUp', tile: move.tile });
  switch (move.type) {
    case 'flip':
      return ok(flip(round, move.tile));
    case 'mark': {
      const marks = round.marks[move.tile];
      return ok(withMarks(round, round.marks.with(move.tile, marks.with(move.mark, !marks[move.mark]))));
    }
    case 'markLine':
      return markLine(round, move.line);
    case 'markAll':
      return ok(withTrueMarks(withHelp(round, { type: 'assist' })));
    case 'cashOut':
      return ok({ ...round, cashedOut: true });
    case 'assist':
      return ok(withHelp(round, move));
    case 'hint':
      return ok(withHint(round));
  }
}

export function replayRound({ setup, moves }: RoundRecord): Result<Round, RoundRefusal> {
  return playAll(startRound(setup), moves, playRound);
}

/** The moves that decide a round. Its marks are left out. */
export function recordOfRound(round: Round): RoundRecord {
  const { board, level, faceUp, flips, cashedOut } = round;
  return {
    setup: { board, level, faceUp: faceUp.map((isUp, tile) => isUp && !flips.includes(tile)) },
    moves: [
      ...helpMovesOf(round),
      ...flips.map((tile): RoundMove => ({ type: 'flip', tile })),
      ...(cashedOut ? [{ type: 'cashOut' } as const] : []),
    ],
  };
}
