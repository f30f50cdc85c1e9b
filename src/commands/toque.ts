import { CATALOGUES } from '../../common/messages/index.ts';
import { roll } from '../../engines/random.ts';
import { isLeaveWord, parseCode, randomCode, score } from '../../engines/toque-fama/codes.ts';
import type { Command } from '../cli/context.ts';
import { UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { print, warn } from '../cli/output.ts';

export const run: Command = async ({ options, language, t, random }) => {
  const given = parseCode(options.secret ?? roll(random, randomCode)[0]);
  if (!given.ok) throw new UsageError(`--secret: ${t.toque.codeProblem(given.error)}`);
  const secret = given.value;
  // These lines are Spanish whatever the locale, unless another language is asked for.
  const { toque, cli } = CATALOGUES[options.lang ? language : 'es'];
  const { lines } = toque;

  await print(`${lines.welcome}\n\n${lines.prompt}`);
  let attempts = 0;
  for await (const line of linesOf(process.stdin)) {
    if (line !== null && isLeaveWord(line)) break;
    const guess = line === null ? null : parseCode(line);
    if (guess?.ok) {
      attempts++;
      await print(`${lines.entered(guess.value)}\n${lines.result(score(secret, guess.value))}`);
      if (guess.value === secret) {
        await print(`\n${lines.won(attempts, secret)}`);
        break;
      }
    } else {
      await print(lines.error);
      warn(guess ? toque.codeProblem(guess.error) : cli.lineTooLong);
    }
    await print(`\n${lines.prompt}`);
  }
  return 0;
};
