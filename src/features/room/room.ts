import { plainly } from '../../../engines/characters.ts';
import type { Played } from '../../../engines/games.ts';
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

export const ROOM: Room = { leave, openFragment, openPrizes, openAssistant: openVoltorbAssistant };
