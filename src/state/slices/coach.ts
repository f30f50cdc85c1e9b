import { cycle } from '../../../engines/lists.ts';
import { GOALS } from '../../../engines/voltorb/coach/goals.ts';
import { type Binding, bind } from '../controls.ts';
import type { State } from '../state.ts';
import { say } from '../steps.ts';

export function goalBinding(state: State): Binding {
  const goal = cycle(GOALS, state.coach.goal);
  return bind(['g'], 'g', 'goal', () =>
    say({ ...state, coach: { ...state.coach, goal } }, 'plain', 'goalChosen', goal),
  );
}
