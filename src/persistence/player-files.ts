import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type History, lastNumber } from '../../engines/history/history.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import { type FileState, type Locations, storedCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { writeDocument } from './document-store.ts';
import { asidePath, copyFile, entryAt, isFile, rename, replaceFile } from './files.ts';
import type { FoundPlayer } from './found-player.ts';
import { lacksAny, writeHistory } from './history-file.ts';
import { companionPath, historyPath } from './places.ts';
import { onDisk } from './refusals.ts';
import { listingOf } from './save-files.ts';
import { putInTrash } from './trash.ts';
import { contentOf, WatchedFile } from './watched-file.ts';

function textOf(profile: Profile): string {
  return formatSave(saveOf(profile));
}

/** An open player's three files: what they hold, and the order in which they are written. */
export class PlayerFiles {
  /** The player as the `.txt` on disk has them. */
  committed: Profile;

  private readonly save: WatchedFile;
  private readonly companion: WatchedFile;
  private readonly history: WatchedFile;
  private readonly states: Record<keyof Locations, FileState>;
  private readonly told: readonly string[];
  /** The companion and the history are sound, and agree on which game was the last. */
  private inStep: boolean;
  /** `null` if the file must be written, whatever it holds. */
  private historyOnDisk: History | null;

  constructor(
    private readonly folder: DataFolder,
    readonly file: string,
    found: FoundPlayer,
  ) {
    const location = path.join(folder.saves, file);
    // A save that an editor has only saved again, in its own way, has not changed.
    const cleanText = (): string | null => {
      const { save } = listingOf(folder.saves, file);
      return save.ok ? formatSave(save.value) : contentOf(location);
    };
    this.committed = found.profile;
    this.save = new WatchedFile(location, textOf(found.profile), cleanText);
    this.companion = new WatchedFile(companionPath(folder, file), contentOf(found.belongings.companion));
    this.history = new WatchedFile(historyPath(folder, file), contentOf(found.belongings.history));
    this.states = { ...found.states };
    this.told = found.told;
    this.inStep = found.inStep && found.lost.length === 0;
    // A history that is behind may be waiting for a sync, so it is not written until it gains a game.
    this.historyOnDisk = this.inStep || found.gamesBehind > 0 ? found.profile.history : null;
  }

  /** Whether there is nothing of this profile left to write. */
  alreadyContain(profile: Profile): boolean {
    const isHistoryOwed = this.inStep && this.historyOnDisk !== profile.history;
    const isWritten = isDeepStrictEqual(profile, this.committed) && !isHistoryOwed;
    return isWritten && !this.lackGamesOf(profile);
  }

  /** Whether the companion or the history has been deleted. */
  areDeleted(): boolean {
    return this.companion.isDeleted() || this.history.isDeleted();
  }

  hasHistoryChanged(): boolean {
    return this.history.hasChanged();
  }

  isSaveGone(): boolean {
    return !isFile(this.save.location);
  }

  /** Whether a finished game is not in the history on disk, as after a refused write or a sync. */
  lackGamesOf({ history }: Profile): boolean {
    if (lastNumber(this.historyOnDisk ?? history) < lastNumber(history)) return true;
    return this.history.hasChanged() && lacksAny(this.history.location, history);
  }

  /** Whether writing `next` would replace a change made elsewhere. A move in another game leaves the `.txt` alone. */
  haveChangedUnder(next: Profile): boolean {
    return (
      this.companion.hasChanged() ||
      (next.history !== this.historyOnDisk && this.history.hasChanged()) ||
      (textOf(next) !== this.save.seen && this.save.hasChanged())
    );
  }

  /** Copies the files as they are to the trash, after which they can be replaced. */
  copyToTrash(): void {
    // The trash restores a companion only together with a `.txt`, so there must be one to copy.
    if (this.isSaveGone()) replaceFile(this.save.location, textOf(this.committed));
    putInTrash(this.folder, this.file, 'copy');
    for (const each of [this.save, this.companion, this.history]) each.see();
    this.historyOnDisk = null;
  }

  /** Writes the player as they were opened, so that a kill during the next save finds files that agree. */
  bringInStep(): void {
    this.writeOthers(this.committed);
    this.inStep = true;
  }

  /**
   * Writes the history if it changed, the companion, and then the `.txt`, which is the commit. A failure leaves the last
   * commit whole.
   */
  write(next: Profile): Result<null, PlayerProblem> {
    if (this.history.isDeleted()) this.historyOnDisk = null;
    const others = onDisk(path.basename(this.companion.location), () => {
      if (!this.inStep) this.bringInStep();
      return ok(this.writeOthers(next));
    });
    if (!others.ok) return others;

    const text = textOf(next);
    if (text !== this.save.seen || this.isSaveGone()) replaceFile(this.save.location, text);
    this.save.seen = text;

    const hasNewGames = lastNumber(next.history) > lastNumber(this.committed.history);
    this.committed = next;
    const history = others.value;
    // The new games were written as pending, and now are not.
    return hasNewGames && history.ok ? this.writeHistory(next.history) : history;
  }

  /** Returns how the history went, since its failure must not stop the rest. */
  private writeOthers(next: Profile): Result<null, PlayerProblem> {
    const history = next.history === this.historyOnDisk ? ok(null) : this.writeHistory(next.history);
    const content = { ...storedCompanion(this.committed, next), told: this.told };
    this.replace('companion', (location) => writeDocument(location, content));
    return history;
  }

  private writeHistory(history: History): Result<null, PlayerProblem> {
    return onDisk(path.basename(this.history.location), () => {
      if (history.length > 0 || this.states.history !== 'missing')
        this.replace('history', (location) => writeHistory(location, history, lastNumber(this.committed.history)));
      this.historyOnDisk = history;
      return ok(null);
    });
  }

  /** A damaged file is first set aside. A partly sound one is copied instead of moved, so that a kill loses nothing. */
  private replace(which: keyof Locations, write: (location: string) => void): void {
    const { location } = this[which];
    const state = entryAt(location) ? this.states[which] : 'missing';
    if (state === 'damaged') rename(location, asidePath(location, 'damaged'));
    if (state === 'partlyDamaged') copyFile(location, asidePath(location, 'damaged'));
    this.states[which] = 'read';
    write(location);
    this[which].see();
  }
}
