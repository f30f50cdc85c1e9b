import * as v from 'valibot';
import { type Day, parseDay } from '../../engines/daily/dates.ts';
import { range } from '../../engines/lists.ts';
import { MOVES, type Throw } from '../../engines/rpsls/moves.ts';
import { parseCode } from '../../engines/toque-fama/codes.ts';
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

export const SECRET_TEXT: Schema<string> = v.pipe(
  v.string(),
  v.regex(/^\d+$/),
  v.check((text) => parseCode(text).ok),
);

/** Two digits a round: the player's move, then the computer's. */
export function formatThrows(history: readonly Throw[]): string {
  return history.map(({ player, computer }) => `${player}${computer}`).join('');
}

export const THROWS_TEXT: Schema<Throw[]> = v.pipe(
  v.string(),
  v.regex(/^([0-4]{2})*$/),
  v.transform((digits): Throw[] =>
    range(digits.length / 2).map((round) => ({
      player: MOVES[Number(digits[2 * round])],
      computer: MOVES[Number(digits[2 * round + 1])],
    })),
  ),
);

export const DAY_TEXT: Schema<Day> = v.pipe(
  v.string(),
  v.check((text) => parseDay(text) === text),
);
