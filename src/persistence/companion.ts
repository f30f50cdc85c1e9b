import path from 'node:path';
import { mapValues } from '../../engines/lists.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave, formatTable, type Save } from '../../engines/players/save-text.ts';
import { type Career, NEW_CAREER } from '../../engines/voltorb/career.ts';
import { levelOfBoard } from '../../engines/voltorb/deal.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { type Companion, companionFormat, formatHistory, type Snapshot } from './companion-format.ts';
import type { DataFolder } from './data-folder.ts';
import { type Document, readDocument, writeDocument } from './documents.ts';
import { digest, shortened } from './file-names.ts';
import { storedRound } from './stored-round.ts';

export function companionPath(folder: DataFolder, file: string): string {
  return path.join(folder.companions, `${shortened(file)}.json`);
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

/** The `.txt` is the authority; the companion adds what it knows about that very `.txt`. */
export function profileFrom(save: Save, companion: Companion | null): Profile {
  if (!companion) return { ...newProfile(save.name), voltorb: careerFrom(save, null) };
  const { voltorb, ...rest } = companion;
  const snapshot = [voltorb?.after, voltorb?.before].find((each) => each?.fingerprint === fingerprintOf(save));
  return { ...rest, name: save.name, voltorb: careerFrom(save, snapshot ?? voltorb?.after ?? null) };
}

/** Checked whole, and against the save that it goes with. */
export function readCompanion(location: string, { table }: Save): Document<Companion> {
  const onTable = table && digest(formatTable(table));
  return readDocument(
    location,
    companionFormat(({ fingerprint, flips }) => fingerprint !== onTable || flips.every((tile) => table?.faceUp[tile])),
  );
}

const FORMAT = companionFormat();

/** `before` is the player as the `.txt` on disk has them; `after`, as it is about to. */
export function writeCompanion(location: string, before: Profile, after: Profile): void {
  const { name: _name, rpsls, noGuess, ...rest } = after;
  writeDocument(location, FORMAT, {
    ...rest,
    voltorb: { before: snapshotOf(before), after: snapshotOf(after) },
    rpsls: { ...rpsls, waiting: rpsls.waiting.map((match) => ({ ...match, history: formatHistory(match.history) })) },
    noGuess: mapValues(noGuess, (record) => ({ ...record, round: record.round && storedRound(record.round) })),
  });
}
