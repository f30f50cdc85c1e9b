import * as v from 'valibot';
import { LESSONS } from '../../engines/course/lessons.ts';
import type { DailyBook } from '../../engines/daily/diary.ts';
import { newProfile, type Profile } from '../../engines/players/profile.ts';
import { NEW_RPSLS_CAREER, type RpslsCareer } from '../../engines/rpsls/career.ts';
import { isUnderWay, type Match, TARGETS } from '../../engines/rpsls/match.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { HISTOGRAM_BARS, NEW_TOQUE_CAREER, type ToqueCareer } from '../../engines/toque-fama/career.ts';
import { CODE_LENGTH, DIGITS } from '../../engines/toque-fama/codes.ts';
import { type Game, isWaitingForPerson, MODES, type Mode, RIVALS, SIDES } from '../../engines/toque-fama/game.ts';
import { GUESSES_KEPT, NOTES } from '../../engines/toque-fama/hunt.ts';
import { LINES, TILES, VALUES } from '../../engines/voltorb/board.ts';
import { type Career, NEW_CAREER, RECENT_ROUNDS } from '../../engines/voltorb/career.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import { GRADES, type GradeRecord, NEW_GRADE_RECORD } from '../../engines/voltorb/no-guess.ts';
import { COIN_CASE, NEW_NOTEBOOK, PAYOUTS_KEPT } from '../../engines/voltorb/notebook.ts';
import { TIPS } from '../../engines/voltorb/tips.ts';
import { MIGRATIONS } from './companion-migrations.ts';
import type { DocumentFormat } from './documents.ts';
import {
  atMost,
  count,
  distinct,
  exactly,
  type Parts,
  SALVAGING,
  type Schema,
  STRICT,
  sparse,
  upTo,
} from './schema-parts.ts';
import { DAY_TEXT, SECRET_TEXT, THROWS_TEXT, WAITING_ROUND } from './stored-games.ts';

const level = v.picklist(LEVELS);
const tile = v.picklist(TILES);
const side = v.picklist(SIDES);
const wonAndLost = v.object({ won: count, lost: count });
const tally = v.object({ won: count, lost: count, tied: count });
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
  /** The number of the last game in the history. */
  readonly games: number;
}

export interface Companion extends Omit<Profile, 'name' | 'voltorb' | 'history'> {
  readonly voltorb: { readonly before: Snapshot; readonly after: Snapshot } | null;
}

function snapshot({ part }: Parts, fitsTable: (round: RoundNotes) => boolean): Schema<Snapshot> {
  const round: Schema<RoundNotes> = v.object({
    fingerprint: v.string(),
    actions: count,
    flips: distinct(v.array(tile)),
    assisted: v.boolean(),
  });
  const atLevel = v.pipe(
    v.object({ played: count, won: count }),
    v.check(({ played, won }) => won <= played),
  );
  const { stats } = NEW_CAREER;
  return v.object({
    fingerprint: part(v.string(), ''),
    level: part(level, 1),
    streak: part(upTo(STREAK_ROUNDS), 0),
    round: part(v.nullable(v.pipe(round, v.check(fitsTable))), null),
    games: part(count, 0),
    stats: part(
      v.object({
        byLevel: part(exactly(LEVELS.length, part(atLevel, stats.byLevel[0])), stats.byLevel),
        assisted: part(count, 0),
        assistedCoins: part(v.object({ coins: count, rounds: count }), stats.assistedCoins),
        recentCoins: part(atMost(RECENT_ROUNDS, count), []),
      }),
      stats,
    ),
  });
}

const hunt = v.object({
  secret: SECRET_TEXT,
  guesses: v.array(SECRET_TEXT),
  attempts: count,
  notes: exactly(DIGITS.length, v.picklist(NOTES)),
  places: distinct(
    v.array(v.object({ digit: upTo(DIGITS.length - 1), place: upTo(CODE_LENGTH - 1), note: v.picklist(NOTES) })),
    ({ digit, place }) => `${digit} ${place}`,
  ),
});

const game: Schema<Game> = v.object({
  mode: v.picklist(MODES),
  chosen: v.array(SECRET_TEXT),
  hunts: v.array(hunt),
  starter: side,
  assisted: v.boolean(),
});

