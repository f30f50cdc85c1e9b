import * as v from 'valibot';
import { type Course, LESSONS, NO_PROGRESS } from '../../engines/course/lessons.ts';
import type { Diary } from '../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../engines/daily/games.ts';
import type { Played } from '../../engines/players/played.ts';
import type { LostPart } from '../../engines/players/problems.ts';
import { newProfile, type Profile } from '../../engines/players/profile.ts';
import { formatSave, formatTable, type Save } from '../../engines/players/save-text.ts';
import { canWait, placeName, type WaitingGames } from '../../engines/players/waiting.ts';
import { NEW_RPSLS_CAREER, type RpslsCareer } from '../../engines/rpsls/career.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import { HISTOGRAM_BARS, NEW_TOQUE_CAREER, type ToqueCareer } from '../../engines/toque-fama/career.ts';
import { DIGITS, SECRET_LENGTH } from '../../engines/toque-fama/digits.ts';
import { RIVALS, SIDES } from '../../engines/toque-fama/game.ts';
import { GUESSES_KEPT, NOTES, notesIn, withNote } from '../../engines/toque-fama/hunt.ts';
import { LINES, TILES, VALUES } from '../../engines/voltorb/board.ts';
import { type Career, NEW_CAREER, RECENT_ROUNDS, type VoltorbStats } from '../../engines/voltorb/career.ts';
import { candidatesOfMarks, marksOfCandidates } from '../../engines/voltorb/deduction/candidates.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import { GRADES, NEW_GRADE_RECORD } from '../../engines/voltorb/no-guess.ts';
import { COIN_CASE, NEW_NOTEBOOK, PAYOUTS_KEPT } from '../../engines/voltorb/notebook.ts';
import type { Marks } from '../../engines/voltorb/round.ts';
import { TIPS } from '../../engines/voltorb/tips.ts';
import type { Content, DocumentFormat } from './documents.ts';
import { digest } from './file-names.ts';
import { MIGRATIONS } from './migrations.ts';
import { atMost, count, distinct, exactly, type Parts, partsNoting, type Schema, TALLY, upTo } from './schema-parts.ts';
import { RECORD, SECRET_TEXT } from './stored-games.ts';

const level = v.picklist(LEVELS);
const tile = v.picklist(TILES);
const wonAndLost = v.object({ won: count, lost: count });

/** What the companion knows of the round on the `.txt`'s table, which has this fingerprint. */
interface RoundNotes {
  readonly fingerprint: string;
  readonly actions: number;
  readonly flips: readonly number[];
  readonly assisted: boolean;
}

/** What Giravoltorb has beyond the three lines, for the `.txt` that has this fingerprint. */
export interface Snapshot extends Pick<Career, 'level' | 'streak' | 'stats'> {
  readonly fingerprint: string;
  readonly round: RoundNotes | null;
  /** The number of the last game in the history; `null` if that is not known. */
  readonly games: number | null;
}

export interface Companion extends Omit<Profile, 'name' | 'voltorb' | 'history'> {
  /** Of the two that are stored, the one that goes with the `.txt`. `gamesAfter` is from the later one. */
  readonly voltorb: Snapshot & { readonly gamesAfter: Snapshot['games'] };
}

/** Taken from the clean text without the name, so it survives a change of encoding and a rename. */
export function fingerprintOf(save: Save): string {
  return digest(formatSave({ ...save, name: '' }));
}

function statistics({ part }: Parts): Schema<VoltorbStats> {
  const atLevel = v.pipe(
    v.object({ played: count, won: count }),
    v.check(({ played, won }) => won <= played),
  );
  const { stats } = NEW_CAREER;
  return v.object({
    byLevel: part('statistics', exactly(LEVELS.length, part('statistics', atLevel, stats.byLevel[0])), stats.byLevel),
    assisted: part('statistics', count, 0),
    assistedCoins: part('statistics', v.object({ coins: count, rounds: count }), stats.assistedCoins),
    recentCoins: part('statistics', atMost(RECENT_ROUNDS, count), []),
  });
}

