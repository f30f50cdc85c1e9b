/** Counting the ways, and what the level tells. */

import { tileName } from '../../../engines/voltorb/board.ts';
import type { Limit } from '../../../engines/voltorb/deduction/level-limit.ts';
import type { Counted, LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import { type Payers, waysCase } from '../deduction-cases.ts';
import { capitalised, ENGLISH, products } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, counted, sumOf } = ENGLISH;
const AMOUNTS = ['no', 'one', 'two', 'three', 'four'];

const payers = ({ amount, value }: Payers): string => (amount === 1 ? `a ${value}` : `${AMOUNTS[amount]} ${value}s`);

function lineWays(count: LineCount): string {
  const { line, tile, bad, all } = count;
  const [allTerms, badTerms] = count.terms;
  const name = capitalised(lineName(line));
  const own = tileName(tile);
  const worked = `Place that, then the Voltorbs: ${products(allTerms)} = ${all} ways. With a Voltorb on ${own}: ${products(badTerms)} = ${bad}.`;
  const ways = waysCase(count);
  switch (ways.kind) {
    case 'alike':
      return `${name} has ${counted(bad, 'Voltorb', 'Voltorbs')} still to place, on ${all} tiles that can all hide the same. So ${own}’s share is just ${bad} of ${all}.`;
    case 'manyMixes':
      return `${name} hides 2s or 3s. ${worked}`;
    case 'fewMixes': {
      const mixes = ways.mixes.map((mix) => listed(mix.map(payers)));
      return `${name} hides ${mixes.join(', or ')}. ${worked}`;
    }
  }
}

export const guessSayings = {
  cashOutFirst: () => 'Cash out now, with {key, cashOut}: that opens level 8. To guess anyway, {press, hint}.',
  whenToCashOut: () =>
    'From level 5, a fifth round in a row with 8 flips and no Voltorb opens level 8. Cashing out makes sure of it.',
  guessIsDue: (few: readonly number[]) =>
    `You must guess: no line proves a useful tile safe. Count the ways for ${listed(few.map(tileName))}. {Press, hint} to compare them.`,
  waysCompared: (compared: readonly Counted[]) => {
    const [lowest, next] = compared;
    const sums = compared.map((each) => `${tileName(each.tile)}:\u00a0${sumOf(each)}.`);
    const verdict = lowest.score === next.score ? 'They tie.' : `${tileName(lowest.tile)} is lowest.`;
    return `Share of ways with a Voltorb there, row + column. ${sums.join(' ')} ${verdict}`;
  },
  waysOfTile: (counts: Counted) =>
    `Count the ways that put a Voltorb on ${tileName(counts.tile)}, row + column: ${sumOf(counts)}. The sum only ranks the tiles: lower is better.`,
  lineWays: (lineCount: LineCount) => lineWays(lineCount),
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
