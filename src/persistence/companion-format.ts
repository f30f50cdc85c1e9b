import * as v from 'valibot';
import { LESSONS, NO_PROGRESS, TECHNIQUES } from '../../engines/course/lessons.ts';
import { SPREAD_BARS } from '../../engines/daily/diary.ts';
import { GRADES } from '../../engines/game.ts';
import { DAILY_GAMES, type Played } from '../../engines/games.ts';
import { MOST_PARS, NO_PRIZES, PRIZE_NAMES, type Prizes } from '../../engines/players/prizes.ts';
import type { LostPart } from '../../engines/players/problems.ts';
import { newProfile, type Profile } from '../../engines/players/profile.ts';
import { formatSave, formatTable, type Save } from '../../engines/players/save-text.ts';
import { canWait, placeName, type WaitingGames } from '../../engines/players/waiting.ts';
import {
  HIGHEST_RATING,
  MISSES_KEPT,
  NEW_TRAINING,
  RATINGS_KEPT,
  RECENT_KEPT,
  type Training,
} from '../../engines/puzzles/training.ts';
import { MOST_HINTS } from '../../engines/record.ts';
import { SCORED } from '../../engines/rpsls/career.ts';
import { NO_ROUNDS } from '../../engines/rpsls/match.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { LADDER } from '../../engines/rpsls/rivals.ts';
import {
  atMost,
  checked,
  count,
  distinct,
  exactly,
  Salvager,
  type Schema,
  TALLY,
  textLike,
  upTo,
} from '../../engines/schemas.ts';
import { HISTOGRAM_BARS, NO_TOTALS } from '../../engines/toque/career.ts';
import { LENGTHS, lengthOfLog } from '../../engines/toque/digits.ts';
import { RIVALS, SIDES } from '../../engines/toque/game.ts';
import { GUESSES_KEPT } from '../../engines/toque/hunt.ts';
import { GUEST_NAME, NOTED_SQUARE, SECRET_TEXT } from '../../engines/toque/rules.ts';
import { LINES, TILES, VALUES } from '../../engines/voltorb/board.ts';
import { type Career, NEW_CAREER, RECENT_ROUNDS, type VoltorbStats } from '../../engines/voltorb/career.ts';
import { ANY } from '../../engines/voltorb/deduction/candidates.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import { COIN_CASE, NEW_NOTEBOOK, PAYOUTS_KEPT } from '../../engines/voltorb/notebook.ts';
import { TIPS } from '../../engines/voltorb/tips.ts';
import { digest } from './digest.ts';
import type { Content, DocumentFormat } from './documents.ts';
import { MIGRATIONS } from './migrations.ts';
import { RECORD, withNotes } from './stored-games.ts';

const level = v.picklist(LEVELS);
const tile = v.picklist(TILES);
const wonAndLost = v.object({ won: count, lost: count });

/** What the companion adds to the round in the `.txt`. It applies only to a table with this fingerprint. */
interface RoundNotes {
  readonly fingerprint: string;
  readonly actions: number;
  readonly flips: readonly number[];
  readonly assisted: boolean;
  readonly hints?: number;
  readonly hinted?: readonly number[];
  readonly keepsMarks?: true;
}

/** The Giravoltorb data that the three lines have no place for. It applies to the `.txt` with this fingerprint. */
export interface Snapshot extends Pick<Career, 'level' | 'streak' | 'stats'> {
  readonly fingerprint: string;
  readonly round: RoundNotes | null;
  /** The number of the last game in the history; `null` if that is not known. */
  readonly games: number | null;
}

export interface Companion extends Omit<Profile, 'name' | 'voltorb' | 'history'> {
  /**
   * Of the two stored snapshots (before and after a save), the one that matches the `.txt`. `gamesAfter` is from the
   * later one.
   */
  readonly voltorb: Snapshot & { readonly gamesAfter: Snapshot['games'] };
}

/** A digest of the save's clean text without its name, so that it survives a change of encoding and a rename. */
export function fingerprintOf(save: Save): string {
  return digest(formatSave({ ...save, name: '' }));
}

function statistics(salvager: Salvager): Schema<VoltorbStats> {
  const { stats } = NEW_CAREER;
  const atLevel = checked(v.object({ played: count, won: count }), ({ played, won }) => won <= played);
  return salvager.fields(stats, {
    byLevel: exactly(LEVELS.length, salvager.or(atLevel, stats.byLevel[0])),
    assisted: count,
    assistedCoins: v.object({ coins: count, rounds: count }),
    recentCoins: atMost(RECENT_ROUNDS, count),
  });
}