function snapshot(parts: Parts, save: Save): Schema<Companion['voltorb']> {
  const { part } = parts;
  const { table } = save;
  const onTable = table && digest(formatTable(table));
  const round: Schema<RoundNotes> = v.pipe(
    v.object({ fingerprint: v.string(), actions: count, flips: distinct(v.array(tile)), assisted: v.boolean() }),
    v.check(({ fingerprint, flips }) => fingerprint !== onTable || flips.every((each) => table?.faceUp[each])),
  );
  const fields: Schema<Content> = v.fallback(v.looseObject({}), {});
  const games = v.fallback(v.nullable(count), null);
  return v.pipe(
    v.fallback(v.object({ before: fields, after: fields }), { before: {}, after: {} }),
    // If neither matches, the `.txt` was edited, and the later one stands.
    v.transform(({ before, after }): unknown => ({
      ...([after, before].find((each) => each.fingerprint === fingerprintOf(save)) ?? after),
      gamesAfter: after.games,
    })),
    v.object({
      fingerprint: v.fallback(v.string(), ''),
      level: part('level', level, 1),
      streak: part('level', upTo(STREAK_ROUNDS), 0),
      round: table ? part('flipOrder', v.nullable(round), null) : v.fallback(v.null(), null),
      games,
      gamesAfter: games,
      stats: part('statistics', statistics(parts), NEW_CAREER.stats),
    }),
  );
}

const NOTES_ON_A_GAME = v.partial(
  v.object({
    /** A hexadecimal digit for each tile. */
    marks: v.pipe(v.string(), v.regex(/^[0-9a-f]{25}$/)),
    actions: count,
    /** By side. */
    notepads: v.array(
      v.array(
        v.object({
          digit: upTo(DIGITS.length - 1),
          place: v.optional(upTo(SECRET_LENGTH - 1)),
          note: v.picklist(NOTES),
        }),
      ),
    ),
  }),
);
type NotesOnAGame = v.InferOutput<typeof NOTES_ON_A_GAME>;

/** What a waiting game has beyond its record. */
export function notesOn({ game, played }: Played): NotesOnAGame {
  if (game === 'rpsls') return {};
  if (game === 'toque') return { notepads: played.hunts.map(notesIn) };
  return { marks: played.marks.map((each) => candidatesOfMarks(each).toString(16)).join(''), actions: played.actions };
}

function withNotes(entry: Played, { marks, actions, notepads }: NotesOnAGame): Played {
  if (entry.game === 'rpsls') return entry;
  if (entry.game === 'toque') {
    const hunts = entry.played.hunts.map((hunt, side) =>
      (notepads?.[side] ?? []).reduce((noted, square) => withNote(noted, square, square.note), hunt),
    );
    return { ...entry, played: { ...entry.played, hunts } };
  }
  const { played } = entry;
  const marksOn = (each: number): Marks =>
    marksOfCandidates(marks && !played.faceUp[each] ? Number.parseInt(marks[each], 16) : 0);
  return { ...entry, played: { ...played, marks: TILES.map(marksOn), actions: actions ?? played.actions } };
}

function waiting({ part, list, lose }: Parts): Schema<WaitingGames> {
  const entry = v.pipe(
    v.intersect([RECORD, v.object({ notes: part('notes', NOTES_ON_A_GAME, {}) })]),
    v.transform(({ notes, ...record }) => withNotes(record, notes)),
    v.check(canWait),
  );
  return v.pipe(
    list('waiting', entry),
    v.transform((games): WaitingGames => {
      const byPlace = new Map(games.map((each) => [placeName(each), each]));
      if (byPlace.size < games.length) lose('waiting');
      return [...byPlace.values()];
    }),
  );
}

function diary({ part }: Parts): Schema<Diary> {
  const months = v.record(
    v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])$/)),
    part('daily', v.pipe(v.string(), v.regex(/^[.WLwl]{0,31}$/)), ''),
  );
  return v.object(v.entriesFromList(DAILY_GAMES, part('daily', months, {})));
}

