import { CATALOGUES } from '../../common/messages/index.ts';
import { roll } from '../../engines/random.ts';
import { isLeaveWord, parseCode, randomCode } from '../../engines/toque-fama/codes.ts';
import { resultOfGame } from '../../engines/toque-fama/game.ts';
import { lastClue } from '../../engines/toque-fama/hunt.ts';
import { playGame, startGame } from '../../engines/toque-fama/play.ts';
import type { Command } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { print, warnInTurn } from '../cli/output.ts';
import { challengeIn } from '../cli/values.ts';

export const run: Command = async (context) => {
  const { options, language, t, random } = context;
  const challenge = challengeIn(context, ['secret']);
  if (challenge?.game === 'voltorb') throw new DataError(t.cli.codeOfOtherGame(t.games.voltorb));
  const given = parseCode(challenge?.secret ?? options.secret ?? roll(random, randomCode)[0]);
  if (!given.ok) throw new UsageError(`--secret: ${t.toque.codeProblem(given.error)}`);
  const secret = given.value;
  // These lines are Spanish whatever the locale, unless another language is asked for.
  const { toque, cli } = CATALOGUES[options.lang ? language : 'es'];
  const { lines } = toque;

  await print(`${lines.welcome}\n\n${lines.prompt}`);
  let game = startGame({ mode: 'solo', secret });
  for await (const line of linesOf(process.stdin)) {
    if (line !== null && isLeaveWord(line)) break;
    const played = line === null ? null : playGame(game, { type: 'guess', code: line });
    if (played?.ok) {
      game = played.value;
      const [hunt] = game.hunts;
      const clue = lastClue(hunt);
      await print(`${lines.entered(clue.guess)}\n${lines.result(clue)}`);
      if (resultOfGame(game)) {
        await print(`\n${lines.won(hunt.attempts, secret)}`);
        break;
      }
    } else {
      await print(lines.error);
      await warnInTurn(played ? toque.codeProblem(played.error) : cli.lineTooLong);
    }
    await print(`\n${lines.prompt}`);
  }
  return 0;
};
