import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type History, lastNumber } from '../../engines/history/history.ts';
import { freeName } from '../../engines/players/names.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { isSamePlay, newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import { belongingsIn, companionPath, gatherBelongings, historyPath } from './belongings.ts';
import { readPlayer, type StoredPlayer, storedCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { MAX_DOCUMENT_BYTES, writeDocument } from './documents.ts';
import { bytesOfPath } from './file-names.ts';
import { asidePath, copyFile, entryAt, isFile, rename, replaceFile } from './files.ts';
import { lacksAny, writeHistory } from './history-file.ts';
import { type Lock, lockPlayer } from './locks.ts';
import { onDisk } from './refusals.ts';
import { addPlayer, checkNewName, createPlayer, newPlayerFrom } from './roster.ts';
import { listingOf, readPlayers } from './save-files.ts';
import { putInTrash, writeInTrash } from './trash.ts';

export interface Opened {
  readonly player: OpenPlayer;
  readonly profile: Profile;
  readonly notices: readonly StorageNotice[];
  /** Set when the player could be opened but can't be written yet. */
  readonly unsaved: PlayerProblem | null;
}

const OTHER_FILES = ['history', 'companion'] as const;
type OtherFile = (typeof OTHER_FILES)[number];

/**
 * A file's content, or its size if it is huge, to tell later whether it has changed. Timestamps won't do, since a sync
 * may touch it.
 */
function contentOf(location: string | null): string | null {
  if (location === null || !isFile(location)) return null;
  const { size } = fs.statSync(bytesOfPath(location));
  return size > MAX_DOCUMENT_BYTES ? String(size) : fs.readFileSync(bytesOfPath(location), 'latin1');
}

function noticesOf({ lost, gamesBehind }: StoredPlayer): StorageNotice[] {
  const damage = lost.length > 0 ? [{ kind: 'lost', parts: lost } as const] : [];
  return gamesBehind > 0 ? [...damage, { kind: 'historyBehind', games: gamesBehind }] : damage;
}

/** A player whom this process is playing: holds their lock and writes their three files. */
export class OpenPlayer {
  private lock: Lock | null = null;
  private states: StoredPlayer['states'] = { companion: 'missing', history: 'missing' };
  /** Each file as this process last read or wrote it. A lock doesn't stop a sync or a restored backup. */
  private readonly seen: Record<OtherFile, string | null> = { companion: null, history: null };
  /** The outside change to the `.txt` that is already in the trash, so that retries don't copy it again. */
  private keptEdit: string | null = null;
  /** The other two files still have the name of another save, or another player's have theirs. */
  private isMisplaced = false;
  private inStep = false;
  private historyOnDisk: History | null = null;
  private notice: StorageNotice | null = null;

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
    const opened = OpenPlayer.read(folder, file, lock.ok ? lock.value : null);
    if (!opened.ok && lock.ok) lock.value.release();
    return opened;
  }

  private static read(folder: DataFolder, file: string, lock: Lock | null): Result<Opened, PlayerProblem> {
    const { save } = listingOf(folder.saves, file);
    if (!save.ok) return save;
    const belongings = belongingsIn(folder)(file, save.value);
    const stored = readPlayer(save.value, belongings);
    if (!stored.ok) return stored;
    const { profile, states, inStep, lost, gamesBehind } = stored.value;
    const player = new OpenPlayer(folder, file, profile);
    player.lock = lock;
    player.states = states;
    player.isMisplaced = !belongings.areSettled;
    player.inStep = inStep && lost.length === 0;
    // A history that is behind may be waiting for a sync, so it is not written until it gains a game.
    player.historyOnDisk = player.inStep || gamesBehind > 0 ? profile.history : null;
    const settled = onDisk(file, () => {
      for (const each of OTHER_FILES) player.seen[each] = contentOf(belongings[each]);
      if (!lock || (belongings.areSettled && lost.length === 0)) return ok(null);
      const claimed = player.claimFile();
      if (claimed.ok) player.bringInStep(file);
      return claimed;
    });
    // Any other error is ignored: the first save does this work again, and reports it.
    if (!settled.ok && settled.error.kind === 'inUse') return settled;
    return ok({ player, profile, notices: noticesOf(stored.value), unsaved: null });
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

  /**
   * Writes the history if it changed, the companion, and then the `.txt`, which is the commit. A failure leaves the last
   * commit whole. Files that changed elsewhere give way only to a move, and never on `leaving`.
   */
  save(profile: Profile, leaving = false): Result<null, PlayerProblem> {
    const next = { ...profile, name: this.committed.name };
    return leaving && this.isWritten(next) && !this.hasLostGames(next) ? ok(null) : this.commit(next, leaving);
  }

  rename(name: string): Result<null, PlayerProblem> {
    return this.commit({ ...this.committed, name }, false);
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

  private isWritten(next: Profile): boolean {
    const { file, committed } = this;
    if (file === null || !isDeepStrictEqual(next, committed)) return false;
    const isHistoryOwed = this.historyOnDisk === null ? this.inStep : this.historyOnDisk !== next.history;
    return !isHistoryOwed && !OTHER_FILES.some((each) => this.isDeleted(each, file));
  }

  /** Whether the history was replaced, as by a sync, with one that lacks a game which this process has. */
  private hasLostGames({ history }: Profile): boolean {
    const { file } = this;
    if (file === null) return false;
    const isReplaced = onDisk(file, () => ok(this.hasChanged('history', file)));
    return isReplaced.ok && isReplaced.value && lacksAny(this.pathOf('history', file), history);
  }

  private commit(next: Profile, leaving: boolean): Result<null, PlayerProblem> {
    const claimed = onDisk(this.folder.locks, () => this.claimFile());
    if (!claimed.ok) return claimed;
    const file = claimed.value;
    return onDisk(file, () => {
      const location = path.join(this.folder.saves, file);
      const [text, committedText] = [next, this.committed].map((each) => formatSave(saveOf(each)));
      const isGone = !isFile(location);
      if (this.isDeleted('history', file)) this.historyOnDisk = null;
      const playedElsewhere =
        this.hasChanged('companion', file) ||
        ((leaving || next.history !== this.historyOnDisk) && this.hasChanged('history', file));
      // A move in another game leaves the `.txt` alone, and with it any edit made to it meanwhile.
      const rewrite = text !== committedText || playedElsewhere || isGone;
      const editedElsewhere = playedElsewhere || (rewrite && !isGone && !this.saveOnDiskIs(file, committedText));
      if (editedElsewhere || isGone) {
        const hasMoves = !isSamePlay(this.committed, next);
        if (!hasMoves || (leaving && editedElsewhere)) return this.giveWay(file, next, leaving);
      }
      if (editedElsewhere) this.keepOutsideEdit(file, committedText, playedElsewhere);
      const historyWritten = onDisk(path.basename(this.pathOf('companion', file)), () => {
        if (!this.inStep) this.bringInStep(file);
        return ok(this.writeOthers(file, next));
      });
      if (!historyWritten.ok) return historyWritten;
      if (rewrite) replaceFile(location, text);
      const hasNewGames = lastNumber(next.history) > lastNumber(this.committed.history);
      this.committed = next;
      return hasNewGames && historyWritten.value.ok ? this.writeHistory(file, next.history) : historyWritten.value;
    });
  }

  /** Leaves the files as they are. What only this process has goes to the trash, as a whole player. */
  private giveWay(file: string, next: Profile, leaving: boolean): Result<null, PlayerProblem> {
    const hasMore =
      !isSamePlay(this.committed, next) ||
      lastNumber(this.historyOnDisk ?? next.history) < lastNumber(next.history) ||
      this.hasLostGames(next);
    if (leaving && hasMore) writeInTrash(this.folder, file, next);
    this.notice = { kind: leaving && hasMore ? 'movesInTrash' : 'changedElsewhere' };
    return ok(null);
  }

  private saveOnDiskIs(file: string, text: string): boolean {
    const { save } = listingOf(this.folder.saves, file);
    return save.ok && formatSave(save.value) === text;
  }

  private pathOf(other: OtherFile, file: string): string {
    return (other === 'history' ? historyPath : companionPath)(this.folder, file);
  }

  private isDeleted(other: OtherFile, file: string): boolean {
    return this.seen[other] !== null && !this.isMisplaced && !fs.existsSync(this.pathOf(other, file));
  }

  private hasChanged(other: OtherFile, file: string): boolean {
    const location = this.pathOf(other, file);
    return isFile(location) && contentOf(location) !== this.seen[other];
  }

  private keepOutsideEdit(file: string, committedText: string, playedElsewhere: boolean): void {
    const location = path.join(this.folder.saves, file);
    const edit = contentOf(location);
    if (this.keptEdit === edit && !playedElsewhere) return;
    // The trash restores a companion only together with a `.txt`, so there must be one to copy.
    if (edit === null) replaceFile(location, committedText);
    putInTrash(this.folder, file, 'copy');
    this.keptEdit = edit;
    for (const each of OTHER_FILES) this.seen[each] = contentOf(this.pathOf(each, file));
    this.historyOnDisk = null;
    this.notice = { kind: 'editedElsewhere' };
  }

  /** Writes the player as they were opened, so that a kill during the next save finds files that agree. */
  private bringInStep(file: string): void {
    this.writeOthers(file, this.committed);
    this.inStep = true;
  }

  /** Writes the history and the companion. Returns how the history went, since its failure must not stop the rest. */
  private writeOthers(file: string, next: Profile): Result<null, PlayerProblem> {
    const written = next.history === this.historyOnDisk ? ok(null) : this.writeHistory(file, next.history);
    this.replace('companion', file, (location) => writeDocument(location, storedCompanion(this.committed, next)));
    return written;
  }

  private writeHistory(file: string, history: History): Result<null, PlayerProblem> {
    return onDisk(path.basename(this.pathOf('history', file)), () => {
      if (history.length > 0 || this.states.history !== 'missing')
        this.replace('history', file, (location) =>
          writeHistory(location, history, lastNumber(this.committed.history)),
        );
      this.historyOnDisk = history;
      return ok(null);
    });
  }

  /**
   * Writes one of the two files, first setting a damaged one aside. A partly sound one is copied instead of moved, so
   * that a kill loses nothing.
   */
  private replace(other: OtherFile, file: string, write: (location: string) => void): void {
    const [location, state] = [this.pathOf(other, file), this.states[other]];
    if ((state === 'damaged' || state === 'partlyDamaged') && entryAt(location))
      (state === 'damaged' ? rename : copyFile)(location, asidePath(location, 'damaged'));
    this.states = { ...this.states, [other]: 'read' };
    write(location);
    this.seen[other] = contentOf(location);
  }

  /** Gets the files and the lock that a full or read-only disk refused earlier, or a lock that was lost since. */
  private claimFile(): Result<string, PlayerProblem> {
    const { folder } = this;
    if (this.file === null) {
      const added = addPlayer(folder, (taken) =>
        ok(newPlayerFrom(folder, { ...this.committed, name: freeName(this.committed.name, taken) })),
      );
      if (!added.ok) return added;
      this.file = added.value.file;
      this.committed = { ...this.committed, name: added.value.name };
      this.seen.companion = contentOf(this.pathOf('companion', this.file));
    }
    if (!this.lock?.isHeld()) {
      const lock = lockPlayer(folder, this.file);
      if (!lock.ok) return lock;
      this.lock = lock.value;
    }
    if (this.isMisplaced) {
      const taken = gatherBelongings(folder, this.file, saveOf(this.committed));
      if (!taken.ok) return taken;
      this.isMisplaced = false;
    }
    return ok(this.file);
  }
}
