import { printable } from '../../../engines/characters.ts';
import { partsOf, weekdayOf } from '../../../engines/daily/dates.ts';
import type { Card } from '../../../engines/game.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type * as english from '../en/challenges.ts';
import { capitalised, clockTime, SPANISH } from '../formats.ts';

const MONTHS = 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' ');
const WEEKDAYS = 'Lunes Martes Miércoles Jueves Viernes Sábado Domingo'.split(' ');

export const daily: typeof english.daily = {
  title: 'Partidas del día',
  date: (day) => {
    const [, month, date] = partsOf(day);
    return `${WEEKDAYS[weekdayOf(day)]} ${date} de ${MONTHS[month - 1]}`;
  },
  month: (day) => {
    const [year, month] = partsOf(day);
    return capitalised(`${MONTHS[month - 1]} de ${year}`);
  },
  weekdays: WEEKDAYS.map((name) => name.slice(0, 2)),
  today: 'hoy',
  toPlay: 'Por jugar',
  left: (games) => `Hoy: ${SPANISH.listed(games)}`,
  waiting: 'Continuar',
  results: { won: 'Resuelta', lost: 'Sin resolver' },
  board: (level, grade) => `Nivel ${level}, ${grade.toLowerCase()}. No hay que adivinar.`,
  secret: 'El mismo secreto para todos.',
  strict: 'Debes respetar cada respuesta.',
  run: 'Días seguidos',
  bestRun: 'Mejor serie',
  spread: 'Ganadas por intentos',
  dailySpread: 'Días ganados, por intentos',
  legend: '✓ las dos resueltas  ● jugado\n… a medias',
};

export const puzzles: typeof english.puzzles = {
  title: 'Retos',
  rating: 'Puntaje',
  ratedDetails: {
    voltorb: 'Una sola jugada: deduce, arriesga o cobra.',
    toque: 'Un solo paso: deduce o di el secreto.',
  },
  dealing: 'Preparando un reto…',
  practice: 'Práctica',
  drill: 'Es solo práctica: no pierdes nada.',
  origins: {
    new: 'Solo cuenta el primer intento. Pedir ayuda cuenta como fallo.',
    missed: 'Este lo fallaste antes, así que no puntúa.',
    own: 'De una partida tuya.',
  },
};

export const codes: typeof english.codes = {
  byCode: 'Con código',
  title: 'Usar un código',
  detail: 'Juega el mismo tablero o secreto que otra persona.',
  example:
    'Por ejemplo, ABCD-EFGH-JKMN para un tablero o ABC-DEF para un secreto. O pega el mensaje entero que te enviaron.',
  waiting: 'Partidas a medias',
};

export const noGuess: typeof english.noGuess = {
  title: 'Tableros sin azar',
  gradeLabel: (grade) => `Tablero ${grade.toLowerCase()}`,
  grades: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  gradeDetails: {
    easy: 'Sin azar: bastan líneas seguras, agotadas y contar Voltorb.',
    medium: 'También hay que descartar treses o cruzar dos líneas.',
    hard: 'Hay que resolver alguna línea caso por caso.',
  },
  level: 'Nivel',
  levelDetail: 'El del próximo tablero. Nada de esto cambia tus monedas.',
  waiting: (level) => `Continuar: nivel ${level}`,
  record: (won, played) => `${SPANISH.number(won)} de ${SPANISH.number(played)} despejados`,
  cleared: 'Despejados',
  run: 'Serie actual',
  bestRun: 'Mejor serie',
  promise: 'No hace falta adivinar: siempre hay una casilla que se puede demostrar segura.',
};

const { counted } = SPANISH;

function brief({ won, ms, guesses }: Card): string {
  if (!won) return 'sin resolver';
  const figures: string[] = [];
  if (guesses) figures.push(counted(guesses, 'intento', 'intentos'));
  if (ms !== undefined) figures.push(clockTime(ms));
  return figures.length > 0 ? figures.join(', ') : 'resuelta';
}

export const cards: typeof english.cards = {
  hintsTaken: (count) => counted(count, 'pista', 'pistas'),
  riskyFlips: (count) => counted(count, 'jugada con riesgo', 'jugadas con riesgo'),
  signs: { '■': 'segura', '?': 'riesgo', '!': 'tras pista', '★': 'ganada', '✗': 'Voltorb', $: 'retirada' },
  daysInARow: (days) => counted(days, 'día seguido', 'días seguidos'),
  par: (count) => `par ${count}`,
  you: 'Tú',
  friend: 'Rival',
  rows: { won: 'Resuelta', guesses: 'Intentos', ms: 'Tiempo', hints: 'Pistas', risks: 'Con riesgo' },
  bestTime: 'Mejor tiempo',
};

export const challengeSayings: typeof english.challengeSayings = {
  dayNotYet: () => 'Las partidas de ese día todavía no están disponibles.',
  firstAttemptCounts: () => 'Solo cuenta la primera vez. Si sales, se guarda aunque cambie el día.',
  boardIsPlayed: () => 'Así terminó tu intento con este tablero.',
  askPlayDayAgain: (gameName, won) =>
    `${gameName} de ese día: ${daily.results[won ? 'won' : 'lost'].toLowerCase()}. ¿Jugarlo de nuevo, sin que cuente?`,
  earlierDay: () => 'Puedes jugar los días anteriores, pero no suman días seguidos.',
  dealtNoGuess: () => 'Despeja el tablero solo con lógica. Con {key, hint} pides una pista.',
  dealtByCode: () => 'Voltea todos los 2 y los 3. Este tablero no cambia tus monedas.',
  badGameCode: (problem) => {
    if (problem.kind === 'codeCharacter')
      return `El código está mal escrito: ninguno lleva «${printable(problem.character)}».`;
    return problem.kind === 'codeLength'
      ? `El código está mal escrito: tiene ${problem.length} caracteres, y no ${problem.lengths.join(' o ')}.`
      : 'El código está mal escrito. Revisa cada carácter.';
  },
  askGiveUpBoard: () => '¿Rendirte y ver el tablero?',
  boardGivenUp: () => 'Te rendiste. Tus monedas y tu nivel no cambian.',
  unpaidBoardOver: (ending, tile) =>
    ending === 'lost'
      ? `¡Bum! Un Voltorb en ${tileName(tile)}. Con {key, review} repasas tus jugadas.`
      : '¡Tablero despejado!',
  yourFigures: (own, friend) => `Tú: ${brief(own)}.${friend ? ` Rival: ${brief(friend)}.` : ''}`,
  playedBefore: (own, friend) => `Ya la jugaste. ${challengeSayings.yourFigures(own, friend)}`,
  friendToBeat: (theirs) => `Resultado de tu rival: ${brief(theirs)}. Al final verás los dos.`,
  daysInARow: (days, otherGame) => {
    const next = otherGame ? `{Press, otherDaily} para el ${otherGame} del día.` : 'Ya jugaste las dos partidas.';
    return days > 0 ? `${cards.daysInARow(days)}. ${next}` : next;
  },
  noGameInText: (lack) =>
    lack === 'none'
      ? 'Ese texto no trae un código ni una fecha, o el código está mal escrito.'
      : 'Ese texto trae varias partidas. Pega solo una.',
};
