import fs from 'node:fs';
import path from 'node:path';
import { type History, lastNumber } from '../../engines/history/history.ts';
import { freeName } from '../../engines/players/names.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import { companionPath, historyPath, readPlayer, type StoredPlayer, storedCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { writeDocument } from './documents.ts';
import { bytesOfPath } from './file-names.ts';
import { asidePath, copyFile, entryAt, isFile, rename, replaceFile } from './files.ts';
import { writeHistory } from './history-file.ts';
import { type Lock, lockPlayer } from './locks.ts';
import { onDisk } from './refusals.ts';
import { addPlayer, checkNewName, createPlayer, newPlayerFrom } from './roster.ts';
import { listingOf, readPlayers } from './save-files.ts';
import { putInTrash } from './trash.ts';

export interface Opened {
  readonly player: OpenPlayer;
  readonly profile: Profile;
  readonly notices: readonly StorageNotice[];
  /** Set when the player could be opened but can't be written yet. */
  readonly unsaved: PlayerProblem | null;
}

const OTHER_FILES = ['history', 'companion'] as const;
type OtherFile = (typeof OTHER_FILES)[number];

/** More than any of a player's files can be. */
const MOST_BYTES_COMPARED = 16 * 1024 * 1024;

/**
 * A file's content, or its size if it is huge, to tell later whether it has changed. Timestamps won't do, since a sync
 * may touch it.
 */
function contentOf(location: string): string | null {
  if (!isFile(location)) return null;
  const { size } = fs.statSync(bytesOfPath(location));
  return size > MOST_BYTES_COMPARED ? String(size) : fs.readFileSync(bytesOfPath(location), 'latin1');
}

function noticesOf({ lost, states }: StoredPlayer): StorageNotice[] {
  const leftAlone = OTHER_FILES.toReversed().flatMap((file): StorageNotice[] => {
    const state = states[file];
    return state === 'newer' || state === 'unreadable' ? [{ kind: state, file }] : [];
  });
  return lost.length > 0 ? [{ kind: 'lost', parts: lost }, ...leftAlone] : leftAlone;
}

/** A player whom this process is playing: holds their lock and writes their three files. */
export class OpenPlayer {
  private lock: Lock | null = null;
  private states: StoredPlayer['states'] = { companion: 'missing', history: 'missing' };
  /** Each file as this process last read or wrote it. A lock doesn't stop a sync or a restored backup. */
  private readonly seen: Record<OtherFile, string | null> = { companion: null, history: null };
  /** The outside change to the `.txt` that is already in the trash, so that retries don't copy it again. */
  private keptEdit: string | null = null;
  private inStep = false;
  private historyOnDisk: History | null = null;

  private constructor(
    private readonly folder: DataFolder,
    /** `null` for a new player whose file could not be written yet. */
    public file: string | null,
    /** The player as the `.txt` on disk has them. */
    private committed: Profile,
  ) {}

  static open(folder: DataFolder, file: string): Result<Opened, PlayerProblem> {
    const lock = lockPlayer(folder, file);
    // If the disk refuses the lock, the player still opens. Nothing is written until the lock is taken.
    if (!lock.ok && lock.error.kind === 'inUse') return lock;
    const { save } = listingOf(folder.saves, file);
    if (!save.ok) {
      if (lock.ok) lock.value.release();
      return save;
    }
    const stored = readPlayer(folder, file, save.value);
    const { profile, states, inStep, lost } = stored;
    const player = new OpenPlayer(folder, file, profile);
    player.lock = lock.ok ? lock.value : null;
    player.states = states;
    player.inStep = inStep && lost.length === 0;
    player.historyOnDisk = player.inStep ? profile.history : null;
    // An error here is ignored: the first save does this work again, and reports it.
    onDisk(file, () => {
      for (const each of OTHER_FILES)
        if (player.mayWrite(each)) player.seen[each] = contentOf(player.pathOf(each, file));
      if (lock.ok && lost.length > 0) player.bringInStep(file);
      return ok(null);
    });
    return ok({ player, profile, notices: noticesOf(stored), unsaved: null });
  }

  static create(folder: DataFolder, typed: string): Result<Opened, PlayerProblem> {
    const created = createPlayer(folder, typed);
    if (created.ok) return OpenPlayer.open(folder, created.value.file);
    if (created.error.kind !== 'disk') return created;
    const players = readPlayers(folder);
    const name = checkNewName(typed, players.ok ? players.value.map((player) => player.name) : []);
    if (!name.ok) return name;
    const profile = newProfile(name.value);
    return ok({ player: new OpenPlayer(folder, null, profile), profile, notices: [], unsaved: created.error });
  }

