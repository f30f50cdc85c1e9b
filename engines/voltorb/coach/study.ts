import type { ShouldStop } from '../../interruption.ts';
import { range, sum } from '../../lists.ts';
import { fail, ok, type Result } from '../../result.ts';
import { type Clue, LINES, SIDE, VOLTORB } from '../board.ts';
import { LEVELS } from '../kinds.ts';
import { isCleared } from '../sight.ts';
import { isPossibleClue } from './enumerate.ts';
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
  | { readonly kind: 'impossibleLine' | 'tilesBreakLine'; readonly line: number; readonly clue: Clue }
  /** `suspects` are the lines where one mistyped clue would explain the difference. */
  | {
      readonly kind: 'sumsDiffer' | 'voltorbsDiffer';
      readonly rows: number;
      readonly columns: number;
      readonly suspects: readonly number[];
    }
  | { readonly kind: 'otherLevels'; readonly levels: readonly number[] }
  | { readonly kind: 'tilesFitNothing' | 'neverDealt' | 'noBoard' | 'exploded' | 'cleared' };

/** What the rows' clues add up to, and what the columns' do. On a real board they are equal. */
export function totalsOf(clues: readonly Clue[], part: keyof Clue): Record<'rows' | 'columns', number> {
  const values = clues.map((clue) => clue[part]);
  return { rows: sum(values.slice(0, SIDE)), columns: sum(values.slice(SIDE)) };
}

function problemInClues(position: Position): PositionProblem | null {
  const { clues } = position;
  const line = clues.findIndex((clue) => !isPossibleClue(clue));
  if (line >= 0) return { kind: 'impossibleLine', line, clue: clues[line] };
  for (const [kind, part] of [
    ['sumsDiffer', 'sum'],
    ['voltorbsDiffer', 'voltorbs'],
  ] as const) {
    const { rows, columns } = totalsOf(clues, part);
    if (rows === columns) continue;
    const suspects = range(clues.length).filter((at) => {
      const mended = { ...clues[at], [part]: clues[at][part] + (at < SIDE ? columns - rows : rows - columns) };
      return fittingBoards({ ...position, clues: clues.with(at, mended) }).count > 0;
    });
    return { kind, rows, columns, suspects };
  }
  return null;
}

function whyNothingFits(position: Position): PositionProblem {
  const { clues, known } = position;
  const cluesFit = (change: Partial<Position>): boolean =>
    fittingBoards({ ...position, known: known.map(() => null), ...change }).count > 0;
  if (cluesFit({})) {
    const line = LINES.findIndex((tiles, index) => {
      const shown = tiles.flatMap((tile) => known[tile] ?? []);
      return !isPossibleClue({ ...clues[index], sum: clues[index].sum - sum(shown) }, SIDE - shown.length);
    });
    return line < 0 ? { kind: 'tilesFitNothing' } : { kind: 'tilesBreakLine', line, clue: clues[line] };
  }
  if (position.foreign) return { kind: 'noBoard' };
  const levels = LEVELS.filter((level) => cluesFit({ level }));
  if (levels.length > 0) return { kind: 'otherLevels', levels };
  return { kind: cluesFit({ foreign: true }) ? 'neverDealt' : 'noBoard' };
}

/**
 * Lists the position's boards and odds, or says why there are none. If `shouldStop` says so it throws; catch that with
 * `unlessStopped`.
 */
export function study(position: Position, shouldStop?: ShouldStop): Result<Study, PositionProblem> {
  const problem = problemInClues(position);
  if (problem) return fail(problem);
  if (position.known.includes(VOLTORB)) return fail({ kind: 'exploded' });
  const fitting = fittingBoards(position, shouldStop);
  if (fitting.count === 0) return fail(whyNothingFits(position));
  // The clues fix how much the 2s and 3s add up to, so either every fitting board is cleared or none is.
  if (isCleared(position)) return fail({ kind: 'cleared' });
  return ok({ position, fitting, odds: oddsOf(fitting, shouldStop) });
}

/** The clue to look at first, if the problem points to one. */
export function faultyLine(problem: PositionProblem): number | null {
  if (problem.kind === 'impossibleLine') return problem.line;
  return 'suspects' in problem ? (problem.suspects[0] ?? null) : null;
}
