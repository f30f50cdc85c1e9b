import type { DOMElement } from 'ink';
import { createContext, useContext } from 'react';
import type { Target } from '../common/mouse.ts';
import type { Offset } from '../common/stage.ts';

/** A box that is one target, or that says which lies at each of its own cells. */
export type Clickable = Target | ((cell: Offset) => Target | undefined);

/** The boxes on screen that take clicks. Where each is, only the layout knows. */
export const ClickablesContext = createContext(new Map<DOMElement, Clickable>());

/** Gives the `ref` that makes a box clickable. */
export function useClickable(): (clickable: Clickable) => (box: DOMElement) => () => void {
  const boxes = useContext(ClickablesContext);
  return (clickable) => (box) => {
    boxes.set(box, clickable);
    return () => boxes.delete(box);
  };
}
