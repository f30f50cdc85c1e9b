import path from 'node:path';
import { lastNumber } from '../../engines/history/history.ts';
import type { LostPart } from '../../engines/players/problems.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatTable, type Save } from '../../engines/players/save-text.ts';
import { type Career, NEW_CAREER, type VoltorbStats } from '../../engines/voltorb/career.ts';
import { levelOfBoard } from '../../engines/voltorb/deal.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import {
  type Companion,
  companionFormat,
  fingerprintOf,
  notesOn,
  type Snapshot,
  STATISTICS_FORMAT,
} from './companion-format.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import { type Content, type Document, type DocumentFormat, readDocument, versionAfter } from './documents.ts';
import { digest, shortened } from './file-names.ts';
import { removeIfPossible } from './files.ts';
import { committedGames, readHistory, type StoredHistory } from './history-file.ts';
import { MIGRATIONS } from './migrations.ts';
import { storedRecord } from './stored-games.ts';

/** What the companion and the history add to their save's name, in `companions/` and in the trash. */
export const EXTENSIONS = ['.json', '.jsonl'] as const;

export function companionPath(
  folder: DataFolder,
  file: string,
  extension: (typeof EXTENSIONS)[number] = '.json',
): string {
  return path.join(folder.companions, shortened(file) + extension);
}

export function historyPath(folder: DataFolder, file: string): string {
  return companionPath(folder, file, '.jsonl');
}

/** Removes a save's companion and history, if it can. */
export function removeCompanions(folder: DataFolder, file: string): void {
  for (const extension of EXTENSIONS) removeIfPossible(companionPath(folder, file, extension));
}

function snapshotOf(profile: Profile, keepsHistory: boolean): Snapshot {
  const { level, streak, stats, round } = profile.voltorb;
  return {
    fingerprint: fingerprintOf(saveOf(profile)),
    level,
    streak,
    round: round && {
      fingerprint: digest(formatTable(round)),
      actions: round.actions,
      flips: round.flips,
      assisted: round.assisted,
      hints: round.hints,
    },
    games: keepsHistory ? lastNumber(profile.history) : null,
    stats,
  };
}

function careerFrom({ totals, table }: Save, snapshot?: Snapshot): Career {
  const { level, streak, stats } = snapshot ?? NEW_CAREER;
  if (!table) return { totals, level, streak, stats, round: null };
  const round = startRound({ ...table, level: levelOfBoard(table.board) });
  if (snapshot?.round?.fingerprint !== digest(formatTable(table))) {
    return { totals, level: round.level, streak, stats, round };
  }
  const { fingerprint: _, ...notes } = snapshot.round;
  return { totals, level, streak, stats, round: { ...round, level, ...notes } };
}

/** What a player's three files hold. */
export interface StoredPlayer {
  readonly profile: Profile;
  readonly states: Readonly<Record<'companion' | 'history', Document<unknown>['state'] | 'partlyDamaged'>>;
  readonly lost: readonly LostPart[];
  /** Whether the companion and the history agree on which game was the last. */
  readonly inStep: boolean;
}

/** Builds a player from their three files. The `.txt` is the authority, and the companion only adds to it. */
export function playerFrom(
  save: Save,
  readCompanion: (format: DocumentFormat<Companion>) => Document<Companion>,
  history: Document<StoredHistory>,
): StoredPlayer {
  const parts = new Set<LostPart>();
  const stored = readCompanion(companionFormat(save, parts));
  const companion = stored.state === 'read' ? stored.value : undefined;
  const { lines = [], someDamaged = false } = history.state === 'read' ? history.value : {};
  const [voltorb, games] = [careerFrom(save, companion?.voltorb), committedGames(lines, companion?.voltorb)];
  const profile = { ...newProfile(save.name), ...companion, voltorb, history: games };
  const last = lastNumber(profile.history);
  const isCutShort = history.state === 'read' && last < (companion?.voltorb.games ?? 0);
  const lost: (LostPart | false)[] = [
    ...(stored.state === 'damaged' ? (['companion'] as const) : parts),
    history.state === 'damaged' ? 'history' : (someDamaged || isCutShort) && 'someHistory',
  ];
  return {
    profile,
    states: {
      companion: companion && parts.size > 0 ? 'partlyDamaged' : stored.state,
      history: someDamaged ? 'partlyDamaged' : history.state,
    },
    lost: lost.filter((part) => part !== false),
    inStep: companion?.voltorb.games === last && companion.voltorb.gamesAfter === last,
  };
}

/** Reads a player's companion and history. Changes nothing on disk. */
export function readPlayer(folder: DataFolder, file: string, save: Save): StoredPlayer {
  const location = companionPath(folder, file);
  return playerFrom(
    save,
    (format) => readDocument(location, format, decodeText),
    readHistory(historyPath(folder, file)),
  );
}

/** For each of these saves, Giravoltorb's statistics; `null` where they can't be read. */
export function readStatistics(folder: DataFolder, files: readonly string[]): [string, VoltorbStats | null][] {
  return files.map((file) => {
    const stored = readDocument(companionPath(folder, file), STATISTICS_FORMAT);
    return [file, stored.state === 'read' ? stored.value.voltorb.after.stats : null];
  });
}

/**
 * The companion's content. `before` is the player in the `.txt` now on disk, and `after` in the one about to be
 * written.
 */
export function storedCompanion(before: Profile, after: Profile, keepsHistory = true): Content {
  const { name: _name, history: _history, ...rest } = after;
  return {
    version: versionAfter(MIGRATIONS),
    ...rest,
    voltorb: { before: snapshotOf(before, keepsHistory), after: snapshotOf(after, keepsHistory) },
    waiting: after.waiting.map((entry) => ({ ...storedRecord(entry), notes: notesOn(entry) })),
  };
}
