import { tileName } from '../../../engines/voltorb/board.ts';
import type * as english from '../en/review.ts';
import { SPANISH } from '../formats.ts';
import { scored } from './toque.ts';

const { decimal, percent, cost } = SPANISH;

export const review: typeof english.review = {
  title: 'Repaso',
  move: (number, total) => `Jugada ${number} de ${total}`,
  played: 'Jugaste',
  risk: 'Su riesgo',
  best: 'Lo mejor',
  cost: 'Costó',
  cashOut: 'cobrar',
  mistakes: {
    deadLine: 'Línea agotada',
    safeMissed: 'Había una segura',
    freeFlips: 'Quedaban unos gratis',
    needlessRisk: 'Riesgo innecesario',
    badCashOut: 'Cobro a destiempo',
  },
  verdict: 'Veredicto',
  skill: 'Habilidad',
  luck: 'Suerte',
  notProven: 'No todo demostrado.',
  skillOf: ({ givenAway }, goal) =>
    givenAway > 0
      ? `Tus errores te costaron ${cost(goal, givenAway)}${goal === 'career' ? ' a la larga' : ''}.`
      : 'No cometiste ningún error.',
  luckOf: ({ ending, survival, lastRisk }) => {
    if (ending === 'lost') return `La casilla fatal tenía un riesgo del ${percent(lastRisk)}.`;
    return survival === 1
      ? 'No hizo falta: todas tus jugadas eran seguras.'
      : `Tenías un ${percent(survival)} de probabilidad de no dar con un Voltorb.`;
  },
  secretsBefore: 'Secretos posibles antes',
  secretsAfter: 'Secretos posibles después',
  leavesOnAverage: 'Quedarían, en promedio,',
  yourGuess: (guess) => `con tu ${guess}`,
  mastersGuess: (guess) => `con el ${guess} del maestro`,
  guessSkill: (share) => `Tus intentos revelaron el ${percent(share)} de lo que habrían revelado los del maestro.`,
  guessLuck: (bits) =>
    `Las respuestas ${bits >= 0 ? 'te favorecieron' : 'no te ayudaron'}: lo normal era que quedaran ${decimal(2 ** Math.abs(bits))} veces ${bits >= 0 ? 'más' : 'menos'} secretos.`,
};

export const reviewSayings: typeof english.reviewSayings = {
  reviewing: (done, total) => `El entrenador está repasando tus jugadas: ${done} de ${total}.`,
  moveJudged: ({ move, risk, givenAway, best, proven }, goal) => {
    if (givenAway > 0)
      return `${proven ? 'Era' : 'Parece'} mejor ${best === 'cash-out' ? 'cobrar' : tileName(best)}: costó ${proven ? '' : '≈'}${cost(goal, givenAway)}${goal === 'career' ? ', contando las rondas futuras' : ''}.`;
    if (risk === 0 && move !== 'cash-out') return 'Una casilla segura: sin riesgo y sin perder nada.';
    return proven ? 'No había ninguna jugada mejor.' : 'El entrenador no encontró ninguna jugada mejor.';
  },
  worstMove: (step, { move, givenAway, proven }, goal) =>
    `La peor fue la jugada ${step + 1}, ${move === 'cash-out' ? 'cobrar' : tileName(move)}: costó ${proven ? '' : 'cerca de '}${cost(goal, givenAway)}.`,
  roundJudged: ({ ending, playedWell, survival }) =>
    ({
      won: playedWell
        ? survival < 0.5
          ? 'Bien jugado, y la suerte también ayudó.'
          : 'Una victoria por mérito propio.'
        : 'Ganaste, pero había jugadas mejores.',
      lost: playedWell ? 'Mala suerte: jugaste bien.' : 'No fue solo mala suerte: había jugadas mejores.',
      cashedOut: playedWell ? 'Bien jugado, y cobraste a tiempo.' : 'Salvaste las monedas, pero había jugadas mejores.',
    })[ending],
  guessFitted: (guess) => `${guess} no contradecía ninguna respuesta anterior: podía ser el secreto.`,
  guessRuledOut: (guess, { index, clue, wouldBe }) =>
    `${guess} no podía ser el secreto: de serlo, el intento ${index + 1} (${clue.guess}) habría dado ${scored(wouldBe)}, y no ${clue.toques} y ${clue.famas}.`,
  gameJudged: ({ playedWell, fortune }) =>
    `${playedWell ? 'Buenos intentos' : 'Había intentos mejores'}, y ${{ lucky: 'la suerte te acompañó', even: 'la suerte no influyó', unlucky: 'la suerte te dio la espalda' }[fortune]}.`,
};
