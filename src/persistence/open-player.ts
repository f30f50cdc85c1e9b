import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { freeName } from '../../engines/players/names.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import { companionPath, historyPath, profileFrom, readCompanion, snapshotFor, writeCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { bytesOfPath } from './file-names.ts';
import { asideOf, copyFile, entryAt, isFile, rename, replaceFile } from './files.ts';
import { readHistory, writeHistory } from './history-file.ts';
import { type Lock, lockPlayer } from './locks.ts';
import { onDisk } from './refusals.ts';
import { addPlayer, checkNewName, createPlayer, newcomerFrom } from './roster.ts';
import { listingOf, readPlayers } from './save-files.ts';
import { putInTrash } from './trash.ts';

export interface Opened {
  readonly player: OpenPlayer;
  readonly profile: Profile;
  readonly notice: StorageNotice | null;
  /** Set when the player could be opened but can't be written yet. */
  readonly unsaved: PlayerProblem | null;
}

const NOTICES = {
  read: null,
  missing: null,
  salvaged: 'companionMended',
  damaged: 'companionDamaged',
  newer: 'companionNewer',
  unreadable: 'companionUnreadable',
} as const;

/** Enough of a file to tell that it has changed; a sync that only touches it changes nothing. */
function contentOf(location: string): string | null {
  return isFile(location) ? fs.readFileSync(bytesOfPath(location), 'latin1') : null;
}

/** A player whom this process is playing: holds their lock and writes their two files. */
export class OpenPlayer {
  private lock: Lock | null = null;
  private companion: 'usable' | 'damaged' | 'leftAlone' = 'usable';
  /** The companion as this process last read or wrote it. A lock doesn't stop a sync or a restored backup. */
  private companionSeen: string | null = null;
  /** The outside change that is already in the trash, so that retries don't copy it again. */
  private keptEdit: string | null = null;
  /** A history that could not be read must not be written over. */
  private keepsHistory = true;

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
      if (lock.ok) lock.value.release();
      return save;
    }
    const stored = readCompanion(location, save.value);
    const companion = 'value' in stored ? stored.value : null;
    const kept = profileFrom(save.value, companion);
    const nothingKept = stored.state === 'salvaged' && isDeepStrictEqual(kept, profileFrom(save.value, null));
    const history = onDisk(file, () =>
      ok(readHistory(historyPath(folder, file), snapshotFor(save.value, companion)?.games ?? 0)),
    );
    const profile = { ...kept, history: history.ok ? history.value : [] };
    const state = nothingKept ? 'damaged' : stored.state;
    const player = new OpenPlayer(folder, file, profile);
    player.lock = lock.ok ? lock.value : null;
    player.keepsHistory = history.ok;
    if (state === 'newer' || state === 'unreadable') player.companion = 'leftAlone';
    else if (state === 'damaged' || state === 'salvaged') player.companion = 'damaged';
    // Whatever the disk refuses here, the first save does.
    onDisk(location, () => {
      if (state === 'read' || state === 'salvaged') player.companionSeen = contentOf(location);
      if (lock.ok && state === 'damaged') player.setDamagedCompanionAside(location);
      if (lock.ok && state === 'salvaged') player.replaceCompanion(location, profile);
      return ok(null);
    });
    const code = NOTICES[state];
    return ok({ player, profile, notice: code && { code }, unsaved: null });
  }

  static create(folder: DataFolder, typed: string): Result<Opened, PlayerProblem> {
    const created = createPlayer(folder, typed);
    if (created.ok) return OpenPlayer.open(folder, created.value.file);
    if (created.error.code !== 'disk') return created;
    const players = readPlayers(folder);
    const name = checkNewName(typed, players.ok ? players.value.map((player) => player.name) : []);
    if (!name.ok) return name;
    const profile = newProfile(name.value);
    return ok({ player: new OpenPlayer(folder, null, profile), profile, notice: null, unsaved: created.error });
  }

  /** Writes the history if it changed, the companion, and then the `.txt`, which is the commit. A failure leaves the last commit whole. */
  save(profile: Profile): Result<StorageNotice | null, PlayerProblem> {
    const claimed = onDisk(this.folder.locks, () => this.claimFile());
    if (!claimed.ok) return claimed;
    const file = claimed.value;
    const next = { ...profile, name: this.committed.name };
    return onDisk(file, () => {
      const location = path.join(this.folder.saves, file);
      const companion = companionPath(this.folder, file);
      const [text, committedText] = [next, this.committed].map((each) => formatSave(saveOf(each)));
      const playedElsewhere =
        this.companion === 'usable' && isFile(companion) && contentOf(companion) !== this.companionSeen;
      // A move in another game leaves the `.txt` alone, and with it any edit made to it meanwhile.
      const rewrite = text !== committedText || playedElsewhere || !isFile(location);
      const editedElsewhere = playedElsewhere || (rewrite && isFile(location) && !this.holds(file, committedText));
      if (editedElsewhere) this.keepOutsideEdit(file, committedText);
      if (this.companion !== 'leftAlone') {
        if (this.keepsHistory && next.history !== this.committed.history)
          writeHistory(historyPath(this.folder, file), next.history);
        this.replaceCompanion(companion, next);
      }
      if (rewrite) replaceFile(location, text);
      this.committed = next;
      return ok(editedElsewhere ? { code: 'editedElsewhere' } : null);
    });
  }

  close(): void {
    this.lock?.release();
    this.lock = null;
  }

  private holds(file: string, text: string): boolean {
    const { save } = listingOf(this.folder.saves, file);
    return save.ok && formatSave(save.value) === text;
  }

  private keepOutsideEdit(file: string, committedText: string): void {
    const location = path.join(this.folder.saves, file);
    const edit = contentOf(location);
    const companion = contentOf(companionPath(this.folder, file));
    if (this.keptEdit === edit && companion === this.companionSeen) return;
    // A companion comes back from the trash only with a `.txt`.
    if (edit === null) replaceFile(location, committedText);
    putInTrash(this.folder, file, 'copy');
    this.keptEdit = edit;
    this.companionSeen = companion;
  }

  /** A file is copied, so that a kill before its sound parts are written again costs nothing. */
  private setDamagedCompanionAside(location: string, how: 'move' | 'copy' = 'move'): void {
    if (entryAt(location))
      (how === 'copy' && isFile(location) ? copyFile : rename)(location, asideOf(location, 'damaged'));
    this.companion = 'usable';
  }

  private replaceCompanion(location: string, next: Profile): void {
    if (this.companion === 'damaged') {
      this.companionSeen = contentOf(location);
      this.setDamagedCompanionAside(location, 'copy');
    }
    writeCompanion(location, this.committed, next);
    this.companionSeen = contentOf(location);
  }

  /** Gets the file and the lock that a full or read-only disk refused earlier, or a lock that was lost since. */
  private claimFile(): Result<string, PlayerProblem> {
    if (this.file === null) {
      const save = saveOf(this.committed);
      const added = addPlayer(this.folder, (taken) =>
        ok(newcomerFrom(this.folder, { ...save, name: freeName(save.name, taken) })),
      );
      if (!added.ok) return added;
      this.file = added.value.file;
      this.committed = { ...this.committed, name: added.value.name };
    }
    if (!this.lock?.isHeld()) {
      const lock = lockPlayer(this.folder, this.file);
      if (!lock.ok) return lock;
      this.lock = lock.value;
    }
    return ok(this.file);
  }
}
