import type { Slip } from '../../../engines/course/board-task.ts';
import type { Lesson } from '../../../engines/course/lessons.ts';
import { linesOf, tileName, VOLTORB } from '../../../engines/voltorb/board.ts';
import { linesRead, type Stride } from '../../../engines/voltorb/deduction/strides.ts';
import { type Comparison, groupsByTile, type LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import { comparisonCase, MOST_WAYS_TOLD } from '../deduction-cases.ts';
import type * as english from '../en/spoken-sayings.ts';
import { capitalised, SPANISH } from '../formats.ts';
import { courseSayings } from './course.ts';
import { aValue, deductionSayings, linesNamed } from './deductions.ts';
import { claim, guessesOrNotepad } from './reasons.ts';
import { toque } from './toque.ts';
import { lineName } from './voltorb.ts';

const { listed } = SPANISH;

const TASKS: Partial<Record<Lesson, (tile: number) => string>> = {
  basics: () => 'Queda uno, donde ni la fila ni la columna están agotadas. Escribe esa casilla.',
  safeLines: () => 'Escribe las casillas de la línea sin Voltorb. Pueden ir todas juntas.',
  marks: () => 'Marca una casilla que tenga que ser un Voltorb. Para B3, escribirías marcar B3 O.',
  deadLines: () => 'Marca una línea agotada. Para la fila 3, escribirías marcar fila 3.',
  noThrees: (tile) =>
    `Marca ${tileName(tile)} con todo lo que puede esconder. Para un 1 o un 3, escribirías marcar ${tileName(tile)} 1 3.`,
  bestGuess: () => 'Nada es seguro. Escribe la casilla que más convenga.',
  cashOut: () => 'Nada es seguro. Escribe cobrar, o la mejor casilla.',
  counting: () => 'Halla otro dígito que está o que no está. Escribe el dígito, y luego las palabras está o no está.',
  supposing: (digit) =>
    `Supón que el ${digit} está. Luego escribe lo que descubras: ${digit} está, o ${digit} no está.`,
  digits: () => 'Halla un dígito que seguro está o no está. Escribe el dígito, y luego las palabras está o no está.',
  places: () =>
    'Halla un dígito cuyo lugar se sabe. Escribe el dígito, y luego primero, segundo, tercero, cuarto o quinto.',
};

function slip(wrong: Slip): string {
  switch (wrong.kind) {
    case 'notFramed':
      return `No cuenta: este ejercicio no pide ${tileName(wrong.tile)}.`;
    case 'greyLine':
      return `No cuenta: ${tileName(wrong.tile)} está en ${lineName(wrong.line)}, a la que no le quedan 2 ni 3.`;
    case 'notSafeLine':
      return `No cuenta: ${linesOf(wrong.tile).map(lineName).join(' y ')} tienen Voltorb. Busca la línea con 0.`;
    case 'noFlip':
      return 'No cuenta: eso voltea la casilla, y este ejercicio pide una marca.';
    case 'ruledOut':
      return `No cuenta: ${tileName(wrong.tile)} no puede ser ${aValue(wrong.mark)}. Escribe por qué ${tileName(wrong.tile)} para oír la razón.`;
    default:
      return courseSayings.slip(wrong);
  }
}

function hintStride(index: number, length: number, stride: Stride): string {
  const step = length > 1 ? `Paso ${index + 1} de ${length}. ` : '';
  if (stride.kind !== 'summary') return step + deductionSayings.hintStride(0, 1, stride);
  return `${step}Es largo de explicar: hacen falta las sumas y los Voltorb de ${linesNamed(linesRead(stride.steps))}.`;
}

function waysOfLine(lineCount: LineCount): string {
  const { line, tile, ways } = lineCount;
  const opening = `${capitalised(lineName(line))} se puede llenar de ${ways.length} formas`;
  if (ways.length <= MOST_WAYS_TOLD) {
    const told = ways.map((way) => way.map((value) => (value === VOLTORB ? 'Voltorb' : value)).join(', '));
    return `${opening}: ${told.join('; o ')}. ${tileName(tile)} es Voltorb en ${lineCount.bad}.`;
  }
  const [first, ...others] = groupsByTile(lineCount).map(({ value, size }) => `${aValue(value)} en ${size}`);
  return `${opening}. ${tileName(tile)} es ${listed([`${first} de esas formas`, ...others])}.`;
}

function waysOfTile(comparison: Comparison): string {
  const { own, rival = own } = comparison;
  const name = tileName(own.tile);
  const other = tileName(rival.tile);
  const sum = `Sus dos proporciones de Voltorb suman ${own.score} centésimas`;
  const verdict = {
    alone: `${sum}. Conviene la casilla que sume menos.`,
    better: `${sum}, y las de ${other}, ${rival.score}: conviene ${name}.`,
    worse: `${sum}, y las de ${other}, ${rival.score}: conviene ${other}.`,
    tie: `${sum}, igual que las de ${other}.`,
  }[comparisonCase(comparison)];
  return [...own.lines.map(waysOfLine), verdict].join('\n');
}

export const spokenSayings: typeof english.spokenSayings = {
  lessonOnWays: () => '',
  dealt: () => '',
  resumed: () => '',
  dealtNoGuess: () => '',
  dealtByCode: () => '',
  typeGuess: () => '',
  chooseSecret: () => '',
  chooseHand: () => '',
  chooseLesson: () => '',
  numberFlipped: () => '',
  shared: () => '',

  coachMode: (coachMode) => (coachMode === 'off' ? 'El entrenador está apagado.' : 'El entrenador está activado.'),
  hintStride,
  chainStep: (index, length, deduced) => `Paso ${index + 1} de ${length}. ${deductionSayings.deduction(deduced)}`,
  finding: (explanation) => deductionSayings.finding({ ...explanation, chain: [] }),
  lessonTask: (lesson, tile) => TASKS[lesson]?.(tile) ?? courseSayings.lessonTask(lesson, tile),
  flipFramed: (tiles) =>
    tiles.length === 1
      ? `Escribe ${tileName(tiles[0])} para voltearla.`
      : `Voltea ${listed(tiles.map(tileName))}: escribe sus nombres, uno por uno o todos juntos.`,
  slip,
  hintLines: (lines) => `Piensa en ${linesNamed(lines)}.`,
  guessIsDue: (few) => `Cuenta los casos de ${listed(few.map(tileName))}.`,
  waysOfTile,
  lookAtLine: (line) => `Piensa en ${lineName(line)}.`,
  flipNow: (tile) => `Escribe ${tileName(tile)}.`,
  markVoltorbNow: (tile) => `Escribe marcar ${tileName(tile)} O.`,
  markLineNow: (line) => `Escribe marcar ${lineName(line).replace('la ', '')}.`,
  nothingNoted: (aboutPlace) =>
    aboutPlace
      ? 'Es cierto, pero este ejercicio pregunta en qué lugar va un dígito.'
      : 'Es cierto, pero este ejercicio pide otro dígito que está o que no está.',
  onePressShort: (fact) => `Las respuestas no demuestran que ${claim([fact])}. Piensa otra vez en ese lugar.`,

  badDigits: (problem) => toque.digitsProblem(problem),
  badHiddenSecret: (length) => toque.digitsProblem({ kind: 'empty', wanted: length }),
  badAnswer: () => 'Escribe los Toques y luego las Famas, como 2 1. Si probaste otro intento, ponlo antes.',
  alreadyTried: (guess, attempt) => `Ya probaste ${guess} en el intento ${attempt}. Escríbelo otra vez para repetirlo.`,
  lookAtAnswers: (tries) => `Piensa en ${guessesOrNotepad(tries)}.`,
  wrongNote: (fact) => `Anotaste que ${claim([fact])}, pero las respuestas lo descartan.`,
  notesDisagree: (fact) => `Anotaste que ${claim([fact])}, contra tus otras notas, así que se borra.`,
  hintNoted: () => 'Anotado.',
  nothingToDeduce: () => 'No se deduce nada más.',

  typeClue: (line) => `Indicador de ${lineName(line)}:`,
  pasteIsNotClues: () => 'No se anotó nada. Escribe cada indicador con su suma, una barra y sus Voltorb, como 6/1.',
  enterTile: (tile) => `Voltea ${tileName(tile)} en la consola y escribe lo que salió: O, 1, 2 o 3.`,
  acceptAnyLevel: () => 'Si es de otro juego, escribe cualquier nivel.',
  acceptLevel: (level) => `Escribe nivel ${level} para jugarlo en ese nivel.`,
  answerContradicts: (wrongAnswers) => {
    if (wrongAnswers.length === 0)
      return 'Ningún secreto cuadra: hay más de una respuesta errónea. Escribe intentos para oírlas.';
    const numbers = wrongAnswers.map((index) => index + 1);
    return `Ningún secreto cuadra. Revisa la respuesta ${listed(numbers, 'o')}, y escribe corregir, su número y la respuesta correcta.`;
  },
};
