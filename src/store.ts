import type { Action, Effect } from './state/actions.ts';
import { reduce } from './state/reducer.ts';
import type { State } from './state/state.ts';

export type Dispatch = (action: Action) => void;

/** Holds the state. `onChange` is called after an action's effects have run, so a move is saved before it is drawn. */
export class Store {
  private readonly pending: Action[] = [];

  constructor(
    public state: State,
    private readonly run: (effect: Effect, dispatch: Dispatch) => void,
    private readonly onChange: () => void,
    private readonly clock = (): number => performance.now(),
  ) {}

  readonly dispatch: Dispatch = (action) => {
    // An action that an effect dispatches is queued, and the loop that is already running takes it.
    if (this.pending.push(action) > 1) return;
    while (this.pending.length > 0) {
      const [state, effects] = reduce(this.state, this.pending[0], this.clock());
      this.state = state;
      for (const effect of effects) this.run(effect, this.dispatch);
      this.pending.shift();
    }
    this.onChange();
  };
}
