/** The lines that `trigal toque` and `trigal rpsls` share with `--plain`. Programs read them. */

import { movesThatFit, rpsls, type Throw } from '../../engines/rpsls/moves.ts';
import type { Clue } from '../../engines/toque-fama/digits.ts';
import type { Messages } from '../messages/index.ts';

export function soloAnswer({ toque: { lines } }: Messages, clue: Clue): string {
  return `${lines.entered(clue.guess)}\n${lines.result(clue)}`;
}

/** A round of hands. */
export function roundText({ rpsls: { lines } }: Messages, { player, computer }: Throw): string {
  return [lines.playerChooses(player), lines.computerChooses(computer), lines.endings[rpsls(player, computer)]].join(
    '\n',
  );
}

export function complaintAboutHand({ rpsls: { lines } }: Messages, word: string): string {
  const moves = movesThatFit(word);
  return moves.length > 0
    ? lines.unclearMove(word.trim(), moves)
    : `${lines.unknownMove(word.trim())} ${lines.validMoves}`;
}
