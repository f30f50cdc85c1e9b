/** Reads a whole player, wherever their files are, with what they must be told about those files. */

import type { Honours } from '../../engines/players/listing.ts';
import { nameKey } from '../../engines/players/names.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import type { Save } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import { type Belongings, belongingsOf } from './belongings.ts';
import type { StoredPlayer } from './companion.ts';
import { readHonours, readPlayer } from './companion-files.ts';
import type { DataFolder } from './data-folder.ts';
import { fileNameFor, shortened } from './file-names.ts';
import { isFile } from './files.ts';
import { companionPath } from './places.ts';
import { onDisk } from './refusals.ts';
import { listingOf } from './save-files.ts';
import { hasStrays, surveyOnce } from './survey.ts';
import { gamesIn, type Unclaimed, unclaimedIn } from './unclaimed.ts';

export interface FoundPlayer extends StoredPlayer {
  readonly save: Save;
  readonly belongings: Belongings;
  /** On whose data the player has, and on what may be theirs. Each is given once. */
  readonly notices: readonly StorageNotice[];
  /** The keys of the unclaimed files that the player knows of, once they have had the notices. */
  readonly told: readonly string[];
}

function noticesOn(unclaimed: Unclaimed): StorageNotice[] {
  const games = gamesIn(unclaimed);
  return games === null ? [] : [{ kind: 'unclaimed', name: unclaimed.name, games }];
}

/**
 * A survey reads every player, so it is made only if the files' names give cause: one is in no save's place, or another
 * save has the file that is named after this player.
 */
function mayHaveUnclaimed(folder: DataFolder, file: string, name: string): boolean {
  const usualFile = fileNameFor(name, []);
  return hasStrays(folder) || (usualFile !== file && isFile(companionPath(folder, usualFile)));
}

/** Changes nothing. */
export function findWhole(folder: DataFolder, file: string): Result<FoundPlayer, PlayerProblem> {
  const { save: listed } = listingOf(folder.saves, file);
  if (!listed.ok) return listed;
  return onDisk(file, () => {
    const save = listed.value;
    const surveyed = surveyOnce(folder);
    const belongings = belongingsOf(folder, file, save, surveyed);
    const stored = readPlayer(save, belongings);
    if (!stored.ok) return stored;

    const mayBeTheirs = ({ name, namedAfter }: Unclaimed): boolean =>
      nameKey(name) === nameKey(save.name) || nameKey(namedAfter) === nameKey(shortened(file));
    const unclaimed = mayHaveUnclaimed(folder, file, save.name) ? unclaimedIn(surveyed()).filter(mayBeTheirs) : [];
    const untold = unclaimed.filter(({ key }) => !belongings.told.includes(key()));
    const notices = untold.flatMap(noticesOn);
    const { states, profile } = stored.value;
    if (belongings.copiedFrom !== undefined) notices.unshift({ kind: 'copied', name: belongings.copiedFrom });
    if (states.companion === 'missing' && profile.history.length > 0) notices.unshift({ kind: 'historyAlone' });
    const told = [...belongings.told, ...untold.map(({ key }) => key())];
    return ok({ ...stored.value, save, belongings, notices, told });
  });
}

/**
 * As `findWhole`, but first brings the player's files to the save's place. The caller holds the player's lock. If the
 * disk refuses, they are read where they are.
 */
export function gatherWhole(folder: DataFolder, file: string): Result<FoundPlayer, PlayerProblem> {
  const found = findWhole(folder, file);
  const gather = found.ok && found.value.belongings.gather;
  if (!gather) return found;
  const gathered = onDisk(file, gather);
  return !gathered.ok && gathered.error.kind === 'inUse' ? gathered : findWhole(folder, file);
}

/** For each of these saves, Giravoltorb's statistics; `null` where they can't be read. */
export function honoursOf(folder: DataFolder, files: readonly string[]): [string, Honours | null][] {
  const surveyed = surveyOnce(folder);
  return files.map((file) => {
    const { save } = listingOf(folder.saves, file);
    const found = save.ok ? onDisk(file, () => ok(belongingsOf(folder, file, save.value, surveyed))) : save;
    const companion = found.ok && found.value.companion;
    return [file, companion ? readHonours(companion) : null];
  });
}
