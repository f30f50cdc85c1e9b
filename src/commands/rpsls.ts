import { CATALOGUES } from '../../common/messages/index.ts';
import { FREE_PLAY } from '../../engines/rpsls/match.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { startMatch } from '../../engines/rpsls/play.ts';
import type { Command } from '../cli/context.ts';
import { linesOf } from '../cli/lines.ts';
import { oneOf } from '../cli/values.ts';
import { filledLines } from '../plain/conversation.ts';
import { LinePlayer } from '../plain/line-player.ts';
import { playRpsls } from '../plain/rpsls.ts';

export const run: Command = async (context) => {
  const { args, options, language, t } = context;
  const opponent = oneOf(t, '--opponent', options.opponent ?? 'random', OPPONENTS);
  // These lines are English whatever the locale, unless another language is asked for.
  const catalogue = CATALOGUES[options.lang ? language : 'en'];
  const words = args.length > 0 ? args : filledLines(linesOf(process.stdin));
  return (await playRpsls(new LinePlayer(context), catalogue, words, startMatch({ opponent, target: FREE_PLAY })))
    ? 0
    : 1;
};
