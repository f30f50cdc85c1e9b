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

interface Press {
  readonly button: string;
  readonly target: Target | undefined;
  readonly scene: unknown[];
}

function isAtSameSpot(one: Offset, other: Offset): boolean {
  return Math.abs(one.left - other.left) <= 1 && Math.abs(one.top - other.top) <= 1;
}

/** The scene is another, or the key bar has shifted and put another key there. */
function hasChanged(before: Press, now: Press): boolean {
  const isOtherKey = !now.target?.point && now.target?.key !== before.target?.key;
  return isOtherKey || !isDeepStrictEqual(before.scene, now.scene);
}

/** Makes clicks of presses and releases. */
export class Pointer {
  private pressed: Press | null = null;
  private lastClick: (Offset & { readonly at: number; readonly on: Press }) | null = null;

  constructor(
    private readonly store: Store,
    private readonly targetAt: (cell: Offset) => Target | undefined,
  ) {}

  take(event: MouseEvent, now: number): void {
    const { store, pressed, lastClick } = this;
    const { button, released, left, top } = event;
    if (!store.state.settings.mouse) return;
    if (button === 'wheelUp' || button === 'wheelDown') {
      store.dispatch({ type: 'input', input: { type: 'wheel', key: button === 'wheelUp' ? 'up' : 'down' } });
      return;
    }
    const here = { button, target: this.targetAt(event), scene: sceneOf(store.state) };
    // The second half of a double click must not land on what the first half put there.
    const isStrayDoubleClick =
      lastClick &&
      now - lastClick.at < DOUBLE_CLICK_MS &&
      isAtSameSpot(event, lastClick) &&
      hasChanged(lastClick.on, here);
    this.pressed = released || isStrayDoubleClick ? null : here;
    if (isStrayDoubleClick) this.lastClick = { ...lastClick, at: now };
    if (!released || !here.target || !isDeepStrictEqual(pressed, here)) return;
    store.dispatch({ type: 'input', input: { type: 'click', target: here.target, right: button === 'right' } });
    this.lastClick = { left, top, at: now, on: here };
  }
}
