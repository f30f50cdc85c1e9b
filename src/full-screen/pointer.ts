import { isDeepStrictEqual } from 'node:util';
import type { MouseEvent, Target } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';
import { controlsOf } from '../state/routes.ts';
import type { State } from '../state/state.ts';
import type { Store } from '../store.ts';

/** The usual limit of a double click. */
const DOUBLE_CLICK_MS = 500;

/** Differs when the same cell may have come to mean something else: another screen, board, question or set of keys. */
function sceneOf(state: State): unknown[] {
  const { screen } = state;
  const board =
    screen.kind === 'voltorb' ? screen.round.board : screen.kind === 'boardTask' ? screen.exercise.round.board : null;
  const keys = controlsOf(state).bindings.flatMap((binding) => binding.keys);
  return [screen.kind, board, keys, state.listings];
}

/** Makes clicks of presses and releases. */
export class Pointer {
  private pressed: { readonly button: string; readonly target: Target | undefined; readonly scene: unknown[] } | null =
    null;
  /** The last click, if it changed the scene or what lies under the mouse. */
  private turning: (Offset & { readonly at: number }) | null = null;

  constructor(
    private readonly store: Store,
    private readonly targetAt: (cell: Offset) => Target | undefined,
  ) {}

  take(event: MouseEvent, now: number): void {
    const { store, pressed, turning } = this;
    const { button, released, left, top } = event;
    if (!store.state.settings.mouse) return;
    if (button === 'wheelUp' || button === 'wheelDown') {
      store.dispatch({ type: 'input', input: { type: 'wheel', key: button === 'wheelUp' ? 'up' : 'down' } });
      return;
    }
    const here = { button, target: this.targetAt(event), scene: sceneOf(store.state) };
    const runsOn =
      turning &&
      now - turning.at < DOUBLE_CLICK_MS &&
      Math.abs(left - turning.left) <= 1 &&
      Math.abs(top - turning.top) <= 1;
    this.pressed = released || runsOn ? null : here;
    if (runsOn) this.turning = { ...turning, at: now };
    if (!released || !here.target || !isDeepStrictEqual(pressed, here)) return;
    store.dispatch({ type: 'input', input: { type: 'click', target: here.target, right: button === 'right' } });
    const after = { button, target: this.targetAt(event), scene: sceneOf(store.state) };
    this.turning = isDeepStrictEqual(here, after) ? null : { left, top, at: now };
  }
}
