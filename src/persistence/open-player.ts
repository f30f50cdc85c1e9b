import { freeName } from '../../engines/players/names.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { isSamePlay, newProfile, type Profile } from '../../engines/players/profile.ts';
import { ok, type Result } from '../../engines/result.ts';
import { gatherFiles } from './belongings.ts';
import type { DataFolder } from './data-folder.ts';
import { type FoundPlayer, findWhole, gatherWhole } from './found-player.ts';
import { type Lock, lockPlayer } from './locks.ts';
import { PlayerFiles } from './player-files.ts';
import { onDisk } from './refusals.ts';
import { addPlayer, checkNewName, createPlayer, newPlayerFrom } from './roster.ts';
import { readPlayers } from './save-files.ts';
import { writeInTrash } from './trash.ts';

export interface Opened {
  readonly player: OpenPlayer;
  readonly profile: Profile;
  readonly notices: readonly StorageNotice[];
  /** Set when the player could be opened but can't be written yet. */
  readonly unsaved: PlayerProblem | null;
}

function noticesOf({ lost, gamesBehind, notices }: FoundPlayer): StorageNotice[] {
  const all = [...notices];
  if (lost.length > 0) all.unshift({ kind: 'lost', parts: lost });
  if (gamesBehind > 0) all.push({ kind: 'historyBehind', games: gamesBehind });
  return all;
}

/** Only a move replaces what has changed on disk or brings back a save that is gone. Leaving replaces nothing. */
function keepsDiskVersion(
  files: PlayerFiles,
  { hasMoves, hasChanged, leaving }: Record<'hasMoves' | 'hasChanged' | 'leaving', boolean>,
): boolean {
  if (hasMoves) return hasChanged && leaving;
  return hasChanged || files.isSaveGone();
}

/**
 * A player whom this process is playing. It holds their lock, and decides what gives way when their files change
 * elsewhere. What a full or read-only disk refuses on opening, it tries again at each save.
 */
export class OpenPlayer {
  private lock: Lock | null = null;
  /** `null` for a new player whose files could not be made yet. */
  private files: PlayerFiles | null = null;
  private isGathered = true;
  private notice: StorageNotice | null = null;

  private constructor(private readonly folder: DataFolder) {}

  static open(folder: DataFolder, file: string): Result<Opened, PlayerProblem> {
    const lock = lockPlayer(folder, file);
    if (!lock.ok && lock.error.kind === 'inUse') return lock;
    const player = new OpenPlayer(folder);
    if (lock.ok) player.lock = lock.value;
    const opened = onDisk(file, () => player.read(file));
    if (!opened.ok) player.close();
    return opened;
  }

  static create(folder: DataFolder, typed: string): Result<Opened, PlayerProblem> {
    const created = createPlayer(folder, typed);
    if (created.ok) return OpenPlayer.open(folder, created.value.file);
    if (created.error.kind !== 'disk') return created;
    const players = readPlayers(folder);
    const name = checkNewName(typed, players.ok ? players.value.map((player) => player.name) : []);
    if (!name.ok) return name;
    return ok({ player: new OpenPlayer(folder), profile: newProfile(name.value), notices: [], unsaved: created.error });
  }

  get file(): string | null {
    return this.files?.file ?? null;
  }

  save(profile: Profile, leaving = false): Result<null, PlayerProblem> {
    return onDisk(this.file ?? this.folder.saves, () => {
      if (leaving && this.isSaved(profile)) return ok(null);
      const ready = this.prepare(profile.name);
      if (!ready.ok) return ready;
      const files = ready.value;
      const next = { ...profile, name: files.committed.name };
      const hasMoves = !isSamePlay(files.committed, next);
      const hasChanged = files.haveChangedUnder(next) || (leaving && files.hasHistoryChanged());
      if (keepsDiskVersion(files, { hasMoves, hasChanged, leaving })) {
        const keepsOwn = leaving && (hasMoves || files.lackGamesOf(next));
        if (keepsOwn) writeInTrash(this.folder, files.file, next);
        this.notice = { kind: keepsOwn ? 'movesInTrash' : 'changedElsewhere' };
        return ok(null);
      }
      if (hasChanged) {
        files.copyToTrash();
        this.notice = { kind: 'editedElsewhere' };
      }
      return files.write(next);
    });
  }

  /** What the saves since the last call have had to work around. */
  takeNotice(): StorageNotice | null {
    const { notice } = this;
    this.notice = null;
    return notice;
  }

  close(): void {
    this.lock?.release();
    this.lock = null;
  }

  /** Without the lock, nothing is written. */
  private read(file: string): Result<Opened, PlayerProblem> {
    const found = this.lock ? gatherWhole(this.folder, file) : findWhole(this.folder, file);
    if (!found.ok) return found;
    const { profile, belongings, lost, notices } = found.value;
    const files = new PlayerFiles(this.folder, file, found.value);
    this.files = files;
    this.isGathered = !belongings.gather;
    // So that these notices come only once. If the disk refuses, the first save does it, or says why not.
    if (this.lock && this.isGathered && (lost.length > 0 || notices.length > 0))
      onDisk(file, () => ok(files.bringInStep()));
    return ok({ player: this, profile, notices: noticesOf(found.value), unsaved: null });
  }

  private isSaved(profile: Profile): boolean {
    const { files } = this;
    if (!files?.alreadyContain({ ...profile, name: files.committed.name })) return false;
    return !(this.isGathered && files.areDeleted());
  }

  private prepare(name: string): Result<PlayerFiles, PlayerProblem> {
    const made = this.files ? ok(this.files) : this.makeFiles(name);
    if (!made.ok) return made;
    const { file } = made.value;
    if (!this.lock?.isHeld()) {
      const lock = lockPlayer(this.folder, file);
      if (!lock.ok) return lock;
      this.lock = lock.value;
    }
    if (!this.isGathered) {
      const gathered = gatherFiles(this.folder, file);
      if (!gathered.ok) return gathered;
      this.isGathered = true;
    }
    return made;
  }

  private makeFiles(name: string): Result<PlayerFiles, PlayerProblem> {
    const { folder } = this;
    const added = addPlayer(folder, (taken) => ok(newPlayerFrom(folder, newProfile(freeName(name, taken)))));
    if (!added.ok) return added;
    const found = findWhole(folder, added.value.file);
    if (!found.ok) return found;
    this.files = new PlayerFiles(folder, added.value.file, found.value);
    return ok(this.files);
  }
}
