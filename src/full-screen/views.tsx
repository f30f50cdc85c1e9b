/** The view of each kind of screen. A screen with no view here is a type error. */

import type { ReactElement } from 'react';
import { BoardTaskScreen } from '../../components/course/BoardTaskScreen.tsx';
import { LogTaskScreen } from '../../components/course/LogTaskScreen.tsx';
import { PuzzleDueScreen } from '../../components/course/PuzzleDueScreen.tsx';
import { DailyScreen } from '../../components/daily/DailyScreen.tsx';
import type { PlayerProps, ScreenProps } from '../../components/Frame.tsx';
import { HistoryScreen } from '../../components/history/HistoryScreen.tsx';
import { MainMenuScreen } from '../../components/MainMenuScreen.tsx';
import { MenuScreen } from '../../components/MenuScreen.tsx';
import { Greeting, SettingsScreen, TwoHands } from '../../components/menus.tsx';
import { PrizesScreen } from '../../components/PrizesScreen.tsx';
import { PromptScreen } from '../../components/PromptScreen.tsx';
import { NewPlayerScreen } from '../../components/players/NewPlayerScreen.tsx';
import { PlayersScreen } from '../../components/players/PlayersScreen.tsx';
import { LadderScreen } from '../../components/rpsls/ladder.tsx';
import { RpslsScreen } from '../../components/rpsls/RpslsScreen.tsx';
import { ShareScreen } from '../../components/sharing/ShareScreen.tsx';
import { StatisticsScreen } from '../../components/statistics/StatisticsScreen.tsx';
import { SecretToSendScreen } from '../../components/toque/SecretToSendScreen.tsx';
import { ToqueAssistantScreen } from '../../components/toque/ToqueAssistantScreen.tsx';
import { ToqueReviewScreen } from '../../components/toque/ToqueReviewScreen.tsx';
import { ToqueScreen } from '../../components/toque/ToqueScreen.tsx';
import { SessionScreen } from '../../components/voltorb/SessionScreen.tsx';
import { VoltorbAssistantScreen } from '../../components/voltorb/VoltorbAssistantScreen.tsx';
import { VoltorbReviewScreen } from '../../components/voltorb/VoltorbReviewScreen.tsx';
import { VoltorbScreen } from '../../components/voltorb/VoltorbScreen.tsx';
import { matchOutcome } from '../../engines/rpsls/match.ts';
import { replayOf } from '../../engines/voltorb/coach/review.ts';
import type { Screens } from '../core/extensions.ts';
import type { Screen, State } from '../core/state.ts';
import { profileOf, textsOf } from '../core/steps.ts';
import { lengthInAssistant } from '../features/assistant/toque.ts';
import { scoreAt } from '../features/course/lessons.ts';
import { historyRow } from '../features/room/history.ts';
import { nameQuestion } from '../features/room/naming.ts';
import { shownListings } from '../features/room/players.ts';

/** Draws one kind of screen, from the props that all screens share and from its own state. */
type View<Shown, Props = ScreenProps> = (props: Props, screen: Shown, state: State) => ReactElement;

function ofPlayer<Shown>(view: View<Shown, PlayerProps>): View<Shown> {
  return (props, screen, state) => view({ ...props, profile: profileOf(state) }, screen, state);
}

/** For a screen that is only its menu. `columns` fixes the width, so that it doesn't shift when its entries change. */
function asMenu(columns?: number): View<unknown> {
  return (props) => <MenuScreen {...props} columns={columns} />;
}

const VIEWS: { readonly [Kind in keyof Screens]: View<Screen<Kind>> } = {
  welcome: (props) => <MenuScreen {...props} above={<Greeting />} />,
  newPlayer: (props, screen, state) => <NewPlayerScreen {...props} texts={nameQuestion(state, screen)} />,
  players: (props, screen, state) => <PlayersScreen {...props} {...screen} listings={shownListings(state)} />,
  settings: (props, _, { settings }) => <SettingsScreen {...props} wantsColour={settings.theme !== 'none'} />,
  main: ofPlayer((props) => <MainMenuScreen {...props} />),

  voltorb: ofPlayer((props, screen, { question, answer }) => {
    const coaching = question?.kind === 'outlook' ? { ...question, outlook: answer.outlook } : null;
    return <VoltorbScreen {...props} {...screen} coaching={coaching} />;
  }),
  voltorbReview: (props, screen, state) => (
    <VoltorbReviewScreen
      {...props}
      step={screen.step}
      replay={replayOf(screen.result)}
      goal={screen.goal}
      review={state.answer.roundReview}
      movesReviewed={state.answer.movesReviewed ?? 0}
    />
  ),

  toqueMenu: asMenu(62),
  secretToSend: (props, screen) => <SecretToSendScreen {...props} {...screen} />,
  toque: ofPlayer((props, screen, { answer: { crack } }) => (
    <ToqueScreen {...props} {...screen} crack={crack?.ok ? crack.value : undefined} />
  )),
  toqueReview: ofPlayer((props, screen, { answer }) => (
    <ToqueReviewScreen {...props} {...screen} review={answer.gameReview} />
  )),

  rpslsMenu: (props) => <MenuScreen {...props} columns={56} above={<TwoHands />} />,
  ladder: ofPlayer((props) => <LadderScreen {...props} />),
  rpsls: ofPlayer((props, screen) => (
    <RpslsScreen {...props} {...screen} choice={matchOutcome(screen.match) ? null : screen.choice} />
  )),

  course: (props, _, state) => <MenuScreen {...props} columns={68} aside={scoreAt(state, state.highlighted)} />,
  puzzleDue: (props) => <PuzzleDueScreen {...props} />,
  boardTask: ofPlayer((props, screen) => <BoardTaskScreen {...props} {...screen} />),
  logTask: ofPlayer((props, screen) => <LogTaskScreen {...props} {...screen} />),
  puzzles: asMenu(64),

  assistantMenu: asMenu(),
  voltorbAssistant: ofPlayer((props, screen, { settings, answer }) => (
    <VoltorbAssistantScreen
      {...props}
      {...screen}
      notebook={props.profile.assistant.voltorb}
      goal={settings.goal}
      outlook={answer.outlook}
    />
  )),
  assistantSession: ofPlayer((props, screen) => (
    <SessionScreen {...props} {...screen} notebook={props.profile.assistant.voltorb} />
  )),
  toqueAssistant: ofPlayer((props, screen, state) => (
    <ToqueAssistantScreen
      {...props}
      {...screen}
      log={props.profile.assistant.toque}
      length={lengthInAssistant(state)}
      crack={state.answer.crack}
    />
  )),

  daily: ofPlayer((props, { day }, { today, latestDay }) => (
    <DailyScreen {...props} day={day ?? today} latestDay={latestDay} />
  )),
  gameCode(props, _, state) {
    const { codes } = textsOf(state);
    return <PromptScreen {...props} columns={64} note={codes.example} listTitle={codes.waiting} />;
  },
  share: (props, screen) => <ShareScreen {...props} {...screen} />,
  prizes: ofPlayer((props) => <PrizesScreen {...props} />),
  history: ofPlayer((props, _, state) => <HistoryScreen {...props} rowAt={(index) => historyRow(state, index)} />),
  statistics: ofPlayer((props, screen, { file }) => (
    <StatisticsScreen {...props} {...screen} ranking={screen.ranking ?? []} ownFile={file} />
  )),
};

export function viewOf<Kind extends keyof Screens>(
  props: ScreenProps,
  screen: Screen<Kind>,
  state: State,
): ReactElement {
  return VIEWS[screen.kind](props, screen, state);
}
