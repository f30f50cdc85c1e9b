import type { Animation } from '../../common/animation.ts';
import { EMPTY_LINE, type Line } from '../../common/line-editing.ts';
import { WELCOME_ENTRIES } from '../../common/menus.ts';
import type { Message } from '../../common/messages/index.ts';
import type { Settings } from '../../common/settings.ts';
import type { Size } from '../../common/stage.ts';
import type { Days } from '../../engines/daily/dates.ts';
import type { Listing } from '../../engines/players/listing.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import type { Profile } from '../../engines/players/profile.ts';
import type { RandomState } from '../../engines/random.ts';
import type { MarkChange } from '../../engines/voltorb/chores.ts';
import type { CoachMode } from '../../engines/voltorb/coach/outlook.ts';
import type { Answer, Question } from './coach-protocol.ts';
import type { Screen } from './screens.ts';

export interface State extends Days {
  readonly settings: Settings;
  readonly terminal: Size;
  readonly random: RandomState;

  readonly profile: Profile | null;
  /** The open player's file in `saves/`, once there is one. */
  readonly file: string | null;
  /** The players, or the trash, as last read for the screen that lists them. */
  readonly listings: readonly Listing[];
  /** Why the last save failed; `null` if it worked. */
  readonly unsaved: PlayerProblem | null;
  /** Only the first is shown. */
  readonly notices: readonly StorageNotice[];

  readonly coach: CoachMode;
  /** What the coach's thread is working on, and its latest answer to that question. */
  readonly question: Question | null;
  readonly answer: Answer;

  /** The time not yet added to the game counts from `since`. Both are in milliseconds. */
  readonly clock: { readonly since: number; readonly lastKey: number } | null;
  /** The input comes from a file or a program, and not from a keyboard. */
  readonly isPiped: boolean;

  /** Where the cursor was left on the career's round. */
  readonly boardCursor: number;

  readonly screen: Screen;
  /** The entry that the screen's menu points at. */
  readonly highlighted: number;
  /** What is typed at the screen's prompt. */
  readonly line: Line;
  readonly message: Message | null;
  /** Messages that one key pages through, until the position that they are about changes. `at` was shown last. */
  readonly explanation: { readonly subject: string; readonly pages: readonly Message[]; readonly at: number } | null;
  /** The message is a question, and the screen waits for yes or no. */
  readonly confirming: boolean;
  /** Memo mode: a click selects a tile for the pad of marks, and doesn't flip it. */
  readonly memo: boolean;
  /** What `u` can take back on this board, the latest last. */
  readonly markChanges: readonly MarkChange[];
  readonly helpPage: number | null;
  /** If `before` is set, it is drawn instead of this state, to hide the move's result until the animation ends. */
  readonly animation: (Animation & { readonly before?: State }) | null;
  /** Enter opened this screen and may still be held down. */
  readonly enterHeld: boolean;
  /** A paste opened this game. People often press Enter after pasting, so the next Enter is ignored. */
  readonly openedByPaste: boolean;
}

/** What starts afresh on each screen. */
export const FRESH_SCREEN = {
  highlighted: 0,
  line: EMPTY_LINE,
  message: null,
  explanation: null,
  confirming: false,
  memo: false,
  markChanges: [],
  helpPage: null,
  animation: null,
  enterHeld: false,
  openedByPaste: false,
} as const;

export function initialState(
  start: Pick<State, 'settings' | 'terminal' | 'random' | 'notices' | keyof Days>,
  hasPlayers = false,
): State {
  return {
    clock: null,
    isPiped: false,
    boardCursor: 0,
    ...start,
    profile: null,
    file: null,
    listings: [],
    unsaved: null,
    coach: 'off',
    question: null,
    answer: {},
    screen: { kind: 'welcome' },
    ...FRESH_SCREEN,
    highlighted: WELCOME_ENTRIES.indexOf(hasPlayers ? 'returning' : 'newPlayer'),
  };
}
