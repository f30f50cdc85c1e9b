import fs from 'node:fs';
import path from 'node:path';
import { freeName } from '../../engines/players/names.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import { companionPath, profileFrom, readCompanion, writeCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { onDisk, replaceFile, setAside } from './files.ts';
import { lockPlayer, type Release } from './locks.ts';
import { addPlayer, checkNewName, createPlayer, newcomerFrom } from './roster.ts';
import { listingOf, listPlayers } from './save-files.ts';
import { putInTrash } from './trash.ts';

export interface Opened {
  readonly player: OpenPlayer;
  readonly profile: Profile;
  readonly notice: StorageNotice | null;
  /** Set when the player could be opened but can't be written yet. */
  readonly unsaved: PlayerProblem | null;
}

/** A player whom this process is playing: holds their lock and writes their two files. */
export class OpenPlayer {
  private release: Release | null = null;
  private companion: 'usable' | 'damaged' | 'newer' = 'usable';

  private constructor(
    private readonly folder: DataFolder,
    /** `null` for a new player whom the disk has not taken yet. */
    public file: string | null,
    /** The player as the `.txt` on disk has them. */
    private committed: Profile,
  ) {}

  static open(folder: DataFolder, file: string): Result<Opened, PlayerProblem> {
    const lock = lockPlayer(folder, file);
    // A folder that takes no lock takes no save either, so playing from memory overwrites nothing.
    if (!lock.ok && lock.error.code === 'inUse') return lock;
    const location = companionPath(folder, file);
    const opened = onDisk<Opened>(location, () => {
      const { save } = listingOf(folder.saves, file);
      if (!save.ok) return save;
      const stored = readCompanion(location);
      const profile = profileFrom(save.value, stored.state === 'read' ? stored.value : null);
      const player = new OpenPlayer(folder, file, profile);
      player.release = lock.ok ? lock.value : null;
      let notice: StorageNotice | null = null;
      if (stored.state === 'damaged' || stored.state === 'newer') {
        player.companion = stored.state;
        notice = { code: stored.state === 'damaged' ? 'companionDamaged' : 'companionNewer' };
        if (lock.ok) onDisk(location, () => ok(player.setDamagedCompanionAside(location)));
      }
      return ok({ player, profile, notice, unsaved: null });
    });
    if (!opened.ok && lock.ok) lock.value();
    return opened;
  }

  static create(folder: DataFolder, typed: string): Result<Opened, PlayerProblem> {
    const created = createPlayer(folder, typed);
    if (created.ok) return OpenPlayer.open(folder, created.value.file);
    if (created.error.code !== 'disk') return created;
    const players = listPlayers(folder);
    const name = checkNewName(typed, players.ok ? players.value.map((player) => player.name) : []);
    if (!name.ok) return name;
    const profile = newProfile(name.value);
    return ok({ player: new OpenPlayer(folder, null, profile), profile, notice: null, unsaved: created.error });
  }

  /** Writes the companion and then the `.txt`, which is the commit. A failure leaves the last commit whole. */
  save(profile: Profile): Result<StorageNotice | null, PlayerProblem> {
    const claimed = this.claimFile();
    if (!claimed.ok) return claimed;
    const file = claimed.value;
    const next = { ...profile, name: this.committed.name };
    return onDisk(file, () => {
      const location = path.join(this.folder.saves, file);
      const { save: found } = listingOf(this.folder.saves, file);
      if (!found.ok && found.error.code === 'disk' && found.error.errno !== 'ENOENT') return found;
      const foundText = found.ok ? formatSave(found.value) : null;
      const editedElsewhere = foundText !== formatSave(saveOf(this.committed)) && fs.existsSync(location);
      if (editedElsewhere) putInTrash(this.folder, file, 'copy');

      if (this.companion !== 'newer') {
        const companion = companionPath(this.folder, file);
        this.setDamagedCompanionAside(companion);
        writeCompanion(companion, this.committed, next);
      }
      const text = formatSave(saveOf(next));
      if (text !== foundText) replaceFile(location, text);
      this.committed = next;
      return ok(editedElsewhere ? { code: 'editedElsewhere' } : null);
    });
  }

  close(): void {
    this.release?.();
    this.release = null;
  }

  private setDamagedCompanionAside(location: string): void {
    if (this.companion !== 'damaged') return;
    if (fs.existsSync(location)) setAside(location, 'damaged');
    this.companion = 'usable';
  }

  /** Gets the file and the lock that a full or read-only disk refused earlier. */
  private claimFile(): Result<string, PlayerProblem> {
    if (this.file === null) {
      const save = saveOf(this.committed);
      const added = addPlayer(this.folder, (taken) => ok(newcomerFrom({ ...save, name: freeName(save.name, taken) })));
      if (!added.ok) return added;
      this.file = added.value.file;
      this.committed = { ...this.committed, name: added.value.name };
    }
    if (!this.release) {
      const lock = lockPlayer(this.folder, this.file);
      if (!lock.ok) return lock;
      this.release = lock.value;
    }
    return ok(this.file);
  }
}
