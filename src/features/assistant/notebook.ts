/** The board that is being copied from a console: its screen, and the changes that it can take. */

import type { Question } from '../../../common/coach-protocol.ts';
import { isPossibleClue } from '../../../engines/voltorb/coach/enumerate.ts';
import {
  clueToType,
  goalOf,
  type Notebook,
  nextBoard,
  positionOfNotebook,
  resultOfBoard,
} from '../../../engines/voltorb/notebook.ts';
import type { Screen, State } from '../../core/state.ts';
import { goTo, profileOf, say, screenOf, withProfile } from '../../core/steps.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    voltorbAssistant: {
      /** The clue being typed, with its digits so far; `null` while the cursor is on the tiles. */
      readonly clue: number | null;
      readonly typed: string;
      readonly cursor: number;
      /** The cursor will jump to the coach's advice. Set when the board changes, and cleared when the player moves. */
      readonly following: boolean;
    };
  }
}

export type AssistantScreen = Screen<'voltorbAssistant'>;

/** Short, because the cursor moves to the advice only when the search ends, and the player is waiting for it. */
const SEARCH_MS = 1500;

export function notebookOf(state: State): Notebook {
  return profileOf(state).assistant.voltorb;
}

/** Any change makes a new position, so the cursor follows the coach again. */
export function withNotebook(state: State, change: Partial<Notebook>): State {
  const { assistant } = profileOf(state);
  const screen = state.screen.kind === 'voltorbAssistant' ? { ...state.screen, following: true } : state.screen;
  return withProfile(
    { ...state, screen, explanation: null },
    { assistant: { ...assistant, voltorb: { ...assistant.voltorb, ...change } } },
  );
}

export function withCursor(state: State, change: Partial<AssistantScreen>): State {
  return { ...state, screen: { ...screenOf(state, 'voltorbAssistant'), typed: '', following: false, ...change } };
}

export function toNextClue(state: State, from: number): State {
  const notebook = notebookOf(state);
  const line = clueToType(notebook, from);
  const moved = withCursor(state, { clue: line, following: true });
  const clue = line !== null && notebook.clues[line];
  return line !== null && clue && !isPossibleClue(clue)
    ? say(moved, 'bad', 'positionProblem', { kind: 'impossibleLine', line, clue })
    : moved;
}

export function openVoltorbAssistant(state: State): State {
  return toNextClue(goTo(state, { kind: 'voltorbAssistant', clue: 0, typed: '', cursor: 0, following: true }), 0);
}

export function startNextBoard(state: State): State {
  return openVoltorbAssistant(withNotebook(state, nextBoard(notebookOf(state))));
}

export function voltorbAssistantQuestion(state: State): Question | null {
  const notebook = notebookOf(state);
  const position = resultOfBoard(notebook) ? null : positionOfNotebook(notebook);
  return position && { kind: 'outlook', position, goal: goalOf(notebook, state.settings.goal), budgetMs: SEARCH_MS };
}

/** Moves the cursor to the advised tile, once, when the search has ended. */
export function followCoach(state: State, screen: AssistantScreen): State {
  const { outlook } = state.answer;
  if (!screen.following || screen.clue !== null || !outlook?.ok) return state;
  const { advice, searchingMs } = outlook.value;
  if (!advice || searchingMs !== null) return state;
  return withCursor(state, { cursor: advice.best === 'cash-out' ? screen.cursor : advice.best });
}
