import { tileName } from '../../../engines/voltorb/board.ts';
import type { Case, LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import type * as english from '../en/guesses.ts';
import { capitalised, SPANISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, sumOf } = SPANISH;
const AMOUNTS = ['', 'un', 'dos', 'tres', 'cuatro'];

function mixOf({ twos, threes }: Case): string {
  const some = (amount: number, one: string, many: string): string[] =>
    amount === 0 ? [] : [`${AMOUNTS[amount]} ${amount > 1 ? many : one}`];
  return listed([...some(threes, '3', 'treses'), ...some(twos, '2', 'doses')]);
}

function lineWays({ line, tile, bad, all, cases }: LineCount): string {
  const [name, [only]] = [capitalised(lineName(line)), cases];
  if (!only)
    return `${name} tiene ${bad} Voltorb por ubicar entre ${all} casillas iguales. Así que a ${tileName(tile)} le toca ${bad} de ${all}.`;
  const share = `${tileName(tile)} es Voltorb en ${bad} de ellos.`;
  if (cases.length === 1 && only.each)
    return `${name} esconde ${mixOf(only)}. Formas de ubicar eso, por formas de ubicar sus Voltorb: ${only.places} × ${only.each} = ${all} casos. ${share}`;
  const mixes = cases.map((each) => `${mixOf(each)} (${each.each ? `${each.places} × ${each.each}` : each.ways})`);
  const total = cases.length > 1 ? `${cases.map(({ ways }) => ways).join(' + ')} = ${all}` : all;
  return `${name} esconde ${listed(mixes, 'o')}. Son ${total} casos. ${share}`;
}

export const guessSayings: typeof english.guessSayings = {
  cashOutFirst: () => 'Cobra ya, con {key, cashOut}: así abres el nivel 8. Para arriesgar igual, {press, hint}.',
  whenToCashOut: () =>
    'Desde el nivel 5, la quinta ronda seguida con 8 volteadas y sin Voltorb abre el nivel 8. Al cobrar la aseguras.',
  guessIsDue: (few) =>
    `Hay que arriesgar: ninguna línea asegura una casilla útil. Cuenta los casos de ${listed(few.map(tileName))}. {Press, hint} para compararlas.`,
  waysCompared: (compared) =>
    `Casos con un Voltorb ahí, fila + columna. ${compared.map((each) => `${tileName(each.tile)}:\u00a0${sumOf(each)}.`).join(' ')} ${compared[0].score === compared[1].score ? 'Empatan.' : `La menor es ${tileName(compared[0].tile)}.`}`,
  waysOfTile: (counts) =>
    `Casos con un Voltorb en ${tileName(counts.tile)}, fila + columna: ${sumOf(counts)}. Cuanto menos, más segura.`,
  lineWays,
  levelLimit: ({ level, tiles, areThrees, factors, pays, bound }) => {
    const [product, names] = [`${factors.join('×')} = ${pays}`, listed(tiles.map(tileName))];
    if (!areThrees)
      return `Con otro 3, el tablero pagaría ${product} como mucho. El nivel ${level} paga al menos ${bound}: no queda ningún 3.`;
    return `Solo en ${names} cabe un 3. Si falta, el tablero paga ${product} o más. El nivel ${level} paga hasta ${bound}: ${tiles.length === 1 ? 'es un 3' : 'son treses'}.`;
  },
};
