import { tileName } from '../../../engines/voltorb/board.ts';
import type { LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import type * as english from '../en/guesses.ts';
import { capitalised, products, SPANISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, sumOf } = SPANISH;
const AMOUNTS = ['', 'un', 'dos', 'tres', 'cuatro'];

function lineWays({ line, tile, bad, all, mixes, terms }: LineCount): string {
  const name = capitalised(lineName(line));
  const own = tileName(tile);
  if (mixes.length === 0)
    return `${name} tiene ${bad} Voltorb por ubicar, en ${all} casillas que pueden esconder lo mismo. Así que a ${own} le toca ${bad} de ${all}.`;
  const some = (amount: number, one: string, many: string): string[] =>
    amount === 0 ? [] : [`${AMOUNTS[amount]} ${amount > 1 ? many : one}`];
  const hidden =
    mixes.length > 2
      ? 'doses o treses'
      : mixes
          .map(({ twos, threes }) => listed([...some(threes, '3', 'treses'), ...some(twos, '2', 'doses')]))
          .join(', o ');
  return `${name} tiene ${hidden}. Ubica eso y luego los Voltorb: ${products(terms[0])} = ${all} casos. Con Voltorb en ${own}: ${products(terms[1])} = ${bad}.`;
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
    `Casos con un Voltorb en ${tileName(counts.tile)}, fila + columna: ${sumOf(counts)}. La suma solo ordena las casillas: mejor cuanto más baja.`,
  lineWays,
  levelLimit: ({ level, tiles, areThrees, factors, pays, bound }) => {
    const product = `${factors.join('×')} = ${pays}`;
    const names = listed(tiles.map(tileName));
    if (!areThrees)
      return `Con otro 3, el tablero pagaría ${product} como mucho. El nivel ${level} paga al menos ${bound}: no queda ningún 3.`;
    return `Solo en ${names} cabe un 3. Sin ${tiles.length === 1 ? 'él' : 'todos'}, el tablero pagaría ${product} o más. El nivel ${level} paga hasta ${bound}: ${tiles.length === 1 ? `${names} es un 3` : 'son treses'}.`;
  },
};
