import { newProfile } from '../../engines/players/profile.ts';
import { inCareer } from '../../engines/players/waiting.ts';
import { TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import type { Subcommand } from '../cli/context.ts';
import { DataError, UsageError } from '../cli/errors.ts';
import { challengeIn, wholeNumber } from '../cli/values.ts';

export const runVoltorb: Subcommand = async (context) => {
  const { options, t } = context;
  const challenge = challengeIn(context, ['level']);
  if (challenge?.game === 'toque') throw new DataError(t.cli.codeOfOtherGame(t.games.toque));
  if ('level' in options && 'player' in options) throw new UsageError(t.cli.conflict('--level', '--player'));
  const level = options.level === undefined ? 1 : wholeNumber(t, '--level', options.level, 1, TOP_LEVEL);
  const nobody = newProfile('');
  return (await import('../lines/run.ts')).runPlain(context, {
    hasMenus: false,
    guest: 'player' in options ? undefined : { ...nobody, voltorb: { ...nobody.voltorb, level } },
    game: challenge ? { kind: 'code', challenge } : inCareer('voltorb'),
  });
};
