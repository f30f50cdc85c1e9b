import { CATALOGUES } from '../../common/messages/index.ts';
import { roll } from '../../engines/random.ts';
import { parseDigits, randomSecret } from '../../engines/toque-fama/digits.ts';
import { startGame } from '../../engines/toque-fama/play.ts';
import type { Command } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { challengeIn } from '../cli/values.ts';
import { playToque } from '../plain/toque.ts';

export const run: Command = async (context) => {
  const { options, language, t, random } = context;
  const challenge = challengeIn(context, ['secret']);
  if (challenge?.game === 'voltorb') throw new DataError(t.cli.codeOfOtherGame(t.games.voltorb));
  const given = parseDigits(challenge?.secret ?? options.secret ?? roll(random, randomSecret)[0]);
  if (!given.ok) throw new UsageError(`--secret: ${t.toque.digitsProblem(given.error)}`);
  // These lines are Spanish whatever the locale, unless another language is asked for.
  await playToque(
    CATALOGUES[options.lang ? language : 'es'],
    linesOf(process.stdin),
    startGame({ mode: 'solo', secret: given.value }),
  );
  return 0;
};
