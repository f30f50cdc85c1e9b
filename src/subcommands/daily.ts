import { parseDay } from '../../engines/daily/dates.ts';
import { codeOf, dailyChallenge } from '../../engines/sharing/game-codes.ts';
import type { Subcommand } from '../cli/context.ts';
import { UsageError } from '../cli/errors.ts';
import { print, toJson } from '../cli/output.ts';
import { presentDays } from '../days.ts';

export const runDaily: Subcommand = async ({ options, t }) => {
  const date = options.date === undefined ? presentDays().today : parseDay(options.date);
  if (!date) throw new UsageError(t.cli.badDate(options.date ?? ''));
  const voltorb = codeOf(dailyChallenge('voltorb', date));
  const toque = codeOf(dailyChallenge('toque', date));
  await print(
    'json' in options
      ? toJson({ date, voltorb, toque })
      : `${date}\n${t.games.voltorb}: ${voltorb}\n${t.games.toque}: ${toque}`,
  );
  return 0;
};
