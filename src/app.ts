/** The list of features: each kind of screen, and each game. */

import { analysisQuestion } from './core/games.ts';
import type { App } from './core/state.ts';
import { shareControls } from './features/after-game/sharing.ts';
import { assistantMenuControls } from './features/assistant/menu.ts';
import { followCoach, voltorbAssistantQuestion } from './features/assistant/notebook.ts';
import { sessionControls } from './features/assistant/session.ts';
import { toqueAssistantControls, toqueAssistantQuestion } from './features/assistant/toque.ts';
import { voltorbAssistantControls } from './features/assistant/voltorb.ts';
import { boardTaskControls } from './features/course/board-task.ts';
import { courseControls } from './features/course/lessons.ts';
import { logTaskControls } from './features/course/log-task.ts';
import { puzzleDueScreen } from './features/course/puzzles.ts';
import { gameCodeControls } from './features/room/codes.ts';
import { dailyControls } from './features/room/daily-games.ts';
import { historyControls } from './features/room/history.ts';
import { mainMenuControls } from './features/room/main-menu.ts';
import { nameScreen } from './features/room/naming.ts';
import { playersScreen } from './features/room/players.ts';
import { prizesControls } from './features/room/prizes.ts';
import { puzzlesControls } from './features/room/puzzles.ts';
import { ROOM } from './features/room/room.ts';
import { settingsControls } from './features/room/settings.ts';
import { statisticsControls, takeRanking } from './features/room/statistics.ts';
import { welcomeControls } from './features/room/welcome.ts';
import { rpslsFeature } from './features/rpsls/feature.ts';
import { rpslsControls } from './features/rpsls/match.ts';
import { ladderControls, rpslsMenuControls } from './features/rpsls/menu.ts';
import { toqueControls } from './features/toque/commands.ts';
import { toqueFeature } from './features/toque/feature.ts';
import { gameInPlay, toqueQuestion } from './features/toque/game.ts';
import { toqueMenuControls } from './features/toque/menu.ts';
import { gameReviewControls, gameReviewQuestion } from './features/toque/review.ts';
import { secretToSendControls } from './features/toque/secret-to-send.ts';
import { voltorbControls, voltorbQuestion } from './features/voltorb/commands.ts';
import { voltorbFeature } from './features/voltorb/feature.ts';
import { keepVerdict, roundReviewControls, roundReviewQuestion } from './features/voltorb/review.ts';
import { roundInPlay } from './features/voltorb/round.ts';

export const APP: App = {
  games: { voltorb: voltorbFeature, toque: toqueFeature, rpsls: rpslsFeature },
  room: ROOM,
  screens: {
    welcome: { controls: welcomeControls },
    newPlayer: nameScreen,
    players: playersScreen,
    main: { controls: mainMenuControls },
    settings: { controls: settingsControls },
    voltorb: { controls: voltorbControls, question: voltorbQuestion, inPlay: roundInPlay },
    toqueMenu: { controls: toqueMenuControls },
    secretToSend: { controls: secretToSendControls },
    toque: { controls: toqueControls, question: toqueQuestion, inPlay: gameInPlay },
    rpslsMenu: { controls: rpslsMenuControls },
    ladder: { controls: ladderControls },
    rpsls: { controls: rpslsControls },
    prizes: { controls: prizesControls },
    daily: { controls: dailyControls },
    puzzles: { controls: puzzlesControls, question: analysisQuestion },
    gameCode: { controls: gameCodeControls },
    share: { controls: shareControls },
    history: { controls: historyControls, question: analysisQuestion },
    voltorbReview: { controls: roundReviewControls, question: roundReviewQuestion, onAnswer: keepVerdict },
    toqueReview: { controls: gameReviewControls, question: gameReviewQuestion },
    course: { controls: courseControls },
    puzzleDue: puzzleDueScreen,
    boardTask: { controls: boardTaskControls },
    logTask: { controls: logTaskControls },
    assistantMenu: { controls: assistantMenuControls },
    voltorbAssistant: {
      controls: voltorbAssistantControls,
      question: voltorbAssistantQuestion,
      onAnswer: followCoach,
    },
    assistantSession: { controls: sessionControls },
    toqueAssistant: { controls: toqueAssistantControls, question: toqueAssistantQuestion },
    statistics: {
      controls: statisticsControls,
      question: analysisQuestion,
      onStorage: takeRanking,
    },
  },
};
