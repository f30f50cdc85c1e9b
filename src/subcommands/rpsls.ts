import { CATALOGUES } from '../../common/messages/index.ts';
import { roll } from '../../engines/random.ts';
import { FREE_PLAY } from '../../engines/rpsls/match.ts';
import { movesThatFit, parseMove, rpsls } from '../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { startMatch, throwAgainst, withRound } from '../../engines/rpsls/play.ts';
import { drawRival, LADDER } from '../../engines/rpsls/rivals.ts';
import type { Subcommand } from '../cli/context.ts';
import { UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { print, warnInTurn } from '../cli/output.ts';
import { oneOf, wholeNumber } from '../cli/values.ts';

export const runRpsls: Subcommand = async (context) => {
  const { args, options, language, t } = context;
  const opponent = oneOf(t, '--opponent', options.opponent ?? 'random', OPPONENTS);
  // These lines are English whatever the locale, unless another language is asked for.
  const catalogue = CATALOGUES[options.lang ? language : 'en'];
  if (options.rival && options.opponent) throw new UsageError(t.cli.conflict('--rival', '--opponent'));
  const name = options.rival && LADDER[wholeNumber(t, '--rival', options.rival, 1, LADDER.length) - 1];
  let [match, random] = roll(context.random, (dice) =>
    startMatch({ opponent, target: FREE_PLAY, rival: name ? drawRival(name, dice) : undefined }),
  );
  let status = 0;
  for await (const word of args.length > 0 ? args : linesOf(process.stdin)) {
    if (args.length === 0 && word?.trim() === '') continue;
    const move = word === null ? undefined : parseMove(word);
    if (move === undefined) {
      await warnInTurn(
        word === null
          ? `${catalogue.cli.lineTooLong} ${catalogue.rpsls.lines.validMoves}`
          : catalogue.rpsls.notAHand(word.trim(), movesThatFit(word)),
      );
      status = 1;
      continue;
    }
    const [round, rolled] = roll(random, (dice) => throwAgainst(match, move, dice));
    const { lines } = catalogue.rpsls;
    const text = [
      lines.playerChooses(move),
      lines.computerChooses(round.computer),
      lines.endings[rpsls(move, round.computer)],
    ].join('\n');
    await print(`${match.history.length > 0 ? '\n' : ''}${text}`);
    match = withRound(match, round);
    random = rolled;
  }
  return status;
};
