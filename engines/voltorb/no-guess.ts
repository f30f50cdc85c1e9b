import { GRADES, type Grade } from '../game.ts';
import type { Dice } from '../random.ts';
import { type Board, cluesOf, columnOf, isMultiplier, LINES, rowOf, SIDE, TILES } from './board.ts';
import { deal } from './deal.ts';
import { ANY, type Candidates, EXPLODES } from './deduction/candidates.ts';
import { afterRule, type Rule } from './deduction/rules.ts';
import { endingOf, type Round } from './round.ts';

const BASIC_RULES: readonly Rule[] = ['no-voltorbs', 'dead-line', 'voltorbs-found', 'only-voltorbs'];

/** The rules that are enough for each grade. The daily boards are dealt by these, so they must never change. */
const RULES_OF: Readonly<Record<Grade, readonly Rule[]>> = {
  easy: BASIC_RULES,
  medium: [...BASIC_RULES, 'no-threes', 'must-pay'],
  hard: ['listing'],
};

/** Writes what is now known of a line's tiles, flipping the safe ones. Returns a bit for each line that this touches. */
function narrowLine(knowledge: Candidates[], board: Board, line: number, after: readonly Candidates[]): number {
  let touched = 0;
  for (let place = 0; place < SIDE; place++) {
    const tile = LINES[line][place];
    const candidates = after[place] & EXPLODES ? after[place] : 1 << board[tile];
    if (candidates !== knowledge[tile]) touched |= (1 << rowOf(tile)) | (1 << (SIDE + columnOf(tile)));
    knowledge[tile] = candidates;
  }
  return touched;
}

/** Whether these rules, and flipping the tiles that they prove safe, clear the board. */
function isClearedBy(board: Board, rules: readonly Rule[]): boolean {
  const clues = cluesOf(board);
  const knowledge: Candidates[] = TILES.map(() => ANY);
  for (let line = 0, unread = (1 << LINES.length) - 1; unread !== 0; line = (line + 1) % LINES.length) {
    if (!(unread & (1 << line))) continue;
    const before = LINES[line].map((tile) => knowledge[tile]);
    const after = rules.reduce((candidates, rule) => afterRule(rule, clues[line], candidates), before);
    unread = (unread & ~(1 << line)) | narrowLine(knowledge, board, line, after);
  }
  return TILES.every((tile) => !isMultiplier(board[tile]) || !(knowledge[tile] & EXPLODES));
}

/**
 * Whether the board can be cleared with no guess by this grade's rules, but not by an easier grade's. `null` accepts
 * any grade.
 */
export function isOfGrade(board: Board, grade: Grade | null): boolean {
  // The hardest grade is tested first, since that test is the quickest and most boards fail it.
  if (!isClearedBy(board, RULES_OF.hard)) return false;
  if (grade === null) return true;
  const easier = GRADES[GRADES.indexOf(grade) - 1];
  return !(easier && isClearedBy(board, RULES_OF[easier])) && isClearedBy(board, RULES_OF[grade]);
}

/** Deals as the cartridge does until a board comes that needs no guess. The rarest grade is one board in 400. */
export function dealNoGuess(level: number, grade: Grade | null, dice: Dice): Board {
  let board = deal(level, dice);
  while (!isOfGrade(board, grade)) board = deal(level, dice);
  return board;
}

/** A player's results in one grade. */
export interface GradeRecord {
  readonly played: number;
  readonly won: number;
  /** Boards cleared in a row with no help, now and at most. */
  readonly run: number;
  readonly bestRun: number;
  /** The best time for a board cleared with no help. */
  readonly bestMs: number | null;
}

export const NEW_GRADE_RECORD: GradeRecord = { played: 0, won: 0, run: 0, bestRun: 0, bestMs: null };

/** Adds a finished round to the record. */
export function countNoGuessRound(record: GradeRecord, round: Round, ms?: number): GradeRecord {
  const ending = endingOf(round);
  const run = ending === 'won' && !round.assisted ? record.run + 1 : 0;
  return {
    played: record.played + 1,
    won: ending === 'won' ? record.won + 1 : record.won,
    run,
    bestRun: Math.max(record.bestRun, run),
    bestMs: run > 0 && ms !== undefined ? Math.min(record.bestMs ?? ms, ms) : record.bestMs,
  };
}
