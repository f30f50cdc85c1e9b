import { GRADES } from '../../engines/game.ts';
import { range } from '../../engines/lists.ts';
import { type Dice, roll } from '../../engines/random.ts';
import { type Board, formatBoard } from '../../engines/voltorb/board.ts';
import { deal } from '../../engines/voltorb/deal.ts';
import { TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import { dealNoGuess } from '../../engines/voltorb/no-guess.ts';
import type { Subcommand } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { print } from '../cli/output.ts';
import { challengeIn, oneOf, required, wholeNumber } from '../cli/values.ts';

const BOARDS_PER_WRITE = 1000;

export const runDeal: Subcommand = async (context) => {
  const { options, t, random } = context;
  const challenge = challengeIn(context, ['level', 'count', 'no-guess', 'grade']);
  if (challenge?.game === 'toque') throw new DataError(t.cli.codeOfOtherGame(t.games.toque));
  if (challenge) {
    await print(formatBoard(challenge.board));
    return 0;
  }
  const level = wholeNumber(t, '--level', required(t, '--level', options.level), 1, TOP_LEVEL);
  if (options.grade !== undefined && !('no-guess' in options))
    throw new UsageError(t.cli.needs('--grade', '--no-guess'));
  const grade = options.grade === undefined ? null : oneOf(t, '--grade', options.grade, GRADES);
  const dealOne = (dice: Dice): Board => ('no-guess' in options ? dealNoGuess(level, grade, dice) : deal(level, dice));
  const perWrite = 'no-guess' in options ? 1 : BOARDS_PER_WRITE;
  let state = random;
  for (let left = wholeNumber(t, '--count', options.count ?? '1', 1); left > 0; left -= perWrite) {
    const [boards, next] = roll(state, (dice) => range(Math.min(left, perWrite)).map(() => dealOne(dice)));
    state = next;
    await print(boards.map(formatBoard).join('\n'));
  }
  return 0;
};
