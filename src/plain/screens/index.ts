import type { Screen } from '../../state/screens.ts';
import type { Session } from '../session.ts';
import type { Voice } from '../voice.ts';
import { assistantSessionVoice, toqueAssistantVoice, voltorbAssistantVoice } from './assistants.ts';
import { voltorbVoice } from './giravoltorb.ts';
import { analysingVoice, historyVoice, toqueReviewVoice, voltorbReviewVoice } from './history.ts';
import {
  assistantMenuVoice,
  dailyVoice,
  learnVoice,
  mainMenuVoice,
  puzzlesVoice,
  rpslsMenuVoice,
  settingsVoice,
  toqueMenuVoice,
} from './menus.ts';
import { newPlayerVoice, playersVoice, welcomeVoice } from './players.ts';
import { rpslsVoice } from './rpsls.ts';
import { gameCodeVoice, secretToSendVoice, shareVoice } from './sharing.ts';
import { statisticsVoice } from './statistics.ts';
import { boardTaskVoice, logTaskVoice } from './tasks.ts';
import { toqueVoice } from './toque-y-fama.ts';

/** The type asks for a voice for every kind of screen. */
const VOICES: {
  readonly [Kind in Screen['kind']]: (session: Session, screen: Extract<Screen, { kind: Kind }>) => Voice;
} = {
  welcome: welcomeVoice,
  newPlayer: newPlayerVoice,
  players: playersVoice,
  main: mainMenuVoice,
  settings: settingsVoice,
  voltorb: voltorbVoice,
  toqueMenu: toqueMenuVoice,
  secretToSend: secretToSendVoice,
  toque: toqueVoice,
  rpslsMenu: rpslsMenuVoice,
  rpsls: rpslsVoice,
  daily: dailyVoice,
  puzzles: puzzlesVoice,
  gameCode: gameCodeVoice,
  share: shareVoice,
  history: historyVoice,
  voltorbReview: voltorbReviewVoice,
  toqueReview: toqueReviewVoice,
  analysing: analysingVoice,
  learn: learnVoice,
  boardTask: boardTaskVoice,
  logTask: logTaskVoice,
  assistantMenu: assistantMenuVoice,
  voltorbAssistant: voltorbAssistantVoice,
  assistantSession: assistantSessionVoice,
  toqueAssistant: toqueAssistantVoice,
  statistics: statisticsVoice,
};

export function voiceOf(session: Session): Voice {
  const { screen } = session.state;
  // The table pairs each kind with its own screen, which the types lose track of.
  return (VOICES[screen.kind] as (session: Session, screen: Screen) => Voice)(session, screen);
}
