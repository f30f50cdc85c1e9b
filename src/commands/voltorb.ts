import { USUAL_CHOICES } from '../../engines/players/openings.ts';
import { TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import type { Command } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { challengeIn, wholeNumber } from '../cli/values.ts';
import { LinePlayer } from '../plain/line-player.ts';
import { playVoltorb } from '../plain/voltorb.ts';

export const run: Command = async (context) => {
  const { options, t } = context;
  const challenge = challengeIn(context, ['level']);
  if (challenge?.game === 'toque') throw new DataError(t.cli.codeOfOtherGame(t.games.toque));
  if ('level' in options && 'player' in options) throw new UsageError(t.cli.conflict('--level', '--player'));
  const level = options.level === undefined ? null : wholeNumber(t, '--level', options.level, 1, TOP_LEVEL);
  const player = await LinePlayer.named(context);
  if (level) player.profile = { ...player.profile, voltorb: { ...player.profile.voltorb, level } };
  const { game, played, countsToward } = player.open(challenge ? { kind: 'code', challenge } : USUAL_CHOICES.voltorb);
  if (game === 'voltorb') await playVoltorb(player, linesOf(process.stdin), played, countsToward);
  return player.leave();
};
