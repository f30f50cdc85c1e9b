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

const NOTICES = { damaged: 'companionDamaged', newer: 'companionNewer', unreadable: 'companionUnreadable' } as const;

/** Changes whenever the file does. */
function versionOf(location: string): string {
  const stats = fs.existsSync(location) ? fs.statSync(location) : null;
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

/** A player whom this process is playing: holds their lock and writes their two files. */
export class OpenPlayer {
  private release: Release | null = null;
  private companion: 'usable' | 'damaged' | 'leftAlone' = 'usable';
  /** The companion as it was read without the lock. Until the lock is taken, another terminal may write it. */
  private unguardedCompanion: string | null = null;
  /** The outside edit that is already in the trash, so that retries don't copy it again. */
  private keptEdit: string | null = null;

  private constructor(
    private readonly folder: DataFolder,
    /** `null` for a new player whom the disk has not taken yet. */
    public file: string | null,
    /** The player as the `.txt` on disk has them. */
    private committed: Profile,
  ) {}

  static open(folder: DataFolder, file: string): Result<Opened, PlayerProblem> {
    const lock = lockPlayer(folder, file);
    // Where the disk refuses the lock the player still opens, and nothing is written until it is taken.
    if (!lock.ok && lock.error.code === 'inUse') return lock;
    const location = companionPath(folder, file);
    const { save } = listingOf(folder.saves, file);
    if (!save.ok) {
      if (lock.ok) lock.value();
      return save;
    }
    const read = onDisk(location, () => ok(readCompanion(location)));
    const stored = read.ok ? read.value : ({ state: 'unreadable' } as const);
    const profile = profileFrom(save.value, stored.state === 'read' ? stored.value : null);
    const player = new OpenPlayer(folder, file, profile);
    if (lock.ok) player.release = lock.value;
    else player.unguardedCompanion = versionOf(location);
    if (stored.state === 'read' || stored.state === 'missing')
      return ok({ player, profile, notice: null, unsaved: null });

    player.companion = stored.state === 'damaged' ? 'damaged' : 'leftAlone';
    if (lock.ok) onDisk(location, () => ok(player.setDamagedCompanionAside(location)));
    return ok({ player, profile, notice: { code: NOTICES[stored.state] }, unsaved: null });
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
      const companion = companionPath(this.folder, file);
      const [text, committedText] = [next, this.committed].map((each) => formatSave(saveOf(each)));
      const playedElsewhere = this.unguardedCompanion !== null && this.unguardedCompanion !== versionOf(companion);
      // A move in another game leaves the `.txt` alone, and with it any edit made to it meanwhile.
      const rewrite = text !== committedText || playedElsewhere || !fs.existsSync(location);
      const editedElsewhere =
        rewrite && fs.existsSync(location) && (playedElsewhere || !this.holds(file, committedText));
      if (editedElsewhere && this.keptEdit !== versionOf(location)) {
        putInTrash(this.folder, file, 'copy');
        this.keptEdit = versionOf(location);
      }
      this.unguardedCompanion = null;

      if (this.companion !== 'leftAlone') {
        this.setDamagedCompanionAside(companion);
        writeCompanion(companion, this.committed, next);
      }
      if (rewrite) replaceFile(location, text);
      this.committed = next;
      return ok(editedElsewhere ? { code: 'editedElsewhere' } : null);
    });
  }

  close(): void {
    this.release?.();
    this.release = null;
  }

  private holds(file: string, text: string): boolean {
    const { save } = listingOf(this.folder.saves, file);
    return save.ok && formatSave(save.value) === text;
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
