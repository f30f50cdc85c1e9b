import { tileName } from '../../../engines/voltorb/board.ts';
import type { Advice } from '../../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { Reason } from '../../../engines/voltorb/coach/reason.ts';
import type { PositionProblem } from '../../../engines/voltorb/coach/study.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/coach.ts';
import { SPANISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { counted, percent, worth } = SPANISH;
const GOALS: Record<Goal, string> = { win: 'Prob. de ganar', coins: 'Monedas en promedio' };

const value = (goal: Goal, advice: Advice): string =>
  advice.proven ? worth(goal, advice.value) : `al menos ${worth(goal, advice.value, Math.floor)}`;
const atMost = (goal: Goal, advice: Advice): string => `como mucho ${worth(goal, advice.upper, Math.ceil)}`;

function reason(why: Reason): string {
  switch (why.code) {
    case 'cashOut':
      return why.proven
        ? 'Cobra: seguir vale menos que las monedas que ya tienes.'
        : 'Cobra: por ahora no aparece ninguna forma de seguir que valga más.';
    case 'safe':
      return `Voltea ${tileName(why.tile)}: no puede ser un Voltorb, y quizá esconda un 2 o un 3.`;
    case 'firstCoin':
      return `Voltea ${tileName(why.tile)}: no multiplica, pero un 1 te da una moneda que cobrar.`;
    case 'safest':
      return `Voltea ${tileName(why.tile)}: es la casilla útil con menos riesgo (${percent(why.risk)}).`;
    case 'tellsMore':
      return `Voltea ${tileName(why.tile)}: arriesga más que ${tileName(why.safer)} (un ${percent(why.risk)}), pero lo que sigue lo compensa.`;
  }
}

function problem(what: PositionProblem): string {
  switch (what.code) {
    case 'impossibleLine':
      return `La pista de ${lineName(what.line)} es imposible: cinco casillas no suman ${what.hint.sum} con ${what.hint.voltorbs} Voltorb.`;
    case 'sumsDiffer':
      return `Las filas suman ${what.rows}, pero las columnas, ${what.columns}.`;
    case 'voltorbsDiffer':
      return `Las filas tienen ${what.rows} Voltorb, pero las columnas, ${what.columns}.`;
    case 'otherLevels':
      return `Estas pistas solo cuadran con ${what.levels.length === 1 ? 'el nivel' : 'los niveles'} ${SPANISH.listed(what.levels)}.`;
    case 'tilesBreakLine':
      return `Las casillas volteadas de ${lineName(what.line)} no cuadran con su pista, ${what.hint.sum}/${what.hint.voltorbs}.`;
    case 'tilesFitNothing':
      return 'Las pistas son posibles, pero ningún tablero del nivel tiene esas casillas.';
    case 'neverDealt':
      return 'Estas pistas solo cuadran con tableros que el cartucho nunca reparte.';
    case 'noBoard':
      return 'Los totales coinciden, pero ningún tablero cumple las diez pistas a la vez.';
    case 'exploded':
      return 'Hay un Voltorb boca arriba, así que la ronda terminó.';
    case 'cleared':
      return 'El tablero ya está despejado: todos los 2 y los 3 están boca arriba.';
  }
}

export const coach: typeof english.coach = {
  odds: 'Riesgo',
  advice: 'Consejo',
  legend: ['% riesgo de Voltorb', '✓ segura', '+ quizá un 2 o un 3', '  sin +, O o 1'],
  gridLegend: '% riesgo de Voltorb, + quizá un 2 o un 3, - ni 2 ni 3, * la mejor, [1] volteada',
  goals: GOALS,
  move: (best) => (best === 'cash-out' ? 'Cobra' : `Voltea ${tileName(best)}`),
  value,
  atMost,
  valueInFull: (goal, advice) =>
    `${GOALS[goal]}: ${value(goal, advice)}, ${advice.proven ? 'demostrado' : atMost(goal, advice)}.`,
  proven: 'demostrado',
  searching: 'buscando',
  foreign: 'Ajeno: pesos iguales',
  problem,
  badHints: (name, text) =>
    `${name} es «${excerpt(text, 40)}», pero deben ser cinco pistas suma/Voltorb, como 6/1,3/2,5/0,5/1,5/2.`,
  badKnown: (name, text) =>
    `${name} es «${excerpt(text, 40)}», pero deben ser cinco filas de puntos y números, como ....1-....1-11111-....1-....3.`,
};

export const assistant: typeof english.assistant = {
  title: 'Asistente',
  question: '¿A qué estás jugando?',
  about: {
    voltorb: 'Copia un tablero de tu consola y consulta la mejor jugada.',
    toque: 'Anota las respuestas de tu rival y recibe el próximo intento.',
  },
  howToType:
    'Elige el nivel con + y -. Luego copia cada pista como en el cartucho: la suma con dos dígitos y los Voltorb. 061 es una suma de 6 con 1 Voltorb.',
  howToCorrect: '¿Un error? u deshace la última casilla, Tab lleva a las pistas, y + y - cambian el nivel.',
  answers: 'Respuestas',
  nextGuess: 'Prueba ahora',
  theSecret: 'El secreto',
  howToAnswer:
    'Escribe los Toques y luego las Famas: 21 son 2 Toques y 1 Fama. Si probaste otro intento, ponlo delante: 12345\u00a021.',
  answerFor: (guess) => (guess ? `Toques y Famas de ${guess}` : 'Intento, Toques y Famas'),
};

export const coachSayings: typeof english.coachSayings = {
  coachMode: (mode) =>
    ({
      off: 'Entrenador desactivado.',
      odds: 'La ronda cuenta como asistida. Pulsa «a» otra vez para ver la mejor jugada.',
      advice: 'Consejo activado. Con g cambias su objetivo.',
    })[mode],
  goalChosen: (goal) =>
    ({ win: 'El objetivo es despejar el tablero.', coins: 'El objetivo es ganar más monedas, cobrando si conviene.' })[
      goal
    ],
  typeHint: (line) => `Escribe la pista de ${lineName(line)}: la suma y luego los Voltorb.`,
  enterTile: () => 'Voltea una casilla en el cartucho y pulsa aquí lo que salió.',
  levelSet: (level) => `El tablero es de nivel ${level}.`,
  pasteIsNotHints: () => 'No se pegó nada: deben ser hasta diez pistas, como 6/1 3/2 5/0.',
  tooManyAnswers: (count) => `El asistente guarda hasta ${count} respuestas. Quita una o empieza de cero.`,
  hintsMissing: () => 'Primero escribe las diez pistas.',
  nothingToUndo: () => 'No hay ninguna casilla que deshacer.',
  positionProblem: problem,
  boardOver: (how, level) =>
    `${how === 'cleared' ? '¡Tablero despejado!' : 'Un Voltorb.'} Pulsa n para el siguiente, de nivel ${level}.`,
  askNewBoard: () => '¿Borrar este tablero y empezar otro?',
  typeAnswer: () => 'Prueba el intento y escribe la respuesta que te den.',
  correctAnswer: () => 'Escribe la respuesta correcta en lugar de esta, o quítala.',
  badAnswer: () => 'error! Escribe los Toques y luego las Famas, como 21 o 12345 21.',
  answerContradicts: (answer) => `Ningún secreto cuadra con las respuestas 1 a ${answer}. Elige la errónea con ↑.`,
  secretCracked: (secret) => `Resuelto: el secreto es ${secret}. Ctrl-N empieza otra partida.`,
  askClearAnswers: () => '¿Borrar estas respuestas y empezar otra partida?',
  boardsFit: (boards) =>
    `${counted(boards, 'tablero cuadra', 'tableros cuadran')} con las pistas y las casillas volteadas.`,
  foreignBoard: (boards) =>
    `El cartucho no reparte este tablero: los ${SPANISH.number(boards)} que cuadran pesan igual.`,
  reason,
};
