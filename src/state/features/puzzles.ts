/** No-guess boards, and games opened by their codes. */

import { PUZZLE_ENTRIES } from '../../../common/menus.ts';
import { cycle } from '../../../engines/lists.ts';
import { waitingAt } from '../../../engines/players/waiting.ts';
import { parseGameCode } from '../../../engines/sharing/game-codes.ts';
import { LEVELS } from '../../../engines/voltorb/kinds.ts';
import { GRADES } from '../../../engines/voltorb/no-guess.ts';
import { bind, type Controls, MENU_BINDINGS, SIDEWAYS } from '../controls.ts';
import { play } from '../opening.ts';
import type { State } from '../state.ts';
import { goTo, profileOf, say, toMainMenu } from '../steps.ts';

export interface PuzzlesScreen {
  readonly kind: 'puzzles';
  readonly level: number;
}

export function openPuzzles(state: State, level = profileOf(state).voltorb.level): State {
  const begun = GRADES.findIndex((grade) => waitingAt(profileOf(state).waiting, { kind: 'noGuess', grade }));
  return goTo(state, { kind: 'puzzles', level }, Math.max(0, begun));
}

export function puzzlesControls(state: State, screen: PuzzlesScreen): Controls {
  const changeLevel = (steps: number): State => ({
    ...state,
    message: null,
    screen: { ...screen, level: cycle(LEVELS, screen.level, steps) },
  });
  const select = (index: number): State => {
    const entry = PUZZLE_ENTRIES[index];
    if (entry === 'code') return goTo(state, { kind: 'gameCode' });
    return entry === 'level'
      ? { ...changeLevel(1), highlighted: index }
      : play(state, { kind: 'noGuess', grade: entry, level: screen.level });
  };
  return {
    topic: 'puzzles',
    menu: { length: PUZZLE_ENTRIES.length, select },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(SIDEWAYS), '←→', 'level', (key) => changeLevel(SIDEWAYS[key])),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'puzzles')),
    ],
  };
}

export function gameCodeControls(state: State): Controls {
  const submit = (text: string): State => {
    const challenge = parseGameCode(text);
    return challenge.ok
      ? play(state, { kind: 'code', challenge: challenge.value })
      : say(state, 'bad', 'badGameCode', challenge.error);
  };
  return {
    topic: 'gameCode',
    prompt: { submit },
    bindings: [bind([], 'Enter', 'play'), bind(['escape'], 'Esc', 'back', () => openPuzzles(state))],
  };
}
