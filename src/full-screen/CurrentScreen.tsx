import type { ReactElement } from 'react';
import type { Saying } from '../../common/messages/index.ts';
import { AssistantMenuScreen } from '../../components/AssistantMenuScreen.tsx';
import { LearnScreen } from '../../components/course/LearnScreen.tsx';
import { DailyScreen } from '../../components/daily/DailyScreen.tsx';
import type { Chrome } from '../../components/Frame.tsx';
import { HelpScreen } from '../../components/HelpScreen.tsx';
import { AnalysingScreen, HistoryScreen } from '../../components/history/HistoryScreen.tsx';
import { MainMenuScreen } from '../../components/MainMenuScreen.tsx';
import type { MenuControl } from '../../components/Menu.tsx';
import type { PromptControl } from '../../components/Prompt.tsx';
import { NewPlayerScreen } from '../../components/players/NewPlayerScreen.tsx';
import { PlayersScreen } from '../../components/players/PlayersScreen.tsx';
import { WelcomeScreen } from '../../components/players/WelcomeScreen.tsx';
import { RpslsMenuScreen } from '../../components/rpsls/RpslsMenuScreen.tsx';
import { RpslsScreen } from '../../components/rpsls/RpslsScreen.tsx';
import { SettingsScreen } from '../../components/SettingsScreen.tsx';
import { GameCodeScreen } from '../../components/sharing/GameCodeScreen.tsx';
import { ShareScreen } from '../../components/sharing/ShareScreen.tsx';
import { StatisticsScreen } from '../../components/statistics/StatisticsScreen.tsx';
import { BoardTaskScreen } from '../../components/tasks/BoardTaskScreen.tsx';
import { LogTaskScreen } from '../../components/tasks/LogTaskScreen.tsx';
import { ToqueAssistantScreen } from '../../components/toque-fama/ToqueAssistantScreen.tsx';
import { SecretToSendScreen, ToqueMenuScreen } from '../../components/toque-fama/ToqueMenuScreen.tsx';
import { ToqueReviewScreen } from '../../components/toque-fama/ToqueReviewScreen.tsx';
import { ToqueScreen } from '../../components/toque-fama/ToqueScreen.tsx';
import { PuzzlesScreen } from '../../components/voltorb/PuzzlesScreen.tsx';
import { SessionScreen } from '../../components/voltorb/SessionScreen.tsx';
import { VoltorbAssistantScreen } from '../../components/voltorb/VoltorbAssistantScreen.tsx';
import { VoltorbReviewScreen } from '../../components/voltorb/VoltorbReviewScreen.tsx';
import { VoltorbScreen } from '../../components/voltorb/VoltorbScreen.tsx';
import { defaultName } from '../../engines/players/names.ts';
import { matchOutcome } from '../../engines/rpsls/match.ts';
import { replayOf } from '../../engines/voltorb/coach/review.ts';
import type { Input } from '../state/actions.ts';
import { lengthInAssistant } from '../state/features/assistant/toque-y-fama.ts';
import { gamesToRetry } from '../state/features/history/retries.ts';
import { goalOfReview } from '../state/features/history/reviews.ts';
import { shownListings } from '../state/features/players.ts';
import { keyBarOf, keyMapOf } from '../state/input.ts';
import { screenControls } from '../state/routes.ts';
import type { State } from '../state/state.ts';
import { profileOf } from '../state/steps.ts';
import type { Dispatch } from '../store.ts';

function alertOf({ unsaved, notices: [notice] }: State): Saying | null {
  if (unsaved) return ['notSaving', unsaved];
  // The list of what was lost is too long for the header, so it goes in the message.
  if (notice?.kind === 'lost') return ['someDataLost'];
  return notice ? ['notice', notice] : null;
}

