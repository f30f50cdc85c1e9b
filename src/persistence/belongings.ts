/** Finds a save's companion and history, by the rules in engines/players/ownership.ts. */

import { type Claim, shareOut } from '../../engines/players/ownership.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import type { Save } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import type { Locations } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { historyOf, keyOf, type Label } from './labels.ts';
import { lockPlayer, whileHolding } from './locks.ts';
import { clearPlace, companionPath, copyInto, fetchHistory, historyPath, moveInto } from './places.ts';
import { listingOf } from './save-files.ts';
import { labelInPlace, labelOfSave, type Survey, surveyOnce } from './survey.ts';

export interface Belongings extends Locations, Pick<Label, 'told' | 'copiedFrom'> {
  /** Puts them in the save's place, if they are not there yet. The caller holds the save's lock. */
  readonly gather?: () => Result<null, PlayerProblem>;
}

function asGather(work: () => void): () => Result<null, never> {
  return () => {
    work();
    return ok(null);
  };
}

function claimedBy(folder: DataFolder, file: string, name: string, claim: Claim<Label>): Belongings {
  const { companion: label, how } = claim;
  const history = historyOf(label);
  const found = { companion: label.location, history, told: label.told, copiedFrom: label.copiedFrom };
  switch (how) {
    case 'kept': {
      const isWhole = history === null || history === label.historyBeside;
      return isWhole ? found : { ...found, gather: asGather(() => fetchHistory(folder, label, file)) };
    }
    case 'moved': {
      const move = asGather(() => moveInto(folder, label, file));
      // The save may have been renamed while another terminal plays it.
      const mayBeInPlay = label.location === companionPath(folder, label.namedAfter);
      const moveIfFree = (): Result<null, PlayerProblem> =>
        whileHolding(lockPlayer(folder, label.namedAfter), file, move);
      return { ...found, gather: mayBeInPlay ? moveIfFree : move };
    }
    case 'copied': {
      const notes = { told: [keyOf(label)], copiedFrom: label.name ?? label.namedAfter };
      return { ...found, ...notes, gather: asGather(() => copyInto(folder, label, file, { name, ...notes })) };
    }
  }
}

/** Changes nothing. The survey is called for only if the first rule doesn't settle it. */
export function belongingsOf(folder: DataFolder, file: string, save: Save, surveyed: () => Survey): Belongings {
  const own = labelOfSave(file, save);
  const inPlace = labelInPlace(folder, file);
  const claimInPlace = inPlace && shareOut([own], [inPlace]).claims.get(own.file);
  const claim = claimInPlace?.how === 'kept' ? claimInPlace : surveyed().claims.get(own.file);
  if (claim) return claimedBy(folder, file, save.name, claim);
  // Another player's files are in its place.
  if (inPlace) return { companion: null, history: null, told: [], gather: asGather(() => clearPlace(folder, file)) };
  return { companion: companionPath(folder, file), history: historyPath(folder, file), told: [] };
}

/** Brings a save's files to its place. The caller holds its lock. A damaged save keeps those that are there. */
export function gatherFiles(folder: DataFolder, file: string): Result<null, PlayerProblem> {
  const { save } = listingOf(folder.saves, file);
  const gather = save.ok && belongingsOf(folder, file, save.value, surveyOnce(folder)).gather;
  return gather ? gather() : ok(null);
}
