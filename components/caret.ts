import type { DOMElement } from 'ink';
import { createContext } from 'react';

/** Where the focused prompt's cursor is: so many columns into this box. */
export interface Caret {
  readonly box: DOMElement;
  readonly column: number;
}

/** Whoever draws the frame reads this, to put the terminal's own cursor there. */
export const CaretContext = createContext<{ current: Caret | null }>({ current: null });
