import { isMultiplier, LINES, lineLabel, SIDE, tileName, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { type Candidates, EXPLODES, valuesIn } from '../../../engines/voltorb/deduction/candidates.ts';
import { type Deduction, otherPayers, ruledOut, toldTiles } from '../../../engines/voltorb/deduction/steps.ts';
import { linesRead, type SharedRule, type Stride } from '../../../engines/voltorb/deduction/strides.ts';
import type { Explanation } from '../../../engines/voltorb/deduction/why.ts';
import type * as english from '../en/deductions.ts';
import { capitalised, ones, SPANISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, counted } = SPANISH;

const voltorbs = (count: number): string =>
  count === 0 ? 'ningún Voltorb' : count === 1 ? 'un Voltorb' : `${count} Voltorb`;
const named = (tiles: readonly number[], last?: string): string => listed(tiles.map(tileName), last);
export const aValue = (value: Value): string => (value === VOLTORB ? 'un Voltorb' : `un ${value}`);

/** `las filas 1 y 3 y la columna B` */
export function linesNamed(lines: readonly number[], last?: string): string {
  const some = (word: string, of: readonly number[]): string[] =>
    of.length === 0
      ? []
      : [`${of.length === 1 || last ? `la ${word}` : `las ${word}s`} ${listed(of.map(lineLabel), last)}`];
  return listed(
    [
      ...some(
        'fila',
        lines.filter((line) => line < SIDE),
      ),
      ...some(
        'columna',
        lines.filter((line) => line >= SIDE),
      ),
    ],
    last,
  );
}

function deduction(step: Deduction): string {
  const { rule, line, clue, left, before, leaves } = step;
  const name = capitalised(lineName(line));
  const head = `${name} suma ${clue.sum} ${clue.voltorbs === 0 ? 'sin Voltorb' : `con ${voltorbs(clue.voltorbs)}`}.`;
  const tiles = named(leaves.map(({ tile }) => tile));
  const one = leaves.length === 1;
  const where = (matches: (candidates: Candidates) => boolean): string =>
    named(LINES[line].filter((_, place) => matches(before[place])));
  const paid = left.found.filter(isMultiplier).map(aValue);
  const exposed = leaves.filter(({ candidates }) => candidates === EXPLODES).map(({ tile }) => tile);
  const areVoltorbs = exposed.length === 1 ? 'es un Voltorb' : 'son Voltorb';
  const others =
    exposed.length > 0
      ? ` ${named(exposed)} no ${exposed.length === 1 ? 'puede' : 'pueden'} serlo: ${areVoltorbs}.`
      : (['', ' La otra casilla es un Voltorb.'][left.voltorbs] ?? ' Lo demás son Voltorb.');
  const lastNumber = `${head} Falta un solo número, que tiene que ser un ${left.sum}.${others}`;
  const toFind = `Los ${left.numbers} números que faltan suman ${left.sum}`;
  switch (rule) {
    case 'no-voltorbs':
      return `${name} no tiene ningún Voltorb, así que todas sus casillas son seguras.`;
    case 'dead-line': {
      const rest = [['', 'un 1'][left.numbers] ?? 'unos', left.voltorbs > 0 ? voltorbs(left.voltorbs) : ''].filter(
        Boolean,
      );
      if (paid.length > 0)
        return `${head} Ya tiene ${listed(paid)}, así que solo le queda${left.numbers + left.voltorbs === 1 ? '' : 'n'} ${listed(rest)}.`;
      const numbers =
        ['No tiene números', 'Su único número es un 1'][clue.sum] ?? `Sus ${clue.sum} números tienen que ser unos`;
      return `${head} ${numbers}: no esconde ningún 2 ni 3.`;
    }
    case 'voltorbs-found':
      return `${name} tiene ${voltorbs(clue.voltorbs)}, en ${where((candidates) => candidates === EXPLODES)}. Por eso ${tiles} ${one ? 'es segura' : 'son seguras'}.`;
    case 'only-voltorbs':
      return `${name} tiene ${voltorbs(clue.voltorbs)}, que solo ${clue.voltorbs === 1 ? 'cabe' : 'caben'} en ${where((candidates) => (candidates & EXPLODES) !== 0)}. Por eso ${tiles} ${areVoltorbs}.`;
    case 'no-threes':
      return left.numbers === 1
        ? lastNumber
        : `${head} ${toFind}: solo sirve 2+${ones(left.numbers - 1)}, así que ninguno es un 3.`;
    case 'last-number':
      return lastNumber;
    case 'no-ones':
      if (left.numbers === 1) return lastNumber;
      return `${head} ${toFind}: ${left.sum === 3 * left.numbers ? 'todos son 3' : 'demasiado para que haya un 1'}.${exposed.length > 0 ? ` Por eso ${named(exposed)} ${areVoltorbs}.` : ''}`;
    case 'must-pay': {
      const outcomes = toldTiles(step).map(
        ({ tiles: alike, values }) => `${named(alike)} ${alike.length === 1 ? 'vale' : 'valen'} ${listed(values, 'o')}`,
      );
      const rest = otherPayers(step);
      const room =
        rest.tiles.length === 0
          ? `Eso solo cabe en ${tiles}`
          : `En ${named(rest.tiles)} solo cabe${rest.most > 1 ? 'n' : ''} ${rest.most}`;
      return `${name} aún debe sumar ${left.sum} con ${counted(left.numbers, 'número', 'números')}: ${ones(left.numbers)} y ${left.extra} más. ${room}, así que ${outcomes.join(', ')}.`;
    }
    case 'listing':
      return `${head} No hay forma de llenarla con ${ruledOut(step)
        .map(({ value, tiles: ruled }) => `${aValue(value)} en ${named(ruled, 'o')}`)
        .join(', ni ')}.`;
  }
}

const ON_SEVERAL_LINES: Readonly<Record<SharedRule, (lines: string) => string>> = {
  'no-voltorbs': (lines) => `No hay ningún Voltorb en ${lines}, así que todas sus casillas son seguras.`,
  'dead-line': (lines) => `En ${lines}, un 2 o un 3 más pasaría de la suma. Lo que queda es Voltorb o 1.`,
  'voltorbs-found': (lines) => `Ya se sabe dónde están los Voltorb de ${lines}: sus demás casillas son seguras.`,
  'only-voltorbs': (lines) => `En ${lines} ya se sabe dónde están los números: lo demás son Voltorb.`,
  'no-threes': (lines) => `En ${lines}, cada suma se completa con un solo 2 y el resto unos: no cabe ningún 3.`,
  'last-number': (lines) =>
    `En ${lines} queda un solo número, el que completa cada suma. Donde no cabe, hay un Voltorb.`,
};

function reasoning(stride: Stride): string {
  const { steps } = stride;
  switch (stride.kind) {
    case 'step':
      return deduction(steps[0]);
    case 'alike':
      return ON_SEVERAL_LINES[stride.rule](linesNamed(linesRead(steps)));
    case 'voltorbsPlaced':
      return `En ${linesNamed(linesRead(steps.slice(0, -1)))}, lo que puede ser Voltorb lo es. ${deduction(steps[steps.length - 1])}`;
    case 'summary':
      return `Es largo de explicar. Las sumas y los Voltorb de ${linesNamed(linesRead(steps))} llevan a estas marcas.`;
  }
}

/** More than a few wrong marks are counted, not named. */
const marksOn = (tiles: readonly number[]): string =>
  tiles.length === 1
    ? `Tu marca en ${named(tiles)}`
    : `Tus marcas en ${tiles.length === 2 ? named(tiles) : `${tiles.length} casillas`}`;
const corrected = (tiles: readonly number[]): string =>
  tiles.length === 0
    ? ''
    : ` ${marksOn(tiles)} ${tiles.length === 1 ? 'no podía ser: ya está corregida' : 'no podían ser: ya están corregidas'}.`;

function finding({ tile, finding: found, source, candidates, chain }: Explanation): string {
  const name = tileName(tile);
  const more =
    chain.length > 0 ? ` Con {key, why} ves ${chain.length === 1 ? 'el paso' : `los ${chain.length} pasos`}.` : '';
  if (!found) return `${name} puede ser ${listed(valuesIn(candidates).map(aValue), 'o')}.`;
  const claim = `${name} ${{ safe: 'es segura', voltorb: 'es un Voltorb', worthless: 'no es un 2 ni un 3' }[found]}`;
  return {
    steps: `${claim}.${more}`,
    wholeBoard: `${claim}, pero ninguna línea lo dice por sí sola: hacen falta los diez indicadores.`,
    dealing: `${claim}, pero no solo por los indicadores: este nivel nunca reparte los tableros en que no es así.`,
  }[source];
}

export const deductionSayings: typeof english.deductionSayings = {
  deduction,
  chainStep: (index, length, step) => `${index + 1}/${length} ${deduction(step)}`,
  finding,
  hintLines: (lines, usesGrey, wrongTiles) =>
    `Mira ${linesNamed(lines)}.${usesGrey ? ' Las líneas en gris no esconden 2 ni 3.' : ''} ${wrongTiles.length > 0 ? `${marksOn(wrongTiles)} no ${wrongTiles.length === 1 ? 'puede' : 'pueden'} ser.` : '{Press, hint} otra vez para ver el porqué.'}`,
  hintStride: (index, length, stride) => `${length === 1 ? '' : `${index + 1}/${length} `}${reasoning(stride)}`,
  safeNow: (tile, wrongTiles) => `${tileName(tile)} es segura. Voltéala con {key, flip}.${corrected(wrongTiles)}`,
  likeliest: (tile, wrongTiles) =>
    `Prueba ${tileName(tile)}: ninguna que pueda pagar suma menos. Aun así, puede ser un Voltorb.${corrected(wrongTiles)}`,
  nothingToExplain: () => 'Desde tu segundo intento, {key, whyGuess} dice si las respuestas ya lo descartaban.',
};
