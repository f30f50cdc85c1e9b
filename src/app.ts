/** The list of features: each kind of screen, and each game. */

import { analysisQuestion } from './core/games.ts';
import type { App } from './core/state.ts';
import { voltorbAssistantControls } from './features/assistant/giravoltorb.ts';
import { followCoach, openVoltorbAssistant, voltorbAssistantQuestion } from './features/assistant/notebook.ts';
import { sessionControls } from './features/assistant/session.ts';
import { toqueAssistantControls, toqueAssistantQuestion } from './features/assistant/toque-y-fama.ts';
import { voltorbControls, voltorbQuestion } from './features/giravoltorb/commands.ts';
import { giravoltorb } from './features/giravoltorb/feature.ts';
import { roundReviewControls, roundReviewQuestion } from './features/giravoltorb/review.ts';
import { roundInPlay } from './features/giravoltorb/round.ts';
import { boardTaskControls } from './features/learn/board-task.ts';
import { learnControls } from './features/learn/course.ts';
import { logTaskControls } from './features/learn/log-task.ts';
import { gameCodeControls } from './features/room/codes.ts';
import { dailyControls } from './features/room/daily-games.ts';
import { historyControls } from './features/room/history.ts';
import { assistantMenuControls, mainMenuControls } from './features/room/main-menu.ts';
import { nameScreen, playersScreen, welcomeControls } from './features/room/players.ts';
import { prizesControls } from './features/room/prizes.ts';
import { puzzlesControls } from './features/room/puzzles.ts';
import { settingsControls } from './features/room/settings.ts';
import { shareControls } from './features/room/sharing.ts';
import { statisticsControls, takeRanking } from './features/room/statistics.ts';
import { ladderControls, rockPaperScissors, rpslsMenuControls } from './features/rpsls/feature.ts';
import { rpslsControls } from './features/rpsls/match.ts';
import { toqueControls } from './features/toque-y-fama/commands.ts';
import { secretToSendControls, toqueMenuControls, toqueYFama } from './features/toque-y-fama/feature.ts';
import { gameInPlay, toqueQuestion } from './features/toque-y-fama/game.ts';
import { gameReviewControls, gameReviewQuestion } from './features/toque-y-fama/review.ts';

export const APP: App = {
  games: { voltorb: giravoltorb, toque: toqueYFama, rpsls: rockPaperScissors },
  openAssistant: openVoltorbAssistant,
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
    puzzles: { controls: puzzlesControls, question: (state) => analysisQuestion(state) },
    gameCode: { controls: gameCodeControls },
    share: { controls: shareControls },
    history: { controls: historyControls, question: (state) => analysisQuestion(state), isLarge: true },
    voltorbReview: { controls: roundReviewControls, question: roundReviewQuestion, isLarge: true },
    toqueReview: { controls: gameReviewControls, question: gameReviewQuestion, isLarge: true },
    learn: { controls: learnControls, isLarge: true },
    boardTask: { controls: boardTaskControls, isLarge: true },
    logTask: { controls: logTaskControls, isLarge: true },
    assistantMenu: { controls: assistantMenuControls, isLarge: true },
    voltorbAssistant: {
      controls: voltorbAssistantControls,
      question: voltorbAssistantQuestion,
      onAnswer: followCoach,
      isLarge: true,
    },
    assistantSession: { controls: sessionControls, isLarge: true },
    toqueAssistant: { controls: toqueAssistantControls, question: toqueAssistantQuestion, isLarge: true },
    statistics: {
      controls: statisticsControls,
      question: (state) => analysisQuestion(state),
      onStorage: takeRanking,
      isLarge: true,
    },
  },
};
