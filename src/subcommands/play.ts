import { type Challenge, GAMES, type GameName } from '../../engines/games.ts';
import { inCareer, type Place } from '../../engines/players/waiting.ts';
import type { Subcommand } from '../cli/context.ts';
import { DataError, orThrow, UsageError } from '../cli/errors.ts';
import { challengeIn, oneOf } from '../cli/values.ts';
import { findPlayer } from '../persistence/save-files.ts';

function isOn(variable = ''): boolean {
  return !/^(|0|false|no|off)$/i.test(variable.trim());
}

function gameToOpen(challenge?: Challenge | null, named?: GameName | 'assistant'): Place | 'assistant' | undefined {
  if (challenge) return { kind: 'code', challenge };
  return named === undefined || named === 'assistant' ? named : inCareer(named);
}

export const runPlay: Subcommand = async (context) => {
  const { options, t, folder } = context;
  const named = options.game === undefined ? undefined : oneOf(t, '--game', options.game, [...GAMES, 'assistant']);
  const challenge = challengeIn(context, ['game']);
  const game = gameToOpen(challenge, named);
  if (game && options.player === undefined) throw new UsageError(t.cli.needs(named ? '--game' : '--code', '--player'));
  if ('plain' in options || isOn(process.env.INK_SCREEN_READER) || isOn(process.env.ACCESSIBLE))
    return (await import('../lines/run.ts')).runPlain(context, { hasMenus: true, game });
  const player = options.player === undefined ? undefined : orThrow(findPlayer(folder, options.player), t.problem);
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb')
    throw new DataError(t.cli.noTerminal);

  // Ink reads these as it loads, and would draw differently or look for React DevTools.
  for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
  const { runFullScreen } = await import('../terminal/run.ts');
  const problem = runFullScreen(context, { file: player?.file, game });
  if (problem) throw new DataError(t.problem(problem));
  return 0;
};
