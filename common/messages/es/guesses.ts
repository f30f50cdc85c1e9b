import { tileName } from '../../../engines/voltorb/board.ts';
import type { Comparison } from '../../../engines/voltorb/deduction/ways.ts';
import { comparisonCase } from '../deduction-cases.ts';
import type * as english from '../en/guesses.ts';
import { SPANISH } from '../formats.ts';

const { listed } = SPANISH;

export const ways: typeof english.ways = {
  row: (name) => `Fila ${name}`,
  column: (name) => `Col. ${name}`,
  groups: '×3: tres casos, distintos donde hay un punto.',
  toBoard: 'Muévete, o pulsa aquí, para ver el tablero.',
  both: 'Las dos, sumadas',
};

function waysOfTile(comparison: Comparison): string {
  const { own, rival = own } = comparison;
  const [row, column] = own.lines;
  const name = tileName(own.tile);
  const other = tileName(rival.tile);
  const verdict = {
    alone: 'Compárala con otra: conviene la de barra más corta.',
    better: `Su barra es más corta que la de ${other}: conviene ${name}.`,
    worse: `La barra de ${other} es más corta: conviene ${other}.`,
    tie: `Empata con ${other}.`,
  }[comparisonCase(comparison)];
  return `${name} es Voltorb en ${row.bad} de ${row.ways.length} casos de su fila y ${column.bad} de ${column.ways.length} de su columna. ${verdict}`;
}

export const guessSayings: typeof english.guessSayings = {
  cashOutFirst: () => 'Cobra ya, con {key, cashOut}: así abres el nivel 8. Para arriesgar igual, {press, hint}.',
  whenToCashOut: () =>
    'Desde el nivel 5, la quinta ronda seguida con 8 volteadas y sin Voltorb abre el nivel 8. Al cobrar la aseguras.',
  guessIsDue: (few) =>
    `Hay que arriesgar: ninguna línea asegura una casilla útil. {Press, hint} para ver cómo se pueden llenar las líneas de ${listed(few.map(tileName))}.`,
  waysOfTile,
  pointsLeft: ({ extra }) =>
    `Si cada número oculto fuera un 1, a las filas les ${extra === 1 ? 'faltaría 1 punto' : `faltarían ${extra} puntos`}. Cada 2 aporta un punto más, y cada 3, dos.`,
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
