import path from 'node:path';
import { nameForNewPlayer } from '../../engines/players/names.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { writeCompanions } from './companion-files.ts';
import type { DataFolder } from './data-folder.ts';
import { fileNameFor, isSaveName } from './file-names.ts';
import { createFile, entryAt, namesIn } from './files.ts';
import { lockPlayer, whileHolding, withSharedLock } from './locks.ts';
import { clearPlace, companionPath, historyPath, removeCompanionAndHistory } from './places.ts';
import { listingOf, readPlayers } from './save-files.ts';

export interface Added {
  readonly file: string;
  readonly name: string;
}

export interface NewPlayer {
  readonly name: string;
  /** What the file's name is made from, if not from `name`. */
  readonly stem?: string;
  /**
   * Writes the player's files. The `.txt` must come last, since it is what makes a player exist, and must never replace
   * another.
   */
  readonly write: (file: string) => void;
}

function writeNewPlayer(folder: DataFolder, { name, write }: NewPlayer, file: string): Result<Added, PlayerProblem> {
  return whileHolding(lockPlayer(folder, file), folder.saves, () => {
    clearPlace(folder, file);
    try {
      write(file);
    } catch (error) {
      // Otherwise they could pass to whichever player gets that file name.
      removeCompanionAndHistory(folder, file);
      throw error;
    }
    return ok({ file, name });
  });
}

/** Adds a player under a file name that is free. `choose` sees the names in use while no one else can add any. */
export function addPlayer(
  folder: DataFolder,
  choose: (takenNames: string[]) => Result<NewPlayer, PlayerProblem>,
): Result<Added, PlayerProblem> {
  // Reading every save is slow, so it is done before taking the lock. Under the lock, only the saves added since are
  // read.
  const earlier = readPlayers(folder);
  if (!earlier.ok) return earlier;
  const names = new Map(earlier.value.map(({ file, name }) => [file, name]));
  const isThere = (file: string): boolean => entryAt(path.join(folder.saves, file)) !== null;
  return withSharedLock(folder, 'saves', () => {
    const files = namesIn(folder.saves).filter(isSaveName);
    for (;;) {
      const newPlayer = choose(files.map((file) => names.get(file) ?? listingOf(folder.saves, file).name));
      if (!newPlayer.ok) return newPlayer;
      const file = fileNameFor(newPlayer.value.stem ?? newPlayer.value.name, files);
      if (!isThere(file)) {
        const added = writeNewPlayer(folder, newPlayer.value, file);
        const overtaken = !added.ok && added.error.kind === 'disk' && added.error.errno === 'EEXIST' && isThere(file);
        if (!overtaken) return added;
      }
      // The listing missed it, or another program has put it there since.
      files.push(file);
    }
  });
}

/** Even a player with nothing yet gets a companion, so that they can't be taken for a namesake who has left theirs. */
export function newPlayerFrom(folder: DataFolder, profile: Profile, told?: readonly string[]): NewPlayer {
  const write = (file: string): void => {
    writeCompanions({ companion: companionPath(folder, file), history: historyPath(folder, file) }, profile, told);
    createFile(path.join(folder.saves, file), formatSave(saveOf(profile)));
  };
  return { name: profile.name, write };
}

export function checkNewName(typed: string, taken: readonly string[]): Result<string, PlayerProblem> {
  const name = nameForNewPlayer(typed, taken);
  return name.ok ? name : fail({ kind: 'badName', name: typed.trim(), cause: name.error });
}

export function createPlayer(folder: DataFolder, typed: string): Result<Added, PlayerProblem> {
  return addPlayer(folder, (taken) => {
    const name = checkNewName(typed, taken);
    return name.ok ? ok(newPlayerFrom(folder, newProfile(name.value))) : name;
  });
}
