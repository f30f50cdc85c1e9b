import type { ReactElement } from 'react';
import type { Saying } from '../../common/messages/index.ts';
import { BoardTaskScreen } from '../../components/course/BoardTaskScreen.tsx';
import { LogTaskScreen } from '../../components/course/LogTaskScreen.tsx';
import { DailyScreen } from '../../components/daily/DailyScreen.tsx';
import type { Chrome } from '../../components/Frame.tsx';
import { HelpScreen } from '../../components/HelpScreen.tsx';
import { HistoryScreen } from '../../components/history/HistoryScreen.tsx';
import { useLook } from '../../components/look.ts';
import type { MenuControl } from '../../components/Menu.tsx';
import { MenuScreen } from '../../components/MenuScreen.tsx';
import { Greeting, LogoIfRoom, SETTINGS_COLUMNS, ThemeSample, TwoHands } from '../../components/menu-art.tsx';
import { PrizesScreen } from '../../components/PrizesScreen.tsx';
import type { PromptControl } from '../../components/Prompt.tsx';
import { PromptScreen } from '../../components/PromptScreen.tsx';
import { NewPlayerScreen } from '../../components/players/NewPlayerScreen.tsx';
import { PlayersScreen } from '../../components/players/PlayersScreen.tsx';
import { Portrait } from '../../components/rpsls/ladder.tsx';
import { RpslsScreen } from '../../components/rpsls/RpslsScreen.tsx';
import { ShareScreen } from '../../components/sharing/ShareScreen.tsx';
import { StatisticsScreen } from '../../components/statistics/StatisticsScreen.tsx';
import { LOG_COLUMNS } from '../../components/toque/GuessLog.tsx';
import { ToqueAssistantScreen } from '../../components/toque/ToqueAssistantScreen.tsx';
import { ToqueReviewScreen } from '../../components/toque/ToqueReviewScreen.tsx';
import { ToqueScreen } from '../../components/toque/ToqueScreen.tsx';
import { SessionScreen } from '../../components/voltorb/SessionScreen.tsx';
import { VoltorbAssistantScreen } from '../../components/voltorb/VoltorbAssistantScreen.tsx';
import { VoltorbReviewScreen } from '../../components/voltorb/VoltorbReviewScreen.tsx';
import { VoltorbScreen } from '../../components/voltorb/VoltorbScreen.tsx';
import { LESSONS, nextLesson } from '../../engines/course/lessons.ts';
import { matchOutcome } from '../../engines/rpsls/match.ts';
import { LADDER } from '../../engines/rpsls/rivals.ts';
import { replayOf } from '../../engines/voltorb/coach/review.ts';
import type { Input } from '../core/actions.ts';
import type { State } from '../core/state.ts';
import { profileOf } from '../core/steps.ts';
import { helpPagesOf, keyBarOf, tableOf } from '../core/table.ts';
import { lengthInAssistant } from '../features/assistant/toque.ts';
import { historyRow } from '../features/room/history.ts';
import { nameQuestion, shownListings } from '../features/room/players.ts';
import { goalOfReview } from '../features/voltorb/review.ts';
import type { Store } from '../store.ts';

function alertOf({ unsaved, notices: [notice] }: State): Saying | null {
  if (unsaved) return ['notSaving', unsaved];
  return notice ? ['notice', notice] : null;
}

/** Picks the view for the screen. Each view is given all the shared props, and declares only those that it uses. */
export function CurrentScreen({ state, dispatch }: Pick<Store, 'state' | 'dispatch'>): ReactElement {
  const { screen, animation, answer, question, highlighted } = state;
  // While a question is open, the screen stays in view behind it.
  const {
    menu: own,
    title = '',
    question: asked,
  } = tableOf(state.confirming ? { ...state, confirming: null, helpPage: null } : state);
  const { t, theme, stage } = useLook();
  const send = (input: Input): void => dispatch({ type: 'input', input });
  const chrome: Chrome = {
    player: state.profile?.name ?? null,
    alert: alertOf(state),
    message: state.message,
    asking: state.confirming !== null,
    keys: keyBarOf(state),
    victory: animation?.kind === 'victory' ? animation.frame : undefined,
  };
  const menu: MenuControl = {
    length: own?.length ?? 0,
    entryAt: own?.entry ?? (() => ({ label: '' })),
    highlighted,
    onHighlight: (index) => send({ type: 'highlight', index }),
    onSelect: (index) => send({ type: 'select', index }),
  };
  const prompt: PromptControl = {
    line: state.line,
    onType: (before) => send({ type: 'type', before }),
    onSubmit: () => send({ type: 'submit' }),
  };

  if (state.helpPage !== null)
    return <HelpScreen chrome={{ ...chrome, message: null }} pages={helpPagesOf(state)} page={state.helpPage} />;
  const { settings, today } = state;
  const shared = { chrome, menu, prompt, title, question: asked, today, animation };
  switch (screen.kind) {
    case 'welcome':
      return <MenuScreen {...shared} above={<Greeting />} />;
    case 'newPlayer':
      return <NewPlayerScreen {...shared} texts={nameQuestion(state, screen)} />;
    case 'players':
      return <PlayersScreen {...shared} {...screen} listings={shownListings(state)} />;
    case 'settings': {
      const isThemeIgnored = !theme.coloured && settings.theme !== 'none';
      return (
        <MenuScreen
          {...shared}
          columns={SETTINGS_COLUMNS}
          below={<ThemeSample />}
          aside={isThemeIgnored && ['noColour']}
        />
      );
    }
  }
  const profile = profileOf(state);
  const { course, assistant } = profile;
  const props = { ...shared, profile, notebook: assistant.voltorb };
  switch (screen.kind) {
    case 'main': {
      const isNewcomer = profile.voltorb.totals.played === 0 && nextLesson(course) === LESSONS[0];
      return <MenuScreen {...props} above={<LogoIfRoom />} aside={isNewcomer && ['offerCourse']} />;
    }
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
    case 'secretToSend':
      return <PromptScreen {...props} columns={LOG_COLUMNS} note={t.toque.howToSend} />;
    case 'toque':
      return <ToqueScreen {...props} {...screen} crack={answer.crack?.ok ? answer.crack.value : undefined} />;
    case 'toqueReview':
      return <ToqueReviewScreen {...props} {...screen} review={answer.gameReview} />;
    case 'rpslsMenu':
      return <MenuScreen {...props} columns={56} above={<TwoHands />} />;
    case 'ladder':
      return (
        <MenuScreen
          {...props}
          above={<Portrait name={LADDER[highlighted]} isLocked={highlighted > profile.rpsls.beaten} />}
          question={stage.small ? undefined : asked}
        />
      );
    case 'rpsls':
      return <RpslsScreen {...props} {...screen} choice={matchOutcome(screen.match) ? null : screen.choice} />;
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
      return <MenuScreen {...props} columns={64} />;
    case 'prizes':
      return <PrizesScreen {...props} />;
    case 'daily':
      return <DailyScreen {...props} day={screen.day ?? today} latestDay={state.latestDay} />;
    case 'gameCode':
      return <PromptScreen {...props} columns={64} note={t.codes.example} listTitle={t.codes.waiting} />;
    case 'history':
      return <HistoryScreen {...props} rowAt={(index) => historyRow(state, index)} />;
    case 'share':
      return <ShareScreen {...props} {...screen} />;
    case 'course':
      return <MenuScreen {...props} columns={68} />;
    case 'boardTask':
      return <BoardTaskScreen {...props} {...screen} />;
    case 'logTask':
      return <LogTaskScreen {...props} {...screen} />;
    default:
      return <MenuScreen {...props} />;
  }
}
