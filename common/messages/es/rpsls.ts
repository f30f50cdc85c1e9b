import type { Habit } from '../../../engines/rpsls/habits.ts';
import { FREE_PLAY } from '../../../engines/rpsls/match.ts';
import type { Outcome } from '../../../engines/rpsls/moves.ts';
import { LADDER, LEAD, type Rival, type RivalName, reachOf } from '../../../engines/rpsls/rivals.ts';
import { excerpt } from '../../fit-text.ts';
import type * as english from '../en/rpsls.ts';
import { capitalised, SPANISH } from '../formats.ts';
import { shortestStep, type Verbs, verbOf } from '../rpsls-cases.ts';

const NAMES = ['Piedra', 'Spock', 'Papel', 'Lagarto', 'Tijeras'];
const WORDS = ['piedra', 'Spock', 'papel', 'lagarto', 'tijeras'];

const SUBJECTS = ['La piedra', 'Spock', 'El papel', 'El lagarto', 'Las tijeras'];
const OBJECTS = ['la piedra', 'a Spock', 'el papel', 'al lagarto', 'las tijeras'];

const VERBS: Verbs = [
  ['aplasta', 'aplasta'],
  ['vaporiza', 'rompe'],
  ['desautoriza', 'tapa'],
  ['devora', 'envenena'],
  ['decapitan', 'cortan'],
];

const RIVAL_NAMES: Record<RivalName, string> = {
  ox: 'Buey',
  hen: 'Gallina',
  hare: 'Liebre',
  mule: 'Mula',
  parrot: 'Loro',
  owl: 'Búho',
  fox: 'Zorro',
  scarecrow: 'Espantapájaros',
};
const validMoves = `Las manos son: ${WORDS.join(', ')}.`;

export const rpsls: typeof english.rpsls = {
  names: NAMES,
  sentence: (winner, loser) => `${SUBJECTS[winner]} ${verbOf(VERBS, winner, loser)} ${OBJECTS[loser]}`,
  sameHand: (move) => `Los dos jugaron ${WORDS[move]}`,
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
  opponents: { random: 'Aleatorio', adaptive: 'Adaptativo', ladder: 'La escalera' },
  rivals: RIVAL_NAMES,
  ladderRule: `Descubre la costumbre del rival y sácale ${LEAD} de ventaja a tiempo.`,
  within: (rounds) => `${rounds} rondas`,
  climbed: (beaten) => `${beaten} de ${LADDER.length} rivales vencidos`,
  standings: { beaten: 'Ya le ganaste', open: 'Tu próximo rival', locked: 'Más adelante' },
  lead: (lead) => (lead < 0 ? 'Desventaja' : 'Ventaja'),
  ofLead: (lead) => (lead < 0 ? `${-lead}` : `${lead} de ${LEAD}`),
  rung: (name) => `La escalera, rival ${LADDER.indexOf(name) + 1} de ${LADDER.length}`,
  roundsLeft: 'Rondas restantes',
  losesTo: (hand) => `✗ pierde con ${NAMES[hand]}`,
  circleRule: ['Cada una vence a', 'las dos previas.'],
  match: 'Partida',
  matchLength: 'Victorias',
  habitRow: 'Patrón',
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

function after(outcome: Outcome | null): string {
  if (!outcome) return '';
  return outcome === 'won' ? 'después de ganar ' : 'después de perder ';
}

function patternOf(habit: Habit): string {
  switch (habit.kind) {
    case 'favourite':
      return `jugaste ${rpsls.names[habit.hand]}`;
    case 'stays':
      return `${after(habit.after)}repetiste la mano`;
    case 'switches':
      return `${after(habit.after)}cambiaste de mano`;
    case 'cycle':
      return habit.length === 2 ? 'alternaste dos manos' : `seguiste un ciclo de ${habit.length} manos`;
    case 'copies':
      return 'copiaste la última mano de tu rival';
    case 'beatsLast':
      return 'jugaste contra la mano anterior del rival';
    case 'nextHand':
      return 'pasaste a la mano siguiente del círculo';
  }
}

const SIDES = { left: 'atrás', right: 'adelante' };

function habitOf(rival: Rival): string {
  const hands = rival.hands.map((hand) => WORDS[hand]);
  const { places, side } = shortestStep(rival);
  const reach = reachOf(rival);
  const along = `${places} hacia ${SIDES[side]} en el círculo`;
  const answer = (hand: string): string =>
    reach === 0 ? `jugaba ${hand}` : `jugaba ${reach} más allá de ${hand}, para ganarle`;
  return {
    ox: `prefería ${hands[0]}`,
    hen: `repetía ${SPANISH.listed(hands)}`,
    hare: `se movía ${along} en cada ronda`,
    mule: `repetía hasta perder, y entonces se movía ${along}`,
    parrot: answer('tu última mano'),
    owl: answer('tu penúltima mano'),
    fox: `esperaba que repitieras tu último salto, y ${answer('esa mano')}`,
    scarecrow: 'aprendía tus patrones, y los rompiste a tiempo',
  }[rival.name];
}

const CLUES: Record<RivalName, string> = {
  ox: 'no se fija en nada; solo le gusta una mano.',
  hen: 'solo se fija en qué ronda va, y da vueltas.',
  hare: 'se fija en su propia mano anterior.',
  mule: 'se fija en si acaba de perder.',
  parrot: 'se fija en tu última mano.',
  owl: 'se fija en tus manos, pero con una ronda de atraso.',
  fox: 'se fija en cuánto acabas de avanzar por el círculo.',
  scarecrow: 'busca cualquier patrón en tus manos. Deja que encuentre uno, y prepárate.',
};

export const rpslsSayings: typeof english.rpslsSayings = {
  readRival: (name) => `${RIVAL_NAMES[name]} tiene una costumbre. Descúbrela y sácale ${LEAD} de ventaja.`,
  rivalLocked: (name) => `Primero gánale a ${RIVAL_NAMES[name]}.`,
  rivalBeaten: (rival, kept) => {
    const howOften = kept.length > 0 ? `: ${kept.filter(Boolean).length} de ${kept.length} rondas` : '';
    const andAll = rival.name === LADDER.at(-1) ? ', y a toda la escalera' : '';
    return `¡Le ganaste a ${RIVAL_NAMES[rival.name]}${andAll}! ${capitalised(habitOf(rival))}${howOften}.`;
  },
  rivalWins: (name) => `Ya no puedes sacarle ${LEAD} de ventaja. Una pista: ${CLUES[name]}`,
  rivalClue: (name) => `Una pista: ${CLUES[name]}`,
  habit: (reading) => {
    if ('times' in reading) return `Una costumbre: ${patternOf(reading)} ${reading.times} de ${reading.chances} veces.`;
    return reading.kind === 'tooFewRounds'
      ? 'Son pocas rondas para ver una costumbre.'
      : 'No se ve ninguna costumbre: pareces jugar al azar.';
  },
  chooseHand: () => 'Elige una mano.',
  matchOver: (outcome, { won, lost }) =>
    outcome === 'won' ? `¡Ganas la partida por ${won} a ${lost}!` : `La máquina gana la partida por ${lost} a ${won}.`,
  askRestart: () => '¿Poner el marcador en cero? Tus estadísticas se conservan.',
};
