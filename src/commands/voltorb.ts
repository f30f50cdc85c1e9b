import { CAREER } from '../../engines/players/ledgers.ts';
import { codeOpening } from '../../engines/players/openings.ts';
import { TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import type { Command } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { linesOf } from '../cli/lines.ts';
import { challengeIn, wholeNumber } from '../cli/values.ts';
import { Seat } from '../plain/seat.ts';
import { careerRound, playVoltorb } from '../plain/voltorb.ts';
import { localDay } from '../system.ts';

export const run: Command = async (context) => {
  const { options, t } = context;
  const challenge = challengeIn(context, ['level']);
  if (challenge?.game === 'toque') throw new DataError(t.cli.codeOfOtherGame(t.games.toque));
  if ('level' in options && 'player' in options) throw new UsageError(t.cli.conflict('--level', '--player'));
  const level = options.level === undefined ? null : wholeNumber(t, '--level', options.level, 1, TOP_LEVEL);
  const seat = await Seat.named(context);
  if (level) seat.profile = { ...seat.profile, voltorb: { ...seat.profile.voltorb, level } };
  const opening = challenge && codeOpening(seat.profile, challenge, localDay());
  const round = opening?.game === 'voltorb' ? opening.played : careerRound(seat);
  await playVoltorb(seat, linesOf(process.stdin), round, opening?.countsToward ?? CAREER);
  return seat.leave();
};
