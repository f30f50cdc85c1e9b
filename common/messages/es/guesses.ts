import { tileName } from '../../../engines/voltorb/board.ts';
import type { LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import { type Payers, waysCase } from '../deduction-cases.ts';
import type * as english from '../en/guesses.ts';
import { capitalised, products, SPANISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, sumOf } = SPANISH;
const AMOUNTS = ['ningún', 'un', 'dos', 'tres', 'cuatro'];
const PLURALS = { 2: 'doses', 3: 'treses' };

const payers = ({ amount, value }: Payers): string =>
  amount === 1 ? `un ${value}` : `${AMOUNTS[amount]} ${PLURALS[value]}`;

function lineWays(count: LineCount): string {
  const { line, tile, bad, all } = count;
  const [allTerms, badTerms] = count.terms;
  const name = capitalised(lineName(line));
  const own = tileName(tile);
  const worked = `Ubica eso y luego los Voltorb: ${products(allTerms)} = ${all} casos. Con Voltorb en ${own}: ${products(badTerms)} = ${bad}.`;
  const ways = waysCase(count);
  switch (ways.kind) {
    case 'alike':
      return `${name} tiene ${bad} Voltorb por ubicar, en ${all} casillas que pueden esconder lo mismo. Así que a ${own} le toca ${bad} de ${all}.`;
    case 'manyMixes':
      return `${name} tiene doses o treses. ${worked}`;
    case 'fewMixes': {
      const mixes = ways.mixes.map((mix) => listed(mix.map(payers)));
      return `${name} tiene ${mixes.join(', o ')}. ${worked}`;
    }
  }
}

export const guessSayings: typeof english.guessSayings = {
  cashOutFirst: () => 'Cobra ya, con {key, cashOut}: así abres el nivel 8. Para arriesgar igual, {press, hint}.',
  whenToCashOut: () =>
    'Desde el nivel 5, la quinta ronda seguida con 8 volteadas y sin Voltorb abre el nivel 8. Al cobrar la aseguras.',
  guessIsDue: (few) =>
    `Hay que arriesgar: ninguna línea asegura una casilla útil. Cuenta los casos de ${listed(few.map(tileName))}. {Press, hint} para compararlas.`,
  waysCompared: (compared) => {
    const [lowest, next] = compared;
    const sums = compared.map((each) => `${tileName(each.tile)}:\u00a0${sumOf(each)}.`);
    const verdict = lowest.score === next.score ? 'Empatan.' : `La menor es ${tileName(lowest.tile)}.`;
    return `Casos con un Voltorb ahí, fila + columna. ${sums.join(' ')} ${verdict}`;
  },
  waysOfTile: (counts) =>
    `Casos con un Voltorb en ${tileName(counts.tile)}, fila + columna: ${sumOf(counts)}. La suma solo ordena las casillas: mejor cuanto más baja.`,
  lineWays,
  levelLimit: ({ level, tiles, areThrees, factors, pays, bound }) => {
    const product = `${factors.join('×')} = ${pays}`;
    const names = listed(tiles.map(tileName));
    if (!areThrees)
      return `Con otro 3, el tablero pagaría ${product} como mucho. El nivel ${level} paga al menos ${bound}: no queda ningún 3.`;
    const tooMuch = `el tablero pagaría ${product} o más. El nivel ${level} paga hasta ${bound}`;
    return tiles.length === 1
      ? `Solo en ${names} cabe un 3. Sin él, ${tooMuch}: ${names} es un 3.`
      : `Solo en ${names} cabe un 3. Sin todos, ${tooMuch}: son treses.`;
  },
};
