import { COLUMN_LETTERS, LINES, SIDE, symbolOf, VOLTORB } from '../../engines/voltorb/board.ts';
import type { BestMove } from '../../engines/voltorb/coach/advice.ts';
import { mayPay, type Odds } from '../../engines/voltorb/coach/fitting.ts';
import type { Sight } from '../../engines/voltorb/sight.ts';

const CELL_COLUMNS = 9;

/** Only an impossible Voltorb reads 0%, and only a certain one 100%. */
export function riskText(risk: number): string {
  if (risk > 0 && risk < 0.01) return '<1%';
  if (risk < 1 && risk > 0.99) return '>99%';
  return `${Math.round(risk * 100)}%`;
}

/** The odds as plain text, with the clues to the right and below. */
export function formatOddsGrid({ clues, known }: Sight, odds: Odds, best: BestMove): string {
  const cell = (tile: number): string => {
    const value = known[tile];
    if (value !== null) return `[${symbolOf(value)}]  `;
    const star = tile === best ? '*' : '';
    const pays = mayPay(odds, tile) ? '+' : '-';
    return `${star}${riskText(odds[tile][VOLTORB])} ${pays}`;
  };
  const clue = (line: number): string => `${clues[line].sum}/${clues[line].voltorbs}  `;
  const row = (label: string, cells: string[]): string =>
    (label + cells.map((text) => text.padStart(CELL_COLUMNS)).join('')).trimEnd();
  return [
    row(
      ' ',
      [...COLUMN_LETTERS].map((letter) => `${letter}   `),
    ),
    ...LINES.slice(0, SIDE).map((tiles, line) => row(String(line + 1), [...tiles.map(cell), clue(line)])),
    row(
      ' ',
      [...COLUMN_LETTERS].map((_, column) => clue(SIDE + column)),
    ),
  ].join('\n');
}
