import { tileName } from '../../../engines/voltorb/board.ts';
import type { Advice } from '../../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { Milestone, Reason } from '../../../engines/voltorb/coach/reason.ts';
import type { PositionProblem } from '../../../engines/voltorb/coach/study.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/coach.ts';
import { SPANISH } from '../formats.ts';
import { coinsLost, lineName } from './voltorb.ts';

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
const atMost = (goal: Goal, advice: Advice): string => `como máximo ${worth(goal, advice.upper, Math.ceil)}`;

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
      return `${flip} (riesgo: ${percent(why.risk)}): no es 2 ni 3, pero ${milestone(why.toward)}.`;
    case 'holdBack':
      return `${flip} y deja ${tileName(why.last)} para el final: ganar sin voltear 8 corta la racha.`;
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
      return `Revisa ${lineName(what.line)}: cinco casillas no pueden sumar ${what.clue.sum} con ${what.clue.voltorbs} Voltorb.`;
    case 'sumsDiffer':
      return `Las filas suman ${what.rows}, pero las columnas, ${what.columns}.`;
    case 'voltorbsDiffer':
      return `Las filas tienen ${what.rows} Voltorb, pero las columnas, ${what.columns}.`;
    case 'otherLevels':
      return `Estos indicadores solo cuadran con ${what.levels.length === 1 ? 'el nivel' : 'los niveles'} ${SPANISH.listed(what.levels)}.`;
    case 'tilesBreakLine':
      return `Las casillas volteadas de ${lineName(what.line)} no cuadran con su indicador, ${what.clue.sum}/${what.clue.voltorbs}.`;
    case 'tilesFitNothing':
      return 'Los indicadores son posibles, pero no con esas casillas en este nivel.';
    case 'neverDealt':
      return 'Estos indicadores solo cuadran con tableros que el cartucho nunca reparte.';
    case 'noBoard':
      return 'Los totales coinciden, pero ningún tablero cumple los diez indicadores.';
    case 'exploded':
      return 'Hay un Voltorb boca arriba, así que la ronda terminó.';
    case 'cleared':
      return 'El tablero ya está despejado: todos los 2 y los 3 están boca arriba.';
  }
}

export const coach: typeof english.coach = {
  odds: 'Riesgo',

  legend: ['% riesgo de Voltorb', '✓ segura', '+ quizá un 2 o un 3', '  sin +: ni 2 ni 3'],
  gridLegend: '% riesgo de Voltorb, + quizá un 2 o un 3, - ni 2 ni 3, * la mejor, [1] volteada',
  goalNames: {
    career: 'A la larga',
    win: 'Para ganar',
    coins: 'Por las monedas',
    keep: 'Por el nivel',
    streak: 'Por la racha',
  },
  forecast: (goal, chance, coins) =>
    ({
      career: `Ganas el ${chance} de las veces. Promedio: ${coins} monedas.`,
      coins: `Ganas el ${chance} de las veces. Promedio: ${coins} monedas.`,
      win: `Ganas el ${chance} de las veces.`,
      keep: `Conservas el nivel el ${chance} de las veces.`,
      streak: `Alargas la racha el ${chance} de las veces.`,
    })[goal],
  isBest: '★ La mejor jugada',
  seemsBest: '★ Parece la mejor',
  asGood: 'Tan buena como ★',
  seemsAsGood: 'Parece igual que ★',
  costsCoins: (about, amount) => `Cuesta ${about}${coinsLost(amount)}`,
  costCountsLater: 'a la larga',
  chanceFallsTo: (chance) => `Tu probabilidad baja al ${chance}`,
  notProven: 'la mejor hasta ahora',
  move: (best) => (best === 'cash-out' ? 'Cobra' : `Voltea ${tileName(best)}`),
  valueInFull: (goal, advice) =>
    `${GOALS[goal]}: ${value(goal, advice)}${advice.proven ? ' (valor demostrado)' : `, ${atMost(goal, advice)}`}.`,
  proven: 'no hay otra mejor',
  noMoreSteps: 'Ninguna línea dice nada más.',
  searching: 'buscando',
  foreign: 'No cuenta el nivel',
  tryAnyLevel: (name) => `Si el tablero es de otro juego, pon any en ${name}.`,
  badClues: (name, text) =>
    `${name} es «${excerpt(text, 40)}», pero deben ser cinco indicadores suma/Voltorb, como 6/1,3/2,5/0,5/1,5/2.`,
  badKnown: (name, text) =>
    `${name} es «${excerpt(text, 40)}», pero deben ser cinco filas de puntos y números, como ....1-....1-11111-....1-....3.`,
};

export const coachSayings: typeof english.coachSayings = {
  coachMode: (mode) =>
    ({
      off: 'Entrenador apagado.',
      odds: 'Cada casilla muestra su riesgo, y + si puede pagar. Otra «{key, coach}» da un consejo.',
      advice: 'Consejo activado: ★ señala la mejor jugada.',
    })[mode],
  goalChosen: (goal) =>
    ({
      career: 'Objetivo: más monedas a la larga. También cuentan el nivel y la racha.',
      win: 'Objetivo: despejar este tablero, cueste lo que cueste.',
      coins: 'Objetivo: sacarle más monedas a este tablero, cobrando si conviene.',
      keep: 'Objetivo: no bajar de nivel.',
      streak: 'Objetivo: alargar la racha, volteando 8 o más casillas sin Voltorb.',
    })[goal],
  thinking: () => 'Buscando la mejor jugada…',
  positionProblem: problem,
  boardsFit: (boards) => `${counted(boards, 'tablero cuadra', 'tableros cuadran')} con lo que está a la vista.`,
  foreignBoard: (boards) =>
    `Tablero no estándar: los ${SPANISH.number(boards)} posibles se suponen igual de probables.`,
  reason,
};
