import { type DOMElement, measureElement } from 'ink';
import type { Target } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';
import type { Clickable } from '../../components/clickable.ts';

/** Ink tells a box's size but not its place, which is the sum of its ancestors' offsets. */
export function placeOf({ yogaNode, parentNode }: DOMElement): Offset {
  const { left, top } = parentNode ? placeOf(parentNode) : { left: 0, top: 0 };
  return { left: left + (yogaNode?.getComputedLeft() ?? 0), top: top + (yogaNode?.getComputedTop() ?? 0) };
}

export function targetAt(boxes: ReadonlyMap<DOMElement, Clickable>, { left, top }: Offset): Target | undefined {
  for (const [box, clickable] of boxes) {
    const [place, { width, height }] = [placeOf(box), measureElement(box)];
    const cell = { left: left - place.left, top: top - place.top };
    if (cell.left >= 0 && cell.left < width && cell.top >= 0 && cell.top < height)
      return typeof clickable === 'function' ? clickable(cell) : clickable;
  }
  return undefined;
}
