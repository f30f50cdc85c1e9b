import { tileName } from '../../../engines/voltorb/board.ts';
import type * as english from '../en/review.ts';
import { SPANISH } from '../formats.ts';
import { coach } from './coach.ts';
import { coins } from './voltorb.ts';

const { decimal, percent, points } = SPANISH;

export const review: typeof english.review = {
  title: 'Repaso',
  move: (number, total) => `Jugada ${number} de ${total}`,
  played: 'Volteaste',
  risk: 'Su riesgo',
  best: 'La mejor',
  chance: 'Prob. ganar',
  givenAway: 'Perdiste',
  points: (chance) => `${points(chance)} pt`,
  verdict: 'Veredicto',
  skill: 'Habilidad',
  luck: 'Suerte',
  notProven: 'No todo demostrado.',
  skillOf: ({ startChance, givenAway, proven }) =>
    `Sin errores se gana ${proven ? `el ${percent(startChance)}` : `al menos el ${percent(startChance, Math.floor)}`} de las veces. ${givenAway > 0 ? `Tus casillas restaron ${points(givenAway)} puntos` : 'Tus casillas no restaron nada'}.`,
  luckOf: ({ ending, survival, lastRisk }) => {
    if (ending === 'lost') return `La casilla fatal tenía un riesgo del ${percent(lastRisk)}.`;
    return survival === 1
      ? 'No hizo falta: todas tus jugadas eran seguras.'
      : `Riesgos como los tuyos salen bien el ${percent(survival)} de las veces.`;
  },
  secretsBefore: 'Secretos posibles antes',
  secretsAfter: 'Secretos posibles después',
  leavesOnAverage: 'Quedarían, en promedio,',
  yourGuess: (guess) => `con tu ${guess}`,
  mastersGuess: (guess) => `con el ${guess} del maestro`,
  guessSkill: (share) => `Tus intentos fueron un ${percent(share)} tan informativos como los del maestro.`,
  guessLuck: (bits) =>
    `Las respuestas redujeron los secretos ${decimal(2 ** Math.abs(bits))} veces ${bits >= 0 ? 'más' : 'menos'} de lo esperable.`,
};

export const reviewSayings: typeof english.reviewSayings = {
  reviewing: (done, total) => `El entrenador está repasando tus jugadas: ${done} de ${total}.`,
  flipJudged: ({ risk, givenAway, best, proven }) => {
    if (risk === 0) return 'Una casilla segura: sin riesgo y sin perder nada.';
    if (givenAway === 0)
      return proven ? 'No había ninguna jugada mejor.' : 'El entrenador no encontró ninguna jugada mejor.';
    return `${tileName(best)} era mejor: perdiste ${proven ? '' : 'unos '}${points(givenAway)} puntos de probabilidad de ganar.`;
  },
  roundJudged: ({ ending, playedWell, survival }) =>
    ({
      won: playedWell
        ? survival < 0.5
          ? 'Bien jugado, y la suerte también ayudó.'
          : 'Una victoria por mérito propio.'
        : 'Ganaste con suerte: había jugadas mejores.',
      lost: playedWell ? 'Mala suerte: jugaste bien.' : 'No fue solo mala suerte: había jugadas mejores.',
      cashedOut: playedWell ? 'Elegiste bien tus casillas.' : 'Te salvó la suerte: había jugadas mejores.',
    })[ending],
  guessFitted: (guess) => `${guess} no contradecía ninguna respuesta anterior: podía ser el secreto.`,
  guessRuledOut: (guess, attempt) => `${guess} contradecía la respuesta ${attempt}, así que no podía ser el secreto.`,
  gameJudged: ({ playedWell, fortune }) =>
    `${playedWell ? 'Buenos intentos' : 'Había intentos mejores'}, y ${{ lucky: 'la suerte te acompañó', even: 'la suerte no influyó', unlucky: 'la suerte te dio la espalda' }[fortune]}.`,
  cashOutJudged: (amount, advice) =>
    advice.best === 'cash-out'
      ? `Cobrar ${advice.proven ? 'era' : 'parece'} lo mejor para sumar monedas.`
      : `Cobraste ${coins(amount)}; seguir habría dado ${coach.value('coins', advice)} en promedio.`,
};
