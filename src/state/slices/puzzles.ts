import { PUZZLE_ENTRIES } from '../../../common/menus.ts';
import { cycle } from '../../../engines/lists.ts';
import { LEVELS } from '../../../engines/voltorb/kinds.ts';
import { bind, type Controls, MENU_BINDINGS, SIDEWAYS } from '../controls.ts';
import type { PuzzlesScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo, toMainMenu } from '../steps.ts';
import { play } from './opening.ts';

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
    topic: 'voltorb',
    menu: { length: PUZZLE_ENTRIES.length, select },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(SIDEWAYS), '←→', 'level', (key) => changeLevel(SIDEWAYS[key])),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'puzzles')),
    ],
  };
}
