/**
 * A game as the companion and the history both store it: its setup and its moves. It is read by replaying the moves.
 */

import * as v from 'valibot';
import { type Day, parseDay } from '../../engines/daily/dates.ts';
import type { Card } from '../../engines/game.ts';
import { GAMES, type Played, rulesOf } from '../../engines/games.ts';
import { checked, count, type Schema } from '../../engines/schemas.ts';
import { GRADES } from '../../engines/voltorb/no-guess.ts';

export const DAY_TEXT: Schema<Day> = checked(v.string(), (text) => parseDay(text) === text);

/** Far more than a duel of the longest logs has. */
const LONGEST_MOVES = 8000;

export function storedRecord({ game, played, countsToward, ms, piped, friend }: Played): object {
  const { setup, moves } = rulesOf(game).record(played);
  return { game, countsToward, ms, piped, friend, setup, moves: moves.join(' ') };
}

const FRIENDS_CARD: Schema<Card> = v.object({
  won: v.boolean(),
  assisted: v.boolean(),
  ...v.entriesFromList(['ms', 'hints', 'risks', 'guesses'], v.optional(count)),
});

/** Reads a stored game by replaying it, so it accepts only a game that legal moves lead to. */
export const RECORD: Schema<Played> = v.pipe(
  v.object({
    game: v.picklist(GAMES),
    countsToward: v.variant('kind', [
      v.object({ kind: v.picklist(['career', 'code']) }),
      v.object({ kind: v.literal('daily'), day: DAY_TEXT, onTime: v.boolean() }),
      v.object({ kind: v.literal('noGuess'), grade: v.picklist(GRADES) }),
    ]),
    ms: v.optional(count),
    piped: v.optional(v.literal(true)),
    friend: v.optional(FRIENDS_CARD),
    setup: v.unknown(),
    moves: v.pipe(v.string(), v.maxLength(LONGEST_MOVES)),
  }),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const { setup, moves, ...rest } = value;
    const played = rulesOf(rest.game).replay(setup, moves.split(' ').filter(Boolean), rest.countsToward.kind);
    // Each game's rules give its own kind of state, which the types lose track of.
    if (played) return { ...rest, played } as Played;
    addIssue();
    return NEVER;
  }),
);
