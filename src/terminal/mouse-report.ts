import type { MouseEvent } from '../../common/mouse.ts';

/** Presses and releases only, in the SGR form, which has no limit on columns. */
export const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

const BUTTONS: Readonly<Record<number, MouseEvent['button']>> = {
  0: 'left',
  2: 'right',
  64: 'wheelUp',
  65: 'wheelDown',
};

/** `sequence` is what follows `ESC [`. Any other button, a drag, or a click with a modifier is nothing. */
export function mouseEventIn(sequence: string): MouseEvent | null {
  const found = /^<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  const button = found && BUTTONS[Number(found[1])];
  return button ? { button, left: Number(found[2]) - 1, top: Number(found[3]) - 1, released: found[4] === 'm' } : null;
}
