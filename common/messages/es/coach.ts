import { lineLabel, tileName } from '../../../engines/voltorb/board.ts';
import type { Advice } from '../../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { Milestone, Reason } from '../../../engines/voltorb/coach/reason.ts';
import type { PositionProblem } from '../../../engines/voltorb/coach/study.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/coach.ts';
import { SPANISH } from '../formats.ts';
import { coins, lineName } from './voltorb.ts';

const { counted, percent, worth } = SPANISH;
const GOALS: Record<Goal, string> = {
  career: 'Monedas en promedio, más lo que valen el nivel y la racha siguientes',
  win: 'Prob. de ganar',
  coins: 'Monedas en promedio',
  keep: 'Prob. de conservar el nivel',
  streak: 'Prob. de sumar a la racha',
};

const value = (goal: Goal, advice: Advice): string =>
  advice.proven ? worth(goal, advice.value) : `al menos ${worth(goal, advice.value, Math.floor)}`;
const atMost = (goal: Goal, advice: Advice): string => `como mucho ${worth(goal, advice.upper, Math.ceil)}`;

function milestone({ aim, flips, level }: Milestone): string {
  const more = `con ${flips === 1 ? 'una' : flips} más`;
  return aim === 'level' ? `${more} conservas el nivel ${level}` : `${more} alargas la racha`;
}

function reason(why: Reason): string {
  if (why.kind === 'cashOut') {
    if (!why.proven) return 'Cobra: por ahora no aparece ninguna forma de seguir que valga más.';
    return why.protects === 'streak'
      ? 'Cobra: no vale la pena arriesgar la racha.'
      : 'Cobra: seguir vale menos que las monedas que ya tienes.';
  }
  const tile = tileName(why.tile);
  const flip = 'proven' in why && !why.proven ? `Quizá ${tile}` : `Voltea ${tile}`;
  switch (why.kind) {
    case 'safe':
      return `${flip}: no puede ser un Voltorb, y quizá esconda un 2 o un 3.`;
    case 'sureOne':
      return `${flip}: seguro que es un 1, ${why.toward ? `y ${milestone(why.toward)}` : 'así que no arriesgas nada'}.`;
    case 'counts':
      return `${flip} (riesgo: ${percent(why.risk)}): no paga, pero ${milestone(why.toward)}.`;
    case 'holdBack':
      return `${flip} y deja ${tileName(why.last)} para el final: ganar con menos de 8 corta la racha.`;
    case 'firstCoin':
      return `${flip}: no multiplica, pero un 1 te da una moneda que cobrar.`;
    case 'safest':
      return `${flip}: es la casilla útil con menos riesgo (${percent(why.risk)}).`;
    case 'tellsMore':
      return `${flip} (riesgo: ${percent(why.risk)}): ${tileName(why.safer)} es más segura, pero ${tile} ${why.proven ? 'compensa' : 'parece compensar'}.`;
  }
}

function problem(what: PositionProblem): string {
  switch (what.kind) {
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

  legend: ['% riesgo de Voltorb', '✓ segura', '+ quizá un 2 o un 3', '  sin +, no paga'],
  gridLegend: '% riesgo de Voltorb, + quizá un 2 o un 3, - ni 2 ni 3, * la mejor, [1] volteada',
  goalNames: {
    career: 'A la larga',
    win: 'Para despejarlo',
    coins: 'Por las monedas',
    keep: 'Por el nivel',
    streak: 'Por la racha',
  },
  forecast: { clears: 'Despejas', keepsLevel: 'No bajas', addsToStreak: 'Sumas racha', coins: 'Pago medio' },
  besideBest: 'Ante ★',
  isBest: 'es esta',
  asGood: 'igual',
  notProven: 'sin demostrar',
  move: (best) => (best === 'cash-out' ? 'Cobra' : `Voltea ${tileName(best)}`),
  valueInFull: (goal, advice) =>
    `${GOALS[goal]}: ${value(goal, advice)}${advice.proven ? ' (valor demostrado)' : `, ${atMost(goal, advice)}`}.`,
  proven: 'demostrado',
  noMoreSteps: 'Ninguna línea dice nada más.',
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
    '+ y - cambian el nivel. Copia cada pista tal cual: 061 es suma 6 con 1 Voltorb. Con s anotas tus monedas y una meta.',
  howToCorrect: '¿Un error? u deshace la última casilla, Tab lleva a las pistas, y + y - cambian el nivel.',
  session: 'Sesión',
  fields: { coins: 'Monedas', level: 'Nivel', streak: 'Racha', target: 'Meta' },
  noTarget: 'ninguna',
  payouts: 'Lo que pagaron los últimos tableros',
  noPayouts: 'Termina un tablero y aparecerá aquí.',
  thisBoard: 'Este tablero',
  reached: '¡lograda!',
  rounds: (rounds) => `≈${counted(rounds, 'ronda', 'rondas')}`,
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
    ({
      career: 'Objetivo: más monedas a la larga. También cuentan el nivel y la racha.',
      win: 'Objetivo: despejar este tablero, cueste lo que cueste.',
      coins: 'Objetivo: sacarle más monedas a este tablero, cobrando si conviene.',
      keep: 'Objetivo: no bajar de nivel.',
      streak: 'Objetivo: terminar con 8 casillas volteadas y sin Voltorb, por la racha.',
    })[goal],
  typeHint: (line) => `Escribe la pista de ${lineName(line)}: la suma y luego los Voltorb.`,
  thinking: () => 'Buscando la mejor jugada…',
  enterTile: (tile) => `Voltea ${tileName(tile)} en la consola y pulsa aquí lo que salió.`,
  enterCashOut: () => 'Retírate en la consola y pulsa c.',
  targetInHand: (amount) => `Cobra: así llegas a ${SPANISH.number(amount)} y alcanzas tu meta. Luego pulsa c.`,
  acceptLevel: (level) => `Pulsa Enter para jugarlo en el nivel ${level}.`,
  suspectHints: (lines) => `El error puede estar en: ${lines.map(lineLabel).join(', ')}.`,
  sessionField: (field) =>
    ({
      coins: 'Escribe las monedas que tienes en el Monedero y pulsa Enter.',
      level: 'Escribe el nivel del tablero que tienes en la consola.',
      streak: 'Escribe cuántas rondas seguidas llevas con 8 casillas o más y sin Voltorb.',
      target: 'Escribe cuántas monedas quieres juntar, o elige un premio con ← →.',
    })[field],
  badAmount: (least, most) => `Escribe un número entero de ${least} a ${SPANISH.number(most)}.`,
  roundsToTarget: (amount, count) =>
    `Te faltan ${SPANISH.number(amount)}: ${count === 1 ? 'una ronda' : `unas ${count} rondas`} si juegas a la larga.`,
  levelSet: (level) => `El tablero es de nivel ${level}.`,
  pasteIsNotHints: () => 'No se pegó nada: deben ser hasta diez pistas, como 6/1 3/2 5/0.',
  tooManyAnswers: (count) => `El asistente guarda hasta ${count} respuestas. Quita una o empieza de cero.`,
  hintsMissing: () => 'Primero escribe las diez pistas.',
  nothingToUndo: () => 'No hay ninguna casilla que deshacer.',
  positionProblem: problem,
  boardOver: (ending, amount) =>
    `${{ won: `¡Tablero despejado: ${coins(amount)}!`, lost: 'Un Voltorb: sin monedas.', cashedOut: `Cobraste ${coins(amount)}.` }[ending]} Pulsa n para el siguiente.`,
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
