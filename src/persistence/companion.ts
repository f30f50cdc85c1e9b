import path from 'node:path';
import { lastNumber } from '../../engines/history/history.ts';
import { mapValues } from '../../engines/lists.ts';
import type { Listing } from '../../engines/players/listing.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave, formatTable, type Save } from '../../engines/players/save-text.ts';
import { type Career, NEW_CAREER } from '../../engines/voltorb/career.ts';
import { levelOfBoard } from '../../engines/voltorb/deal.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { type Companion, companionFormat, type Snapshot } from './companion-format.ts';
import type { DataFolder } from './data-folder.ts';
import { type Document, type DocumentFormat, readDocument, writeDocument } from './documents.ts';
import { digest, shortened } from './file-names.ts';
import { formatThrows, storedRound } from './stored-games.ts';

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

/** Taken from the clean text without the name, so it survives a change of encoding and a rename. */
function fingerprintOf(save: Save): string {
  return digest(formatSave({ ...save, name: '' }));
}

function snapshotOf(profile: Profile): Snapshot {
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
    },
    games: lastNumber(profile.history),
    stats,
  };
}

function careerFrom({ totals, table }: Save, snapshot: Snapshot | null): Career {
  const { level, streak, stats } = snapshot ?? NEW_CAREER;
  if (!table) return { totals, level, streak, stats, round: null };
  const round = startRound({ ...table, level: levelOfBoard(table.board) });
  if (snapshot?.round?.fingerprint !== digest(formatTable(table))) {
    return { totals, level: round.level, streak, stats, round };
  }
  const { actions, flips, assisted } = snapshot.round;
  return { totals, level, streak, stats, round: { ...round, level, actions, flips, assisted } };
}

/** The state that goes with the `.txt` or, if that was edited, the latest. */
export function snapshotFor(save: Save, companion: Companion | null): Snapshot | null {
  const { before, after = null } = companion?.voltorb ?? {};
  return [after, before].find((each) => each?.fingerprint === fingerprintOf(save)) ?? after;
}

/** The `.txt` is the authority; the companion adds what it knows about that very `.txt`. */
export function profileFrom(save: Save, companion: Companion | null): Profile {
  return { ...newProfile(save.name), ...companion, voltorb: careerFrom(save, snapshotFor(save, companion)) };
}

/** Checked whole, and against the save that it goes with. */
export function readCompanion(location: string, { table }: Save): Document<Companion> {
  const onTable = table && digest(formatTable(table));
  return readDocument(
    location,
    companionFormat(({ fingerprint, flips }) => fingerprint !== onTable || flips.every((tile) => table?.faceUp[tile])),
  );
}

let format: DocumentFormat<Companion> | undefined;

/** For any table. Built at first use, since most starts read no companion. */
function anyCompanion(): DocumentFormat<Companion> {
  format ??= companionFormat();
  return format;
}

/** The listing with its player's statistics, if they can be read. */
export function withStats(folder: DataFolder, listing: Listing): Listing {
  const stored = listing.save.ok && readDocument(companionPath(folder, listing.file), anyCompanion());
  return { ...listing, stats: stored && 'value' in stored ? stored.value.voltorb?.after.stats : undefined };
}

/** `before` is the player as the `.txt` on disk has them; `after`, as it is about to. */
export function writeCompanion(location: string, before: Profile, after: Profile): void {
  const { name: _name, history: _history, rpsls, noGuess, daily, byCode, ...rest } = after;
  writeDocument(location, anyCompanion(), {
    ...rest,
    voltorb: { before: snapshotOf(before), after: snapshotOf(after) },
    rpsls: { ...rpsls, waiting: rpsls.waiting.map((match) => ({ ...match, history: formatThrows(match.history) })) },
    daily: {
      ...daily,
      voltorb: {
        ...daily.voltorb,
        waiting: daily.voltorb.waiting.map((each) => ({ ...each, played: storedRound(each.played) })),
      },
    },
    byCode: { ...byCode, voltorb: byCode.voltorb.map(storedRound) },
    noGuess: mapValues(noGuess, (record) => ({ ...record, round: record.round && storedRound(record.round) })),
  });
}
