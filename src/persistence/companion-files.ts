/** Reading and writing the two files beside a save. */

import type { Honours } from '../../engines/players/listing.ts';
import { ofKind } from '../../engines/players/prizes.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import type { Profile } from '../../engines/players/profile.ts';
import type { Save } from '../../engines/players/save-text.ts';
import type { Result } from '../../engines/result.ts';
import { type Locations, playerFrom, type StoredPlayer, storedCompanion } from './companion.ts';
import { HONOURS_FORMAT } from './companion-format.ts';
import { readDocument, writeDocument } from './document-store.ts';
import { readHistory, writeHistory } from './history-file.ts';

const MISSING = { state: 'missing' } as const;

/** Reads a player's companion and history. Changes nothing on disk. */
export function readPlayer(save: Save, locations: Locations): Result<StoredPlayer, PlayerProblem> {
  const { companion, history } = locations;
  return playerFrom(
    save,
    (format) => (companion ? readDocument(companion, format) : MISSING),
    history ? readHistory(history) : MISSING,
    locations,
  );
}

/** What the ranking shows of a companion; `null` if that can't be read. */
export function readHonours(companion: string): Honours | null {
  const stored = readDocument(companion, HONOURS_FORMAT);
  if (stored.state !== 'read') return null;
  const { assisted, assistedCoins } = stored.value.voltorb.after.stats;
  return { assisted, assistedCoins, title: ofKind(stored.value.prizes.inUse, 'title') };
}

/** Writes the companion and the history of a player who has no files yet. */
export function writeCompanions(
  { companion, history }: Readonly<Record<keyof Locations, string>>,
  profile: Profile,
  told: readonly string[] = [],
): void {
  if (profile.history.length > 0) writeHistory(history, profile.history);
  writeDocument(companion, { ...storedCompanion(profile), told });
}
