import { tileName } from '../../../engines/voltorb/board.ts';
import { type CostParts, type Share, sharesOf } from '../../../engines/voltorb/coach/cost.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { TileRisk } from '../../../engines/voltorb/coach/safer.ts';
import { riskText } from '../../wording/odds.ts';
import type * as english from '../en/review.ts';
import { capitalised, SPANISH } from '../formats.ts';
import { scored } from './toque.ts';
import { lineName } from './voltorb.ts';

const { counted, listed, percent, cost, partOfCost } = SPANISH;

const guesses = (average: number): string => average.toFixed(2).replace('.', ',');

const STAKES = { round: 'en esta ronda', level: 'por el nivel', streak: 'por la racha' };
const CHANCES = { win: 'despejar el tablero', keep: 'conservar el nivel', streak: 'alargar la racha' };

function coinsLost(goal: Goal, givenAway: number, parts: CostParts | null, proven: boolean): string {
  const total = `${proven ? '' : 'unas '}${cost(givenAway)} monedas en promedio`;
  if (goal !== 'career') return `${total} en esta ronda`;
  if (!parts) return `${total}, contando el nivel y la racha`;
  const shares = sharesOf(givenAway, parts);
  if (shares.length === 1) return `${total}, todas ${STAKES[shares[0].stake]}`;
  const named = (some: readonly Share[], verb = ''): string =>
    listed(some.map(({ stake, coins }) => `${partOfCost(Math.abs(coins))} ${verb}${STAKES[stake]}`));
  const gains = shares.filter(({ coins }) => coins < 0);
  return `${total}: ${named(shares.filter(({ coins }) => coins >= 0))}${gains.length > 0 ? `, menos ${named(gains, 'a favor ')}` : ''}`;
}

const crowdsOf = ({ crowds }: TileRisk): string =>
  listed(crowds.map(({ voltorbs, hidden }) => `${voltorbs}\u00a0de\u00a0${hidden}`));

export const review: typeof english.review = {
  title: 'Repaso',
  move: (number, total) => `Jugada ${number} de ${total}`,
  played: 'Jugaste',
  risk: 'Su riesgo',
  best: 'Lo mejor',
  cost: 'Costó',
  inCoins: (amount) => `${amount} monedas`,
  cashOut: 'cobrar',
  mistakes: {
    deadLine: 'Línea agotada',
    safeMissed: 'Había una segura',
    freeFlips: 'Quedaba un 1 seguro',
    needlessRisk: 'Riesgo innecesario',
    badCashOut: 'No convenía cobrar',
  },
  verdict: 'Veredicto',
  skill: 'Habilidad',
  luck: 'Suerte',
  notProven: 'Hasta donde pudo ver el entrenador.',
  clearedEarly: 'Despejar el tablero sin voltear 8 casillas corta la racha.',
  skillOf: ({ mistakes, givenAway, parts, proven }, goal) => {
    if (mistakes === 0) return 'Ningún error.';
    return goal === 'career' || goal === 'coins'
      ? `${counted(mistakes, 'error costó', 'errores costaron')} ${coinsLost(goal, givenAway, parts, proven)}.`
      : `${counted(mistakes, 'error', 'errores')}.`;
  },
  luckOf: ({ ending, survival, lastRisk }) => {
    if (ending === 'lost') return `La casilla fatal tenía un riesgo del ${percent(lastRisk)}.`;
    return survival === 1
      ? 'No hizo falta: todas tus jugadas eran seguras.'
      : `Tenías un ${percent(survival)} de probabilidad de esquivar los Voltorb.`;
  },
  secretsBefore: 'Secretos posibles antes',
  secretsAfter: 'Secretos posibles después',
  leavesOnAverage: 'Quedarían, en promedio,',
  yourGuess: (guess) => `con tu ${guess}`,
  mastersGuess: (guess) => `con el ${guess} del maestro`,
  guessesToFinish: 'Intentos para terminar, en promedio,',
  withYours: (guess) => `con tu ${guess}`,
  withBest: (guess) => `con el mejor, ${guess}`,
  extraGuesses: 'Diferencia',
  guesses,
  guessesCost: ({ priced, extra }, made) => {
    const which =
      priced === made ? 'Tus intentos' : priced === 1 ? 'Tu último intento' : `Tus últimos ${priced} intentos`;
    return extra === 0
      ? `${which} no se ${priced === 1 ? 'podía' : 'podían'} mejorar.`
      : `${which} ${priced === 1 ? 'alargó' : 'alargaron'} la partida ${guesses(extra)} intentos en promedio.`;
  },
  guessSkill: (share) => `Tus intentos revelaron el ${percent(share)} de lo que habrían revelado los del maestro.`,
  tooFewGuesses: 'Muy pocos intentos para saberlo.',
  guessLuck: ({ luck, fortune }) =>
    fortune === 'even'
      ? 'Las respuestas descartaron tantos secretos como es normal.'
      : `Las respuestas descartaron ${luck >= 0 ? 'más' : 'menos'} secretos de lo normal.`,
};

