import { hasWon, type Played } from '../../../engines/games.ts';
import { attemptsAtResult } from '../../../engines/toque-fama/game.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type * as english from '../en/history.ts';
import { SPANISH } from '../formats.ts';
import { rpsls } from './rpsls.ts';

const { counted, percent } = SPANISH;

function result(entry: Played): string {
  const { game, played } = entry;
  if (game === 'rpsls')
    return `${hasWon(entry) ? 'Ganada' : 'Perdida'} ${played.tally.won}–${played.tally.lost} · ${rpsls.opponents[played.opponent]}`;
  if (game === 'voltorb')
    return `Nivel ${played.level}: ${played.cashedOut ? 'retirada' : hasWon(entry) ? 'ganada' : 'perdida'}`;
  const [outcome, attempts] = [hasWon(entry) ? 'Ganada' : 'Perdida', attemptsAtResult(played, 0)];
  if (played.mode === 'solo') return `${outcome} en ${counted(attempts, 'intento', 'intentos')}`;
  const rival = played.guest ?? { easy: 'fácil', normal: 'normal', master: 'maestro', friend: 'invitado' }[played.mode];
  return `${outcome} en ${SPANISH.number(attempts)} · ${rival}`;
}

export const history: typeof english.history = {
  title: 'Historial',
  empty: 'Aquí aparecerán las partidas que termines.',
  columns: { day: 'Día', game: 'Juego', result: 'Resultado', accuracy: 'Precisión' },
  kinds: { daily: 'del día', code: 'código' },
  duel: 'duelo',
  result,
  assisted: 'con ayuda',
  unassisted: 'sin ayuda',
  legend: '* con ayuda',
  share: 'Compartir',
  code: 'Código',
  retry: 'Tus errores',
  retryText: 'Esta jugada te salió cara. Sirve cualquiera que sea casi tan buena como la mejor.',
};

export const historySayings: typeof english.historySayings = {
  shared: () => 'Se pidió a la terminal que lo copiara al portapapeles. Si no lo hizo, selecciónalo aquí o al salir.',
  analysing: (count) => `El entrenador está repasando ${counted(count, 'partida', 'partidas')}…`,
  nothingToRetry: () => 'No hay ningún error grave que corregir.',
  retriesDone: () => 'Eso es todo por ahora.',
  findBetterMove: (move) =>
    `Aquí ${move === 'cash-out' ? 'cobraste' : `volteaste ${tileName(move)}`}. Busca una jugada mejor.`,
  findSharperGuess: (guess) => `Aquí probaste ${guess}. Busca un intento que revele más.`,
  guessTellsLess: (share, guess) => `Ese revela el ${percent(share)} de lo que revelaría ${guess}. Prueba otro.`,
  retryLearnt: () => '¡Bien! Error corregido.',
  retryComesBack: () => 'Bien. Esta posición volverá en otra ocasión.',
};
