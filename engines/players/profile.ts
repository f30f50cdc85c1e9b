import type { Course } from '../course/lessons.ts';
import { type Diary, NEW_DIARY, NO_SPREAD } from '../daily/diary.ts';
import { CAREER, type Grade } from '../game.ts';
import { type DailyGame, GAMES, type GameName, type Played, rulesOf } from '../games.ts';
import type { History } from '../history/history.ts';
import { NEW_TRAINING, type Training } from '../puzzles/training.ts';
import { NEW_RPSLS_CAREER, type RpslsCareer } from '../rpsls/career.ts';
import { NEW_TOQUE_CAREER, type ToqueCareer } from '../toque/career.ts';
import type { LogEntry } from '../toque/digits.ts';
import { type Career, NEW_CAREER } from '../voltorb/career.ts';
import { type GradeRecord, NEW_GRADE_RECORD } from '../voltorb/no-guess.ts';
import { NEW_NOTEBOOK, type Notebook } from '../voltorb/notebook.ts';
import type { TipName } from '../voltorb/tips.ts';
import { NO_PRIZES, type Prizes } from './prizes.ts';
import type { Save } from './save-text.ts';
import type { WaitingGames } from './waiting.ts';

/** Everything that is kept for one player. */
export interface Profile {
  readonly name: string;
  readonly voltorb: Career;
  readonly toque: ToqueCareer;
  readonly rpsls: RpslsCareer;
  readonly noGuess: Readonly<Record<Grade, GradeRecord>>;
  readonly daily: Diary;
  /** The daily games won, by `barOf`. */
  readonly spreads: Readonly<Record<DailyGame, readonly number[]>>;
  readonly waiting: WaitingGames;
  readonly history: History;
  readonly course: Course;
  readonly training: Readonly<Record<DailyGame, Training>>;
  readonly prizes: Prizes;
  readonly tipsSeen: readonly TipName[];
  /** What has been typed into the assistant about games played elsewhere. */
  readonly assistant: { readonly voltorb: Notebook; readonly toque: readonly LogEntry[] };
}

export function newProfile(name: string): Profile {
  return {
    name,
    voltorb: NEW_CAREER,
    toque: NEW_TOQUE_CAREER,
    rpsls: NEW_RPSLS_CAREER,
    noGuess: { easy: NEW_GRADE_RECORD, medium: NEW_GRADE_RECORD, hard: NEW_GRADE_RECORD },
    daily: NEW_DIARY,
    spreads: { voltorb: NO_SPREAD, toque: NO_SPREAD },
    waiting: [],
    history: [],
    course: {},
    training: { voltorb: NEW_TRAINING, toque: NEW_TRAINING },
    prizes: NO_PRIZES,
    tipsSeen: [],
    assistant: { voltorb: NEW_NOTEBOOK, toque: [] },
  };
}

export function saveOf({ name, voltorb }: Profile): Save {
  return { name, totals: voltorb.totals, table: voltorb.round };
}

function waitingApart<Name extends GameName>(game: Name, profile: Profile): Played<Name>[] {
  const played = rulesOf(game).waitingIn?.(profile);
  return played ? [{ game, played, countsToward: CAREER }] : [];
}

/** The waiting games, with those that wait in a game's own part of the profile. */
export function everyWaiting(profile: Profile): WaitingGames {
  return [...GAMES.flatMap((game) => waitingApart(game, profile)), ...profile.waiting];
}

/** Whether the two differ only in what changes with no act of the player's: times, and the coach's analyses. */
export function isSamePlay(one: Profile, other: Profile): boolean {
  const playOf = ({ waiting, history, ...rest }: Profile): unknown[] => [
    ...Object.values(rest),
    ...[...waiting, ...history].map(({ played }) => played),
  ];
  const ones = playOf(one);
  const others = playOf(other);
  return ones.length === others.length && ones.every((part, index) => part === others[index]);
}
