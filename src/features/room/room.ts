import { plainly } from '../../../engines/characters.ts';
import { challengeOf, hasChallenges, type Played } from '../../../engines/games.ts';
import { codeOf } from '../../../engines/sharing/game-codes.ts';
import { unfinishedGame } from '../../core/screens.ts';
import type { Room, State } from '../../core/state.ts';
import { toMainMenu } from '../../core/steps.ts';
import { openVoltorbAssistant } from '../assistant/notebook.ts';
import { openLinked } from './codes.ts';
import { openDaily } from './daily-games.ts';
import { openPrizes } from './prizes.ts';
import { openPuzzles } from './puzzles.ts';

function leave(state: State, { game, played, countsToward }: Played): State {
  if (countsToward.kind === 'career') return toMainMenu(state, game);
  if (countsToward.kind === 'daily') return openDaily(state, countsToward.day);
  return openPuzzles(state, game === 'voltorb' ? played.level : undefined);
}

function openFragment(state: State, fragment: string): State {
  const name = plainly(fragment);
  if (name === '') return state;
  if (name === 'daily') return openDaily(state, state.today);
  return name === 'assistant' ? openVoltorbAssistant(state) : openLinked(state, fragment);
}

/** The menus that a player comes to on leaving a screen that has a fragment. */
const MENUS: readonly State['screen']['kind'][] = ['main', 'puzzles', 'assistantMenu'];

/** The fragment that leads back to the screen, or else to the main menu. `null` keeps the last, as an ending does. */
export function fragmentOf(state: State): string | null {
  const { kind } = state.screen;
  if (MENUS.includes(kind)) return '';
  if (kind === 'daily') return 'daily';
  if (kind === 'voltorbAssistant') return 'assistant';
  const game = unfinishedGame(state);
  if (!game) return null;
  const { countsToward } = game;
  const isOfToday = countsToward.kind === 'daily' && countsToward.day === state.today;
  return hasChallenges(game) && (isOfToday || countsToward.kind === 'code') ? codeOf(challengeOf(game)) : '';
}

export const ROOM: Room = { leave, openFragment, openPrizes, openAssistant: openVoltorbAssistant };
