import type { Action, Effect } from './core/actions.ts';
import { reduce } from './core/reducer.ts';
import type { State, Step } from './core/state.ts';

export type Dispatch = (action: Action) => void;

/** Holds the state. `onChange` is called after an action's effects have run, so a move is saved before it is drawn. */
export class Store {
  private readonly pending: Action[] = [];

  constructor(
    public state: State,
    private readonly run: (effect: Effect, dispatch: Dispatch) => void,
    private readonly onChange: (steps: readonly Step[]) => void,
    private readonly clock = (): number => performance.now(),
  ) {}

  readonly dispatch: Dispatch = (action) => {
    // An action that an effect dispatches is queued, and the loop that is already running takes it.
    if (this.pending.push(action) > 1) return;
    const steps: Step[] = [];
    while (this.pending.length > 0) {
      const step = reduce(this.state, this.pending[0], this.clock());
      steps.push(step);
      this.state = step.state;
      for (const effect of step.effects ?? []) this.run(effect, this.dispatch);
      this.pending.shift();
    }
    this.onChange(steps);
  };
}
