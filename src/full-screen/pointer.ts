import { isDeepStrictEqual } from 'node:util';
import type { MouseEvent, Target } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';
import type { State } from '../core/state.ts';
import { tableOf } from '../core/table.ts';
import type { Store } from '../store.ts';

/** The usual limit of a double click. */
const DOUBLE_CLICK_MS = 500;
/** A press this soon after the window got the focus is what gave it. Nobody switches windows and clicks so fast. */
const FOCUS_CLICK_MS = 150;

/** What decides the meaning of a click: the screen, its board, its keys and the list of players. */
function sceneOf(state: State): unknown[] {
  const { identity, commands } = tableOf(state);
  return [state.screen.kind, identity, commands.flatMap(({ pressedBy }) => pressedBy), state.listings];
}

interface Press {
  readonly button: string;
  readonly target: Target | undefined;
  readonly scene: unknown[];
}

function isAtSameSpot(one: Offset, other: Offset): boolean {
  return Math.abs(one.left - other.left) <= 1 && Math.abs(one.top - other.top) <= 1;
}

/** Whether the scene has changed, or the key bar has shifted and put another key under the pointer. */
function hasChanged(before: Press, now: Press): boolean {
  const isOtherKey = !now.target?.point && now.target?.command !== before.target?.command;
  return isOtherKey || !isDeepStrictEqual(before.scene, now.scene);
}

/** Turns a press and a release on the same target into a click. */
export class Pointer {
  private pressed: Press | null = null;
  private lastClick: (Offset & { readonly at: number; readonly on: Press }) | null = null;
  /** Until then, a press only gives the window its focus. */
  private focusingUntil = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly store: Store,
    private readonly targetAt: (cell: Offset) => Target | undefined,
  ) {}

  /** Terminals report a new focus before the press that gave it, or between that press and its release. */
  noteFocus(hasFocus: boolean, now: number): void {
    this.pressed = null;
    this.focusingUntil = hasFocus ? now + FOCUS_CLICK_MS : Number.POSITIVE_INFINITY;
  }

  take(event: MouseEvent, now: number): void {
    const { store, pressed, lastClick } = this;
    const { button, released, left, top } = event;
    if (!store.state.settings.mouse) return;
    if (button === 'wheelUp' || button === 'wheelDown') {
      store.dispatch({ type: 'input', input: { type: 'wheel', key: button === 'wheelUp' ? 'up' : 'down' } });
      return;
    }
    if (!released && now < this.focusingUntil) {
      this.focusingUntil = Number.NEGATIVE_INFINITY;
      return;
    }
    const here = { button, target: this.targetAt(event), scene: sceneOf(store.state) };
    // If a double click's first click changed the screen, ignore its second. It would hit something not yet seen.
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