function waitingGame(mode: Mode): Schema<Game> {
  return v.pipe(
    game,
    v.check((found) => found.mode === mode && isWaitingForPerson(found)),
  );
}

function dailyBook<Played>({ part, list }: Parts, played: Schema<Played>): Schema<DailyBook<Played>> {
  const months = v.record(
    v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])$/)),
    part(v.pipe(v.string(), v.regex(/^[.WLwl]{0,31}$/)), ''),
  );
  const waiting = distinct(list(v.object({ day: DAY_TEXT, onTime: v.boolean(), played })), ({ day }) => day);
  return part(v.object({ months: part(months, {}), waiting: part(waiting, []) }), { months: {}, waiting: [] });
}

function toque({ part }: Parts): Schema<ToqueCareer> {
  const games = sparse(part, MODES, waitingGame);
  const { histogram, duels } = NEW_TOQUE_CAREER;
  return v.object({
    games: part(games, {}),
    nextStarter: part(side, 0),
    histogram: part(exactly(HISTOGRAM_BARS, count), histogram),
    totalAttempts: part(count, 0),
    givenUp: part(count, 0),
    assisted: part(count, 0),
    duels: part(v.object(v.entriesFromList(RIVALS, part(wonAndLost, duels.easy))), duels),
  });
}

const match: Schema<Match> = v.object({
  opponent: v.picklist(OPPONENTS),
  target: v.picklist(TARGETS),
  tally,
  history: THROWS_TEXT,
});

function rpsls({ part, list }: Parts): Schema<RpslsCareer> {
  const waiting = distinct(list(v.pipe(match, v.check(isUnderWay))), ({ opponent, target }) => `${opponent} ${target}`);
  const { hands, matches } = NEW_RPSLS_CAREER;
  return v.object({
    waiting: part(waiting, []),
    hands: part(exactly(MOVES.length, part(tally, hands[0])), hands),
    matches: part(wonAndLost, matches),
  });
}

function assistant({ part, list }: Parts): Schema<Profile['assistant']> {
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
    v.check(({ toques, famas }) => toques + famas <= CODE_LENGTH),
  );
  return v.object({
    voltorb: part(notebook, NEW_NOTEBOOK),
    toque: part(
      v.pipe(
        list(clue),
        v.check((log) => log.length <= GUESSES_KEPT),
      ),
      [],
    ),
  });
}

function noGuess({ part }: Parts): Schema<Profile['noGuess']> {
  const record = v.pipe(
    v.object({ round: part(v.nullable(WAITING_ROUND), null), played: count, won: count, run: count, bestRun: count }),
    v.check(({ played, won, run, bestRun }) => run <= bestRun && bestRun <= won && won <= played),
  );
  return v.object(v.entriesFromList(GRADES, part<GradeRecord>(record, NEW_GRADE_RECORD)));
}

const lessonProgress = v.pipe(
  v.object({ done: v.boolean(), tried: count, clean: count }),
  v.check(({ tried, clean }) => clean <= tried),
);

/** `fitsTable` checks the notes on a round against the `.txt` that they are about. */
export function companionFormat(fitsTable: (round: RoundNotes) => boolean = () => true): DocumentFormat<Companion> {
  const schema = (parts: Parts): Schema<Companion> => {
    const { part, list } = parts;
    const [blank, state] = [newProfile(''), snapshot(parts, fitsTable)];
    return v.object({
      voltorb: part<Companion['voltorb']>(v.object({ before: state, after: state }), null),
      toque: part(toque(parts), blank.toque),
      rpsls: part(rpsls(parts), blank.rpsls),
      noGuess: part(noGuess(parts), blank.noGuess),
      daily: part(
        v.object({ voltorb: dailyBook(parts, WAITING_ROUND), toque: dailyBook(parts, waitingGame('solo')) }),
        blank.daily,
      ),
      byCode: part(
        v.object({ voltorb: part(list(WAITING_ROUND), []), toque: part(list(waitingGame('solo')), []) }),
        blank.byCode,
      ),
      course: part(
        sparse(part, LESSONS, () => lessonProgress),
        {},
      ),
      tipsSeen: part(distinct(list(v.picklist(TIPS))), []),
      assistant: part(assistant(parts), blank.assistant),
    });
  };
  return { migrations: MIGRATIONS, schema: schema(STRICT), salvage: schema(SALVAGING) };
}