  /** Writes the history if it changed, the companion, and then the `.txt`, which is the commit. A failure leaves the last commit whole. */
  save(profile: Profile): Result<StorageNotice | null, PlayerProblem> {
    const claimed = onDisk(this.folder.locks, () => this.claimFile());
    if (!claimed.ok) return claimed;
    const file = claimed.value;
    const next = { ...profile, name: this.committed.name };
    return onDisk(file, () => {
      const location = path.join(this.folder.saves, file);
      const [text, committedText] = [next, this.committed].map((each) => formatSave(saveOf(each)));
      const playedElsewhere =
        this.hasChanged('companion', file) || (next.history !== this.historyOnDisk && this.hasChanged('history', file));
      // A move in another game leaves the `.txt` alone, and with it any edit made to it meanwhile.
      const rewrite = text !== committedText || playedElsewhere || !isFile(location);
      const editedElsewhere =
        playedElsewhere || (rewrite && isFile(location) && !this.saveOnDiskIs(file, committedText));
      if (editedElsewhere) this.keepOutsideEdit(file, committedText, playedElsewhere);
      const others = onDisk(path.basename(this.pathOf('companion', file)), () => {
        if (!this.inStep) this.bringInStep(file);
        return ok(this.writeOthers(file, next));
      });
      if (!others.ok) return others;
      if (rewrite) replaceFile(location, text);
      this.committed = next;
      return ok(editedElsewhere ? { kind: 'editedElsewhere' } : others.value);
    });
  }

  close(): void {
    this.lock?.release();
    this.lock = null;
  }

  private saveOnDiskIs(file: string, text: string): boolean {
    const { save } = listingOf(this.folder.saves, file);
    return save.ok && formatSave(save.value) === text;
  }

  private pathOf(other: OtherFile, file: string): string {
    return (other === 'history' ? historyPath : companionPath)(this.folder, file);
  }

  /**
   * A file that is newer or unreadable is never written. Nor is the history if the companion is such a file, since the
   * companion commits its games.
   */
  private mayWrite(other: OtherFile): boolean {
    return [this.states[other], this.states.companion].every((state) => state !== 'newer' && state !== 'unreadable');
  }

  private hasChanged(other: OtherFile, file: string): boolean {
    const location = this.pathOf(other, file);
    return this.mayWrite(other) && isFile(location) && contentOf(location) !== this.seen[other];
  }

  private keepOutsideEdit(file: string, committedText: string, playedElsewhere: boolean): void {
    const location = path.join(this.folder.saves, file);
    const edit = contentOf(location);
    if (this.keptEdit === edit && !playedElsewhere) return;
    // The trash restores a companion only together with a `.txt`, so there must be one to copy.
    if (edit === null) replaceFile(location, committedText);
    putInTrash(this.folder, file, 'copy');
    this.keptEdit = edit;
    for (const each of OTHER_FILES) if (this.mayWrite(each)) this.seen[each] = contentOf(this.pathOf(each, file));
    this.historyOnDisk = null;
  }

  /** Writes the player as they were opened, so that a kill during the next save finds files that agree. */
  private bringInStep(file: string): void {
    this.writeOthers(file, this.committed);
    this.inStep = true;
  }

  /**
   * Writes the history and the companion. If the history can't be written the rest is still saved, and the next save
   * tries it again.
   */
  private writeOthers(file: string, next: Profile): StorageNotice | null {
    const history = onDisk(path.basename(this.pathOf('history', file)), () => {
      const isNeeded = next.history.length > 0 || this.states.history !== 'missing';
      if (isNeeded && next.history !== this.historyOnDisk)
        this.replace('history', file, (location) =>
          writeHistory(location, next.history, lastNumber(this.committed.history)),
        );
      this.historyOnDisk = next.history;
      return ok(null);
    });
    this.replace('companion', file, (location) =>
      writeDocument(location, storedCompanion(this.committed, next, this.mayWrite('history'))),
    );
    return history.ok ? null : { kind: 'historyNotSaved', problem: history.error };
  }

  /**
   * Writes one of the two files, first setting a damaged one aside. A partly sound one is copied instead of moved, so
   * that a kill loses nothing.
   */
  private replace(other: OtherFile, file: string, write: (location: string) => void): void {
    if (!this.mayWrite(other)) return;
    const [location, state] = [this.pathOf(other, file), this.states[other]];
    if ((state === 'damaged' || state === 'partlyDamaged') && entryAt(location))
      (state === 'damaged' ? rename : copyFile)(location, asidePath(location, 'damaged'));
    this.states = { ...this.states, [other]: 'read' };
    write(location);
    this.seen[other] = contentOf(location);
  }

  /** Gets the file and the lock that a full or read-only disk refused earlier, or a lock that was lost since. */
  private claimFile(): Result<string, PlayerProblem> {
    if (this.file === null) {
      const save = saveOf(this.committed);
      const added = addPlayer(this.folder, (taken) =>
        ok(newPlayerFrom(this.folder, { ...save, name: freeName(save.name, taken) })),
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
