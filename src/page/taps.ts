/** Taps and clicks, as the mouse events that a terminal would report. */

import type { Key } from '../../common/keys.ts';
import type { MouseEvent as Report } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';

const LONG_PRESS_MS = 450;
/** In pixels. A finger that moves further is swiping, and turns the wheel once for each such stretch. */
const SWIPE = 24;
const RIGHT_BUTTON = 2;

interface Listener {
  cellAt(event: MouseEvent): Offset;
  press(key: Key): void;
  /** Takes a tap or a click before the screen does. True if it did. */
  takesTap(cell: Offset): boolean;
}

export function listenToTaps(element: HTMLElement, { cellAt, press, takesTap }: Listener): void {
  /** `cell` is `null` once the press has become something else than a tap. */
  let held: { cell: Offset | null; x: number; y: number } | null = null;
  let longPress = 0;
  let wheeled = 0;

  const report = (button: Report['button'], cell: Offset, released: boolean): void =>
    press({ name: 'mouse', text: '', mouse: { ...cell, button, released } });
  const rightClick = (cell: Offset): void => {
    report('right', cell, false);
    report('right', cell, true);
  };
  const turnWheel = (distance: number): void =>
    report(distance < 0 ? 'wheelUp' : 'wheelDown', { left: 0, top: 0 }, false);
  const letGo = (): void => {
    clearTimeout(longPress);
    held = null;
  };

  element.addEventListener('pointerdown', (event) => {
    letGo();
    const cell = cellAt(event);
    if (event.button === RIGHT_BUTTON) rightClick(cell);
    if (event.button !== 0 || !event.isPrimary) return;
    held = { cell, x: event.clientX, y: event.clientY };
    report('left', cell, false);
    if (event.pointerType === 'mouse') return;
    longPress = window.setTimeout(() => {
      letGo();
      rightClick(cell);
    }, LONG_PRESS_MS);
  });
  element.addEventListener('pointermove', ({ clientX: x, clientY: y }) => {
    if (!held || Math.hypot(x - held.x, y - held.y) < SWIPE) return;
    clearTimeout(longPress);
    turnWheel(Math.abs(y - held.y) > Math.abs(x - held.x) ? held.y - y : held.x - x);
    held = { cell: null, x, y };
  });
  element.addEventListener('pointerup', () => {
    const cell = held?.cell;
    letGo();
    if (cell && !takesTap(cell)) report('left', cell, true);
  });
  element.addEventListener('pointercancel', letGo);
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  // Otherwise the mouse event that follows a tap would take the focus from the text field.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('wheel', ({ ctrlKey, deltaY }) => {
    // With Ctrl, it is the browser's zoom.
    wheeled += ctrlKey ? 0 : deltaY;
    if (Math.abs(wheeled) < SWIPE) return;
    turnWheel(wheeled);
    wheeled = 0;
  });
}
