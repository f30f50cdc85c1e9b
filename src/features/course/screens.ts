import type { Draft } from '../../../common/guess-row.ts';
import type { Message, Saying } from '../../../common/messages/index.ts';
import type { BoardExercise } from '../../../engines/course/board-task.ts';
import type { LessonStep, ToqueLesson } from '../../../engines/course/lessons.ts';
import type { LogTask } from '../../../engines/course/toque-exercises.ts';
import type { PuzzleStep } from '../../../engines/puzzles/stream.ts';
import type { LogPuzzle } from '../../../engines/puzzles/toque.ts';
import type { LogEntry } from '../../../engines/toque/digits.ts';
import { NO_NOTES, withNotes } from '../../../engines/toque/hunt.ts';
import type { Round } from '../../../engines/voltorb/round.ts';
import type { Return, Screen } from '../../core/state.ts';
import type { BoardScreen } from '../voltorb/board.ts';

interface TaskProgress {
  readonly source: LessonStep | (PuzzleStep & { readonly from: Return });
  /** Why the answer is right, and what has been completed. Not in `state.message`, which a key would clear. */
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  /** There has been a hint or a wrong move. */
  readonly helped: boolean;
  /** On a small stage, the player has gone on from the lesson's text to its exercise. */
  readonly hasReadText?: boolean;
}

declare module '../../core/extensions.ts' {
  interface Screens {
    boardTask: TaskProgress &
      BoardScreen & {
        readonly exercise: BoardExercise;
        /** The last move was wrong, and has been taken back. */
        readonly slipped?: boolean;
        /** Once a decision is solved, the round as it was before the answer. */
        readonly decided?: Round;
      };
    logTask: TaskProgress & { readonly log: readonly LogEntry[]; readonly task: LogTask; readonly draft?: Draft };
  }
}

export type TaskScreen = Screen<'boardTask' | 'logTask'>;

export function logTaskOf(lesson: ToqueLesson, { given, reason }: Pick<LogPuzzle, 'given' | 'reason'>): LogTask {
  if (!reason) return { kind: 'guess', given };
  // The top row can't say where a digit is.
  const row = lesson === 'places' ? 1 : 0;
  return { kind: 'note', lesson, given, reason, notepad: withNotes(NO_NOTES, given), row };
}
