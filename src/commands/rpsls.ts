import { CATALOGUES, type Messages } from '../../common/messages/index.ts';
import { roll } from '../../engines/random.ts';
import { FREE_PLAY } from '../../engines/rpsls/match.ts';
import { movesThatFit, parseMove, rpsls } from '../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { playMatch, startMatch, throwAgainst } from '../../engines/rpsls/play.ts';
import type { Command } from '../cli/context.ts';
import { linesOf } from '../cli/lines.ts';
import { print, warnInTurn } from '../cli/output.ts';
import { oneOf } from '../cli/values.ts';

function complaintAbout(word: string | null, { cli, rpsls: { lines } }: Messages): string {
  if (word === null) return `${cli.lineTooLong} ${lines.validMoves}`;
  const moves = movesThatFit(word);
  return moves.length > 0
    ? lines.unclearMove(word.trim(), moves)
    : `${lines.unknownMove(word.trim())} ${lines.validMoves}`;
}

export const run: Command = async ({ args, options, language, t, random }) => {
  const opponent = oneOf(t, '--opponent', options.opponent ?? 'random', OPPONENTS);
  // These lines are English whatever the locale, unless another language is asked for.
  const catalogue = CATALOGUES[options.lang ? language : 'en'];
  const { lines } = catalogue.rpsls;

  let [match, generator] = [startMatch({ opponent, target: FREE_PLAY }), random];
  let status = 0;
  for await (const word of args.length > 0 ? args : linesOf(process.stdin)) {
    if (args.length === 0 && word?.trim() === '') continue;
    const move = word === null ? undefined : parseMove(word);
    if (move === undefined) {
      await warnInTurn(complaintAbout(word, catalogue));
      status = 1;
      continue;
    }
    const gap = match.history.length > 0 ? '\n' : '';
    const [round, rolled] = roll(generator, (dice) => throwAgainst(match, move, dice));
    const played = playMatch(match, round);
    if (!played.ok) break;
    [match, generator] = [played.value, rolled];
    const { computer } = round;
    await print(
      `${gap}${lines.playerChooses(move)}\n${lines.computerChooses(computer)}\n${lines.endings[rpsls(move, computer)]}`,
    );
  }
  return status;
};
