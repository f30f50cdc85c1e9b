import { CATALOGUES, type Messages } from '../../common/messages/index.ts';
import { roll } from '../../engines/random.ts';
import { isLeaveWord, parseDigits, randomSecret } from '../../engines/toque/digits.ts';
import { type Game, resultOfGame } from '../../engines/toque/game.ts';
import { lastEntry } from '../../engines/toque/hunt.ts';
import { playGame, startGame, withStrictness } from '../../engines/toque/play.ts';
import type { Subcommand } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { print, warnInTurn } from '../cli/output.ts';
import { challengeIn, lengthIn, withLengthAdvice } from '../cli/values.ts';

async function play(t: Messages, start: Game): Promise<void> {
  const { lines } = t.toque;
  await print(`${lines.welcome(start.length)}\n\n${lines.prompt(start.length)}`);
  let game = start;
  for await (const line of linesOf(process.stdin)) {
    if (line !== null && isLeaveWord(line)) return;
    const played = line === null ? null : playGame(game, { type: 'guess', digits: line });
    if (played?.ok) {
      game = played.value;
      const [hunt] = game.hunts;
      const answer = lastEntry(hunt);
      await print(`${lines.entered(answer.guess)}\n${lines.result(answer)}`);
      if (resultOfGame(game)) return print(`\n${lines.won(hunt.attempts, hunt.secret)}`);
    } else {
      await print(lines.error);
      await warnInTurn(played ? t.toque.digitsProblem(played.error) : t.cli.lineTooLong);
    }
    await print(`\n${lines.prompt(game.length)}`);
  }
}

export const runToque: Subcommand = async (context) => {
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
  await play(
    CATALOGUES[options.lang ? language : 'es'],
    withStrictness(startGame({ mode: 'solo', secret: given.value }), 'strict' in options),
  );
  return 0;
};
