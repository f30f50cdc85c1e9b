/** Each hand has one colour and one shape, wherever it is drawn. */

import type { Outcome } from '../../engines/rpsls/moves.ts';
import type { Span } from '../picture.ts';
import { lineColour, type Theme } from '../theme.ts';

/** A stone, the salute, a sheet, a wriggle and two blades. */
export const SHAPES = ['●', 'V', '■', '≈', 'X'];

/** The hands borrow the colours of the board's lines: red, blue, yellow, green and violet. */
const LINE_OF_HAND = [0, 3, 2, 1, 4];

export function handColour(theme: Theme, hand: number): string | undefined {
  return lineColour(theme, LINE_OF_HAND[hand]);
}

export function chipOf(theme: Theme, hand: number, text = ` ${SHAPES[hand]} `): Span {
  return { text, bold: true, colour: theme.onColour, background: handColour(theme, hand) };
}

export function colourOfOutcome(theme: Theme, outcome: Outcome): string | undefined {
  return { won: theme.good, lost: theme.bad, tied: theme.accent }[outcome];
}

/** Not ticks and crosses, which in ASCII are the shapes of two hands. */
const SIGNS = { won: '+', lost: '−', tied: '=' };

export function signOf(theme: Theme, outcome: Outcome): Span {
  return { text: ` ${SIGNS[outcome]} `, bold: true, colour: colourOfOutcome(theme, outcome) };
}
