import * as v from 'valibot';
import { type Board, formatBoard, parseBoard, TILES } from '../../engines/voltorb/board.ts';
import { candidatesOfMarks, marksOfCandidates } from '../../engines/voltorb/deduction/candidates.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { replayRound } from '../../engines/voltorb/play.ts';
import { endingOf, type Round } from '../../engines/voltorb/round.ts';
import { count, type Schema } from './schema-parts.ts';

/** A round that waits outside the three lines: its board and flips, and a hexadecimal digit of marks for each tile. */
export function storedRound({ board, level, flips, marks, actions, assisted }: Round): object {
  return {
    board: formatBoard(board),
    level,
    flips,
    marks: marks.map((each) => candidatesOfMarks(each).toString(16)).join(''),
    actions,
    assisted,
  };
}

export const BOARD_TEXT: Schema<Board> = v.pipe(
  v.string(),
  v.regex(/^([O123]{5}-){4}[O123]{5}$/),
  v.transform(parseBoard),
);

/** It is played again as it is read, so it can only be one that play leads to. */
export const WAITING_ROUND: Schema<Round> = v.pipe(
  v.object({
    board: BOARD_TEXT,
    level: v.picklist(LEVELS),
    flips: v.array(v.picklist(TILES)),
    marks: v.pipe(v.string(), v.regex(/^[0-9a-f]{25}$/)),
    actions: count,
    assisted: v.boolean(),
  }),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const { board, level, flips, actions, assisted } = value;
    const marks = [...value.marks].map((digit) => marksOfCandidates(Number.parseInt(digit, 16)));
    const round = replayRound({ setup: { board, level, marks }, moves: flips.map((tile) => ({ type: 'flip', tile })) });
    if (round.ok && !endingOf(round.value)) return { ...round.value, actions, assisted };
    addIssue();
    return NEVER;
  }),
);
