/** Counting the ways, and what the level tells. */

import { tileName } from '../../../engines/voltorb/board.ts';
import type { Limit } from '../../../engines/voltorb/deduction/level-limit.ts';
import type { Comparison } from '../../../engines/voltorb/deduction/ways.ts';
import { comparisonCase } from '../deduction-cases.ts';
import { ENGLISH } from '../formats.ts';

const { listed, counted } = ENGLISH;

export const ways = {
  row: (name: string) => `Row ${name}`,
  column: (name: string) => `Col. ${name}`,
  groups: '×3 is three ways that differ at the dots.',
  toBoard: 'Move, or click here, to see the board.',
  both: 'Both bars, added',
};

function waysOfTile(comparison: Comparison): string {
  const { own, rival = own } = comparison;
  const [row, column] = own.lines;
  const name = tileName(own.tile);
  const other = tileName(rival.tile);
  const verdict = {
    alone: 'Compare it with another: a shorter bar is better.',
    better: `Its bar is shorter than ${other}’s: a better guess.`,
    worse: `${other}’s bar is shorter: a better guess.`,
    tie: `It ties with ${other}.`,
  }[comparisonCase(comparison)];
  return `${name} is a Voltorb in ${row.bad} of its row’s ${row.ways.length} ways and ${column.bad} of its column’s ${column.ways.length}. ${verdict}`;
}

export const guessSayings = {
  cashOutFirst: () => 'Cash out now, with {key, cashOut}: that opens level 8. To guess anyway, {press, hint}.',
  whenToCashOut: () =>
    'From level 5, a fifth round in a row with 8 flips and no Voltorb opens level 8. Cashing out makes sure of it.',
  guessIsDue: (few: readonly number[]) =>
    `You must guess: no line proves a useful tile safe. {Press, hint} to see the ways to fill the lines of ${listed(few.map(tileName))}.`,
  waysOfTile,
  pointsLeft: ({ extra }: Limit) =>
    `If every hidden number were a 1, the rows would be ${counted(extra, 'point', 'points')} short of their sums. Each 2 adds one point, and each 3 adds two.`,
  levelLimit: (limit: Limit) => {
    const { level, tiles, areThrees, factors, pays, bound } = limit;
    const product = `${factors.join('×')} = ${pays}`;
    const names = listed(tiles.map(tileName));
    if (!areThrees)
      return `With one more 3, this board would pay ${product} at most. Level ${level} pays ${bound} at least, so no 3 is left.`;
    const tooMuch = `this board pays ${product} at least. Level ${level} pays ${bound} at most`;
    return tiles.length === 1
      ? `Only ${names} can still be a 3. If it isn’t, ${tooMuch}, so it is a 3.`
      : `Only ${names} can still be 3s. If one isn’t, ${tooMuch}, so they are 3s.`;
  },
};
