import { cycle } from '../../../engines/lists.ts';
import { GOALS } from '../../../engines/voltorb/coach/goals.ts';
import { type Binding, bind } from '../controls.ts';
import type { State } from '../state.ts';
import { say } from '../steps.ts';
import { withSettings } from './settings.ts';

export function goalBinding(state: State): Binding {
  const goal = cycle(GOALS, state.settings.goal);
  return bind(['g'], 'g', 'goal', () => withSettings(say(state, 'plain', 'goalChosen', goal), { goal }));
}
