import { tileName, VOLTORB } from '../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../engines/voltorb/coach/advice.ts';
import { GOAL_RULES } from '../../../engines/voltorb/coach/goals.ts';
import { riskText } from '../../wording/odds.ts';
import type * as english from '../en/review.ts';
import { SPANISH } from '../formats.ts';
import { aValue } from './deductions.ts';
import { scored } from './toque.ts';

const { counted, cost: coins } = SPANISH;
const nameOf = (move: BestMove): string => (move === 'cash-out' ? 'cobrar' : tileName(move));
const mistakesMade = (mistakes: number): string =>
  mistakes > 0 ? counted(mistakes, 'error', 'errores') : 'Ningún error';

export const review: typeof english.review = {
  title: 'Repaso',
  move: (number, total) => `Jugada ${number} de ${total}`,
  played: 'Jugaste',
  better: 'Era mejor',
  best: 'Entrenador',
  cashOut: 'cobrar',
  mistakes: {
    deadLine: 'Línea agotada',
    safeMissed: 'Había una segura',
    freeFlips: 'Quedaba un 1 seguro',
    wonEarly: 'Pocas volteadas',
    riskier: 'Un riesgo mayor',
    badCashOut: 'Convenía seguir',
    missedCashOut: 'Convenía cobrar',
  },
  verdict: 'Veredicto',
  skill: 'Habilidad',
  luck: 'Suerte',
  mistakesMade,
  skillOf: ({ mistakes, cost }, goal) =>
    mistakes > 0 && GOAL_RULES[goal].unit === 'coins'
      ? `${mistakesMade(mistakes)} ${mistakes > 1 ? 'costaron' : 'costó'} cerca de ${coins(cost)} moneda${cost < 1.5 ? '' : 's'}${goal === 'career' ? ', contando las rondas siguientes' : ''}.`
      : `${mistakesMade(mistakes)}.`,
  luckOf: ({ ending, survival, lastRisk }) => {
    if (ending === 'lost') return `La casilla fatal tenía un riesgo del ${riskText(lastRisk)}.`;
    return survival === 1
      ? 'No hizo falta: no corriste ningún riesgo.'
      : `Tenías un ${riskText(survival)} de probabilidad de esquivar los Voltorb.`;
  },
  secretsBefore: 'Secretos posibles antes',
  secretsAfter: 'Secretos posibles después',
  leavesOnAverage: 'Cuántos suelen quedar',
  yourGuess: (guess) => `tras tu ${guess}`,
  otherGuess: (guess, isMasters) => `tras ${isMasters ? `el ${guess} del maestro` : guess}`,
  guessSkill: (share) => `Tus intentos podían revelar el ${Math.round(100 * share)}% de lo que podían los del maestro.`,
  tooFewGuesses: 'Muy pocos intentos para decir más.',
  guessLuck: ({ fortune }) =>
    `Las respuestas descartaron ${{ lucky: 'más secretos de lo', even: 'tantos secretos como es', unlucky: 'menos secretos de lo' }[fortune]} normal.`,
};

export const reviewSayings: typeof english.reviewSayings = {
  reviewing: (done, total) => `El entrenador está repasando tus jugadas: ${done} de ${total}.`,
  mistake: (fault) => {
    const own = nameOf(fault.move);
    const better = nameOf(fault.better);
    const [risk, less] = fault.risks;
    const risked = risk === 100 ? `${own} tenía que ser un Voltorb` : `${own} tenía un riesgo del ${risk}%`;
    return {
      deadLine: `${risked} y no podía ser un 2 ni un 3, y ${better} sí podía serlo.`,
      safeMissed: `${risked}, y ${better} era segura.`,
      freeFlips: `${risked}, y ${better} era un 1 seguro.`,
      wonEarly: `${own} podía despejar el tablero sin las 8 volteadas de la racha, y ${better} también era segura.`,
      riskier: `${risked}, y contando los casos convenía ${better}, con un ${less}%.`,
      badCashOut:
        less === 0
          ? `Te retiraste, y ${better} era segura.`
          : `Te retiraste, pero ${better} valía su riesgo del ${less}%.`,
      missedCashOut: `${risked}, y al cobrar habrías abierto el nivel 8.`,
    }[fault.kind];
  },
  moveJudged: ({ move, risk, best, proven }, opensTop) => {
    if (best === 'cash-out' && move !== best && opensTop)
      return 'No es un error, aunque al cobrar habrías abierto el nivel 8.';
    if (move !== best)
      return `No es un error. El entrenador prefiere ${nameOf(best)}, por razones que una persona no puede calcular.`;
    if (risk === 0 && move !== 'cash-out') return 'Una casilla segura.';
    return proven ? 'No había una jugada claramente mejor.' : 'El entrenador no halló una jugada claramente mejor.';
  },
  playedOut: ({ tile, value, safe, isWon }, isFirst) => {
    const flip = `${isFirst ? '' : 'Toca arriesgar: '}${tileName(tile)} esconde ${aValue(value)}.`;
    if (value === VOLTORB) return `${flip} La mejor jugada también puede perder.`;
    return `${flip}${safe > 0 ? ` Lleva a ${counted(safe, 'jugada segura', 'jugadas seguras')}.` : ''} ${isWon ? 'Tablero despejado.' : '{Press, playOut} para seguir.'}`;
  },
  seeMistakes: () => '{Press, nextMistake} para ir a cada error.',
  roundJudged: ({ ending, mistakes, survival }) => {
    if (mistakes > 0) return ending === 'won' ? 'Ganaste, pero había jugadas mejores.' : 'Había jugadas mejores.';
    if (ending === 'lost')
      return survival > 0 ? 'Mala suerte: no cometiste ningún error.' : 'No cometiste ningún error.';
    return survival < 0.5 ? 'Bien jugado, y la suerte también ayudó.' : 'Bien jugado.';
  },
  guessFitted: (guess) => `${guess} no contradecía ninguna respuesta anterior: podía ser el secreto.`,
  guessRuledOut: (guess, { index, entry, wouldBe }) =>
    `${guess} no podía ser el secreto: el intento ${index + 1} (${entry.guess}) habría dado ${scored(wouldBe)}, pero dio ${scored(entry)}.`,
  guessJudged: ({ entry, master, isOutdone, mistake }) => {
    if (mistake)
      return `El intento ${mistake.clash.index + 1} ya descartaba ${entry.guess}, mientras que ${mistake.better} podía ser el secreto y suele ser más rápido.`;
    return isOutdone
      ? `No es un error. El maestro prefiere ${master.guess}, por razones que una persona no puede calcular.`
      : 'No había un intento claramente mejor.';
  },
  guessPlayedOut: (entry, secrets) =>
    entry.famas === entry.guess.length
      ? `${entry.guess} era el secreto.`
      : `${entry.guess} da ${scored(entry)}, y deja ${counted(secrets, 'secreto posible', 'secretos posibles')}.`,
  gameTooShort: () => 'La partida fue demasiado corta para dar un veredicto.',
  gameJudged: ({ mistakes, fortune }) =>
    `${mistakes > 0 ? 'Había intentos mejores' : 'Buenos intentos'}, y ${{ lucky: 'la suerte te acompañó', even: 'la suerte no influyó', unlucky: 'la suerte te dio la espalda' }[fortune]}.`,
};
