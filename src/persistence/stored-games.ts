/**
 * A game as the companion and the history both store it: its setup and its moves. It is read by replaying the moves.
 */

import * as v from 'valibot';
import { type Day, parseDay } from '../../engines/daily/dates.ts';
import { isOneOf } from '../../engines/lists.ts';
import { nameForNewPlayer } from '../../engines/players/names.ts';
import type { Card, Played } from '../../engines/players/played.ts';
import type { Result } from '../../engines/result.ts';
import { TARGETS } from '../../engines/rpsls/match.ts';
import { MOVES, type Throw } from '../../engines/rpsls/moves.ts';
import { MEMORY, OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { recordOfMatch, replayMatch } from '../../engines/rpsls/play.ts';
import { LENGTHS, parseDigits } from '../../engines/toque-fama/digits.ts';
import { RIVALS, SIDES } from '../../engines/toque-fama/game.ts';
import { type GameMove, recordOfGame, replayGame } from '../../engines/toque-fama/play.ts';
import { formatBoard, parseBoard, TILES, tileName } from '../../engines/voltorb/board.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { GRADES } from '../../engines/voltorb/no-guess.ts';
import { type RoundMove, recordOfRound, replayRound } from '../../engines/voltorb/play.ts';
import { checked, count, type Schema, TALLY, textLike } from './schema-parts.ts';

export const SECRET_TEXT: Schema<string> = checked(
  textLike(/^\d+$/),
  (text) => isOneOf(LENGTHS, text.length) && parseDigits(text, text.length).ok,
);
export const GUEST_NAME: Schema<string> = checked(v.string(), (name) => nameForNewPlayer(name, []).ok);
export const DAY_TEXT: Schema<Day> = checked(v.string(), (text) => parseDay(text) === text);

/** A move is one word: a tile, digits, two hands, `+N` for guesses that are not kept, or the move's own name. */
function wordOf(move: RoundMove | GameMove | Throw): string {
  if ('player' in move) return `${move.player}${move.computer}`;
  if (move.type === 'flip') return tileName(move.tile);
  if (move.type === 'skip') return `+${move.guesses}`;
  return 'digits' in move ? move.digits : move.type;
}

function roundMove(word: string): RoundMove {
  return word === 'assist' || word === 'hint' || word === 'cashOut'
    ? { type: word }
    : { type: 'flip', tile: TILES.map(tileName).indexOf(word) };
}

function toqueMove(word: string, isSecret: boolean): GameMove {
  if (word === 'assist' || word === 'hint' || word === 'giveUp') return { type: word };
  return word.startsWith('+')
    ? { type: 'skip', guesses: Number(word) }
    : { type: isSecret ? 'secret' : 'guess', digits: word };
}

function handsIn([player, computer]: string): Throw {
  return { player: MOVES[Number(player)], computer: MOVES[Number(computer)] };
}

/** Far more than a duel of the longest logs has. */
const LONGEST_MOVES = 8000;

function words(word: RegExp): Schema<string[]> {
  return v.pipe(
    v.string(),
    v.maxLength(LONGEST_MOVES),
    v.transform((text) => text.split(' ').filter(Boolean)),
    v.everyItem((each) => word.test(each)),
  );
}

export function storedRecord({ game, played, countsToward, ms, piped, friend }: Played): object {
  if (game !== 'voltorb') {
    const { setup, moves } = game === 'toque' ? recordOfGame(played) : recordOfMatch(played);
    return { game, countsToward, ms, piped, friend, setup, moves: moves.map(wordOf).join(' ') };
  }
  const { setup, moves } = recordOfRound(played);
  const faceUp = TILES.filter((tile) => setup.faceUp?.[tile]);
  return {
    game,
    countsToward,
    ms,
    piped,
    friend,
    setup: { board: formatBoard(setup.board), level: setup.level, ...(faceUp.length > 0 && { faceUp }) },
    moves: moves.map(wordOf).join(' '),
  };
}

const career = v.object({ kind: v.literal('career') });
const byCode = v.object({ kind: v.literal('code') });
const daily = v.object({ kind: v.literal('daily'), day: DAY_TEXT, onTime: v.boolean() });
const noGuess = v.object({ kind: v.literal('noGuess'), grade: v.picklist(GRADES) });
const FRIENDS_CARD: Schema<Card> = v.object({
  won: v.boolean(),
  assisted: v.boolean(),
  ...v.entriesFromList(['ms', 'hints', 'risks', 'guesses'], v.optional(count)),
});
const timeAndFriend = { ms: v.optional(count), piped: v.optional(v.literal(true)), friend: v.optional(FRIENDS_CARD) };
const toque = { game: v.literal('toque'), ...timeAndFriend, moves: words(/^(\d+|\+\d{1,9}|assist|hint|giveUp)$/) };

const STORED = v.union([
  v.object({
    game: v.literal('voltorb'),
    ...timeAndFriend,
    countsToward: v.variant('kind', [career, byCode, daily, noGuess]),
    setup: v.object({
      board: v.pipe(textLike(/^([O123]{5}-){4}[O123]{5}$/), v.transform(parseBoard)),
      level: v.picklist(LEVELS),
      faceUp: v.optional(v.array(v.picklist(TILES)), []),
    }),
    moves: words(/^([A-E][1-5]|assist|hint|cashOut)$/),
  }),
  v.object({
    ...toque,
    countsToward: v.variant('kind', [career, byCode, daily]),
    setup: v.object({ mode: v.literal('solo'), secret: SECRET_TEXT }),
  }),
  v.object({
    ...toque,
    countsToward: career,
    setup: v.object({
      mode: v.picklist(RIVALS),
      starter: v.picklist(SIDES),
      length: v.optional(v.picklist(LENGTHS)),
      guest: v.optional(GUEST_NAME),
    }),
  }),
  v.pipe(
    v.object({
      game: v.literal('rpsls'),
      countsToward: career,
      setup: v.object({ opponent: v.picklist(OPPONENTS), target: v.picklist(TARGETS), earlier: v.optional(TALLY) }),
      moves: words(/^[0-4]{2}$/),
    }),
    v.check(({ setup, moves }) => !setup.earlier || moves.length === MEMORY),
  ),
]);

function replay({ game, setup, moves }: v.InferOutput<typeof STORED>): Result<Played['played'], unknown> {
  if (game === 'rpsls') return replayMatch({ setup, moves: moves.map(handsIn) });
  if (game === 'toque') {
    const secrets = setup.mode === 'solo' ? 0 : SIDES.length;
    return replayGame({ setup, moves: moves.map((word, turn) => toqueMove(word, turn < secrets)) });
  }
  const faceUp = TILES.map((tile) => setup.faceUp.includes(tile));
  return replayRound({ setup: { ...setup, faceUp }, moves: moves.map(roundMove) });
}

/** Reads a stored game by replaying it, so it accepts only a game that legal moves lead to. */
export const RECORD: Schema<Played> = v.pipe(
  STORED,
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const played = replay(value);
    const { setup: _setup, moves: _moves, ...rest } = value;
    // `replay` gives each game its own kind of state, which the types lose track of.
    if (played.ok) return { ...rest, played: played.value } as Played;
    addIssue();
    return NEVER;
  }),
);