function snapshot(salvagerOf: (part: LostPart) => Salvager, save: Save): Schema<Companion['voltorb']> {
  const { table } = save;
  const onTable = table && digest(formatTable(table));
  const round: Schema<RoundNotes> = checked(
    v.object({
      fingerprint: v.string(),
      actions: count,
      flips: distinct(v.array(tile)),
      assisted: v.boolean(),
      hints: v.optional(upTo(MOST_HINTS)),
      hinted: v.optional(distinct(v.array(tile))),
      keepsMarks: v.optional(v.literal(true)),
    }),
    ({ fingerprint, flips }) => fingerprint !== onTable || flips.every((each) => table?.faceUp[each]),
  );
  const fields: Schema<Content> = v.fallback(v.looseObject({}), {});
  const games = v.fallback(v.nullable(count), null);
  return v.pipe(
    v.fallback(v.object({ before: fields, after: fields }), { before: {}, after: {} }),
    v.transform(({ before, after }): unknown => {
      const matching = [after, before].find((each) => each.fingerprint === fingerprintOf(save));
      // If neither matches, the `.txt` was edited or is newer. The later snapshot is used, but it can't tell which
      // rounds were committed.
      return { ...(matching ?? { ...after, games: null }), gamesAfter: after.games };
    }),
    v.object({
      fingerprint: v.fallback(v.string(), ''),
      level: salvagerOf('level').or(level, 1),
      streak: salvagerOf('level').or(upTo(STREAK_ROUNDS), 0),
      round: table ? salvagerOf('flipOrder').or(v.nullable(round), null) : v.fallback(v.null(), null),
      games,
      gamesAfter: games,
      stats: statistics(salvagerOf('statistics')),
    }),
  );
}

function waiting(games: Salvager, notesOnThem: Salvager): Schema<WaitingGames> {
  const entry = v.pipe(
    v.intersect([RECORD, v.object({ notes: v.optional(v.unknown()) })]),
    v.transform(({ notes, ...record }): Played => withNotes(record, notes, notesOnThem)),
    v.check((each) => canWait(each)),
  );
  const oneInEachPlace = (all: WaitingGames): WaitingGames => {
    const byPlace = new Map(all.map((each) => [placeName(each), each]));
    if (byPlace.size < all.length) games.onLoss();
    return [...byPlace.values()];
  };
  return v.pipe(games.list(entry), v.transform(oneInEachPlace));
}

function assistant(salvager: Salvager): Schema<Profile['assistant']> {
  // A clue is kept as it was typed, possible or not.
  const clue = v.nullable(v.object({ sum: upTo(99), voltorbs: upTo(99) }));
  const notebook = salvager.fields(NEW_NOTEBOOK, {
    level,
    streak: upTo(STREAK_ROUNDS),
    foreign: v.optional(v.boolean(), false),
    coins: upTo(COIN_CASE),
    target: v.nullable(upTo(COIN_CASE)),
    payouts: atMost(PAYOUTS_KEPT, count),
    cashedOut: v.boolean(),
    clues: exactly(LINES.length, salvager.or(clue, null)),
    turned: distinct(v.array(v.object({ tile, value: v.picklist(VALUES) })), (turned) => turned.tile),
  });
  const entry = checked(
    v.object({ guess: SECRET_TEXT, toques: count, famas: count }),
    ({ guess, toques, famas }) => toques + famas <= guess.length,
  );
  const log = checked(
    salvager.list(entry),
    (log) => log.length <= GUESSES_KEPT && log.every(({ guess }) => guess.length === lengthOfLog(log)),
  );
  return salvager.fields(newProfile('').assistant, { voltorb: notebook, toque: log });
}

const GRADE_RECORD = checked(
  v.object({ played: count, won: count, run: count, bestRun: count, bestMs: v.optional(v.nullable(count), null) }),
  ({ played, won, run, bestRun }) => run <= bestRun && bestRun <= won && won <= played,
);
const LESSON_PROGRESS = checked(
  v.object({ done: v.boolean(), tried: count, clean: count }),
  ({ tried, clean }) => clean <= tried,
);

