import type { SessionField, StatisticsTab } from '../../common/menus.ts';
import type { Message } from '../../common/messages/index.ts';
import type { Shareable } from '../../common/share-text.ts';
import type { BoardExercise } from '../../engines/course/board-task.ts';
import type { LessonStep } from '../../engines/course/lessons.ts';
import type { LogTask } from '../../engines/course/toque-exercises.ts';
import type { Day } from '../../engines/daily/dates.ts';
import type { RetryStep } from '../../engines/history/history.ts';
import type { RankedPlayer } from '../../engines/players/listing.ts';
import type { CountsToward } from '../../engines/players/played.ts';
import type { Match } from '../../engines/rpsls/match.ts';
import type { Move } from '../../engines/rpsls/moves.ts';
import type { Opponent } from '../../engines/rpsls/opponents.ts';
import type { Clue } from '../../engines/toque-fama/codes.ts';
import type { Proof } from '../../engines/toque-fama/facts.ts';
import type { Game } from '../../engines/toque-fama/game.ts';
import type { RoundResult, VoltorbStats } from '../../engines/voltorb/career.ts';
import type { Deduction } from '../../engines/voltorb/deduction/steps.ts';
import type { Round } from '../../engines/voltorb/round.ts';
import type { Tip } from '../../engines/voltorb/tips.ts';

/** What Escape goes back to. */
export interface Return {
  readonly screen: Screen;
  readonly highlighted: number;
  readonly message: Message | null;
}

export interface PlayersScreen {
  readonly kind: 'players';
  readonly trash: boolean;
  readonly filtering: boolean;
}

export interface GameScreen {
  readonly countsToward: CountsToward;
  /** Without it, Escape leads to where such a game is chosen. */
  readonly from?: Return;
}

export interface VoltorbScreen extends GameScreen {
  readonly kind: 'voltorb';
  readonly round: Round;
  readonly cursor: number;
  /** The tile under the cursor is marked only O, and has had its first press. */
  readonly armed: boolean;
  /** Set once the round has ended. */
  readonly result: RoundResult | null;
  readonly tip: Tip | null;
  /** What the latest hint explained, for the press after its last page to mark. */
  readonly hintStep: Deduction | null;
}

export interface VoltorbReviewScreen {
  readonly kind: 'voltorbReview';
  readonly result: RoundResult;
  /** Otherwise it is judged by the goal `win`, since there is no level or streak to play for. */
  readonly inCareer: boolean;
  /** The flip on show; one past the last is the verdict. */
  readonly step: number;
  /** In the history. */
  readonly number: number;
  readonly from: Return;
}

export interface VoltorbAssistantScreen {
  readonly kind: 'voltorbAssistant';
  /** The hint being typed, with its digits so far; `null` while the cursor is on the tiles. */
  readonly hint: number | null;
  readonly typed: string;
  readonly cursor: number;
  /** The board has changed and the player has not moved since, so the cursor may go where the coach points. */
  readonly following: boolean;
}

export interface SessionScreen {
  readonly kind: 'assistantSession';
  readonly field: SessionField;
}

export interface ToqueAssistantScreen {
  readonly kind: 'toqueAssistant';
  /** The answer being corrected, or one past the last for a new one. */
  readonly selected: number;
}

export interface StatisticsScreen {
  readonly kind: 'statistics';
  readonly tab: StatisticsTab;
  /** `null` until it is first shown. */
  readonly ranking: readonly RankedPlayer[] | null;
  /** By file, from the companions that have been read. */
  readonly statistics: ReadonlyMap<string, VoltorbStats | null>;
  /** The row that the ranking is scrolled to. */
  readonly place: number;
}

export interface ToqueScreen extends GameScreen {
  readonly kind: 'toque';
  readonly game: Game;
  readonly focus: 'prompt' | 'notepad';
  /** Of the notepad: 0 for whether a digit is in the secret, then its five places. */
  readonly row: number;
  readonly scroll: number;
  /** What the latest hint showed, for the next to note. A guess or a note by hand drops it. */
  readonly shownProof: Proof | null;
  readonly counting: boolean;
  /** The number of attempts at which a hint was asked for; it shows until the next. */
  readonly hintFor: number | null;
}

export interface ToqueReviewScreen {
  readonly kind: 'toqueReview';
  readonly game: Game;
  /** The guess on show; one past the last is the verdict. */
  readonly step: number;
  readonly number: number;
  readonly from: Return;
}

export interface PuzzlesScreen {
  readonly kind: 'puzzles';
  readonly level: number;
}

/** One of a player's mistakes, brought back among others. */
export interface RetrySource extends RetryStep {
  readonly from: Return;
}

interface TaskProgress {
  readonly source: LessonStep | RetrySource;
  readonly solved: boolean;
  /** There has been a hint or a wrong move. */
  readonly helped: boolean;
}

export interface BoardTaskScreen extends TaskProgress {
  readonly kind: 'boardTask';
  readonly exercise: BoardExercise;
  readonly cursor: number;
}

export interface LogTaskScreen extends TaskProgress {
  readonly kind: 'logTask';
  readonly log: readonly Clue[];
  readonly task: LogTask;
}

export interface DailyScreen {
  readonly kind: 'daily';
  /** `null` for today, whichever day that has become. */
  readonly day: Day | null;
}

export interface ShareScreen {
  readonly kind: 'share';
  readonly finished: Shareable;
  readonly from: Return;
}

/** Waits for the coach, to retry the blunders of the game with this number or, with `null`, of any. */
export interface AnalysingScreen {
  readonly kind: 'analysing';
  readonly number: number | null;
  readonly from: Return;
}

export interface RpslsMenuScreen {
  readonly kind: 'rpslsMenu';
  readonly opponent: Opponent;
}

export interface RpslsScreen extends GameScreen {
  readonly kind: 'rpsls';
  readonly match: Match;
  readonly choice: Move;
}

/** Where the player is, with what only that place needs. Only what a game's ledger keeps of it is saved. */
export type Screen =
  | { readonly kind: 'welcome' }
  | { readonly kind: 'newPlayer' }
  | { readonly kind: 'main' }
  | { readonly kind: 'settings' }
  | PlayersScreen
  | VoltorbScreen
  | { readonly kind: 'toqueMenu' }
  | ToqueScreen
  | ToqueReviewScreen
  | RpslsMenuScreen
  | RpslsScreen
  | VoltorbReviewScreen
  | { readonly kind: 'assistantMenu' }
  | VoltorbAssistantScreen
  | SessionScreen
  | PuzzlesScreen
  | { readonly kind: 'learn' }
  | DailyScreen
  | { readonly kind: 'gameCode' }
  | { readonly kind: 'history' }
  | ShareScreen
  | AnalysingScreen
  | BoardTaskScreen
  | LogTaskScreen
  | ToqueAssistantScreen
  | StatisticsScreen;
