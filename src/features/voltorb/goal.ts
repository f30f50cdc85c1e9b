import { cycle } from '../../../engines/lists.ts';
import { GOALS, type Goal } from '../../../engines/voltorb/coach/goals.ts';
import { on } from '../../core/commands.ts';
import type { Command, State } from '../../core/state.ts';
import { say, withSettings } from '../../core/steps.ts';

export function goalCommand(state: State, goals: readonly Goal[] = GOALS, present = state.settings.goal): Command {
  const goal = cycle(goals, present);
  return on('goal', () => withSettings(say(state, 'plain', 'goalChosen', goal), { goal }));
}
