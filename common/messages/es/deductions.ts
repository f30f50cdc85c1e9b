import { lineLabel, tileName, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { valuesIn } from '../../../engines/voltorb/deduction/candidates.ts';
import type { Remainder } from '../../../engines/voltorb/deduction/rules.ts';
import type { Deduction } from '../../../engines/voltorb/deduction/steps.ts';
import { linesRead, type SharedRule, type Stride } from '../../../engines/voltorb/deduction/strides.ts';
import type { Explanation, Finding } from '../../../engines/voltorb/deduction/why.ts';
import { deductionCase, type MustPay, rowsAndColumns, type Tiles } from '../deduction-cases.ts';
import type * as english from '../en/deductions.ts';
import { capitalised, ones, SPANISH } from '../formats.ts';
import { agreeing } from './grammar.ts';
import { lineName } from './voltorb.ts';

const { listed, counted } = SPANISH;

const named = (tiles: Tiles, last?: string): string => listed(tiles.map(tileName), last);
export const aValue = (value: Value): string => (value === VOLTORB ? 'un Voltorb' : `un ${value}`);
const areVoltorbs = (tiles: Tiles): string => (tiles.length === 1 ? 'es un Voltorb' : 'son Voltorb');

function voltorbs(count: number): string {
  if (count === 0) return 'ningún Voltorb';
  return count === 1 ? 'un Voltorb' : `${count} Voltorb`;
}

/** `las filas 1 y 3 y la columna B` */
export function linesNamed(lines: readonly number[], last?: string): string {
  const group = (word: string, members: readonly number[]): string[] => {
    if (members.length === 0) return [];
    const noun = members.length === 1 || last ? `la ${word}` : `las ${word}s`;
    return [`${noun} ${listed(members.map(lineLabel), last)}`];
  };
  const { rows, columns } = rowsAndColumns(lines);
  return listed([...group('fila', rows), ...group('columna', columns)], last);
}

function onlyLeft(left: Remainder): string {
  const rest: string[] = [];
  if (left.numbers > 0) rest.push(left.numbers === 1 ? 'un 1' : 'unos');
  if (left.voltorbs > 0) rest.push(voltorbs(left.voltorbs));
  return `solo le ${agreeing('queda', left.numbers + left.voltorbs)} ${listed(rest)}`;
}

function besideLastNumber(exposed: Tiles, left: Remainder): string {
  if (exposed.length > 0)
    return ` ${named(exposed)} no ${agreeing('puede', exposed.length)} serlo: ${areVoltorbs(exposed)}.`;
  if (left.voltorbs === 0) return '';
  return left.voltorbs === 1 ? ' La otra casilla es un Voltorb.' : ' Lo demás son Voltorb.';
}

const soVoltorbs = (exposed: Tiles): string =>
  exposed.length === 0 ? '' : ` Por eso ${named(exposed)} ${areVoltorbs(exposed)}.`;

function mustPay({ tiles, outcomes, others }: MustPay, left: Remainder): string {
  const needs = `${left.sum} con ${counted(left.numbers, 'número', 'números')}: ${ones(left.numbers)} y ${left.extra} más`;
  const room =
    others.tiles.length === 0
      ? `Eso solo cabe en ${named(tiles)}`
      : `En ${named(others.tiles)} solo ${agreeing('cabe', others.most)} ${others.most}`;
  const told = outcomes.map(
    ({ tiles: alike, values }) => `${named(alike)} ${agreeing('vale', alike.length)} ${listed(values, 'o')}`,
  );
  return `aún debe sumar ${needs}. ${room}, así que ${told.join(', ')}`;
}

function deduction(step: Deduction): string {
  const { line, clue, left } = step;
  const name = capitalised(lineName(line));
  const withVoltorbs = clue.voltorbs === 0 ? 'sin Voltorb' : `con ${voltorbs(clue.voltorbs)}`;
  const head = `${name} suma ${clue.sum} ${withVoltorbs}.`;
  const toFind = `Los ${left.numbers} números que faltan suman ${left.sum}`;
  const why = deductionCase(step);
  switch (why.kind) {
    case 'noVoltorbs':
      return `${name} no tiene ningún Voltorb, así que todas sus casillas son seguras.`;
    case 'paidUp':
      return `${head} Ya tiene ${listed(why.paid.map(aValue))}, así que ${onlyLeft(left)}.`;
    case 'noNumbers':
      return `${head} No tiene números: no esconde ningún 2 ni 3.`;
    case 'singleOne':
      return `${head} Su único número es un 1: no esconde ningún 2 ni 3.`;
    case 'allOnes':
      return `${head} Sus ${clue.sum} números tienen que ser unos: no esconde ningún 2 ni 3.`;
    case 'voltorbsFound': {
      const areSafe = why.safe.length === 1 ? 'es segura' : 'son seguras';
      return `${name} tiene ${voltorbs(clue.voltorbs)}, en ${named(why.voltorbs)}. Por eso ${named(why.safe)} ${areSafe}.`;
    }
    case 'onlyVoltorbs':
      return `${name} tiene ${voltorbs(clue.voltorbs)}, que solo ${agreeing('cabe', clue.voltorbs)} en ${named(why.possible)}.${soVoltorbs(why.exposed)}`;
    case 'noThrees':
      return `${head} ${toFind}: solo sirve 2+${ones(left.numbers - 1)}, así que ninguno es un 3.`;
    case 'lastNumber':
      return `${head} Falta un solo número, que tiene que ser un ${left.sum}.${besideLastNumber(why.exposed, left)}`;
    case 'allThrees':
      return `${head} ${toFind}: todos son 3.${soVoltorbs(why.exposed)}`;
    case 'noOnes':
      return `${head} ${toFind}: demasiado para que haya un 1.${soVoltorbs(why.exposed)}`;
    case 'mustPay':
      return `${name} ${mustPay(why, left)}.`;
    case 'listing': {
      const ruledOut = why.ruledOut.map(({ value, tiles }) => `${aValue(value)} en ${named(tiles, 'o')}`);
      return `${head} No hay forma de llenarla con ${ruledOut.join(', ni ')}.`;
    }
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
    case 'voltorbsPlaced': {
      const placedIn = linesNamed(linesRead(steps.slice(0, -1)));
      const crossing = steps[steps.length - 1];
      return `En ${placedIn}, lo que puede ser Voltorb lo es. ${deduction(crossing)}`;
    }
    case 'summary':
      return `Es largo de explicar. Las sumas y los Voltorb de ${linesNamed(linesRead(steps))} llevan a estas marcas.`;
  }
}

/** More than two wrong marks are counted, not named. */
function marksOn(tiles: Tiles): string {
  if (tiles.length === 1) return `Tu marca en ${named(tiles)}`;
  return tiles.length === 2 ? `Tus marcas en ${named(tiles)}` : `Tus marcas en ${tiles.length} casillas`;
}

function corrected(tiles: Tiles): string {
  if (tiles.length === 0) return '';
  return tiles.length === 1
    ? ` ${marksOn(tiles)} no podía ser: ya está corregida.`
    : ` ${marksOn(tiles)} no podían ser: ya están corregidas.`;
}

const FINDINGS: Readonly<Record<Finding, string>> = {
  safe: 'es segura',
  voltorb: 'es un Voltorb',
  worthless: 'no es un 2 ni un 3',
};

function offerOfSteps(steps: number): string {
  if (steps === 0) return '';
  return steps === 1 ? ' Con {key, why} ves el paso.' : ` Con {key, why} ves los ${steps} pasos.`;
}

function finding({ tile, finding: found, source, candidates, chain }: Explanation): string {
  const name = tileName(tile);
  if (!found) return `${name} puede ser ${listed(valuesIn(candidates).map(aValue), 'o')}.`;
  const claim = `${name} ${FINDINGS[found]}`;
  return {
    steps: `${claim}.${offerOfSteps(chain.length)}`,
    wholeBoard: `${claim}, pero ninguna línea lo dice por sí sola: hacen falta los diez indicadores.`,
    dealing: `${claim}, pero no solo por los indicadores: este nivel nunca reparte los tableros en que no es así.`,
  }[source];
}

export const deductionSayings: typeof english.deductionSayings = {
  deduction,
  chainStep: (index, length, step) => `${index + 1}/${length} ${deduction(step)}`,
  finding,
  hintLines: (lines, usesGrey, wrongTiles) => {
    const grey = usesGrey ? ' Las líneas en gris no esconden 2 ni 3.' : '';
    const next =
      wrongTiles.length > 0
        ? `${marksOn(wrongTiles)} no ${agreeing('puede', wrongTiles.length)} ser.`
        : '{Press, hint} otra vez para ver el porqué.';
    return `Mira ${linesNamed(lines)}.${grey} ${next}`;
  },
  hintStride: (index, length, stride) =>
    length === 1 ? reasoning(stride) : `${index + 1}/${length} ${reasoning(stride)}`,
  safeNow: (tile, wrongTiles) => `${tileName(tile)} es segura. Voltéala con {key, flip}.${corrected(wrongTiles)}`,
  likeliest: (tile, wrongTiles) =>
    `Prueba ${tileName(tile)}: ninguna que pueda pagar tiene barra más corta. Aún puede ser Voltorb.${corrected(wrongTiles)}`,
  nothingToExplain: () => 'Desde tu segundo intento, {key, whyGuess} dice si las respuestas ya lo descartaban.',
};
