import { printable } from '../../../engines/characters.ts';
import type { GameCodeProblem } from '../../../engines/sharing/game-codes.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type { Ending } from '../../../engines/voltorb/round.ts';
import { ENGLISH } from '../formats.ts';

const GRADE_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const puzzles = {
  title: 'Puzzles',
  noGuess: 'No-guess boards',
  grades: GRADE_NAMES,
  gradeDetails: {
    easy: 'Safe lines, dead lines and counting Voltorbs are enough.',
    medium: 'You must also rule out 3s, or cross two lines.',
    hard: 'Some line must be worked out in full.',
  },
  level: 'Level',
  levelDetail: 'For the next new board. Puzzles don’t change your coins.',
  waiting: (level: number) => `Continue: level ${level}`,
  record: (won: number, played: number) => `${ENGLISH.number(won)} of ${ENGLISH.number(played)} cleared`,
  byCode: 'By code',
  code: 'Type a code',
  codeDetail: 'Play the same board or secret that a friend played.',
  codeExample: 'Such as ABCD-EFGH-JKMN for a board, or ABC-DEF for a secret. Or paste a friend’s whole message.',
  codesWaiting: 'Unfinished games',
  cleared: 'Cleared',
  run: 'In a row',
  bestRun: 'Most in a row',
  promise: 'No guess is needed: some tile can always be proven safe.',
};

export const puzzleSayings = {
  dealtPuzzle: () => 'Clear the board by deduction alone. {key, hint} gives a hint.',
  dealtByCode: () => 'Flip every 2 and 3. This board doesn’t change your coins.',
  badGameCode: (gameCodeProblem: GameCodeProblem) => {
    if (gameCodeProblem.kind === 'codeCharacter')
      return `That code is mistyped: no code has "${printable(gameCodeProblem.character)}".`;
    return gameCodeProblem.kind === 'codeLength'
      ? `That code is mistyped: it has ${gameCodeProblem.length} characters, not ${gameCodeProblem.lengths.join(' or ')}.`
      : 'That code is mistyped. Check each character.';
  },
  askGiveUpBoard: () => 'Give up this board, and see it?',
  boardGivenUp: () => 'Given up. Your coins and level are as they were.',
  puzzleOver: (ending: Ending, tile: number) =>
    ending === 'lost' ? `Boom! A Voltorb on ${tileName(tile)}. {key, review} shows what went wrong.` : 'Board cleared!',
};
