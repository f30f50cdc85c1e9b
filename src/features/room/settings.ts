import { CHOICES } from '../../../common/settings.ts';
import { cycle } from '../../../engines/lists.ts';
import { menuOf, type Option, on, stepOf } from '../../core/commands.ts';
import type { Controls, State, Step } from '../../core/state.ts';
import { textsOf, toMainMenu, toWelcome, withSettings } from '../../core/steps.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    settings: object;
  }
}

const NAMES = ['language', 'theme', 'animations', 'drawing', 'mouse'] as const;
/** A page draws every glyph, and without the pointer a phone could do nothing. */
const GUESTS_NAMES = NAMES.filter((name) => name !== 'drawing' && name !== 'mouse');

export function changeSetting(state: State, name: (typeof NAMES)[number], steps = 1): Step {
  const choices: readonly unknown[] = CHOICES[name];
  return withSettings({ ...state, message: null }, { [name]: cycle(choices, state.settings[name], steps) });
}

export function settingsControls(state: State): Controls {
  const { settings: t, languageName } = textsOf(state);
  const { settings } = state;
  const values = {
    language: languageName,
    theme: t.themes[settings.theme],
    animations: settings.animations ? t.on : t.off,
    drawing: t.drawings[settings.drawing],
    mouse: settings.mouse ? t.on : t.off,
  };
  const names = state.guest ? GUESTS_NAMES : NAMES;
  const options = names.map(
    (name, index): Option => ({
      label: t.labels[name],
      detail: name === 'theme' ? t.themeDetails[settings.theme] : t.details[name],
      value: values[name],
      gapBefore: index > 0,
      run: (each) => changeSetting(each, name),
    }),
  );
  return {
    title: t.title,
    menu: menuOf(options),
    commands: [
      on('change', (key) => changeSetting(state, names[state.highlighted], stepOf(key))),
      on('back', () => (state.profile ? toMainMenu(state, 'settings') : toWelcome(state, 'settings'))),
    ],
  };
}
