import { tileName, type Value } from '../../../engines/voltorb/board.ts';
import type { Doubt } from '../../../engines/voltorb/notebook.ts';
import type * as english from '../en/assistant.ts';
import { SPANISH } from '../formats.ts';
import { aValue, linesNamed } from './deductions.ts';
import { coins, lineName } from './voltorb.ts';

const { counted } = SPANISH;

function askTile(tile: number, value: Value, doubt: Doubt): string {
  const name = tileName(tile);
  const entered = aValue(value);
  switch (doubt.kind) {
    case 'faceUp':
      return `Anotaste ${aValue(doubt.value)} en ${name}. ¿Cambiarlo por ${entered}?`;
    case 'certain':
      return `Según lo anotado, ${name} es ${aValue(doubt.value)}. ¿De verdad salió ${entered}?`;
    case 'ruledOut':
      return `Según lo anotado, ${name} no puede ser ${entered}. ¿De verdad salió eso?`;
    case 'nothingFits':
      return `Ningún tablero cuadra con lo anotado. ¿Anotar ${entered} en ${name} de todos modos?`;
  }
}

export const assistant: typeof english.assistant = {
  title: 'Asistente',
  question: '¿A qué estás jugando?',
  about: {
    voltorb: 'Copia un tablero de tu consola y consulta la mejor jugada.',
    toque: 'Anota las respuestas de tu rival y recibe el próximo intento.',
  },
  howToType:
    'Escribe o pulsa cada indicador: 061 es suma 6 con 1 Voltorb.\n\nCambia el nivel con {keys, changeLevel}, y tus monedas con {key, session}.',
  howToCorrect:
    '¿Un error? {key, undoEntry} deshace la última casilla, {key, editClues} lleva a los indicadores, y {keys, changeLevel} cambian el nivel.',
  anyLevel: 'Cualquier nivel',
  session: 'Sesión',
  fields: { coins: 'Monedas', level: 'Nivel', streak: 'Racha', target: 'Meta' },
  noTarget: 'ninguna',
  payouts: 'Lo que pagaron los últimos tableros',
  noPayouts: 'Termina un tablero y aparecerá aquí.',
  thisBoard: 'Este tablero',
  reached: '¡lograda!',
  rounds: (rounds) => `≈${counted(rounds, 'ronda', 'rondas')}`,
  nextGuess: 'Prueba ahora',
  theSecret: 'El secreto',
  howToAnswer:
    'Escribe los Toques y luego las Famas: 21 son 2 Toques y 1 Fama. Si probaste otro intento, ponlo antes, con un espacio.',
  answerFor: (guess) => (guess ? `Toques y Famas de ${guess}` : 'Intento, Toques y Famas'),
};

export const assistantSayings: typeof english.assistantSayings = {
  typeClue: (line) => `Escribe el indicador de ${lineName(line)}: la suma y luego los Voltorb.`,
  enterTile: (tile) => `Voltea ${tileName(tile)} en la consola y pulsa aquí lo que salió.`,
  backToAdvice: (tile) => `Voltea ${tileName(tile)} en la consola. {key, toAdvice} devuelve el cursor a esa casilla.`,
  enterCashOut: () => 'Retírate en la consola y {press, cashedOut}.',
  targetInHand: (amount) =>
    `Cobra: así llegas a ${SPANISH.number(amount)} y alcanzas tu meta. Luego {press, cashedOut}.`,
  acceptLevel: (level) => `{Press, toAdvice} para jugarlo en el nivel ${level}.`,
  acceptAnyLevel: () => 'Si es de otro juego, {press, toAdvice} para jugarlo con cualquier nivel.',
  suspectClues: (lines) => `Revisa ${linesNamed(lines, 'o')}.`,
  sessionField: (field) =>
    ({
      coins: 'Escribe las monedas que tienes en el Monedero y pulsa Enter.',
      level: 'Escribe el nivel del tablero que tienes en la consola.',
      streak: 'Escribe cuántas rondas seguidas llevas volteando 8 o más casillas sin Voltorb.',
      target: 'Escribe cuántas monedas quieres juntar, o elige un premio con ← →.',
    })[field],
  badAmount: (least, most) => `Escribe un número entero de ${least} a ${SPANISH.number(most)}.`,
  roundsToTarget: (amount, count) =>
    `Te faltan ${SPANISH.number(amount)}: ${count === 1 ? 'una ronda' : `unas ${count} rondas`} si sigues al entrenador.`,
  levelSet: (level) =>
    level
      ? `El tablero es de nivel ${level}.`
      : 'Cualquier nivel: todos los tableros que cuadran son igual de probables.',
  pasteIsNotClues: () => 'No se pegó nada: deben ser hasta diez indicadores, como 6/1 3/2 5/0.',
  tooManyAnswers: (count) => `El asistente guarda hasta ${count} respuestas. Quita una o empieza de cero.`,
  cluesMissing: () => 'Primero escribe los diez indicadores.',
  nothingToUndo: () => 'No hay ninguna casilla que deshacer.',
  boardOver: (ending, amount) => {
    const result = {
      won: `¡Tablero despejado: ${coins(amount)}!`,
      lost: 'Un Voltorb: sin monedas.',
      cashedOut: `Cobraste ${coins(amount)}.`,
    }[ending];
    return `${result} Copia el siguiente o {press, newBoard}.`;
  },
  askTile,
  askPaste: () => 'Ningún tablero de este nivel cuadra con lo pegado. ¿Anotarlo igual?',
  certainEntered: (entered) =>
    `Ahora voltea en tu consola${entered.length > 1 ? ', en este orden' : ''}: ${entered.map(tileName).join(' ')}.`,
  nothingCertain: () => 'Ninguna casilla boca abajo tiene un número seguro.',
  askNewBoard: () => '¿Borrar este tablero y empezar otro?',
  typeAnswer: () => 'Prueba el intento y escribe la respuesta que te den.',
  correctAnswer: () => 'Escribe la respuesta correcta en lugar de esta, o quítala.',
  badAnswer: () => 'error! Escribe los Toques y luego las Famas, como 21. Otro intento va delante.',
  answerContradicts: (wrongAnswers) => {
    if (wrongAnswers.length === 0)
      return 'Ningún secreto cuadra: hay más de una respuesta errónea. Elige una con {key, pickAnswer}.';
    const numbers = wrongAnswers.map((index) => index + 1);
    return `Ningún secreto cuadra. Basta corregir la respuesta ${SPANISH.listed(numbers, 'o')}: elígela con {key, pickAnswer}.`;
  },
  secretCracked: (secret) => `Resuelto: el secreto es ${secret}. {Press, clearAnswers} para otra partida.`,
  askClearAnswers: () => '¿Borrar estas respuestas y empezar otra partida?',
};
