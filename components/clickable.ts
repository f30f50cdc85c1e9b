import type { DOMElement } from 'ink';
import { createContext, useContext } from 'react';
import type { Target } from '../common/mouse.ts';
import type { Offset } from '../common/stage.ts';

/** One target for the whole box, or a function that gives the target at each of its cells. */
export type Clickable = Target | ((cell: Offset) => Target | undefined);

/** The boxes on screen that take clicks. Their positions are read from Ink's layout at each click. */
export const ClickablesContext = createContext(new Map<DOMElement, Clickable>());

/** Gives the `ref` that makes a box clickable. */
export function useClickable(): (clickable: Clickable) => (box: DOMElement) => () => void {
  const boxes = useContext(ClickablesContext);
  return (clickable) => (box) => {
    boxes.set(box, clickable);
    return () => boxes.delete(box);
  };
}
