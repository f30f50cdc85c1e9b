/**
 * A game as the companion and the history both store it: its setup and its moves. It is read by replaying the moves.
 */

import * as v from 'valibot';
import { type Day, parseDay } from '../../engines/daily/dates.ts';
import type { Card, InPlay } from '../../engines/game.ts';
import { GRADES } from '../../engines/game.ts';
import { GAMES, type GameName, type GameOf, type Played, rulesOf } from '../../engines/games.ts';
import { checked, count, type Salvager, type Schema } from '../../engines/schemas.ts';

export const DAY_TEXT: Schema<Day> = checked(v.string(), (text) => parseDay(text) === text);

/** Far more than a duel of the longest logs has. */
const LONGEST_MOVES = 8000;

export function storedRecord<Name extends GameName>(entry: Played<Name>): object {
  const { game, played, countsToward, ms, piped, friend } = entry;
  const { setup, moves } = rulesOf<Name>(game).record(played);
  return { game, countsToward, ms, piped, friend, setup, moves: moves.join(' ') };
}

/** What a waiting game has that its record leaves out. */
export function storedNotes<Name extends GameName>({ game, played }: Played<Name>): object {
  return rulesOf(game).notes?.of(played) ?? {};
}

export function withNotes<Name extends GameName>(
  entry: Played<Name>,
  notes: unknown,
  salvager: Salvager,
): Played<Name> {
  const onto = rulesOf<Name>(entry.game).notes?.onto(entry.played);
  return onto ? { ...entry, played: v.parse(salvager.or<GameOf<Name>>(onto, entry.played), notes) } : entry;
}

interface StoredRecord extends Omit<InPlay<unknown>, 'played'> {
  readonly setup: unknown;
  readonly moves: string;
}

function replayed<Name extends GameName>(game: Name, { setup, moves, ...rest }: StoredRecord): Played<Name> | null {
  const played = rulesOf(game).replay(setup, moves.split(' ').filter(Boolean), rest.countsToward.kind);
  return played && { ...rest, game, played };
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
    const entry = replayed(value.game, value);
    if (entry) return entry;
    addIssue();
    return NEVER;
  }),
);
