import type { ReactElement } from 'react';
import type { Message } from '../../common/messages/index.ts';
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
import { ToqueMenuScreen } from '../../components/toque-fama/ToqueMenuScreen.tsx';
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
import { gamesToRetry } from '../state/features/history/retries.ts';
import { shownListings } from '../state/features/players.ts';
import { controlsOf, screenControls } from '../state/routes.ts';
import type { State } from '../state/state.ts';
import { profileOf } from '../state/steps.ts';
import type { Dispatch } from '../store.ts';

function alertOf({ unsaved, notices: [notice] }: State): Message | null {
  if (unsaved) return { tone: 'bad', saying: ['notSaving', unsaved] };
  return notice ? { tone: 'bad', saying: ['notice', notice] } : null;
}

/** Hands each screen the part of the state that it draws. */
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
    keys: controlsOf(state).bindings.flatMap(({ help }) => help ?? []),
    memo: state.settings.mouse ? state.memo : undefined,
  };
  const menu: MenuControl = {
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
    return (
      <HelpScreen
        chrome={{ ...chrome, message: null }}
        topic={screenControls(state).topic ?? 'general'}
        page={state.helpPage}
      />
    );
  }
  switch (screen.kind) {
    case 'welcome':
      return <WelcomeScreen chrome={chrome} menu={menu} />;
    case 'newPlayer':
      return (
        <NewPlayerScreen
          chrome={chrome}
          prompt={prompt}
          defaultName={defaultName(state.listings.map(({ name }) => name))}
        />
      );
    case 'players':
      return <PlayersScreen {...screen} chrome={chrome} menu={menu} prompt={prompt} listings={shownListings(state)} />;
    case 'main':
      return <MainMenuScreen chrome={chrome} menu={menu} today={state.today} profile={profileOf(state)} />;
    case 'settings':
      return <SettingsScreen chrome={chrome} menu={menu} settings={state.settings} />;
    case 'statistics':
      return (
        <StatisticsScreen
          {...screen}
          chrome={chrome}
          profile={profileOf(state)}
          ranking={screen.ranking ?? []}
          ownFile={state.file}
        />
      );
    case 'voltorb': {
      const coaching =
        question?.kind === 'outlook'
          ? { goal: question.goal, position: question.position, outlook: answer.outlook }
          : null;
      return (
        <VoltorbScreen
          {...screen}
          chrome={chrome}
          profile={profileOf(state)}
          coaching={coaching}
          animation={animation}
        />
      );
    }
    case 'voltorbReview':
      return (
        <VoltorbReviewScreen
          chrome={chrome}
          replay={replayOf(screen.result)}
          step={screen.step}
          review={answer.roundReview}
          movesReviewed={answer.movesReviewed ?? 0}
          goal={screen.inCareer ? state.settings.goal : 'win'}
        />
      );
    case 'toqueMenu':
      return <ToqueMenuScreen chrome={chrome} menu={menu} waiting={profileOf(state).waiting} />;
    case 'toque':
      return (
        <ToqueScreen
          {...screen}
          chrome={chrome}
          prompt={prompt}
          crack={answer.crack?.ok ? answer.crack.value : undefined}
        />
      );
    case 'toqueReview':
      return (
        <ToqueReviewScreen chrome={chrome} hunt={screen.game.hunts[0]} step={screen.step} review={answer.gameReview} />
      );
    case 'rpslsMenu':
      return <RpslsMenuScreen {...screen} chrome={chrome} menu={menu} waiting={profileOf(state).waiting} />;
    case 'rpsls':
      return (
        <RpslsScreen
          chrome={chrome}
          match={screen.match}
          choice={matchOutcome(screen.match) ? null : screen.choice}
          animation={animation}
        />
      );
    case 'assistantMenu':
      return <AssistantMenuScreen chrome={chrome} menu={menu} />;
    case 'voltorbAssistant':
      return (
        <VoltorbAssistantScreen
          {...screen}
          chrome={chrome}
          notebook={profileOf(state).assistant.voltorb}
          goal={state.settings.goal}
          outlook={answer.outlook}
        />
      );
    case 'assistantSession':
      return (
        <SessionScreen
          chrome={chrome}
          prompt={prompt}
          field={screen.field}
          notebook={profileOf(state).assistant.voltorb}
        />
      );
    case 'puzzles':
      return <PuzzlesScreen chrome={chrome} menu={menu} profile={profileOf(state)} level={screen.level} />;
    case 'daily':
      return (
        <DailyScreen
          chrome={chrome}
          menu={menu}
          profile={profileOf(state)}
          day={screen.day ?? state.today}
          today={state.today}
        />
      );
    case 'gameCode':
      return <GameCodeScreen chrome={chrome} prompt={prompt} waiting={profileOf(state).waiting} />;
    case 'history':
      return <HistoryScreen chrome={chrome} menu={menu} history={profileOf(state).history} />;
    case 'share':
      return <ShareScreen chrome={chrome} finished={screen.finished} />;
    case 'analysing':
      return <AnalysingScreen chrome={chrome} games={gamesToRetry(state, screen.number)} />;
    case 'learn':
      return <LearnScreen chrome={chrome} menu={menu} course={profileOf(state).course} />;
    case 'boardTask':
      return <BoardTaskScreen {...screen} chrome={chrome} course={profileOf(state).course} />;
    case 'logTask':
      return <LogTaskScreen {...screen} chrome={chrome} course={profileOf(state).course} prompt={prompt} />;
    case 'toqueAssistant':
      return (
        <ToqueAssistantScreen
          chrome={chrome}
          prompt={prompt}
          log={profileOf(state).assistant.toque}
          selected={screen.selected}
          crack={answer.crack}
        />
      );
  }
}
