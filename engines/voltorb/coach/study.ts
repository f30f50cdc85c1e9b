import type { ShouldStop } from '../../interruption.ts';
import { range, sum } from '../../lists.ts';
import { fail, ok, type Result } from '../../result.ts';
import { type Hint, LINES, SIDE, VOLTORB } from '../board.ts';
import { LEVELS } from '../kinds.ts';
import { isCleared } from '../sight.ts';
import { isPossibleHint } from './enumerate.ts';
import { type Fitting, fittingBoards, type Odds, oddsOf } from './fitting.ts';
import type { Position } from './position.ts';

/** A position that still hides a 2 or 3, with its boards worked out. */
export interface Study {
  readonly position: Position;
  readonly fitting: Fitting;
  readonly odds: Odds;
}

/** Why a position has no move to advise. */
export type PositionProblem =
  | { readonly kind: 'impossibleLine' | 'tilesBreakLine'; readonly line: number; readonly hint: Hint }
  /** `suspects` are the lines where one mistyped hint would explain the difference. */
  | {
      readonly kind: 'sumsDiffer' | 'voltorbsDiffer';
      readonly rows: number;
      readonly columns: number;
      readonly suspects: readonly number[];
    }
  | { readonly kind: 'otherLevels'; readonly levels: readonly number[] }
  | { readonly kind: 'tilesFitNothing' | 'neverDealt' | 'noBoard' | 'exploded' | 'cleared' };

function problemInHints(position: Position): PositionProblem | null {
  const { hints } = position;
  const line = hints.findIndex((hint) => !isPossibleHint(hint));
  if (line >= 0) return { kind: 'impossibleLine', line, hint: hints[line] };
  for (const [kind, part] of [
    ['sumsDiffer', 'sum'],
    ['voltorbsDiffer', 'voltorbs'],
  ] as const) {
    const [rows, columns] = [hints.slice(0, SIDE), hints.slice(SIDE)].map((lines) =>
      sum(lines.map((hint) => hint[part])),
    );
    if (rows === columns) continue;
    const suspects = range(hints.length).filter((at) => {
      const mended = { ...hints[at], [part]: hints[at][part] + (at < SIDE ? columns - rows : rows - columns) };
      return fittingBoards({ ...position, hints: hints.with(at, mended) }).count > 0;
    });
    return { kind, rows, columns, suspects };
  }
  return null;
}

function whyNothingFits(position: Position): PositionProblem {
  const { hints, known } = position;
  const hintsFit = (change: Partial<Position>): boolean =>
    fittingBoards({ ...position, known: known.map(() => null), ...change }).count > 0;
  if (hintsFit({})) {
    const line = LINES.findIndex((tiles, index) => {
      const shown = tiles.flatMap((tile) => known[tile] ?? []);
      return !isPossibleHint({ ...hints[index], sum: hints[index].sum - sum(shown) }, SIDE - shown.length);
    });
    return line < 0 ? { kind: 'tilesFitNothing' } : { kind: 'tilesBreakLine', line, hint: hints[line] };
  }
  if (position.foreign) return { kind: 'noBoard' };
  const levels = LEVELS.filter((level) => hintsFit({ level }));
  if (levels.length > 0) return { kind: 'otherLevels', levels };
  return { kind: hintsFit({ foreign: true }) ? 'neverDealt' : 'noBoard' };
}

/**
 * Lists the position's boards and odds, or says why there are none. If `shouldStop` says so it throws; catch that with
 * `unlessStopped`.
 */
export function study(position: Position, shouldStop?: ShouldStop): Result<Study, PositionProblem> {
  const problem = problemInHints(position);
  if (problem) return fail(problem);
  if (position.known.includes(VOLTORB)) return fail({ kind: 'exploded' });
  const fitting = fittingBoards(position, shouldStop);
  if (fitting.count === 0) return fail(whyNothingFits(position));
  // The hints fix how much the 2s and 3s add up to, so either every fitting board is cleared or none is.
  if (isCleared(position)) return fail({ kind: 'cleared' });
  return ok({ position, fitting, odds: oddsOf(fitting, shouldStop) });
}

/** The hint to look at first, if the problem points to one. */
export function faultyLine(problem: PositionProblem): number | null {
  if (problem.kind === 'impossibleLine') return problem.line;
  return 'suspects' in problem ? (problem.suspects[0] ?? null) : null;
}
