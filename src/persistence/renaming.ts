import path from 'node:path';
import { nameKey } from '../../engines/players/names.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { gatherFiles } from './belongings.ts';
import type { DataFolder } from './data-folder.ts';
import { writeDocument } from './document-store.ts';
import { fileNameFor } from './file-names.ts';
import { renameWithoutReplacing, replaceFile } from './files.ts';
import { findWhole } from './found-player.ts';
import { labelAt } from './labels.ts';
import { lockPlayer, whileHolding, withSharedLock } from './locks.ts';
import { changePlace, clearPlace, companionPath } from './places.ts';
import { type Added, checkNewName } from './roster.ts';
import { readPlayers } from './save-files.ts';

function renameInFiles(folder: DataFolder, file: string, name: string): Result<null, PlayerProblem> {
  const found = findWhole(folder, file);
  if (!found.ok) return found;
  const gathered = gatherFiles(folder, file);
  if (!gathered.ok) return gathered;
  replaceFile(path.join(folder.saves, file), formatSave({ ...found.value.save, name }));
  const label = labelAt(companionPath(folder, file));
  if (label) writeDocument(label.location, { ...label.content, name });
  return ok(null);
}

function renameFiles(folder: DataFolder, from: string, to: string): Result<null, PlayerProblem> {
  clearPlace(folder, to);
  renameWithoutReplacing(path.join(folder.saves, from), path.join(folder.saves, to));
  changePlace(folder, from, to);
  return ok(null);
}

/**
 * Changes the name in the save and the companion, and then the files' names. A player keeps everything when either is
 * done by hand, so a kill between them loses nothing.
 */
export function renamePlayer(folder: DataFolder, file: string, typed: string): Result<Added, PlayerProblem> {
  // A new player who types nothing gets a default name. Here it is more likely a slip.
  if (typed.trim() === '') return fail({ kind: 'badName', name: typed, cause: 'invisible' });
  return withSharedLock(folder, 'saves', () => {
    const players = readPlayers(folder);
    if (!players.ok) return players;
    const others = players.value.filter((each) => each.file !== file);
    const name = checkNewName(
      typed,
      others.map((each) => each.name),
    );
    if (!name.ok) return name;
    const renamed = whileHolding(lockPlayer(folder, file), file, () => renameInFiles(folder, file, name.value));
    if (!renamed.ok) return renamed;
    const wanted = fileNameFor(
      name.value,
      others.map((each) => each.file),
    );
    // Many disks take two spellings of a name for one file.
    if (nameKey(wanted) === nameKey(file)) return ok({ file, name: name.value });
    const moved = whileHolding(lockPlayer(folder, wanted), wanted, () => renameFiles(folder, file, wanted));
    return moved.ok ? ok({ file: wanted, name: name.value }) : moved;
  });
}