function toque({ part }: Parts): Schema<ToqueCareer> {
  const { histogram, duels } = NEW_TOQUE_CAREER;
  const total = part('statistics', count, 0);
  return v.object({
    nextStarter: v.fallback(v.picklist(SIDES), 0),
    histogram: part('statistics', exactly(HISTOGRAM_BARS, count), histogram),
    totalAttempts: total,
    givenUp: total,
    assisted: total,
    duels: part('statistics', v.object(v.entriesFromList(RIVALS, part('statistics', wonAndLost, duels.easy))), duels),
  });
}

function rpsls({ part }: Parts): Schema<RpslsCareer> {
  const { hands, matches } = NEW_RPSLS_CAREER;
  return v.object({
    hands: part('statistics', exactly(MOVES.length, part('statistics', TALLY, hands[0])), hands),
    matches: part('statistics', wonAndLost, matches),
  });
}

function assistant(parts: Parts): Schema<Profile['assistant']> {
  const part = <T>(schema: Schema<T>, ifDamaged: NoInfer<T>): Schema<T> => parts.part('assistant', schema, ifDamaged);
  // A hint is kept as it was typed, possible or not.
  const hint = v.nullable(v.object({ sum: upTo(99), voltorbs: upTo(99) }));
  const notebook = v.object({
    level: part(level, 1),
    streak: part(upTo(STREAK_ROUNDS), 0),
    coins: part(upTo(COIN_CASE), 0),
    target: part(v.nullable(upTo(COIN_CASE)), null),
    payouts: part(atMost(PAYOUTS_KEPT, count), []),
    cashedOut: part(v.boolean(), false),
    hints: exactly(LINES.length, part(hint, null)),
    turned: part(
      distinct(v.array(v.object({ tile, value: v.picklist(VALUES) })), (turned) => turned.tile),
      [],
    ),
  });
  const clue = v.pipe(
    v.object({ guess: SECRET_TEXT, toques: count, famas: count }),
    v.check(({ toques, famas }) => toques + famas <= SECRET_LENGTH),
  );
  return v.object({
    voltorb: part(notebook, NEW_NOTEBOOK),
    toque: part(
      v.pipe(
        parts.list('assistant', clue),
        v.check((log) => log.length <= GUESSES_KEPT),
      ),
      [],
    ),
  });
}

function noGuess({ part }: Parts): Schema<Profile['noGuess']> {
  const record = v.pipe(
    v.object({ played: count, won: count, run: count, bestRun: count }),
    v.check(({ played, won, run, bestRun }) => run <= bestRun && bestRun <= won && won <= played),
  );
  return v.object(v.entriesFromList(GRADES, part('statistics', record, NEW_GRADE_RECORD)));
}

function course({ part }: Parts): Schema<Course> {
  const progress = v.pipe(
    v.object({ done: v.boolean(), tried: count, clean: count }),
    v.check(({ tried, clean }) => clean <= tried),
  );
  return v.record(v.picklist(LESSONS), part('course', progress, NO_PROGRESS));
}

/** For one reading of the companion of `save`. What is sound is kept, and the rest is named in `lost`. */
export function companionFormat(save: Save, lost: Set<LostPart>): DocumentFormat<Companion> {
  const parts = partsNoting(lost);
  const { part, list } = parts;
  const blank = newProfile('');
  const schema = v.object({
    voltorb: snapshot(parts, save),
    toque: part('statistics', toque(parts), blank.toque),
    rpsls: part('statistics', rpsls(parts), blank.rpsls),
    noGuess: part('statistics', noGuess(parts), blank.noGuess),
    daily: part('daily', diary(parts), blank.daily),
    waiting: waiting(parts),
    course: part('course', course(parts), {}),
    tipsSeen: list('tips', v.picklist(TIPS)),
    assistant: part('assistant', assistant(parts), blank.assistant),
  });
  return { migrations: MIGRATIONS, schema };
}

/** Only what the ranking shows. */
export function statisticsFormat(): DocumentFormat<{
  readonly voltorb: { readonly after: { readonly stats: VoltorbStats } };
}> {
  const stats = statistics(partsNoting(new Set()));
  return { migrations: MIGRATIONS, schema: v.object({ voltorb: v.object({ after: v.object({ stats }) }) }) };
}
