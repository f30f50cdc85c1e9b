import { wrap } from '../../../engines/lists.ts';
import { CODE_LENGTH, DIGITS } from '../../../engines/toque-fama/codes.ts';
import type { Square } from '../../../engines/toque-fama/hunt.ts';
import { type Binding, bind, stepOf } from '../controls.ts';
import type { Step } from '../steps.ts';

/** Row 0 says whether a digit is in the secret, and the next five where. */
export function notepadBindings(
  row: number,
  toRow: (row: number) => Step,
  note: (square: Square) => Step,
  rowKeys = '↑↓',
): Binding[] {
  return [
    bind(DIGITS, '0–9', 'note', (digit) => note({ digit: Number(digit), ...(row > 0 && { place: row - 1 }) })),
    bind(['up', 'down', 'k', 'j'], rowKeys, 'row', (key) => toRow(wrap(row + stepOf(key), CODE_LENGTH + 1))),
  ];
}
