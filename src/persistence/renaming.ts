import path from 'node:path';
import { nameKey } from '../../engines/players/names.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { companionPath, setCompanionsAside, takeCompanion } from './belongings.ts';
import type { DataFolder } from './data-folder.ts';
import { fileNameFor } from './file-names.ts';
import { renameWithoutReplacing } from './files.ts';
import { lockPlayer, whileHolding, withSharedLock } from './locks.ts';
import { OpenPlayer } from './open-player.ts';
import { type Added, checkNewName } from './roster.ts';
import { readPlayers } from './save-files.ts';

function renameFile(folder: DataFolder, from: string, to: string): Result<null, PlayerProblem> {
  return whileHolding(lockPlayer(folder, to), to, () => {
    setCompanionsAside(folder, to);
    renameWithoutReplacing(path.join(folder.saves, from), path.join(folder.saves, to));
    return takeCompanion(folder, companionPath(folder, from), to);
  });
}

/**
 * Changes the name in the save, and then the save's file name. A player keeps everything when either is done by hand,
 * so a kill between them loses nothing.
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
    const opened = OpenPlayer.open(folder, file);
    if (!opened.ok) return opened;
    const renamed = opened.value.player.rename(name.value);
    opened.value.player.close();
    if (!renamed.ok) return renamed;
    const wanted = fileNameFor(
      name.value,
      others.map((each) => each.file),
    );
    // Many disks take two spellings of a name for one file.
    if (nameKey(wanted) === nameKey(file)) return ok({ file, name: name.value });
    const moved = renameFile(folder, file, wanted);
    return moved.ok ? ok({ file: wanted, name: name.value }) : moved;
  });
}