/** Picks the view for the screen. Each view is given all the shared props, and declares only those that it uses. */
export function CurrentScreen({
  state,
  dispatch,
}: {
  readonly state: State;
  readonly dispatch: Dispatch;
}): ReactElement {
  const { screen, animation, answer, question, highlighted } = state;
  const send = (input: Input): void => dispatch({ type: 'input', input });
  const chrome: Chrome = {
    player: state.profile?.name ?? null,
    alert: alertOf(state),
    message: state.message,
    asking: state.confirming,
    keys: keyBarOf(state),
    memo: state.settings.mouse ? state.memo : undefined,
    victory: animation?.kind === 'victory' ? animation.frame : undefined,
  };
  const menu: MenuControl = {
    keyMap: keyMapOf(state),
    highlighted,
    onHighlight: (index) => send({ type: 'highlight', index }),
    onSelect: (index) => send({ type: 'select', index }),
  };
  const prompt: PromptControl = {
    line: state.line,
    onType: (before) => send({ type: 'type', before }),
    onSubmit: () => send({ type: 'submit' }),
  };

  if (state.helpPage !== null) {
    const topic = screenControls(state).topic ?? 'main';
    return <HelpScreen chrome={{ ...chrome, message: null }} topic={topic} page={state.helpPage} />;
  }
  const { settings, today } = state;
  const shared = { chrome, menu, prompt, settings, today, animation };
  switch (screen.kind) {
    case 'welcome':
      return <WelcomeScreen {...shared} />;
    case 'newPlayer':
      return (
        <NewPlayerScreen
          {...shared}
          oldName={screen.renaming?.name}
          defaultName={defaultName(state.listings.map(({ name }) => name))}
        />
      );
    case 'players':
      return <PlayersScreen {...shared} {...screen} listings={shownListings(state)} />;
    case 'settings':
      return <SettingsScreen {...shared} />;
  }
  const profile = profileOf(state);
  const { waiting, history, course, assistant } = profile;
  const props = { ...shared, profile, waiting, history, course, notebook: assistant.voltorb };
  switch (screen.kind) {
    case 'main':
      return <MainMenuScreen {...props} />;
    case 'statistics':
      return <StatisticsScreen {...props} {...screen} ranking={screen.ranking ?? []} ownFile={state.file} />;
    case 'voltorb': {
      const coaching = question?.kind === 'outlook' ? { ...question, outlook: answer.outlook } : null;
      return <VoltorbScreen {...props} {...screen} coaching={coaching} />;
    }
    case 'voltorbReview': {
      const goal = goalOfReview(state, screen);
      const progress = { review: answer.roundReview, movesReviewed: answer.movesReviewed ?? 0 };
      return <VoltorbReviewScreen {...props} {...screen} {...progress} replay={replayOf(screen.result)} goal={goal} />;
    }
    case 'toqueMenu':
      return <ToqueMenuScreen {...props} />;
    case 'secretToSend':
      return <SecretToSendScreen {...props} />;
    case 'toque':
      return <ToqueScreen {...props} {...screen} crack={answer.crack?.ok ? answer.crack.value : undefined} />;
    case 'toqueReview':
      return <ToqueReviewScreen {...props} {...screen} review={answer.gameReview} />;
    case 'rpslsMenu':
      return <RpslsMenuScreen {...props} opponent={profile.rpsls.opponent} />;
    case 'rpsls':
      return <RpslsScreen {...props} {...screen} choice={matchOutcome(screen.match) ? null : screen.choice} />;
    case 'assistantMenu':
      return <AssistantMenuScreen {...props} />;
    case 'voltorbAssistant':
      return <VoltorbAssistantScreen {...props} {...screen} goal={settings.goal} outlook={answer.outlook} />;
    case 'assistantSession':
      return <SessionScreen {...props} {...screen} />;
    case 'toqueAssistant':
      return (
        <ToqueAssistantScreen
          {...props}
          {...screen}
          log={assistant.toque}
          length={lengthInAssistant(state)}
          crack={answer.crack}
        />
      );
    case 'puzzles':
      return <PuzzlesScreen {...props} {...screen} />;
    case 'daily':
      return <DailyScreen {...props} day={screen.day ?? today} latestDay={state.latestDay} />;
    case 'gameCode':
      return <GameCodeScreen {...props} />;
    case 'history':
      return <HistoryScreen {...props} />;
    case 'share':
      return <ShareScreen {...props} {...screen} />;
    case 'analysing':
      return <AnalysingScreen {...props} games={gamesToRetry(state, screen.number)} />;
    case 'learn':
      return <LearnScreen {...props} />;
    case 'boardTask':
      return <BoardTaskScreen {...props} {...screen} />;
    case 'logTask':
      return <LogTaskScreen {...props} {...screen} />;
  }
}
