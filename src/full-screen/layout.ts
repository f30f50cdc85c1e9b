import type { DOMElement } from 'ink';
import type { Offset } from '../../common/stage.ts';

/** Ink tells a box's size but not its place, which is the sum of its ancestors' offsets. */
export function placeOf({ yogaNode, parentNode }: DOMElement): Offset {
  const { left, top } = parentNode ? placeOf(parentNode) : { left: 0, top: 0 };
  return { left: left + (yogaNode?.getComputedLeft() ?? 0), top: top + (yogaNode?.getComputedTop() ?? 0) };
}
