import { hintsOf, tileName, VALUES, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { endingOf, type Round } from '../../../engines/voltorb/round.ts';
import type { Verb } from '../../../engines/voltorb/spoken-command.ts';
import type * as english from '../en/spoken.ts';
import { capitalised, SPANISH } from '../formats.ts';
import { coins, lineName } from './voltorb.ts';

const nameOf = (value: Value): string => (value === VOLTORB ? 'Voltorb' : String(value));

function tile(round: Round, at: number): string {
  if (round.faceUp[at] || endingOf(round)) return `${tileName(at)} es ${nameOf(round.board[at])}`;
  const marks = VALUES.filter((value) => round.marks[at][value]).map(nameOf);
  return `${tileName(at)} ${marks.length > 0 ? `marcada como ${SPANISH.listed(marks, 'o')}` : 'tapada'}`;
}

const EXAMPLES: Readonly<Record<Verb, string>> = {
  flip: 'voltear B3',
  mark: 'marcar B3 O 1',
  row: 'fila 3',
  column: 'columna B',
  board: 'tablero',
  hint: 'pista',
  cash: 'cobrar',
  new: 'nueva',
  help: 'ayuda',
  quit: 'salir',
};

export const spoken: typeof english.spoken = {
  standing: (level, amount) => `Nivel ${level}, ${coins(amount)}.`,
  tile,
  line: (round, line, tiles) => {
    const { sum, voltorbs } = hintsOf(round.board)[line];
    return `${capitalised(lineName(line).replace('la ', ''))}: suma ${sum}, ${voltorbs} Voltorb.${tiles.length > 0 ? ` ${tiles.map((each) => tile(round, each)).join(', ')}.` : ''}`;
  },
  invitation: 'Voltea todos los 2 y los 3, y ningún Voltorb. Escribe una casilla, como B3, o ayuda.',
  flipped: (at, value, amount) =>
    value === VOLTORB ? `¡Voltorb en ${tileName(at)}!` : `${value} en ${tileName(at)}. ${coins(amount)}.`,
  endings: {
    won: (amount) => `¡Tablero despejado! Ganas ${coins(amount)}.`,
    lost: () => 'Pierdes esta ronda.',
    cashedOut: (amount) => `Cobraste ${coins(amount)}.`,
  },
  endingsWithoutCoins: { won: '¡Tablero despejado!', lost: '', cashedOut: 'Te rendiste.' },
  stakes: (game, isDaily) =>
    `${isDaily ? 'Partida del día: solo cuenta esta primera vez.' : 'Esta partida no puntúa.'}${game === 'voltorb' ? ` No da monedas, así que cobrar es rendirse.${isDaily ? ' No hace falta adivinar.' : ''}` : ''}`,
  backToCoins: 'Esta es una ronda normal, con monedas y niveles.',
  afterRound: (code) => `Su código es ${code}. Escribe nueva para jugar otra ronda.`,
  roundIsOver: 'La ronda terminó. Escribe nueva para jugar otra.',
  roundNotOver: 'La ronda sigue en juego. Gánala, o escribe cobrar.',
  marked: 'Anotado.',
  safe: (at) => `${tileName(at)} es segura.`,
  guess: (at) =>
    `Hay que arriesgar: ninguna línea asegura una casilla útil. ${tileName(at)} puede ser un 2 o un 3, y sus líneas tienen la menor proporción de Voltorb.`,
  wrongMark: (at) => `Tu marca en ${tileName(at)} no puede ser.`,
  cannotPay: (tiles) =>
    `Las líneas que ya no esconden ningún 2 ni 3 los descartan en ${SPANISH.listed(tiles.map(tileName))}.`,
  misheard: (line, verb) =>
    verb
      ? `No se entiende «${line}». Se escribe así: ${EXAMPLES[verb]}`
      : `«${line}» no es un comando ni una casilla de A1 a E5. Escribe ayuda.`,
  help: (forCoins) =>
    [
      'B3, o voltear B3: voltea esa casilla. Las columnas van de la A a la E, y las filas del 1 al 5.',
      'marcar B3 O 1: pone o quita esas marcas. La O es un Voltorb.',
      'fila 3, columna B, tablero: los lee.',
      'pista: la siguiente deducción.',
      forCoins ? 'cobrar: terminas la ronda y te quedas con las monedas.' : 'cobrar: te rindes en este tablero.',
      'nueva: reparte otra ronda, al terminar.',
      'salir: cierra el juego. Si elegiste un jugador, la ronda queda guardada.',
    ].join('\n'),
  whichPlayer: '¿Quién eres?',
  whichGame: '¿A qué quieres jugar?',
  daily: (game, played) => `${game} de hoy${played ? ', ya jugado' : ''}`,
  notAChoice: (line, choices) => `«${line}» no es una opción. Escribe un número del 1 al ${choices}.`,
  toLeave: 'Escribe salir para terminar.',
};
