/** Counting the ways, and what the level tells. */

import { tileName } from '../../../engines/voltorb/board.ts';
import type { Limit } from '../../../engines/voltorb/deduction/level-limit.ts';
import type { Counted, LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import { capitalised, ENGLISH, products } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, counted, sumOf } = ENGLISH;
const AMOUNTS = ['', 'a', 'two', 'three', 'four'];

function lineWays({ line, tile, bad, all, mixes, terms }: LineCount): string {
  const name = capitalised(lineName(line));
  const own = tileName(tile);
  if (mixes.length === 0)
    return `${name} has ${counted(bad, 'Voltorb', 'Voltorbs')} still to place, on ${all} tiles that can all hide the same. So ${own}’s share is just ${bad} of ${all}.`;
  const some = (amount: number, value: number): string[] =>
    amount === 0 ? [] : [`${AMOUNTS[amount]} ${value}${amount > 1 ? 's' : ''}`];
  const hidden =
    mixes.length > 2
      ? '2s or 3s'
      : mixes.map(({ twos, threes }) => listed([...some(threes, 3), ...some(twos, 2)])).join(', or ');
  return `${name} hides ${hidden}. Place that, then the Voltorbs: ${products(terms[0])} = ${all} ways. With a Voltorb on ${own}: ${products(terms[1])} = ${bad}.`;
}

export const guessSayings = {
  cashOutFirst: () => 'Cash out now, with {key, cashOut}: that opens level 8. To guess anyway, {press, hint}.',
  whenToCashOut: () =>
    'From level 5, a fifth round in a row with 8 flips and no Voltorb opens level 8. Cashing out makes sure of it.',
  guessIsDue: (few: readonly number[]) =>
    `You must guess: no line proves a useful tile safe. Count the ways for ${listed(few.map(tileName))}. {Press, hint} to compare them.`,
  waysCompared: (compared: readonly Counted[]) =>
    `Share of ways with a Voltorb there, row + column. ${compared.map((each) => `${tileName(each.tile)}:\u00a0${sumOf(each)}.`).join(' ')} ${compared[0].score === compared[1].score ? 'They tie.' : `${tileName(compared[0].tile)} is lowest.`}`,
  waysOfTile: (counts: Counted) =>
    `Count the ways that put a Voltorb on ${tileName(counts.tile)}, row + column: ${sumOf(counts)}. The sum only ranks the tiles: lower is better.`,
  lineWays: (lineCount: LineCount) => lineWays(lineCount),
  levelLimit: (limit: Limit) => {
    const { level, tiles, areThrees, factors, pays, bound } = limit;
    const product = `${factors.join('×')} = ${pays}`;
    const names = listed(tiles.map(tileName));
    if (!areThrees)
      return `With one more 3, this board would pay ${product} at most. Level ${level} pays ${bound} at least, so no 3 is left.`;
    return `Only ${names} can still be ${tiles.length === 1 ? 'a 3. If it isn’t' : '3s. If one isn’t'}, this board pays ${product} at least. Level ${level} pays ${bound} at most, so ${tiles.length === 1 ? 'it is a 3' : 'they are 3s'}.`;
  },
};
