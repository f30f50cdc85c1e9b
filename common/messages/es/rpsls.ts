import type { Habit } from '../../../engines/rpsls/habits.ts';
import { FREE_PLAY } from '../../../engines/rpsls/match.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/rpsls.ts';

import { SPANISH } from '../formats.ts';

const NAMES = ['Piedra', 'Spock', 'Papel', 'Lagarto', 'Tijeras'];
const WORDS = ['piedra', 'Spock', 'papel', 'lagarto', 'tijeras'];

const SUBJECTS = ['La piedra', 'Spock', 'El papel', 'El lagarto', 'Las tijeras'];
const OBJECTS = ['la piedra', 'a Spock', 'el papel', 'al lagarto', 'las tijeras'];

const VERBS = [
  ['aplasta', 'aplasta'],
  ['vaporiza', 'rompe'],
  ['desautoriza', 'tapa'],
  ['devora', 'envenena'],
  ['decapitan', 'cortan'],
];

const validMoves = `Las manos son: ${WORDS.join(', ')}.`;

export const rpsls: typeof english.rpsls = {
  names: NAMES,
  sentence: (winner, loser) => `${SUBJECTS[winner]} ${VERBS[winner][((winner - loser + 5) % 5) - 1]} ${OBJECTS[loser]}`,
  sameHand: 'La misma mano',
  outcomes: { won: 'Ganas', lost: 'Pierdes', tied: 'Empate' },
  you: 'Tú',
  computer: 'Máquina',
  tally: (rounds, ties) =>
    `${SPANISH.counted(rounds, 'ronda', 'rondas')}, ${SPANISH.counted(ties, 'empate', 'empates')}`,
  noRounds: 'Aún no hay rondas.',
  format: (target) => (target === FREE_PLAY ? 'Juego libre' : `Partida a ${target}`),
  formatDetail: (target) =>
    target === FREE_PLAY ? 'Tantas rondas como quieras' : `Gana quien llegue antes a ${target}`,
  opponent: 'Rival',
  opponents: { random: 'Aleatorio', adaptive: 'Adaptativo' },
  opponentDetails: {
    random: 'Elige cualquier mano con igual probabilidad.',
    adaptive: 'Aprende tus costumbres y las aprovecha.',
  },
  waiting: ({ won, lost }) => `Continuar: ${won}–${lost}`,
  notAHand: (word, moves) =>
    moves.length > 0
      ? `«${excerpt(word, 60)}» puede ser ${moves.map((move) => WORDS[move]).join(' o ')}, en español o en inglés. Escribe alguna letra más.`
      : `Mano desconocida: «${excerpt(word, 60)}». ${validMoves}`,
  lines: {
    playerChooses: (move) => `El jugador elige ${WORDS[move]}`,
    computerChooses: (move) => `La máquina elige ${WORDS[move]}`,
    endings: { won: '¡Gana el jugador!', lost: '¡Gana la máquina!', tied: '¡El jugador y la máquina empatan!' },
    validMoves,
  },
};

function patternOf(habit: Habit): string {
  switch (habit.kind) {
    case 'favourite':
      return `jugaste ${rpsls.names[habit.hand]}`;
    case 'stays':
    case 'switches':
      return `${habit.after ? `después de ${habit.after === 'won' ? 'ganar' : 'perder'} ` : ''}${habit.kind === 'stays' ? 'repetiste la mano' : 'cambiaste de mano'}`;
    case 'cycle':
      return habit.length === 2 ? 'alternaste dos manos' : `seguiste un ciclo de ${habit.length} manos`;
    case 'copies':
      return 'copiaste la última mano de tu rival';
    case 'beatsLast':
      return 'jugaste contra la mano anterior del rival';
    case 'nextHand':
      return 'pasaste a la mano siguiente de la fila';
  }
}

export const rpslsSayings: typeof english.rpslsSayings = {
  habit: (reading) => {
    if ('times' in reading) return `Una costumbre: ${patternOf(reading)} ${reading.times} de ${reading.chances} veces.`;
    return reading.kind === 'tooFewRounds'
      ? 'Son pocas rondas para ver una costumbre.'
      : 'No se ve ninguna costumbre: pareces jugar al azar.';
  },
  chooseHand: () => 'Elige una mano. Debajo de cada una ves a cuáles les gana.',
  matchOver: (outcome, { won, lost }) =>
    outcome === 'won' ? `¡Ganas la partida por ${won} a ${lost}!` : `La máquina gana la partida por ${lost} a ${won}.`,
  askRestart: () => '¿Poner el marcador en cero? Tus estadísticas se conservan.',
};
