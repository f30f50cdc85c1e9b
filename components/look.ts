import type { DOMElement } from 'ink';
import { createContext, useContext } from 'react';
import { withCommandsNamed } from '../common/commands.ts';
import type { KeyMap } from '../common/key-map.ts';
import type { Messages } from '../common/messages/index.ts';
import type { Target } from '../common/mouse.ts';
import { bodyOf, type Offset, type Stage } from '../common/stage.ts';
import type { Prize } from '../engines/players/prizes.ts';
import type { Theme } from './theme.ts';

/** What every component draws with. */
interface Look {
  readonly t: Messages;
  readonly theme: Theme;
  readonly stage: Stage;
  /** The player's own keys, as they apply on this screen. */
  readonly keyMap: KeyMap;
  /** Whether clicks are taken, and so whether buttons are drawn. */
  readonly hasPointer: boolean;
  /** Nothing on screen points to what a guest is not offered. */
  readonly isGuest: boolean;
  /** Those in use. */
  readonly prizes: readonly Prize[];
}

export const LookContext = createContext<Look | null>(null);

export function useLook(): Look {
  const look = useContext(LookContext);
  if (!look) throw new Error('A component was drawn outside a LookContext.');
  return look;
}

/** `wanted` columns, or fewer if the stage is narrower. */
export function useColumns(wanted: number): number {
  return Math.min(wanted, bodyOf(useLook().stage).columns);
}

/** Gives a text with the player's own keys in place of the commands that it names. */
export function useKeyNames(): (text: string) => string {
  const { t, keyMap } = useLook();
  return (text) => withCommandsNamed(text, t, keyMap);
}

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
