import { CATALOGUES } from '../common/messages/index.ts';
import type { StorageNotice } from '../engines/players/problems.ts';
import { warn } from './cli/output.ts';
import { profileAt } from './core/clock.ts';
import type { State } from './core/state.ts';
import type { World } from './effects.ts';

/**
 * Every way out ends here. Saves the game's time and whatever failed to save before, closes the player, and prints what
 * they have not been told. Returns the exit status.
 */
export function leave(
  disk: World['disk'],
  state: State,
  untold: readonly StorageNotice[],
  now = performance.now(),
): number {
  const t = CATALOGUES[state.settings.language];
  const reply = disk.perform({ type: 'close', profile: profileAt(state, now) });
  const { notice = null, unsaved = null } = reply?.type === 'closed' ? reply : {};
  for (const text of new Set([...untold, ...(notice ? [notice] : [])].map(t.say.notice))) warn(text);
  if (unsaved) warn(t.cli.quitUnsaved(t.problem(unsaved)));
  return unsaved ? 1 : 0;
}
