import { CATALOGUES } from '../../common/messages/index.ts';
import { roll } from '../../engines/random.ts';
import { parseDigits, randomSecret } from '../../engines/toque-fama/digits.ts';
import { startGame } from '../../engines/toque-fama/play.ts';
import type { Command } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { challengeIn, lengthIn, withLengthAdvice } from '../cli/values.ts';
import { playToque } from '../plain/toque.ts';

export const run: Command = async (context) => {
  const { options, language, t, random } = context;
  const challenge = challengeIn(context, ['secret', 'digits']);
  if (challenge?.game === 'voltorb') throw new DataError(t.cli.codeOfOtherGame(t.games.voltorb));
  const length = challenge?.secret.length ?? lengthIn(t, '--digits', options.digits);
  const secret = challenge?.secret ?? options.secret ?? roll(random, (dice) => randomSecret(dice, length))[0];
  const given = parseDigits(secret, length);
  if (!given.ok)
    throw new UsageError(
      withLengthAdvice(t, '--digits', `--secret: ${t.toque.digitsProblem(given.error)}`, given.error),
    );
  // These lines are Spanish whatever the locale, unless another language is asked for.
  await playToque(
    CATALOGUES[options.lang ? language : 'es'],
    linesOf(process.stdin),
    startGame({ mode: 'solo', secret: given.value }),
  );
  return 0;
};