export const reviewSayings: typeof english.reviewSayings = {
  reviewing: (done, total) => `El entrenador está repasando tus jugadas: ${done} de ${total}.`,
  moveJudged: ({ move, risk, givenAway, parts, best, proven }, goal, chanceBefore) => {
    if (givenAway > 0) {
      const better = `${proven ? 'Era' : 'Parece'} mejor ${best === 'cash-out' ? 'cobrar' : tileName(best)}`;
      return goal === 'career' || goal === 'coins'
        ? `${better}. Costó ${coinsLost(goal, givenAway, parts, proven)}.`
        : `${better}. Tu probabilidad de ${CHANCES[goal]} bajó del ${percent(chanceBefore, Math.ceil)} al ${percent(chanceBefore - givenAway, Math.floor)}.`;
    }
    if (risk === 0 && move !== 'cash-out') return 'Una casilla segura: sin riesgo y sin perder nada.';
    return proven ? 'No había ninguna jugada mejor.' : 'El entrenador no encontró ninguna jugada mejor.';
  },
  worstMove: (step, move) =>
    `La peor fue la jugada ${step + 1}, ${move === 'cash-out' ? 'cobrar' : tileName(move)}. {Press, nextMistake} para ir a cada error.`,
  safer: ({ safer, riskier, countShowsIt }) => {
    const [one, other] = [tileName(safer.tile), tileName(riskier.tile)];
    const claim = `${one} es más segura que ${other}: ${riskText(safer.risk)} de riesgo contra ${riskText(riskier.risk)}.`;
    if (safer.risk === 0) return claim;
    return countShowsIt
      ? `${claim} En su fila y su columna son Voltorb ${crowdsOf(safer)} tapadas; en las de ${other}, ${crowdsOf(riskier)}.`
      : `${claim} No se ve contando los Voltorb de sus filas y columnas: hacen falta los demás indicadores.`;
  },
  sheltered: (shelter) =>
    shelter.kind === 'likelyPays'
      ? `${capitalised(lineName(shelter.line))} aún esconde un 2 o un 3 y, por las líneas que la cruzan, lo más probable es que esté en ${tileName(shelter.tile)} (${riskText(shelter.chance)}), que así no sería Voltorb.`
      : `${capitalised(lineName(shelter.line))} tiene ${shelter.suspects.length} Voltorb, y las líneas que la cruzan apuntan a ${listed(shelter.suspects.map(({ tile, risk }) => `${tileName(tile)} (${riskText(risk)})`))} más que a ${tileName(shelter.tile)}.`,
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
  guessRuledOut: (guess, { index, entry, wouldBe }) =>
    `${guess} no podía ser el secreto: el intento ${index + 1} (${entry.guess}) habría dado ${scored(wouldBe)}, pero dio ${scored(entry)}.`,
  guessWasWeak: (share) => `Un intento débil: revela el ${percent(share)} de lo que revela el del maestro.`,
  guessCostMuch: ({ extra, bestGuess }) =>
    `Un intento débil: cuesta ${guesses(extra)} intentos más que ${bestGuess}, en promedio.`,
  guessCostLittle: ({ extra, bestGuess }) =>
    extra === 0
      ? 'Ningún intento descubre antes el secreto, en promedio.'
      : `Casi tan bueno como el mejor, ${bestGuess}.`,
  guessCostsMore: ({ extra, bestGuess }) =>
    `Ese cuesta ${guesses(extra)} intentos más que ${bestGuess}, en promedio. Prueba otro.`,
  weakGuesses: (count) =>
    `Hubo ${counted(count, 'intento débil', 'intentos débiles')}. {Press, nextMistake} para ${count === 1 ? 'repasarlo' : 'repasarlos'}.`,
  gameTooShort: () => 'La partida fue demasiado corta para dar un veredicto.',
  gameJudged: ({ playedWell, fortune }) =>
    `${playedWell ? 'Buenos intentos' : 'Había intentos mejores'}, y ${{ lucky: 'la suerte te acompañó', even: 'la suerte no influyó', unlucky: 'la suerte te dio la espalda' }[fortune]}.`,
};
