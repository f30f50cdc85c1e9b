/** Counting the ways, and what the level tells. */

import { tileName } from '../../../engines/voltorb/board.ts';
import type { Limit } from '../../../engines/voltorb/deduction/level-limit.ts';
import type { Case, Counted, LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import { capitalised, ENGLISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, counted, sumOf } = ENGLISH;
const AMOUNTS = ['', 'a', 'two', 'three', 'four'];

function mixOf({ twos, threes }: Case): string {
  const some = (amount: number, value: number): string[] =>
    amount === 0 ? [] : [`${AMOUNTS[amount]} ${value}${amount > 1 ? 's' : ''}`];
  return listed([...some(threes, 3), ...some(twos, 2)]);
}

function lineWays({ line, tile, bad, all, cases }: LineCount): string {
  const [name, [only]] = [capitalised(lineName(line)), cases];
  if (!only)
    return `${name} has ${counted(bad, 'Voltorb', 'Voltorbs')} left among ${all} tiles that are alike. So ${tileName(tile)}’s share is just ${bad} of ${all}.`;
  const share = `${tileName(tile)} is a Voltorb in ${bad} of them.`;
  if (cases.length === 1 && only.each)
    return `${name} hides ${mixOf(only)}. Ways to place that, times ways to place its Voltorbs: ${only.places} × ${only.each} = ${all}. ${share}`;
  const mixes = cases.map((each) => `${mixOf(each)} (${each.each ? `${each.places} × ${each.each}` : each.ways})`);
  const total = cases.length > 1 ? `${cases.map(({ ways }) => ways).join(' + ')} = ${all}` : all;
  return `${name} hides ${listed(mixes, 'or')}. That is ${total} ways. ${share}`;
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
    `Count the ways that put a Voltorb on ${tileName(counts.tile)}, row + column: ${sumOf(counts)}. The lower, the safer.`,
  lineWays: (lineCount: LineCount) => lineWays(lineCount),
  levelLimit: (limit: Limit) => {
    const { level, tiles, areThrees, factors, pays, bound } = limit;
    const [product, names] = [`${factors.join('×')} = ${pays}`, listed(tiles.map(tileName))];
    if (!areThrees)
      return `With one more 3, this board would pay ${product} at most. Level ${level} pays ${bound} at least, so no 3 is left.`;
    return `Only ${names} can still be ${tiles.length === 1 ? 'a 3. If it isn’t' : '3s. If one isn’t'}, this board pays ${product} at least. Level ${level} pays ${bound} at most, so ${tiles.length === 1 ? 'it is a 3' : 'they are 3s'}.`;
  },
};
