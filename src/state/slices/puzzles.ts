import { PUZZLE_ENTRIES } from '../../../common/menus.ts';
import { cycle } from '../../../engines/lists.ts';
import { LEVELS } from '../../../engines/voltorb/kinds.ts';
import { GRADES } from '../../../engines/voltorb/no-guess.ts';
import { bind, type Controls, MENU_BINDINGS, SIDEWAYS } from '../controls.ts';
import type { PuzzlesScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo, profileOf, toMainMenu } from '../steps.ts';
import { openNoGuess } from './round-moves.ts';

export function openPuzzles(state: State): State {
  const { noGuess, voltorb } = profileOf(state);
  const { screen } = state;
  const waiting = GRADES.findIndex((grade) => noGuess[grade].round);
  return goTo(
    state,
    { kind: 'puzzles', level: screen.kind === 'voltorb' ? screen.round.level : voltorb.level },
    Math.max(0, waiting),
  );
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
    return entry === 'level' ? { ...changeLevel(1), highlighted: index } : openNoGuess(state, entry, screen.level);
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