function training(salvager: Salvager): Schema<Training> {
  const key = v.union([
    v.object({ technique: v.picklist(TECHNIQUES), target: upTo(HIGHEST_RATING), seed: count }),
    v.object({ number: count, step: count }),
  ]);
  return salvager.fields(NEW_TRAINING, {
    ratings: atMost(RATINGS_KEPT, upTo(HIGHEST_RATING)),
    played: count,
    missed: atMost(MISSES_KEPT, v.object({ key, due: count })),
    recent: atMost(RECENT_KEPT, v.picklist(TECHNIQUES)),
    waiting: v.nullable(
      v.object({
        key,
        origin: v.picklist(['new', 'missed', 'own']),
        disguise: count,
        helped: v.boolean(),
        marks: v.optional(exactly(TILES.length, upTo(ANY))),
        notes: v.optional(v.array(NOTED_SQUARE)),
      }),
    ),
  });
}

function prizes(salvager: Salvager): Schema<Prizes> {
  const list = distinct(salvager.list(v.picklist(PRIZE_NAMES)));
  return v.pipe(
    salvager.fields(NO_PRIZES, { owned: list, inUse: list, spent: count, pars: v.nullable(upTo(MOST_PARS)) }),
    v.transform((stored) => ({ ...stored, inUse: stored.inUse.filter((prize) => stored.owned.includes(prize)) })),
  );
}

/** The format of the companion of `save`. Reading keeps the sound parts, and adds the damaged ones to `lost`. */
export function companionFormat(save: Save, lost: Set<LostPart>): DocumentFormat<Companion> {
  const salvagerOf = (part: LostPart): Salvager => new Salvager(() => lost.add(part));
  const totals = salvagerOf('statistics');
  const daily = salvagerOf('daily');
  const course = salvagerOf('course');
  const months = v.record(textLike(/^\d{4}-(0[1-9]|1[0-2])$/), daily.or(textLike(/^[.WLwl]{0,31}$/), ''));
  const blank = newProfile('');
  const ofOneLength = totals.fields(NO_TOTALS, {
    histogram: exactly(HISTOGRAM_BARS, count),
    totalAttempts: count,
    par: v.object({ games: count, own: count, masters: count }),
    givenUp: count,
    assisted: count,
    duels: totals.fields(NO_TOTALS.duels, v.entriesFromList(RIVALS, wonAndLost)),
  });
  const schema = v.object({
    voltorb: snapshot(salvagerOf, save),
    toque: totals.fields(blank.toque, {
      length: v.picklist(LENGTHS),
      guest: GUEST_NAME,
      strict: v.boolean(),
      nextStarter: v.picklist(SIDES),
      totals: totals.fields(blank.toque.totals, v.entriesFromList(LENGTHS, ofOneLength)),
    }),
    rpsls: totals.fields(blank.rpsls, {
      hands: exactly(MOVES.length, totals.or(TALLY, NO_ROUNDS)),
      matches: wonAndLost,
      against: totals.fields(
        blank.rpsls.against,
        v.entriesFromList(SCORED, v.object({ rounds: TALLY, matches: wonAndLost })),
      ),
      beaten: upTo(LADDER.length),
      opponent: v.picklist(OPPONENTS),
    }),
    noGuess: totals.fields(blank.noGuess, v.entriesFromList(GRADES, GRADE_RECORD)),
    daily: daily.fields(blank.daily, v.entriesFromList(DAILY_GAMES, months)),
    spreads: daily.fields(blank.spreads, v.entriesFromList(DAILY_GAMES, exactly(SPREAD_BARS, count))),
    waiting: waiting(salvagerOf('waiting'), salvagerOf('notes')),
    course: course.or(v.record(v.picklist(LESSONS), course.or(LESSON_PROGRESS, NO_PROGRESS)), {}),
    training: course.fields(blank.training, v.entriesFromList(DAILY_GAMES, training(course))),
    prizes: prizes(salvagerOf('prizes')),
    tipsSeen: salvagerOf('tips').list(v.picklist(TIPS)),
    assistant: assistant(salvagerOf('assistant')),
  });
  return { migrations: MIGRATIONS, schema };
}

/** Reads only the statistics that the ranking shows. */
export const HONOURS_FORMAT = {
  migrations: MIGRATIONS,
  schema: v.object({
    voltorb: v.object({ after: v.object({ stats: statistics(new Salvager(() => {})) }) }),
    prizes: prizes(new Salvager(() => {})),
  }),
};
