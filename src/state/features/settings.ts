import { SETTINGS_ENTRIES } from '../../../common/menus.ts';
import { DRAWINGS, LANGUAGES, type Settings, THEME_NAMES } from '../../../common/settings.ts';
import { cycle } from '../../../engines/lists.ts';
import { GOALS, type Goal } from '../../../engines/voltorb/coach/goals.ts';
import { type Binding, bind, type Controls, SIDEWAYS } from '../controls.ts';
import type { State } from '../state.ts';
import { requestStorage, type Step, say, toMainMenu, toWelcome } from '../steps.ts';

export function withSettings(state: State, change: Partial<Settings>): Step {
  return requestStorage({ ...state, settings: { ...state.settings, ...change } }, { type: 'saveSettings', change });
}

export function changeSetting(state: State, name: (typeof SETTINGS_ENTRIES)[number], steps: number): Step {
  const { language, theme, animations, drawing, mouse } = state.settings;
  const change = {
    language: { language: cycle(LANGUAGES, language, steps) },
    theme: { theme: cycle(THEME_NAMES, theme, steps) },
    animations: { animations: !animations },
    drawing: { drawing: cycle(DRAWINGS, drawing, steps) },
    mouse: { mouse: !mouse },
  }[name];
  return withSettings(state, change);
}

export function settingsControls(state: State): Controls {
  const change = (index: number, steps: number): Step =>
    changeSetting({ ...state, highlighted: index, message: null }, SETTINGS_ENTRIES[index], steps);
  const back = (): State => (state.profile ? toMainMenu(state, 'settings') : toWelcome(state, 'settings'));
  return {
    topic: 'settings',
    menu: { length: SETTINGS_ENTRIES.length, select: (index) => change(index, 1) },
    bindings: [
      bind([], '↑↓', 'choose'),
      bind([...Object.keys(SIDEWAYS), ' '], '←→ Enter', 'change', (key) =>
        change(state.highlighted, SIDEWAYS[key] ?? 1),
      ),
      bind(['escape'], 'Esc', 'back', back),
    ],
  };
}

export function goalBinding(state: State, goals: readonly Goal[] = GOALS, present = state.settings.goal): Binding {
  const goal = cycle(goals, present);
  return bind(['g'], 'g', 'goal', () => withSettings(say(state, 'plain', 'goalChosen', goal), { goal }));
}
