import { tileName, VOLTORB } from '../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../engines/voltorb/coach/advice.ts';
import { riskText } from '../../wording/odds.ts';
import type * as english from '../en/review.ts';
import { SPANISH } from '../formats.ts';
import { luckCase, moveCase, roundCase, skillCase } from '../review-cases.ts';
import { aValue } from './deductions.ts';
import { scored } from './toque.ts';
import { coinsLost } from './voltorb.ts';

const { counted } = SPANISH;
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
  skillOf: (verdict, goal) => {
    const made = mistakesMade(verdict.mistakes);
    const verb = verdict.mistakes > 1 ? 'costaron' : 'costó';
    const cost = `${verb} cerca de ${coinsLost(verdict.cost)}`;
    return {
      mistakes: `${made}.`,
      cost: `${made} ${cost}.`,
      costInCareer: `${made} ${cost}, contando las rondas siguientes.`,
    }[skillCase(verdict, goal)];
  },
  luckOf: (verdict) =>
    ({
      lost: `La casilla fatal tenía un riesgo del ${riskText(verdict.lastRisk)}.`,
      noRisk: 'No hizo falta: no corriste ningún riesgo.',
      survived: `Tenías un ${riskText(verdict.survival)} de probabilidad de esquivar los Voltorb.`,
    })[luckCase(verdict)],
  secretsBefore: 'Secretos posibles antes',
  secretsAfter: 'Secretos posibles después',
  guessesToFinish: 'Intentos que faltan, en promedio',
  yourGuess: (guess) => `con tu ${guess}`,
  otherGuess: (guess, isMasters) => `con ${isMasters ? `el ${guess} del maestro` : guess}`,
  guessSkill: (mistakes, guesses) =>
    `${mistakesMade(mistakes)} en ${counted(guesses, 'intento', 'intentos')}, sin contar el primero.`,
  guessLuck: ({ fortune }) =>
    ({
      lucky: 'Las respuestas descartaron más secretos de lo normal.',
      even: 'Las respuestas descartaron tantos secretos como es normal.',
      unlucky: 'Las respuestas descartaron menos secretos de lo normal.',
    })[fortune],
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
  moveJudged: (reviewed, opensTop) =>
    ({
      couldOpenTop: 'No es un error, aunque al cobrar habrías abierto el nivel 8.',
      outdone: `No es un error, aunque el entrenador prefiere ${nameOf(reviewed.best)}.`,
      safe: 'Una casilla segura.',
      asGood: `Vale casi lo mismo que ${nameOf(reviewed.best)}, la jugada del entrenador.`,
      provenBest: 'La mejor jugada.',
      bestFound: 'El entrenador no halló una jugada mejor.',
    })[moveCase(reviewed, opensTop)],
  misled: ({ tile, risk, safer, saferRisk }) =>
    `Contar los casos engañaba: ${tileName(tile)} tenía un riesgo del ${riskText(risk)}, y ${tileName(safer)}, del ${riskText(saferRisk)}.`,
  playedOut: ({ tile, value, safe, isWon }, isFirst) => {
    const flip = `${isFirst ? '' : 'Toca arriesgar: '}${tileName(tile)} esconde ${aValue(value)}.`;
    if (value === VOLTORB) return `${flip} La mejor jugada también puede perder.`;
    const leadsTo = safe > 0 ? ` Lleva a ${counted(safe, 'jugada segura', 'jugadas seguras')}.` : '';
    const next = isWon ? 'Tablero despejado.' : '{Press, playOut} para seguir.';
    return `${flip}${leadsTo} ${next}`;
  },
  seeMistakes: () => '{Press, nextMistake} para ir a cada error.',
  roundJudged: (verdict) =>
    ({
      wonWithMistakes: 'Ganaste, pero había jugadas mejores.',
      mistakes: 'Había jugadas mejores.',
      unlucky: 'Mala suerte: no cometiste ningún error.',
      noMistake: 'No cometiste ningún error.',
      lucky: 'Bien jugado, y la suerte también ayudó.',
      wellPlayed: 'Bien jugado.',
    })[roundCase(verdict)],
  guessFitted: (guess) => `${guess} no contradecía ninguna respuesta anterior: podía ser el secreto.`,
  guessRuledOut: (guess, { index, entry, wouldBe }) =>
    `${guess} no podía ser el secreto: el intento ${index + 1} (${entry.guess}) habría dado ${scored(wouldBe)}, pero dio ${scored(entry)}.`,
  guessJudged: ({ entry, master, isOutdone, mistake }) => {
    if (mistake)
      return `El intento ${mistake.clash.index + 1} ya descartaba ${entry.guess}, mientras que ${mistake.better} podía ser el secreto y suele ser más rápido.`;
    return isOutdone
      ? `No es un error, aunque con el ${master.guess} del maestro se suele acabar antes.`
      : 'No había un intento claramente mejor.';
  },
  guessPlayedOut: (entry, secrets) =>
    entry.famas === entry.guess.length
      ? `${entry.guess} era el secreto.`
      : `${entry.guess} da ${scored(entry)}, y deja ${counted(secrets, 'secreto posible', 'secretos posibles')}.`,
  gameJudged: ({ mistakes, fortune }) => {
    const skill = mistakes > 0 ? 'Había intentos mejores' : 'Buenos intentos';
    const luck = {
      lucky: 'la suerte te acompañó',
      even: 'la suerte no influyó',
      unlucky: 'la suerte te dio la espalda',
    }[fortune];
    return `${skill}, y ${luck}.`;
  },
};
