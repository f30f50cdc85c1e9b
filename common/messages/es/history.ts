import { matchOutcome } from '../../../engines/rpsls/match.ts';
import { attemptsAtResult } from '../../../engines/toque/game.ts';
import { type Ending, endingOf } from '../../../engines/voltorb/round.ts';
import type * as english from '../en/history.ts';
import { SPANISH } from '../formats.ts';
import { rpsls } from './rpsls.ts';

const { counted } = SPANISH;
const ENDINGS: Record<Ending, string> = { won: 'ganada', lost: 'perdida', cashedOut: 'retirada' };

export const history: typeof english.history = {
  title: 'Historial',
  empty: 'Aquí aparecerán las partidas que termines.',
  columns: { day: 'Día', game: 'Juego', result: 'Resultado', mistakes: 'Errores' },
  kinds: { daily: 'del día', code: 'código' },
  duel: 'duelo',
  roundResult: (round) => `Nivel ${round.level}: ${ENDINGS[endingOf(round) ?? 'lost']}`,
  gameResult(game, won) {
    const outcome = won ? 'Ganada' : 'Perdida';
    const attempts = attemptsAtResult(game, 0);
    if (game.mode === 'solo') return `${outcome} en ${counted(attempts, 'intento', 'intentos')}`;
    const rival = game.guest ?? { easy: 'fácil', normal: 'normal', master: 'maestro', friend: 'invitado' }[game.mode];
    return `${outcome} en ${SPANISH.number(attempts)} · ${rival}`;
  },
  matchResult(match) {
    const { tally, rival, opponent } = match;
    const isWon = matchOutcome(match) === 'won';
    const score = `${tally.won}–${tally.lost}`;
    const name = rival && rpsls.rivals[rival.name];
    if (name) return `${name} ${isWon ? 'cayó' : 'resistió'}, ${score}`;
    return `${isWon ? 'Ganada' : 'Perdida'} ${score} · ${rpsls.opponents[opponent]}`;
  },
  assisted: 'con ayuda',
  unassisted: 'sin ayuda',
  legend: '* con ayuda',
  share: 'Compartir',
  code: 'Código',
};

export const historySayings: typeof english.historySayings = {
  shared: () => 'Se pidió a la terminal que lo copiara al portapapeles. Si no lo hizo, selecciónalo aquí o al salir.',
  analysing: (count) => `El entrenador está repasando ${counted(count, 'partida', 'partidas')}…`,
};

export const statistics: typeof english.statistics = {
  title: 'Estadísticas',
  tabs: {
    voltorb: 'Giravoltorb',
    toque: 'Toque y Fama',
    rpsls: 'Piedra…',
    progress: 'Progreso',
    ranking: 'Clasificación',
  },
  puzzlesTried: 'Retos intentados',
  puzzleRating: 'Puntaje en retos',
  accuracy: 'Precisión',
  mistakesAmong: ({ mistakes, decisions }) => `${mistakes} en ${SPANISH.counted(decisions, 'decisión', 'decisiones')}`,
  ratingRange: 'Puntaje mínimo y máximo',
  weakest: 'Tu técnica más débil',
  noWeakest: 'Intenta unos retos y aparecerá aquí.',
  drillIt: '{Press, drillWeakest} para ejercitarla.',
  luck: (rounds) => `Suerte en ${SPANISH.counted(rounds, 'ronda', 'rondas')}`,
  coinsWon: 'Monedas ganadas',
  coinsDeserved: 'Con suerte normal',
  luckMade: 'Diferencia',
  withHelp: 'Con ayuda',
  totals: 'Totales',
  roundsPlayed: 'Rondas jugadas',
  roundsWon: 'Rondas ganadas',
  winRate: 'Victorias',
  currentLevel: 'Nivel actual',
  level: 'Nivel',
  byLevel: 'Victorias por nivel',
  recentCoins: 'Monedas de las últimas rondas',
  best: 'La mejor de ellas',
  nothingYet: 'Termina una ronda y aparecerá aquí.',
  attempts: 'Resueltos, por intentos',
  secrets: 'En solitario y del día',
  solved: 'Resueltos',
  dailySolved: 'Del día, resueltos',
  dailyRun: 'Más días seguidos ganando',
  byLogicAlone: 'Sin pistas ni riesgos',
  averageAttempts: 'Promedio en solitario',
  againstPar: 'Promedio frente al par',
  givenUp: 'Abandonados',
  duels: 'Duelos',
  wonAndLost: 'ganados–perdidos',
  hands: 'Tus manos',
  use: 'Uso',
  results: ['Ganadas', 'Perdidas', 'Empates'],
  opponents: 'Rivales',
  matches: 'Partidas ganadas–perdidas',
  rounds: 'Rondas',
  notRecorded: 'Sin registro',
};
