/** The positions of the lessons on decisions. They are written out, since dealing one can take half a second. */

import { puzzleAt } from '../puzzles/board.ts';
import { parseBoard, TILES, tileName } from '../voltorb/board.ts';
import { startRound } from '../voltorb/play.ts';
import type { Decision } from './board-task.ts';

type Written = readonly [level: number, board: string, faceUp: string, streak?: number];

const POSITIONS = {
  // From ways that can all be drawn, by ways in groups, to an opening.
  bestGuess: [
    [4, '3121O-OOO3O-O1O13-1312O-1O11O', 'A1 B1 C1 D1 D2 D3 A4 D4 D5'],
    [3, 'O3311-1O11O-1131O-O3O21-1O11O', 'B1 C1 D1 D2 D3 D4 D5'],
    [2, '132O1-O121O-1OO11-11211-2O2O1', 'A4 B4 C4 D4 E4'],
  ],
  keepLevel: [
    [5, '211O3-OOO3O-O2112-O2O12-OO121', 'E1 D3 E3 E4'],
    [5, 'O2122-O1OO1-2121O-OOO12-OO222', 'B1 D1 E1 C3 D3 E5'],
    [3, 'OO311-OO111-311O2-O1121-O311O', 'C1 C2 C3 B4 C4 D4 C5'],
  ],
  // In the second it is right to play on.
  cashOut: [
    [5, '31OO1-O31OO-O1O31-O11O1-323O1', 'B1 B2 B3 B4 C4 E4 A5 B5', 4],
    [5, '1232O-11311-O2121-OOOOO-OOO13', 'B1 D1 A2 B2 C2 D2 E2 B3 D3 D5', 3],
    [5, '12OO1-1212O-222O1-OOOO1-2O2O2', 'A1 E1 A2 B2 C2 D2 A3 B3 C3 E3 E4 A5 E5', 4],
  ],
  levelLimits: [
    [4, 'OO122-2123O-1OO1O-12OO1-O131O', 'D1 C2 D2'],
    [4, '12OO1-1222O-O1O1O-3O11O-13OO2', 'A2 B2 B5'],
    [2, '212O2-1O1O1-22O12-1O111-OO111', 'E1 E2 E3 E4 E5'],
  ],
} satisfies Record<string, readonly Written[]>;

export type DecisionLesson = keyof typeof POSITIONS;
export const DECISION_LESSONS = Object.keys(POSITIONS) as DecisionLesson[];

export function decisionOf(lesson: DecisionLesson, number: number): Decision {
  const [level, board, names, streak = 0]: Written = POSITIONS[lesson][number];
  const faceUp = TILES.map((tile) => names.includes(tileName(tile)));
  const decision = puzzleAt(startRound({ level, board: parseBoard(board), faceUp }), streak, 'dealt');
  if (!decision) throw new Error(`Exercise ${number} of ${lesson} has no clear answer.`);
  return decision;
}
