/** A finished game as the history stores it. */

import * as v from 'valibot';
import { hasWon, rulesOf } from '../../engines/games.ts';
import type { Analysis } from '../../engines/history/analysis.ts';
import { type Finished, GAMES_KEPT, type History } from '../../engines/history/history.ts';
import { isStillWaiting, type WaitingGames } from '../../engines/players/waiting.ts';
import { count, type Schema, upTo } from '../../engines/schemas.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import type { Companion } from './companion-format.ts';
import { type Document, type DocumentFormat, documentFrom, versionAfter } from './documents.ts';
import { HISTORY_MIGRATIONS } from './migrations.ts';
import { DAY_TEXT, RECORD, storedRecord } from './stored-games.ts';

/** Trigal never writes this many lines. Of a longer file, only the last are read. */
export const MOST_LINES = 5 * GAMES_KEPT;
/**
 * A game is written here before the save that commits it, with the number of the last committed game as `pendingAfter`,
 * and again after it without.
 */
type Line = Finished & { readonly pendingAfter?: number };

export interface StoredHistory {
  readonly lines: readonly Line[];
  readonly someDamaged: boolean;
}

const ANALYSIS: Schema<Analysis> = v.object({
  mistakes: v.nullable(count),
  deserved: v.nullable(v.pipe(v.number(), v.finite())),
  blunders: v.array(v.object({ step: count, learnt: v.boolean() })),
});

const FORMAT: DocumentFormat<Line> = {
  migrations: HISTORY_MIGRATIONS,
  schema: v.pipe(
    v.intersect([
      RECORD,
      v.object({
        number: count,
        day: DAY_TEXT,
        streak: upTo(STREAK_ROUNDS),
        // A damaged analysis is dropped with no notice, since the coach does it again.
        analysis: v.fallback(v.nullable(ANALYSIS), null),
        pendingAfter: v.optional(count),
      }),
    ]),
    v.check((line) => hasWon(line) !== null),
  ),
};

export function historyFrom(games: readonly unknown[]): Document<StoredHistory> {
  const read = games.slice(-MOST_LINES).map((json) => documentFrom(json, FORMAT));
  const sound = read.flatMap((each) => (each.state === 'read' ? [each.value] : []));
  if (read.some(({ state }) => state === 'newer')) return { state: 'newer' };
  if (sound.length === 0 && games.length > 0) return { state: 'damaged' };
  const lines = [...new Map(sound.map((each) => [each.number, each])).values()].sort((a, b) => a.number - b.number);
  return { state: 'read', value: { lines, someDamaged: sound.length < games.length } };
}

/**
 * Leaves out the games whose save was cut short by a kill or a disk error, since those are still waiting to be
 * finished. A round of the career is committed by the `.txt`, and any other game by the companion. With no companion,
 * every game is kept.
 */
export function committedGames(
  lines: readonly Line[],
  waiting: WaitingGames,
  snapshot?: Companion['voltorb'],
): History {
  const last = lines.at(-1)?.pendingAfter;
  const isUncommitted = ({ game, countsToward, number }: Line): boolean => {
    const committed =
      rulesOf(game).waitingIn && countsToward.kind === 'career' ? snapshot?.games : snapshot?.gamesAfter;
    return last !== undefined && typeof committed === 'number' && last <= committed && committed < number;
  };
  return lines
    .filter((line) => !(isUncommitted(line) && isStillWaiting(waiting, line)))
    .map(({ pendingAfter: _, ...finished }) => finished)
    .slice(-GAMES_KEPT);
}

export function storedGame(finished: Finished): object {
  const { number, day, streak, analysis } = finished;
  return { version: versionAfter(HISTORY_MIGRATIONS), number, day, ...storedRecord(finished), streak, analysis };
}
