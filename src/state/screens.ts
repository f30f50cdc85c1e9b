import type { Message } from '../../common/messages/index.ts';
import type { VoltorbAssistantScreen } from './features/assistant/giravoltorb.ts';
import type { SessionScreen } from './features/assistant/session.ts';
import type { ToqueAssistantScreen } from './features/assistant/toque-y-fama.ts';
import type { DailyScreen } from './features/daily-games.ts';
import type { VoltorbScreen } from './features/giravoltorb/moves.ts';
import type { AnalysingScreen } from './features/history/retries.ts';
import type { ToqueReviewScreen, VoltorbReviewScreen } from './features/history/reviews.ts';
import type { ShareScreen } from './features/history/sharing.ts';
import type { BoardTaskScreen, LogTaskScreen } from './features/learn/tasks.ts';
import type { NameScreen, PlayersScreen } from './features/players.ts';
import type { PuzzlesScreen } from './features/puzzles.ts';
import type { RpslsScreen } from './features/rpsls/moves.ts';
import type { StatisticsScreen } from './features/statistics.ts';
import type { ToqueScreen } from './features/toque-y-fama/moves.ts';

/** What Escape goes back to. */
export interface Return {
  readonly screen: Screen;
  readonly highlighted: number;
  readonly message: Message | null;
}

/** Where the player is, with the state that only that screen needs. Screens are not saved. */
export type Screen =
  | { readonly kind: 'welcome' }
  | NameScreen
  | { readonly kind: 'main' }
  | { readonly kind: 'settings' }
  | PlayersScreen
  | VoltorbScreen
  | { readonly kind: 'toqueMenu' }
  | { readonly kind: 'secretToSend' }
  | ToqueScreen
  | ToqueReviewScreen
  | { readonly kind: 'rpslsMenu' }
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
