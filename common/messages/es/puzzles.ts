import { printable } from '../../../engines/characters.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type * as english from '../en/puzzles.ts';
import { SPANISH } from '../formats.ts';

export const puzzles: typeof english.puzzles = {
  title: 'Retos',
  noGuess: 'Tableros sin azar',
  grades: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
  gradeDetails: {
    easy: 'Bastan las líneas seguras, las agotadas y contar Voltorb.',
    medium: 'También hay que descartar treses o cruzar dos líneas.',
    hard: 'Hay que resolver alguna línea caso por caso.',
  },
  level: 'Nivel',
  levelDetail: 'El del próximo tablero. Nada de esto cambia tus monedas.',
  waiting: (level) => `Continuar: nivel ${level}`,
  record: (won, played) => `${SPANISH.number(won)} de ${SPANISH.number(played)} despejados`,
  byCode: 'Con código',
  code: 'Usar un código',
  codeDetail: 'Juega el mismo tablero o secreto que otra persona.',
  codeExample:
    'Por ejemplo, ABCD-EFGH-JKMN para un tablero o ABC-DEF para un secreto. O pega el mensaje entero que te enviaron.',
  codesWaiting: 'Partidas a medias',
  cleared: 'Despejados',
  run: 'Serie actual',
  bestRun: 'Mejor serie',
  promise: 'No hace falta adivinar: siempre hay una casilla que se puede demostrar segura.',
};

export const puzzleSayings: typeof english.puzzleSayings = {
  dealtPuzzle: () => 'Despeja el tablero solo con lógica. Con {key, hint} pides una pista.',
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
  puzzleOver: (ending, tile) =>
    ending === 'lost'
      ? `¡Bum! Un Voltorb en ${tileName(tile)}. Con {key, review} ves qué falló.`
      : '¡Tablero despejado!',
};
