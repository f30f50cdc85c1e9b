import { range } from '../../engines/lists.ts';
import { roll } from '../../engines/random.ts';
import { formatBoard } from '../../engines/voltorb/board.ts';
import { deal } from '../../engines/voltorb/deal.ts';
import { TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import type { Command } from '../cli/context.ts';
import { print } from '../cli/output.ts';
import { required, wholeNumber } from '../cli/values.ts';

const BOARDS_PER_WRITE = 1000;

export const run: Command = async ({ options, t, random }) => {
  const level = wholeNumber(t, '--level', required(t, '--level', options.level), 1, TOP_LEVEL);
  let state = random;
  for (let left = wholeNumber(t, '--count', options.count ?? '1', 1); left > 0; left -= BOARDS_PER_WRITE) {
    const [boards, next] = roll(state, (dice) => range(Math.min(left, BOARDS_PER_WRITE)).map(() => deal(level, dice)));
    state = next;
    await print(boards.map(formatBoard).join('\n'));
  }
  return 0;
};
