import { lastNumber } from '../../engines/history/history.ts';
import { withSpreadsOfHistory } from '../../engines/players/ledgers.ts';
import { withParsOfHistory } from '../../engines/players/pars.ts';
import type { LostPart, PlayerProblem } from '../../engines/players/problems.ts';
import { everyWaiting, newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatTable, type Save } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { type Career, NEW_CAREER } from '../../engines/voltorb/career.ts';
import { levelOfBoard } from '../../engines/voltorb/deal.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { type Companion, companionFormat, fingerprintOf, type Snapshot } from './companion-format.ts';
import { digest } from './digest.ts';
import { type Content, type Document, type DocumentFormat, versionAfter } from './documents.ts';
import { committedGames, type StoredHistory } from './history-format.ts';
import { MIGRATIONS } from './migrations.ts';
import { storedNotes, storedRecord } from './stored-games.ts';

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
      hints: round.hints,
      hinted: round.hinted,
      keepsMarks: round.keepsMarks,
    },
    games: lastNumber(profile.history),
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

/** The player that a `.txt` is by itself. */
export function profileFrom(save: Save): Profile {
  return { ...newProfile(save.name), voltorb: careerFrom(save) };
}

/** Where a player's other two files are; `null` for one that they don't have. */
export type Locations = Readonly<Record<'companion' | 'history', string | null>>;

export type FileState = 'read' | 'missing' | 'damaged' | 'partlyDamaged';

/** What a player's three files hold. */
export interface StoredPlayer {
  readonly profile: Profile;
  readonly states: Readonly<Record<keyof Locations, FileState>>;
  readonly lost: readonly LostPart[];
  /** How many of the games that the companion counts are missing from the history's end. */
  readonly gamesBehind: number;
  /** Whether the companion and the history agree on which game was the last. */
  readonly inStep: boolean;
}

/** Playing on without a file that may be sound would keep nothing that belongs in it, so the player is refused. */
function refusalOf(document: Document<unknown>, file: string): PlayerProblem | null {
  if (document.state === 'unreadable') return document.problem;
  return document.state === 'newer' ? { kind: 'newer', file } : null;
}

function stateOf({ state }: Document<unknown>, isPartlyDamaged: boolean): FileState {
  if (state === 'read') return isPartlyDamaged ? 'partlyDamaged' : state;
  return state === 'damaged' ? state : 'missing';
}

/**
 * Builds a player from their three files. The `.txt` is the authority, and the companion only adds to it. `names` are
 * those of the other two in messages.
 */
export function playerFrom(
  save: Save,
  readCompanion: (format: DocumentFormat<Companion>) => Document<Companion>,
  history: Document<StoredHistory>,
  names: Locations,
): Result<StoredPlayer, PlayerProblem> {
  const parts = new Set<LostPart>();
  const stored = readCompanion(companionFormat(save, parts));
  const refusal = refusalOf(stored, names.companion ?? '') ?? refusalOf(history, names.history ?? '');
  if (refusal) return fail(refusal);
  const companion = stored.state === 'read' ? stored.value : undefined;
  const { lines = [], someDamaged = false } = history.state === 'read' ? history.value : {};
  const player = { ...newProfile(save.name), ...companion, voltorb: careerFrom(save, companion?.voltorb) };
  const games = committedGames(lines, everyWaiting(player), companion?.voltorb);
  const profile = withParsOfHistory(withSpreadsOfHistory({ ...player, history: games }));
  const last = lastNumber(profile.history);
  const lost: LostPart[] = stored.state === 'damaged' ? ['companion'] : [...parts];
  if (history.state === 'damaged') lost.push('history');
  if (someDamaged) lost.push('someHistory');
  const isHistorySound = history.state !== 'damaged' && !someDamaged;
  return ok({
    profile,
    states: { companion: stateOf(stored, parts.size > 0), history: stateOf(history, someDamaged) },
    lost,
    gamesBehind: isHistorySound ? Math.max(0, (companion?.voltorb.games ?? 0) - last) : 0,
    inStep:
      companion?.voltorb.games === last &&
      companion.voltorb.gamesAfter === last &&
      lines.length === profile.history.length,
  });
}

/**
 * The companion's content. `before` is the player in the `.txt` now on disk, and `after` in the one about to be
 * written.
 */
export function storedCompanion(before: Profile, after = before): Content {
  const { history: _, ...rest } = after;
  return {
    version: versionAfter(MIGRATIONS),
    ...rest,
    voltorb: { before: snapshotOf(before), after: snapshotOf(after) },
    waiting: after.waiting.map((entry) => ({
      ...storedRecord(entry),
      notes: storedNotes(entry),
    })),
  };
}
