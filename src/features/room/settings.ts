import { CHOICES } from '../../../common/settings.ts';
import { cycle } from '../../../engines/lists.ts';
import { GOALS, type Goal } from '../../../engines/voltorb/coach/goals.ts';
import { menuOf, type Option, on, stepOf } from '../../core/commands.ts';
import type { Command, Controls, State, Step } from '../../core/state.ts';
import { profileOf, say, textsOf, toMainMenu, toWelcome, withProfile, withSettings } from '../../core/steps.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    settings: object;
  }
}

const NAMES = ['language', 'theme', 'animations', 'drawing', 'mouse'] as const;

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
  const options = NAMES.map(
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
      on('change', (key) => changeSetting(state, NAMES[state.highlighted], stepOf(key))),
      on('back', () => (state.profile ? toMainMenu(state, 'settings') : toWelcome(state, 'settings'))),
    ],
  };
}

export function goalCommand(state: State, goals: readonly Goal[] = GOALS, present = state.settings.goal): Command {
  const goal = cycle(goals, present);
  return on('goal', () => withSettings(say(state, 'plain', 'goalChosen', goal), { goal }));
}

/** It is saved with the player. */
export function strictOption(state: State): Option {
  const t = textsOf(state);
  const { toque } = profileOf(state);
  const run = (each: State): State =>
    withProfile({ ...each, message: null }, { toque: { ...toque, strict: !toque.strict } });
  return { ...t.toque.strict, value: toque.strict ? t.settings.on : t.settings.off, run };
}
